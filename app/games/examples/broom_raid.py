"""Bodies that the docs offer for Broom Raid."""

JUDGES = {
    "A piloting judge with prana": {
        "ability": 10,
        "critical_values": [7],
        "fumble_values": [5],
        "prana": 3,
        "release_limit": 4,
        "target": 20,
    },
}

_EMBER = {
    "name": "Ember",
    "broom": {"agility": 20, "move": 4},
    "pilot": {"dexterity": 10, "perception": 9, "luck": 8, "critical_values": [7], "fumble_values": [5]},
    "partner": {"attack": 30, "critical_values": [11], "fumble_values": [4]},
}
_GALE = {
    "name": "Gale",
    "broom": {"agility": 24, "move": 3},
    "pilot": {"dexterity": 8, "perception": 11, "luck": 7, "critical_values": [9], "fumble_values": [3]},
    "partner": {"attack": 26, "critical_values": [6], "fumble_values": [10], "weapons": "close_only"},
}

RACES = {
    "Two teams, one with move +1 and prana": {
        "course": {"difficulty": 4},
        "teams": [_EMBER, {**_GALE, "move_bonus": 1, "bonuses": {"luck": {"prana": 3}}}],
    },
}

LEGS = {
    "Revision 1: a full move with support": {
        "revision": 1,
        "course": {"difficulty": 3},
        "team": _EMBER,
        "move": "full",
        "support": True,
        "abilities": ["dexterity"],
    },
    "Revision 2: a normal move in darkness": {
        "revision": 2,
        "course": {"difficulty": 3},
        "team": _GALE,
        "move": "normal",
        "abilities": ["dexterity", "perception"],
        "modifiers": {"before": -1},
    },
}

ROUNDS = {
    "Revision 1: the second round, at a checkpoint": {
        "revision": 1,
        "course": {"difficulty": 4, "length": 60, "checkpoints": [{"start": 30, "end": 40}]},
        "round": 2,
        "teams": [
            {"team": _EMBER, "distance": 22, "move": "full", "support": True, "abilities": ["dexterity"]},
            {"team": _GALE, "distance": 17, "move": "normal", "check": "partner", "abilities": ["perception"]},
        ],
    },
}
