"""An action from its declaration to its end, stopping wherever somebody has something to decide."""

from collections.abc import Sequence

from ...core.model import replace
from ...core.play import without
from ...core.wording import say
from ..attacks import roll_use, works
from ..checks import CheckResult, Pool, beats, roll_pool
from ..terms import word
from . import damage
from .aftermath import apply, finish
from .figures import Numbers
from .lasting import end, use_up
from .member import LastCheck
from .moments import helpless, is_asked, open_moments, window_queue
from .rolling import explain, note_total, pay, roll_stat
from .stances import Stance, acting, bearing, opposing
from .statuses import barred
from .table import Table
from .triggers import begin, fire
from .underway import Action, Aim, Stage, Use


def push(table: Table, action: Action) -> None:
    table.set_stack([*table.state.stack, table.added(action)])
    _enter(table, action.stage)


def _enter(table: Table, stage: Stage) -> None:
    table.put_action(replace(table.action, stage=stage, queue=()))
    if queue := window_queue(table.state):
        table.put_action(replace(table.action, queue=queue))
        # It is another question than any that the same character is being asked about an action below.
        table.state = replace(table.state, awaiting=tuple(one for one in table.awaiting if one.kind != "window"))


def leave_window(table: Table, id: str) -> None:
    """Those who wait behind are asked only if they still have something to use."""
    state = table.state
    waiting = state.action.queue if state.action else (state.turn and state.turn.ending) or ()
    moments = open_moments(state)
    queue = tuple(other for other in without(waiting, id) if is_asked(state, state[other], moments))
    if state.action:
        table.put_action(replace(state.action, queue=queue))
    elif state.turn:
        table.state = replace(state, turn=replace(state.turn, ending=queue))


def roll_for(table: Table, own: Stance, *others: Stance) -> tuple[CheckResult | None, Pool]:
    """The check of a use, if it has one, and what was rolled. It uses up the benefits of its roller's Tituses."""
    numbers, use, member = Numbers(table.state, own, *others), own.use, own.member
    assert use
    if use.combo.skill is None and use.combo.difficulty is None:
        return None, numbers.pool
    pool, dodging = numbers.pool, "dodge" in use.doing
    if dodging or use.combo.difficulty != "automatic":
        explain(table, numbers, "dice")
        pool = replace(pool, modifier=pool.modifier + roll_stat(table, numbers, "achievement"))
    with table.about(member):
        check = roll_pool(pool, table.ref, purpose="dodge") if dodging else roll_use(use.combo, pool, table.ref)
    if check:
        if not check.failed_outright and (total := numbers.bearing.bounded("achievement", check.total)) != check.total:
            check = replace(check, total=total)
        table.report_check(member, check)
        note_total(table, member.id, check.total)
        end(table, member.id, lambda effect: effect.titus)
        use_up(table, member.id, [numbers.bearing], ["check"])
    return check, pool


def advance(table: Table) -> bool:
    """Take the action on top one stage on. False if it must wait."""
    action, actor = table.action, table[table.action.actor]
    if (
        action.stage == "before_check"
        and (action.queue or action.waits_for)
        and not actor.able
        and action.kind == "use"
    ):
        table.announce("dx3.downed/interrupted", actor)
        table.set_stack(table.state.suspended)
    elif (queue := tuple(id for id in action.queue if table[id].able)) != action.queue:
        table.put_action(replace(action, queue=queue))
    elif queue or action.waits_for:
        return False
    elif action.stage == "reactions":
        return _await_reactions(table)
    elif action.stage in ("declared", "before_check", "before_damage") and not table.may_roll_for(actor):
        table.put_action(replace(action, waits_for="actor"))
    else:
        _NEXT[action.stage](table)
    return True


def resolve_at_once(table: Table, id: str, use: Use, targets: Sequence[str]) -> None:
    """An auto action that nobody opposes, and so never waits."""
    check, _ = roll_for(table, Stance(table[id], use))
    if check:
        table.tell_of("dx3.summary/rolled" if works(check) else "dx3.summary/failed", table[id], total=check.total)
    apply(table, id, use, targets if works(check) else ())
    pay(table, id, use)


