"""Declaring AE, bursts and techniques for a roll: what is allowed, and who owes what."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import NamedTuple

from ...core.errors import Invalid
from ...core.model import MAX_POOL, replace
from ...core.wording import Phrase, Violation, say, violation
from ..ae import (
    BOOST_COST,
    MAX_CONCENTRATION,
    MAX_DEFENSE_CONCENTRATION,
    YELL_COST,
    Replacement,
    replacement_violations,
)
from ..techniques import Technique, look_up
from .characters import Character
from .commands import CheckDeclaration, ContestDeclaration
from .legality import misplaced_territory, no_activation_burst, unable, unaffordable
from .phrases import additions, quoted
from .state import ClashAdditions, Stake, Terms
from .symptoms import strikes
from .table import Table

DAMAGE_BURST_COST = 2

_COUNTS = ("concentration", "boosts", "bursts", "damage_concentration", "defense_concentration", "damage_bursts")
_LIMITS = {
    "concentration": MAX_CONCENTRATION,
    "damage_concentration": MAX_CONCENTRATION,
    "defense_concentration": MAX_DEFENSE_CONCENTRATION,
}


class Committed(NamedTuple):
    """A declaration that is paid for, less what a symptom made fail."""

    stake: Stake
    power_failed: bool
    ae_failed: bool


@dataclass(frozen=True)
class Declaration:
    """One declaration on top of what its side has already staked."""

    actor: Character
    earlier: Stake
    added: ClashAdditions
    helpers: list[Character]
    technique: Technique | None
    modifier: int
    own_dice: bool
    replacement: Replacement | None
    fee: int | None
    """The PP of the AE that the roll itself is, such as first aid; null if it is none."""

    @property
    def adds_anything(self) -> bool:
        return self.added != ClashAdditions() or self.technique is not None

    @property
    def pp(self) -> int:
        added = self.added
        focus = added.concentration + added.damage_concentration + added.defense_concentration
        others = (self.replacement.cost if self.replacement else 0) + (self.technique.pp_cost if self.technique else 0)
        return (self.fee or 0) + focus + BOOST_COST * added.boosts + others

    @property
    def factor_dice(self) -> int:
        return self.added.bursts + DAMAGE_BURST_COST * self.added.damage_bursts + self.added.activation_burst

    @property
    def stake(self) -> Stake:
        """All that the side will have declared."""
        earlier, added, terms = self.earlier, self.added, self.earlier.terms or Terms()
        return replace(
            earlier,
            **{name: getattr(earlier, name) + getattr(added, name) for name in _COUNTS},
            yells=earlier.yells + added.yells,
            replacement=earlier.replacement or added.replacement,
            activation_burst=earlier.activation_burst or added.activation_burst,
            own_dice=earlier.own_dice or self.own_dice,
            terms=replace(
                terms,
                modifier=self.modifier or terms.modifier,
                technique=self.technique or terms.technique,
                replacement_pp=self.replacement.pp if self.replacement else terms.replacement_pp,
            ),
        )

    def in_words(self, table: Table, with_technique: bool = False) -> list[Phrase]:
        technique = [quoted(self.technique.name)] if self.technique and with_technique else []
        return [*technique, *additions(table, self.added)]

    def violations(self, table: Table, instant: bool = False, countering: bool = False) -> Iterator[Violation]:
        added, earlier = self.added, self.earlier
        if instant and added.uses_ae:
            yield violation("ygg.attack.instant")
        if added.activation_burst:
            yield from no_activation_burst(self.actor, countering)
        if (added.activation_burst or earlier.activation_burst) and added.uses_ae:
            yield violation("ygg.burst.activation/no_ae")
        for name, limit in _LIMITS.items():
            if (total := getattr(earlier, name) + getattr(added, name)) > limit:
                yield violation("ygg.ae.concentration/limit", total=total, limit=limit)
        if added.replacement and earlier.replacement:
            yield violation("ygg.ae.replace/again")
        yield from replacement_violations(self.replacement)
        yield from misplaced_territory(self.technique)
        yield from unaffordable(self.actor, self.pp)
        for helper in self.helpers:
            yield from self._yell_violations(table, helper)

    def _yell_violations(self, table: Table, helper: Character) -> Iterator[Violation]:
        if helper.id == self.actor.id:
            yield violation("ygg.ae.yell/self")
        elif helper.id in self.earlier.yells:
            yield violation("ygg.ae.yell/again", name=helper.name)
        elif not may_call_on(table, helper, self.actor):
            yield violation("ygg.ae.yell/not_offered", name=helper.name)
        else:
            yield from unable(helper)
            yield from unaffordable(helper, YELL_COST)

    def commit(self, table: Table, is_power: bool = False) -> Committed:
        """Spend the factor dice, note the PP as owed, and roll for symptoms. An attack `is_power` even unnamed."""
        id, added, bursting = self.actor.id, self.added, self.stake.activation_burst
        table.charge(id, pp=self.pp, dice=self.factor_dice - added.activation_burst)
        if added.replacement:
            table.put_tally(id, replace(table[id].tally, replacements_used=self.actor.tally.replacements_used + 1))
        if added.activation_burst:
            use_activation_burst(table, id)
        for helper in self.helpers:
            table.charge(helper.id, pp=YELL_COST)
            if helper.plans.yell_for == id:
                table.put_plans(helper.id, replace(table[helper.id].plans, yell_for=None))
        working = self
        uses_power = not self.technique.weapon if self.technique else is_power
        if power_failed := uses_power and strikes(table, id, "power", bursting):
            working = replace(working, technique=None)
        own_ae = replace(added, yells=()).uses_ae or self.fee is not None
        if ae_failed := own_ae and strikes(table, id, "speech", bursting):
            bursts = ClashAdditions(bursts=added.bursts, damage_bursts=added.damage_bursts)
            working = replace(working, added=bursts, replacement=None)
        heard = tuple(helper.id for helper in self.helpers if not strikes(table, helper.id, "speech"))
        return Committed(replace(working, added=replace(working.added, yells=heard)).stake, power_failed, ae_failed)


def may_call_on(table: Table, helper: Character, actor: Character) -> bool:
    """Whether the sender may spend this helper's PP on a yell."""
    return helper.plans.yell_for == actor.id or table.seat.controls(helper.seat)


