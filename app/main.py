"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response

from rules.core.wording import Speaker

from . import VERSION
from .catalogue import MESSAGES, OPERATIONS, TAGS
from .http.heavy import HeavyPool, RateLimit
from .http.openapi import paths_and_schemas
from .http.operations import Route
from .http.problems import Failure
from .http.replies import speaker
from .settings import Settings


@cache
def openapi_document() -> dict[str, Any]:
    paths, schemas = paths_and_schemas(OPERATIONS)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Saitei", "version": VERSION},
        "tags": [{"name": name, "description": description} for name, description in TAGS.items()],
        "paths": paths,
        "components": {"schemas": schemas},
    }


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    code = "method_not_allowed" if error.status_code == 405 else "not_found"
    return Failure(code, headers=error.headers).response(speaker(request))


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.heavy.close()


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or Settings()
    app = FastAPIOffline(title="Saitei", lifespan=_lifespan, redoc_url=None)
    app.openapi = openapi_document  # type: ignore[method-assign]
    app.state.settings = settings
    app.state.speakers = {"en": Speaker(MESSAGES, "en"), "ja": Speaker(MESSAGES, "ja")}
    app.state.heavy = HeavyPool(settings.heavy_processes, settings.heavy_queue)
    app.state.heavy_rate = RateLimit(settings.heavy_per_minute)
    app.router.routes.extend(Route(op.path, op.handler, methods=[op.method], name=op.id) for op in OPERATIONS)
    app.add_exception_handler(HTTPException, _no_such_route)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=[origin.strip() for origin in settings.cors_origins.split(",")],
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        expose_headers=["ETag", "Retry-After", "X-Request-Id"],
        allow_private_network=True,
    )
    return app
