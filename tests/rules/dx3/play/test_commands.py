from tests.rules.dx3.play.cast import (
    AKARI,
    FLARE,
    GORO,
    HOUND,
    MIO,
    RALLY,
    WARDEN,
    answer,
    broken,
    member,
    on_self,
    sheet,
    waiting,
)
from tests.support.rulings import rules_of


def test_a_pc_must_be_a_legal_build_unless_the_gm_waives(scene):
    table, foreign = scene(MIO), {**GORO, "syndromes": ["chimaera"]}
    assert broken(table, "add_character", **foreign) == ["dx3.build.syndrome"]
    assert "dx3.priority" in rules_of(table.do("add_character", **foreign, waive=["dx3.build.syndrome"])["steps"])
    failing = {**HOUND, "effects": [on_self("X", "auto", modifiers={"dice": "1/(LV-2)"})]}
    assert table.refused("add_character", **failing)["errors"][0]["pointer"] == "/effects/0/modifiers/dice"


def test_an_enemy_is_hidden_until_revealed_and_only_the_gm_rules(scene):
    table = scene(MIO, HOUND)
    assert [member(table, "hound", "p")[field] for field in ("hp", "sheet", "initiative")] == [None] * 3
    table.do("reveal", actor="hound")
    assert member(table, "hound", "p")["hp"] == 25
    assert table.refused("attack", "p", actor="hound", targets=["mio"])["status"] == 403
    assert table.refused("attack", "p", actor="mio", targets=["hound"], gm={"attack": 99})["status"] == 403


def test_one_declaration_per_timing_and_every_violation_at_once(scene):
    table = scene(GORO, WARDEN)
    table.do("start_battle")
    assert broken(table, "move", actor="goro", engagement="gate") == ["dx3.engagement"]  # 3 + 5 m of 9
    table.do("use_effects", actor="goro", effects=["Horn"])
    assert broken(table, "use_effects", actor="goro", effects=["Shell"]) == ["dx3.use.once_per_timing"]
    assert broken(table, "attack", actor="warden", targets=["goro"]) == ["dx3.engagement", "dx3.use.timing"]
    table.do("move", actor="goro", engagement="gate", dash=True)
    assert broken(table, "attack", actor="goro", targets=["warden"]) == ["dx3.use.once_per_timing"]


def test_an_effect_in_the_initiative_process_changes_who_acts(scene):
    dart = on_self("Dart", "initiative", modifiers={"initiative": 20}, use_limit={"per": "round"})
    table = scene(GORO, {**WARDEN, "effects": [dart]})
    table.do("start_battle")
    assert "dx3.use.initiative_again" in rules_of(table.do("use_effects", actor="warden", effects=["Dart"])["steps"])
    table.do("end_turn", actor="warden")
    assert (waiting(table), table.state()["turn"]["actor"]) == ([], "goro")
    table.do("end_turn", actor="goro")
    assert (waiting(table), member(table, "warden")["initiative"]) == ([("declaration", "warden")], 1)


def test_the_attackers_auto_actions_come_first_unless_the_gm_reorders(scene):
    table = scene(AKARI, {**WARDEN, "effects": [on_self("Brace", "auto", modifiers={"armor": 3})]})
    table.do("attack", faces=[5, 2, 2, 2], actor="akari", effects=["Cinder Lance"], targets=["warden"])
    answer(table, "decline", "warden")
    assert broken(table, "use_effects", actor="warden", effects=["Brace"]) == ["dx3.use.auto_order"]
    table.do("reorder", order=["warden", "akari"])
    table.do("use_effects", actor="warden", effects=["Brace"], decision=table.decision("warden"))
    table.do("use_effects", actor="akari", effects=["Flare"])
    assert broken(table, "use_effects", actor="akari", effects=["Flare"]) == ["dx3.use.restriction"]
    # 6 + 8 + 5, less 5 + 3.
    assert answer(table, "decline", "akari", faces=[6])["result"]["hits"][0]["damage"] == 11
    assert member(table, "warden")["lasting"] == []


def test_an_attack_waits_before_its_check_for_an_auto_action_that_suits(scene):
    table = scene({**MIO, "effects": [{**FLARE, "modifiers": {"dice": 1}}]}, WARDEN)
    table.do("attack", actor="mio", weapon="Pistol", targets=["warden"])
    assert waiting(table) == [("window", "mio")]
    table.do("use_effects", faces=[2, 3, 7], actor="mio", effects=["Flare"], decision=table.decision("mio"))
    assert table.state()["action"]["total"] == 7


