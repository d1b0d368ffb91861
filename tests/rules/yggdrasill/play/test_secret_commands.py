"""The symptoms and plans that a secret command leaves on a PC."""

import json

import pytest

from tests.rules.yggdrasill.play.party import Party

SLASH = {"actor": "akira", "target": "hound"}
TAILWIND = {"name": "Tailwind", "hit": 3, "pp_cost": 1}
# At 90%, a first die's parity and a second die name the symptom.
ONSETS = {"memory": [1, 3], "trance": [1, 5], "sight": [2, 4], "body": [2, 5]}


def sheet_of(table, seat, index=0):
    return table.state(seat)["characters"][index]


def symptoms(table, seat):
    return [active["symptom"] for active in sheet_of(table, seat)["symptoms"]]


def options(table, seat):
    return table.call("GET", "/options", seat).json()["items"]


def stricken(client, symptom):
    table = Party(client, runaway=89, apply_symptoms=True)
    table.do("adjust", faces=ONSETS.get(symptom, [1, 6]), actor="akira", runaway=1, secret=True)
    return table


@pytest.mark.parametrize("symptom", ONSETS)
def test_a_secret_symptom_changes_nothing_that_a_player_receives(client, symptom):
    def received(table):
        menu = [(option["label"], option["preview"]) for option in options(table, "p1")]
        return sheet_of(table, "p1") | {"seat": None}, menu, [event.get("summary") for event in table.events("p1")]

    table, spared = stricken(client, symptom), stricken(client, None)
    assert symptoms(table, "gm") == [symptom]
    assert received(table) == received(spared)
    for one in (table, spared):
        one.do("reveal", actor="hound")
        one.fight()
    assert received(table) == received(spared)
    for one in (table, spared):
        one.do("adjust", actor="akira", runaway=-1)
    assert received(table) == received(spared)
    assert table.events("p1")[-1]["steps"] == spared.events("p1")[-1]["steps"]


def test_a_secret_symptom_shows_once_it_halves_a_public_roll(client):
    table = stricken(client, "memory")
    table.do("make_check", "p1", [2, 2, 2], actor="akira", skill="stealth")
    table.do("make_check", faces=[2, 2, 2], actor="akira", skill="knowledge", secret=True)
    assert symptoms(table, "p1") == []
    assert table.do("make_check", "p1", [2, 2, 2], actor="akira", skill="knowledge")["result"]["total"] == 3
    assert symptoms(table, "p2") == ["memory"]


@pytest.mark.parametrize(("symptom", "own_die"), [("trance", [2]), ("sight", []), ("body", []), ("memory", [])])
def test_a_secret_symptom_shows_once_it_bears_on_a_public_attack(client, symptom, own_die):
    table = stricken(client, symptom).fight()
    table.do("attack", faces=own_die, modifier=50, **SLASH)
    table.answer("hound", "decline")
    assert symptom in symptoms(table, "p2")


def test_a_players_secret_action_does_not_name_the_gms_secret_symptom(client):
    table = stricken(client, "trance").fight()
    event = table.do("attack", "p1", secret=True, **SLASH)
    named = "trance" in json.dumps(event).lower(), "trance" in json.dumps(table.events()[-1]).lower()
    assert named == (False, True)


def test_the_gm_has_a_move_that_reveals_a_secret_symptom(client):
    table = stricken(client, "sight")
    [move] = [option for option in options(table, "gm") if option["label"] == "Reveal its secrets"]
    table.call("POST", "/commands", json=move["command"])
    assert symptoms(table, "p2") == ["sight"]


def exploring(table):
    return table


def at_initiative(table):
    table.do("start_battle")
    return table


def at_the_end(table):
    table.fight().pass_turns()
    return table


@pytest.mark.parametrize(
    ("prepare", "by", "command", "plan"),
    [
        (exploring, "gm", {"type": "grant_leave"}, "leave"),
        (exploring, "p1", {"type": "offer_yell", "target": "hound"}, "yell_for"),
        (at_initiative, "p1", {"type": "declare_initiative", "concentration": 2}, "concentration"),
        (at_initiative, "p1", {"type": "declare_initiative", "territory": "Dusk garden"}, "territory"),
        (Party.fight, "p1", {"type": "attack", "target": "hound", "activation_burst": True}, "activation_burst"),
        (at_the_end, "p1", {"type": "burst", "recover_hp": 1}, "bursts"),
    ],
)
def test_a_plan_made_in_secret_is_seen_by_its_own_seat_alone(client, prepare, by, command, plan):
    table = prepare(Party(client))
    before = sheet_of(table, "p2")["plans"]
    sent = table.call("POST", "/commands", by, json=command | {"actor": "akira", "secret": True})
    assert sent.is_success, sent.text
    own = sheet_of(table, "p1")["plans"]
    assert own[plan] and own["secret"]["names"] == [plan]
    assert sheet_of(table, "p2")["plans"] == before


def test_a_secret_yell_is_known_to_its_receiver_and_a_public_one_to_all(client):
    table = Party(client)
    table.seat("eve", "spectator")

    def offers():
        return [sheet_of(table, seat)["plans"]["yell_for"] for seat in ("p2", "eve")]

    table.do("offer_yell", "p1", actor="akira", target="mio", secret=True)
    table.do("grant_leave", actor="akira")
    assert (offers(), sheet_of(table, "eve")["plans"]["leave"]) == (["mio", None], True)
    table.do("offer_yell", "p1", actor="akira", target="hound")
    assert (offers(), table["akira"]["plans"]["secret"]) == (["hound", "hound"], None)


def test_a_secret_link_is_known_to_the_two_allies_until_it_is_used(client):
    table = Party(client).fight()
    table.seat("eve", "spectator")
    table.do("link_burst", "p2", actor="mio", target="akira", technique=TAILWIND, secret=True)
    assert ["Tailwind" in json.dumps(table.state(seat)) for seat in ("p1", "eve")] == [True, False]
    assert [sheet_of(table, seat, 1)["plans"]["supporting"] for seat in ("p2", "eve")] == ["akira", None]
    table.do("attack", "p1", **SLASH)
    assert "Tailwind" in json.dumps(table.state("eve"))
