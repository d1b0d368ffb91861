"""Game events, and the clauses that wait for them. A deed sets off no further event, so the work is bounded."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from ..clauses import Clause, Situation
from ..effects import at_level
from .deeds import Cause, carry_out
from .kit import kit_of
from .lasting import end, for_recipient, put_on
from .member import Lasting, Member
from .stances import Stance, bearing, bonus_of, roles, situation, statuses_of
from .state import State
from .table import Table
from .underway import Part, Picks
from .usability import count_uses, spent

_OWN_MOMENTS = ("cleanup", "main_process_end")
"""Clauses for these wait on their recipient."""


def _holds(state: State, clause: Clause, user: str, recipient: str, others: Collection[str]) -> bool:
    if not clause.only_if:
        return True
    opponent = user if recipient != user else next(iter(others), None)
    own, *against = roles(state, recipient)
    other: Stance | None = roles(state, opponent)[0] if opponent else next(iter(against), None)
    met: Situation = situation(state, own, other, is_user=recipient == user)
    return clause.holds(met)


def _take_effect(table: Table, cause: Cause, clause: Clause, place: int, recipient: str) -> None:
    if not clause.what.stays:
        carry_out(table, cause, clause, recipient)
        return
    in_force = replace(cause.settle(table, clause), when="use", to="user")
    hidden = table[cause.user].hidden
    lasting = Lasting(name=cause.name, until=clause.lasts or "action", hidden=hidden, clauses=(in_force,), part=place)
    if (lasting := for_recipient(lasting, recipient == cause.user)).clauses:
        put_on(table, recipient, table.added(lasting))


def _set_off(table: Table, cause: Cause, clause: Clause, place: int, holder: str, others: Mapping[str, int]) -> bool:
    """`others` are those on the other side of the event, each with the damage that passed."""
    own = clause.to == "user" or clause.when in _OWN_MOMENTS
    recipients, happened = {holder: sum(others.values())} if own else others, False
    for recipient, damage in recipients.items():
        # What stays in force has its conditions looked at each time that it would apply.
        if clause.what.stays or _holds(table.state, clause, cause.user if not own else holder, recipient, others):
            cause.figures["damage"], happened = damage, True
            _take_effect(table, cause, clause, place, recipient)
    return happened


def _waiting(state: State, member: Member, moment: str) -> Iterator[tuple[Cause, Clause, int, Lasting | None]]:
    use = roles(state, member.id)[0].use
    picks, level = use.picks if use else Picks(), bonus_of(member, state.house_rules).level
    for effect, clause in kit_of(member.sheet).triggers:
        due = clause.when == moment and effect.min_encroachment <= member.encroachment
        if due and not any(spent(state, member, effect)):
            cause = Cause(effect.name, at_level(effect, level).level, member.id, picks)
            yield cause, clause, effect.clauses.index(clause) + 1, None
    for lasting in member.lasting:
        if lasting.clauses and lasting.clauses[0].when == moment:
            giver = next((one.id for one in state.characters if one.id == lasting.giver), member.id)
            name = None if lasting.hidden and not state[giver].hidden else lasting.name
            cause = Cause(name, lasting.level or 1, giver, picks, {"hp_paid": lasting.hp_paid or 0})
            # Apart from the place of the clause that waits, so that what it leaves is no copy of it.
            yield from ((cause, one, 100 * lasting.part + n, lasting) for n, one in enumerate(lasting.clauses))
    for status, ailment in statuses_of(member):
        clauses = [clause for clause in status.clauses if clause.when == moment]
        if clauses and not bearing(state, Stance(member)).permits("ignore_statuses"):
            yield from ((Cause(status.id, ailment.rank, member.id, status=True), one, 0, None) for one in clauses)


def fire(
    table: Table, moment: str, id: str, others: Mapping[str, int] = {}, only: Collection[str] | None = None
) -> None:
    """An event of one character's. `only` narrows it to the effects of these names."""
    member = table[id]
    if not (member.lasting or member.conditions or kit_of(member.sheet).triggers):
        return
    ended, constants = [], set()
    for cause, clause, place, lasting in list(_waiting(table.state, member, moment)):
        if only is None or cause.name in only:
            cause.answering = moment in ("damage_taken", "dodged")
            if _set_off(table, cause, clause, place, id, others):
                ended += [lasting] if clause.once and not clause.what.stays else []
                constants |= set() if lasting else {cause.name}
    if ended:
        end(table, id, lambda effect: effect in ended)
    count_uses(table, id, (effect for effect in kit_of(member.sheet).constants if effect.name in constants))


def do_deeds(table: Table, user: str, parts: Sequence[Part], picks: Picks, targets: Sequence[str]) -> None:
    """The clauses of a use that happen once. An `opponent` is the other side of the action that the user is in."""
    opponents = [stance.member.id for stance in roles(table.state, user)[1:]] if parts else []
    # The damage just dealt or taken, for an effect that is used in answer to it.
    aims = [aim for action in table.state.stack[-1:] for aim in action.targets if user in (action.actor, aim.taker)]
    causes: dict[str, Cause] = {}
    for part in parts:
        figures = {"hp_paid": part.hp_paid, "damage": sum(aim.damage or 0 for aim in aims)}
        cause = causes.setdefault(part.name, Cause(part.name, part.level, user, picks, figures))
        cause.answering = any(aim.taker == user for aim in aims)
        for clause in part.clauses:
            for recipient in {"user": [user], "target": targets, "opponent": opponents}[clause.to]:
                if _holds(table.state, clause, user, recipient, [id for id in targets if id != user]):
                    carry_out(table, cause, clause, recipient)
