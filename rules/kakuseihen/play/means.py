"""The skill, item and weapon that a command names: whether they can be used, and what they cost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...core.errors import Invalid
from ...core.model import replace
from ...core.wording import Phrase, Violation, say, violation
from ..ammunition import fired
from ..gear import Blow, Fire, Skill, area_violations, value_of, weapon_violations, wielded
from ..names import named, require_named
from .belongings import CarriedWeapon, Item, places_of
from .characters import MAX_STATUSES, Character
from .gauges import spend
from .hands import hand_violations, use_up
from .table import Table


@dataclass(frozen=True)
class Means:
    """What something is done with."""

    named_weapon: CarriedWeapon | None = None
    skill: Skill | None = None
    """An item is used as a skill is."""
    fire: Fire = "normal"

    @property
    def weapon(self) -> CarriedWeapon | None:
        """The weapon that takes part."""
        return wielded(self.named_weapon, self.skill)

    @property
    def value(self) -> int | None:
        return value_of(self.named_weapon, self.skill)

    @property
    def names(self) -> list[str]:
        return [part.name for part in (self.weapon, self.skill) if part]

    @property
    def spoken(self) -> Phrase | str:
        if self.weapon and self.skill:
            return say("smt.line/through", skill=self.skill.name, weapon=self.weapon.name)
        return "".join(self.names)

    @property
    def grants(self) -> tuple[str, ...]:
        return self.skill.grants if self.skill else ()


def means_of(character: Character, weapon: str | None, skill: str | None, fire: Fire = "normal") -> Means:
    arms = require_named(character.weapons, weapon, "/weapon") if weapon else None
    used = require_named(character.sheet.skills, skill, "/skill") if skill else None
    if used and used.weapon and not arms:
        arms = require_named(character.weapons, used.weapon, "/weapon")
    return Means(arms, used, fire)


def usual_weapon(character: Character, skill: Skill) -> CarriedWeapon | None:
    """What a move uses a skill with: the weapon that it names, or for an attack with no value the first in hand."""
    if skill.weapon:
        return named(character.weapons, skill.weapon)
    held = (weapon for weapon in character.weapons if weapon.place == "held" and skill.kind in (None, weapon.kind))
    return next(held, None) if skill.value is None and skill.timing in ("attack", "counter", "dodge_counter") else None


def means_violations(character: Character, means: Means) -> Iterator[Violation]:
    weapon, skill = means.weapon, means.skill
    yield from weapon_violations(weapon, means.fire)
    if weapon and weapon.place != "held":
        yield violation("smt.turn.major/not_held", weapon=weapon.name)
    if isinstance(skill, Item) and not skill.held:
        if skill.size == "small" and "stowed" in places_of(skill):
            yield from hand_violations(character, skill)
        else:
            yield violation("smt.item.hands/not_held", item=skill.name)
    if skill:
        for gauge, cost, left in (("HP", skill.hp_cost, character.hp), ("MP", skill.mp_cost, character.mp)):
            if cost > max(0, left):
                yield violation("smt.reaction.resolve/cost", skill=skill.name, cost=cost, gauge=gauge, left=left)


def apart_violations(table: Table, character: Character, target: Character) -> Iterator[Violation]:
    if target.in_battle != character.in_battle:
        yield violation("smt.reaction.resolve/apart", name=character.name, target=table.name_of(target))


def target_violations(
    table: Table, character: Character, blow: Blow, targets: Sequence[Character]
) -> Iterator[Violation]:
    yield from area_violations(blow, len(targets))
    for target in targets:
        if blow.side_effects:
            require_status_room(table, target, "/targets")
        yield from apart_violations(table, character, target)
        if character.in_battle and target.in_battle and blow.reach == "front" and "back" in (character.row, target.row):
            yield violation("smt.reaction.resolve/reach", name=character.name, target=table.name_of(target))


def require_status_room(table: Table, bearer: Character, pointer: str) -> None:
    if len(bearer.statuses_known_to(table.viewer)) >= MAX_STATUSES:
        raise Invalid(pointer, "smt.input/too_many_statuses", name=table.name_of(bearer), limit=MAX_STATUSES)


def pay(table: Table, id: str, means: Means) -> None:
    """Costs are paid once, before the check, however it ends and however often it is rerolled."""
    character, skill = table[id], means.skill
    if skill and (skill.hp_cost or skill.mp_cost):
        costs = [f"{gauge} {cost}" for gauge, cost in (("HP", skill.hp_cost), ("MP", skill.mp_cost)) if cost]
        with table.about(character):
            table.ref.step("smt.reaction.resolve/costs", skill=skill.name, costs=costs)
        spend(table, id, "mp", skill.mp_cost)
        spend(table, id, "hp", skill.hp_cost)
    if isinstance(skill, Item):
        use_up(table, id, skill)
    if means.weapon and (weapon := named(table[id].weapons, means.weapon.name)) and weapon.magazine:
        with table.about(character):
            magazine = fired(weapon.name, weapon.magazine, means.fire, table.ref)
        table.put_belonging(id, replace(weapon, magazine=magazine))
        table.tell_numbers(say("smt.line/rounds" if magazine.left else "smt.line/empty", left=magazine.left), character)
