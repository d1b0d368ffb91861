import json

import pytest

from tests.rules.kakuseihen.play.cast import AOI, GHOUL, HIT, MISS, REN, Party, but, value
from tests.rules.kakuseihen.play.test_random_play import SALVE, VENOM, propose
from tests.support.secrecy import Leak, assert_secrets_kept, leaking

ENEMY = but(
    GHOUL,
    {"skills": [*GHOUL["sheet"]["skills"], {"name": "Snap", "timing": "counter", "value": 50}]},
    fate=30,
    items=[SALVE],
)
SETUP = [
    *({"type": "add_character", **one} for one in (but(AOI, fate=200), but(REN, items=[SALVE]), ENEMY)),
    {"type": "define_status", "status": VENOM},
    {"type": "assign", "actor": "aoi", "seat": "p1"},
    {"type": "assign", "actor": "ren", "seat": "p2"},
    {"type": "start_battle"},
]
DISCLOSURES = [
    "/view/characters/*/fallen",  # That it has fallen.
    "/view/order/*",  # Its place in the order.
    "/view/awaiting/*/actor",  # That play waits on it.
    "/event/result/checks/*/outcome",  # How its checks end.
    "/event/result/hits/*/negated",  # That it negates an attack.
    "/view/characters/[01]/hp",  # What it does to the party.
]


def hidden(state, seat):
    yield from (f"/characters/2/{field}" for field in ("sheet", "hp", "mp", "fate", "weapons", "items", "fights_on"))
    for index, attack in enumerate(state["attacks"]):
        if attack["actor"] == "ghoul":
            yield f"/attacks/{index}/power"


@pytest.mark.parametrize("seed", range(3))
def test_an_enemys_figures_change_nothing_that_a_player_receives(seed):
    compared = assert_secrets_kept("kakuseihen", SETUP, propose, hidden, DISCLOSURES, seed, 100, {"fate_raise": 20})
    assert compared["attack"]


def test_a_planted_leak_is_caught():
    with pytest.raises(Leak):
        assert_secrets_kept(leaking("kakuseihen", lambda s: s.characters[2].hp), SETUP, propose, hidden, DISCLOSURES, 1)


def all_seen(table, seat):
    return json.dumps([table.state(seat), table.events(seat)], ensure_ascii=False)


def test_a_secret_check_is_its_rollers_alone_and_holds_nobody_up(client):
    table = Party(client).fight("ren")
    table.do("make_check", "p1", [7, 4], actor="aoi", value=63, secret=True)
    assert table.state("p1")["held_checks"][0]["attempt"]["result"]["reading"] == 47
    assert (table.state("p2")["held_checks"], table.state("p2")["awaiting"]) == ([], [])
    table.do("end_turn", "p2", actor="ren")
    table.answer("reroll", "aoi", HIT, "p1", keep=True)
    assert table.events("p2")[-1]["type"] == "hidden"
    assert "effective_value" not in all_seen(table, "p2")


def test_a_character_added_in_secret_is_unknown_until_a_battle_draws_it_in(client):
    table = Party(client)
    table.do("add_character", **but(GHOUL, id="lurker", name="Lurker"), secret=True)
    table.do("add_character", **but(GHOUL, id="boss", name="Bishop"), offstage=True)
    table.do("inflict", actor="boss", status={"name": "curse"})
    table.do("start_day")
    assert "Lurker" not in all_seen(table, "p1")
    assert table.fight().state("p1")["order"] == ["aoi", "ghoul", "lurker", "ren"]
    assert "Bishop" not in all_seen(table, "p1")
    table.do("bring_on", actor="boss")
    assert table.next_turn_of("aoi").state("p1")["order"] == ["aoi", "ghoul", "lurker", "boss", "ren"]


