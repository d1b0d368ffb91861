"""A whole scenario with imported sheets, typed as a table would type it, and with no ruling or correction by the GM.

Every figure is worked out in the comments, from the sheets in `troupe` and the rules.
"""

import re

from tests.rules.dx3.play.cast import member, waiting
from tests.rules.dx3.play.troupe import BOSS, MINIONS, SHEETS
from tests.support.rulings import rules_of
from tests.support.sessions import Table


class Evening(Table):
    """Each PC has a seat, named by its id."""

    def __init__(self, client):
        super().__init__(client, "dx3", players=SHEETS, players_may=["add_character"])
        for id, sheet in SHEETS.items():
            imported = client.post("/v1/dx3/imports/ytsheet", json=sheet).json()["result"]
            assert {reading["status"] for reading in imported["readings"]} == {"full"}
            self.do("add_character", id, **imported["character"] | {"id": id})
        for enemy in (BOSS, *MINIONS):
            self.do("add_character", **enemy)

    def line(self, by, text, faces=None):
        # The GM rolls for everybody, since a player's own faces never stand in for a hidden enemy's.
        body = {"text": text} if faces is None else {"text": text, "dice": {"faces": faces}}
        if faces is not None and by != "gm":
            body, by = body | {"actor": by}, "gm"
        return self.call("POST", "/lines", by, json=body)

    def type(self, by, text, faces=None):
        answer = self.line(by, text, faces)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def gauges(self, *ids):
        return [(member(self, id)["hp"], member(self, id)["encroachment"]) for id in ids]

    def hp(self, id):
        return member(self, id)["hp"]


def opening(table):
    table.do("start_scene", faces=[4], entering=[{"actor": "uta"}])  # 32 + 4
    # Social 4 + 3 dice; 9 + skill 1 + 2 from a constant effect falls short. The cost makes it 38%.
    table.type("uta", "情報：噂話 >=15 噂の網", [9, 2, 2, 2, 2, 2, 2])
    assert waiting(table) == [("window", "uta")]
    assert table.type("uta", "確認しないエフェクト 運命の指")["summary"].endswith("12 on Info: 噂話: failure")
    assert "dx3.procure" in rules_of(table.type("uta", "財産ポイントを使う")["steps"])
    assert member(table, "uta")["last_check"]["total"] == 15
    table.type("gm", "シーン終了")


def the_climax_begins(table):
    enemies = [{"actor": id, "engagement": "祭壇"} for id in ("boss", "ash", "soot")]
    table.do("start_scene", faces=[5, 4, 2, 6], entering=[*({"actor": id} for id in SHEETS), *enemies])
    table.do("set_distance", first="main", second="祭壇", meters=10)
    # Mind 2, 1, 3 and 5, each followed by 2d10: only Oboro falls short of 7.
    table.type("gm", "全員で衝動判定 >=7", [8, 1, 5, 5, 7, 5, 5, 9, 2, 2, 5, 5, 3, 2, 2, 2, 2, 5, 5])
    assert table.gauges(*SHEETS) == [(44, 50), (49, 50), (25, 50), (27, 50)]
    table.type("gm", "煤の猟犬: 自動リアクション 常にガード")
    table.type("gm", "戦闘開始")
    for id in ("homura", "uta", "oboro"):
        table.type(id, "宣言")
    table.type("oboro", "泥の足 @灰の王")  # Initiative 7 - 6.
    table.type("uta", "陣太鼓 @焔 @巌 @朧")  # Armor +4.
    table.type("homura", "血沸き")  # 3 HP for melee attack +6.
    assert (table.gauges("homura"), member(table, "boss")["initiative"]) == ([(41, 53)], 1)


