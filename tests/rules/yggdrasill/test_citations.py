"""Each ruling cites the rule that decided it, with the figure that the rule gives."""

import pytest

from tests.rules.yggdrasill.play.party import VENOM, Party
from tests.support.rulings import rules_of, ruling

DUEL = {"actor": {"value": 7}, "opponent": {"value": 6}}
BLOW = {"hit": {"value": 9}, "evade": {"value": 8}, "damage": {"d6": 1, "flat": 6}, "defense": 4}
BODY = {"gauges": {"hp": 9, "max_hp": 28, "pp": 6, "max_pp": 20, "runaway": 49}, "power_attack": {"d6": 1, "flat": 4}}
AT_89 = BODY | {"gauges": BODY["gauges"] | {"runaway": 89}}


@pytest.mark.parametrize(
    ("rule", "route", "body", "faces", "expected"),
    [
        ("ygg.check.roll", "checks", {"value": 8}, [3], {"total": 11}),
        ("ygg.check.critical", "checks", {"value": 8}, [6, 6, 1], {"total": 21}),
        ("ygg.check.fumble", "checks", {"value": 8}, [1, 6], {"total": 3}),
        ("ygg.check.target", "checks", {"value": 8, "target": 11}, [3], {"outcome": "failure"}),
        ("ygg.check.great_success", "checks", {"value": 13, "target": 8}, [3], {"factor_dice_earned": 1}),
        ("ygg.check.great_failure", "checks", {"value": 2, "target": 10}, [3], {"outcome": "great_failure"}),
        ("ygg.ae.boost", "checks", {"value": 8, "boosts": 1}, [2, 3], {"total": 13, "pp_cost": 3}),
        ("ygg.runaway.symptom_effects", "checks", {"value": 8, "impaired": True}, [3], {"total": 5}),
        ("ygg.check.opposed", "opposed-checks", DUEL, [2, 3, 1, 2], {"success": False}),
        ("ygg.check.sense_strength", "derived-checks", DUEL | {"kind": "sense_strength"}, [2, 2], {"success": True}),
        ("ygg.check.ambush", "attacks", BLOW | {"ambush": True}, [2, 2, 3], {"damage": 7}),
        ("ygg.attack.damage", "attacks", BLOW | {"defense": 9}, [2, 2, 3], {"damage": 1}),
        ("ygg.attack.decisive", "attacks", BLOW | {"hit": {"value": 18}}, [2, 2, 3, 3], {"damage": 8}),
        ("ygg.attack.smash", "attacks", BLOW | {"evade": {"value": 20}}, [6, 6, 2, 2, 3, 3], {"smash_dice": 1}),
        ("ygg.state.dead", "faint-rolls", {"hp_before": 5, "hp": -20}, [], {"state": "dead"}),
        ("ygg.state.resuscitate", "resuscitations", {"value": 15, "tries_left": 2}, [4, 3, 4], {"hp": 7}),
        ("ygg.heal.sleep", "sleeps", {"endurance": 11, "spirit": 14}, [1, 2, 3, 4], {"hp": 6, "runaway": 11}),
        ("ygg.runaway.activation", "runaway-rises", BODY | {"rise": 1}, [4], {"activation_level": 1}),
        ("ygg.runaway.roll", "runaway-rises", BODY | {"rise": 1}, [4], {"deferred": []}),
        ("ygg.runaway.symptom", "runaway-rises", AT_89 | {"rise": 1}, [1, 5], {"activation_dice": 2}),
        ("ygg.factor.earn", "settlements", {"runaway": 9, "pp_spent": 14}, [], {"factor_dice_earned": 4}),
        ("ygg.factor.debt", "settlements", {"runaway": 9, "factor_dice": -3}, [2, 3], {"final_runaway": 14}),
        (
            "ygg.ending.karma",
            "settlements",
            {"runaway": 9, "suppression_dice": 1, "karma": "昇華者"},
            [3],
            {"suppressed": 6},
        ),
        ("ygg.ending.collapse", "settlements", {"runaway": 100}, [2], {"aftereffect": "sight"}),
        ("ygg.ending.next_start", "settlements", {"runaway": 79, "initial_runaway": 5}, [], {"next_runaway": 15}),
    ],
)
def test_a_ruling_cites_its_rule(client, rule, route, body, faces, expected):
    answer = ruling(client, f"/v1/yggdrasill/{route}", faces, **body)
    assert ({name: answer["result"][name] for name in expected}, rule in rules_of(answer["steps"])) == (expected, True)


def test_a_wipe_and_a_release_burst_cite_their_rules(client):
    table = Party(client)
    table.do("add_effect", actor="akira", effect=VENOM)
    assert "ygg.burst.release" in rules_of(table.do("burst", actor="akira", release=["venom"])["steps"])
    table.fight().do("adjust", actor="mio", hp=-18)
    assert "ygg.round.wipe" in rules_of(table.do("adjust", actor="akira", hp=-18)["steps"])
    assert (table.state()["defeated"], table["akira"]["effects"]) == (True, [])
