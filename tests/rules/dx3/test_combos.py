import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.rulings import problem, rules_of, ruling

RESOLVE = "/v1/dx3/combos/resolve"


def fx(name, **fields):
    return {"name": name, "syndrome": "chimaera", "timings": ["major"], "skills": ["melee"], **fields}


def pair(field, first, second):
    return [fx("A", **{field: first}), fx("B", **{field: second})]


@pytest.fixture
def resolve(client):
    return lambda effects, **more: ruling(client, RESOLVE, effects=effects, **more)["result"]


@pytest.mark.parametrize(
    ("rule", "effects", "named"),
    [
        ("dx3.combo.timing", pair("timings", ["major"], ["minor"]), ["A", "B"]),
        ("dx3.combo.timing", [fx("A", timings=["constant"])], ["A"]),
        ("dx3.combo.skill", pair("skills", [], ["melee"]), ["A", "B"]),
        ("dx3.combo.skill", pair("skills", ["info:UGN"], ["info:FH"]), ["A", "B"]),
        ("dx3.combo.syndrome_partner", pair("skills", ["syndrome"], []), ["A"]),
        ("dx3.combo.syndrome_partner", [fx("A", skills=["syndrome"]), fx("B", syndrome="exile")], ["A"]),
        ("dx3.combo.uncombinable", pair("combinable", True, False), ["B"]),
        ("dx3.combo.uncombinable", [fx("A", bars=["コンセントレイト"]), fx("Concentrate：x")], ["A", "Concentrate：x"]),
        ("dx3.combo.duplicate", [fx("A"), fx("《Ａ》 ")], ["A"]),
        ("dx3.combo.attack_kind", pair("attack_kind", "melee", "ranged"), ["A", "B"]),
        ("dx3.combo.reaction_kind", pair("reaction_kind", "dodge", "guard"), ["A", "B"]),
        ("dx3.use.restriction", pair("min_encroachment", 0, 80), ["B"]),
    ],
)
def test_a_violation_names_its_rule_and_effects_and_can_be_waived(resolve, rule, effects, named):
    result = resolve(effects)
    assert [(v["rule"], v["effects"]) for v in result["violations"]] == [(rule, named)]
    assert (result["legal"], result["combo"]) == (False, None)
    assert resolve(effects, gm={"waive": [rule]})["legal"]


@pytest.mark.parametrize(
    ("rule", "effects", "field", "value", "deciding"),
    [
        ("dx3.combo.timing", pair("timings", ["major", "reaction"], ["reaction"]), "timing", "reaction", "AB"),
        ("dx3.combo.skill", pair("skills", ["social"], ["ｉｎｆｏ： UGN"]), "skill", "info:UGN", "AB"),
        ("dx3.combo.skill", pair("skills", ["syndrome"], ["rc"]), "skill", "rc", "B"),
        ("dx3.combo.target", pair("target", {"count": 3}, {"count": 2}), "target", {"count": 2}, "B"),
        ("dx3.combo.target", pair("target", {"count": "LV"}, "area"), "target", "single", "A"),
        ("dx3.combo.target", pair("target", "scene", "area"), "target", "area", "B"),
        ("dx3.combo.target", [fx("A", attack_kind="melee")], "target", "single", ""),
        ("dx3.combo.range", pair("range", "sight", {"meters": "LV*10"}), "range", {"meters": 10}, "B"),
        ("dx3.combo.range", pair("range", "weapon", "close"), "range", "close", "B"),
        ("dx3.combo.range", pair("range", "weapon", "sight"), "range", "weapon", "A"),
        ("dx3.combo.override", [fx("A", range="close"), fx("B", sets_range="sight")], "range", "sight", "B"),
        ("dx3.combo.difficulty", pair("difficulty", 30, "opposed"), "difficulty", "opposed", "B"),
        ("dx3.combo.difficulty", pair("difficulty", 0, "automatic"), "difficulty", 0, "A"),
        ("dx3.combo.cost", pair("cost", "２ｄ１０ + 1", 3), "cost", {"fixed": 4, "d10": 2}, "AB"),
        ("dx3.combo.attack_sum", pair("modifiers", {"attack": 4}, {"attack": 2}), "attack", 6, "AB"),
        ("dx3.combo.attack_sum", pair("modifiers", {"dice": 4}, {"dice": -1}), "dice", 3, "AB"),
        ("dx3.combo.guard_sum", pair("modifiers", {"guard": 2}, {"guard": 4}), "guard", 6, "AB"),
        (
            "dx3.combo.own_engagement",
            pair("excludes_own_engagement", True, False),
            "excludes_own_engagement",
            True,
            "A",
        ),
        # 10 - 3 - 2 = 5, held at the lower of the floors 7 and 6.
        (
            "dx3.combo.critical",
            pair("modifiers", {"critical": -3, "critical_floor": 7}, {"critical": -2, "critical_floor": 6}),
            "critical_value",
            6,
            "B",
        ),
        ("dx3.combo.critical", [fx("A", modifiers={"critical": -20})], "critical_value", 2, ""),
    ],
)
def test_a_field_merges_and_says_what_decided_it(resolve, rule, effects, field, value, deciding):
    result = resolve(effects)
    assert result["combo"][field] == value
    source = {"field": field, "layer": "effect" if deciding else "rule", "rule": rule, "effects": list(deciding)}
    assert source in result["decided_by"]


