"""The game's words."""

from ...core.wording import Messages, Text

_TERMS = {
    "success": ("success", "成功"),
    "failure": ("failure", "失敗"),
}

MESSAGES: Messages = {f"dx3.term/{name}": Text(*words) for name, words in _TERMS.items()}