def _begin(table: Table) -> None:
    """Nobody has more to say about a declaration. One that was cancelled still costs its encroachment."""
    action = table.action
    use, targets = replace(action.use, takes=(), opening=()), [aim.id for aim in action.targets]
    if action.failed or action.kind == "auto":
        table.set_stack(table.state.suspended)
    else:
        table.put_action(replace(action, use=use))
    if action.failed:
        pay(table, action.actor, use)
        return
    begin(table, action.actor, use, action.use.takes, action.use.opening, targets)
    if action.kind == "auto":
        resolve_at_once(table, action.actor, use, targets)
    else:
        _enter(table, "before_check")


def _against(table: Table) -> dict[str, int]:
    return {stance.member.id: 0 for stance in opposing(table.state, table.action)}


def _fire_outcome(table: Table, success: bool) -> None:
    if table.action.total is not None:
        fire(table, "succeeded" if success else "failed", table.action.actor, _against(table))


def _roll_check(table: Table) -> None:
    state, action = table.state, table.action
    check, pool = roll_for(table, acting(state, action), *opposing(state, action))
    if check:
        rolled = replace(action, check=check, total=check.total)
        table.put_action(replace(rolled, critical_value=pool.critical_value, modifier=pool.modifier))
    if action.use.combo.timing == "major":
        pay(table, action.actor, action.use)
    if check:
        table.put_action(replace(table.action, stage="after_check"))
        fire(table, "after_check", action.actor, _against(table))
    _enter(table, "after_check")
    if check and table.action.queue:
        table.tell_of("dx3.summary/rolled", table[action.actor], total=check.total)


def _stands(action: Action) -> bool:
    """Whether the check goes on to its targets, with whatever has changed its total since the roll."""
    check, difficulty = action.check, action.use.combo.difficulty
    if check and isinstance(difficulty, int) and action.kind != "dodge":
        check = replace(check, success=(action.total or 0) >= difficulty)
    return works(check) and not action.failed


def _as_rolled(action: Action) -> CheckResult:
    waves = ((),) if _stands(action) else ()
    return CheckResult(total=action.total or 0, waves=waves, critical=False, fumble=False, success=None)


def _wins_as_reaction(table: Table) -> bool:
    """A dodge or a counter against the action below it, which it then keeps from hitting."""
    action, below = table.action, table.state.suspended[-1]
    with table.aloud(table[action.actor]):
        won = not beats(_as_rolled(below), _as_rolled(action), table.ref)
    if won and (aim := below.aim_at(action.actor)):
        targets = tuple(replace(one, hit=False) if one is aim else one for one in below.targets)
        table.put_action(replace(below, targets=targets), instead_of=below)
    kind = "counter" if action.kind == "oppose" else "dodge" if below.attack else "resist"
    outcome = "lost" if not won else "tied" if action.total == below.total else "won"
    table.tell_of(
        f"dx3.summary/{kind}_{outcome}", table[action.actor], total=action.total or 0, against=below.total or 0
    )
    return won


def _settle_check(table: Table) -> None:
    action = table.action
    if action.kind == "check":
        _conclude_check(table)
        return
    stands = _wins_as_reaction(table) if action.kind in ("dodge", "oppose") else _stands(action)
    if action.kind == "dodge":
        _fire_outcome(table, stands)
        table.set_stack(table.state.suspended)
        apply(table, action.actor, action.use, [action.actor] if stands else [])
        pay(table, action.actor, action.use)
        return
    reacted_to = stands and action.contested and action.kind == "use"
    if reacted_to and len(action.targets) > 1:
        with table.aloud():
            table.ref.step("dx3.use.many_targets", count=len(action.targets))
    aims = (
        a if a.reaction else replace(a, hit=stands, reaction=None if reacted_to and a.id != action.actor else "none")
        for a in action.targets
    )
    table.put_action(replace(action, stage="reactions", targets=tuple(aims)))
    for aim in action.targets if stands and action.attack else ():
        fire(table, "attacked", aim.id, {action.actor: 0})
    _enter(table, "reactions")
    _tell_roll(table, stands)


