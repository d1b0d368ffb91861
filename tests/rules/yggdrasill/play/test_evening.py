"""An evening with the sample cast, typed as a table types it, with no adjustment or correction.

Each figure is worked out in the comment above it. Numbers are HP, PP, runaway and factor dice.
"""

from tests.rules.yggdrasill.play.proposals import CAST
from tests.support.sessions import Table


class Evening(Table):
    """Kirie is p1's and Touma p2's. The priest waits offstage."""

    def __init__(self, client):
        super().__init__(client, "yggdrasill", ["p1", "p2"], house_rules={"apply_symptoms": True})
        extras = {"kirie": {"runaway": 55}, "sabi": {"offstage": True}}
        for command in CAST:
            assert self.call("POST", "/commands", json=command | extras.get(command["id"], {})).is_success
        self.do("assign", actor="kirie", seat=self.seats["p1"])
        self.do("assign", actor="touma", seat=self.seats["p2"])

    def types(self, by, text, *faces, secret=False):
        """The line that Kirie's player reads of it. A command that rolls is given every face."""
        body = {"text": text, "secret": secret, "dice": {"faces": faces}}
        answer = self.call("POST", "/lines", by, json=body)
        assert answer.is_success, answer.text
        after = {"after": answer.json()["version"] - 1, "lang": "ja"}
        return self.call("GET", "/events", "p1", params=after).json()["items"][0].get("summary")

    def __getitem__(self, id):
        return next(one for one in self.state()["characters"] if one["id"] == id)

    def numbers(self, id):
        one = self[id]
        return (*(one["gauges"][name] for name in ("hp", "pp", "runaway")), one["tally"]["factor_dice"])


def explore(table):
    table.types("gm", "シーン開始 1 廃駅", 3, 2)

    # 12 + 10 + 4 = 26 is above the 25 of SA. 10 PP earn 2 dice, and take 22% to 32%.
    assert table.types("p2", "知識>=SA コンセ10", 4) == (
        "灯真の知識判定（コンセントレイション10）：目標値25（SA）に達成値26で成功。"
        "灯真はPPを10消費（残り20、暴走率32%、因子ダイス+2）。"
    )

    # The hound stalks Kirie in secret, 7 + 5 against 9 + 2. She is told no more than her own roll.
    assert table.types("gm", "鉄の猟犬: 不意打ち @霧江", secret=True) is None
    assert table.types("gm", "パス", 5, 2) == "霧江の達成値は11。"
    assert "司祭" not in table.types("gm", "バトル開始")
    table.types("gm", "錆の司祭: 登場させる")


def first_round(table):
    # The territory gives everybody -2 to hit, and Touma 2 back.
    table.types("p2", "薄明の庭")
    assert table.types("gm", "行動順決定").startswith("行動順は霧江、鉄の猟犬、灯真、錆の司祭。")

    # Kirie's rain on both, with Touma's link after the declaration, and her own dice.
    table.types("p1", "鋼の雨 手振り")
    table.types("p2", "追い風 @霧江")
    table.types("gm", "回避")
    table.types("gm", "錆の鎧")
    table.types("p1", "パス")
    # 10 + 1 (activation) - 2 + 2 + 5 = 16 against 7 + 4, and doubling 6 + 2.
    table.types("gm", "ダイスを振る", 5, 4, 2)
    # 5 + 3 + 7 = 15, less 3; with the decisive 6, 21 less 4 + 3. One payment of 5 PP takes 58% to 63%.
    assert table.types("p1", "ダメージを振る", 3, 4, 6).startswith(
        "鉄の猟犬にダメージ（攻撃ロール15）。錆の司祭にダメージ（攻撃ロール21）。"
    )
    assert [table.numbers(id)[0] for id in ("hound", "sabi")] == [12, 28]
    assert (table.numbers("kirie"), table.numbers("touma")) == ((32, 21, 63, 3), (28, 14, 38, 4))

    # 8 - 2 + 6 + 3 = 15 against 9 + 2 + 2. The ambush halves her defense of 3: 5 + 4 - 1.
    assert table.state()["awaiting"][0]["commands"] == ["attack", "use_power", "end_turn"]
    table.types("gm", "痺れ牙 @霧江")
    assert table.types("gm", "パス", 6, 3, 2, 4) == (
        "鉄の猟犬の攻撃が霧江に命中（回避判定13）。霧江に8ダメージ（HP24）。"
        "霧江に「痺れ」（命中−2、回避−2、解除まで）。灯真のターンです。"
    )

    # Touma, unlike the hound, has an item to use.
    assert table.state("p2")["awaiting"][0]["commands"] == ["attack", "use_power", "use_item", "end_turn"]

    # SS 10 + 2 against 4 + 3; 5 + 7 past a mental resistance of 0 fells the hound.
    table.types("p2", "残響の楔 @鉄")
    assert "鉄の猟犬は倒れた。" in table.types("gm", "パス", 2, 3, 3, 4)

    # The storm, 9 - 2 + 5 = 12, against 9 + 2 - 2 + 2 and 7 + 3: 3 + 10, less 3 and less 2.
    table.types("gm", "赤錆の嵐")
    table.types("p1", "ドッジ")
    table.types("gm", "パス", 5, 2, 3, 5, 5)
    assert (table.numbers("kirie")[0], table.numbers("touma")) == (14, (17, 11, 41, 4))

    # A pass by mistake is taken back, although somebody has spoken since.
    mistake = table.do("decline", "p1", decision=table.decision("kirie"))
    table.do("note", "p1", text="待って！")
    assert table.call("POST", "/undo", json={"version": mistake["version"]}).is_success
    table.types("p1", "解除バースト")
    table.types("p2", "パス")
    assert table.types("gm", "ラウンド終了").startswith("霧江の「痺れ」は解除。霧江、灯真の「薄明の庭」は効果終了。")


