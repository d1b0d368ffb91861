"""An operation: a handler, and everything that the OpenAPI document says about it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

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
    answer_headers: Mapping[str, str] = field(default_factory=dict)
    """What each of the answer's own headers holds."""
    status: int = 200
    media_type: str = "application/json"
    parameters: Sequence[Json] = ()
    errors: Sequence[str] = ()
    """Problem codes, beyond those that any body can cause."""
    other_answers: Mapping[int, Any] = field(default_factory=dict)
    """Types of further plain JSON answers by status, for routes that follow another tool's format."""
    extra: Json = field(default_factory=dict)
    """Members of the OpenAPI operation, given as they are."""
