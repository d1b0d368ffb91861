"""Loises, and what a discarded Titus gives."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid, refuse
from ...core.model import Amount, DiceCount, Id, Name, model, replace
from ...core.play import Command
from ...core.wording import Violation, say, violation
from ..characters import MAX_LOISES, Lois, named
from ..terms import name_key, word
from .handling import handles
from .kit import leaning
from .lasting import end
from .member import Lasting, Member
from .resurrect import acting_or_asked
from .statuses import clear, cure, held_conditions
from .table import Table, require_phase

TITUS_DICE, TITUS_HP = 10, 10

BenefitKind = Literal["dice", "total", "critical", "revive", "cure"]


@model
class AddLois(Command):
    """Take a new Lois (ロイスの取得)."""

    type: Literal["add_lois"]
    actor: Id
    """Who takes it."""
    lois: Name
    """Its name."""


@model
class MakeTitus(Command):
    """Turn a Lois into a Titus (タイタス化)."""

    type: Literal["make_titus"]
    actor: Id
    """Its holder."""
    lois: Name
    """Its name."""


@model
class Benefit:
    """What a discarded Titus gives (昇華の効果). A player gets one benefit, up to its usual size; a GM may send others."""

    kind: BenefitKind | None = None
    """One of the usual five: 10 `dice`, 1d10 on the `total`, `critical` -1, to `revive` with body + 10 HP, or to `cure`
    bad statuses and harmful effects. The other fields give the numbers outright."""
    dice: DiceCount = 0
    """Dice for the next check."""
    achievement: Amount = 0
    """Added to the next check's total, or to the holder's attack until a target has dodged or guarded it."""
    critical: bool = False
    """Critical value -1 for the next check, after effects' floors and down to 2."""
    hp: Amount = 0
    """HP to get up with."""
    clear: Annotated[tuple[Name, ...], MaxLen(20)] = ()
    """Conditions to clear."""


@model
class DiscardTitus(Command):
    """Discard a Titus for a benefit (タイタスの昇華). A Lois named here becomes a Titus first."""

    type: Literal["discard_titus"]
    actor: Id
    """Its holder."""
    lois: Name
    """Its name."""
    benefit: Benefit
    """What it gives."""
    decision: Id | None = None
    """The decision that this answers, if there is one."""


@dataclass(frozen=True)
class Turning:
    id: str
    lois: Lois
    benefit: Benefit = Benefit()  # noqa: RUF009


def check_add(table: Table, command: AddLois) -> AddLois:
    member = table.actor(command.actor, offstage=True)
    loises = member.sheet.loises
    if any(name_key(lois.name) == name_key(command.lois) for lois in loises):
        raise Invalid("/lois", "input/duplicate", id=command.lois)
    full = [violation("dx3.titus/full", name=member.name, limit=MAX_LOISES)] if len(loises) >= MAX_LOISES else []
    full += [violation("dx3.titus/servant", name=member.name)] if member.master else []
    refuse([*full, *(require_phase(table.state) if table.state.phase == "backtrack" else ())])
    return command


def add_lois(table: Table, command: AddLois) -> None:
    member = table[command.actor]
    table.put(replace(member, sheet=replace(member.sheet, loises=(*member.sheet.loises, Lois(name=command.lois)))))
    table.announce_numbers("dx3.titus/lois", member, "dx3.summary/adjusted", lois=command.lois)


def _cannot_become(lois: Lois, state: str) -> Iterator[Violation]:
    if lois.kind != "normal":
        yield violation("dx3.titus/special", lois=lois.name)
    elif lois.state in (state, "discarded"):
        yield violation("dx3.titus/already" if lois.state == "titus" else "dx3.titus/spent", lois=lois.name)


def _turn(table: Table, plan: Turning, state: Literal["titus", "discarded"], key: str) -> None:
    member = table[plan.id]
    loises = tuple(replace(other, state=state) if other is plan.lois else other for other in member.sheet.loises)
    table.put(replace(member, sheet=replace(member.sheet, loises=loises)))
    table.announce_numbers(key, member, "dx3.summary/adjusted", lois=plan.lois.name)


