import pytest

from tests.rules.broom_raid.teams import SEVEN, team
from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/broom-raid/legs"
FUMBLE = [1, 2]


def body(revision, move="normal", difficulty=3, **more):
    course = {"difficulty": difficulty}
    return {"revision": revision, "course": course, "team": team(), "move": move, "abilities": ["dexterity"], **more}


def leg(client, faces, *args, **more):
    return ruling(client, PATH, faces, **body(*args, **more))["result"]


@pytest.mark.parametrize(
    ("revision", "move", "more", "value", "squares"),
    [
        (1, "normal", {}, 22, 5),
        (1, "normal", {"pilot_acts": True}, 15, 4),
        (1, "full", {}, 27, 6),
        (1, "full", {"team": team(broom={"agility": -9})}, 0, 1),
        (2, "normal", {}, 4, 4),
        (2, "normal", {"pilot_acts": True}, 3, 3),
        (2, "normal", {"pilot_acts": True, "team": team(broom={"move": 0})}, 0, 0),
        (2, "full", {}, 6, 6),
    ],
)
def test_the_move_value(client, revision, move, more, value, squares):
    """broom.r1.move, broom.r2.move: move 4 starts at 15, and the agility judge is 27."""
    result = leg(client, SEVEN * (1 + (move == "full")), revision, move, **more)
    assert (result["move_value"], result["squares"]) == (value, squares)


def test_the_tables_own_move_table_replaces_the_assumed_one(client):
    assert "broom.move.table" in rules_of(ruling(client, PATH, SEVEN, **body(1))["steps"])
    own = ruling(client, PATH, SEVEN, **body(1, house_rules={"move_table": [1, 4, 9, 16, 30]}))
    assert (own["result"]["move_value"], own["result"]["squares"]) == (23, 4)
    assert "broom.move.table" not in rules_of(own["steps"])
    assert leg(client, SEVEN * 2, 2, "full", house_rules={"move_table": [1, 4]})["squares"] == 2
    assert leg(client, SEVEN * 2, 2, "full", house_rules={"move_table": [28, 40]})["squares"] == 1


@pytest.mark.parametrize(
    ("revision", "move", "before", "bonus", "after", "value"),
    [
        (1, "normal", -1, 0, 0, 17),  # move 3 starts at 10
        (1, "normal", 0, 1, -3, 24),  # 20 + 7 − 3
        (1, "normal", -9, 0, 2, 2),
        (1, "full", -1, 0, 0, 20),  # 27 is rank 6, and rank 5 starts at 20
        (1, "full", 0, 1, 0, 30),
        (2, "normal", -1, 2, 1, 6),
        (2, "normal", 0, 0, -9, 0),
        (2, "full", -2, 0, 0, 4),
        (2, "full", -9, 0, 2, 2),
    ],
)
def test_conditions_apply_before_or_after_the_move_is_decided(client, revision, move, before, bonus, after, value):
    """broom.move.modifiers"""
    more = {"modifiers": {"before": before, "after": after}, "team": team(move_bonus=bonus)}
    assert leg(client, SEVEN * (1 + (move == "full")), revision, move, **more)["move_value"] == value


@pytest.mark.parametrize(
    ("revision", "move", "difficulty", "target"),
    [(1, "normal", 9, 10), (1, "normal", 3, 14), (1, "full", 6, 15), (1, "full", 3, 21), (2, "normal", 3, 35)],
)
def test_the_piloting_target(client, revision, move, difficulty, target):
    """broom.r1.piloting, broom.r2.piloting"""
    assert leg(client, SEVEN * (1 + (move == "full")), revision, move, difficulty)["piloting_target"] == target


def test_two_abilities_add_up_with_their_bonuses_and_only_rolled_judges_cost_prana(client):
    bonuses = {name: {"prana": 2} for name in ("agility", "dexterity", "perception", "luck", "attack")}
    result = leg(client, SEVEN, 2, abilities=["perception", "luck"], team=team(bonuses=bonuses))
    assert result["piloting_total"] == 28  # 9 + 8 + 7 + 2 + 2
    assert (result["pilot_prana_spent"], result["partner_prana_spent"]) == (4, 0)


