"""What runaway symptoms (暴走症状) do, under the switch `apply_symptoms`."""

from collections.abc import Collection
from contextlib import AbstractContextManager

from ...core.model import replace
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


def show_symptoms(table: Table, id: str, bearing: Collection[Symptom]) -> None:
    """A public command shows the symptoms that bear on it, though they set in during a secret one."""
    one = table[id]
    if not table.secret and (shown := symptoms_of(table, one).intersection(bearing)):
        symptoms = [replace(s, unseen=False, known_to=None) if s.symptom in shown else s for s in one.symptoms]
        table.put(replace(one, symptoms=tuple(symptoms)))


def _only_known_to(character: Character, symptom: Symptom) -> list[str | None]:
    """The seats that know of a symptom that is still secret, None being the GMs'. Empty for any other."""
    held = [active for active in character.symptoms if active.symptom == symptom]
    return [active.known_to for active in held] if all(active.unseen for active in held) else []


def naming(table: Table, id: str, symptom: Symptom) -> AbstractContextManager[None]:
    """For what names a symptom as it takes effect. In a secret command, only those who know of it are told."""
    show_symptoms(table, id, [symptom])
    knowing = _only_known_to(table[id], symptom)
    return table.keeping_to(*knowing, when=bool(knowing))


def strikes(table: Table, id: str, symptom: Symptom, activation_burst: bool = False) -> bool:
    """Roll for a symptom that bites on an odd die, if the character has it."""
    one = table[id]
    if symptom not in symptoms_of(table, one, activation_burst):
        return False
    with naming(table, id, symptom), table.about(one):
        [face] = table.ref.roll(1, 6, "symptom_check")
        key = "ygg.runaway.symptom_effects" if is_odd(face) else "ygg.runaway.symptom_effects/even"
        table.ref.step(key, name=one.name, symptom=symptom_term(symptom), face=face)
    if is_odd(face):
        # The table sees what fails, though not why if the character is hidden.
        outcome = say(f"ygg.say/struck_{symptom}")
        told = say("ygg.say/symptom_strikes", name=one.name, symptom=symptom_term(symptom), outcome=outcome)
        mishap = say("ygg.say/mishap", name=one.name, outcome=outcome)
        if not (one.hidden or one.unseen) and (knowing := _only_known_to(table[id], symptom)):
            table.tell_only(told, *knowing, otherwise=mishap)
        else:
            table.tell_numbers(told, one, otherwise=mishap)
    return is_odd(face)


def _fall_due(table: Table, id: str, symptom: Symptom) -> None:
    tally = table[id].tally
    table.put_tally(id, replace(tally, due_symptoms=(*tally.due_symptoms, symptom)))


def begin_symptom(table: Table, id: str, active: ActiveSymptom) -> None:
    one, onset = table[id], table.added(active)
    if onset.unseen and one.seat in table.confidants:
        onset = replace(onset, known_to=one.seat)
    earlier = [held for held in one.symptoms if (held.symptom, held.threshold) == (active.symptom, active.threshold)]
    if not earlier:
        one = table.put(replace(one, symptoms=(*one.symptoms, onset)))
    elif not table.secret:
        one = table.put(replace(one, symptoms=tuple(onset if held in earlier else held for held in one.symptoms)))
    if active.symptom not in symptoms_of(table, one):
        return
    if active.symptom == "power":
        worsen_power_disorder(table, id)
    elif active.symptom == "overload" or (active.symptom == "control" and strikes(table, id, "control")):
        _fall_due(table, id, active.symptom)


def worsen_power_disorder(table: Table, id: str) -> None:
    one = table[id]
    if "power" in symptoms_of(table, one):
        with naming(table, id, "power"):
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
    with naming(table, id, "overload"):
        table.confide(say(key, name=one.name, precision=precision, damage=damage), one)
        if damage:
            table.tell_numbers(say("ygg.say/overload", name=one.name), one)
    if damage:
        hurt(table, id, damage)
