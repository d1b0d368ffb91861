"""Each part of a sheet, in the ways that people write it."""

import pytest

from tests.support.rulings import rules_of, ruling
from tests.support.sessions import Table

from .authors import AUTHORS, VAGUE
from .playing import in_palette

PATH = "/v1/dx3/imports/ytsheet"
SHEET = AUTHORS["by the book"].sheet
CONCENTRATE = "コンセントレイト：キュマイラ"
FIST = {"name": "岩の拳", "attack_kind": "melee", "modifiers": {"attack": "LV*6", "dice": "LV+1"}}


def imported(client, **changes):
    return ruling(client, PATH, **SHEET | changes)["result"]


def reported(result, table, field):
    return [(i["row"], i["kind"], i["value"]) for i in result["issues"] if (i["table"], i["field"]) == (table, field)]


def effect(result, name):
    return next(effect for effect in result["character"]["effects"] if effect["name"] == name)


def row(number, name, timing="メジャー", **cells):
    cells = {"Name": name, "Lv": "1", "Timing": timing, "Note": VAGUE, **cells}
    return {f"effect{number}{key}": cell for key, cell in cells.items()}


@pytest.mark.parametrize(
    "name",
    [
        *(f"コンセントレイト{sign}キュマイラ" for sign in ("／", "・", " ", "　", "=", "-", "_", "")),
        *(
            "コンセントレイト（キュマイラ）",
            "コンセントレイト[キュマイラ]",
            "コンセントレイト〈キュマイラ〉",
            "ｺﾝｾﾝﾄﾚｲﾄ:ｷｭﾏｲﾗ",
        ),
        *(
            "コンセントレート：キュマイラ",
            "コンセ:キュマ",
            "コンセン",
            "CR:キマイラ",
            "Ｃ：キュマイラ",
            "CRキュマイラ",
            "CR",
        ),
        *("《コンセントレイト》：キュマイラ", "コンセントレイト:キュマイラLv3", "Concentrate (Chimaera)"),
    ],
)
def test_concentrate_is_known_by_any_usual_name(client, name):
    """dx3.concentrate"""
    result = imported(
        client, effect1Name=name, effect1Lv="3", effect1Encroach="3", syndrome2="バロール", combo1Crit1=""
    )
    [held] = [e for e in result["character"]["effects"] if e["modifiers"]["critical"]]
    assert (held["level"], held["cost"], held["syndrome"]) == (3, 3, "chimaera")
    assert in_palette(client, result["character"], "一撃", 30)[1] == 7


@pytest.mark.parametrize("name", ["クリスタル", "コンセント", "C4", "Crash", "コンセプト"])
def test_a_name_that_only_starts_alike_is_not_concentrate(client, name):
    assert effect(imported(client, **row(3, name)), name)["modifiers"]["critical"] == 0


@pytest.mark.parametrize(
    "recipe",
    [
        *(
            f"《コンセントレイト》{sign}《岩の拳》"
            for sign in ("・", "", " ", "→", "と", "｜", " | ", "×", "&amp;", "；")
        ),
        *(f"コンセ{sign}岩の拳" for sign in ("・", " ", "＋", "/", "、", "，", "-", "⇒", "&lt;br&gt;")),
        *(
            f"{a}CR{b}+{a}岩の拳{b}"
            for a, b in ("〈〉", "＜＞", "【】", "「」", "『』", "［］", "（）", "≪≫", "｛｝", "〔〕")
        ),
        *(
            "C+岩の拳(いわのこぶし)",
            "CR+岩の拳《ロック・フィスト》",
            "CR+|岩の拳《ロック》",
            "''CR''+__岩の拳__",
            "《《CR》》《《岩の拳》》",
        ),
        *("CR:キュマイラ Lv2 + 岩の拳 Lv.2", "[[CR&gt;https://example.com/]]+岩の拳"),
    ],
)
def test_any_bracket_or_separator_parts_a_list(client, recipe):
    [combo] = imported(client, combo1Combo=recipe)["combos"]
    assert (combo["effects"], combo["aside"], combo["legal"]) == ([CONCENTRATE, "岩の拳"], [], True)
    assert [lack["subject"] for lack in combo["unchecked"]] == ["text"]


def test_a_name_may_hold_a_separator_and_is_never_matched_in_part(client):
    more = row(3, "ヒット＆アウェイ・改", Skill="白兵")
    [combo] = imported(client, **more, combo1Combo="岩の拳・ヒット＆アウェイ・改・真岩の拳・CR:ノイマン")["combos"]
    assert combo["effects"] == ["岩の拳", "ヒット＆アウェイ・改"]
    assert [lack["effects"] for lack in combo["unchecked"][:2]] == [["真岩の拳"], ["CR:ノイマン"]]


