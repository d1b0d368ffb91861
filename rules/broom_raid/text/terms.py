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
}
