"""Effects that cancel, parry, reroll, or bear something for another. Every die shows 5 unless it is given."""

import pytest

from rules.core.play import Seat
from tests.rules.dx3.play.duelling import Duel, add, aid, blow, do, effect, if_, ogre, pc

OGRE = ogre()
HUSH = aid("Hush", "auto", do("usable", "declared", "target", [if_("kind", "automatic")]), do("cancel", to="target"))
PARRY = effect(
    "Parry",
    "auto",
    do("usable", "after_check", "target"),
    do("oppose"),
    do("evade", everybody=True),
    skills=["rc"],
    difficulty="opposed",
)


@pytest.mark.parametrize("timing", ["minor", "auto"])
@pytest.mark.parametrize(("cancels", "lost", "damage"), [(True, 20, 15), (False, 16, 12)])
def test_a_cancelled_effect_does_nothing_and_is_paid_for(timing, cancels, lost, damage):
    skin = effect("Skin", timing, add("armor", 3, lasts="scene"), do("heal", amount=4))
    table = Duel(pc("rin", HUSH), ogre(skin))
    table.do("adjust", actor="ogre", hp=-20)
    table.use("ogre", "Skin")
    assert table.waiting == [("window", "rin")]
    [option] = (one for one in table.options(Seat("rin", "player")) if one["label"] == "Hush")
    table.do(by="rin", **option["command"]) if cancels else table.pass_on()
    assert (table.waiting, table.lost("ogre"), table["ogre"]["encroachment"]) == ([], lost, 27)
    assert table.damage("rin", "ogre") == damage


def test_nobody_is_asked_to_cancel_a_friends_effect_or_one_of_another_kind():
    table = Duel(pc("rin", HUSH), pc("ken", effect("Skin", "minor", do("heal", amount=1))), ogre(blow("Maul")))
    table.use("ken", "Skin")
    table.hit("ogre", "ken", effects=["Maul"])
    assert table.waiting == [("reaction", "ken")]


def test_a_cancel_can_be_cancelled():
    table = Duel(
        pc("rin", HUSH | {"use_limit": {"per": "scene"}}),
        ogre(HUSH, effect("Skin", "minor", add("armor", 3, lasts="scene"))),
    )
    table.use("ogre", "Skin")
    table.use("rin", "Hush")
    table.use("ogre", "Hush")
    assert (table.waiting, table.damage("rin", "ogre")) == ([], 12)


@pytest.mark.parametrize(("faces", "lost"), [([5, 1, 1], 0), ([4, 1, 1], 15)])
def test_a_parry_must_meet_the_attacks_total(faces, lost):
    table = Duel(pc("rin", PARRY), pc("ken"), OGRE)
    table.hit("ogre", "ken")
    table.use("rin", "Parry", faces=faces)
    table.settle()
    assert table.lost("ken") == lost


@pytest.mark.parametrize(("faces", "lost"), [([6, 1, 1], 0), ([4, 1, 1], 15)])
def test_one_dodges_for_a_friend_who_has_failed_to(faces, lost):
    shove = aid(
        "Shove",
        "auto",
        do("usable", "dodge_failed", "target"),
        do("oppose"),
        do("evade", to="target"),
        skills=["dodge"],
    )
    table = Duel(pc("rin", shove), pc("ken"), OGRE)
    table.hit("ogre", "ken")
    table.react("ken", "dodge", faces=[2, 2, 2])
    table.use("rin", "Shove", faces=faces)
    assert (table.waiting, table.lost("ken")) == ([], lost)


def test_a_successful_dodge_fails_the_attack_for_everybody():
    trip = effect("Trip", "reaction", do("fail", "succeeded", "opponent"), skills=["dodge"], difficulty="opposed")
    table = Duel(pc("rin", trip), pc("ken"), ogre(blow("Sweep", target="area")))
    table.hit("ogre", "rin", effects=["Sweep"])
    table.react("rin", "dodge", effects=["Trip"])
    assert (table.waiting, table.lost("ken")) == ([], 0)


def test_a_reroll_keeps_the_dice_and_the_modifiers():
    again = effect("Again", "auto", do("usable", "after_check"), do("reroll"))
    table = Duel(pc("rin", again, skills=[{"skill": "melee", "level": 2}]), OGRE)
    table.hit("rin", "ogre", faces=[1, 1, 1])
    table.use("rin", "Again", faces=[10, 2, 2, 3])
    assert table.state.action.total == 15
    table.settle()
    assert table.lost("ogre") == 20


@pytest.mark.parametrize(
    ("how", "on", "locked", "lost"),
    [("add", "imp", False, (15, 15)), ("remove", "rin", False, (0, 0)), ("only", "imp", True, (15, 0))],
)
def test_an_attack_gains_or_loses_a_target(how, on, locked, lost):
    bend = aid("Bend", "auto", do("usable", "attacked"), do("redirect", to="target", how=how))
    maul = blow("Maul", *([do("forbid", ban="be_retargeted")] if locked else []))
    table = Duel(pc("rin", bend), ogre(maul), ogre(id="imp"))
    table.hit("ogre", "rin", effects=["Maul"])
    table.use("rin", "Bend", on=on)
    table.settle()
    assert (table.lost("rin"), table.lost("imp")) == lost


def test_damage_is_borne_for_another_past_the_bearers_armor():
    bear = aid("Bear", "auto", do("usable", "before_hp_loss", "target"), do("link", to="target", bears="damage"))
    table = Duel(
        pc("rin", bear, armor=[{"name": "Coat", "armor": 9}]), pc("ken", armor=[{"name": "Vest", "armor": 2}]), OGRE
    )
    table.hit("ogre", "ken")
    table.react("ken", "none")
    table.use("rin", "Bear")
    assert (table.lost("rin"), table.lost("ken"), table.damage("ogre", "ken")) == (13, 0, 13)


