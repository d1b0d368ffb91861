"""The OpenAPI documents, and the page at `/docs` that shows them."""

import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from .. import shipped
from .documents import Documents

_HERE = Path(__file__).parent
_PAGE = (_HERE / "page.html").read_text(encoding="utf-8")
[_SCRIPT] = re.findall(r'<script type="module">(.*?)</script>', _PAGE)
_POLICY = (
    f"default-src 'none'; script-src 'self' 'sha256-{b64encode(sha256(_SCRIPT.encode()).digest()).decode()}'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'"
)


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"
        return response


async def _page(request: Request) -> Response:
    return HTMLResponse(_PAGE, headers={"content-security-policy": _POLICY, "cache-control": "no-cache"})


async def _without_slash(request: Request) -> Response:
    """The router's own redirect would lose a path prefix."""
    return RedirectResponse("../docs")


def routes(titles: Mapping[str, str]) -> list[BaseRoute]:
    """`titles` are the games', by id."""
    documents = Documents(shipped("openapi") / "openapi.json", titles)
    return [
        Route("/openapi.json", documents.serve),
        Route("/openapi/{game}.json", documents.serve),
        Route("/docs", _page),
        Route("/docs/", _without_slash),
        Mount("/docs/static", _Files(directory=_HERE / "static")),
    ]
