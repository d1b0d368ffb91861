"""Declaring AE, bursts and techniques for a roll: what is allowed, who owes what, and the side that results."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace

from ...core.errors import Invalid
from ...core.model import MAX_POOL, model
from ...core.wording import Violation, violation
from ..ae import (
    BOOST_COST,
    MAX_CONCENTRATION,
    MAX_DEFENSE_CONCENTRATION,
    YELL_COST,
    Replacement,
    replacement_violations,
)
from ..checks import Side
from ..rises import activation_bonus
from ..runaway import ACTIVATION_DICE, ActivationType, reached
from .characters import Character
from .sheet import Bonus
from .state import Additions, ClashAdditions, Modified, Stake, Terms
from .table import Table, unable, unaffordable

DAMAGE_BURST_COST = 2

_COUNTS = ("concentration", "boosts", "bursts", "damage_concentration", "defense_concentration", "damage_bursts")


@model
class CheckDeclaration(Modified, Additions):
    pass


@model
class ClashDeclaration(CheckDeclaration, ClashAdditions):
    pass


def activation_violations(actor: Character, countering: bool = False) -> Iterator[Violation]:
    if actor.fatigued:
        yield violation("ygg.burst.activation/fatigued")
    if countering:
        yield violation("ygg.burst.activation/countering")


def use_activation_burst(table: Table, id: str) -> None:
    table.ref.step("ygg.burst.activation", name=table[id].name)
    table.count(id, factor_dice=-1)
    if table.state.battle:
        table.plan(id, activation_burst=True)


@dataclass
class Raise:
    """One declaration on top of a stake. `fee` is the PP of the AE that the roll itself is, such as first aid."""

    table: Table
    stake: Stake
    declaration: CheckDeclaration
    fee: int = 0

    def __post_init__(self) -> None:
        given = vars(self.declaration)
        self.added = ClashAdditions(**{f.name: given[f.name] for f in fields(ClashAdditions) if f.name in given})
        self.actor = self.table[self.stake.actor]
        self.helpers = self.table.find_all(self.added.yells, "/yells")
        self.totals = {name: getattr(self.stake, name) + getattr(self.added, name) for name in _COUNTS}
        for name, total in self.totals.items():
            if total > MAX_POOL:
                raise Invalid(f"/{name}", "input/too_many", limit=MAX_POOL)
        in_battle = self.actor.id in self.table.battle.fighters
        self.replacement_pp = self.actor.tally.turn_pp if in_battle else self.actor.gauges.pp
        self.replacement = self.added.replacement and Replacement(
            parameter=self.added.replacement, value=0, pp=self.replacement_pp, used=self.actor.tally.replacements_used
        )

    @property
    def adds_anything(self) -> bool:
        return self.added != ClashAdditions() or self.declaration.technique is not None

    @property
    def cost(self) -> int:
        added, technique = self.added, self.declaration.technique
        focus = added.concentration + added.damage_concentration + added.defense_concentration
        others = (self.replacement.cost if self.replacement else 0) + (technique.pp_cost if technique else 0)
        return self.fee + focus + BOOST_COST * added.boosts + others

    def violations(self, instant: bool = False, countering: bool = False) -> Iterator[Violation]:
        added, stake = self.added, self.stake
        if instant and added.uses_ae:
            yield violation("ygg.attack.instant")
        if added.activation_burst:
            yield from activation_violations(self.actor, countering)
        if (added.activation_burst or stake.activation_burst) and added.uses_ae:
            yield violation("ygg.burst.activation/no_ae")
        for name in ("concentration", "damage_concentration", "defense_concentration"):
            limit = MAX_DEFENSE_CONCENTRATION if name == "defense_concentration" else MAX_CONCENTRATION
            if self.totals[name] > limit:
                yield violation("ygg.ae.concentration/limit", total=self.totals[name], limit=limit)
        if added.replacement and stake.replacement:
            yield violation("ygg.ae.replace/again")
        yield from replacement_violations(self.replacement)
        yield from unaffordable(self.actor, self.cost)
        for helper in self.helpers:
            yield from self._yell_violations(helper)

    def _yell_violations(self, helper: Character) -> Iterator[Violation]:
        if helper.id == self.actor.id:
            yield violation("ygg.ae.yell/self")
        elif helper.id in self.stake.yells:
            yield violation("ygg.ae.yell/again", name=helper.name)
        elif helper.plans.yell_for != self.actor.id and not self.table.seat.controls(helper.seat):
            yield violation("ygg.ae.yell/not_offered", name=helper.name)
        else:
            yield from unable(helper)
            yield from unaffordable(helper, YELL_COST)

    def commit(self) -> Stake:
        """Spend the factor dice, note the PP as owed, and give the raised stake."""
        table, added, id = self.table, self.added, self.actor.id
        dice = added.bursts + DAMAGE_BURST_COST * added.damage_bursts
        table.count(id, pp_owed=self.cost, factor_dice=-dice, replacements_used=bool(added.replacement))
        if added.activation_burst:
            use_activation_burst(table, id)
        for helper in self.helpers:
            table.count(helper.id, pp_owed=YELL_COST)
            if helper.plans.yell_for == id:
                table.plan(helper.id, yell_for=None)
        terms = self.stake.terms or Terms()
        return replace(
            self.stake,
            **self.totals,
            yells=self.stake.yells + added.yells,
            replacement=self.stake.replacement or added.replacement,
            activation_burst=self.stake.activation_burst or added.activation_burst,
            terms=replace(
                terms,
                modifier=self.declaration.modifier or terms.modifier,
                technique=self.declaration.technique or terms.technique,
                replacement_pp=self.replacement_pp if added.replacement else terms.replacement_pp,
            ),
        )


def bonus_of(character: Character, stake: Stake, with_effects: bool = True) -> Bonus:
    """Under an activation burst no lasting effect applies, and of the powers used only their drawbacks."""
    terms = stake.terms or Terms()
    parts: list[Bonus] = [power for power in (terms.technique, terms.support) if power]
    if with_effects and not stake.activation_burst:
        parts += character.effects
    amounts = {field.name: [getattr(part, field.name) for part in parts] for field in fields(Bonus)}
    kept = {name: sum(a for a in each if a < 0 or not stake.activation_burst) for name, each in amounts.items()}
    return Bonus(**kept)


def side_of(character: Character, stake: Stake, value: int, kind: ActivationType, bonus: Bonus) -> Side:
    """The side that a stake rolls with a value from the sheet. `kind` is the activation type that helps it."""
    terms, runaway = stake.terms or Terms(), character.gauges.runaway
    extra = terms.modifier + bonus.check + activation_bonus(character.sheet, runaway, kind)
    replacement = None
    if stake.replacement:
        parameter = getattr(character.sheet.parameters, stake.replacement)
        replacement = Replacement(parameter=stake.replacement, value=parameter + extra, pp=terms.replacement_pp)
    return Side(
        value=value + extra,
        concentration=stake.concentration,
        boosts=stake.boosts,
        yells=len(stake.yells),
        bursts=stake.bursts,
        bonus_dice=bonus.check_dice + reached(runaway, ACTIVATION_DICE),
        fatigued=character.fatigued,
        replacement=replacement,
    )


def skill_side(table: Table, stake: Stake) -> Side:
    character = table[stake.actor]
    value = getattr(character.sheet.skills, stake.skill) if stake.skill else 0
    return side_of(character, stake, value, "sensory", bonus_of(character, stake))
