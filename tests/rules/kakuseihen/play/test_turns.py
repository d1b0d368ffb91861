import pytest

from tests.rules.kakuseihen.play.cast import AOI, GHOUL, HIT, MISS, Party, but, value
from tests.support.rulings import rules_of

SHOT = {"actor": "aoi", "targets": ["ghoul"], "weapon": "Pistol"}
LOW_MISS = [6, 9]


@pytest.fixture
def table(client):
    """Aoi's turn. She has no fate, so that no check waits."""
    return Party(client, but(AOI, fate=0)).fight()


def act(table, action, faces=None, **fields):
    return table.do("act", "p1", faces, actor="aoi", action=action, **fields)


def cannot(table, action, **fields):
    return table.broken_rules("act", "p1", actor="aoi", action=action, **fields)


def places(table):
    return [weapon["place"] for weapon in table.of("aoi")["weapons"]]


def test_delays_waits_and_ties(client):
    """smt.turn.initiative and smt.turn.wait"""
    table = Party(client)
    table.do("start_battle")
    assert table.broken_rules("delay", "p1", actor="aoi", movement=13) == ["smt.turn.initiative"]
    table.do("delay", "p1", actor="aoi", movement=8)
    table.do("start_round", ties=["ren"])
    assert table.state()["order"] == ["ghoul", "ren", "aoi"]
    table.turn_of("ren").do("act", actor="ren", action="wait")
    table.next_turn_of("ren").do("act", actor="ren", action="wait")
    assert table.state()["order"] == ["ren", "aoi", "ghoul"]
    table.turn_of("aoi").do("act", actor="aoi", action="wait")
    assert table.next_turn_of("aoi").state()["order"] == ["ren", "aoi", "ghoul"]  # 2008, 1012, 10
    assert table.next_turn_of("aoi").state()["order"] == ["aoi", "ghoul", "ren"]


def test_a_minor_after_a_major_must_be_declared(table):
    table.do("attack", "p1", LOW_MISS, **SHOT)
    assert cannot(table, "change_row") == ["smt.turn.economy"]
    assert table.broken_rules("declare_turn", "p1", actor="aoi", actions=["change_row"]) == ["smt.turn.economy"]
    act(table.next_turn_of("aoi"), "change_row")
    assert value(table.do("attack", "p1", LOW_MISS, **SHOT)) == 30
    assert cannot(table, "change_row") == ["smt.turn.economy"]


def test_only_free_actions_outside_ones_turn(table):
    table.next_turn_of("ghoul").claw()
    act(table, "let_go", weapon="ＰＩＳＴＯＬ ")
    assert places(table) == ["ground", "stowed"]
    assert cannot(table, "pick_up", weapon="Pistol") == ["smt.turn.free"]
    assert cannot(table, "turn_around") == ["smt.turn.free_own"]
    assert table.broken_rules("end_turn", actor="ghoul") == ["smt.reaction.resolve"]
    assert table.refused("act", "p2", actor="aoi", action="talk")["status"] == 403


def test_standing_up_and_drawing_once_a_turn(table):
    table.do("inflict", actor="aoi", status={"name": "転倒"})
    assert value(act(table, "quick_stand_up", MISS)) == 40
    assert cannot(table, "quick_stand_up") == ["smt.turn.free_own"]
    assert value(act(table, "draw_katana", HIT, weapon="Katana")) == 50
    assert places(table) == ["held", "held"]
    assert cannot(table, "reload", weapon="Pistol") == ["smt.turn.major"]
    act(table, "stand_up")
    assert table.statuses("aoi") == []


def test_handling_gear(table):
    assert cannot(table, "equip_small", weapon="Katana") == ["smt.turn.free"]
    assert table.broken_rules("attack", **{**SHOT, "weapon": "Katana"}) == ["smt.turn.major"]
    act(table, "quick_equip_medium", MISS, weapon="Katana")
    assert places(table) == ["held", "stowed"]
    act(table, "change_grip", weapon="Pistol")
    assert cannot(table, "reload") == ["smt.turn.major"]
    act(table, "equip_medium", weapon="Katana")
    act(table, "hand_over", weapon="Pistol", target="ren")
    assert (places(table), table.of("ren")["weapons"][0]["name"]) == (["held"], "Pistol")
    assert cannot(table, "put_down") == ["smt.turn.economy"]


