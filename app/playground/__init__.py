"""The page at `/`. It is static, and uses only the public API."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    # File names carry no version, so a browser must ask whether its copy is still current.
    "cache-control": "no-cache",
}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


def mount(app: FastAPI) -> None:
    """Add the page's routes."""
    # Some Windows registries call .js plain text, which browsers refuse to run as a module.
    mimetypes.add_type("text/javascript", ".js")
    files = _Files(directory=Path(__file__).parent / "static")

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    async def table(request: Request) -> Response:
        return await files.get_response("table/index.html", request.scope)

    async def to_page(request: Request) -> Response:
        # Relative, so that it holds behind a path prefix.
        up = "../" if request.url.path.endswith("/") else "./"
        return RedirectResponse(f"{up}?{request.url.query}".removesuffix("?"))

    app.add_route("/", page, include_in_schema=False)
    app.add_route("/table", table, include_in_schema=False)
    app.add_route("/playground", to_page, include_in_schema=False)
    app.add_route("/playground/", to_page, include_in_schema=False)
    app.mount("/playground/samples", _Files(directory=Path(__file__).parent / "samples"))
    app.mount("/playground", files)
