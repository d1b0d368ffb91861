"""Reading effects' notes. Every note is invented, and what it means was written down before it was read."""

import random
import re
from dataclasses import replace

import pytest
from pydantic_core import to_jsonable_python

from rules.core.wording import Speaker
from rules.dx3.notes import MAX_NOTE, grammar, read_note, summary
from rules.dx3.text import MESSAGES
from tests.rules.dx3.notes.rows import ROWS, add, assert_read, do, if_, limit, parse, row

NOT_SELF = do("usable", to="target", only_if=[if_("standing", "user", negated=True)])
RAIN = if_("combined", "灰の雨")
EITHER = {"type": "either", "of": "opponent", "facts": [if_("standing", "flight"), if_("trait", "兵器")]}
NEXT_MAJOR = {"to": "target", "only_if": [if_("doing", "major")], "lasts": "scene", "once": True}

READ = [
    (
        "shot", "攻撃力＋［ＬＶ×２＋３］の射撃攻撃。ダイス－１個。同エンゲージ不可",
        {"attack_kind": "ranged", "modifiers": {"attack": "LV*2+3", "dice": -1}, "excludes_own_engagement": True}, [],
    ),
    ("blow", "攻+[Lvx3] 判定D+2 / 1シーン1回", {"modifiers": {"attack": "LV*3", "dice": 2}, **limit("scene")}, []),
    ("boost", "C値ーLv（下限値８）", {"modifiers": {"critical": "-LV", "critical_floor": 8}}, []),
    ("blow", "ダメージ+(SL+1)D10、装甲無視", {"modifiers": {"damage_dice": "LV+1"}, "ignores_armor": True}, []),
    ("boost", "対象を[LV+2]体に、射程を15mに変更", {"sets_target": {"count": "LV+2"}, "sets_range": {"meters": 15}}, []),
    (
        "blow", "灰を刃にまとわせるエフェクト。よく燃えることだろう。この攻撃に対するドッジのダイスを―4個し、攻撃力を＋7する。",
        {"modifiers": {"attack": 7}}, [add("dice", -4, to="opponent", only_if=[if_("doing", "dodge")])],
    ),
    (
        "shot", "ダメージなしの射撃攻撃。命中でラウンド中、対象の全判定ダイス－LV個＆放心", {"attack_kind": "ranged"},
        [
            do("forbid", ban="deal_damage"),
            add("dice", "-LV", when="hit", to="target", lasts="round"),
            do("inflict", status="daze", when="hit", to="target"),
        ],
    ),
    ("blow", "命中時HP[LV*6]回復", {}, [do("heal", amount="LV*6", when="hit")]),
    ("blow", "暴走中、攻撃力+【社会】", {}, [add("attack", {"plus": "social"}, only_if=[if_("status", "berserk")])]),
    (
        "blow", "攻撃力+6。《灰の冠》を組み合わせている場合、代わりに攻撃力を+9する。", {},
        [
            add("attack", 6, only_if=[if_("combined", "灰の冠", negated=True)]),
            add("attack", 9, only_if=[if_("combined", "灰の冠")]),
        ],
    ),
    (
        "blow", "ガード不可。攻撃力-[12-Lv*4](最大0)", {},
        [do("forbid", ban="guard", to="opponent"), add("attack", {"flat": "-(12-LV*4)", "at_most": 0})],
    ),
    (
        "support", "次のメジャーのC値-2(下限8)、達成値+LV", {},
        [add("critical", -2, floor=8, **NEXT_MAJOR), add("achievement", "LV", **NEXT_MAJOR)],
    ),
    (
        "support", "HPを(Lv+1)D+【精神】回復、ついでに暴走以外のバステ全解除", {},
        [
            do("heal", to="target", amount={"d10": "LV+1", "plus": "mind"}),
            do("cure", to="target", statuses=["pressure", "rigor", "taint", "daze", "hatred"]),
        ],
    ),
    (
        "aid", "1点でもダメージ通した直後、その相手に邪毒(ランクLv)と硬直。シーン1回", limit("scene"),
        [
            do("usable", when="damage_dealt"),
            do("inflict", to="target", status="taint", rank="LV"),
            do("inflict", to="target", status="rigor"),
        ],
    ),
    (
        "aid", "判定直後、達成値+[Lvx2]。自分不可、1R1回", limit("round"),
        [do("usable", when="after_check", to="target"), add("achievement", "LV*2", to="target"), NOT_SELF],
    ),
    (
        "aid", "ダイス振った直後、出目1個を10に。1判定1回／シナリオLv回", limit("scenario", "LV"),
        [do("usable", when="dice_rolled", to="target"), do("set_die", to="target", face=10), do("limit", per="check")],
    ),
    (
        "aid", "HPダメ適用直前、1D+Lv*2点軽減。ラウンド1回", limit("round"),
        [do("usable", when="before_hp_loss", to="target"), add("reduction", {"d10": 1, "flat": "LV*2"}, to="target")],
    ),
    (
        "aid", "判定直前。ダイス+[LV+1]個か、対象にかかってるエフェクト1つ解除のどっちか選ぶ", {},
        [
            do("usable", when="before_check", to="target"),
            add("dice", "LV+1", to="target", option=1),
            do("dispel", to="target", one=True, option=2),
        ],
    ),
    (
        "reflex", "DR直前にカバーリング。行動済でも可、行動済にならない。1メインプロセス1回", {},
        [do("usable", when="before_damage", anyones=True), do("cover"), do("limit", per="main_process")],
    ),
    ("reflex", "ガード時、G値+7", {"reaction_kind": "guard", "modifiers": {"guard": 7}}, []),
    (
        "reflex", "重圧中も可。戦闘不能時HP[LV*7]で復活", {},
        [do("permit", permission="under_pressure"), do("usable", when="downed"), do("revive", amount="LV*7")],
    ),
    (
        "reflex", "攻撃された時、リアクションを放棄して対象に射撃攻撃を行う", {"attack_kind": "ranged"},
        [do("usable", when="attacked"), do("counter", how="strike_back")],
    ),
    (
        "minor", "シーン中武器作成。白兵／命中-1／攻撃力Lv×2+5／ガード値2／至近。その後戦闘移動(離脱可、+Lv*3m)", {},
        [
            do("move", meters="LV*3", escapes=True),
            do("weapon", lasts="scene", accuracy=-1, attack="LV*2+5", guard=2),
        ],
    ),
    ("minor", "素手変更(命中0/攻撃力LV+11/G値3/射程至近)", {"bare_hands": {"attack": "LV+11", "guard": 3}}, []),
    (
        "minor", "HPを4点消費し、そのメインプロセスの間、あなたが行なうソラリスのエフェクトを使用した判定のダイスを＋6個する。", {},
        [do("pay", hp=4), add("dice", 6, lasts="main_process", only_if=[if_("syndrome", "solaris")])],
    ),
    (
        "setup", "R中、白兵攻撃の攻撃力＋[LV×4]、行動値-5(最低0)。HP３点消費して暴走を受ける", {},
        [
            add("attack", "LV*4", lasts="round", only_if=[if_("doing", "melee_attack")]),
            add("initiative", -5, lasts="round"),
            do("pay", hp=3),
            do("inflict", status="berserk"),
        ],
    ),
    ("rally", "装甲値+LV*6(ラウンド中)。自分以外", {}, [add("armor", "LV*6", to="target", lasts="round"), NOT_SELF]),
    (
        "initiative", "行動済の味方を未行動に。拒否可、組み合わせ不可", {"combinable": False},
        [do("usable", to="target", only_if=[if_("standing", "acted")]), do("turn", to="target", change="unacted")],
    ),
    ("constant", "最大HP+LV*9、侵蝕率でLVアップしない、基本侵蝕+4", {"fixed_level": True}, [add("max_hp", "LV*9")]),
    (
        "blow", "攻撃力+4。対象が飛行状態か（兵器）の場合、さらに+LVする。", {"modifiers": {"attack": 4}},
        [add("attack", "LV", only_if=[EITHER])],
    ),
    (
        "blow", "ダイス+2個。この効果はあなたのＨＰが１０点以下の場合のみ適用される。", {},
        [add("dice", 2, only_if=[{"type": "at_least", "figure": "hp", "value": 11, "negated": True}])],
    ),
    (
        "blow", "トループしか対象にできない。命中で対象を戦闘不能にする", {},
        [do("usable", to="target", only_if=[if_("trait", "トループ")]), do("down", when="hit", to="target")],
    ),
    (
        "minor", "《灰の冠》の効果中にのみ使用できる。シーン中、装甲値+7", {},
        [do("usable", only_if=[if_("under", "灰の冠")]), add("armor", 7, lasts="scene")],
    ),
    (
        "reflex", "《灰の雨》と同時に使用する。その対象を範囲(選択)に変更し、回復するHPを+7する。", {"sets_target": "area_selective"},
        [do("joins", only_if=[RAIN]), do("amplify", stat="healing", amount=7, only_if=[RAIN])],
    ),
    (
        "setup", "《灰の雨》と組み合わせて使用。《灰の雨》で増加する装甲値を+LVする", {},
        [do("usable", only_if=[RAIN]), do("amplify", stat="armor", amount="LV", only_if=[RAIN])],
    ),
    ("blow", "攻撃力+[侵蝕率÷20]（端数切り捨て）", {}, [add("attack", {"plus": "encroachment", "divided_by": 20})]),
    (
        "reflex", "ドッジ成功時に使用。メインプロセスを行なう。メインプロセスの終了後、HPを7点失う", {},
        [
            do("usable", when="dodged"),
            do("turn", change="main_process"),
            do("lose_hp", amount=7, when="main_process_end", lasts="round", once=True),
        ],
    ),
    (
        "aid", "判定直前、ダイス+2個。使用後あなたはHPを7点失う", {},
        [do("usable", when="before_check", to="target"), add("dice", 2, to="target"), do("lose_hp", amount=7)],
    ),
    ("setup", "《灰の雨》を使用できる", {}, [do("joins", leads=True, only_if=[RAIN])]),
    ("constant", "《灰の雨》の使用回数を+2回する", {}, [add("uses", 2, only_if=[RAIN])]),
    (
        "minor", "武器を1つ選ぶ。ラウンド中、その武器のガード値+9", {},
        [add("guard", 9, lasts="round", only_if=[{"type": "chosen", "kind": "weapon"}])],
    ),
    (
        "shot", "命中でシーン中、対象の行動値-7。マイナーアクションで解除できる", {},
        [
            add("initiative", -7, when="hit", to="target", lasts="scene"),
            do("ends", by="minor", when="hit", to="target", lasts="scene"),
        ],
    ),
    (
        "minor", "あなたの攻撃力を+3する。この効果はラウンドの終了まで持続する。この効果はあなたが戦闘不能になると解除される。", {},
        [add("attack", 3, lasts="round"), do("dispel", effect="Ember", when="downed", lasts="round")],
    ),
    (
        "minor", "メジャーアクションをもう1回行なえる。そのメジャーアクションのダイスを-3個する。", {},
        [do("turn", change="extra_major"), add("dice", -3, lasts="main_process", only_if=[if_("doing", "major")])],
    ),
    (
        "minor", "ラウンド中、あなたの射撃攻撃の対象を範囲に変更", {},
        [do("aim", target="area", lasts="round", only_if=[if_("doing", "ranged_attack")])],
    ),
    (
        "setup", "シーン中、攻撃力+6。ただし、クリンナッププロセスごとにHPを2点失う。", {},
        [add("attack", 6, lasts="scene"), do("lose_hp", amount=2, when="cleanup", lasts="scene")],
    ),
    (
        "setup", "ラウンド中、装甲値+9。効果中、あなたは戦闘移動、全力移動、離脱を行なえない。", {},
        [add("armor", 9, lasts="round"), do("forbid", ban="move", lasts="round")],
    ),
    (
        "blow", "同じ技能で扱う武器の攻撃力を3個まで合計して使用できる。攻撃後、使用した武器は破壊される", {},
        [do("wield", count=3), do("destroy", item="weapon", when="after_action")],
    ),
    (
        "blow", "この攻撃に対するドッジのダイスを-1個、ガード値を-6する。", {},
        [add("dice", -1, to="opponent", only_if=[if_("doing", "dodge")]), add("guard", -6, to="opponent")],
    ),
    (
        "reflex", "攻撃された時に使用する。その攻撃に対するドッジのダイスを+4個する。", {},
        [do("usable", when="attacked"), add("dice", 4, only_if=[if_("doing", "dodge")])],
    ),
    ("dodge", "RCでドッジ可能。ダイス+2個", {"reaction_kind": "dodge", "modifiers": {"dice": 2}}, []),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "note", "fields", "clauses"), READ, ids=range(len(READ)))
