"""Importing a ytsheet2 sheet."""

import codecs
import html
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.rulings import problem, rules_of, ruling
from tests.support.sessions import Table

PATH = "/v1/dx3/imports/ytsheet"
SHEET = json.loads(Path(__file__).with_name("rin.json").read_text(encoding="utf-8"))
FIST = {"name": "熾火の拳", "syndrome": "salamandra", "max_level": 5, "modifiers": {"attack": "LV*2"}}
WIDE = str.maketrans("0123456789-", "０１２３４５６７８９－")


def imported(client, *supplied, **changes):
    return ruling(client, PATH, **SHEET | changes, saitei={"effects": supplied})["result"]


def issues(result, *kinds):
    return [(i["table"], i["row"], i["field"]) for i in result["issues"] if i["kind"] in kinds]


def effect(result, name):
    return next(effect for effect in result["character"]["effects"] if effect["name"] == name)


def first_combo(client, *supplied, **cells):
    return imported(client, *supplied, **{f"combo1{key}": text for key, text in cells.items()})["combos"][0]


def test_a_sheet_becomes_a_character(client):
    result = imported(client)
    character = result["character"]
    assert (character["name"], character["syndromes"]) == ("灰島 燐", ["salamandra", "bram_stoker"])
    assert character["abilities"] == {"body": 5, "sense": 2, "mind": 2, "social": 1}
    assert {s["skill"]: s["level"] for s in character["skills"]} == {"melee": 4, "dodge": 1, "will": 1, "info:UGN": 1}
    # HP 35 = 2×5 + 2 + 20 + 3. Initiative 5 = 2×2 + 2 − 1 for the coat.
    assert (character["encroachment"], character["hp_bonus"], character["initiative_bonus"]) == (33, 3, 0)
    weapon = {
        "name": "鉄扇",
        "kind": "melee",
        "skill": "melee",
        "range": "close",
        "attack": 5,
        "guard": 3,
        "accuracy": -1,
        "traits": [],
    }
    assert character["weapons"] == [weapon]
    assert character["armor"] == [{"name": "耐火コート", "armor": 4, "dodge": 0, "initiative": -1, "traits": []}]
    assert [(lois["kind"], lois["state"]) for lois in character["loises"]] == [
        ("d", "lois"),
        ("normal", "lois"),
        ("normal", "titus"),
    ]
    ring = effect(result, "火の粉の輪")
    assert (ring["skills"], ring["target"], ring["cost"]) == (["melee", "rc"], "area_selective", "4D10")
    concentrate = effect(result, "コンセントレイト：サラマンダー")
    assert (concentrate["syndrome"], concentrate["modifiers"]["critical_floor"]) == ("salamandra", 7)
    assert [combo["name"] for combo in character["combos"]] == ["一の太刀", "大火"]
    assert (result["violations"], issues(result, "unreadable")) == ([], [])


def test_what_a_sheet_lacks_is_listed_until_it_is_supplied(client):
    bare = imported(client, effect4Note="")
    supplied = imported(client, FIST | {"name": "《熾火の拳》"}, {"name": "幻"}, effect4Note="")
    lacking = {("effect", 4, field) for field in ("syndrome", "max_level", "modifiers")}
    assert set(issues(bare, "missing")) - set(issues(supplied, "missing")) == lacking
    assert effect(bare, "熾火の拳")["modifiers"]["attack"] == 0
    fist = effect(supplied, "熾火の拳")
    assert (fist["modifiers"]["attack"], fist["level"], fist["cost"]) == ("LV*2", 3, 2)
    assert ("effect", None, "name") in issues(supplied, "ignored")


def test_notes_are_offered_in_the_form_that_supplies_them(client):
    suggestions = imported(client)["suggestions"]
    assert suggestions == [
        {"name": "熾火の拳", "modifiers": {"attack": "LV*2"}, "attack_kind": "melee"},
        {"name": "血潮の拍子", "modifiers": {"dice": "LV+1"}},
        {"name": "火の粉の輪", "modifiers": {"attack": 10}, "ignores_armor": True},
        {"name": "紅の礫", "attack_kind": "ranged"},
    ]
    assert effect(imported(client, *suggestions), "火の粉の輪")["ignores_armor"]


def test_a_bad_supplement_is_refused_by_its_pointer(client):
    for effects, pointer in (([FIST | {"cost": "x"}], "0/cost"), ([FIST, FIST], "1/name")):
        assert (
            problem(client, PATH, **SHEET, saitei={"effects": effects})["errors"][0]["pointer"]
            == f"/saitei/effects/{pointer}"
        )


def test_the_build_is_checked(client):
    assert rules_of(imported(client, FIST | {"max_level": 2})["violations"]) == ["dx3.build.level"]


def test_the_sheets_combos_are_checked(client):
    """dx3.combo.syndrome_partner, dx3.combo.target, dx3.combo.skill"""
    sword, blaze, stretch = imported(client, effect4Note="")["combos"]
    assert (sword["legal"], sword["differences"]) == (None, [])
    assert [lack["subject"] for lack in sword["unchecked"]] == ["syndrome", "text"]
    assert blaze["effects"] == ["コンセントレイト：サラマンダー", "熾火の拳", "火の粉の輪"]
    assert sorted(blaze["aside"]) == ["血潮の拍子", "陽炎の足"]
    # 熾火の拳 hits a single target, and the narrowest wins.
    assert [difference["field"] for difference in blaze["differences"]] == ["target"]
    assert (stretch["legal"], rules_of(stretch["violations"])) == (False, ["dx3.combo.skill"])
    sword, blaze, _ = imported(client, FIST, {"name": "火の粉の輪", "sets_target": "area_selective"})["combos"]
    assert (sword["legal"], blaze["differences"]) == (True, [])


