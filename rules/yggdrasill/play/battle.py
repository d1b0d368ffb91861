"""The rounds of a battle (バトル)."""

from typing import Literal, NamedTuple

from ...core.errors import refuse
from ...core.model import Amount, Id, Name, model, replace
from ...core.play import Command, Preview, find, handler, without
from ...core.wording import say, violation
from ..ae import MAX_CONCENTRATION, Concentration, concentrate
from ..checks import Side
from ..contests import OpposedResult, contest
from ..initiative import rank
from ..techniques import Release, Technique, find_technique, look_up
from .bursts import roll_bursts
from .characters import Character, LastingEffect
from .commands import Act, CheckDeclaration, Expected, Prompted
from .declarations import Declaration, declare
from .effects import end_effect, end_span, known_effects, leave_effects
from .legality import cannot_move_on, gone, not_fighting, out_of_turn, timing, unable, unaffordable
from .phrases import minus
from .previews import contest_preview, cost_preview
from .sides import release_side
from .state import BATTLE_PHASES, Battle, Ids, Stake
from .symptoms import roll_control, strikes
from .table import Table
from .turns import clear_round_plans, close_battle, explore, take_action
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
    """A territory (テリトリー), by name. One on the actor's sheet leaves its effects on everybody for the round."""
    pp_cost: Amount = 0
    """The PP that the territory costs, if it is not on the sheet."""


@model
class RollInitiative(Expected):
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
class EndRound(Expected):
    """Close the end phase: roll every declared burst, character by character, and start the next round."""

    type: Literal["end_round"]


@model
class EndBattle(Command):
    """End the battle. Dice: each dying PC's tries at resuscitation."""

    type: Literal["end_battle"]


def check_start_battle(table: Table, command: StartBattle) -> list[Character]:
    fighters = [one for one in table.cast if one.standing or one.awaits_rescue]
    if command.characters is not None:
        fighters = table.find_all(command.characters, "/characters")
    nobody = [] if any(one.able for one in fighters) else [violation("ygg.round.initiative/nobody")]
    refuse([*cannot_move_on(table, for_battle=True), *nobody, *(found for one in fighters for found in gone(one))])
    return fighters


def start_battle(table: Table, fighters: list[Character]) -> None:
    fighters = table.draw_in(fighters)
    battle = Battle(fighters=tuple(one.id for one in fighters))
    table.state = replace(table.state, phase="initiative", round=1, defeated=False, battle=battle)
    for one in fighters:
        table.put_tally(one.id, replace(one.tally, turn_pp=one.gauges.pp, active_scene=table.state.scene))
    table.tell(say("ygg.say/battle", names=[one.name for one in fighters]), *fighters)


class InitiativePlan(NamedTuple):
    command: DeclareInitiative
    territory: Technique | None
    pp: int


def check_declare_initiative(table: Table, command: DeclareInitiative) -> InitiativePlan:
    actor, territory = table.actor(command.actor), None
    if command.territory:
        named = Technique(name=command.territory, pp_cost=command.pp_cost)
        territory = look_up(actor.sheet.techniques, named, "/territory")
    cost = command.concentration + (territory.pp_cost if territory else command.pp_cost)
    found = [*timing(table, "initiative"), *not_fighting(table, actor), *unable(actor), *unaffordable(actor, cost)]
    if (total := actor.plans.concentration + command.concentration) > MAX_CONCENTRATION:
        found.append(violation("ygg.ae.concentration/limit", total=total, limit=MAX_CONCENTRATION))
    if territory and territory.kind != "territory" and find_technique(actor.sheet.techniques, territory.name):
        found.append(violation("ygg.round.initiative/no_territory", technique=territory.name))
    refuse(found)
    return InitiativePlan(command, territory, cost)


def declare_initiative(table: Table, plan: InitiativePlan) -> None:
    command, territory, cost = plan
    actor, concentration = table[command.actor], command.concentration
    table.charge(actor.id, pp=cost)
    if actor.hidden or not (concentration or territory):
        table.tell(say("ygg.summary/declares", name=actor.name), actor)
    if concentration:
        table.tell_numbers(say("ygg.say/hastens", name=actor.name, count=concentration), actor)
        if not strikes(table, actor.id, "speech"):
            table.put_plans(actor.id, replace(actor.plans, concentration=actor.plans.concentration + concentration))
    if territory:
        table.confide(say("ygg.round.initiative/territory", name=actor.name, territory=territory.name), actor)
        table.tell_numbers(say("ygg.say/territory", name=actor.name, territory=territory.name), actor)
        if not strikes(table, actor.id, "power"):
            table.put_plans(actor.id, replace(table[actor.id].plans, territory=territory.name))
            leave_effects(table, territory, actor, [one for one in table.fighters if not one.lost])


def preview_initiative(table: Table, plan: InitiativePlan) -> Preview:
    return cost_preview(plan.pp, 0)


def check_roll_initiative(table: Table, command: RollInitiative) -> RollInitiative:
    table.expect(command)
    refuse(timing(table, "initiative"))
    return command


