"""What a table needs beside the arithmetic: secrets, legal answers, its own dice, and lines that say what happened."""

import json
import re

from tests.rules.yggdrasill.play.party import HOUND, MIO, Party
from tests.support.rulings import rules_of
from tests.support.sessions import Table

SLASH = {"actor": "akira", "target": "hound"}
BRAND = {"id": "brand", "name": "Traitor's brand", "hit": -2, "release": {"value": 9}}
STALK = {"kind": "ambush", "skill": "stealth", "secret": True}


def received(table, seat):
    return json.dumps([table.state(seat), table.events(seat), table.call("GET", "/options", seat).json()])


def line(table, seat="p1"):
    return table.call("GET", "/events", seat, params={"limit": 1000, "lang": "ja"}).json()["items"][-1]["summary"]


def test_an_offstage_boss_stays_out_of_a_battle_until_brought_on(client):
    table = Party(client)
    table.do("add_character", id="boss", name="Masked Bishop", side="enemy", sheet=HOUND, offstage=True)
    table.do("add_character", id="spy", name="Lurker", side="enemy", sheet=HOUND | {"action_value": 2}, secret=True)
    table.do("adjust", actor="boss", hp=-1)
    assert "Lurker" not in received(table, "p1")
    missing, hidden = (table.refused("attack", "p1", actor="akira", target=id) for id in ("nobody", "boss"))
    assert json.dumps(missing).replace("nobody", "boss") == json.dumps(hidden)
    table.fight()
    assert ("Lurker" in received(table, "p1"), "Bishop" in received(table, "p1")) == (True, False)
    table.do("bring_on", actor="boss")
    assert "boss" in table.state("p1")["battle"]["fighters"]


def test_a_secret_effect_shows_only_once_a_public_roll_uses_it(client):
    table = Party(client)
    table.do("add_effect", actor="akira", effect=BRAND, secret=True)
    table.do("make_check", "p1", [2], actor="akira", skill="might")
    assert table.refused("release_check", "p1", actor="akira", effect="brand")["code"] == "invalid_request"
    table.do("attack", "p1", **SLASH)
    assert ["brand" in received(table, seat) for seat in ("p1", "p2", "gm")] == [False, False, True]
    assert table.answer("hound", "decline", faces=[2, 4])["result"]["actor_total"] == 9
    assert "Traitor's brand" in received(table, "p2")


def test_the_target_of_a_secret_ambush_learns_of_it_only_by_noticing(client):
    table = Party(client)
    table.do("opposed_check", actor="hound", target="akira", modifier=50, **STALK)
    assert (len(table.state("p1")["awaiting"]), table.state("p2")["awaiting"]) == (1, [])
    assert table.state("p1")["clash"] is None
    # The one 隠密 that the player reads of is a figure on a PC's sheet.
    assert "stealth" not in re.sub(r'"stealth": \d+', "", json.dumps([table.state("p1"), table.events("p1")]))
    event = table.answer("akira", "decline", "p1", [3])
    assert (event["summary"], event["result"], table["hound"]["stalking"]) == ("Akira rolls 9.", None, "akira")
    assert [word for word in ("ambush", "stealth") if word in json.dumps(table.events("p1")[-2:])] == []
    assert table.state("p1")["characters"][2]["stalking"] is None
    table.do("opposed_check", actor="hound", target="akira", modifier=-50, **STALK)
    assert table.answer("akira", "decline", "p1", [3])["result"]["kind"] == "ambush"
    assert table.events("p2")[-1]["type"] == "hidden"


def test_a_player_sees_how_their_own_secret_ambush_went(client):
    table = Party(client)
    table.do("opposed_check", "p1", **SLASH, **STALK)
    table.answer("hound", "decline", faces=[2, 3])
    assert (table.events("p1")[-1]["result"]["success"], table.events("p2")[-1]["type"]) == (True, "hidden")
    assert [table.state(seat)["characters"][0]["stalking"] for seat in ("p1", "p2")] == ["hound", None]
    table.do("attack", "p1", **SLASH)
    assert table.answer("hound", "decline", faces=[2, 2, 3, 3])["result"]["damage"] == 10  # 12 - 4 / 2


def test_a_player_rolls_their_own_evade_against_a_hidden_enemy(client):
    table = Party(client, akira={"max_hp": 500})
    table.do("attack", actor="hound", target="akira")
    event = table.answer("akira", "decline", "p1", [4])
    assert (event["dice_source"], event["result"]["target_total"]) == ("mixed", 12)


def test_a_player_rolls_their_own_hit_and_damage_against_a_hidden_enemy(client):
    table = Party(client)
    table.do("attack", "p1", **SLASH, modifier=400, own_dice=True)
    assert table.answer("hound", "decline", faces=[])["result"] is None
    assert table.answer("akira", "roll_dice", "p1", [5])["dice_source"] == "mixed"
    assert (table.state("p1")["clash"]["target"]["rolled"], line(table).endswith("ダメージを振ってください。")) == (
        None,
        True,
    )
    table.answer("akira", "roll_dice", "p1", [1, 2, 3])
    assert (table.events()[-1]["result"]["actor_total"], table.numbers("hound")[0]) == (414, 32)  # 6 + 6 - 4


def test_each_of_several_targets_can_roll_its_own_dice(client):
    table = Party(client)
    table.do("attack", actor="hound", targets=["akira", "mio"])
    table.answer("akira", "react", "p1", own_dice=True)
    table.answer("mio", "react", "p2", own_dice=True)
    table.answer("akira", "roll_dice", "p1", [5])
    result = table.answer("mio", "decline", faces=[4, 2])["result"]
    assert [one["target_total"] for one in result["targets"]] == [13, 11]


