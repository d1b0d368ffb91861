"""Bodies for the docs. The effects are invented."""

CHECKS = {"Eight dice with Concentrate": {"pool": 8, "critical_value": 8, "modifier": 4, "difficulty": 20}}

OPPOSED_CHECKS = {
    "Sneaking past a guard": {"action": {"pool": 5, "modifier": 2}, "reaction": {"pool": 3, "modifier": 1}}
}
