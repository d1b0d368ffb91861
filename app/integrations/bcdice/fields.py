"""One field of a request, from wherever BCDice's clients put it: the query, a form or multipart."""

from urllib.parse import parse_qsl, unquote_to_bytes

from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from ...http.dependencies import requester
from ...http.heavy import SMALL_BODY
from ...http.problems import bad_field
from ...http.routing import bounded

MAX_FIELDS = 100
# Decoding a larger form would keep the GIL for too long.
_THREAD_BYTES = 256 * 1024


def _decode(encoded: bytes) -> dict[str, str]:
    # Nearly every request has one field, and the general reader costs a tenth of a roll.
    if b"&" not in encoded:
        name, _, value = encoded.partition(b"=")
        return {name.decode(): unquote_to_bytes(value.replace(b"+", b" ")).decode()}
    return dict(parse_qsl(encoded.decode(), errors="strict", max_num_fields=MAX_FIELDS))


async def _from_body(request: Request, name: str) -> str | None:
    headers = request.headers
    if not headers.get("content-type", "").lower().startswith("multipart/"):
        form = await bounded(request).body()
        if len(form) <= SMALL_BODY:
            return _decode(form).get(name)
        client = await requester(request)
        if len(form) <= _THREAD_BYTES:
            return (await client.in_thread(_decode, form)).get(name)
        return (await client.in_pool(_decode, form, rate_limited=False)).get(name)
    parser = MultiPartParser(headers, bounded(request).stream(), max_files=0, max_fields=MAX_FIELDS)
    value = (await parser.parse()).get(name)
    # A part's own charset can decode to lone surrogates, which no answer could carry.
    return value.encode().decode() if isinstance(value, str) else None


async def read_field(request: Request, name: str) -> str:
    try:
        value = await _from_body(request, name) if request.method == "POST" else None
        value = value or _decode(request.scope["query_string"]).get(name)
    except (ValueError, MultiPartException):
        raise bad_field("", "bcdice.input/broken") from None
    if not value:
        raise bad_field("", "bcdice.input/missing", field=name)
    return value
