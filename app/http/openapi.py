"""The finishing touches to FastAPI's OpenAPI document: schemas under their titles, named unions, and field docs."""

import ast
import dataclasses
import inspect
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from fastapi.openapi.utils import get_openapi

from ..docs.slices import reachable, references
from .parsing import Json, adapter
from .problems import Problem
from .routing import JsonRoute

_REF = "#/components/schemas/"
_LANGUAGE = {
    "name": "lang",
    "in": "query",
    "required": False,
    "description": "The language of text for people. Without it, `Accept-Language` decides; English is the default.",
    "schema": {"type": "string", "enum": ["en", "ja"]},
}


def document(routes: Sequence[JsonRoute], **info: Any) -> Json:
    # Errors have a media type of their own, so routes only refer to their schema; this one brings it in.
    errors = JsonRoute("/problem", lambda: None, response_model=Problem)
    whole = get_openapi(routes=[*routes, errors], separate_input_output_schemas=False, **info)
    del whole["paths"][errors.path]
    definitions = whole["components"]["schemas"]
    for unused in ("HTTPValidationError", "ValidationError"):
        definitions.pop(unused, None)
    paths, schemas = _name(whole["paths"], definitions)
    for route in routes:
        for operation in (paths[route.path][method.lower()] for method in route.methods):
            _finish_operation(operation, route)
    kinds = {kind for route in (*routes, errors) for kind in (route.body, route.answer) if kind}
    kinds |= {answer["model"] for route in routes for answer in route.responses.values() if "model" in answer}
    for model in {model for kind in kinds for model in _models(adapter(kind).core_schema)}:
        _describe_fields(model, schemas)
    _open_answers(paths, schemas)
    _word_object_defaults(schemas)
    components = whole["components"] | {"schemas": dict(sorted(schemas.items()))}
    # The server is wherever the document is, which holds behind a path prefix too. Most routes need no token.
    return whole | {"paths": paths, "components": components, "servers": [{"url": "."}], "security": []}


def _finish_operation(operation: Json, route: JsonRoute) -> None:
    paragraphs = operation["description"].split("\n\n")
    operation["description"] = "\n\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)
    for parameter in operation.get("parameters", ()):
        # A parameter may be left out, but is never null.
        schema = parameter["schema"]
        schema |= schema.pop("anyOf", [{}])[0]
        schema.pop("description", None)
    operation["parameters"] = [*operation.get("parameters", ()), _LANGUAGE]
    if 422 not in route.responses:
        operation["responses"].pop("422", None)
    # FastAPI drops every null from its document, even from examples.
    for title, value in route.examples.items():
        operation["requestBody"]["content"]["application/json"]["examples"][title]["value"] = value
    if given := (route.openapi_extra or {}).get("requestBody"):
        operation["requestBody"] = given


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
        if isinstance(node, float) and node.is_integer():
            return int(node)
        if not isinstance(node, dict):
            return titles.get(node, node) if isinstance(node, str) else node
        title = node.get("x-named", {}).get("title")
        # A title on a field would become a type of its own in generated clients.
        node = {key: rewrite(value) for key, value in node.items() if key != "title" or isinstance(value, dict)}
        if title:
            file(title, node.pop("x-named") | {"title": title})
            return {"$ref": _REF + title, **node}
        return node

    for key, schema in definitions.items():
        title = schema.get("title", key)
        file(title, rewrite(schema) | {"title": title})
    return rewrite(paths), schemas


def _children(node: Any) -> Iterable[Any]:
    return node.values() if isinstance(node, dict) else node if isinstance(node, list | tuple) else ()


def _models(core_schema: Any) -> Iterator[Any]:
    if isinstance(core_schema, dict) and core_schema.get("type") == "dataclass":
        yield core_schema["cls"]
    for child in _children(core_schema):
        yield from _models(child)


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


def _describe_fields(model: Any, schemas: Json) -> None:
    """pydantic's `use_attribute_docstrings` misses inherited fields, and reads the source for every validator."""
    config = getattr(model, "__pydantic_config__", {})
    schema = schemas.get(config.get("title", model.__name__), {})
    if config.get("extra") == "ignore":
        # Generators and linters take silence on this for a no.
        schema["additionalProperties"] = True
    properties = schema.get("properties", {})
    for field in dataclasses.fields(model):
        described = properties.get(field.name, {})
        if field.default is None:
            described["default"] = None
        for owner in model.__mro__[:-1]:
            if text := _field_docs(owner.__module__).get((owner.__name__, field.name)):
                described.setdefault("description", text)
    if "const" in properties.get("type", {}):
        properties["type"].setdefault("description", "Which kind this is.")


def _open_answers(paths: Json, schemas: Json) -> None:
    """What only the server sends holds every field, and may gain more in a later release."""
    bodies = [operation.get("requestBody") for methods in paths.values() for operation in methods.values()]
    requests = reachable(bodies, schemas)
    for name, schema in schemas.items():
        if (properties := schema.get("properties")) and name not in requests:
            schema.pop("additionalProperties", None)
            # openapi-fetch drops a field that can only be null, and its answers then no longer fit their own schemas.
            for field in properties.values():
                field.pop("default", None)
                if field.get("type") == "null":
                    field["type"] = ["object", "null"]
            if name != Problem.__name__:
                schema["required"] = [key for key, field in properties.items() if not field.pop("x-optional", False)]


def _word_object_defaults(schemas: Json) -> None:
    """openapi-python-client drops a schema in which a reference has an object for its default, so the text says it."""
    for field in (field for schema in schemas.values() for field in schema.get("properties", {}).values()):
        if isinstance(field.get("default"), dict) and (names := list(references(field))):
            own = schemas[names[0]].get("properties", {})
            # What the referred schema would fill in by itself goes without saying.
            said = {
                key: value
                for key, value in field.pop("default").items()
                if not isinstance(value, dict) and value != own.get(key, {}).get("default")
            }
            if said:
                field["description"] += f" The default is `{json.dumps(said, ensure_ascii=False)}`."
