"""The odds of Double Cross, and the search for a combo."""

from rules.core.wording import Messages

from ..http.operations import Operation

OPERATIONS: list[Operation] = []
MESSAGES: Messages = {}
