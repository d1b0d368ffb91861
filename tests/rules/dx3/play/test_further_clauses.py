"""Effects on other effects, choices, further actions, endings and items, in a session. Every die shows 5."""

import pytest

from tests.rules.dx3.play.duelling import PIPE, Duel, add, aid, blow, do, effect, if_, ogre, pc

OGRE = ogre()
KNIFE = {"name": "Knife", "range": "close", "attack": 4, "guard": 5}
GUN = {"name": "Gun", "kind": "ranged", "range": "sight", "attack": 20}
COAT = {"name": "Coat", "armor": 6}
SALVE = aid("Salve", "major", do("heal", to="target", amount=4), syndrome="salamandra")


def chosen(kind):
    return [{"type": "chosen", "kind": kind}]


def with_(name, **what):
    return do("joins", only_if=[if_("combined", name)], **what)


def test_an_auto_action_joins_a_major_one_and_changes_its_target():
    """dx3.combo.timing"""
    spread = effect("Spread", "auto", with_("Blow"), add("attack", 3), sets_target="area_selective")
    table = Duel(pc("rin", blow("Blow", target="single"), spread), OGRE, ogre(id="imp"))
    assert "dx3.combo.timing" in table.broken("use_effects", actor="rin", effects=["Spread"])
    table.hit("rin", "ogre", "imp", effects=["Blow", "Spread"])
    table.settle()
    assert (table.lost("ogre"), table.lost("imp"), table["rin"]["encroachment"]) == (18, 18, 25 + 5 + 2 + 2)


def test_an_effect_brings_another_to_its_own_timing():
    skin = effect("Skin", "minor", add("armor", 4, lasts="scene"))
    table = Duel(pc("rin", skin, effect("Early", "setup", with_("Skin", leads=True))), OGRE, battle=True)
    table.do("use_effects", actor="rin", effects=["Early", "Skin"])
    assert (table.state.turn.used, table["rin"]["lasting"][0]["name"]) == ((), "Skin")


@pytest.mark.parametrize(
    ("more", "names", "healed"),
    [
        (effect("Gift", "constant", add("healing", 3, only_if=[if_("syndrome", "salamandra")])), [], 7),
        (effect("Gift", "constant", add("healing", 3, only_if=[if_("syndrome", "exile")])), [], 4),
        (effect("Gift", "auto", with_("Salve"), add("healing", {"d10": 1})), ["Gift"], 9),
    ],
)
def test_an_effect_adds_to_anothers_healing(more, names, healed):
    table = Duel(pc("rin", SALVE, more), pc("ken"))
    table.do("adjust", actor="ken", hp=-20)
    table.use("rin", "Salve", *names, on="ken")
    assert table.lost("ken") == 20 - healed


def test_an_effect_gives_another_one_more_use():
    again = effect("Again", "auto", add("uses", 1, lasts="scene", only_if=[if_("combined", "Salve")]))
    table = Duel(pc("rin", SALVE | {"use_limit": {"per": "scene"}}, again))
    for name in ("Salve", "Again", "Salve"):
        table.use("rin", name)
    assert table.broken("use_effects", actor="rin", effects=["Salve"]) == ["dx3.use.restriction"]


@pytest.mark.parametrize(("name", "pipe", "knife"), [("knife", 15, 16), (None, 22, 9)])
def test_a_chosen_weapon_is_the_named_one_or_else_the_strongest(name, pipe, knife):
    hone = effect("Hone", "minor", add("attack", 7, lasts="scene", only_if=chosen("weapon")))
    table = Duel(pc("rin", hone, weapons=[KNIFE, PIPE]), OGRE)
    assert table.broken("use_effects", actor="rin", effects=["Hone"], picks={"name": "Axe"}) == ["/picks/name"]
    table.use("rin", "Hone", picks={"name": name})
    assert (table.damage("rin", "ogre"), table.damage("rin", "ogre", weapon="Knife")) == (pipe, knife)


@pytest.mark.parametrize(("kind", "name"), [("skill", "will"), ("ability", "mind")])
def test_a_chosen_skill_or_ability(kind, name):
    table = Duel(pc("rin", effect("Study", "minor", add("dice", 2, lasts="scene", only_if=chosen(kind)))))
    table.use("rin", "Study", picks={"name": name})
    assert (table.dice("rin", "will"), table.dice("rin", "melee")) == (5, 3)


