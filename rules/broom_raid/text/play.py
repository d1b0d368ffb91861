"""Messages of a session."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "broom.judge.prana/short": Text(
        "{team}: the {rider} declares {prana} prana, but has {left}.",
        "{team}: {rider}はプラーナを{prana}点宣言していますが、残りは{left}点です。",
    ),
    "broom.judge.prana/left": Text(
        "{team}: the pilot has {pilot} prana left, and the partner {partner}.",
        "{team}: 残りプラーナはパイロット{pilot}点、パートナー{partner}点。",
    ),
    "broom.r1.crash/hp": Text("{team}: the pilot is at {pilot} HP.", "{team}: パイロットのHPは{pilot}。"),
    "broom.r2.crash/hp": Text(
        "{team}: the pilot is at {pilot} HP, and the partner at {partner}.",
        "{team}: HPはパイロット{pilot}、パートナー{partner}。",
    ),
    "broom.leg.finish/no_race": Text("No race is under way.", "進行中のレースはありません。"),
    "broom.leg.finish/under_way": Text(
        "A race is under way. Finish or cancel it first.", "レースが進行中です。先に終了するか中止してください。"
    ),
    "broom.leg.finish/no_length": Text(
        "{course} has no length, which revisions 1 and 2 need.",
        "{course}にはコース全長がありません。リビジョン1・2では必要です。",
    ),
    "broom.r3.arrival/difficulty": Text(
        "{course} has difficulty {difficulty}, but revision 3 runs from 1 to 10.",
        "{course}の難易度は{difficulty}ですが、リビジョン3では1〜10です。",
    ),
    "broom.input/length": Text(
        "A course with checkpoints needs a length.", "チェックポイントのあるコースには全長が必要です。"
    ),
    "broom.input/in_race": Text(
        "{name} is part of the race under way. Finish or cancel it first.",
        "{name}は進行中のレースに含まれています。先にレースを終了するか中止してください。",
    ),
    "broom.input/not_racing": Text("{team} is not running in this race.", "{team}はこのレースを走っていません。"),
    "broom.input/no_teams": Text(
        "Enter a team before starting a race.", "レースを始める前にチームを登録してください。"
    ),
    "broom.input/undeclared": Text("{team} has not declared.", "{team}はまだ宣言していません。"),
    "broom.input/awaiting": Text(
        "There must be one decision for each running team that has not declared, or the GM's alone once all have.",
        "未宣言の走行中チームごとに1件、全チームが宣言済みならGMの1件だけが必要です。",
    ),
    "broom.summary/add_team": Text("{team} enters the series.", "{team}がシリーズに参戦しました。"),
    "broom.summary/remove_team": Text("{team} leaves the series.", "{team}がシリーズから外れました。"),
    "broom.summary/adjust": Text(
        "{team}: pilot {pilot_hp} HP and {pilot_prana} prana, partner {partner_hp} HP and {partner_prana} prana",
        "{team}: パイロット HP{pilot_hp}・プラーナ{pilot_prana}、パートナー HP{partner_hp}・プラーナ{partner_prana}",
    ),
    "broom.summary/add_course": Text(
        "The course {course} is set up, at difficulty {difficulty}.",
        "コース「{course}」（難易度{difficulty}）を設定しました。",
    ),
    "broom.summary/remove_course": Text("The course {course} is removed.", "コース「{course}」を削除しました。"),
    "broom.summary/start_race": Text(
        "Race {number} starts on {course}, by revision {revision}.",
        "第{number}レース開始: {course}（リビジョン{revision}）",
    ),
    "broom.summary/cancel_race": Text("The race on {course} is called off.", "{course}のレースは中止になりました。"),
    "broom.summary/retire": Text("{team} retires from the race.", "{team}がリタイアしました。"),
    "broom.summary/retire_last": Text(
        "{team} retires, and the race ends with no team left.",
        "{team}がリタイアし、走るチームがなくなったためレース終了。",
    ),
    "broom.summary/declare": Text("{team} has declared.", "{team}が宣言しました。"),
    "broom.summary/withdraw": Text("{team} takes back its declaration.", "{team}が宣言を撤回しました。"),
}
