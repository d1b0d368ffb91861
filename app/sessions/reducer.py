"""A game as the engine drives it: its state to and from JSON, and a command to a new state and a record."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Union, get_type_hints

from jsonpatch import apply_patch
from pydantic_core import SchemaValidator, from_json, to_json

from rules.core.dice import Dice, TableDice
from rules.core.errors import Invalid, Refused
from rules.core.model import Named, Tagged, replace
from rules.core.play import Command, Handler, Play, Preview, Seat, Whispering
from rules.core.play.menus import Menu, Notation
from rules.core.referee import Referee
from rules.core.wording import Speaker, Violation, say

from ..http.parsing import Json, parse, read_in_steps, validator_with, writer
from ..http.problems import Failure, from_rules
from ..http.replies import json_in_steps
from .changes import diff
from .clock import now
from .commands import NOTE, correction
from .records import listed, recorded
from .state_text import StateText
from .tables import FORMAT_VERSION
from .views import Views

_BOUNDS = ("ge", "le", "gt", "lt", "min_length", "max_length")


@dataclass(frozen=True)
class Applied:
    """A new state, the record of how it came about, and the patch that takes it back."""

    state: Any
    record: bytes
    reverse: bytes | None


class _OwnDice(TableDice):
    """A seat's own faces, up to the first dice that it may not see. The server rolls from there on.

    The faces must be used up by then, so that no answer about them depends on a server's die.
    """

    def __init__(self, faces: Sequence[int], seat: Seat, ref: Referee) -> None:
        super().__init__(faces)
        self._seat, self._ref, self._server = seat, ref, ref.dice
        self.own_throws: int | None = None
        """How many throws were the seat's, once the server has taken over."""

    def throw(self, sides: int, count: int, purpose: str) -> list[int]:
        audience = self._ref.audience
        if self.own_throws is None:
            if self._seat.is_gm or audience is None or self._seat.id in audience:
                return super().throw(sides, count, purpose)
            if not self._used or self._used < len(self._faces):
                raise Failure("dice_not_allowed", say("problem/hidden_dice"))
            self.own_throws = len(self._ref.throws)
        return self._server.throw(sides, count, purpose)


