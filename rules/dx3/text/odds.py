"""Messages of odds and of the search for a combo."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.check.roll/odds": Text(
        "{pool}d10 at critical value {critical}: the chance of a critical is {chance}.",
        "ダイス{pool}個、クリティカル値{critical}。クリティカルする確率は{chance}。",
    ),
    "dx3.check.fumble/odds": Text(
        "The chance of a fumble, which totals 0 and fails, is {chance}.",
        "ファンブル（達成値0で失敗）の確率は{chance}。",
    ),
    "dx3.check.success/odds": Text(
        "The acting side wins {chance} of the time; a tie goes to the reaction.",
        "アクション側が勝つ確率は{chance}（同値はリアクション側の勝利）。",
    ),
    "dx3.summary/check_odds": Text("The total averages {mean:.1f}.", "達成値の期待値は{mean:.1f}。"),
    "dx3.summary/success_odds": Text(
        "{chance} to meet {difficulty}; the total averages {mean:.1f}.",
        "難易度{difficulty}の成功率は{chance}、達成値の期待値は{mean:.1f}。",
    ),
}
