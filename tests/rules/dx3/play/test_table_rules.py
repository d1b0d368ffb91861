"""Cover, counters, bad statuses, escape, weapons, Tituses and wealth."""

import pytest

from tests.rules.dx3.play.duelling import PIPE, Duel, add, aid, blow, do, effect, ogre, pc

RIN, SORA, OGRE = pc("rin"), pc("sora"), ogre()
SWEEP = blow("Sweep", target="area_selective")
COVER = {"actor": "sora", "target": "rin"}


def counter(how):
    return effect(
        "Riposte", "auto", do("usable", when="attacked"), do("counter", how=how), skills=["melee"], target="single"
    )


def test_a_player_covers_at_the_price_of_its_turn_and_guards():
    table = Duel(RIN, SORA, ogre(initiative_bonus=20), battle=True)
    table.hit("ogre", "rin")
    assert table.broken("cover", "rin", **COVER) == ["forbidden"]
    table.do("cover", "sora", **COVER)
    table.settle()
    assert (table.lost("rin"), table.lost("sora"), table["sora"]["acted"]) == (0, 12, True)
    table.hit("ogre", "rin", gm={"waive": ["dx3.use.once_per_timing"]})
    assert table.broken("cover", **COVER) == ["dx3.cover"] * 2


def test_a_cover_that_is_not_needed_costs_no_turn():
    table = Duel(RIN, SORA, ogre(initiative_bonus=20), battle=True)
    table.hit("ogre", "rin")
    table.do("cover", **COVER)
    table.react("rin", "dodge")
    assert (table.lost("sora"), table["sora"]["acted"]) == (0, False)


@pytest.mark.parametrize(("reaction", "lost"), [("guard", 24 - 4), ("none", 24 - 4), ("dodge", 30 - 4)])
def test_a_coverer_that_is_hit_too_takes_double_before_reduction(reaction, lost):
    table = Duel(RIN, pc("sora", effect("Tough", "constant", add("reduction", 4))), ogre(SWEEP))
    table.hit("ogre", "rin", "sora", effects=["Sweep"])
    table.react("sora", reaction, weapon="Pipe", faces=[2, 2, 2] if reaction == "dodge" else [])
    table.do("cover", **COVER)
    table.settle()
    assert (table.lost("rin"), table.lost("sora")) == (0, lost)
    assert {"dx3.cover", "dx3.damage.reduction"} <= table.rules()


def test_who_cannot_cover():
    pin = blow("Pin", do("forbid", ban="be_covered", to="opponent"))
    table = Duel(RIN, SORA, pc("mio"), ogre(pin), apart=["mio"])
    assert table.broken("cover", **COVER) == ["dx3.cover"]
    table.hit("ogre", "rin", effects=["Pin"])
    assert table.broken("cover", **COVER) == ["dx3.use.apply"]
    table.settle()
    table.do("adjust", actor="sora", add_conditions=["暴走"])
    table.hit("ogre", "rin")
    assert table.broken("cover", actor="mio", target="rin") == ["dx3.cover"]
    assert table.broken("cover", **COVER) == ["dx3.encroachment.impulse"]


def test_striking_back_is_unopposed_and_both_blows_land():
    table = Duel(pc("rin", counter("strike_back")), OGRE)
    table.hit("ogre", "rin")
    table.react("rin", "none", effects=["Riposte"], weapon="Pipe")
    assert (table.waiting, table.lost("rin"), table.lost("ogre"), table["rin"]["encroachment"]) == ([], 15, 15, 32)
    assert "dx3.counter" in table.rules()


@pytest.mark.parametrize(("face", "lost"), [(5, (0, 15)), (4, (15, 0))])
def test_an_opposing_counter_wins_a_tie_and_costs_the_turn(face, lost):
    table = Duel(pc("rin", counter("oppose")), ogre(initiative_bonus=20), battle=True)
    table.hit("ogre", "rin")
    table.do("use_effects", faces=[face] * 3, actor="rin", effects=["Riposte"], weapon="Pipe")
    assert ((table.lost("rin"), table.lost("ogre")), table["rin"]["acted"]) == (lost, True)


def test_no_counter_while_covering_nor_opposing_an_area():
    table = Duel(pc("rin", counter("oppose")), pc("sora", counter("strike_back")), ogre(SWEEP))
    table.hit("ogre", "rin", "sora", effects=["Sweep"])
    table.do("cover", **COVER)
    for id in ("rin", "sora"):
        assert table.broken("use_effects", actor=id, effects=["Riposte"]) == ["dx3.counter"]


def test_actions_nest_only_so_deep():
    again = aid(
        "Again",
        "auto",
        do("usable", when="hit", anyones=True),
        attack_kind="melee",
        skills=["melee"],
        difficulty="opposed",
    )
    table = Duel(pc("rin", again), OGRE)
    table.hit("rin", "ogre")
    for depth in range(1, 4):
        table.pass_on()
        assert len(table.state.stack) == depth
        table.do("use_effects", actor="rin", effects=["Again"], targets=["ogre"], decision=table.asked("rin"))
    table.pass_on()
    assert table.broken("use_effects", actor="rin", effects=["Again"], targets=["ogre"]) == ["dx3.round"]


