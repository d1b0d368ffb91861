"""The routes that are about the service itself."""

from asyncio import to_thread
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import WithJsonSchema

from rules.core.model import model
from rules.core.wording import Basis

from .games import GAMES
from .http.dependencies import Voice
from .http.problems import bad_field, problems
from .http.replies import reply
from .http.routing import JsonRoute
from .sessions.dependencies import Sessions
from .sessions.health import require_ready

TAG = "Service"
router = APIRouter(tags=[TAG], route_class=JsonRoute)


@model
class RuleEntry:
    """A rule that Saitei applies."""

    id: str
    """The id that steps and violations carry."""
    game: str
    """The game that it belongs to."""
    basis: tuple[Basis, ...]
    """`text`: stated in the game's text. `base`: assumed by it, and checked against public summaries. `ruling`: ours."""
    text: str
    """The rule as we apply it."""


@model
class RuleList:
    """The rules that Saitei applies."""

    items: list[RuleEntry]
    """Game by game, in the order of play."""


@model
class Health:
    """The service can answer."""

    status: str
    """Always `ok`."""


@router.get(
    "/v1/rules",
    operation_id="listRules",
    summary="List the rules",
    response_model=RuleList,
    responses=problems("invalid_request"),
)
async def list_rules(
    voice: Voice,
    game: Annotated[
        str | None,
        Query(description="Only this game's rules."),
        WithJsonSchema({"type": "string", "enum": list(GAMES)}),
    ] = None,
) -> Response:
    """Every rule that is implemented, under the id that steps and violations carry."""
    if game is not None and game not in GAMES:
        raise bad_field("/query/game", "input/one_of", options=list(GAMES))
    items = [
        RuleEntry(id=rule.id, game=each.id, basis=rule.basis, text=rule.ja if voice.language == "ja" else rule.en)
        for each in GAMES.values()
        if game in (None, each.id)
        for rule in each.ledger
    ]
    return reply(RuleList(items=items), voice)


@router.get("/healthz", operation_id="getHealth", summary="Is the process alive?", response_model=Health)
async def alive(voice: Voice) -> Response:
    """Answers without touching the database."""
    return reply(Health(status="ok"), voice)


@router.get(
    "/readyz",
    operation_id="getReadiness",
    summary="Can it keep sessions?",
    response_model=Health,
    responses=problems("database_unavailable"),
)
async def ready(engine: Sessions, voice: Voice) -> Response:
    """Answers 200 while the database is reachable, migrated and writable, and has room. Stateless routes work either way."""
    await require_ready(engine.database)
    return reply(Health(status="ok"), voice)


@router.get("/metrics", operation_id="getMetrics", summary="Read the metrics", response_class=PlainTextResponse)
async def metrics(request: Request) -> Response:
    """Every worker's request times by route template, streams and memory, for Prometheus."""
    return Response(await to_thread(request.app.state.metrics.exposition), media_type=CONTENT_TYPE_LATEST)