def roll_initiative(table: Table, command: RollInitiative) -> None:
    fighters, entries = table.draw_in(one for one in table.fighters if one.standing), []
    for one in fighters:
        with table.about(one):
            entries.append((concentrate(one.sheet.action_value, one.plans.concentration, table.ref), one.side))
    # A tie-break would tell the players an enemy's action value.
    with table.about(*fighters):
        groups = [[fighters[index] for index in group] for group in rank(entries, table.ref)]
    names = [one.name for group in groups for one in group]
    table.announce(say("ygg.round.initiative", names=names), *fighters)
    table.tell(say("ygg.say/order", names=names), *fighters)
    for one in table.everyone:
        table.put_plans(one.id, replace(one.plans, concentration=0))
    queue = tuple(tuple(one.id for one in group) for group in groups)
    table.state = replace(table.state, phase="action", battle=replace(table.battle, queue=queue, turn_open=False))


def check_end_turn(table: Table, command: EndTurn) -> EndTurn:
    actor = table.actor(command.actor)
    table.expect(command)
    refuse(out_of_turn(table, actor) if table.state.battle else timing(table, "action"))
    return command


def end_turn(table: Table, command: EndTurn) -> None:
    actor = table[command.actor]
    table.tell(say("ygg.say/ends_turn", name=actor.name), actor)
    roll_control(table, actor.id)
    take_action(table, actor.id)


class ReleasePlan(NamedTuple):
    declared: Declaration
    effect: LastingEffect
    release: Release


def check_release_check(table: Table, command: ReleaseCheck) -> ReleasePlan:
    actor, battle = table.actor(command.actor), table.battle
    table.expect(command)
    effect = find(known_effects(table, actor), command.effect, "/effect")
    table.secret |= effect.unseen
    declared = declare(table, Stake(actor=actor.id), command)
    found = [*unable(actor), *declared.violations(table)]
    if not effect.release:
        found.append(violation("ygg.round.release/fixed", effect=effect.name))
    if command.bursts:
        found.append(violation("ygg.burst.check/release"))
    if actor.plans.activation_burst:
        found.append(violation("ygg.burst.activation/no_release"))
    elif not table.state.battle:
        found += timing(table, "exploration")
    elif table.state.clash or battle.acting != actor.id or effect.id not in battle.releasing:
        found.append(violation("ygg.round.post_action/release"))
    refuse(found)
    return ReleasePlan(declared, effect, effect.release or Release(value=0))


def release_check(table: Table, plan: ReleasePlan) -> OpposedResult:
    declared, effect, release = plan
    actor, stake = table[declared.actor.id], declared.commit(table).stake
    with table.about(actor):
        result = contest(release_side(actor, stake, release), Side(value=release.value), table.ref)
    told = say(
        "ygg.say/release_check",
        name=actor.name,
        effect=effect.name,
        own=minus(result.actor.total),
        other=minus(result.opponent.total),
        outcome=say("ygg.term/success" if result.success else "ygg.term/failure"),
    )
    table.tell_numbers(told, actor, otherwise=say("ygg.summary/acts", name=actor.name))
    if result.success:
        end_effect(table, actor.id, effect)
    if table.state.battle:
        table.put_battle(replace(table.battle, releasing=without(table.battle.releasing, effect.id)))
    explore(table, actor.id)
    return result


def preview_release(table: Table, plan: ReleasePlan) -> Preview:
    own = release_side(plan.declared.actor, plan.declared.stake, plan.release)
    return contest_preview(table, plan.declared, own, Side(value=plan.release.value))


def _close_end_phase(table: Table) -> None:
    for one in table.fighters:
        if one.plans.bursts and not one.lost:
            roll_bursts(table, one.id, one.plans.bursts)
    for one in table.fighters:
        if one.status == "dead":
            lose(table, one.id)
    clear_round_plans(table)


def check_end_round(table: Table, command: EndRound) -> EndRound:
    table.expect(command)
    refuse(timing(table, "end"))
    return command


def end_round(table: Table, command: EndRound) -> None:
    _close_end_phase(table)
    end_span(table, "round")
    table.state = replace(table.state, phase="initiative", round=table.state.round + 1)
    table.tell(say("ygg.say/round", round=table.state.round))


def check_end_battle(table: Table, command: EndBattle) -> EndBattle:
    refuse(timing(table, *BATTLE_PHASES))
    return command


def end_battle(table: Table, command: EndBattle) -> None:
    if table.state.phase == "end":
        _close_end_phase(table)
    close_battle(table, defeated=False)


_FIGHTERS = {"characters": ["akira", "mio", "hound"]}
_HASTE = {"actor": "akira", "concentration": 3}
_SHAKE = {"actor": "akira", "effect": "venom", "concentration": 2}

HANDLERS = (
    handler(check_start_battle, start_battle, _FIGHTERS, shown_to="everyone", gm_only=True),
    handler(check_declare_initiative, declare_initiative, _HASTE, shown_to="owner", preview=preview_initiative),
    handler(check_roll_initiative, roll_initiative, {}, shown_to="everyone", gm_only=True),
    handler(check_end_turn, end_turn, {"actor": "mio"}, shown_to="everyone"),
    handler(check_release_check, release_check, _SHAKE, shown_to="owner", plain_result=True, preview=preview_release),
    handler(check_end_round, end_round, {}, shown_to="everyone", gm_only=True),
    handler(check_end_battle, end_battle, {}, shown_to="everyone", gm_only=True),
)
