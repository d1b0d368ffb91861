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
    "broom.term/finisher": Text("#{place} {team} ({news}, score {score})", "{place}位 {team}（{news}、スコア{score}）"),
    "broom.term/reached": Text("at {distance}", "移動合計{distance}"),
    "broom.term/arrived": Text("total {total}, home in round {round}", "合計{total}、第{round}ラウンド着"),
    "broom.term/missed_count": Text("checkpoints missed: {count}", "チェックポイント取り逃がし{count}"),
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
    "broom.input/ability": Text(
        "Give this ability. Only a team that is exempt at normal move may do without.",
        "この能力値を指定してください。省略できるのは、通常移動で操縦ジャッジを免除されるチームだけです。",
    ),
    "broom.term/squares": Text("{distance} Sq", "{distance}Sq"),
    "broom.term/points": Text("{distance}", "{distance}"),
    "broom.term/apart": Text("{distance}", " {distance}"),
    "broom.term/position": Text("{team} at {distance}", "{team}{distance}"),
    "broom.term/position_after": Text("{team} at {distance} ({news})", "{team}{distance}（{news}）"),
    "broom.term/halved": Text("halved by failed piloting", "操縦失敗で半減"),
    "broom.term/pilot_hurt": Text("{damage} damage to the pilot", "パイロットに{damage}ダメージ"),
    "broom.term/both_hurt": Text("{damage} damage to each rider", "2人に{damage}ダメージ"),
    "broom.term/checkpoint_checked": Text("checked checkpoint {number}", "第{number}チェックポイントをチェック"),
    "broom.term/checkpoint_missed": Text("missed checkpoint {number}", "第{number}チェックポイントを取り逃がし"),
    "broom.term/checkpoint_near": Text(
        "nearing checkpoint {number} at {start}–{end}", "{start}〜{end}の第{number}チェックポイントに接近"
    ),
    "broom.term/checkpoint_inside": Text(
        "inside checkpoint {number} at {start}–{end}", "{start}〜{end}の第{number}チェックポイントの範囲内"
    ),
    "broom.term/normal": Text("normal move", "通常移動"),
    "broom.term/full": Text("full move", "全力移動"),
    "broom.term/action": Text("action", "通常枠"),
    "broom.term/reaction": Text("reaction", "対抗枠"),
    "broom.term/open": Text("not yet checked", "未チェック"),
    "broom.term/checked": Text("checked", "チェック済み"),
    "broom.term/missed": Text("missed", "取り逃がし"),
    "broom.term/both": Text("weapons of range 0 and longer", "射程0とそれ以外の武器がある"),
    "broom.purpose/judge": Text("judge", "ジャッジ"),
    "broom.purpose/critical": Text("critical", "クリティカル"),
    "broom.purpose/prana": Text("prana", "プラーナ"),
    "broom.purpose/agility": Text("agility judge", "敏捷度ジャッジ"),
    "broom.purpose/dexterity": Text("dexterity judge", "器用度ジャッジ"),
    "broom.purpose/perception": Text("perception judge", "知覚力ジャッジ"),
    "broom.purpose/luck": Text("luck judge", "幸運度ジャッジ"),
    "broom.purpose/attack": Text("attack judge", "攻撃力ジャッジ"),
    "broom.purpose/support": Text("support", "援護"),
    "broom.purpose/piloting": Text("piloting judge", "操縦ジャッジ"),
    "broom.purpose/damage": Text("damage", "ダメージ"),
    "broom.purpose/tie_break": Text("tie-break", "同着の対抗ジャッジ"),
}
