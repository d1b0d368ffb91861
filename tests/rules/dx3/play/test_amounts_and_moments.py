"""Clauses that read other numbers, ask about other effects, or wait for further moments. Every die shows 5."""

import pytest

from rules.core.play import Seat
from tests.rules.dx3.play.duelling import PIPE, Duel, add, aid, blow, do, effect, if_, ogre, pc

OGRE = ogre()
SALVE = aid("Salve", "major", do("heal", to="target", amount=4))
STUN = aid("Stun", "major", do("inflict", to="target", status="daze"))


def at_least(figure, value, **more):
    return {"type": "at_least", "figure": figure, "value": value, **more}


@pytest.mark.parametrize(
    ("amount", "more"),
    [
        ({"plus": "initiative", "of": "target"}, 5),
        ({"plus": "loises", "times": 4}, 4),
        ({"plus": "wealth"}, 7),
        ({"plus": "targets"}, 1),
        ({"plus": "weapons", "times": 2}, 2),
        ({"plus": "engaged_foes", "as_dice": True, "times": 2}, 10),
        ({"plus": "level", "name": "Salve"}, 3),
        ({"plus": "cost", "name": "Salve"}, 2),
        ({"plus": "skill", "name": "will"}, 6),
    ],
)
def test_an_amount_reads_a_number(amount, more):
    effects = blow("Blow", add("attack", amount)), SALVE | {"level": 3}
    table = Duel(pc("rin", *effects, wealth=7, skills=[{"skill": "will", "level": 6}]), OGRE)
    assert table.damage("rin", "ogre", effects=["Blow"]) == 15 + more


def test_each_target_is_healed_by_its_own_number():
    mend = aid(
        "Mend", "major", do("heal", to="target", amount={"plus": "encroachment", "of": "target", "divided_by": 10})
    )
    table = Duel(pc("rin", mend), pc("ken", encroachment=70))
    table.do("adjust", actor="ken", hp=-20)
    table.use("rin", "Mend", on="ken")
    assert table.lost("ken") == 20 - 7


def test_a_preview_does_not_show_a_hidden_targets_number():
    table = Duel(pc("rin", blow("Blow", add("attack", {"plus": "hp", "of": "target"}))), OGRE, revealed=False)
    [option] = (one for one in table.options(Seat("rin", "player")) if one["label"] == "Blow")
    assert option["preview"]["pool"] is None and "攻撃力" not in option["preview"]["text"]


@pytest.mark.parametrize(("asked", "traded"), [(1, 1), (9, 2), (None, 2)])
def test_the_user_trades_a_number_of_dice_that_it_picks(asked, traded):
    trade = blow(
        "Trade",
        do("pick", up_to=2),
        add("dice", {"plus": "picked", "times": -1}),
        add("attack", {"plus": "picked", "times": 4}),
    )
    table = Duel(pc("rin", trade), OGRE)
    rolled = table.hit("rin", "ogre", effects=["Trade"], picks={"amount": asked})["result"]["checks"][0]["check"]
    table.settle()
    assert (len(rolled["waves"][0]), table.lost("ogre")) == (3 - traded, 15 + 4 * traded)


@pytest.mark.parametrize(
    ("test", "more"),
    [
        (if_("kind", "ignores_armor"), 3),
        (if_("kind", "heals"), 0),
        (if_("combined", "Borrowed"), 3),
        (if_("weapon", "Heavy"), 3),
        (if_("standing", "lois", of="opponent"), 3),
        (if_("standing", "ally", of="opponent"), 0),
        (at_least("initiative", 4, over_other=True), 3),
        (at_least("initiative", "LV+4", over_other=True), 0),
    ],
)
def test_a_condition_on_kinds_traits_and_relations(test, more):
    effects = (
        blow("Blow", ignores_armor=True, traits=["Borrowed"]),
        effect("Knack", "constant", add("attack", 3, only_if=[test])),
    )
    table = Duel(pc("rin", *effects, weapons=[PIPE | {"traits": ["Heavy"]}], loises=[{"name": "Ogre"}]), OGRE)
    assert table.damage("rin", "ogre", effects=["Blow"]) == 15 + more


