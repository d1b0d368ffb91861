"""Changes to a character's gauges, with all that follows from the numbers."""

from ...core.model import replace
from ...core.wording import Phrase, say
from ..ending import PP_FOR_A_DIE
from ..gauges import Gauges, damaged, recovered
from ..healing import Recovery
from ..rises import earn_critical, next_roll, raise_runaway
from ..runaway import ACTIVATION_DICE, ACTIVATION_LEVELS, reached
from ..states import faint_due, roll_faint
from .characters import Character, Faint
from .phrases import aside, minus
from .table import Table


def set_gauges(table: Table, id: str, gauges: Gauges) -> None:
    one = table[id]
    lasting = tuple(symptom for symptom in one.symptoms if gauges.runaway >= symptom.threshold)
    table.put(replace(one, gauges=gauges, symptoms=lasting))
    for symptom in one.symptoms:
        if symptom not in lasting:
            cleared = say("ygg.runaway.symptom/cleared", name=one.name, symptom=symptom_term(symptom.symptom))
            with table.keeping_to(symptom.known_to, when=symptom.unseen):
                table.confide(cleared, one)
                table.tell_numbers(cleared, one)
    if gauges.pp == 0 < one.gauges.pp:
        table.confide(say("ygg.state.fatigue", name=one.name), one)
        table.tell_numbers(say("ygg.say/fatigued", name=one.name), one)


def symptom_term(symptom: str) -> Phrase:
    return say(f"ygg.term/symptom_{symptom}")


def hurt(table: Table, id: str, damage: int, knockout: bool = False, rolled: int | None = None) -> None:
    """`rolled` is an attack roll that everybody saw, which is told where the damage itself is hidden."""
    before = table[id]
    gauges = damaged(before.gauges, damage)
    one = table.put(replace(before, gauges=gauges, faint=before.faint if gauges.hp > 0 else None))
    if damage:
        table.confide(say("ygg.attack.damage/taken", name=one.name, before=before.gauges.hp, after=gauges.hp), one)
    veiled = say("ygg.say/wounded" if rolled is None else "ygg.say/wounded_by", name=one.name, rolled=rolled or 0)
    if gauges.hp <= 0 and one.status != before.status:
        _fall(table, before, damage, veiled)
        return
    if damage:
        told = say("ygg.say/damage", name=one.name, damage=damage, hp=minus(gauges.hp))
        table.tell_numbers(told, one, otherwise=veiled)
    if not before.faint and faint_due(before.gauges.hp, gauges.hp, knockout):
        _roll_faint(table, one)


def _fall(table: Table, before: Character, damage: int, veiled: Phrase) -> None:
    one = table[before.id]
    step = say("ygg.state.dying/falls" if one.status == "dying" else "ygg.state.dead/falls", name=one.name)
    table.announce(step, one)
    told = say(
        "ygg.say/felled", name=one.name, damage=damage, hp=minus(one.gauges.hp), state=say(f"ygg.term/{one.status}")
    )
    if not before.standing:
        table.tell_numbers(told, one, otherwise=veiled)
        return
    table.tell_numbers(told, one, otherwise=say("summary/then", first=veiled, then=say("ygg.say/falls", name=one.name)))
    enemies = [other for other in table.fighters if other.side == "enemy" and not other.unseen]
    if one in enemies and not any(other.standing for other in enemies):
        table.tell(say("ygg.say/enemies_down"))


def _roll_faint(table: Table, one: Character) -> None:
    with table.about(one):
        roll = roll_faint(table.ref, in_battle=one.id in table.battle.fighters)
    if not roll.fainted:
        table.tell_numbers(say("ygg.say/stays_awake", name=one.name), one)
        return
    table.put(replace(one, faint=Faint(turns=roll.turns) if roll.turns else Faint(last_scene=table.state.scene + 1)))
    faints = say("ygg.state.faint/falls", name=one.name)
    table.announce(faints, one)
    told = say("ygg.say/faints" if roll.turns else "ygg.say/faints_for_scenes", name=one.name, turns=roll.turns or 0)
    table.tell_numbers(told, one, otherwise=faints)


def heal(table: Table, id: str, recovery: Recovery, named: bool = True) -> None:
    """`named` is off where the summary's last sentence has just named the character."""
    one = table[id]
    gauges = recovered(one.gauges, recovery)
    revived = gauges.hp > 0 and not one.standing and not one.lost
    gains = [
        say(f"ygg.say/recovered_{name}", amount=abs(after - before), before=before, after=after)
        for name in ("hp", "pp", "runaway")
        if (before := getattr(one.gauges, name)) != (after := getattr(gauges, name))
    ]
    if revived:
        back = say("ygg.burst.revival/back", name=one.name)
        table.announce(back, one)
        table.tell_numbers(say("ygg.say/revived", name=one.name, hp=gauges.hp), one, otherwise=back)
        table.put_tally(id, replace(one.tally, tries_left=None))
    elif gains:
        table.tell_numbers(
            say("ygg.say/recovers" if named else "ygg.say/own_recovery", name=one.name, gains=gains), one
        )
    elif recovery != Recovery():
        table.tell_numbers(say("ygg.say/nothing_to_recover", name=one.name), one)
    set_gauges(table, id, gauges)


