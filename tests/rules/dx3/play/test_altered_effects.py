"""Clauses that change other effects' rows, bar or allow more, and touch Loises, places and items. Every die shows 5."""

import pytest

from rules.core.play import Seat
from tests.rules.dx3.play.duelling import PIPE, Duel, add, aid, blow, do, effect, if_, ogre, pc

OGRE = ogre()
ON_BLOW = [if_("combined", "Blow")]


def ban(name, **more):
    return do("forbid", ban=name, **more)


def allow(name, **more):
    return do("permit", permission=name, **more)


def always(*clauses):
    return effect("Knack", "constant", *clauses)


@pytest.mark.parametrize(
    ("clause", "paid"), [(add("cost", -1, only_if=ON_BLOW), 5 + 2 + 2), (add("cost", 0, fixes=True), 0)]
)
def test_an_effect_changes_what_others_cost(clause, paid):
    table = Duel(pc("rin", blow("Blow", cost="1D10+3"), blow("Ease", clause)), OGRE)
    table.damage("rin", "ogre", effects=["Blow", "Ease"])
    assert table["rin"]["encroachment"] == 30 + paid


def test_a_price_in_hp_is_lowered():
    table = Duel(pc("rin", blow("Blow", do("pay", hp=5)), always(add("hp_price", -2))), OGRE)
    table.damage("rin", "ogre", effects=["Blow"])
    assert table.lost("rin") == 3


@pytest.mark.parametrize(
    ("row", "clause", "targets"),
    [
        ({"target": "single"}, add("targets", 1, only_if=ON_BLOW), ["ogre", "imp"]),
        ({"min_encroachment": 100}, allow("ignore_restriction"), ["ogre"]),
        ({"excludes_own_engagement": True}, allow("own_engagement"), ["ogre"]),
    ],
)
def test_an_effect_lifts_a_limit_of_anothers_row(row, clause, targets):
    table = Duel(pc("rin", blow("Blow", **row), blow("Lift", clause)), OGRE, ogre(id="imp"))
    assert table.broken("attack", actor="rin", targets=targets, effects=["Blow"])
    table.hit("rin", *targets, effects=["Blow", "Lift"])
    table.settle()
    assert table.lost(targets[-1]) == 15


def test_a_hidden_enemys_effect_is_sealed_until_it_pays():
    chosen = [{"type": "chosen", "kind": "effect"}]
    ending = do("ends", to="target", lasts="scene", by="auto", encroach=3)
    seal = aid("Seal", "major", ban("use_effects", to="target", lasts="scene", only_if=chosen), ending)
    table = Duel(pc("rin", seal), ogre(blow("Blow"), blow("Maul")), revealed=False)
    table.use("rin", "Seal", on="ogre", by="rin", picks={"name": "Blow"})
    assert table.broken("attack", actor="ogre", targets=["rin"], effects=["Blow"]) == ["dx3.use.apply"]
    assert table.damage("ogre", "rin", effects=["Maul"]) == 15
    table.do("shake_off", actor="ogre", status="Seal")
    assert (table.damage("ogre", "rin", effects=["Blow"]), table["ogre"]["encroachment"]) == (15, 25 + 2 + 3 + 2)


def test_an_effect_takes_a_use_of_another_and_a_third_gives_back_only_its_kind():
    effects = (
        blow("Blow", use_limit={"per": "scene"}),
        blow("Rare", use_limit={"per": "scenario"}),
        blow("Surge", do("pay", use_of="Blow")),
        effect("Rest", "auto", do("restore_use", among=["per_scene"])),
    )
    table = Duel(pc("rin", *effects), OGRE)
    table.damage("rin", "ogre", effects=["Surge", "Rare"])
    assert table.broken("attack", actor="rin", targets=["ogre"], effects=["Surge"]) == ["dx3.use.restriction"]
    table.use("rin", "Rest")
    assert [count["effect"] for count in table["rin"]["uses"]] == ["Rare"]


