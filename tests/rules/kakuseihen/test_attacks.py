import pytest

from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/kakuseihen/attacks"
GUN = {"name": "Gun", "kind": "ranged", "value": 70, "base_power": 20, "power_dice": 1}
HIT = [1, 2]


def attack(client, faces, target=None, weapon=None, **body):
    body = {"weapon": {**GUN, **(weapon or {})}, "targets": [{"defense": 9, **(target or {})}], **body}
    answer = ruling(client, PATH, faces, **body)
    return answer["result"], answer["result"]["targets"][0], rules_of(answer["steps"])


def weak_to(element):
    return {"affinities": [{"element": element, "affinity": "weak"}]}


def test_evasion_is_the_book_less_ten(client):
    """smt.reaction.evasion"""
    assert ruling(client, "/v1/kakuseihen/evasions", melee=38, magic=20)["result"] == {
        "melee": 28,
        "ranged": None,
        "magic": 10,
    }
    assert problem(client, "/v1/kakuseihen/evasions")["code"] == "invalid_request"
    _, target, _ = attack(client, [*HIT, 2, 5], {"reaction": {"book_evasion": 25, "stance": True}})
    assert (target["reaction"]["effective_value"], target["hit"], target["may_counter"]) == (25, False, True)


def test_a_fumble_hits_nobody_and_nobody_reacts(client):
    _, target, rules = attack(client, [8, 8], {"reaction": {"value": 30}, "fate_cancel": True})
    assert (target["hit"], target["reaction"], target["canceled"]) == (False, None, False)
    assert "smt.attack.fumble" in rules


@pytest.mark.parametrize(("kind", "value"), [("dodge", 30), ("dodge_counter", 30), ("defend", 50)])
def test_an_advanced_technique_spares_only_a_defense(client, kind, value):
    result, target, rules = attack(client, [*HIT, 7, 8, 1], {"reaction": {"kind": kind, "value": 50}}, advanced=20)
    assert (result["check"]["effective_value"], target["reaction"]["effective_value"]) == (50, value)
    assert "smt.reaction.advanced" in rules


@pytest.mark.parametrize(
    ("kind", "faces", "damage", "fumble"),
    [
        ("dodge", [7, 8], 14, None),  # 20 + 3 - 9
        ("dodge", [8, 8], 19, "heavy"),  # 23 - 4
        ("dodge", [9, 9], 23, "power"),
        ("dodge_counter", [9, 9], 23, "power"),
        ("defend", [9, 9], 14, None),
        ("defend", [1, 2], 9, None),  # 23 - (9 + 5)
    ],
)
def test_what_a_reaction_leaves(client, kind, faces, damage, fumble):
    """smt.reaction.resolve and smt.attack.dodge_fumble"""
    _, target, _ = attack(client, [*HIT, *faces, 3], {"reaction": {"kind": kind, "value": 50, "guard": 5}})
    assert (target["impact"]["damage"], target["impact"]["dodge_fumble"]) == (damage, fumble)


def test_a_dodge_counter_strikes_back(client):
    _, target, _ = attack(client, [*HIT, 1, 2], {"reaction": {"kind": "dodge_counter", "value": 50}})
    assert (target["hit"], target["strikes_back"], target["may_counter"]) == (False, True, False)


def test_fate_cancels(client):
    _, target, rules = attack(client, HIT, {"fate_cancel": True})
    assert (target["hit"], target["canceled"]) == (False, True)
    assert "smt.fate.cancel" in rules


@pytest.mark.parametrize("element", ["physical", "物", " Ｐｈｙｓｉｃａｌ　"])
def test_a_gun_is_physical(client, element):
    _, target, rules = attack(client, [*HIT, 3], weak_to(element))
    assert target["impact"]["damage"] == 37  # 23 × 2 - 9
    assert "smt.weapon.ranged" in rules


@pytest.mark.parametrize(("shotgun", "power"), [(False, 13), (True, 23)])
def test_a_shotgun_does_not_spread(client, shotgun, power):
    """smt.weapon.ranged"""
    _, target, _ = attack(client, [*HIT, 3], weapon={"area": "spread", "shotgun": shotgun})
    assert target["impact"]["power"] == power


def test_semi_auto_and_wear(client):
    """smt.weapon.extra_attack"""
    result, _, _ = attack(
        client, [6, 7, 2, 3], weapon={"semi_auto": True, "extra_attacks": 1, "accident_value": 60}, fire="semi_auto"
    )
    assert result["check"] == {
        "effective_value": 60,
        "reading": 67,
        "outcome": "failure",
        "weapon": {"broken": False, "accident_value": 55},
    }
    assert result["attacks_in_turn"] == 3


def test_full_auto_is_stronger_or_wider(client):
    """smt.weapon.full_auto"""
    gun = {"full_auto": {"single": {"base_power": 10, "power_dice": 1}, "area": {"base_power": -4}}}
    assert attack(client, [*HIT, 3, 4], weapon=gun, fire="full_auto_single")[1]["impact"]["power"] == 37
    result, _, _ = attack(client, [*HIT, 3], weapon=gun, fire="full_auto_area", targets=[{}, {"defense": 5}])
    assert [target["impact"]["damage"] for target in result["targets"]] == [19, 14]


