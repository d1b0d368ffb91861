"""Why a BCDice request is refused."""

from rules.core.wording import Messages, Text

MESSAGES: Messages = {
    "bcdice.input/system": Text("The systems here are: {systems}.", "使えるシステム: {systems}。"),
    "bcdice.input/missing": Text(
        "Send “{field}” in the query or in a form.", "「{field}」をクエリかフォームで送ってください。"
    ),
    "bcdice.input/broken": Text(
        "The query or form is malformed, or is not text in UTF-8.",
        "クエリかフォームの形式が正しくないか、UTF-8のテキストではありません。",
    ),
}
