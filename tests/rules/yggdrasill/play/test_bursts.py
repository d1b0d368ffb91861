from tests.rules.yggdrasill.play.party import VENOM, Party

SLASH = {"actor": "akira", "target": "hound"}
BARRIER = {"name": "Barrier", "pp_cost": 2, "check": 3, "defense": 4}


def test_end_phase_bursts_are_declared_once_and_rolled_together(client):
    """ygg.round.end, ygg.burst.recovery, ygg.burst.release"""
    table = Party(client).fight()
    table.do("adjust", actor="akira", hp=-10, pp=-10)
    bursts = {"actor": "akira", "recover_hp": 2, "recover_pp": 1, "release": ["venom"]}
    table.do("end_turn", actor="akira")
    table.do("add_effect", actor="akira", effect=VENOM)
    assert table.broken("burst", **bursts) == ["ygg.burst.recovery", "ygg.burst.release"]
    table.pass_turns()
    assert table.do("burst", "p1", **bursts)["rolls"] == []
    table.answer("mio", "decline", "p2")
    for actor in ("akira", "mio"):
        assert table.broken("burst", actor=actor, recover_pp=1) == ["ygg.round.end"]
    table.do("end_round", faces=[1, 2, 6])
    assert (table.numbers("akira"), table["akira"]["effects"]) == ((11, 26, 10, -4), [])


def test_the_dead_need_four_dice_in_that_rounds_end_phase(client):
    """ygg.burst.revival, ygg.state.dead"""
    table = Party(client).fight()
    table.do("adjust", actor="akira", hp=-38)
    assert table.broken("burst", actor="akira", revival=True) == ["ygg.burst.revival"]
    table.pass_turns()
    assert table.broken("burst", actor="akira", recover_hp=1) == ["ygg.burst.recovery"]
    assert table.broken("burst", actor="akira", revival=True, recover_pp=1) == ["ygg.burst.revival"]
    table.do("burst", actor="akira", revival=True)
    table.next_round([1, 1])
    assert table.numbers("akira") == (2, 30, 10, -4)
    table.do("adjust", actor="akira", hp=-22)
    table.next_round()
    assert table["akira"]["status"] == "lost"


def test_a_deferred_roll_that_fells_again_costs_the_next_round(client):
    """ygg.round.deferred_rolls"""
    table = Party(client, runaway=109, items={"magnum_black": 1}).fight()
    table.do("adjust", faces=[1, 6, 6], actor="akira", runaway=11)
    table.pass_turns()
    table.do("burst", actor="akira", revival=True, black=True)
    table.next_round([3, 3, 5, 1, 1])  # back with 6 HP, then 120% destroys 8
    assert (table.numbers("akira"), table.waiting()) == ((-2, 30, 120, 2), [("hound", "attack")])
    assert table["akira"]["items"]["magnum_black"] == 0


def test_another_may_pay_for_waking_in_its_pre_action(client):
    table = Party(client).fight()
    table.do("knock_out", faces=[1, 6], actor="hound", target="mio")
    assert table.broken("burst", actor="mio", wake="mio") == ["ygg.burst.revival"]
    table.do("burst", "p1", actor="akira", wake="mio")
    assert (table["mio"]["status"], table.numbers("akira")[3], table.waiting()) == ("alive", -2, [("akira", "attack")])


def test_a_runaway_burst_has_three_timings(client):
    """ygg.burst.runaway"""
    table, burst = Party(client), {"actor": "mio", "runaway": 1}
    assert table.broken("burst", "p2", **burst) == ["ygg.burst.runaway"]
    table.do("grant_leave", actor="mio")
    table.do("burst", "p2", [1], **burst)
    table.do("start_battle")
    table.do("burst", "p2", [2], **burst)
    table.do("roll_initiative")
    assert table.broken("burst", "p2", **burst) == ["ygg.burst.runaway"]
    table.do("end_turn", actor="akira")
    table.do("end_turn", actor="hound")
    table.do("burst", "p2", [4], **burst)
    assert table.numbers("mio") == (18, 20, 7, -3)


def test_an_activation_burst_drops_effects_and_powers_but_not_activation(client):
    """ygg.burst.activation, ygg.burst.damage, ygg.burst.check"""
    table = Party(client, akira={"activation_type": "reaction"}, runaway=50).fight()
    table.do("add_effect", actor="akira", effect=VENOM)
    attack = {**SLASH, "activation_burst": True, "technique": {"name": "Edge", "check": 5, "damage": 5}}
    assert table.broken("attack", **attack, concentration=1) == ["ygg.burst.activation"]
    table.do("attack", **attack, bursts=1, damage_bursts=1)
    result = table.answer("hound", "decline", faces=[2, 2, 2, 1, 1, 1])["result"]
    assert (result["actor_total"], result["damage"], table.numbers("akira")[3]) == (14, 5, -4)  # 9 + 1 + 4; 3 + 6 - 4
    assert table.waiting() == [("hound", "attack")]
    table.pass_turns()
    assert table.broken("burst", actor="akira", release=["venom"]) == ["ygg.burst.activation"]
    table.next_round()
    table.do("adjust", actor="akira", pp=-30)
    assert table.broken("attack", **attack) == ["ygg.burst.activation"]


def test_a_link_burst_supports_one_action_or_first_reaction(client):
    """ygg.burst.link"""
    table, link = Party(client).fight(), {"actor": "mio", "target": "akira", "technique": BARRIER}
    assert table.broken("link_burst", **link, traits=["heavy_defense"]) == ["ygg.burst.link"]
    table.do("link_burst", "p2", **link)
    assert (table.broken("link_burst", **link), table.numbers("mio")) == (["ygg.burst.link"], (18, 20, 0, -1))
    table.do("attack", **SLASH)
    assert table.answer("hound", "decline", faces=[2, 2, 1, 1])["result"]["actor_total"] == 14
    assert (table.broken("link_burst", **link), table.numbers("mio")) == (["ygg.burst.link"], (18, 18, 2, -1))
    table.do("attack", actor="hound", target="akira", modifier=10)
    table.do("link_burst", "p2", **link)
    table.answer("akira", "decline", "p1")
    result = table.answer("hound", "decline", faces=[2, 2, 3, 3])["result"]
    assert (result["target_total"], result["damage"]) == (13, 2)  # 8 + 3 + 2; 6 + 3 - (3 + 4)


def test_bursts_need_the_right_subject(client):
    """ygg.burst.link, ygg.burst.revival, ygg.burst.check"""
    table = Party(client)
    table.do("add_effect", actor="akira", effect=VENOM)
    assert table.broken("release_check", actor="akira", effect="venom", bursts=1) == ["ygg.burst.check"]
    table.fight()
    assert table.broken("burst", actor="akira", wake="mio") == ["ygg.burst.revival"]
    for helper in ("akira", "hound"):
        assert table.broken("link_burst", actor=helper, target="akira", technique=BARRIER) == ["ygg.burst.link"]


def test_an_activation_burst_keeps_a_powers_drawback(client):
    """ygg.burst.activation"""
    table = Party(client)
    table.do("attack", **SLASH, activation_burst=True, technique={"name": "Wild swing", "check": -3})
    assert table.answer("hound", "decline", faces=[2, 5])["result"]["actor_total"] == 8  # 9 - 3 + 2