def test_a_secret_status_is_unseen_until_it_is_felt_in_the_open(client):
    table = Party(client).fight("ren")
    table.do("define_status", status={"name": "Brand", "action_checks": -20}, secret=True)
    table.do("inflict", actor="ren", status={"name": "Brand"}, secret=True)
    spark = {"actor": "ren", "skill": "Spark", "targets": ["ghoul"], "take_automatic": True}
    assert table.call("POST", "/commands/validate", "p2", json={"type": "attack", **spark}).json()["legal"]
    assert table.refused("recover", "p2", actor="ren", status="Brand")["code"] == "invalid_request"
    assert "Brand" not in all_seen(table, "p2")
    # At 60 - 20 there is no automatic success, so the dice are rolled.
    assert value(table.do("attack", "p2", MISS, **spark)) == 40
    assert [one["name"] for one in table.of("ren", "p1")["statuses"]] == ["Brand"]
    assert table.state("p1")["definitions"][0]["status"]["action_checks"] == -20


def test_players_see_that_play_waits_on_an_enemy_but_not_why(client):
    table = Party(client, but(AOI, fate=0), ghoul=ENEMY).fight()

    def seen():
        state, event = table.state("p1"), table.events("p1")[-1]
        assert [(one["actor"], one["commands"]) for one in state["awaiting"]] == [("ghoul", [])]
        return state["held_checks"], state["counters"], event["summary"]

    table.do("attack", "p1", [*HIT, 3], actor="aoi", targets=["ghoul"], weapon="Pistol")
    table.answer("react", "ghoul", MISS)
    assert seen() == ([], [], "Ghoul tries to dodge. Play waits on Ghoul.")
    assert table.events("p1")[-1]["result"]["checks"] == []
    table.answer("decline", "ghoul")
    assert seen() == ([], [], "Ghoul's check: failure. Ghoul is hit. Play waits on Ghoul.")


def test_handing_over_tells_nothing_of_an_enemys_gear(client):
    ask, seen = {"actor": "aoi", "action": "hand_over", "weapon": "Pistol", "target": "ghoul"}, []
    for weapons in ([], [{"name": "Pistol", "hands": 2}]):
        table = Party(client, ghoul=but(GHOUL, weapons=weapons)).fight()
        event = table.do("act", "p1", **ask)
        seen.append([event[part] for part in ("summary", "steps", "patch", "result")])
    assert seen[0] == seen[1]
    assert [(one["name"], one["place"]) for one in table.of("ghoul")["weapons"]][1] == ("Pistol (2)", "stowed")


def test_the_target_of_a_secret_attack_learns_its_kind_and_nobody_else_anything(client):
    table = Party(client, but(AOI, fate=0))
    table.do("start_battle")
    table.do("add_character", **but(GHOUL, {"movement": 99}, id="lurker", name="Lurker"), secret=True)
    table.do("start_round", secret=True)
    table.do("attack", faces=[*HIT, 3], actor="lurker", targets=["aoi"], weapon="Claws", secret=True)
    assert ([one["kind"] for one in table.state("p1")["attacks"]], table.state("p2")["attacks"]) == (["melee"], [])
    table.answer("react", "aoi", MISS, "p1")
    table.answer("counter", "aoi", HIT, "p1", skill="Answer")
    assert (table.of("aoi")["hp"], table.of("lurker")["hp"]) == (31, 77)  # 60 - (33 - 6) - 2, and 80 - (11 - 8)
    assert "lurker" not in (all_seen(table, "p1") + all_seen(table, "p2")).lower()


def test_a_player_sees_how_their_own_secret_attack_ends(client):
    table = Party(client, but(AOI, fate=0)).fight()
    table.do("attack", "p1", [*HIT, 3], actor="aoi", targets=["ghoul"], weapon="Pistol", secret=True)
    table.answer("decline", "ghoul")
    assert [table.events(seat)[-1].get("summary") for seat in ("p1", "p2")] == [
        "Ghoul does not react. Ghoul is hit.",
        None,
    ]
