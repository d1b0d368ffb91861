"""A table with Ember (seat p1) and Gale (seat p2) entered."""

from tests.rules.broom_raid.teams import team
from tests.support.sessions import Table

GAUGES = {"pilot_hp": 30, "pilot_prana": 6, "partner_hp": 25, "partner_prana": 4}
EMBER = {"id": "ember", **team("Ember"), **GAUGES}
GALE = {"id": "gale", **team("Gale", broom={"agility": 24, "move": 3}, partner={"weapons": "close_only"}), **GAUGES}
CRUISE = {"move": "normal", "abilities": ["dexterity"]}


def seated(client, **settings):
    table = Table(client, "broom-raid", ["p1", "p2"], **settings)
    for entry, seat in (EMBER, "p1"), (GALE, "p2"):
        table.do("add_team", **entry)
        table.do("assign", actor=entry["id"], seat=table.seats[seat])
    return table


def start(table, revision, id="canyon", **course):
    table.do("add_course", id=id, name=id.title(), **{"difficulty": 5, "length": 100, **course})
    table.do("start_race", course=id, revision=revision)
    return table


def declare(table, ember, gale, type="declare_leg"):
    table.do(type, "p1", decision=table.decision("ember"), **ember)
    table.do(type, "p2", decision=table.decision("gale"), **gale)


def resolve(table, faces, type="resolve_round", **more):
    return table.do(type, faces=faces, decision=table.decision(None), **more)


def columns(rows, *fields):
    return [tuple(row[field] for field in fields) for row in rows]
