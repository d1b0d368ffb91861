"""An attack's damage: one roll, and then what each victim loses."""

from ...core.model import replace
from ...core.wording import Argument, say
from ..attacks import roll_damage, take_damage
from .covering import settle_covers
from .figures import Numbers
from .labels import source_word
from .lasting import use_up
from .links import bearer_of
from .rolling import explain, roll_signed, roll_stat
from .stances import Stance, acting, opposing
from .table import Table
from .triggers import fire
from .underway import Aim


def roll(table: Table) -> bool:
    """False for an attack that deals no damage."""
    settle_covers(table)
    fire(table, "hit", table.action.actor, dict.fromkeys(table.action.struck, 0))
    state, action = table.state, table.action
    victims = [stance for stance in opposing(state, action) if stance.member.id in action.struck]
    numbers = Numbers(state, acting(state, action), *victims)
    if ban := numbers.bearing.forbidden_by("deal_damage"):
        with table.about(numbers.member):
            table.ref.step("dx3.damage.reduction/no_damage", effects=source_word(ban))
        return False
    explain(table, numbers, "attack")
    fewer = sum(min(0, numbers.bearing.total(stat).d10) for stat in ("attack", "damage"))
    with table.about(numbers.member):
        rolled = roll_damage(action.total or 0, numbers.combo, table.ref)
    rolled += roll_signed(table, numbers.member, fewer)
    table.put_action(replace(action, damage_roll=rolled))
    table.result = replace(table.result, damage_roll=rolled)
    return True


def _reduction(table: Table, numbers: Numbers, damage: int) -> int:
    """What effects take off the damage that is left after armor, guard and doubling."""
    bearing = numbers.bearing
    if not (damage and bearing.held) or bearing.forbidden_by("reduce_damage"):
        return 0
    if bearing.forbidden_by("take_damage"):
        return damage
    return max(0, min(damage, bearing.total("reduction").fixed + roll_stat(table, numbers, "reduction")))


def _hurt(table: Table, id: str, aims: list[Aim]) -> int:
    """A coverer that is hit itself has two aims, and so takes the damage twice."""
    state, action = table.state, table.action
    own, attacker = Stance(state[id], next((aim.use for aim in aims if aim.use), None)), acting(state, action)
    numbers, combo = Numbers(state, own, attacker), Numbers(state, attacker, own).combo
    member, more = own.member, numbers.bearing.total("damage_taken").fixed + roll_stat(table, numbers, "damage_taken")
    for figure in ("armor", "damage_taken", "reduction"):
        explain(table, numbers, figure)
    with table.about(member):
        rolled = (action.damage_roll or 0) + more
        damages = [take_damage(member.name, rolled, numbers.armor, aim.guard or 0, combo, table.ref) for aim in aims]
    before = sum(damages)
    left = damage = before - _reduction(table, numbers, before)
    if damage != before:
        table.explain_numbers("dx3.damage.reduction/changed", member, before=before, damage=damage)
    for aim, share in zip(aims, damages, strict=True):
        table.put_aim(replace(aim, damage=min(share, left), reduced=max(0, share - left) or None))
        left -= min(share, left)
    guarded = ["guard"] if any(aim.guard is not None for aim in aims) else []
    use_up(table, id, [numbers.bearing], ["hit", *guarded])
    return damage


def lose_hp(table: Table) -> None:
    action = table.action
    table.result = replace(table.result, damage_roll=action.damage_roll or 0)
    for id in action.struck:
        aims = [aim for aim in table.action.targets if aim.hit and aim.taker == id]
        covered = [aim.id for aim in aims if aim.id != id]
        if len(aims) == 2 and len(covered) == 1:
            table.tell_of("dx3.summary/doubled", table[id], target=table.names(covered))
        damage = _hurt(table, id, aims)
        before = bearer_of(table, id, "damage") if damage else table[id]
        for aim in (aim for aim in table.action.targets if aim.damage and aim.taker == id != before.id):
            table.put_aim(replace(aim, damage=0))
        after = table.set_hp(before.id, before.hp - damage)
        words: dict[str, Argument] = {"name": before.name, "damage": damage, "before": before.hp, "after": after.hp}
        told = say("dx3.summary/takes" if damage else "dx3.summary/unhurt", **words)
        table.tell_numbers(told, before, otherwise=say("dx3.summary/struck", name=before.name))
        if after.hp <= 0 < before.hp:
            table.tell_of("dx3.summary/downed", after)
