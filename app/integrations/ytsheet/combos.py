"""A sheet's own combos, put to the resolver."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Final

from pydantic_core import to_json, to_jsonable_python

from rules.core.errors import Invalid
from rules.core.model import model
from rules.core.referee import Referee
from rules.core.wording import Phrase, say
from rules.dx3.characters import SavedCombo, SheetWeapon
from rules.dx3.combos.merge import cost_words
from rules.dx3.combos.model import Choices, ComboCost, ComboResult, Declaration, EffectViolation, GmRuling, Weapon
from rules.dx3.combos.resolve import resolve_combo
from rules.dx3.effects import Cost, Effect, read_cost
from rules.dx3.encroachment import Encroachment
from rules.dx3.odds.work import Meter
from rules.dx3.terms import word

from ...http.parsing import parse
from ...http.problems import Failure
from ..tiers import tier_starts
from . import cells, recipes
from .issues import Place
from .rows import Json, Reading
from .sheet import MAX_CELL, Row, read_optional

MAX_PARTS = 40
COLUMNS = {
    "timing": "Timing",
    "skill": "Skill",
    "difficulty": "Dfclty",
    "target": "Target",
    "range": "Range",
    "cost": "Encroach",
}
_PARTNER: Final = "dx3.combo.syndrome_partner"
_BARE_HANDS = Weapon(range="close")


@model
class Dx3ComboDifference:
    """A field where the author's merge is not ours (記載との相違)."""

    field: str
    """`timing`, `skill`, `difficulty`, `target`, `range` or `cost`."""
    sheet: str
    """What the sheet says."""
    text: Phrase
    """What the effects merge to."""


@model
class Dx3Unchecked:
    """Something about a combo that cannot be judged for lack of data (未確認)."""

    subject: str
    """A field of the combo; `effects` for its list, `syndrome` for a partner, or `text` for effect text."""
    effects: tuple[str, ...]
    """The effects whose data is lacking."""
    text: Phrase
    """What is lacking."""


@model
class Dx3ComboReport:
    """How one of a sheet's combos (コンボ) fares with the resolver."""

    row: int
    """The combo's row on the sheet."""
    name: str
    """Its name."""
    effects: tuple[str, ...]
    """The effects that were judged together."""
    aside: tuple[str, ...]
    """Effects listed with it but left out of the merge: auto actions, and optional parts in brackets."""
    legal: bool | None
    """False if a rule is broken; null if an effect, a skill or a syndrome that decides it is unknown."""
    violations: tuple[EffectViolation, ...]
    """Every rule that is broken whatever the unknown parts are."""
    differences: tuple[Dx3ComboDifference, ...]
    """Fields where the author's merge differs from ours."""
    unchecked: tuple[Dx3Unchecked, ...]
    """What could not be judged."""


@dataclass(frozen=True)
class Owner:
    """What is known of the character whose combos these are."""

    readings: Mapping[str, Reading]
    index: recipes.Index
    weapons: Mapping[str, SheetWeapon]
    """By folded name."""
    no_syndrome: frozenset[str]
    """Effects whose syndrome is unknown, which is not the same as general."""
    no_text: frozenset[str]
    """Effects whose text the caller has not supplied."""
    encroachment: Encroachment
    meter: Meter


def _only(values: Sequence[str]) -> str:
    if len(values) > 1:
        raise cells.Unreadable(say("ytsheet.cell/several"))
    return values[0]


def _sheet_cost(text: str) -> ComboCost:
    # `6(8)` and `6(+2)` give the cost with an optional part in the bracket.
    fixed, d10 = cells.cost_parts(text.partition("(")[0].strip().rstrip("+/"))
    return ComboCost(fixed=fixed, d10=d10)


_READERS: dict[str, Callable[[str], Any]] = {
    "timing": lambda text: _only(cells.timings(text)),
    "skill": lambda text: _only(cells.skills(text)),
    "difficulty": cells.difficulty,
    "target": cells.target,
    "range": cells.range_,
    "cost": _sheet_cost,
}


