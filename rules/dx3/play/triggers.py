"""Game events, and the clauses that wait for them. What an event's clauses do sets off no further event, so the work
is bounded."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ...core.model import replace
from ..clauses import Clause, Condition
from ..effects import at_level
from .counting import servants_of
from .deeds import Cause, carry_out
from .kit import kit_of
from .lasting import end, for_recipient, put_on, wear
from .member import Lasting, Member
from .stances import Stance, bearing, bonus_of, roles, situation, statuses_of, using
from .state import State
from .table import Table
from .underway import Part, Picks, Use
from .usability import count_uses, spent

MAX_RECENT = 32


def _holds(state: State, cause: Cause, tests: Sequence[Condition], recipient: str, opponent: str | None) -> bool:
    if not tests:
        return True
    own, *against = roles(state, recipient)
    other: Stance | None = roles(state, opponent)[0] if opponent else next(iter(against), None)
    met = situation(state, own, other, user=state[cause.user])
    figures = ChainMap({"picked": cause.picks.amount or 0}, cause.figures, met.own.figures)  # type: ignore[arg-type]
    party = using(met.own, own.member, cause.used) if cause.used else met.own
    met = replace(met, own=replace(party, figures=figures))
    return all(test.settled(cause.level).holds(met) for test in tests)


def _take_effect(table: Table, cause: Cause, clause: Clause, place: int, recipient: str) -> None:
    if not clause.what.stays:
        carry_out(table, cause, clause, recipient)
        return
    tests = tuple(test for test in clause.only_if if not test.on_trigger)
    in_force = replace(clause, when="use", whose="user", waits=None, to="user", only_if=tests)
    lasting = Lasting(
        name=cause.name,
        until=clause.lasts or "action",
        hidden=table[cause.user].hidden,
        clauses=(cause.settle(table, in_force, recipient),),
        part=place,
        giver=cause.user if in_force.is_relative else None,
    )
    if (lasting := for_recipient(lasting, recipient == cause.user)).clauses:
        put_on(table, recipient, table.added(lasting))


def _bystanders(state: State, cause: Cause, clause: Clause, targets: Collection[str] = ()) -> list[str]:
    """The recipients of a clause that goes to an area or to a servant."""
    if clause.to == "area":
        aimed = (state[id].engagement for id in (*targets, cause.user))
        place = cause.picks.engagement or next(aimed)
        return [one.id for one in state.present if one.engagement == place]
    servants = servants_of(state, cause.user)
    servants.sort(key=lambda one: (one.id != cause.picks.character, one.id in targets, one.acted))
    return [one.id for one in (servants if clause.what.stays else servants[:1])]


def _set_off(table: Table, cause: Cause, clause: Clause, place: int, holder: str, others: Mapping[str, int]) -> bool:
    """`others` are those on the other side of the event, each with the damage that passed."""
    recipients, happened, passed = others, False, sum(others.values())
    if clause.to in ("servant", "area"):
        recipients = dict.fromkeys(_bystanders(table.state, cause, clause), passed)
    elif clause.waits_on_recipient or clause.to == clause.whose:
        recipients = {holder: passed}
    elif clause.to == "user":
        recipients = {cause.user: passed}
    # What stays in force has its conditions looked at each time that it would apply.
    tests = [test for test in clause.only_if if test.on_trigger or not clause.what.stays]
    first = next(iter(others), None)
    cause.other = first if holder == cause.user else holder
    for recipient, damage in recipients.items():
        cause.figures["damage"] = damage
        if _holds(table.state, cause, tests, recipient, first if recipient == holder else holder):
            happened = True
            _take_effect(table, cause, clause, place, recipient)
    return happened


def _waiting(state: State, member: Member, moment: str) -> Iterator[tuple[Cause, Clause, int, Lasting | None]]:
    use = roles(state, member.id)[0].use
    picks, level = use.picks if use else Picks(), bonus_of(member, state.house_rules).level
    causes: dict[str, Cause] = {}
    for effect, clause in kit_of(member.sheet).triggers:
        due = clause.when == moment and effect.min_encroachment <= member.encroachment
        if due and not any(spent(state, member, effect)):
            cause = causes.setdefault(effect.name, Cause(effect.name, at_level(effect, level).level, member.id, picks))
            yield cause, clause, effect.clauses.index(clause) + 1, None
    for lasting in member.lasting:
        if lasting.clauses and lasting.clauses[0].when == moment:
            giver = next((one.id for one in state.characters if one.id == lasting.giver), member.id)
            name = None if lasting.hidden and not state[giver].hidden else lasting.name
            cause = Cause(name, lasting.level or 1, giver, lasting.picks or picks, {"hp_paid": lasting.hp_paid or 0})
            # Apart from the place of the clause that waits, so that what it leaves is no copy of it.
            yield from ((cause, one, 100 * lasting.part + n, lasting) for n, one in enumerate(lasting.clauses))
    for status, ailment in statuses_of(member):
        clauses = [clause for clause in status.clauses if clause.when == moment]
        if clauses and not bearing(state, Stance(member)).ignores_status(status.id):
            yield from ((Cause(status.id, ailment.rank, member.id, status=True), one, 0, None) for one in clauses)


def _waits_for(member: Member, moment: str) -> bool:
    return (
        bool(member.conditions)
        or any(clause.when == moment for _, clause in kit_of(member.sheet).triggers)
        or any(effect.clauses[0].when == moment for effect in member.lasting if effect.clauses)
    )


def fire(
    table: Table,
    moment: str,
    id: str,
    others: Mapping[str, int] = {},
    only: Collection[str] | None = None,
    used: Sequence[str] = (),
) -> None:
    """An event of one character's. `only` narrows it to the effects of these names, and `used` are the effects that it
    is about."""
    member = table[id]
    # Found first, so that what this very event leaves behind waits for the next.
    over = [effect for effect in member.lasting if only is None and _ends_at(effect, moment)]
    if _waits_for(member, moment):
        _set_off_all(table, moment, member, others, only, used)
    if over:
        end(table, id, lambda effect: any(effect is one for one in over))


def _ends_at(effect: Lasting, moment: str) -> bool:
    """What has yet to come into force has nothing to end."""
    return any(one.until == moment and (one.when == "use" or not one.what.stays) for one in effect.clauses[:1])


def _set_off_all(
    table: Table,
    moment: str,
    member: Member,
    others: Mapping[str, int],
    only: Collection[str] | None,
    used: Sequence[str],
) -> None:
    id = member.id
    ended, constants = [], set()
    for cause, clause, place, lasting in list(_waiting(table.state, member, moment)):
        if only is None or cause.name in only:
            cause.answering, cause.used = moment in ("damage_taken", "dodged", "struck"), used
            if _set_off(table, cause, clause, place, id, others):
                ended += [lasting] if clause.once and not clause.what.stays else []
                constants |= set() if lasting else {cause.name}
    if ended:
        wear(table, id, ended.__contains__)
    count_uses(table, id, (effect for effect in kit_of(member.sheet).constants if effect.name in constants))


def set_off_events(table: Table) -> None:
    """What has happened since play last ran on. It is kept only if somebody has an auto action for it."""
    events, table.events = table.events or [], None
    for event in events:
        if not (member := next((one for one in table.everyone if one.id == event.subject), None)):
            continue
        others = {event.by: 0} if event.by and event.by != member.id else {}
        fire(table, event.moment, member.id, others, used=event.effects)
        watchers = (one for one in table.state.present if event.moment in kit_of(one.sheet).watches)
        if any(one.id == member.id or not (table.secret or member.unseen) for one in watchers):
            table.state = replace(table.state, recent=(*table.state.recent, event)[-MAX_RECENT:])
    table.events = []


def do_deeds(table: Table, user: str, parts: Sequence[Part], picks: Picks, targets: Sequence[str]) -> None:
    """The clauses of a use that happen once. An `opponent` is the other side of the action that the user is in."""
    opponents = [stance.member.id for stance in roles(table.state, user)[1:]] if parts else []
    answering = any(aim.taker == user for action in table.state.stack[-1:] for aim in action.targets)
    first = next((id for id in targets if id != user), None)
    causes: dict[str, Cause] = {}
    for part in parts:
        cause = causes.setdefault(part.name, Cause(part.name, part.level, user, picks, {"hp_paid": part.hp_paid}))
        cause.answering, cause.other = answering, first or next(iter(opponents), None)
        for clause in part.clauses:
            recipients = {"user": [user], "target": targets, "opponent": opponents}.get(clause.to)
            for recipient in _bystanders(table.state, cause, clause, targets) if recipients is None else recipients:
                if _holds(table.state, cause, clause.only_if, recipient, first if recipient == user else user):
                    carry_out(table, cause, clause, recipient)


def begin(
    table: Table, id: str, use: Use, takes: Iterable[Lasting], opening: Sequence[Part], targets: Sequence[str]
) -> None:
    """What effects do at once."""
    for effect in takes:
        put_on(table, id, table.added(effect))
    do_deeds(table, id, opening, use.picks, targets)
    if use.effects:
        table.happens("effect_used", id, effects=use.effects)
