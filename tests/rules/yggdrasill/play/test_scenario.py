"""A scenario over HTTP. Each figure is worked out in the comment above it; numbers are HP, PP, runaway, factor dice."""

from tests.rules.yggdrasill.play.party import Party
from tests.support.rulings import rules_of
from tests.support.sessions import Table


def test_a_scenario_from_its_first_scene_to_the_next_session(client):
    table = Party(client, akira={"activation_type": "reaction"}, runaway=60)
    table.do("start_scene", faces=[4, 2], rise_dice=1)

    # 8 + 2 + 3 + 4 = 17 is twice 8, for a factor die. Akira pays 2 PP, and Mio 4 for the yell.
    table.do("offer_yell", "p2", actor="mio", target="akira")
    check = table.do(
        "make_check", "p1", [3, 4], actor="akira", skill="technique", target=8, concentration=2, yells=["mio"]
    )
    assert (check["result"]["total"], check["result"]["outcome"]) == (17, "great_success")
    assert (table.numbers("akira"), table.numbers("mio")) == ((18, 28, 66, 1), (18, 16, 6, 0))

    # Bidding: Akira declares 11 + 3 PP and 4 dice, the hound answers, Akira adds 10 PP, and the hound stops.
    table.fight()
    blade = {"name": "Iron blade", "pp_cost": 11, "attack": {"d6": 3, "flat": 6}}
    table.do("attack", "p1", actor="akira", target="hound", technique=blade, boosts=1, damage_bursts=2)
    table.answer("hound", "react", concentration=4)
    table.answer("akira", "bid", "p1", concentration=10)
    assert table.numbers("akira") == (18, 28, 66, -3)

    # Hit 9 + 2 (activation) + 10 + 3 + 4 = 28, evade 6 + 4 + 5 = 15; damage 11 + 6 - 4 = 13.
    # 24 PP make 26 in all, for 5 dice, and 66% + 24 crosses 70 and 90. The 1 is a self-blast of 12 + 6.
    blow = table.answer("hound", "decline", faces=[3, 4, 5, 2, 3, 4, 1, 1, 1, 6, 6])
    assert [blow["result"][key] for key in ("actor_total", "target_total", "damage")] == [28, 15, 13]
    assert (table.numbers("akira"), table.numbers("hound")) == ((0, 4, 90, 2), (27, 8, 0, 0))
    assert (table["akira"]["status"], table["akira"]["tally"]["due_rolls"]) == ("dying", [90])
    assert "ygg.round.deferred_rolls" in rules_of(blow["steps"])

    # The hound fumbles, 7 + 1 - 3 = 5, against 7 + 2 + 3 = 12: double.
    table.do("attack", actor="hound", target="mio")
    table.answer("mio", "react", "p2", boosts=1)
    assert table.answer("hound", "decline", faces=[1, 3, 2, 3])["result"]["counter_available"]

    # The counter, 6 + 6 + 2 + 6 + 3 = 23 against 8, is decisive and smashes: 15 + 4 - 4 = 15.
    # Mio's burst costs the die that her seventh PP has just earned.
    table.answer("mio", "counter", "p2", bursts=1)
    counter = table.answer("hound", "decline", faces=[6, 2, 6, 3, 2, 5, 5, 5])["result"]
    assert [counter[key] for key in ("kind", "decisive", "smash_dice", "damage")] == ["counter", True, 1, 15]
    assert (table.numbers("mio"), table.numbers("hound")[0]) == ((18, 13, 9, 0), 12)

    # Akira borrows: 2 - 3 - 1 dice. Revival 7 and recovery 5; then the deferred roll, even and 3: hearing.
    table.do("end_turn", "p2", actor="mio")
    table.answer("akira", "burst", "p1", actor="akira", revival=True, recover_hp=1)
    table.do("end_round", faces=[3, 4, 5, 2, 3])
    assert table.numbers("akira") == (12, 4, 90, -2)
    assert [(one["symptom"], one["threshold"]) for one in table["akira"]["symptoms"]] == [("hearing", 90)]

    # At 90% the hit is 9 + 3 and three dice: 18 against 10. Damage 10 + 6 - 4 = 12 fells the hound.
    table.do("roll_initiative")
    table.do("attack", "p1", actor="akira", target="hound")
    table.answer("hound", "decline", faces=[2, 2, 2, 4, 5, 5])
    assert (table["hound"]["status"], table.waiting()) == ("dying", [("mio", "attack")])
    table.do("end_battle")

    # -2 + 2 (clear) + 2 (MVP) + 1 (from Mio) = 3. Two dice take 90% to 79%, so the next start is 10 + 10.
    table.do("end_scenario", awards=[{"actor": "akira", "award": "mvp"}])
    table.do("transfer_dice", "p2", actor="mio", target="akira", count=1)
    fate = table.answer("akira", "suppress", "p1", [5, 6], suppression_dice=2, karma="英雄")["result"]
    assert (fate["final_runaway"], fate["kept_dice"], fate["next_runaway"]) == (79, 1, 20)
    table.answer("mio", "suppress", "p2", suppression_dice=0)
    assert (table.state()["phase"], table["akira"]["symptoms"]) == ("finished", [])

    sequel = Table(client, "yggdrasill")
    sequel.do("add_character", **table["akira"]["carry_over"])
    [akira] = sequel.state()["characters"]
    assert akira["gauges"] == {"hp": 18, "max_hp": 18, "pp": 30, "max_pp": 30, "runaway": 20}
    assert (akira["tally"]["factor_dice"], akira["history"]["karma"]) == (1, ["英雄"])
