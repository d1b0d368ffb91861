"""A sheet goes from import to a landed attack and to a token with no edit."""

import random

import pytest

from tests.support.rulings import ruling

from .authors import AUTHORS
from .playing import in_palette, in_session

PATH = "/v1/dx3/imports/ytsheet"


@pytest.mark.parametrize("style", AUTHORS)
def test_an_authors_combo_rolls_the_sheets_figures(client, style):
    """dx3.combo.sheet_figures, dx3.combo.syndrome_partner, dx3.encroachment.fixed"""
    author = AUTHORS[style]
    result = ruling(client, PATH, **author.sheet)["result"]
    character, rules = result["character"], result["house_rules"]
    breed = "tri" if character["optional_syndrome"] else "cross" if character["syndromes"][1:] else "pure"
    assert (breed, result["violations"]) == (author.breed, [])
    for encroachment, figures in author.rolls.items():
        assert in_palette(client, character, "一撃", encroachment, rules) == figures
        assert in_session(client, character, "一撃", encroachment, rules) == (figures, author.cost)


def test_what_the_figures_presume_is_not_added_again(client):
    supplied = {"effects": [{"name": "砂の太刀", "modifiers": {"dice": 2, "attack": 4}}]}
    sheet = AUTHORS["an item in the list"].sheet
    for note, figures in ((sheet["combo1Note"], (7, 8, 5, 10, 0)), ("", (9, 8, 5, 14, 0))):
        character = ruling(client, PATH, **sheet | {"combo1Note": note}, saitei=supplied)["result"]["character"]
        assert in_session(client, character, "一撃", 30, before=["砂の太刀"])[0] == figures


@pytest.mark.parametrize(
    "note",
    [
        "このシーンの間、素手のデータを以下のように変更する。種別:白兵 技能:〈白兵〉 命中:0 攻撃力:+[LV+8] ガード値:1 射程:至近",
        "シーン中武器作成。白兵／命中0／攻撃力Lv+8／ガード値1／至近",
    ],
)
def test_a_sheet_read_in_full_agrees_with_its_author_after_the_minor_action(client, note):
    claw = {
        "effect3Name": "鉤爪",
        "effect3Lv": "2",
        "effect3Timing": "マイナー",
        "effect3Target": "自身",
        "effect3Note": note,
    }
    knife = {"weapon1Name": "ナイフ", "weapon1Type": "白兵", "weapon1Atk": "2", "savingTotal": "3"}
    fist = {
        "effect2Note": "判定のダイス+[LV+1]個、攻撃力+[LV]の白兵攻撃",
        "combo1Note": "《鉤爪》使用後",
        "combo1Atk2": "14",
    }
    result = ruling(client, PATH, **AUTHORS["by the book"].sheet | claw | knife | fist)["result"]
    character = result["character"]
    assert ({reading["status"] for reading in result["readings"]}, result["combos"][0]["differences"]) == ({"full"}, [])
    # Body 6 + 3 dice, and the claw's 10 + 2.
    assert in_palette(client, character, "一撃", 30) == (9, 8, 4, 12, 0)
    assert in_session(client, character, "一撃", 30, before=["鉤爪"])[0] == (9, 8, 4, 12, 0)
    assert character["wealth"] == 3


def test_the_odds_use_the_sheets_figures(client):
    character = ruling(client, PATH, **AUTHORS["by the book"].sheet)["result"]["character"]
    body = {"effects": character["effects"][:2], "figures": character["combos"][0]["figures"]}
    odds = ruling(client, "/v1/dx3/attacks/odds", **body, ability=6, skill_level=4, targets=[{"name": "的"}])
    plain = {"ability": 9, "skill_level": 4, "gm": {"critical_value": 8, "attack": 12}}
    same = ruling(client, "/v1/dx3/attacks/odds", **plain, targets=[{"name": "的"}])
    assert odds["result"]["distribution"] == same["result"]["distribution"]
    assert "dx3.combo.sheet_figures" in [step["rule"] for step in odds["steps"]]


