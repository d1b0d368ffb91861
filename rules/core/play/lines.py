"""A move as a typed line and back: `label @target 《part》+《part》 slot=3 choice >=9`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from ..errors import RulesError
from ..model import replace
from ..wording import Argument, Phrase, Speaker
from .cast import Piece
from .commands import Command
from .moves import Choice, Move, Slot, choices_of
from .options import Option, at_each_target, slot_for, value_at, with_value
from .words import DIFFICULTY, EQUALS, TARGET, Word, longest_match, name_key, nearest, words

MAX_READINGS = 30
# Words that each fit several names multiply the ways to read on.
_MAX_STEPS = 200
_NO = {name_key(word) for word in ("false", "off", "no", "0", "なし", "無し", "しない", "いいえ", "オフ")}
_CHECK_ENDINGS = ("判定", "check")


class UnreadableLine(RulesError):
    def __init__(self, key: str, suggestions: Sequence[str] = (), /, **args: Argument) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, args)
        self.suggestions = suggestions


class AmbiguousLine(RulesError):
    def __init__(self, options: Sequence[Option], suggestions: Sequence[str] = ()) -> None:
        super().__init__()
        self.options = options
        self.suggestions = suggestions
        """The line as each character's whose it could be. An adjustment by dice has only these, being no command."""


class Reading(NamedTuple):
    """One way to understand a line."""

    id: str
    move: Move
    """With the command that the line makes of it."""
    rank: int
    """0 where the move's whole label is typed, 1 for parts alone or a check as in 意志判定, 2 for the start of a label."""


@dataclass(frozen=True)
class _Partial:
    """A command as far as the line has been read."""

    command: Command
    at: int
    filled: frozenset[str] = frozenset()

    def fill(self, slot: Slot, value: Any, end: int) -> "_Partial":
        if slot.kind == "many":
            value = (*(value_at(self.command, slot.pointer) if slot.pointer in self.filled else ()), value)
        return _Partial(with_value(self.command, slot.pointer, value), end, self.filled | {slot.pointer})


class LineReader:
    """Reads one tidied line against moves, whose names count in each of the `voices`."""

    def __init__(self, text: str, voices: Sequence[Speaker], cast: Sequence[Piece]) -> None:
        self._text, self._words, self._voices, self._cast = text, words(text), voices, choices_of(cast)
        self._steps = 0
        self._furthest: tuple[int, Move | None] = (0, None)

    def readings(self, moves: Iterable[tuple[str, Move]]) -> list[Reading]:
        found: list[Reading] = []
        for id, move in moves:
            for start, rank in self._openings(id, move):
                self._steps = 0
                commands = islice(self._commands(move, _Partial(move.command, start)), MAX_READINGS)
                found += [Reading(id, replace(move, command=command), rank) for command in commands]
        return found

    def unreadable(self, moves: Iterable[Move]) -> UnreadableLine:
        """Where the best reading stopped, with the names that come nearest to what stands there."""
        at, move = self._furthest
        rest = self._text[self._words[at].start :] if 0 < at < len(self._words) else self._text
        if move is None:
            parts = [choice for one in moves if (slot := slot_for(one, "parts")) for choice in slot.choices or ()]
            labels = [*(one.label for one in moves), *(choice.label for choice in parts)]
            rest = rest.partition(TARGET)[0].strip() or rest
        else:
            labels = [*(slot.label for slot in move.slots), *(one.label for s in move.slots for one in s.choices or ())]
        suggestions = nearest(rest.lstrip("@→"), [voice(label) for label in labels for voice in self._voices])
        return UnreadableLine("line/unknown", suggestions, text=rest[:100])

    def _keys(self, label: Phrase) -> set[str]:
        return {name_key(voice(label)) for voice in self._voices}

    def _openings(self, id: str, move: Move) -> Iterator[tuple[int, int]]:
        """Where the words after the move's name begin, and the rank of that reading."""
        names = {*self._keys(move.label), *map(name_key, move.aliases)}
        if named := longest_match(self._words, 0, ((key, move) for key in names)):
            yield named.end, 0 if named.exact else 2
        if move.group == "check":
            spoken = longest_match(self._words, 0, ((key + ending, move) for key in names for ending in _CHECK_ENDINGS))
            if spoken and spoken.exact:
                yield spoken.end, 1
        if (by_id := longest_match(self._words, 0, [(name_key(f"#{id}"), move)])) and by_id.exact:
            yield by_id.end, 0
        parts = slot_for(move, "parts")
        if parts and not (named and named.exact) and longest_match(self._words, 0, self._choices([parts])):
            yield 0, 1

    def _commands(self, move: Move, partial: _Partial) -> Iterator[Command]:
        if partial.at == len(self._words):
            yield from _aimed(move, partial)
            return
        if partial.at >= self._furthest[0]:
            self._furthest = partial.at, move
        self._steps += 1
        for further in self._next(move, partial) if self._steps <= _MAX_STEPS else ():
            yield from self._commands(move, further)

    def _next(self, move: Move, partial: _Partial) -> list[_Partial]:
        """Each way to read the next thing on the line."""
        key, free = self._words[partial.at].key, _unfilled(move, partial)
        if key == TARGET:
            return self._target(slot_for(move, "target"), partial)
        if key == DIFFICULTY:
            slots = [slot for slot in move.slots if slot.role == "difficulty"]
            return [one for slot in slots for one in self._value(slot, partial, partial.at + 1)]
        labelled = longest_match(self._words, partial.at, ((key, s) for s in free for key in self._keys(s.label)))
        chosen = longest_match(self._words, partial.at, self._choices(free))
        if labelled and (not chosen or (labelled.end, labelled.exact) >= (chosen.end, chosen.exact)):
            valued = [one for slot in labelled.found for one in self._labelled(slot, partial, labelled.end)]
            if valued:
                return valued
        if chosen and (chosen.exact or not _is_integer(key)):
            return [partial.fill(slot, choice.value, chosen.end) for slot, choice in chosen.found]
        bare = self._unlabelled(free, self._words[partial.at])
        return self._value(bare, partial, partial.at) if bare else []

    def _unlabelled(self, free: Sequence[Slot], word: Word) -> Slot | None:
        """The first slot of the word's kind. A number with a sign, as in `隠密+2`, is a modifier where there is one."""
        fitting = [slot for slot in free if slot.kind == ("integer" if _is_integer(word.key) else "text")]
        if word.key.startswith("-") or self._text[: word.start].rstrip().endswith("+"):
            fitting.sort(key=lambda slot: slot.role == "difficulty" or (slot.min is not None and slot.min >= 0))
        return fitting[0] if fitting else None

    def _target(self, slot: Slot | None, partial: _Partial) -> list[_Partial]:
        """Any known character can be named, so that the rules say why one that is not on offer will not do."""
        if slot is None or (slot.kind == "one" and slot.pointer in partial.filled):
            return []
        offered = {choice.value: choice for choice in slot.choices or () if isinstance(choice.value, str)}
        by_id = len(offered) == len(slot.choices or ())
        others = [choice for choice in self._cast if by_id and choice.value not in offered]
        return self._value(replace(slot, choices=(*(slot.choices or ()), *others)), partial, partial.at + 1)

    def _labelled(self, slot: Slot, partial: _Partial, at: int) -> list[_Partial]:
        if at < len(self._words) and self._words[at].key == EQUALS:
            return self._value(slot, partial, at + 1)
        if slot.kind == "boolean":
            return [partial.fill(slot, True, at)]
        # The label alone will do for a slot that has one choice.
        sole = [partial.fill(slot, slot.choices[0].value, at)] if slot.choices and len(slot.choices) == 1 else []
        return self._value(slot, partial, at) or sole

    def _value(self, slot: Slot, partial: _Partial, at: int) -> list[_Partial]:
        if at >= len(self._words):
            return []
        word: Word = self._words[at]
        if slot.kind == "integer":
            return [partial.fill(slot, int(word.key), at + 1)] if _is_integer(word.key) else []
        if slot.kind == "boolean":
            return [partial.fill(slot, word.key not in _NO, at + 1)]
        if slot.kind == "text":
            return [partial.fill(slot, self._text[word.start :], len(self._words))]
        chosen = longest_match(self._words, at, self._choices([slot]))
        return [partial.fill(slot, choice.value, chosen.end) for _, choice in chosen.found] if chosen else []

    def _choices(self, slots: Iterable[Slot]) -> Iterator[tuple[str, tuple[Slot, Choice]]]:
        for slot in slots:
            for choice in slot.choices or ():
                pair, ids = (slot, choice), [name_key(choice.value)] if isinstance(choice.value, str) else []
                yield from ((key, pair) for key in {*self._keys(choice.label), *ids})


