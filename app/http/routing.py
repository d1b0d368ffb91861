"""The one route class, and the body parameter that goes with it.

FastAPI decodes JSON to Python and then validates that, which cannot be strict. So `JsonRoute` leaves a body as bytes,
and `json_body` parses them. Both also put off building a type's validator until it is used: building them all would
add seconds to start-up and tens of megabytes to each worker.
"""

from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from inspect import signature
from typing import Annotated, Any

from fastapi import Body, Request, Response
from fastapi.datastructures import DefaultPlaceholder
from fastapi.routing import APIRoute
from pydantic_core import core_schema

from .dependencies import requester
from .heavy import SMALL_BODY
from .parsing import MAX_BODY, adapter, parse, require_few_containers, require_short_keys
from .problems import Failure, too_large


@dataclass(eq=False)
class _Documented:
    """Puts a type into the OpenAPI document, and leaves its values alone."""

    kind: Any = None

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return core_schema.any_schema()

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        # The handler would spell out its outermost schema, and refers by name only to those within.
        return handler(core_schema.list_schema(adapter(self.kind).core_schema))["items"]


class _LargeBody(bytes):
    """Parsed ahead, off the event loop. An error is kept for later, so that it comes in its usual order."""

    def parse(self, kind: Any) -> None:
        try:
            require_few_containers(self)
            require_short_keys(self)
            self._outcome = parse(self, kind)
        except Failure as failure:
            self._outcome = failure.with_traceback(None)

    def value(self) -> Any:
        outcome = vars(self).pop("_outcome")
        if isinstance(outcome, Failure):
            raise outcome
        return outcome


@dataclass(eq=False, kw_only=True)
class _Parsed(_Documented):
    wire_type: Callable[[Any], Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        self.kind = self.kind or self.wire_type(source)
        return core_schema.no_info_plain_validator_function(self._value)

    def _value(self, body: bytes) -> Any:
        return body.value() if isinstance(body, _LargeBody) else parse(body, self.kind)


def json_body(examples: Mapping[str, Any], wire_type: Callable[[Any], Any] = lambda annotated: annotated) -> Any:
    """A `Body()` that is parsed strictly. `examples` are bodies that work, by title.

    `wire_type` turns the parameter's own type into the one that is sent, where the two differ.
    """
    body = Body(openapi_examples={title: {"summary": title, "value": value} for title, value in examples.items()})
    body.metadata.append(_Parsed(wire_type=wire_type))
    return body


def bounded(request: Request, limit: int = MAX_BODY) -> Request:
    """The same request, with a body that is refused as soon as it is known to pass the limit."""
    # Bodies are JSON whatever they claim to be. Without a Content-Type, FastAPI passes them on undecoded.
    headers, size = [], 0
    for header in request.scope["headers"]:
        if header[0] == b"content-length" and header[1].isdigit() and int(header[1]) > limit:
            raise too_large(limit)
        if header[0] != b"content-type":
            headers.append(header)

    async def receive() -> Any:
        nonlocal size
        message = await request.receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise too_large(limit)
        return message

    request.scope["headers"] = headers
    return Request(request.scope, receive)


class JsonRoute(APIRoute):
    """Its function returns a `Response`, since text is worded as it is written; `response_model` documents that."""

    methods: set[str]

    def __init__(self, path: str, endpoint: Callable[..., Any], *, response_model: Any = None, **options: Any) -> None:
        self.answer = None if isinstance(response_model, DefaultPlaceholder) else response_model
        documented = self.answer and Annotated[Any, _Documented(self.answer)]
        super().__init__(path, endpoint, response_model=documented, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        # With nothing to resolve, FastAPI's handler would only add a quarter to the cost of a chat roll.
        if list(signature(self.endpoint).parameters) == ["request"] and not self.dependencies:
            return self.endpoint
        handle = super().get_route_handler()

        async def handle_bytes(request: Request) -> Response:
            request = bounded(request)
            if len(body := await request.body()) > SMALL_BODY:
                request.scope["large_body"] = True
                request._body = large = _LargeBody(body)
                await (await requester(request)).in_thread(large.parse, self.body)
            return await handle(request)

        return handle_bytes if self.body_field else handle

    @property
    def id(self) -> str:
        return self.unique_id

    @property
    def body(self) -> Any:
        """The type of the JSON body, if there is one."""
        markers = self.body_field.field_info.metadata if self.body_field else ()
        return next((marker.kind for marker in markers if isinstance(marker, _Parsed)), None)

    @property
    def examples(self) -> dict[str, Any]:
        listed = getattr(self.body_field and self.body_field.field_info, "openapi_examples", {})
        return {title: example["value"] for title, example in listed.items()}
