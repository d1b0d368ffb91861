"""Servants, stand-ins and borrowed effects. Every die shows 5."""

import pytest

from rules.core.play import Seat
from tests.rules.dx3.play.duelling import Duel, add, aid, blow, do, effect, if_, ogre, pc

OGRE = ogre()
CALL = effect("Call", "major", do("summon", ability=2, hp="LV*5+10"))
MANY = effect("Many", "constant", add("servants", 2))
CLAW = blow("Claw", add("attack", 9), use_limit={"per": "scene"})


def called(*effects, **more):
    table = Duel(pc("rin", CALL, *effects), OGRE, **more)
    table.use("rin", "Call")
    return table


def ids(table):
    return [one["id"] for one in table.view()["characters"] if not one["offstage"]]


def test_a_servant_fights_for_its_masters_seat_on_its_masters_encroachment_and_uses():
    table = called(CLAW)
    servant = table["rin-1"]
    assert (servant["hp"], servant["initiative"], servant["master"], table.dice("rin-1")) == (15, 6, "rin", 2)
    assert any(one["actor"] == "rin-1" and one["label"] == "Claw" for one in table.options(Seat("rin", "player")))
    assert table.broken("attack", actor="rin-1", targets=["ogre"], weapon="Pipe") == ["/weapon"]
    assert table.damage("rin-1", "ogre", by="rin", weapon=None, effects=["Claw"]) == 5 - 5 + 9
    assert table["rin"]["encroachment"] == table["rin-1"]["encroachment"] == 25 + 5 + 2 + 2
    assert table.broken("attack", actor="rin", targets=["ogre"], effects=["Claw"]) == ["dx3.use.restriction"]


def test_constant_effects_strengthen_servants_and_not_their_master():
    boons = (
        add("max_hp", 10, to="servant"),
        add("dice", 3, to="servant"),
        do("permit", to="servant", permission="items_anyway"),
    )
    table = called(effect("Boon", "constant", *boons))
    assert (table["rin-1"]["hp"], table.dice("rin-1"), table.damage("rin-1", "ogre")) == (25, 5, 15)
    assert (table["rin"]["max_hp"], table.dice("rin")) == (79, 3)


@pytest.mark.parametrize(("more", "servants"), [([], 1), ([MANY], 3)])
def test_more_servants_come_up_to_the_most_allowed(more, servants):
    horde = effect(
        "Horde", "major", do("amplify", only_if=[if_("combined", "Call")], stat="count", amount="LV"), level=4
    )
    table = Duel(pc("rin", CALL, horde, *more))
    table.use("rin", "Call", "Horde")
    assert len(ids(table)) == 1 + servants


@pytest.mark.parametrize(
    "end",
    [
        lambda table: table.damage("ogre", "rin-1"),
        lambda table: table.do("end_scene"),
        lambda table: table.do("remove_character", actor="rin"),
    ],
)
def test_a_servant_vanishes(end):
    table = called()
    end(table)
    assert "rin-1" not in ids(table) and not table.waiting
    table.do("adjust", actor="ogre", hp=-1)
    assert "rin-1" not in [one.id for one in table.state.characters]


def test_an_effect_needs_a_servant_and_uses_it_up():
    has_one = do("usable", only_if=[{"type": "at_least", "figure": "servants", "value": 1}])
    feast = effect(
        "Feast", "minor", has_one, do("presence", to="servant", change="leave"), add("max_hp", 10, lasts="scene")
    )
    table = called(feast, MANY)
    table.use("rin", "Call")
    table.use("rin", "Feast", picks={"character": "rin-2"})
    assert (ids(table), table["rin"]["max_hp"]) == (["rin", "ogre", "rin-1"], 89)
    table.use("rin", "Feast")
    assert table.broken("use_effects", actor="rin", effects=["Feast"]) == ["dx3.use.restriction"]


def test_a_servant_has_its_own_turn_from_the_next_round():
    table = called(battle=True)
    assert table["rin-1"]["acted"]
    table.end_round()
    table.do("end_turn", actor="rin")
    assert table.state.turn.actor == "rin-1"


def test_a_servant_covers_its_master():
    wall = effect("Wall", "auto", do("usable", "before_damage", anyones=True), do("cover", to="servant"))
    table = called(wall, effect("Boon", "constant", add("max_hp", 10, to="servant")))
    table.hit("ogre", "rin")
    table.react("rin", "none")
    table.use("rin", "Wall")
    assert (table.lost("rin"), table.lost("rin-1")) == (0, 15)