@pytest.mark.parametrize(("replaces", "names"), [(False, ["poison", "sleep"]), (True, ["sleep"])])
def test_a_skill_replaces_element_and_area_but_not_side_effects(client, replaces, names):
    """smt.weapon.side_effect and smt.status.advanced"""
    skill = {
        "name": "S",
        "element": "fire",
        "area": "single",
        "side_effects": [{"name": "sleep"}],
        "replaces_side_effects": replaces,
    }
    weapon = {"area": "spread", "side_effects": [{"name": "poison"}]}
    result, target, _ = attack(client, [*HIT, 3], weak_to("fire"), weapon, skill=skill, advanced=10)
    assert target["impact"]["damage"] == 37
    assert [(status["name"], status["advanced"]) for status in target["impact"]["side_effects"]] == [
        (name, 10) for name in names
    ]
    assert result["for_gm"] == ([] if replaces else ["other_status"])


def test_negating_cancels_side_effects_and_the_fumble(client):
    """smt.damage.negated"""
    target = {"affinities": [{"element": "physical", "affinity": "immune"}], "reaction": {"value": 10}}
    impact = attack(client, [*HIT, 9, 9, 3], target, {"side_effects": [{"name": "curse"}]})[1]["impact"]
    assert (impact["damage"], impact["side_effects"], impact["dodge_fumble"]) == (0, [], None)


def test_a_sleeper_wakes_for_no_damage(client):
    _, target, rules = attack(client, [*HIT, 3], {"asleep": True, "defense": 99})
    assert (target["impact"]["damage"], target["impact"]["wakes"]) == (0, True)
    assert "smt.status.sleep" in rules


def test_magic_meets_magical_defense_and_a_support_adds(client):
    spell = {"name": "Spark", "kind": "magic", "value": 45, "base_power": 10}
    answer = ruling(
        client,
        PATH,
        [5],
        skill=spell,
        take_automatic=True,
        support={"modifier": 10, "power_dice": 1},
        targets=[{"defense": 9, "magic_defense": 2}],
    )
    assert answer["result"]["targets"][0]["impact"]["damage"] == 13  # 10 + 5 - 2


def test_a_critical_is_the_gms_until_the_table_says(client):
    dodging = {"reaction": {"value": 50}}
    result, target, _ = attack(client, [1, 1, 3])
    assert (result["for_gm"], target["impact"]["damage"]) == (["critical_attack"], 14)
    result, target, _ = attack(client, [1, 1, 1, 2], dodging)
    assert (result["for_gm"], target["hit"]) == (["critical_dodge"], False)
    switches = {
        "critical_needs_critical_dodge": True,
        "critical_hit": {"power_dice": 1, "multiplier": 2, "ignores_defense": True},
    }
    result, target, _ = attack(client, [1, 1, 1, 2, 3, 4], dodging, house_rules=switches)
    assert (result["for_gm"], target["impact"]["damage"]) == ([], 54)  # (20 + 3 + 4) × 2
    assert not attack(client, [1, 1, 2, 2], dodging, house_rules=switches)[1]["hit"]


def test_every_violation_is_reported(client):
    refusal = problem(
        client,
        PATH,
        weapon={**GUN, "broken": True},
        skill={"name": "S", "timing": "normal"},
        fire="semi_auto",
        advanced=5,
        targets=[{"asleep": True, "reaction": {"value": 9, "fate_raise": True}}, {}],
    )
    assert rules_of(refusal["violations"]) == [
        "smt.weapon.break",
        "smt.weapon.extra_attack",
        "smt.reaction.resolve",
        "smt.check.advanced",
        "smt.timing.use",
        "smt.status.sleep",
        "smt.fate.raise",
    ]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"targets": [{}]}, "/weapon"),
        ({"targets": [{}], "skill": {"name": "S"}}, "/value"),
        ({"targets": [{"reaction": {}}], "weapon": GUN}, "/targets/0/reaction/value"),
    ],
)
def test_a_missing_number_is_asked_for_by_name(client, body, pointer):
    assert problem(client, PATH, **body)["errors"][0]["pointer"] == pointer


def test_a_healing_skill_deals_no_damage(client):
    mend = {"name": "Mend", "timing": "normal", "value": 60, "base_power": 9, "heals": True}
    assert rules_of(problem(client, PATH, skill=mend, targets=[{}])["violations"]) == ["smt.timing.use"]


def test_a_cursed_target_dodges_by_reverse_swap(client):
    """smt.status.curse"""
    _, target, _ = attack(client, [*HIT, 1, 7, 3], {"reaction": {"value": 30}, "cursed": True})
    assert (target["reaction"]["reading"], target["hit"]) == (71, True)
