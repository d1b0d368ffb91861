"""The end of a scenario: awards, transfers and suppression."""

from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from ...core.errors import refuse
from ...core.model import MAX_NUMBER, MAX_POOL, DiceCount, Id, Name, model, replace
from ...core.play import Command, Preview, handler, require_unique
from ...core.wording import say, violation
from ..ending import Award, Fate, award_dice, roll_fate, settlement_violations
from ..initiative import MAX_CHARACTERS
from .characters import Character
from .commands import Act, Answer
from .legality import cannot_move_on, gone
from .phrases import aside, minus
from .previews import suppression_preview
from .prompts import unsettled
from .table import Table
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


def check_end_scenario(table: Table, command: EndScenario) -> EndScenario:
    honored = [table.find(honor.actor, f"/awards/{index}/actor") for index, honor in enumerate(command.awards)]
    require_unique((f"{honor.actor}: {honor.award}" for honor in command.awards), "/awards/{}")
    strangers = [violation("ygg.factor.earn/not_pc", name=one.name) for one in honored if not unsettled(one)]
    refuse([*cannot_move_on(table), *strangers])
    return command


def end_scenario(table: Table, command: EndScenario) -> None:
    table.tell(say("ygg.summary/cleared" if command.cleared else "ygg.summary/not_cleared"))
    for one in table.draw_in(filter(unsettled, table.cast)):
        awards = [honor.award for honor in command.awards if honor.actor == one.id]
        if dice := award_dice(awards, command.cleared):
            held = one.tally.factor_dice + dice
            table.announce(say("ygg.factor.earn/ending", name=one.name, dice=dice, held=held), one)
            details = aside(
                *(say(f"ygg.term/award_{award}") for award in awards), say("ygg.say/held", held=minus(held))
            )
            table.tell(say("ygg.say/awarded", name=one.name, dice=dice, details=details), one)
            table.give_dice(one.id, dice)
    table.state = replace(table.state, phase="settlement", cleared=command.cleared)


def check_transfer_dice(table: Table, command: TransferDice) -> TransferDice:
    actor, target = table.actor(command.actor), table.find(command.target, "/target")
    found = [*gone(actor), *gone(target)]
    if target is actor or target.side != actor.side:
        found.append(violation("ygg.factor.transfer/not_companion"))
    if command.count > actor.tally.factor_dice:
        found.append(violation("ygg.factor.transfer/too_many", count=command.count, held=actor.tally.factor_dice))
    refuse([*found, *(violation("ygg.factor.transfer/settled", name=one.name) for one in (actor, target) if one.fate)])
    return command


def transfer_dice(table: Table, command: TransferDice) -> None:
    actor, target = table[command.actor], table[command.target]
    table.give_dice(actor.id, -command.count)
    table.give_dice(target.id, command.count)
    handed = say("ygg.factor.transfer", name=actor.name, target=target.name, count=command.count)
    table.confide(handed, actor, target)
    table.tell_numbers(handed, actor, target, otherwise=say("ygg.summary/acts", name=actor.name))


def check_suppress(table: Table, command: Suppress) -> tuple[Suppress, Character]:
    actor = table.answerer(command.decision, command)
    refuse(settlement_violations(actor.tally.factor_dice, command.suppression_dice, command.karma, table.state.cleared))
    return command, actor


def suppress(table: Table, plan: tuple[Suppress, Character]) -> Fate:
    command, actor = plan[0], table[plan[1].id]
    runaway, held = actor.gauges.runaway, actor.tally.factor_dice
    with table.about(actor):
        fate = roll_fate(runaway, actor.sheet.initial_runaway, held, command.suppression_dice, command.karma, table.ref)
    causes = [say("ygg.say/debt", amount=fate.debt_rise)] if fate.debt_rise else []
    causes += [say("ygg.say/suppressed", amount=fate.suppressed)] if fate.suppressed else []
    causes += [say("ygg.say/karma", karma=fate.karma)] if fate.karma else []
    table.tell_numbers(say("ygg.say/settles", name=actor.name, final=fate.final_runaway, causes=aside(*causes)), actor)
    if fate.aftereffect:
        table.tell_numbers(say("ygg.say/collapses", aftereffect=say(f"ygg.term/aftereffect_{fate.aftereffect}")), actor)
    key = "ygg.say/next_start_with_dice" if fate.kept_dice else "ygg.say/next_start"
    table.tell_numbers(say(key, start=fate.next_runaway, kept=fate.kept_dice), actor)
    set_gauges(table, actor.id, replace(actor.gauges, runaway=min(MAX_NUMBER, fate.final_runaway)))
    table.put(replace(table[actor.id], fate=fate, tally=replace(actor.tally, factor_dice=fate.kept_dice)))
    return fate


def preview_suppress(table: Table, plan: tuple[Suppress, Character]) -> Preview:
    return suppression_preview(plan[1], plan[0].suppression_dice, plan[0].karma)


_ENDING = {"cleared": True, "awards": [{"actor": "akira", "award": "mvp"}]}
_SUPPRESSION = {"decision": "40.1", "suppression_dice": 4, "karma": "昇華者"}

HANDLERS = (
    handler(check_end_scenario, end_scenario, _ENDING, shown_to="everyone", gm_only=True),
    handler(check_transfer_dice, transfer_dice, {"actor": "mio", "target": "akira", "count": 2}, shown_to="owner"),
    handler(check_suppress, suppress, _SUPPRESSION, shown_to="owner", plain_result=True, preview=preview_suppress),
)
