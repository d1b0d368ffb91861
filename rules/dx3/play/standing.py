"""Standing answers, so that a seat is not asked what it always answers alike."""

from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.model import Id, Name, Named, model, replace
from ...core.play import Command, without
from ..characters import named
from ..effects import MAX_EFFECTS
from .actions import leave_window
from .handling import handles
from .member import StandingAnswers
from .moments import is_asked, is_muted, open_moments
from .rounds import usable_in
from .state import PROCESSES, Unasked
from .table import Table

EffectNames = Annotated[tuple[Name, ...], MaxLen(MAX_EFFECTS)]
StandingReaction = Annotated[
    Literal["dodge", "guard", "none", "ask"],
    Named("Dx3StandingReaction", "A reaction, or `ask` to be asked each time."),
]


@model
class SetStanding(Command):
    """Say what a character answers without being asked (自動応答). A field that is left out stays as it is."""

    type: Literal["set_standing"]
    actor: Id
    """The character."""
    reaction: StandingReaction | None = None
    """Its reaction whenever that is legal, or `ask` to be asked each time."""
    effects: EffectNames = ()
    """The effects that go with that reaction."""
    muted: EffectNames | None = None
    """All the effects that play should never wait for. They can still be used."""
    offer_cover: bool | None = None
    """Whether attacks should wait for it whenever it could cover at the price of its turn."""


def check_standing(table: Table, command: SetStanding) -> tuple[str, StandingAnswers]:
    member = table.actor(command.actor, offstage=True)
    answers, effects = member.standing, member.sheet.effects
    if command.reaction:
        names = tuple(named(effects, name, f"/effects/{index}").name for index, name in enumerate(command.effects))
        answers = replace(answers, reaction=None if command.reaction == "ask" else command.reaction, effects=names)
    if command.muted is not None:
        muted = tuple(named(effects, name, f"/muted/{index}").name for index, name in enumerate(command.muted))
        answers = replace(answers, muted=muted)
    return member.id, answers if command.offer_cover is None else replace(answers, offer_cover=command.offer_cover)


def set_standing(table: Table, plan: tuple[str, StandingAnswers]) -> None:
    """It also answers what the character is being asked now, where there is then nothing left to ask about."""
    id, answers = plan
    member = table.put(replace(table[id], standing=answers))
    table.tell_of("dx3.summary/standing", member)
    state = table.state
    asked = [prompt.kind for prompt in table.awaiting if prompt.actor == id]
    if "window" in asked and not is_asked(state, member, open_moments(state)):
        leave_window(table, id)
    elif {"intent", "declaration"} & {*asked} and all(
        is_muted(member, e) for e in usable_in(state, member, state.phase)
    ):
        unasked = (Unasked(actor=id, timing=process) for process in PROCESSES if process == state.phase)
        undecided, queue = without(state.undecided, id), without(state.queue, id)
        table.state = replace(state, undecided=undecided, queue=queue, unasked=(*state.unasked, *unasked))


HANDLERS = [
    handles(check_standing, set_standing, {"actor": "akari", "reaction": "guard"}),
]
