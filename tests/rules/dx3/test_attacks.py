from app.games.examples.dx3 import ASH_BLOOM, CINDER_LANCE
from tests.support.rulings import problem, rules_of, ruling

ATTACKS = "/v1/dx3/attacks"
SWORD = {"range": "close", "attack": 3, "accuracy": -1}


def test_one_check_and_one_damage_roll_serve_every_target(client):
    """dx3.use.many_targets, dx3.damage, dx3.use.cost_after: crossing 100% leaves the attack power at 3 × 2 + 2."""
    targets = [
        {"name": "tie", "dodge": {"pool": 1, "modifier": 10}},
        {"name": "slow", "dodge": {"pool": 1}, "armor": 2},
        {"name": "guard", "guard": 4, "armor": 5},
        {"name": "wall", "armor": 99},
    ]
    # 1 + 2 dice: 10 + 5 + 2 = 17. Dodges 17 and 9. Damage 6 + 4 + 8 = 18.
    body = {"effects": [CINDER_LANCE, ASH_BLOOM], "encroachment": 98, "ability": 1, "skill_level": 2}
    result = ruling(client, ATTACKS, [10, 2, 3, 5, 7, 9, 6, 4], **body, targets=targets)["result"]
    assert [(t["hit"], t["damage"]) for t in result["targets"]] == [(False, 0), (True, 16), (True, 9), (True, 0)]
    assert (result["damage_roll"], result["encroachment"]) == (18, 104)


def test_ignoring_armor_leaves_guard(client):
    # 9 - 1 = 8 gives one die: 7 + 3 - 4.
    body = {"weapon": SWORD, "ability": 1, "gm": {"ignores_armor": True}}
    result = ruling(client, ATTACKS, [9, 7], **body, targets=[{"name": "a", "guard": 4, "armor": 5}])["result"]
    assert result["targets"][0]["damage"] == 6


def test_a_failed_check_hits_nobody_and_still_costs(client):
    """dx3.use.apply"""
    for face, difficulty in [(1, "opposed"), (8, 9)]:
        effects = [{**CINDER_LANCE, "difficulty": difficulty}]
        result = ruling(client, ATTACKS, [face], effects=effects, ability=1, targets=[{"name": "a"}])["result"]
        assert (result["targets"][0]["hit"], result["damage_roll"], result["encroachment"]) == (False, None, 2)


def test_targets_are_checked_against_count_range_and_engagement(client):
    effect = {**CINDER_LANCE, "range": {"meters": 10}, "excludes_own_engagement": True}
    targets = [{"name": "a", "engaged": True}, {"name": "b", "distance": 11}]
    refused = problem(client, ATTACKS, effects=[effect], ability=1, targets=targets)
    assert rules_of(refused["violations"]) == ["dx3.combo.target", "dx3.combo.own_engagement", "dx3.engagement"]


def test_outside_the_major_action_an_attack_needs_an_attack_effect(client):
    body = {"ability": 1, "targets": [{"name": "a"}]}
    minor = {**CINDER_LANCE, "timings": ["minor"]}
    refused = problem(client, ATTACKS, **body, effects=[{**minor, "attack_kind": None}])
    assert rules_of(refused["violations"]) == ["dx3.use.timing"]
    assert ruling(client, ATTACKS, [5, 1], **body, effects=[minor])["result"]["damage_roll"] == 9  # 1 + 3 × 2 + 2


def test_an_open_choice_must_be_settled_first(client):
    refused = problem(
        client, ATTACKS, effects=[{**CINDER_LANCE, "skills": ["mind"]}], ability=1, targets=[{"name": "a"}]
    )
    assert "choices.skill" in refused["violations"][0]["text"]


def test_declarations_go_by_initiative_then_pcs_then_as_sent(client):
    """dx3.use.simultaneous"""
    rows = [("a", 5, "enemy"), ("c", 5, "pc"), ("b", 5, "pc"), ("d", 6, "enemy")]
    characters = [{"name": name, "initiative": initiative, "side": side} for name, initiative, side in rows]
    assert ruling(client, "/v1/dx3/declarations/order", characters=characters)["result"]["order"] == list("dcba")
