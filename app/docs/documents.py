"""`/openapi.json` and each game's part of it, compressed and with an `ETag`."""

import asyncio
import gzip
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from anyio import to_thread
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from ..http.problems import Failure
from . import slices

_TAKES_GZIP = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=(1|0\.0*[1-9]))", re.IGNORECASE)


async def _unpacked(gzipped: bytes) -> AsyncIterator[bytes]:
    with gzip.open(BytesIO(gzipped)) as text:
        while piece := text.read(64 * 1024):
            yield piece


class Documents:
    """They come from the committed file, since building it takes seconds and 30 MiB. A test holds the two equal.

    Each is made at its first request, and only its compressed bytes are kept.
    """

    def __init__(self, file: Path, titles: Mapping[str, str]) -> None:
        self._file, self._titles = file, titles
        self._packed: dict[str | None, bytes] = {}
        self._packing = asyncio.Lock()

    def _pack(self, game: str | None) -> bytes:
        """In a process of its own: a worker that had parsed the file would stay 10 MiB larger."""
        part = () if game is None else (game, self._titles[game])
        return subprocess.check_output([sys.executable, "-I", slices.__file__, self._file, *part])

    async def serve(self, request: Request) -> Response:
        game = request.path_params.get("game")
        if game is not None and game not in self._titles:
            raise Failure("not_found")
        async with self._packing:
            if game not in self._packed:
                self._packed[game] = await to_thread.run_sync(self._pack, game)
        gzipped = self._packed[game]
        tag = f'"{sha256(gzipped).hexdigest()[:32]}"'
        # Weak, since one tag stands for both encodings.
        headers = {"etag": f"W/{tag}", "cache-control": "no-cache", "vary": "Accept-Encoding"}
        held = request.headers.get("if-none-match", "")
        if tag in held or held == "*":
            return Response(status_code=304, headers=headers)
        if _TAKES_GZIP.search(request.headers.get("accept-encoding", "")):
            return Response(gzipped, headers=headers | {"content-encoding": "gzip"}, media_type="application/json")
        return StreamingResponse(_unpacked(gzipped), headers=headers, media_type="application/json")
