"""Example bodies, with invented effects."""

ROWS = {
    "Two rows as typed": {
        "rows": [
            {
                "name": "熾火の拳",
                "level": "３",
                "timing": "メジャーアクション",
                "skill": "〈白兵〉〈ＲＣ〉",
                "difficulty": "対決",
                "target": "単体",
                "range": "武器",
                "cost": "2",
                "restriction": "―",
                "attack": "＋［LV×2］",
            },
            {
                "name": "火の粉の輪",
                "timing": "ﾒｼﾞｬｰ",
                "skill": "シンドローム",
                "target": "範囲（選択）",
                "range": "効果参照",
                "cost": "4D10",
                "restriction": "ピュア、100%",
            },
        ]
    }
}

NOTES = {
    "A note in shorthand": {
        "effect": {
            "name": "錆色の囁き",
            "level": 3,
            "timings": ["major"],
            "skills": ["negotiation"],
            "difficulty": "opposed",
            "target": "single",
            "notes": "ダメージなしの射撃攻撃。命中でラウンド中、対象の全判定ダイス－LV個＆放心",
        }
    }
}

SHEETS = {
    "A small sheet, with the missing parts of one effect": {
        "characterName": "灰島 燐",
        "syndrome1": "サラマンダー",
        "syndrome2": "ブラム＝ストーカー",
        "sttTotalBody": "5",
        "sttTotalSense": "2",
        "sttTotalMind": "2",
        "sttTotalSocial": "1",
        "baseEncroach": "33",
        "skillTotalMelee": "4",
        "effect1Name": "コンセントレイト：サラマンダー",
        "effect1Lv": "2",
        "effect2Name": "熾火の拳",
        "effect2Lv": "3",
        "effect2Timing": "メジャー",
        "effect2Skill": "〈白兵〉",
        "effect2Dfclty": "対決",
        "effect2Target": "単体",
        "effect2Range": "武器",
        "effect2Encroach": "2",
        "combo1Name": "一の太刀",
        "combo1Combo": "CR:サラマンダー＋《熾火の拳》",
        "combo1Encroach": "4",
        "saitei": {
            "effects": [
                {
                    "name": "熾火の拳",
                    "syndrome": "salamandra",
                    "max_level": 5,
                    "attack_kind": "melee",
                    "modifiers": {"attack": "LV*2"},
                }
            ]
        },
    }
}
