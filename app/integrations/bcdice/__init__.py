"""BCDice-API v2, under /bcdice."""

from rules.core.wording import Messages

from ...http.operations import Operation

OPERATIONS: list[Operation] = []
MESSAGES: Messages = {}
