"""An evening typed in Japanese with the sample cast, and read from a player's seat. Comments work out each figure."""

from tests.rules.broom_raid.play.table import columns
from tests.rules.broom_raid.play.test_options import SAMPLE
from tests.support.sessions import Table


def typed(table, seat, text, faces=None):
    """Gives the summary that the second player reads."""
    dice = {} if faces is None else {"dice": {"faces": faces}}
    answer = table.call("POST", "/lines", seat, json={"text": text, **dice})
    assert answer.status_code == 200, answer.text
    after = {"lang": "ja", "after": answer.json()["version"] - 1}
    return table.call("GET", "/events", "p2", params=after).json()["items"][0].get("summary")


def through_the_valley(table):
    """Revision 1: difficulty 4, length 70, checkpoints at 20–30 and 50–58."""
    assert typed(table, "gm", "リビジョン1 @霧の渓谷 燕 鵲") == (
        "第1レース開始：霧の渓谷（リビジョン1）。各チームは第1ラウンドの移動を宣言してください。"
    )
    assert typed(table, "p1", "全力移動 敏捷度プラーナ=3", [3, 4, 4, 4]) == "燕が宣言しました。鵲の宣言を待っています。"
    typed(table, "p2", "通常移動", [1, 2])
    # 燕's 7 is a critical: 20 + 10 + 8 + 3 = 41, 9 squares, 15 + 2 × 5. 鵲: 10 + 7 = 17, and luck 14 + 3 meets 10.
    assert typed(table, "gm", "処理") == (
        "鵲は操縦に成功し（達成値17、目標値10）、17前進。燕の移動値は41、操縦の目標値は25。燕は援護するかを選んでください。"
    )
    # Support 32 + 8 = 40 takes 4 off, and 13 + 8 meets 21. It costs the first checkpoint.
    assert typed(table, "p1", "援護", [4, 4, 4, 4]) == (
        "燕のパートナーが援護（軽減値4）。燕は操縦に成功し（達成値21、目標値21）、41前進。"
        "第1ラウンド終了：燕41（第1チェックポイントを取り逃がし、50〜58の第2チェックポイントに接近）、"
        "鵲17（20〜30の第1チェックポイントに接近）。各チームは第2ラウンドの移動を宣言してください。"
    )
    typed(table, "p1", "全力", [5, 5])
    typed(table, "p2", "全力移動 援護は後で選ぶ=しない", [2, 2, 3, 3, 2, 5])
    typed(table, "gm", "処理")
    # 燕: 30 is 7 squares, and 13 + 9 meets 21, so it is home at 71, checking in passing: 6 − 2 − 1.
    # 鵲: 28 is 6 squares, and a fumbled 4 misses 19: it moves 14, to 31, and its pilot takes 7.
    # At 15.5 a round it is past 70 in round 5: 6 − 5.
    assert typed(table, "p1", "援護なし", [4, 5]).endswith(
        "第2ラウンド、燕が鵲に40の差をつけてゴールし、優勝。1位 燕（移動合計71、チェックポイント取り逃がし1、スコア3）、"
        "2位 鵲（移動合計31、操縦失敗で半減、パイロットに7ダメージ、スコア1）。"
    )
    assert typed(table, "gm", "鵲:HP+5") == "鵲のパイロットのHPが5回復（17→22）。"


