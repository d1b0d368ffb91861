"""Example bodies for the odds of Double Cross and the search."""

CHECKS = {"Ten dice at critical value 7, reaching 30": {"pool": 10, "critical_value": 7, "difficulty": 30}}
OPPOSED_CHECKS = {
    "Hiding from a sentry": {"action": {"pool": 6, "critical_value": 8, "modifier": 2}, "reaction": {"pool": 5}}
}