def test_a_master_strikes_from_where_its_servant_stands():
    table = called(blow("Reach", do("permit", permission="act_from_servant")), apart=["ogre"])
    assert table.broken("attack", actor="rin", targets=["ogre"], effects=["Reach"]) == ["dx3.engagement"]
    table.do("move", actor="rin-1", engagement="far")
    assert table.damage("rin", "ogre", effects=["Reach"]) == 15


def test_a_hidden_enemys_servant_is_hidden_too():
    table = Duel(pc("rin"), ogre(CALL), revealed=False)
    told = table.use("ogre", "Call")
    seen = table.view(Seat("rin", "player"))["characters"][-1]
    assert (seen["name"], seen["hp"], seen["sheet"], "Call" in str(seen)) == ("Ogre 1", None, None, False) and told


def test_a_stand_in_enters_in_its_users_place_and_the_user_comes_back_by_an_effect():
    double = effect("Double", "auto", do("usable", "entered"), do("summon", extra=True), do("presence", change="leave"))
    back = effect("Back", "auto", do("permit", permission="while_absent"), do("presence", change="enter"))
    table = Duel(pc("rin", double, back))
    table.use("rin", "Double")
    assert (table["rin"]["engagement"], list(table["rin-1"]["conditions"])) == (None, ["extra"])
    table.use("rin", "Back", picks={"engagement": "door"})
    assert (table["rin"]["engagement"], table["rin"]["encroachment"]) == ("door", 25 + 5 + 2 + 5 + 2)


def test_an_effect_is_copied_for_the_scene_at_level_1():
    rare = blow("Rare", add("attack", 50), min_encroachment=10)
    mimic = aid("Mimic", "auto", do("learn", level=1, but=["restricted"]))
    table = Duel(pc("rin", mimic), ogre(rare, blow("Maul", add("attack", "LV*2"), level=5)))
    table.use("rin", "Mimic", on="ogre", picks={"name": "Rare"})
    assert table.damage("rin", "ogre", effects=["Maul"]) == 17
    table.do("end_scene")
    assert not {"Maul", "Rare"} & {one["name"] for one in table["rin"]["sheet"]["effects"]}


def test_of_a_hidden_enemy_only_what_it_has_just_used_is_copied():
    mimic = aid("Mimic", "auto", do("usable", "effect_used", "target"), do("learn"))
    table = Duel(pc("rin", mimic), ogre(blow("Secret"), blow("Maul")), revealed=False)
    table.damage("ogre", "rin", effects=["Maul"])
    table.use("rin", "Mimic", by="rin", picks={"name": "Secret"})
    assert table["rin"]["sheet"]["effects"][-1]["name"] == "Maul"


def test_a_user_lends_all_its_effects_and_goes_where_the_borrower_goes():
    fuse = aid(
        "Fuse", "minor", do("learn", to="target", every=True), do("link", to="target", lasts="scene", bears="moves")
    )
    table = Duel(pc("rin", fuse, CLAW), pc("ken"), OGRE, apart=["ogre"])
    table.use("rin", "Fuse", on="ken")
    table.do("move", actor="ken", engagement="far")
    assert (table.damage("ken", "ogre", effects=["Claw"]), table["rin"]["engagement"]) == (24, "far")


def test_servants_change_seats_with_their_master():
    table = called()
    table.do("assign", actor="rin", seat="heir")
    assert table.dice("rin-1", by="heir") == 2


def test_concealing_a_master_conceals_the_effects_that_its_servants_have():
    table = Duel(pc("rin"), ogre(CALL, blow("Secret")))
    table.use("ogre", "Call")
    table.do("reveal", actor="ogre", revealed=False)
    assert "Secret" not in str(table.view(Seat("rin", "player")))


def test_a_mistaken_servant_is_refused_and_no_other_is_used_up():
    table = called(effect("Feast", "minor", do("presence", to="servant", change="leave")))
    for id in ("rin-2", "ogre"):
        assert table.broken("use_effects", actor="rin", effects=["Feast"], picks={"character": id}) == [
            "/picks/character"
        ]


def test_a_servant_takes_no_lois_to_spend_as_a_titus():
    table = called(aid("Bond", "minor", do("lois", change="gain")))
    table.use("rin-1", "Bond", on="ogre")
    assert table.broken("add_lois", actor="rin-1", lois="Cat") == ["dx3.titus"]
    assert not table["rin-1"]["sheet"]["loises"]


def test_a_servant_that_borrows_a_summoning_makes_no_servant():
    table = called(aid("Mimic", "minor", do("learn")), MANY)
    table.use("rin-1", "Mimic", on="rin", picks={"name": "Call"})
    table.use("rin-1", "Call")
    assert ids(table) == ["rin", "ogre", "rin-1"]
