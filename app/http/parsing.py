"""A body's bytes to a typed value, or to one error for each bad field."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, SchemaSerializer, SchemaValidator, from_json

from rules.core.errors import Invalid
from rules.core.wording import Phrase, say

from .problems import FieldError, bad_field, invalid

T = TypeVar("T")
Json = dict[str, Any]

MAX_BODY = 1024 * 1024
MAX_KEY = 256
_MAYBE_LONG_KEY = re.compile(rb'"[^"]{%d,}+"\s*+:' % (MAX_KEY + 1))
MAX_CONTAINERS = 50_000
MAX_ERRORS = 100
# A parser or encoder keeps the GIL until it returns. Up to this size, that is a few milliseconds.
ONE_STEP_BYTES = 512 * 1024
# Every error costs about a kilobyte, and three bytes of a body can cause several. So in a larger body than this each
# list is read only up to its first bad item, and more errors than this are only counted.
_THOROUGH_BYTES = 32 * 1024
_WORDED_ERRORS = 10_000

# pydantic's error type: our message, and which of its details fills which placeholder.
_WORDING: dict[str, tuple[str, dict[str, str]]] = {
    "missing": ("input/missing", {}),
    "union_tag_not_found": ("input/missing", {}),
    "unexpected_keyword_argument": ("input/unknown_field", {}),
    "extra_forbidden": ("input/unknown_field", {}),
    "int_type": ("input/integer", {}),
    "int_parsing": ("input/integer", {}),
    "int_parsing_size": ("input/integer", {}),
    "bool_parsing": ("input/boolean", {}),
    "float_type": ("input/number", {}),
    "finite_number": ("input/number", {}),
    "bool_type": ("input/boolean", {}),
    "string_type": ("input/string", {}),
    "tuple_type": ("input/array", {}),
    "list_type": ("input/array", {}),
    "dict_type": ("input/object", {}),
    "dataclass_type": ("input/object", {}),
    "literal_error": ("input/one_of", {"options": "expected"}),
    "union_tag_invalid": ("input/one_of", {"options": "expected_tags"}),
    "greater_than_equal": ("input/at_least", {"limit": "ge"}),
    "less_than_equal": ("input/at_most", {"limit": "le"}),
    "too_short": ("input/too_short", {"limit": "min_length"}),
    "string_too_short": ("input/too_short", {"limit": "min_length"}),
    "too_long": ("input/too_long", {"limit": "max_length"}),
    "string_too_long": ("input/too_long", {"limit": "max_length"}),
    "string_pattern_mismatch": ("input/pattern", {"pattern": "pattern"}),
}


# For building the OpenAPI document.
adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
# Built on first use and kept apart, so a worker pays only for the routes that it serves and the way that a type goes.
reader: Callable[[Any], Any] = cache(lambda kind: TypeAdapter(kind).validator)
writer: Callable[[Any], SchemaSerializer] = cache(lambda kind: TypeAdapter(kind).serializer)


def validator_with(kind: Any, change: Callable[[dict[str, Any]], dict[str, Any]]) -> SchemaValidator:
    """A type's validator, with every node of its schema passed through `change`."""

    def rewrite(node: Any) -> Any:
        if isinstance(node, dict):
            node = {key: rewrite(part) for key, part in node.items()}
            return change(node) if isinstance(node.get("type"), str) else node
        return [rewrite(part) for part in node] if isinstance(node, list) else node

    return SchemaValidator(rewrite(TypeAdapter(kind).core_schema))


def _failing_fast(kind: Any) -> SchemaValidator:
    return validator_with(kind, lambda node: node | {"fail_fast": node["type"] in ("tuple", "list", "dict")})


_first_errors_only: Callable[[Any], SchemaValidator] = cache(_failing_fast)


def parse(body: bytes, kind: type[T]) -> T:
    body = body.removeprefix(codecs.BOM_UTF8)
    validator = reader(kind) if len(body) <= _THOROUGH_BYTES else _first_errors_only(kind)
    try:
        value: T = validator.validate_json(body, strict=True)
    except ValidationError as error:
        raise invalid(_field_errors(error, body)) from None
    # Postgres cannot keep U+0000 in text, so no route takes it.
    if b"\\u0000" in body and (pointer := _find(from_json(body), lambda text, _: "\0" in text)) is not None:
        raise bad_field(pointer, "input/nul")
    return value


def read_in_steps(text: str | bytes) -> Any:
    """JSON that is known to be sound. In a long text, the call for each object lets other threads run."""
    return from_json(text) if len(text) <= ONE_STEP_BYTES else json.loads(text, object_hook=lambda found: found)