def round_the_towers(table):
    """Revision 2: difficulty 2, length 12, hidden checkpoints at 3–5 and 8–9. からくり鴉 has no abilities."""
    typed(table, "gm", "からくり鴉: 登場")
    typed(table, "gm", "リビジョン2 @時計塔 燕 鵲 からくり鴉")

    def round(first, first_dice, second_dice, conditions=""):
        typed(table, "p1", first, first_dice)
        typed(table, "p2", "通常移動", second_dice)
        typed(table, "gm", "からくり鴉: 通常移動")
        return typed(table, "gm", f"ラウンド処理 {conditions}")

    # Both pilots add up to 24. 燕: 24 + 6 meets (4 + 2) × 5. 鵲: a fumbled 14 misses 25, and each rider takes 3.
    assert round("通常移動", [3, 3], [2, 4, 1, 2]) == (
        "第1ラウンド終了：燕4Sq（3〜5の第1チェックポイントの範囲内、8〜9の第2チェックポイントに接近）、"
        "からくり鴉3Sq（3〜5の第1チェックポイントの範囲内）、鵲1Sq（操縦失敗で半減、2人に3ダメージ）。"
        "各チームは第2ラウンドの移動を宣言してください。"
    )
    # In darkness 燕 moves 3, and supports: 38 ÷ 5 = 7 off 25. So it misses the first in passing.
    assert round("通常移動 援護", [3, 3, 1, 1], [1, 1], "決定前の修正=-1").startswith(
        "第2ラウンド終了：燕7Sq（第1チェックポイントを取り逃がし、"
    )
    # Its pilot checks on arriving at 9; 鵲 is blown back to where it was, at 3.
    assert "燕9Sq（第2チェックポイントをチェック）" in round(
        "通常移動 チェック=パイロット", [3, 3], [1, 1], "決定前の修正=-1 鵲の決定後の修正=-2"
    )
    # 燕 is home at 13: 6 − 4 − 1. からくり鴉, at 10, would be in round 5. 鵲, at 6, in round 9: 6 − 9.
    assert round("通常移動", [3, 3], [1, 1]) == (
        "第4ラウンド、燕がからくり鴉に3Sqの差をつけてゴールし、優勝。"
        "1位 燕（移動合計13Sq、チェックポイント取り逃がし1、スコア1）、2位 からくり鴉（移動合計10Sq、スコア1）、"
        "3位 鵲（移動合計6Sq、スコア-3）。総合首位は燕（スコア4）。"
    )


def across_the_clouds(table):
    """Revision 3: difficulty 4."""
    assert typed(table, "p2", "〈知覚〉>=15", [2, 3]) == "鵲の知覚力ジャッジは達成値15、目標値15で成功。"
    typed(table, "gm", "リビジョン3 @雲海 燕 鵲")
    # 燕: 26 rises to 30, then 19, 17, 14 + 3 and 38 make 121. (160 − 121) ÷ 5 = 7, and 11 − 7.
    typed(table, "p1", "宣言 移動力ボーナス=1 幸運度プラーナ=3", [3, 3] * 5)
    typed(table, "p2", "宣言")
    # 鵲: 31, 16, 17, 21 and a fumbled 31 make 116. (160 − 116) ÷ 5 = 8, and 11 − 8 − 1.
    assert typed(table, "gm", "処理", [*[3, 4] * 4, 1, 2]).startswith("燕が合計121で、鵲に5の差をつけて優勝。")


def test_an_evening_of_three_races_needs_no_correction(client):
    table = Table(client, "broom-raid", ["p1", "p2"])
    for command in SAMPLE["commands"]:
        late = {"offstage": True} if command["id"] == "karakuri" else {"secret": command["id"] == "towers"}
        table.call("POST", "/commands", json=command | late).raise_for_status()
    table.do("assign", actor="tsubame", seat=table.seats["p1"])
    table.do("assign", actor="kasasagi", seat=table.seats["p2"])
    through_the_valley(table)
    round_the_towers(table)
    across_the_clouds(table)
    state = table.state("p2")
    assert columns(state["series"], "name", "score") == [("燕", 8), ("からくり鴉", 1), ("鵲", 0), ("梟", 0)]
    assert table.events("p2")[-1]["steps"][-1]["text"].startswith("The series after race 3: #1 燕 (score 8), #2")
    # 燕: prana 9 − 3 − 3. 鵲: HP 24 − 7 + 5 − 3, and 38 − 3.
    assert columns(state["teams"], "pilot_hp", "pilot_prana", "partner_hp")[:2] == [(28, 3, 32), (19, 12, 35)]
    replay = table.call("GET", "/replay", "p2", params={"format": "markdown", "lang": "ja"}).text
    headings = [line.split()[-1] for line in replay.splitlines() if line.startswith("##")]
    assert headings[:5] == ["第1レース", "第1ラウンド", "第2ラウンド", "第2レース", "第1ラウンド"]
    assert "操縦ジャッジ" in replay