def _tell_roll(table: Table, stands: bool) -> None:
    action, state = table.action, table.state
    actor, targets = table[action.actor], table.names(aim.id for aim in action.targets)
    if action.total is None or action.kind == "oppose":
        return
    if not stands:
        table.tell_of("dx3.summary/failed", actor, total=action.total)
    elif not action.attack:
        table.tell_of("dx3.summary/rolled", actor, total=action.total)
    else:
        asked = [a for a in action.targets if not (a.reaction or table[a.id].standing.reaction or helpless(state, a))]
        awaits = len(asked) == len(action.targets) and not action.queue
        table.announced |= {"reaction"} if awaits else set()
        key = "dx3.summary/attack_awaits" if awaits else "dx3.summary/attack_rolled"
        table.tell_of(key, actor, targets=targets, total=action.total)


def _conclude_check(table: Table) -> None:
    action, success = table.action, _stands(table.action)
    member, skill, total = table[action.actor], action.use.combo.skill, action.total or 0
    difficulty = action.use.combo.difficulty if isinstance(action.use.combo.difficulty, int) else None
    if difficulty is None:
        table.tell_of("dx3.summary/skill_rolled", member, skill=word(skill), total=total)
    else:
        outcome = word("success" if success else "failure")
        table.tell_of("dx3.summary/skill", member, skill=word(skill), total=total, outcome=outcome)
    failed = action.failed or not action.check or action.check.failed_outright
    table.put(
        replace(member, last_check=LastCheck(total=total, skill=None if failed else skill, difficulty=difficulty))
    )
    table.put_action(replace(action, targets=(Aim(id=member.id, hit=success, reaction="none"),)))
    _fire_outcome(table, success)
    finish(table)


def _await_reactions(table: Table) -> bool:
    for aim in table.action.targets:
        if aim.reaction is None and helpless(table.state, aim):
            member = table[aim.id]
            bans = barred(member, bearing(table.state, Stance(member), acting(table.state, table.action)), "react")
            why = next((ban.text for ban in bans), None) if member.able else None
            with table.aloud(member):
                told = why or say(
                    "dx3.use.apply/helpless" if member.able else "dx3.downed/cannot_act", name=member.name
                )
                table.ref.step(told.key, **told.args)
            table.put_aim(replace(aim, reaction="none"))
    action = table.action
    if any(aim.reaction is None for aim in action.targets):
        return False
    _fire_outcome(table, bool(action.struck))
    if action.attack and table.action.struck:
        _enter(table, "before_damage")
        table.put_action(replace(table.action, waits_for="gm" if action.hold else None))
    else:
        _tell_outcome(table)
        _enter(table, "aftermath")
    return True


def _tell_outcome(table: Table) -> None:
    """Of an action with no damage roll. With no check it was never in doubt, and the effects' names say more."""
    action, actor = table.action, table[table.action.actor]
    if action.struck and action.struck != [actor.id]:
        table.explain("dx3.use.apply", actor, targets=table.names(action.struck))
        if action.total is not None:
            table.tell_of("dx3.use.apply", actor, targets=table.names(action.struck))
    elif action.targets and not action.struck:
        table.explain("dx3.use.apply/nobody", actor)


def _roll_damage(table: Table) -> None:
    if table.action.struck and damage.roll(table):
        table.tell_of("dx3.summary/damage_roll", table[table.action.actor], damage=table.action.damage_roll or 0)
        _enter(table, "before_hp_loss")
    else:
        _tell_outcome(table)
        _enter(table, "aftermath")


def _lose_hp(table: Table) -> None:
    damage.lose_hp(table)
    _enter(table, "aftermath")


_NEXT = {
    "declared": _begin,
    "before_check": _roll_check,
    "after_check": _settle_check,
    "before_damage": _roll_damage,
    "before_hp_loss": _lose_hp,
    "aftermath": finish,
}
