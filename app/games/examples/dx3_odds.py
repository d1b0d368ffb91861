"""Example bodies for the odds of Double Cross and the search."""

CHECKS = {"Ten dice at critical value 7, reaching 30": {"pool": 10, "critical_value": 7, "difficulty": 30}}
OPPOSED_CHECKS = {
    "Hiding from a sentry": {"action": {"pool": 6, "critical_value": 8, "modifier": 2}, "reaction": {"pool": 5}}
}

_MELEE = {"syndrome": "salamandra", "timings": ["major"], "skills": ["melee"], "difficulty": "opposed"}
EFFECTS = [
    {
        "name": "コンセントレイト:サラマンダー",
        "syndrome": "salamandra",
        "level": 2,
        "timings": ["major"],
        "skills": ["syndrome"],
        "cost": 2,
        "modifiers": {"critical": "-LV", "critical_floor": 7},
    },
    {**_MELEE, "name": "熾火の拳", "level": 3, "cost": 2, "attack_kind": "melee", "modifiers": {"attack": "LV*2"}},
    {**_MELEE, "name": "血潮の拍子", "level": 2, "cost": 3, "modifiers": {"dice": "LV+1"}},
]
_ATTACKER = {
    "effects": EFFECTS,
    "encroachment": 85,
    "ability": 5,
    "skill_level": 4,
    "weapon": {"range": "close", "attack": 5, "accuracy": -1},
}
ATTACKS = {
    "Will it drop the guard captain?": {
        **_ATTACKER,
        "targets": [{"name": "警備隊長", "dodge": {"pool": 6, "modifier": 2}, "armor": 5}],
        "hp": 30,
    }
}
BACKTRACKS = {"132% with five Loises": {"encroachment": 132, "loises": 5}}
SEARCHES = {
    "The most damage for up to 6 encroachment": {
        **_ATTACKER,
        "skill": "melee",
        "budget": 6,
        "dodge": {"pool": 6, "modifier": 2},
        "armor": 5,
    }
}
