"""The figures that an author wrote for a combo, tier by tier."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.core.errors import Invalid
from rules.core.formula import evaluate
from rules.core.model import MAX_POOL
from rules.core.wording import say
from rules.dx3.checks import LOWEST_CRITICAL
from rules.dx3.combos.figures import Tier

from . import cells
from .issues import Place
from .sheet import Row, read_optional

TIERS = range(1, 6)
_CELLS = ("DiceAdd", "Crit", "FixedAdd", "Atk")
COLUMNS = tuple(f"{column}{number}" for number in TIERS for column in ("Condition", *_CELLS))
# Far above real play, and low enough that no sum of figures passes a model's bounds.
_MOST = 100_000

_N, _TO = r"([0-9]{1,4})%?", r"(?:[~〜ー–—―−-]|から|→)"
_Span = tuple[int, int | None]
# A tier begins on a round number, so `100↓` stops short of it, while `99↓` holds it.
_SPANS: list[tuple[str, Callable[..., _Span]]] = [
    (rf"{_N}(?:以上|{_TO})[,、]?{_N}未満", lambda low, high: (low, high - 1)),
    (rf"{_N}(?:以上|{_TO})[,、]?{_N}(?:以下|まで)?", lambda low, high: (low, high)),
    (rf"{_N}(?:未満|以前|前)|<{_N}", lambda high: (0, high - 1)),
    (rf"{_N}(?:以下|まで)|(?:<=|≦|≤|{_TO}){_N}", lambda high: (0, high)),
    (rf"{_N}↓|↓{_N}", lambda high: (0, high if high % 10 else high - 1)),
    (rf"{_N}(?:以上|以降|後|↑|\+|over|{_TO})|(?:>=|≧|≥|↑){_N}", lambda low: (low, None)),
    (rf"{_N}(?:超え?|越え)|>{_N}", lambda low: (low, None)),
    (rf"^{_N}(?=$|時|\()", lambda figure: (0, figure) if figure % 10 == 9 else (figure, None)),
]
_SAYS_NOTHING = re.compile(
    r"侵[蝕食][率値]?|通常|常時|基本|共通|平常|固定|無条件|の?(?:時|とき|場合)|[\s:()\[\]【】、,・/]"
)
_BONUS_DICE = re.compile(r"(?i)\+?\s*\{?(?:侵[蝕食]率?(?:ダイス)?(?:ボーナス|修正)?|ダイスボーナス|DB)\}?")
_DAMAGE_DICE = re.compile(r"(?i)([+-]?)\s*([0-9]{0,4}|[nx?]|\(達成値[^()]*\))\s*D(?:10)?(?![0-9A-Z])")


def condition(text: str) -> tuple[_Span, str]:
    """The span of encroachment that a condition names, and whatever else it says."""
    text = re.sub(r"侵[蝕食][率値]?:?|\s", "", text.casefold())
    for pattern, span in _SPANS:
        if found := re.search(pattern, text):
            low, high = span(*(int(figure) for figure in found.groups() if figure))
            if high is not None and high < low:
                break
            return (low, high), _SAYS_NOTHING.sub("", text[: found.start()] + text[found.end() :])
    return (0, None), "" if cells.is_dash(text) else _SAYS_NOTHING.sub("", text)


def _number(text: str, low: int = -_MOST, high: int = _MOST) -> int:
    formula = cells.formula(text)
    if "LV" in str(formula):
        raise cells.Unreadable(say("ytsheet.combo/formula", value=text))
    try:
        value = evaluate(str(formula), 0)
    except Invalid as error:
        raise cells.Unreadable(error.phrase) from None
    if not low <= value <= high:
        raise cells.Unreadable(say("ytsheet.cell/bounds", low=low, high=high))
    return value


def _dice(text: str) -> int:
    """The encroachment bonus is added in play, so a mention of it adds nothing."""
    counted = re.sub(r"(?i)(?<=[0-9)])\s*(?:dx|d10|d|個)", "", _BONUS_DICE.sub("", text))
    return _number(counted or "0", -MAX_POOL, MAX_POOL)


def _attack(text: str) -> tuple[int, int]:
    """The flat part and the further d10 of `12+2D`. The `nD` of `nD+12` is the damage roll itself."""
    text = cells.minus_signs(text)
    dice = sum(int(sign + (count or "1")) for sign, count in _DAMAGE_DICE.findall(text) if count.isdigit() or sign)
    return _number(_DAMAGE_DICE.sub("", text).strip() or "0"), dice


def _cell(place: Place, field: str, text: str, reader: Callable[[str], Any], blank: int | None = None) -> Any:
    """`12(20)` gives a second figure for a special case, which is left to the table."""
    if cells.is_dash(text):
        return blank
    if found := re.fullmatch(r"([^()]*[0-9D])\s*\([^()]*\)", text, re.IGNORECASE):
        place.report(field, "assumed", say("ytsheet.figures/first", value=found[1]), text)
    return read_optional(place, field, found[1] if found else text, reader)


@dataclass(frozen=True)
class Written:
    """One line of a combo's figures."""

    tier: Tier
    condition: str
    proviso: str
    """What its condition says besides the encroachment."""


def _lines(place: Place, row: Row) -> Iterator[Written]:
    for number in TIERS:
        typed = dice, critical, fixed, attack = [row[f"{column}{number}"] for column in _CELLS]
        if all(map(cells.is_dash, typed)):
            continue
        (low, high), proviso = condition(row[f"Condition{number}"][:200])
        power, damage_dice = _cell(place, "attack", attack, _attack) or (None, None)
        tier = Tier(
            min_encroachment=low,
            max_encroachment=high,
            dice=_cell(place, "dice", dice, _dice, blank=0),
            critical_value=_cell(place, "critical_value", critical, lambda text: _number(text, LOWEST_CRITICAL)),
            achievement=_cell(place, "achievement", fixed, _number, blank=0),
            attack=power,
            damage_dice=damage_dice,
        )
        yield Written(tier, row[f"Condition{number}"], proviso)


def read_tiers(place: Place, row: Row) -> list[Written]:
    """The lines that depend on encroachment alone. Those with a proviso serve only where there are no others."""
    lines = list(_lines(place, row))
    plain = any(not line.proviso for line in lines)
    kept: dict[_Span, Written] = {}
    for line in lines:
        span = line.tier.min_encroachment, line.tier.max_encroachment
        if line.proviso and (plain or span in kept):
            place.report("condition", "unreadable", say("ytsheet.figures/condition"), line.condition)
        elif span in kept:
            place.report("condition", "ignored", say("ytsheet.figures/repeated"), line.condition)
        else:
            kept[span] = line
            if line.proviso:
                place.report("condition", "assumed", say("ytsheet.figures/proviso"), line.condition)
    return list(kept.values())


def shifted(tier: Tier, dice: int, achievement: int) -> Tier:
    return replace(
        tier,
        dice=None if tier.dice is None else tier.dice + dice,
        achievement=None if tier.achievement is None else tier.achievement + achievement,
    )


def gives_attack(row: Row) -> bool:
    return any(not cells.is_dash(row[f"Atk{number}"]) for number in TIERS)
