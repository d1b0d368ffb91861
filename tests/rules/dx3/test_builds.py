import pytest

from tests.support.rulings import rules_of, ruling

PURE = {"syndromes": ["exile"], "concentrate": "exile"}
CROSS = {**PURE, "syndromes": ["exile", "orcus"]}
TRI = {**CROSS, "optional_syndrome": "balor"}


def validate(client, build, *effects):
    effects = [{"name": "A", "syndrome": "exile", "timings": ["major"], **effect} for effect in effects]
    return ruling(client, "/v1/dx3/builds/validate", **build, effects=effects)["result"]


@pytest.mark.parametrize(
    ("build", "syndrome", "maximum", "cap"),
    [
        (PURE, "exile", 3, 5),
        (CROSS, "exile", 3, 3),
        (TRI, "exile", 3, 2),
        (TRI, "exile", 1, 1),
        (PURE, None, 3, 3),
        (TRI, None, 3, 3),
    ],
)
def test_level_caps(client, build, syndrome, maximum, cap):
    effect = {"syndrome": syndrome, "max_level": maximum}
    result = validate(client, build, {**effect, "level": cap})
    assert (result["legal"], result["effects"][0]["level_cap"]) == (True, cap)
    assert rules_of(validate(client, build, {**effect, "level": cap + 1})["violations"]) == ["dx3.build.level"]


@pytest.mark.parametrize(
    ("build", "effect", "broken"),
    [
        (CROSS, {"syndrome": "balor"}, ["dx3.build.syndrome"]),
        ({**PURE, "syndromes": ["exile", "exile"]}, {}, ["dx3.build.syndrome"]),
        ({**PURE, "optional_syndrome": "balor"}, {}, ["dx3.build.syndrome"]),
        (TRI, {"pure_only": True}, ["dx3.build.pure_only"]),
        (TRI, {"syndrome": None, "min_encroachment": 100}, ["dx3.build.tri_100"]),
        (TRI, {"min_encroachment": 120}, []),
        (TRI, {"syndrome": "balor", "min_encroachment": 80}, ["dx3.build.optional_80"]),
        (TRI, {"min_encroachment": 80}, []),
        ({**PURE, "concentrate": "balor"}, {}, ["dx3.build.automatic"]),
        (PURE, {"name": "Concentrate", "level": 1}, ["dx3.build.automatic"]),
        (PURE, {"name": "リザレクト", "syndrome": None, "level": 4}, ["dx3.build.level"]),
        ({**CROSS, "waive": ["dx3.build.pure_only"]}, {"pure_only": True}, []),
    ],
)
def test_what_a_breed_may_take(client, build, effect, broken):
    assert rules_of(validate(client, build, effect)["violations"]) == broken


def test_automatic_effects_are_added_once_and_others_may_go_unchecked(client):
    effects = validate(client, PURE, {"level": 9}, {"name": "resurrect", "level": 2})["effects"]
    assert [(e["name"], e["level"], e["level_cap"], e["unchecked"]) for e in effects] == [
        ("A", 9, None, True),
        ("resurrect", 2, 3, False),
        ("ワーディング", 1, 1, False),
        ("コンセントレイト:exile", 2, 5, False),
    ]


def test_there_is_one_concentrate_for_each_syndrome(client):
    first, second = {"name": "Concentrate", "level": 2}, {"name": "コンセントレイト:2", "level": 2}
    assert rules_of(validate(client, CROSS, first, second)["violations"]) == ["dx3.concentrate"]
    assert validate(client, CROSS, first, {**second, "syndrome": "orcus"})["legal"]