def test_a_chosen_effect_gains_levels():
    swell = effect("Swell", "auto", do("joins"), add("level", 2, only_if=chosen("effect")))
    table = Duel(pc("rin", blow("A", add("attack", "LV")), blow("B", add("attack", "LV*10")), swell), OGRE)
    assert table.damage("rin", "ogre", effects=["A", "B", "Swell"], picks={"name": "B"}) == 15 + 1 + 30


def test_a_chosen_weapon_is_melted_into_attack_power():
    melt = effect(
        "Melt", "minor", add("attack", {"plus": "weapon_attack"}, lasts="scene"), do("destroy", item="chosen_weapon")
    )
    table = Duel(pc("rin", melt, weapons=[PIPE, KNIFE]), OGRE)
    table.use("rin", "Melt", picks={"name": "Knife"})
    assert (table.damage("rin", "ogre"), table["rin"]["destroyed"]) == (19, ["Knife"])


def test_two_weapons_of_one_skill_count_as_one_and_break_together():
    """dx3.weapon.skill"""
    both = blow("Both", do("wield"), do("destroy", when="after_action", item="weapon"))
    table = Duel(pc("rin", both, weapons=[GUN, PIPE, KNIFE]), OGRE)
    assert (table.damage("rin", "ogre", effects=["Both"]), table["rin"]["destroyed"]) == (19, ["Pipe", "Knife"])


@pytest.mark.parametrize(
    ("what", "destroyed", "lasting"),
    [
        ({"item": "every_weapon"}, ["Pipe", "Knife"], 0),
        ({"item": "named", "names": ["coat", "Knife", "Axe"]}, ["Knife", "Coat"], 1),
        ({"item": "made"}, [], 0),
    ],
)
def test_destroying_several_items(what, destroyed, lasting):
    effects = effect("Forge", "minor", do("weapon", lasts="scene")), effect("Rust", "auto", do("destroy", **what))
    table = Duel(pc("rin", *effects, weapons=[PIPE, KNIFE], armor=[COAT]))
    table.use("rin", "Forge")
    table.use("rin", "Rust")
    assert (table["rin"]["destroyed"], len(table["rin"]["lasting"])) == (destroyed, lasting)


def test_a_bonus_lasts_while_an_item_is_whole():
    proud = effect("Proud", "constant", add("dice", 2, only_if=[if_("equipped", "Coat")]))
    table = Duel(pc("rin", proud, effect("Rust", "auto", do("destroy", item="armor")), armor=[COAT]))
    before = table.dice("rin")
    table.use("rin", "Rust")
    assert (before, table.dice("rin")) == (5, 3)


def test_a_beast_has_no_items_unless_it_is_allowed_them():
    beast = effect("Beast", "minor", do("forbid", ban="use_items", lasts="scene"))
    wits = effect("Wits", "minor", do("permit", permission="items_anyway", lasts="scene"))
    table = Duel(pc("rin", beast, wits, armor=[COAT]), OGRE)
    table.use("rin", "Beast")
    assert table.broken("attack", actor="rin", targets=["ogre"], weapon="Pipe") == ["dx3.use.apply"]
    assert table.damage("ogre", "rin") == 15
    table.use("rin", "Wits")
    assert (table.damage("rin", "ogre"), table.damage("ogre", "rin")) == (15, 9)


def test_only_a_troop_is_mown_down():
    mow = blow(
        "Mow",
        do("usable", to="target", only_if=[if_("trait", "トループ")]),
        do("forbid", ban="deal_damage"),
        do("down", when="hit", to="target"),
    )
    table = Duel(pc("rin", mow), OGRE, ogre(id="mob", traits=["トループ"]))
    assert table.broken("attack", actor="rin", targets=["ogre"], effects=["Mow"]) == ["dx3.use.restriction"]
    assert table.damage("rin", "mob", effects=["Mow"]) == 79


def test_a_mark_singles_out_one_foe():
    lock = aid(
        "Lock",
        "minor",
        do("mark", to="target", lasts="scene"),
        add("attack", 6, lasts="scene", only_if=[if_("under", "Lock", of="opponent")]),
    )
    table = Duel(pc("rin", lock), OGRE, ogre(id="imp"))
    table.use("rin", "Lock", on="imp")
    assert (table.damage("rin", "imp"), table.damage("rin", "ogre")) == (21, 15)


def test_a_second_major_action():
    """dx3.round"""
    table = Duel(pc("rin", effect("Haste", "minor", do("turn", change="extra_major"))), OGRE, battle=True)
    table.use("rin", "Haste")
    assert table.damage("rin", "ogre") + table.damage("rin", "ogre") == 30
    assert table.broken("attack", actor="rin", targets=["ogre"]) == ["dx3.use.once_per_timing"]


