"""Invented notes on misses, endings, counts, picks, and what one sentence takes over from the last."""

import pytest

from rules.dx3.notes import read_note
from tests.rules.dx3.notes.rows import add, assert_read, do, if_, row

BERSERK = if_("status", "berserk")
ASH = "灰を浴びせるエフェクト。組み合わせた攻撃の攻撃力に＋7する。"

READ = [
    ("blow", "この攻撃が命中しなかった場合、あなたは7点のHPを失う。", {}, [do("lose_hp", amount=7, when="failed")]),
    (
        "blow", "攻撃がドッジされた場合、放心を受ける。さらに、そのラウンドの間、行動値を-7する。", {},
        [do("inflict", status="daze", when="failed"), add("initiative", -7, when="failed", lasts="round")],
    ),
    (
        "support", "対象が次に行なう4回の判定の達成値を+7する。", {},
        [add("achievement", 7, to="target", lasts="scene", once=True, times=4)],
    ),
    (
        "setup", "そのラウンドの間、あなたのガード値を+7する。この効果は2回まで適用される。", {},
        [add("guard", 7, lasts="round", once=True, times=2)],
    ),
    (
        "setup", "あなたが次に移動するまで、あなたの装甲値を+7する。", {},
        [add("armor", 7, lasts="scene", until="moved")],
    ),
    (
        "setup", "そのラウンドの間、あなたはHPが0になっても行動できる。", {},
        [do("permit", permission="while_downed", lasts="round")],
    ),
    (
        "setup", "そのシーンの間、あなたはバッドステータスを受けない。バッドステータスを防ぐたびにHPを7点失う。", {},
        [do("forbid", ban="take_statuses", lasts="scene"), do("lose_hp", amount=7, when="resisted", lasts="scene")],
    ),
    (
        "setup", "そのシーンの間、あなたはバッドステータスを回復するたびに7点のHPを失う。", {},
        [do("lose_hp", amount=7, when="cured", lasts="scene")],
    ),
    (
        "blow", "命中した場合、対象の持つエフェクトをひとつ選択する。そのシーンの間、そのエフェクトを2レベルで取得する。", {},
        [do("learn", when="hit", level=2)],
    ),
    (
        "support", "そのシーンの間、対象はあなたの持つ《灰の雨》以外のエフェクトをすべて使用できる。", {},
        [do("learn", to="target", every=True, but=["灰の雨"])],
    ),
    (
        "minor", "エンゲージをひとつ選ぶ。そのエンゲージにいるキャラクター全員に放心を与える。", {},
        [do("inflict", status="daze", to="area")],
    ),
    (
        "support", "そのシーンの間、対象の〈知覚〉を+2し、【社会】を+1する。", {},
        [
            add("achievement", 2, to="target", lasts="scene", only_if=[if_("skill", "perception")]),
            add("dice", 1, to="target", lasts="scene", only_if=[if_("skill", "social")]),
        ],
    ),
    (
        "blow", "あなたが暴走を受けている場合、攻撃力を+7する。さらに装甲値を無視する。", {},
        [add("attack", 7, only_if=[BERSERK]), do("permit", permission="ignore_armor", only_if=[BERSERK])],
    ),
    (
        "support", "対象が次に行なう判定のダイスを+2個し、この判定の達成値を+7する。", {},
        [add(stat, amount, to="target", lasts="scene", once=True) for stat, amount in (("dice", 2), ("achievement", 7))],
    ),
    (
        "minor", "そのメインプロセスの間、あなたの射撃攻撃はガードできない。", {},
        [do("forbid", ban="guard", to="opponent", lasts="main_process", only_if=[if_("doing", "ranged_attack", of="opponent")])],
    ),
    (
        "minor", "そのシーンの間、【感覚】の判定のダイスを+4個し、バッドステータスを受けない。", {},
        [add("dice", 4, lasts="scene", only_if=[if_("skill", "sense")]), do("forbid", ban="take_statuses", lasts="scene")],
    ),
    (
        "blow", "あなたのタイタスひとつにつき、この攻撃の攻撃力を+4する。", {},
        [add("attack", {"plus": "tituses", "times": 4})],
    ),
    (
        "setup", "そのラウンドの間、1ラウンドに1回使用できるノイマンのエフェクトをすべて、1ラウンドに2回使用できる。", {},
        [add("uses", 1, lasts="round", only_if=[if_("kind", "per_round"), if_("syndrome", "neumann")])],
    ),
    ("shot", "射撃攻撃を行なう。この攻撃の攻撃力は7である。", {"attack_kind": "ranged", "modifiers": {"attack": 7}}, []),
    (
        "blow", "この攻撃が命中し、対象のHPにダメージを与えた場合、対象は暴走を受け、侵蝕率が4点上昇する。", {},
        [do("inflict", status="berserk", when="damage_dealt", to="target"), do("encroach", amount=4, when="damage_dealt", to="target")],
    ),
    (
        "aid", "対象が「対象：範囲」の攻撃を行なう直前に使用する。その攻撃の対象を単体に変更する。", {},
        [
            do("usable", when="before_check", anyones=True, only_if=[if_("doing", "area"), if_("doing", "attack")]),
            do("redirect", to="target"),
        ],
    ),
    ("blow", "この攻撃はカバーリングの対象にできない。", {}, [do("forbid", ban="be_covered", to="opponent")]),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "note", "fields", "clauses"), READ, ids=range(len(READ)))
def test_a_note_is_read_in_full(kind, note, fields, clauses):
    assert_read(kind, note, fields, clauses)


@pytest.mark.parametrize(
    ("kind", "note"),
    [
        ("blow", f"{ASH}周囲にいる味方も巻き込まれ、同じだけの傷を負う。"),
        ("blow", f"{ASH}この一撃を受けた敵は必ず気絶することになるだろう。"),
        ("blow", f"{ASH}GMは、この攻撃のダメージを半分にしてもよい。"),
        ("minor", "エンゲージをひとつ選択する。"),
        ("support", "対象の持つエフェクトをひとつ選択する。"),
        ("support", "そのラウンドの間、対象の攻撃力を+7する。対象はその攻撃の後に7点のHPを失う。"),
        ("blow", "白兵攻撃を行なう。この攻撃の攻撃力は7である。"),
        ("constant", "あなたの【肉体】を+2する。"),
        ("aid", "対象のダメージロールの直前に使用する。そのダメージを+2Dする。あなたが行なう攻撃には使用できない。"),
    ],
    ids=lambda value: value[-12:],
)
def test_what_may_hold_a_rule_is_left_to_the_gm(kind, note):
    assert read_note(row(kind), note).unread


def test_two_sentences_may_be_joined():
    note = "この攻撃に対するドッジのダイスを-4個し、同じエンゲージのキャラクターを対象にできない。"
    dodges = add("dice", -4, to="opponent", only_if=[if_("doing", "dodge")])
    assert_read("shot", note, {"excludes_own_engagement": True}, [dodges])


def test_a_condition_is_not_lost_where_sentences_are_joined():
    assert read_note(row("blow"), "対象がトループの場合、攻撃力を+7し、射程を視界に変更する。").unread
