"""The application, put together."""

import asyncio
import gc
import signal
import sys
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.middleware.cors import CORSMiddleware

from rules.core.wording import Speaker

from . import VERSION, chores, docs, open_files, playground
from .catalogue import BUSIEST, MESSAGES, ROUTERS, ROUTES, TAGS
from .games import GAMES
from .http import openapi
from .http.console import console
from .http.handlers import HANDLERS, AnswerBugs
from .http.heavy import Heavy
from .http.metrics import Metrics
from .http.observe import Observations, Observe
from .integrations import bcdice
from .sessions.access import Engine
from .settings import Settings


@cache
def openapi_document() -> dict[str, Any]:
    return openapi.document(
        ROUTES,
        title="Saitei",
        version=VERSION,
        description=(Path(__file__).parent / "introduction.md").read_text(encoding="utf-8"),
        tags=[{"name": name, "description": description} for name, description in TAGS.items()],
    )


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    engine: Engine = app.state.sessions
    _before_shutdown(engine.wakeups.stop)
    # What start-up built lives for ever, and the collector need not walk it again and again.
    gc.freeze()
    # One combo makes nearly the default 700 objects, and frees them all without the collector.
    gc.set_threshold(10_000)
    # While the thread for large work computes, the event loop waits this long after each of its system calls.
    sys.setswitchinterval(0.0003)
    async with engine.database, engine.wakeups.running(), chores.running(engine, app.state.metrics):
        yield
    app.state.heavy.pool.close()
    app.state.observations.flush()
    console().drain()


def _before_shutdown(action: Callable[[], None]) -> None:
    """uvicorn waits for open responses before it ends the lifespan, so streams must hear of the signal itself."""
    loop = asyncio.get_running_loop()

    def chain(number: int) -> None:
        if callable(previous := signal.getsignal(number)):
            signal.signal(number, lambda *details: (loop.call_soon_threadsafe(action), previous(*details)))

    if threading.current_thread() is threading.main_thread():
        chain(signal.SIGINT)
        chain(signal.SIGTERM)


def _add_routes(app: FastAPI) -> None:
    # FastAPI tries routes in order, and searches an included router twice. So the busiest are also listed ahead.
    built_in, app.router.routes = app.router.routes, [*BUSIEST]
    for router in ROUTERS:
        app.include_router(router)
    app.router.routes += [*docs.routes({id: game.title for id, game in GAMES.items()}), *built_in]
    app.state.routes = ROUTES
    # Uptime monitors ask with HEAD.
    for route in ROUTES:
        if "GET" in route.methods and not route.param_convertors:
            app.head(route.path, include_in_schema=False)(route.endpoint)
    playground.mount(app)


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = open_files.fit(settings or Settings())
    app = FastAPIOffline(
        title="Saitei",
        lifespan=_lifespan,
        exception_handlers=HANDLERS | bcdice.HANDLERS,
        # It only brings Swagger UI's files. The page around them is ours.
        docs_url=None,
        redoc_url=None,
        # Its traces would record URLs and bodies, which hold tickets and secrets.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    _add_routes(app)
    app.state.settings = settings
    app.state.speakers = {"en": Speaker(MESSAGES, "en"), "ja": Speaker(MESSAGES, "ja")}
    app.state.heavy = Heavy(settings)
    app.state.sessions = Engine(settings)
    app.state.metrics = Metrics(lambda: app.state.sessions.wakeups.streams, settings.metrics_folder)
    app.state.observations = Observations(app.state.metrics, log_requests=settings.log_level in ("debug", "info"))
    app.add_middleware(AnswerBugs)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=[origin.strip() for origin in settings.cors_origins.split(",")],
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        expose_headers=["ETag", "Retry-After", "X-Request-Id"],
        allow_private_network=True,
    )
    app.add_middleware(Observe, observations=app.state.observations)
    return app
