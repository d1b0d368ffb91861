"""Who a sheet is about: a PC's sheet or an enemy's, apart from its effects, weapons and combos."""

from dataclasses import replace
from typing import Any

from rules.core.errors import Invalid
from rules.core.model import MAX_NUMBER
from rules.core.wording import say
from rules.dx3.characters import Character
from rules.dx3.house_rules import HouseRules
from rules.dx3.rehearsal import Rehearsal

from . import cells, gear
from .sheet import Sheet, read_number, read_optional


def _name(sheet: Sheet) -> str:
    alias = sheet.name("aka")[:100] or ("エネミー" if sheet.is_enemy else "PC")
    name = sheet.name("characterName") or sheet.name("enemyName") or gear.default(sheet.place, "name", alias, alias)
    if len(name) > 100:
        sheet.place.report("name", "assumed", say("input/too_long", limit=100), name)
    return name


def _encroachment(sheet: Sheet) -> tuple[int, bool]:
    """The figure, and whether it is fixed."""
    fixed = cells.is_on(sheet.text("encroachFixed"))
    keys = ("encroachTotal", "encroach") if sheet.is_enemy else ()
    typed = map(sheet.text, (*(["encroachFixedValue"] if fixed else []), *keys, "baseEncroach"))
    figure = read_number(sheet.place, "encroachment", next(filter(None, typed), "").removesuffix("%"), low=0)
    if sheet.is_enemy and not fixed:
        sheet.place.report("fixed_encroachment", "assumed", say("ytsheet.enemy/fixed"))
    return gear.default(sheet.place, "encroachment", 0, 0) if figure is None else figure, fixed or sheet.is_enemy


def read_profile(sheet: Sheet, id: str | None) -> Character:
    typed = (read_optional(sheet.place, f"syndrome{n}", sheet.text(f"syndrome{n}"), cells.syndrome) for n in (1, 2, 3))
    # Some players mark a pure breed by giving its syndrome twice.
    own: Any = tuple(dict.fromkeys(filter(None, typed)))
    if not (own or sheet.is_enemy):
        raise Invalid("/syndrome1", "ytsheet.input/syndrome")
    name, loises = _name(sheet), gear.loises(sheet)
    encroachment, fixed = _encroachment(sheet)
    origin = any(word in cells.clean(lois.name) for lois in loises for word in ("起源種", "オリジナルレネゲイド"))
    gear.report_the_rest(sheet)
    return Character(
        id=id or (sheet.name("id") or name)[:64],
        name=name[:100],
        side="enemy" if sheet.is_enemy else "pc",
        syndromes=own[:2],
        optional_syndrome=own[2] if own[2:] else None,
        origin=origin or cells.is_on(sheet.text("encroachOrOn")),
        abilities=gear.abilities(sheet),
        skills=gear.skills(sheet),
        encroachment=encroachment,
        fixed_encroachment=fixed,
        armor=gear.armor(sheet),
        loises=loises,
        wealth=max(0, read_number(sheet.place, "wealth", sheet.text("savingTotal")) or 0),
    )


def _extra(sheet: Sheet, field: str, key: str, formula: int) -> int:
    """How far the sheet's total is from what the abilities give."""
    total = read_number(sheet.place, field, sheet.text(f"{key}Total") or sheet.text(key))
    return (read_number(sheet.place, field, sheet.text(f"{key}Add")) or 0) if total is None else total - formula


def with_totals(sheet: Sheet, character: Character, house_rules: HouseRules) -> Character:
    """With the sheet's HP and initiative, less whatever a session will add by itself."""
    worn = sum(piece.initiative for piece in character.armor)
    # Far enough from zero that no modifier is lost to the floor.
    raised = replace(character, initiative_bonus=MAX_NUMBER)
    constant = Rehearsal(raised, character.encroachment, house_rules).initiative - raised.initiative
    extra = _extra(sheet, "initiative_bonus", "initiative", character.initiative - worn)
    # A PC's total leaves armor and effects out, unless the player typed them in. An enemy's is typed whole.
    if sheet.is_enemy and extra:
        initiative = extra - worn - constant
    elif extra in (0, worn, constant, worn + constant):
        initiative = 0
    else:
        initiative = extra - constant if extra > constant > 0 else extra
        if worn:
            sheet.place.report("initiative_bonus", "assumed", say("ytsheet.armor/initiative", value=worn))
    return replace(
        character,
        hp_bonus=_bounded(_extra(sheet, "hp_bonus", "maxHp", character.max_hp)),
        initiative_bonus=_bounded(initiative),
    )


def _bounded(value: int) -> int:
    return max(-MAX_NUMBER, min(value, MAX_NUMBER))
