"""The search against trying every set of effects on the resolver."""

import json
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from app.games.examples.dx3_odds import SEARCHES
from app.http.parsing import parse
from rules.core.referee import Referee
from rules.dx3.attacks import Defender
from rules.dx3.combos.legality import Shared, conflicts
from rules.dx3.combos.model import Choices, Declaration, GmRuling
from rules.dx3.combos.resolve import resolve_combo
from rules.dx3.odds.attacks import AttackQuestion, attack_odds
from rules.dx3.search import dominance
from rules.dx3.search.combos import search_combos
from rules.dx3.search.model import ComboSearch
from tests.support.rulings import problem, ruling

PATH = "/v1/dx3/combos/search"


def random_effect(rng, number):
    def rarely(value, usual=None, chance=0.1):
        return value if rng.random() < chance else usual

    modifiers = {
        field: rng.choice([-2, 1, 2, 3, "LV", "LV*2"])
        for field in rng.sample(["attack", "attack", "dice", "achievement", "damage_dice"], rng.randint(1, 2))
    }
    if rng.random() < 0.3:
        modifiers |= {"critical": rng.choice([-2, -1, -1, 1]), "critical_floor": rng.choice([None, 7, 8, 9])}
    return {
        "name": f"E{rarely(0, number, 0.05)}",
        "syndrome": rng.choice(["balor", "balor", "orcus", None]),
        "level": rng.randint(1, 3),
        "timings": rarely(["minor"], rng.choice([["major"], ["major", "reaction"]]), 0.05),
        "skills": rarely(rng.choice([[], ["melee"]]), rng.choice([["rc"], ["rc", "melee"], ["mind"], ["syndrome"]])),
        "difficulty": rarely(rng.choice(["automatic", 9, 20]), rng.choice(["opposed", None]), 0.2),
        "target": rarely("self", rng.choice([None, "single", "area", "area_selective"]), 0.05),
        "cost": rarely("1D10+1", rng.randint(0, 4)),
        "min_encroachment": rarely(rng.choice([80, 120]), 0),
        "combinable": rarely(False, True, 0.07),
        "bars": rarely([f"E{rng.randrange(12)}"], [], 0.2),
        "attack_kind": rng.choice([None, None, "ranged", "ranged", "melee"]),
        "reaction_kind": rarely(rng.choice(["dodge", "guard"])),
        "ignores_armor": rarely(True, False),
        "modifiers": modifiers,
    }


def brute_force(search):
    """Each cost at which the best result rises, and that result."""
    target = Defender(name="敵", dodge=search.dodge, guard=search.guard, armor=search.armor)

    @cache
    def value(**numbers):
        attack = AttackQuestion(
            ability=search.ability, skill_level=search.skill_level, targets=(target,), gm=GmRuling(**numbers)
        )
        odds = attack_odds(attack, Referee())
        return odds.hit if search.goal == "hit" else odds.mean

    fields = "dice encroachment_dice critical_value achievement attack damage_dice difficulty ignores_armor"
    asked, best = Declaration(effects=(), encroachment=search.encroachment, weapon=search.weapon), {}
    for size in range(len(search.effects) + 1):
        for effects in combinations(search.effects, size):
            if any(conflicts(Shared(effects), search.encroachment)):
                continue
            choices = Choices(timing="major", skill=search.skill if effects else None)
            combo = resolve_combo(replace(asked, effects=effects, choices=choices), Referee()).combo
            if combo and combo.target != "self" and (combo.attack_kind or search.weapon):
                cost = combo.cost.fixed + 5.5 * combo.cost.d10
                if search.budget is None or cost <= search.budget:
                    result = value(**{field: getattr(combo, field) for field in fields.split()})
                    best[cost] = max(result, best.get(cost, 0))
    rises = []
    for cost, result in sorted(best.items()):
        if not rises or result > rises[-1][1] + 1e-9:
            rises.append((cost, result))
    return rises


def random_search(seed):
    rng = Random(seed)
    body = {
        "effects": [random_effect(rng, number) for number in range(12 if seed % 6 == 0 else rng.randint(1, 9))],
        "skill": "rc",
        "ability": rng.randint(0, 5),
        "skill_level": rng.randint(0, 3),
        "encroachment": rng.choice([30, 85, 105]),
        "weapon": rng.choice([None, {"range": "close", "attack": 3, "accuracy": -1}]),
        "budget": rng.choice([None, 6, 12]),
        "goal": rng.choice(["damage", "damage", "hit"]),
        "armor": rng.choice([0, 8, 25]),
        **rng.choice(
            [{"guard": 5}, {"dodge": {"pool": 4, "modifier": 3}}, {"dodge": {"pool": 7, "critical_value": 8}}]
        ),
    }
    return parse(json.dumps(body).encode(), ComboSearch)


