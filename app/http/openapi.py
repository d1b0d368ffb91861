"""The OpenAPI document, built from the operations and their types."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from .operations import Json, Operation, parameter
from .problems import KINDS, Problem

_REF = "#/components/schemas/"
_LANGUAGE = parameter(
    "lang",
    "query",
    "The language of text for people. Without it, `Accept-Language` decides; English is the default.",
    {"type": "string", "enum": ["en", "ja"]},
)


@cache
def _field_docs(module: str) -> dict[tuple[str, str], str]:
    """The docstring under each field of each class in a module."""
    docs = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        for field, doc in pairwise(node.body if isinstance(node, ast.ClassDef) else ()):
            match node, field, doc:
                case ast.ClassDef(name), ast.AnnAssign(ast.Name(key)), ast.Expr(ast.Constant(str(text))):
                    docs[name, key] = inspect.cleandoc(text)
    return docs


class _Generator(GenerateJsonSchema):
    def dataclass_schema(self, schema: Any) -> Any:
        # pydantic's `use_attribute_docstrings` misses inherited fields, and reads the source for every validator.
        described = super().dataclass_schema(schema)
        for owner in schema["cls"].__mro__[:-1]:
            for key, field in described.get("properties", {}).items():
                if text := _field_docs(owner.__module__).get((owner.__name__, key)):
                    field.setdefault("description", text)
        return described

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: Any, parent_key: str | None = None) -> Any:
        return value


def paths_and_schemas(operations: Sequence[Operation]) -> tuple[Json, Json]:
    kinds = [Problem, *(kind for op in operations for kind in (op.body, op.answer, *op.other_answers.values()) if kind)]
    roots, definitions = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in dict.fromkeys(kinds)],
        ref_template=_REF + "{model}",
        schema_generator=_Generator,
    )
    paths: Json = {}
    for operation in operations:
        described = _describe(operation, lambda kind: roots[kind, "validation"])
        paths.setdefault(operation.path, {})[operation.method.lower()] = described
    paths, schemas = _name(paths, definitions["$defs"])
    _finish(paths, schemas)
    return paths, dict(sorted(schemas.items()))


def _describe(operation: Operation, schema: Callable[[Any], Json]) -> Json:
    answers: dict[int, Json] = {operation.status: {"description": "Success"}}
    if operation.answer:
        answers[operation.status]["content"] = {operation.media_type: {"schema": schema(operation.answer)}}
    if operation.answer_headers:
        answers[operation.status]["headers"] = {name: _header(text) for name, text in operation.answer_headers.items()}
    for status, kind in operation.other_answers.items():
        answers[status] = {"description": kind.__doc__, "content": {"application/json": {"schema": schema(kind)}}}
    codes = [*(("invalid_request", "body_too_large") if operation.body else ()), *operation.errors]
    for status in sorted({KINDS[code].status for code in codes}):
        lines = [f"- `{code}`: {KINDS[code].title.en}" for code in dict.fromkeys(codes) if KINDS[code].status == status]
        content = {"application/problem+json": {"schema": schema(Problem)}}
        answers[status] = {"description": "\n".join(lines), "content": content}
        if status in (429, 503):
            answers[status]["headers"] = {"Retry-After": _header("Seconds to wait before trying again.")}
    described = {
        "operationId": operation.id,
        "tags": [operation.tag],
        "summary": operation.summary,
        "description": operation.description,
        "parameters": [*operation.parameters, _LANGUAGE],
        "responses": {str(status): answer for status, answer in answers.items()},
    }
    if operation.body:
        examples = {title: {"summary": title, "value": value} for title, value in operation.examples.items()}
        content = {"application/json": {"schema": schema(operation.body), "examples": examples}}
        described["requestBody"] = {"required": True, "content": content}
    return described | operation.extra


def _header(description: str) -> Json:
    return {"description": description, "schema": {"type": "string"}}


def _name(paths: Json, definitions: Json) -> tuple[Json, Json]:
    """File each schema under its title, and lift named unions out of the fields that use them."""
    titles = {_REF + key: _REF + schema.get("title", key) for key, schema in definitions.items()}
    schemas: Json = {}

    def file(title: str, schema: Json) -> None:
        if schemas.setdefault(title, schema) != schema:
            raise ValueError(f"two different schemas are named {title}")

    def rewrite(node: Any) -> Any:
        if isinstance(node, list):
            return [rewrite(item) for item in node]
        if not isinstance(node, dict):
            return titles.get(node, node) if isinstance(node, str) else node
        node = {key: rewrite(value) for key, value in node.items()}
        if named := node.pop("x-named", None):
            file(named["title"], named)
            return {"$ref": _REF + named["title"], **node}
        return node

    for key, schema in definitions.items():
        file(schema.get("title", key), rewrite(schema))
    return rewrite(paths), schemas


def _reachable(node: Any, schemas: Mapping[str, Json], found: set[str]) -> set[str]:
    children: Iterable[Any] = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    for child in children:
        if isinstance(child, str) and child.startswith(_REF):
            if (name := child.removeprefix(_REF)) not in found:
                found.add(name)
                _reachable(schemas[name], schemas, found)
        else:
            _reachable(child, schemas, found)
    return found


def _finish(paths: Json, schemas: Json) -> None:
    bodies = [operation.get("requestBody") for methods in paths.values() for operation in methods.values()]
    requests = _reachable(bodies, schemas, set())
    for name, schema in schemas.items():
        properties = schema.get("properties", {})
        if "const" in properties.get("type", {}):
            properties["type"].setdefault("description", "Which kind this is.")
        # What only the server sends holds every field, and may gain more in a later release.
        if properties and name not in requests:
            schema.pop("additionalProperties", None)
            # openapi-fetch drops a field that can only be null, and its answers then no longer fit their own schemas.
            for field in properties.values():
                if field.get("type") == "null":
                    field["type"] = ["object", "null"]
            if name != Problem.__name__:
                schema["required"] = list(properties)