def test_only_answers_that_can_be_given_are_offered(client):
    def offered():
        return table.state("p1")["awaiting"][0]

    table = Party(client, counter_cost=31)
    table.do("attack", actor="hound", target="akira")
    table.answer("akira", "decline", faces=[1, 6, 2])
    assert offered()["commands"] == ["decline"]
    table.answer("akira", "decline")
    table.do("adjust", faces=[3], actor="akira", hp=-20)
    before = offered()
    table.do("grant_leave", actor="akira")
    table.do("adjust", actor="mio", items={"magnum_black": 1})
    assert (before["commands"], offered()["id"]) == (["resuscitate", "decline"], before["id"])
    assert offered()["commands"] == ["burst", "resuscitate", "use_item", "decline"]
    table.do("burst", "p1", [1, 1], actor="akira", revival=True, decision=before["id"])
    assert "use_item" not in table.fight().state()["awaiting"][0]["commands"]


def test_the_gm_may_still_burst_for_a_pc_without_leave(client):
    table = Party(client)
    table.do("adjust", faces=[3], actor="akira", hp=-20)
    table.answer("akira", "burst", faces=[2, 2], actor="akira", revival=True)
    assert table.numbers("akira")[0] == 4


def test_a_summary_says_what_happened_and_what_it_led_to(client):
    table = Party(client, items={"magnum": 1})
    table.do("adjust", actor="akira", hp=-8)
    table.do("use_item", faces=[5], actor="akira", item="magnum")
    assert line(table) == "Akiraがマグナムタフネスを使用。HPが5回復（10→15）。"
    table.do("adjust", faces=[3], actor="mio", hp=-20)
    assert line(table).startswith("Mioに20ダメージ（HP−2）、瀕死状態。Mioの蘇生は残り3回。")
    table.fight().pass_turns()
    table.do("adjust", actor="mio", hp=-20)
    table.do("adjust", actor="hound", hp=-70)
    event = table.do("end_round")
    assert line(table).startswith("Mioは即死状態から復活できず、キャラロスト。第2ラウンド開始。")
    assert [step["text"] for step in event["steps"]][-1] == "Hound is destroyed."


def test_a_difficulty_code_sets_the_target(client):
    table, check = Party(client), {"actor": "mio", "skill": "knowledge", "concentration": 7}
    event = table.do("make_check", faces=[4], **check, difficulty="ｓａ")  # 26 against the lowest of 25 to 27
    assert (event["result"]["outcome"], "ygg.check.difficulty" in rules_of(event["steps"])) == ("success", True)
    assert table.do("make_check", faces=[4], **check, difficulty="SA", target=27)["result"]["outcome"] == "failure"
    assert table.broken("make_check", actor="mio", skill="might", difficulty="SA", target=28) == [
        "ygg.check.difficulty"
    ]


def test_fatigue_halves_damage_unless_the_session_says_otherwise(client):
    for house_rules, damage in (({}, 3), ({"fatigue_halves_damage": False}, 10)):
        table = Party(client, akira={"accuracy": 20}, **house_rules)
        table.do("adjust", actor="akira", pp=-30)
        table.do("attack", **SLASH)
        assert table.answer("hound", "decline", faces=[4, 3, 4, 4])["result"]["damage"] == damage  # 14, halved, less 4


def test_with_leave_a_player_brings_a_pc_and_adjusts_only_their_own(client):
    table = Party(client)
    assert table.refused("adjust", "p1", actor="akira", hp=-1)["status"] == 403
    table = Table(client, "yggdrasill", ["p1", "p2"], players_may=["add_character", "adjust"])
    assert table.refused("add_character", "p1", id="orc", name="Orc", sheet=MIO, side="enemy")["status"] == 403
    table.do("add_character", "p1", id="mio", name="Mio", sheet=MIO)
    table.do("adjust", "p1", actor="mio", hp=-1)
    assert table.refused("adjust", "p2", actor="mio", hp=-1)["status"] == 403


def test_a_tie_with_a_hidden_enemy_for_initiative_does_not_show(client):
    table = Party(client, akira={"action_value": HOUND["action_value"]})
    table.do("start_battle")
    assert table.do("roll_initiative")["dice_source"] == "server"
    assert [table.events("p1")[-1][part] for part in ("rolls", "dice_source")] == [[], None]


def test_the_target_of_a_secret_check_sees_its_roll_when_the_gm_has_the_last_word(client):
    table = Party(client)
    table.do("opposed_check", actor="hound", target="akira", modifier=50, **STALK)
    table.answer("akira", "react", "p1", concentration=1)
    table.answer("hound", "decline", faces=[2, 3])
    event = table.events("p1")[-1]
    assert (event["summary"].startswith("Akira rolls 10."), [roll["face"] for roll in event["rolls"]]) == (True, [3])
    assert ("ambush" in json.dumps(event), "Hound" in json.dumps(event)) == (False, False)


def test_the_candidates_for_an_adjustment_are_those_whom_it_is_legal_for(client):
    table = Party(client)
    table.do("adjust", actor="hound", hp=-45)
    answer = table.call("POST", "/lines", json={"text": ":HP+3"}).json()
    assert [option["line"] for option in answer["options"]] == ["Akira:HP+3", "Mio:HP+3"]
