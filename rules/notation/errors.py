"""Why a chat command cannot be rolled, and where in it."""

from ..core.errors import Invalid
from ..core.wording import Phrase


class BadCommand(Invalid):
    """`index` counts characters from 0; people are told the position from 1."""

    def __init__(self, index: int | None, cause: Phrase) -> None:
        self.position = (index or 0) + 1
        self.cause = cause
        super().__init__("/command", "roll.input/at", position=self.position, cause=cause)


class BadSetting(BadCommand):
    """A known command with a setting that cannot be played. BCDice answers these with advice in the chat."""
