"""What runaway symptoms (暴走症状) do, under the switch `apply_symptoms`."""

from dataclasses import replace

from ...core.wording import say
from ..runaway import Symptom
from ..skills import SKILLS, Skill
from ..states import is_odd
from .characters import ActiveSymptom, Character
from .table import Table
from .vitals import hurt, rise, symptom_term

POWER_DISORDER_RISE = 2

HALVED_SKILLS: dict[Symptom, tuple[Skill, ...]] = {
    "power": ("precision",),
    "speech": ("speech",),
    "memory": ("knowledge",),
    "mind": ("stealth", "mind_reading"),
    "trance": SKILLS,
    "control": ("technique", "fortune"),
    "overload": ("inspiration",),
    "hearing": ("perception",),
    "sight": ("observation",),
    "body": ("might", "nimbleness"),
}


def symptoms_of(table: Table, character: Character, activation_burst: bool = False) -> set[Symptom]:
    """Those that take effect."""
    if activation_burst or not table.state.house_rules.apply_symptoms:
        return set()
    return {active.symptom for active in character.symptoms}


def strikes(table: Table, id: str, symptom: Symptom, activation_burst: bool = False) -> bool:
    """Roll for a symptom that bites on an odd die, if the character has it."""
    one = table[id]
    if symptom not in symptoms_of(table, one, activation_burst):
        return False
    with table.about(one):
        [face] = table.ref.roll(1, 6, "symptom_check")
        key = "ygg.runaway.symptom_effects" if is_odd(face) else "ygg.runaway.symptom_effects/even"
        table.ref.step(key, name=one.name, symptom=symptom_term(symptom), face=face)
    if is_odd(face):
        # The table sees what fails, though not why if the character is hidden.
        outcome = say(f"ygg.say/struck_{symptom}")
        told = say("ygg.say/symptom_strikes", name=one.name, symptom=symptom_term(symptom), outcome=outcome)
        table.tell_numbers(told, one, otherwise=say("ygg.say/mishap", name=one.name, outcome=outcome))
    return is_odd(face)


def _fall_due(table: Table, id: str, symptom: Symptom) -> None:
    tally = table[id].tally
    table.put_tally(id, replace(tally, due_symptoms=(*tally.due_symptoms, symptom)))


def begin_symptom(table: Table, id: str, active: ActiveSymptom) -> None:
    one = table.put(replace(table[id], symptoms=tuple(dict.fromkeys((*table[id].symptoms, active)))))
    if active.symptom not in symptoms_of(table, one):
        return
    if active.symptom == "power":
        worsen_power_disorder(table, id)
    elif active.symptom == "overload" or (active.symptom == "control" and strikes(table, id, "control")):
        _fall_due(table, id, active.symptom)


def worsen_power_disorder(table: Table, id: str) -> None:
    one = table[id]
    if "power" in symptoms_of(table, one):
        table.confide(say("ygg.runaway.symptom_effects/rise", name=one.name, amount=POWER_DISORDER_RISE), one)
        rise(table, id, POWER_DISORDER_RISE)


def roll_control(table: Table, id: str, activation_burst: bool = False) -> None:
    """In each pre-action. The misfire waits for the post-action, as one clash runs at a time."""
    if table.state.battle and strikes(table, id, "control", activation_burst):
        _fall_due(table, id, "control")


def manages_to_act(table: Table, id: str, activation_burst: bool) -> bool:
    """The symptoms of a pre-action, rolled once the action is declared so that an activation burst can ignore them."""
    roll_control(table, id, activation_burst)
    if table.state.battle and strikes(table, id, "trance", activation_burst):
        return False
    if "overload" in symptoms_of(table, table[id], activation_burst):
        _fall_due(table, id, "overload")
    return True


def suffer_overload(table: Table, id: str) -> None:
    one = table[id]
    precision = one.sheet.skills.precision
    damage = max(0, precision // 3)
    key = "ygg.runaway.symptom_effects/overload" if precision else "ygg.runaway.symptom_effects/no_precision"
    table.confide(say(key, name=one.name, precision=precision, damage=damage), one)
    if damage:
        table.tell_numbers(say("ygg.say/overload", name=one.name), one)
        hurt(table, id, damage)
