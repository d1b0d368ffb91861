"""A typed value to a response, in the caller's language."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from rules.core.wording import Language, Speaker

from .parsing import adapter


@lru_cache(maxsize=256)
def _preferred(header: str) -> Language | None:
    """The better liked of our two languages in an `Accept-Language` value, if it names either."""
    best: Language | None = None
    best_quality = 0.0
    for entry in header.lower().replace(" ", "").split(","):
        tag, _, weight = entry.partition(";q=")
        tag = tag.replace("_", "-").partition("-")[0]
        quality = float(weight) if weight.replace(".", "", 1).isdecimal() else 1.0
        if tag in ("en", "ja") and quality > best_quality:
            best, best_quality = "ja" if tag == "ja" else "en", quality
    return best


def speaker(request: Request) -> Speaker:
    asked = request.query_params.get("lang", "") if b"lang=" in request.scope["query_string"] else ""
    language = _preferred(asked[:200]) or _preferred(request.headers.get("accept-language", "")[:200]) or "en"
    return request.app.state.speakers[language]  # type: ignore[no-any-return]


def reply(request: Request, value: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Answer with a model, wording any phrases in it."""
    voice = speaker(request)
    return json_reply(adapter(type(value)).dump_json(value, context=voice), voice, status, headers)


def json_reply(body: bytes, voice: Speaker, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    usual = {"content-language": voice.language, "vary": "Accept-Language"}
    return Response(body, status, {**usual, **(headers or {})}, "application/json")
