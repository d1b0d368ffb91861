"""The log as a リプレイ: what one seat saw, by scene and round, without what was undone."""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice
from typing import Any, TypeVar

from jsonpointer import resolve_pointer
from pydantic_core import from_json, to_json

from rules.core.play import SPECTATOR, Seat
from rules.core.wording import say

from ..http.parsing import Json
from ..http.replies import in_pieces
from . import fairness, seats
from .access import Caller
from .batches import render_batch
from .records import seen_by
from .replay_formats import Entry, Writer

T = TypeVar("T")

_BATCH_BYTES = 256 * 1024
_FACES_SHOWN = 40
_LEFT_OUT = ("hidden", "undo", fairness.SPENT)


async def replay(caller: Caller, writer: Writer, secrets: bool) -> AsyncIterator[bytes]:
    visit = await caller.look()
    seat = SPECTATOR if visit.seat.is_gm and not secrets else visit.seat
    names = {one["id"]: one["name"] for one in seats.load(visit.row.seats)}
    return _document(caller, visit.row.name, visit.row.version, _Story(caller, seat, names, writer))


async def _document(caller: Caller, title: str, version: int, story: "_Story") -> AsyncIterator[bytes]:
    """The log is read twice, since an undo comes after what it takes back."""
    yield story.writer.head(title, caller.voice.language).encode()
    async for undone in _batches(caller, version, _undone):
        story.undone |= undone
    async for pieces in _batches(caller, version, lambda records: in_pieces("".join(story.told(records)).encode())):
        async for piece in pieces:
            yield piece
    yield story.writer.foot.encode()


async def _batches(caller: Caller, last: int, render: Callable[[Sequence[str]], T]) -> AsyncIterator[T]:
    read = 0
    while read < last:
        end = min(read + 500, last)
        made, count = await render_batch(caller, read + 1, end, _BATCH_BYTES, lambda some: (render(some), len(some)))
        if not count:
            return  # Deleted meanwhile.
        yield made
        read += count


def _undone(records: Sequence[str]) -> set[int]:
    return {from_json(record)["undoes"] for record in records if '"type":"undo"' in record}


class _Story:
    """Remembers from one batch to the next where play stands."""

    def __init__(self, caller: Caller, seat: Seat, names: dict[str, str], writer: Writer) -> None:
        self._reducer, self._voice, self._seat, self._names = caller.reducer, caller.voice, seat, names
        self.writer = writer
        self.undone: set[int] = set()
        self._reached: dict[str, Any] = {}
        self._counts: dict[str, int] = {}
        self._headings: dict[int, str] = {}
        start = from_json(to_json(self._reducer.play.start(self._reducer.house_rules_type())))
        self._turn_pages([{"path": "", "value": start}], opening=True)

    def told(self, records: Sequence[str]) -> Iterator[str]:
        for event in (seen_by(self._seat, record, self._voice) for record in records):
            if event["version"] in self.undone or event["type"] == "undo":
                continue
            self._turn_pages(event["patch"], opening=True)
            if event["type"] not in _LEFT_OUT:
                yield from (self.writer.heading(level, text) for level, text in sorted(self._headings.items()))
                self._headings.clear()
                yield self.writer.entry(self._entry(event))
            self._turn_pages(event["patch"], opening=False)

    def _turn_pages(self, patch: list[Json], *, opening: bool) -> None:
        """A scene's heading stands before the event that opens it, and a round's after the one that ends the last."""
        for chapter in self._reducer.play.chapters:
            if (chapter.level == 1) != opening:
                continue
            was = now = self._reached.get(chapter.pointer)
            for change in patch:
                if f"{chapter.pointer}/".startswith(f"{change.get('path')}/"):
                    now = resolve_pointer(change.get("value"), chapter.pointer.removeprefix(change["path"]), None)
            self._reached[chapter.pointer] = now
            if now and now != was:
                count = self._counts[chapter.pointer] = self._counts.get(chapter.pointer, 0) + 1
                self._headings[chapter.level] = self._voice(say(chapter.key, number=count if chapter.counted else now))

    def _entry(self, event: Json) -> Entry:
        spoken = (event["command"] or {}).get("text") if event["type"] == "note" else None
        throws = groupby(event["rolls"], lambda roll: roll["throw"])
        return Entry(
            speaker=self._names.get(event["seat"], "—") if spoken or event["type"] == "roll" else None,
            text=str(spoken or event["summary"]),
            dice=[self._throw([*rolls]) for _, rolls in islice(throws, _FACES_SHOWN)],
            secret=self._voice(say("replay/secret")) if event["secret"] else None,
        )

    def _throw(self, rolls: list[Json]) -> str:
        faces = ",".join(str(roll["face"]) for roll in rolls[:_FACES_SHOWN]) + "…" * (len(rolls) > _FACES_SHOWN)
        thrown = f"{len(rolls)}D{rolls[0]['sides']}[{faces}]"
        with suppress(KeyError):  # A chat command's dice have no name.
            return f"{self._voice(say(self._reducer.purpose_key(rolls[0]['purpose'])))} {thrown}"
        return thrown
