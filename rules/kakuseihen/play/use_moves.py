"""A move for each skill, weapon and item that a character can use."""

from collections.abc import Iterator

from ...core.play import Move, Slot, plain
from ...core.referee import Referee
from ..actions import ACTION_OF
from ..gear import Fire, Skill, make_blow
from . import slots
from .belongings import CarriedWeapon, Item
from .characters import Character
from .economy import open_volley, own_turn
from .means import Means, usual_weapon
from .skills import Attack, UseItem, UseSkill
from .slots import ASK_FATE
from .table import Table
from .uses import harms


def _foes(table: Table, character: Character) -> list[Character]:
    others = [one for one in table.known if one.id != character.id]
    foes = [one for one in slots.around(table, character) if one.side != character.side]
    return [one for one in foes if not one.is_down] or foes or others


def use_moves(table: Table, character: Character) -> Iterator[Move]:
    for skill in character.sheet.skills:
        if ACTION_OF[skill.timing] not in ("react", "counter"):
            yield from _use(table, character, Means(usual_weapon(character, skill), skill))
    for weapon in character.weapons:
        yield from _use(table, character, Means(weapon))
    for item in character.items:
        yield from _use(table, character, Means(skill=item))


def _use(table: Table, character: Character, means: Means) -> Iterator[Move]:
    skill, id, weapon = means.skill, character.id, means.weapon.name if means.weapon else None
    action = ACTION_OF[skill.timing] if skill else "attack"
    harmful, blow = harms(table.state, action, means), make_blow(means.weapon, skill, "normal", None, Referee())
    choices = _foes(table, character) if harmful else [character, *slots.around(table, character)]
    if not choices:
        return
    aimed = (choices[0].id,) if harmful else ()
    several = any(one.area != "single" or one.full_auto for one in _arms(character, means))
    varied = [] if action == "support" else [slots.targets(choices, blow, least=len(aimed), several=several)]
    command: Attack | UseSkill | UseItem
    if isinstance(skill, Item):
        command = UseItem(type="use_item", actor=id, item=skill.name, targets=aimed, ask_fate=ASK_FATE)
    elif skill and action != "attack":
        weapon = weapon if skill.weapon else None
        command = UseSkill(
            type="use_skill", actor=id, skill=skill.name, weapon=weapon, targets=aimed, ask_fate=ASK_FATE
        )
    else:
        volley = open_volley(own_turn(table.state, character))
        fire: Fire = "semi_auto" if volley and volley.semi_auto else "normal"
        name = skill.name if skill else None
        command = Attack(
            type="attack", actor=id, weapon=weapon, skill=name, fire=fire, targets=aimed, ask_fate=ASK_FATE
        )
        varied += _fire_slots(character, means)
    varied += _use_slots(table, character, means, harmful)
    # For a GM who runs many, a bare `攻撃` is that of whoever has the turn.
    at_hand = table.state.active == id or len(table.mine) == 1
    aliases = ("攻撃", "attack") if at_hand and not skill and means.weapon is _first_held(character) else ()
    yield Move(command=command, label=plain(means.names[-1]), actor=id, slots=varied, aliases=aliases)


def _first_held(character: Character) -> CarriedWeapon | None:
    return next((weapon for weapon in character.weapons if weapon.place == "held"), None)


def _takes_weapon(skill: Skill) -> bool:
    return not isinstance(skill, Item) and skill.kind != "magic" and not skill.heals and skill.timing != "support"


def _arms(character: Character, means: Means) -> list[CarriedWeapon]:
    """The weapons that the move may be made with."""
    if means.skill:
        return [one for one in character.weapons if one.place == "held" and _takes_weapon(means.skill)]
    return [means.weapon] if means.weapon else []


def _use_slots(table: Table, character: Character, means: Means, harmful: bool) -> list[Slot]:
    """The likeliest first, since a page folds the rest away."""
    skill = means.skill
    weapon = slots.weapon(character) if skill and harmful and _takes_weapon(skill) else []
    if means.value is None:
        return weapon
    automatic = [slots.boolean("/take_automatic")] if skill and skill.kind == "magic" else []
    advanced = [slots.integer("/advanced", 0, 1_000)] if harmful else []
    modifier, *fate = slots.rolling(table, character)
    varied = [*automatic, modifier, *advanced, *fate]
    return [*varied, *weapon] if skill and skill.weapon else [*weapon, *varied]


def _fire_slots(character: Character, means: Means) -> list[Slot]:
    arms = _arms(character, means)
    modes = ["semi_auto"] if any(one.semi_auto for one in arms) else []
    modes += ["full_auto_single", "full_auto_area"] if any(one.full_auto for one in arms) else []
    return [slots.one_of("/fire", slots.terms("smt.term/fire_", "normal", *modes))] if modes else []