def test_a_created_weapon_is_doubled_and_sharpened():
    forge = effect("Forge", "minor", do("weapon", lasts="scene", attack="LV+5"), level=2, syndrome="salamandra")
    more = [do("amplify", only_if=[if_("combined", "Forge")], stat=stat, amount="LV") for stat in ("count", "attack")]
    knack = always(add("attack", 100, only_if=[if_("weapon", "salamandra")]))
    table = Duel(pc("rin", forge, effect("Twin", "minor", *more), knack), ogre(hp_bonus=500))
    table.use("rin", "Forge", "Twin")
    assert (table.damage("rin", "ogre", weapon="Forge:2"), table.damage("rin", "ogre")) == (5 + 7 + 1 + 100, 15)


def test_a_modifier_stops_at_its_bound():
    weak = add("attack", -30, floor=0), add("achievement", -30, floor=1)
    table = Duel(pc("rin", always(*weak), blow("Feint", add("critical", 1, to="opponent", ceiling=10))), OGRE)
    assert table.damage("rin", "ogre") == 5
    assert table.hit("rin", "ogre", effects=["Feint"])["result"]["checks"][0]["total"] == 1
    assert table.react("ogre", "dodge", faces=[10, 1, 1, 2])["result"]["checks"][0]["total"] == 12


def test_a_ward_keeps_off_one_status_so_many_times():
    ward = effect("Ward", "minor", ban("take_statuses", statuses=["daze"], lasts="scene", once=True) | {"times": 2})
    hexes = [aid(name, "major", do("inflict", to="target", status=name)) for name in ("daze", "rigor")]
    table = Duel(pc("rin", ward), ogre(*hexes))
    table.use("rin", "Ward")
    seen = []
    for name in ("rigor", "daze", "daze", "daze"):
        table.use("ogre", name, on="rin")
        seen.append(len(table["rin"]["conditions"]))
    assert seen == [1, 1, 1, 2]


def test_a_status_that_neither_an_action_nor_an_effect_ends():
    stuck = (ban(name, statuses=["berserk"]) for name in ("be_cured", "shake_off"))
    table = Duel(pc("rin", always(*stuck), effect("Calm", "auto", do("cure"))))
    table.do("adjust", actor="rin", add_conditions=["berserk", "daze"])
    table.use("rin", "Calm")
    assert table.broken("shake_off", actor="rin", status="berserk") == ["dx3.use.apply"]
    assert list(table["rin"]["conditions"]) == ["berserk"]


@pytest.mark.parametrize(
    ("name", "deed", "figure"),
    [
        ("be_healed", do("heal", to="target", amount=4), "hp"),
        ("be_destroyed", do("destroy", to="target", item="named", names=["Old"]), "destroyed"),
        ("be_dispelled", do("dispel", to="target"), "lasting"),
    ],
)
def test_a_ban_keeps_a_deed_off(name, deed, figure):
    changed = []
    for clause in (ban(name, lasts="scene"), do("mark", lasts="scene")):
        table = Duel(
            pc("rin", effect("Ward", "minor", clause), weapons=[PIPE | {"traits": ["Old"]}]),
            ogre(aid("Deed", "major", deed)),
        )
        table.do("adjust", actor="rin", hp=-9)
        table.use("rin", "Ward")
        before = table["rin"][figure]
        table.use("ogre", "Deed", on="rin")
        changed.append(table["rin"][figure] != before)
    assert changed == [False, True]


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("major", {"type": "attack", "targets": ["ogre"]}),
        ("escape", {"type": "move", "engagement": "far", "escape": True}),
    ],
)
def test_a_ban_refuses_a_command(name, command):
    table = Duel(pc("rin", effect("Bind", "auto", ban(name, lasts="round"))), OGRE, battle=True)
    table.use("rin", "Bind")
    assert table.broken(actor="rin", **command) == ["dx3.use.apply" if name == "major" else "dx3.escape"]


