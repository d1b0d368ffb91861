"""Giving and ending conditions. What the six bad statuses do is in their clauses."""

from collections.abc import Callable, Iterable, Iterator

from ...core.errors import Invalid
from ...core.model import replace
from ...core.wording import Phrase, Violation, say, violation
from ..clauses import STATUSES, BadStatus, Ban, Bearing, status_named
from ..terms import name_key
from .labels import condition_word
from .member import EXTRA, Ailment, Member, known_conditions
from .stances import statuses_of
from .table import Table

MAX_CONDITIONS = 20

_STORED_BY_ID = {"暴走": "berserk", "berserk": "berserk", "エキストラ": EXTRA, EXTRA: EXTRA}


def condition_key(name: str) -> str:
    """What makes two conditions the same."""
    status = status_named(name)
    return status.id if status else _STORED_BY_ID.get(name_key(name), name_key(name))


def held_conditions(table: Table, member: Member, names: Iterable[str], pointer: str) -> list[str]:
    """The conditions that a command names, as the character has them."""
    held = {condition_key(condition): condition for condition in known_conditions(member, table.viewer)}
    found = []
    for index, name in enumerate(names):
        if (condition := held.pop(condition_key(name), None)) is None:
            raise Invalid(f"{pointer}/{index}", "input/unknown_id", id=name)
        found.append(condition)
    return found


def _without(member: Member, conditions: Iterable[str]) -> Member:
    gone = set(conditions)
    return replace(
        member,
        conditions=tuple(condition for condition in member.conditions if condition not in gone),
        ailments=tuple(ailment for ailment in member.ailments if ailment.condition not in gone),
    )


def inflict(table: Table, id: str, name: str, rank: int = 1, hated: str | None = None) -> None:
    """Of two ranks the higher stays (dx3.status.taint)."""
    member, key = table[id], condition_key(name)
    old = [condition for condition in member.conditions if condition_key(condition) == key]
    noted = [
        ailment for ailment in member.ailments if ailment.condition in old and (table.secret or not ailment.unseen)
    ]
    condition = _STORED_BY_ID.get(name_key(name), name)
    rank = min(max([1, rank, *(ailment.rank for ailment in noted)]), 100_000) if key == "taint" else 1
    ailment = Ailment(condition=condition, rank=rank, hated=hated if key == "hatred" else None)
    if not old or any(one.unseen for one in noted):
        ailment = table.added(ailment)
    member, details = _without(member, old), () if ailment == Ailment(condition=condition) else (ailment,)
    table.put(replace(member, conditions=(*member.conditions, condition), ailments=(*member.ailments, *details)))
    told: Phrase = say("dx3.term/ranked", status=condition_word(name), rank=rank) if rank > 1 else condition_word(name)
    table.announce("dx3.use.apply/inflicted", member, status=told)
    if key in STATUSES:
        table.happens("status_taken", id)


def clear(table: Table, id: str, conditions: Iterable[str]) -> None:
    member, gone = table[id], list(conditions)
    secret = {ailment.condition for ailment in member.ailments if ailment.unseen and not table.secret}
    if gone:
        table.put(_without(member, gone))
    if any(map(status_named, gone)):
        table.happens("cured", id)
    if known := [condition_word(condition) for condition in gone if condition not in secret]:
        table.announce("dx3.status.cure", member, statuses=known)


def cure(table: Table, id: str, ends: Callable[[BadStatus], bool] = lambda status: True) -> None:
    clear(table, id, [ailment.condition for status, ailment in statuses_of(table[id]) if ends(status)])


def barred(member: Member, bearing: Bearing, ban: Ban, status: str | None = None) -> Iterator[Violation]:
    """A status bars under its own rule, so that the GM can waive it."""
    if held := bearing.forbidden_by(ban, status):
        if held.status:
            yield violation(f"{STATUSES[held.source].rule}/barred", name=member.name)
        else:
            yield violation("dx3.use.apply/barred", name=member.name, ban=held.clause.what.says(0))
