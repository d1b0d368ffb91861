"""The processes of a round, and whose turn it is."""

from collections.abc import Iterable, Iterator
from typing import Literal

from ...core.model import replace
from ...core.play import without
from ...core.wording import Violation, say, violation
from ..combos.legality import DECLARED_TIMINGS
from ..effects import Effect
from ..order import precedence
from ..terms import Timing, name_key, word
from .aftermath import end_main_process
from .figures import numbers_of
from .kit import kit_of
from .lasting import expire
from .leavings import is_a_term
from .member import Member
from .moments import is_muted, window_queue
from .state import PROCESSES, Process, State, Turn, Unasked
from .statuses import cure
from .table import Table
from .triggers import fire
from .usability import available, fit_targets

MAX_IDLE_ROUNDS = 3


def by_initiative(state: State, ids: Iterable[str]) -> list[Member]:
    wanted = set(ids)
    members = (member for member in state.characters if member.id in wanted)
    return sorted(members, key=lambda member: precedence(numbers_of(state, member).initiative, member.sheet.side))


def yet_to_act(state: State) -> list[str]:
    return [member.id for member in state.present if member.able and not member.acted]


def _adds_nothing(member: Member, effect: Effect) -> bool:
    """Whether all that it does is stay on its user, where it already is."""
    if effect.target != "self" or effect.unread or effect.rolled:
        return False
    if any(one.stacks or (one.when == "use" and not one.what.stays and not is_a_term(one)) for one in effect.clauses):
        return False
    return any(name_key(held.name or "") == name_key(effect.name) and not held.titus for held in member.lasting)


def usable_in(state: State, member: Member, process: str) -> list[Effect]:
    effects = (effect for effect in kit_of(member.sheet).at[process] if available(state, member, effect, process))
    return [effect for effect in effects if not effect.clauses or any(fit_targets(state, member, effect))]


def open_process(table: Table, phase: Process) -> None:
    state, ready = table.state, []
    unasked = [one for one in state.unasked if (one.timing, phase) == ("setup", "initiative")]
    for member in state.present:
        effects = usable_in(state, member, phase)
        if any(not (is_muted(member, effect) or _adds_nothing(member, effect)) for effect in effects):
            ready.append(member.id)
        elif effects:
            unasked.append(Unasked(actor=member.id, timing=phase))
    # Alone, a character has no order to wait for.
    undecided, queue = (tuple(ready), ()) if len(ready) > 1 else ((), tuple(ready))
    table.state = replace(
        state, phase=phase, turn=None, undecided=undecided, queue=queue, declared=(), unasked=tuple(unasked)
    )


def reset_round(table: Table) -> None:
    for member in table.everyone:
        if member.acted or member.moved:
            table.put(replace(member, acted=False, moved=False))
    table.state = replace(table.state, cleaned_up=False, next_turns=(), unasked=())


def open_round(table: Table) -> None:
    reset_round(table)
    table.rounds_opened += 1
    table.state = replace(table.state, round=table.state.round + 1)
    with table.aloud():
        table.ref.step("dx3.round", round=table.state.round)
    table.tell(say("dx3.round", round=table.state.round))
    for member in table.state.present:
        fire(table, "setup", member.id)
    open_process(table, "setup")


def begin_to_close(table: Table, turn: Turn) -> None:
    table.state = replace(table.state, turn=replace(turn, ending=()))
    table.state = replace(table.state, turn=replace(turn, ending=window_queue(table.state)))


def close_turn(table: Table, turn: Turn) -> None:
    """Even the last main process is followed by an initiative process."""
    if not turn.extra:
        table.put(replace(table[turn.actor], acted=True))
    end_main_process(table, turn.actor)
    table.state = replace(table.state, unasked=())
    open_process(table, "initiative")


def _clean_up(table: Table) -> None:
    for member in by_initiative(table.state, (member.id for member in table.state.present)):
        fire(table, "cleanup", member.id)
    for member in table.cast:
        cure(table, member.id, lambda status: status.ends_at == "cleanup")
    expire(table, "action", "main_process", "round")
    table.state = replace(table.state, cleaned_up=True)


