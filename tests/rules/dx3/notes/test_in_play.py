"""Invented notes, read and then played: what waits for a later moment must reach the right character."""

import pytest
from pydantic_core import to_jsonable_python

from rules.dx3.notes import read_note
from tests.rules.dx3.notes.rows import parse
from tests.rules.dx3.play.duelling import Duel, blow, effect, ogre, pc


def noted(row, note):
    found = read_note(parse(row), note)
    assert found.status == "full"
    return row | to_jsonable_python(found.fields)


def test_a_hit_leaves_a_loss_for_the_cleanup():
    ember = noted(blow("Ember"), "命中した場合、そのラウンドのクリンナッププロセスに対象は9点のHPを失う。")
    duel = Duel(pc("rin", ember), ogre(), battle=True)
    dealt = duel.damage("rin", "ogre", effects=["Ember"])
    duel.end_round()
    assert (duel.lost("ogre"), duel.lost("rin")) == (dealt + 9, 0)
    duel.end_round()
    assert duel.lost("ogre") == dealt + 9


def test_a_hit_opens_the_target_to_everybody():
    ember = noted(blow("Ember"), "命中した場合、そのシーンの間、対象に対する攻撃の攻撃力を＋7する。")
    duel = Duel(pc("rin", ember), pc("kai"), ogre())
    plain = duel.damage("kai", "ogre")
    duel.damage("rin", "ogre", effects=["Ember"])
    assert duel.damage("kai", "ogre") == plain + 7


def test_whoever_hits_the_user_is_hurt():
    thorns = noted(
        effect("Ember", "minor"), "そのシーンの間、あなたに白兵攻撃を命中させたキャラクターは7点のHPを失う。"
    )
    duel = Duel(pc("rin", thorns), ogre())
    duel.use("rin", "Ember")
    dealt = duel.damage("ogre", "rin")
    assert (duel.lost("ogre"), duel.lost("rin")) == (7, dealt)


def test_an_auto_action_waits_for_the_damage_of_its_attack():
    note = "あなたが攻撃を行なう際に使用する。その攻撃でHPダメージを与えた場合、対象は7点のHPを失う。"
    duel = Duel(pc("rin", noted(effect("Ember", "auto"), note)), ogre())
    plain = duel.damage("rin", "ogre")
    duel.hit("rin", "ogre")
    duel.use("rin", "Ember")
    duel.settle()
    assert (duel.lost("ogre"), duel.lost("rin")) == (plain * 2 + 7, 0)


def test_a_reduction_is_for_the_attackers_kind_of_attack():
    ward = noted(effect("Ember", "minor"), "そのシーンの間、あなたが白兵攻撃で受けるダメージを―7点する。")
    duel = Duel(pc("rin", ward), ogre())
    plain = duel.damage("ogre", "rin")
    duel.use("rin", "Ember")
    assert duel.damage("ogre", "rin") == plain - 7


def test_a_miss_costs_its_user_and_a_hit_does_not():
    ember = noted(blow("Ember"), "この攻撃が命中しなかった場合、あなたは7点のHPを失う。")
    duel = Duel(pc("rin", ember), ogre())
    duel.damage("rin", "ogre", effects=["Ember"])
    assert duel.lost("rin") == 0
    duel.hit("rin", "ogre", effects=["Ember"], faces=[1] * 3)
    duel.settle()
    assert duel.lost("rin") == 7


@pytest.mark.parametrize(("face", "hurt"), [(9, False), (2, True)])
def test_a_dodge_for_another_needs_no_skill_on_its_row(face, hurt):
    row = effect("Ember", "auto", target="single", range="sight", difficulty="automatic")
    note = "対象がドッジに失敗した直後に使用する。対象の代わりにあなたがドッジを行なう。成功した場合、対象はその攻撃を回避する。"
    duel = Duel(pc("rin", noted(row, note)), pc("ken"), ogre())
    duel.hit("ogre", "ken")
    duel.react("ken", "dodge", faces=[1] * 3)
    duel.use("rin", "Ember", on="ken", faces=[face] * 3)
    duel.settle()
    assert bool(duel.lost("ken")) == hurt


def test_an_engagement_is_hurt_at_the_cleanup():
    note = "エンゲージをひとつ選ぶ。クリンナッププロセスに、そのエンゲージにいるキャラクターは9点のHPを失う。"
    ember = noted(effect("Ember", "minor", difficulty="automatic"), note)
    duel = Duel(pc("rin", ember), ogre(), apart=["ogre"], battle=True)
    duel.use("rin", "Ember", picks={"engagement": "far"})
    assert duel.lost("ogre") == 0
    duel.end_round()
    assert (duel.lost("ogre"), duel.lost("rin")) == (9, 0)
