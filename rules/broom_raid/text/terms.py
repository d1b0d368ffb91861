"""Words that fill other messages, and complaints about input."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "broom.term/judge": Text("Judge", "ジャッジ"),
    "broom.term/success": Text("success", "成功"),
    "broom.term/failure": Text("failure", "失敗"),
    "broom.term/fumbled": Text("{total} (fumble)", "{total}（ファンブル）"),
    "broom.term/critical": Text("{total} (critical ×{count})", "{total}（クリティカル{count}回）"),
    "broom.input/rising": Text(
        "Each rank must start above the one before it, which starts at {previous}.",
        "各ランクの最低値は、ひとつ前のランク（{previous}）より大きくしてください。",
    ),
    "broom.term/crash": Text("fumble, {damage} damage", "ファンブル（{damage}ダメージ）"),
    "broom.term/team_judge": Text("{team} ({abilities})", "{team}（{abilities}）"),
    "broom.term/agility": Text("agility", "敏捷度"),
    "broom.term/dexterity": Text("dexterity", "器用度"),
    "broom.term/perception": Text("perception", "知覚力"),
    "broom.term/luck": Text("luck", "幸運度"),
    "broom.term/attack": Text("attack", "攻撃力"),
    "broom.term/pilot": Text("pilot", "パイロット"),
    "broom.term/partner": Text("partner", "パートナー"),
    "broom.term/close_only": Text("only range-0 weapons", "射程0の武器しかない"),
    "broom.term/ranged_only": Text("no range-0 weapon", "射程0の武器がない"),
    "broom.term/placing": Text("#{place} {team} (score {score})", "{place}位 {team}（スコア{score}）"),
    "broom.term/distance": Text("{team} at {distance}", "{team} {distance}"),
    "broom.input/span": Text(
        "A span cannot end before its start, {start}.", "範囲の終わりは始まり（{start}）以上にしてください。"
    ),
    "broom.input/off_course": Text(
        "A checkpoint must lie within the course's length, {length}.",
        "チェックポイントはコース全長（{length}）以内に置いてください。",
    ),
    "broom.input/statuses": Text(
        "Give one status for each of the course's checkpoints: {count} in all.",
        "コースのチェックポイントと同じ数（{count}件）の状態を指定してください。",
    ),
}
