"""A typed value to a response, in the caller's language."""

from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, suppress
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO, Any

from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse

from rules.core.wording import Speaker

from .parsing import Json, writer

_PIECE_BYTES = 64 * 1024
_LARGE_BYTES = 256 * 1024
STEP_ITEMS = 2_000


def reply(value: Any, voice: Speaker, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Answer with a model, wording any phrases in it."""
    return json_reply(writer(type(value)).to_json(value, context=voice), voice, status, headers)


def json_in_steps(document: Json, key: str) -> bytes:
    """`to_json(document)`, where the list under `key` may be long.

    An encoder keeps the GIL until it returns, so even in a thread one long call would hold up the event loop.
    """
    if len(items := document.get(key, ())) <= STEP_ITEMS:
        return to_json(document)
    parts: list[bytes] = []
    for name, value in document.items():
        parts += [b"," if parts else b"{", to_json(name), b":"]
        if name == key:
            for start in range(0, len(items), STEP_ITEMS):
                parts += [b"," if start else b"[", to_json(items[start : start + STEP_ITEMS])[1:-1]]
        parts.append(b"]" if name == key else to_json(value))
    return b"".join([*parts, b"}"])


def json_reply(body: bytes, voice: Speaker, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    usual = {"content-language": voice.language, "vary": "Accept-Language"}
    return json_response(body, status, {**usual, **headers} if headers else usual)


def json_response(body: bytes, status: int, headers: Mapping[str, str]) -> Response:
    if len(body) <= _LARGE_BYTES:
        return Response(body, status, headers, "application/json")
    return StreamingResponse(in_pieces(body), status, {**headers, "content-length": str(len(body))}, "application/json")


def in_pieces(data: bytes) -> AsyncIterator[bytes]:
    """Much data waits in a temporary file, so that a reader who stalls holds little memory."""
    if len(data) > _LARGE_BYTES:
        # A full disk is when a GM most needs an export, so then it waits in memory.
        with suppress(OSError), ExitStack() as unless_written:
            file = unless_written.enter_context(TemporaryFile())
            file.write(data)
            file.seek(0)
            unless_written.pop_all()
            return _read(file)
    return _read(BytesIO(data))


async def _read(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        while piece := file.read(_PIECE_BYTES):
            yield piece
