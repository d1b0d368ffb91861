"""A typed value to a response, in the caller's language."""

from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, suppress
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO, Any

from starlette.responses import Response, StreamingResponse

from rules.core.wording import Speaker

from .parsing import adapter

_PIECE_BYTES = 64 * 1024
_LARGE_BYTES = 256 * 1024


def reply(value: Any, voice: Speaker, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Answer with a model, wording any phrases in it."""
    return json_reply(adapter(type(value)).dump_json(value, context=voice), voice, status, headers)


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
