"""Where lasting effects and a Titus's benefits land, and when they end."""

from tests.rules.dx3.play.cast import AKARI, GORO, HOUND, MIO, RALLY, WARDEN, answer, broken, member, on_self
from tests.support.rulings import rules_of


def lasting(table, id, by="gm"):
    return [effect["name"] for effect in member(table, id, by)["lasting"]]


def test_an_effect_on_self_joins_an_attack_only_by_a_ruling_and_stays_on_its_user(scene):
    """dx3.combo.self"""
    glow = {**on_self("Glow", "major", skills=["ranged"], duration="scene", modifiers={"armor": 4}), "range": None}
    table = scene({**MIO, "effects": [{**glow, "difficulty": "opposed"}]}, WARDEN)
    attack = {"actor": "mio", "effects": ["Glow"], "weapon": "Pistol", "targets": ["warden"]}
    assert broken(table, "attack", **attack) == ["dx3.combo.self"]
    table.do("attack", faces=[5, 2], **attack, gm={"target": "single"})
    answer(table, "decline", "warden", faces=[3])
    assert (lasting(table, "mio"), lasting(table, "warden")) == (["Glow"], [])


def test_hands_that_an_attack_replaces_are_the_attackers(scene):
    claws = {"name": "Claws", "timings": ["major"], "skills": ["melee"], "range": "sight", "bare_hands": {"attack": 5}}
    table = scene({**GORO, "effects": [claws]}, WARDEN)
    table.do("attack", faces=[5, 2, 2], actor="goro", effects=["Claws"], targets=["warden"])
    answer(table, "decline", "warden", faces=[3])
    assert (lasting(table, "goro"), lasting(table, "warden")) == (["Claws"], [])


def test_armor_from_a_reaction_counts_against_that_attack_alone(scene):
    plate = on_self("Plate", "reaction", reaction_kind="guard", modifiers={"armor": 4, "guard": 1})
    table = scene({**GORO, "effects": [plate]}, HOUND)
    table.do("move", actor="hound", engagement="main")
    table.do("attack", faces=[5, 2], actor="hound", weapon="Secret Fangs", targets=["goro"])
    answer(table, "react", "goro", faces=[8], reaction="guard", effects=["Plate"])
    assert (member(table, "goro")["hp"], lasting(table, "goro")) == (17, [])  # 27 - (8 + 9 - (2 + 4) - 1)


def test_an_enemys_effect_on_itself_is_named_to_whoever_sees_the_enemy(scene):
    table = scene(MIO, {**WARDEN, "effects": [on_self("Secret Ward", "auto", duration="scene")]})
    assert "Secret Ward" in str(table.do("use_effects", actor="warden", effects=["Secret Ward"])["steps"][-1])
    assert "Secret" not in str([table.events("p"), table.state("p")])
    table.do("reveal", actor="warden")
    assert lasting(table, "warden", "p") == ["Secret Ward"]


def test_a_character_is_under_at_most_fifty_effects(scene):
    names = [f"Charm {number}" for number in range(51)]
    table = scene(GORO, {**MIO, "effects": [{**RALLY, "name": name, "timings": ["auto"]} for name in names]})
    use = {"actor": "mio", "targets": ["goro"]}
    table.do("use_effects", **use, effects=names[:50])
    assert "at most 50" in table.refused("use_effects", **use, effects=names[50:])["errors"][0]["text"]
    table.do("use_effects", **use, effects=names[:1])
    assert len(lasting(table, "goro")) == 50


def test_effects_and_use_counts_end_with_their_own_span(scene):
    """dx3.use.restriction"""
    spans = ["round", "scene", "scenario"]
    effects = [on_self(span, "auto", duration=span, use_limit={"per": span}) for span in spans]
    table = scene({**GORO, "effects": [*effects, on_self("stance", "minor", modifiers={"attack": 1})]}, WARDEN)
    table.do("start_battle")
    table.do("use_effects", actor="goro", effects=spans)
    table.do("use_effects", actor="goro", effects=["stance"])
    assert lasting(table, "goro") == [*spans, "stance"]
    endings = [
        ("end_turn", {"actor": "goro"}),
        ("end_turn", {"actor": "warden"}),
        ("end_scene", {}),
        ("end_scenario", {}),
    ]
    for ended, (command, fields) in enumerate(endings):
        table.do(command, **fields)
        assert lasting(table, "goro") == [count["effect"] for count in member(table, "goro")["uses"]] == spans[ended:]


def test_a_titus_raises_a_total_already_rolled_although_one_target_cannot_react(scene):
    table = scene({**AKARI, "effects": AKARI["effects"][:2]}, HOUND, WARDEN)
    table.do("adjust", actor="warden", add_conditions=["berserk"])
    table.do("attack", faces=[5, 2, 2, 2], actor="akari", combo="Wildfire", targets=["hound", "warden"])
    raised = table.do("discard_titus", actor="akari", lois="Rival", benefit={"achievement": 11})
    assert rules_of(raised["steps"]) == ["dx3.titus", "dx3.titus"]
    assert (table.state()["action"]["total"], lasting(table, "akari")) == (20, [])  # 5 + 4 + 11
    # The Hound's 9 + 10 now falls short, and 20 gives three dice: 1 + 2 + 3 + 8.
    result = answer(table, "react", "hound", faces=[9, 2, 1, 2, 3], reaction="dodge")["result"]
    assert (result["hits"][0]["hit"], result["damage_roll"]) == (True, 14)


def test_a_titus_too_late_for_the_attack_serves_the_next_check_and_no_other(scene):
    """dx3.titus"""
    table = scene(MIO, WARDEN)
    table.do("attack", faces=[5, 2], actor="mio", weapon="Pistol", targets=["warden"], hold=True)
    answer(table, "react", "warden", faces=[2], reaction="dodge")
    table.do("discard_titus", actor="mio", lois="Cat", benefit={"achievement": 10})
    assert answer(table, "resume", None, faces=[4])["result"]["damage_roll"] == 7  # still one die, + 3
    checks = [table.do("make_check", faces=[3, 2], actor="mio", skill="will") for _ in range(2)]
    assert [check["result"]["checks"][0]["total"] for check in checks] == [13, 3]
    assert broken(table, "discard_titus", actor="mio", lois="Cat", benefit={"hp": 1}) == ["dx3.titus"] * 2


def test_a_covered_targets_auto_action_ends_with_the_attack(scene):
    table = scene(MIO, {**WARDEN, "effects": [on_self("Brace", "auto", modifiers={"guard": 3})]}, HOUND)
    table.do("attack", faces=[5, 2], actor="mio", weapon="Pistol", targets=["warden"])
    table.do("use_effects", actor="warden", effects=["Brace"])
    table.do("redirect_hit", target="warden", actor="hound")
    answer(table, "decline", "warden", faces=[4])
    assert (member(table, "hound")["hp"], lasting(table, "warden")) == (18, [])  # 25 - (4 + 3)
