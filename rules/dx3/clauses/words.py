"""How the pieces of a clause reach their wording."""

from collections.abc import Sequence

from ...core.wording import Argument, Phrase, say


def phrase(key: str, /, **args: Argument) -> Phrase:
    return say(f"dx3.clause/{key}", **args)


def joined(parts: Sequence[Argument], by: str) -> Argument:
    """One or more parts with `or`, `and` or `then` (a new sentence) between them."""
    if len(parts) == 1:
        return parts[0]
    half = len(parts) // 2
    return phrase(by, first=joined(parts[:half], by), second=joined(parts[half:], by))
