"""Invented notes about other effects, other characters' numbers and moments, and servants."""

import pytest

from tests.rules.dx3.notes.rows import add, assert_read, do, if_

RAIN = if_("combined", "灰の雨")
ATTACK = if_("doing", "attack")
ON_TARGET = {"to": "target", "lasts": "round"}

READ = [
    (
        "support", "対象のHPを［対象の【肉体】×3］点回復する。",
        [do("heal", to="target", amount={"plus": "body", "of": "target", "times": 3})],
    ),
    ("blow", "攻撃力を＋［タイタスの数×4］する。", [add("attack", {"plus": "tituses", "times": 4})]),
    ("blow", "攻撃力を＋［《灰の雨》のLV×2］する。", [add("attack", {"plus": "level", "name": "灰の雨", "times": 2})]),
    (
        "reflex", "あなたが硬直を受けた直後に使用する。あなたのHPを7点回復する。",
        [do("usable", when="status_taken", only_if=[if_("status", "rigor")]), do("heal", amount=7)],
    ),
    (
        "reflex", "あなたが移動を行なう直前に使用する。その移動では封鎖の影響を受けない。",
        [do("usable", when="moving"), do("permit", permission="unblocked", lasts="main_process", once=True)],
    ),
    (
        "aid", "対象がバッドステータスを与えるエフェクトを使用する直前に使用する。そのエフェクトを打ち消す。",
        [do("usable", when="declared", to="target", only_if=[if_("kind", "inflicts")]), do("cancel", to="target")],
    ),
    (
        "aid", "対象が判定を行なった直後に使用する。その判定を振り直させる。",
        [do("usable", when="after_check", to="target"), do("reroll", to="target")],
    ),
    (
        "aid", "対象がHPダメージを受ける直前に使用する。あなたは対象の代わりにそのダメージを受ける。",
        [do("usable", when="before_hp_loss", to="target"), do("link", to="target", bears="damage")],
    ),
    (
        "rally", "そのラウンドの間、対象を攻撃するキャラクターは、その判定の達成値を＋7する。",
        [add("achievement", 7, to="opponent", whose="target", only_if=[ATTACK], lasts="round")],
    ),
    (
        "rally", "そのラウンドの間、対象が移動を行なった場合、対象は7点のHPを失う。",
        [do("lose_hp", amount=7, when="moved", whose="target", **ON_TARGET)],
    ),
    (
        "rally", "そのラウンドの間、対象は「タイミング：マイナーアクション」のエフェクトを使用できない。",
        [do("forbid", ban="use_effects", only_if=[if_("kind", "minor")], **ON_TARGET)],
    ),
    ("constant", "あなたが作成する従者の行動値を＋7する。", [add("initiative", 7, to="servant")]),
    ("constant", "あなたは《灰の雨》の効果を受けない。", [do("ignore", effects=["灰の雨"])]),
    ("constant", "あなたは硬直と放心を受けない。", [do("forbid", ban="take_statuses", statuses=["rigor", "daze"])]),
    (
        "setup", "そのシーンの間、あなたが使用する《灰の雨》の侵蝕値を－1する。",
        [add("cost", -1, only_if=[RAIN], lasts="scene")],
    ),
    ("minor", "あなたが受けている任意のエフェクトの効果をすべて解除する。", [do("dispel", only="harmful")]),
    (
        "support", "対象が次に行なう判定の達成値を＋7する。ただし、購入判定には効果がない。",
        [add("achievement", 7, to="target", only_if=[if_("skill", "procure", negated=True)], lasts="scene", once=True)],
    ),
    (
        "blow", "命中した場合、対象の次のメインプロセスが終了するまで、対象の装甲値を―7する。",
        [add("armor", -7, when="hit", to="target", lasts="scene", until="main_process_end")],
    ),
    ("constant", "あなたは放心の効果を受けない。", [do("permit", permission="ignore_statuses", statuses=["daze"])]),
    ("blow", "この攻撃はエフェクトによる装甲値を無視する。", [do("ignore", to="target", stat="armor")]),
    (
        "constant", "あなたの従者のすべての能力値を＋2する。",
        [add("dice", 2, to="servant"), add("initiative", 6, to="servant")],
    ),
    (
        "reflex", "戦闘不能になった時に使用する。メインプロセスを行なう。そのメインプロセスの終了まで戦闘不能の効果を受けない。",
        [
            do("usable", when="downed"),
            do("turn", change="main_process"),
            do("permit", permission="while_downed", lasts="round", until="main_process_end"),
        ],
    ),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "note", "clauses"), READ, ids=range(len(READ)))
def test_a_note_is_read_in_full(kind, note, clauses):
    assert_read(kind, note, {}, clauses)
