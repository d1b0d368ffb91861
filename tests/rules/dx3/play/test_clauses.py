"""Every piece of the clause vocabulary, run in a session."""

from typing import get_args

import pytest

from rules.dx3.clauses import What
from rules.dx3.play import deeds
from rules.dx3.play.leavings import is_a_term
from tests.rules.dx3.play.duelling import Duel, add, aid, blow, do, effect, if_, ogre, pc

RIN, OGRE = pc("rin"), ogre()
MELEE = [if_("doing", "melee_attack")]


def test_every_deed_of_the_vocabulary_is_carried_out():
    pieces = get_args(get_args(What)[0])
    idle = [piece for piece in pieces if not piece.stays and piece not in deeds._DEEDS]
    assert sorted(piece.__name__ for piece in idle) == [
        "Amplifies",
        "Joins",
        "Limited",
        "Opposes",
        "Pays",
        "PicksNumber",
        "Usable",
    ]
    assert not is_a_term(Duel(pc("rin", blow("X", do("cure")))).state["rin"].sheet.effects[0].clauses[0])


@pytest.mark.parametrize(
    ("clauses", "damage"),
    [
        ([add("attack", "LV*4")], 23),
        ([add("damage", {"d10": 2})], 25),
        ([add("damage", {"d10": -1})], 10),
        ([add("attack", {"plus": "mind", "times": 2})], 21),
        ([add("attack", {"plus": "weapon_attack", "times": -1})], 5),
        ([add("achievement", {"d10": 1})], 20),  # A total of 10 gives a second die.
        ([add("attack", 4, only_if=[if_("weapon", "Pipe")]), add("attack", 50, only_if=[if_("status")])], 19),
        ([add("attack", 1, option=1), add("attack", 2, option=2)], 16),
        ([add("damage_taken", 6, to="target")], 21),
        ([add("damage_taken", 6, to="target", lasts="round")], 21),
        ([add("attack", 3, when="hit")], 18),
        ([do("pay", hp=9, up_to=True), add("attack", {"plus": "hp_paid"})], 24),
        ([do("forbid", ban="deal_damage")], 0),
    ],
)
def test_clauses_shape_an_attacks_damage(clauses, damage):
    table = Duel(pc("rin", blow("Blow", *clauses, level=2)), OGRE)
    assert table.damage("rin", "ogre", effects=["Blow"]) == damage


@pytest.mark.parametrize(
    ("clauses", "damage"),
    [
        ([add("armor", 4)], 9),
        ([add("armor", 4), add("armor", 1, fixes=True)], 14),
        ([add("reduction", {"flat": 1, "d10": 1})], 7),
        ([do("forbid", ban="take_damage")], 0),
        ([add("reduction", 9), do("forbid", ban="reduce_damage")], 13),
        ([add("attack", -3, to="opponent")], 10),
        ([add("armor", 4, only_if=[if_("doing", "ranged_attack", of="opponent")])], 13),
        ([do("armor", armor=7)], 8),
    ],
)
def test_constant_clauses_shape_the_damage_taken(clauses, damage):
    table = Duel(pc("rin", effect("Hide", "constant", *clauses), armor=[{"name": "Coat", "armor": 2}]), OGRE)
    assert table.damage("ogre", "rin") == damage


def test_a_condition_is_looked_at_each_time_and_once_ends_with_the_first_fit():
    edge = effect("Edge", "minor", add("attack", 7, only_if=MELEE, lasts="scene", once=True))
    gun = {"name": "Gun", "kind": "ranged", "range": "sight"}
    table = Duel(pc("rin", edge, weapons=[*RIN["weapons"], gun]), OGRE)
    table.use("rin", "Edge")
    table.dice("rin")
    assert [table.damage("rin", "ogre", weapon=weapon) for weapon in ("Gun", "Pipe", "Pipe")] == [5, 22, 15]


def test_only_what_says_so_stacks():
    piled, single = (effect(name, "minor", add("dice", 1, lasts="scene", stacks=name == "A")) for name in "AB")
    table = Duel(pc("rin", piled, single))
    for name in "AABB":
        table.use("rin", name)
    assert table.dice("rin") == 3 + 2 + 1


