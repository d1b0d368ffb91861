"""Example bodies for Yggdrasill's routes."""

LUCK = {"parameter": "luck", "value": 16, "pp": 14}

CHECKS = {
    "Picking a lock, with a friend's yell": {"value": 8, "concentration": 2, "yells": 1, "target": 14},
    "Trusting to luck": {"value": 3, "replacement": LUCK, "target": 18},
}
REPLACEMENTS = {"The first of the session": LUCK}
FAINT_ROLLS = {"Down to 3 HP": {"hp_before": 11, "hp": 3}}
