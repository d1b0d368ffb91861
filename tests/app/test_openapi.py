"""The document that integrators learn from is complete, and its examples work."""

import json

import jsonschema_rs
import pytest
from pydantic_core import to_json

from app.catalogue import OPERATIONS, REDUCERS, ROUTES
from app.http.parsing import parse
from app.main import openapi_document
from tests.support.sessions import Table

DOCUMENT = openapi_document()
SCHEMAS = DOCUMENT["components"]["schemas"]
EXAMPLES = [
    pytest.param(operation, body, id=f"{operation.id}: {title}")
    for operation in OPERATIONS
    if "/sessions" not in operation.path and "/invitations" not in operation.path
    for title, body in operation.examples.items()
]


@pytest.mark.parametrize(("operation", "body"), EXAMPLES)
def test_an_example_works_in_both_languages_and_its_rolls_replay(client, operation, body):
    answer = client.post(operation.path, json=body)
    assert answer.status_code == 200, answer.text
    schema = DOCUMENT["paths"][operation.path]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
    jsonschema_rs.validate({**schema, "components": DOCUMENT["components"]}, answer.json())
    first = answer.json()
    if first.get("rolls"):
        body = {**body, "dice": {"faces": [roll["face"] for roll in first["rolls"]]}}
    again = client.post(operation.path, json=body, params={"lang": "ja"})
    assert again.status_code == 200, again.text
    if first.get("rolls"):
        assert client.post(operation.path, json=body).json() == {**first, "seed": None}


@pytest.mark.parametrize("game", REDUCERS)
def test_the_session_examples_are_well_formed_and_those_that_need_no_history_work(client, game):
    table, sent = Table(client, game), {}
    for operation in OPERATIONS:
        if operation.path.startswith(f"/v1/{game}/sessions"):
            for title, body in operation.examples.items():
                parse(to_json(body), operation.body)
                if operation.path.endswith("/undo"):
                    table = Table(client, game)
                    table.do("note", text="To be taken back.")
                headers = {"Authorization": f"Bearer {table.tokens['gm']}"}
                answer = client.post(operation.path.format(id=table.id), json=body, headers=headers)
                assert answer.status_code < (500 if operation.path.endswith("/commands") else 300), answer.text
                sent[title] = answer.is_success
    assert sent.keys() >= REDUCERS[game].handlers.keys()
    assert sent["note"] and sent["roll"] and sent["correct"] and sent.get("add_character", sent.get("add_team"))


@pytest.mark.parametrize("game", REDUCERS)
def test_the_example_export_imports(client, game):
    path = f"/v1/{game}/sessions/import"
    [example] = DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"]["examples"].values()
    assert client.post(path, json=example["value"]).status_code == 201


def test_the_served_document_is_current(client):
    assert client.get("/openapi.json").json() == json.loads(json.dumps(DOCUMENT)), "run: make openapi"


def test_every_operation_is_described_and_has_an_example():
    assert len({operation.id for operation in ROUTES}) == len(ROUTES)
    assert [op.id for op in ROUTES if not op.description or (op.body and not op.examples)] == []


def test_every_schema_and_field_is_described():
    assert [name for name, schema in SCHEMAS.items() if not schema.get("description") or not name.isalnum()] == []
    fields = {f"{name}.{key}": field for name, s in SCHEMAS.items() for key, field in s.get("properties", {}).items()}
    assert [name for name, field in fields.items() if not field.get("description")] == []


def anonymous_unions(node):
    if isinstance(node, dict):
        members = [member for member in node.get("anyOf", node.get("oneOf", [])) if member != {"type": "null"}]
        return len(members) > 1 or any(map(anonymous_unions, node.values()))
    return isinstance(node, list) and any(map(anonymous_unions, node))


def test_every_union_is_a_named_schema():
    assert [name for name, schema in SCHEMAS.items() if anonymous_unions(list(schema.values()))] == []