def test_a_second_minor_action_that_may_not_be_an_effect():
    no_effects = do("forbid", ban="minor", lasts="main_process", only_if=[if_("doing", "effects")])
    table = Duel(pc("rin", effect("Deft", "minor", do("turn", change="extra_minor"), no_effects)), battle=True)
    table.use("rin", "Deft")
    assert table.broken("use_effects", actor="rin", effects=["Deft"]) == ["dx3.use.apply"]
    table.do("move", actor="rin", engagement="far")
    assert table.broken("move", actor="rin", engagement="main") == ["dx3.use.once_per_timing"]


@pytest.mark.parametrize(("by", "used"), [("minor", ("minor",)), ("auto", ())])
def test_a_victim_ends_an_effect_without_learning_its_name(by, used):
    on_hit = {"when": "hit", "to": "target", "lasts": "scene"}
    web = blow("Web", add("dice", -2, **on_hit), do("ends", by=by, **on_hit))
    table = Duel(pc("rin"), ogre(web), revealed=False)
    table.damage("ogre", "rin", effects=["Web"])
    table.do("start_battle")
    assert (table.dice("rin"), table.broken("shake_off", "rin", actor="rin", status="Web")) == (1, ["/status"])
    assert "Web" not in str(table.do("shake_off", "rin", actor="rin", status="?"))
    assert (table.dice("rin"), table.state.turn.used) == (3, used)


def test_an_effect_ends_when_its_user_is_downed():
    fury = effect(
        "Fury", "minor", add("dice", 2, lasts="scene"), do("dispel", effect="Fury", when="downed", lasts="scene")
    )
    table = Duel(pc("rin", fury))
    table.use("rin", "Fury")
    table.do("adjust", actor="rin", hp=-100)
    assert table["rin"]["lasting"] == []


def test_a_thirsty_weapon_takes_hp_for_each_attack_and_guard():
    thirst = do("lose_hp", amount=3, when="after_action", lasts="scene", only_if=[if_("weapon", "Pipe")])
    table = Duel(pc("rin", effect("Thirst", "minor", thirst)), OGRE)
    table.use("rin", "Thirst")
    table.damage("rin", "ogre")
    table.dice("rin")
    table.hit("ogre", "rin")
    table.react("rin", "guard", weapon="Pipe")
    assert table.lost("rin") == 3 + (15 - 3) + 3


def test_flight_is_dispelled_and_the_rest_stays():
    wings = effect("Wings", "minor", do("permit", permission="flight", lasts="scene"), add("dice", 1, lasts="scene"))
    high = effect("High", "constant", add("dice", 4, only_if=[if_("standing", "flight")]))
    table = Duel(pc("rin", wings, high), ogre(aid("Gust", "auto", do("dispel", to="target", state="flight"))))
    table.use("rin", "Wings")
    before = table.dice("rin")
    table.use("ogre", "Gust", on="rin")
    assert (before, table.dice("rin")) == (8, 4)


@pytest.mark.parametrize(
    ("ban", "deed", "field", "value"),
    [
        ("take_statuses", do("inflict", to="target", status="daze"), "conditions", ["rigor"]),
        ("be_cured", do("cure", to="target"), "conditions", ["rigor"]),
        ("be_moved", do("move", to="target", how="to_user"), "engagement", "main"),
    ],
)
def test_a_ban_keeps_a_deed_away(ban, deed, field, value):
    for guarded in (True, False):
        ward = [effect("Ward", "constant", do("forbid", ban=ban))] if guarded else []
        table = Duel(pc("rin", *ward), ogre(aid("Hex", "auto", deed)), apart=["ogre"])
        table.do("adjust", actor="rin", add_conditions=["rigor"])
        table.use("ogre", "Hex", on="rin")
        assert (table["rin"][field] == value) == guarded


def test_a_sure_blow_cannot_be_made_to_fail():
    jinx = aid("Jinx", "auto", do("usable", when="after_check", to="target"), do("fail", to="target"))
    table = Duel(pc("rin", blow("Sure", do("forbid", ban="be_failed"))), ogre(jinx))
    table.hit("rin", "ogre", effects=["Sure"])
    table.use("ogre", "Jinx", on="rin")
    table.settle()
    assert table.lost("ogre") == 15


