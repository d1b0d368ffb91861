"""Each symptom, under the switch. Akira comes by it at 90%, where a first die's parity and a second die name it."""

import pytest

from tests.rules.yggdrasill.play.party import AKIRA, Party
from tests.support.rulings import rules_of

ODD = ["power", "speech", "memory", "mind", "trance"]
EVEN = ["control", "overload", "hearing", "sight", "body"]
SKILLS = ["intimidation", "knowledge", "technique", "nimbleness", "speech", "inspiration", "might", "observation"]
SKILLS += ["perception", "stealth", "mind_reading", "fortune", "precision"]
SLASH = {"actor": "akira", "target": "hound"}
BITE = {"actor": "hound", "target": "akira"}


def suffering(client, symptom, onset=(), apply_symptoms=True):
    """At 90% every roll of Akira's has three dice."""
    sheet = {"skills": dict.fromkeys(SKILLS, 11), "max_hp": 40}
    table = Party(client, akira=sheet, runaway=89, apply_symptoms=apply_symptoms)
    faces = [1, ODD.index(symptom) + 1] if symptom in ODD else [2, EVEN.index(symptom) + 1]
    table.do("adjust", faces=[*faces, *onset], actor="akira", runaway=1)
    return table


@pytest.mark.parametrize(
    ("symptom", "halved"),
    [
        ("power", ["precision"]),
        ("speech", ["speech"]),
        ("memory", ["knowledge"]),
        ("mind", ["stealth", "mind_reading"]),
        ("trance", SKILLS),
        ("control", ["technique", "fortune"]),
        ("overload", ["inspiration"]),
        ("hearing", ["perception"]),
        ("sight", ["observation"]),
        ("body", ["nimbleness", "might"]),
    ],
)
def test_the_skills_that_each_symptom_halves(client, symptom, halved):
    table = suffering(client, symptom, onset=[2] * (symptom == "control"))
    checked = {*halved[:2], "intimidation"}
    totals = {s: table.do("make_check", faces=[2, 2, 2], actor="akira", skill=s)["result"]["total"] for s in checked}
    assert totals == {skill: 8 if skill in halved else 17 for skill in checked}


def test_without_the_switch_a_symptom_is_only_recorded(client):
    table = suffering(client, "trance", apply_symptoms=False)
    assert table.do("make_check", faces=[2, 2, 2], actor="akira", skill="might")["result"]["total"] == 17
    assert table.fight().do("attack", faces=[], **SLASH)["rolls"] == []


@pytest.mark.parametrize(
    ("symptom", "hit", "damage", "evade"),
    [("memory", 10, 8, 14), ("hearing", 21, 14, 7), ("sight", 16, 14, 10), ("body", 21, 5, 14)],
)
def test_the_figures_that_a_symptom_halves_in_battle(client, symptom, hit, damage, evade):
    """Unhindered: hit 9 + 12, which doubles 8; damage 6 + 18 or without the decisive die 6 + 6, less 4; evade 8 + 6."""
    table = suffering(client, symptom)
    table.do("attack", **SLASH)
    dice = [3, 3] if symptom == "memory" else [3, 3, 6]
    result = table.answer("hound", "decline", faces=[4, 4, 4, 2, *dice])["result"]
    assert (result["actor_total"], result["damage"]) == (hit, damage)
    table.do("attack", **BITE, modifier=-3)
    assert table.answer("akira", "decline", faces=[2, 2, 2, 2])["result"]["target_total"] == evade


def test_power_disorder_wastes_a_power_and_feeds_runaway(client):
    table = suffering(client, "power").fight()
    assert table.numbers("akira")[2] == 92
    event = table.do("attack", faces=[3], **SLASH, technique={"name": "Flare", "pp_cost": 4})
    assert "ygg.runaway.symptom_effects" in rules_of(event["steps"])
    assert (table.numbers("akira")[1:3], table.waiting()) == ((26, 96), [("hound", "attack")])
    table.do("adjust", faces=[2, 1, 1], actor="akira", runaway=14)
    assert table.numbers("akira")[2] == 112
    table.next_round()
    table.do("attack", faces=[], **SLASH, technique={"name": "Knife", "weapon": True})
    assert table.waiting() == [("hound", "react")]


def test_speech_disorder_wastes_ae_but_not_bursts(client):
    table, check = suffering(client, "speech"), {"actor": "akira", "skill": "might", "concentration": 5, "bursts": 1}
    assert table.do("make_check", faces=[1, 2, 2, 2, 2], **check)["result"]["total"] == 19
    assert table.do("make_check", faces=[2, 2, 2, 2, 2], **check)["result"]["total"] == 24
    assert table.numbers("akira")[1] == 20
    assert table.do("make_check", faces=[5, 2], actor="mio", skill="might", yells=["akira"])["result"]["total"] == 2
    assert table.do("first_aid", faces=[1], actor="akira", target="mio")["result"] is None


def test_mental_disorder_lets_an_attack_through_unless_burst(client):
    table = suffering(client, "mind")
    table.do("attack", **BITE)
    result = table.answer("akira", "decline", faces=[2, 1, 2, 2])["result"]
    assert [result[key] for key in ("success", "target_total", "decisive", "damage")] == [True, None, False, 4]
    table.do("attack", **BITE)
    table.answer("akira", "react", activation_burst=True)
    assert table.answer("hound", "decline", faces=[2, 2, 2, 2])["result"]["target_total"] == 14


def test_a_trance_takes_the_turn_and_nothing_is_paid(client):
    table = suffering(client, "trance").fight()
    table.do("attack", faces=[5], **SLASH, boosts=1)
    assert (table.numbers("akira")[1], table.waiting()) == (30, [("hound", "attack")])
    table.next_round()
    table.do("attack", faces=[], **SLASH, activation_burst=True)
    assert table.waiting() == [("hound", "react")]


def test_control_disorder_misfires_at_onset_and_in_each_pre_action(client):
    table = suffering(client, "control", onset=[1, 1, 2, 2])  # at Akira himself, for 4 + 6
    assert table.numbers("akira")[0] == 40 - 4 - AKIRA["power_attack"]["flat"]
    table.fight().do("end_turn", faces=[3, 2], actor="akira")
    assert (table.state()["clash"]["kind"], table.waiting()) == ("misfire", [("mio", "react")])


def test_overload_wounds_at_onset_and_with_each_action(client):
    table = suffering(client, "overload").fight()
    assert table.numbers("akira")[0] == 37  # 11 / 3
    table.do("use_power", faces=[], actor="akira", name="Hum")
    assert table.numbers("akira")[0] == 34