def test_the_target_picks_a_copy_before_any_dice(scene):
    """dx3.use.no_stacking"""
    ward = {**RALLY, "timings": ["auto"], "modifiers": {}, "rolled": {"modifier": "armor", "d10": 1}}
    table = scene(GORO, {**MIO, "effects": [ward]})
    rally = {"actor": "mio", "effects": ["Rally"], "targets": ["goro"]}
    table.do("use_effects", faces=[4], **rally)
    for keep, faces, armor in [("old", [], 4), ("new", [2], 2)]:
        assert table.do("use_effects", **rally)["rolls"] == []
        answer(table, "choose_effect", "goro", "p", faces, keep=keep)
        assert [effect["armor"] for effect in member(table, "goro")["lasting"]] == [armor]


def test_an_enemys_lasting_effect_goes_on_its_target_without_its_name(scene):
    hex = {
        "name": "Hex",
        "timings": ["major"],
        "skills": ["rc"],
        "difficulty": "opposed",
        "duration": "scene",
        "modifiers": {"dice": -2},
    }
    table = scene(GORO, {**WARDEN, "effects": [hex]})
    table.do("use_effects", faces=[6], actor="warden", effects=["Hex"], targets=["goro"])
    answer(table, "react", "goro", "p", [5], reaction="dodge", choices={"skill": "will"})
    assert [(effect["name"], effect["dice"]) for effect in member(table, "goro", "p")["lasting"]] == [(None, -2)]
    assert table.do("make_check", faces=[4], actor="goro", skill="melee")["result"]["checks"][0]["total"] == 6


def test_a_scene_attack_spares_only_the_banned_engagement(scene):
    storm = {**AKARI["effects"][0], "target": "scene", "excludes_own_engagement": True}
    table = scene({**AKARI, "effects": [storm], "combos": []}, GORO, HOUND, WARDEN)
    attack = {"actor": "akari", "effects": ["Cinder Lance"]}
    assert broken(table, "attack", **attack, targets=["goro"]) == ["dx3.combo.own_engagement"]
    table.do("attack", faces=[5, 2, 2, 2], **attack)
    assert waiting(table) == [("reaction", "hound"), ("reaction", "warden")]


def test_a_berserk_target_is_not_asked_and_a_hit_can_be_redirected(scene):
    table = scene(MIO, GORO, HOUND)
    table.do("impulse_check", faces=[2, 3, 1, 1], targets=["mio"])
    table.do("move", actor="hound", engagement="main")
    table.do("attack", faces=[5, 2], actor="hound", weapon="Secret Fangs", targets=["mio"], hold=True)
    assert broken(table, "redirect_hit", target="mio", actor="mio") == ["dx3.encroachment.impulse"]
    table.do("redirect_hit", target="mio", actor="goro", guard=3)
    answer(table, "resume", None, faces=[4])
    assert [member(table, id)["hp"] for id in ("mio", "goro")] == [24, 19]  # 27 - (4 + 9 - 2 - 3)


def test_warding_makes_extras_for_the_scene(scene):
    table = scene(MIO, WARDEN, sheet("clerk", 1, 1, 1, side="enemy", overed=False))
    table.do("use_effects", actor="mio", effects=["Warding"])
    assert [member["conditions"] for member in table.state()["characters"]] == [[], [], ["extra"]]
    assert broken(table, "move", actor="clerk", engagement="main") == ["dx3.warding"]
    table.do("end_scene")
    assert member(table, "clerk")["conditions"] == []


def test_a_titus_lowers_the_critical_value_past_the_floor_once(scene):
    table = scene(AKARI, WARDEN)
    table.do("adjust", actor="akari", encroachment=79)  # 160%: Concentrate 4 stops at 7, and there are 2 + 5 dice.
    titus = {"actor": "akari", "lois": "Rival", "benefit": {"critical": True}}
    table.do("make_titus", actor="akari", lois="Rival")
    table.do("discard_titus", **titus)
    assert broken(table, "discard_titus", **titus) == ["dx3.titus"]
    table.do("attack", faces=[6, 2, 2, 2, 2, 2, 2, 1], actor="akari", combo="Wildfire", targets=["warden"])
    assert table.state()["action"]["total"] == 15  # 10 + 1 + 4
    for name in "abcd":
        table.do("add_lois", actor="akari", lois=name)
    assert broken(table, "add_lois", actor="akari", lois="e") == ["dx3.titus"]


def test_resurrect_needs_its_moment_and_less_than_100(scene):
    table = scene(GORO, AKARI)
    table.do("adjust", actor="goro", hp=-3)
    table.do("adjust", actor="akari", hp=-99, encroachment=19)
    assert broken(table, "resurrect", actor="goro") == broken(table, "resurrect", actor="akari") == ["dx3.resurrect"]
    assert broken(table, "move", actor="akari", engagement="gate") == ["dx3.downed"]
    table.do("discard_titus", actor="akari", lois="Rival", benefit={"hp": 11})
    assert member(table, "akari")["hp"] == 11
    table.do("end_scene")
    table.do("resurrect", faces=[9], actor="goro")
    assert (member(table, "goro")["hp"], member(table, "goro")["encroachment"]) == (27, 34)
    assert broken(table, "resurrect", actor="goro") == ["dx3.resurrect"]


