"""A row of typed cells as an effect. The effect's own model judges every value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from annotated_types import Len, MaxLen
from pydantic_core import to_json

from rules.core.model import Named, Number, model
from rules.core.referee import Referee
from rules.core.wording import Phrase, say
from rules.dx3.effects import Effect
from rules.dx3.house_rules import HouseRules

from ...http.parsing import parse
from ...http.problems import Failure
from . import cells
from .issues import Dx3SheetIssue, Place
from .sheet import MAX_CELL, MAX_ROWS, Row, read_cell

Json = dict[str, Any]

# Each column: where its value goes in an effect, and its reader.
_COLUMNS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "syndrome": ("syndrome", cells.syndrome),
    "level": ("level", cells.level),
    "max_level": ("max_level", cells.level),
    "timing": ("timings", cells.timings),
    "skill": ("skills", cells.skills),
    "difficulty": ("difficulty", cells.difficulty),
    "target": ("target", cells.target),
    "range": ("range", cells.range_),
    "cost": ("cost", cells.cost),
    "restriction": ("min_encroachment", cells.restriction),
    "attack": ("modifiers/attack", cells.formula),
    "guard": ("modifiers/guard", cells.formula),
    "dice": ("modifiers/dice", cells.dice_formula),
    "achievement": ("modifiers/achievement", cells.formula),
    "critical": ("modifiers/critical", cells.formula),
    "critical_floor": ("modifiers/critical_floor", cells.formula),
}


@dataclass(frozen=True)
class Reading:
    effect: Effect | None
    unknown: frozenset[str]
    """The columns whose text could not be read. The effect has its defaults there."""
    unlearned: bool = False
    """Whether the row is at level 0."""


def faults(fields: Json) -> tuple[Effect | None, list[tuple[str, Phrase]]]:
    """The effect, or else a pointer and a cause for each field that it refuses."""
    try:
        return parse(to_json(fields), Effect), []
    except Failure as failure:
        return None, [(error.pointer, error.text) for error in failure.members["errors"]]


def _nested(path: str, value: Any) -> Json:
    outer, _, inner = path.partition("/")
    return {outer: {inner: value} if inner else value}


def _read(place: Place, column: str, text: str) -> Json:
    path, reader = _COLUMNS[column]

    def fields(text: str) -> Json:
        value = reader(text)
        if column == "restriction":
            found, others = value
            for word in others[:5]:
                if cells.is_about_learning(word):
                    place.report(column, "ignored", say("ytsheet.effect/learning", word=word), text)
                else:
                    place.report(column, "unreadable", say("ytsheet.cell/word", word=word, example="ピュア, 80%"), text)
        else:
            found = _nested(path, value)
        if refused := faults({"name": "-", "timings": ["major"], **found})[1]:
            raise cells.Unreadable(refused[0][1])
        return dict(found)

    return read_cell(place, column, text, fields)


def read_effect(place: Place, row: Row, given: Mapping[str, Any]) -> Reading:
    """`given` holds fields of the effect that are known already; their cells are not read."""
    fields: Json = {}
    unknown = set()
    for column, text in row.items():
        if not cells.is_dash(text) and _COLUMNS[column][0] not in given:
            try:
                found = _read(place, column, text)
            except cells.Unreadable:
                unknown.add(column)
                continue
            if "modifiers" in found:
                found["modifiers"] |= fields.get("modifiers", {})
            fields |= found
    fields = {"name": place.name, **fields, **given}
    if not place.name or "timings" not in fields:
        place.report("timing" if place.name else "name", "missing", say("ytsheet.effect/left_out"))
        return Reading(None, frozenset(unknown))
    effect, refused = faults(fields)
    for pointer, why in refused:
        place.report(pointer.strip("/") or "name", "unreadable", say("ytsheet.row/refused", why=why))
    return Reading(effect, frozenset(unknown))


Cell = Annotated[
    Annotated[str, MaxLen(MAX_CELL)] | Number,
    Named("Dx3Cell", "A cell of a sheet as it was typed, or a number. Blank, a dash or `なし` is no value."),
]


@model
class Dx3EffectRow:
    """An effect (エフェクト) as a player types it, in Japanese or with our English values."""

    name: Cell = ""
    """The name (名称)."""
    syndrome: Cell = ""
    """The syndrome (シンドローム): `キュマイラ`, `ブラム＝ストーカー`, `一般`."""
    level: Cell = ""
    """The level (レベル): `3`, `Lv3`, `★`. It is 1 when blank."""
    max_level: Cell = ""
    """The max level (最大レベル)."""
    timing: Cell = ""
    """The timing (タイミング): `メジャーアクション`, `メジャー／リア`."""
    skill: Cell = ""
    """The skill (技能): `〈白兵〉〈射撃〉`, `【肉体】`, `〈情報：〉`, `シンドローム`."""
    difficulty: Cell = ""
    """The difficulty (難易度): `自動成功`, `対決`, `20`."""
    target: Cell = ""
    """The target (対象): `単体`, `範囲（選択）`, `［LV＋1］体`."""
    range: Cell = ""
    """The range (射程): `至近`, `武器`, `視界`, `20m`."""
    cost: Cell = ""
    """The encroachment cost (侵蝕値): `2`, `4D10`, `3+5+3`."""
    restriction: Cell = ""
    """The restriction (制限): `ピュア`, `80%`, `嫌悪、120%`."""
    attack: Cell = ""
    """The attack power (攻撃力): `+［LV×2＋4］`."""
    guard: Cell = ""
    """The guard value (ガード値)."""
    dice: Cell = ""
    """The dice added to the check (ダイス): `+LV個`, `[SL]d`."""
    achievement: Cell = ""
    """The modifier to the total (達成値)."""
    critical: Cell = ""
    """The change to the critical value (クリティカル値): `―LV`."""
    critical_floor: Cell = ""
    """The floor of the critical value (下限値)."""


@model
class Dx3EffectRows:
    """Effects to read (エフェクトの読み取り)."""

    rows: Annotated[tuple[Dx3EffectRow, ...], Len(1, MAX_ROWS)]
    """The rows, as typed."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール). None changes how a row is read."""


@model
class Dx3EffectParseResult:
    """Typed effects, and what could not be read."""

    effects: tuple[Effect | None, ...]
    """One for each row, in order; null for a row that is blank or lacks a name or a timing."""
    issues: tuple[Dx3SheetIssue, ...]
    """Each cell that was not used. Its field has the default value in the effect."""


def parse_effects(question: Dx3EffectRows, ref: Referee) -> Dx3EffectParseResult:
    issues: list[Dx3SheetIssue] = []
    effects = []
    for number, typed in enumerate(question.rows, 1):
        row = {column: cells.clean(str(getattr(typed, column))) for column in _COLUMNS}
        place = Place(issues, "effect", number, cells.plain(str(typed.name)))
        blank = all(map(cells.is_dash, (place.name or "", *row.values())))
        effects.append(None if blank else read_effect(place, row, {}).effect)
    ref.summarize("ytsheet.summary/parse", effects=sum(effect is not None for effect in effects), issues=len(issues))
    return Dx3EffectParseResult(effects=tuple(effects), issues=tuple(issues))


def parse_work(question: Dx3EffectRows) -> int:
    return sum(2_000 + 100 * len(str(cell)) for row in question.rows for cell in vars(row).values() if cell != "")