def declare(table: Table, earlier: Stake, command: CheckDeclaration, fee: int | None = None) -> Declaration:
    actor, given = table[earlier.actor], vars(command)
    added = ClashAdditions(**{field.name: given[field.name] for field in fields(ClashAdditions) if field.name in given})
    helpers = table.find_all(added.yells, "/yells")
    for name in _COUNTS:
        if getattr(earlier, name) + getattr(added, name) > MAX_POOL:
            raise Invalid(f"/{name}", "input/too_many", limit=MAX_POOL)
    replacement = None
    if added.replacement:
        pp = actor.tally.turn_pp if actor.id in table.battle.fighters else actor.gauges.pp
        replacement = Replacement(parameter=added.replacement, value=0, pp=pp, used=actor.tally.replacements_used)
    return Declaration(
        actor=actor,
        earlier=earlier,
        added=added,
        helpers=helpers,
        technique=command.technique and look_up(actor.sheet.techniques, command.technique, "/technique/name"),
        modifier=command.modifier,
        own_dice=isinstance(command, ContestDeclaration) and command.own_dice,
        replacement=replacement,
        fee=fee,
    )


def use_activation_burst(table: Table, id: str) -> None:
    table.announce(say("ygg.burst.activation", name=table[id].name), table[id])
    table.charge(id, dice=1)
    if table.state.battle:
        table.put_plans(id, replace(table[id].plans, activation_burst=True))
