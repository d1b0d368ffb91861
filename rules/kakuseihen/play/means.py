"""The skill and the weapon that a command names, and whether they can be used."""

from collections.abc import Iterator, Sequence

from ...core.errors import Invalid
from ...core.wording import Phrase, Violation, say, violation
from ..gear import Blow, Fire, Skill, area_violations, weapon_violations
from ..names import HasName, require_named
from .characters import MAX_STATUSES, CarriedWeapon, Character
from .table import Table


def means_of(character: Character, weapon: str | None, skill: str | None) -> tuple[CarriedWeapon | None, Skill | None]:
    return (
        require_named(character.weapons, weapon, "/weapon") if weapon else None,
        require_named(character.sheet.skills, skill, "/skill") if skill else None,
    )


def means_violations(
    character: Character, weapon: CarriedWeapon | None, skill: Skill | None, fire: Fire = "normal"
) -> Iterator[Violation]:
    yield from weapon_violations(weapon, fire)
    if weapon and weapon.place != "held":
        yield violation("smt.turn.major/not_held", weapon=weapon.name)
    if skill:
        for gauge, cost, left in (("HP", skill.hp_cost, character.hp), ("MP", skill.mp_cost, character.mp)):
            if cost > max(0, left):
                yield violation("smt.reaction.resolve/cost", skill=skill.name, cost=cost, gauge=gauge, left=left)


def apart_violations(character: Character, target: Character) -> Iterator[Violation]:
    if target.in_battle != character.in_battle:
        yield violation("smt.reaction.resolve/apart", name=character.name, target=target.name)


def target_violations(character: Character, blow: Blow, targets: Sequence[Character]) -> Iterator[Violation]:
    yield from area_violations(blow, len(targets))
    for target in targets:
        if blow.side_effects and len(target.statuses) >= MAX_STATUSES:
            raise Invalid("/targets", "smt.input/too_many_statuses", name=target.name, limit=MAX_STATUSES)
        yield from apart_violations(character, target)
        if character.in_battle and target.in_battle and blow.reach == "front" and "back" in (character.row, target.row):
            yield violation("smt.reaction.resolve/reach", name=character.name, target=target.name)


def pay(table: Table, character: Character, skill: Skill | None) -> None:
    if skill and (skill.hp_cost or skill.mp_cost):
        with table.private(character):
            table.ref.step("smt.reaction.resolve/paid", skill=skill.name, hp=skill.hp_cost, mp=skill.mp_cost)
        table.shift(character.id, hp=-skill.hp_cost, mp=-skill.mp_cost)


def announce(table: Table, character: Character, deed: Phrase, *means: HasName | None) -> None:
    """Say what is done, and with what unless that is hidden."""
    names = [part.name for part in means if part]
    table.tell_of(character, say("smt.summary/with", deed=deed, means=names) if names else deed, deed)