@pytest.mark.parametrize(
    ("effects", "field", "options", "wrong"),
    [
        ([fx("A", timings=["major", "reaction"])], "timing", ["major", "reaction"], "minor"),
        ([fx("A", skills=["body"])], "skill", ["dodge", "melee", "ride"], "rc"),
        (pair("sets_target", "scene", "area"), "target", ["scene", "area"], "single"),
        (pair("range", "weapon", {"meters": 5}), "range", ["weapon", {"meters": 5}], "sight"),
    ],
)
def test_a_choice_is_offered_taken_or_refused(resolve, effects, field, options, wrong):
    result = resolve(effects)
    assert [(c["field"], c["options"]) for c in result["open_choices"]] == [(field, options)]
    assert (result["legal"], result["combo"][field]) == (True, None)
    assert resolve(effects, choices={field: options[1]})["combo"][field] == options[1]
    assert rules_of(resolve(effects, choices={field: wrong})["violations"]) == [f"dx3.combo.{field}"]


def test_the_bare_hands_are_open_only_where_effects_differ(resolve):
    effects = pair("bare_hands", {"attack": "LV+8", "guard": 1}, {"attack": 6, "guard": 6})
    result = resolve(effects, choices={"bare_hands": {"attack": "A"}})
    assert result["combo"]["bare_hands"] == {"attack": 9, "guard": None, "accuracy": 0}
    assert result["open_choices"] == [
        {"field": "bare_hands.guard", "options": ["A", "B"], "rule": "dx3.combo.bare_hands"}
    ]
    assert rules_of(resolve(effects, choices={"bare_hands": {"guard": "C"}})["violations"]) == ["dx3.combo.bare_hands"]


@pytest.mark.parametrize(
    ("rule", "fields"),
    [("dx3.combo.self", {"target": "self"}), ("dx3.combo.override", {"target": "single", "locks": ["target"]})],
)
def test_a_change_is_ignored_with_a_step_and_only_the_gm_gets_past(client, rule, fields):
    effects = [fx("A", **fields), fx("B", sets_target="scene")]
    answer = ruling(client, RESOLVE, effects=effects)
    assert answer["result"]["combo"]["target"] == fields["target"]
    assert rule in rules_of(answer["steps"])
    ruled = ruling(client, RESOLVE, effects=effects, gm={"target": "area"})["result"]
    assert ruled["combo"]["target"] == "area"
    assert {"field": "target", "layer": "gm", "rule": "dx3.priority", "effects": []} in ruled["decided_by"]


def test_the_gm_may_set_every_field(resolve):
    combo = {
        "timing": "minor", "skill": "rc", "difficulty": 0, "target": {"count": 2}, "range": "sight",
        "cost": {"fixed": 0, "d10": 1}, "attack_kind": "ranged", "reaction_kind": "guard", "attack": 0, "guard": 1,
        "dice": 2, "achievement": 3, "damage_dice": 4, "critical_value": 5, "encroachment_dice": 0,
        "excludes_own_engagement": True, "ignores_armor": False, "bare_hands": {"attack": 1, "guard": 2, "accuracy": 3},
    }  # fmt: skip
    result = resolve([fx("A", ignores_armor=True, modifiers={"attack": 9})], gm=combo, encroachment=100)
    assert result["combo"] == combo
    assert {source["field"] for source in result["decided_by"] if source["layer"] == "gm"} == set(combo)


def test_levels_pass_the_maximum_unless_fixed(resolve):
    """dx3.combo.level: at 160%, (3 + 2) × 10 + 3."""
    rising = fx("A", level=3, max_level=3, modifiers={"attack": "LV*10"})
    fixed = fx("B", level=3, fixed_level=True, modifiers={"attack": "LV"})
    assert resolve([rising, fixed], encroachment=160)["combo"]["attack"] == 53


