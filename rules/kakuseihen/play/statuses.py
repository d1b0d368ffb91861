"""Statuses in play: how they are put on, make themselves felt, and end."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import get_args

from ...core.model import replace
from ...core.play import count_down
from ...core.wording import Phrase, say
from ..definitions import Span, StatusDefinition
from ..names import key, named, spoken
from ..statuses import Status
from .characters import Lasting
from .condition import Condition
from .gauges import lose_hp
from .state import State
from .table import Table

_SPANS: tuple[Span, ...] = get_args(get_args(Span)[0])


def definition_of(state: State, name: str) -> StatusDefinition | None:
    defined = named(state.definitions, name)
    return defined.status if defined else None


@contextmanager
def feeling(table: Table, id: str) -> Iterator[Condition]:
    """A character's condition, for a step that is about it. A secret status that matters in the open is shown."""
    condition = Condition(table.state, table[id], table.ref)
    with table.about(table[id]):
        yield condition
    show(table, id, condition.felt)


def show(table: Table, id: str, names: Iterable[str]) -> None:
    for name in () if table.secret else names:
        if (lasting := named(table[id].lasting, name)) and lasting.unseen:
            shown = replace(lasting, unseen=False, known_to=None)
            table.put(replace(table[id], lasting=tuple(shown if one is lasting else one for one in table[id].lasting)))
        if (defined := named(table.state.definitions, name)) and defined.unseen and not table[id].unseen:
            opened = replace(defined, unseen=False, known_to=None)
            definitions = tuple(opened if one is defined else one for one in table.state.definitions)
            table.state = replace(table.state, definitions=definitions)


def _take_off(table: Table, id: str, name: str) -> None:
    statuses = tuple(one for one in table[id].statuses if key(one.name) != key(name))
    lasting = tuple(one for one in table[id].lasting if key(one.name) != key(name))
    table.put(replace(table[id], statuses=statuses, lasting=lasting))


def inflict(table: Table, id: str, status: Status) -> None:
    """A status that is given again replaces the old one, and so lasts afresh."""
    rules = definition_of(table.state, status.name) or StatusDefinition(name=status.name)
    status = replace(
        status, ability=status.ability or rules.ability, modifier=status.modifier or rules.recovery_modifier
    )
    lasting, earlier = Lasting(name=status.name, until=rules.until, spans_left=rules.spans), table[id]
    if not earlier.suffers(status.name) or any(
        one.unseen for one in earlier.lasting if key(one.name) == key(rules.name)
    ):
        lasting = table.added(lasting)
    _take_off(table, id, status.name)
    kept = (lasting,) if lasting.unseen or lasting.until != "removed" else ()
    bearer = table.put(replace(table[id], statuses=(*table[id].statuses, status), lasting=(*table[id].lasting, *kept)))
    show(table, id, [status.name])
    what = spoken(status.name)
    if rules.until != "removed":
        what = say("smt.line/lasting", status=what, span=how_long(rules))
    line = "granted" if rules.buff else "inflicted"
    if key(status.name) in ("sleep", "prone") and rules.until == "removed":
        line = key(status.name)
    table.tell(say(f"smt.line/{line}", name=bearer.name, status=what), bearer)


def how_long(status: StatusDefinition) -> Phrase:
    return say(f"smt.lasts/{status.until}{'_count' if status.spans > 1 else ''}", count=status.spans)


def cure(table: Table, id: str, name: str) -> None:
    if status := named(table[id].statuses, name):
        _take_off(table, id, name)
        rules = definition_of(table.state, name)
        line = key(name) if key(name) in ("sleep", "prone") else "buff" if rules and rules.buff else "other"
        table.tell(say(f"smt.cured/{line}", name=table[id].name, status=spoken(status.name)), table[id])


def end_span(table: Table, span: Span, ids: Iterable[str]) -> None:
    """Count down what lasts for this span, and end what lasts for a shorter one. Turns count on across rounds."""
    shorter = () if span == "round" else _SPANS[: _SPANS.index(span)]
    for id in ids:
        staying = [one for one in table[id].lasting if one.until not in shorter]
        kept, _ = count_down(staying, lambda one: one.until == span)
        for lasting in table[id].lasting:
            if not named(kept, lasting.name):
                _expire(table, id, lasting)
        if kept != table[id].lasting:
            table.put(replace(table[id], lasting=kept))


def _expire(table: Table, id: str, lasting: Lasting) -> None:
    _take_off(table, id, lasting.name)
    bearer, status = table[id], spoken(lasting.name)
    line = say("smt.line/expired", name=bearer.name, status=status)
    if lasting.unseen:
        table.tell_only(line, lasting.known_to)
        return
    with table.aloud(bearer):
        table.ref.step("smt.status.defined/ends", name=bearer.name, status=status)
    table.tell(line, bearer)


def suffer_each_turn(table: Table, id: str) -> None:
    for status in Condition(table.state, table[id], table.ref).defined:
        if status.damage or status.damage_dice:
            name = spoken(status.name)
            with table.about(table[id]):
                amount = status.damage + sum(table.ref.roll(status.damage_dice, 6, "status_damage"))
                table.ref.step("smt.status.defined/damage", status=name, amount=amount)
            show(table, id, [status.name])
            veiled = say("smt.line/suffers_veiled", name=table[id].name, status=name)
            lose_hp(table, id, amount, veiled, cause=name)
