"""Invented notes in the books' wording: ways to say one thing, and whose number or moment is meant."""

import pytest

from rules.dx3.notes import read_note
from tests.rules.dx3.notes.rows import add, assert_read, do, if_, row

THEIR_ATTACK = if_("doing", "attack", of="opponent")
HURT = {"when": "damage_dealt", "to": "target"}
MARKED = if_("under", "Ember", of="opponent")
RAIN = if_("combined", "灰の雨")
SEVEN = "組み合わせた攻撃の攻撃力に＋7する。"

SAME = [
    (
        "blow", {"modifiers": {"attack": 7}}, [],
        [
            f"灰を浴びせるエフェクト。燃えよ。{SEVEN}",
            f"灰を浴びせるエフェクト、{SEVEN}",
            f"灰を浴びせるエフェクト。「これが灰だ！」{SEVEN}",
            f"灰を浴びせるエフェクト。《灰の雨》よりも高い熱を持つ。{SEVEN}",
            f"前提条件：《灰の雨》3レベル。{SEVEN}",
            "灰を浴びせる工フェク卜。組み合わせた攻撃の攻撃カに＋7する。",
            "このエフェクトを組み合わせて攻撃を行なった場合、その攻撃の攻撃力を＋7する。",
        ],
    ),
    (
        "blow", {"ignores_armor": True}, [],
        [
            "組み合わせた攻撃は装甲値の影響を受けない。",
            "組み合わせた攻撃に対して、装甲値は適用されない。",
            "組み合わせた攻撃が命中した場合、対象の装甲値を無視してダメ―ジを算出する。",
            "この攻撃のダメージは装甲値で軽減できない。",
        ],
    ),
    (
        "blow", {}, [do("inflict", status="hatred", hates_user=True, when="hit", to="target")],
        [
            "命中した場合、対象に憎悪（対象はあなた）を与える。",
            "命中した場合、対象にあなたへの憎悪を与える。",
            "組み合わせた攻撃のドッジに失敗するかガードを行なった対象に「憎悪：あなた」を与える。",
        ],
    ),
    (
        "blow", {}, [do("inflict", status="daze", **HURT), add("guard", -7, lasts="round", **HURT)],
        [
            "HPダメージを与えた場合、対象に放心を与える。さらに、そのラウンドの間、対象のガード値を―7する。",
            "HPダメージを与えた場合、対象に放心を与える。また、対象のガード値を、そのラウンドの間―7する。",
            "対象のHPを1点でも減らした場合、対象に放心を与え、そのラウンドの間、対象のガード値を―7する。",
        ],
    ),
    (
        "blow", {}, [do("heal", amount=7, when="felled")],
        [
            "この攻撃で対象が戦闘不能になった場合、あなたのHPを7点回復する。",
            "この攻撃によって対象のHPが0になった場合、あなたのHPを7点回復する。",
        ],
    ),
    (
        "blow", {}, [add("attack", {"plus": "statuses", "times": 3})],
        [
            "この攻撃の攻撃力を、あなたが受けているバッドステータスひとつにつき＋3する。",
            "この攻撃の攻撃力を＋［あなたが受けているバッドステータスの数×3］する。",
        ],
    ),
    (
        "blow", {"modifiers": {"attack": 7}}, [do("lose_hp", amount=2, when="main_process_end")],
        [f"{SEVEN}その後、あなたは2点のHPを失う。", f"{SEVEN}攻撃の終了後、あなたは2点のHPを失う。"],
    ),
    (
        "blow", {}, [do("react_with", skill="will", to="opponent"), do("inflict", status="rigor", to="target")],
        [
            "対象の〈意志〉と対決を行なう。勝利した場合、対象は硬直を受ける。",
            "あなたの〈白兵〉と対象の〈意志〉で対決する。この対決に勝利した場合、対象に硬直を与える。",
        ],
    ),
    (
        "minor", {}, [add("armor", -7, to="opponent", only_if=[THEIR_ATTACK], lasts="round")],
        [
            "そのラウンドの間、あなたが行なう攻撃の対象の装甲値を―7する。",
            "そのラウンドの間、あなたの攻撃は対象の装甲値を―7（最低0）してダメージを算出する。",
        ],
    ),
    (
        "rally", {}, [do("mark", to="target", lasts="round"), add("damage", 7, only_if=[MARKED], lasts="round")],
        [
            "そのラウンドの間、あなたが対象に与えるダメージを＋7する。",
            "そのラウンドの間、あなたの対象への攻撃のダメージを＋7する。",
        ],
    ),
    (
        "reflex", {}, [do("usable", when="before_damage", anyones=True), do("cover")],
        ["あなたはカバーリングを行なう。このカバーリングによって行動済みにならず、行動済みでもカバーリングを行なえる。"],
    ),
    (
        "reflex", {}, [do("usable", when="struck"), do("lose_hp", amount=7, to="opponent")],
        ["あなたに攻撃が命中した際に使用する。攻撃者に7点のHPダメージを与える。"],
    ),
    (
        "reflex", {}, [do("usable", when="before_hp_loss"), add("reduction", 7)],
        [
            "あなたに攻撃が命中した際に使用する。あなたが受けるHPダメージを―7点する。",
            "あなたへのダメージロールの直後に使用する。そのダメージを7点軽減する。",
        ],
    ),
    (
        "blow", {},
        [add("attack", 7, only_if=[{"type": "at_least", "figure": "encroachment", "value": 121}])],
        [f"あなたの侵蝕率が120%を超えている場合、{SEVEN}", f"あなたの侵蝕率が121%以上ならば、{SEVEN}"],
    ),
    (
        "minor", {}, [do("summon", ability=2, hp="LV*7")],
        ["従者を1体作り出す。従者の能力値はすべて2、最大HPは［LV×7］となる。従者はシーン終了時に消滅する。"],
    ),
    (
        "aid", {}, [do("usable", when="before_damage", anyones=True), add("damage_taken", 7, to="target")],
        [
            "対象へのダメージロールの直前、そのダメージ+7",
            "対象に対してダメージロールが行なわれる直前に使用する。そのダメージに＋7する。",
        ],
    ),
    (
        "reflex", {}, [do("usable", when="damage_dealt"), do("inflict", status="daze", to="opponent")],
        ["あなたがHPダメージを与えた際に使用する。その対象に放心のバッドステータスを与える。"],
    ),
    (
        "reflex", {}, [do("usable", when="downed"), do("revive", amount=7)],
        [
            "あなたが戦闘不能になった際に使用する。戦闘不能を回復する。HPは7点まで回復する。",
            "あなたのHPが0になった時に使用する。あなたのHPを7点にする。",
        ],
    ),
    (
        "boost", {"sets_target": "area_selective"}, [do("usable", only_if=[RAIN])],
        [
            "〈灰の雨〉と組み合わせて使用する。〈灰の雨〉による攻撃の対象を範囲（選択）に変更する。",
            "このエフェクトは《灰の雨》と組み合わせなければならない。その対象を範囲（選択）に変更する。",
        ],
    ),
    (
        "minor", {}, [do("usable", only_if=[RAIN]), do("amplify", stat="attack", amount=7, only_if=[RAIN])],
        ["《灰の雨》と組み合わせて使用する。《灰の雨》による攻撃力の上昇をさらに＋7する。"],
    ),
    (
        "reflex", {}, [do("usable", when="dodged"), do("lose_hp", amount=7, to="opponent")],
        ["あなたがドッジに成功した直後に使用する。対象に7点のHPダメージを与える。"],
    ),
    (
        "blow", {}, [add("dice", -7, to="target", lasts="round")],
        ["組み合わせた攻撃の対象の判定のダイスを、そのラウンドの間―7個する。"],
    ),
]  # fmt: skip
CASES = [(kind, note, fields, clauses) for kind, fields, clauses, notes in SAME for note in notes]


