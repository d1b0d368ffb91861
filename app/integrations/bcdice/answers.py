"""BCDice-API's answers."""

from rules.core.model import model


@model
class BcdiceVersion:
    """The releases of BCDice that this server stands in for."""

    api: str
    """The release of BCDice-API whose routes it follows."""
    bcdice: str
    """The release of BCDice whose text it follows."""


@model
class BcdiceAdmin:
    """Who runs this server. A field that the operator has not set is empty."""

    name: str
    """The operator's name."""
    url: str
    """A page about the server."""
    email: str
    """An address to write to."""


@model
class BcdiceSystem:
    """A game system (ゲームシステム)."""

    id: str
    """Its id in paths."""
    name: str
    """Its Japanese name."""
    sort_key: str
    """Its reading, for sorting."""


@model
class BcdiceSystemList:
    """The game systems."""

    game_system: list[BcdiceSystem]
    """In order of `sort_key`."""


@model
class BcdiceSystemDetail(BcdiceSystem):
    """A game system and its commands."""

    ok: bool = True
    """Always true."""
    command_pattern: str
    """A regular expression that matches the start of its commands."""
    help_message: str
    """Its commands, one a line, in Japanese."""


@model
class BcdiceRand:
    """One die."""

    kind: str
    """Always `normal`."""
    sides: int
    """How many sides it has."""
    value: int
    """The face that came up."""


@model
class BcdiceDraw:
    """Dice, and what they gave."""

    ok: bool
    """Always true."""
    text: str
    """The line for the chat. Its parts are joined by ` ＞ `."""
    rands: list[BcdiceRand]
    """Each die, in the order rolled."""


@model
class BcdiceRoll(BcdiceDraw):
    """A rolled command."""

    secret: bool
    """Whether the command had the prefix `S` (シークレットダイス)."""
    success: bool
    """Whether it succeeded."""
    failure: bool
    """Whether it failed. With nothing to compare, neither this nor `success` is true."""
    critical: bool
    """Whether there was a critical (クリティカル)."""
    fumble: bool
    """Whether there was a fumble (ファンブル)."""
    total: int | None
    """Saitei's addition: the total or the number of successes; null if there is neither."""
    comment: str | None
    """Saitei's addition: what was read as a comment."""


@model
class BcdiceRefusal:
    """Nothing was rolled."""

    ok: bool = False
    """Always false."""
    reason: str
    """`unsupported game system` or `unsupported command`."""
    detail: str
    """Saitei's addition: the cause and where it is, for people."""
