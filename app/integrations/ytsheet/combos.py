"""A sheet's own combos, put to the resolver."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_json, to_jsonable_python

from rules.core.errors import Invalid
from rules.core.referee import Referee
from rules.core.wording import Phrase, say
from rules.dx3.characters import Character, SavedCombo
from rules.dx3.combos.legality import Shared, unchecked_partners
from rules.dx3.combos.merge import cost_words
from rules.dx3.combos.model import Choices, ComboCost, ComboResult, Declaration, EffectViolation, Weapon
from rules.dx3.combos.resolve import resolve_combo
from rules.dx3.effects import Cost, read_cost
from rules.dx3.encroachment import Encroachment
from rules.dx3.odds.work import Meter
from rules.dx3.terms import word

from ...http.parsing import parse
from ...http.problems import Failure
from ..tiers import tier_starts
from . import cells
from .issues import Place
from .listing import MAX_PARTS as MAX_PARTS
from .listing import Lister, Listing
from .reports import Dx3ComboDifference as Dx3ComboDifference
from .reports import Dx3ComboReport as Dx3ComboReport
from .reports import Dx3Unchecked as Dx3Unchecked
from .rows import Json, Reading
from .saving import Saving
from .sheet import Row, read_optional

COLUMNS = {
    "timing": "Timing",
    "skill": "Skill",
    "difficulty": "Dfclty",
    "target": "Target",
    "range": "Range",
    "cost": "Encroach",
}
_BARE_HANDS = Weapon(range="close")


@dataclass(frozen=True)
class Owner:
    """What is known of the character whose combos these are."""

    character: Character
    readings: Mapping[str, Reading]
    lister: Lister
    encroachment: Encroachment
    meter: Meter


def _only(values: Sequence[str]) -> str:
    if len(values) > 1:
        raise cells.Unreadable(say("ytsheet.cell/several"))
    return values[0]


def _timing(text: str) -> str:
    """In `マイナー＋メジャー` the combo's own action is the last."""
    timings = cells.timings(text)
    return _only([timing for timing in timings if timing in ("major", "reaction")] or timings[-1:])


def _sheet_cost(text: str) -> ComboCost:
    # `6(8)` and `6(+2)` give the cost with an optional part in the bracket.
    fixed, d10 = cells.cost_parts(text.partition("(")[0].strip().rstrip("+/"))
    return ComboCost(fixed=fixed, d10=d10)


_READERS: dict[str, Callable[[str], Any]] = {
    "timing": _timing,
    "skill": lambda text: _only(cells.skills(text)),
    "difficulty": cells.difficulty,
    "target": cells.target,
    "range": cells.range_,
    "cost": _sheet_cost,
}


