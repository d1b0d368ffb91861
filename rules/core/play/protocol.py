"""What a game offers the session engine."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args, get_type_hints

from ..dice import TableDice
from ..errors import Forbidden
from ..referee import Referee
from .commands import Command
from .moves import Gauge, Move, Preview
from .seats import Leave, Seat
from .sights import Sight

S = TypeVar("S")
R_co = TypeVar("R_co", covariant=True)


@dataclass(frozen=True)
class Outcome(Generic[S, R_co]):
    """What a command did. Only GMs see the command and its result, unless the game shows them."""

    state: S
    result: R_co
    shown: R_co | None = None
    """The result as the other seats see it: the same object, or a copy with the secrets taken out."""
    show_command: bool = False
    """Whether every seat sees the command. Its sender always does."""
    secret: bool = False
    """Make the event secret although the command did not ask."""
    shown_to: Mapping[str, R_co] = field(default_factory=dict)
    """The result for each seat that sees more than `shown`."""
    insiders: Sequence[str] = ()
    """The seats that see a secret event, beside the GMs and the sender."""


class _Legal(Exception):
    """A command reached its first die, so nothing refuses it."""


class _NoDice(TableDice):
    def throw(self, sides: int, count: int, purpose: str) -> list[int]:
        raise _Legal


@dataclass(frozen=True)
class Handler(Generic[S]):
    """One type of command. A game makes its own with `handler`, from a check and what follows it.

    `apply` is annotated `(state, command: C, seat, ref) -> Outcome[State, Result]`, and refuses before its first die.
    """

    apply: Callable[[S, Any, Seat, Referee], Outcome[S, Any]]
    example: Mapping[str, Any]
    """A realistic command for the docs, without its `type`."""
    gm_only: bool = False
    players_may: Leave | None = None
    """The leave that opens it to players although it is `gm_only`."""
    dry_run: Callable[[S, Any, Seat, bool], Preview | None] | None = None
    """Refuses as `apply` would, and gives the preview if its last argument asks. Without it, `apply` is tried."""

    @property
    def command(self) -> type[Command]:
        return get_type_hints(self.apply)["command"]  # type: ignore[no-any-return]

    @property
    def result(self) -> Any:
        return get_args(get_type_hints(self.apply)["return"])[1]

    @property
    def type(self) -> str:
        return get_args(self.command.__annotations__["type"])[0]  # type: ignore[no-any-return]

    def admit(self, seat: Seat) -> None:
        if self.gm_only and not seat.is_gm and self.players_may not in seat.may:
            raise Forbidden

    def check(self, state: S, command: Command, seat: Seat, *, preview: bool = False) -> Preview | None:
        """Raise whatever sending the command would, rolling and changing nothing."""
        self.admit(seat)
        if self.dry_run:
            return self.dry_run(state, command, seat, preview)
        try:
            self.apply(state, command, seat, Referee(_NoDice(())))
        except _Legal:
            return None
        return None


class Chapter(NamedTuple):
    """A replay gets a heading whenever this value of the view changes to anything but 0 or null."""

    pointer: str
    key: str
    """The heading's message, which takes `number`."""
    level: Literal[1, 2]
    counted: bool = False
    """Whether `number` counts these headings, and is not the value itself."""


SCENES_AND_ROUNDS = (Chapter("/scene", "replay/scene", 1), Chapter("/round", "replay/round", 2))


@dataclass(frozen=True)
class Play(Generic[S]):
    """A game as the session engine sees it. A game makes its own with `table_play`."""

    start: Callable[[Any], S]
    """Annotated `(house_rules: HouseRules) -> State`."""
    view: Callable[[S, Seat], Any]
    """Annotated `-> View`. It names what a seat may see. A GM's view holds every stored value at its stored path."""
    private_seats: Callable[[S], Iterable[str]]
    """The seats that may see more than a spectator does."""
    audit: Callable[[S], None]
    """Raises `Invalid` for a corrected or imported state that the handlers could not play on."""
    handlers: Sequence[Handler[S]]
    """Every command of the game's own, and `assign`."""
    cast_field: str = "characters"
    """The field of the state that holds its characters or teams."""
    moves: Callable[[S, Seat], Iterable[Move]] = lambda state, seat: ()
    """What a seat might do, legal or not."""
    values: Callable[[S, Any], Mapping[str, int]] = lambda state, piece: {}
    """A character's numbers by the names that a line's braces use, such as `{肉体}`."""
    gauges: Sequence[Gauge] = ()
    upgrades: Mapping[int, Callable[[dict[str, Any]], None]] = field(default_factory=dict)
    """By format: changes a state of the format before it, as JSON, where the new fields' defaults are not enough.

    It runs again after an older event is undone, so it sets what it adds whether or not that is there.
    """
    chapters: Sequence[Chapter] = SCENES_AND_ROUNDS
    vocabulary: str = ""
    """What its message keys begin with, as in `dx3.purpose/damage`."""
    sight: Callable[[S, Seat, Sight | None], Sight] | None = None
    """A faster way to `view` and `private_seats`, given the same seat's sight of an earlier state."""