def test_levels_abilities_reach_and_maximum_hp():
    surge = effect("Surge", "minor", add("level", 2, lasts="scene"), do("reach", range="sight", lasts="scene"))
    wits = effect("Wits", "constant", do("roll_with", ability="mind"), add("max_hp", 5), add("movement", 4))
    abilities = {"body": 1, "sense": 3, "mind": 6, "social": 1}
    table = Duel(
        pc("rin", surge, wits, blow("Blow", modifiers={"attack": "LV"}), abilities=abilities), OGRE, apart=["ogre"]
    )
    assert (table.dice("rin", "melee"), table["rin"]["hp"]) == (6, 2 + 6 + 20 + 50 + 5)
    assert table.broken("attack", actor="rin", targets=["ogre"], weapon="Pipe") == ["dx3.engagement"]
    table.use("rin", "Surge")
    assert table.damage("rin", "ogre", effects=["Blow"]) == 5 + 10 + 3
    table.do("set_distance", first="main", second="far", meters=12 + 5 + 4)
    table.do("start_battle")
    table.do("move", actor="rin", engagement="far")


def test_permissions():
    calm = effect("Calm", "minor", do("permit", permission="ignore_dice_penalties", lasts="scene"))
    numb = effect("Numb", "minor", do("permit", permission="ignore_statuses", lasts="scene"))
    pierce = blow("Pierce", do("permit", permission="ignore_armor"))
    table = Duel(pc("rin", calm, pierce), pc("sora", numb), ogre(armor=[{"name": "Plate", "armor": 9}]))
    for id, name in (("rin", "Calm"), ("sora", "Numb")):
        table.do("adjust", actor=id, add_conditions=["放心"])
        table.use(id, name)
        assert table.dice(id) == 3
    assert table.damage("rin", "ogre", effects=["Pierce"]) == 15


def test_an_attack_can_bar_reactions_and_an_effect_can_guard_anyway():
    sure = blow("Sure", do("forbid", ban="react", to="opponent"))
    quick = blow("Quick", do("forbid", ban="dodge", to="opponent"), do("forbid", ban="reaction_effects", to="opponent"))
    wall = effect("Wall", "auto", do("permit", permission="guard_anyway"), reaction_kind="guard")
    table = Duel(RIN, pc("sora", wall), ogre(sure, quick))
    table.hit("ogre", "rin", effects=["Sure"])
    assert (table.waiting, table.lost("rin")) == ([], 15)
    table.hit("ogre", "sora", effects=["Sure"])
    table.react("sora", "guard", effects=["Wall"], weapon="Pipe")
    assert table.lost("sora") == 12
    table.hit("ogre", "sora", effects=["Quick"])
    for reaction in ({"reaction": "dodge"}, {"reaction": "guard", "effects": ["Wall"]}):
        assert table.broken("react", decision=table.asked("sora"), **reaction) == ["dx3.use.apply"]


@pytest.mark.parametrize(
    ("ban", "command"),
    [
        ("attack", {"type": "attack", "targets": ["rin"]}),
        ("move", {"type": "move", "engagement": "far", "escape": True}),
        ("minor", {"type": "use_effects", "effects": ["Roar"]}),
        ("auto_effects", {"type": "use_effects", "effects": ["Twitch"]}),
    ],
)
def test_a_ban_on_a_target(ban, command):
    bind = aid("Bind", "major", do("forbid", ban=ban, to="target", lasts="round"))
    table = Duel(pc("rin", bind), ogre(effect("Roar", "minor"), effect("Twitch", "auto")), battle=True)
    table.use("rin", "Bind", on="ogre")
    table.do("end_turn", actor="rin")
    assert table.broken(**command, actor="ogre") == ["dx3.use.apply"]


def test_a_created_weapon_is_used_until_it_is_destroyed():
    forge = effect("Forge", "minor", do("weapon", attack="LV+7", lasts="scene"))
    rust = blow(
        "Rust",
        do("destroy", item="weapon", when="hit", to="target"),
        do("destroy", item="armor", when="hit", to="target"),
    )
    table = Duel(pc("rin", forge, armor=[{"name": "Coat", "armor": 2}]), ogre(rust))
    table.use("rin", "Forge")
    assert table.damage("rin", "ogre", weapon=None) == 13
    assert table.damage("ogre", "rin", effects=["Rust"]) == 15
    assert table.damage("rin", "ogre", weapon=None) == 0
    table.damage("ogre", "rin", effects=["Rust"])
    assert table.broken("attack", actor="rin", targets=["ogre"], weapon="Pipe") == ["/weapon"]


