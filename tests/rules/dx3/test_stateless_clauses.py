"""Clauses, weapons and damage reduction in the resolver, attacks and their odds."""

import json
from collections import Counter
from itertools import combinations

import pytest

from app.http.parsing import parse
from rules.dx3.attacks import Attack, roll_attack
from tests.support.rulings import problem, rules_of, ruling

from .test_odds import walk

RESOLVE, ATTACKS = "/v1/dx3/combos/resolve", "/v1/dx3/attacks"
SWORD = {"range": "close", "attack": 10, "kind": "melee"}


def modify(stat, amount, **clause):
    return {"what": {"type": "modify", "stat": stat, "amount": amount}, **clause}


def forbid(ban, **clause):
    return {"what": {"type": "forbid", "ban": ban}, **clause}


def only(type, *any_of):
    return {"only_if": [{"type": type, "any_of": list(any_of)}]}


def blow(*clauses, name="Blow", **fields):
    row = {"timings": ["major"], "skills": ["melee"], "difficulty": "opposed", "level": 2}
    return {"name": name, **row, "clauses": list(clauses), **fields}


def combo(client, *effects, **body):
    return ruling(client, RESOLVE, effects=effects, **body)["result"]["combo"]


def test_a_clause_counts_only_where_its_condition_holds(client):
    effect = blow(
        modify("dice", "LV", **only("skill", "body")),
        modify("attack", 7, **only("combined", "Edge")),
        modify("achievement", 4, **only("standing", "stealth")),
        modify("damage", {"d10": 2, "plus": "mind"}),
    )
    plain = combo(client, effect)
    assert [plain[field] for field in ("dice", "attack", "achievement", "damage_dice")] == [2, 0, 0, 2]
    user = {"standing": ["stealth"], "numbers": {"mind": 5}, "statuses": ["daze"]}
    full = combo(client, effect, blow(name="Edge"), user=user)
    assert [full[field] for field in ("dice", "attack", "achievement")] == [0, 12, 4]


def test_effects_in_force_add_their_modifiers_and_raise_levels(client):
    might = {"name": "Might", "timings": ["constant"], "modifiers": {"attack": 3}, "clauses": [modify("level", 1)]}
    aim = {"name": "Aim", "timings": ["constant"], "skills": ["ranged"], "modifiers": {"attack": 50}}
    assert combo(client, blow(modifiers={"attack": "LV*2"}), in_force=[might, aim])["attack"] == 6 + 3


def test_a_sheets_figures_hold_constant_effects_but_not_an_allys(client):
    might = {"name": "Might", "timings": ["constant"], "clauses": [modify("attack", 3)]}
    cheer = {"name": "Cheer", "timings": ["setup"], "clauses": [modify("attack", 4, to="target", lasts="round")]}
    body = {"in_force": [might, cheer], "figures": {"tiers": [{"attack": 20}]}}
    assert combo(client, blow(modify("attack", 9), unread=True), **body)["attack"] == 24


def test_an_effect_that_needs_another_is_illegal_without_it(client):
    """dx3.use.restriction"""
    limit = blow({"what": {"type": "usable"}, **only("combined", "Edge")})
    assert rules_of(ruling(client, RESOLVE, effects=[limit])["result"]["violations"]) == ["dx3.use.restriction"]
    assert combo(client, limit, blow(name="Edge"))


def strike(client, faces, *clauses, **target):
    body = {"effects": [blow(*clauses)], "weapon": SWORD, "ability": 1, "targets": [{"name": "a", **target}]}
    return ruling(client, ATTACKS, faces, **body)["result"]


@pytest.mark.parametrize(
    ("clause", "target", "dodge", "damage"),
    [
        (modify("dice", -2, to="opponent", **only("doing", "dodge")), {"dodge": {"pool": 3}}, [2], 14),
        (forbid("dodge", to="opponent"), {"dodge": {"pool": 3}}, [], 14),
        (forbid("guard", to="opponent"), {"guard": 5, "armor": 2}, [], 12),
        (modify("armor", -5, to="target"), {"armor": 8}, [], 11),
        ({"what": {"type": "permit", "permission": "ignore_armor"}}, {"armor": 8, "reduction": 3}, [], 11),
        (forbid("reduce_damage", to="opponent"), {"reduction": 9}, [], 14),
        (modify("attack", 0), {"dodge": {"pool": 3}, "statuses": ["berserk"], "armor": 4, "reduction": 20}, [], 0),
    ],
)
def test_clauses_bear_on_the_target(client, clause, target, dodge, damage):
    """dx3.damage.reduction: the check is 5, and the damage roll 4 + 10."""
    [result] = strike(client, [5, *dodge, 4], clause, **target)["targets"]
    assert (result["hit"], result["damage"]) == (True, damage)


def test_an_attack_without_damage_rolls_none(client):
    """dx3.damage.reduction"""
    result = strike(client, [5], forbid("deal_damage"))
    assert (result["damage_roll"], result["targets"][0]["hit"]) == (None, True)


@pytest.mark.parametrize(
    "clause",
    [modify("achievement", {"d10": 1, "flat": -10}), modify("achievement", {"d10": -1}), forbid("deal_damage")],
)
def test_the_odds_follow_the_same_clauses(client, clause):
    effects = [blow(clause, modify("armor", -2, to="opponent"), modifiers={"critical": 1}, difficulty=-3)]
    body = {"effects": effects, "weapon": SWORD, "ability": 1, "targets": [{"name": "a", "armor": 9, "reduction": 6}]}
    attack = parse(json.dumps(body).encode(), Attack)
    outcomes, _ = walk(lambda ref: roll_attack(attack, ref).targets[0].damage)
    odds = ruling(client, f"{ATTACKS}/odds", **body)["result"]["distribution"]
    assert {chance["value"]: chance["probability"] for chance in odds} == pytest.approx(Counter(outcomes))