@pytest.mark.parametrize(("kind", "note", "fields", "clauses"), CASES, ids=range(len(CASES)))
def test_each_wording_has_its_meaning(kind, note, fields, clauses):
    assert_read(kind, note, fields, clauses)


UNCLEAR = [
    ("reflex", "あなたが攻撃の対象となった時に使用する。その攻撃の判定のダイスを―7個する。"),
    ("reflex", "あなたが〈意志〉判定か衝動判定を行なう直前に使用する。その判定のダイスを＋7個する。"),
    ("reflex", "誰かが判定を行なう直前に使用する。その判定のダイスを―7個する。"),
    ("blow", "命中した場合、対象が次に行なうメインプロセスの間、対象の判定のダイスを―7個する。"),
    ("blow", "この攻撃の攻撃力を＋［消費したHP］する。"),
    ("blow", f"灰を浴びせるエフェクト。夜にのみ使用できる。{SEVEN}"),
    ("blow", f"灰を浴びせるエフェクト。{SEVEN}雨が降っていればこの効果は半分まで落ちてしまう。"),
    ("support", "対象が次に行なう攻撃は対象の装甲値を―7してダメージを算出する。"),
    ("rally", "そのラウンドの間、対象の装甲値を＋7する。この効果は対象があなたと同じエンゲージにいる間のみ持続する。"),
    ("blow", f"灰を浴びせるエフェクト。《灰の雨》を強制的に終了させる。{SEVEN}"),
    ("blow", f"あなたのHPが対象の侵蝕率より高い場合、{SEVEN}"),
    ("minor", "次のあなたのメインプロセスの終了まで、あなたの装甲値を＋7する。"),
    ("minor", "従者を1体作り出す。"),
    ("support", "対象の戦闘不能を回復する。"),
    ("reflex", "あなたがHPダメージを受けた際に使用する。攻撃者はそのラウンドの間、判定のダイスが―7個される。"),
    ("reflex", "あなたがHPダメージを与えた際に使用する。そのラウンドの間、対象の判定のダイスを―7個する。"),
    ("aid", "対象の攻撃のダメージロールの直前に使用する。その攻撃の対象の装甲値を―7する。"),
]


@pytest.mark.parametrize(("kind", "note"), UNCLEAR, ids=range(len(UNCLEAR)))
def test_what_no_clause_says_gives_no_number(kind, note):
    found = read_note(row(kind), note)
    assert "modifiers" not in found.fields
    assert {clause.what.type for clause in found.fields["clauses"]} - {"usable"} == {"ask_gm"}