@dataclass
class _Check:
    owner: Owner
    listing: Listing
    row: Row
    theirs: Json
    """The author's value for each of `COLUMNS`, or None."""
    choices: Json = field(default_factory=dict)
    beyond: Json = field(default_factory=dict)
    """The author's values that our merge does not give."""
    unchecked: list[Dx3Unchecked] = field(default_factory=list)

    def lacks(self, subject: str, names: Sequence[str], text: Phrase) -> None:
        self.unchecked.append(Dx3Unchecked(subject=subject, effects=tuple(names), text=text))

    def unknown_in(self, subject: str) -> list[str]:
        return [effect.name for effect in self.listing.effects if subject in self.owner.readings[effect.name].unknown]

    def merge(self, **more: Any) -> ComboResult:
        """At the lowest encroachment that allows the effects."""
        effects, weapon = tuple(self.listing.effects), next(iter(self.listing.weapons), None)
        more = {"encroachment": max(effect.min_encroachment for effect in effects), "weapon": weapon} | more
        self.owner.meter.spend(5_000 + 2_000 * len(effects))
        return resolve_combo(Declaration(effects=effects, **vars(self.owner.encroachment) | more), Referee())

    def note_unknown_parts(self) -> None:
        if not self.listing.readable:
            self.lacks("effects", (), say("ytsheet.combo/no_list", limit=MAX_PARTS))
        for text, _ in self.listing.unknown:
            why = "unread" if text in self.owner.readings else "unknown"
            self.lacks("effects", [text[:100]], say(f"ytsheet.combo/{why}", name=text[:100]))

    def violations(self) -> tuple[list[EffectViolation], bool]:
        """Those that hold whatever the unknown parts are, and whether that is all of them."""
        found = self.merge().violations
        if self.listing.missing:
            return [violation for violation in found if violation.rule != "dx3.combo.syndrome_partner"], False
        if unknown := unchecked_partners(self.listing.effects):
            self.lacks("syndrome", unknown, say("ytsheet.combo/partner", names=unknown))
        return list(found), not (unknown or self.unknown_in("skill"))

    def cost_agrees(self, theirs: ComboCost, ours: ComboCost) -> bool:
        """Authors count all that they set aside, or the other actions, or one effect, or nothing."""

        def total(costs: Sequence[Cost]) -> Cost:
            return Cost(fixed=sum(cost.fixed for cost in costs), d10=sum(cost.d10 for cost in costs))

        costs = [read_cost(effect.cost) for effect in self.listing.aside]
        allowed = (Cost(), total(costs), total(costs[len(self.listing.optional) :]), *costs)
        return Cost(fixed=theirs.fixed - ours.fixed, d10=theirs.d10 - ours.d10) in allowed

    def gives(self, subject: str, theirs: Any, **trial: Any) -> bool:
        combo = self.merge(**trial).combo
        return combo is not None and bool(to_jsonable_python(getattr(combo, subject)) == theirs)

    def agrees(self, subject: str, theirs: Any, ours: Any) -> bool:
        """Whether the author's value is ours under some choice, weapon or level that the sheet allows."""
        if subject == "cost":
            return self.cost_agrees(theirs, ours)
        theirs = "single" if theirs == {"count": 1} else theirs
        # An attack with no target hits a single one, and one with no range has its weapon's.
        if theirs == to_jsonable_python(ours) or (ours is None and theirs in ("single", "weapon")):
            return True
        with suppress(Failure):
            choices = parse(to_json({subject: theirs}), Choices)
            if self.gives(subject, theirs, choices=choices):
                self.choices[subject] = getattr(choices, subject)
                return True
        if subject == "range" and self.reach_agrees(theirs):
            return True
        lowest = max(effect.min_encroachment for effect in self.listing.effects)
        later = [start for start in tier_starts(self.owner.encroachment) if start > lowest]
        return isinstance(theirs, dict) and any(self.gives(subject, theirs, encroachment=start) for start in later)

    def reach_agrees(self, theirs: Any) -> bool:
        held: Sequence[Weapon] = self.listing.weapons or [_BARE_HANDS, *self.owner.character.weapons]
        reaches = {weapon.range: weapon for weapon in held}
        return any(self.gives("range", theirs, weapon=weapon) for weapon in (None, *reaches.values()))

    def differences(self) -> list[Dx3ComboDifference]:
        ruling, found = self.merge(), []
        offered = {choice.field: [word(option) for option in choice.options] for choice in ruling.open_choices}
        unread = [effect.name for effect in self.listing.effects if effect.unread]
        for subject, column in COLUMNS.items():
            theirs, typed, ours = self.theirs[subject], self.row[column], getattr(ruling.combo, subject, None)
            if theirs is None:
                continue
            if isinstance(theirs, dict) and any(isinstance(value, str) for value in theirs.values()):
                self.lacks(subject, (), say("ytsheet.combo/formula", value=typed))
                continue
            agrees = self.agrees(subject, theirs, ours)
            if not agrees:
                self.beyond[subject] = theirs
            silent = ours is None and subject not in offered
            if lacking := self.unknown_in(subject) or (unread if silent and not agrees else []):
                self.lacks(subject, lacking, say("ytsheet.combo/field", names=lacking))
            elif not (agrees or self.listing.missing):
                words = (
                    (cost_words(ours) if isinstance(ours, ComboCost) else None) or offered.get(subject) or word(ours)
                )
                text = say("ytsheet.combo/differs", sheet=typed, ours=words)
                found.append(Dx3ComboDifference(field=subject, sheet=typed, text=text))
        if not (self.unknown_in("cost") or self.listing.missing):
            self.beyond.pop("cost", None)
        return found


def _save(check: _Check, place: Place, name: str) -> tuple[SavedCombo | None, list[Dx3ComboDifference]]:
    owner, listing = check.owner, check.listing
    if Shared(listing.effects).skills == [] and "skill" in check.beyond and not any(e.skills for e in listing.effects):
        del check.beyond["skill"]
    saving = Saving(owner.character, owner.encroachment.house_rules, owner.meter, place, check.row, listing)
    saved = saving.combo(name, Choices(**check.choices), check.theirs, check.beyond, owner.lister.mentioned)
    # An effect that the sheet holds but the character does not, such as one not yet learned, cannot be used.
    unlearned = any(owner.readings[part].unlearned for part in listing.missing if part in owner.readings)
    if unlearned or (listing.missing and not (saved.figures and saved.figures.tiers)):
        return None, []
    return saved, saving.differences(saved)


def check_combo(owner: Owner, place: Place, row: Row) -> tuple[Dx3ComboReport, SavedCombo | None]:
    """The report, and the combo to keep on the character unless it is illegal or cannot be rolled."""
    name = (place.name or f"コンボ{place.row}")[:100]
    listing = owner.lister.read(place.name or "", row["Combo"])
    theirs = {subject: read_optional(place, subject, row[key], _READERS[subject]) for subject, key in COLUMNS.items()}
    check = _Check(owner, listing, row, theirs)
    check.note_unknown_parts()
    violations: list[EffectViolation] = []
    differences: list[Dx3ComboDifference] = []
    judged, saved = False, None
    try:
        if listing.effects:
            violations, judged = check.violations()
        if listing.effects and not violations and check.merge().legal:
            differences = check.differences()
            saved, numbers = _save(check, place, name)
            differences += numbers
    except Invalid as error:
        check.lacks("effects", (), error.phrase)
    unread = [effect.name for effect in listing.effects if effect.unread]
    if len(listing.effects) > 1 and unread and not violations:
        check.lacks("text", unread, say("ytsheet.combo/text", names=unread))
    if not saved:
        place.report("effects", "ignored", say("ytsheet.combo/not_saved"), row["Combo"])
    for missing in listing.missing:
        place.report("effects", "missing", say("ytsheet.combo/unknown", name=missing), row["Combo"])
    report = Dx3ComboReport(
        row=place.row or 0,
        name=name,
        effects=tuple(effect.name for effect in listing.effects),
        aside=tuple(effect.name for effect in listing.aside),
        legal=False if violations else (judged or None),
        violations=tuple(violations),
        differences=tuple(differences),
        unchecked=tuple(check.unchecked),
    )
    return report, saved