def test_waking_an_ally_and_what_the_gm_classes(table):
    assert cannot(table, "wake", target="ren") == cannot(table, "other_minor") == ["smt.turn.major"]
    table.do("inflict", actor="ren", status={"name": "sleep"})
    assert table.broken_rules("act", actor="ren", action="talk") == ["smt.status.sleep"]
    table.do("act", actor="aoi", action="other_minor")
    act(table, "wake", target="ren")
    assert table.statuses("ren") == []


def test_focus_builds_to_fifty(table):
    """smt.turn.focus"""
    for _ in range(6):
        act(table, "focus", focus_on="pistol")
        table.next_turn_of("aoi")
    assert value(table.do("attack", "p1", [9, 9], **SHOT)) == 100


@pytest.mark.parametrize(("skill", "kept"), [(None, True), ("Brace", False), ("Slip", False)])
def test_only_a_dodge_keeps_a_focus(table, skill, kept):
    act(table, "focus", focus_on="Pistol")
    table.next_turn_of("ghoul").claw()
    table.answer("react", "aoi", MISS, skill=skill)
    assert bool(table.of("aoi")["focus"]) == kept


def test_another_action_ends_a_focus(table):
    act(table, "focus", focus_on="Pistol")
    act(table.next_turn_of("aoi"), "change_row")
    assert value(table.do("attack", "p1", LOW_MISS, **SHOT)) == 30


def test_a_stance_lasts_until_the_next_turn(table):
    """smt.turn.stance"""
    act(table, "stance")
    table.next_turn_of("ghoul").claw()
    assert value(table.answer("react", "aoi", HIT)) == 35
    table.answer("decline", "aoi")
    assert not table.next_turn_of("aoi").of("aoi")["stance"]


def test_a_support_serves_the_next_action(table):
    table.do("use_skill", "p1", actor="aoi", skill="Aim")
    assert table.broken_rules("use_skill", actor="aoi", skill="Aim") == ["smt.timing.support"]
    assert cannot(table, "turn_around") == ["smt.timing.support"]
    assert value(table.do("attack", "p1", [*HIT, 3, 4], **SHOT)) == 60
    assert table.state()["attacks"][0]["power"] == 21


def test_a_support_does_not_arm_a_harmless_skill(table):
    table.do("use_skill", "p1", actor="aoi", skill="Aim")
    result = table.do("use_skill", "p1", actor="aoi", skill="Shout", targets=["ren"])["result"]
    assert (result["hits"], result["for_gm"]) == ([], ["skill_effect"])


def test_two_semi_auto_shots_and_wear(table):
    """smt.weapon.extra_attack and smt.weapon.wear"""
    assert value(table.do("attack", "p1", [*MISS, 10, 1], **SHOT, fire="semi_auto")) == 40
    assert table.of("aoi")["weapons"][0]["accident_value"] == 59
    assert table.broken_rules("attack", **SHOT) == ["smt.weapon.extra_attack"]
    assert value(table.do("attack", "p1", [4, 5], **SHOT, fire="semi_auto")) == 40
    assert table.broken_rules("attack", **SHOT, fire="semi_auto") == ["smt.weapon.extra_attack"]


def test_timings_in_and_out_of_battle(table):
    for skill in ("Tinker", "Brace"):
        assert table.broken_rules("use_skill", actor="aoi", skill=skill) == ["smt.timing.use"]
    table.do("end_battle")
    assert table.do("use_skill", "p1", HIT, actor="aoi", skill="Tinker")["result"]["for_gm"] == ["skill_effect"]
    assert table.broken_rules("attack", **SHOT) == ["smt.timing.use"]


def test_the_gm_rules_on_fleeing(table):
    """smt.turn.flee"""
    assert act(table, "flee")["result"]["for_gm"] == ["flee"]
    table.do("leave_battle", actor="aoi")
    assert (table.state()["order"], table.state()["active"]) == (["ghoul", "ren"], "ghoul")
    table.do("add_character", **but(GHOUL, id="second"))
    table.do("remove_character", actor="ghoul")
    assert table.next_turn_of("ren").state()["order"] == ["second", "ren"]