def _next_turn(table: Table) -> Turn | None:
    state = table.state
    given = [
        turn for turn in state.next_turns if state[turn.actor].able and (turn.extra or not state[turn.actor].acted)
    ]
    if state.next_turns:
        table.state = replace(state, next_turns=tuple(given[1:]))
    if given:
        return given[0]
    if not (waiting := yet_to_act(state)):
        return None
    actor = by_initiative(state, waiting)[0]
    table.explain("dx3.use.initiative_again" if state.declared else "dx3.round/turn", actor)
    return Turn(actor=actor.id)


def next_process(table: Table) -> bool:
    """False where play must rest."""
    state = table.state
    if state.phase == "cleanup":
        (open_round if state.cleaned_up else _clean_up)(table)
    elif state.phase == "setup":
        # With nobody able to act, rounds would turn for ever.
        if not any(member.able for member in state.present):
            return False
        # So they would if effects took every turn away, round after round.
        if table.rounds_opened > MAX_IDLE_ROUNDS:
            table.tell(say("dx3.summary/standstill"))
            return False
        open_process(table, "initiative")
    elif turn := _next_turn(table):
        table.state = replace(table.state, phase="main", turn=turn, declared=())
        table.tell_of("dx3.summary/turn", table[turn.actor])
        table.happens("main_process_start", turn.actor)
    else:
        open_process(table, "cleanup")
    return True


def announce_order(table: Table) -> None:
    state = table.state
    if not state.undecided and len(state.queue) > 1:
        with table.aloud():
            table.ref.step("dx3.use.simultaneous/process", process=word(state.phase), order=table.names(state.queue))


def open_timings(state: State, actor: str) -> list[Timing]:
    """The timings at which a character may declare now, the likeliest first."""
    if state.phase == "scene":
        return ["major", "minor"]
    late: list[Timing] = [one.timing for one in state.unasked if one.actor == actor]
    if state.turn and state.turn.actor == actor:
        return [] if "major" in state.turn.used else ["major"] if state.turn.used else ["major", "minor", *late]
    if state.phase in PROCESSES and not state.undecided and state.queue[:1] == (actor,):
        return [*(timing for timing in DECLARED_TIMINGS if timing == state.phase), *late]
    return late


def mistimed(state: State, member: Member, timing: Timing) -> Iterator[Violation]:
    if timing == "auto":
        if state.action and member.id in state.action.queue[1:]:
            yield violation("dx3.use.auto_order", name=member.name)
    elif timing not in open_timings(state, member.id):
        in_turn = state.turn and state.turn.actor == member.id and timing in state.turn.used
        again = in_turn or (timing == state.phase and member.id in state.declared)
        yield violation("dx3.use.once_per_timing" if again else "dx3.use.timing", name=member.name, timing=word(timing))


def take_timing(table: Table, actor: str, timing: str | None) -> None:
    if timing != "auto":
        table.forget_recent()
    state, turn = table.state, table.state.turn
    if turn and turn.actor == actor and timing in ("minor", "major") and timing not in turn.used:
        used: Literal["minor", "major"] = "minor" if timing == "minor" else "major"
        table.state = replace(state, turn=turn.having_used(used), unasked=())
        return
    unasked = tuple(one for one in state.unasked if (one.actor, one.timing) != (actor, timing))
    if timing == state.phase:
        table.state = replace(
            state,
            queue=without(state.queue, actor),
            undecided=without(state.undecided, actor),
            awaiting=tuple(prompt for prompt in state.awaiting if prompt.actor != actor),
            declared=(*without(state.declared, actor), actor),
            unasked=unasked,
        )
    elif unasked != state.unasked:
        table.state = replace(state, unasked=unasked)
        if turn:
            # The late declaration may change who is to act, so that is settled again.
            given = (turn, *state.next_turns) if turn.extra else state.next_turns
            table.state = replace(table.state, phase="initiative", turn=None, declared=(actor,), next_turns=given)
