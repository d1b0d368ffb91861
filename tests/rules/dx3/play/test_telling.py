"""What the table is told, and what it is shown before it rolls. Every die shows 5 unless it is given."""

import pytest

from rules.core.play import Seat
from tests.rules.dx3.play.duelling import Duel, add, blow, do, effect, ogre, pc

ALL_DOWN = "Every enemy in the scene is down."


def previews(table):
    return [one["preview"] for one in table.options(Seat("rin", "player")) if one["group"] == "answer"]


def backtracking(encroachment, *effects, e_loises=0):
    table = Duel(pc("rin", *effects, encroachment=encroachment - 5))
    table.do("end_scene")
    table.do("start_backtrack", e_loises=e_loises)
    return table


def test_each_way_to_backtrack_shows_its_odds():
    # 8 or more is needed: 3 faces of one die, all but 21 of 100 pairs, and all but 35 of 1,000 triples.
    table = backtracking(107)
    plain, doubled = previews(table)
    assert [plain["success"], doubled["success"]] == pytest.approx([0.3, 0.79])
    assert (plain["pool"], doubled["text"]) == (1, "2D10、生還率79.0%、追加振り込みで96.5%")
    table.do("backtrack", decision=table.asked("rin"), faces=[2])
    assert previews(table)[0]["success"] == pytest.approx(0.5)


def test_backtrack_odds_count_e_loises_and_effects():
    table = backtracking(107, effect("Anchor", "constant", add("backtrack", 1)), e_loises=1)
    assert previews(table)[0]["success"] == pytest.approx(0.965)


def test_a_backtrack_of_too_many_dice_shows_only_the_dice():
    plain = previews(backtracking(107, e_loises=100))[0]
    assert (plain["pool"], plain["success"]) == (101, None)


@pytest.mark.parametrize("used", [True, False])
def test_a_damage_roll_is_told_once(used):
    table = Duel(pc("rin", effect("Veil", "auto", do("usable", "before_hp_loss"), add("reduction", 4))), ogre())
    table.hit("ogre", "rin")
    events = [table.react("rin", "none"), table.use("rin", "Veil") if used else table.pass_on()]
    assert [event["summary"].count("rolls 15 damage") for event in events] == [1, 0]


@pytest.mark.parametrize(("targets", "doubled"), [(["ken"], False), (["ken", "rin"], True)])
def test_a_cover_says_why_its_damage_is_doubled(targets, doubled):
    table = Duel(pc("rin"), pc("ken"), ogre(blow("Sweep", target="area_selective")))
    table.hit("ogre", *targets, effects=["Sweep"])
    table.do("cover", actor="rin", target="ken")
    told = " ".join(table.react(id, "guard")["summary"] for id in targets)
    assert ("Rin is hit too while covering Ken" in told) == doubled


def test_the_table_is_told_once_that_every_enemy_is_down_and_the_battle_goes_on():
    table = Duel(pc("rin"), ogre(), ogre(id="imp"), battle=True, revealed=False)
    table.do("add_character", **ogre(id="lurker"), secret=True)
    table.do("enter_scene", actor="lurker", secret=True)
    told = [table.do("adjust", actor=id, hp=hp)["summary"] for id, hp in (("ogre", -99), ("imp", -99), ("rin", -1))]
    assert ([ALL_DOWN in summary for summary in told], table.state.round) == ([False, True, False], 1)


def test_that_waits_for_an_enemy_that_may_get_up():
    table = Duel(pc("rin"), ogre(effect("Rise", "auto", do("usable", "downed"), do("revive", amount=6))))
    assert ALL_DOWN not in table.do("adjust", actor="ogre", hp=-99)["summary"]
    assert ALL_DOWN in table.pass_on()["summary"]
