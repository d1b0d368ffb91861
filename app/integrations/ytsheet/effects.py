"""A sheet's effects, joined with what the caller supplies."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_core import to_jsonable_python

from rules.core.errors import Invalid
from rules.core.wording import say
from rules.dx3.builds import RESURRECT, WARDING, concentrate, with_automatic
from rules.dx3.effects import MAX_EFFECTS, Effect, at_level
from rules.dx3.notes import Note, WeaponTypes
from rules.dx3.terms import ABILITY_SKILLS, Syndrome, concentrate_name, stem_of, word

from . import cells, notes, recipes
from .issues import Place
from .rows import Json, Reading, read_effect
from .sheet import Row, Sheet, read_optional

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


@dataclass
class SheetEffects:
    readings: dict[str, Reading] = field(default_factory=dict)
    """Every named row, by the name that the character knows it by."""
    places: dict[str, Place] = field(default_factory=dict)
    granted: set[str] = field(default_factory=set)
    """Effects that come from a D-Lois, a Renegade Being or the enemies' list, and so may be of no syndrome."""
    suggestions: list[Json] = field(default_factory=list)
    notes: dict[str, Note] = field(default_factory=dict)
    """How each note was read. An effect that the rules know has none."""
    weapon_types: WeaponTypes | None = None

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(reading.effect for reading in self.readings.values() if reading.effect)


def _concentrate(place: Place, typed: str, given: Json, own: Sequence[Syndrome]) -> Effect:
    syndrome: Any = given.get("syndrome") or cells.syndrome_by_start(typed)
    syndrome = syndrome or read_optional(place, "syndrome", typed, cells.syndrome)
    name = place.name or ""
    if not (syndrome or own):
        return replace(concentrate("balor"), name="コンセントレイト", syndrome=None, syndrome_unknown=True)
    if not syndrome and len(own) > 1:
        place.report("syndrome", "assumed", say("ytsheet.effect/concentrate", syndrome=word(own[0])))
    # The rules know Concentrate by its full name only.
    full = name if stem_of(name) == "concentrate" else concentrate_name(syndrome or own[0])
    return replace(concentrate(syndrome or own[0]), name=full)


def _built_in(place: Place, given: Json, own: Sequence[Syndrome]) -> Effect | None:
    """The automatic effect that a row names, which the rules know better than the row does."""
    name = place.name or ""
    if (typed := recipes.concentrate_of(name)) is not None:
        return _concentrate(place, typed, given, own)
    return {"warding": WARDING, "resurrect": RESURRECT}.get(stem_of(recipes.without_remarks(name)))


def _stand_ins(place: Place, typed: dict[str, str], given: Json) -> Json:
    """A timing or skill of 効果参照 is in the text. A stand-in keeps the effect usable, and its combos too."""
    fields: Json = {}
    if cells.is_see_text(typed["timing"]) and "timings" not in given:
        fields["timings"] = ["auto"]
        place.report("timing", "assumed", say("ytsheet.effect/any_timing"), typed["timing"])
    if cells.is_see_text(typed["skill"]) and "skills" not in given and re.search("メジャー|リア", typed["timing"]):
        fields["skills"] = list(ABILITY_SKILLS)
        place.report("skill", "assumed", say("ytsheet.effect/any_skill"), typed["skill"])
    return fields


def _read(found: SheetEffects, place: Place, row: Row, note: str, given: Json, own: Sequence[Syndrome]) -> Reading:
    typed = {column: row[key] for column, key in _COLUMNS.items()}
    if built_in := _built_in(place, given, own):
        # A D-Lois can change what Concentrate costs.
        priced = built_in.cost and not (cells.is_dash(typed["cost"]) or cells.is_see_text(typed["cost"]))
        theirs = ("level", "notes", "cost") if priced else ("level", "notes")
        known = {key: value for key, value in to_jsonable_python(built_in).items() if key not in theirs}
        given = known | given | {"name": built_in.name}
    stand_ins = _stand_ins(place, typed, given)
    reading = read_effect(
        place, typed, {"notes": note, "syndrome_unknown": "syndrome" not in given, **stand_ins, **given}
    )
    reading = replace(reading, unknown=reading.unknown | {field.removesuffix("s") for field in stand_ins})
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
    if built_in and "cost" in reading.unknown:
        effect = replace(effect, cost=built_in.cost)
    if "max_level" not in given:
        place.report("max_level", "missing", say("ytsheet.effect/max_level"))
    if not built_in:
        effect, reading = _with_note(found, place, replace(reading, effect=effect), given, stand_ins)
    # A cell that could not be read leaves the effect's numbers in doubt, whatever its note says.
    return Reading(replace(effect, unread=True) if reading.unknown else effect, reading.unknown)


