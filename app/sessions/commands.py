"""The commands that every game has: a note, and the GM's correction of any value."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from annotated_types import Len
from jsonpatch import JsonPatchException, JsonPointerException, apply_patch
from pydantic_core import from_json, to_json

from rules.core.errors import Invalid
from rules.core.model import Checked, Pattern, Prose, model
from rules.core.play import Command, Handler, Outcome, Seat, Whispering
from rules.core.referee import Referee
from rules.core.wording import say

from ..http.parsing import escape
from ..http.problems import Failure, FieldError, invalid

MAX_CORRECTED = 10**9
MAX_DEPTH = 16
MAX_KEY_LENGTH = 40


def _like_state(value: Any, pointer: str = "") -> Any:
    """The log keeps a value even if a later change overwrites it, so it must be one that an export can hold."""
    if isinstance(value, int | float) and not abs(value) <= MAX_CORRECTED:
        raise Invalid(pointer, "input/magnitude", limit=MAX_CORRECTED)
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if pointer.count("/") >= MAX_DEPTH or len(str(key)) > MAX_KEY_LENGTH:
                raise Invalid(pointer, "input/unlike_state", depth=MAX_DEPTH, length=MAX_KEY_LENGTH)
            _like_state(part, pointer + escape(key))
    return value


@model
class Note(Whispering):
    """Write a line in the log (メモ)."""

    type: Literal["note"]
    text: Annotated[str, Len(1, 10_000)]
    """What to write."""


@model
class Change:
    """One RFC 6902 operation."""

    op: Literal["add", "remove", "replace"]
    """What to do."""
    path: Annotated[str, Len(1, 500), Pattern("^/")]
    """A JSON Pointer into `state`, such as `/characters/0/hp`."""
    value: Annotated[Any, Checked(_like_state)] = None
    """The new value, for `add` and `replace`."""


@model
class Correct(Command):
    """The GM overrules any stored value (GM修正). No rule follows from the change; derived values are worked out anew."""

    type: Literal["correct"]
    changes: Annotated[tuple[Change, ...], Len(1, 100)]
    """Applied in order to the state as the GM sees it, all or none. Only GMs see them."""
    reason: Prose = ""
    """Shown to the table."""


def note(state: Any, command: Note, seat: Seat, ref: Referee) -> Outcome[Any, None]:
    ref.summarize("summary/note", text=command.text)
    return Outcome(state, None, show_command=True)


NOTE: Handler[Any] = Handler(note, {"text": "We break for ten minutes."})


def correction(admit: Callable[[bytes], Any], example: Any) -> Handler[Any]:
    """`admit` turns JSON into a state that the game can play on, or raises `invalid_request`."""

    def correct(state: Any, command: Correct, seat: Seat, ref: Referee) -> Outcome[Any, None]:
        document = from_json(to_json(state))
        for index, change in enumerate(command.changes):
            try:
                apply_patch(document, [from_json(to_json(change))], in_place=True)
            except (JsonPatchException, JsonPointerException, TypeError, ValueError, LookupError):
                raise Invalid(f"/changes/{index}/path", "input/no_stored_value", path=change.path) from None
        try:
            corrected = admit(to_json(document))
        except Failure as failure:
            causes = [say("input/in_state", path=e.pointer, text=e.text) for e in failure.members["errors"]]
            raise invalid([FieldError(pointer="/changes", text=say("input/causes", causes=causes))]) from None
        ref.summarize("summary/correct", reason=command.reason)
        with ref.private():
            paths = [change.path for change in command.changes]
            ref.summarize("summary/correct_paths", paths=paths, reason=command.reason)
        return Outcome(corrected, None)

    return Handler(correct, {"changes": [{"op": "replace", "path": "/house_rules", "value": example}]}, gm_only=True)