def test_a_list_may_name_an_earlier_combo(client):
    result = imported(client, **row(3, "追撃", Skill="白兵"), combo2Name="一撃", combo2Combo="一撃＋追撃")
    second = result["character"]["combos"][1]
    assert (second["name"], second["effects"]) == ("一撃（2）", [CONCENTRATE, "岩の拳", "追撃"])


@pytest.mark.parametrize(
    ("text", "span"),
    [
        *(
            (text, [0, 99])
            for text in ("100%未満", "～99%", "-99", "99以下", "100↓", "99%↓", "<100", "0~99％", "侵蝕率99%まで")
        ),
        *(
            (text, [100, None])
            for text in ("100%以上", "100～", "100↑", "100+", "≧100", "100%", "100%時", "侵蝕100%以上の時")
        ),
        *((text, [100, 159]) for text in ("100～159", "100%〜159%", "100-159", "100%以上160%未満")),
        *((text, [0, None]) for text in ("", "―", "通常時", "常時")),
    ],
)
def test_a_condition_is_a_span(client, text, span):
    result = imported(client, combo1Condition1=text, combo1Condition2="300%以上")
    tier = result["character"]["combos"][0]["figures"]["tiers"][0]
    assert ([tier["min_encroachment"], tier["max_encroachment"]], reported(result, "combo", "condition")) == (span, [])


def test_a_figure_that_cannot_be_read_is_reported_with_its_text(client):
    result = imported(client, combo1Atk1="消費HP+2", combo1DiceAdd1="LV+1", combo1Condition2="暴走時")
    assert reported(result, "combo", "attack") == [(1, "unreadable", "消費HP+2")]
    assert reported(result, "combo", "dice") == [(1, "unreadable", "LV+1")]
    assert reported(result, "combo", "condition") == [(1, "unreadable", "暴走時")]
    [tier] = result["character"]["combos"][0]["figures"]["tiers"]
    assert (tier["dice"], tier["critical_value"], tier["attack"]) == (None, 8, None)


def test_a_complete_merge_is_compared_with_the_authors(client):
    # At 100% the fist is level 3: 4 dice as the sheet says, but attack 18 against its 15.
    armed = {"weapon1Name": "棒", "weapon1Type": "白兵", "weapon1Range": "至近"}
    result = imported(client, **armed, saitei={"effects": [FIST]})
    assert [(d["field"], d["sheet"]) for d in result["combos"][0]["differences"]] == [("attack", "15")]
    assert in_palette(client, result["character"], "一撃", 100) == (13, 7, 4, 18, 0)


def test_a_weapon_that_cannot_be_read_leaves_the_authors_figures(client):
    armed = {"weapon1Name": "血の剣", "weapon1Type": "白兵", "weapon1Atk": "消費HP+2"}
    character = imported(client, **armed, saitei={"effects": [FIST]})["character"]
    assert in_palette(client, character, "一撃", 100)[3] == 15


def test_the_authors_target_and_cost_stand_in_for_unread_ones(client):
    result = imported(client, effect2Target="―", effect2Encroach="効果参照", combo1Target="3体", combo1Encroach="9")
    body = {"effects": result["character"]["effects"][:2], "figures": result["character"]["combos"][0]["figures"]}
    combo = ruling(client, "/v1/dx3/combos/resolve", **body)["result"]["combo"]
    assert (result["combos"][0]["differences"], combo["target"], combo["cost"]["fixed"]) == ([], {"count": 3}, 9)


def test_a_syndrome_is_inferred_only_where_the_sheet_settles_it(client):
    """dx3.combo.syndrome_partner"""
    more = row(3, "影踏み", Skill="白兵") | row(4, "身かわし：バロール", "リアクション")
    assert effect(imported(client, **more), "影踏み")["syndrome"] == "chimaera"
    cross = imported(client, **more, syndrome2="バロール")
    assert [effect(cross, n)["syndrome"] for n in ("岩の拳", "影踏み", "身かわし：バロール")] == [
        "chimaera",
        None,
        "balor",
    ]
    assert (effect(cross, "影踏み")["syndrome_unknown"], cross["combos"][0]["legal"]) == (True, True)
    general = imported(client, saitei={"effects": [{"name": "岩の拳", "syndrome": None}]})
    assert rules_of(general["combos"][0]["violations"]) == ["dx3.combo.syndrome_partner"]


PICK_LISTS = {
    "Timing": "オート マイナー メジャー メジャー／リア リアクション セットアップ イニシアチブ クリンナップ 常時 効果参照",
    "Skill": "― シンドローム 〈交渉〉 〈白兵〉〈RC〉 〈回避〉 〈知覚〉 〈意志〉 〈調達〉 【感覚】 【社会】 〈運転:〉 〈芸術:〉 〈知識:〉 効果参照",
    "Target": "自身 3体 [LV+1]体 範囲 範囲（選択） シーン シーン（選択）",
    "Encroach": "― 20 1D10 4D10",
    "Restrict": "ピュア 80% 100% 120% Dロイス リミット RB 従者専用",
}


