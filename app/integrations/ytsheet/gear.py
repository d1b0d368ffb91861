"""A sheet's abilities, skills, weapons, armor and Loises."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from pydantic_core import to_json

from rules.core.model import MAX_POOL
from rules.core.wording import Argument, say
from rules.dx3.characters import Abilities, Armor, Lois, SkillLevel
from rules.dx3.terms import name_key

from ...http.parsing import parse
from ...http.problems import Failure
from . import cells
from .issues import Place, Table
from .rows import Json
from .sheet import Sheet, read_number

T = TypeVar("T")

_SKILLS = {
    "melee": "Melee",
    "dodge": "Dodge",
    "ranged": "Ranged",
    "perception": "Percept",
    "rc": "RC",
    "will": "Will",
    "negotiation": "Negotiate",
    "procure": "Procure",
}
_SPECIALTIES = {"ride": "Ride", "art": "Art", "knowledge": "Know", "info": "Info"}
_STATES = {"ロイス": "lois", "タイタス": "titus", "昇華": "discarded"}


def default(place: Place, field: str, value: T, words: Argument) -> T:
    place.report(field, "assumed", say("ytsheet.row/default", value=words))
    return value


def kept(kind: type[T], rows: Iterable[tuple[Place, Json]], limit: int, unique: bool = False) -> tuple[T, ...]:
    """The rows that the character's own model accepts and has room for."""
    found: list[T] = []
    names = set()
    for place, fields in rows:
        name = name_key(fields.get("name") or fields.get("skill") or "")
        if not name:
            place.report("name", "missing", say("ytsheet.row/unnamed"))
        elif unique and name in names:
            place.report("name", "ignored", say("ytsheet.row/repeated"))
        elif len(found) == limit:
            place.report("name", "ignored", say("ytsheet.row/too_many", limit=limit))
        else:
            try:
                found.append(parse(to_json({key: value for key, value in fields.items() if value is not None}), kind))
                names.add(name)
            except Failure as failure:
                error = failure.members["errors"][0]
                place.report(error.pointer.split("/")[1], "unreadable", say("ytsheet.row/refused", why=error.text))
    return tuple(found)


def _total(sheet: Sheet, place: Place, field: str, total: str, *parts: str, **bounds: int) -> int | None:
    """A total that the sheet worked out, or else the sum of its parts."""
    if not cells.is_dash(sheet.text(total)):
        return read_number(place, field, sheet.text(total), **bounds)
    return read_number(place, field, "+".join(filter(None, map(sheet.text, parts))).replace("+-", "-"), **bounds)


def abilities(sheet: Sheet) -> Abilities:
    values = {}
    for name in ("body", "sense", "mind", "social"):
        value = read_number(
            sheet.place, name, sheet.text(f"sttTotal{name.title()}") or sheet.text(f"stt{name.title()}"), 0, MAX_POOL
        )
        values[name] = default(sheet.place, name, 0, 0) if value is None else value
    return Abilities(**values)


def skills(sheet: Sheet) -> tuple[SkillLevel, ...]:
    def level(place: Place, key: str) -> int | None:
        return _total(sheet, place, "level", f"skillTotal{key}", f"skill{key}", f"skillAdd{key}")

    def rows() -> Iterator[tuple[Place, Json]]:
        for skill, key in _SKILLS.items():
            place = Place(sheet.issues, "skill", None, skill)
            if value := level(place, key):
                yield place, {"skill": skill, "level": value}
        for family, key in _SPECIALTIES.items():
            for place, _ in sheet.rows("skill", f"skill{key}", ""):
                if value := level(place, f"{key}{place.row}"):
                    specialty = cells.clean(place.name or "").strip("〈〉<> ").split(":", 1)[-1].strip()
                    yield place, {"skill": f"{family}:{specialty}".removesuffix(":"), "level": value}

    return kept(SkillLevel, rows(), 100, unique=True)


def report_the_rest(sheet: Sheet) -> None:
    tables: dict[str, Table] = {"vehicle": "vehicle", "item": "item", "magic": "effect", "attack": "weapon"}
    for prefix, table in tables.items():
        for place, _ in sheet.rows(table, prefix):
            place.report("name", "ignored", say(f"ytsheet.{prefix}/ignored"))


def _worn(sheet: Sheet) -> Iterator[tuple[Place, Json]]:
    """The best main armor, and every auxiliary piece (補助)."""
    pieces = []
    for place, row in sheet.rows("armor", "armor", "Armor", "Dodge", "Initiative"):
        fields = {column.lower(): read_number(place, column.lower(), text) for column, text in row.items()}
        pieces.append((place, {"name": place.name, **fields}))
    mains = [piece for piece in pieces if "補助" not in sheet.text(f"armor{piece[0].row}Type")]
    best = max(mains, key=lambda piece: piece[1]["armor"] or 0, default=None)
    for piece in pieces:
        if best and piece is not best and piece in mains:
            piece[0].report("name", "ignored", say("ytsheet.armor/spare", name=str(best[0].name)[:100]))
        else:
            yield piece


def armor(sheet: Sheet) -> tuple[Armor, ...]:
    worn = kept(Armor, _worn(sheet), 19)
    # An enemy's sheet has a box for the whole armor value.
    total = read_number(sheet.place, "armor", sheet.text("armorTotal") or sheet.text("armor"), low=0)
    if total is None or not sheet.is_enemy or total == sum(piece.armor for piece in worn):
        return worn
    return (Armor(name="装甲値", armor=total), *(replace(piece, armor=0) for piece in worn))


def loises(sheet: Sheet) -> tuple[Lois, ...]:
    def rows() -> Iterator[tuple[Place, Json]]:
        # An empty slot still has a state, so that column does not make a row.
        for place, row in sheet.rows("lois", "lois", "Relation"):
            special = re.search("([de])ロイス|^([de])$", row["Relation"].lower().replace(" ", "").replace("-", ""))
            state = sheet.text(f"lois{place.row}State")
            if not cells.is_dash(state) and state not in _STATES:
                place.report("state", "unreadable", say("ytsheet.row/default", value="ロイス"), state)
            kind = (special[1] or special[2]) if special else "normal"
            yield place, {"name": place.name, "kind": kind, "state": _STATES.get(state)}
        for place, _ in sheet.rows("lois", "effect") if sheet.is_enemy else ():
            if sheet.text(f"effect{place.row}Type") == "elois":
                yield place, {"name": place.name, "kind": "e"}

    return kept(Lois, rows(), 20)
