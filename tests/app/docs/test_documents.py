"""The whole OpenAPI document and each game's part, as they are served."""

import json
import re

import pytest

from app.games import GAMES

EVERY = ["/openapi.json", *(f"/openapi/{game}.json" for game in GAMES)]


@pytest.mark.parametrize("game", GAMES)
def test_a_games_document_has_what_that_game_needs_and_no_more(client, game):
    whole, part = client.get("/openapi.json").json(), client.get(f"/openapi/{game}.json").json()
    own = {path for path in whole["paths"] if path.startswith((f"/v1/{game}/", "/v1/{game}/"))}
    assert part["paths"].keys() == own | {"/v1/rolls", "/v1/rules", "/v1/invitations/redeem"}
    assert part["paths"].items() <= whole["paths"].items()
    schemas = part["components"]["schemas"]
    assert schemas.items() <= whole["components"]["schemas"].items()
    assert set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(part))) == schemas.keys()
    others = tuple({"Dx3", "Yggdrasill", "Kakuseihen", "BroomRaid"} - {game.title().replace("-", "")})
    assert [name for name in schemas if name.startswith(others)] == []
    used = {tag for item in part["paths"].values() for operation in item.values() for tag in operation["tags"]}
    assert {tag["name"] for tag in part["tags"]} == used


@pytest.mark.parametrize("path", EVERY)
def test_a_document_is_compressed_revalidated_and_finds_its_server_behind_a_prefix(client, path):
    answer = client.get(path, headers={"Accept-Encoding": "br, gzip"})
    assert answer.headers["content-encoding"] == "gzip"
    assert int(answer.headers["content-length"]) < len(answer.content) / 4
    etag = answer.headers["etag"]
    for held in (etag, etag.removeprefix("W/"), f'"older", {etag}'):
        again = client.get(path, headers={"If-None-Match": held})
        assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", etag)
    assert client.get(path, headers={"If-None-Match": '"older"'}).status_code == 200
    [server] = answer.json()["servers"]
    assert answer.url.copy_with(path=f"/tools{path}").join(server["url"]).path == "/tools/"


@pytest.mark.parametrize("accepted", ["identity", "gzip;q=0", ""])
def test_a_client_that_takes_no_gzip_gets_the_same_text(client, accepted):
    answer = client.get("/openapi/dx3.json", headers={"Accept-Encoding": accepted})
    assert "content-encoding" not in answer.headers
    assert answer.content == client.get("/openapi/dx3.json").content


def test_each_document_has_its_own_tag_and_an_unknown_game_has_none(client):
    assert len({client.head(path).headers["etag"] for path in EVERY}) == len(EVERY)
    assert client.get("/openapi/chess.json").json()["code"] == "not_found"


def test_nothing_trips_the_generators(client):
    """The quick form of tests/clients, for the three faults that are known to break them."""
    components = client.get("/openapi.json").json()["components"]
    assert {scheme["type"] for scheme in components["securitySchemes"].values()} == {"http"}
    fields = [field for schema in components["schemas"].values() for field in schema.get("properties", {}).values()]
    assert [field for field in fields if isinstance(field.get("default"), dict) and "$ref" in json.dumps(field)] == []
    assert components["schemas"]["Dx3Ytsheet"]["additionalProperties"] is True
