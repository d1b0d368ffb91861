"""What every route does with bad input, languages and browsers."""

import codecs
import json
import re

import pytest

from app.catalogue import OPERATIONS
from app.http.parsing import MAX_BODY
from tests.support.rulings import problem, ruling

CHECK = "/v1/dx3/checks"


@pytest.mark.parametrize(
    ("body", "pointer", "cause"),
    [
        (b"", "", "not JSON"),
        (b'{"pool": 1', "", "line 1 column 10"),
        (b"[" * 100_000, "", "recursion limit"),
        (b'{"pool": ' + b"9" * 100_000 + b"}", "", "out of range"),
        (b'{"pool": 1, "dice": {"seed": "\\ud800"}}', "", "not JSON"),
        ('{"pool": 1, "dice": {"seed": "種"}}'.encode("shift_jis"), "", "UTF-8"),
        (b"[]", "", "an object"),
        (b'{"pool": NaN}', "/pool", "an integer"),
        (b'{"pool": 1e400}', "/pool", "an integer"),
        (b'{"pool": true}', "/pool", "an integer"),
        (b'{"pool": "3"}', "/pool", "an integer"),
        (b'{"pool": 1001}', "/pool", "at most 1000"),
        (b'{"pool": 1, "a/b": 1}', "/a~1b", "no such field"),
        (b'{"pool": 1, "dice": {}}', "/dice", "exactly one"),
        (b'{"pool": 1, "dice": {"seed": "a", "faces": [1]}}', "/dice", "exactly one"),
        (b'{"pool": 1, "dice": {"seed": "\\u0000"}}', "/dice/seed", "U+0000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_body_gets_its_cause(client, body, pointer, cause):
    answer = client.post(CHECK, content=body)
    assert (answer.status_code, answer.headers["content-type"]) == (422, "application/problem+json")
    [error] = answer.json()["errors"]
    assert (answer.json()["code"], error["pointer"]) == ("invalid_request", pointer)
    assert cause in error["text"]


def test_every_bad_field_is_named_once(client):
    errors = problem(client, CHECK, modifier="x", dice={"faces": [1, "2"]})["errors"]
    assert sorted(error["pointer"] for error in errors) == ["/dice/faces/1", "/modifier", "/pool"]


def test_a_body_made_of_errors_is_not_explained_item_by_item(client):
    errors = problem(client, "/v1/dx3/combos/resolve", effects=[{}] * 200_000)["errors"]
    assert [error["pointer"] for error in errors] == ["/effects/0/name", "/effects/0/timings"]
    assert "20,001 errors" in problem(client, CHECK, **{f"x{n}": 1 for n in range(20_000)})["detail"]


def test_a_monitor_may_ask_with_head(client):
    assert client.head("/healthz").status_code == 200


def test_a_body_saved_with_a_byte_order_mark_is_read(client):
    assert client.post(CHECK, content=codecs.BOM_UTF8 + b'{"pool": 1}').status_code == 200


def test_the_body_limit_holds_with_and_without_a_declared_length(client):
    largest = b'{"pool": 1}'.ljust(MAX_BODY)
    assert client.post(CHECK, content=largest).status_code == 200
    for content in (largest + b" ", iter([largest, b" "])):
        answer = client.post(CHECK, content=content)
        assert (answer.status_code, answer.json()["code"]) == (413, "body_too_large")


def test_an_endless_chain_meets_the_dice_budget(client):
    endless = {"ability": 0, "critical_values": list(range(2, 13)), "fumble_values": []}
    assert problem(client, "/v1/broom-raid/judges", **endless)["code"] == "dice_budget"


def test_a_fresh_seed_is_returned_and_repeats_the_ruling(client):
    first, other = ruling(client, CHECK, pool=20), ruling(client, CHECK, pool=20)
    assert first["seed"] != other["seed"]
    assert ruling(client, CHECK, pool=20, dice={"seed": first["seed"]}) == first


@pytest.mark.parametrize(
    ("query", "header", "language"),
    [
        ("", "", "en"),
        ("", "ja-JP,ja;q=0.9,en;q=0.8", "ja"),
        ("", "fr, en;q=0.2, ja;q=0.5", "ja"),
        ("", "ja;q=0, fr", "en"),
        ("", ";q=x,,", "en"),
        ("?lang=fr", "ja", "ja"),
        ("?lang=en", "ja", "en"),
        ("?lang=ja", "en", "ja"),
    ],
)
def test_the_language_comes_from_the_query_or_else_the_header(client, query, header, language):
    for body, field in (({"pool": 1, "difficulty": 99}, "summary"), ({}, "title")):
        answer = client.post(CHECK + query, json=body, headers={"Accept-Language": header})
        assert answer.headers["content-language"] == language
        assert bool(re.search("[ぁ-んァ-ヶ一-龠]", answer.json()[field])) == (language == "ja")


def test_unknown_routes_and_methods_are_problems_too(client):
    assert client.get("/v1/nothing").json()["code"] == "not_found"
    answer = client.put("/v1/broom-raid/sessions/x")
    assert (answer.json()["code"], answer.headers["allow"]) == ("method_not_allowed", "GET, DELETE")
    assert client.get("/v1/rules?game=chess").json()["errors"][0]["pointer"] == "/query/game"


def test_a_bug_is_a_problem_that_a_browser_can_read(client, monkeypatch):
    monkeypatch.setattr("app.http.rulings.rule", lambda *_: 1 / 0)
    answer = client.post(CHECK, json={"pool": 1}, headers={"Origin": "https://vtt.example"})
    assert (answer.json()["code"], answer.headers["access-control-allow-origin"]) == ("internal_error", "*")


def test_cors_allows_and_exposes_the_documented_headers(client):
    wanted = "authorization,content-type,idempotency-key,if-match,last-event-id,saitei-seat"
    origin = {"Origin": "https://vtt.example"}
    asking = {**origin, "Access-Control-Request-Method": "DELETE", "Access-Control-Request-Headers": wanted}
    answer = client.options("/v1/dx3/sessions/x", headers=asking)
    assert (answer.status_code, answer.headers["access-control-allow-headers"]) == (200, wanted)
    assert "ETag, Retry-After" in client.get("/healthz", headers=origin).headers["access-control-expose-headers"]


def test_the_docs_need_no_other_host(client):
    assets = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert assets and all(asset.startswith("/") and client.get(asset).is_success for asset in assets)


def test_a_request_id_is_echoed_only_if_it_is_plain(client):
    assert client.get("/healthz", headers={"X-Request-Id": "mine-1"}).headers["x-request-id"] == "mine-1"
    assert '"' not in client.get("/healthz", headers={"X-Request-Id": 'a"b'}).headers["x-request-id"]


def test_metrics_count_by_route_template(client):
    client.get("/v1/broom-raid/sessions/particular")
    text = client.get("/metrics").text
    assert 'route="/v1/broom-raid/sessions/{id}",status="401"' in text
    assert "particular" not in text


@pytest.mark.parametrize(
    "operation",
    [op for op in OPERATIONS if op.examples and re.match(r"/v1/[\w-]+/(?!sessions|imports)", op.path)],
    ids=lambda op: op.id,
)
def test_every_rule_route_takes_house_rules(client, operation):
    body = {**next(iter(operation.examples.values())), "house_rules": {"no_such_switch": 1}}
    errors = client.post(operation.path, content=json.dumps(body)).json()["errors"]
    assert [error["pointer"] for error in errors] == ["/house_rules/no_such_switch"]