class Reducer:
    def __init__(
        self, game: str, play: Play[Any], shared: Sequence[Handler[Any]] = (), notation: Notation | None = None
    ) -> None:
        self.notation = notation
        self.game = game
        self.play = play
        self.views = Views(play)
        self.prefix = game.title().replace("-", "")
        self.house_rules_type, self.state_type = get_type_hints(play.start).values()
        self.stored_text = StateText(self.state_type, play.cast_field)
        self.view_type = get_type_hints(play.view)["return"]
        correct = correction(self.admit, from_json(to_json(self.house_rules_type())))
        self.handlers = {handler.type: handler for handler in (NOTE, *play.handlers, *shared, correct)}
        commands = Union[tuple(handler.command for handler in self.handlers.values())]  # type: ignore[valid-type]  # noqa: UP007
        self.command_type: Any = Annotated[
            commands, Tagged(), Named(f"{self.prefix}Command", "A command, told apart by its `type`.")
        ]

    @cached_property
    def _loader(self) -> SchemaValidator:
        return validator_with(self.state_type, lambda node: {key: node[key] for key in node if key not in _BOUNDS})

    def load(self, text: str | bytes, format_version: int = FORMAT_VERSION) -> Any:
        """A stored state. Bounds are for input: what play has produced must always open again."""
        return self._loader.validate_json(self._upgraded(text, format_version))

    def dump(self, state: Any) -> bytes:
        return writer(self.state_type).to_json(state)

    def admit(self, text: bytes, format_version: int = FORMAT_VERSION) -> Any:
        """A state from outside, corrected or imported."""
        state = parse(text, self.state_type)
        if format_version < FORMAT_VERSION:
            # Formats only add fields, so the parse above has shown that the upgrades will find what they expect.
            state = self.load(self.dump(state), format_version)
        try:
            self.play.audit(state)
        except Invalid as error:
            raise from_rules(error) from None
        return state

    def _upgraded(self, text: str | bytes, format_version: int) -> str | bytes:
        upgrades = [upgrade for since, upgrade in sorted(self.play.upgrades.items()) if since > format_version]
        if not upgrades:
            return text
        document = from_json(text)
        for upgrade in upgrades:
            upgrade(document)
        return to_json(document)

    def menu(self, state: Any, seat: Seat, voices: Sequence[Speaker]) -> Menu:
        assert self.notation, "options and lines need the game's dice notation"
        return Menu(self.play, self.handlers, self.notation, self._bounded, voices, state, seat)

    def _bounded(self, command: Command) -> Command:
        """A command that was built and not parsed has yet to meet its fields' limits."""
        return parse(to_json(command), type(command))

    def purpose_key(self, purpose: str) -> str:
        """The message that names what dice were rolled for."""
        return f"{self.play.vocabulary}.purpose/{purpose}"

    def preview(self, state: Any, command: Command, seat: Seat) -> tuple[Sequence[Violation], Preview | None]:
        try:
            return (), self.handlers[command.type].check(state, command, seat, preview=True)
        except Refused as refusal:
            return refusal.violations, None

    def violations(self, state: Any, command: Command, seat: Seat) -> Sequence[Violation]:
        return self.preview(state, command, seat)[0]

    def apply(
        self,
        state: Any,
        command: Command,
        seat: Seat,
        version: int,
        server_dice: Dice | None,
        *,
        format_version: int = FORMAT_VERSION,
        rolled_first: Callable[[Referee], Command] | None = None,
    ) -> Applied:
        """`format_version` is the stored state's. `rolled_first` rolls an amount, and gives the command with it."""
        handler, ref, supplied = self.handlers[command.type], Referee(server_dice, version), command.dice
        handler.admit(seat)
        own = _OwnDice(supplied.faces, seat, ref) if supplied else None
        ref.dice = own or ref.dice
        command = rolled_first(ref) if rolled_first else command
        outcome = handler.apply(state, command, seat, ref)
        ref.dice.finish()
        whispered = command.to if isinstance(command, Whispering) else ()
        source = "server" if own is None else "supplied" if own.own_throws is None else "mixed"
        record = self._record(command.type, version, seat, state, outcome.state, format_version) | {
            "secret": command.secret or outcome.secret or bool(whispered),
            "insiders": list(dict.fromkeys([seat.id, *outcome.insiders, *whispered])),
            # The faces may be hidden ones; `rolls` shows each to those who may see it.
            "command": replace(command, dice=None) if command.dice else command,
            "show_command": outcome.show_command,
            "result": outcome.result,
            "shown": True if outcome.shown is not None and outcome.shown is outcome.result else outcome.shown,
            "shown_to": outcome.shown_to,
            "throws": [{**throw._asdict(), "audience": listed(throw.audience)} for throw in ref.throws],
            "dice_source": source if ref.throws else None,
            "supplied_throws": own.own_throws if own else None,
            "steps": recorded(ref.steps),
            "summaries": recorded(ref.summaries),
        }
        return Applied(outcome.state, json_in_steps(record, "throws"), to_json(diff(outcome.state, state)))

    def undo(
        self,
        state: Any,
        undone: str | bytes,
        reverse: str | bytes,
        seat: Seat,
        version: int,
        *,
        format_version: int = FORMAT_VERSION,
        undone_format: int = FORMAT_VERSION,
    ) -> Applied:
        """Apply the stored way back. No rule runs again, so a corrected rule cannot rewrite a past game.

        Formats only add fields, so an older patch finds its paths; what it puts back is then upgraded.
        """
        event = read_in_steps(undone)
        document = apply_patch(from_json(self.dump(state)), from_json(reverse), in_place=True)
        earlier = self.load(to_json(document), undone_format)
        record = self._record("undo", version, seat, state, earlier, format_version) | {
            "secret": event["secret"],
            "insiders": list(dict.fromkeys([seat.id, *event["insiders"]])),
            "undoes": event["version"],
            "summaries": [{"key": "summary/undo", "args": {"version": event["version"]}, "audience": None}],
        }
        return Applied(earlier, to_json(record), None)

    def _record(
        self, type: str, version: int, seat: Seat, old: Any, new: Any, format_version: int = FORMAT_VERSION
    ) -> Json:
        """An `EventRecord` in which nothing has happened yet but the change of state."""
        return {
            "version": version,
            "type": type,
            "seat": seat.id,
            "at": now(),
            "secret": False,
            "insiders": [seat.id],
            "undoes": None,
            "command": None,
            "show_command": False,
            "result": None,
            "shown": None,
            "throws": [],
            "dice_source": None,
            "steps": [],
            "summaries": [],
            # A client may still hold a view in the older format, which lacks the paths that a difference would name.
            "patches": self.views.patches(old, new, afresh=format_version < FORMAT_VERSION),
            "awaiting": self.views.awaiting(new),
        }
