"""A game as the engine drives it: its state to and from JSON, and a command to a new state and a record."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Annotated, Any, Union, get_type_hints

from jsonpatch import apply_patch
from pydantic_core import SchemaValidator, from_json, to_json

from rules.core.dice import Dice, TableDice
from rules.core.errors import Forbidden, Invalid, Refused
from rules.core.model import Named, Tagged
from rules.core.play import Command, Handler, Outcome, Play, Seat
from rules.core.referee import Referee
from rules.core.wording import Violation, say

from ..http.parsing import Json, adapter, parse, validator_with
from ..http.problems import Failure, from_rules
from .changes import diff
from .commands import NOTE, correction
from .records import listed, recorded

GM = Seat("", "gm")
SPECTATOR = Seat("", "spectator")
_BOUNDS = ("ge", "le", "gt", "lt", "min_length", "max_length")


@dataclass(frozen=True)
class Applied:
    """A new state, the record of how it came about, and the patch that takes it back."""

    state: Any
    record: bytes
    reverse: bytes | None


class _Legal(Exception):
    """A command reached its first die, so nothing refuses it."""


class _NoDice(TableDice):
    def throw(self, sides: int, count: int, purpose: str) -> list[int]:
        raise _Legal


class _OwnDice(TableDice):
    """A seat's own faces. Asking it for hidden dice would tell it how many there are."""

    def __init__(self, faces: Sequence[int], seat: Seat, ref: Referee) -> None:
        super().__init__(faces)
        self._seat, self._ref = seat, ref

    def throw(self, sides: int, count: int, purpose: str) -> list[int]:
        if not (self._seat.is_gm or self._ref.audience is None or self._seat.id in self._ref.audience):
            raise Failure("dice_not_allowed", say("problem/hidden_dice"))
        return super().throw(sides, count, purpose)


class Reducer:
    def __init__(self, game: str, play: Play[Any], shared: Sequence[Handler[Any]] = ()) -> None:
        self.game = game
        self.play = play
        self.prefix = game.title().replace("-", "")
        self.house_rules_type, self.state_type = get_type_hints(play.start).values()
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

    def load(self, text: str | bytes) -> Any:
        """A stored state. Bounds are for input: what play has produced must always open again."""
        return self._loader.validate_json(text)

    def dump(self, state: Any) -> bytes:
        return adapter(self.state_type).dump_json(state)

    def admit(self, text: bytes) -> Any:
        """A state from outside, corrected or imported."""
        state = parse(text, self.state_type)
        try:
            self.play.audit(state)
        except Invalid as error:
            raise from_rules(error) from None
        return state

    def violations(self, state: Any, command: Command, seat: Seat) -> Sequence[Violation]:
        try:
            self._run(state, command, seat, Referee(_NoDice(())))
        except Refused as refusal:
            return refusal.violations
        except _Legal:
            pass
        return ()

    def apply(self, state: Any, command: Command, seat: Seat, version: int, server_dice: Dice | None) -> Applied:
        ref = Referee(server_dice, version)
        if command.dice:
            ref.dice = _OwnDice(command.dice.faces, seat, ref)
        outcome = self._run(state, command, seat, ref)
        ref.dice.finish()
        record = self._record(command.type, version, seat, state, outcome.state) | {
            "secret": command.secret or outcome.secret,
            # The faces may be hidden ones; `rolls` shows each to those who may see it.
            "command": replace(command, dice=None) if command.dice else command,
            "show_command": outcome.show_command,
            "result": outcome.result,
            "shown": True if outcome.shown is not None and outcome.shown is outcome.result else outcome.shown,
            "throws": [{**throw._asdict(), "audience": listed(throw.audience)} for throw in ref.throws],
            "dice_source": ("supplied" if command.dice else "server") if ref.throws else None,
            "steps": recorded(ref.steps),
            "summaries": recorded(ref.summaries),
        }
        return Applied(outcome.state, to_json(record), to_json(diff(outcome.state, state)))

    def undo(self, state: Any, undone: str | bytes, reverse: str | bytes, seat: Seat, version: int) -> Applied:
        """Apply the stored way back. No rule runs again, so a corrected rule cannot rewrite a past game."""
        event = from_json(undone)
        earlier = self.load(to_json(apply_patch(from_json(self.dump(state)), from_json(reverse), in_place=True)))
        record = self._record("undo", version, seat, state, earlier) | {
            "secret": event["secret"],
            "insiders": [seat.id, event["seat"]],
            "undoes": event["version"],
            "summaries": [{"key": "summary/undo", "args": {"version": event["version"]}, "audience": None}],
        }
        return Applied(earlier, to_json(record), None)

    def _run(self, state: Any, command: Command, seat: Seat, ref: Referee) -> Outcome[Any, Any]:
        handler = self.handlers[command.type]
        if handler.gm_only and not seat.is_gm:
            raise Forbidden
        return handler.apply(state, command, seat, ref)

    def _record(self, type: str, version: int, seat: Seat, old: Any, new: Any) -> Json:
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
            "patches": self._patches(old, new),
        }

    def _patches(self, old: Any, new: Any) -> Json:
        """Each patch is made after filtering, so it cannot hold what its view does not."""
        if old is new:
            return {"gm": [], "table": None, "seats": {}}
        view, private = self.play.view, self.play.private_seats
        gm, table = (diff(view(old, seat), view(new, seat)) for seat in (GM, SPECTATOR))
        players = [Seat(id, "player") for id in sorted({*private(old), *private(new)})]
        own = {seat.id: diff(view(old, seat), view(new, seat)) for seat in players}
        seats = {id: patch for id, patch in own.items() if patch != table}
        return {"gm": gm, "table": None if table == gm else table, "seats": seats}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
