"""An evening with the sample cast, typed as a table would, with no correction. Figures are worked out from the rules."""

from tests.rules.kakuseihen.play.test_options import SETUP
from tests.support.sessions import Table

SEATS = {"nagi": "p1", "aoi": "p2", "ren": "p3"}


class Evening(Table):
    def __init__(self, client):
        super().__init__(client, "kakuseihen", SEATS.values(), house_rules={"fate_raise": 20})
        for command in SETUP[:-2]:
            self.do(command["type"], **{name: value for name, value in command.items() if name != "type"})
        for actor, seat in SEATS.items():
            self.do("assign", actor=actor, seat=self.seats[seat])

    def say(self, who, text, *faces):
        """Type a line, and give the summary that Nagi's player reads."""
        body = {"text": text, **({"dice": {"faces": faces}} if faces else {})}
        answer = self.call("POST", "/lines", SEATS.get(who, "gm"), json=body)
        if answer.is_error:
            return [one["rule"] for one in answer.json().get("violations", ())] or answer.text
        params = {"after": answer.json()["version"] - 1, "lang": "ja"}
        return self.call("GET", "/events", "p1", params=params).json()["items"][0]["summary"]

    def of(self, id):
        return next(one for one in self.state()["characters"] if one["id"] == id)

    def hp(self):
        return [one["hp"] for one in self.state()["characters"]]


def first_round(table):
    say = table.say
    assert say("gm", "ターン開始") == "第1ターン開始。行動順は凪、泥の犬、葵、路地の影、蓮。凪の手番です。"
    say("nagi", "見切り")
    # 60 + 10, and a power of 16 + 6 + 1 + 2 + 3. A fumbled dodge leaves half of the hound's 4 defense.
    assert say("nagi", "霞斬り @泥の犬", 6, 8, 1, 2, 3) == (
        "凪が古刀の霞斬りで泥の犬に格闘攻撃。HPを4消費（64→60）。判定値70に出目68で成功。泥の犬の選択待ちです。"
    )
    say("gm", "回避", 4, 4)
    assert say("nagi", "パス") == "凪は威力ダイスを追加しない。泥の犬に命中。"
    assert table.of("hound")["hp"] == 55 - 26
    say("nagi", "手番終了")

    assert say("gm", "毒牙 @凪 高度な技=10", 1, 2, 4) == (
        "泥の犬が凪に格闘攻撃（高度な技−10）。判定は成功。凪はリアクションを選んでください。"
    )
    say("nagi", "ドッジ", 3, 5)  # 35 against 40 - 10 - 10.
    assert say("nagi", "パス") == (
        "凪は出目を確定。判定値20に出目35で失敗。凪に10ダメージ（HP 60→50）。凪は毒を受けた。凪は反撃するか、パスしてください。"
    )
    # The poison takes 10 off the counter's 35. Its power of 16 + 1 + 1 meets a defense of 4.
    assert "判定値25に出目12で成功" in say("nagi", "反撃", 1, 2, 1, 1)
    say("nagi", "パス")
    assert table.hp() == [47, 48, 40, 15, 80]
    say("gm", "手番終了")

    # Spread halves the bottle's 14. The hound is weak to fire, (7 + 2 + 1) × 2 - 4, and the shade absorbs it.
    assert say("aoi", "火炎瓶 @泥の犬 @路地の影", 2, 3, 2, 1).endswith("泥の犬、路地の影の選択待ちです。")
    say("gm", "泥の犬: 回避", 7, 8)
    say("gm", "路地の影: パス")
    assert say("aoi", "パス") == (
        "葵は威力ダイスを追加しない。泥の犬に命中。泥の犬は倒れた。路地の影は攻撃を吸収した。生死はGMが裁定します。"
    )
    assert (table.of("hound")["hp"], [item["name"] for item in table.of("aoi")["items"]]) == (-1, ["解毒剤"])
    say("aoi", "手番終了")

    assert "路地の影が葵に魔法攻撃。" in say("gm", "子守唄 @葵", 1, 2)
    assert say("aoi", "パス") == "葵はリアクションしない。葵に命中。葵は眠りに落ちた。"
    say("gm", "手番終了")

    assert say("ren", "鼓舞の印 @凪 @葵 自動成功") == (
        "蓮が凪、葵に鼓舞の印を使用。MPを5消費（32→27）。自動成功。凪は闘気（3ターン）を得た。葵は闘気（3ターン）を得た。"
    )
    say("ren", "手番終了")


