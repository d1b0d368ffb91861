"""What a check brings about once it stands."""

from ...core.model import replace
from ...core.play import find
from ...core.wording import say
from ..checks import CheckResult, succeeded
from ..damage import roll_power
from ..hits import power_pool
from ..names import key, spoken
from ..reactions import dodge_is_open, settle_reaction
from ..statuses import Status
from .gauges import heal
from .hands import belonging, take_in_hand
from .pending import ActionTask, AskFate, AttackTask, ReactionTask, RecoveryTask, SkillTask, SupportTask, Task
from .statuses import cure, definition_of, inflict
from .strikes import answer, launch
from .table import Table


def carry_out(table: Table, actor: str, task: Task, result: CheckResult, ask_fate: AskFate) -> None:
    offers_fate, success = ask_fate in ("always", "on_failure_or_hit"), succeeded(result.outcome)
    if success and isinstance(task, AttackTask | ReactionTask | SupportTask):
        _grant(table, actor, task.grants)
    match task:
        case ReactionTask():
            _react(table, actor, task, result, offers_fate)
        case _ if not success:
            _fail(table, actor, task, result)
        case AttackTask(blow=blow, targets=targets, advanced=advanced):
            critical = result.outcome == "critical"
            launch(table, actor, blow, targets, advanced=advanced, critical=critical, offers_fate=offers_fate)
        case SkillTask():
            _use(table, actor, task)
        case SupportTask():
            _support(table, actor, task)
        case ActionTask():
            _act(table, actor, task)
        case RecoveryTask(status=status):
            cure(table, actor, status)


def _fail(table: Table, id: str, task: Task, result: CheckResult) -> None:
    actor = table[id]
    if isinstance(task, AttackTask) and result.outcome == "fumble":
        with table.aloud(actor):
            table.ref.step("smt.attack.fumble")
    if isinstance(task, RecoveryTask):
        table.tell(say("smt.failed/recovery", status=spoken(task.status)), actor)
    elif task.type != "check":
        stays_down = isinstance(task, ActionTask) and task.action == "quick_stand_up"
        table.tell(say("smt.failed/stand_up" if stays_down else f"smt.failed/{task.type}"), actor)


def _grant(table: Table, id: str, names: tuple[str, ...]) -> None:
    for name in names:
        inflict(table, id, Status(name=name))
        if not definition_of(table.state, name) and key(name) not in ("sleep", "curse"):
            table.for_gm.append("other_status")


def _support(table: Table, id: str, task: SupportTask) -> None:
    if table.state.turn:
        table.put_turn(replace(table.state.turn, support=task.bonus))
    if parts := [say(f"smt.change/{what}", amount=amount) for what, amount in vars(task.bonus).items() if amount]:
        table.tell_numbers(say("smt.line/supported", changes=parts), table[id])


def _act(table: Table, id: str, task: ActionTask) -> None:
    if task.action == "quick_stand_up":
        cure(table, id, "prone")
    elif thing := belonging(table[id], task.weapon, task.item):
        line = "smt.line/readied" if take_in_hand(table, id, thing, "stowed") else "smt.failed/action"
        table.tell_numbers(say(line, thing=thing.name), table[id])


def _react(table: Table, id: str, task: ReactionTask, result: CheckResult, offers_fate: bool) -> None:
    attack, rules, actor = find(table.state.attacks, task.attack, "/decision"), table.state.house_rules, table[id]
    with table.about(actor):
        defense = settle_reaction(
            task.kind, result.reading, result.outcome, task.guard, attack.critical, rules, table.ref
        )
    if defense.guard:
        table.tell_numbers(say("smt.line/guarded", guard=defense.guard), actor)
    if succeeded(result.outcome) and task.kind != "defend" and not defense.avoided:
        table.tell(say("smt.line/needs_critical"), actor)
    if dodge_is_open(attack.critical, result.outcome, defense, rules):
        table.for_gm.append("critical_dodge")
    answer(table, attack.id, id, defense)
    if defense.strikes_back and task.riposte:
        attacker = table[attack.actor]
        table.tell(say("smt.line/strikes_back", name=actor.name, target=attacker.name), actor, attacker)
        launch(table, id, task.riposte, (attacker.id,), advanced=0, critical=False, offers_fate=offers_fate)


def _use(table: Table, actor: str, task: SkillTask) -> None:
    if not (task.healing or task.grants or task.cures):
        with table.aloud(table[actor]):
            table.ref.step("smt.reaction.resolve/gm_effect")
        table.for_gm.append("skill_effect")
    power = 0
    if task.healing:
        with table.about(table[actor]):
            power = roll_power(*power_pool(task.healing, False, table.state.house_rules, table.ref), table.ref)
    for id in task.targets:
        if task.healing:
            heal(table, id, task.restores, power)
        elif task.cures and not task.grants and not any(table[id].suffers(name) for name in task.cures):
            table.tell(say("smt.line/no_effect", name=table[id].name), table[id])
        for name in task.cures:
            cure(table, id, name)
        _grant(table, id, task.grants)
