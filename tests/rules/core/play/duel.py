"""The smallest game that uses every part of the shared table: fighters strike, and the target parries or not."""

from dataclasses import replace
from typing import Annotated, Literal

from rules.core.errors import refuse
from rules.core.model import Amount, Id, Name, model
from rules.core.play import (
    Arriving,
    Command,
    Decision,
    Expiring,
    Gauge,
    Move,
    Owner,
    Piece,
    Preview,
    Public,
    Slot,
    Table,
    Who,
    Whole,
    cast_handlers,
    cast_moves,
    choices_of,
    count_down,
    handler,
    owner_of,
    plain,
    table_play,
)
from rules.core.wording import say, violation


@model
class HouseRules:
    sides: int = 6


@model
class Curse(Expiring):
    name: Public[str]


@model
class Fighter(Piece):
    enemy: Public[bool]
    revealed: Public[bool] = False
    hp: Owner[int]
    power: Owner[int]
    curses: Public[tuple[Curse, ...]] = ()

    @property
    def hidden(self):
        return self.enemy and not self.revealed


@model
class Blow:
    actor: Public[Who]
    target: Public[Who]
    damage: Annotated[int | None, owner_of("actor", "target")]


@model
class State:
    house_rules: Whole[HouseRules]
    characters: Public[tuple[Fighter, ...]] = ()
    blow: Public[Blow | None] = None
    awaiting: Public[tuple[Decision, ...]] = ()


def downed(fighter: Fighter, state: State) -> Public[bool]:
    """Whether it is at 0 HP."""
    return fighter.hp <= 0


class Duel(Table[State, Fighter, Decision]):
    def run_on(self):
        blow = self.state.blow
        self.ask([Decision(id="", actor=blow.target, commands=("parry",))] if blow else [])


@model
class AddCharacter(Arriving):
    type: Literal["add_character"]
    id: Id
    name: Name
    enemy: bool = False
    hp: Amount = 20
    power: Amount = 2


def check_add(table: Duel, command: AddCharacter) -> AddCharacter:
    table.gm_only_if(command.enemy)
    table.require_room(command.id, 10)
    return command


def add(table: Duel, command: AddCharacter) -> None:
    fighter = Fighter(id=command.id, name=command.name, enemy=command.enemy, hp=command.hp, power=command.power)
    fighter = table.arrive(fighter, command)
    table.tell(plain(f"{fighter.name} joins."), fighter)


@model
class Adjust(Command):
    type: Literal["adjust"]
    actor: Id
    hp: int = 0
    curse: Name | None = None


def check_adjust(table: Duel, command: Adjust) -> Adjust:
    table.actor(command.actor, offstage=True)
    return command


def adjust(table: Duel, command: Adjust) -> None:
    fighter = table[command.actor]
    cursed = [table.added(Curse(name=command.curse, spans_left=2))] if command.curse else []
    fighter = table.put(replace(fighter, hp=fighter.hp + command.hp, curses=(*fighter.curses, *cursed)))
    table.tell_numbers(plain(f"{fighter.name} has {fighter.hp} HP."), fighter, otherwise=plain("Something changes."))


@model
class Strike(Command):
    type: Literal["strike"]
    actor: Id
    target: Id
    bonus: Amount = 0


def check_strike(table: Duel, command: Strike) -> Strike:
    actor, target = table.actor(command.actor), table.find(command.target, "/target")
    faults = {"busy": table.state.blow, "self": actor is target, "downed": actor.hp <= 0 or target.hp <= 0}
    refuse(violation("term/plain", text=text) for text, holds in faults.items() if holds)
    return command


def strike(table: Duel, command: Strike) -> None:
    actor, target = table[command.actor], table[command.target]
    with table.about(actor):
        damage = table.ref.roll(1, table.state.house_rules.sides, "damage")[0] + actor.power + command.bonus
    table.put(replace(actor, curses=count_down(actor.curses, lambda curse: True)[0]))
    table.state = replace(table.state, blow=Blow(actor=actor.id, target=target.id, damage=damage))
    table.tell(plain(f"{actor.name} strikes {target.name}."), actor, target)


def preview_strike(table: Duel, command: Strike) -> Preview:
    modifier = table[command.actor].power + command.bonus
    return Preview(text=plain(f"1D6+{modifier}"), pool=1, modifier=modifier)


@model
class Parry(Command):
    type: Literal["parry"]
    decision: Id


def check_parry(table: Duel, command: Parry) -> Fighter:
    return table.answerer(command.decision, command)


def parry(table: Duel, target: Fighter) -> Blow:
    blow = table.state.blow
    with table.about(target):
        parried = table.ref.roll(1, 6, "parry")[0]
    with table.about(table[blow.actor]):
        pressed = table.ref.roll(1, 6, "press")[0]
    damage = max(0, blow.damage + pressed - parried)
    table.put(replace(target, hp=target.hp - damage))
    table.state = replace(table.state, blow=None)
    table.tell_numbers(plain(f"{target.name} takes {damage}."), target, otherwise=plain(f"{target.name} is hit."))
    return replace(blow, damage=damage)


def moves(table: Duel):
    for fighter in table.mine:
        target = Slot(
            pointer="/target", label=plain("Target"), kind="one", choices=choices_of(table.known), role="target"
        )
        bonus = Slot(pointer="/bonus", label=plain("Bonus"), kind="integer", min=0, max=9)
        command = Strike(type="strike", actor=fighter.id, target=fighter.id)
        yield Move(command=command, label=plain("Strike"), actor=fighter.id, slots=[target, bonus], aliases=["攻撃"])
    for decision in table.my_decisions:
        command = Parry(type="parry", decision=decision.id)
        yield Move(command=command, label=say("term/plain", text="Parry"), actor=decision.actor, group="answer")
    yield from cast_moves(table)


def start(house_rules: HouseRules) -> State:
    return State(house_rules=house_rules)


PLAY = table_play(
    Duel,
    start=start,
    audit=lambda state: None,
    derived=[downed],
    handlers=[
        handler(check_add, add, {}, shown_to="owner", gm_only=True, players_may="add_character"),
        handler(check_adjust, adjust, {}, gm_only=True, players_may="adjust"),
        handler(check_strike, strike, {}, shown_to="owner", preview=preview_strike),
        handler(check_parry, parry, {}, shown_to="owner"),
        *cast_handlers(Duel, "ember"),
    ],
    moves=moves,
    values=lambda state, fighter: {"力": fighter.power, "power": fighter.power},
    gauges=[Gauge(["HP"], "hp", lambda fighter: fighter.hp)],
)
