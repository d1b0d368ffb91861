"""What a seat can do, and what a line that it types means: one of those moves, a roll, or an adjustment."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from ..errors import Forbidden, Invalid, Refused, RulesError
from ..model import MAX_NUMBER
from ..referee import Referee
from ..wording import Speaker
from .cast import Piece
from .commands import Command
from .items import find
from .lines import MAX_READINGS, AmbiguousLine, LineReader, Reading, UnreadableLine, line_of, typed_name
from .moves import Gauge, Move, plain
from .options import Option, answers, legal_options, with_ids
from .protocol import Handler, Play
from .seats import Seat
from .words import Match, longest_match, name_key, nearest, tidy, words

_BRACES = re.compile(r"\{([^{}]*)\}")
_ADJUSTMENT = re.compile(r":\s*([^-+=]+?)\s*(?:([-+=])|ー(?=\s*[0-9({]))\s*(.*)", re.DOTALL)
_AIMED = re.compile(r"(?:@|→|->|⇒)\s*(.+)", re.DOTALL)
_LOOKS_LIKE_DICE = re.compile(r"[0-9)]\s*[A-Za-z]|^[A-Za-z]+\s*[0-9(]")


class Amount(NamedTuple):
    low: int
    high: int
    roll: Callable[[Referee], int]


class Notation(Protocol):
    """The game's chat dice commands."""

    def roll(self, text: str, secret: bool) -> Command:
        """Raises `Invalid` for a text that is no roll."""

    def amount(self, formula: str) -> Amount | None: ...


class Typed(NamedTuple):
    command: Command
    rolled_first: Callable[[Referee], Command] | None = None
    """For an adjustment by dice: rolls them, and gives the command with their total."""


