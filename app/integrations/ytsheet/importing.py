"""A whole sheet as a character, with a report on everything that is not in it."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from annotated_types import Len, MaxLen
from pydantic_core import to_jsonable_python

from rules.core.errors import Invalid
from rules.core.model import MAX_NUMBER, Id, Named, model
from rules.core.referee import Referee
from rules.core.wording import say
from rules.dx3.builds import validate_build
from rules.dx3.characters import Character, SavedCombo
from rules.dx3.combos.model import EffectViolation
from rules.dx3.effects import MAX_EFFECTS, Effect
from rules.dx3.encroachment import Encroachment
from rules.dx3.house_rules import HouseRules
from rules.dx3.odds.work import Meter
from rules.dx3.terms import Timing

from . import cells, gear, recipes
from .combos import COLUMNS, Dx3ComboReport, Owner, check_combo
from .effects import add_automatic, read_effects
from .issues import Dx3SheetIssue
from .rows import Json
from .sheet import Sheet, read_number, read_optional

RESERVED_KEY = "saitei"


@model
class Dx3EffectParts(Effect):
    """Fields of an effect (エフェクト), for the sheet's row of that name. Only the fields that you send are used."""

    timings: Annotated[tuple[Timing, ...], Len(1, 8)] = ("major",)
    """When it may be declared (タイミング). Left out, it is read from the sheet."""


@model
class Dx3SheetSupplement:
    """What a sheet does not hold (補足データ)."""

    id: Id | None = None
    """The character's id in a session; null is the sheet's `id`, or else its name."""
    effects: Annotated[tuple[Dx3EffectParts, ...], MaxLen(MAX_EFFECTS)] = ()
    """Parts of effects, matched to rows by name. They beat what the rows say."""

    def __post_init__(self) -> None:
        keys = [recipes.key(cells.plain(parts.name)) for parts in self.effects]
        for index, key in enumerate(keys):
            if key in keys[:index]:
                raise Invalid(f"/effects/{index}/name", "input/duplicate", id=self.effects[index].name)


@dataclass(frozen=True, kw_only=True)
class Dx3Ytsheet:
    """A ytsheet2 sheet (ゆとシートⅡ) as `&mode=json` gives it: any keys, and optionally one of ours."""

    __pydantic_config__: ClassVar = {"extra": "ignore"}

    saitei: Dx3SheetSupplement = Dx3SheetSupplement()  # noqa: RUF009
    """What the sheet does not hold."""


Suggestion = Annotated[
    dict[str, Any],
    Named("Dx3EffectSuggestion", "An effect's `name` and a few of its fields, to check and send in `saitei.effects`."),
]


@model
class Dx3SheetImportResult:
    """A sheet as a character (キャラクターの取り込み)."""

    character: Character
    """The character, as a session and the CCFOLIA export take it."""
    house_rules: HouseRules
    """The switches that the sheet was written for."""
    violations: tuple[EffectViolation, ...]
    """The build rules that the character breaks, as far as is known."""
    issues: tuple[Dx3SheetIssue, ...]
    """What could not be read, is not on the sheet, or was assumed."""
    combos: tuple[Dx3ComboReport, ...]
    """The sheet's combos, as the resolver sees them."""
    suggestions: tuple[Suggestion, ...]
    """What the effects' notes seem to say. None of it is applied."""


def _character(sheet: Sheet, id: str | None) -> Character:
    """All but the effects and combos."""
    place = sheet.place
    *main, optional = (
        read_optional(place, f"syndrome{n}", sheet.text(f"syndrome{n}"), cells.syndrome) for n in (1, 2, 3)
    )
    # Some players mark a pure breed by giving its syndrome twice.
    syndromes: Any = tuple(dict.fromkeys(filter(None, main)))
    if not syndromes:
        raise Invalid("/syndrome1", "ytsheet.input/syndrome")
    alias = sheet.name("aka")[:100] or "PC"
    name = sheet.name("characterName") or gear.default(place, "name", alias, alias)
    if len(name) > 100:
        place.report("name", "assumed", say("input/too_long", limit=100), name)
    loises = gear.loises(sheet)
    encroachment = read_number(place, "encroachment", sheet.text("baseEncroach"), low=0)
    character = Character(
        id=id or (sheet.name("id") or name)[:64],
        name=name[:100],
        syndromes=syndromes,
        optional_syndrome=optional,  # type: ignore[arg-type]
        origin=any(word in cells.clean(lois.name) for lois in loises for word in ("起源種", "オリジナルレネゲイド")),
        abilities=gear.abilities(sheet),
        skills=gear.skills(sheet),
        encroachment=gear.default(place, "encroachment", 0, 0) if encroachment is None else encroachment,
        weapons=gear.weapons(sheet),
        armor=gear.armor(sheet),
        loises=loises,
    )

    def bonus(field: str, key: str, ours: int) -> int:
        total = read_number(place, field, sheet.text(f"{key}Total"))
        value = (read_number(place, field, sheet.text(f"{key}Add")) or 0) if total is None else total - ours
        return max(-MAX_NUMBER, min(value, MAX_NUMBER))

    return replace(
        character,
        hp_bonus=bonus("hp_bonus", "maxHp", character.max_hp),
        initiative_bonus=bonus("initiative_bonus", "initiative", character.initiative),
    )


def import_sheet(values: Json, ref: Referee) -> Dx3SheetImportResult:
    """`values` has passed as a `Dx3Ytsheet`. It stays JSON, which tells a field left out from its default."""
    sheet, supplement = Sheet(values), values.get(RESERVED_KEY, {})
    character = _character(sheet, supplement.get("id"))
    own = [*character.syndromes, *filter(None, [character.optional_syndrome])]
    found = read_effects(sheet, supplement.get("effects", ()), own)
    concentrate = add_automatic(sheet, found, own)
    archive = sheet.text("encroachEaOn") not in ("", "0", "false")
    house_rules = HouseRules(encroachment_table="effect_archive" if archive else "core")
    owner = Owner(
        readings=found.readings,
        index=recipes.Index(found.readings),
        weapons={cells.fold(weapon.name): weapon for weapon in character.weapons},
        no_syndrome=frozenset(found.no_syndrome),
        no_text=frozenset(found.no_text),
        encroachment=Encroachment(origin=character.origin, house_rules=house_rules),
        meter=Meter(),
    )
    reports, saved = [], []
    for place, row in sheet.rows("combo", "combo", "Combo", *COLUMNS.values()):
        report, combo = check_combo(owner, place, row)
        reports.append(report)
        if combo:
            saved.append((place, to_jsonable_python(combo)))
    combos = gear.kept(SavedCombo, saved, 50, unique=True)
    character = replace(character, concentrate=concentrate, effects=found.effects, combos=combos)
    violations = validate_build(character.build(), ref).violations
    ref.summarize(
        "ytsheet.summary/import",
        name=character.name,
        effects=len(character.effects),
        combos=len(reports),
        illegal=sum(report.legal is False for report in reports),
        issues=len(sheet.issues),
    )
    return Dx3SheetImportResult(
        character=character,
        house_rules=house_rules,
        violations=violations,
        issues=tuple(sheet.issues),
        combos=tuple(reports),
        suggestions=tuple(found.suggestions),
    )
