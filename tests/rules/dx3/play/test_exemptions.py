"""Effects that end at a moment, or that exempt a character from something. Every die shows 5."""

import pytest

from rules.core.play import Seat
from tests.rules.dx3.play.duelling import Duel, add, aid, blow, do, effect, ogre, pc

OWN_TURN = {"until": "main_process_end"}


def test_an_effect_lasts_until_its_holders_next_main_process_has_ended():
    zeal = aid("Zeal", "minor", add("dice", 2, to="target", lasts="scene") | OWN_TURN, add("dice", 1, lasts="scene"))
    table = Duel(pc("rin", zeal), ogre(), battle=True)
    table.use("rin", "Zeal", on="ogre")
    table.do("end_turn", actor="rin")
    assert table.dice("ogre") == 5
    table.do("end_turn", actor="ogre")
    assert (table.dice("ogre"), table.dice("rin")) == (3, 4)


def test_only_the_clause_with_an_ending_ends_and_the_hit_that_ends_it_still_meets_it():
    shell = effect(
        "Shell", "minor", add("armor", 4, lasts="scene") | {"until": "damage_taken"}, add("armor", 1, lasts="scene")
    )
    table = Duel(pc("rin", shell), ogre())
    table.use("rin", "Shell")
    assert [table.damage("ogre", "rin") for _ in range(2)] == [10, 14]


def test_what_a_moment_leaves_lasts_until_that_moment_comes_again():
    scab = effect("Scab", "constant", add("armor", 15, when="damage_taken", lasts="scene") | {"until": "struck"})
    table = Duel(pc("rin", scab), ogre())
    assert [table.damage("ogre", "rin") for _ in range(4)] == [15, 0, 15, 0]


def test_a_downed_character_takes_one_last_main_process():
    last = effect(
        "Last",
        "auto",
        do("usable", "downed"),
        do("turn", change="extra_main_process"),
        do("permit", permission="while_downed", lasts="round") | OWN_TURN,
        use_limit={"per": "scenario"},
    )
    table = Duel(pc("rin", last), pc("ken"), ogre(), battle=True)
    table.do("end_turn", actor="rin")
    table.do("adjust", actor="rin", hp=-99)
    table.do("use_effects", actor="rin", effects=["Last"], decision=table.asked("rin"))
    table.do("end_turn", actor="ken")
    assert any(one["command"]["type"] == "attack" for one in table.options(Seat("rin", "player")))
    assert (table.state.turn.actor, table.damage("rin", "ogre", by="rin")) == ("rin", 15)
    table.do("end_turn", actor="rin")
    assert (table.state.turn.actor, table["rin"]["downed"]) == ("ogre", True)
    assert "dx3.downed" in table.broken("attack", actor="rin", targets=["ogre"])


@pytest.mark.parametrize(("ignored", "dice", "lost"), [("daze", 3, 3), ("taint", 1, 0)])
def test_only_some_bad_statuses_are_ignored(ignored, dice, lost):
    numb = effect("Numb", "constant", do("permit", permission="ignore_statuses", statuses=[ignored]))
    table = Duel(pc("rin", numb), battle=True)
    table.do("adjust", actor="rin", add_conditions=["daze", "taint"])
    assert table.dice("rin") == dice
    table.end_round()
    assert table.lost("rin") == lost


def test_each_resisted_effect_has_its_price():
    ward = effect(
        "Ward",
        "minor",
        do("forbid", ban="take_statuses", lasts="scene"),
        do("encroach", "resisted", lasts="scene", amount=4),
    )
    table = Duel(pc("rin", ward), ogre(aid("Hex", "major", do("inflict", to="target", status="daze"))))
    table.use("rin", "Ward")
    for _ in range(2):
        table.use("ogre", "Hex", on="rin")
    assert (table["rin"]["encroachment"], table.dice("rin")) == (25 + 5 + 2 + 8, 3)


def test_an_attack_ignores_the_armor_that_effects_give_and_not_what_is_worn():
    hides = effect("Hide", "constant", add("armor", 4)), effect("Scales", "constant", modifiers={"armor": 3})
    pierce = blow("Pierce", do("ignore", to="target", stat="armor"))
    table = Duel(pc("rin", pierce), ogre(*hides, armor=[{"name": "Coat", "armor": 2}]))
    assert [table.damage("rin", "ogre", effects=effects) for effects in (["Pierce"], [])] == [13, 6]


def test_ignoring_every_effect_leaves_a_bad_status():
    table = Duel(pc("rin", effect("Calm", "constant", do("ignore", stat="dice"), add("dice", 5))))
    table.do("adjust", actor="rin", add_conditions=["daze"])
    assert table.dice("rin") == 1


def test_a_hidden_enemys_effect_is_ignored_by_name_too():
    hex = aid("Hex", "major", add("dice", -2, to="target", lasts="scene"))
    table = Duel(pc("rin", effect("Calm", "constant", do("ignore", effects=["Hex"]))), ogre(hex), revealed=False)
    table.use("ogre", "Hex", on="rin")
    assert table.dice("rin") == 3


def test_an_area_attack_is_narrowed_to_one_target():
    area = [{"type": "doing", "any_of": ["area"]}]
    funnel = aid(
        "Funnel", "auto", do("usable", "before_check", only_if=area, anyones=True), do("redirect", to="target")
    )
    table = Duel(pc("rin", funnel), pc("ken"), ogre(blow("Sweep", target="area")))
    table.hit("ogre", "rin", effects=["Sweep"])
    table.use("rin", "Funnel", on="ken")
    table.settle()
    assert (table.lost("rin"), table.lost("ken")) == (0, 15)
