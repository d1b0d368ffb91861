"""Resurrect, the one automatic effect with a command of its own."""

from typing import Literal

from ...core.errors import Invalid, Refused
from ...core.model import Id, model, replace
from ...core.play import Command, Cost, Preview
from ...core.wording import say, violation
from .. import effects
from ..combos.model import Waivers
from ..encroachment import rise
from .figures import numbers_of, standing
from .handling import handles
from .kit import kit_of
from .member import Member
from .moments import RESURRECT_BELOW
from .stances import Stance, bonus_for, bonus_of
from .table import Table


@model
class Resurrect(Command):
    """Use Resurrect (リザレクト): when downed, or once just after a scene's end. Dice: its level in d10."""

    type: Literal["resurrect"]
    actor: Id | None = None
    """Who uses it. It may be left out beside a `decision`."""
    decision: Id | None = None
    """The decision that this answers, if there is one."""
    waive: Waivers = ()
    """Rules whose violations are set aside; GMs only."""


def acting_or_asked(table: Table, command: Command, actor: str | None, decision: str | None) -> Member:
    """For a command that may be sent unasked, or in answer to a decision."""
    if decision is None:
        if actor is None:
            raise Invalid("/actor", "dx3.input/actor")
        return table.actor(actor)
    member = table.answerer(decision, command)
    if actor not in (None, member.id):
        raise Invalid("/actor", "dx3.input/other_decision")
    return member


def check_resurrect(table: Table, command: Resurrect) -> tuple[Member, int]:
    member = acting_or_asked(table, command, command.actor, command.decision)
    table.gm_only_if(command.waive)
    if not (effect := kit_of(member.sheet).resurrect):
        raise Refused(violation("dx3.resurrect/lacking", name=member.name))
    faults = []
    if member.hp > 0 and not member.resting:
        faults.append(violation("dx3.resurrect/standing", name=member.name))
    if member.encroachment >= RESURRECT_BELOW:
        faults.append(violation("dx3.resurrect/encroached", encroachment=member.encroachment))
    table.refuse(member, faults, command.waive)
    return member, effects.at_level(effect, bonus_of(member, table.rules).level).level


def resurrect(table: Table, plan: tuple[Member, int]) -> None:
    member, level = table[plan[0].id], plan[1]
    with table.about(member):
        more = bonus_for(table.state, Stance(member), "healing", getattr(kit_of(member.sheet).resurrect, "name", ""))
        rolled = sum(table.ref.roll(level + max(0, more.d10), 10, "resurrect")) + more.fixed
        healed = max(0, min(rolled, numbers_of(table.state, member).max_hp - member.hp))
        after = member.encroachment + rise(standing(member, table.rules), effects.Cost(fixed=healed), table.ref)
    table.announce_numbers(
        "dx3.resurrect", member, "dx3.summary/uses_hidden", dice=level, healed=healed, encroachment=after
    )
    table.put(replace(member, resting=False))
    table.set_hp(member.id, member.hp + healed)
    table.set_encroachment(member.id, after)


def preview_resurrect(table: Table, plan: tuple[Member, int]) -> Preview:
    dice = f"{plan[1]}D10"
    cost = Cost(gauge="encroachment", label=say("dx3.term/encroachment"), dice=dice)
    return Preview(text=say("dx3.term/heals", dice=dice), pool=plan[1], cost=(cost,))


HANDLERS = [handles(check_resurrect, resurrect, {"actor": "goro"}, preview=preview_resurrect)]