def second_round(table):
    say = table.say
    say("gm", "ターン開始")
    say("nagi", "起こす")
    assert say("nagi", "手番終了") == "凪の手番終了。凪は毒で3ダメージ（HP 47→44）。葵の手番です。"
    assert "smt.status.fallen" in say("gm", "毒牙 @凪")

    # Two shots at 60 - 10. The first does 12 + 6 + 5 - 6; the second reads 89, over the accident value of 85.
    say("aoi", "自動拳銃 @路地の影 セミオート", 1, 5, 5)
    say("gm", "回避", 6, 7)
    assert say("aoi", "パス").endswith("葵はあと1回攻撃できます。")
    say("aoi", "自動拳銃 @路地の影", 9, 8)
    assert "自動拳銃の事故値が低下（85→78）。攻撃は外れた。" in say("aoi", "パス", 3, 4)
    assert (table.of("shade")["hp"], table.of("aoi")["weapons"][0]["magazine"]["loaded"]) == (63, 4)
    say("aoi", "手番終了")

    say("gm", "黒い爪 @蓮", 1, 2, 6, 6, 6, 5, 5)
    say("ren", "回避", 9, 9)
    assert "パワーヒット！蓮に44ダメージ（HP 40→-4）。蓮は倒れた。" in say(
        "ren", "パス"
    )  # 16 + 23 + 5, with no defense.
    assert "第3ターンのイニシアティブ" in say("gm", "手番終了")


def third_round(table):
    say = table.say
    say("gm", "ターン開始")
    say("nagi", "古刀を持ち替える")
    assert (
        say("nagi", "傷薬 @蓮", 5) == "凪が蓮に傷薬を使用。傷薬は残り1個。蓮のHPが20回復（-4→16）。蓮は再び行動できる。"
    )
    say("nagi", "手番終了")
    assert say("aoi", "装填") == "葵が自動拳銃に弾を装填。残弾6。"
    say("aoi", "手番終了")
    say("gm", "防御姿勢")
    say("gm", "手番終了")
    say("ren", "癒しの灯 自動成功", 2)
    assert "凪の闘気が切れた。葵の闘気が切れた。" in say("ren", "手番終了")
    assert table.hp() == [41, 48, 30, -1, 63]


def last_round(table):
    say = table.say
    say("gm", "ターン開始")
    # 60 - 10 for the poison + 20 for the scenario's fate. The shade dodges at 30 - 10 + 10.
    say("nagi", "霞斬り @路地の影 命運で上昇", 6, 9, 6, 6, 5, 5, 5)
    say("gm", "回避", 3, 4)
    # 22 + 27, and two points of two dice each: 69, less 6.
    assert say("nagi", "威力追加 2", 5, 5, 5, 5) == (
        "凪が命運2点で威力ダイスを追加（威力49→69）。路地の影に命中。路地の影は倒れた。敵側は全員倒れた。生死はGMが裁定します。"
    )
    assert (table.of("shade")["hp"], table.of("nagi")["fate"]) == (0, {"points": 16, "uses_left": 0, "scenario": 0})


def test_an_evening(client):
    table = Evening(client)
    say = table.say
    assert say("gm", "凪: シナリオ命運") == "凪にシナリオ命運1点を配布。"
    say("gm", "シーン開始")
    assert say("aoi", "器用さ -10", 4, 9) == "葵が器用さで判定。判定値50に出目49で成功。"
    say("gm", "戦闘開始")
    for play in (first_round, second_round, third_round, last_round):
        play(table)
    say("gm", "戦闘終了")

    # Neither the poison's own 10 nor the advanced technique's counts after the battle.
    assert "判定値45に出目56で失敗。毒は続く。" in say("nagi", "回復判定", 5, 6)
    say("aoi", "解毒剤を装備")
    say("aoi", "解毒剤を渡す @凪")
    assert say("nagi", "解毒剤") == "凪が解毒剤を使用。解毒剤を使い切った。凪の毒が解除された。"
    say("gm", "翌日にする")
    assert say("nagi", "命運でHP回復") == "凪が命運を1点消費。凪のHPが27回復（37→64）。"
    assert say("gm", "シナリオ終了") == "シナリオ終了。"
