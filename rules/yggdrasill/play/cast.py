"""The GM's commands on characters."""

from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Interval

from ...core.errors import Invalid, refuse
from ...core.model import MAX_POOL, Amount, Id, Number, model
from ...core.play import Assign, Command, Handler, Outcome, RemoveCharacter, Reveal, Seat, find, require_unique
from ...core.referee import Referee
from ...core.wording import Violation, violation
from ..gauges import Gauges, healing_violations
from ..healing import Recovery
from ..initiative import MAX_CHARACTERS
from ..runaway import CRITICAL_LEVELS, reached
from .characters import MAX_EFFECTS, Character, LastingEffect, Tally
from .exploration import explore
from .flow import finish, leave_queue
from .sheet import Arrival, Items
from .state import State
from .table import Act, Table, gone, unable, unaffordable
from .vitals import heal, hurt, rise, set_gauges


@model
class AddCharacter(Arrival, Command):
    """Bring a character in, at full HP and PP. During a battle it acts from the next `roll_initiative`."""

    type: Literal["add_character"]
    tracks_runaway: bool | None = None
    """Whether its runaway rises and it earns factor dice. If left out, only a PC's does."""


@model
class Adjust(Act):
    """Change a character's gauges by these amounts, with all that the rules make of it."""

    type: Literal["adjust"]
    hp: Number = 0
    """Healing, or if negative, damage that ignores defense."""
    pp: Number = 0
    """PP restored, or if negative, lost without being spent."""
    spend_pp: Amount = 0
    """PP spent, which raise runaway and earn factor dice."""
    runaway: Number = 0
    """A rise or fall in runaway (暴走率)."""
    factor_dice: Annotated[int, Interval(ge=-MAX_POOL, le=MAX_POOL)] = 0
    """Factor dice (因子ダイス) given or taken."""
    items: Items | None = None
    """Its items from now on."""


@model
class AddEffect(Act):
    """Put a lasting effect on a character."""

    type: Literal["add_effect"]
    effect: LastingEffect
    """The effect."""


@model
class RemoveEffect(Act):
    """End a lasting effect."""

    type: Literal["remove_effect"]
    effect: Id
    """The effect's id."""


@model
class KnockOut(Act):
    """Rule on a knockout (ノックアウト) that `actor` tries. It takes no turn of its own."""

    type: Literal["knock_out"]
    target: Id
    """Who is struck."""
    succeeded: bool = True
    """Whether it succeeds, and so calls for a faint roll. It is paid for either way."""