def test_effects_that_partner_only_each_other_use_the_skill_of_either(resolve):
    """dx3.combo.syndrome_partner"""
    both = pair("skills", ["syndrome", "melee"], ["syndrome", "rc"])
    assert [(choice["field"], choice["options"]) for choice in resolve(both)["open_choices"]] == [
        ("skill", ["melee", "rc"])
    ]
    assert resolve([*both, fx("C", syndrome="exile", skills=["rc"])])["combo"]["skill"] == "rc"
    assert rules_of(resolve([*both, fx("C", syndrome="exile", skills=["will"])])["violations"]) == ["dx3.combo.skill"]
    assert resolve([*both, fx("C", skills=["will"])])["combo"]["skill"] == "will"


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1+LV*2", 7),
        ("(1+lv)*2", 8),
        ("LV/2", 1),
        ("-LV/2", -2),
        ("＋［ＬＶ×３］", 9),
        ("9-LV-1", 5),
        ("24/LV/2", 4),
        ("2*-(LV-[+5])", 4),
        ("1--LV*2", 7),
    ],
)
def test_formulas_at_level_three(resolve, formula, value):
    assert resolve([fx("A", level=3, modifiers={"attack": formula})])["combo"]["attack"] == value


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("__import__('os')", "position 1"),
        ("9**9**9", "position 3"),
        ("(LV]", "position 4"),
        ("LV)", "position 3"),
        ("2 LV", "position 3"),
        ("(LV", "ends too early"),
        ("LV+", "ends too early"),
        ("", "ends too early"),
        ("1/(LV-1)", "divides by zero"),
        ("(" * 50 + "1" + ")" * 50, "16 deep"),
        ("9" * 200, "1000000"),
        ("999*" * 10 + "9", "1000000"),
        ("1+" * 90 + "1", "50 numbers and signs"),
        ("-" * 100_000 + "1", "200"),
    ],
    ids=lambda text: text[:12],
)
def test_a_hostile_formula_is_refused_with_its_cause(client, formula, cause):
    [error] = problem(client, RESOLVE, effects=[fx("B"), fx("A", modifiers={"attack": formula})])["errors"]
    assert error["pointer"] == "/effects/1/modifiers/attack"
    assert cause in error["text"]


targets = st.sampled_from([None, "self", "single", {"count": "LV"}, "area", "area_selective", "scene"])
ranges = st.sampled_from([None, "close", "weapon", "sight", {"meters": "LV*5"}])
amounts = st.sampled_from([-2, 1, 7, "LV", "-LV"])
effect_fields = st.fixed_dictionaries(
    {},
    optional={
        "level": st.integers(1, 3),
        "timings": st.sampled_from([["major", "reaction"], ["reaction"]]),
        "skills": st.sampled_from([["body"], ["syndrome"], ["melee", "rc"], ["ride:car"]]),
        "difficulty": st.sampled_from(["automatic", "opposed", 8, 12]),
        "target": targets,
        "sets_target": targets,
        "range": ranges,
        "sets_range": ranges,
        "locks": st.sampled_from([["target"], ["range"]]),
        "cost": st.sampled_from([2, "1D10+1"]),
        "attack_kind": st.sampled_from(["melee", "ranged"]),
        "modifiers": st.dictionaries(st.sampled_from(["attack", "dice", "critical", "critical_floor"]), amounts),
        "bare_hands": st.fixed_dictionaries({"attack": amounts}),
    },
)


@settings(max_examples=80)
@given(st.lists(effect_fields, min_size=2, max_size=5), st.randoms(), st.sampled_from([0, 100]), st.booleans())
def test_the_order_of_effects_never_changes_a_ruling(client, drawn, rng, encroachment, lenient):
    effects = [fx(f"E{index}", **fields) for index, fields in enumerate(drawn)]
    waive = ["dx3.combo.timing", "dx3.combo.skill", "dx3.combo.attack_kind"] if lenient else []
    rest = {"encroachment": encroachment, "gm": {"waive": waive}}
    shuffled = rng.sample(effects, len(effects))
    assert ruling(client, RESOLVE, effects=shuffled, **rest) == ruling(client, RESOLVE, effects=effects, **rest)


def test_japanese_tells_the_dodge_reaction_from_its_skill(client):
    effects = [fx("A", timings=["reaction"], skills=["dodge"], reaction_kind="dodge")]
    steps = client.post(RESOLVE + "?lang=ja", json={"effects": effects}).json()["steps"]
    texts = {step["rule"]: step["text"] for step in steps}
    assert texts["dx3.combo.reaction_kind"] == "Aにより、リアクションはドッジになる。"
    assert "回避" in texts["dx3.combo.skill"]
