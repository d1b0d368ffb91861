"""Changes to a character's gauges, with all that follows from the numbers."""

from dataclasses import replace

from ...core.wording import say
from ..checks import halved
from ..ending import PP_FOR_A_DIE
from ..gauges import Gauges, damaged, recovered
from ..healing import Recovery
from ..rises import earn_critical, next_roll, own_damage, raise_runaway, roll_own_attack
from ..runaway import roll_threshold
from ..states import faint_due, hp_state, roll_faint
from .characters import ActiveSymptom, Faint
from .state import Clash, Stake
from .table import Table


def set_gauges(table: Table, id: str, gauges: Gauges) -> None:
    character = table[id]
    lasting = tuple(symptom for symptom in character.symptoms if gauges.runaway >= symptom.threshold)
    with table.veil(id):
        for symptom in character.symptoms:
            if symptom not in lasting:
                name = say(f"ygg.term/symptom_{symptom.symptom}")
                table.ref.step("ygg.runaway.symptom/cleared", name=character.name, symptom=name)
        if gauges.pp == 0 < character.gauges.pp:
            table.ref.step("ygg.state.fatigue", name=character.name)
    table.edit(id, gauges=gauges, symptoms=lasting)


def hurt(table: Table, id: str, damage: int, knockout: bool = False) -> None:
    before = table[id]
    gauges = damaged(before.gauges, damage)
    table.edit(id, gauges=gauges)
    if damage:
        with table.veil(id):
            table.ref.step("ygg.attack.damage/taken", name=before.name, before=before.gauges.hp, after=gauges.hp)
    if gauges.hp <= 0:
        table.edit(id, faint=None)
        if (state := hp_state(gauges.hp)) != before.status:
            table.ref.step("ygg.state.dying/falls" if state == "dying" else "ygg.state.dead/falls", name=before.name)
    elif not before.faint and faint_due(before.gauges.hp, gauges.hp, knockout):
        with table.veil(id):
            roll = roll_faint(table.ref, in_battle=id in table.battle.fighters)
        if roll.fainted:
            table.ref.step("ygg.state.faint/falls", name=before.name)
            table.edit(id, faint=Faint(turns=roll.turns) if roll.turns else Faint(last_scene=table.state.scene + 1))


def heal(table: Table, id: str, recovery: Recovery) -> None:
    before = table[id]
    set_gauges(table, id, recovered(before.gauges, recovery))
    if table[id].standing and not before.standing:
        table.ref.step("ygg.burst.revival/back", name=before.name)
        table.tally(id, tries_left=None)


def wake(table: Table, id: str) -> None:
    table.ref.step("ygg.state.faint/wakes", name=table[id].name)
    table.edit(id, faint=None)


def lose(table: Table, id: str) -> None:
    dead = table[id].status == "dead"
    table.ref.step("ygg.state.dead/lost" if dead else "ygg.state.dying/lost", name=table[id].name)
    table.edit(id, lost=True, faint=None)
    table.tally(id, tries_left=None, due_rolls=())


def earn(table: Table, id: str, dice: int) -> None:
    if table[id].tracks_runaway:
        table.count(id, factor_dice=dice)


def rise(table: Table, id: str, amount: int) -> None:
    """Raise runaway. The rolls that fall due are made once the command's own work is done."""
    character = table[id]
    if amount and character.tracks_runaway and not character.lost:
        with table.veil(id):
            gauges, due = raise_runaway(character.gauges, amount, character.sheet, character.tally.due_rolls, table.ref)
            levels = earn_critical(gauges.runaway, character.tally.critical_level, table.ref)
            if due != character.tally.due_rolls and next_roll(due, gauges.hp) is None:
                table.ref.step("ygg.round.deferred_rolls", thresholds=due)
        table.edit(id, gauges=gauges)
        table.tally(id, due_rolls=due)
        table.count(id, critical_level=levels, factor_dice=levels)


def pay(table: Table, id: str) -> int:
    """Spend the PP that the character owes, and give how many that was."""
    character = table[id]
    gauges, spent = character.gauges, character.tally.pp_spent
    cost = max(0, min(character.tally.pp_owed, gauges.pp))
    table.tally(id, pp_owed=0, pp_spent=spent + cost)
    with table.veil(id):
        table.ref.step("ygg.round.post_action", name=character.name, cost=cost, left=gauges.pp - cost)
        if character.tracks_runaway and (dice := (spent + cost) // PP_FOR_A_DIE - spent // PP_FOR_A_DIE):
            table.ref.step("ygg.factor.earn/spending", total=spent + cost, dice=dice)
            earn(table, id, dice)
    set_gauges(table, id, replace(gauges, pp=gauges.pp - cost))
    return cost


def make_due_roll(table: Table, id: str, threshold: int) -> None:
    character, ref = table[id], table.ref
    table.tally(id, due_rolls=tuple(other for other in character.tally.due_rolls if other != threshold))
    with table.veil(id):
        ref.step("ygg.runaway.roll/who", name=character.name, threshold=threshold)
        roll = roll_threshold(threshold, ref)
        damage = own_damage(roll, character.sheet, character.gauges.runaway, ref)
    if damage:
        hurt(table, id, damage)
    elif roll.effect == "surge":
        rise(table, id, roll.amount)
    elif roll.effect == "recovery":
        heal(table, id, Recovery(hp=roll.amount, pp=roll.amount))
    elif roll.effect == "misfire":
        _misfire(table, id)
    elif roll.effect == "lost":
        lose(table, id)
    elif roll.symptom:
        symptom = ActiveSymptom(symptom=roll.symptom, threshold=threshold)
        table.edit(id, symptoms=tuple(dict.fromkeys((*character.symptoms, symptom))))
    if not table[id].standing and (waiting := table[id].tally.due_rolls):
        with table.veil(id):
            ref.step("ygg.round.deferred_rolls", thresholds=waiting)


def _misfire(table: Table, id: str) -> None:
    owner, ref = table[id], table.ref
    fighting = id in table.battle.fighters
    near = table.fighters if fighting else [one for one in table.state.characters if one.side == owner.side]
    candidates = [one for one in near if one.standing]
    target = candidates[ref.roll(1, len(candidates), "misfire_target")[0] - 1] if candidates[1:] else owner
    ref.step("ygg.runaway.roll/misfire", name=owner.name, target=target.name, among=[one.name for one in candidates])
    if target.id != id:
        table.update(clash=Clash(kind="misfire", actor=Stake(actor=id), target=Stake(actor=target.id), instant=True))
        return
    with table.veil(id):
        rolled = roll_own_attack(owner.sheet.power_attack, owner.sheet, owner.gauges.runaway, ref)
        damage = halved(rolled) if owner.fatigued else rolled
        ref.step("ygg.runaway.roll/damage", rolled=rolled, damage=damage)
    hurt(table, id, damage)
