"""An event as it is stored and exported, and the one filter through which it reaches a seat."""

from collections.abc import Iterable
from dataclasses import field
from typing import Annotated, Any, Literal

from annotated_types import Interval

from rules.core.model import Amount, Id, model
from rules.core.play import Seat
from rules.core.referee import Audience, Remark
from rules.core.wording import Phrase, Speaker

from ..http.parsing import Json, read_in_steps
from ..http.rulings import one_line


@model
class RecordedPhrase:
    """A step or summary before it is put into a language."""

    key: str
    """The message; a step's starts with its rule's id."""
    args: dict[str, Any]
    """What fills the message."""
    audience: list[str] | None
    """The seats that see it beside the GMs; null for everybody."""


@model
class RecordedThrow:
    """Dice thrown together."""

    sides: Annotated[int, Interval(ge=1, le=2**32)]
    """How many sides each has."""
    faces: list[int]
    """The faces that came up."""
    purpose: str
    """What they were for."""
    audience: list[str] | None
    """The seats that see them beside the GMs; null for everybody."""


@model
class RecordedPatches:
    """The change to each audience's view, as RFC 6902 operations."""

    gm: list[dict[str, Any]]
    """For the GMs."""
    table: list[dict[str, Any]] | None
    """For the other seats; null when it is the GMs' own."""
    seats: dict[str, list[dict[str, Any]]]
    """For each seat whose change differs from the table's."""


@model
class RecordedDecisions:
    """The pending decisions as each audience sees them."""

    gm: list[dict[str, Any]]
    """For the GMs."""
    table: list[dict[str, Any]] | None
    """For the other seats; null when it is the GMs' own."""
    seats: dict[str, list[dict[str, Any]]]
    """For each seat whose list differs from the table's."""


@model
class EventRecord:
    """An event with everything in it, as an export holds it."""

    version: int
    """The session's version after it."""
    type: Id
    """The command's type, or `undo`."""
    seat: Id
    """The sender."""
    at: str
    """When, in UTC."""
    secret: bool
    """Whether it is hidden from all but the GMs and `insiders`."""
    insiders: list[str]
    """The sender, the seats whispered to or asked, and for an undo the insiders of what it undoes."""
    undoes: int | None
    """For an undo, the event that it takes back."""
    command: dict[str, Any] | None
    """The command, without its dice."""
    show_command: bool
    """Whether every seat sees the command."""
    result: Any
    """The result for the GMs."""
    shown: Any
    """The result for the other seats; `true` when it is the GMs' own."""
    throws: list[RecordedThrow]
    """The dice."""
    dice_source: Literal["server", "supplied", "mixed"] | None
    """Who rolled them."""
    steps: list[RecordedPhrase]
    """The rules that mattered."""
    summaries: list[RecordedPhrase]
    """Lines for a chat log; each seat gets the last that it may see."""
    patches: RecordedPatches
    """The change to each audience's view."""
    shown_to: dict[str, Any] = field(default_factory=dict)
    """The result for each seat that sees more than `shown`."""
    supplied_throws: Amount | None = None
    """With `mixed` dice, how many of the first throws were supplied."""
    awaiting: RecordedDecisions | None = None
    """The pending decisions after it; null for an event of format 1."""


def listed(audience: Audience) -> list[str] | None:
    return None if audience is None else sorted(audience)


def recorded(remarks: Iterable[Remark]) -> list[Json]:
    return [{"key": one.phrase.key, "args": one.phrase.args, "audience": listed(one.audience)} for one in remarks]


def worded(phrase: Json, voice: Speaker) -> str:
    try:
        return voice(_revived(phrase))
    except (KeyError, TypeError, ValueError, AttributeError):
        # During an upgrade a newer replica may write a message that this one does not have.
        return str(phrase["key"])


def _revived(value: Any) -> Any:
    if isinstance(value, dict):
        return Phrase(value["key"], {name: _revived(argument) for name, argument in value["args"].items()})
    return [_revived(item) for item in value] if isinstance(value, list) else value


def _own(by_audience: Json | None, seat: Seat) -> Any:
    if by_audience is None or seat.is_gm:
        return by_audience and by_audience["gm"]
    return by_audience["seats"].get(seat.id, by_audience["gm" if by_audience["table"] is None else "table"])


def seen_by(seat: Seat, record: str | bytes, voice: Speaker) -> Json:
    """The event as this seat may see it."""
    event, gm = read_in_steps(record), seat.is_gm
    patch, awaiting = _own(event["patches"], seat), _own(event.get("awaiting"), seat)
    if event["secret"] and not gm and seat.id not in event["insiders"]:
        hidden = {"version": event["version"], "type": "hidden", "secret": True, "patch": patch}
        return {**hidden, "awaiting": awaiting} if awaiting else hidden
    shown = event.get("shown_to", {}).get(seat.id, event["shown"])

    def visible(parts: list[Json]) -> list[Json]:
        return parts if gm else [part for part in parts if part["audience"] is None or seat.id in part["audience"]]

    summaries = visible(event["summaries"]) or [{"key": "summary/unseen", "args": {}}]
    seen = {
        "version": event["version"],
        "type": event["type"],
        "seat": event["seat"],
        "at": event["at"],
        "secret": event["secret"],
        "command": event["command"] if gm or event["show_command"] or seat.id == event["seat"] else None,
        "result": event["result"] if gm or shown is True else shown,
        "rolls": [
            {"sides": throw["sides"], "face": face, "throw": number, "purpose": throw["purpose"]}
            for number, throw in enumerate(visible(event["throws"]), 1)
            for face in throw["faces"]
        ],
        # That hidden dice were rolled at all can tell of hidden numbers, as a tie-break does.
        "dice_source": event["dice_source"] if gm or visible(event["throws"]) else None,
        "steps": [
            {"rule": step["key"].partition("/")[0], "text": worded(step, voice)} for step in visible(event["steps"])
        ],
        "summary": one_line(worded(summaries[-1], voice)),
        "patch": patch,
        "awaiting": awaiting,
    }
    return seen if event["undoes"] is None else {**seen, "undoes": event["undoes"]}
