"""What a seat may know of a move beforehand: its value, its cost and its exact odds."""

from functools import lru_cache

from ...core.model import replace
from ...core.odds import percent
from ...core.play import Cost, Preview
from ...core.referee import Referee
from ...core.wording import Phrase, say
from ..attacks import Reaction, Target
from ..checks import Check, effective_value, mode_of
from ..damage import spread_base
from ..gear import Blow, Skill
from ..hits import critical_bonus
from ..odds import AttackOddsQuestion, attack_odds, chance_of
from ..reactions import evasion
from .belongings import Item
from .characters import Character
from .condition import known_condition
from .pending import AttackTask, ReactionTask, SkillTask
from .rolling import Trial
from .table import Table
from .uses import Use

# Damage odds for a larger pool take more than a few milliseconds.
_MOST_DICE = 8
_ANY_DODGE = ReactionTask(type="reaction", attack="", kind="dodge", guard=0, riposte=None)


def dice_text(fixed: int, dice: int) -> str:
    """`14+2D6`, without a term that is zero."""
    return "+".join(term for term, count in ((str(fixed), fixed), (f"{dice}D6", dice)) if count)


def _cost(gauge: str, amount: int) -> tuple[Cost, ...]:
    return (Cost(gauge=gauge, label=say(f"smt.term/{gauge}"), fixed=amount),) if amount else ()


def fate_cost(points: int) -> tuple[Cost, ...]:
    return _cost("fate", points)


def _costs(trial: Trial) -> tuple[Cost, ...]:
    weapon, skill = trial.means.weapon, trial.means.skill
    return (
        *_cost("hp", skill.hp_cost if skill else 0),
        *_cost("mp", skill.mp_cost if skill else 0),
        *_cost("rounds", weapon.magazine.cost(trial.means.fire) if weapon and weapon.magazine else 0),
        *_cost("item", int(isinstance(skill, Item) and skill.consumable)),
        *fate_cost(int(trial.command.fate_raise)),
    )


def preview_check(table: Table, check: Check) -> Preview:
    value, chance = (
        effective_value(check, table.state.house_rules, Referee()),
        chance_of(check, table.state.house_rules),
    )
    if check.take_automatic:
        return Preview(text=say("smt.term/automatic_success"), difficulty=value, success=chance)
    text = say("smt.preview/check", value=value, chance=percent(chance))
    return Preview(text=text, pool=2, modifier=value - check.value, difficulty=value, success=chance)


def preview_trial(table: Table, trial: Trial) -> Preview:
    task, check = trial.task, trial.as_known(table)
    preview = preview_check(table, check) if trial.rolls else Preview(text=say("smt.preview/no_check"), success=1.0)
    preview = replace(preview, cost=_costs(trial))
    if isinstance(task, SkillTask) and task.healing:
        return replace(preview, text=_with_power(preview.text, "smt.preview/healing", task.healing))
    if not isinstance(task, AttackTask):
        return preview
    blow, target = known_condition(table, trial.actor).blow(task.blow), table[task.targets[0]]
    hit, mean = None, None
    dice = blow.power_dice + critical_bonus(True, table.state.house_rules).power_dice
    if table.viewer.sees_numbers(target.id) and dice <= _MOST_DICE:
        hit, mean = _odds(_question(table, check if trial.rolls else None, blow, task.advanced, target))
    return replace(preview, text=_with_power(preview.text, "smt.preview/power", blow), success=hit, mean_damage=mean)


def preview_use(table: Table, plan: Use) -> Preview:
    return preview_trial(table, plan.trial)


def _with_power(text: Phrase, key: str, blow: Blow) -> Phrase:
    power = dice_text(spread_base(blow.base_power, blow.area == "spread", Referee()), blow.power_dice)
    return say(key, check=text, power=power) if power else text


def _question(table: Table, check: Check | None, blow: Blow, advanced: int, target: Character) -> AttackOddsQuestion:
    """The attack on a target that dodges without a skill if it can, and spends no fate."""
    rules, condition = table.state.house_rules, known_condition(table, target)
    book, reaction = getattr(target.sheet.book_evasion, blow.kind), None
    dodge = condition.check(Check(value=evasion(blow.kind, book or 0, Referee())), _ANY_DODGE)
    if book is not None and blow.allows_reaction and not target.is_down and not condition.stopped_by("no_reaction"):
        reaction = Reaction(value=dodge.value, modifier=dodge.modifier, mode=mode_of(dodge), stance=target.stance)
    # What needs no check is sure to work, as magic is with its automatic success.
    sure = check is None or check.take_automatic
    skill = Skill(
        name="",
        kind="magic",
        base_power=blow.base_power,
        power_dice=blow.power_dice,
        element=blow.element,
        area=blow.area,
    )
    return AttackOddsQuestion(
        skill=skill,
        targets=(Target(**vars(condition.protection(blow.kind)), reaction=reaction),),
        value=(100 if sure or not check else effective_value(check, rules, Referee())) + advanced,
        mode=mode_of(check) if check else "swap",
        advanced=advanced,
        take_automatic=sure,
        house_rules=rules,
    )


@lru_cache(maxsize=1024)
def _odds(question: AttackOddsQuestion) -> tuple[float, float]:
    odds = attack_odds(question, Referee())
    return odds.hit, odds.mean
