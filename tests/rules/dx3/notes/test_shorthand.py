"""Invented notes as players abbreviate them."""

import pytest

from rules.dx3.notes import read_note
from tests.rules.dx3.notes.rows import add, assert_read, do, if_, limit, row

HIT, HURT = {"when": "hit", "to": "target"}, {"when": "damage_dealt", "to": "target"}

SAME = [
    ("boost", {"modifiers": {"critical": -2, "critical_floor": 8}}, [], ["C-2(8)", "クリ-2 最低8", "Crt-2(下限8)"]),
    ("boost", {"modifiers": {"dice": 4}}, [], ["D+4", "ダイス4個増加", "判定+4D", "ダイス4UP"]),
    ("blow", {"modifiers": {"achievement": 4}}, [], ["命中+4", "命中達成値+4", "達成+4"]),
    ("blow", {"modifiers": {"attack": "6*LV"}}, [], ["ATK+6Lv", "攻+6×LV"]),
    (
        "blow", {"ignores_armor": True, **limit("scenario", 2)}, [],
        ["装甲貫通 1シナ2回", "装甲無視/シナリオ2", "装甲値無視ダメージ、シナ2"],
    ),
    (
        "blow", {"modifiers": {"attack": 7}}, [do("forbid", ban="react", to="opponent")],
        ["リア不可 攻+7", "リアクション×/ATK+7"],
    ),
    ("blow", {}, [do("inflict", status="daze", **HIT)], ["命中→放心", "ヒット時BS放心", "当たれば放心", "命中時：放心"]),
    ("blow", {}, [do("inflict", status="daze", **HURT)], ["ダメージで放心", "1ダメ以上で放心付与", "1点でも与えたら放心"]),
    ("blow", {}, [do("usable", only_if=[if_("weapon", "bare_hands")])], ["素手のみ", "素手限定", "素手専用"]),
    ("blow", {}, [do("lose_hp", amount=7, when="main_process_end")], ["メイン終了時HP-7", "使用後HP-7"]),
    ("blow", {}, [do("move", how="combat", when="main_process_end")], ["攻撃後に戦闘移動"]),
    ("blow", {"modifiers": {"attack": 2, "dice": 1}}, [], ["攻+2 D+1"]),
    ("blow", {"modifiers": {"attack": 11}}, [do("inflict", status="daze", **HURT)], ["攻+11 ダメージで放心"]),
    ("blow", {}, [add("dice", -4, lasts="round", **HIT)], ["命中時、対象のダイス-4(R)", "命中で対象のD-4 R中"]),
    ("blow", {}, [do("forbid", ban="guard", to="opponent")], ["ガード不能", "ガード不可攻撃"]),
    ("setup", {}, [do("inflict", status="berserk")], ["暴走付与"]),
    ("blow", {"modifiers": {"attack": 7, "achievement": -2}}, [], ["攻+7, 命中-2", "攻+7;達成値-2"]),
    ("blow", {"attack_kind": "melee", "modifiers": {"attack": 7}}, [], ["白兵 攻+7"]),
    ("blow", {}, [do("inflict", status=one, **HIT) for one in ("rigor", "daze")], ["命中で硬直+放心"]),
    ("reflex", {}, [do("usable", when="before_damage", anyones=True), do("cover")], ["カバー(行動消費なし)"]),
    ("shot", {"excludes_own_engagement": True}, [], ["同エンゲ不可", "同エン×"]),
    ("minor", {}, [add("attack", 7, lasts="main_process")], ["MP中攻+7", "このメインの攻撃力+7"]),
    ("minor", {}, [do("move", how="combat", escapes=True)], ["離脱可能な戦闘移動", "戦闘移動(離脱可)"]),
    ("setup", {}, [add("initiative", 7, lasts="round")], ["行動+7(R)", "1R行動値+7", "行動値+7(1R)"]),
    (
        "setup", {}, [add("dice", 4, lasts="round"), do("forbid", ban="dodge", lasts="round")],
        ["R中ダイス+4、ドッジ不可"],
    ),
    (
        "reflex", {}, [do("usable", when="downed"), do("revive", amount=7)],
        ["HP0時にHP7で復活", "戦闘不能をHP7で回復", "戦闘不能時に使用 HP7まで回復"],
    ),
    ("aid", {}, [do("usable", when="after_check", to="target"), do("reroll", to="target")], ["判定振り直し"]),
]  # fmt: skip
CASES = [(kind, note, fields, clauses) for kind, fields, clauses, notes in SAME for note in notes]


@pytest.mark.parametrize(("kind", "note", "fields", "clauses"), CASES, ids=range(len(CASES)))
def test_each_abbreviation_has_its_meaning(kind, note, fields, clauses):
    assert_read(kind, note, fields, clauses)


def test_the_row_says_which_kind_of_area_is_meant():
    assert read_note(row("blow", target="area_selective"), "範囲化").fields == {"sets_target": "area_selective"}


@pytest.mark.parametrize(
    ("kind", "note"),
    [
        ("boost", "+LVD"),
        ("boost", "固定値+4"),
        ("blow", "HP-2、攻撃力+7"),
        ("blow", "命中でR中対象のダイス-2 攻撃力+7"),
        ("blow", "命中で硬直 HP3消費"),
        ("blow", "命中でR中味方のダイス+2"),
        ("blow", "命中時HP0"),
        ("rally", "R中敵の攻撃力-5 味方の攻撃力+5"),
        ("support", "HP回復 1シーン1回"),
        ("reflex", "ダメージ軽減 1R1回"),
        ("setup", "R中相手のダイス-1"),
    ],
)
def test_shorthand_with_two_meanings_gives_no_number(kind, note):
    found = read_note(row(kind), note)
    assert (found.status, list(found.fields)) == ("none", ["clauses"])