def test_a_note_is_read_in_full(kind, note, fields, clauses):
    assert_read(kind, note, fields, clauses)


@pytest.mark.parametrize(
    ("kind", "note"),
    [
        ("blow", "攻撃力+10。ただし雨の日に限る"),
        ("blow", "夜のみ。攻撃力+10"),
        ("blow", "攻撃力+10。ジャーム専用"),
        ("blow", "攻撃力+5(暴走中)"),
        ("blow", "攻撃力+5（100%以上で+10）"),
        ("blow", "攻撃力+10しない"),
        ("blow", "攻撃力+10%"),
        ("blow", "装甲無視できない"),
        ("blow", "対象の攻撃力-5"),
        ("blow", "ダイス-LV"),
        ("blow", "ダイス-LV+1個"),
        ("blow", "ダメージ+LV+1D"),
        ("blow", "攻撃力+[LV/0]"),
        ("blow", "攻撃力+[999*999*999]"),
        ("support", "ダイス+LV個、攻撃力+5"),
        ("minor", "攻撃力+5"),
        ("minor", "武器作成"),
        ("reflex", "達成値+10"),
        ("aid", "ダメージ-[LV*3]"),
        ("blow", "HPダメージを与えた場合、そのラウンドのクリンナッププロセスに対象は9点のHPを失う"),
        ("constant", "取得時に技能をひとつ選択する。選択した技能の達成値を+3する"),
        ("minor", "武器をひとつ選択する"),
        ("aid", "対象へのダメージロールの直前、そのダイス+7個"),
        ("easy", "仲間をかばう"),
        ("blow", "すごく痛い一撃"),
        ("blow", "攻撃力+5。" * MAX_NOTE),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_note_gives_no_number(kind, note):
    found = read_note(row(kind), note)
    assert (found.status, list(found.fields)) == ("none", ["clauses"])
    assert [clause.what.text for clause in found.fields["clauses"]] == ["".join(found.unread)]


def test_what_is_independent_of_an_unread_sentence_is_kept():
    found = read_note(row("support"), "従者を1体出す(HP=Lvx5+10)。シーン終了で消える。シナリオLv回")
    assert (found.status, found.unread) == ("partial", ("従者を1体出す(HP=Lvx5+10)。", "シーン終了で消える。"))
    assert found.fields["use_limit"].times == "LV"


@pytest.mark.parametrize(
    "note",
    [
        "一度歩いた道は忘れない。GMが必要と思えば〈知覚〉で判定",
        "雨の日限定、知り合いに短い言葉を届ける。攻撃力とかは特になし",
    ],
)
def test_a_note_with_no_rule_is_narrative(note):
    found = read_note(row("easy"), note)
    assert (found.status, found.fields) == ("narrative", {})


def test_a_weapon_type_needs_a_weapon_of_that_type():
    note = "「種別：レリック」の武器による攻撃の攻撃力に＋7する。"
    (clause,) = read_note(row("boost"), note, lambda word, among: ("古剣",) if word == "レリック" else ()).fields[
        "clauses"
    ]
    assert clause.only_if[0].any_of == ("古剣",)
    assert read_note(row("boost"), note, lambda word, among: ()).status == "none"


@pytest.mark.parametrize(("noun", "names"), [("防具", ("armor",)), ("アイテム", ("weapon", "armor"))])
def test_an_item_of_a_type_is_looked_for_among_its_kind(noun, names):
    note = f"「種別：レリック」の{noun}を装備している間、行動値+7"
    (clause,) = read_note(row("constant"), note, lambda word, among: among).fields["clauses"]
    assert clause.only_if[0].any_of == names


def test_a_skill_chosen_on_learning_is_read_from_the_name():
    note = "取得時に技能をひとつ選択する。選択した技能の達成値を+3する"
    (clause,) = read_note(row("constant", name="熟達：知覚"), note).fields["clauses"]
    assert clause.only_if[0].any_of == ("perception",)


def test_a_rule_at_the_head_of_a_note_is_not_taken_for_its_description():
    note = "対象が灰のエフェクトを放った直後に宣言する。このエフェクトは1シーンに1回使用できる。"
    assert read_note(row("aid"), note).status == "partial"


def test_a_summary_gives_the_numbers_at_the_effects_level():
    effect = replace(row("shot"), **read_note(row("shot"), "攻撃力+[LV*2]の射撃攻撃。シーンLV回").fields)
    english, japanese = (Speaker(MESSAGES, language)(summary(effect)) for language in ("en", "ja"))
    assert english == "A ranged attack. For the user: attack power +6. Uses per scene: 3."
    assert japanese == "射撃攻撃。使用者：攻撃力+6。1シーンに3回まで。"


def test_any_mix_of_fragments_gives_a_valid_effect():
    pieces = [piece for _, note, *_ in READ for piece in re.findall("[^。、]+[。、]?", note)]
    chance, rows, statuses = random.Random(15), [row(kind) for kind in ROWS], set()
    for _ in range(1_000):
        effect, note = chance.choice(rows), "".join(chance.choices(pieces, k=chance.randint(1, 4)))
        found = read_note(effect, note)
        effect = replace(effect, **found.fields)
        statuses.add(found.status)
        assert parse(to_jsonable_python(effect)) == effect, note
        assert Speaker(MESSAGES, "ja")(summary(effect))
    assert statuses >= {"full", "partial", "none"}


@pytest.mark.parametrize("unit", ["、", "あなたの行う攻撃の", "攻撃力+1、", "その", "判定に"])
def test_the_work_is_linear_in_the_length(monkeypatch, unit):
    looks = []
    look = grammar._next_fragments
    monkeypatch.setattr(grammar, "_next_fragments", lambda *args: looks.append(1) or look(*args))
    note = unit * ((MAX_NOTE - 1) // len(unit)) + "謎"
    assert read_note(row("blow"), note).status == "none"
    assert 0 < len(looks) < 3 * len(note)


@pytest.mark.parametrize("unknown", ["対象は望むだけ高らかに歌う。", "すぐさまジェネシフトをしてもよい。"])
def test_an_opening_sentence_about_the_target_or_a_rule_is_not_taken_for_story(unknown):
    found = read_note(row("aid"), unknown + "このエフェクトは1シーンに1回まで使用できる。")
    assert (found.status, found.unread) == ("partial", (unknown,))
