import json

import pytest

from tests.rules.broom_raid.play.table import EMBER, columns, seated
from tests.rules.broom_raid.play.test_random_play import SETUP, propose
from tests.support.secrecy import Leak, assert_secrets_kept, leaking

# Bringing on, revealing or racing shows a team or a course, and nearing a span shows it.
DISCLOSURES = ["/stored/teams/*", "/stored/courses/*"]
RIVAL = {**EMBER, "id": "rival", "name": "Masked Kite"}
MAZE = {"id": "maze", "name": "Moonless Maze", "difficulty": 3, "length": 40}


def hidden(state, seat):
    """A declaration counts while some team has yet to declare: after that, the next command may resolve it."""
    for index, team in enumerate(state["teams"]):
        if team["unseen"] and team["seat"] != seat:
            yield from (f"/teams/{index}/{part}" for part in ("name", "broom", "pilot", "partner", "pilot_hp"))
    race = state["race"] or {"racers": [], "course": None}
    for index, course in enumerate(state["courses"]):
        if course["unseen"]:
            yield from (f"/courses/{index}/{part}" for part in ("name", "difficulty", "length"))
        elif course["hide_checkpoints"] and not (race["course"] == course["id"] and race["announced"]):
            yield from (f"/courses/{index}/checkpoints/{at}" for at in range(len(course["checkpoints"])))
    own = {team["id"] for team in state["teams"] if team["seat"] == seat}
    if any(one["commands"][0].startswith("declare") for one in state["awaiting"]):
        for index, racer in enumerate(race["racers"]):
            if racer["declaration"] and racer["id"] not in own:
                yield from (f"/race/racers/{index}/declaration", f"/race/racers/{index}/faces")


def propose_with_own_dice(view, rng):
    command = propose(view, rng)
    if command["type"] == "declare_judges":
        command["dice"] = {"faces": [3, 4] * 5}
    return command


def test_hidden_values_change_nothing_that_another_seat_receives():
    compared = set()
    for seed in range(3):
        compared |= set(+assert_secrets_kept("broom-raid", SETUP, propose_with_own_dice, hidden, DISCLOSURES, seed))
    assert {"declare_leg", "declare_judges", "choose_support", "resolve_round", "start_race"} <= compared


@pytest.mark.parametrize(
    "number",
    [
        lambda state: state.courses[1].checkpoints[0].end,
        lambda state: next(
            r.declaration.move_bonus for r in (state.race.racers if state.race else ()) if r.declaration
        ),
    ],
    ids=["a hidden checkpoint", "a declaration"],
)
def test_a_planted_leak_is_caught(number):
    with pytest.raises(Leak):
        assert_secrets_kept(leaking("broom-raid", number), SETUP, propose, hidden, DISCLOSURES, 1, 400)


def known(table, name, seat="p1"):
    return name in json.dumps([table.state(seat), table.events(seat), table.call("GET", "/options", seat).json()])


@pytest.mark.parametrize("use", [{"type": "reveal_course"}, {"type": "start_race", "revision": 2}])
def test_a_secret_course_shows_once_it_is_revealed_or_raced(client, use):
    table = seated(client)
    table.do("add_course", **MAZE, secret=True)
    assert not known(table, "Moonless Maze")
    table.do(use.pop("type"), course="maze", **use)
    assert columns(table.state("p1")["courses"], "name") == [("Moonless Maze",)]


def test_revealing_a_course_keeps_its_checkpoints_hidden_unless_asked(client):
    table, span = seated(client), {"start": 31, "end": 33}
    table.do("add_course", **MAZE, checkpoints=[span], hide_checkpoints=True, secret=True)
    table.do("reveal_course", course="maze")
    assert table.state("p1")["courses"][0]["checkpoints"] == [None]
    assert "31" not in table.events("p1")[-1]["summary"]
    table.do("reveal_course", course="maze", checkpoints=True)
    assert table.state("p1")["courses"][0]["checkpoints"] == [span]


def test_what_is_removed_while_secret_is_never_shown(client):
    table = seated(client)
    table.do("add_course", **MAZE, secret=True)
    table.do("add_team", **RIVAL, secret=True)
    table.do("remove_course", course="maze")
    table.do("remove_team", actor="rival")
    assert [event["type"] for event in table.events("p1")[-4:]] == ["hidden"] * 4


def test_a_secret_team_reads_as_missing_until_an_open_race_draws_it_in(client):
    table = seated(client)
    missing = table.refused("withdraw_declaration", "p1", actor="rival")
    table.do("add_team", **RIVAL, secret=True)
    assert table.refused("withdraw_declaration", "p1", actor="rival")["errors"] == missing["errors"]
    table.do("add_course", **MAZE)
    refusal = table.refused("start_race", course="maze", revision=2, teams=["rival"], secret=True)
    assert refusal["errors"][0]["pointer"] == "/secret"
    assert not known(table, "Masked Kite")
    table.do("start_race", course="maze", revision=2)
    assert columns(table.state("p1")["series"], "team") == [("ember",), ("gale",), ("rival",)]


def test_an_offstage_team_stays_out_of_races_until_it_is_brought_on(client):
    table = seated(client)
    table.do("add_team", **RIVAL, offstage=True)
    table.do("adjust", actor="rival", pilot_hp=5)
    table.do("add_course", **MAZE)
    table.do("start_race", course="maze", revision=2)
    assert columns(table.state()["race"]["racers"], "id") == [("ember",), ("gale",)]
    assert not known(table, "Masked Kite")
    table.do("bring_on", actor="rival")
    assert columns(table.state("p1")["teams"], "name", "pilot_hp")[-1] == ("Masked Kite", 35)