@pytest.mark.parametrize("seed", range(48))
def test_the_search_equals_brute_force(seed, monkeypatch):
    # Small blocks, so that small searches cross them as large ones do.
    monkeypatch.setattr(dominance, "_BLOCK", 16)
    search = random_search(seed)
    options, expected = search_combos(search, Referee()).options, brute_force(search)
    assert [option.mean_cost for option in options] == [cost for cost, _ in expected]
    found = [option.hit if search.goal == "hit" else option.mean_damage for option in options]
    assert found == pytest.approx([result for _, result in expected], abs=1e-9, rel=0)


def veteran(seed):
    """Thirty effects that all fit one attack, which is more than a real sheet's thirty do."""
    rng = Random(seed)
    effects = [
        {
            "name": f"E{number}",
            "syndrome": ["balor", "orcus"][number % 2],
            "level": rng.randint(1, 5),
            "timings": ["major"],
            "skills": ["rc"],
            "difficulty": "opposed",
            "attack_kind": "ranged" if number % 3 == 0 else None,
            "cost": rng.randint(1, 5),
            "ignores_armor": number == 7,
            "modifiers": {
                rng.choice(["attack", "attack", "dice", "dice", "achievement"]): rng.choice(["LV", "LV+1", "LV*2"])
            },
        }
        for number in range(30)
    ]
    effects[0] |= {"skills": ["syndrome"], "level": 2, "modifiers": {"critical": "-LV", "critical_floor": 7}}
    effects[1] |= {"modifiers": {"critical": -1, "critical_floor": 6}}
    dodge = {"pool": 12, "critical_value": 8}
    return {"effects": effects, "skill": "rc", "ability": 8, "encroachment": 110, "dodge": dodge, "armor": 10}


@pytest.mark.parametrize("seed", range(3))
def test_a_veterans_thirty_effects_fit_the_budget(client, seed):
    result = ruling(client, PATH, **veteran(seed))["result"]
    # Every one of them helps, and there is no limit on the cost.
    assert len(result["best"]["effects"]) == 30
    assert result["best"] == result["options"][-1]


def test_a_search_that_would_take_too_long_is_stopped(client):
    body, rng = veteran(1), Random(1)
    for effect in body["effects"]:
        effect["modifiers"] = {field: rng.randint(-999, 999) for field in ("attack", "dice", "achievement", "critical")}
    body["effects"] += [{**effect, "name": effect["name"] + "b"} for effect in body["effects"]]
    assert problem(client, PATH, **body)["code"] == "work_budget"


def test_an_option_has_the_odds_of_its_attack(client):
    (body,) = SEARCHES.values()
    rest = {"name": "休息", "timings": ["minor"]}
    result = ruling(client, PATH, **body | {"effects": [*body["effects"], rest]})["result"]
    assert result["unusable"] == ["休息"]
    assert result["options"][0]["effects"] == []
    attack = {field: body[field] for field in ("encroachment", "ability", "skill_level", "weapon")}
    effects = [effect for effect in body["effects"] if effect["name"] in result["best"]["effects"]]
    targets = [{"name": "敵", "dodge": body["dodge"], "armor": body["armor"]}]
    odds = ruling(client, "/v1/dx3/attacks/odds", **attack, effects=effects, targets=targets)["result"]
    assert (result["best"]["hit"], result["best"]["mean_damage"]) == pytest.approx((odds["hit"], odds["mean"]))


def test_a_bad_formula_is_pointed_to_and_no_attack_is_no_option(client):
    body = {"skill": "rc", "ability": 3}
    effects = [{"name": "A", "timings": ["minor"]}, {"name": "B", "timings": ["major"], "skills": ["rc"]}]
    assert ruling(client, PATH, **body, effects=effects)["result"] == {"best": None, "options": [], "unusable": ["A"]}
    effects[1]["modifiers"] = {"dice": "3/(LV-1)"}
    assert problem(client, PATH, **body, effects=effects)["errors"][0]["pointer"] == "/effects/1/modifiers/dice"
