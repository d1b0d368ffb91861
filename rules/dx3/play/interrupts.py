"""Deeds that step into the action under way."""

from dataclasses import replace

from ..checks import CheckResult
from ..clauses import SetsDie, value_of
from .covering import coverable, plain_guard, step_in
from .member import Member
from .table import Table
from .underway import Action, Aim, Picks


def _action_of(table: Table, member: Member) -> Action | None:
    return next((action for action in reversed(table.state.stack) if action.actor == member.id), None)


def cover(table: Table, member: Member, picks: Picks) -> None:
    if victims := coverable(table.state, member, free=True):
        victim = picks.character if picks.character in victims else victims[0]
        step_in(table, member.id, victim, plain_guard(table.state, member), "effect")


def redirect(table: Table, member: Member) -> None:
    action = next((action for action in reversed(table.state.stack) if action.attack), None)
    if action:
        aim = action.aim_at(member.id) or Aim(id=member.id, hit=action.stage == "reactions" and not action.failed)
        table.put_action(replace(action, targets=(aim,)), instead_of=action)
        table.announce("dx3.use.apply/redirected", member)


def fail(table: Table, member: Member) -> None:
    if action := _action_of(table, member):
        missed = (replace(aim, hit=False, reaction=aim.reaction or "none") for aim in action.targets)
        targets = tuple(missed) if action.stage == "reactions" else action.targets
        table.put_action(replace(action, failed=True, targets=targets), instead_of=action)
        table.announce("dx3.use.apply/failed", member)


def _score(check: CheckResult) -> int:
    return 10 * (len(check.waves) - 1) + max(check.waves[-1])


def set_dice(table: Table, member: Member, change: SetsDie) -> None:
    """Dice of the last wave are changed, and any that are then criticals roll on."""
    action = _action_of(table, member)
    if not (action and action.check and action.check.waves and action.check.waves[-1]):
        return
    old, count = action.check, max(0, value_of(change.count, 0).fixed)
    last = sorted(old.waves[-1], reverse=change.face < 10)
    waves = [*old.waves[:-1], (*[change.face] * min(count, len(last)), *last[count:])]
    with table.about(member):
        while criticals := sum(face >= (action.critical_value or 10) for face in waves[-1]):
            waves.append(tuple(table.ref.roll(criticals, 10, "critical")))
    check = replace(old, waves=tuple(waves), critical=len(waves) > 1, fumble=max(waves[0]) == 1)
    total = 0 if check.fumble else _score(check) + (action.modifier or 0) + (action.total or 0) - old.total
    check = replace(check, total=total)
    table.put_action(replace(action, check=check, total=total, modifier=total - _score(check)), instead_of=action)
    table.report_check(member, check)
    table.announce("dx3.use.apply/dice_set", member, face=change.face, total=total)
    if check.fumble and action.stage == "reactions":
        fail(table, member)
