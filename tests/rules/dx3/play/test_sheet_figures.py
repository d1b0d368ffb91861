"""Saved combos that carry their author's figures, unknown syndromes, and fixed encroachment."""

import pytest

from tests.support.rulings import rules_of, ruling

from .cast import RALLY, WARDEN, answer, broken, member, on_self, sheet

CLAW = {
    "name": "Claw",
    "syndrome_unknown": True,
    "unread": True,
    "timings": ["major"],
    "skills": ["melee"],
    "difficulty": "opposed",
    "cost": 2,
    "modifiers": {"attack": 1},
}
MIGHT = {"name": "Might", "timings": ["constant"], "modifiers": {"attack": 5, "dice": 2}}
CROUCH = on_self("Crouch", "minor", modifiers={"dice": 4})
LOW = {"max_encroachment": 99, "dice": 3, "critical_value": 8, "achievement": 1, "attack": 12, "damage_dice": 1}
HIGH = {"min_encroachment": 100, "max_encroachment": 159, "dice": 4, "critical_value": 6, "attack": 20}
FIGURES = {"tiers": [LOW, HIGH], "includes": ["Crouch"], "attack_kind": "melee", "range": "sight"}


def beast(claw=CLAW, combo=None, **fields):
    return sheet(
        "beast",
        3,
        1,
        1,
        syndromes=["chimaera", "exile"],
        skills=[{"skill": "melee", "level": 2}],
        effects=[claw, MIGHT, CROUCH, RALLY | {"timings": ["minor"]}],
        weapons=[{"name": "Axe", "range": "sight", "attack": 7, "accuracy": -3}],
        combos=[
            {"name": "Maul", "effects": ["Concentrate", "Claw"], "weapon": "Axe", "figures": FIGURES, **(combo or {})}
        ],
        **fields,
    )


def maul(table, pool, **fields):
    """Rolls exactly `pool` dice, all 5s."""
    return table.do("use_effects", faces=[5] * pool, actor="beast", combo="Maul", targets=["warden"], **fields)


def test_the_sheets_figures_count_nothing_twice(scene):
    """dx3.combo.sheet_figures"""
    table = scene(beast(), WARDEN)
    table.do("use_effects", actor="beast", effects=["Crouch"])
    table.do("use_effects", actor="beast", effects=["Rally"])
    # Body 3 + the sheet's 3 + Rally 1. Might, Crouch and the axe are in the sheet's figures.
    event = maul(table, 7)
    assert event["result"]["checks"][0]["total"] == 5 + 2 + 1
    assert {"dx3.combo.sheet_figures", "dx3.combo.syndrome_partner"} <= set(rules_of(event["steps"]))
    assert answer(table, "react", "warden", faces=[1, 1], reaction="none")["result"]["damage_roll"] == 2 + 12


def test_a_combo_read_in_full_uses_its_own_numbers(scene):
    table = scene(beast(CLAW | {"unread": False}), WARDEN)
    assert maul(table, 3 + 2)["result"]["checks"][0]["total"] == 5 + 2 - 3
    assert answer(table, "react", "warden", faces=[1], reaction="none")["result"]["damage_roll"] == 1 + 7 + 1 + 5


def test_a_saved_combo_may_roll_another_ability(scene):
    assert maul(scene(beast(combo={"ability": "mind"}), WARDEN), 1 + 3)["result"]["checks"]


@pytest.mark.parametrize(("encroachment", "figures"), [(99, (3, 8, 12)), (100, (4, 6, 20)), (200, (4, 6, 20))])
def test_the_tier_follows_encroachment(client, encroachment, figures):
    body = {"effects": [CLAW], "figures": {"tiers": [LOW, HIGH]}, "encroachment": encroachment}
    combo = ruling(client, "/v1/dx3/combos/resolve", **body)["result"]["combo"]
    assert (combo["dice"], combo["critical_value"], combo["attack"]) == figures


def test_an_added_effect_goes_on_top_of_the_sheets_figures(client):
    edge = CLAW | {"name": "Edge", "unread": False, "modifiers": {"attack": 4, "critical": -1, "critical_floor": 6}}
    body = {"effects": [CLAW, edge], "figures": {"tiers": [LOW], "includes": ["Claw"]}}
    combo = ruling(client, "/v1/dx3/combos/resolve", **body)["result"]["combo"]
    assert (combo["critical_value"], combo["attack"]) == (7, 16)


def test_a_general_effect_is_no_partner(scene):
    """dx3.combo.syndrome_partner"""
    table = scene(beast(CLAW | {"syndrome_unknown": False}), WARDEN)
    assert broken(table, "attack", actor="beast", combo="Maul", targets=["warden"]) == ["dx3.combo.syndrome_partner"]


def test_fixed_encroachment_never_rises(scene):
    """dx3.encroachment.fixed"""
    table = scene(beast(side="enemy", encroachment=50, fixed_encroachment=True, combo={"effects": ["Claw"]}), WARDEN)
    assert "dx3.encroachment.fixed" in rules_of(maul(table, 6)["steps"])
    table.do("add_character", **sheet("guest", 1, 1, 1, syndromes=["balor"], encroachment=40, fixed_encroachment=True))
    table.do("enter_scene", actor="guest")
    table.do("impulse_check", faces=[9], targets=["guest"])
    assert [member(table, id)["encroachment"] for id in ("beast", "guest")] == [50, 40]


def test_japanese_text_names_the_automatic_concentrate_in_japanese(scene):
    table = scene(beast(), WARDEN)
    effects = ["コンセントレイト：キュマイラ", "Claw"]
    body = {"type": "attack", "actor": "beast", "effects": effects, "weapon": "Axe", "targets": ["warden"]}
    said = "".join(step["text"] for step in table.call("POST", "/commands?lang=ja", json=body).json()["steps"])
    assert effects[0] in said and "chimaera" not in said
