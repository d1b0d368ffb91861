"""Messages of the odds."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "broom.judge.critical/odds": Text(
        "The chance of at least one critical is {chance}.", "クリティカルが1回以上出る確率は{chance}。"
    ),
    "broom.judge.fumble/odds": Text(
        "The chance of a fumble, for a total of {total}, is {chance}.", "ファンブル（達成値{total}）の確率は{chance}。"
    ),
    "broom.r3.score/odds": Text(
        "{team}: on average, 11 − {round} for the round − {missed} for missed checkpoints is a score of {score}.",
        "{team}: スコアの期待値は11 − 到着{round} − 取り逃がし{missed} = {score}。",
    ),
    "broom.term/chance": Text("{team} {chance}", "{team} {chance}"),
    "broom.summary/judge_mean": Text("Judge: {mean} on average", "ジャッジ: 期待値{mean}"),
    "broom.summary/judge_odds": Text(
        "Judge against {target}: {chance} to succeed, {mean} on average",
        "ジャッジ: 目標値{target}の成功率{chance}、期待値{mean}",
    ),
    "broom.summary/race_odds": Text("Chance to win: {chances}", "勝率: {chances}"),
}
