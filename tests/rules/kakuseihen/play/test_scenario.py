from tests.rules.kakuseihen.play.cast import HIT, Party, value
from tests.support.rulings import rules_of


def test_a_fight_worked_out_by_hand(client):
    table = Party(client)
    shot = {"actor": "aoi", "targets": ["ghoul"], "weapon": "Pistol"}
    table.do("give_scenario_fate", actor="aoi", points=1)
    table.do("inflict", actor="ren", status={"name": "眠り"})
    assert table.of("aoi")["fate"] == {"points": 14, "uses_left": 2, "scenario": 1}

    # Round 1. Aoi focuses. The ghoul's 30 + 4 does nothing against Ren's 40, but wakes him.
    table.fight()
    assert table.state()["order"] == ["aoi", "ghoul", "ren"]
    table.do("act", "p1", actor="aoi", action="focus", focus_on="Pistol")
    event = table.next_turn_of("ghoul").claw("ren", [*HIT, 4])
    assert "smt.status.sleep" in rules_of(event["steps"])
    assert (table.of("ren")["hp"], table.statuses("ren")) == (40, [])

    # Round 2. Aoi waits. Her dodge of 99 is a power hit: all of 30 + 3, with none of her 6 defense.
    table.next_turn_of("aoi").do("act", "p1", actor="aoi", action="wait")
    table.next_turn_of("ghoul").claw()
    assert value(table.answer("react", "aoi", [9, 9], "p1")) == 25
    assert table.of("aoi")["hp"] == 60
    table.answer("decline", "aoi", by="p1")
    assert table.of("aoi")["hp"] == 27
    table.answer("decline", "aoi", by="p1")  # A counter would end her focus.

    # Round 3. The focus outlasted the wait and the dodge: 50 + 10 focus + 20 fate - 20 for the minor.
    table.next_turn_of("aoi").do("declare_turn", "p1", actor="aoi", actions=["attack", "change_row"])
    event = table.do("attack", "p1", [7, 6], **shot, fate_raise=True, fate_from="daily")
    assert (value(event), event["result"]["checks"][0]["outcome"]) == (60, "failure")
    event = table.answer("reroll", "aoi", [5, 6], "p1", fate_from="daily")
    assert (value(event), event["result"]["checks"][0]["outcome"]) == (60, "success")
    assert "smt.fate.reroll" in rules_of(event["steps"])
    table.answer("decline", "aoi", [6, 2], "p1")
    table.answer("react", "ghoul", [5, 6])
    assert table.broken_rules("add_power", "p1", decision=table.decision("aoi"), fate_from="daily") == [
        "smt.fate.limit"
    ]
    table.answer("decline", "aoi", by="p1")
    assert table.of("ghoul")["hp"] == 66  # 80 - (14 + 6 + 2 - 8)
    table.do("act", "p1", actor="aoi", action="change_row")

    # Ren's fire is absorbed: 66 + 10 + 3.
    table.next_turn_of("ren").do(
        "attack", "p2", [3], actor="ren", targets=["ghoul"], skill="Spark", take_automatic=True
    )
    table.answer("decline", "ghoul")
    assert (table.of("ghoul")["hp"], table.of("ren")["mp"]) == (79, 4)

    # Round 4. The focus is spent, and 88 is a double over the accident value of 70.
    event = table.next_turn_of("aoi").do("attack", "p1", [8, 8], **shot, ask_fate="never")
    assert value(event) == 50
    assert {"smt.weapon.break", "smt.attack.fumble"} <= set(rules_of(event["steps"]))
    assert table.next_turn_of("aoi").broken_rules("attack", "p1", **shot) == ["smt.weapon.break"]

    # The day's two uses are gone, but scenario fate still heals (2 + 1)² × 3.
    assert table.broken_rules("fate_heal", "p1", actor="aoi", gauge="hp", fate_from="daily") == ["smt.fate.limit"]
    table.do("fate_heal", "p1", actor="aoi", gauge="hp")
    assert (table.of("aoi")["hp"], table.of("aoi")["fate"]) == (54, {"points": 12, "uses_left": 0, "scenario": 0})
    table.do("end_battle")
    table.do("start_day")
    assert table.of("aoi")["fate"]["uses_left"] == 2

    # Every event reads in Japanese too.
    events = table.call("GET", "/events", "p1", params={"limit": 1000, "lang": "ja"}).json()["items"]
    assert "Aoiが命運を1点消費。AoiのHPが27回復（27→54）。" in [event["summary"] for event in events]
