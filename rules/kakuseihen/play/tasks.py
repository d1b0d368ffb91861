"""What a check brings about once it stands."""

from ...core.play import find
from ...core.wording import say
from ..checks import CheckResult, succeeded
from ..damage import roll_power
from ..hits import power_pool
from ..reactions import dodge_is_open, settle_reaction
from .pending import ActionTask, AskFate, AttackTask, ReactionTask, RecoveryTask, SkillTask, SupportTask, Task
from .strikes import answer, launch
from .table import Table


def carry_out(table: Table, actor: str, task: Task, result: CheckResult, ask_fate: AskFate) -> None:
    if isinstance(task, ReactionTask):
        _react(table, actor, task, result, ask_fate)
    elif isinstance(task, AttackTask) and result.outcome == "fumble":
        table.ref.step("smt.attack.fumble")
    if not succeeded(result.outcome):
        return
    match task:
        case AttackTask(blow=blow, targets=targets, advanced=advanced):
            critical = result.outcome == "critical"
            launch(table, actor, blow, targets, advanced=advanced, critical=critical, offers_fate=ask_fate == "always")
        case SkillTask():
            _use(table, actor, task)
        case SupportTask(bonus=bonus):
            table.change_turn(support=bonus)
        case ActionTask(action="quick_stand_up"):
            table.cure(actor, "prone")
        case ActionTask(weapon=str(weapon)):
            table.change_weapon(actor, weapon, place="held")
        case RecoveryTask(status=status):
            table.cure(actor, status)
            table.tell(say("smt.summary/cured", name=table[actor].name, status=status))


def _react(table: Table, actor: str, task: ReactionTask, result: CheckResult, ask_fate: AskFate) -> None:
    attack, rules = find(table.state.attacks, task.attack, "/decision"), table.state.house_rules
    with table.private(table[actor]):
        defense = settle_reaction(
            task.kind, result.reading, result.outcome, task.guard, attack.critical, rules, table.ref
        )
    if dodge_is_open(attack.critical, result.outcome, defense, rules):
        table.for_gm.append("critical_dodge")
    answer(table, attack.id, actor, defense)
    if defense.strikes_back and task.riposte:
        table.tell(say("smt.summary/strikes_back", name=table[actor].name))
        launch(
            table, actor, task.riposte, (attack.actor,), advanced=0, critical=False, offers_fate=ask_fate == "always"
        )


def _use(table: Table, actor: str, task: SkillTask) -> None:
    if not task.healing:
        table.ref.step("smt.reaction.resolve/gm_effect")
        table.for_gm.append("skill_effect")
        return
    with table.private(table[actor]):
        power = roll_power(*power_pool(task.healing, False, table.state.house_rules, table.ref), table.ref)
    for id in task.targets:
        heal, target = table.shift(id, hp=power), table[id]
        table.heals.append(heal)
        line = say("smt.summary/healed", name=target.name, amount=heal.hp, gauge="HP")
        table.tell_of(target, line, say("smt.summary/healed_veiled", name=target.name))
