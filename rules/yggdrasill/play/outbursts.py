"""The runaway rolls (暴走ロール) that fall due in play, and misfires (暴発)."""

from ...core.model import replace
from ...core.wording import say
from ..checks import halved
from ..healing import Recovery
from ..rises import next_roll, own_damage, roll_own_attack
from ..runaway import RunawayRoll, roll_threshold
from .characters import ActiveSymptom, Character
from .state import Clash, Stake
from .symptoms import begin_symptom, suffer_overload, worsen_power_disorder
from .table import Table
from .vitals import heal, hurt, lose, rise, symptom_term


def settle_one_due(table: Table, one: Character) -> bool:
    """Settle the next symptom or runaway roll that waits for this character, if any can be."""
    if one.tally.due_symptoms:
        symptom, *rest = one.tally.due_symptoms
        table.put_tally(one.id, replace(one.tally, due_symptoms=tuple(rest)))
        if one.standing:
            (suffer_overload if symptom == "overload" else _misfire)(table, one.id)
        return True
    if not one.lost and (threshold := next_roll(tuple(sorted(one.tally.due_rolls)), one.gauges.hp)):
        _make_roll(table, one, threshold)
        return True
    return False


def _make_roll(table: Table, one: Character, threshold: int) -> None:
    id, ref = one.id, table.ref
    table.put_tally(id, replace(one.tally, due_rolls=tuple(due for due in one.tally.due_rolls if due != threshold)))
    with table.about(one):
        ref.step("ygg.runaway.roll/who", name=one.name, threshold=threshold)
        roll = roll_threshold(threshold, ref)
        damage = own_damage(roll, one.sheet, one.gauges.runaway, ref)
    if roll.effect != "lost":
        outcome = say("ygg.term/nothing" if roll.effect == "symptom" else f"ygg.term/{roll.effect}")
        outcome = say("ygg.say/new_symptom", symptom=symptom_term(roll.symptom)) if roll.symptom else outcome
        table.tell_numbers(say("ygg.say/runaway_roll", name=one.name, threshold=threshold, outcome=outcome), one)
        worsen_power_disorder(table, id)
    _follow(table, id, roll, damage)
    if not table[id].standing and (waiting := table[id].tally.due_rolls):
        table.confide(say("ygg.round.deferred_rolls", thresholds=waiting), one)


def _follow(table: Table, id: str, roll: RunawayRoll, damage: int) -> None:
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
        begin_symptom(table, id, ActiveSymptom(symptom=roll.symptom, threshold=roll.threshold))


def _misfire(table: Table, id: str) -> None:
    owner, ref = table[id], table.ref
    near = table.fighters if id in table.battle.fighters else [one for one in table.cast if one.side == owner.side]
    candidates = [one for one in near if one.standing and (one is owner or not one.unseen)]
    with table.aloud(owner):
        target = candidates[ref.roll(1, len(candidates), "misfire_target")[0] - 1] if candidates[1:] else owner
        among = [one.name for one in candidates]
        ref.step("ygg.runaway.roll/misfire", name=owner.name, target=target.name, among=among)
    if target is not owner:
        table.tell(say("ygg.say/misfires", name=owner.name, target=target.name), owner)
        clash = Clash(kind="misfire", actor=Stake(actor=id), target=Stake(actor=target.id), instant=True)
        table.put_clash(replace(table.added(clash), unseen=table.secret or owner.unseen))
        return
    table.tell(say("ygg.say/misfires_inward", name=owner.name), owner)
    with table.about(owner):
        rolled = roll_own_attack(owner.sheet.power_attack, owner.sheet, owner.gauges.runaway, ref)
        damage = halved(rolled) if owner.fatigued else rolled
        ref.step("ygg.runaway.roll/damage", rolled=rolled, damage=damage)
    hurt(table, id, damage)
