"""The exception handlers: whatever a route raises leaves as problem+json."""

import logging
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send

from rules.core.errors import RulesError
from rules.core.wording import say

from .dependencies import speaker
from .parsing import word_error
from .problems import Failure, FieldError, from_rules, invalid

log = logging.getLogger("saitei")


async def _failure(request: Request, failure: Failure) -> Response:
    return failure.response(await speaker(request))


async def _rules_error(request: Request, error: RulesError) -> Response:
    return await _failure(request, from_rules(error))


async def _bad_parameters(request: Request, error: RequestValidationError) -> Response:
    """`json_body` reports a body's own errors, so here a body can only be missing."""
    found = [
        FieldError(pointer="", text=say("input/json", cause="EOF while parsing a value at line 1 column 0"))
        if detail["loc"][0] == "body"
        else FieldError(pointer="/{}/{}".format(*detail["loc"]), text=word_error(detail))
        for detail in error.errors()
    ]
    return await _failure(request, invalid(found))


async def _no_such_route(request: Request, error: HTTPException) -> Response:
    if error.status_code != 405 and request.url.path.startswith("/bcdice/"):
        return JSONResponse({"ok": False, "reason": "not found"}, 404)
    if error.status_code != 405:
        return await _failure(request, Failure("not_found"))
    # The router names only the methods of the first route with this path.
    routes = request.app.state.routes
    allowed = [method for route in routes if route.matches(request.scope)[0] != Match.NONE for method in route.methods]
    headers = {"Allow": ", ".join(dict.fromkeys(allowed))} if allowed else error.headers
    return await _failure(request, Failure("method_not_allowed", headers=headers))


async def _client_left(request: Request, error: ClientDisconnect) -> Response:
    return Response(status_code=499)


HANDLERS: dict[Any, Any] = {
    Failure: _failure,
    RulesError: _rules_error,
    RequestValidationError: _bad_parameters,
    HTTPException: _no_such_route,
    ClientDisconnect: _client_left,
}


class AnswerBugs:
    """A handler for `Exception` would run outside the CORS middleware, so a browser could not read its answer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception:
            if scope["type"] != "http" or "status" in scope:
                raise
            log.exception("unhandled error", extra={"request_id": scope.get("request_id")})
            response = await _failure(Request(scope), Failure("internal_error"))
            await response(scope, receive, send)
