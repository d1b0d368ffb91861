"""Teams without abilities, players' own teams, and single judges."""

from tests.rules.broom_raid.play.table import EMBER, columns, declare, resolve, seated, start
from tests.rules.broom_raid.teams import SEVEN
from tests.support.rulings import rules_of

DOLL = {**EMBER, "id": "doll", "name": "Doll", "pilot": {"critical_values": [], "fumble_values": []}}


def test_an_exempt_team_needs_no_abilities_until_it_would_roll_one(client):
    table = seated(client)
    assert table.refused("add_team", **DOLL)["errors"][0]["pointer"] == "/pilot/dexterity"
    table.do("add_team", **DOLL, exempt_at_normal_move=True)
    table.do("add_course", id="hill", name="Hill", difficulty=9, length=20)
    assert rules_of(table.refused("start_race", course="hill", revision=3)["violations"]) == ["broom.leg.exempt"]
    table.do("start_race", course="hill", revision=2, teams=["doll"])
    for abilities in [], ["luck"]:
        refusal = table.refused("declare_leg", decision=table.decision("doll"), move="full", abilities=abilities)
        assert rules_of(refusal["violations"]) == ["broom.leg.exempt"]
    table.do("declare_leg", decision=table.decision("doll"), move="normal")
    assert columns(resolve(table, [])["result"]["teams"], "distance") == [(4,)]


def test_a_player_with_leave_enters_and_adjusts_a_team_of_their_own(client):
    table = seated(client, players_may=["add_character", "adjust"])
    for kept_to_the_gm in "exempt_at_normal_move", "offstage":
        assert table.refused("add_team", "p2", **{**EMBER, "id": "own", kept_to_the_gm: True})["status"] == 403
    table.do("add_team", "p2", **{**EMBER, "id": "own"})
    assert table.refused("adjust", "p1", actor="own", pilot_hp=-4)["status"] == 403
    assert table.do("adjust", "p2", actor="own", pilot_hp=-4)["summary"] == "Ember's pilot takes 4 damage (HP 30→26)."


def test_a_single_judge_uses_the_sheet_and_only_prana_that_is_not_promised(client):
    table = start(seated(client), 3)
    declare(table, {"bonuses": {"luck": {"prana": 4}}}, {}, "declare_judges")
    refusal = table.refused("make_judge", "p1", actor="ember", ability="perception", prana=3)
    assert rules_of(refusal["violations"]) == ["broom.judge.prana"]
    # 9 + 7 + 2 only ties.
    event = table.do("make_judge", "p1", SEVEN, actor="ember", ability="perception", prana=2, target=18, opposed=True)
    assert (event["result"]["total"], event["result"]["success"]) == (18, False)
    assert table.state()["teams"][0]["pilot_prana"] == 4