def a_hound_meets_the_guard(table):
    table.type("gm", "煤の猟犬: 移動 焔")
    table.type("gm", "煤の猟犬: 攻撃 @詩")
    table.type("oboro", "パス", [10, 2, 2, 7])  # 17
    table.type("uta", "ドッジ", [3])
    # 9 + 8 + 8 = 25, less armor 3 + 4 + 4 and guard 6, is 8. The veil takes off 3 + 2.
    assert "dx3.cover" in rules_of(table.type("iwao", "《割って入る》+《岩の腕》", [9, 8])["steps"])
    assert "dx3.damage.reduction" in rules_of(table.type("iwao", "砂礫の守り", [3])["steps"])
    assert table.type("iwao", "棘の返礼")["summary"].endswith("煤の猟犬 loses 6 HP.")
    assert (table.gauges("iwao", "uta"), table.hp("soot")) == ([(46, 58), (25, 52)], 15 - 6)
    assert not member(table, "iwao")["acted"]
    table.type("gm", "煤の猟犬: 行動終了")


def the_debuffer_and_the_support(table):
    table.type("oboro", "暴走を回復")
    table.type("oboro", "夜霧 @灰の王", [8, 2, 2, 2, 2, 3])  # Critical 8: 10 + 3 + 4. It costs 11.
    table.type("uta", "パス")
    table.type("gm", "ドッジ")
    assert table.type("oboro", "パス", [9, 2, 2])["result"]["damage_roll"] is None  # 5 - 2 dice.
    assert (member(table, "boss", "uta")["conditions"], table.hp("boss")) == (["daze", "taint", "pressure"], 80)
    table.type("oboro", "行動終了")
    # Only now is there somebody for Uta's initiative effect, and she would rather not be asked about it.
    assert waiting(table) == [("declaration", "uta")]
    table.type("uta", "確認しないエフェクト 運命の指 もう一度")
    table.type("uta", "応援歌 @焔 @朧")
    table.type("uta", "行動終了")
    assert table.gauges("uta", "oboro") == [(25, 57), (27, 63)]


def the_attacker(table):
    table.type("homura", "獣化 移動先=灰の王")  # 4 + 5 + 3 m, out of the hound's reach.
    # Body 6 + 2 dice at critical 10 - 2 - 1: 10 + 10 + 2 + 4 = 26, and 6 more from Uta.
    table.type("homura", "火車 @灰の王 @灰の猟犬", [7, *[2] * 7, 7, 2])
    table.type("uta", "追い風")
    assert table.state("uta")["action"]["total"] == 32
    assert table.line("gm", "灰の王: 灰の壁").json()["violations"][0]["rule"] == "dx3.status.pressure"
    table.type("gm", "灰の王: ガード")
    table.type("gm", "灰の猟犬: パス")
    # 4 + 2 dice of 3, claws 10, effect 6 and setup 6 make 40. The boss has armor 6 and guard 4.
    assert table.type("homura", "追い火", [3] * 6)["result"]["damage_roll"] == 40
    assert (table.hp("boss"), table.hp("ash"), table.gauges("homura", "uta")) == (50, 0, [(41, 67), (25, 60)])
    table.type("homura", "行動終了")


def the_guard_strikes_and_the_support_gives_a_turn(table):
    table.type("iwao", "石英の盾")
    # 4 + 1 dice: 10 + 4 + 1 - 1 = 14. The hound guards unasked, and 2 + 2 + 4 + 2 takes its last 9.
    table.type("iwao", "石の拳 @煤の猟犬", [9, 2, 2, 2, 2, 4, 2, 2])
    assert (table.hp("soot"), table.gauges("iwao")) == (0, [(46, 65)])
    table.type("iwao", "行動終了")
    assert table.state()["turn"]["actor"] == "boss"
    table.type("uta", "もう一度 @朧")
    # 5 + 1 + 2 dice at critical 7, as the song has waited for this: 10 + 1 + 4. Then 4 + 4 + 8, less 10.
    table.type("oboro", "黒雨 @灰の王", [7, *[2] * 7, 1])
    table.type("gm", "ガード", [4, 4])
    assert table.hp("boss") == 44
    table.type("oboro", "行動終了")


