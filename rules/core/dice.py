"""Where faces come from: a seed, or the table's own dice."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count as count_up
from itertools import islice
from struct import Struct
from typing import Annotated, Protocol

from annotated_types import Len, MaxLen

from .errors import Invalid, RulesError
from .model import Number, model

DICE_BUDGET = 100_000

Faces = Annotated[tuple[Number, ...], MaxLen(DICE_BUDGET)]

_WORDS = Struct(">8I")


@model
class Roll:
    """One die (出目)."""

    sides: int
    """How many sides the die has."""
    face: int
    """The face that came up, from 1 to `sides`."""
    throw: int
    """Dice thrown together share this number, counted from 1."""
    purpose: str
    """What the die was for, such as `check`, `critical` or `damage`."""


@model
class NeededDice:
    """The dice still missing from the throw under way."""

    sides: int
    """How many sides each die has."""
    count: int
    """How many more to roll."""
    purpose: str
    """What they are for."""


@model
class DiceChoice:
    """Where the dice come from: give exactly one field. Leave the whole object out for fresh dice."""

    seed: Annotated[str, Len(1, 256)] | None = None
    """The same request and seed give the same faces in every release."""
    faces: Faces | None = None
    """The table's own faces (出目), in the order that the operation documents."""

    def __post_init__(self) -> None:
        if (self.seed is None) == (self.faces is None):
            raise Invalid("", "input/seed_or_faces")


class DiceExhausted(RulesError):
    """The table's faces ran out. The referee adds the dice rolled so far."""

    def __init__(self, needed: NeededDice, partial: Sequence[int]) -> None:
        super().__init__(needed)
        self.needed = needed
        self.partial = partial
        self.rolls: Sequence[Roll] = ()


class UnusedFaces(RulesError):
    def __init__(self, used: int, given: int) -> None:
        super().__init__(used, given)
        self.used = used
        self.given = given


class FaceOutOfRange(RulesError):
    def __init__(self, index: int, face: int, sides: int) -> None:
        super().__init__(index, face, sides)
        self.index = index
        self.face = face
        self.sides = sides


class OverDiceBudget(RulesError):
    """One request would roll more than `DICE_BUDGET` dice."""


class Dice(Protocol):
    def throw(self, sides: int, count: int, purpose: str) -> list[int]: ...

    def finish(self) -> None:
        """Called when the ruling is complete."""


class SeededDice:
    """SHA-256 in counter mode with rejection sampling. The algorithm is a public promise: see docs/dice.md."""

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self._words = self._stream(seed)

    @staticmethod
    def _stream(seed: str) -> Iterator[int]:
        for block in count_up():
            yield from _WORDS.unpack(sha256(f"{seed}:{block}".encode()).digest())

    def throw(self, sides: int, count: int, purpose: str) -> list[int]:
        # Words from the last, incomplete run of `sides` values would favour low faces.
        fair = 2**32 - 2**32 % sides
        faces: list[int] = []
        while missing := count - len(faces):
            faces += [word % sides + 1 for word in islice(self._words, missing) if word < fair]
        return faces

    def finish(self) -> None:
        pass


class TableDice:
    """Faces that the table rolled itself, used in order."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = faces
        self._used = 0

    def throw(self, sides: int, count: int, purpose: str) -> list[int]:
        faces = list(self._faces[self._used : self._used + count])
        for index, face in enumerate(faces, self._used):
            if not 1 <= face <= sides:
                raise FaceOutOfRange(index, face, sides)
        if len(faces) < count:
            raise DiceExhausted(NeededDice(sides=sides, count=count - len(faces), purpose=purpose), faces)
        self._used += count
        return faces

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise UnusedFaces(self._used, len(self._faces))
