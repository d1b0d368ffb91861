"""The rounds of a battle (バトル)."""

from collections.abc import Iterator
from typing import Literal

from ...core.errors import refuse
from ...core.model import Amount, Id, Name, model
from ...core.play import Command, Handler, Outcome, Seat, find, pending
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..ae import MAX_CONCENTRATION, Concentration, concentrate
from ..checks import Side
from ..contests import OpposedResult, contest
from ..initiative import rank
from .bursts import roll_bursts
from .cast import end_effect
from .characters import Character, Release
from .exploration import explore, leaving_violations
from .flow import close_battle, finish, take_action
from .stakes import CheckDeclaration, Raise, bonus_of, side_of
from .state import BATTLE_PHASES, Battle, Ids, Stake, State
from .table import Act, Prompted, Table, gone, unable, unaffordable
from .vitals import lose


@model
class StartBattle(Command):
    """Start a battle, at the initiative phase of round 1."""

    type: Literal["start_battle"]
    characters: Ids | None = None
    """Who takes part. If left out, everybody above 0 HP, and the dying PCs."""


@model
class DeclareInitiative(Act):
    """Declare concentration on the action value, or a territory. The PP are paid when initiative is rolled."""

    type: Literal["declare_initiative"]
    concentration: Concentration = 0
    """PP for concentration (コンセントレイション), added to any declared before."""
    territory: Name | None = None
    """A territory (テリトリー), by name. The GM applies its effect."""
    pp_cost: Amount = 0
    """The PP that the territory costs."""


@model
class GmAnswer(Command):
    decision: Id | None = None
    """The pending decision that this answers, so that a stale command is refused."""


@model
class RollInitiative(GmAnswer):
    """Settle the order, and start the first turn. Dice: for each tie of both sides, the PCs' die and the enemies'."""

    type: Literal["roll_initiative"]


@model
class EndTurn(Prompted):
    """Spend the turn on nothing that needs a ruling."""

    type: Literal["end_turn"]


@model
class ReleaseCheck(CheckDeclaration, Prompted):
    """Try to shake off a lasting effect (解除判定). Dice: the character's check, then the effect's."""

    type: Literal["release_check"]
    effect: Id
    """The effect's id."""


@model
class EndRound(GmAnswer):
    """Close the end phase: roll every declared burst, character by character, and start the next round."""

    type: Literal["end_round"]


@model
class EndBattle(Command):
    """End the battle. Dice: each dying PC's tries at resuscitation."""

    type: Literal["end_battle"]


def not_fighting(table: Table, character: Character) -> Iterator[Violation]:
    if table.state.battle and character.id not in table.battle.fighters:
        yield violation("ygg.round.action/absent", name=character.name)


