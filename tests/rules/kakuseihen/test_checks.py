from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import SeededDice, TableDice
from rules.core.referee import Referee
from rules.kakuseihen.checks import CheckQuestion, roll_check
from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/kakuseihen/checks"
THROWS = list(product(range(1, 11), repeat=2))


def rolled(faces, **check):
    return roll_check(CheckQuestion(**check), Referee(TableDice(faces)))


@pytest.mark.parametrize("mode", ["swap", "plain", "reverse"])
@pytest.mark.parametrize("value", [-5, 0, 10, 11, 43, 44, 98, 99, 110])
def test_all_hundred_rolls_in_each_reading(mode, value):
    """smt.check.roll and smt.check.doubles, against an oracle that works on the digits as written."""
    for faces in THROWS:
        digits = [str(face)[-1] for face in faces]
        text = "".join(digits if mode == "plain" else sorted(digits, reverse=mode == "reverse"))
        by_value = [["failure", "fumble"], ["success", "critical"]][int(text) <= value][text[0] == text[1]]
        result = rolled(faces, value=value, mode=mode)
        assert (result.reading, result.outcome) == (int(text), {"00": "critical", "99": "fumble"}.get(text, by_value))


def test_swap_at_30_by_count():
    # Lower digit 0, 1 or 2: 19 + 17 + 15 = 51 throws, of which 00, 11 and 22 are doubles. Seven doubles are left.
    outcomes = Counter(rolled(faces, value=30).outcome for faces in THROWS)
    assert outcomes == {"critical": 3, "success": 48, "fumble": 7, "failure": 42}


@pytest.mark.parametrize("mode", ["swap", "plain", "reverse"])
def test_a_curse_reverses_any_mode(client, mode):
    answer = ruling(client, PATH, [2, 9], value=30, mode=mode, cursed=True)
    assert answer["result"]["reading"] == 92
    assert "smt.status.curse" in rules_of(answer["steps"])


@pytest.mark.parametrize(
    ("options", "value", "rule"),
    [
        ({"modifier": -7}, 53, "smt.check.roll"),
        ({"advanced": 30}, 30, "smt.check.advanced"),
        ({"focus_turns": 2}, 80, "smt.turn.focus"),
        ({"focus_turns": 9}, 110, "smt.turn.focus"),
        ({"with_minor": True}, 40, "smt.turn.economy"),
        ({"semi_auto": True}, 50, "smt.weapon.extra_attack"),
        ({"stance": True}, 70, "smt.turn.stance"),
        ({"fate_raise": True, "house_rules": {"fate_raise": 15}}, 75, "smt.fate.raise"),
    ],
)
def test_each_modifier_to_a_value_of_60(client, options, value, rule):
    answer = ruling(client, PATH, [1, 2], value=60, **options)
    assert answer["result"]["effective_value"] == value
    assert answer["steps"][0]["rule"] == rule


def test_every_violation_is_reported_at_once(client):
    refusal = problem(client, PATH, value=60, advanced=15, fate_raise=True)
    assert rules_of(refusal["violations"]) == ["smt.check.advanced", "smt.fate.raise"]
    assert "house_rules.fate_raise" in refusal["violations"][1]["text"]


@pytest.mark.parametrize(
    "check",
    [{"value": 51}, {"value": 60, "advanced": 10}, {"value": 45, "focus_turns": 1}, {"value": 50, "modifier": 1}],
)
def test_an_automatic_success(client, check):
    answer = ruling(client, PATH, magic=True, take_automatic=True, **check)
    assert (answer["result"]["outcome"], answer["result"]["reading"], answer["rolls"]) == (
        "automatic_success",
        None,
        [],
    )


@pytest.mark.parametrize(
    "check",
    [{"value": 50}, {"modifier": -41}, {"cursed": True}, {"mode": "plain"}, {"with_minor": True}, {"magic": False}],
)
def test_no_automatic_success(client, check):
    refusal = problem(client, PATH, **{"value": 90, "magic": True, "take_automatic": True, **check})
    assert rules_of(refusal["violations"]) == ["smt.check.automatic"]


@pytest.mark.parametrize(
    ("faces", "broken", "after", "rule"),
    [
        ([7, 7], False, 77, "smt.check.doubles"),  # at the accident value is not over it
        ([8, 8], True, 77, "smt.weapon.break"),
        ([8, 7, 10, 4], False, 63, "smt.weapon.wear"),  # 77 - (10 + 4)
        ([9, 1], False, 77, "smt.check.roll"),  # read as 19, not as 91
    ],
)
def test_weapon_accidents(client, faces, broken, after, rule):
    answer = ruling(client, PATH, faces, value=90, accident_value=77)
    assert answer["result"]["weapon"] == {"broken": broken, "accident_value": after}
    assert answer["steps"][-1]["rule"] == rule


@given(st.text(min_size=1), st.integers(-20, 120), st.integers(0, 99), st.booleans())
def test_replaying_the_rolls_repeats_the_result(seed, value, accident_value, cursed):
    check = {"value": value, "accident_value": accident_value, "cursed": cursed}
    ref = Referee(SeededDice(seed))
    first = roll_check(CheckQuestion(**check), ref)
    assert rolled([roll.face for roll in ref.rolls], **check) == first
