"""Invented sheets in different authors' styles, each with what its first combo rolls, worked out from the sheet.

The notes are ones that no reader could turn into numbers, so the author's figures decide.
"""

from typing import NamedTuple

VAGUE = "るるぶ参照。いい感じに強くなる"
EFFECT = ("Name", "Lv", "Timing", "Skill", "Dfclty", "Target", "Range", "Encroach", "Restrict")
TIER = ("Condition", "DiceAdd", "Crit", "FixedAdd", "Atk")


def sheet(syndromes, abilities, effects, combo, tiers, **more):
    """Rows are written with `;` between their cells."""
    cells = {"characterName": "試し", "baseEncroach": "30"}
    cells |= {f"syndrome{n}": name for n, name in enumerate(syndromes.split(), 1)}
    cells |= {f"sttTotal{name}": str(n) for name, n in zip(("Body", "Sense", "Mind", "Social"), abilities, strict=True)}
    for n, row in enumerate(effects, 1):
        cells |= {f"effect{n}{key}": cell for key, cell in zip((*EFFECT,), row.split(";"), strict=False)}
        cells[f"effect{n}Note"] = VAGUE
    cells |= {f"combo1{key}": cell for key, cell in {"Name": "一撃", **combo}.items()}
    for n, row in enumerate(tiers, 1):
        cells |= {f"combo1{key}{n}": cell for key, cell in zip(TIER, row.split(";"), strict=False)}
    return cells | more


class Author(NamedTuple):
    sheet: dict
    breed: str
    rolls: dict
    """By encroachment: dice, critical value, modifier, attack power, further damage dice."""
    cost: int


