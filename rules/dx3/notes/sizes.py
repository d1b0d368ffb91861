"""Amounts as notes write them: `(LV*2+3)`, `(LV+1)D+【精神】`, `(消費したHP*2)`."""

import re
from dataclasses import replace
from typing import Any

from ...core.errors import Invalid
from ...core.formula import evaluate
from ..clauses import Quantity, Size


class Unclear(Exception):
    """The words may mean something else than we would make of them."""


ABILITIES = {"肉体": "body", "感覚": "sense", "精神": "mind", "社会": "social"}
_FIGURES: dict[str, Any] = {
    **ABILITIES,
    "行動値": "initiative",
    "消費したHP": "hp_paid",
    "素手の攻撃力": "bare_hands_attack",
    "武器の攻撃力": "weapon_attack",
    "武器のガード値": "weapon_guard",
    "装甲値": "armor",
    "現在の侵蝕率": "encroachment",
    "侵蝕率": "encroachment",
    "最大HP": "max_hp",
    "現在のHP": "hp",
    "消費したHPの点数": "hp_paid",
    "現在の行動値": "initiative",
    "失っているHP": "hp_missing",
}

_BRACKETS = r"\((?:[^()]|\((?:[^()]|\([^()]{1,40}\)){1,40}\)){1,60}\)"
_UNIT = rf"(?:[0-9]{{1,3}}(?![0-9])|LV|【[^】]{{2}}】|行動値|肉体|感覚|精神|社会|消費したHP|{_BRACKETS})D?"
# Atomic, so that a rule cannot match by leaving off the end of an amount.
AMOUNT = rf"(?>{_UNIT}(?:[-+*]{_UNIT}){{0,5}})"
_WHOSE = re.compile(
    "^(?:あなた[のが])?(?:(?:この効果|このエフェクト)で(?=消費))?(?:(?:攻撃に)?(?:使用している|使用した|使用する|選択した)(?=武器))?|(?<=武器)ひとつ"
)
_DIVIDED = re.compile(r"([^/]+)/([1-9][0-9]?)")
_AT_LEAST = re.compile(r"(.+)\(最低([0-9]{1,2})\)")
_PLAIN = re.compile(r"(?:[-+*()0-9]|LV|/[1-9])+")


def _split(text: str, signs: str) -> list[str]:
    """At these signs, outside brackets. Each later part keeps its sign."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter == "(") - (letter == ")")
        if letter in signs and not depth and parts[-1]:
            parts.append("")
        parts[-1] += letter
    return parts


def _bare(text: str) -> str:
    while text.startswith("(") and text.endswith(")") and len(_split(text, "+-*/D")) == 1:
        text = text[1:-1]
    return text


def formula(text: str) -> int | str:
    """An amount in LV alone."""
    text = _bare(text).removeprefix("+")
    if not _PLAIN.fullmatch(text):
        raise Unclear
    try:
        value = evaluate(text, 1)
    except Invalid:
        raise Unclear from None
    return text if "LV" in text else value


def _figure(term: str) -> tuple[Any, int | str]:
    """A character's number, and what it is multiplied by."""
    factors = [_bare(factor.removeprefix("*")) for factor in _split(_bare(term), "*")]
    named = [factor for factor in factors if not _PLAIN.fullmatch(factor)]
    figure = _FIGURES.get(_WHOSE.sub("", named[0]).strip("【】")) if len(named) == 1 else None
    if not figure or len(factors) > 2:
        raise Unclear
    return figure, next((formula(factor) for factor in factors if factor not in named), 1)


def size(text: str) -> Size:
    text = _bare(text)
    if _PLAIN.fullmatch(text):
        return formula(text)
    if (bounded := _AT_LEAST.fullmatch(text)) and _PLAIN.fullmatch(bounded[1]):
        return Quantity(flat=formula(bounded[1]), at_least=int(bounded[2]))
    found, flat = Quantity(), ""
    for term in _split(text, "+-"):
        if _PLAIN.fullmatch(term):
            flat += term
        elif term.startswith("-"):
            raise Unclear
        elif term.endswith("D"):
            # People write LV+1D for (LV+1)D too.
            if (flat and "*" not in flat) or found.d10:
                raise Unclear
            found = replace(found, d10=formula(term.removeprefix("+")[:-1]))
        elif found.plus:
            raise Unclear
        else:
            divided = _DIVIDED.fullmatch(term := _bare(term.removeprefix("+")))
            figure, times = _figure(divided[1] if divided else term)
            found = replace(found, plus=figure, times=times, divided_by=int(divided[2]) if divided else 1)
    return replace(found, flat=formula(flat)) if flat else found


def _minus(value: int | str) -> int | str:
    if isinstance(value, int):
        return -value
    return f"-{value}" if re.fullmatch(r"[0-9LV*]+", value) else f"-({value})"


def signed(sign: str, text: str) -> Size:
    if sign != "-":
        return size(text)
    # People write -LV+1 for -(LV+1) too.
    if len(_split(text, "+-")) > 1 and "D" not in text:
        raise Unclear
    if not isinstance(found := size(text), Quantity):
        return _minus(found)
    if found.divided_by != 1:
        raise Unclear
    if found.at_least is not None:
        return Quantity(flat=_minus(found.flat), at_most=_minus(found.at_least))
    return replace(
        found, flat=_minus(found.flat), d10=_minus(found.d10), times=_minus(found.times) if found.plus else 1
    )
