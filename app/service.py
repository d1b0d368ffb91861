"""The routes that are about the service itself."""

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import Request
from starlette.responses import Response

from rules.core.model import model
from rules.core.wording import Basis

from .games import GAMES
from .http.operations import Operation, parameter
from .http.problems import Failure, bad_field
from .http.replies import reply, speaker
from .sessions import store
from .sessions.access import engine_of

TAG = "Service"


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


async def list_rules(request: Request) -> Response:
    wanted = request.query_params.get("game")
    if wanted is not None and wanted not in GAMES:
        raise bad_field("/query/game", "input/one_of", options=list(GAMES))
    japanese = speaker(request).language == "ja"
    items = [
        RuleEntry(id=rule.id, game=game.id, basis=rule.basis, text=rule.ja if japanese else rule.en)
        for game in GAMES.values()
        if wanted in (None, game.id)
        for rule in game.ledger
    ]
    return reply(request, RuleList(items=items))


async def alive(request: Request) -> Response:
    return reply(request, Health(status="ok"))


async def ready(request: Request) -> Response:
    async with engine_of(request).database.reading() as connection:
        if not await store.is_migrated(connection):
            raise Failure("database_unavailable")
    return await alive(request)


async def metrics(request: Request) -> Response:
    text = request.app.state.observations.exposition(engine_of(request).wakeups.streams)
    return Response(text, media_type=CONTENT_TYPE_LATEST)


OPERATIONS = [
    Operation(
        method="GET",
        path="/v1/rules",
        handler=list_rules,
        id="listRules",
        tag=TAG,
        summary="List the rules",
        description="Every rule that is implemented, under the id that steps and violations carry.",
        parameters=[parameter("game", "query", "Only this game's rules.", {"type": "string", "enum": list(GAMES)})],
        answer=RuleList,
        errors=["invalid_request"],
    ),
    Operation(
        method="GET",
        path="/healthz",
        handler=alive,
        id="getHealth",
        tag=TAG,
        summary="Is the process alive?",
        description="Answers without touching the database.",
        answer=Health,
    ),
    Operation(
        method="GET",
        path="/readyz",
        handler=ready,
        id="getReadiness",
        tag=TAG,
        summary="Can it keep sessions?",
        description="Answers 200 while the database is reachable and migrated. Stateless routes work either way.",
        answer=Health,
        errors=["database_unavailable"],
    ),
    Operation(
        method="GET",
        path="/metrics",
        handler=metrics,
        id="getMetrics",
        tag=TAG,
        summary="Read the metrics",
        description="The answering worker's request times by route template, streams and memory, for Prometheus.",
        answer=str,
        media_type="text/plain",
    ),
]