@pytest.mark.parametrize(
    ("revision", "partner", "reduction", "target"),
    [
        (1, {}, 3, 11),  # 37 ÷ 10, off 10 + 4
        (1, {"attack": 83}, 9, 10),
        (1, {"weapons": "ranged_only"}, 2, 12),
        (1, {"attack": 0, "weapons": "close_only"}, 0, 14),
        (2, {}, 7, 28),  # 37 ÷ 5, off 35
        (2, {"weapons": "close_only"}, 6, 29),
        (2, {"attack": 193}, 40, 0),
        (2, {"attack": -20}, 0, 35),
    ],
)
def test_support_lowers_the_target_to_its_floor(client, revision, partner, reduction, target):
    """broom.r1.support, broom.r2.support, broom.leg.weapons"""
    result = leg(client, SEVEN * 2, revision, support=True, team=team(partner=partner))
    assert (result["support_reduction"], result["piloting_target"]) == (reduction, target)


@pytest.mark.parametrize(
    ("revision", "dexterity", "faces", "expected"),
    [
        (1, 10, [1, 1], (11, 0, 0)),
        (1, 10, [*FUMBLE, 4, 5], (11, 9, 0)),
        (1, 24, FUMBLE, (22, 0, 0)),  # a fumbled 14 still meets 14
        (2, 10, SEVEN, (2, 0, 0)),
        (2, 10, [*FUMBLE, 4, 5], (2, 9, 9)),
    ],
)
def test_failure_halves_the_move_and_a_fumbled_one_hurts(client, revision, dexterity, faces, expected):
    """broom.r1.crash, broom.r2.crash"""
    result = leg(client, faces, revision, team=team(pilot={"dexterity": dexterity}))
    assert (result["distance"], result["pilot_damage"], result["partner_damage"]) == expected


def test_an_exempt_team_rolls_only_at_full_move(client):
    """broom.leg.exempt"""
    exempt = team(exempt_at_normal_move=True)
    normal = leg(client, [], 2, team=exempt)
    assert (normal["piloting_success"], normal["piloting_total"], normal["distance"]) == (True, None, 4)
    assert leg(client, SEVEN * 2, 2, "full", team=exempt)["distance"] == 3


TWO = {"abilities": ["dexterity", "luck"]}
OVERDRAWN = team(pilot={"release_limit": 3}, bonuses={"dexterity": {"prana": 2}, "luck": {"prana": 2}})


@pytest.mark.parametrize(
    ("asked", "rules"),
    [
        (body(1, "full", pilot_acts=True), ["broom.r1.move"]),
        (body(2, "full", pilot_acts=True, **TWO), ["broom.r2.move", "broom.r2.piloting"]),
        (body(1, **TWO), ["broom.r1.piloting"]),
        (body(2, team=team(broom={"move": None})), ["broom.r2.move"]),
        (body(1, house_rules={"move_table": [0, 5]}), ["broom.move.table"]),
        (body(1, support=True, support_slot="reaction"), ["broom.leg.checkpoint"]),
        (body(2, team=OVERDRAWN, **TWO), ["broom.judge.prana"]),
    ],
)
def test_an_illegal_leg_is_refused_with_every_rule_it_breaks(client, asked, rules):
    assert rules_of(problem(client, PATH, **asked)["violations"]) == rules


def test_an_ability_cannot_be_counted_twice(client):
    assert problem(client, PATH, **body(2, abilities=["luck", "luck"]))["errors"][0]["pointer"] == "/abilities/1"


def test_only_an_exempt_team_may_name_no_ability(client):
    assert leg(client, [], 2, abilities=[], team=team(exempt_at_normal_move=True))["distance"] == 4
    assert rules_of(problem(client, PATH, **body(2, abilities=[]))["violations"]) == ["broom.r2.piloting"]