AUTHORS = {
    "by the book": Author(
        sheet(
            "キュマイラ",
            (6, 1, 2, 2),
            [
                "コンセントレイト：キュマイラ;2;メジャー;シンドローム;―;―;―;2;―",
                "岩の拳;2;メジャー;〈白兵〉;対決;単体;武器;2;―",
            ],
            {"Combo": "《コンセントレイト：キュマイラ》+《岩の拳》", "Skill": "白兵", "Timing": "メジャー"},
            ["100%未満;3;8;;12", "100%以上;4;7;;15"],
            skillTotalMelee="4",
        ),
        "pure",
        {30: (6 + 3, 8, 4, 12, 0), 100: (6 + 4 + 3, 7, 4, 15, 0)},
        4,
    ),
    "shorthand": Author(
        sheet(
            "エンジェルハィロゥ モルフェウス",
            (1, 7, 2, 1),
            [
                "C:エンハイ;3;メジャー;シンドローム;-;-;-;2",
                "光の針;5;メジャー;射撃;対決;-;武器;2",
                "硝子の弾;1;メジャー;射撃;対決;-;武器;3",
            ],
            {"Combo": "コンセ+光の針+硝子の弾", "Skill": "射撃", "Range": "20m"},
            ["～99%;-1;7;-1;13", "100%～159%;-1;7;-1;15", "160%～;-1;7;-1;17"],
            skillTotalRanged="6",
            weapon1Name="拳銃",
            weapon1Type="射撃",
            weapon1Acc="-1",
            weapon1Atk="3",
            weapon1Range="20m",
        ),
        "cross",
        {60: (7 - 1 + 1, 7, 5, 13, 0), 159: (7 - 1 + 4, 7, 5, 15, 0), 160: (7 - 1 + 5, 7, 5, 17, 0)},
        7,
    ),
    "full-width, and manual": Author(
        sheet(
            "サラマンダー ノイマン オルクス",
            (2, 1, 6, 2),
            [
                "ＣＲ／サラマンダー;２;ﾒｼﾞｬｰ;シンドローム;ー;ー;ー;２",
                "熾火の矢;３;メジャーアクション;〈ＲＣ〉;対決;単体;視界;１",
            ],
            {"Combo": "［ＣＲ／サラマンダー］＋［熾火の矢］", "Skill": "RC", "Manual": "1"},
            ["９９↓;８;８;５;＋９", "１００↑;９;７;５;＋１１"],
            skillTotalRC="4",
        ),
        "tri",
        {80: (8 + 2, 8, 5, 9, 0), 130: (9 + 4, 7, 5, 11, 0)},
        3,
    ),
    "another ability": Author(
        sheet(
            "ノイマン",
            (1, 1, 8, 2),
            [
                "コンセントレイト;2;メジャー;シンドローム;;;;2",
                "理詰めの刃;1;メジャー;効果参照;対決;;武器;2",
                "二手先;3;メジャー;<白兵><射撃>;対決;;武器;3",
            ],
            {"Combo": "コンセントレイト・理詰めの刃・二手先", "Skill": "白兵", "Stt": "精神"},
            ["通常;0;8;2;10"],
            skillTotalMelee="1",
        ),
        "pure",
        {30: (8, 8, 3, 10, 0)},
        7,
    ),
    "a minor first": Author(
        sheet(
            "ハヌマーン ブラックドッグ",
            (3, 2, 4, 1),
            [
                "コンセントレイト(ハヌマーン);2;メジャー;シンドローム;;;;2",
                "助走;2;マイナー;―;自動成功;自身;至近;3",
                "風の鞭;2;メジャー;〈RC〉;対決;単体;視界;2",
                "雷の輪;1;メジャー;シンドローム;対決;効果参照;;3",
            ],
            {
                "Combo": "マイナー：《助走》→メジャー：《CR》《風の鞭》《雷の輪》",
                "Timing": "マイナー＋メジャー",
                "Skill": "RC",
                "Target": "範囲（選択）",
            },
            ["-99;2;8;;7", "100-;3;7;;8"],
            skillTotalRC="4",
        ),
        "cross",
        {99: (4 + 2 + 2, 8, 4, 7, 0), 100: (4 + 3 + 3, 7, 4, 8, 0)},
        7,
    ),
    "readings and markup": Author(
        sheet(
            "ブラム＝ストーカー エグザイル",
            (5, 3, 1, 1),
            [
                "''コンセントレイト:ブラスト'';2;メジャー;シンドローム;;;;2",
                "|紅の爪《クリムゾン・クロウ》;2;メジャー;【肉体】;対決;単体;至近;2",
                "蛇の腕（スネーク・アーム）;1;メジャー;〈白兵〉;対決;;視界;2",
            ],
            {
                "Combo": "《CR:ブラム＝ストーカー》＋《｜紅の爪《クリムゾン・クロウ》》＋蛇の腕%%＋昔の技%%",
                "Skill": "白兵",
            },
            ["侵蝕率100%未満;1+2;8;0;8+2D", "侵蝕率100%以上;1+3;7;0;3d10+9"],
            skillTotalMelee="2",
        ),
        "cross",
        {30: (5 + 3, 8, 2, 8, 2), 100: (5 + 4 + 3, 7, 2, 9, 3)},
        6,
    ),
    "no Concentrate, and an auto action": Author(
        sheet(
            "ソラリス",
            (1, 1, 2, 7),
            [
                "甘い毒;3;メジャー;〈交渉〉;対決;単体;視界;3",
                "追い打ち;1;オート;―;自動成功;自身;至近;4;80%",
                "予定の技;0;メジャー;〈交渉〉",
            ],
            {"Combo": "甘い毒（＋追い打ち）", "Skill": "交渉"},
            ["80-99;3個;10;+1;6(16)", "100-159;4個;10;+1;7(22)"],
            skillTotalNegotiate="5",
        ),
        "pure",
        {80: (7 + 3 + 2, 10, 6, 6, 0), 160: (7 + 4 + 5, 10, 6, 7, 0)},
        3,
    ),
    "an Origin with a dearer Concentrate": Author(
        sheet(
            "バロール ウロボロス ソラリス",
            (1, 2, 6, 1),
            ["コンセントレート　バロール;2;メジャー;シンドローム;;;;3", "黒い礫;4;メジャー;RC;対決;単体;視界;1"],
            {"Combo": "【コンセントレート】×【黒い礫】", "Skill": "RC"},
            ["～79%;;8;;10", "80%～99%;;7;;12", "100%～;;7;;14"],
            skillTotalRC="3",
            lois1Relation="Dロイス",
            lois1Name="起源種",
        ),
        "tri",
        {79: (6, 8, 3, 10, 0), 80: (6, 7, 3, 12, 0), 120: (6, 7, 3, 14, 0)},
        4,
    ),
    "an item in the list": Author(
        sheet(
            "モルフェウス ブラックドッグ",
            (4, 4, 1, 1),
            [
                "コンセ：モルフェ;2;メジャー;シンドローム;;;;2",
                "砂の太刀;2;マイナー;;自動;自身;至近;3",
                "研ぎ澄まし;3;メジャー;白兵/射撃;対決;;武器;2",
            ],
            {"Combo": "コンセ2、研ぎ澄ましLv3、戦術バイザー", "Skill": "白兵", "Note": "《砂の太刀》使用後"},
            ["100未満;3+侵蝕;10-2;1;nD+10", "100以上;4+侵蝕;10-3;1;nD+11"],
            skillTotalMelee="4",
            weapon1Name="砂の太刀",
            weapon1Type="白兵",
            weapon1Atk="［LV＋8］",
            weapon1Range="至近",
        ),
        "cross",
        {60: (4 + 3 + 1, 8, 5, 10, 0), 100: (4 + 4 + 3, 7, 5, 11, 0)},
        4,
    ),
    "a restricted combo": Author(
        sheet(
            "オルクス",
            (1, 2, 3, 5),
            [
                "CR(オルクス);4;メジャー;シンドローム;;;;2",
                "棘の庭;3;メジャー;〈RC〉;対決;単体;視界;1",
                "庭の主;1;メジャー;シンドローム;―;―;―;4;ピュア、120%",
            ],
            {"Combo": "&lt;CR&gt;&amp;&lt;棘の庭&gt;&amp;&lt;庭の主&gt;", "Skill": "RC"},
            ["120%～159%;5;6;;22", "160%～;6;6;;26"],
            skillTotalRC="6",
            encroachEaOn="1",
        ),
        "pure",
        {120: (3 + 5 + 3, 6, 6, 22, 0), 160: (3 + 6 + 4, 6, 6, 26, 0)},
        7,
    ),
    "a guest": Author(
        sheet(
            "グレイプニル ミストルティン アザトース",
            (4, 2, 3, 1),
            ["Concentrate: Gleipnir;2;Major;syndrome;;;;2", "縛めの鎖;2;Major;melee;opposed;single;close;2"],
            {"Combo": "Concentrate / 縛めの鎖", "Skill": "白兵"},
            [";2;7;;9"],
            encroachFixed="1",
            encroachFixedValue="120",
        ),
        "tri",
        {120: (4 + 2 + 3, 7, 0, 9, 0)},
        0,
    ),
}
