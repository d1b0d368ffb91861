"""A three-race series over HTTP, one race for each revision. Every figure is worked out in the comments."""

from tests.rules.broom_raid.play.table import CRUISE, columns, declare, resolve, seated, start
from tests.support.sessions import patched

PLACING = ("team", "place", "total", "arrival_round", "missed_checkpoints", "score")
GAUGES = ("pilot_hp", "pilot_prana", "partner_hp", "partner_prana")


def race_one(table):
    start(table, 1, "canyon", difficulty=4, length=50, checkpoints=[{"start": 15, "end": 25}])
    declare(table, {"move": "full", "support": True, "abilities": ["dexterity"]}, {**CRUISE, "check": "partner"})
    # Ember: agility 20 + 8 = 28, 6 squares. Support 30 + 7 = 37 takes 3 off 15 + 4: target 16. 10 + 6 meets it.
    # It passes the span while supporting. Gale: 10 + 7 = 17, 4 squares, target 10; it stops inside and checks.
    resolve(table, [4, 4, 3, 4, 3, 3, 2, 2])
    racers = table.state("p2")["race"]["racers"]
    assert columns(racers, "distance", "checkpoints") == [(28, ["missed"]), (17, ["checked"])]

    declare(
        table,
        {"move": "full", "abilities": ["luck"], "bonuses": {"agility": {"prana": 2}}},
        {"move": "full", "abilities": ["dexterity"], "bonuses": {"dexterity": {"prana": 4}}},
    )
    # Ember: 20 + 7 + 2 = 29, target 19; a fumble gives 8 − 10, so it moves 14, to 42, and the pilot takes 3 + 5.
    # Gale: a critical, 24 + 10 + 5 = 39, 8 squares, target 23; 10 + 9 + 4 meets it, and 17 + 39 = 56 is home.
    event = resolve(table, [3, 4, 1, 2, 3, 5, 6, 6, 2, 3, 4, 5])
    assert event["summary"] == (
        "Gale comes home in round 2 and wins, 14 ahead of Ember. #1 Gale (at 56, score 4), #2 Ember (at 42, "
        "halved by failed piloting, 8 damage to the pilot, checkpoints missed: 1, score 2)."
    )
    # Gale 6 − 2. Ember, at 21 a round, is past 50 in round 3: 6 − 3 − 1.
    return [("gale", 1, 56, 2, 0, 4), ("ember", 2, 42, 3, 1, 2)]


def race_two(table):
    start(table, 2, "forest", difficulty=1, length=4, checkpoints=[{"start": 3, "end": 4}])
    both = {"move": "normal", "abilities": ["dexterity", "perception"]}
    declare(table, both, {**both, "support": True, "bonuses": {"attack": {"prana": 3}}})
    # Ember: 4 squares, target 25; a fumble gives 19 − 10, so it moves 2 and both riders take 2 + 4.
    # Gale, in darkness: 2 squares. Support (30 + 7 + 3) ÷ 5 − 1 = 7 off 15; 19 + 2 passes.
    event = resolve(table, [2, 1, 2, 4, 3, 4, 1, 1], conditions=[{"target": "gale", "before": -1}])
    assert [team["leg"]["piloting_target"] for team in event["result"]["teams"]] == [25, 8]
    assert columns(event["result"]["teams"], "distance", "nearing") == [(2, [0]), (2, [0])]

    declare(table, {**both, "pilot_acts": True}, both)
    # Both move 3, at target 20, with 19 + 7, and check in passing. Tied at 5, they roll agility:
    # 20 + 10 against 24 + 6, then 20 + 11 against 24 + 4.
    assert resolve(table, [3, 4, 3, 4, 5, 5, 3, 3, 5, 6, 2, 2])["summary"] == (
        "Ember comes home level with Gale in round 2, and wins on an opposed agility judge. "
        "#1 Ember (at 5 Sq, score 4), #2 Gale (at 5 Sq, score 4). Gale leads the series with 8."
    )
    return [("ember", 1, 5, 2, 0, 4), ("gale", 2, 5, 2, 0, 4)]


def race_three(table):
    start(table, 3, "summit", difficulty=4, length=None)
    declare(table, {"move_bonus": 1, "bonuses": {"luck": {"prana": 4}}}, {}, "declare_judges")
    # Ember: 27 rises to 30; 17, 16, 8 + 7 + 4 = 19 and 30 + 10 + 8 = 48 make 130. (160 − 130) ÷ 5 = 6; 11 − 6.
    # Gale: 31, 17, 16, 15 and a fumbled 20 make 99. (160 − 99) ÷ 5 = 12; 11 − 12 − 1.
    resolve(table, [*[3, 4] * 4, 5, 6, 4, 4, *[3, 4] * 4, 2, 2], "resolve_race")
    return [("ember", 1, 130, 6, 0, 5), ("gale", 2, 99, 12, 1, -2)]


def test_a_series_of_three_races(client):
    """broom.leg.distance, broom.leg.finish, broom.leg.score, broom.r3.score"""
    table = seated(client)
    followed = table.state("p1")
    seen = len(table.events("p1"))
    expected = [race_one(table), race_two(table), race_three(table)]

    state = table.state("p1")
    assert [columns(record["placings"], *PLACING) for record in state["results"]] == expected
    assert columns(state["series"], "team", "place", "score") == [("ember", 1, 11), ("gale", 2, 6)]
    # Ember: HP 30 − 8 − 6 and 25 − 6, prana 6 − 2 − 4. Gale: prana 6 − 4 and 4 − 3.
    assert columns(state["teams"], *GAUGES) == [(16, 0, 19, 4), (30, 2, 25, 1)]
    assert (state["race"], state["awaiting"]) == (None, [])
    for event in table.events("p1")[seen:]:
        followed = patched(followed, event)
    assert followed == state
    japanese = table.call("GET", "/events", "p2", params={"lang": "ja", "limit": 1000}).json()["items"]
    assert japanese[-1]["summary"] == (
        "Emberが合計130で、Galeに31の差をつけて優勝。1位 Ember（合計130、第6ラウンド着、スコア5）、"
        "2位 Gale（合計99、第12ラウンド着、チェックポイント取り逃がし1、スコア-2）。総合首位はEmber（スコア11）。"
    )