@pytest.mark.parametrize("hiding", [allow("stealth"), ban("be_targeted")])
def test_only_one_who_finds_the_hidden_can_target_them(hiding):
    table = Duel(
        pc("rin", blow("Shot", range="sight"), blow("Seek", allow("find_hidden"), range="sight")),
        ogre(always(hiding)),
        apart=["ogre"],
    )
    assert table.broken("attack", actor="rin", targets=["ogre"], effects=["Shot"]) == ["dx3.use.apply"]
    assert table.damage("rin", "ogre", effects=["Seek"]) == 15


def test_one_move_goes_anywhere_and_past_a_blockade():
    leave = [allow(name, lasts="round", once=True) for name in ("move_anywhere", "escape", "unblocked")]
    table = Duel(
        pc("rin", effect("Blink", "auto", do("usable", "moving"), *leave)), ogre(always(allow("blockade"))), battle=True
    )
    table.do("set_distance", first="main", second="far", meters=500)
    table.use("rin", "Blink")
    table.do("move", actor="rin", engagement="far")
    assert (table["rin"]["engagement"], len(table["rin"]["lasting"])) == ("far", 0)


def test_a_dash_goes_further():
    table = Duel(pc("rin", always(add("dash", 10))), OGRE, apart=["ogre"], battle=True)
    table.do("set_distance", first="main", second="far", meters=39)
    assert table.broken("move", actor="rin", engagement="far", dash=True) == ["dx3.engagement"]
    table.do("set_distance", first="main", second="far", meters=38)
    table.do("move", actor="rin", engagement="far", dash=True)


def test_a_charge_ends_beside_its_target():
    table = Duel(pc("rin", blow("Charge", do("move", how="to_target"))), OGRE, apart=["ogre"])
    assert (table.damage("rin", "ogre", effects=["Charge"]), table["rin"]["engagement"]) == (15, "far")


def test_a_place_that_is_picked_is_struck_at_cleanup_and_aimed_from():
    storm = effect("Storm", "minor", do("lose_hp", "cleanup", "area", amount=7), allow("act_from_place", lasts="round"))
    table = Duel(pc("rin", storm), OGRE, apart=["ogre"], battle=True)
    table.use("rin", "Storm", picks={"engagement": "far"})
    table.damage("rin", "ogre")
    table.end_round()
    assert (table.lost("rin"), table.lost("ogre")) == (0, 15 + 7)


def test_flight_is_switched_off_and_on_and_can_be_barred():
    wings = effect(
        "Wings",
        "minor",
        allow("flight", lasts="scene"),
        add("dice", 1, lasts="scene"),
        do("ends", lasts="scene", by="auto", pauses="flight"),
    )
    knack = always(add("dice", 2, only_if=[if_("standing", "flight")]))
    table = Duel(pc("rin", wings, knack, effect("Weight", "auto", ban("fly", lasts="scene"))))
    table.use("rin", "Wings")
    seen = []
    for _ in range(2):
        table.do("shake_off", actor="rin", status="Wings")
        seen.append(table.dice("rin"))
    table.use("rin", "Weight")
    assert [*seen, table.dice("rin")] == [4, 6, 4]


def test_one_number_of_a_named_effect_is_ignored():
    heave = effect("Heave", "minor", add("initiative", 0, fixes=True, lasts="scene"), add("attack", 5, lasts="scene"))
    table = Duel(pc("rin", heave, always(do("ignore", effects=["Heave"], stat="initiative"))), OGRE)
    table.use("rin", "Heave")
    assert (table["rin"]["initiative"], table.damage("rin", "ogre")) == (9, 20)


def test_a_mark_gives_a_trait_and_a_person_counts_as_an_overed():
    taint = aid(
        "Taint",
        "major",
        do("mark", to="target", lasts="scene", trait="Afraid"),
        allow("overed", to="target", lasts="scene"),
    )
    knack = always(add("attack", 3, only_if=[if_("trait", "Afraid", of="opponent")]))
    table = Duel(pc("rin", taint, knack), ogre(overed=False))
    table.use("rin", "Taint", on="ogre")
    table.use("rin", "Warding")
    assert (table.damage("rin", "ogre"), list(table["ogre"]["conditions"])) == (18, [])


