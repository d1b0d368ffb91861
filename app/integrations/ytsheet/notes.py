"""What an effect's note seems to say. Prose has conditions and exceptions, so this is offered and never applied."""

import re
from contextlib import suppress
from typing import Any

from . import cells

_VALUE = r"(?:を|に|が|:)?\s*([+\-−―ー]\s*(?:\[[^\[\]]{1,40}\]|\([^()]{1,40}\)|(?:LV|SL|[0-9])(?:LV|SL|[0-9*×x+/-]){0,40})d?)"
_MODIFIERS = {
    field: re.compile(f"(?:{words}){_VALUE}", re.IGNORECASE)
    for field, words in {
        "attack": "攻撃力",
        "guard": "ガード値",
        "dice": "ダイス数?",
        "achievement": "達成値",
        "critical": "クリティカル値|C値",
    }.items()
}
_FLOOR = re.compile(r"下限値?:?\s*([0-9]{1,2})(?![0-9])")
_WORDS: dict[str, dict[Any, str]] = {
    "attack_kind": {"melee": "白兵攻撃", "ranged": "射撃攻撃"},
    "reaction_kind": {"dodge": "ドッジを行", "guard": "ガードを行"},
    "ignores_armor": {True: "装甲値?を?無視"},
    "excludes_own_engagement": {True: "同(じ|一)?エンゲージ.{0,20}(不可|できない)"},
    "combinable": {False: "組み?合わ?せ(不可|できない|られない)"},
}


def suggest(note: str) -> dict[str, Any]:
    """Fields of an effect. Whatever the note says in two ways is left out."""
    modifiers: dict[str, int | str] = {}
    for field, pattern in _MODIFIERS.items():
        if len(found := pattern.findall(note)) == 1:
            with suppress(cells.Unreadable):
                modifiers[field] = (cells.dice_formula if field == "dice" else cells.formula)(found[0])
    if "critical" in modifiers and len(floors := _FLOOR.findall(note)) == 1:
        modifiers["critical_floor"] = int(floors[0])
    fields: dict[str, Any] = {"modifiers": modifiers} if modifiers else {}
    for field, options in _WORDS.items():
        if len(values := [value for value, words in options.items() if re.search(words, note)]) == 1:
            fields[field] = values[0]
    return fields