def test_pressure_bars_auto_actions_but_for_exempt_ones():
    table = Duel(pc("rin", effect("Twitch", "auto"), effect("Grit", "auto", do("permit", permission="under_pressure"))))
    table.do("adjust", actor="rin", hp=-9, add_conditions=["重圧"])
    assert table.broken("use_effects", actor="rin", effects=["Twitch"]) == ["dx3.status.pressure"]
    table.use("rin", "Grit")
    table.do("adjust", actor="rin", hp=-99)
    table.do("resurrect", actor="rin")
    assert (table["rin"]["hp"], table["rin"]["conditions"]) == (5, ["重圧"])


def test_rigor_bars_moving_until_an_action_is_spent():
    table = Duel(RIN, OGRE, apart=["ogre"], battle=True)
    table.do("adjust", actor="rin", add_conditions=["Rigor", "邪毒"])
    assert table.broken("move", actor="rin", engagement="far") == ["dx3.status.rigor"]
    assert table.broken("shake_off", actor="rin", status="taint") == ["dx3.status.cure"]
    table.do("shake_off", actor="rin", status="硬直")
    assert table.broken("move", actor="rin", engagement="far") == ["dx3.use.once_per_timing"]
    table.do("move", actor="rin", engagement="far", dash=True)


def test_taint_keeps_the_higher_rank_daze_ends_at_cleanup_and_all_end_with_the_battle():
    table = Duel(RIN, OGRE, battle=True)
    table.do("adjust", actor="rin", add_conditions=["邪毒", "放心", "wet"], rank=2)
    table.do("adjust", actor="rin", add_conditions=["taint"])
    assert table.dice("rin") == 1
    table.end_round()
    assert (table.lost("rin"), table.dice("rin")) == (6, 3)
    table.do("end_battle")
    assert table["rin"]["conditions"] == ["wet"]
    assert {"dx3.status.taint", "dx3.status.daze", "dx3.status.cure"} <= table.rules()


def test_hatred_binds_the_next_attack_and_ends_with_it():
    taunt = aid("Taunt", "major", do("inflict", to="target", status="hatred", hates_user=True))
    table = Duel(RIN, pc("sora", taunt), OGRE)
    table.use("sora", "Taunt", on="ogre")
    assert table.broken("attack", actor="ogre", targets=["rin"]) == ["dx3.status.hatred"]
    table.hit("ogre", "sora", faces=[1, 1, 1])
    table.do("adjust", actor="rin", add_conditions=["憎悪"])
    table.damage("rin", "ogre")
    assert table["ogre"]["conditions"] == table["rin"]["conditions"] == []


def test_leaving_an_enemy_takes_the_major_action():
    table = Duel(RIN, OGRE, battle=True)
    assert table.broken("move", actor="rin", engagement="far") == ["dx3.escape"]
    table.do("move", actor="rin", engagement="far", escape=True)
    assert (table["rin"]["engagement"], table.state.turn.used) == ("far", ("major",))
    table.do("place", actor="ogre", engagement="far")
    assert table["ogre"]["engagement"] == "far"


@pytest.mark.parametrize(("face", "engagement"), [(6, "far"), (5, "main")])
def test_a_blockade_is_an_opposed_check_on_initiative(face, engagement):
    table = Duel(RIN, ogre(effect("Wall", "constant", do("permit", permission="blockade"))), battle=True)
    checks = table.do("move", faces=[face], actor="rin", engagement="far", escape=True)["result"]["checks"]
    assert ([len(one["check"]["waves"][0]) for one in checks], table["rin"]["engagement"]) == ([9, 5], engagement)


@pytest.mark.parametrize("permission", ["flight", "escape"])
def test_a_flier_or_an_effect_leaves_with_a_combat_move(permission):
    table = Duel(pc("rin", effect("Free", "constant", do("permit", permission=permission))), OGRE, battle=True)
    table.do("move", actor="rin", engagement="far")
    assert table.state.turn.used == ("minor",)


def test_bare_hands_and_a_weapons_own_skill():
    shot = blow("Shot", skills=["ranged"], attack_kind="ranged")
    table = Duel(pc("rin", shot), pc("sora", effect("Claws", "constant", bare_hands={"attack": 2})), OGRE)
    assert [table.damage(id, "ogre", weapon=None) for id in ("rin", "sora")] == [0, 7]
    assert "dx3.weapon.bare_hands" in table.rules()
    assert table.broken("attack", actor="rin", targets=["ogre"], effects=["Shot"], weapon="Pipe") == [
        "dx3.weapon.skill"
    ]
    assert table.damage("rin", "ogre", weapon=None, best_weapon=True) == 5 + PIPE["attack"]


