"""A sheet's effects, joined with what the caller supplies."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_core import to_jsonable_python

from rules.core.errors import Invalid
from rules.core.wording import say
from rules.dx3.builds import RESURRECT, WARDING, concentrate, with_automatic
from rules.dx3.effects import MAX_EFFECTS, Effect, at_level
from rules.dx3.terms import Syndrome, stem_of, word

from . import cells, notes, recipes
from .issues import Place
from .rows import Json, Reading, faults, read_effect
from .sheet import MAX_CELL, Row, Sheet, read_optional

_COLUMNS = {
    "level": "Lv",
    "timing": "Timing",
    "skill": "Skill",
    "difficulty": "Dfclty",
    "target": "Target",
    "range": "Range",
    "cost": "Encroach",
    "restriction": "Restrict",
}
# What a row holds, or stands beside it in a book. Any other field comes from the effect's text.
_NOT_TEXT = {"name", "syndrome", "max_level", "timings", "skills", "min_encroachment", "pure_only", "notes", *_COLUMNS}


@dataclass
class SheetEffects:
    readings: dict[str, Reading] = field(default_factory=dict)
    """Every named row, by the name that the character knows it by."""
    no_syndrome: set[str] = field(default_factory=set)
    no_text: set[str] = field(default_factory=set)
    suggestions: list[Json] = field(default_factory=list)

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(reading.effect for reading in self.readings.values() if reading.effect)


def _built_in(place: Place, given: Json, own: Sequence[Syndrome]) -> Effect | None:
    """The automatic effect that a row names, which the rules know better than the row does."""
    name = place.name or ""
    typed = recipes.concentrate_of(name)
    if typed is None:
        return {"warding": WARDING, "resurrect": RESURRECT}.get(stem_of(name))
    syndrome: Any = given.get("syndrome") or read_optional(place, "syndrome", typed, cells.syndrome)
    if not syndrome and len(own) > 1:
        place.report("syndrome", "assumed", say("ytsheet.effect/concentrate", syndrome=word(own[0])))
    effect = concentrate(syndrome or own[0])
    # The rules know Concentrate by its full name only.
    return replace(effect, name=name) if stem_of(name) == stem_of(effect.name) else effect


def _read(found: SheetEffects, place: Place, row: Row, note: str, given: Json, own: Sequence[Syndrome]) -> Reading:
    typed = {column: row[key] for column, key in _COLUMNS.items()}
    if built_in := _built_in(place, given, own):
        known = {key: value for key, value in to_jsonable_python(built_in).items() if key not in ("level", "notes")}
        given = known | given | {"name": built_in.name}
    reading = read_effect(place, typed, {"notes": note, **given})
    if not (effect := reading.effect):
        return reading
    try:
        at_level(effect, 0).check_formulas()
    except Invalid as error:
        place.report(error.pointer.split("/")[1], "unreadable", say("ytsheet.row/refused", why=error.phrase))
        return Reading(None, reading.unknown)
    if cells.is_dash(typed["level"]) and "level" not in given:
        effect = replace(effect, level=built_in.level if built_in else effect.level)
        place.report("level", "assumed", say("ytsheet.row/default", value=effect.level))
    if "syndrome" not in given:
        found.no_syndrome.add(effect.name)
        place.report("syndrome", "missing", say("ytsheet.effect/syndrome"))
    if "max_level" not in given:
        place.report("max_level", "missing", say("ytsheet.effect/max_level"))
    if given.keys() <= _NOT_TEXT:
        found.no_text.add(effect.name)
        place.report("modifiers", "missing", say("ytsheet.effect/modifiers"))
        suggested = notes.suggest(row["Note"][:MAX_CELL])
        if suggested and faults({"name": "-", "timings": ["major"], **suggested})[0]:
            found.suggestions.append({"name": effect.name, **suggested})
    return Reading(effect, reading.unknown)


def read_effects(sheet: Sheet, supplied: Sequence[Json], own: Sequence[Syndrome]) -> SheetEffects:
    found, seen = SheetEffects(), set()
    unused = {recipes.key(cells.plain(parts["name"])): parts for parts in supplied}
    # Room is left for the automatic effects.
    limit = MAX_EFFECTS - 3
    for place, row in sheet.rows("effect", "effect", *_COLUMNS.values(), "Note"):
        key = recipes.key(place.name or "")
        if key and key in seen:
            place.report("name", "ignored", say("ytsheet.row/repeated"))
        elif len(found.effects) >= limit:
            place.report("name", "ignored", say("ytsheet.row/too_many", limit=limit))
        else:
            seen.add(key)
            given = {name: value for name, value in unused.pop(key, {}).items() if name != "name"}
            reading = _read(found, place, row, sheet.name(f"effect{place.row}Note"), given, own)
            if name := reading.effect.name if reading.effect else place.name:
                found.readings[name] = reading
    for parts in unused.values():
        Place(sheet.issues, "effect", None, parts["name"]).report("name", "ignored", say("ytsheet.effect/no_row"))
    return found


def add_automatic(sheet: Sheet, found: SheetEffects, own: Sequence[Syndrome]) -> Syndrome:
    """Add the automatic effects that the sheet lacks, and say whose Concentrate is the automatic one."""
    held = [effect for effect in found.effects if stem_of(effect.name) == "concentrate"]
    syndrome = (max(held, key=lambda effect: effect.level).syndrome if held else None) or own[0]
    for effect in with_automatic(found.effects, syndrome)[len(found.effects) :]:
        found.readings[effect.name] = Reading(effect, frozenset())
        Place(sheet.issues, "effect", None, effect.name).report("name", "assumed", say("ytsheet.effect/automatic"))
    return syndrome