def test_every_value_of_the_pick_lists_is_known(client):
    picks = [{column: value} for column, values in PICK_LISTS.items() for value in values.split()]
    rows = {key: cell for n, pick in enumerate(picks, 3) for key, cell in row(n, f"技{n}", **pick).items()}
    result = imported(client, **rows)
    assert [issue for issue in result["issues"] if issue["kind"] == "unreadable"] == []
    assert len(result["character"]["effects"]) == len(picks) + 4


def test_an_effect_at_level_0_is_not_learned(client):
    result = imported(client, effect2Lv="0")
    assert reported(result, "effect", "level") == [(2, "ignored", "0")]
    assert (len(result["character"]["effects"]), result["character"]["combos"]) == (3, [])


def test_a_weapons_formula_follows_its_effect(client):
    """dx3.combo.level"""
    claw = row(3, "鉤爪", "マイナー", Lv="2") | {
        "weapon1Name": "素手（鉤爪）",
        "weapon1Atk": "LV+8",
        "weapon1Skill": "白兵",
    }
    blank = {f"combo1{key}{n}": "" for key in ("DiceAdd", "Crit", "Atk") for n in (1, 2)}
    character = imported(client, **claw, **blank)["character"]
    assert [in_palette(client, character, "一撃", at)[3] for at in (30, 100, 160)] == [10, 11, 12]
    supplied = imported(
        client, **claw | {"weapon1Atk": "消費HP"}, saitei={"weapons": [{"name": "素手(鉤爪)", "attack": 7}]}
    )
    assert (character["weapons"][0]["attack"], supplied["character"]["weapons"][0]["attack"]) == (10, 7)


def seated(client, character):
    table = Table(client, "dx3")
    table.do("add_character", **character)
    return table.state()["characters"][0]


@pytest.mark.parametrize(
    ("total", "haste", "initiative"), [(4, 0, 2), (2, 0, 2), (7, 0, 5), (7, 3, 5), (5, 3, 5), (4, 3, 5)]
)
def test_armor_and_constant_effects_count_once_in_initiative(client, total, haste, initiative):
    """The abilities give 4, and the armor −2."""
    armor = {"armor1Name": "重鎧", "armor1Initiative": "-2", "initiativeTotal": str(total)}
    supplied = {"effects": [{"name": "俊足", "modifiers": {"initiative": haste}}]}
    character = imported(client, **armor, **row(3, "俊足", "常時"), saitei=supplied)["character"]
    assert seated(client, character)["initiative"] == initiative


def test_one_main_armor_is_worn_with_its_auxiliary_pieces(client):
    pieces = [("平服", "防具", 3), ("重鎧", "エンブレム／防具", 8), ("籠手", "防具（補助）", 1)]
    cells = {
        f"armor{n}{key}": str(cell)
        for n, p in enumerate(pieces, 1)
        for key, cell in zip(("Name", "Type", "Armor"), p, strict=True)
    }
    result = imported(client, **cells)
    assert [piece["armor"] for piece in result["character"]["armor"]] == [8, 1]
    assert reported(result, "armor", "name") == [(1, "ignored", None)]


@pytest.mark.parametrize("syndrome", ["キュマイラ", ""])
def test_an_enemys_sheet_is_an_enemy(client, syndrome):
    cells = {
        "type": "e",
        "characterName": "",
        "enemyName": "番犬",
        "syndrome1": syndrome,
        "effect1Name": "CR",
        "combo1Combo": "CR+岩の拳",
    }
    totals = {
        "encroachTotal": "120",
        "armorTotal": "5",
        "encroachOrOn": "1",
        "maxHpTotal": "80",
        "initiativeTotal": "9",
    }
    character = imported(client, **cells, **totals, **row(3, "尽きぬ執念", "オート", Lv="", Type="elois"))["character"]
    member = seated(client, character)
    assert [member[key] for key in ("name", "side", "encroachment", "hp", "initiative")] == [
        "番犬",
        "enemy",
        120,
        80,
        9,
    ]
    assert (character["origin"], character["fixed_encroachment"], character["armor"][0]["armor"]) == (True, True, 5)
    assert [(lois["name"], lois["kind"]) for lois in character["loises"]] == [("尽きぬ執念", "e")]
    assert in_palette(client, character, "一撃", 120) == (10, 7, 4, 15, 0)


def test_a_renegade_beings_effect_is_general(client):
    rows = [{"name": "人の皮", "syndrome": "レネゲイドビーイング", "timing": "常時"}]
    result = ruling(client, "/v1/dx3/effects/parse", rows=rows)["result"]
    assert (result["effects"][0]["syndrome"], result["issues"]) == (None, [])