def test_a_cost_is_borne_once_and_a_price_all_scene():
    cost = do("link", to="target", lasts="scene", once=True, bears="cost")
    price = do("link", to="target", lasts="scene", bears="hp_price", by="target")
    table = Duel(
        pc("rin", aid("Pact", "minor", cost, price, cost=0), blow("Bleed", do("pay", hp=4), cost=0)),
        pc("ken", blow("Blow", cost=7)),
        OGRE,
    )
    table.use("rin", "Pact", on="ken")
    for _ in range(2):
        table.damage("ken", "ogre", effects=["Blow"]), table.damage("rin", "ogre", effects=["Bleed"])
    assert (table["rin"]["encroachment"], table["ken"]["encroachment"], table.lost("rin"), table.lost("ken")) == (
        37,
        37,
        0,
        8,
    )


def test_cover_at_a_distance():
    shield = effect("Shield", "auto", do("usable", "before_damage", anyones=True), do("cover"))
    afar = effect(
        "Afar", "auto", do("joins", only_if=[if_("combined", "Shield")]), do("permit", permission="cover_afar")
    )
    table = Duel(pc("rin", shield, afar), pc("ken"), OGRE, apart=["rin"])
    table.hit("ogre", "ken")
    table.react("ken", "none")
    assert table.broken("cover", actor="rin", target="ken", effects=["Shield"]) == ["dx3.cover"]
    table.do("cover", actor="rin", target="ken", effects=["Shield", "Afar"])
    assert (table.lost("rin"), table.lost("ken")) == (12, 0)


def test_another_is_made_to_cover():
    order = aid("Order", "auto", do("usable", "before_damage", anyones=True), do("cover", to="target"))
    table = Duel(pc("rin", order), pc("ken"), OGRE)
    table.hit("ogre", "rin")
    table.react("rin", "none")
    table.use("rin", "Order", on="ken")
    assert (table.lost("rin"), table.lost("ken")) == (0, 12)


def test_a_dodge_must_use_the_skill_that_the_attack_names():
    table = Duel(
        pc("rin", skills=[{"skill": "will", "level": 4}]),
        ogre(blow("Dread", do("react_with", to="opponent", skill="will"))),
    )
    table.hit("ogre", "rin", effects=["Dread"])
    assert table.broken("react", decision=table.asked("rin"), reaction="dodge", choices={"skill": "dodge"}) == [
        "dx3.combo.skill"
    ]
    assert table.react("rin", "dodge")["result"]["checks"][0]["total"] == 9


def test_a_forced_move_is_undone():
    root = effect("Root", "auto", do("usable", "was_moved"), do("move", how="back"))
    table = Duel(pc("rin", root), ogre(aid("Fling", "major", do("move", to="target", how="anywhere"))))
    table.use("ogre", "Fling", on="rin", picks={"engagement": "pit"})
    table.use("rin", "Root")
    assert table["rin"]["engagement"] == "main"


@pytest.mark.parametrize("to", ["user", "target"])
@pytest.mark.parametrize(("resists_with", "damage"), [(4, 15), (5, 12)])
def test_a_cancel_with_an_opposed_check_works_if_it_wins(to, resists_with, damage):
    hush = aid("Hush", "auto", do("usable", "declared", "target"), do("cancel", to=to))
    skin = effect("Skin", "minor", add("armor", 3, lasts="scene"))
    table = Duel(pc("rin", hush | {"skills": ["rc"], "difficulty": "opposed"}), ogre(skin))
    table.use("ogre", "Skin")
    table.use("rin", "Hush")
    table.react("ogre", "dodge", faces=[resists_with, 1, 1])
    assert (table.waiting, table.damage("rin", "ogre")) == ([], damage)


def test_unlimited_cancels_stop_answering_each_other():
    table = Duel(pc("rin", HUSH), ogre(HUSH, effect("Skin", "minor")))
    table.use("ogre", "Skin")
    for actor in ("rin", "ogre", "rin", "ogre"):
        table.use(actor, "Hush")
    assert (table.waiting, table.state.action) == ([], None)


@pytest.mark.parametrize("moment", ["attacked", "before_hp_loss"])
def test_an_attack_does_not_hurt_a_target_that_has_left_the_scene(moment):
    table = Duel(pc("rin", effect("Gone", "auto", do("usable", moment), do("presence", change="leave"))), OGRE)
    table.hit("ogre", "rin")
    if moment != "attacked":
        table.react("rin", "none")
    table.use("rin", "Gone")
    assert (table.waiting, table.lost("rin")) == ([], 0)


def test_whoever_bears_a_price_must_be_able_to_pay_it():
    price = do("link", to="target", lasts="scene", bears="hp_price", by="target", only_if=[if_("combined", "Bleed")])
    table = Duel(pc("rin", aid("Pact", "minor", price), blow("Bleed", do("pay", hp=40))), pc("ken"), OGRE)
    table.use("rin", "Pact", on="ken")
    table.do("adjust", actor="rin", hp=-70)
    table.damage("rin", "ogre", effects=["Bleed"])
    assert (table.lost("rin"), table.lost("ken")) == (70, 40)
    assert table.broken("attack", actor="rin", targets=["ogre"], effects=["Bleed"]) == ["dx3.use.restriction"]


def test_rounds_in_which_nobody_gets_a_turn_do_not_turn_for_ever():
    table = Duel(pc("rin", effect("Sloth", "constant", do("turn", "setup", change="acted"))))
    assert "play rests" in table.do("start_battle")["summary"]
    table.do("end_battle")
    assert table.state.phase == "scene"