def test_healing_reviving_and_encroachment_that_follows_the_healing():
    mend = aid("Mend", "major", do("heal", to="target", amount={"d10": 2}), do("encroach", amount={"plus": "healed"}))
    raise_ = aid("Raise", "auto", do("usable", when="downed", to="target"), do("revive", to="target", amount=4))
    table = Duel(pc("rin", mend, raise_), pc("sora", loises=[], encroachment=100), OGRE)
    table.do("adjust", actor="sora", hp=-7)
    table.use("rin", "Mend", on="sora")
    assert (table.lost("sora"), table["rin"]["encroachment"]) == (0, 30 + 2 + 7)
    assert table.broken("use_effects", actor="rin", effects=["Raise"], targets=["sora"]) == ["dx3.use.timing"]
    table.do("adjust", actor="sora", hp=-99)
    assert table.waiting == [("downed", "rin")]
    table.use("rin", "Raise")
    assert (table["sora"]["hp"], table.waiting) == (4, [])


def test_triggers_wait_for_their_event():
    thorns = effect(
        "Thorns",
        "minor",
        do("lose_hp", when="damage_taken", to="opponent", amount={"plus": "damage"}, lasts="scene", once=True),
    )
    leech = effect("Leech", "constant", do("heal", when="damage_dealt", amount=4))
    flow = effect("Flow", "constant", add("dice", 2, when="dodged", lasts="scene"))
    table = Duel(pc("rin", thorns, flow), ogre(leech))
    table.use("rin", "Thorns")
    for lost in (15, 11):
        table.damage("ogre", "rin")
        assert table.lost("ogre") == lost
    table.hit("ogre", "rin")
    table.react("rin", "dodge")
    assert table.dice("rin") == 5


def test_a_constant_trigger_keeps_to_its_limit():
    spikes = effect(
        "Spikes", "constant", do("lose_hp", when="damage_taken", to="opponent", amount=3), use_limit={"per": "scene"}
    )
    table = Duel(pc("rin", spikes), OGRE)
    for _ in range(2):
        table.damage("ogre", "rin")
    assert (table.lost("ogre"), "dx3.counter" in table.rules()) == (3, True)


def test_the_end_of_a_main_process_and_cleanup_are_events():
    burn = effect("Burn", "minor", do("lose_hp", when="main_process_end", amount=2))
    rot = aid("Rot", "major", do("lose_hp", when="cleanup", to="target", amount=4, lasts="scene"))
    last = effect("Last Word", "auto", do("usable", when="main_process_end"), do("encroach", amount=-9))
    table = Duel(pc("rin", burn, rot, last), OGRE, battle=True)
    table.use("rin", "Burn")
    table.use("rin", "Rot", on="ogre")
    table.do("end_turn", actor="rin")
    assert (table.waiting, table.lost("rin")) == ([("window", "rin")], 0)
    table.use("rin", "Last Word")
    assert (table.lost("rin"), table["rin"]["encroachment"], table.state.turn.actor) == (2, 30 + 6 - 9, "ogre")
    for lost in (4, 8):
        table.end_round()
        assert (table.lost("rin"), table.lost("ogre")) == (2, lost)


def test_a_move_comes_before_the_attack_and_a_target_can_be_moved():
    charge = blow("Charge", do("move"))
    shove = blow("Shove", do("move", when="hit", to="target", how="anywhere"))
    table = Duel(pc("rin", charge), ogre(shove), apart=["ogre"], battle=True)
    assert table.damage("rin", "ogre", effects=["Charge"], picks={"engagement": "far"}) == 15
    table.do("end_turn", actor="rin")
    table.damage("ogre", "rin", effects=["Shove"])
    assert table["rin"]["engagement"] != table["ogre"]["engagement"] == "far"


@pytest.mark.parametrize(
    ("change", "order"),
    [("main_process", ["ogre", "rin"]), ("extra_main_process", ["ogre", "rin", "ogre"]), ("acted", ["rin"])],
)
def test_an_effect_gives_or_takes_a_turn(change, order):
    table = Duel(
        RIN, ogre(effect("Haste", "initiative", do("turn", change=change), do("limit", per="scene"))), battle=True
    )
    table.use("ogre", "Haste")
    turns = []
    while table.state.round == 1:
        turns.append(table.state.turn.actor)
        table.do("end_turn", actor=turns[-1])
    assert turns == order