def second_round(table):
    table.types("gm", "行動順決定")

    # All 21 PP: 4 + 10 + 7. 10 + 2 + 1 + 10 + 2 = 25 doubles 6 + 2: 8 + 7 + 4 - 4 = 15. 26 PP in all earn 4 more dice.
    # 63% becomes 84%, and at 70% a 5 is a symptom: even and 4, 視覚異常.
    table.types("p1", "鉄華一閃 コンセ10 ダメージコンセ7")
    line = table.types("gm", "パス", 2, 2, 1, 1, 1, 1, 5, 2, 4)
    assert "霧江はPPを21消費（残り0、暴走率84%、活性Lv3、活性ダイス+1D6、因子ダイス+4、疲労状態）。" in line
    assert "霧江の暴走ロール（70%）：視覚異常を発症。" in line
    assert (table.numbers("kirie"), table.numbers("sabi")[0]) == ((14, 0, 84, 6), 13)
    table.types("p2", "パス")

    # The priest's 9 + 20 doubles 7 + 2. Six dice of 6 and 5 make 41, against a corroded defense of 2 - 2.
    table.types("gm", "攻撃 @灯真 ブースト3 ダメージバースト3")
    table.types("gm", "パス", 5, 5, 5, 5, 2, 6, 6, 6, 6, 6, 6)
    assert (table.numbers("touma")[0], table["touma"]["status"]) == (-24, "dead")

    # Nobody declares his revival, and the line says what that cost.
    table.types("p1", "パス")
    assert table.types("gm", "ラウンド終了").startswith("灯真は即死状態から復活できず、キャラロスト。")


def last_round(table):
    # Her accuracy of 10 is halved, and fatigue halves the rest: (5 + 3 + 3 dice of 5) / 2 = 11 against 6 + 2.
    # Fatigue halves the attack roll too: (6 + 5 dice of 6) / 2 - 4 = 14.
    table.types("gm", "行動順決定")
    table.types("p1", "攻撃 判定バースト1 ダメージバースト3")
    assert "敵は全員倒れた。" in table.types("gm", "パス", 5, 5, 5, 2, 6, 6, 6, 6, 6)
    assert (table.numbers("sabi")[0], table.numbers("kirie")[3]) == (-1, -1)
    table.types("gm", "バトル終了")
    assert "霧江の「腐食」は効果終了。" in table.types("gm", "シーン開始").replace("、灯真", "")


def settle(table):
    # -1 + 2 + 2 dice. 15 off 84% is 69%, which clears the symptom, and starts the next session at 25 + 5.
    table.types("gm", "シナリオ終了 霧江 MVP")
    assert table.types("p1", "抑制ロール 3 英雄", 4, 5, 6) == (
        "霧江の最終暴走率は69%（抑制ロールで−15%、カルマ「英雄」）。次回は30%から。"
        "霧江の視覚異常が治まった。シナリオ終了。"
    )
    assert table["kirie"]["carry_over"]["sheet"]["techniques"][0]["name"] == "鉄華一閃"


def test_an_evening(client):
    table = Evening(client)
    for part in (explore, first_round, second_round, last_round, settle):
        part(table)