def _is_integer(key: str) -> bool:
    return key.isascii() and key.removeprefix("-").isdecimal() and len(key) < 12


def _unfilled(move: Move, partial: _Partial) -> list[Slot]:
    return [slot for slot in move.slots if slot.kind == "many" or slot.pointer not in partial.filled]


def _values(move: Move, slot: Slot) -> tuple[Any, ...]:
    value = value_at(move.command, slot.pointer)
    return () if value is None else tuple(value) if slot.kind == "many" else (value,)


def _aimed(move: Move, partial: _Partial) -> Iterator[Command]:
    """A line that leaves out its one target could mean any of them."""
    slot = slot_for(move, "target")
    if slot and slot.choices and slot.pointer not in partial.filled and len(_values(move, slot)) == 1:
        yield from at_each_target(move, partial.command)
    else:
        yield partial.command


def line_of(move: Move, usual: Command, name: str, voice: Speaker, cast: Sequence[Piece]) -> str:
    """The move under this name, with its targets and whatever differs from its `usual` command."""
    typed = [name]
    # A text takes the rest of the line.
    for slot in sorted(move.slots, key=lambda slot: slot.kind == "text"):
        if slot.role == "target" or value_at(move.command, slot.pointer) != value_at(usual, slot.pointer):
            typed += [_spelt(slot, value, voice, cast) for value in _values(move, slot)]
    return " ".join(" ".join(typed).split())


def _spelt(slot: Slot, value: Any, voice: Speaker, cast: Sequence[Piece]) -> str:
    word = next((voice(choice.label) for choice in slot.choices or () if choice.value == value), str(value))
    match slot.role:
        case "target":
            return f"@{typed_name(value, cast, word) if isinstance(value, str) else word}"
        case "parts":
            return f"《{word}》"
        case "difficulty":
            return f">={word}"
    return f"{voice(slot.label)}={word}"


def typed_name(id: str, cast: Sequence[Piece], otherwise: str = "") -> str:
    """A character goes by its id where its name would not settle it."""
    name = next((piece.name for piece in cast if piece.id == id), otherwise)
    key = name_key(name)
    shared = any(key in (name_key(piece.name), name_key(piece.id)) for piece in cast if piece.id != id)
    return id if shared or not key else name
