import pytest

from tests.rules.kakuseihen.play.cast import AOI, HIT, MISS, REN, Party, but, value
from tests.support.rulings import rules_of

SHOT = {"actor": "aoi", "targets": ["ghoul"], "weapon": "Pistol"}
SPARK = {"actor": "ren", "targets": ["ghoul"], "skill": "Spark"}


@pytest.fixture
def table(client):
    """Aoi's turn. She has no fate, so that no check waits."""
    return Party(client, but(AOI, fate=0)).fight()


def afflict(table, actor, name="Hex", **definition):
    table.do("define_status", status={"name": name, **definition})
    table.do("inflict", actor=actor, status={"name": name})


def test_each_kind_of_check_takes_its_own_change(table):
    afflict(table, "aoi", checks=-5, action_checks=-10, reaction_checks=20)
    event = table.do("attack", "p1", [6, 9], **SHOT)
    assert (value(event), rules_of(event["steps"])[1]) == (35, "smt.status.defined")
    assert value(table.do("make_check", "p1", HIT, actor="aoi", ability="agility")) == 35
    table.next_turn_of("ghoul").claw()
    assert value(table.answer("react", "aoi", HIT)) == 40  # 35 - 10 - 5 + 20


def test_power_and_defense_change_and_stop_at_zero(table):
    afflict(table, "aoi", base_power=5, power_dice=1)
    afflict(table, "ghoul", "Rust", defense=-50, power_dice=-3)
    table.do("attack", "p1", [*HIT, 3, 4], **SHOT)
    table.answer("decline", "ghoul")
    assert table.of("ghoul")["hp"] == 54  # 80 - (14 + 5 + 3 + 4)
    table.next_turn_of("ghoul").claw(faces=HIT)
    assert table.state()["attacks"][0]["power"] == 30


def test_movement_changes_the_next_initiative(table):
    afflict(table, "ren", movement=10)
    assert table.next_turn_of("ghoul").next_turn_of("aoi").state()["order"] == ["ren", "aoi", "ghoul"]


def test_no_swap_reads_the_dice_as_thrown_and_bars_the_automatic_success(table):
    afflict(table.turn_of("ren"), "ren", no_swap=True)
    assert table.broken_rules("attack", **SPARK, take_automatic=True) == ["smt.check.automatic"]
    assert table.do("attack", "p2", [7, 1], **SPARK)["result"]["checks"][0]["check"]["reading"] == 71


def test_no_action_and_no_reaction(table):
    afflict(table, "aoi", no_action=True, no_reaction=True, ends_on_hit=True)
    assert table.broken_rules("attack", **SHOT) == ["smt.status.defined"]
    table.next_turn_of("ghoul").claw()
    assert (table.state()["awaiting"], table.of("aoi")["hp"], table.statuses("aoi")) == ([], 33, [])


def test_damage_comes_at_the_end_of_each_turn_until_the_time_is_up(table):
    afflict(table, "aoi", damage=2, damage_dice=1, until="turn", spans=2)
    table.do("end_turn", "p1", [6], actor="aoi")
    assert (table.of("aoi")["hp"], table.of("aoi")["lasting"][0]["spans_left"]) == (52, 1)
    table.turn_of("aoi").do("end_turn", "p1", [1], actor="aoi")
    assert (table.of("aoi")["hp"], table.statuses("aoi")) == (49, [])


def test_each_span_ends_its_own_statuses_and_the_shorter_ones(table):
    for until in ("round", "battle", "scene", "day", "removed"):
        afflict(table, "ren", until, until=until)
    afflict(table, "ren", "long", until="round", spans=9)
    assert table.next_turn_of("aoi").statuses("ren") == ["battle", "scene", "day", "removed", "long"]
    left = []
    for command in ("end_battle", "start_scene", "start_day"):
        table.do(command)
        left.append(table.statuses("ren"))
    assert left == [["scene", "day", "removed"], ["day", "removed"], ["removed"]]


def test_the_definition_gives_the_recovery_check_and_its_penalties_lift_after_battle(table):
    afflict(table, "aoi", checks=-10, ability="mind", recovery_modifier=-5)
    assert value(table.do("recover", "p1", MISS, actor="aoi", status="hex")) == 30
    table.do("end_battle")
    assert value(table.do("recover", "p1", MISS, actor="aoi", status="hex")) == 45


@pytest.mark.parametrize("applies", [{"grants": ["Ward"]}, {"side_effects": [{"name": "Ward"}]}])
def test_a_buff_is_no_attack(client, applies):
    table = Party(client, ren=but(REN, {"skills": [{"name": "Bless", "timing": "normal", **applies}]})).fight("ren")
    table.do("define_status", status={"name": "Ward", "buff": True, "defense": 5})
    result = table.do("use_skill", "p2", actor="ren", skill="Bless", targets=["aoi"])["result"]
    assert (result["hits"], result["for_gm"], table.state()["awaiting"], table.statuses("aoi")) == (
        [],
        [],
        [],
        ["Ward"],
    )


def test_the_fallen_neither_act_nor_react_until_healed(table):
    table.do("adjust", actor="ghoul", hp=-85)
    assert table.of("ghoul", "p1")["fallen"]
    table.do("attack", "p1", [*HIT, 1], **SHOT)
    assert (table.state()["awaiting"], table.of("ghoul")["hp"]) == ([], -12)
    assert "smt.status.fallen" in rules_of(table.do("end_turn", actor="aoi")["steps"])
    assert table.broken_rules("act", actor="ghoul", action="let_go") == ["smt.status.fallen"]
    assert table.do("end_turn", actor="ghoul")["patch"] == []
    table.do("adjust", actor="ghoul", hp=13)
    assert table.turn_of("ghoul").claw()["result"]["checks"][0]["outcome"] == "success"


def test_the_gm_may_let_the_fallen_fight_on(table):
    table.do("adjust", actor="aoi", hp=-60)
    assert table.broken_rules("attack", **SHOT) == ["smt.status.fallen"]
    table.do("adjust", actor="aoi", fights_on=True)
    table.do("attack", "p1", [6, 9], **SHOT)
    table.do("adjust", actor="aoi", hp=1)
    table.do("adjust", actor="aoi", hp=-1)
    assert table.of("aoi")["fallen"]


def test_the_rules_own_statuses_are_named_in_the_readers_language(table):
    table.do("inflict", actor="aoi", status={"name": "sleep"})
    events = table.call("GET", "/events", "p1", params={"limit": 1000, "lang": "ja"}).json()["items"]
    assert events[-1]["summary"] == "Aoiは眠りに落ちた。"