@dataclass
class _Check:
    owner: Owner
    place: Place
    effects: list[Effect] = field(default_factory=list)
    aside: list[Effect] = field(default_factory=list)
    weapon: SheetWeapon | None = None
    choices: Json = field(default_factory=dict)
    complete: bool = True
    """Whether `effects` holds all that the author combined."""
    unchecked: list[Dx3Unchecked] = field(default_factory=list)

    def lacks(self, subject: str, names: Sequence[str], text: Phrase) -> None:
        self.unchecked.append(Dx3Unchecked(subject=subject, effects=tuple(names), text=text))

    def gather(self, recipe: str) -> None:
        parts = [part for part in recipes.split(recipe[:MAX_CELL]) if not recipes.is_level(part.text)]
        if cells.is_dash(recipe) or len(recipe) > MAX_CELL or not 0 < len(parts) <= MAX_PARTS:
            self.complete = False
            self.lacks("effects", (), say("ytsheet.combo/no_list", limit=MAX_PARTS))
            return
        for text, optional in parts:
            name = self.owner.index.find(text)
            reading = self.owner.readings[name] if name else None
            if reading and reading.effect and "skill" not in reading.unknown:
                (self.aside if optional else self.effects).append(reading.effect)
            elif not name and cells.fold(text) in self.owner.weapons:
                self.weapon = self.owner.weapons[cells.fold(text)]
            else:
                self.complete &= optional
                shown = name or text[:100]
                self.lacks(
                    "effects", [shown], say("ytsheet.combo/unread" if name else "ytsheet.combo/unknown", name=shown)
                )
        if declared := [effect for effect in self.effects if effect.timings != ("auto",)]:
            self.aside += [effect for effect in self.effects if effect.timings == ("auto",)]
            self.effects = declared

    def resolve(self, effects: Sequence[Effect], **more: Any) -> ComboResult:
        """At the lowest encroachment that allows the effects."""
        more = {"encroachment": max(effect.min_encroachment for effect in effects), "weapon": self.weapon} | more
        self.owner.meter.spend(5_000 + 2_000 * len(effects))
        return resolve_combo(Declaration(effects=tuple(effects), **vars(self.owner.encroachment) | more), Referee())

    def violations(self) -> tuple[list[EffectViolation], bool]:
        """Those that hold whatever the unknown syndromes are, and whether that is all of them."""
        found = self.resolve(self.effects).violations
        certain = [violation for violation in found if violation.rule != _PARTNER]
        needy = [effect for effect in self.effects if "syndrome" in effect.skills]
        unknown = [effect.name for effect in self.effects if effect.name in self.owner.no_syndrome]
        if not self.complete:
            return certain, False
        doubtful = False
        for violation in found:
            if violation.rule == _PARTNER:
                if any(
                    self.could_be_partnered(effect, unknown) for effect in needy if effect.name in violation.effects
                ):
                    doubtful = True
                else:
                    certain.append(violation)
        if doubtful or any(effect.name in unknown for effect in needy):
            self.lacks("syndrome", unknown, say("ytsheet.combo/partner", names=unknown))
            return certain, False
        return certain, True

    def could_be_partnered(self, needy: Effect, unknown: Sequence[str]) -> bool:
        for syndrome in {effect.syndrome or "angel_halo" for effect in self.effects}:
            hoped = [replace(e, syndrome=syndrome) if e.name in unknown else e for e in self.effects]
            if not any(v.rule == _PARTNER and needy.name in v.effects for v in self.resolve(hoped).violations):
                return True
        return False

    def merge(self, **more: Any) -> ComboResult:
        return self.resolve(self.effects, gm=GmRuling(waive=(_PARTNER,)), **more)

    def cost_agrees(self, theirs: ComboCost, ours: ComboCost) -> bool:
        """Authors count the auto actions and optional parts, or one of them, or none."""
        costs = [read_cost(effect.cost) for effect in self.aside]
        whole = Cost(fixed=sum(cost.fixed for cost in costs), d10=sum(cost.d10 for cost in costs))
        return Cost(fixed=theirs.fixed - ours.fixed, d10=theirs.d10 - ours.d10) in (Cost(), whole, *costs)

    def agrees(self, subject: str, theirs: Any, ours: Any) -> bool:
        """Whether the author's value is ours under some choice, weapon or level that the sheet allows."""
        if subject == "cost":
            return self.cost_agrees(theirs, ours)
        theirs = "single" if theirs == {"count": 1} else theirs
        if theirs == to_jsonable_python(ours):
            return True

        def gives(**trial: Any) -> bool:
            combo = self.merge(**trial).combo
            return combo is not None and bool(to_jsonable_python(getattr(combo, subject)) == theirs)

        with suppress(Failure):
            choices = parse(to_json({subject: theirs}), Choices)
            if gives(choices=choices):
                self.choices[subject] = getattr(choices, subject)
                return True
        if theirs == "weapon" and gives(weapon=None):
            return True
        if subject == "range" and not self.weapon:
            reaches = {weapon.range: weapon for weapon in (_BARE_HANDS, *self.owner.weapons.values())}
            if any(gives(weapon=weapon) for weapon in reaches.values()):
                return True
        lowest = max(effect.min_encroachment for effect in self.effects)
        later = [start for start in tier_starts(self.owner.encroachment) if start > lowest]
        return isinstance(theirs, dict) and any(gives(encroachment=start) for start in later)

    def differences(self, row: Row) -> list[Dx3ComboDifference]:
        ruling, found = self.merge(), []
        offered = {choice.field: [word(option) for option in choice.options] for choice in ruling.open_choices}
        for subject, column in COLUMNS.items():
            theirs = read_optional(self.place, subject, row[column], _READERS[subject])
            if theirs is None or ruling.combo is None:
                continue
            ours = getattr(ruling.combo, subject)
            if lacking := [e.name for e in self.effects if subject in self.owner.readings[e.name].unknown]:
                self.lacks(subject, lacking, say("ytsheet.combo/field", names=lacking))
            elif isinstance(theirs, dict) and any(isinstance(value, str) for value in theirs.values()):
                self.lacks(subject, (), say("ytsheet.combo/formula", value=row[column]))
            elif not self.agrees(subject, theirs, ours):
                words = cost_words(ours) if subject == "cost" else offered.get(subject) or word(ours)
                text = say("ytsheet.combo/differs", sheet=row[column], ours=words)
                found.append(Dx3ComboDifference(field=subject, sheet=row[column], text=text))
        return found


