"""Steps, violations and summaries of a session."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "ygg.check.skills": Text("{name} rolls {skill}.", "{name}の{skill}判定。"),
    "ygg.ae.concentration/limit": Text(
        "That makes {total} concentration, and the limit is {limit}.",
        "コンセントレイションが合計{total}になります。上限は{limit}です。",
    ),
    "ygg.ae.concentration/no_damage": Text(
        "Only an attacker can concentrate on damage.", "ダメージにコンセントレイションを使えるのは攻撃側だけです。"
    ),
    "ygg.ae.concentration/no_defense": Text(
        "Only the target of an attack can concentrate on defense.",
        "防御にコンセントレイションを使えるのは攻撃の対象だけです。",
    ),
    "ygg.ae.replace/again": Text(
        "This roll's value is already replaced.", "この判定の判定値はすでに置き換えています。"
    ),
    "ygg.ae.yell/self": Text("A yell is for another's check.", "エールは他者の判定にしか使えません。"),
    "ygg.ae.yell/again": Text(
        "{name} has already yelled for this roll.", "{name}はこの判定にすでにエールを送っています。"
    ),
    "ygg.ae.yell/not_offered": Text(
        "{name} has not offered this character a yell.", "{name}はこのキャラクターへのエールを申し出ていません。"
    ),
    "ygg.round.initiative/territory": Text(
        "{name} declares the territory “{territory}”.", "{name}がテリトリー「{territory}」を宣言する。"
    ),
    "ygg.round.initiative/not_turn": Text("It is not {name}'s turn.", "{name}のターンではありません。"),
    "ygg.round.initiative/nobody": Text(
        "A battle needs somebody who can act.", "バトルには行動できるキャラクターが必要です。"
    ),
    "ygg.round.action": Text(
        "{name}'s {kind} against {target} is rolled, {name} first.",
        "{name}から{target}への{kind}を、{name}から順に判定する。",
    ),
    "ygg.round.action/phase": Text("This cannot be done in {phase}.", "{phase}には行えません。"),
    "ygg.round.action/busy": Text(
        "An action is still under way: answer its pending decision first.",
        "処理中の行動があります。先に保留中の選択に答えてください。",
    ),
    "ygg.round.action/absent": Text("{name} is not in this battle.", "{name}はこのバトルに参加していません。"),
    "ygg.round.action/self": Text("A character cannot target itself.", "自分自身は対象にできません。"),
    "ygg.round.bidding": Text(
        "{name} adds to the roll, and {other} may answer.", "{name}が宣言を追加。{other}は対抗宣言できる。"
    ),
    "ygg.round.bidding/over": Text(
        "{name} adds nothing, so the declarations are closed.", "{name}は何も追加せず、宣言を締め切る。"
    ),
    "ygg.round.bidding/technique": Text(
        "No technique or modifier can be added once the bidding has begun.", "AE対抗の途中で技や修正は追加できません。"
    ),
    "ygg.round.post_action": Text(
        "{name} spends {cost} PP, and has {left} left.", "{name}はPPを{cost}消費し、残り{left}。"
    ),
    "ygg.round.post_action/release": Text(
        "In battle, each effect allows one release check, in the post-action of one's own turn.",
        "バトル中の解除判定は、自分のターンのポストアクションに効果1つにつき1回です。",
    ),
    "ygg.round.release": Text("“{effect}” ends for {name}.", "{name}の「{effect}」が解除された。"),
    "ygg.round.release/fixed": Text(
        "“{effect}” has no release check; only the GM can end it.",
        "「{effect}」には解除判定がなく、GMだけが解除できます。",
    ),
    "ygg.round.end": Text(
        "{name}'s bursts wait until the end phase is closed.",
        "{name}のバーストはエンドフェイズの締め切り後に処理する。",
    ),
    "ygg.round.end/opens": Text("The end phase of round {round} begins.", "第{round}ラウンドのエンドフェイズに入る。"),
    "ygg.round.end/declared": Text(
        "{name} has declared for this end phase, and can add nothing.",
        "{name}はこのエンドフェイズの宣言を終えており、追加はできません。",
    ),
    "ygg.round.wipe": Text(
        "Every PC is down before the end phase: the battle is lost.",
        "エンドフェイズの前にPCが全滅し、バトルは敗北で終わる。",
    ),
    "ygg.attack.counter/modifier": Text("The GM sets a counter's modifier.", "カウンターの修正はGMが決めます。"),
    "ygg.attack.counter/unable": Text(
        "But {name} cannot act, so no counter follows.", "ただし{name}は行動できないため、カウンターは起きない。"
    ),
    "ygg.attack.counter/activation": Text(
        "But {name}'s activation burst allows no AE, so no counter follows.",
        "ただし{name}は発動バースト中でAEを使えないため、カウンターは起きない。",
    ),
    "ygg.attack.damage/taken": Text(
        "{name}'s HP fall from {before} to {after}.", "{name}のHPは{before}から{after}になる。"
    ),
    "ygg.state.dying/falls": Text("{name} is dying.", "{name}は瀕死状態になった。"),
    "ygg.state.dying/unable": Text("{name} is dying, and cannot act.", "{name}は瀕死状態で行動できません。"),
    "ygg.state.dying/lost": Text("{name} is lost.", "{name}はキャラロストした。"),
    "ygg.state.dying/gone": Text("{name} has been lost.", "{name}はキャラロストしています。"),
    "ygg.state.dying/unsettled": Text(
        "{name} is still down: revive the PC, or give it up with decline.",
        "{name}が倒れたままです。復活させるか、decline で諦めてください。",
    ),
    "ygg.state.dead/falls": Text("{name} is killed outright.", "{name}は即死状態になった。"),
    "ygg.state.dead/unable": Text("{name} is dead, and cannot act.", "{name}は即死状態で行動できません。"),
    "ygg.state.dead/lost": Text(
        "{name} is not brought back from death, and is lost.", "{name}は即死状態から戻れず、キャラロストした。"
    ),
    "ygg.state.resuscitate/needed": Text("{name} needs a revival or resuscitation.", "{name}には復活か蘇生が必要。"),
    "ygg.state.resuscitate/delayed": Text(
        "That action costs {name} a try at resuscitation. Tries left: {left}.",
        "この行動で{name}の蘇生可能回数が減り、残り{left}回。",
    ),
    "ygg.state.resuscitate/not_down": Text(
        "{name} is not a PC waiting for resuscitation.", "{name}は蘇生を待っているPCではありません。"
    ),
    "ygg.state.fatigue": Text("{name} is out of PP, and fatigued.", "{name}はPPが0になり、疲労状態。"),
    "ygg.state.fatigue/cannot_pay": Text(
        "{name} cannot pay {cost} more PP.", "{name}はPPをさらに{cost}払うことができません。"
    ),
    "ygg.state.faint/falls": Text("{name} faints.", "{name}は気絶した。"),
    "ygg.state.faint/wakes": Text("{name} comes to.", "{name}は気絶から回復した。"),
    "ygg.state.faint/misses": Text("{name} has fainted, and misses a turn.", "{name}は気絶していてターンを失う。"),
    "ygg.state.faint/unable": Text("{name} has fainted, and cannot act.", "{name}は気絶状態で行動できません。"),
    "ygg.heal.power": Text("“{power}” restores {amount} HP.", "「{power}」でHPを{amount}回復。"),
    "ygg.heal.power/pp": Text("No power can restore PP.", "能力でPPは回復できません。"),
    "ygg.heal.item/none": Text("{name} has no {item}.", "{name}は{item}を持っていません。"),
    "ygg.heal.rest/resting": Text(
        "{name} is already spending this scene at rest.", "{name}はこのシーンを休憩に使っています。"
    ),
    "ygg.heal.rest/active": Text(
        "{name} has explored or fought in this scene, and cannot rest in it.",
        "{name}はこのシーンで探索かバトルをしたため、休憩できません。",
    ),
    "ygg.heal.sleep/who": Text("{name} sleeps.", "{name}は睡眠を取る。"),
    "ygg.burst.revival/back": Text("{name} is back on their feet.", "{name}は復活した。"),
    "ygg.burst.revival/timing": Text(
        "A revival burst is declared in the end phase, or in exploration with the GM's leave.",
        "復活バーストはエンドフェイズか、GMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.revival/wake_timing": Text(
        "Waking is declared in the end phase, in another's pre-action, or in exploration with the GM's leave.",
        "気絶復活バーストはエンドフェイズ、他者のプリアクション、またはGMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.revival/no_recovery": Text(
        "No recovery burst can go with a revival from instant death.",
        "即死状態からの復活に回復バーストは併用できません。",
    ),
    "ygg.burst.revival/not_fainted": Text("{name} has not fainted.", "{name}は気絶していません。"),
    "ygg.burst.damage/timing": Text(
        "A damage burst is declared in the attacker's pre-action.",
        "ダメージバーストは攻撃側のプリアクションで宣言します。",
    ),
    "ygg.burst.activation": Text(
        "{name}'s activation burst ignores ill effects and symptoms, without AE or bonuses from powers.",
        "{name}は発動バーストで不利な効果と症状を無視する。AEと能力の補正は乗らない。",
    ),
    "ygg.burst.activation/fatigued": Text(
        "A fatigued character cannot use an activation burst.", "疲労状態では発動バーストを宣言できません。"
    ),
    "ygg.burst.activation/countering": Text(
        "An activation burst cannot be used in a counter.", "カウンター時は発動バーストを宣言できません。"
    ),
    "ygg.burst.activation/no_ae": Text("No AE can go with an activation burst.", "発動バーストとAEは併用できません。"),
    "ygg.burst.activation/no_release": Text(
        "Nothing can be released in the round of an activation burst.",
        "発動バーストを宣言したラウンドは、解除判定も解除バーストも行えません。",
    ),
    "ygg.burst.activation/timing": Text(
        "An activation burst is declared in pre-action, or in the first reaction to an attack.",
        "発動バーストはプリアクションか、攻撃への最初のリアクションで宣言します。",
    ),
    "ygg.burst.runaway": Text("{name}'s runaway burst adds {dice}D6.", "{name}の暴走バーストで暴走率+{dice}D6。"),
    "ygg.burst.runaway/timing": Text(
        "A runaway burst is declared in initiative, in one's pre-action, or in exploration with the GM's leave.",
        "暴走バーストはイニシアティブ、自分のプリアクション、またはGMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.release": Text(
        "{name}'s release burst succeeds without a roll.", "{name}は解除バーストで解除判定に自動成功する。"
    ),
    "ygg.burst.release/timing": Text(
        "A release burst is declared in the end phase, or in exploration with the GM's leave.",
        "解除バーストはエンドフェイズか、GMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.link": Text("{name} supports {target} with a link burst.", "{name}が連携バーストで{target}を支援する。"),
    "ygg.burst.link/timing": Text(
        "A link burst is declared in battle, in the ally's pre-action or first reaction.",
        "連携バーストはバトル中、味方のプリアクションか最初のリアクションで宣言します。",
    ),
    "ygg.burst.link/not_ally": Text(
        "A link burst supports another character of one's own side.",
        "連携バーストで支援できるのは自分以外の味方だけです。",
    ),
    "ygg.burst.link/again": Text("{name} already has a supporter.", "{name}はすでに連携を受けています。"),
    "ygg.burst.link/barred": Text("A link burst cannot carry: {traits}.", "連携できない効果です：{traits}。"),
    "ygg.burst.check/release": Text(
        "A check burst adds to hit, evade and skill rolls, not to a release check.",
        "判定バーストは命中・回避・技能判定用で、解除判定には使えません。",
    ),
    "ygg.burst.recovery": Text(
        "{name}'s recovery bursts restore {hp} HP and {pp} PP.", "{name}は回復バーストでHPを{hp}、PPを{pp}回復する。"
    ),
    "ygg.burst.recovery/timing": Text(
        "A recovery burst is declared in the end phase, or in exploration with the GM's leave.",
        "回復バーストはエンドフェイズか、GMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.recovery/down": Text(
        "At 0 HP or less, a recovery burst needs a revival before it.",
        "HPが0以下では、復活なしに回復バーストは宣言できません。",
    ),
    "ygg.runaway.rise/enters": Text("{name} enters the scene.", "{name}がシーンに登場する。"),
    "ygg.runaway.rise/late": Text(
        "A condition roll is made once, before the character has explored or fought.",
        "コンディションロールは、探索やバトルの前に1回だけ行えます。",
    ),
    "ygg.runaway.roll/who": Text("{name} has crossed {threshold}%.", "{name}の暴走率が{threshold}%に達した。"),
    "ygg.runaway.roll/misfire": Text(
        "Among {among}, {name}'s misfire goes for {target}.", "{name}の暴発は、{among}のうち{target}に向かう。"
    ),
    "ygg.runaway.symptom/cleared": Text("{name}'s {symptom} clears.", "{name}の{symptom}が治まった。"),
    "ygg.factor.earn/spending": Text(
        "{total} PP spent in all: factor dice +{dice}.", "総消費PPが{total}になり、因子ダイス+{dice}。"
    ),
    "ygg.factor.earn/ending": Text(
        "{name}'s factor dice: +{dice} for clearing and awards, making {held}.",
        "{name}はクリアと各賞で因子ダイス+{dice}、所持数は{held}個。",
    ),
    "ygg.factor.earn/not_pc": Text(
        "{name} is not a surviving PC, and can take no award.", "{name}は生還したPCではないため、賞を受け取れません。"
    ),
    "ygg.factor.transfer": Text(
        "{name} hands factor dice to {target}: {count}.", "{name}が{target}に因子ダイスを{count}個渡す。"
    ),
    "ygg.factor.transfer/not_companion": Text(
        "Factor dice go to another character of one's own side.", "因子ダイスを渡せるのは自分以外の仲間だけです。"
    ),
    "ygg.factor.transfer/too_many": Text(
        "Too many factor dice to hand over: {count}, with {held} held.",
        "因子ダイスの所持数は{held}個で、{count}個は渡せません。",
    ),
    "ygg.factor.transfer/settled": Text("{name} has already settled.", "{name}はすでに抑制ロールを終えています。"),
    "ygg.factor.debt/borrowed": Text(
        "{name}'s factor dice stand at {held}. Each one missing at the end adds 2D6%.",
        "{name}の因子ダイスは{held}個。終了時の不足1個につき暴走率が2D6%上がる。",
    ),
    "ygg.ending.suppression/over": Text("The scenario has ended.", "シナリオはすでに終了しています。"),
    "ygg.input/no_runaway": Text(
        "This character's runaway is not tracked.", "このキャラクターの暴走率は管理していません。"
    ),
    "ygg.input/black_alone": Text(
        "Set revival too: the item pays for it.", "このアイテムは復活バーストの代わりです。revival も指定してください。"
    ),
    "ygg.input/no_burst": Text("Name at least one burst.", "バーストを1つ以上指定してください。"),
    "ygg.summary/added": Text("{name} joins.", "{name}が参加しました。"),
    "ygg.summary/removed": Text("{name} leaves.", "{name}が退場しました。"),
    "ygg.summary/revealed": Text("{name}'s numbers are revealed.", "{name}のデータを公開しました。"),
    "ygg.summary/concealed": Text("{name}'s numbers are no longer revealed.", "{name}のデータの公開をやめました。"),
    "ygg.summary/adjusted": Text("The GM updates {name}.", "GMが{name}の状態を変更しました。"),
    "ygg.summary/effect_added": Text("{name} is under “{effect}”.", "{name}は「{effect}」を受けた。"),
    "ygg.summary/knocked_out": Text("{name} knocks {target} out.", "{name}は{target}を気絶させた。"),
    "ygg.summary/not_knocked_out": Text(
        "{name} fails to knock {target} out.", "{name}は{target}を気絶させられなかった。"
    ),
    "ygg.summary/scene": Text("Scene {scene}", "シーン{scene}"),
    "ygg.summary/named_scene": Text("Scene {scene}: {name}", "シーン{scene}：{name}"),
    "ygg.summary/day": Text("Day {day}, scene {scene}", "{day}日目、シーン{scene}"),
    "ygg.summary/rolls_condition": Text("{name} makes a condition roll.", "{name}のコンディションロール。"),
    "ygg.summary/yell_offered": Text("{name} offers {target} a yell.", "{name}が{target}へのエールを申し出た。"),
    "ygg.summary/yell_withdrawn": Text("{name} withdraws the offer of a yell.", "{name}はエールの申し出を取り下げた。"),
    "ygg.summary/skill_total": Text("{name} rolls {skill}: {total}", "{name}の{skill}判定：{total}"),
    "ygg.summary/skill_check": Text(
        "{name} rolls {skill}: {total}, {outcome}", "{name}の{skill}判定：{total}で{outcome}"
    ),
    "ygg.summary/rests": Text("{name} rests.", "{name}は休憩する。"),
    "ygg.summary/acts": Text("{name} acts.", "{name}が行動した。"),
    "ygg.summary/uses": Text("{name} uses {what} on {target}.", "{name}が{target}に{what}を使う。"),
    "ygg.summary/uses_self": Text("{name} uses {what}.", "{name}が{what}を使う。"),
    "ygg.summary/treats_self": Text("{name} uses first aid: HP +{healed}", "{name}の応急処置：HP+{healed}"),
    "ygg.summary/treats": Text(
        "{name} gives {target} first aid: HP +{healed}", "{name}から{target}への応急処置：HP+{healed}"
    ),
    "ygg.summary/resuscitates": Text(
        "{name} tries to resuscitate {target}: {outcome}", "{name}から{target}への蘇生：{outcome}"
    ),
    "ygg.summary/battle": Text("A battle begins: {names}", "バトル開始：{names}"),
    "ygg.summary/declares": Text("{name} declares for initiative.", "{name}がイニシアティブの宣言をした。"),
    "ygg.summary/ends_turn": Text("{name} ends the turn.", "{name}はターンを終える。"),
    "ygg.summary/release": Text(
        "{name} tries to shake off “{effect}”: {outcome}", "{name}の「{effect}」の解除判定：{outcome}"
    ),
    "ygg.summary/round": Text("Round {round}", "第{round}ラウンド"),
    "ygg.summary/battle_over": Text("The battle is over.", "バトル終了。"),
    "ygg.summary/declared": Text("{name}'s {kind} against {target} is declared", "{name}が{target}への{kind}を宣言"),
    "ygg.summary/clash": Text("{name}'s {kind} against {target}: {outcome}", "{name}から{target}への{kind}：{outcome}"),
    "ygg.summary/clash_damage": Text(
        "{name}'s {kind} against {target}: {damage} damage", "{name}から{target}への{kind}：{damage}ダメージ"
    ),
    "ygg.summary/declines": Text("{name} passes.", "{name}は見送る。"),
    "ygg.summary/bursts": Text("{name} declares {bursts}.", "{name}が{bursts}を宣言。"),
    "ygg.summary/leave": Text(
        "{name} may declare bursts in this scene.", "{name}はこのシーンでバーストを宣言できます。"
    ),
    "ygg.summary/no_leave": Text(
        "{name} no longer has leave to declare bursts.", "{name}へのバーストの許可を取り消しました。"
    ),
    "ygg.summary/cleared": Text("The scenario is cleared.", "シナリオクリア。"),
    "ygg.summary/not_cleared": Text("The scenario ends without being cleared.", "シナリオはクリアされずに終了した。"),
    "ygg.summary/settles": Text(
        "{name} ends at {final}%, and starts the next session at {start}%.",
        "{name}の最終暴走率は{final}%、次回は{start}%から。",
    ),
    "ygg.summary/collapses": Text(
        "{name} collapses at {final}%, and starts the next session at {start}%.",
        "{name}は最終暴走率{final}%で崩壊、次回は{start}%から。",
    ),
}