def test_being_under_any_effect_of_a_syndrome():
    brand = aid("Brand", "major", do("mark", to="target", lasts="scene"), syndrome="salamandra")
    knack = effect("Knack", "constant", add("attack", 3, only_if=[if_("under", "salamandra", of="opponent")]))
    table = Duel(pc("rin", brand, knack), OGRE)
    before = table.damage("rin", "ogre")
    table.use("rin", "Brand", on="ogre")
    assert (before, table.damage("rin", "ogre")) == (15, 18)


def test_a_taunt_weakens_attacks_that_spare_its_user():
    sparing = [if_("standing", "targeting_user", negated=True)]
    table = Duel(
        pc("rin", aid("Taunt", "major", add("attack", -4, to="target", lasts="scene", only_if=sparing))),
        pc("ken"),
        OGRE,
    )
    table.use("rin", "Taunt", on="ogre")
    assert (table.damage("ogre", "rin"), table.damage("ogre", "ken")) == (15, 11)


def test_a_clause_on_the_target_meets_its_opponents_and_its_moments():
    theirs = {"whose": "target"}
    curse = aid(
        "Curse",
        "major",
        add("attack", 2, to="opponent", lasts="scene") | theirs,
        do("lose_hp", "after_check", "target", lasts="scene", once=True, amount=3) | theirs | {"times": 2},
    )
    table = Duel(pc("rin", curse), pc("ken"), OGRE)
    table.use("rin", "Curse", on="ogre")
    assert [table.damage("ogre", "ken") for _ in range(3)] == [15] * 3
    assert (table.lost("ogre"), table.damage("ken", "ogre")) == (6, 17)


def test_a_bonus_that_waits_all_scene_grows_with_each_hit_taken():
    grudge = effect("Grudge", "minor", add("attack", 2, when="struck", lasts="scene", stacks=True) | {"waits": "scene"})
    table = Duel(pc("rin", grudge), OGRE)
    table.use("rin", "Grudge")
    table.damage("ogre", "rin"), table.damage("ogre", "rin")
    assert table.damage("rin", "ogre") == 19


def test_a_constant_effect_is_set_off_by_the_use_of_one_other():
    after = add("attack", 5, when="effect_used", lasts="scene", only_if=[if_("combined", "Salve", on_trigger=True)])
    table = Duel(pc("rin", SALVE, blow("Blow"), effect("Zeal", "constant", after)), OGRE)
    before = table.damage("rin", "ogre", effects=["Blow"])
    table.use("rin", "Salve")
    assert (before, table.damage("rin", "ogre")) == (15, 20)


@pytest.mark.parametrize(
    ("moment", "play", "times"),
    [
        ("entered", lambda table: None, 1),
        ("setup", lambda table: table.do("start_battle"), 1),
        ("main_process_start", lambda table: table.do("start_battle"), 1),
        ("scene_end", lambda table: table.do("end_scene"), 1),
        ("moved", lambda table: table.do("move", actor="rin", engagement="far"), 1),
        ("status_taken", lambda table: table.use("ogre", "Stun", on="rin"), 1),
        ("healed", lambda table: (table.damage("ogre", "rin"), table.use("rin", "Salve")), 1),
        ("revived", lambda table: [table.do("adjust", actor="rin", hp=hp) for hp in (-99, 5, 5)], 1),
        ("attacked", lambda table: table.damage("ogre", "rin"), 1),
        ("guarding", lambda table: (table.hit("ogre", "rin"), table.react("rin", "guard")), 1),
        ("felled", lambda table: [table.damage("rin", "ogre") for _ in range(6)], 1),
        ("succeeded", lambda table: [table.dice("rin", difficulty=need) for need in (5, 5, 6)], 2),
        ("failed", lambda table: [table.dice("rin", difficulty=need) for need in (5, 5, 6)], 1),
    ],
)
def test_a_constant_effect_waits_for_a_moment(moment, play, times):
    table = Duel(pc("rin", SALVE, effect("Itch", "constant", do("encroach", moment, amount=100))), ogre(STUN))
    play(table)
    assert table["rin"]["encroachment"] // 100 == times


