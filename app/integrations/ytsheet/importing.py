"""A whole sheet as a character, with a report on everything that is not in it."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from annotated_types import Len, MaxLen
from pydantic_core import to_jsonable_python

from rules.core.errors import Invalid
from rules.core.model import Id, Name, Named, Number, model
from rules.core.referee import Referee
from rules.core.wording import say
from rules.dx3.builds import validate_build
from rules.dx3.characters import Character, SavedCombo
from rules.dx3.combos.model import EffectViolation
from rules.dx3.effects import MAX_EFFECTS, Effect
from rules.dx3.encroachment import Encroachment
from rules.dx3.house_rules import HouseRules
from rules.dx3.odds.work import Meter
from rules.dx3.terms import Timing, WeaponRange, name_key

from . import cells, figures, gear, recipes, saving
from .combos import COLUMNS, Dx3ComboReport, Owner, check_combo
from .effects import SheetEffects, add_automatic, read_effects
from .issues import Dx3SheetIssue
from .listing import Lister
from .notes import Dx3NoteReading, reading_of, without_counted_hp, without_hidden_conditions
from .profile import read_profile, with_totals
from .rows import Json
from .sheet import Sheet
from .syndromes import infer_syndromes
from .weapons import MAX_WEAPONS, read_weapons

RESERVED_KEY = "saitei"


@model
class Dx3EffectParts(Effect):
    """Fields of an effect (エフェクト), for the sheet's row of that name. Only the fields that you send are used."""

    timings: Annotated[tuple[Timing, ...], Len(1, 8)] = ("major",)
    """When it may be declared (タイミング). Left out, it is read from the sheet."""

    def __post_init__(self) -> None:
        """Whether its clauses fit its timings is judged once it has joined its row."""


@model
class Dx3WeaponParts:
    """Numbers of a weapon (武器), for the sheet's row of that name. Null is read from the sheet."""

    name: Name
    """Its name."""
    attack: Number | None = None
    """Its attack power (攻撃力)."""
    guard: Number | None = None
    """Its guard value (ガード値)."""
    accuracy: Number | None = None
    """Its accuracy (命中)."""
    range: WeaponRange | None = None
    """Its range (射程)."""


@model
class Dx3SheetSupplement:
    """What a sheet does not hold (補足データ)."""

    id: Id | None = None
    """The character's id in a session; null is the sheet's `id`, or else its name."""
    effects: Annotated[tuple[Dx3EffectParts, ...], MaxLen(MAX_EFFECTS)] = ()
    """Parts of effects, matched to rows by name. They beat what the rows say."""
    weapons: Annotated[tuple[Dx3WeaponParts, ...], MaxLen(MAX_WEAPONS)] = ()
    """Numbers of weapons, matched to rows by name."""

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
    """The plain fields of each note that is read in full. They are in `character` already."""
    readings: tuple[Dx3NoteReading, ...]
    """What was made of each effect's note."""


def _combos(
    sheet: Sheet, character: Character, found: SheetEffects, house_rules: HouseRules, meter: Meter
) -> tuple[list[Dx3ComboReport], tuple[SavedCombo, ...]]:
    who = Encroachment(origin=character.origin, house_rules=house_rules)
    owner = Owner(character, found.readings, Lister(found.readings, character.weapons, meter), who, meter)
    reports, saved, names = [], [], set()
    for place, row in sheet.rows("combo", "combo", "Combo", *COLUMNS.values()):
        more = {column: sheet.text(f"combo{place.row}{column}") for column in (*saving.COLUMNS, *figures.COLUMNS)}
        report, combo = check_combo(owner, place, {**row, **more})
        reports.append(report)
        if combo and name_key(combo.name) in names:
            combo = replace(combo, name=f"{combo.name[:88]}（{place.row}）")
            place.report("name", "assumed", say("ytsheet.combo/renamed", name=combo.name))
        if combo:
            names.add(name_key(combo.name))
            saved.append((place, to_jsonable_python(combo)))
    return reports, gear.kept(SavedCombo, saved, 50, unique=True)


def _declared_together(sheet: Sheet, found: SheetEffects, meter: Meter) -> list[list[str]]:
    """Each combo's effects, where its list is known in full."""
    lister = Lister(found.readings, (), meter)
    listings = [
        lister.read(place.name or "", row["Combo"]) for place, row in sheet.quietly().rows("combo", "combo", "Combo")
    ]
    return [[effect.name for effect in listing.effects] for listing in listings if not listing.missing]


def import_sheet(values: Json, ref: Referee) -> Dx3SheetImportResult:
    """`values` has passed as a `Dx3Ytsheet`. It stays JSON, which tells a field left out from its default."""
    sheet, supplement = Sheet(values), values.get(RESERVED_KEY, {})
    character = read_profile(sheet, supplement.get("id"))
    own = [*character.syndromes, *filter(None, [character.optional_syndrome])]
    found = read_effects(sheet, supplement.get("effects", ()), own)
    concentrate = None if sheet.is_enemy else add_automatic(sheet, found, own)
    meter = Meter()
    infer_syndromes(found, own, _declared_together(sheet, found, meter))
    weapons, made = read_weapons(sheet, found.effects, supplement.get("weapons", ()))
    character = replace(
        character,
        overed=bool(own or found.effects),
        concentrate=concentrate,
        effects=without_hidden_conditions(found.effects),
        weapons=weapons,
        made_weapons=made,
    )
    archive = cells.is_on(sheet.text("encroachEaOn"))
    house_rules = HouseRules(encroachment_table="effect_archive" if archive else "core")
    readings = tuple(reading_of(effect, found.notes.get(effect.name)) for effect in character.effects)
    character = without_counted_hp(with_totals(sheet, character, house_rules))
    reports, combos = _combos(sheet, character, found, house_rules, meter)
    character = replace(character, combos=combos)
    violations = () if sheet.is_enemy else validate_build(character.build(), ref).violations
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
        readings=readings,
    )
