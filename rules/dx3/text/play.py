"""The steps, violations and input errors of a session."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.combo.guard_sum/raised": Text(
        "The guard value of {name} changes by {change:+}.", "{name}のガード値を{change:+}する。"
    ),
    "dx3.combo.reaction_kind/other": Text(
        "These effects are for another reaction: {kind}.", "このエフェクトで行なうリアクションは{kind}です。"
    ),
    "dx3.combo.target/nobody": Text("An attack needs a target.", "攻撃には対象が必要です。"),
    "dx3.counter/covering": Text(
        "{name} is covering, and so cannot counter.", "{name}はカバーリング中なので反撃できません。"
    ),
    "dx3.counter/no_attack": Text("There is no attack on {name} to counter.", "{name}が反撃できる攻撃がありません。"),
    "dx3.counter/not_single": Text(
        "Only a rolled attack on a single target can be opposed.",
        "カウンターできるのは、判定を行なった単体への攻撃だけです。",
    ),
    "dx3.counter/oppose": Text("{name} meets {target}'s attack with its own.", "{name}が{target}の攻撃にカウンター。"),
    "dx3.counter/returned": Text(
        "{name} takes {amount} in return (HP {before}→{after}).",
        "反撃で{name}に{amount}ダメージ（HP{before}→{after}）。",
    ),
    "dx3.counter/strike_back": Text(
        "{name} gives up reacting and strikes back at {target}.", "{name}はリアクションを放棄して{target}に反撃。"
    ),
    "dx3.cover": Text("{name} covers {target}.", "{name}が{target}をカバーリング。"),
    "dx3.cover/acted": Text(
        "{name} has acted, and so cannot cover without an effect.",
        "{name}は行動済みなので、エフェクトなしではカバーリングできません。",
    ),
    "dx3.cover/again": Text(
        "{name} has already covered in this main process.", "{name}はこのメインプロセスですでにカバーリングしています。"
    ),
    "dx3.cover/apart": Text("{name} is not in {target}'s engagement.", "{name}は{target}と同じエンゲージにいません。"),
    "dx3.cover/doubled": Text(
        "{name} is hit too, so takes the damage twice over.", "{name}自身にも命中しているため、ダメージは2倍になる。"
    ),
    "dx3.cover/no_attack": Text("No attack is waiting for its damage roll.", "ダメージロール前の攻撃がありません。"),
    "dx3.cover/nobody": Text(
        "There is no hit on {target} for {name} to take.", "{name}が{target}の代わりに受けられる攻撃がありません。"
    ),
    "dx3.damage/nothing_to_guard": Text("Only an attack can be guarded.", "ガードできるのは攻撃だけです。"),
    "dx3.damage/raised": Text(
        "{name}'s damage changes by {change:+}, to {damage}.", "{name}のダメージは{change:+}されて{damage}。"
    ),
    "dx3.downed": Text("{name} is at 0 HP and is downed.", "{name}はHPが0になり、戦闘不能。"),
    "dx3.downed/cannot_act": Text("{name} is out of action.", "{name}は行動できない状態にある。"),
    "dx3.downed/covers": Text("{name} takes the hit for {target}.", "{name}が{target}をカバーリングする。"),
    "dx3.downed/interrupted": Text(
        "{name} can no longer act, so the action is dropped.", "{name}が行動できなくなったため、行動は中止される。"
    ),
    "dx3.downed/no_attack": Text("No attack is under way.", "進行中の攻撃がありません。"),
    "dx3.downed/revived": Text(
        "{name} gets up, healing {healed} HP ({before}→{after}).",
        "{name}は戦闘不能から復活、HPが{healed}回復（{before}→{after}）。",
    ),
    "dx3.downed/revived_unseen": Text("{name} gets up.", "{name}は戦闘不能から復活。"),
    "dx3.downed/up": Text("{name} gets up.", "{name}は戦闘不能から回復した。"),
    "dx3.encroachment.impulse/barred": Text(
        "{name} is Berserk, and can neither react nor cover.",
        "{name}は暴走中で、リアクションもカバーリングもできない。",
    ),
    "dx3.encroachment.impulse/rolls": Text("{name} makes an impulse check.", "{name}の衝動判定。"),
    "dx3.encroachment.scene/present": Text("{name} is already in the scene.", "{name}はすでに登場しています。"),
    "dx3.engagement": Text(
        "{name} now stands in the engagement “{engagement}”.", "{name}はエンゲージ「{engagement}」に入る。"
    ),
    "dx3.engagement/absent": Text("{name} is not in the scene.", "{name}はシーンに登場していません。"),
    "dx3.engagement/area": Text(
        "An area is one engagement, and the targets stand in several.",
        "範囲は1つのエンゲージですが、対象が複数のエンゲージにまたがっています。",
    ),
    "dx3.engagement/too_far_to_move": Text(
        "{name} can move {reach} m, and it is {distance} m.",
        "{name}の移動距離は{reach}mですが、{distance}m離れています。",
    ),
    "dx3.escape": Text(
        "{name} spends its major action to leave the engagement.", "{name}はメジャーアクションで離脱する。"
    ),
    "dx3.escape/blocked": Text(
        "{name} is held by the blockade ({total} against {against}).",
        "{name}は封鎖を抜けられない（達成値{total}対{against}）。",
    ),
    "dx3.escape/broke_out": Text(
        "{name} breaks the blockade ({total} against {against}).", "{name}は封鎖を突破（達成値{total}対{against}）。"
    ),
    "dx3.escape/engaged": Text(
        "{name} is engaged with {foes}, and can leave only by escaping.",
        "{name}は{foes}とエンゲージしているため、離脱しなければ移動できません。",
    ),
    "dx3.input/actor": Text(
        "Name the actor, or the decision that this answers.", "行動するキャラクターか、答える選択を指定してください。"
    ),
    "dx3.input/ambiguous": Text(
        "The sheet has several “{name}”: give the full name.",
        "シートに「{name}」が複数あります。正式な名前で指定してください。",
    ),
    "dx3.input/destroyed": Text("“{name}” has been destroyed.", "「{name}」は破壊されています。"),
    "dx3.input/lasting": Text(
        "{name} can be under at most {limit} effects at once.",
        "{name}が同時に受けられるエフェクトは{limit}個までです。",
    ),
    "dx3.input/not_on_sheet": Text("The sheet has no “{name}”.", "シートに「{name}」がありません。"),
    "dx3.input/order": Text(
        "Name exactly those who are waiting: {queue}.", "順番待ちのキャラクターを過不足なく指定してください：{queue}。"
    ),
    "dx3.input/other_decision": Text("The decision is another character's.", "この選択は別のキャラクターのものです。"),
    "dx3.priority/adjusted": Text("{name} is adjusted by its player.", "プレイヤーが{name}の数値を変更した。"),
    "dx3.priority/order": Text("The GM sets the order: {order}.", "GMの裁定により、順番は{order}。"),
    "dx3.priority/ruled": Text("The GM makes a ruling for {name}.", "GMが{name}について裁定を下した。"),
    "dx3.procure": Text(
        "{name} spends {points} wealth ({left} left) for a total of {total}.",
        "{name}は財産ポイントを{points}点使い（残り{left}）、達成値{total}。",
    ),
    "dx3.procure/no_check": Text(
        "{name}'s last check was not a procure or info check that can be raised.",
        "{name}の直前の判定は、財産ポイントを使える〈調達〉〈情報〉判定ではありません。",
    ),
    "dx3.procure/short": Text("{name} has only {wealth} wealth.", "{name}の財産ポイントは残り{wealth}点です。"),
    "dx3.resurrect": Text(
        "{name} resurrects with {dice}d10 and heals {healed} HP; encroachment rises to {encroachment}%.",
        "{name}は《リザレクト》（{dice}D10）でHPを{healed}回復、侵蝕率{encroachment}%。",
    ),
    "dx3.resurrect/command": Text(
        "Resurrect has a command of its own: resurrect.",
        "《リザレクト》はほかのエフェクトとは別に、専用のコマンドで使用してください。",
    ),
    "dx3.resurrect/encroached": Text(
        "Resurrect needs less than 100% encroachment, not {encroachment}%.",
        "リザレクトは侵蝕率100%未満でしか使えません（現在{encroachment}%）。",
    ),
    "dx3.resurrect/lacking": Text("{name} does not have Resurrect.", "{name}はリザレクトを取得していません。"),
    "dx3.resurrect/standing": Text(
        "{name} is neither downed nor at the end of a scene.", "{name}は戦闘不能でもシーン終了時でもありません。"
    ),
    "dx3.round": Text("Round {round} begins.", "第{round}ラウンド開始。"),
    "dx3.round/acted": Text("{name} counts as having acted.", "{name}は行動済みになる。"),
    "dx3.round/unasked": Text("Nothing is waiting for that answer.", "今は、その応答を待っている選択がありません。"),
    "dx3.round/busy": Text(
        "The action or choice under way must finish first.", "進行中の行動や選択を先に解決してください。"
    ),
    "dx3.round/extra_main_process": Text(
        "{name} gains a further main process.", "{name}は追加のメインプロセスを得る。"
    ),
    "dx3.round/main_process": Text("{name} will act next.", "{name}が次に行動する。"),
    "dx3.round/nobody": Text(
        "A battle needs somebody in the scene who can act.",
        "シーンに行動できるキャラクターがいないため、戦闘を開始できません。",
    ),
    "dx3.round/not_its_turn": Text("It is not {name}'s main process.", "今は{name}のメインプロセスではありません。"),
    "dx3.round/phase": Text("This cannot be done {phase}.", "{phase}には実行できません。"),
    "dx3.round/turn": Text(
        "{name} has the highest initiative of those yet to act.", "未行動で行動値が最も高い{name}のメインプロセス。"
    ),
    "dx3.round/unacted": Text("{name} counts as yet to act.", "{name}は未行動になる。"),
    "dx3.status.cure": Text("{name} is rid of {statuses}.", "{name}の{statuses}が回復。"),
    "dx3.status.cure/stays": Text(
        "Spending an action does not end {status}.", "{status}はアクションを使っても回復できません。"
    ),
    "dx3.status.daze/applies": Text("{name} is dazed, and rolls two dice fewer.", "{name}は放心でダイスが2個減る。"),
    "dx3.status.hatred/barred": Text(
        "{name} is under Hatred, and must attack the one it hates.",
        "{name}は憎悪を受けていて、その対象を攻撃しなければなりません。",
    ),
    "dx3.status.pressure/barred": Text(
        "{name} is under Pressure, and can use no auto-action effect.",
        "{name}は重圧を受けていて、オートアクションのエフェクトを使えません。",
    ),
    "dx3.status.rigor/barred": Text(
        "{name} is under Rigor, and cannot move.", "{name}は硬直を受けていて、移動できません。"
    ),
    "dx3.status.taint/loses_hp": Text(
        "Taint takes {amount} HP from {name} ({before}→{after}).",
        "{name}は邪毒でHPを{amount}点失う（{before}→{after}）。",
    ),
    "dx3.titus": Text("{name} discards the Titus “{lois}” for a benefit.", "{name}はタイタス「{lois}」を昇華した。"),
    "dx3.titus/already": Text("“{lois}” is already a Titus.", "「{lois}」はすでにタイタスです。"),
    "dx3.titus/benefit": Text(
        "A Titus gives one of: 10 dice, 1d10 on the total, critical -1, getting up with {hp} HP, or the end of ill effects.",
        "タイタスの効果は、ダイス+10個、達成値+1D10、クリティカル値-1、HP{hp}で復活、不利な効果の解除のどれか1つです。",
    ),
    "dx3.titus/full": Text(
        "{name} can hold at most {limit} Loises, Tituses included.",
        "{name}が持てるロイスは、タイタスを含めて{limit}個までです。",
    ),
    "dx3.titus/lois": Text("{name} takes the Lois “{lois}”.", "{name}はロイス「{lois}」を取得した。"),
    "dx3.titus/made": Text("{name}'s Lois “{lois}” becomes a Titus.", "{name}のロイス「{lois}」がタイタスになった。"),
    "dx3.titus/special": Text(
        "“{lois}” is a D-Lois or an E-Lois, and never becomes a Titus.",
        "「{lois}」はDロイスかEロイスなので、タイタスにできません。",
    ),
    "dx3.titus/spent": Text("“{lois}” has already been discarded.", "「{lois}」はすでに昇華されています。"),
    "dx3.titus/standing": Text(
        "{name} is not downed, so cannot get up.", "{name}は戦闘不能ではないため、復活の効果は使えません。"
    ),
    "dx3.titus/total": Text(
        "The Titus adds {bonus}: the total is now {total}.", "タイタスの効果で{bonus:+}、達成値{total}。"
    ),
    "dx3.use.apply": Text("{name}'s action works on {targets}.", "{name}の行動は{targets}に効果を発揮。"),
    "dx3.use.apply/ask_gm": Text(
        "The GM rules on {name}'s {effect}: “{text}”", "{name}の{effect}はGMが裁定：「{text}」"
    ),
    "dx3.use.apply/barred": Text("An effect binds {name}: {ban}.", "{name}はエフェクトの効果を受けています：{ban}。"),
    "dx3.use.apply/destroyed": Text("{name}'s “{item}” is destroyed.", "{name}の「{item}」が破壊された。"),
    "dx3.use.apply/dice_set": Text(
        "A die of {name} becomes {face}, and the total {total}.", "{name}のダイス目を{face}に変更、達成値{total}。"
    ),
    "dx3.use.apply/dispelled": Text("Effects on {name} are dispelled.", "{name}が受けている効果を解除。"),
    "dx3.use.apply/encroached": Text(
        "{name}'s encroachment goes from {before} to {after}%.", "{name}の侵蝕率{before}→{after}%。"
    ),
    "dx3.use.apply/expired": Text("Now over for {name}: {effects}.", "{name}の{effects}の効果が切れた。"),
    "dx3.use.apply/failed": Text("{name}'s check is made to fail.", "{name}の判定は失敗になる。"),
    "dx3.use.apply/healed": Text(
        "{name} heals {healed} HP ({before}→{after}).", "{name}のHPが{healed}回復（{before}→{after}）。"
    ),
    "dx3.use.apply/healed_unseen": Text("{name} heals.", "{name}のHPが回復。"),
    "dx3.use.apply/helpless": Text("{name} has no reaction to make.", "{name}はリアクションできない。"),
    "dx3.use.apply/in_force": Text("Also in force on {name}: {effects}.", "{name}には{effects}の効果も適用される。"),
    "dx3.use.apply/inflicted": Text("{name} suffers {status}.", "{name}は{status}を受けた。"),
    "dx3.use.apply/lasts": Text(
        "{name} is under {effect} until the end of the {span}.", "{name}は{span}の終わりまで{effect}の効果を受ける。"
    ),
    "dx3.use.apply/loses_hp": Text(
        "{name} loses {amount} HP ({before}→{after}).", "{name}はHPを{amount}点失う（{before}→{after}）。"
    ),
    "dx3.use.apply/nobody": Text("{name}'s action works on nobody.", "{name}の行動は誰にも効果を発揮しない。"),
    "dx3.use.apply/redirected": Text("{name} becomes the attack's only target.", "攻撃の対象は{name}だけに変更。"),
    "dx3.use.apply/rolled": Text(
        "An effect of {name} rolls {dice}d10 = {faces}.", "{name}のエフェクトのダイスは{dice}D10＝{faces}。"
    ),
    "dx3.use.apply/sized": Text("The size of {effect} is {dice}d10 = {size}.", "{effect}の効果量は{dice}D10＝{size}。"),
    "dx3.use.apply/total": Text(
        "{name}'s total changes by {change:+}, to {total}.", "{name}の達成値は{change:+}されて{total}。"
    ),
    "dx3.use.apply/unopposed": Text(
        "The action is not opposed, so it cannot be dodged.", "この行動は対決ではないため、ドッジできません。"
    ),
    "dx3.use.auto_order": Text(
        "Others' auto actions come before {name}'s.", "{name}より先にオートアクションを解決するキャラクターがいます。"
    ),
    "dx3.use.initiative_again": Text(
        "With the effects resolved, initiative is compared afresh: {name} acts.",
        "エフェクトの解決後に行動値を比べ直し、{name}が行動する。",
    ),
    "dx3.use.no_stacking": Text(
        "There is no stacking {effect} on {name}: the new copy replaces the old.",
        "{name}への{effect}は重複せず、新しい効果に置き換わる。",
    ),
    "dx3.use.no_stacking/old": Text(
        "There is no stacking {effect} on {name}: the old copy stays.", "{name}への{effect}は重複せず、元の効果が残る。"
    ),
    "dx3.use.once_per_timing": Text(
        "{name} has already declared at this {timing} timing.", "{name}はこの{timing}ですでに宣言しています。"
    ),
    "dx3.use.restriction/acted": Text("{name} has already acted.", "{name}はすでに行動済みです。"),
    "dx3.use.restriction/hp": Text(
        "{name} cannot pay {hp} HP and stay standing.", "{name}はHPを{hp}点消費すると倒れてしまいます。"
    ),
    "dx3.use.restriction/paid": Text(
        "{name} pays {amount} HP ({before}→{after}).", "{name}はHPを{amount}点消費（{before}→{after}）。"
    ),
    "dx3.use.restriction/restored": Text(
        "{name} gets back a use of {effect}.", "{name}の{effect}の使用回数が1回回復。"
    ),
    "dx3.use.restriction/spent": Text(
        "{name} has reached its limit of {limit} per {per}.", "{name}は1{per}に{limit}回までです。"
    ),
    "dx3.use.simultaneous/process": Text(
        "Declarations in the {process} process resolve by initiative: {order}.",
        "{process}の宣言は行動値順に解決する：{order}。",
    ),
    "dx3.use.timing": Text(
        "{name} cannot declare at the {timing} timing now.", "{name}は今、{timing}のタイミングで宣言できません。"
    ),
    "dx3.use.timing/moment": Text("{effect} is used {moment}.", "{effect}は{moment}使用するエフェクトです。"),
    "dx3.use.withdraw": Text(
        "{name} withdraws, with no use counted and no encroachment.",
        "{name}は宣言を取り下げた。使用回数に数えず、侵蝕率も上がらない。",
    ),
    "dx3.warding": Text(
        "{name} is no Overed, and becomes an extra for the scene.",
        "{name}はオーヴァードではないので、このシーンの間エキストラになる。",
    ),
    "dx3.warding/extra": Text("{name} is an extra, and cannot act.", "{name}はエキストラなので行動できません。"),
}
