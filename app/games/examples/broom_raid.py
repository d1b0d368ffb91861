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
