"""Double Cross sheets from ytsheet2."""

from rules.core.wording import Messages

from ...http.operations import Operation

OPERATIONS: list[Operation] = []
MESSAGES: Messages = {}
