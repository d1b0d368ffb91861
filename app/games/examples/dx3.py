"""Bodies for the docs. The effects are invented."""

CHECKS = {"Eight dice with Concentrate": {"pool": 8, "critical_value": 8, "modifier": 4, "difficulty": 20}}

OPPOSED_CHECKS = {
    "Sneaking past a guard": {"action": {"pool": 5, "modifier": 2}, "reaction": {"pool": 3, "modifier": 1}}
}

CONCENTRATE = {
    "name": "Concentrate: salamandra",
    "syndrome": "salamandra",
    "level": 2,
    "timings": ["major"],
    "skills": ["syndrome"],
    "cost": 2,
    "modifiers": {"critical": "-LV", "critical_floor": 7},
}
CINDER_LANCE = {
    "name": "Cinder Lance",
    "syndrome": "salamandra",
    "level": 3,
    "max_level": 5,
    "timings": ["major"],
    "skills": ["rc"],
    "difficulty": "opposed",
    "target": "single",
    "range": "sight",
    "cost": 2,
    "attack_kind": "ranged",
    "modifiers": {"attack": "LV*2+2"},
}
ASH_BLOOM = {
    "name": "Ash Bloom",
    "syndrome": "salamandra",
    "max_level": 3,
    "timings": ["major"],
    "skills": ["syndrome"],
    "sets_target": "area_selective",
    "cost": 4,
    "min_encroachment": 80,
}
TUSK_RUSH = {
    "name": "Tusk Rush",
    "syndrome": "chimaera",
    "max_level": 5,
    "timings": ["major"],
    "skills": ["melee"],
    "difficulty": "opposed",
    "range": "weapon",
    "cost": 2,
    "attack_kind": "melee",
    "modifiers": {"dice": "LV+1"},
}

COMBOS = {
    "Three effects at 104%": {"effects": [CONCENTRATE, CINDER_LANCE, ASH_BLOOM], "encroachment": 104},
    "Three rules broken at once": {"effects": [CINDER_LANCE, ASH_BLOOM, TUSK_RUSH], "encroachment": 65},
    "The GM's ruling": {
        "effects": [CINDER_LANCE, ASH_BLOOM],
        "encroachment": 78,
        "gm": {"waive": ["dx3.use.restriction"], "range": {"meters": 10}},
    },
}

BUILDS = {
    "A cross breed": {
        "syndromes": ["salamandra", "chimaera"],
        "concentrate": "salamandra",
        "effects": [CINDER_LANCE, ASH_BLOOM, TUSK_RUSH],
    }
}

ATTACKS = {
    "An area attack: one dodges, one guards": {
        "effects": [CONCENTRATE, CINDER_LANCE, ASH_BLOOM],
        "encroachment": 85,
        "ability": 5,
        "skill_level": 4,
        "targets": [{"name": "Hound", "dodge": {"pool": 6, "modifier": 2}}, {"name": "Warden", "guard": 4, "armor": 5}],
    },
}

DECLARATIONS = {
    "A setup process": {
        "characters": [
            {"name": "Warden", "initiative": 9, "side": "enemy"},
            {"name": "Akari", "initiative": 9},
            {"name": "Hound", "initiative": 14, "side": "enemy"},
        ]
    }
}

BONUSES = {"At 132%": {"encroachment": 132}}

SCENE_ENTRIES = {"Close to the first bonus": {"encroachment": 56}}

IMPULSE_CHECKS = {"Before the climax": {"encroachment": 82, "mind": 4, "will": 1}}

BACKTRACKS = {"Five Loises left": {"encroachment": 128, "loises": 5, "e_loises": 2, "extra": True}}
