"""Example bodies for Kakuseihen."""

from typing import Any

Examples = dict[str, dict[str, Any]]

CHECKS: Examples = {
    "A shot on the move, with a worn gun": {"value": 75, "with_minor": True, "accident_value": 60},
    "Focused, raised by fate": {"value": 35, "focus_turns": 2, "fate_raise": True, "house_rules": {"fate_raise": 20}},
    "Magic that takes the automatic success": {"value": 64, "magic": True, "take_automatic": True},
}
DAMAGE: Examples = {
    "A weakness, with a fate point": {
        "base_power": 18,
        "power_dice": 2,
        "fate_points": 1,
        "awakening_stage": 2,
        "affinity": "weak",
        "defense": 6,
    },
    "A spread attack on a fumbled dodge": {
        "base_power": 21,
        "power_dice": 2,
        "spread": True,
        "defense": 9,
        "dodge_fumble": "heavy",
    },
}

_SHOT = {
    "weapon": {
        "name": "Old pistol",
        "kind": "ranged",
        "value": 70,
        "base_power": 14,
        "power_dice": 2,
        "accident_value": 85,
        "semi_auto": True,
    },
    "fire": "semi_auto",
    "advanced": 10,
    "targets": [{"name": "Alley ghoul", "defense": 5, "reaction": {"book_evasion": 35}}],
}
ATTACKS: Examples = {
    "A semi-auto shot with an advanced technique": _SHOT,
    "A spell over two targets": {
        "skill": {
            "name": "Ember rain",
            "kind": "magic",
            "value": 62,
            "base_power": 20,
            "power_dice": 3,
            "element": "fire",
            "area": "spread",
        },
        "take_automatic": True,
        "targets": [
            {"name": "Paper doll", "asleep": True, "affinities": [{"element": "fire", "affinity": "weak"}]},
            {
                "name": "Lantern imp",
                "magic_defense": 4,
                "affinities": [{"element": "fire", "affinity": "absorb"}],
                "reaction": {"book_evasion": 20},
            },
        ],
    },
}
ATTACK_ODDS: Examples = {"Will one shot take 20 HP?": {**_SHOT, "hp": 20}}
TURNS: Examples = {
    "Step forward and attack": {"actions": ["talk", "change_row", "support", "attack"]},
    "Too much for one turn": {"actions": ["equip_medium", "focus"]},
}
INITIATIVE: Examples = {
    "One has waited, one delays": {
        "characters": [
            {"name": "Aoi", "movement": 14, "delay_to": 5},
            {"name": "Ren", "movement": 8, "waits": 1},
            {"name": "Alley ghoul", "movement": 11},
        ]
    }
}
FATE_ALLOWANCES: Examples = {"One use gone, with scenario fate": {"fate": 23, "used": 1, "scenario_fate": 2}}
FATE_EFFECTS: Examples = {"One point at stage 2": {"awakening_stage": 2}}
EVASIONS: Examples = {"All three": {"melee": 38, "ranged": 31, "magic": 20}}
RECOVERIES: Examples = {
    "In battle, from an advanced technique": {"value": 45, "advanced": 20},
    "The same after the battle": {"value": 45, "advanced": 20, "after_battle": True},
}