def start_battle(state: State, command: StartBattle, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    fighters = [one for one in state.characters if one.standing or one.awaits_rescue]
    if command.characters is not None:
        fighters = table.find_all(command.characters, "/characters")
    nobody = [] if any(one.able for one in fighters) else [violation("ygg.round.initiative/nobody")]
    lost = (found for one in fighters for found in gone(one))
    refuse([*leaving_violations(table, for_battle=True), *nobody, *lost])
    table.update(phase="initiative", round=1, defeated=False, battle=Battle(fighters=tuple(one.id for one in fighters)))
    for one in fighters:
        table.tally(one.id, turn_pp=one.gauges.pp, active_scene=state.scene)
    ref.summarize("ygg.summary/battle", names=[one.name for one in fighters])
    return finish(table, None)


def declare_initiative(state: State, command: DeclareInitiative, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command)
    total, cost = actor.plans.concentration + command.concentration, command.concentration + command.pp_cost
    found = [*table.timing("initiative"), *not_fighting(table, actor), *unable(actor), *unaffordable(actor, cost)]
    if total > MAX_CONCENTRATION:
        found.append(violation("ygg.ae.concentration/limit", total=total, limit=MAX_CONCENTRATION))
    refuse(found)
    table.plan(actor.id, concentration=total, territory=command.territory or actor.plans.territory)
    table.count(actor.id, pp_owed=cost)
    if command.territory:
        with table.veil(actor.id):
            ref.step("ygg.round.initiative/territory", name=actor.name, territory=command.territory)
    ref.summarize("ygg.summary/declares", name=actor.name)
    return finish(table, None, not actor.hidden)


def roll_initiative(state: State, command: RollInitiative, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    if command.decision:
        pending(state.awaiting, command.decision, command)
    refuse(table.timing("initiative"))
    fighters, entries = [one for one in table.fighters if one.standing], []
    for one in fighters:
        with table.veil(one.id):
            entries.append((concentrate(one.sheet.action_value, one.plans.concentration, ref), one.side))
    # A tie-break would tell the players an enemy's action value.
    with ref.private(when=any(one.hidden for one in fighters)):
        groups = [[fighters[index] for index in group] for group in rank(entries, ref)]
    names = [one.name for group in groups for one in group]
    ref.step("ygg.round.initiative", names=names)
    ref.summarize("ygg.round.initiative", names=names)
    table.plan_all(concentration=0)
    table.update(phase="action")
    table.edit_battle(queue=tuple(tuple(one.id for one in group) for group in groups), turn_open=False)
    return finish(table, None)


def end_turn(state: State, command: EndTurn, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command)
    refuse(table.turn(actor) if state.battle else table.timing("action"))
    take_action(table, actor.id)
    ref.summarize("ygg.summary/ends_turn", name=actor.name)
    return finish(table, None)


def release_check(state: State, command: ReleaseCheck, seat: Seat, ref: Referee) -> Outcome[State, OpposedResult]:
    table = Table(state, seat, ref)
    actor = table.actor(command)
    effect, declared = find(actor.effects, command.effect, "/effect"), Raise(table, Stake(actor=actor.id), command)
    battle, found = table.battle, [*unable(actor), *declared.violations()]
    if not effect.release:
        found.append(violation("ygg.round.release/fixed", effect=effect.name))
    if command.bursts:
        found.append(violation("ygg.burst.check/release"))
    if actor.plans.activation_burst:
        found.append(violation("ygg.burst.activation/no_release"))
    elif not state.battle:
        found += table.timing("exploration")
    elif state.clash or battle.acting != actor.id or effect.id not in battle.releasing:
        found.append(violation("ygg.round.post_action/release"))
    refuse(found)
    stake, values = declared.commit(), effect.release or Release(value=0, own_value=0)
    side = side_of(actor, stake, values.own_value, "sensory", bonus_of(actor, stake, with_effects=False))
    ref.summarize("ygg.summary/acts", name=actor.name)
    with table.veil(actor.id):
        result = contest(side, Side(value=values.value), ref)
        outcome = say("ygg.term/success" if result.success else "ygg.term/failure")
        ref.summarize("ygg.summary/release", name=actor.name, effect=effect.name, outcome=outcome)
    if result.success:
        end_effect(table, actor.id, effect)
    if state.battle:
        table.edit_battle(releasing=tuple(id for id in battle.releasing if id != effect.id))
    explore(table, actor.id)
    return finish(table, result, not actor.hidden)


def end_round(state: State, command: EndRound, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    if command.decision:
        pending(state.awaiting, command.decision, command)
    refuse(table.timing("end"))
    _close_end_phase(table)
    table.update(phase="initiative", round=state.round + 1)
    ref.summarize("ygg.summary/round", round=state.round + 1)
    return finish(table, None)


def _close_end_phase(table: Table) -> None:
    for one in table.fighters:
        if one.plans.bursts and not one.lost:
            roll_bursts(table, one.id, one.plans.bursts)
    for one in table.fighters:
        if one.status == "dead":
            lose(table, one.id)
    table.plan_all(support=None, activation_burst=False, bursts=None)


def end_battle(state: State, command: EndBattle, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    refuse(table.timing(*BATTLE_PHASES))
    if state.phase == "end":
        _close_end_phase(table)
    close_battle(table, defeated=False)
    ref.summarize("ygg.summary/battle_over")
    return finish(table, None)


HANDLERS = (
    Handler(start_battle, {"characters": ["akira", "mio", "hound"]}, gm_only=True),
    Handler(declare_initiative, {"actor": "akira", "concentration": 3}),
    Handler(roll_initiative, {}, gm_only=True),
    Handler(end_turn, {"actor": "mio"}),
    Handler(release_check, {"actor": "akira", "effect": "venom", "concentration": 2}),
    Handler(end_round, {}, gm_only=True),
    Handler(end_battle, {}, gm_only=True),
)
