"""Messages of a session."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.input/not_on_sheet": Text("The sheet has no “{name}”.", "シートに「{name}」がありません。"),
    "dx3.input/ambiguous": Text(
        "The sheet has several “{name}”: give the full name.",
        "シートに「{name}」が複数あります。正式な名前で指定してください。",
    ),
    "dx3.input/lasting": Text(
        "{name} can be under at most {limit} effects at once.",
        "{name}が同時に受けられるエフェクトは{limit}個までです。",
    ),
    "dx3.input/other_decision": Text("The decision is another character's.", "この選択は別のキャラクターのものです。"),
    "dx3.input/order": Text(
        "Name exactly those who are waiting: {queue}.", "順番待ちのキャラクターを過不足なく指定してください：{queue}。"
    ),
    "dx3.term/hidden_effect": Text("an enemy's effect", "エネミーのエフェクト"),
    "dx3.term/struck": Text("{name} is hit", "{name}に命中"),
    "dx3.term/action": Text("next action", "次の行動"),
    "dx3.term/phase_between_scenes": Text("between scenes", "シーンの合間"),
    "dx3.term/phase_scene": Text("in a scene with no battle", "戦闘のないシーン中"),
    "dx3.term/phase_setup": Text("in the setup process", "セットアッププロセス中"),
    "dx3.term/phase_initiative": Text("in the initiative process", "イニシアチブプロセス中"),
    "dx3.term/phase_main": Text("in a main process", "メインプロセス中"),
    "dx3.term/phase_cleanup": Text("in the cleanup process", "クリンナッププロセス中"),
    "dx3.term/phase_backtrack": Text("during backtrack", "バックトラック中"),
    "dx3.priority/ruled": Text("The GM makes a ruling for {name}.", "GMが{name}について裁定を下した。"),
    "dx3.priority/order": Text("The GM sets the order: {order}.", "GMの裁定により、順番は{order}。"),
    "dx3.combo.target/nobody": Text("An attack needs a target.", "攻撃には対象が必要です。"),
    "dx3.combo.reaction_kind/other": Text(
        "These effects are for another reaction: {kind}.", "このエフェクトで行なうリアクションは{kind}です。"
    ),
    "dx3.use.restriction/spent": Text(
        "{name} has reached its limit of {limit} per {per}.", "{name}は1{per}に{limit}回までです。"
    ),
    "dx3.use.timing": Text(
        "{name} cannot declare at the {timing} timing now.", "{name}は今、{timing}のタイミングで宣言できません。"
    ),
    "dx3.use.once_per_timing": Text(
        "{name} has already declared at this {timing} timing.", "{name}はこの{timing}ですでに宣言しています。"
    ),
    "dx3.use.auto_order": Text(
        "Others' auto actions come before {name}'s.", "{name}より先にオートアクションを解決するキャラクターがいます。"
    ),
    "dx3.use.apply": Text("{name}'s action works on {targets}.", "{name}の行動は{targets}に効果を発揮する。"),
    "dx3.use.apply/nobody": Text("{name}'s action works on nobody.", "{name}の行動は誰にも効果を発揮しない。"),
    "dx3.use.apply/unopposed": Text(
        "The action is not opposed, so it cannot be dodged.", "この行動は対決ではないため、ドッジできません。"
    ),
    "dx3.use.apply/lasts": Text(
        "{name} is under {effect} until the end of the {span}.", "{name}は{span}の終わりまで{effect}の効果を受ける。"
    ),
    "dx3.use.apply/sized": Text("The size of {effect} is {dice}d10 = {size}.", "{effect}の効果量は{dice}D10＝{size}。"),
    "dx3.use.apply/in_force": Text("Also in force on {name}: {effects}.", "{name}には{effects}の効果も適用される。"),
    "dx3.use.apply/expired": Text("Now over for {name}: {effects}.", "{name}の{effects}の効果が切れた。"),
    "dx3.use.no_stacking": Text(
        "There is no stacking {effect} on {name}: the new copy replaces the old.",
        "{name}への{effect}は重複せず、新しい効果に置き換わる。",
    ),
    "dx3.use.no_stacking/old": Text(
        "There is no stacking {effect} on {name}: the old copy stays.", "{name}への{effect}は重複せず、元の効果が残る。"
    ),
    "dx3.use.simultaneous/process": Text(
        "Declarations in the {process} process resolve by initiative: {order}.",
        "{process}の宣言は行動値順に解決する：{order}。",
    ),
    "dx3.use.withdraw": Text(
        "{name} withdraws, with no use counted and no encroachment.",
        "{name}は宣言を取り下げた。使用回数に数えず、侵蝕率も上がらない。",
    ),
    "dx3.use.initiative_again": Text(
        "With the effects resolved, initiative is compared afresh: {name} acts.",
        "エフェクトの解決後に行動値を比べ直し、{name}が行動する。",
    ),
    "dx3.damage/nothing_to_guard": Text("Only an attack can be guarded.", "ガードできるのは攻撃だけです。"),
    "dx3.encroachment.scene/present": Text("{name} is already in the scene.", "{name}はすでに登場しています。"),
    "dx3.encroachment.impulse/rolls": Text("{name} makes an impulse check.", "{name}の衝動判定。"),
    "dx3.encroachment.impulse/berserk": Text(
        "{name} is Berserk, and can neither react nor cover.",
        "{name}は暴走中で、リアクションもカバーリングもできない。",
    ),
    "dx3.resurrect": Text(
        "{name} resurrects with {dice}d10 and heals {healed} HP; encroachment rises to {encroachment}%.",
        "{name}はリザレクト（{dice}D10）でHPを{healed}回復し、侵蝕率は{encroachment}%になる。",
    ),
    "dx3.resurrect/command": Text(
        "Resurrect has a command of its own: resurrect.", "リザレクトは resurrect コマンドで使用してください。"
    ),
    "dx3.resurrect/lacking": Text("{name} does not have Resurrect.", "{name}はリザレクトを取得していません。"),
    "dx3.resurrect/standing": Text(
        "{name} is neither downed nor at the end of a scene.", "{name}は戦闘不能でもシーン終了時でもありません。"
    ),
    "dx3.resurrect/encroached": Text(
        "Resurrect needs less than 100% encroachment, not {encroachment}%.",
        "リザレクトは侵蝕率100%未満でしか使えません（現在{encroachment}%）。",
    ),
    "dx3.warding": Text(
        "{name} is no Overed, and becomes an extra for the scene.",
        "{name}はオーヴァードではないので、このシーンの間エキストラになる。",
    ),
    "dx3.warding/extra": Text("{name} is an extra, and cannot act.", "{name}はエキストラなので行動できません。"),
    "dx3.titus": Text("{name} discards the Titus “{lois}” for a benefit.", "{name}はタイタス「{lois}」を昇華した。"),
    "dx3.titus/total": Text(
        "The Titus adds {bonus}: the total is now {total}.", "タイタスの効果で{bonus:+}、達成値は{total}になる。"
    ),
    "dx3.titus/lois": Text("{name} takes the Lois “{lois}”.", "{name}はロイス「{lois}」を取得した。"),
    "dx3.titus/made": Text("{name}'s Lois “{lois}” becomes a Titus.", "{name}のロイス「{lois}」がタイタスになった。"),
    "dx3.titus/full": Text(
        "{name} can hold at most {limit} Loises, Tituses included.",
        "{name}が持てるロイスは、タイタスを含めて{limit}個までです。",
    ),
    "dx3.titus/special": Text(
        "“{lois}” is a D-Lois or an E-Lois, and never becomes a Titus.",
        "「{lois}」はDロイスかEロイスなので、タイタスにできません。",
    ),
    "dx3.titus/already": Text("“{lois}” is already a Titus.", "「{lois}」はすでにタイタスです。"),
    "dx3.titus/spent": Text("“{lois}” has already been discarded.", "「{lois}」はすでに昇華されています。"),
    "dx3.titus/standing": Text(
        "{name} is not downed, so cannot get up.", "{name}は戦闘不能ではないため、復活の効果は使えません。"
    ),
    "dx3.round": Text("Round {round} begins.", "第{round}ラウンド開始。"),
    "dx3.round/turn": Text(
        "{name} has the highest initiative of those yet to act.", "未行動で行動値が最も高い{name}のメインプロセス。"
    ),
    "dx3.round/not_its_turn": Text("It is not {name}'s main process.", "今は{name}のメインプロセスではありません。"),
    "dx3.round/nobody": Text(
        "A battle needs somebody in the scene who can act.",
        "シーンに行動できるキャラクターがいないため、戦闘を開始できません。",
    ),
    "dx3.round/busy": Text(
        "The action or choice under way must finish first.", "進行中の行動や選択を先に解決してください。"
    ),
    "dx3.round/phase": Text("This cannot be done {phase}.", "{phase}には実行できません。"),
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
    "dx3.downed": Text("{name} is at 0 HP and is downed.", "{name}はHPが0になり、戦闘不能。"),
    "dx3.downed/up": Text("{name} gets up.", "{name}は戦闘不能から回復した。"),
    "dx3.downed/cannot_act": Text("{name} is out of action.", "{name}は行動できない状態にある。"),
    "dx3.downed/interrupted": Text(
        "{name} can no longer act, so the action is dropped.", "{name}が行動できなくなったため、行動は中止される。"
    ),
    "dx3.downed/covers": Text("{name} takes the hit for {target}.", "{name}が{target}をカバーリングする。"),
    "dx3.downed/no_attack": Text("No attack is under way.", "進行中の攻撃がありません。"),
    "dx3.summary/added": Text("{name} joins the session.", "{name}を追加しました。"),
    "dx3.summary/removed": Text("{name} is removed.", "{name}を削除しました。"),
    "dx3.summary/revealed": Text("{name}'s numbers are open to all.", "{name}のデータを公開しました。"),
    "dx3.summary/concealed": Text("{name}'s numbers are hidden.", "{name}のデータを非公開にしました。"),
    "dx3.summary/adjusted": Text("Something changes for {name}.", "{name}の状態が変わった。"),
    "dx3.summary/gauges": Text(
        "The GM adjusts {name}: HP {hp}, encroachment {encroachment}%.",
        "GMが{name}を調整：HP{hp}、侵蝕率{encroachment}%。",
    ),
    "dx3.summary/scene": Text("Scene {scene} begins.", "シーン{scene}開始。"),
    "dx3.summary/scene_over": Text("Scene {scene} ends.", "シーン{scene}終了。"),
    "dx3.summary/scenario_over": Text("The scenario ends.", "シナリオ終了。"),
    "dx3.summary/enters": Text("{name} enters the scene.", "{name}が登場した。"),
    "dx3.summary/leaves": Text("{name} leaves the scene.", "{name}が退場した。"),
    "dx3.summary/distance": Text("Distance from {first} to {second}: {meters}", "{first}と{second}の距離：{meters}"),
    "dx3.summary/impulse": Text("Impulse checks: {outcomes}", "衝動判定：{outcomes}"),
    "dx3.summary/battle": Text("The battle begins.", "戦闘開始。"),
    "dx3.summary/battle_over": Text("The battle ends.", "戦闘終了。"),
    "dx3.summary/turn_over": Text("{name}'s main process ends.", "{name}のメインプロセス終了。"),
    "dx3.summary/intent": Text("{name} means to use an effect.", "{name}はエフェクトの使用を宣言した。"),
    "dx3.summary/declined": Text("{name} passes.", "{name}は何もしない。"),
    "dx3.summary/uses": Text("{name} uses {effects}.", "{name}は{effects}を使用した。"),
    "dx3.summary/uses_hidden": Text("{name} uses an effect.", "{name}はエフェクトを使用した。"),
    "dx3.summary/attacks": Text("{name} attacks {targets}.", "{name}は{targets}を攻撃する。"),
    "dx3.summary/attack_rolled": Text(
        "{name} attacks {targets} and rolls {total}.", "{name}は{targets}を攻撃。達成値は{total}。"
    ),
    "dx3.summary/chose": Text("{name} picks which copy of an effect applies.", "{name}は適用する効果を選んだ。"),
    "dx3.summary/rolled": Text("{name} rolls {total}.", "{name}の達成値は{total}。"),
    "dx3.summary/skill": Text(
        "{name} rolls {total} on {skill}: {outcome}", "{name}の〈{skill}〉は達成値{total}：{outcome}"
    ),
    "dx3.summary/guards": Text("{name} guards.", "{name}はガードする。"),
    "dx3.summary/dodged": Text("{name} rolls {total} and avoids it.", "{name}は達成値{total}でリアクションに成功。"),
    "dx3.summary/dodge_failed": Text(
        "{name} rolls {total} and fails to avoid it.", "{name}は達成値{total}でリアクションに失敗。"
    ),
    "dx3.summary/resumed": Text("The action goes on.", "行動を再開する。"),
    "dx3.summary/damage": Text(
        "{name}'s attack ({total}) rolls {damage} damage: {outcomes}",
        "{name}の攻撃（達成値 {total}）はダメージ{damage}：{outcomes}",
    ),
    "dx3.summary/backtrack": Text(
        "Backtrack begins. E-Loises on offer: {e_loises}.", "バックトラック開始。Eロイスは{e_loises}個。"
    ),
    "dx3.summary/still_encroached": Text(
        "{name} is still at {encroachment}%, and may take the extra roll.",
        "{name}の侵蝕率はまだ{encroachment}%。追加振りができる。",
    ),
    "dx3.summary/returned": Text("{name} comes home at {encroachment}%.", "{name}は侵蝕率{encroachment}%で帰還した。"),
    "dx3.summary/lost": Text("{name} is lost at {encroachment}%.", "{name}は侵蝕率{encroachment}%でジャーム化した。"),
}