def test_what_an_event_sets_off_sets_off_nothing_more():
    table = Duel(pc("rin", SALVE, effect("Bloom", "constant", do("heal", "healed", amount=1))))
    table.do("adjust", actor="rin", hp=-20)
    table.use("rin", "Salve")
    assert table.lost("rin") == 15


def test_an_auto_action_answers_what_has_just_happened_until_play_moves_on():
    shrug = effect("Shrug", "auto", do("usable", "status_taken"), do("cure"))
    table = Duel(pc("rin", shrug), ogre(STUN))
    assert table.broken("use_effects", actor="rin", effects=["Shrug"]) == ["dx3.use.timing"]
    table.use("ogre", "Stun", on="rin")
    assert "Shrug" in [one["label"] for one in table.options(Seat("rin", "player"))]
    table.use("rin", "Shrug")
    assert not table["rin"]["conditions"]
    table.use("ogre", "Stun", on="rin")
    table.damage("rin", "ogre")
    assert table.broken("use_effects", actor="rin", effects=["Shrug"]) == ["dx3.use.timing"]


def test_an_auto_action_follows_anothers_effect_of_a_kind():
    echo = aid(
        "Echo", "auto", do("usable", "effect_used", "target", [if_("kind", "heals")]), do("heal", to="target", amount=6)
    )
    table = Duel(pc("rin", echo), pc("ken", SALVE, STUN))
    table.do("adjust", actor="ken", hp=-20)
    table.use("ken", "Stun")
    assert table.broken("use_effects", actor="rin", effects=["Echo"]) == ["dx3.use.restriction"]
    table.use("ken", "Salve")
    table.use("rin", "Echo")
    assert table.lost("ken") == 10


def test_an_effect_has_two_moments():
    spring = effect(
        "Spring", "auto", do("usable", "before_damage", also=["before_hp_loss"]), add("damage", 4), add("reduction", 4)
    )
    table = Duel(pc("rin", spring), OGRE)
    for attacker, victim in (("rin", "ogre"), ("ogre", "rin")):
        table.hit(attacker, victim)
        table.react(victim, "none")
        table.use("rin", "Spring")
    assert (table.lost("ogre"), table.lost("rin")) == (19, 11)


def test_damage_is_halved_and_what_was_prevented_goes_back():
    mirror = effect(
        "Mirror",
        "auto",
        do("usable", "before_hp_loss"),
        add("reduction", {"plus": "damage", "divided_by": 2}),
        do("lose_hp", "struck", "opponent", amount={"plus": "reduced"}),
    )
    table = Duel(pc("rin", mirror), OGRE)
    table.hit("ogre", "rin")
    table.react("rin", "none")
    table.use("rin", "Mirror")
    assert (table.lost("rin"), table.lost("ogre")) == (8, 7)


@pytest.mark.parametrize(("face", "status"), [(4, "rigor"), (5, "daze")])
def test_a_die_decides_which_clause_applies(face, status):
    low, high = ([at_least("rolled", 5, negated=negated)] for negated in (True, False))
    lots = (
        do("roll", amount={"d10": 1}),
        do("inflict", only_if=low, status="rigor"),
        do("inflict", only_if=high, status="daze"),
    )
    table = Duel(pc("rin", effect("Lots", "minor", *lots)))
    table.use("rin", "Lots", faces=[face])
    assert list(table["rin"]["conditions"]) == [status]


def test_a_limit_holds_only_under_its_condition():
    calm = [if_("status", "berserk", negated=True)]
    table = Duel(pc("rin", effect("Roar", "minor", do("limit", only_if=calm, per="scene"), do("heal", amount=1))))
    table.use("rin", "Roar")
    assert table.broken("use_effects", actor="rin", effects=["Roar"]) == ["dx3.use.restriction"]
    table.do("adjust", actor="rin", add_conditions=["berserk"], hp=-5)
    table.use("rin", "Roar")
    assert table.lost("rin") == 4
