"""A sheet's weapons, some of which an effect makes: their numbers are formulas in its level."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rules.core.errors import Invalid
from rules.core.formula import evaluate
from rules.core.wording import say
from rules.dx3.characters import MadeWeapon, SheetWeapon
from rules.dx3.effects import BareHandsFormula, Effect
from rules.dx3.encroachment import MAX_LEVEL_BONUS
from rules.dx3.terms import word

from . import cells, recipes
from .gear import default, kept
from .issues import Place
from .rows import Json
from .sheet import MAX_CELL, Row, Sheet, read_number, read_optional

MAX_WEAPONS = 50
_NUMBERS = {"accuracy": "Acc", "attack": "Atk", "guard": "Guard"}


def _reach(text: str) -> Any:
    reach = cells.range_(text)
    if reach == "weapon" or (isinstance(reach, dict) and isinstance(reach["meters"], str)):
        raise cells.Unreadable(say("ytsheet.cell/word", word=text, example="至近, 視界, 20m"))
    return reach


def _use(place: Place, row: Row) -> Json:
    """Its kind, skill and range."""
    named = read_optional(place, "skill", row["Skill"], cells.skills) or []
    kinds = [kind for kind, typed in (("melee", "白兵"), ("ranged", "射撃")) if typed in row["Type"]]
    kinds = kinds or [skill for skill in named if skill in ("melee", "ranged")]
    kind = (kinds or ["melee"])[0]
    usual = "close" if kind == "melee" else "sight"
    return {
        "kind": kind if len(kinds) == 1 else default(place, "kind", kind, word(kind)),
        "skill": default(place, "skill", named[0], word(named[0])) if named[1:] else next(iter(named), None),
        "range": read_optional(place, "range", row["Range"], _reach) or default(place, "range", usual, word(usual)),
    }


def _formula(place: Place, field: str, text: str, maker: Effect) -> str | None:
    def at_every_level(text: str) -> str:
        formula = str(cells.formula(text))
        try:
            for bonus in range(MAX_LEVEL_BONUS + 1):
                evaluate(formula, maker.level + bonus)
        except Invalid as error:
            raise cells.Unreadable(error.phrase) from None
        place.report(field, "assumed", say("ytsheet.weapon/level", effect=maker.name, level=maker.level), text)
        return formula

    return read_optional(place, field, text, at_every_level)


def _maker(name: str, note: str, effects: Sequence[Effect], index: recipes.Index) -> Effect | None:
    """The one effect that a weapon is named after, or else that its note names."""
    found = [index.find(name)] if index.find(name) else index.mentioned(name) or index.mentioned(note[:MAX_CELL])
    return next((effect for effect in effects if [effect.name] == found), None)


def read_weapons(
    sheet: Sheet, effects: Sequence[Effect], supplied: Sequence[Json]
) -> tuple[tuple[SheetWeapon, ...], tuple[MadeWeapon, ...]]:
    index, made = recipes.Index(effect.name for effect in effects), {}
    unused = {recipes.key(cells.plain(parts["name"])): parts for parts in supplied}

    def rows() -> Iterator[tuple[Place, Json]]:
        for place, row in sheet.rows("weapon", "weapon", "Type", "Skill", "Range", *_NUMBERS.values()):
            name = place.name or ""
            given = {key: value for key, value in unused.pop(recipes.key(name), {}).items() if value is not None}
            maker = _maker(name[:MAX_CELL], sheet.text(f"weapon{place.row}Note"), effects, index)
            numbers: dict[str, Any] = {}
            for field, text in ((field, row[column]) for field, column in _NUMBERS.items() if field not in given):
                by_level = maker and re.search("(?i)lv|sl|レベル", text)
                numbers[field] = (
                    _formula(place, field, text, maker) if maker and by_level else read_number(place, field, text)
                )
            fields = {k: evaluate(v, maker.level) if maker and isinstance(v, str) else v for k, v in numbers.items()}
            if maker and fields != numbers and name not in made:
                formulas = BareHandsFormula(
                    **{field: given.get(field) or numbers.get(field) or 0 for field in _NUMBERS}
                )
                made[name] = MadeWeapon(weapon=name, effect=maker.name, numbers=formulas)
            yield place, {**_use(place, row), **fields, **given, "name": name}

    weapons = kept(SheetWeapon, rows(), MAX_WEAPONS, unique=True)
    for parts in unused.values():
        Place(sheet.issues, "weapon", None, parts["name"]).report("name", "ignored", say("ytsheet.effect/no_row"))
    return weapons, tuple(made[weapon.name] for weapon in weapons if weapon.name in made)
