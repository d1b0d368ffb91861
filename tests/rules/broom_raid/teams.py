"""A team to test with. On 3 and 4 its judges are 27, 17, 16, 15 and 37; the pilot fumbles on 3, the partner on 4."""

SEVEN = [3, 4]


def team(name="Ember", *, broom=(), pilot=(), partner=(), **more):
    return {
        "name": name,
        "broom": {"agility": 20, "move": 4, **dict(broom)},
        "pilot": {
            "dexterity": 10,
            "perception": 9,
            "luck": 8,
            "critical_values": [12],
            "fumble_values": [3],
            **dict(pilot),
        },
        "partner": {"attack": 30, "critical_values": [11], "fumble_values": [4], **dict(partner)},
        **more,
    }
