"""Amounts as notes write them: `(LV*2+3)`, `(LV+1)D+【精神】`, `(消費したHP*2)`."""

import re
from dataclasses import replace
from typing import Any

from ...core.errors import Invalid
from ...core.formula import evaluate
from ..clauses import Quantity, Size
from ..clauses.amounts import has_dice


class Unclear(Exception):
    """The words may mean something else than we would make of them."""


# A skill has the same brackets as some books give an effect.
NAME = r"(?!〈(?:白兵|射撃|RC|回避|知覚|意志|交渉|調達|運転|芸術|知識|情報)[:〉])[《〈][^《》〈〉]{1,40}[》〉]"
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
    "選択した防具の装甲値": "chosen_armor",
    "減らしたダイスの数": "picked",
    "バッドステータスの数": "statuses",
    "ロイスの数": "loises",
    "タイタスの数": "tituses",
    "従者の数": "servants",
    "対象の数": "targets",
    "財産ポイント": "wealth",
    "現在のラウンド数": "round",
    "軽減したHPダメージ": "reduced",
    "受けたHPダメージ": "damage",
    "与えたHPダメージ": "damage",
    "現在の財産ポイント": "wealth",
    "武器の数": "weapons",
}

SKILLS = {
    "白兵": "melee", "回避": "dodge", "運転": "ride", "射撃": "ranged", "知覚": "perception", "芸術": "art", "RC": "rc",
    "意志": "will", "知識": "knowledge", "交渉": "negotiation", "調達": "procure", "情報": "info", **ABILITIES,
}  # fmt: skip

_BRACKETS = r"\((?:[^()]|\((?:[^()]|\([^()]{1,40}\)){1,40}\)){1,60}\)"
_UNIT = rf"(?:[0-9]{{1,3}}(?![0-9])|LV|【[^】]{{2}}】|行動値|肉体|感覚|精神|社会|消費したHP|{_BRACKETS})D?"
# Atomic, so that a rule cannot match by leaving off the end of an amount.
AMOUNT = rf"(?>{_UNIT}(?:[-+*]{_UNIT}){{0,5}})"
# Words that only say which of the user's numbers is meant, where there is no other.
_IDLE = re.compile(
    "^あなた[のが]|(?:この効果|このエフェクト|この方法)で(?=消費|減ら)|(?:攻撃に)?(?:使用している|使用した|使用する|選択した)(?=武器)|"
    "(?<=武器)ひとつ|(?:現在)?(?:受けている|取得している|持っている|作り出している)|攻撃の(?=対象の数)"
)
_OF_AN_EFFECT = re.compile("[《〈]([^《》〈〉]+)[》〉](?:の(LV|侵蝕値)|で(消費したHP))")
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


def _figure(term: str) -> Quantity:
    """A character's number, and what it is multiplied and divided by."""
    divided = _DIVIDED.fullmatch(term)
    factors = [_bare(factor.removeprefix("*")) for factor in _split(_bare(divided[1] if divided else term), "*")]
    named = [factor for factor in factors if not _PLAIN.fullmatch(factor)]
    if len(named) != 1 or len(factors) > 2:
        raise Unclear
    times = next((formula(factor) for factor in factors if factor not in named), 1)
    return replace(_named_figure(named[0]), times=times, divided_by=int(divided[2]) if divided else 1)


def _named_figure(text: str) -> Quantity:
    word = _IDLE.sub("", text)
    if (of_effect := _OF_AN_EFFECT.fullmatch(word)) and re.match(NAME, word):
        figure: Any = {"LV": "level", "侵蝕値": "cost", None: "hp_paid"}[of_effect[2]]
        return Quantity(plus=figure, name=of_effect[1])
    if skill := re.fullmatch("〈(白兵|射撃|RC|回避|知覚|意志|交渉|調達)〉の?(?:技能)?(?:LV|レベル)", word):
        return Quantity(plus="skill", name=SKILLS[skill[1]])
    theirs = word not in _FIGURES and word.startswith(("対象の", "対象が"))
    if not (figure := _FIGURES.get((word[3:] if theirs else word).strip("【】"))):
        raise Unclear
    return Quantity(plus=figure, of="target" if theirs else "user")


def size(text: str) -> Size:
    text = _bare(text)
    if _PLAIN.fullmatch(text):
        return formula(text)
    if bounded := _AT_LEAST.fullmatch(text):
        inner = size(bounded[1])
        if isinstance(inner, Quantity) and has_dice(inner):
            raise Unclear
        return replace(inner if isinstance(inner, Quantity) else Quantity(flat=inner), at_least=int(bounded[2]))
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
            count = _bare(term.removeprefix("+")[:-1])
            if not _PLAIN.fullmatch(count) and term == text:
                return replace(_figure(count), as_dice=True)
            found = replace(found, d10=formula(count))
        elif found.plus:
            raise Unclear
        else:
            found = replace(_figure(_bare(term.removeprefix("+"))), d10=found.d10)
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
        found = replace(found, at_least=None, at_most=_minus(found.at_least))
    return replace(
        found, flat=_minus(found.flat), d10=_minus(found.d10), times=_minus(found.times) if found.plus else 1
    )
