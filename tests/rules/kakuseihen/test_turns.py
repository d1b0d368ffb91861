import re
from itertools import product

import pytest

from rules.core.referee import Referee
from rules.kakuseihen.turns import TurnQuestion, validate_turn
from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/kakuseihen/turns/validate"
# The ledger's lists, by the letter that the oracle below knows them by.
LISTS = {
    (
        "f",
        "free",
        "smt.turn.free",
    ): "talk let_go change_grip equip_small quick_equip_medium nock_arrow toggle_laser_sight "
    "react counter fate_heal receive other_free",
    ("f", "free_own", "smt.turn.free_own"): "turn_around quick_stand_up draw_katana",
    (
        "m",
        "minor",
        "smt.turn.minor",
    ): "change_row equip_medium quick_equip_large pick_up put_down hand_over other_minor",
    ("M", "major", "smt.turn.major"): "normal attack stand_up equip_large reload wake other_major",
    ("F", "full", None): "focus stance wait flee other_full",
    ("s", "support", "smt.timing.support"): "support",
    ("x", "outside_battle", "smt.timing.use"): "work ritual special",
}
LETTER = {action: letter for (letter, _, _), actions in LISTS.items() for action in actions.split()}


def test_every_ordering_of_up_to_three_actions():
    """smt.turn.economy, smt.turn.free_own, smt.timing.support and smt.timing.use, against a pattern."""
    for actions in (actions for length in range(4) for actions in product(LETTER, repeat=length)):
        word = "".join(LETTER[action] for action in actions)
        legal = (
            re.fullmatch("|m|M|F|mm|mM|Mm", re.sub("[fs]", "", word))
            and not re.search("s.*s|sf|s$", word)
            and max(actions.count("quick_stand_up"), actions.count("draw_katana")) < 2
        )
        result = validate_turn(TurnQuestion(actions=actions, battojutsu=True), Referee())
        assert result.legal == bool(legal), actions
        assert result.major_modifier == (-20 if "m" in word and "M" in word else 0), actions


def test_the_catalogue(client):
    catalogue = client.get("/v1/kakuseihen/actions", params={"lang": "ja"}).json()
    entries = {entry["action"]: entry for entry in catalogue["actions"]}
    assert entries.keys() == LETTER.keys()
    for (_, cost, rule), actions in LISTS.items():
        for entry in map(entries.get, actions.split()):
            assert (entry["action_class"], entry["rule"]) == (cost, rule or entry["rule"])
    assert {action: entry["check"] for action, entry in entries.items() if entry["check"]} == {
        "quick_equip_medium": "dexterity",
        "quick_equip_large": "dexterity",
        "draw_katana": "dexterity",
        "quick_stand_up": "agility",
    }
    timings = {entry["timing"]: entry["action_class"] for entry in catalogue["timings"]}
    assert [timings[name] for name in ("normal", "attack", "defend", "counter", "ritual")] == [
        "major",
        "major",
        "free",
        "free",
        "outside_battle",
    ]


def test_every_action_is_worded(client):
    assert len(ruling(client, PATH, actions=list(LETTER), own_turn=False)["result"]["actions"]) == len(LETTER)


def test_what_follows_from_a_turn(client):
    result = ruling(client, PATH, actions=["attack", "change_row"], semi_auto=True, extra_attacks=1)["result"]
    assert (result["major_modifier"], result["automatic_allowed"], result["attacks"], result["room_for"]) == (
        -30,
        False,
        3,
        [],
    )
    assert ruling(client, PATH, actions=["pick_up"])["result"]["room_for"] == ["minor", "major"]
    assert ruling(client, PATH, actions=["stance"])["result"]["reaction_modifier"] == 10
    assert ruling(client, PATH, actions=["wait"])["result"]["movement_bonus"] == 1000
    assert rules_of(ruling(client, PATH, actions=["flee"])["steps"]) == ["smt.turn.flee"]


@pytest.mark.parametrize(
    ("turn", "rules"),
    [
        ({"actions": ["talk", "react"], "own_turn": False}, []),
        ({"actions": ["turn_around", "pick_up"], "own_turn": False}, ["smt.turn.free_own", "smt.turn.free"]),
        ({"actions": ["draw_katana", "reload"], "hand_free": False}, ["smt.turn.free_own", "smt.turn.major"]),
        ({"actions": ["focus", "attack", "support"]}, ["smt.turn.economy", "smt.timing.support"]),
    ],
)
def test_all_violations_are_named(client, turn, rules):
    assert rules_of(ruling(client, PATH, **turn)["result"]["violations"]) == rules


def test_the_initiative(client):
    """smt.turn.initiative and smt.turn.wait"""
    characters = [
        {"name": "A", "movement": 14, "delay_to": 9},
        {"name": "B", "movement": 9},
        {"name": "C", "movement": 30, "waits": 1},
        {"name": "D", "movement": 2, "waits": 2, "delay_to": 1500},
    ]
    order = ruling(client, "/v1/kakuseihen/initiatives", characters=characters)["result"]["order"]
    assert [tuple(place.values()) for place in order] == [
        ("D", 1500, False),
        ("C", 1030, False),
        ("A", 9, True),
        ("B", 9, True),
    ]
    refusal = problem(client, "/v1/kakuseihen/initiatives", characters=[{"name": "A", "movement": 14, "delay_to": 15}])
    assert rules_of(refusal["violations"]) == ["smt.turn.initiative"]
