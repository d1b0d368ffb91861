"""Options and lines over HTTP. What they hold is tested with each game, and the reading of a line with the table."""

import pytest

from tests.app.sessions.racing import team
from tests.support.sessions import Table


@pytest.fixture
def race(client):
    table = Table(client, "broom-raid", ["ann", "bob"], players_may=["adjust"])
    for id, player in ("swift", "ann"), ("crane", "bob"):
        table.do("add_team", **team(id))
        table.do("assign", actor=id, seat=table.seats[player])
    table.do("add_course", id="gorge", name="Gorge", difficulty=4, length=200)
    table.do("start_race", course="gorge", revision=1)
    return table


def options(table, by, **params):
    return table.call("GET", "/options", by, params=params).json()


def line(table, by, text, params=None, headers=None, **fields):
    return table.call("POST", "/lines", by, headers, json={"text": text, **fields}, params=params)


def test_a_seat_lists_its_own_options_with_answers_first_in_its_language(race):
    listed = options(race, "ann", lang="ja")
    assert listed["version"] == 6 and {option["actor"] for option in listed["items"]} == {"swift"}
    first = listed["items"][0]
    assert first["decision"] == race.decision("swift") and not first["label"].isascii()
    assert {option["actor"] for option in options(race, "gm", actor="crane")["items"]} == {"crane"}
    assert options(race, "ann", actor="crane")["status"] == 403
    assert options(race, "ann", actor="nobody")["errors"][0]["pointer"] == "/query/actor"


def test_a_spectator_and_a_closed_session_have_no_options(race):
    race.seat("eve", "spectator")
    assert options(race, "eve")["items"] == []
    assert line(race, "eve", "2D6").status_code == 403
    race.call("POST", "/close")
    assert options(race, "gm")["items"] == []


def test_a_turn_is_one_call_and_safe_to_retry(race):
    first = options(race, "ann")["items"][0]
    sent = [line(race, "ann", first["line"], {"options": True}, {"Idempotency-Key": "m1"}).json() for _ in range(2)]
    assert sent[0] == sent[1] and sent[0]["type"] == first["command"]["type"]
    assert sent[0]["options"] == options(race, "ann")["items"]
    assert sent[0]["awaiting"] == race.state("ann")["awaiting"]
    assert "options" not in race.events("ann")[-1]


def test_validate_gives_the_preview_that_the_option_has(race):
    option = next(one for one in options(race, "ann")["items"] if one["preview"])
    assert race.call("POST", "/commands/validate", "ann", json=option["command"]).json()["preview"] == option["preview"]


def test_a_line_carries_secrecy_the_clients_label_and_its_own_dice(race):
    event = line(race, "ann", "２ｄ６＋３　聞き耳", secret=True, client_ref="m7", dice={"faces": [1, 4]}).json()
    assert (event["result"]["total"], event["command"]["client_ref"], event["dice_source"]) == (8, "m7", "supplied")
    assert race.events("bob")[-1]["type"] == "hidden"


def test_a_line_that_gives_no_command_says_why_and_changes_nothing(race):
    label = options(race, "ann")["items"][0]["label"]
    ambiguous = line(race, "gm", label).json()
    assert (ambiguous["code"], [one["actor"] for one in ambiguous["options"]]) == ("ambiguous_line", ["swift", "crane"])
    unreadable = line(race, "ann", "x" + label).json()
    assert (unreadable["code"], unreadable["suggestions"][0]) == ("unreadable_line", label)
    assert line(race, "ann", "《" * 5_000 + "@" * 5_000).json()["code"] == "unreadable_line"
    assert race.call("GET").json()["version"] == 6
    assert line(race, "gm", label, actor="crane").is_success


def test_an_adjustment_by_dice_that_could_be_anybodys_names_the_candidates(race):
    problem = line(race, "gm", ":HP-1D10").json()
    lines = [f"{team['name']}:HP-1D10" for team in race.state()["teams"]]
    assert (problem["code"], problem["suggestions"]) == ("ambiguous_line", lines)
    assert ", ".join(lines) in problem["detail"]
    assert line(race, "gm", lines[1], dice={"faces": [4]}).json()["command"]["actor"] == "crane"
