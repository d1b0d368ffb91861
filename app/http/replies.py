"""A typed value to a response, in the caller's language."""

from collections.abc import Mapping
from typing import Any

from starlette.responses import Response

from rules.core.wording import Speaker

from .parsing import adapter


def reply(value: Any, voice: Speaker, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Answer with a model, wording any phrases in it."""
    return json_reply(adapter(type(value)).dump_json(value, context=voice), voice, status, headers)


def json_reply(body: bytes, voice: Speaker, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    usual = {"content-language": voice.language, "vary": "Accept-Language"}
    return Response(body, status, {**usual, **(headers or {})}, "application/json")
