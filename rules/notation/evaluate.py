"""Rolling the commands that every system has, with dice in BCDice's order."""

from collections import deque

from ..core.referee import Referee
from .arithmetic import constant, kept, meets, value_of
from .outcome import Outcome
from .syntax import (
    D66,
    Calculation,
    Choice,
    CommonCommand,
    Comparison,
    Dice,
    OpenEnded,
    Pool,
    Reroll,
    Scatter,
    Sum,
    Tally,
)


def evaluate_common(command: CommonCommand, ref: Referee) -> Outcome:
    match command:
        case Sum():
            return _sum(command, ref)
        case Calculation():
            return Outcome(constant(command.expression))
        case Scatter():
            groups = [ref.roll(number, sides, "roll") for number, sides in command.pools]
            return Outcome(_successes(groups, command.target) if command.target else None, groups)
        case Tally():
            faces = ref.roll(*command.pool, "roll")
            listed = range(1, command.pool.sides + 1) if command.shows_zeros else sorted(set(faces))
            return Outcome(None, [faces], figures={str(face): faces.count(face) for face in listed})
        case Reroll():
            return _reroll(command, ref)
        case OpenEnded():
            return _open_ended(command, ref)
        case D66():
            return Outcome(roll_d66(command.order, ref))
        case Choice():
            left = command.items.copy()
            return Outcome(
                None, entries=[left.pop(ref.roll(1, len(left), "choice")[0] - 1) for _ in range(command.takes)]
            )


def roll_d66(order: str, ref: Referee) -> int:
    """`A` and `S` read the lower die as tens, `D` the higher, and anything else the first."""
    faces = ref.roll(2, 6, "roll")
    tens, ones = sorted(faces, reverse=order == "D") if order in ("A", "S", "D") else faces
    return tens * 10 + ones


def _sum(command: Sum, ref: Referee) -> Outcome:
    groups = []

    def throw(dice: Dice) -> int:
        if dice.sides == 66:
            faces = [roll_d66("", ref) for _ in range(dice.number)]
        else:
            faces = ref.roll(dice.number, dice.sides, "roll")
        groups.append(faces)
        return sum(sorted(faces)[kept(dice)] if dice.keep else faces)

    total = value_of(command.expression, throw)
    return Outcome(total, groups, meets(total, command.target) if command.target else None)


def _successes(groups: list[list[int]], target: Comparison) -> int:
    return sum(meets(face, target) for faces in groups for face in faces)


def _reroll(command: Reroll, ref: Referee) -> Outcome:
    groups: list[list[int]] = []
    waiting = deque(command.pools)
    while waiting:
        number, sides = waiting.popleft()
        groups.append(ref.roll(number, sides, "roll" if len(groups) < len(command.pools) else "reroll"))
        if again := _successes(groups[-1:], command.again):
            waiting.append(Pool(again, sides))
    return Outcome(_successes(groups, command.target) if command.target else 0, groups)


def _open_ended(command: OpenEnded, ref: Referee) -> Outcome:
    chains = []
    for number, sides in command.pools:
        for _ in range(number):
            chain = ref.roll(1, sides, "roll")
            while chain[-1] >= command.threshold:
                chain += ref.roll(1, sides, "reroll")
            chains.append(chain)
    values = [sum(chain) + command.modifier for chain in chains]
    if command.target:
        return Outcome(_successes([values], command.target), chains)
    total = sum(map(sum, chains)) + command.modifier
    return Outcome(total, chains, figures={"highest": max(values)} if values else {})