def check_combo(owner: Owner, place: Place, row: Row) -> tuple[Dx3ComboReport, SavedCombo | None]:
    """The report, and the combo to keep on the character unless it is illegal or lacks an effect."""
    check = _Check(owner, place)
    check.gather(row["Combo"])
    violations: list[EffectViolation] = []
    differences: list[Dx3ComboDifference] = []
    judged = False
    try:
        if check.effects:
            violations, judged = check.violations()
        if check.effects and check.complete and not violations:
            differences = check.differences(row)
    except Invalid as error:
        check.lacks("effects", (), error.phrase)
    names = [effect.name for effect in check.effects]
    if len(names) > 1 and not violations and (lacking := [name for name in names if name in owner.no_text]):
        check.lacks("text", lacking, say("ytsheet.combo/text", names=lacking))
    report = Dx3ComboReport(
        row=place.row or 0,
        name=(place.name or f"コンボ{place.row}")[:100],
        effects=tuple(names),
        aside=tuple(effect.name for effect in check.aside),
        legal=False if violations else (judged or None),
        violations=tuple(violations),
        differences=tuple(differences),
        unchecked=tuple(check.unchecked),
    )
    if violations or not (names and check.complete):
        place.report("effects", "ignored", say("ytsheet.combo/not_saved"))
        return report, None
    if owner.weapons and not check.weapon and any(effect.range == "weapon" for effect in check.effects):
        place.report("weapon", "missing", say("ytsheet.combo/weapon"))
    weapon = check.weapon.name if check.weapon else None
    return report, SavedCombo(name=report.name, effects=report.effects, weapon=weapon, choices=Choices(**check.choices))
