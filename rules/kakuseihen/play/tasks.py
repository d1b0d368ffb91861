"""What a check brings about once it stands."""

from ...core.play import find
from ...core.wording import say
from ..checks import CheckResult, succeeded
from ..damage import roll_power
from ..hits import power_pool
from ..reactions import dodge_is_open, settle_reaction
from .flow import Flow
from .pending import ActionTask, AskFate, AttackTask, ReactionTask, RecoveryTask, SkillTask, SupportTask, Task
from .strikes import answer, launch


def carry_out(flow: Flow, actor: str, task: Task, result: CheckResult, ask_fate: AskFate) -> None:
    if isinstance(task, ReactionTask):
        _react(flow, actor, task, result, ask_fate)
    elif isinstance(task, AttackTask) and result.outcome == "fumble":
        flow.ref.step("smt.attack.fumble")
    if not succeeded(result.outcome):
        return
    match task:
        case AttackTask(blow=blow, targets=targets, advanced=advanced):
            critical = result.outcome == "critical"
            launch(flow, actor, blow, targets, advanced=advanced, critical=critical, offers_fate=ask_fate == "always")
        case SkillTask():
            _use(flow, actor, task)
        case SupportTask(bonus=bonus):
            flow.change_turn(support=bonus)
        case ActionTask(action="quick_stand_up"):
            flow.cure(actor, "prone")
        case ActionTask(weapon=str(weapon)):
            flow.change_weapon(actor, weapon, place="held")
        case RecoveryTask(status=status):
            flow.cure(actor, status)
            flow.tell(say("smt.summary/cured", name=flow[actor].name, status=status))


def _react(flow: Flow, actor: str, task: ReactionTask, result: CheckResult, ask_fate: AskFate) -> None:
    attack, rules = find(flow.state.attacks, task.attack, "/decision"), flow.state.house_rules
    with flow.private(flow[actor]):
        defense = settle_reaction(
            task.kind, result.reading, result.outcome, task.guard, attack.critical, rules, flow.ref
        )
    if dodge_is_open(attack.critical, result.outcome, defense, rules):
        flow.for_gm.append("critical_dodge")
    answer(flow, attack.id, actor, defense)
    if defense.strikes_back and task.riposte:
        flow.tell(say("smt.summary/strikes_back", name=flow[actor].name))
        launch(flow, actor, task.riposte, (attack.actor,), advanced=0, critical=False, offers_fate=ask_fate == "always")


def _use(flow: Flow, actor: str, task: SkillTask) -> None:
    if not task.healing:
        flow.ref.step("smt.reaction.resolve/gm_effect")
        flow.for_gm.append("skill_effect")
        return
    with flow.private(flow[actor]):
        power = roll_power(*power_pool(task.healing, False, flow.state.house_rules, flow.ref), flow.ref)
    for id in task.targets:
        heal, target = flow.shift(id, hp=power), flow[id]
        flow.heals.append(heal)
        line = say("smt.summary/healed", name=target.name, amount=heal.hp, gauge="HP")
        flow.tell_of(target, line, say("smt.summary/healed_veiled", name=target.name))
