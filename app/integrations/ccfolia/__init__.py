"""Characters as CCFOLIA's clipboard JSON."""

from rules.core.wording import Messages

from ...http.operations import Operation

OPERATIONS: list[Operation] = []
MESSAGES: Messages = {}
