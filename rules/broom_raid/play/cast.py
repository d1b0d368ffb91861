"""Commands that enter teams, and change their HP and prana."""

from typing import Literal

from ...core.errors import Invalid, refuse
from ...core.model import Amount, Id, Number, model, replace
from ...core.play import Arriving, Command, handler
from ...core.wording import say
from ..teams import MAX_TEAMS, Sheet, endless_riders
from .entries import part
from .state import SeriesTeam
from .table import Table


@model
class AddTeam(Sheet, Arriving):
    """Enter a team in the series (チームの登録). It takes part from the next race."""

    type: Literal["add_team"]
    id: Id
    """An id of the caller's choosing."""
    pilot_hp: Amount
    """The pilot's HP."""
    pilot_prana: Amount = 0
    """The pilot's prana (プラーナ)."""
    partner_hp: Amount
    """The partner's HP."""
    partner_prana: Amount = 0
    """The partner's prana."""


@model
class RemoveTeam(Command):
    """Take a team out of the series (チームの削除). Finished races keep its placings."""

    type: Literal["remove_team"]
    actor: Id
    """The team's id."""


@model
class Adjust(Command):
    """Add to a team's HP and prana, or take from them (増減). Prana stops at 0."""

    type: Literal["adjust"]
    actor: Id
    """The team's id."""
    pilot_hp: Number = 0
    """The change to the pilot's HP."""
    pilot_prana: Number = 0
    """The change to the pilot's prana (プラーナ)."""
    partner_hp: Number = 0
    """The change to the partner's HP."""
    partner_prana: Number = 0
    """The change to the partner's prana."""


def check_add_team(table: Table, command: AddTeam) -> AddTeam:
    table.gm_only_if(command.exempt_at_normal_move)
    table.require_room(command.id, MAX_TEAMS)
    refuse(endless_riders(command))
    return command


def add_team(table: Table, command: AddTeam) -> None:
    team = SeriesTeam(
        **part(command, Sheet),
        id=command.id,
        pilot_hp=command.pilot_hp,
        pilot_prana=command.pilot_prana,
        partner_hp=command.partner_hp,
        partner_prana=command.partner_prana,
    )
    team = table.arrive(team, command)
    table.tell(say("broom.summary/add_offstage" if team.offstage else "broom.summary/add_team", team=team.name), team)


def check_remove_team(table: Table, command: RemoveTeam) -> SeriesTeam:
    team, race = table.find(command.actor, "/actor", offstage=True), table.state.race
    if race and any(racer.id == team.id for racer in race.racers):
        raise Invalid("/actor", "broom.input/in_race", name=team.name)
    table.secret |= team.unseen
    return team


def remove_team(table: Table, team: SeriesTeam) -> None:
    table.drop(team.id)
    table.tell(say("broom.summary/remove_team", team=team.name), team)


def check_adjust(table: Table, command: Adjust) -> Adjust:
    table.actor(command.actor, offstage=True)
    return command


def adjust(table: Table, command: Adjust) -> None:
    was = table[command.actor]
    team = table.put(
        replace(
            was,
            pilot_hp=was.pilot_hp + command.pilot_hp,
            pilot_prana=max(0, was.pilot_prana + command.pilot_prana),
            partner_hp=was.partner_hp + command.partner_hp,
            partner_prana=max(0, was.partner_prana + command.partner_prana),
        )
    )
    if team == was:
        table.tell(say("broom.summary/unchanged", team=team.name), team)
    tell_changes(table, was, team)


def tell_changes(table: Table, was: SeriesTeam, team: SeriesTeam) -> None:
    for rider, gauge, before, after in (
        ("pilot", "hp", was.pilot_hp, team.pilot_hp),
        ("pilot", "prana", was.pilot_prana, team.pilot_prana),
        ("partner", "hp", was.partner_hp, team.partner_hp),
        ("partner", "prana", was.partner_prana, team.partner_prana),
    ):
        if after != before:
            key, who = f"broom.summary/{gauge}_{'lost' if after < before else 'gained'}", say(f"broom.term/{rider}")
            table.tell(
                say(key, team=team.name, rider=who, amount=abs(after - before), before=before, after=after), team
            )


def spend_prana(table: Table, id: str, pilot: int, partner: int) -> None:
    team = table[id]
    team = table.put(replace(team, pilot_prana=team.pilot_prana - pilot, partner_prana=team.partner_prana - partner))
    for rider, prana, left in ("pilot", pilot, team.pilot_prana), ("partner", partner, team.partner_prana):
        if prana:
            who = say(f"broom.term/{rider}")
            table.ref.step("broom.judge.prana/spent", team=team.name, rider=who, prana=prana, left=left)


_EMBER = {
    "id": "ember",
    "name": "Ember",
    "broom": {"agility": 20, "move": 4},
    "pilot": {"dexterity": 10, "perception": 9, "luck": 8, "critical_values": [7], "fumble_values": [5]},
    "partner": {"attack": 30, "critical_values": [11], "fumble_values": [4]},
    "pilot_hp": 28,
    "pilot_prana": 8,
    "partner_hp": 32,
    "partner_prana": 6,
}
_HEAL = {"actor": "ember", "pilot_hp": 6, "pilot_prana": 2}

HANDLERS = (
    handler(check_add_team, add_team, _EMBER, shown_to="everyone", gm_only=True, players_may="add_character"),
    handler(check_adjust, adjust, _HEAL, shown_to="everyone", gm_only=True, players_may="adjust"),
)
REMOVAL = handler(check_remove_team, remove_team, {"actor": "ember"}, shown_to="everyone", gm_only=True)