def test_drawing_an_area_attack_needs_its_user_among_the_targets():
    tests = [if_("doing", "area"), if_("standing", "targeting_user")]
    draw = aid("Draw", "auto", do("usable", when="before_check", to="target", only_if=tests), do("redirect"))
    table = Duel(pc("rin", draw), pc("ken"), ogre(blow("Sweep", target="area_selective")))
    table.hit("ogre", "ken", effects=["Sweep"])
    assert table.waiting == [("reaction", "ken")]
    table.settle()
    table.hit("ogre", "ken", "rin", effects=["Sweep"])
    table.use("rin", "Draw")
    table.settle()
    assert (table.lost("rin"), table.lost("ken")) == (15, 15)


def test_missing_and_drained_hp():
    sip = aid("Sip", "auto", do("lose_hp", to="target", amount={"d10": 2}), do("heal", amount={"plus": "drained"}))
    table = Duel(pc("rin", sip, blow("Spite", add("attack", {"plus": "hp_missing"}))), OGRE)
    table.do("adjust", actor="rin", hp=-30)
    table.use("rin", "Sip", on="ogre")
    assert (table.lost("rin"), table.damage("rin", "ogre", effects=["Spite"])) == (20, 35)


def test_a_cleanup_effect_is_used_once_a_scene_outside_a_battle():
    mend = effect("Mend", "cleanup", do("heal", amount=6), do("permit", permission="between_battles"))
    table = Duel(pc("rin", mend))
    table.do("adjust", actor="rin", hp=-20)
    table.use("rin", "Mend")
    assert (table.lost("rin"), table.broken("use_effects", actor="rin", effects=["Mend"])) == (
        14,
        ["dx3.use.restriction"],
    )


@pytest.mark.parametrize(
    "cheer",
    [
        aid("Cheer", "minor", add("attack", 2, to="target", lasts="scene")),
        aid("Cheer", "minor", modifiers={"attack": 2}, duration="scene"),
    ],
)
def test_an_addition_goes_where_the_amplified_modifier_does(cheer):
    louder = aid(
        "Louder", "minor", do("amplify", stat="attack", amount="LV*3", only_if=[if_("combined", "Cheer")]), level=2
    )
    table = Duel(pc("rin", cheer, louder), pc("ken"), OGRE)
    table.use("rin", "Cheer", "Louder", on="ken")
    assert (table.damage("ken", "ogre"), table.damage("rin", "ogre")) == (15 + 2 + 6, 15)


@pytest.mark.parametrize("effects", [[], ["Blow"]])
def test_a_minor_action_widens_the_next_attack(effects):
    """dx3.combo.override"""
    melee = {"lasts": "scene", "once": True, "only_if": [if_("doing", "melee_attack")]}
    wide = effect("Wide", "minor", do("aim", target="area_selective", **melee), do("aim", range="sight", **melee))
    table = Duel(pc("rin", wide, blow("Blow", target="single")), OGRE, ogre(id="imp"), apart=["ogre", "imp"])
    table.use("rin", "Wide")
    table.hit("rin", "ogre", "imp", effects=effects)
    table.settle()
    assert (table.lost("ogre"), table.lost("imp"), table["rin"]["lasting"]) == (15, 15, [])


@pytest.mark.parametrize(
    ("amount", "more"),
    [({"plus": "armor"}, 6), ({"plus": "weapon_guard", "times": 2}, 6), ({"plus": "encroachment", "divided_by": 7}, 4)],
)
def test_amounts_read_armor_a_weapons_guard_and_a_fraction(amount, more):
    table = Duel(pc("rin", blow("Blow", add("attack", amount)), armor=[COAT]), OGRE)
    assert table.damage("rin", "ogre", effects=["Blow"]) == 15 + more


def test_an_effect_adds_to_what_resurrect_heals():
    """dx3.resurrect"""
    table = Duel(pc("rin", effect("Hardy", "constant", add("healing", 4, only_if=[if_("combined", "リザレクト")]))))
    table.do("adjust", actor="rin", hp=-100)
    table.do("resurrect", actor="rin")
    assert (table["rin"]["hp"], table["rin"]["encroachment"]) == (5 + 4, 30 + 9)


def test_a_price_after_a_given_main_process_waits_for_that_one():
    price = do("lose_hp", amount=7, when="main_process_end", lasts="round", once=True)
    dart = effect("Dart", "auto", do("usable", when="dodged"), do("turn", change="extra_main_process"), price)
    table = Duel(pc("rin", dart), OGRE, battle=True)
    table.do("end_turn", actor="rin")
    table.hit("ogre", "rin")
    table.react("rin", "dodge")
    table.use("rin", "Dart")
    table.do("end_turn", actor="ogre")
    before = table.lost("rin")
    table.do("end_turn", actor="rin")
    assert (before, table.lost("rin")) == (0, 7)
