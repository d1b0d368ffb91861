"""The odds of a leg, against playing it with every pair of dice."""

from itertools import product

import pytest
from pydantic_core import to_json

from app.http.parsing import parse
from rules.broom_raid.legs import Leg, fly
from rules.broom_raid.odds.legs import leg_odds
from rules.core.dice import TableDice
from rules.core.referee import Referee
from tests.rules.broom_raid.teams import team

NO_CRITICALS = {"critical_values": []}


@pytest.mark.parametrize(("revision", "difficulty"), [(1, 3), (2, 0)])
@pytest.mark.parametrize("move", ["normal", "full"])
@pytest.mark.parametrize("support", [False, True])
def test_success_and_distance_are_the_mean_over_all_dice(revision, difficulty, move, support):
    rider = team(pilot=NO_CRITICALS, partner=NO_CRITICALS, move_bonus=1)
    body = {"revision": revision, "course": {"difficulty": difficulty}, "team": rider, "abilities": ["dexterity"]}
    leg = parse(to_json({**body, "move": move, "support": support, "modifiers": {"after": -1}}), Leg)
    success = distance = 0
    for sums in product(range(2, 13), repeat=1 + support + (move == "full")):
        faces, weight = [], 1
        for total in sums:
            faces += [total // 2, total - total // 2]
            weight *= (6 - abs(total - 7)) / 36
        flown = fly(leg, Referee(TableDice([*faces, 1, 1])))
        success, distance = success + weight * flown.piloting_success, distance + weight * flown.distance
    assert leg_odds(leg)[:2] == pytest.approx((success, distance))
