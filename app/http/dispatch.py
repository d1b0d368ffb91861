"""From a request to its operation's handler, and from whatever that raises to problem+json."""

import logging
import re
from collections.abc import Iterable
from typing import NamedTuple

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send

from rules.core.errors import RulesError

from .operations import Operation
from .problems import Failure, from_rules
from .replies import speaker

log = logging.getLogger("saitei")


class Resource(NamedTuple):
    path: str
    pattern: re.Pattern[str]
    methods: dict[str, Operation]


class Dispatch:
    """Pure ASGI middleware that finds an operation by look-up, and leaves the docs and the playground to the router.

    Trying over a hundred routes in turn and solving a dependency tree would cost more than most rulings do. FastAPI's
    own handler also decodes JSON to Python before validating it, which rules out strict parsing.
    """

    def __init__(self, app: ASGIApp, operations: Iterable[Operation]) -> None:
        self._app = app
        resources: dict[str, Resource] = {}
        for operation in operations:
            path = operation.path
            resources.setdefault(path, Resource(path, compile_path(path)[0], {})).methods[operation.method] = operation
        self._fixed = {path: resource for path, resource in resources.items() if "{" not in path}
        # Uptime monitors ask with HEAD.
        for resource in self._fixed.values():
            if "GET" in resource.methods:
                resource.methods["HEAD"] = resource.methods["GET"]
        self._templates: dict[tuple[str, ...], list[Resource]] = {}
        for path, resource in resources.items():
            if "{" in path:
                self._templates.setdefault(_family(path), []).append(resource)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (resource := self._find(scope)):
            scope["resource"] = resource
            response = await _answer(Request(scope, receive), resource)
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _find(self, scope: Scope) -> Resource | None:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if resource := self._fixed.get(path):
            return resource
        for resource in self._templates.get(_family(path), ()):
            if found := resource.pattern.fullmatch(path):
                scope["path_params"] = found.groupdict()
                return resource
        return None


def _family(path: str) -> tuple[str, ...]:
    """The first two segments, which hold no parameter in any route."""
    return tuple(path.split("/", 3)[1:3])


async def _answer(request: Request, resource: Resource) -> Response:
    try:
        if (operation := resource.methods.get(request.method)) is None:
            raise Failure("method_not_allowed", headers={"Allow": ", ".join(resource.methods)})
        return await operation.handler(request)
    except Failure as failure:
        return failure.response(speaker(request))
    except RulesError as error:
        return from_rules(error).response(speaker(request))
    except ClientDisconnect:
        return Response(status_code=499)
    except Exception:
        log.exception("unhandled error", extra={"request_id": request.scope.get("request_id")})
        return Failure("internal_error").response(speaker(request))
