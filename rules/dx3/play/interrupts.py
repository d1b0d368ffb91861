"""Deeds that step into the action under way."""

from ...core.model import replace
from ...core.play import swap
from ..attacks import works
from ..checks import CheckResult, Pool, roll_pool
from ..clauses import Ban, Evades, Redirects, SetsDie, value_of
from .counting import action_of
from .covering import COVERING, coverable, plain_guard, step_in
from .figures import plain_use
from .member import Member
from .rolling import note_total
from .stances import bearing_now
from .table import Table
from .underway import Action, Aim, Picks


def _attack(table: Table) -> Action | None:
    return next((action for action in reversed(table.state.stack) if action.attack), None)


def _resists(table: Table, action: Action, ban: Ban) -> bool:
    if resists := bool(bearing_now(table.state, action.actor).forbidden_by(ban)):
        table.announce("dx3.use.apply/resisted", table[action.actor])
        table.happens("resisted", action.actor)
    return resists


def cancel(table: Table) -> None:
    """The declaration may lie below the cancelling effect's own opposed check."""
    action = next((action for action in reversed(table.state.stack) if action.stage == "declared"), None)
    if action and not action.failed and not _resists(table, action, "be_failed"):
        table.put_action(replace(action, failed=True, queue=()), instead_of=action)
        table.announce("dx3.use.apply/cancelled", table[action.actor])


def evade(table: Table, member: Member, what: Evades) -> None:
    if not (action := _attack(table)):
        return
    if what.everybody:
        if not _resists(table, action, "be_failed"):
            fail(table, table[action.actor])
    elif aim := action.aim_at(member.id):
        missed = replace(aim, hit=False, reaction="dodge", guard=None)
        table.put_action(replace(action, targets=swap(action.targets, missed)), instead_of=action)
        table.announce("dx3.use.apply/evaded", member)


def reroll(table: Table, member: Member) -> None:
    action = action_of(table.state, member.id)
    if not (action and action.check and action.check.waves):
        return
    old, difficulty = action.check, action.use.combo.difficulty
    pool = Pool(pool=len(old.waves[0]), critical_value=action.critical_value or 10, modifier=action.modifier or 0)
    pool = replace(pool, modifier=pool.modifier + (action.total or 0) - old.total)
    with table.about(member):
        check = roll_pool(pool, table.ref, difficulty if isinstance(difficulty, int) else None)
    table.put_action(replace(action, check=check, total=check.total, modifier=pool.modifier), instead_of=action)
    table.report_check(member, check)
    note_total(table, member.id, check.total)
    table.announce("dx3.use.apply/rerolled", member, total=check.total)
    if not works(check) and action.stage == "reactions":
        fail(table, member)


def cover(table: Table, member: Member, picks: Picks) -> None:
    if victims := coverable(table.state, member, free=True, use=plain_use(None, *COVERING)):
        victim = picks.character if picks.character in victims else victims[0]
        step_in(table, member.id, victim, plain_guard(table.state, member), "effect")


def redirect(table: Table, member: Member, what: Redirects) -> None:
    action = _attack(table)
    if action and not _resists(table, action, "be_retargeted"):
        aim = action.aim_at(member.id) or Aim(id=member.id, hit=action.stage == "reactions" and not action.failed)
        others = tuple(one for one in action.targets if one.id != member.id)
        targets = {"only": (aim,), "add": (*others, aim), "remove": others}[what.how]
        table.put_action(replace(action, targets=targets), instead_of=action)
        table.announce("dx3.use.apply/redirected" + ("" if what.how == "only" else f"_{what.how}"), member)


def fail(table: Table, member: Member) -> None:
    if action := action_of(table.state, member.id):
        missed = (replace(aim, hit=False, reaction=aim.reaction or "none") for aim in action.targets)
        targets = tuple(missed) if action.stage in ("reactions", "before_damage") else action.targets
        table.put_action(replace(action, failed=True, targets=targets), instead_of=action)
        table.announce("dx3.use.apply/failed", member)


def _score(check: CheckResult) -> int:
    return 10 * (len(check.waves) - 1) + max(check.waves[-1])


def set_dice(table: Table, member: Member, change: SetsDie) -> None:
    """Dice of the last wave are changed, and any that are then criticals roll on."""
    action = action_of(table.state, member.id)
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