def test_a_bonus_after_the_roll_or_the_guard_still_counts():
    luck, wall = aid("Luck", "auto", modifiers={"achievement": 6}), aid("Wall", "auto", modifiers={"guard": 4})
    table = Duel(RIN, pc("sora", luck, wall), OGRE)
    table.hit("rin", "ogre")
    table.use("sora", "Luck", on="rin")
    table.react("ogre", "dodge", faces=[8, 1, 1])
    table.hit("ogre", "rin", hold=True)
    table.react("rin", "guard", weapon="Pipe")
    table.use("sora", "Wall", on="rin")
    table.settle()
    assert (table.lost("ogre"), table.lost("rin")) == (5 + 5 + 10, 15 - 3 - 4)


def test_dice_that_come_too_late_wait_for_the_next_check():
    table = Duel(RIN, pc("sora", aid("Cheer", "auto", modifiers={"dice": 2})), OGRE)
    table.hit("rin", "ogre")
    table.use("sora", "Cheer", on="rin")
    table.settle()
    assert [table.dice("rin"), table.dice("rin")] == [5, 3]


def test_dice_size_a_guard_or_an_attack_for_its_own_user():
    wall = effect("Wall", "auto", reaction_kind="guard", rolled={"modifier": "guard", "d10": 2})
    table = Duel(pc("rin", wall), ogre(blow("Wild", rolled={"modifier": "attack", "d10": 1})))
    table.hit("ogre", "rin", effects=["Wild"])
    table.react("rin", "guard", effects=["Wall"], weapon="Pipe")
    assert (table.lost("rin"), table["rin"]["lasting"]) == (20 - 3 - 10, [])


def test_an_attacks_bonus_is_the_attackers_and_its_penalty_the_victims():
    table = Duel(pc("rin", blow("Hex", duration="round", modifiers={"attack": 8, "dice": -2})), OGRE)
    assert table.damage("rin", "ogre", effects=["Hex"]) == 23
    assert (table.dice("rin"), table.dice("ogre"), table.damage("ogre", "rin")) == (3, 1, 15)


@pytest.mark.parametrize("benefit", [{"dice": 500}, {"achievement": 11}, {"dice": 10, "critical": True}, {"hp": 14}])
def test_a_player_gets_one_usual_benefit_from_a_titus(benefit):
    table = Duel(RIN)
    table.do("adjust", actor="rin", hp=-99)
    assert table.broken("discard_titus", "rin", actor="rin", lois="Aunt", benefit=benefit) == ["dx3.titus"]
    table.do("discard_titus", actor="rin", lois="Aunt", benefit=benefit)


def test_the_usual_benefits_of_a_titus():
    names = ["dice", "total", "critical", "revive", "cure"]
    table = Duel(
        pc("rin", loises=[{"name": name} for name in names]),
        ogre(aid("Hex", "major", duration="scene", modifiers={"dice": -1})),
    )

    def discard(kind):
        table.do("discard_titus", "rin", actor="rin", lois=kind, benefit={"kind": kind})

    table.use("ogre", "Hex", on="rin")
    table.do("adjust", actor="rin", hp=-99, add_conditions=["daze"])
    for kind in ("revive", "cure", "dice"):
        discard(kind)
    assert (table["rin"]["hp"], table.dice("rin")) == (13, 13)
    discard("critical")
    table.hit("rin", "ogre", faces=[9, 2, 2, 3])
    discard("total")
    assert table.state.action.total == 10 + 3 + 5


def test_wealth_raises_a_procure_check_and_returns_with_the_next_scenario():
    table, spend = Duel(pc("rin", wealth=4)), {"actor": "rin", "points": 3}
    table.dice("rin", "will")
    assert table.broken("spend_wealth", **spend) == ["dx3.procure"]
    table.dice("rin", "procure", difficulty=8)
    assert table.do("spend_wealth", **spend)["summary"].endswith("Against 8, that is a success.")
    assert table.broken("spend_wealth", **spend) == ["dx3.procure"]
    table.do("end_scene")
    table.do("end_scenario")
    assert table["rin"]["wealth_spent"] == 0


def test_a_check_with_effects_meets_the_gms_difficulty_and_takes_the_action():
    keen = effect("Keen", "major", skills=["perception"], modifiers={"dice": 2})
    table = Duel(pc("rin", keen), OGRE, battle=True)
    assert table.broken("make_check", actor="rin", skill="will", effects=["Keen"]) == ["dx3.combo.skill"]
    event = table.do("make_check", "rin", actor="rin", skill="perception", effects=["Keen"], difficulty=6)
    check = event["result"]["checks"][0]["check"]
    assert (len(check["waves"][0]), check["success"], table["rin"]["encroachment"]) == (5, False, 32)
    assert table.state.turn.used == ("major",)