def add_character(state: State, command: AddCharacter, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table, sheet = Table(state, seat, ref), command.sheet
    require_unique([*(one.id for one in state.characters), command.id], "/id")
    if len(state.characters) >= MAX_CHARACTERS:
        raise Invalid("/id", "input/too_many", limit=MAX_CHARACTERS)
    refuse(_over(state))
    runaway = sheet.initial_runaway if command.runaway is None else command.runaway
    character = Character(
        id=command.id,
        name=command.name,
        side=command.side,
        tracks_runaway=command.side == "pc" if command.tracks_runaway is None else command.tracks_runaway,
        sheet=sheet,
        gauges=Gauges(hp=sheet.max_hp, max_hp=sheet.max_hp, pp=sheet.max_pp, max_pp=sheet.max_pp, runaway=runaway),
        items=command.items,
        history=command.history,
        tally=Tally(
            factor_dice=command.factor_dice, turn_pp=sheet.max_pp, critical_level=reached(runaway, CRITICAL_LEVELS)
        ),
    )
    table.update(characters=(*state.characters, character))
    if state.battle:
        table.edit_battle(fighters=(*state.battle.fighters, character.id))
        table.tally(character.id, active_scene=state.scene)
    ref.summarize("ygg.summary/added", name=character.name)
    return finish(table, None, not character.hidden)


def _over(state: State) -> list[Violation]:
    return [violation("ygg.ending.suppression/over")] if state.phase in ("settlement", "finished") else []


def remove_character(state: State, command: RemoveCharacter, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.find(command.actor, "/actor")
    refuse(table.timing(state.phase))
    if state.battle:
        leave_queue(table, actor.id)
        table.edit_battle(fighters=tuple(id for id in state.battle.fighters if id != actor.id))
    table.update(characters=tuple(one for one in state.characters if one is not actor))
    for one in table.state.characters:
        table.plan(one.id, **{name: None for name in ("yell_for", "ambushed") if getattr(one.plans, name) == actor.id})
    ref.summarize("ygg.summary/removed", name=actor.name)
    return finish(table, None)


def assign(state: State, command: Assign, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.find(command.actor, "/actor")
    table.edit(actor.id, seat=command.seat)
    ref.summarize("summary/assign" if command.seat else "summary/unassign", name=actor.name)
    return Outcome(table.state, None, show_command=True)


def reveal(state: State, command: Reveal, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.find(command.actor, "/actor")
    table.edit(actor.id, revealed=command.revealed)
    ref.summarize("ygg.summary/revealed" if command.revealed else "ygg.summary/concealed", name=actor.name)
    return Outcome(table.state, None, show_command=True)


def adjust(state: State, command: Adjust, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.find(command.actor, "/actor")
    id, healing = actor.id, healing_violations(actor.gauges) if command.hp > 0 else ()
    moves = command.hp or command.pp or command.spend_pp or command.runaway
    refuse([*gone(actor), *healing, *unaffordable(actor, command.spend_pp), *(_over(state) if moves else ())])
    if command.runaway > 0 and not actor.tracks_runaway:
        raise Invalid("/runaway", "ygg.input/no_runaway")
    ref.summarize("ygg.summary/adjusted", name=actor.name)
    heal(table, id, Recovery(hp=max(0, command.hp), pp=max(0, command.pp), runaway=max(0, -command.runaway)))
    if command.pp < 0:
        set_gauges(table, id, replace(table[id].gauges, pp=max(0, actor.gauges.pp + command.pp)))
    if command.hp < 0:
        hurt(table, id, -command.hp)
    rise(table, id, max(0, command.runaway))
    table.count(id, pp_owed=command.spend_pp, factor_dice=command.factor_dice)
    table.edit(id, items=command.items or actor.items)
    return finish(table, None, not actor.hidden)


def add_effect(state: State, command: AddEffect, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.find(command.actor, "/actor")
    effects = (*actor.effects, command.effect)
    require_unique((effect.id for effect in effects), "/effect/id")
    if len(effects) > MAX_EFFECTS:
        raise Invalid("/effect", "input/too_many", limit=MAX_EFFECTS)
    table.edit(actor.id, effects=effects)
    ref.summarize("ygg.summary/adjusted", name=actor.name)
    with table.veil(actor.id):
        ref.summarize("ygg.summary/effect_added", name=actor.name, effect=command.effect.name)
    return finish(table, None, not actor.hidden)


def end_effect(table: Table, id: str, effect: LastingEffect) -> None:
    table.edit(id, effects=tuple(other for other in table[id].effects if other.id != effect.id))
    with table.veil(id):
        table.ref.step("ygg.round.release", name=table[id].name, effect=effect.name)


def remove_effect(state: State, command: RemoveEffect, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.find(command.actor, "/actor")
    end_effect(table, actor.id, find(actor.effects, command.effect, "/effect"))
    ref.summarize("ygg.summary/adjusted", name=actor.name)
    return finish(table, None, not actor.hidden)


def knock_out(state: State, command: KnockOut, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table, cost = Table(state, seat, ref), state.house_rules.knockout_cost
    actor, target = table.find(command.actor, "/actor"), table.find(command.target, "/target")
    found = [*table.timing("exploration", "action", "end"), *unable(actor), *unaffordable(actor, cost)]
    refuse([*found, *([violation("ygg.round.action/self")] if target is actor else unable(target))])
    table.count(actor.id, pp_owed=cost)
    explore(table, actor.id)
    hurt(table, target.id, 0, knockout=command.succeeded)
    key = "ygg.summary/not_knocked_out" if table[target.id].able else "ygg.summary/knocked_out"
    ref.summarize(key, name=actor.name, target=target.name)
    return finish(table, None)


_AKIRA = {
    "max_hp": 28,
    "max_pp": 20,
    "initial_runaway": 10,
    "activation_type": "reaction",
    "action_value": 9,
    "accuracy": 9,
    "evasion": 8,
    "ss": 6,
    "defense": 3,
    "mental_resistance": 2,
    "power_attack": {"d6": 2, "flat": 6},
    "parameters": {"strength": 14, "endurance": 11, "spirit": 9},
    "skills": {"technique": 8, "perception": 6, "stealth": 7},
}
_VENOM = {"id": "venom", "name": "Numbing venom", "check": -2, "release": {"value": 9, "own_value": 7}}

HANDLERS = (
    Handler(add_character, {"id": "akira", "name": "Akira", "sheet": _AKIRA, "items": {"magnum": 2}}, gm_only=True),
    Handler(remove_character, {"actor": "hound"}, gm_only=True),
    Handler(assign, {"actor": "akira", "seat": None}, gm_only=True),
    Handler(reveal, {"actor": "hound", "revealed": True}, gm_only=True),
    Handler(adjust, {"actor": "akira", "hp": -5, "runaway": 3}, gm_only=True),
    Handler(add_effect, {"actor": "akira", "effect": _VENOM}, gm_only=True),
    Handler(remove_effect, {"actor": "akira", "effect": "venom"}, gm_only=True),
    Handler(knock_out, {"actor": "akira", "target": "hound"}, gm_only=True),
)