def test_only_harmful_effects_are_dispelled():
    effects = [effect(name, "minor", add("dice", amount, lasts="scene")) for name, amount in (("Up", 2), ("Down", -1))]
    table = Duel(pc("rin", *effects, effect("Purge", "minor", do("dispel", only="harmful"))))
    for name in ("Up", "Down", "Purge"):
        table.use("rin", name)
    assert table.dice("rin") == 5


def test_hp_past_the_maximum_stays_until_the_scenario_ends():
    table = Duel(pc("rin", effect("Swell", "minor", do("heal", amount=10, beyond_max=True), do("mark", lasts="scene"))))
    table.use("rin", "Swell")
    table.do("end_scene")
    assert table["rin"]["hp"] == 89
    table.do("end_scenario")
    assert table["rin"]["hp"] == 79


def test_a_chosen_armor_is_given_up_for_its_value():
    melt = effect("Melt", "minor", add("attack", {"plus": "chosen_armor"}, lasts="scene"), do("destroy", item="armor"))
    table = Duel(pc("rin", melt, armor=[{"name": "Coat", "armor": 6}, {"name": "Cap", "armor": 2}]), OGRE)
    table.use("rin", "Melt", picks={"name": "Cap"})
    assert (table.damage("rin", "ogre"), list(table["rin"]["destroyed"])) == (17, ["Cap"])


def test_loises_are_gained_turned_and_lost():
    changes = ("gain", "make_titus", "restore", "discard")
    table = Duel(pc("rin", *(aid(change, "minor", do("lois", change=change)) for change in changes)), OGRE)
    seen = []
    for change in changes:
        table.use("rin", change, on="ogre", picks={"name": None if change == "gain" else "Ogre"})
        seen.append([lois["state"] for lois in table["rin"]["sheet"]["loises"]])
    assert seen == [["lois", state] for state in ("lois", "titus", "lois", "discarded")]


def test_wealth_an_impulse_check_and_backtrack_dice():
    goad = aid("Goad", "major", do("impulse", to="target", difficulty=6), do("wealth", amount=4))
    table = Duel(pc("rin", goad, always(add("backtrack", 2))), OGRE)
    table.use("rin", "Goad", on="ogre")
    assert (list(table["ogre"]["conditions"]), table["ogre"]["encroachment"], table.state["rin"].wealth) == (
        ["berserk"],
        35,
        4,
    )
    table.do("end_scene")
    table.do("start_backtrack")
    table.do("backtrack", decision=table.asked("rin"))
    assert table["rin"]["encroachment"] == 32 - 15


@pytest.mark.parametrize(
    ("misfit", "rule"),
    [
        (effect("Misfit", "auto", do("joins"), do("usable", "attacked")), "dx3.use.timing"),
        (effect("Misfit", "minor", do("amplify", amount=2)), "dx3.combo.timing"),
    ],
)
def test_effects_that_cannot_go_together_are_refused_and_leave_the_options_whole(misfit, rule):
    combos = [{"name": "Both", "effects": ["Blow", "Misfit"]}]
    table = Duel(pc("rin", blow("Blow", add("attack", 1)), misfit, combos=combos), ogre())
    assert any(one["command"]["type"] == "attack" for one in table.options(Seat("rin", "player")))
    assert rule in table.broken("attack", actor="rin", targets=["ogre"], combo="Both")


@pytest.mark.parametrize("timing", ["setup", "minor"])
def test_an_auto_action_that_joins_an_earlier_timing_lasts_for_the_attack(timing):
    stance = effect("Stance", timing, add("dice", 1, lasts="round"))
    edge = effect("Edge", "auto", do("joins", only_if=[if_("combined", "Stance")]), add("attack", 3))
    table = Duel(pc("rin", stance, edge), ogre(), battle=True)
    assert ["Edge", "Stance"] in [one["command"].get("effects") for one in table.options(Seat("rin", "player"))]
    table.use("rin", "Stance", "Edge")
    assert table.damage("rin", "ogre") == 18