def test_a_missing_partner_is_certain_only_when_no_syndrome_could_help(client):
    assert rules_of(first_combo(client, Combo="コンセントレイト")["violations"]) == ["dx3.combo.syndrome_partner"]
    foreign = first_combo(client, FIST | {"syndrome": "bram_stoker"}, Combo="CR:サラマンダー+熾火の拳")
    assert foreign["legal"] is False


@pytest.mark.parametrize(
    "recipe",
    [
        "《熾火の拳》+《血潮の拍子》",
        "《熾火の拳》《血潮の拍子》",
        "(陽炎の足)＋熾火の拳＋血潮の拍子",
        "熾火の拳Lv3、血潮の拍子(2)(+陽炎の足)",
        "《熾火の拳》3 + 《血潮の拍子》Lv2 + 鉄扇",
    ],
)
def test_a_combos_list_is_read_as_typed(client, recipe):
    combo = first_combo(client, Combo=recipe, Encroach="2+3")
    assert (combo["effects"], combo["legal"], combo["differences"]) == (["熾火の拳", "血潮の拍子"], True, [])


def test_differences_and_what_cannot_be_judged(client):
    combo = first_combo(client, Encroach="6", Dfclty="自動成功", Range="至近", Skill="RC")
    assert [difference["field"] for difference in combo["differences"]] == ["skill", "difficulty", "cost"]
    unknown = first_combo(client, Combo="熾火の拳+幻の一手")
    assert (unknown["legal"], unknown["unchecked"][0]["effects"]) == (None, ["幻の一手"])
    combo = imported(client, effect4Encroach="効果参照")["combos"][0]
    assert combo["differences"] == []
    assert "cost" in [lack["subject"] for lack in combo["unchecked"]]


def test_the_authors_pick_settles_an_open_choice(client):
    result = imported(client, combo1Combo="火の粉の輪", combo1Skill="RC")
    assert result["character"]["combos"][0]["choices"]["skill"] == "rc"


def test_one_odd_row_does_not_sink_the_sheet(client):
    result = imported(client, effect8Timing="気分次第", effect4Range="どこでも", weapon1Atk="Lv+8", sttTotalMind=[2])
    assert set(issues(result, "unreadable")) == {
        ("effect", 8, "timing"),
        ("effect", 4, "range"),
        ("weapon", 1, "attack"),
        ("character", None, "mind"),
    }
    assert len(result["character"]["effects"]) == 7


def test_an_origin_and_the_effect_archive_are_recognized(client):
    result = imported(client, lois1Name="起源種", encroachEaOn="1")
    assert (result["character"]["origin"], result["house_rules"]["encroachment_table"]) == (True, "effect_archive")


def test_a_name_is_kept_as_written_and_a_stand_in_is_reported(client):
    name = "ＲＩＮ 👩\u200d🚒 <b>"
    assert imported(client, characterName=html.escape(name))["character"]["name"] == name
    result = imported(client, characterName="")
    assert result["character"]["name"] == "残り火"
    assert ("character", None, "name") in issues(result, "assumed")


def as_body(sheet):
    return json.dumps(sheet).encode()


@pytest.mark.parametrize(
    "body",
    [
        codecs.BOM_UTF8 + as_body(SHEET),
        as_body(
            {k: html.escape(v.replace("〈", "<").replace("〉", ">")).replace("+", "&#43;") for k, v in SHEET.items()}
        ),
        as_body({k: v if k.endswith("Note") else f"　{v.translate(WIDE)} " for k, v in SHEET.items()}),
        as_body({k: int(v) if v.isdigit() else v for k, v in SHEET.items()}),
        as_body(SHEET | {"effectNum": "12", "effect9Name": "", "effect10Skill": "―", "combo4Name": None}),
        as_body({k: v for k, v in SHEET.items() if v != "―" and not k.endswith(("Num", "Type"))}),
    ],
    ids=["byte-order mark", "entities", "full-width", "numbers", "blank rows", "missing keys"],
)
def test_a_sheet_saved_another_way_imports_as_the_clean_one(client, body):
    assert client.post(PATH, content=body).json() == client.post(PATH, json=SHEET).json()


def test_what_is_not_a_sheet_is_refused(client):
    assert problem(client, PATH, result="見つかりませんでした")["errors"][0]["pointer"] == "/syndrome1"
    assert client.post(PATH, json=[SHEET]).json()["code"] == "invalid_request"
    rows = {f"effect{number}Name": "A" for number in range(1, 202)}
    assert problem(client, PATH, **SHEET | rows)["errors"][0]["pointer"] == "/effectNum"


ODD = [
    "",
    "9999999",
    "-5",
    "A" * 1500,
    "[LV-9]体",
    "0体",
    "[1/(LV-3)]m",
    "LV体",
    "【肉体】",
    "情報:",
    "((",
    "CR",
    "CR:謎",
    {},
]
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0")) | st.sampled_from([*ODD, *SHEET.values()])


@settings(max_examples=60)
@given(st.dictionaries(st.sampled_from(sorted(SHEET.keys() - {"syndrome1"})), TEXT, min_size=8, max_size=40))
def test_any_cells_give_a_character_that_other_routes_accept(client, changes):
    character = imported(client, **changes)["character"]
    assert ruling(client, "/v1/dx3/exports/ccfolia", character=character)["result"]["kind"] == "character"


def test_a_session_takes_the_imported_character(client):
    for supplied in ((), (FIST,)):
        table = Table(client, "dx3")
        table.do("add_character", **imported(client, *supplied)["character"])
        assert [member["name"] for member in table.call("GET").json()["state"]["characters"]] == ["灰島 燐"]
