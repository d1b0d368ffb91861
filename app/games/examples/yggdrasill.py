"""Example bodies for Yggdrasill's routes."""

LUCK = {"parameter": "luck", "value": 16, "pp": 14}

CHECKS = {
    "Picking a lock, with a friend's yell": {"value": 8, "concentration": 2, "yells": 1, "target": 14},
    "Trusting to luck": {"value": 3, "replacement": LUCK, "target": 18},
}
REPLACEMENTS = {"The first of the session": LUCK}
FAINT_ROLLS = {"Down to 3 HP": {"hp_before": 11, "hp": 3}}

WOUNDED = {"hp": 9, "max_hp": 28, "pp": 6, "max_pp": 20, "runaway": 64}
SLASH = {"hit": {"value": 9, "boosts": 1}, "evade": {"value": 8}, "damage": {"d6": 2, "flat": 6}, "defense": 4}
ENDING = {"runaway": 118, "initial_runaway": 10, "factor_dice": -3, "critical_level": 2, "pp_spent": 27}

OPPOSED_CHECKS = {"A chase": {"actor": {"value": 7, "boosts": 1}, "opponent": {"value": 9}}}
DERIVED_CHECKS = {
    "Sizing up a stranger": {"kind": "sense_strength", "actor": {"value": 8}, "opponent": {"value": 7}},
    "Creeping up on a guard": {"kind": "ambush", "actor": {"value": 9, "concentration": 2}, "opponent": {"value": 6}},
}
DIFFICULTIES = {"By code": {"code": "SA"}, "For a skill of 7": {"skill_value": 7}}
INITIATIVES = {
    "Two PCs and a beast": {
        "characters": [
            {"name": "Akira", "side": "pc", "action_value": 9, "concentration": 3},
            {"name": "Mio", "side": "pc", "action_value": 8},
            {"name": "Iron hound", "side": "enemy", "action_value": 12},
        ]
    }
}
ATTACKS = {
    "A boosted slash": SLASH,
    "A counter": {"hit": {"value": 9, "bursts": 1}, "evade": {"value": 7}, "damage": {"d6": 2}, "instant": True},
}
ATTACK_ODDS = {"Will a boosted slash finish it?": {**SLASH, "hp": 10}}
FIRST_AID_CHECKS = {"Patching up a friend": {"value": 9, "skill": "technique", "gauges": WOUNDED}}
ITEM_USES = {"Calming down": {"item": "magnum_z", "gauges": WOUNDED}}
RESTS = {"A quiet scene": {"gauges": WOUNDED}}
SLEEPS = {"A night at the inn": {"endurance": 11, "spirit": 14, "gauges": WOUNDED}}
RESUSCITATIONS = {"The first try": {"value": 10, "concentration": 5, "yells": 1}}
CONDITION_ROLLS: dict[str, object] = {"The start of play": {}}
RUNAWAY_RISES = {
    "Spending 8 PP at 64%": {
        "gauges": WOUNDED,
        "rise": 8,
        "activation_type": "reaction",
        "power_attack": {"d6": 2, "flat": 4},
    }
}
SETTLEMENTS = {"The MVP rolls everything": {**ENDING, "awards": ["mvp"], "suppression_dice": 8, "karma": "昇華者"}}
SETTLEMENT_ODDS = {"How many dice must the MVP roll?": {**ENDING, "awards": ["mvp"]}}
