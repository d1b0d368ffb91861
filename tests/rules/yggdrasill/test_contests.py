import pytest

from tests.support.rulings import problem, rules_of, ruling

V1 = "/v1/yggdrasill"
SIDES = {"actor": {"value": 5}, "opponent": {"value": 6}}


@pytest.mark.parametrize(
    ("faces", "success"), [([4, 2], True), ([2, 2], False), ([3, 2, 6, 6, 6, 1], True), ([3, 2, 1, 2], False)]
)
def test_ties_are_broken_by_plain_dice(client, faces, success):
    """ygg.check.opposed"""
    assert ruling(client, f"{V1}/opposed-checks", faces, **SIDES)["result"]["success"] is success


def test_derived_checks(client):
    """ygg.check.sense_strength, ygg.check.ambush"""
    path, costs = f"{V1}/derived-checks", {"ambush_cost": 2}
    sensed = ruling(client, path, [5, 2], kind="sense_strength", skill="observation", house_rules=costs, **SIDES)[
        "result"
    ]
    assert (sensed["reveals_strength"], sensed["halves_defense"], sensed["actor"]["pp_cost"]) == (True, False, 0)
    ambush = ruling(client, path, [5, 2], kind="ambush", house_rules=costs, **SIDES)["result"]
    assert (ambush["reveals_strength"], ambush["halves_defense"], ambush["actor"]["pp_cost"]) == (False, True, 2)
    assert not ruling(client, path, [2, 5], kind="ambush", **SIDES)["result"]["halves_defense"]
    wrong = problem(
        client, path, kind="ambush", skill="speech", instant=True, **{**SIDES, "actor": {"value": 1, "yells": 1}}
    )
    assert rules_of(wrong["violations"]) == ["ygg.check.skills", "ygg.attack.instant"]


@pytest.mark.parametrize(
    ("skills", "rank", "targets"),
    [
        ((1, 2), "E", [(4, 5), (9, 10), (14, 15)]),
        ((3, 4), "D", [(6, 7), (11, 12), (16, 17)]),
        ((5, 8), "C", [(8, 11), (13, 16), (18, 21)]),
        ((9, 11), "B", [(12, 14), (17, 19), (22, 24)]),
        ((12, 14), "A", [(15, 17), (20, 22), (25, 27)]),
        ((15, 99), "S", [(18, None), (23, None), (28, None)]),
    ],
)
def test_the_difficulty_table_at_both_ends_of_each_rank(client, skills, rank, targets):
    """ygg.check.difficulty"""
    for skill in skills:
        cells = ruling(client, f"{V1}/difficulties", skill_value=skill)["result"]["items"]
        assert [cell["code"] for cell in cells] == [mode + rank for mode in "NHS"]
        assert [(cell["min_target"], cell["max_target"]) for cell in cells] == targets


def test_a_difficulty_code_as_people_type_it(client):
    assert ruling(client, f"{V1}/difficulties", code=" Ｓａ　")["summary"] == "Targets: SA 25–27"
    assert problem(client, f"{V1}/difficulties", code="AS")["errors"][0]["pointer"] == "/code"


def test_tied_sides_roll_and_tied_allies_share_a_rank(client):
    """ygg.round.initiative"""
    cast = [("A", "pc", 8, 2), ("B", "pc", 10, 0), ("X", "enemy", 10, 0), ("C", "pc", 20, 9), ("Y", "enemy", 26, 0)]
    characters = [dict(zip(("name", "side", "action_value", "concentration"), one, strict=True)) for one in cast]
    order = ruling(client, f"{V1}/initiatives", [3, 3, 2, 6], characters=characters)["result"]["order"]
    assert [(place["name"], place["rank"]) for place in order] == [("Y", 1), ("C", 2), ("X", 3), ("A", 4), ("B", 4)]
    assert (order[1]["action_value"], order[1]["pp_cost"]) == (25, 9)
