"""Steps, violations and summaries of the rules that need no session."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "ygg.check.roll": Text(
        "{fixed} and {dice} from {pool}D6 make {total}.", "固定値{fixed}と{pool}D6の{dice}で、達成値は{total}。"
    ),
    "ygg.check.critical": Text("Criticals add {count}D6: +{amount}.", "クリティカル{count}回で+{amount}。"),
    "ygg.check.fumble": Text("Fumbles subtract {count}D6: −{amount}.", "ファンブル{count}回で−{amount}。"),
    "ygg.check.target": Text("{total} is above the target of {target}.", "達成値{total}は目標値{target}を上回った。"),
    "ygg.check.target/below": Text(
        "{total} is below the target of {target}.", "達成値{total}は目標値{target}に届かない。"
    ),
    "ygg.check.target/tie": Text(
        "{total} only equals the target, so it fails. Set the switch tie_succeeds if your table lets a tie succeed.",
        "達成値{total}は目標値と同値なので失敗。同値を成功とする卓では、ハウスルールの「同値成功」を有効にしてください。",
    ),
    "ygg.check.target/tie_succeeds": Text(
        "{total} equals the target, and succeeds under the switch tie_succeeds.",
        "達成値{total}は目標値と同値で、ハウスルールの「同値成功」により成功。",
    ),
    "ygg.check.great_success": Text(
        "{total} is at least twice {target}: a great success, which earns a factor die.",
        "達成値{total}は目標値{target}の倍以上で大成功。因子ダイス+1。",
    ),
    "ygg.check.great_success/easy": Text(
        "{total} is at least twice {target}: a great success, but a target below 8 earns no factor die.",
        "達成値{total}は目標値{target}の倍以上で大成功。目標値が8未満のため因子ダイスは得ない。",
    ),
    "ygg.check.great_failure": Text(
        "{total} is at most half of {target}: a great failure. Any penalty is the GM's.",
        "達成値{total}は目標値{target}の半分以下で大失敗。ペナルティはGMが決める。",
    ),
    "ygg.ae.concentration": Text(
        "Concentration for {pp} PP raises {value} to {raised}.",
        "コンセントレイション（PP{pp}）で{value}が{raised}になる。",
    ),
    "ygg.ae.concentration/capped": Text(
        "Concentration cannot lift a fixed part past 25: {value} becomes {raised}, and all {pp} PP are paid.",
        "コンセントレイションで上がる固定値は25まで。{value}は{raised}になり、PP{pp}はすべて消費する。",
    ),
    "ygg.ae.boost": Text("Boosting for {pp} PP adds {dice}D6.", "ブースト（PP{pp}）で+{dice}D6。"),
    "ygg.ae.yell": Text("Yells add {dice}D6, for {pp} PP from each helper.", "エール（1人につきPP{pp}）で+{dice}D6。"),
    "ygg.ae.replace": Text(
        "The value is replaced by {parameter}, {value}, for half of {pp} PP: {cost}.",
        "判定値を{parameter}の{value}に置き換える。消費はPP{pp}の半分で{cost}。",
    ),
    "ygg.ae.replace/spent": Text(
        "Replacement AE can be used only {limit} times a session.", "置き換え系AEは1セッションに{limit}回までです。"
    ),
    "ygg.burst.check": Text("Check bursts add {dice}D6.", "判定バーストで+{dice}D6。"),
    "ygg.burst.revival": Text("The revival restores {hp} HP from zero.", "復活し、HPは0から{hp}回復する。"),
    "ygg.state.fatigue/total": Text(
        "Fatigue halves the total of {before} to {after}.", "疲労状態のため達成値{before}は半減して{after}。"
    ),
    "ygg.state.dying": Text("HP {hp}: dying.", "HP{hp}で瀕死状態。"),
    "ygg.state.dead": Text("HP {hp}: instant death.", "HP{hp}で即死状態。"),
    "ygg.state.faint": Text(
        "The faint roll is {face}, odd: fainted. Turns to miss: {turns}.",
        "気絶判定は{face}で奇数。{turns}ターン気絶する。",
    ),
    "ygg.state.faint/scenes": Text(
        "The faint roll is {face}, odd: fainted for this scene and the next.",
        "気絶判定は{face}で奇数。このシーンと次のシーンは気絶する。",
    ),
    "ygg.state.faint/even": Text(
        "The faint roll is {face}, even: still conscious.", "気絶判定は{face}で偶数。気絶しない。"
    ),
    "ygg.heal.first_aid": Text(
        "First aid with a total of {total} heals {formula}: {healed} HP.",
        "応急処置は達成値{total}で回復量{formula}、HPを{healed}回復。",
    ),
    "ygg.heal.first_aid/none": Text(
        "First aid with a total of {total}, below 6, heals nothing.", "応急処置は達成値{total}で6に届かず、回復しない。"
    ),
    "ygg.heal.item": Text("{item} restores {amount} {gauge}.", "{item}で{gauge}を{amount}回復。"),
    "ygg.heal.item/runaway": Text("{item} lowers {gauge} by {amount}%.", "{item}で{gauge}を{amount}%回復。"),
    "ygg.heal.item/black": Text(
        "Magnum Toughness Black works as a revival burst.", "マグナムタフネスブラックが復活バーストとして働く。"
    ),
    "ygg.heal.rest": Text(
        "Rest restores {amount} HP and PP, and lowers runaway by {amount}%.", "休憩でHP・PP・暴走率を{amount}ずつ回復。"
    ),
    "ygg.heal.sleep": Text(
        "Sleep restores {endurance} ÷ 3 + 2D6 = {body} HP and PP, and lowers runaway by {spirit} ÷ 3 + 2D6 = {mind}%.",
        "睡眠でHPとPPを{endurance}÷3＋2D6＝{body}、暴走率を{spirit}÷3＋2D6＝{mind}回復。",
    ),
    "ygg.runaway.rise/condition": Text(
        "The condition roll adds {hp} to maximum HP, and {pp} to maximum PP and to runaway.",
        "コンディションロールで最大HP+{hp}、最大PPと暴走率+{pp}。",
    ),
    "ygg.runaway.roll": Text(
        "The roll for {threshold}% is {face}: {effect}.", "{threshold}%のロールは{face}：{effect}。"
    ),
    "ygg.runaway.roll/certain": Text("At {threshold}%: {effect}.", "{threshold}%に到達：{effect}。"),
    "ygg.runaway.roll/recovery": Text("HP and PP recover by {amount}.", "HPとPPが{amount}回復する。"),
    "ygg.runaway.symptom": Text(
        "The symptom dice are {parity} and {face}: {symptom}.", "症状のダイスは{parity}と{face}：{symptom}。"
    ),
    "ygg.summary/total": Text("Total {total}", "達成値{total}"),
    "ygg.summary/check": Text("{total} against {target}: {outcome}", "達成値{total}／目標値{target}：{outcome}"),
    "ygg.summary/replacement": Text("Value {value} for {cost} PP", "判定値{value}、消費PP{cost}"),
    "ygg.summary/state": Text("HP {hp}: {state}", "HP{hp}：{state}"),
    "ygg.check.opposed": Text("{total} against {other}: won.", "{total}対{other}で勝利。"),
    "ygg.check.opposed/lost": Text("{total} against {other}: lost.", "{total}対{other}で敗北。"),
    "ygg.check.opposed/tie": Text(
        "A tie, so each side rolls 1D6: {first} against {second}.", "同値のため互いに1D6を振り、{first}対{second}。"
    ),
    "ygg.check.skills/wrong": Text(
        "This is not rolled with {skill}. It takes: {allowed}.",
        "この判定に{skill}は使えません。使える技能：{allowed}。",
    ),
    "ygg.check.difficulty": Text(
        "{code} has targets of {targets}, and its rank suits skills of {skills}.",
        "難易度{code}は目標値{targets}で、素技能{skills}向け。",
    ),
    "ygg.check.sense_strength": Text(
        "The GM reveals something of the opponent's strength.", "強度感知に成功。GMが相手の強さについて明かす。"
    ),
    "ygg.check.sense_strength/failed": Text(
        "The opponent's strength cannot be read.", "強度感知に失敗。相手の強さは読めない。"
    ),
    "ygg.check.ambush": Text(
        "The ambush works, and halves the target's defense for the damage.",
        "不意打ちに成功。ダメージに対する相手の防御力が半分になる。",
    ),
    "ygg.check.ambush/noticed": Text("The ambush is noticed.", "不意打ちは察知された。"),
    "ygg.check.ambush/defense": Text(
        "The ambush halves the defense of {before} to {after}.", "不意打ちで防御力{before}は半減して{after}。"
    ),
    "ygg.round.initiative": Text("Order: {names}", "行動順：{names}"),
    "ygg.round.deferred_rolls": Text(
        "These runaway rolls wait for a revival: {thresholds}%.", "{thresholds}%の暴走ロールは復活後に行う。"
    ),
    "ygg.attack.hit": Text("{hit} to hit against {evade} to evade: a hit.", "命中{hit}対回避{evade}で命中。"),
    "ygg.attack.hit/evaded": Text("{hit} to hit against {evade} to evade: evaded.", "命中{hit}対回避{evade}で回避。"),
    "ygg.attack.counter": Text("Evading by double allows a counter.", "2倍差で回避したのでカウンターできる。"),
    "ygg.attack.decisive": Text("Hitting by double is decisive: +1D6 damage.", "2倍差の命中で会心。ダメージ+1D6。"),
    "ygg.attack.smash": Text(
        "{criticals} criticals smash: +{dice}D6 damage.", "クリティカル{criticals}回でスマッシュ。ダメージ+{dice}D6。"
    ),
    "ygg.attack.damage/roll": Text(
        "The attack roll of {dice}D6{flat:+} is {total}.", "攻撃ロールは{dice}D6{flat:+}で{total}。"
    ),
    "ygg.attack.damage": Text(
        "Less a defense of {defense}, that is {damage} damage.", "防御{defense}を引いて{damage}ダメージ。"
    ),
    "ygg.attack.damage/least": Text(
        "Against a defense of {defense}, only the least passes: 1 damage.",
        "防御{defense}に阻まれ、最低の1ダメージだけ通る。",
    ),
    "ygg.attack.instant": Text("No AE can be used in an instant contest.", "刹那対抗ではAEを使えません。"),
    "ygg.burst.damage": Text("Damage bursts add {dice}D6.", "ダメージバーストで+{dice}D6。"),
    "ygg.burst.revival/not_down": Text(
        "Only a character at 0 HP or less can be revived.", "復活できるのはHPが0以下のキャラクターだけです。"
    ),
    "ygg.state.fatigue/defense": Text(
        "Fatigue halves the defense of {before} to {after}.", "疲労状態のため防御力{before}は半減して{after}。"
    ),
    "ygg.state.fatigue/damage": Text(
        "Fatigue halves the attack roll of {before} to {after}.", "疲労状態のため攻撃ロール{before}は半減して{after}。"
    ),
    "ygg.state.dying/tries": Text("Tries at resuscitation: {tries}.", "蘇生は{tries}回まで行える。"),
    "ygg.state.dead/tries": Text(
        "After instant death, resuscitation has a single try.", "即死状態からの蘇生は1回だけ。"
    ),
    "ygg.state.resuscitate": Text("Resuscitated, with {hp} HP from zero.", "蘇生に成功し、HPは0から{hp}回復する。"),
    "ygg.state.resuscitate/target": Text(
        "The target is 18 + 2 × {earlier} for earlier tries: {target}.",
        "目標値は18＋2×これまでの{earlier}回で{target}。",
    ),
    "ygg.state.resuscitate/failed": Text("The resuscitation fails. Tries left: {left}.", "蘇生に失敗。残り{left}回。"),
    "ygg.state.resuscitate/battle": Text("Nobody can be resuscitated during a battle.", "バトル中は蘇生を行えません。"),
    "ygg.state.resuscitate/no_tries": Text("No tries at resuscitation are left.", "蘇生できる回数が残っていません。"),
    "ygg.heal.power/down": Text(
        "At 0 HP or less, only a revival or resuscitation heals.", "HPが0以下の間は、復活か蘇生でしか回復できません。"
    ),
    "ygg.heal.first_aid/battle": Text("First aid cannot be given during a battle.", "バトル中は応急処置を行えません。"),
    "ygg.heal.first_aid/once": Text(
        "The patient has had first aid in this scene.", "この相手には、このシーンですでに応急処置を行っています。"
    ),
    "ygg.heal.first_aid/wait": Text(
        "First aid healed the patient too recently. Scenes until the next: {scenes}.",
        "応急処置で回復したばかりです。次に行えるのは{scenes}シーン後です。",
    ),
    "ygg.runaway.rise": Text(
        "Runaway rises by {amount}, from {before}% to {after}%.",
        "暴走率が{amount}上がり、{before}%から{after}%になる。",
    ),
    "ygg.runaway.activation": Text(
        "Activation level {level} at {threshold}%: {gift}.", "{threshold}%で活性Lv{level}：{gift}。"
    ),
    "ygg.runaway.activation/healed": Text(
        "Activation restores {amount} HP and PP.", "活性でHPとPPが{amount}回復する。"
    ),
    "ygg.runaway.activation/dice": Text(
        "From {threshold}%, checks have +{dice}D6.", "{threshold}%に達し、判定に活性ダイス+{dice}D6。"
    ),
    "ygg.runaway.roll/damage": Text(
        "Its own attack rolls {rolled}, for {damage} damage that ignores defense.",
        "自身の攻撃ロールは{rolled}。防御力を無視して{damage}ダメージ。",
    ),
    "ygg.factor.earn": Text(
        "Factor dice earned: {earned}. Now held: {held}.", "因子ダイスを{earned}個得て、所持数は{held}個。"
    ),
    "ygg.factor.earn/critical": Text(
        "Critical level {level} is reached: factor dice +{dice}.", "臨界Lv{level}に到達し、因子ダイス+{dice}。"
    ),
    "ygg.factor.debt": Text(
        "A factor dice debt of {missing} adds 2D6 for each: runaway +{rise}%.",
        "因子ダイスの不足{missing}個につき2D6で、暴走率+{rise}%。",
    ),
    "ygg.ending.suppression": Text(
        "The suppression roll of {dice}D6 removes {amount}%.", "抑制ロール{dice}D6で暴走率−{amount}%。"
    ),
    "ygg.ending.suppression/not_cleared": Text(
        "There is no suppression roll unless the scenario is cleared.",
        "シナリオをクリアしていないため、抑制ロールは行えません。",
    ),
    "ygg.ending.suppression/too_many": Text(
        "Too many factor dice are committed: {dice}, with {held} held.",
        "因子ダイスの所持数は{held}個で、{dice}個は振れません。",
    ),
    "ygg.ending.karma": Text("The karma “{karma}” is recorded.", "カルマ「{karma}」を得る。"),
    "ygg.ending.karma/sublimator": Text(
        "昇華者 doubles the suppression to {amount}%.", "昇華者により回復量は倍の{amount}%。"
    ),
    "ygg.ending.karma/not_cleared": Text(
        "Only a cleared scenario gives a karma.", "シナリオをクリアしていないため、カルマは得られません。"
    ),
    "ygg.ending.collapse": Text(
        "Ending at {final}% is a collapse, with an aftereffect on {aftereffect}.",
        "最終暴走率{final}%で崩壊し、{aftereffect}に後遺症が残る。",
    ),
    "ygg.ending.next_start": Text(
        "After a final {final}%, the next session starts at {start}%. Factor dice kept: {kept}.",
        "最終暴走率は{final}%。次回は{start}%から、因子ダイス{kept}個で始める。",
    ),
    "ygg.check.roll/odds": Text(
        "With {fixed} + {pool}D6, a critical has a chance of {chance}, and so has a fumble.",
        "{fixed}＋{pool}D6では、クリティカルとファンブルの確率はそれぞれ{chance}。",
    ),
    "ygg.attack.hit/odds": Text(
        "A hit: {hit}. A decisive hit: {decisive}. An opening for a counter: {counter}.",
        "命中{hit}、会心{decisive}、カウンターを許す確率{counter}。",
    ),
    "ygg.input/difficulty_code": Text(
        "Give N, H or S, and then a rank of E, D, C, B, A or S, such as SA.",
        "N・H・SのいずれかにランクE・D・C・B・A・Sを続けてください（例：SA）。",
    ),
    "ygg.input/threshold": Text(
        "Runaway rolls are made only at: {thresholds}.", "暴走ロールがあるのは{thresholds}だけです。"
    ),
    "ygg.summary/difficulty": Text("Targets: {cells}", "目標値：{cells}"),
    "ygg.summary/no_difficulty": Text(
        "That difficulty's rank does not suit that skill.", "その難易度のランクは、その技能値向けではありません。"
    ),
    "ygg.summary/opposed": Text("{total} against {other}: {outcome}", "{total}対{other}：{outcome}"),
    "ygg.summary/hit": Text(
        "{hit} against {evade}: a hit for {damage} damage", "命中{hit}対回避{evade}：{damage}ダメージ"
    ),
    "ygg.summary/evaded": Text("{hit} against {evade}: evaded", "命中{hit}対回避{evade}：回避"),
    "ygg.summary/counterable": Text(
        "{hit} against {evade}: evaded, and open to a counter", "命中{hit}対回避{evade}：回避、カウンター可能"
    ),
    "ygg.summary/first_aid": Text("First aid {total}: HP +{healed}", "応急処置{total}：HP+{healed}"),
    "ygg.summary/resuscitated": Text(
        "{total} against {target}: resuscitated with {hp} HP", "達成値{total}／目標値{target}：HP{hp}で蘇生"
    ),
    "ygg.summary/not_resuscitated": Text(
        "{total} against {target}: not resuscitated (tries left: {left})",
        "達成値{total}／目標値{target}：蘇生失敗（残り{left}回）",
    ),
    "ygg.summary/rise": Text("Runaway {before}% → {after}%", "暴走率{before}%→{after}%"),
    "ygg.summary/rise_with_rolls": Text(
        "Runaway {before}% → {after}%: {effects}", "暴走率{before}%→{after}%：{effects}"
    ),
    "ygg.summary/condition": Text(
        "Maximum HP +{hp}, maximum PP +{pp}, runaway +{pp}%", "最大HP+{hp}、最大PP+{pp}、暴走率+{pp}%"
    ),
    "ygg.summary/settled": Text(
        "Final runaway {final}%; the next session starts at {start}%", "最終暴走率{final}%、次回は{start}%から"
    ),
    "ygg.summary/collapsed": Text(
        "Final runaway {final}%: a collapse; the next session starts at {start}%",
        "最終暴走率{final}%で崩壊、次回は{start}%から",
    ),
    "ygg.summary/mean": Text("Mean total {mean}", "期待値{mean}"),
    "ygg.summary/check_odds": Text("{chance} to succeed, mean total {mean}", "成功率{chance}、期待値{mean}"),
    "ygg.summary/attack_odds": Text("{chance} to hit, mean damage {mean}", "命中率{chance}、ダメージ期待値{mean}"),
    "ygg.summary/suppression_odds": Text(
        "{chance} to come back safe with {dice}D6", "{dice}D6で崩壊を免れる確率{chance}"
    ),
    "ygg.heal.item/not_dying": Text(
        "Magnum Toughness Black revives only the dying, at 0 to −19 HP.",
        "マグナムタフネスブラックで復活できるのは瀕死状態（HP0〜−19）だけです。",
    ),
    "ygg.attack.damage/dice": Text("The attack roll of {dice}D6 is {total}.", "攻撃ロールは{dice}D6で{total}。"),
    "ygg.runaway.symptom_effects/total": Text(
        "A symptom halves the total of {before} to {after}.", "暴走症状のため達成値{before}は半減して{after}。"
    ),
    "ygg.runaway.symptom_effects/damage": Text(
        "Body disorder halves the attack roll of {before} to {after}.",
        "身体異常のため攻撃ロール{before}は半減して{after}。",
    ),
    "ygg.summary/gains": Text("{gains}", "{gains}"),
    "ygg.summary/gain_hp": Text("HP +{amount}", "HP+{amount}"),
    "ygg.summary/gain_pp": Text("PP +{amount}", "PP+{amount}"),
    "ygg.summary/gain_runaway": Text("runaway −{amount}%", "暴走率−{amount}%"),
}