def test_stepping_into_a_check():
    nudge = aid("Nudge", "auto", do("usable", when="dice_rolled", to="target"), do("set_die", to="target", face=10))
    stop = aid("Stop", "auto", do("usable", when="before_check", to="target"), do("fail", to="target"))
    table = Duel(RIN, pc("sora", nudge, stop), OGRE)
    table.hit("rin", "ogre", faces=[4, 2, 3])
    table.use("sora", "Nudge", faces=[7])
    assert table.state.action.total == 17
    table.settle()
    table.hit("ogre", "rin")
    assert table.waiting == [("window", "sora")]
    table.use("sora", "Stop")
    assert (table.waiting, table.lost("rin")) == ([], 0)


def test_a_dodge_has_the_windows_of_a_check_and_they_survive_on_the_stack():
    luck = aid("Luck", "auto", do("usable", when="after_check", to="target"), add("achievement", 4, to="target"))
    table = Duel(RIN, pc("sora", luck), OGRE)
    table.hit("ogre", "rin", faces=[9, 2, 2])
    table.react("rin", "dodge")
    assert ([action.kind for action in table.state.stack], table.waiting) == (["use", "dodge"], [("window", "sora")])
    table.use("sora", "Luck")
    assert (table.state.stack, table.lost("rin")) == ((), 0)


def test_an_attack_is_turned_on_another():
    lure = effect("Lure", "auto", do("usable", when="attacked", anyones=True), do("redirect"))
    table = Duel(RIN, pc("sora", lure), OGRE)
    table.hit("ogre", "rin")
    table.use("sora", "Lure")
    assert table.waiting == [("reaction", "sora")]
    table.settle()
    assert (table.lost("rin"), table.lost("sora")) == (0, 15)


def test_dispelling_curing_and_restoring_a_use():
    ward = effect("Ward", "minor", add("armor", 3, lasts="scene"), do("limit", per="scene"))
    undo = aid(
        "Undo", "major", do("dispel", to="target"), do("restore_use", to="target"), do("cure", to="target", count=1)
    )
    table = Duel(pc("rin", undo), ogre(ward))
    table.use("ogre", "Ward")
    table.do("adjust", actor="ogre", add_conditions=["taint", "daze"])
    assert table.broken("use_effects", actor="ogre", effects=["Ward"]) == ["dx3.use.restriction"]
    table.use("rin", "Undo", on="ogre", picks={"name": "放心"})
    assert (table["ogre"]["lasting"], table["ogre"]["conditions"]) == ([], ["taint"])
    table.use("ogre", "Ward")


def test_terms_of_use():
    rage = effect("Rage", "minor", do("usable", only_if=[if_("status", "berserk")]))
    bleed, give = effect("Bleed", "minor", do("pay", hp=79)), effect("Give", "auto", do("pay", turn=True))
    table = Duel(pc("rin", rage, bleed, give), OGRE, battle=True)
    table.use("rin", "Give")
    for name in ("Rage", "Bleed", "Give"):
        assert table.broken("use_effects", actor="rin", effects=[name]) == ["dx3.use.restriction"]
    table.do("adjust", actor="rin", add_conditions=["暴走"])
    table.use("rin", "Rage")


def test_a_free_text_clause_is_put_to_the_gm_and_holds_nothing_up():
    table = Duel(
        pc("rin", blow("Odd", do("ask_gm", when="hit", to="target", text="It turns blue."))), OGRE, battle=True
    )
    table.hit("rin", "ogre", effects=["Odd"])
    assert table.waiting == [("reaction", "ogre")]
    assert "It turns blue." in table.pass_on()["summary"]
    [ruling] = table.view()["awaiting"]
    assert (ruling["kind"], ruling["text"].endswith("It turns blue."), table.lost("ogre")) == ("ruling", True, 15)
    table.do("end_turn", "rin", actor="rin")
    assert (table.waiting, table.state.turn.actor) == ([], "ogre")


@pytest.mark.parametrize(
    ("clause", "pointer"),
    [
        (do("cover"), "/effects/0/clauses/0/what"),
        (do("heal", amount=1, lasts="scene"), "/effects/0/clauses/0/lasts"),
        (add("dice", "1/(LV-2)"), "/effects/0/clauses/0/what"),
    ],
)
def test_an_illegal_clause_is_refused_with_its_pointer(clause, pointer):
    assert Duel(RIN).broken("add_character", **ogre(effect("Bad", "auto", clause))) == [pointer]
