"""A sheet's combo as the character keeps it: with its weapon, its ability and its author's figures."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_json, to_jsonable_python

from rules.core.referee import Referee
from rules.core.wording import say
from rules.dx3.characters import Character, SavedCombo, SheetWeapon
from rules.dx3.clauses import CreatesWeapon
from rules.dx3.combos.figures import SheetFigures, Tier
from rules.dx3.combos.legality import Shared, shared_timings
from rules.dx3.combos.model import Choices
from rules.dx3.effects import Effect
from rules.dx3.encroachment import bonus_at
from rules.dx3.house_rules import HouseRules
from rules.dx3.odds.work import Meter
from rules.dx3.rehearsal import Rehearsal, Rehearsed
from rules.dx3.terms import ABILITY_OF, family_of, word

from ...http.parsing import parse
from ...http.problems import Failure
from . import cells, figures, recipes
from .issues import Place
from .listing import Listing
from .reports import Dx3ComboDifference
from .rows import Json
from .sheet import Row, read_optional

COLUMNS = ("Stt", "Manual", "Note")


def _arms(effect: Effect) -> bool:
    return bool(effect.bare_hands) or any(isinstance(clause.what, CreatesWeapon) for clause in effect.clauses)


@dataclass(frozen=True)
class Saving:
    character: Character
    house_rules: HouseRules
    meter: Meter
    place: Place
    row: Row
    listing: Listing

    def combo(
        self, name: str, choices: Choices, theirs: Json, beyond: Json, mentioned: Callable[[str], list[Effect]]
    ) -> SavedCombo:
        """`theirs` holds the author's timing, skill and so on, and `beyond` those that our merge does not give."""
        effects, lines = self.listing.effects, figures.read_tiers(self.place, self.row)
        timing = choices.timing or shared_timings(effects)[0]
        ability: Any = read_optional(self.place, "ability", self.row["Stt"], cells.ability)
        offered = Shared(effects).skills
        if lines and len(offered) > 1 and not choices.skill:
            choices = replace(choices, skill=max(offered, key=self.character.skill_level))
            self.place.report("skill", "assumed", say("ytsheet.row/default", value=word(choices.skill)))
        skill = choices.skill or (offered[0] if len(offered) == 1 else theirs["skill"])
        skill = skill if skill and family_of(skill) in ABILITY_OF else None
        # Notes such as 《獣の相》使用後 say what the figures were worked out with.
        prose = " ".join([self.row["Note"], *(line.proviso for line in lines)])
        presumed = [
            e for e in mentioned(prose) if {"setup", "initiative", "minor"} & set(e.timings) and e not in effects
        ]
        others = [*self.listing.beforehand, *presumed]
        kind = self._attack_kind(timing, skill, theirs)
        written = SheetFigures(
            tiers=tuple(figures.shifted(line.tier, *self._shift(skill, theirs["skill"], ability)) for line in lines),
            includes=tuple(dict.fromkeys(effect.name for effect in (*effects, *others))) if others else (),
            unread=tuple(self.listing.missing),
            attack_kind=kind,
        )
        written = replace(written, **dict(self._fields(beyond)))
        saved = SavedCombo(
            name=name,
            effects=tuple(effect.name for effect in effects),
            choices=choices,
            ability=ability,
            figures=None if written == SheetFigures() else written,
        )
        attacks = kind or any(effect.attack_kind or effect.range == "weapon" for effect in effects)
        return self._doubting_weapon(
            self._armed(saved, skill if attacks and timing == "major" else None, theirs["range"])
        )

    def _doubting_weapon(self, saved: SavedCombo) -> SavedCombo:
        """A weapon whose number could not be read leaves the merge incomplete, as an unread effect does."""
        doubtful = any(
            (issue.table, issue.name, issue.kind) == ("weapon", saved.weapon, "unreadable")
            and issue.field in ("attack", "accuracy")
            for issue in self.place.issues
        )
        if not (doubtful and saved.weapon and saved.figures):
            return saved
        return replace(saved, figures=replace(saved.figures, unread=(*saved.figures.unread, saved.weapon)))

    def _fields(self, beyond: Json) -> Iterator[tuple[str, Any]]:
        for field in ("difficulty", "target", "range", "cost"):
            if field in beyond:
                with suppress(Failure):
                    yield field, getattr(parse(to_json({field: beyond[field]}), SheetFigures), field)

    def _attack_kind(self, timing: str, skill: str | None, theirs: Json) -> Any:
        """A major action with an attack power is an attack, unless it only lends that power to somebody."""
        difficulties = {theirs["difficulty"], *(effect.difficulty for effect in self.listing.effects)}
        supports = theirs["target"] == "self" or ("automatic" in difficulties and "opposed" not in difficulties)
        if timing != "major" or supports or not figures.gives_attack(self.row):
            return None
        known = next((effect.attack_kind for effect in self.listing.effects if effect.attack_kind), None)
        return known or ("melee" if skill == "melee" else "ranged")

    def _shift(self, skill: str | None, their_skill: str | None, ability: Any) -> tuple[int, int]:
        """What the sheet's palette adds to the author's dice and fixed bonus, less what a session adds."""
        if not skill:
            return 0, 0
        who = self.character
        dice, level = who.ability_for(skill, ability), who.skill_level(skill)
        if cells.is_on(self.row["Manual"]):
            return -dice, -level
        if their_skill and family_of(their_skill) in ABILITY_OF:
            return who.ability_for(their_skill, ability) - dice, who.skill_level(their_skill) - level
        return 0, 0

    def _armed(self, saved: SavedCombo, skill: str | None, reach: Any) -> SavedCombo:
        """With the weapon that the list names, or else the one that fits the rest of the row best."""
        if self.listing.weapons:
            return replace(saved, weapon=self.listing.weapons[0].name)
        ranges = {effect.range for effect in self.listing.effects} - {None}
        fitting = [weapon for weapon in self.character.weapons if (weapon.skill or weapon.kind) == skill]
        if not fitting or (ranges and "weapon" not in ranges and reach != "weapon"):
            return saved
        tier = saved.figures.tiers[0] if saved.figures and saved.figures.tiers else None
        made = {recipes.key(name) for name in (saved.figures.includes if saved.figures else ())}

        def fit(weapon: SheetWeapon) -> tuple[bool, bool, bool, int]:
            bare = replace(saved, weapon=weapon.name, figures=saved.figures and replace(saved.figures, tiers=()))
            adds_up = tier is not None and self._ours(bare, tier).combo.attack == tier.attack
            return recipes.key(weapon.name) in made, adds_up, to_jsonable_python(weapon.range) == reach, weapon.attack

        weapon = max(fitting, key=fit)
        arming = (effect for effect in self.character.effects if recipes.key(effect.name) in made)
        if recipes.key(weapon.name) not in made and any(map(_arms, arming)):
            # A session takes up what the earlier action made.
            return saved
        self.place.report("weapon", "assumed", say("ytsheet.combo/weapon", name=weapon.name))
        return replace(saved, weapon=weapon.name)

    def _start(self, tier: Tier) -> int:
        return max(tier.min_encroachment, *(effect.min_encroachment for effect in self.listing.effects))

    def _ours(self, saved: SavedCombo, tier: Tier) -> Rehearsed:
        actions = 1 + len(saved.figures.includes if saved.figures else ())
        self.meter.spend(actions * (10_000 + 600 * len(self.character.effects)) + 2_000 * len(saved.effects))
        rehearsal = Rehearsal(self.character, self._start(tier), self.house_rules)
        return rehearsal.use(saved, rehearsal.skills_of(saved)[0], Referee())

    def differences(self, saved: SavedCombo) -> list[Dx3ComboDifference]:
        """Where a session will not roll the author's figures, because the effects are read in full and say otherwise."""
        written = self.character.figures_for(saved, self.listing.effects)
        if not (saved.figures and written) or written.unknowns(self.listing.effects):
            return []
        found = []
        for tier in written.tiers:
            for field, sheet, ours in self._compared(saved, tier):
                if sheet is not None and sheet != ours:
                    text = say(
                        "ytsheet.combo/figure",
                        encroachment=self._start(tier),
                        field=word(field),
                        sheet=sheet,
                        ours=ours,
                    )
                    found.append(Dx3ComboDifference(field=field, sheet=str(sheet), text=text))
        return found

    def _compared(self, saved: SavedCombo, tier: Tier) -> Iterator[tuple[str, int | None, int]]:
        ours, who = self._ours(saved, tier), self.character
        if ours.check and (skill := ours.combo.skill):
            bonus = bonus_at(self._start(tier), who.origin, self.house_rules).dice
            yield "dice", tier.dice, ours.check.pool - who.ability_for(skill, saved.ability) - bonus
            yield "critical_value", tier.critical_value, ours.check.critical_value
            yield "achievement", tier.achievement, ours.check.modifier - who.skill_level(skill)
        if ours.attacks:
            yield "attack", tier.attack, ours.combo.attack
            yield "damage_dice", tier.damage_dice, ours.combo.damage_dice
