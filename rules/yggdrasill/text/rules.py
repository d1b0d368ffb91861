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
        "達成値{total}は目標値と同値なので失敗。同値を成功とする卓では tie_succeeds を有効にしてください。",
    ),
    "ygg.check.target/tie_succeeds": Text(
        "{total} equals the target, and succeeds under the switch tie_succeeds.",
        "達成値{total}は目標値と同値で、tie_succeeds により成功。",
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
    "ygg.heal.item/black": Text(
        "Magnum Toughness Black works as a revival burst.", "マグナムタフネスブラックが復活バーストとして働く。"
    ),
    "ygg.heal.rest": Text(
        "Rest restores {amount} each of HP, PP and runaway.", "休憩でHP・PP・暴走率を{amount}ずつ回復。"
    ),
    "ygg.heal.sleep": Text(
        "Sleep restores {endurance} ÷ 3 + 2D6 = {body} HP and PP, and {spirit} ÷ 3 + 2D6 = {mind} runaway.",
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
}