def test_a_declaration_uses_up_its_decision_even_without_naming_it(scene):
    table = scene({**GORO, "effects": [on_self("Dart", "initiative")]}, WARDEN)
    table.do("start_battle")
    table.do("adjust", actor="warden", hp=-99)
    stale = table.decision("goro")
    table.do("use_effects", actor="goro", effects=["Dart"])
    table.do("end_turn", actor="goro")
    assert table.refused("withdraw", decision=stale)["code"] == "decision_gone"


def test_constant_effects_guard_effects_and_replaced_hands_all_count(scene):
    hide = on_self("Hide", "constant", modifiers={"armor": "LV"})
    block = on_self("Block", "auto", reaction_kind="guard", cost=2, modifiers={"guard": 3})
    table = scene({**GORO, "effects": [*GORO["effects"], hide, block]}, HOUND)
    table.do("use_effects", actor="goro", effects=["Shell"])
    table.do("move", actor="hound", engagement="main")
    table.do("attack", faces=[5, 2], actor="hound", weapon="Secret Fangs", targets=["goro"])
    blocking = {"decision": table.decision("goro"), "effects": ["Block"]}
    assert broken(table, "react", **blocking, reaction="dodge") == ["dx3.combo.reaction_kind"]
    table.do("react", faces=[8], **blocking, reaction="guard")
    # 8 + 9, less armor 2 + 1 and guard 6 + 3. Encroachment is 31 + 2 + 2.
    assert (member(table, "goro")["hp"], member(table, "goro")["encroachment"]) == (22, 35)


def test_a_battle_needs_somebody_who_can_act(scene):
    table = scene(MIO)
    table.do("leave_scene", actor="mio")
    assert broken(table, "start_battle") == ["dx3.round"]


def test_only_an_attack_effect_attacks_outside_the_major_action(scene):
    aim = {"name": "Aim", "timings": ["auto"], "modifiers": {"attack": 2}}
    table = scene({**MIO, "effects": [aim, {**aim, "name": "Snap", "attack_kind": "ranged"}]}, HOUND)
    table.do("start_battle")
    table.do("withdraw", decision=table.decision("hound"))
    shot = {"actor": "mio", "weapon": "Pistol", "targets": ["hound"]}
    assert broken(table, "attack", by="p", **shot, effects=["Aim"]) == ["dx3.use.timing"]
    table.do("attack", "p", [5, 2], **shot, effects=["Snap"])
    assert waiting(table) == [("reaction", "hound")]


def test_only_the_gm_changes_the_skill_of_a_plain_attack_or_its_dodge(scene):
    table = scene(MIO, HOUND)
    shot = {"actor": "mio", "weapon": "Pistol", "targets": ["hound"]}
    assert broken(table, "attack", by="p", **shot, choices={"skill": "will"}) == ["dx3.combo.skill"]
    table.do("attack", faces=[5], **shot, gm={"skill": "melee"})  # Body 1
    dodge = {"decision": table.decision("hound"), "reaction": "dodge"}
    assert broken(table, "react", **dodge, choices={"skill": "ranged"}) == ["dx3.combo.skill"]
    assert table.do("react", faces=[6], **dodge, gm={"skill": "will"})["result"]["checks"][0]["total"] == 6


def test_a_dash_goes_twice_as_far_and_cleanup_follows_the_last_turn(scene):
    """dx3.round"""
    table = scene({**GORO, "effects": [on_self("Mend", "cleanup"), on_self("Ready", "setup")]})
    table.do("start_battle")
    answer(table, "withdraw", "goro")
    table.do("set_distance", first="main", second="gate", meters=17)  # (3 + 5) × 2 is 16
    assert broken(table, "move", actor="goro", engagement="gate", dash=True) == ["dx3.engagement"]
    table.do("set_distance", first="main", second="gate", meters=16)
    table.do("move", actor="goro", engagement="gate", dash=True)
    table.do("end_turn", actor="goro")
    assert (table.state()["phase"], waiting(table)) == ("cleanup", [("declaration", "goro")])


def test_resurrect_rolls_a_die_for_each_level(scene):
    """dx3.resurrect"""
    table = scene({**GORO, "effects": [on_self("Resurrect", "auto", level=2)]})
    table.do("adjust", actor="goro", hp=-99)
    table.do("resurrect", faces=[4, 5], actor="goro")
    assert (member(table, "goro")["hp"], member(table, "goro")["encroachment"]) == (9, 40)


def test_the_chat_line_says_what_was_used_and_who_is_attacked(scene):
    table = scene(GORO, MIO, HOUND)
    assert table.do("use_effects", actor="goro", effects=["Horn"])["summary"] == "Goro uses Horn."
    shot = table.do("attack", faces=[5, 2], actor="mio", weapon="Pistol", targets=["hound"])
    assert shot["summary"] == "Mio attacks Hound and rolls 5."