def wake(table: Table, id: str) -> None:
    one = table.put(replace(table[id], faint=None))
    table.announce(say("ygg.state.faint/wakes", name=one.name), one)
    table.tell(say("ygg.state.faint/wakes", name=one.name), one)


def lose(table: Table, id: str) -> None:
    one = table[id]
    if one.side == "pc":
        table.announce(
            say("ygg.state.dead/lost" if one.status == "dead" else "ygg.state.dying/lost", name=one.name), one
        )
        key = "ygg.say/lost_to_runaway" if one.standing else "ygg.say/lost"
        table.tell(say(key, name=one.name, state=say(f"ygg.term/{one.status}")), one)
    else:
        table.announce(say("ygg.state.dead/destroyed", name=one.name), one)
        if one.standing:
            table.tell(say("ygg.say/falls", name=one.name), one)
    tally = replace(one.tally, tries_left=None, due_rolls=(), due_symptoms=())
    table.put(replace(one, lost=True, faint=None, tally=tally))


def earn(table: Table, id: str, dice: int) -> None:
    if dice and (one := table[id]).tracks_runaway:
        table.give_dice(id, dice)
        table.tell_numbers(say("ygg.say/earns", name=one.name, dice=dice), one)


def rise(table: Table, id: str, amount: int) -> None:
    """Raise runaway. The rolls that fall due are made once the command's own work is done."""
    one = table[id]
    if news := _raise(table, one, amount):
        before, after = one.gauges.runaway, table[id].gauges.runaway
        told = say("ygg.say/rises", name=one.name, before=before, after=after, details=aside(*news[1:]))
        table.tell_numbers(told, one)


def _raise(table: Table, one: Character, amount: int) -> list[Phrase]:
    """Gives what a summary says of it: the new figure, and then whatever that brought."""
    if not amount or not one.tracks_runaway or one.lost:
        return []
    tally, ref = one.tally, table.ref
    with table.about(one):
        gauges, due = raise_runaway(one.gauges, amount, one.sheet, tally.due_rolls, ref)
        levels = earn_critical(gauges.runaway, tally.critical_level, ref)
        if due != tally.due_rolls and next_roll(due, gauges.hp) is None:
            ref.step("ygg.round.deferred_rolls", thresholds=due)
    level = tally.critical_level + levels
    tally = replace(tally, due_rolls=due, critical_level=level, factor_dice=tally.factor_dice + levels)
    table.put(replace(one, gauges=gauges, tally=tally))
    news = [say("ygg.say/runaway", runaway=gauges.runaway)]
    for key, thresholds in (("ygg.say/activation", ACTIVATION_LEVELS), ("ygg.say/activation_dice", ACTIVATION_DICE)):
        if (count := reached(gauges.runaway, thresholds)) > reached(one.gauges.runaway, thresholds):
            news.append(say(key, count=count))
    if (gauges.hp, gauges.pp) != (one.gauges.hp, one.gauges.pp):
        news.append(say("ygg.say/regenerated", hp=gauges.hp, pp=gauges.pp))
    return [*news, say("ygg.say/critical", level=level, dice=levels)] if levels else news


def pay(table: Table, id: str) -> None:
    """Spend the PP that the character owes, which raises its runaway."""
    one = table[id]
    spent, cost = one.tally.pp_spent, max(0, min(one.tally.pp_owed, one.gauges.pp))
    dice = ((spent + cost) // PP_FOR_A_DIE - spent // PP_FOR_A_DIE) * one.tracks_runaway
    left = one.gauges.pp - cost
    table.confide(say("ygg.round.post_action", name=one.name, cost=cost, left=left), one)
    if dice:
        table.confide(say("ygg.factor.earn/spending", total=spent + cost, dice=dice), one)
    if left == 0 < cost:
        table.confide(say("ygg.state.fatigue", name=one.name), one)
    tally = replace(one.tally, pp_owed=0, pp_spent=spent + cost, factor_dice=one.tally.factor_dice + dice)
    news = _raise(table, table.put(replace(one, tally=tally, gauges=replace(one.gauges, pp=left))), cost)
    if dice:
        news.append(say("ygg.say/factor_dice", dice=dice))
    if table[id].fatigued:
        news.append(say("ygg.term/fatigued"))
    if cost:
        details = aside(say("ygg.say/pp_left", left=left), *news)
        table.tell_numbers(say("ygg.say/pays", name=one.name, cost=cost, details=details), one)
