"""Steps, violations and summaries of judges and moves."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "broom.judge.roll": Text("{judge}: {sum} = {total}.", "{judge}: {sum} = {total}。"),
    "broom.judge.roll/tie": Text(
        "Both sides have {total}, so the passive side wins.", "{total}で同値のため、受動側の勝ちです。"
    ),
    "broom.judge.critical": Text(
        "{judge}: critical ×{count} at 10 each, then {last}, so the dice are worth {value}.",
        "{judge}: クリティカル{count}回（各10）のあと{last}が出て、ダイスは{value}。",
    ),
    "broom.judge.fumble": Text(
        "{judge}: {sum} is a fumble, so {ability} − 10 = {total}, without modifier or prana.",
        "{judge}: 出目{sum}はファンブル。修正とプラーナは加えず、{ability} − 10 = {total}。",
    ),
    "broom.judge.prana": Text("{judge}: {prana} prana adds {bonus}.", "{judge}: プラーナ{prana}点で＋{bonus}。"),
    "broom.judge.prana/limit": Text(
        "{judge}: {prana} prana is over the release limit of {limit}.",
        "{judge}: プラーナ{prana}点は解放力{limit}を超えています。",
    ),
    "broom.summary/judge": Text("Judge: {total}", "ジャッジ: 達成値{total}"),
    "broom.summary/judge_against": Text(
        "Judge: {total} against {target}: {outcome}", "ジャッジ: 達成値{total}、目標値{target}で{outcome}"
    ),
}
