"""The GM's commands on characters."""

from typing import Annotated, Literal

from annotated_types import Interval

from ...core.errors import Invalid, refuse
from ...core.model import MAX_POOL, Amount, Id, Number, model, replace
from ...core.play import Arriving, RemoveCharacter, cast_handlers, find, handler, require_unique, without
from ...core.wording import say, violation
from ..gauges import Gauges, healing_violations
from ..healing import Recovery
from ..initiative import MAX_CHARACTERS
from ..runaway import CRITICAL_LEVELS, reached
from .characters import MAX_EFFECTS, Character, LastingEffect, Tally
from .commands import Act
from .effects import end_effect, put_effect
from .legality import gone, scenario_over, timing, unable, unaffordable
from .phrases import signed
from .sheet import Arrival, Items
from .symptoms import strikes
from .table import Table
from .turns import explore, leave_queue
from .vitals import heal, hurt, rise, set_gauges


@model
class AddCharacter(Arrival, Arriving):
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


def check_add_character(table: Table, command: AddCharacter) -> AddCharacter:
    table.gm_only_if(command.side != "pc" or command.tracks_runaway is False)
    table.require_room(command.id, MAX_CHARACTERS)
    refuse(scenario_over(table))
    return command


def add_character(table: Table, command: AddCharacter) -> None:
    sheet = command.sheet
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
    character = table.arrive(character, command)
    if not command.offstage:
        table.join_battle(character.id)
    key = "ygg.say/offstage" if command.offstage else "ygg.say/joins" if command.side == "pc" else "ygg.say/appears"
    table.tell(say(key, name=character.name), character)


def check_remove_character(table: Table, command: RemoveCharacter) -> Character:
    leaver = table.find(command.actor, "/actor", offstage=True)
    table.secret |= leaver.unseen
    refuse(timing(table, table.state.phase))
    return leaver


def remove_character(table: Table, leaver: Character) -> None:
    def forgetting(id: str | None) -> str | None:
        return None if id == leaver.id else id

    table.tell(say("ygg.say/leaves", name=leaver.name), table[leaver.id])
    if table.state.battle:
        leave_queue(table, leaver.id)
        table.put_battle(replace(table.battle, fighters=without(table.battle.fighters, leaver.id)))
    table.drop(leaver.id)
    for one in table.everyone:
        plans = replace(one.plans, yell_for=forgetting(one.plans.yell_for), ambushed=forgetting(one.plans.ambushed))
        table.put(replace(one, stalking=forgetting(one.stalking)))
        table.put_plans(one.id, plans)


def check_adjust(table: Table, command: Adjust) -> Adjust:
    actor = table.actor(command.actor, offstage=True)
    healing = healing_violations(actor.gauges) if command.hp > 0 else ()
    late = scenario_over(table) if command.hp or command.pp or command.spend_pp or command.runaway else ()
    refuse([*gone(actor), *healing, *unaffordable(actor, command.spend_pp), *late])
    if command.runaway > 0 and not actor.tracks_runaway:
        raise Invalid("/runaway", "ygg.input/no_runaway")
    return command


def adjust(table: Table, command: Adjust) -> None:
    id, one = command.actor, table[command.actor]
    if command.hp >= 0:
        # A wound has a sentence for everybody; the other changes have theirs only for those who see the numbers.
        changes = command.hp or command.pp or command.spend_pp or command.runaway or command.factor_dice
        if one.hidden or not (changes or command.items):
            table.tell(say("ygg.say/adjusted", name=one.name), one)
    heal(table, id, Recovery(hp=max(0, command.hp), pp=max(0, command.pp), runaway=max(0, -command.runaway)))
    if command.pp < 0:
        left = max(0, one.gauges.pp + command.pp)
        table.tell_numbers(say("ygg.say/loses_pp", name=one.name, before=one.gauges.pp, after=left), one)
        set_gauges(table, id, replace(table[id].gauges, pp=left))
    if command.hp < 0:
        hurt(table, id, -command.hp)
    rise(table, id, max(0, command.runaway))
    table.charge(id, pp=command.spend_pp, dice=-command.factor_dice)
    if command.factor_dice:
        change, held = signed(command.factor_dice), table[id].tally.factor_dice
        table.tell_numbers(say("ygg.say/dice_changed", name=one.name, change=change, held=held), one)
    if command.items:
        table.put(replace(table[id], items=command.items))
        held_items = [
            say("ygg.say/item_count", item=say(f"ygg.term/{item}"), count=n)
            for item, n in vars(command.items).items()
            if n
        ]
        table.tell_numbers(
            say("ygg.say/items" if held_items else "ygg.say/no_items", name=one.name, items=held_items), one
        )


