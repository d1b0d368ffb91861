"""An operation: a handler, and everything that the OpenAPI document says about it."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from rules.core.errors import RulesError

from .problems import Failure, from_rules
from .replies import speaker

log = logging.getLogger("saitei")

Json = dict[str, Any]


def parameter(name: str, place: str, description: str, schema: Json | None = None, **more: Any) -> Json:
    """An OpenAPI parameter: a string, unless `schema` says otherwise."""
    schema = schema or {"type": "string"}
    return {
        "name": name,
        "in": place,
        "required": place == "path",
        "description": description,
        "schema": schema,
        **more,
    }


@dataclass(frozen=True, kw_only=True)
class Operation:
    method: str
    path: str
    handler: Callable[[Request], Awaitable[Response]]
    id: str
    """The fixed `operationId`."""
    tag: str
    summary: str
    description: str
    body: Any = None
    """The type of the JSON body."""
    examples: Mapping[str, Any] = field(default_factory=dict)
    """Bodies that work, by title."""
    answer: Any = None
    """The type of the answer."""
    status: int = 200
    media_type: str = "application/json"
    parameters: Sequence[Json] = ()
    errors: Sequence[str] = ()
    """Problem codes, beyond those that any body can cause."""
    other_answers: Mapping[int, Any] = field(default_factory=dict)
    """Types of further plain JSON answers by status, for routes that follow another tool's format."""
    extra: Json = field(default_factory=dict)
    """Members of the OpenAPI operation, given as they are."""


class Route(APIRoute):
    """Hands the request straight to the handler, and turns whatever it raises into problem+json.

    FastAPI's own handler decodes JSON to Python before validating it, which rules out strict parsing, and solves
    a dependency tree on each request, which costs more than most rulings do.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        endpoint = self.endpoint

        async def handle(request: Request) -> Response:
            try:
                return await endpoint(request)  # type: ignore[no-any-return]
            except Failure as failure:
                return failure.response(speaker(request))
            except RulesError as error:
                return from_rules(error).response(speaker(request))
            except ClientDisconnect:
                return Response(status_code=499)
            except Exception:
                log.exception("unhandled error", extra={"request_id": request.scope.get("request_id")})
                return Failure("internal_error").response(speaker(request))

        return handle