def _with_note(
    found: SheetEffects, place: Place, reading: Reading, given: Json, stand_ins: Json
) -> tuple[Effect, Reading]:
    row = reading.effect
    assert row
    # The note is what a skill of 効果参照 refers to. With no timing, there is no telling what its words mean.
    bare = replace(
        row, skills=() if "skills" in stand_ins else row.skills, notes="" if "timings" in stand_ins else row.notes
    )
    effect, note = notes.with_note(bare, given, found.weapon_types)
    if "timings" in stand_ins and note.status == "none" and row.notes:
        note = replace(note, unread=(row.notes,))
    if effect.skills and "skills" in stand_ins:
        reading = replace(reading, unknown=reading.unknown - {"skill"})
    effect = replace(effect, skills=effect.skills or row.skills, notes=row.notes)
    if effect.unread:
        place.report("modifiers", "missing", say("ytsheet.effect/modifiers"))
    if given.keys() <= notes.ROW_FIELDS and (suggested := notes.suggested(note)):
        found.suggestions.append({"name": effect.name, **suggested})
    found.notes[effect.name] = note
    return effect, reading


def _is_unlearned(level: str) -> bool:
    with suppress(cells.Unreadable):
        return cells.level(level) == 0
    return False


def _is_granted(kind: str, restriction: str) -> bool:
    return kind in ("dlois", "enemy") or bool(re.search("ロイス|RB|レネゲイド|エネミー", restriction))


def read_effects(sheet: Sheet, supplied: Sequence[Json], own: Sequence[Syndrome]) -> SheetEffects:
    found, seen, unlearned = SheetEffects(weapon_types=notes.weapon_types(sheet)), set(), {}
    unused = {recipes.key(cells.plain(parts["name"])): parts for parts in supplied}
    # Room is left for the automatic effects.
    limit = MAX_EFFECTS - 3
    for place, row in sheet.rows("effect", "effect", *_COLUMNS.values(), "Note"):
        key = recipes.key(place.name or "")
        kind = sheet.text(f"effect{place.row}Type")
        if kind == "elois":
            place.report("name", "ignored", say("ytsheet.effect/e_lois"))
        elif _is_unlearned(row["Lv"]) and "level" not in unused.get(key, {}):
            place.report("level", "ignored", say("ytsheet.effect/unlearned"), row["Lv"])
            unlearned[key] = place.name
        elif key and key in seen:
            place.report("name", "ignored", say("ytsheet.row/repeated"))
        elif len(found.effects) >= limit:
            place.report("name", "ignored", say("ytsheet.row/too_many", limit=limit))
        else:
            seen.add(key)
            given = {name: value for name, value in unused.pop(key, {}).items() if name != "name"}
            reading = _read(found, place, row, sheet.name(f"effect{place.row}Note"), given, own)
            if name := reading.effect.name if reading.effect else place.name:
                found.readings[name], found.places[name] = reading, place
                found.granted |= {name} if _is_granted(kind, row["Restrict"]) else set()
    # An automatic effect is added whatever its row says.
    for key, planned in unlearned.items():
        if planned and key not in seen and not key.startswith("concentrate:"):
            found.readings.setdefault(planned, Reading(None, frozenset(), unlearned=True))
    for parts in unused.values():
        Place(sheet.issues, "effect", None, parts["name"]).report("name", "ignored", say("ytsheet.effect/no_row"))
    return found


def add_automatic(sheet: Sheet, found: SheetEffects, own: Sequence[Syndrome]) -> Syndrome:
    """Add the automatic effects that the sheet lacks, and say whose Concentrate is the automatic one."""
    held = [effect for effect in found.effects if stem_of(effect.name) == "concentrate"]
    syndrome = (max(held, key=lambda effect: effect.level).syndrome if held else None) or own[0]
    for effect in with_automatic(found.effects, syndrome)[len(found.effects) :]:
        effect = replace(effect, name=concentrate_name(syndrome)) if effect.syndrome else effect
        found.readings[effect.name] = Reading(effect, frozenset())
        Place(sheet.issues, "effect", None, effect.name).report("name", "assumed", say("ytsheet.effect/automatic"))
    return syndrome
