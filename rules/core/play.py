"""The protocol between a game and the session engine: state, commands, views and pending decisions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, Protocol, TypeVar, get_args, get_type_hints

from annotated_types import Len

from .dice import Faces
from .errors import DecisionGone, Forbidden, Invalid
from .model import Id, Named, model
from .referee import Referee

Role = Annotated[
    Literal["gm", "player", "spectator"],
    Named("Role", "A `gm` runs the table, a `player` acts for what is assigned to the seat, a `spectator` only reads."),
]

S = TypeVar("S")
R_co = TypeVar("R_co", covariant=True)


@dataclass(frozen=True)
class Seat:
    """Who is acting or looking."""

    id: str
    role: Role

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def controls(self, owner: str | None) -> bool:
        """Whether this seat acts for, and sees the secrets of, something assigned to the seat `owner`."""
        return self.is_gm or owner == self.id

    def require_control(self, owner: str | None) -> None:
        if not self.controls(owner):
            raise Forbidden


@model
class SuppliedDice:
    """The table's own dice, taken on trust where the session's `supplied_dice` allows."""

    faces: Faces
    """The faces (出目), in the order that the command rolls them."""


@model
class Command:
    """What every command carries. A subclass narrows `type` to one literal."""

    type: str
    secret: bool = False
    """Show the event only to the GMs and the sender (シークレット). Its visible changes to the state still show."""
    client_ref: Annotated[str, Len(1, 200)] | None = None
    """Any label of the client's own, echoed in the event's `command`."""
    dice: SuppliedDice | None = None
    """The table's own dice; leave out to have the server roll."""


@model
class Assign(Command):
    """Give a character or team to a seat, or take it back (担当の割り当て)."""

    type: Literal["assign"]
    actor: Id
    """The id of the character or team."""
    seat: Id | None
    """The seat that will act for it; null leaves it to the GM."""


@model
class RemoveCharacter(Command):
    """Take a character out of the session (キャラクター削除)."""

    type: Literal["remove_character"]
    actor: Id
    """The character's id."""


@model
class Reveal(Command):
    """Show an enemy's numbers to every seat, or hide them again (データ公開)."""

    type: Literal["reveal"]
    actor: Id
    """The enemy's id."""
    revealed: bool = True
    """Whether they are shown."""


@model
class Decision:
    """Something that the table is waiting for (保留中の選択)."""

    id: str
    """Send this as `decision` in the answer."""
    actor: str | None
    """The character or team that must answer; null when it is the GM's. The GM may answer any."""
    commands: tuple[str, ...]
    """The types of command that answer it."""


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


@dataclass(frozen=True)
class Handler(Generic[S]):
    """One type of command. `apply` is annotated `(state, command: C, seat, ref) -> Outcome[State, Result]`.

    It raises every refusal before its first die, so that `validate` can stop there.
    """

    apply: Callable[[S, Any, Seat, Referee], Outcome[S, Any]]
    example: Mapping[str, Any]
    """A realistic command for the docs, without its `type`."""
    gm_only: bool = False

    @property
    def command(self) -> type[Command]:
        return get_type_hints(self.apply)["command"]  # type: ignore[no-any-return]

    @property
    def result(self) -> Any:
        return get_args(get_type_hints(self.apply)["return"])[1]

    @property
    def type(self) -> str:
        return get_args(self.command.__annotations__["type"])[0]  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Play(Generic[S]):
    """A game as the session engine sees it."""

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


class Identified(Protocol):
    @property
    def id(self) -> str: ...


Item = TypeVar("Item", bound=Identified)


def find(items: Iterable[Item], id: str, pointer: str) -> Item:
    """The item with this id. Pass only what the seat may see, so that a hidden id reads as a missing one."""
    for item in items:
        if item.id == id:
            return item
    raise Invalid(pointer, "input/unknown_id", id=id)


def swap(items: Iterable[Item], changed: Item) -> tuple[Item, ...]:
    """The items, with `changed` in place of the one that has its id."""
    return tuple(changed if item.id == changed.id else item for item in items)


def require_unique(ids: Iterable[str], pointer: str) -> None:
    """`pointer` may hold `{}` for the position of the repeat."""
    seen = set()
    for index, id in enumerate(ids):
        if id in seen:
            raise Invalid(pointer.format(index), "input/duplicate", id=id)
        seen.add(id)


def pending(awaiting: Iterable[Decision], id: str, command: Command) -> Decision:
    """The decision that a command answers."""
    for decision in awaiting:
        if decision.id == id:
            if command.type not in decision.commands:
                raise Invalid("/type", "input/wrong_answer", commands=decision.commands)
            return decision
    raise DecisionGone