@dataclass(frozen=True)
class Menu:
    """What one seat can do in one state. Names count in every one of the `voices`."""

    play: Play[Any]
    handlers: Mapping[str, Handler[Any]]
    notation: Notation
    bounded: Callable[[Command], Command]
    """Refuses a command whose typed values pass its fields' limits."""
    voices: Sequence[Speaker]
    state: Any
    seat: Seat

    @cached_property
    def _known(self) -> list[Piece]:
        cast: Sequence[Piece] = getattr(self.state, self.play.cast_field)
        return [piece for piece in cast if not piece.unseen or self.seat.controls(piece.seat)]

    @cached_property
    def _mine(self) -> list[Piece]:
        return [piece for piece in self._known if self.seat.controls(piece.seat)]

    @cached_property
    def _moves(self) -> dict[str, Move]:
        return {} if self.seat.role == "spectator" else with_ids(self.play.moves(self.state, self.seat))

    def actor(self, id: str | None, pointer: str) -> Piece | None:
        if id is None:
            return None
        piece = find(self._known, id, pointer)
        self.seat.require_control(piece.seat)
        return piece

    def _moves_of(self, actor: Piece | None) -> dict[str, Move]:
        return {id: move for id, move in self._moves.items() if actor is None or move.actor == actor.id}

    def options(self, actor: Piece | None = None) -> list[Option]:
        return legal_options(self._moves_of(actor), self.handlers, self.state, self.seat)

    def lines(self, options: Sequence[Option], voice: Speaker) -> list[str]:
        """Each option as a line that means it alone: by its id, where another of the actor's moves has its name."""
        names = Counter(
            (move.actor, key)
            for move in self._moves.values()
            for key in {*(name_key(one(move.label)) for one in self.voices), *map(name_key, move.aliases)}
        )
        shared = {key for actor, key in names if actor}
        found = []
        for option in options:
            move, label = option.move, voice(option.move.label)
            key = name_key(label)
            unclear = not key or names[move.actor, key] > 1 or names[None, key] * (key in shared)
            usual = self._moves.get(option.id, move).command
            line = line_of(move, usual, f"#{option.id}" if unclear else label, voice, self._known)
            several = move.actor and len(self._mine) > 1 and not unclear
            found.append(self._as_line_of(move.actor or "", line) if several else line)
        return found

    def read(self, typed: str, actor: Piece | None = None) -> Typed:
        """A move's whole name comes first, so that a combo may be called anything."""
        text, named = self._addressed(tidy(typed), self._mine)
        actor = named or actor
        moves = self._moves_of(actor)
        reader = LineReader(text, self.voices, self._known)
        readings = reader.readings(moves.items())
        if not any(reading.rank == 0 for reading in readings):
            if adjustment := _ADJUSTMENT.fullmatch(text):
                return self._adjustment(text, adjustment, actor)
            if roll := self._roll(text, typed.strip() if text == tidy(typed) else text, actor, strict=not readings):
                return Typed(roll)
        if not readings:
            if not named and self._addressed(text, self._known)[1]:
                raise Forbidden
            raise reader.unreadable(list(moves.values()))
        return Typed(self._settle(readings))

    def _addressed(self, text: str, among: Sequence[Piece]) -> tuple[str, Piece | None]:
        """`猟犬: 攻撃` and `猟犬:HP-3` name their actor. The start of a name will do before a space."""
        for colon in reversed([*re.finditer(":", text[:200])]):
            match, rest = _called(text[: colon.start()], among), text[colon.end() :]
            if match and len(match.found) == 1 and (match.exact or rest[:1] == " "):
                adjusts = rest[:1] != " " and _ADJUSTMENT.fullmatch(f":{rest}") and self._gauge(f":{rest}")
                return f":{rest}" if adjusts else rest.strip(), match.found[0]
        return text, None

    def _settle(self, readings: Sequence[Reading]) -> Command:
        """Of the best readings the legal one, and of those an answer to a pending decision."""
        best = min(reading.rank for reading in readings)
        legal: list[Option] = []
        refusals: list[RulesError] = []
        for id, move, rank in readings:
            if rank == best and all(move.command != option.move.command for option in legal):
                try:
                    self.handlers[move.command.type].check(self.state, self.bounded(move.command), self.seat)
                    legal.append(Option(id, move, None))
                except RulesError as error:
                    refusals.append(error)
        legal = [option for option in legal if answers(option.move)] or legal
        if len(legal) > 1:
            raise AmbiguousLine([self._previewed(option) for option in legal[:MAX_READINGS]])
        if not legal:
            raise min(refusals, key=lambda error: len(error.violations) if isinstance(error, Refused) else MAX_NUMBER)
        return legal[0].move.command

    def _previewed(self, option: Option) -> Option:
        command = option.move.command
        preview = self.handlers[command.type].check(self.state, command, self.seat, preview=True)
        return replace(option, preview=preview)

    def _aimed_at(self, name: str) -> list[Piece]:
        """Whom `:HP-3 @猟犬` adjusts. Taken for a comment, the name would leave the damage to the sender's own PC."""
        if not (match := _called(name, self._known)):
            raise UnreadableLine("line/unknown", nearest(name, [one.name for one in self._known]), text=name[:100])
        if not (mine := [piece for piece in match.found if self.seat.controls(piece.seat)]):
            raise Forbidden
        return mine

    def _only_actor(self, named: Sequence[Piece], text: str, command_of: Callable[[Piece], Command | None]) -> Piece:
        """A line that needs a character, from a seat that may have several."""
        mine = named or [piece for piece in self._mine if not piece.offstage]
        if not mine:
            raise UnreadableLine("line/nobody")
        if len(mine) == 1:
            return mine[0]
        moves, lines, refusals = [], [], []
        for piece in mine:
            try:
                if command := command_of(piece):
                    moves.append(Move(command=command, label=plain(text), actor=piece.id, group="other"))
                lines.append(self._as_line_of(piece.id, text))
            except RulesError as error:
                refusals.append(error)
        if not lines:
            raise refusals[0]
        raise AmbiguousLine([Option(id, move, None) for id, move in with_ids(moves).items()], lines)

    def _as_line_of(self, actor: str, line: str) -> str:
        name = typed_name(actor, self._known)
        return name + line if self._gauge(line) else f"{name}: {line}"

    def _filled(self, text: str, piece: Piece) -> str:
        values = self.play.values(self.state, piece)
        by_key = {name_key(name): value for name, value in values.items()}

        def value_of(found: re.Match[str]) -> str:
            if (value := by_key.get(name_key(found[1]))) is None:
                raise UnreadableLine("line/no_value", nearest(found[1], values), name=piece.name, text=found[1][:100])
            return str(value) if value >= 0 else f"({value})"

        return _BRACES.sub(value_of, text)

    def _roll(self, text: str, as_typed: str, actor: Piece | None, *, strict: bool) -> Command | None:
        """`strict` says why a line that looks like dice is none, since nothing else can be made of it."""

        def for_piece(piece: Piece) -> Command:
            # A hidden character's numbers must not reach the table through its roll.
            return self.notation.roll(self._filled(text, piece), piece.hidden or piece.unseen)

        braces = _BRACES.search(text)
        try:
            if braces:
                return for_piece(self._only_actor([actor] if actor else [], text, for_piece))
            return self.notation.roll(as_typed, False)
        except Invalid as error:
            if strict and (braces or _LOOKS_LIKE_DICE.search(text)):
                raise UnreadableLine(error.phrase.key, **error.phrase.args) from None
            return None

    def _gauge(self, text: str) -> Gauge | None:
        typed = words(found[1]) if (found := _ADJUSTMENT.fullmatch(text)) else []
        match = longest_match(typed, 0, [(name_key(name), one) for one in self.play.gauges for name in one.names])
        return match.found[0] if match and match.end == len(typed) and len(match.found) == 1 else None

    def _adjustment(self, text: str, found: re.Match[str], actor: Piece | None) -> Typed:
        if (gauge := self._gauge(text)) is None:
            names = [name for one in self.play.gauges for name in one.names]
            raise UnreadableLine("line/no_gauge", nearest(found[1], names) or names[:3], text=found[1][:100])
        handler, sign = self.handlers["adjust"], found[2] or "-"
        handler.admit(self.seat)
        formula, whose = found[3], [actor] if actor else []
        if aimed := _AIMED.search(formula):
            text, formula = text[: found.start(3) + aimed.start()].rstrip(), formula[: aimed.start()].rstrip()
            whose = self._aimed_at(aimed[1])

        def adjusting(piece: Piece, total: int) -> Command:
            change = total - gauge.read(piece) if sign == "=" else total
            fields: dict[str, Any] = {"type": "adjust", "actor": piece.id, gauge.field: change}
            return handler.command(**fields)

        def amount_of(piece: Piece) -> Amount:
            if amount := self.notation.amount(("-" if sign == "-" else "") + self._filled(formula, piece)):
                return amount
            raise UnreadableLine("line/amount", text=formula[:100])

        def check(piece: Piece, *totals: int) -> None:
            for total in totals:
                handler.check(self.state, self.bounded(adjusting(piece, total)), self.seat)

        def without_dice(piece: Piece) -> Command | None:
            low, high, _ = amount_of(piece)
            check(piece, low, high)
            return adjusting(piece, low) if low == high else None

        piece = self._only_actor(whose, text, without_dice)
        low, high, roll = amount_of(piece)
        if low == high:
            return Typed(self.bounded(adjusting(piece, low)))

        def rolled(ref: Referee) -> Command:
            with ref.private(piece.seat, when=piece.hidden or piece.unseen):
                return adjusting(piece, roll(ref))

        # Legality is settled before the first die, at both ends of what the dice can give.
        check(piece, low, high)
        return Typed(adjusting(piece, low), rolled)


def _called(text: str, among: Sequence[Piece]) -> Match[Piece] | None:
    """Those whose name or id this whole text begins. An id settles it, even where it spells a name that two share."""
    by_id = [(name_key(piece.id), piece) for piece in among if piece.id == text]
    named = [(name_key(name), piece) for piece in among for name in (piece.name, piece.id)]
    match = longest_match(typed := words(text), 0, by_id or named)
    return match if match and match.end == len(typed) else None
