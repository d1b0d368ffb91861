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
from .character import ActiveSymptom, Faint
from .desk import Desk
from .state import Clash, Stake


def set_gauges(desk: Desk, id: str, gauges: Gauges) -> None:
    character = desk[id]
    lasting = tuple(symptom for symptom in character.symptoms if gauges.runaway >= symptom.threshold)
    with desk.veil(id):
        for symptom in character.symptoms:
            if symptom not in lasting:
                name = say(f"ygg.term/symptom_{symptom.symptom}")
                desk.ref.step("ygg.runaway.symptom/cleared", name=character.name, symptom=name)
        if gauges.pp == 0 < character.gauges.pp:
            desk.ref.step("ygg.state.fatigue", name=character.name)
    desk.edit(id, gauges=gauges, symptoms=lasting)


def hurt(desk: Desk, id: str, damage: int, knockout: bool = False) -> None:
    before = desk[id]
    gauges = damaged(before.gauges, damage)
    desk.edit(id, gauges=gauges)
    if damage:
        with desk.veil(id):
            desk.ref.step("ygg.attack.damage/taken", name=before.name, before=before.gauges.hp, after=gauges.hp)
    if gauges.hp <= 0:
        desk.edit(id, faint=None)
        if (state := hp_state(gauges.hp)) != before.status:
            desk.ref.step("ygg.state.dying/falls" if state == "dying" else "ygg.state.dead/falls", name=before.name)
    elif not before.faint and faint_due(before.gauges.hp, gauges.hp, knockout):
        with desk.veil(id):
            roll = roll_faint(desk.ref, in_battle=id in desk.battle.fighters)
        if roll.fainted:
            desk.ref.step("ygg.state.faint/falls", name=before.name)
            desk.edit(id, faint=Faint(turns=roll.turns) if roll.turns else Faint(last_scene=desk.state.scene + 1))


def heal(desk: Desk, id: str, recovery: Recovery) -> None:
    before = desk[id]
    set_gauges(desk, id, recovered(before.gauges, recovery))
    if desk[id].standing and not before.standing:
        desk.ref.step("ygg.burst.revival/back", name=before.name)
        desk.tally(id, tries_left=None)


def wake(desk: Desk, id: str) -> None:
    desk.ref.step("ygg.state.faint/wakes", name=desk[id].name)
    desk.edit(id, faint=None)


def lose(desk: Desk, id: str) -> None:
    dead = desk[id].status == "dead"
    desk.ref.step("ygg.state.dead/lost" if dead else "ygg.state.dying/lost", name=desk[id].name)
    desk.edit(id, lost=True, faint=None)
    desk.tally(id, tries_left=None, due_rolls=())


def earn(desk: Desk, id: str, dice: int) -> None:
    if desk[id].tracks_runaway:
        desk.count(id, factor_dice=dice)


def rise(desk: Desk, id: str, amount: int) -> None:
    """Raise runaway. The rolls that fall due are made once the command's own work is done."""
    character = desk[id]
    if amount and character.tracks_runaway and not character.lost:
        with desk.veil(id):
            gauges, due = raise_runaway(character.gauges, amount, character.sheet, character.tally.due_rolls, desk.ref)
            levels = earn_critical(gauges.runaway, character.tally.critical_level, desk.ref)
            if due != character.tally.due_rolls and next_roll(due, gauges.hp) is None:
                desk.ref.step("ygg.round.deferred_rolls", thresholds=due)
        desk.edit(id, gauges=gauges)
        desk.tally(id, due_rolls=due)
        desk.count(id, critical_level=levels, factor_dice=levels)


def pay(desk: Desk, id: str) -> int:
    """Spend the PP that the character owes, and give how many that was."""
    character = desk[id]
    gauges, spent = character.gauges, character.tally.pp_spent
    cost = max(0, min(character.tally.pp_owed, gauges.pp))
    desk.tally(id, pp_owed=0, pp_spent=spent + cost)
    with desk.veil(id):
        desk.ref.step("ygg.round.post_action", name=character.name, cost=cost, left=gauges.pp - cost)
        if character.tracks_runaway and (dice := (spent + cost) // PP_FOR_A_DIE - spent // PP_FOR_A_DIE):
            desk.ref.step("ygg.factor.earn/spending", total=spent + cost, dice=dice)
            earn(desk, id, dice)
    set_gauges(desk, id, replace(gauges, pp=gauges.pp - cost))
    return cost


def make_due_roll(desk: Desk, id: str, threshold: int) -> None:
    character, ref = desk[id], desk.ref
    desk.tally(id, due_rolls=tuple(other for other in character.tally.due_rolls if other != threshold))
    with desk.veil(id):
        ref.step("ygg.runaway.roll/who", name=character.name, threshold=threshold)
        roll = roll_threshold(threshold, ref)
        damage = own_damage(roll, character.sheet, character.gauges.runaway, ref)
    if damage:
        hurt(desk, id, damage)
    elif roll.effect == "surge":
        rise(desk, id, roll.amount)
    elif roll.effect == "recovery":
        heal(desk, id, Recovery(hp=roll.amount, pp=roll.amount))
    elif roll.effect == "misfire":
        _misfire(desk, id)
    elif roll.effect == "lost":
        lose(desk, id)
    elif roll.symptom:
        symptom = ActiveSymptom(symptom=roll.symptom, threshold=threshold)
        desk.edit(id, symptoms=tuple(dict.fromkeys((*character.symptoms, symptom))))
    if not desk[id].standing and (waiting := desk[id].tally.due_rolls):
        with desk.veil(id):
            ref.step("ygg.round.deferred_rolls", thresholds=waiting)


def _misfire(desk: Desk, id: str) -> None:
    owner, ref = desk[id], desk.ref
    fighting = id in desk.battle.fighters
    near = desk.fighters if fighting else [one for one in desk.state.characters if one.side == owner.side]
    candidates = [one for one in near if one.standing]
    target = candidates[ref.roll(1, len(candidates), "misfire_target")[0] - 1] if candidates[1:] else owner
    ref.step("ygg.runaway.roll/misfire", name=owner.name, target=target.name, among=[one.name for one in candidates])
    if target.id != id:
        desk.update(clash=Clash(kind="misfire", actor=Stake(actor=id), target=Stake(actor=target.id), instant=True))
        return
    with desk.veil(id):
        rolled = roll_own_attack(owner.sheet.power_attack, owner.sheet, owner.gauges.runaway, ref)
        damage = halved(rolled) if owner.fatigued else rolled
        ref.step("ygg.runaway.roll/damage", rolled=rolled, damage=damage)
    hurt(desk, id, damage)
