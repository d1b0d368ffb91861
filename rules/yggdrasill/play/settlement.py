"""The end of a scenario: awards, transfers and suppression."""

from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from ...core.errors import refuse
from ...core.model import MAX_NUMBER, MAX_POOL, DiceCount, Id, Name, model
from ...core.play import Command, Handler, Outcome, Seat, require_unique
from ...core.referee import Referee
from ...core.wording import violation
from ..ending import Award, Fate, award_dice, roll_fate, settlement_violations
from ..initiative import MAX_CHARACTERS
from .exploration import leaving_violations
from .flow import finish, unsettled
from .state import State
from .table import Act, Answer, Table, gone
from .vitals import set_gauges


@model
class Honor:
    """One award to one PC."""

    actor: Id
    """The PC."""
    award: Award
    """The award."""


@model
class EndScenario(Command):
    """End the scenario, and hand out the clear bonus and awards. Each PC then answers with `suppress`."""

    type: Literal["end_scenario"]
    cleared: bool = True
    """Whether it was cleared. Without that there is no clear bonus, suppression or karma."""
    awards: Annotated[tuple[Honor, ...], MaxLen(5 * MAX_CHARACTERS)] = ()
    """The awards."""


@model
class TransferDice(Act):
    """Hand factor dice to a companion (譲渡), at any time before either has settled."""

    type: Literal["transfer_dice"]
    target: Id
    """The companion."""
    count: Annotated[int, Interval(ge=1, le=MAX_POOL)]
    """How many."""


@model
class Suppress(Answer):
    """Settle one PC. Dice: the debt or the suppression roll (抑制ロール), then any aftereffect."""

    type: Literal["suppress"]
    suppression_dice: DiceCount
    """The factor dice committed. Up to 5 of the rest carry over."""
    karma: Name | None = None
    """The karma (カルマ) taken, by name. `昇華者`, or `sublimator`, doubles the suppression."""


def end_scenario(state: State, command: EndScenario, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    honored = [table.find(honor.actor, f"/awards/{index}/actor") for index, honor in enumerate(command.awards)]
    require_unique((f"{honor.actor}: {honor.award}" for honor in command.awards), "/awards/{}")
    strangers = [violation("ygg.factor.earn/not_pc", name=one.name) for one in honored if not unsettled(one)]
    refuse([*leaving_violations(table), *strangers])
    for one in filter(unsettled, state.characters):
        dice = award_dice([honor.award for honor in command.awards if honor.actor == one.id], command.cleared)
        ref.step("ygg.factor.earn/ending", name=one.name, dice=dice, held=one.tally.factor_dice + dice)
        table.count(one.id, factor_dice=dice)
    table.update(phase="settlement", cleared=command.cleared)
    ref.summarize("ygg.summary/cleared" if command.cleared else "ygg.summary/not_cleared")
    return finish(table, None)


def transfer_dice(state: State, command: TransferDice, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor, target = table.actor(command), table.find(command.target, "/target")
    found = [*gone(actor), *gone(target)]
    if target is actor or target.side != actor.side:
        found.append(violation("ygg.factor.transfer/not_companion"))
    if command.count > actor.tally.factor_dice:
        found.append(violation("ygg.factor.transfer/too_many", count=command.count, held=actor.tally.factor_dice))
    refuse([*found, *(violation("ygg.factor.transfer/settled", name=one.name) for one in (actor, target) if one.fate)])
    table.count(actor.id, factor_dice=-command.count)
    table.count(target.id, factor_dice=command.count)
    ref.summarize("ygg.summary/acts", name=actor.name)
    with table.veil(actor.id):
        ref.step("ygg.factor.transfer", name=actor.name, target=target.name, count=command.count)
        ref.summarize("ygg.factor.transfer", name=actor.name, target=target.name, count=command.count)
    return finish(table, None, not actor.hidden)


def suppress(state: State, command: Suppress, seat: Seat, ref: Referee) -> Outcome[State, Fate]:
    table = Table(state, seat, ref)
    actor = table[table.answer(command).actor or ""]
    held, dice = actor.tally.factor_dice, command.suppression_dice
    refuse(settlement_violations(held, dice, command.karma, state.cleared))
    fate = roll_fate(actor.gauges.runaway, actor.sheet.initial_runaway, held, dice, command.karma, ref)
    set_gauges(table, actor.id, replace(actor.gauges, runaway=min(MAX_NUMBER, fate.final_runaway)))
    table.tally(actor.id, factor_dice=fate.kept_dice)
    table.edit(actor.id, fate=fate)
    key = "ygg.summary/collapses" if fate.collapsed else "ygg.summary/settles"
    ref.summarize(key, name=actor.name, final=fate.final_runaway, start=fate.next_runaway)
    return finish(table, fate)


HANDLERS = (
    Handler(end_scenario, {"cleared": True, "awards": [{"actor": "akira", "award": "mvp"}]}, gm_only=True),
    Handler(transfer_dice, {"actor": "mio", "target": "akira", "count": 2}),
    Handler(suppress, {"decision": "40.1", "suppression_dice": 4, "karma": "昇華者"}),
)
