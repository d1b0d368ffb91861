"""From a character and what it has staked to the numbers that the stateless rules roll."""

from ...core.wording import say
from ..ae import Replacement
from ..attacks import Attack, Damage
from ..checks import Side, halved
from ..rises import activation_bonus
from ..runaway import ACTIVATION_DICE, ActivationType, Symptom, reached
from ..techniques import Bonus, Figure, Release, summed
from .characters import Character
from .effects import apply_effects
from .state import Clash, Stake, Terms
from .symptoms import HALVED_SKILLS, naming, show_symptoms, symptoms_of
from .table import Table


def bonus_of(character: Character, stake: Stake, with_effects: bool = True) -> Bonus:
    """Under an activation burst no lasting effect applies, and of the powers used only their drawbacks."""
    terms = stake.terms or Terms()
    parts: list[Bonus] = [power for power in (terms.technique, terms.support) if power]
    if with_effects and not stake.activation_burst:
        parts += character.effects
    return summed(parts, drawbacks_only=stake.activation_burst)


def _side(character: Character, stake: Stake, value: int, added: int, dice: int, impaired: bool = False) -> Side:
    terms = stake.terms or Terms()
    added += terms.modifier
    replacement = None
    if stake.replacement:
        parameter = getattr(character.sheet.parameters, stake.replacement)
        replacement = Replacement(parameter=stake.replacement, value=parameter + added, pp=terms.replacement_pp)
    return Side(
        value=value + added,
        concentration=stake.concentration,
        boosts=stake.boosts,
        yells=len(stake.yells),
        bursts=stake.bursts,
        bonus_dice=dice + reached(character.gauges.runaway, ACTIVATION_DICE),
        fatigued=character.fatigued,
        impaired=impaired,
        replacement=replacement,
    )


def _activation(character: Character, kind: ActivationType) -> int:
    return activation_bonus(character.sheet, character.gauges.runaway, kind)


def _halving(figure: Figure, stake: Stake) -> set[Symptom]:
    """The symptoms that halve this roll's total."""
    if figure == "skill":
        return {symptom for symptom, skills in HALVED_SKILLS.items() if stake.skill in skills}
    return {"memory" if figure == "hit" else "hearing"}


def skill_side(table: Table, character: Character, stake: Stake) -> Side:
    bonus, symptoms = bonus_of(character, stake), symptoms_of(table, character, stake.activation_burst)
    value = getattr(character.sheet.skills, stake.skill) if stake.skill else 0
    added = bonus.check + bonus.skill + _activation(character, "sensory")
    impaired = bool(symptoms & _halving("skill", stake))
    return _side(character, stake, value, added, bonus.check_dice, impaired)


def release_side(character: Character, stake: Stake, release: Release) -> Side:
    bonus = bonus_of(character, stake, with_effects=False)
    value = release.own_value + (getattr(character.sheet.parameters, release.parameter) if release.parameter else 0)
    return _side(character, stake, value, bonus.check + _activation(character, "sensory"), bonus.check_dice)


def figure_of(clash: Clash, stake: Stake) -> Figure:
    return "skill" if not clash.is_attack else "hit" if stake.actor == clash.actor.actor else "evade"


def _sheet_value(character: Character, clash: Clash, figure: Figure) -> int:
    sheet = character.sheet
    return sheet.ss if clash.mental else sheet.accuracy if figure == "hit" else sheet.evasion


def clash_side(table: Table, character: Character, stake: Stake, clash: Clash) -> Side:
    figure = figure_of(clash, stake)
    if figure == "skill":
        return skill_side(table, character, stake)
    bonus, symptoms = bonus_of(character, stake), symptoms_of(table, character, stake.activation_burst)
    value = _sheet_value(character, clash, figure)
    added = bonus.check + getattr(bonus, figure) + _activation(character, "reaction")
    impaired = bool(symptoms & _halving(figure, stake))
    return _side(character, stake, halved(value) if "sight" in symptoms else value, added, bonus.check_dice, impaired)


def explain_side(table: Table, stake: Stake, figure: Figure, clash: Clash | None = None) -> None:
    """The steps for what lasting effects and 視覚異常 did to the value that is about to be rolled."""
    one = table[stake.actor]
    if stake.activation_burst:
        return
    if clash and figure != "skill" and not stake.replacement and "sight" in symptoms_of(table, one):
        value = _sheet_value(one, clash, figure)
        step = say("ygg.runaway.symptom_effects/value", name=one.name, before=value, after=halved(value))
        with naming(table, one.id, "sight"):
            table.confide(step, one)
    show_symptoms(table, one.id, _halving(figure, stake))
    apply_effects(table, one.id, ("check", "check_dice", figure))


def damage_of(table: Table, attacker: Character, stake: Stake) -> Damage:
    bonus = bonus_of(attacker, stake)
    power = (stake.technique and stake.technique.attack) or attacker.sheet.power_attack
    return Damage(
        d6=power.d6 + bonus.damage_dice,
        flat=power.flat + bonus.damage + _activation(attacker, "enhancement"),
        bursts=stake.damage_bursts,
        concentration=stake.damage_concentration,
        impaired="body" in symptoms_of(table, attacker, stake.activation_burst),
    )


def attack_on(table: Table, clash: Clash, attacker: Character, target: Character, stake: Stake) -> Attack:
    """The attack as it bears on one target, whose stake this is."""
    sheet = target.sheet
    defense = sheet.mental_resistance if clash.mental else sheet.defense + _activation(target, "enhancement")
    return Attack(
        hit=clash_side(table, attacker, clash.actor, clash),
        evade=clash_side(table, target, stake, clash),
        damage=damage_of(table, attacker, clash.actor),
        defense=max(0, defense + bonus_of(target, stake).defense),
        defense_concentration=stake.defense_concentration,
        mental=clash.mental,
        ambush=clash.ambush and clash.ambushed in (None, target.id),
        instant=clash.instant,
        misfire=clash.kind == "misfire",
        house_rules=table.state.house_rules,
    )