def check_add_effect(table: Table, command: AddEffect) -> AddEffect:
    effects = (*table.actor(command.actor, offstage=True).effects, command.effect)
    table.secret |= command.effect.unseen
    require_unique((effect.id for effect in effects), "/effect/id")
    if len(effects) > MAX_EFFECTS:
        raise Invalid("/effect", "input/too_many", limit=MAX_EFFECTS)
    return command


def add_effect(table: Table, command: AddEffect) -> None:
    put_effect(table, [table[command.actor]], command.effect)


def check_remove_effect(table: Table, command: RemoveEffect) -> tuple[Character, LastingEffect]:
    bearer = table.actor(command.actor, offstage=True)
    effect = find(bearer.effects, command.effect, "/effect")
    table.secret |= effect.unseen
    return bearer, effect


def remove_effect(table: Table, plan: tuple[Character, LastingEffect]) -> None:
    bearer, effect = table[plan[0].id], plan[1]
    if bearer.hidden:
        table.tell(say("ygg.say/adjusted", name=bearer.name), bearer)
    end_effect(table, bearer.id, effect)


def check_knock_out(table: Table, command: KnockOut) -> KnockOut:
    actor, target = table.actor(command.actor), table.find(command.target, "/target")
    found = [*timing(table, "exploration", "action", "end"), *unable(actor)]
    found += unaffordable(actor, table.state.house_rules.knockout_cost)
    refuse([*found, *([violation("ygg.round.action/self")] if target is actor else unable(target))])
    return command


def knock_out(table: Table, command: KnockOut) -> None:
    actor, target = table[command.actor], table[command.target]
    table.charge(actor.id, pp=table.state.house_rules.knockout_cost)
    explore(table, actor.id)
    succeeded = command.succeeded and not strikes(table, actor.id, "speech")
    key = "ygg.say/knockout" if succeeded else "ygg.say/knockout_fails"
    table.tell(say(key, name=actor.name, target=target.name), actor, target)
    hurt(table, target.id, 0, knockout=succeeded)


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
    "techniques": [{"name": "Iron blade", "pp_cost": 3, "attack": {"d6": 3, "flat": 6}}],
}
_VENOM = {"id": "venom", "name": "Numbing venom", "check": -2, "release": {"value": 9, "own_value": 7}}

HANDLERS = (
    handler(
        check_add_character,
        add_character,
        {"id": "akira", "name": "Akira", "sheet": _AKIRA, "items": {"magnum": 2}},
        shown_to="owner",
        gm_only=True,
        players_may="add_character",
    ),
    handler(check_remove_character, remove_character, {"actor": "hound"}, shown_to="everyone", gm_only=True),
    *cast_handlers(Table, "akira"),
    handler(
        check_adjust,
        adjust,
        {"actor": "akira", "hp": -5, "runaway": 3},
        shown_to="owner",
        gm_only=True,
        players_may="adjust",
    ),
    handler(check_add_effect, add_effect, {"actor": "akira", "effect": _VENOM}, shown_to="owner", gm_only=True),
    handler(check_remove_effect, remove_effect, {"actor": "akira", "effect": "venom"}, shown_to="owner", gm_only=True),
    handler(check_knock_out, knock_out, {"actor": "akira", "target": "hound"}, shown_to="everyone", gm_only=True),
)
