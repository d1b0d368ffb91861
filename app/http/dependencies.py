"""What any route may ask for with `Depends`."""

from functools import lru_cache
from typing import Annotated

from fastapi import Depends, Request

from rules.core.wording import Language, Speaker

from .heavy import Requester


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


async def speaker(request: Request) -> Speaker:
    """Reads the request itself, since the exception handlers need the language too."""
    asked = request.query_params.get("lang", "") if b"lang=" in request.scope["query_string"] else ""
    language = _preferred(asked[:200]) or _preferred(request.headers.get("accept-language", "")[:200]) or "en"
    return request.app.state.speakers[language]  # type: ignore[no-any-return]


async def requester(request: Request) -> Requester:
    return Requester(request, await speaker(request))


Voice = Annotated[Speaker, Depends(speaker)]
Client = Annotated[Requester, Depends(requester)]
