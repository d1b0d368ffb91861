"""The common commands' outcomes as text, in BCDice's layout."""

from collections.abc import Callable

from .arithmetic import kept
from .layout import VERDICTS, against, arrows, commas, scored, signed
from .outcome import Outcome
from .syntax import (
    D66,
    Brackets,
    Calculation,
    Choice,
    CommonCommand,
    Dice,
    Expression,
    Negative,
    OpenEnded,
    Operation,
    Pool,
    Reroll,
    Scatter,
    Sum,
    Tally,
)


def render_common(command: CommonCommand, outcome: Outcome) -> str:
    match command:
        case Sum():
            return arrows(*sum_parts(command, outcome), VERDICTS[outcome.success])
        case Calculation():
            node = command.expression
            bracketed = node if isinstance(node, Brackets) else Brackets(node)
            return arrows(f"c{_write(bracketed, _notation, 'C')}", str(outcome.total))
        case Scatter():
            return arrows(
                f"({_pools(command.pools, 'B')}{against(command.target)})",
                commas(face for faces in outcome.groups for face in faces),
                f"成功数{outcome.total}" if command.target else None,
            )
        case Tally():
            return arrows(
                f"({_pools([command.pool], 'TZ' if command.shows_zeros else 'TY')})",
                commas(outcome.groups[0]),
                ", ".join(f"[{face}]×{count}" for face, count in outcome.figures.items()),
            )
        case Reroll():
            same = command.target and command.target.operator == command.again.operator
            again = command.again.value if same else against(command.again)
            head = f"({_pools(command.pools, 'R')}[{again}]{against(command.target)})"
            return arrows(head, " + ".join(map(commas, outcome.groups)), f"成功数{outcome.total}")
        case OpenEnded():
            return _open_ended(command, outcome)
        case D66():
            return arrows(f"(D66{command.order})", str(outcome.total))
        case Choice():
            return _choice(command, outcome)


def _write(node: Expression, term: Callable[[Dice], str], up: str) -> str:
    """`up` spells rounding up, which BCDice writes as U in a sum and as C in a calculation."""
    if isinstance(node, Operation):
        rounding = up if node.rounding in ("U", "C") else node.rounding
        return f"{_write(node.left, term, up)}{node.operator}{_write(node.right, term, up)}{rounding}"
    if isinstance(node, Negative):
        return f"-{_write(node.inner, term, up)}"
    if isinstance(node, Brackets):
        return f"({_write(node.inner, term, up)})"
    return term(node) if isinstance(node, Dice) else str(node)


def _notation(dice: Dice) -> str:
    return f"{dice.number}D{dice.sides}" + (f"{dice.keep}{dice.keep_number}" if dice.keep else "")


def sum_parts(command: Sum, outcome: Outcome) -> tuple[str, str | None, str]:
    """The formula, the same with its faces (left out for one bare die), and the total."""
    groups = iter(outcome.groups)

    def thrown(dice: Dice) -> str:
        faces = sorted(next(groups)) if dice.keep else next(groups)
        return scored(sum(faces[kept(dice)] if dice.keep else faces), faces)

    node = command.expression
    target = f"{command.undecided}?" if command.undecided else against(command.target)
    bare = isinstance(node, Dice) and node.number <= 1 and not node.keep
    return f"({_write(node, _notation, 'U')}{target})", None if bare else _write(node, thrown, "U"), str(outcome.total)


def _pools(pools: list[Pool], letter: str) -> str:
    return "+".join(f"{number}{letter}{sides}" for number, sides in pools)


def _open_ended(command: OpenEnded, outcome: Outcome) -> str:
    modifier = signed(command.modifier)
    chains = [scored(sum(chain), chain) if len(chain) > 1 else str(chain[0]) for chain in outcome.groups]
    highest = outcome.figures.get("highest", "")
    return arrows(
        f"({_pools(command.pools, 'U')}[{command.threshold}]{modifier}{against(command.target)})",
        ",".join(chains) + modifier,
        f"成功数{outcome.total}" if command.target else f"{highest}/{outcome.total}(最大/合計)",
    )


def _choice(command: Choice, outcome: Outcome) -> str:
    word = "choice" if command.takes == 1 else f"choice{command.takes}"
    if not command.brackets:
        return arrows(f"({word} {' '.join(command.items)})", " ".join(outcome.entries))
    listed = ",".join(command.items).join(command.brackets)
    return arrows(f"({word}{listed})", ", ".join(outcome.entries))