def test_an_attack_that_needs_a_weapon_and_has_none_is_bare_handed(client):
    """dx3.weapon.bare_hands"""
    body = {"ability": 1, "targets": [{"name": "a"}]}
    claws = {"name": "Claws", "timings": ["constant"], "bare_hands": {"attack": "LV+8"}}
    asked = [{}, {"effects": [blow(range="weapon")]}, {"in_force": [claws]}]
    assert [ruling(client, ATTACKS, [5, 7], **body, **more)["result"]["damage_roll"] for more in asked] == [2, 2, 16]


def test_a_weapon_keeps_to_its_skill_and_to_attacks(client):
    """dx3.weapon.skill"""
    body = {"weapon": SWORD, "ability": 1, "targets": [{"name": "a"}]}
    for effect in (blow(skills=["ranged"]), blow(attack_kind="ranged")):
        assert rules_of(problem(client, ATTACKS, **body, effects=[effect])["violations"]) == ["dx3.weapon.skill"]
    stoke = {"name": "Stoke", "timings": ["minor"], "modifiers": {"attack": 4}}
    assert combo(client, stoke, weapon=SWORD)["attack"] == 4


def test_the_resolver_reports_what_a_combo_has_no_field_for(client):
    effects = [blow(modify("achievement", {"d10": "LV"}), forbid("deal_damage"))]
    extra = ruling(client, RESOLVE, effects=effects)["result"]["from_clauses"]
    assert extra == {"achievement_dice": 2, "guard_dice": 0, "deals_damage": False}


@pytest.mark.parametrize(
    "in_force", [[], [blow(modify("dice", 2, **only("skill", "melee")), timings=["constant"], name="Might")]]
)
def test_the_search_finds_what_trying_every_set_finds(client, in_force):
    effects = [
        blow(modify("dice", "LV"), name="Quick", cost=1),
        blow(modify("attack", 3), name="Edge", cost=2),
        blow(modify("attack", 15), {"what": {"type": "usable"}, **only("combined", "Edge")}, name="Limit", cost=3),
        blow(forbid("dodge", to="opponent"), name="Blind", cost=4),
        blow(modify("attack", 30), forbid("deal_damage"), name="Feint", cost=1),
    ]
    shared = {"ability": 2, "weapon": SWORD, "in_force": in_force}
    target = {"dodge": {"pool": 5}, "armor": 6}
    best = {}
    for size in range(len(effects) + 1):
        for some in combinations(effects, size):
            body = {**shared, "effects": some, "gm": {"skill": "melee"}, "targets": [{"name": "a", **target}]}
            if odds := client.post(f"{ATTACKS}/odds", json=body).json().get("result"):
                cost = sum(effect["cost"] for effect in some)
                best[cost] = max(odds["mean"], best.get(cost, 0))
    rising = {cost: mean for cost, mean in best.items() if all(mean > best[less] for less in best if less < cost)}
    found = ruling(client, "/v1/dx3/combos/search", **shared, **target, effects=effects, skill="melee")["result"]
    assert {option["mean_cost"]: option["mean_damage"] for option in found["options"]} == pytest.approx(rising)
    assert found["unusable"] == []


def test_an_attack_reads_its_targets_numbers_and_the_number_picked(client):
    clauses = (
        modify("attack", {"plus": "hp", "of": "target", "divided_by": 10}, **only("kind", "checked")),
        {"what": {"type": "pick", "up_to": "LV"}},
        modify("attack", {"plus": "picked", "times": 100}),
    )
    user = {"numbers": {"others": [{"figure": "picked", "value": 7}]}}
    body = {"effects": [blow(*clauses)], "weapon": SWORD, "ability": 1, "user": user}
    attack = ruling(client, ATTACKS, targets=[{"name": "Ogre", "numbers": {"hp": 45}}], **body)
    assert attack["result"]["combo"]["attack"] == 10 + 4 + 200


def test_clauses_change_other_effects_rows_and_bound_a_number(client):
    lift = {"what": {"type": "permit", "permission": "ignore_restriction"}}
    ease = blow(
        modify("cost", -2),
        modify("targets", 2),
        lift,
        {"what": {"type": "modify", "stat": "attack", "amount": -30, "floor": 0}},
        name="Ease",
    )
    merged = combo(client, blow(cost=5, target="single", min_encroachment=100), ease, weapon=SWORD)
    assert (merged["cost"]["fixed"], merged["target"], merged["attack"]) == (3, {"count": 3}, 0)
    seal = blow(forbid("use_effects", lasts="scene", **only("combined", "Blow")), name="Seal")
    assert not ruling(client, RESOLVE, effects=[blow()], in_force=[seal])["result"]["legal"]


def test_only_the_named_bad_status_is_ignored(client):
    def dice(status):
        numb = blow({"what": {"type": "permit", "permission": "ignore_statuses", "statuses": [status]}})
        return combo(client, numb, user={"statuses": ["daze", "taint"]})["dice"]

    assert (dice("daze"), dice("taint")) == (0, -2)


def test_what_effects_in_force_do_to_a_number_is_ignored(client):
    hexes = [
        blow(modify("dice", -1, lasts="scene"), name="Hex"),
        blow(name="Jinx", modifiers={"dice": -4, "attack": 3}),
    ]
    merged = combo(client, blow({"what": {"type": "ignore", "stat": "dice"}}), in_force=hexes)
    assert (merged["dice"], merged["attack"]) == (0, 3)
