"""`/openapi.json` and each game's part of it, compressed and with an `ETag`."""

import asyncio
import gzip
import json
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from anyio import to_thread
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from ..http.problems import Failure
from .slices import for_game

_TAKES_GZIP = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=(1|0\.0*[1-9]))", re.IGNORECASE)


class _Packed(NamedTuple):
    gzipped: bytes
    digest: str


def _pack(document: object) -> _Packed:
    text = to_json(document)
    return _Packed(gzip.compress(text, mtime=0), sha256(text).hexdigest()[:32])


class Documents:
    """They come from the committed file, since building it takes seconds and 30 MiB. A test holds the two equal.

    All are made at the first request, off the event loop, and only their compressed bytes are kept.
    """

    def __init__(self, file: Path, titles: Mapping[str, str]) -> None:
        self._file, self._titles = file, titles
        self._packed: dict[str | None, _Packed] = {}
        self._packing = asyncio.Lock()

    def _pack_all(self) -> dict[str | None, _Packed]:
        # A hook in Python lets the event loop take turns with the parser.
        whole = json.loads(self._file.read_bytes(), object_hook=lambda node: node)
        return {None: _pack(whole)} | {id: _pack(for_game(whole, id, title)) for id, title in self._titles.items()}

    async def serve(self, request: Request) -> Response:
        game = request.path_params.get("game")
        if game is not None and game not in self._titles:
            raise Failure("not_found")
        async with self._packing:
            self._packed = self._packed or await to_thread.run_sync(self._pack_all)
        gzipped, digest = self._packed[game]
        # Weak, since one tag stands for both encodings.
        headers = {"etag": f'W/"{digest}"', "cache-control": "no-cache", "vary": "Accept-Encoding"}
        held = request.headers.get("if-none-match", "")
        if f'"{digest}"' in held or held == "*":
            return Response(status_code=304, headers=headers)
        if _TAKES_GZIP.search(request.headers.get("accept-encoding", "")):
            return Response(gzipped, headers=headers | {"content-encoding": "gzip"}, media_type="application/json")
        return Response(
            await to_thread.run_sync(gzip.decompress, gzipped), headers=headers, media_type="application/json"
        )
