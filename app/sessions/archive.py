"""The export file: its checksum, and reading one back a piece at a time, since it may not fit in memory."""

import codecs
import json
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, BinaryIO

import ijson
from pydantic_core import to_json

from rules.core.wording import Argument, Phrase

from ..http.parsing import Json, parse
from ..http.problems import Failure
from . import limits
from .models import ExportHead
from .records import EventRecord
from .seats import digest
from .tables import FORMAT_VERSION

FORMAT = "saitei-session"
# Room for the largest event or state, even if the file was indented and its Japanese escaped.
_PIECE_BYTES = 4 * limits.MAX_EVENT_BYTES
_PIECE_TOKENS = 1_500_000
_LONGEST_PATH = 1_000
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


class Damaged(Exception):
    """Why a file is not a whole export."""

    def __init__(self, key: str, /, **args: Argument) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, args)


class Checksum:
    """SHA-256 over the head and then each event, each as compact JSON with sorted keys and a newline."""

    def __init__(self, head: Json) -> None:
        self._hash = sha256()
        self.add(head)

    def add(self, part: Any) -> None:
        self._hash.update(_CANONICAL.encode(part).encode() + b"\n")

    def add_in_steps(self, part: Any) -> None:
        """The same, more slowly, but letting other threads run."""
        for piece in _CANONICAL.iterencode(part):
            self._hash.update(piece.encode())
        self._hash.update(b"\n")

    def __str__(self) -> str:
        return self._hash.hexdigest()


class Archive:
    """An export on disk. It is whole only once `events` has been read to its end."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._allowance = _PIECE_BYTES
        self._head = self._read_head()
        self._checksum = self._head.pop("checksum", None)
        if self._head.get("format") != FORMAT:
            raise Damaged("export/foreign")
        if isinstance(found := self._head.get("format_version"), int) and found > FORMAT_VERSION:
            raise Damaged("export/newer", found=found, known=FORMAT_VERSION)
        with damage_at(""):
            self.head = parse(to_json(self._head), ExportHead)
        self._check_head()

    def events(self) -> Iterator[tuple[EventRecord, bytes]]:
        """Each event, with its compact JSON."""
        checksum, version, size = Checksum(self._head), 0, 0

        def summed(event: Any) -> bytes:
            """Only its text is kept, since a large event takes ten times that room as objects."""
            text = to_json(event)
            checksum.add(event)
            return text

        with self._reading():
            for version, text in enumerate(map(summed, ijson.items(self, "events.item", use_float=True)), 1):
                self._allowance = _PIECE_BYTES
                size += len(text)
                if len(text) > limits.MAX_EVENT_BYTES or size > limits.MAX_LOG_BYTES or version > limits.MAX_EVENTS:
                    raise Damaged("export/oversized")
                with damage_at(f"/events/{version - 1}"):
                    record = parse(text, EventRecord)
                if record.version != version:
                    raise Damaged("export/gap", version=version)
                yield record, text
        if version != self.head.version:
            raise Damaged("export/gap", version=min(version, self.head.version) + 1)
        if str(checksum) != self._checksum:
            raise Damaged("export/checksum")

    def read(self, size: int) -> bytes:
        """The parser reads through here, so that one endless value cannot fill the memory."""
        self._allowance -= size
        if self._allowance < 0:
            raise Damaged("export/oversized")
        return self._file.read(size)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        self._allowance = _PIECE_BYTES
        self._file: BinaryIO
        with self._path.open("rb") as self._file:
            self._file.seek(len(codecs.BOM_UTF8) if self._file.read(3) == codecs.BOM_UTF8 else 0)
            try:
                yield
            except (ijson.JSONError, ValueError):
                raise Damaged("export/json") from None

    def _read_head(self) -> Json:
        """Everything but the events, which may stand anywhere among the keys."""
        head, head_tokens, event_tokens = ijson.ObjectBuilder(), 0, 0
        with self._reading():
            # The parser spells out a path for every token in a buffer, so a small one stops deep nesting early.
            for path, kind, value in ijson.parse(self, use_float=True, buf_size=2048):
                if path.startswith("events.item"):
                    event_tokens += 1
                    if kind == "end_map" and path == "events.item":
                        self._allowance, event_tokens = _PIECE_BYTES, 0
                else:
                    # Long strings count for more, since the allowance is renewed by every event.
                    head_tokens += 1 + (len(value) // 8 if isinstance(value, str) else 0)
                    head.event(kind, value)
                if head_tokens > _PIECE_TOKENS or event_tokens > _PIECE_TOKENS or len(path) > _LONGEST_PATH:
                    raise Damaged("export/oversized")
            if not isinstance(head.value, dict) or head.value.pop("events", None) != []:
                raise Damaged("export/foreign")
            to_json(head.value)  # Refuses nesting too deep for the steps that follow.
        return head.value

    def _check_head(self) -> None:
        seats, epochs = self.head.seats, self.head.dice_epochs
        if len({seat.id for seat in seats}) < len(seats) or not any(seat.role == "gm" for seat in seats):
            raise Damaged("export/seats")
        starts = [epoch.from_version for epoch in epochs]
        in_order = starts[0] == 1 and starts == sorted(starts) and starts[-1] <= self.head.version + 1
        if not in_order or any(epoch.seed is not None and digest(epoch.seed) != epoch.commitment for epoch in epochs):
            raise Damaged("export/epochs")


@contextmanager
def damage_at(pointer: str) -> Iterator[None]:
    """Report a malformed part by its place in the file."""
    try:
        yield
    except Failure as failure:
        first = failure.members["errors"][0]
        raise Damaged("export/field", pointer=pointer + first.pointer, text=first.text) from None


def unpack(upload: Path, log: Path, game: str) -> tuple[ExportHead, int]:
    """Check an export whole and write its events to `log`, one a line. Gives its head and the log's size."""
    archive, size = Archive(upload), 0
    if archive.head.game != game:
        raise Damaged("export/game", found=archive.head.game, game=game)
    if len(to_json(archive.head.state)) > limits.MAX_STATE_BYTES:
        raise Damaged("export/oversized")
    with log.open("wb") as file:
        for _, text in archive.events():
            file.write(text + b"\n")
            size += len(text)
    return archive.head, size