def check_titus(table: Table, command: MakeTitus) -> Turning:
    member = table.actor(command.actor)
    lois = named(member.sheet.loises, command.lois, "/lois")
    refuse(_cannot_become(lois, "titus"))
    return Turning(member.id, lois)


def make_titus(table: Table, plan: Turning) -> None:
    _turn(table, plan, "titus", "dx3.titus/made")


def _too_much(member: Member, benefit: Benefit) -> Iterator[Violation]:
    """What a player may not ask for."""
    most_hp = member.sheet.abilities.body + TITUS_HP
    several = sum(map(bool, vars(benefit).values())) > 1
    if several or benefit.dice > TITUS_DICE or benefit.achievement > 10 or benefit.hp > most_hp:
        yield violation("dx3.titus/benefit", hp=most_hp)


def check_discard(table: Table, command: DiscardTitus) -> Turning:
    member, benefit = acting_or_asked(table, command, command.actor, command.decision), command.benefit
    lois = named(member.sheet.loises, command.lois, "/lois")
    faults = [*_cannot_become(lois, "discarded"), *(() if table.seat.is_gm else _too_much(member, benefit))]
    if (benefit.hp or benefit.kind == "revive") and member.hp > 0:
        faults.append(violation("dx3.titus/standing", name=member.name))
    refuse(faults)
    benefit = replace(
        benefit,
        dice=benefit.dice + TITUS_DICE * (benefit.kind == "dice"),
        critical=benefit.critical or benefit.kind == "critical",
        hp=benefit.hp + (member.sheet.abilities.body + TITUS_HP) * (benefit.kind == "revive"),
        clear=tuple(held_conditions(table, member, benefit.clear, "/benefit/clear")),
    )
    return Turning(member.id, lois, benefit)


def _raise_total(table: Table, member: Member, bonus: int) -> bool:
    action = table.state.action
    if not (bonus and action and action.actor == member.id and action.total_is_open):
        return False
    total = (action.total or 0) + bonus
    table.put_action(replace(action, total=total))
    table.announce("dx3.titus/total", member, bonus=bonus, total=total)
    return True


def discard_titus(table: Table, plan: Turning) -> None:
    member, benefit = table[plan.id], plan.benefit
    _turn(table, plan, "discarded", "dx3.titus")
    clear(table, member.id, benefit.clear)
    if benefit.kind == "cure":
        cure(table, member.id)
        end(table, member.id, lambda effect: leaning(effect, effect.clauses, effect.level or 1) < 0)
    if benefit.hp:
        hp = table.set_hp(member.id, benefit.hp).hp
        told = say("dx3.downed/revived", name=member.name, healed=hp, before=0, after=hp)
        table.tell_numbers(told, member, otherwise=say("dx3.downed/revived_unseen", name=member.name))
    with table.about(member):
        bonus = benefit.achievement + sum(table.ref.roll(int(benefit.kind == "total"), 10, "titus"))
    bonus = 0 if _raise_total(table, member, bonus) else bonus
    if benefit.dice or bonus or benefit.critical:
        boost = Lasting(
            name=plan.lois.name,
            until="action",
            titus=True,
            dice=benefit.dice,
            achievement=bonus,
            critical=-benefit.critical,
        )
        table.put(replace(table[member.id], lasting=(*table[member.id].lasting, table.added(boost))))
        amounts = {"dice": boost.dice, "achievement": bonus, "critical_value": boost.critical}
        gains = [say("dx3.term/gain", figure=word(name), amount=amount) for name, amount in amounts.items() if amount]
        table.tell_numbers(say("dx3.summary/next_check", gains=gains), member)


_TEACHER = {"actor": "akari", "lois": "Her old teacher"}

HANDLERS = [
    handles(check_add, add_lois, {"actor": "akari", "lois": "Goro"}),
    handles(check_titus, make_titus, _TEACHER),
    handles(check_discard, discard_titus, {**_TEACHER, "benefit": {"kind": "critical"}}),
]