def test_an_illegal_command_gets_every_rule(table):
    act(table, "change_row")
    act(table, "pick_up")
    command = {**SHOT, "weapon": "Katana", "advanced": 5, "take_automatic": True, "fate_raise": True}
    assert set(table.broken_rules("attack", "p1", **command)) == {
        "smt.turn.economy",
        "smt.turn.major",
        "smt.reaction.resolve",
        "smt.check.advanced",
        "smt.check.automatic",
        "smt.fate.limit",
    }


def test_a_support_needs_room_for_an_action_after_it(table):
    """smt.timing.support"""
    aim = {"actor": "aoi", "skill": "Aim"}
    act(table, "stance")
    assert table.broken_rules("use_skill", "p1", **aim) == ["smt.timing.support"]
    table.next_turn_of("aoi").do("attack", "p1", LOW_MISS, **SHOT)
    assert table.broken_rules("use_skill", "p1", **aim) == ["smt.timing.support"]
    table.next_turn_of("aoi").do("declare_turn", "p1", actor="aoi", actions=["attack", "change_row"])
    table.do("attack", "p1", LOW_MISS, **SHOT)
    table.do("use_skill", "p1", **aim)


def test_a_support_before_the_second_shot_is_used_up_by_it(table):
    table.do("attack", "p1", LOW_MISS, **SHOT, fire="semi_auto")
    table.do("use_skill", "p1", actor="aoi", skill="Aim")
    assert value(table.do("attack", "p1", LOW_MISS, **SHOT, fire="semi_auto")) == 50  # 50 + 10 - 10
    act(table, "turn_around")


def test_a_minor_does_not_split_the_attacks_of_one_major(table):
    """smt.turn.economy"""
    table.do("declare_turn", "p1", actor="aoi", actions=["attack", "change_row"])
    table.do("attack", "p1", LOW_MISS, **SHOT, fire="semi_auto")
    act(table, "change_row")
    assert table.broken_rules("attack", "p1", **SHOT, fire="semi_auto") == ["smt.turn.economy"]


def test_one_who_has_left_the_battle_cannot_reach_into_it(table):
    table.do("inflict", actor="ren", status={"name": "sleep"})
    table.do("leave_battle", actor="aoi")
    assert cannot(table, "wake", target="ren") == ["smt.reaction.resolve"]
    assert cannot(table, "hand_over", weapon="Pistol", target="ren") == ["smt.reaction.resolve"]
    assert table.broken_rules("leave_battle", actor="aoi") == ["smt.turn.initiative"]


def test_an_enemys_declaration_is_hidden(table):
    event = table.next_turn_of("ghoul").do("declare_turn", actor="ghoul", actions=["attack", "change_row"])
    assert [step["rule"] for step in event["steps"]] == ["smt.turn.economy"]
    seen = table.events("p1")[-1]
    assert (seen["steps"], seen["command"], seen["patch"]) == ([], None, [])


def test_mp_stops_at_zero(table):
    table.do("adjust", actor="aoi", mp=-50)
    assert table.of("aoi")["mp"] == 0


def test_a_counter_ends_a_focus(table):
    """smt.turn.focus"""
    act(table, "focus", focus_on="Pistol")
    table.next_turn_of("ghoul").claw()
    table.answer("react", "aoi", HIT)
    table.answer("counter", "aoi", MISS, skill="Answer")
    assert table.of("aoi")["focus"] is None


def test_a_focus_serves_only_what_it_names(table):
    """smt.turn.focus"""
    act(table, "focus", focus_on="Katana")
    assert value(table.next_turn_of("aoi").do("attack", "p1", LOW_MISS, **SHOT)) == 50


def test_an_extra_attack_has_no_penalty(client):
    """smt.weapon.extra_attack"""
    table = Party(client, but(AOI, fate=0, weapons=[{**AOI["weapons"][0], "extra_attacks": 1}])).fight()
    assert [value(table.do("attack", "p1", LOW_MISS, **SHOT)) for _ in range(2)] == [50, 50]
    assert table.broken_rules("attack", **SHOT) == ["smt.weapon.extra_attack"]


def test_a_minor_leaves_no_room_for_waiting(table):
    assert rules_of(act(table, "change_row")["steps"]) == ["smt.turn.minor"]
    assert cannot(table, "wait") == ["smt.turn.economy"]
    assert rules_of(act(table.next_turn_of("aoi"), "wait")["steps"]) == ["smt.turn.wait"]
    assert (table.of("aoi")["row"], table.of("aoi")["waits"]) == ("back", 1)
