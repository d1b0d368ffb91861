"""Messages of checks, attacks, encroachment and builds."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.check.roll": Text(
        "{pool}d10 at critical value {critical}: the highest die is {highest}, and {modifier:+} makes {total}.",
        "ダイス{pool}個、クリティカル値{critical}。最大の出目{highest}に修正{modifier:+}で達成値{total}。",
    ),
    "dx3.check.roll/critical": Text(
        "{pool}d10 at critical value {critical}: criticals score {tens}, the last wave {highest}, and {modifier:+} makes {total}.",
        "ダイス{pool}個、クリティカル値{critical}。クリティカルで{tens}、最後の出目{highest}、修正{modifier:+}で達成値{total}。",
    ),
    "dx3.check.fumble": Text(
        "Every die is a 1: a fumble, with a total of 0.", "出目がすべて1なのでファンブル。達成値は0。"
    ),
    "dx3.check.no_dice": Text(
        "A pool of {pool} rolls nothing and fails with a total of 0.",
        "ダイスが{pool}個なので判定できず、達成値0で失敗。",
    ),
    "dx3.check.success": Text(
        "{total} meets the difficulty of {difficulty}.", "達成値{total}は難易度{difficulty}以上なので成功。"
    ),
    "dx3.check.success/missed": Text(
        "{total} falls short of the difficulty of {difficulty}.", "達成値{total}は難易度{difficulty}に届かず失敗。"
    ),
    "dx3.check.success/action": Text(
        "{action} against {reaction}: the acting side wins.", "達成値{action}対{reaction}でアクション側の勝利。"
    ),
    "dx3.check.success/reaction": Text(
        "{action} against {reaction}: the reacting side wins.", "達成値{action}対{reaction}でリアクション側の勝利。"
    ),
    "dx3.summary/total": Text("{dice} = {total}", "{dice} → 達成値{total}"),
    "dx3.summary/check": Text(
        "{dice} = {total} against {difficulty}: {outcome}", "{dice} → 達成値{total}（難易度{difficulty}）：{outcome}"
    ),
    "dx3.summary/fumble": Text("{dice} = 0: fumble", "{dice} → 達成値0：ファンブル"),
    "dx3.summary/no_dice": Text("{dice} = 0: no dice, so it fails", "{dice} → ダイスがないため自動失敗"),
    "dx3.summary/action_failed": Text("The acting side fails outright.", "アクション側の自動失敗。"),
}