def the_boss_is_countered(table, server):
    table.type("gm", "灰の王: 重圧を回復")
    table.type("gm", "灰の王: 灰燼 @焔")
    assert "dx3.status.daze" in rules_of(table.type("oboro", "パス", [9])["steps"])  # 5 - 2 - 2 dice: 13.
    server.restart()
    # The counter's 6 + 1 dice make 12, and 5 + 5 + 10 + 6 - 6 = 20. The scythe then deals 10 + 10 + 20 - 4.
    table.type("homura", "燃え返し", [8, *[2] * 6, 5, 5, 10, 10])
    assert (table.hp("boss"), table.gauges("homura")) == (24, [(5, 71)])
    assert "dx3.status.taint" in rules_of(table.type("gm", "灰の王: 行動終了")["steps"])
    assert (table.hp("boss"), table.hp("homura")) == (24 - 6, 5 - 3)
    assert member(table, "boss")["conditions"] == ["taint"]


def the_second_round(table):
    # Homura cannot pay for his setup effect, and is not asked.
    assert waiting(table) == [("intent", "uta"), ("intent", "oboro")]
    table.type("uta", "パス")
    table.type("oboro", "パス")
    table.type("oboro", "黒雨 @灰の王", [5, 2, 2, 2, 2, 2])  # 9
    table.type("uta", "パス")
    table.type("gm", "ドッジ")
    table.type("oboro", "足を引く", [4, 2, 8])  # 5 - 3 dice fail, and 8 + 8 - 6 leaves 8.
    table.type("oboro", "行動終了")
    table.type("uta", "子守歌 @焔", [3, 3])  # 3 + 3 + mind 3
    assert (table.hp("boss"), table.hp("homura"), member(table, "homura")["conditions"]) == (8, 11, [])
    table.type("uta", "行動終了")
    table.type("gm", "灰の王: 灰燼 @焔", [6, 2, 2, 2, 2])
    table.type("homura", "ガード", [1, 1])  # 1 + 1 + 20 - 1
    table.type("iwao", "パス")
    assert waiting(table) == [("downed", "homura")]
    table.type("homura", "リザレクト", [6])
    table.type("gm", "灰の王: 行動終了")


def the_boss_falls(table):
    table.type("homura", "昇華：ダイス10個 好敵手")
    table.type("homura", "一の爪 @灰の王", [8, *[2] * 19, 6])  # 6 + 3 + 1 + 10 dice: 10 + 6 + 4.
    table.type("uta", "パス")
    table.type("gm", "灰の壁", [2, 2, 2])  # 6 + 10 + 6, past the armor and less guard 4 + 5, is 13.
    assert waiting(table) == [("downed", "boss")]
    table.type("gm", "灰より立つ")
    table.type("homura", "行動終了")
    table.type("iwao", "行動終了")  # At cleanup the poison takes the 6 that the boss got up with.
    table.type("gm", "戦闘終了")
    assert (table.hp("boss"), member(table, "homura")["conditions"]) == (0, [])
    assert table.gauges(*SHEETS) == [(3, 86), (46, 65), (25, 70), (27, 77)]


def test_from_the_opening_to_backtrack_with_no_arithmetic(server):
    table = Evening(server.client)
    opening(table)
    the_climax_begins(table)
    a_hound_meets_the_guard(table)
    the_debuffer_and_the_support(table)
    the_attacker(table)
    the_guard_strikes_and_the_support_gives_a_turn(table)
    the_boss_is_countered(table, server)
    the_second_round(table)
    the_boss_falls(table)
    table.type("gm", "シーン終了")
    table.type("gm", "バックトラック開始")
    # A die for the boss's E-Lois, and one for each Lois that is left.
    for id, loises in zip(SHEETS, (2, 3, 3, 3), strict=True):
        table.type(id, "バックトラック", [5] * (1 + loises))
    table.type("gm", "シナリオ終了")
    assert [encroachment for _, encroachment in table.gauges(*SHEETS)] == [71, 45, 50, 57]

    events = table.events()
    assert not {"adjust", "correct", "redirect_hit", "place"} & {event["type"] for event in events}
    assert not any("dx3.priority" in rules_of(event["steps"]) for event in events)
    log = table.call("GET", "/events", "uta", params={"limit": 1000, "lang": "ja"}).json()["items"]
    read = " ".join(text for event in log for text in (event["summary"], *(step["text"] for step in event["steps"])))
    assert not re.findall("[a-z_]{3,}|灰の壁|薙ぎ払う灰|灰の大鎌|終わらぬ渇き", read)
