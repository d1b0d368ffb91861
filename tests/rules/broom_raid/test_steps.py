"""Each rule explains itself under its own id, with the figures of the rule text's examples where it has one."""

import re

import pytest

from rules.broom_raid.text import MESSAGES
from tests.rules.broom_raid.teams import SEVEN, team

FUMBLE = [1, 2]
LEG = {"move": "normal", "abilities": ["dexterity"]}


def explained(client, path, rule, faces, **body):
    answer = client.post(f"/v1/broom-raid/{path}", json={**body, "dice": {"faces": faces}})
    assert answer.status_code == 200, answer.text
    assert {f"broom.purpose/{roll['purpose']}" for roll in answer.json()["rolls"]} <= MESSAGES.keys()
    return " ".join(step["text"] for step in answer.json()["steps"] if step["rule"] == rule)


@pytest.mark.parametrize(
    ("rule", "revision", "plan", "faces", "says"),
    [
        ("broom.move.modifiers", 2, {"modifiers": {"before": -1, "after": 2}}, SEVEN, "by +2, to 5."),
        ("broom.r1.support", 1, {"support": True, "team": team(partner={"attack": 53})}, SEVEN * 2, "support of 6."),
        ("broom.r2.support", 2, {"support": True, "team": team(partner={"attack": 33})}, SEVEN * 2, "support of 8."),
        (
            "broom.leg.weapons",
            2,
            {"support": True, "team": team(partner={"attack": 33, "weapons": "close_only"})},
            SEVEN * 2,
            "support is 7.",
        ),
        ("broom.r1.crash", 1, {}, [*FUMBLE, 2, 6], "from 22 to 11. Ember: the fumble deals the pilot 8 damage"),
        ("broom.r2.crash", 2, {}, [*FUMBLE, 2, 6], "from 4 to 2. Ember: the fumble deals each rider 8 damage"),
        ("broom.leg.distance", 1, {"distance": 30}, SEVEN, "30 + 22 = 52."),
        ("broom.leg.score", 1, {"distance": 90}, SEVEN, "6 − 8 = -2."),
    ],
)
def test_a_round(client, rule, revision, plan, faces, says):
    teams, course = [{"team": team(), **LEG, **plan}], {"difficulty": 3, "length": 100}
    assert says in explained(client, "rounds", rule, faces, revision=revision, round=8, course=course, teams=teams)


@pytest.mark.parametrize(
    ("rule", "says"),
    [
        ("broom.r3.move_bonus", "from 27 to 30."),
        ("broom.r3.total", "(30, 17, 16, -2, 37) total 98."),
        ("broom.r3.checkpoints", "fumbled luck. Missed checkpoints: 1."),
        # (3 × 40 − 98) ÷ 5 is round 4.
        ("broom.r3.score", "11 − 4 for the round − 1 for missed checkpoints is a score of 6."),
    ],
)
def test_a_race_of_revision_3(client, rule, says):
    faces = [*SEVEN * 3, *FUMBLE, *SEVEN]
    assert says in explained(client, "races/score", rule, faces, course={"difficulty": 3}, teams=[team(move_bonus=1)])


def test_no_japanese_message_holds_an_id():
    assert [key for key, text in MESSAGES.items() if re.search(r"[a-z_]{3,}", re.sub(r"\{.*?\}", "", text.ja))] == []
