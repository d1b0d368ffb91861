"""Example bodies for Kakuseihen."""

from typing import Any

Examples = dict[str, dict[str, Any]]

CHECKS: Examples = {
    "A shot on the move, with a worn gun": {"value": 75, "with_minor": True, "accident_value": 60},
    "Focused, raised by fate": {"value": 35, "focus_turns": 2, "fate_raise": True, "house_rules": {"fate_raise": 20}},
    "Magic that takes the automatic success": {"value": 64, "magic": True, "take_automatic": True},
}
