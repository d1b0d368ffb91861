"""A whole scenario against a real server. Every figure is worked out in the comments."""

from tests.rules.dx3.play.cast import AKARI, GORO, HOUND, MIO, WARDEN, answer, broken, member, waiting
from tests.support.rulings import rules_of
from tests.support.sessions import Table


def gauges(table, id):
    return member(table, id)["hp"], member(table, id)["encroachment"]


def test_from_the_opening_to_backtrack(server):
    """dx3.round"""
    pcs = ["akari", "goro", "mio"]
    table = Table(server.client, "dx3", players=pcs)
    for character in (AKARI, GORO, MIO, HOUND, WARDEN):
        table.do("add_character", **character)
    for id in pcs:
        table.do("assign", actor=id, seat=table.seats[id])

    # The opening: Mio goes to 45% and finds a lead with 7.
    table.do("start_scene", faces=[5], entering=[{"actor": "mio"}])
    assert table.do("make_check", "mio", [7], actor="mio", skill="info:UGN", difficulty=7)["summary"].endswith(
        "success"
    )
    table.do("end_scene")

    # The climax: 80 + 9, 30 + 4, 45 + 1. Akari's impulse check (2 + 2 dice) passes and adds 3 + 4: 96%.
    enemies = [{"actor": id, "engagement": "gate"} for id in ("hound", "warden")]
    table.do("start_scene", faces=[9, 4, 1], entering=[*({"actor": id} for id in pcs), *enemies])
    table.do("set_distance", first="main", second="gate", meters=8)
    table.do("impulse_check", "akari", [9, 1, 2, 3, 3, 4], targets=["akari"])
    assert [gauges(table, id) for id in pcs] == [(24, 96), (27, 34), (24, 46)]

    # Setup: the Hound (7) resolves before Mio (6), who then withdraws.
    table.do("start_battle")
    assert waiting(table) == [("intent", "mio"), ("intent", "hound")]
    answer(table, "declare_intent", "mio", "mio")
    answer(table, "declare_intent", "hound")
    assert broken(table, "use_effects", by="mio", actor="mio", effects=["Rally"]) == ["dx3.use.timing"]
    table.do("use_effects", actor="hound", effects=["Secret Howl"], decision=table.decision("hound"))
    assert "dx3.use.withdraw" in rules_of(answer(table, "withdraw", "mio", "mio")["steps"])
    assert gauges(table, "mio") == (24, 46)

    # Akari: 2 + 2 dice at critical 8, 10 + 4 + 4 = 18. The cost of 2 + 2 + 4 takes her to 104%.
    table.do("attack", "akari", [8, 2, 3, 7, 4], actor="akari", combo="Wildfire", targets=["hound", "warden"])
    assert (table.state("mio")["action"]["total"], gauges(table, "akari")) == (18, (24, 104))
    reaction = table.decision("hound")
    server.restart()
    # The Hound ties with 8 + 10; the Warden guards.
    table.do("react", faces=[8, 2], decision=reaction, reaction="dodge")
    answer(table, "react", "warden", reaction="guard", weapon="Secret Shield")
    # Flare already sees 104% (level 2: +10); Cinder Lance stays level 3 (+8). 3 + 4 + 18 = 25, less 5 and 4.
    flare = table.do("use_effects", "akari", [3, 4], actor="akari", effects=["Flare"], decision=table.decision("akari"))
    assert flare["result"]["damage_roll"] == 25
    assert flare["result"]["hits"][1] == {"target": "warden", "hit": True, "damage": None}
    assert [gauges(table, id) for id in ("hound", "warden", "akari")] == [(25, 0), (7, 0), (24, 107)]
    table.do("end_turn", "akari", actor="akari")

    # The Hound hits with 10 + 2 against Goro's 9 - 1. Damage 6 + 5 + 9 + 10 = 30, less 2: he is downed.
    table.do("move", actor="hound", engagement="main")
    table.do("attack", faces=[10, 3, 2], actor="hound", weapon="Secret Fangs", targets=["goro"])
    answer(table, "react", "goro", "goro", [9, 1, 2], reaction="dodge")
    assert "dx3.downed" in rules_of(answer(table, "resume", "hound", faces=[6, 5])["steps"])
    assert "dx3.resurrect" in rules_of(table.do("resurrect", "goro", [6], actor="goro")["steps"])
    assert gauges(table, "goro") == (6, 40)
    table.do("end_turn", actor="hound")

    # Mio shoots with 9: 9 + 3 - 5 takes the Warden's last 7.
    table.do("attack", "mio", [9, 2], actor="mio", weapon="Pistol", targets=["warden"])
    answer(table, "decline", "warden", faces=[9])
    assert member(table, "warden", by="mio")["downed"]
    table.do("end_turn", "mio", actor="mio")

    # Goro's hands are +9 (45%). 3 + 2 dice at critical 8: 10 + 10 + 7 + 2 = 29 against 15; 6 + 5 + 5 + 9 = 25 (49%).
    hands = {"bare_hands": {"attack": "Horn", "guard": "Shell"}}
    table.do("use_effects", "goro", actor="goro", effects=["Horn", "Shell"], choices=hands)
    table.do(
        "attack", "goro", [10, 1, 2, 3, 4, 9, 7], actor="goro", effects=["Tusk Rush", "Concentrate"], targets=["hound"]
    )
    answer(table, "react", "hound", faces=[5, 2, 6, 5, 5], reaction="dodge")
    assert [gauges(table, id) for id in ("hound", "goro")] == [(0, 0), (6, 49)]
    table.do("end_turn", "goro", actor="goro")
    assert (table.state()["round"], waiting(table)) == (2, [("declaration", "mio")])
    table.do("end_scene")
    assert member(table, "goro")["lasting"] == []

    # Akari: 107 - 1 - (2 + 2 + 2) = 100, then the extra 3 + 3 + 3. Goro: 49 - 2 - 7. Mio's D-Lois gives no die.
    table.do("start_backtrack")
    answer(table, "backtrack", "akari", "akari", [1, 2, 2, 2])
    answer(table, "roll_extra", "akari", "akari", [3, 3, 3])
    answer(table, "backtrack", "goro", "goro", [2, 7])
    answer(table, "backtrack", "mio", "mio", [4, 5], doubled=True, use_e_loises=False)
    table.do("end_scenario")
    assert [(member(table, id)["encroachment"], member(table, id)["backtrack"]) for id in pcs] == [
        (91, "returned"),
        (40, "returned"),
        (37, "returned"),
    ]
    assert "Secret" not in str([table.events("mio"), table.state("mio")])