def _without_escapes(body: bytes) -> bytes:
    """Every quote that is left opens or closes a string."""
    return body.replace(b"\\\\", b"__").replace(b'\\"', b"__")


def require_few_containers(body: bytes) -> None:
    """The parser cannot be interrupted, and each array or object that holds something costs it as much as a long text."""

    def too_many(text: bytes) -> bool:
        return text.count(b"]") + text.count(b"}") - text.count(b"[]") - text.count(b"{}") > MAX_CONTAINERS

    if too_many(body) and too_many(b"0".join(_without_escapes(body).split(b'"')[::2])):
        raise bad_field("", "input/many_containers", limit=MAX_CONTAINERS)


def require_short_keys(body: bytes) -> None:
    """Each error holds a copy of the keys above it, so a long one could turn a megabyte into gigabytes."""
    if not _MAYBE_LONG_KEY.search(_without_escapes(body)):
        return
    try:
        document = from_json(body.removeprefix(codecs.BOM_UTF8))
    except ValueError:
        return  # `parse` names the cause.
    if (pointer := _find(document, lambda text, is_key: is_key and len(text) > MAX_KEY)) is not None:
        raise bad_field(pointer.rpartition("/")[0], "input/long_key", limit=MAX_KEY)


def _find(node: Any, is_bad: Callable[[str, bool], bool]) -> str | None:
    """The pointer of the first bad key or string. It is built on the way back, so other values cost none."""
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(key, str) and is_bad(key, True):
                return escape(key)
            if (rest := _find(child, is_bad)) is not None:
                return escape(key) + rest
    return "" if isinstance(node, str) and is_bad(node, False) else None


def escape(key: str | int) -> str:
    """One more segment of a JSON Pointer."""
    return "/" + str(key).replace("~", "~0").replace("/", "~1")


def leaves(node: Any, pointer: str = "") -> Iterator[tuple[str, Any]]:
    """Every scalar in a JSON document, with its pointer. Only for trusted input: long keys make it quadratic."""
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(child, pointer + escape(key))
    else:
        yield pointer, node


def _field_errors(error: ValidationError, body: bytes) -> list[FieldError]:
    if error.error_count() > _WORDED_ERRORS:
        return [FieldError(pointer="", text=say("input/countless", count=error.error_count()))]
    details = error.errors(include_url=False, include_input=False)[: MAX_ERRORS * 5]
    if details[0]["type"] == "json_invalid":
        return [FieldError(pointer="", text=say("input/json", cause=details[0]["ctx"]["error"]))]
    document = from_json(body)
    found: dict[str, Phrase] = {}
    for detail in details:
        pointer, phrase = _locate(detail, document), word_error(detail)
        # Of a union's complaints about one value, "wrong kind" says the least.
        if pointer not in found or (not found[pointer].args and not detail["type"].endswith("_type")):
            found[pointer] = phrase
    # A member of a union that got inside the value knows more than those that refused it whole.
    outer = {pointer[:cut] for pointer in found for cut, letter in enumerate(pointer) if letter == "/"}
    return [FieldError(pointer=at, text=text) for at, text in found.items() if at not in outer][:MAX_ERRORS]


def _locate(detail: ErrorDetails, node: Any) -> str:
    """pydantic's location, without the names that it gives to the members of unions."""
    pointer, tag_passed = "", False
    for position, key in enumerate(detail["loc"], 1):
        if isinstance(node, dict) and not tag_passed and node.get("type") == key:
            tag_passed = True
        elif (isinstance(node, dict) and key in node) or (
            isinstance(node, list) and isinstance(key, int) and key < len(node)
        ):
            pointer, node, tag_passed = pointer + escape(key), node[key], False  # type: ignore[index]
        elif detail["type"] == "missing" and position == len(detail["loc"]):
            pointer += escape(key)
    if detail["type"].startswith("union_tag"):
        return pointer + "/type"
    cause = detail.get("ctx", {}).get("error")
    return pointer + cause.pointer if isinstance(cause, Invalid) else pointer


def word_error(detail: ErrorDetails) -> Phrase:
    context = detail.get("ctx", {})
    if isinstance(cause := context.get("error"), Invalid):
        return cause.phrase
    if detail["type"] not in _WORDING:
        return say("input/other", cause=detail["msg"])
    key, names = _WORDING[detail["type"]]
    return Phrase(key, {ours: str(context[theirs]).replace("' or '", "', '") for ours, theirs in names.items()})
