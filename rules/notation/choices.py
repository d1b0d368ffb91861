"""Reading `choice`, whose items are free text and stay exactly as typed."""

import re

from ..core.wording import say
from .errors import BadCommand
from .folding import fold
from .syntax import Choice

MAX_ITEMS = 1_000

_OPENING = re.compile(r"CHOICE([0-9]{0,9})([\[(]|\s+)")
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})|([A-Z])-([A-Z])")


def read_choice(text: str, folded: str, start: int) -> tuple[Choice, int]:
    """The command that begins at `start`, and where it ends."""
    opening = _OPENING.match(folded, start)
    if not opening:
        raise BadCommand(start, say("roll.input/choice"))
    brackets = {"[": "[]", "(": "()"}.get(opening[2], "")
    first = opening.end()
    if brackets:
        end = _closing(folded, first, brackets)
        inside = text[first : end - 1]
        # Japanese commas part the items only where no ASCII one does.
        items = inside.split(",") if "," in inside else re.split("[，、]", inside)
    else:
        end = len(text)
        items = text[first:].split()
    items = [item.strip() for item in items if item.strip()]
    if len(items) == 1:
        items = _expand(items[0], first)
    if not items:
        raise BadCommand(first, say("roll.input/choice"))
    if len(items) > MAX_ITEMS:
        raise BadCommand(first, say("input/too_many", limit=MAX_ITEMS))
    takes = int(opening[1] or 1)
    if not 1 <= takes <= len(items):
        raise BadCommand(opening.start(1), say("roll.input/takes", items=len(items)))
    return Choice(items, takes, brackets), end


def _closing(folded: str, first: int, brackets: str) -> int:
    """Where the list ends. An unmatched bracket is an item's own if a comma and another such bracket follow."""
    depth, closers = 0, []
    for index, letter in enumerate(folded[first:], first):
        if letter == brackets[1] and depth == 0:
            closers.append(index + 1)
        else:
            depth += (letter == brackets[0]) - (letter == brackets[1])
    if not closers:
        raise BadCommand(len(folded), say("roll.input/unfinished"))
    return closers[-1] if "," in folded[closers[0] : closers[-1]] else closers[0]


def _expand(item: str, at: int) -> list[str]:
    """`1-5` or `A-E` as a list, and nothing for any other lone item."""
    ends = _RANGE.fullmatch(fold(item))
    if not ends or item[0].islower() != item[-1].islower():
        return []
    if ends[3]:
        letters = "".join(map(chr, range(ord(ends[3]), ord(ends[4]) + 1)))
        return list(letters.lower() if item[0].islower() else letters)
    numbers = range(int(ends[1]), int(ends[2]) + 1)
    if len(numbers) > MAX_ITEMS:
        raise BadCommand(at, say("input/too_many", limit=MAX_ITEMS))
    return [str(number) for number in numbers]