def random_character(rng):
    def modifiers():
        fields = rng.sample(["attack", "dice", "achievement", "damage_dice"], rng.randint(0, 3))
        return {field: rng.choice([1, 2, "LV", "LV*2"]) for field in fields}

    def effect(name, timing, **fields):
        return {"name": name, "level": rng.randint(1, 3), "timings": [timing], "modifiers": modifiers(), **fields}

    strike = {"syndrome": "exile", "skills": ["melee"], "attack_kind": "melee", "unread": rng.random() < 0.4}
    tiers = [
        {"max_encroachment": 99, "dice": 2, "attack": 7},
        {"min_encroachment": 100, "dice": 5, "critical_value": 6},
    ]
    return {
        "id": "pc",
        "name": "PC",
        "syndromes": ["exile"],
        "origin": rng.random() < 0.2,
        "abilities": {"body": 9, "sense": 1, "mind": 11, "social": 1},
        "skills": [{"skill": "melee", "level": rng.randint(0, 6)}],
        "effects": [
            effect("A", "major", **strike),
            effect("B", "major", skills=["body"], duration=rng.choice([None, "scene"])),
            effect("C", "constant", min_encroachment=rng.choice([0, 80, 120])),
            effect("D", "constant", skills=[rng.choice(["melee", "rc"])]),
        ],
        "weapons": [
            {"name": rng.choice(["素手", "剣"]), "range": "close", "attack": 4, "accuracy": -1},
            {"name": "斧", "range": "close"},
        ],
        "made_weapons": [{"weapon": "斧", "effect": "B", "numbers": {"attack": "LV+8"}}],
        "combos": [
            {
                "name": "一撃",
                "effects": ["A", *rng.sample(["B", "コンセントレイト"], rng.randint(0, 2))],
                "weapon": rng.choice([None, "斧"]),
                "ability": rng.choice([None, "mind"]),
                "figures": rng.choice([None, {"tiers": tiers}]),
            }
        ],
    }


@pytest.mark.parametrize("seed", range(25))
def test_the_export_rolls_what_a_session_rolls(client, seed):
    rng = random.Random(seed)
    asked = client, random_character(rng), "一撃", rng.choice([30, 60, 80, 99, 100, 120, 160, 220])
    rules = {"encroachment_table": rng.choice(["core", "effect_archive"])}
    assert in_palette(*asked, rules) == in_session(*asked, rules)[0]


def test_constant_effects_are_in_the_palette_and_no_id_is(client):
    fist = {"name": "拳", "syndrome": "chimaera", "level": 2, "timings": ["major"], "skills": ["melee"]}
    character = {
        "id": "pc",
        "name": "PC",
        "syndromes": ["chimaera"],
        "abilities": {"body": 6, "sense": 1, "mind": 2, "social": 2},
        "skills": [{"skill": "melee", "level": 4}],
        "effects": [
            fist | {"attack_kind": "melee", "modifiers": {"attack": "LV*2"}},
            {"name": "怪力", "level": 2, "timings": ["constant"], "modifiers": {"attack": 5, "dice": "LV", "armor": 3}},
        ],
        "weapons": [{"name": "棒", "range": "close"}],
        "combos": [{"name": "一撃", "effects": ["コンセントレイト:chimaera", "拳"], "weapon": "棒"}],
    }
    assert in_palette(client, character, "一撃", 30) == (8, 8, 4, 9, 0)
    token = ruling(client, "/v1/dx3/exports/ccfolia", character=character, tier_lines=False)["result"]["data"]
    lines = token["commands"].splitlines()
    assert "コンボ【一撃】【コンセントレイト：キュマイラ】＋【拳】" in lines
    assert "({肉体}+2+{侵蝕ダイス})DX10+4 【白兵】 0～99%" in lines
    assert not any(line[0].isdigit() for line in lines)
    assert {"label": "装甲値", "value": "3"} in token["params"]
