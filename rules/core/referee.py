"""What a rule function is handed: dice to roll, and a record of what happened and who may see it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from .dice import DICE_BUDGET, Dice, DiceExhausted, OverDiceBudget, Roll, TableDice
from .wording import Argument, Phrase

# None is everybody. A set is the GMs and those seats.
Audience = frozenset[str] | None


class Throw(NamedTuple):
    sides: int
    faces: tuple[int, ...]
    purpose: str
    audience: Audience


@dataclass(slots=True)
class Remark:
    phrase: Phrase
    audience: Audience


class Referee:
    """One ruling under way. Without a dice source it serves rules that roll nothing."""

    def __init__(self, dice: Dice | None = None, version: int = 0) -> None:
        self.dice = dice or TableDice(())
        self.throws: list[Throw] = []
        self.steps: list[Remark] = []
        self.summaries: list[Remark] = []
        self.audience: Audience = None
        self._version = version
        self._ids = 0
        self._rolled = 0

    def roll(self, count: int, sides: int, purpose: str) -> list[int]:
        """Throw `count` dice together: `roll(2, 6, "damage")` is 2D6. No dice is no throw."""
        if count <= 0:
            return []
        self._rolled += count
        if self._rolled > DICE_BUDGET:
            raise OverDiceBudget
        try:
            faces = self.dice.throw(sides, count, purpose)
        except DiceExhausted as exhausted:
            self.throws.append(Throw(sides, tuple(exhausted.partial), purpose, self.audience))
            exhausted.rolls = self.rolls
            raise
        self.throws.append(Throw(sides, tuple(faces), purpose, self.audience))
        return faces

    def step(self, key: str, /, **args: Argument) -> None:
        """Explain a rule that mattered. The key starts with the rule's id."""
        self.steps.append(Remark(Phrase(key, args), self.audience))

    def summarize(self, key: str, /, **args: Argument) -> None:
        """Give the line for a chat log. Each reader gets the last one that they may see."""
        self.summaries.append(Remark(Phrase(key, args), self.audience))

    @contextmanager
    def private(self, *seats: str | None, when: bool = True) -> Iterator[None]:
        """Keep the dice, steps and summaries made inside to the GMs and these seats. Nesting only narrows."""
        outer = self.audience
        if when:
            inner = frozenset(seat for seat in seats if seat)
            self.audience = inner if outer is None else inner & outer
        try:
            yield
        finally:
            self.audience = outer

    def new_id(self) -> str:
        """An id that the session has never used, not even before an undo."""
        self._ids += 1
        return f"{self._version}.{self._ids}"

    @property
    def rolls(self) -> list[Roll]:
        return [
            Roll(sides=throw.sides, face=face, throw=number, purpose=throw.purpose)
            for number, throw in enumerate(self.throws, 1)
            for face in throw.faces
        ]
