"""The exploration skills (探索技能), and the table of targets that suit them."""

from typing import Annotated, Literal, get_args
from unicodedata import normalize

from annotated_types import Interval, MaxLen

from ..core.errors import Invalid
from ..core.model import MAX_NUMBER, Checked, Named, model
from ..core.referee import Referee
from .house_rules import HouseRules

Skill = Annotated[
    Literal[
        "intimidation",
        "knowledge",
        "technique",
        "nimbleness",
        "speech",
        "inspiration",
        "might",
        "observation",
        "perception",
        "stealth",
        "mind_reading",
        "fortune",
        "precision",
    ],
    Named(
        "YggdrasillSkill",
        "A skill: 威圧, 知識, 技術, 俊敏, 話術, 閃き, 力技, 観察眼, 察知, 隠密, 読心, 幸運; or 能力精度, rolled like one.",
    ),
]
SKILLS: tuple[Skill, ...] = get_args(get_args(Skill)[0])

_MODES = {"N": 0, "H": 5, "S": 10}
# Each rank's lowest and highest skill, then its lowest and highest normal target.
_RANKS = {
    "E": (1, 2, 4, 5),
    "D": (3, 4, 6, 7),
    "C": (5, 8, 8, 11),
    "B": (9, 11, 12, 14),
    "A": (12, 14, 15, 17),
    "S": (15, None, 18, None),
}


@model
class Difficulty:
    """One cell of the difficulty table (技能目安)."""

    code: str
    """The mode (N normal, H hard, S special), then the rank (E to S)."""
    min_skill: int
    """The lowest skill that the rank suits."""
    max_skill: int | None
    """The highest; null for rank S."""
    min_target: int
    """The lowest target (目標値)."""
    max_target: int | None
    """The highest; null for rank S."""


DIFFICULTIES = tuple(
    Difficulty(code=mode + rank, min_skill=low, max_skill=high, min_target=easy + more, max_target=hard and hard + more)
    for rank, (low, high, easy, hard) in _RANKS.items()
    for mode, more in _MODES.items()
)


def _code(typed: str) -> str:
    code = "".join(normalize("NFKC", typed).upper().split())
    if all(code != cell.code for cell in DIFFICULTIES):
        raise Invalid("", "ygg.input/difficulty_code")
    return code


DifficultyCode = Annotated[str, MaxLen(20), Checked(_code)]


def difficulty_of(code: str) -> Difficulty:
    return next(cell for cell in DIFFICULTIES if cell.code == code)


@model
class DifficultyQuery:
    """Which cells of the difficulty table to give. With neither field, all 18."""

    code: DifficultyCode | None = None
    """A difficulty (難易度) such as `SA`: the mode, then the rank."""
    skill_value: Annotated[int, Interval(ge=1, le=MAX_NUMBER)] | None = None
    """A skill's value on the sheet (素技能), for the rank that suits it."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class DifficultyResult:
    """Part of the difficulty table."""

    items: tuple[Difficulty, ...]
    """The cells that match, easiest rank first."""


def look_up_difficulty(query: DifficultyQuery, ref: Referee) -> DifficultyResult:
    value = query.skill_value
    cells = tuple(
        cell
        for cell in DIFFICULTIES
        if query.code in (None, cell.code) and (value is None or cell.min_skill <= value <= (cell.max_skill or value))
    )
    spans = [f"{cell.min_target}–{cell.max_target or ''}" for cell in cells]
    for cell, span in zip(cells, spans, strict=True):
        ref.step(
            "ygg.check.difficulty", code=cell.code, targets=span, skills=f"{cell.min_skill}–{cell.max_skill or ''}"
        )
    listed = [f"{cell.code} {span}" for cell, span in zip(cells, spans, strict=True)]
    ref.summarize("ygg.summary/difficulty" if cells else "ygg.summary/no_difficulty", cells=listed)
    return DifficultyResult(items=cells)
