"""Export, import and `saitei verify`."""

import codecs
import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.sessions import limits
from app.sessions.archive import Checksum
from tests.app.sessions.racing import declare, run_race, start_race

IMPORT = "/v1/broom-raid/sessions/import"


def move_to(table, imported):
    assert imported.status_code == 201, imported.text
    table.url, table.tokens = f"/v1/broom-raid/sessions/{imported.json()['id']}", {"gm": imported.json()["gm_token"]}


def resealed(export):
    """As somebody who edits an export on purpose would leave it."""
    checksum = Checksum({key: value for key, value in export.items() if key not in ("events", "checksum")})
    for event in export["events"]:
        checksum.add(event)
    return {**export, "checksum": str(checksum)}


def test_an_import_keeps_everything_but_tokens_and_plays_on(client, table):
    start_race(table)
    decision = declare(table)
    table.do("note", by="bob", text="内緒", secret=True)
    before = table.state(), table.events(), table.events("ann"), table.call("GET", "/seats").json()
    export = table.call("GET", "/export")
    assert "token" not in export.text
    assert export.json()["dice_epochs"][0]["seed"] is None
    old_token = table.tokens["ann"]

    move_to(table, client.post(IMPORT, content=export.content))
    assert client.get(table.url, headers={"Authorization": f"Bearer {old_token}"}).status_code == 401
    table.tokens["ann"] = table.call("POST", f"/seats/{table.seats['ann']}/token").json()["token"]
    assert (table.state(), table.events(), table.events("ann"), table.call("GET", "/seats").json()) == before
    assert [epoch["from_version"] for epoch in table.call("GET").json()["dice_epochs"]] == [1, 7]
    assert table.call("POST", "/undo", json={"version": 6}).json()["code"] == "undo_conflict"
    assert table.do("resolve_race", decision=decision)["version"] == 7
    assert table.call("POST", "/undo", json={"version": 7}).is_success


def test_an_export_survives_an_editor(client, table):
    run_race(table)
    text = json.dumps(table.call("GET", "/export").json(), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert client.post(IMPORT, content=codecs.BOM_UTF8 + text.encode()).json()["state"] == table.state()


DAMAGE = {
    "cut short": lambda export: json.dumps(export)[:-40],
    "not JSON": lambda export: json.dumps(export).encode("utf-16"),
    "not an export": lambda export: {"kind": "character"},
    "is not an export": lambda export: [export],
    "format 99": lambda export: {**export, "format_version": 99},
    "of dx3, not of broom-raid": lambda export: {**export, "game": "dx3"},
    "checksum": lambda export: {**export, "name": "Changed"},
    "Event 2 is missing": lambda export: {**export, "events": export["events"][:1] + export["events"][2:]},
    "Event 6 is missing": lambda export: {**export, "events": export["events"][:5]},
    "/events/0/type": lambda export: {**export, "events": [{"version": 1}]},
    "a GM": lambda export: resealed({**export, "seats": export["seats"][1:]}),
    "commitment": lambda export: resealed({**export, "dice_epochs": [{**export["dice_epochs"][0], "seed": "mine"}]}),
    "/state/teams/0": lambda export: resealed({**export, "state": {**export["state"], "teams": [7]}}),
    "larger than any": lambda export: "[" * 100_000,
}


@pytest.mark.parametrize("reason", DAMAGE)
def test_a_damaged_or_foreign_export_is_refused_with_the_reason(client, table, reason):
    run_race(table)
    damaged = DAMAGE[reason](table.call("GET", "/export").json())
    problem = client.post(IMPORT, content=damaged if isinstance(damaged, str | bytes) else json.dumps(damaged)).json()
    assert (problem["status"], problem["code"]) == (422, "invalid_export")
    assert reason in problem["detail"]


def test_a_file_larger_than_any_export_is_refused(client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_EXPORT_BYTES", 100)
    assert client.post(IMPORT, content=iter([b" " * 60] * 2)).json()["code"] == "body_too_large"


def test_verify_passes_fair_dice_and_catches_a_changed_one(table, tmp_path):
    def verify(export):
        (tmp_path / "export.json").write_text(json.dumps(export), encoding="utf-8")
        ran = CliRunner().invoke(cli, ["verify", str(tmp_path / "export.json")])
        return ran.exit_code, ran.output.splitlines()

    run_race(table)
    code, lines = verify(table.call("GET", "/export").json())
    assert (code, "revealed only by closing" in lines[-1]) == (1, True)
    table.call("POST", "/close")
    export = table.call("GET", "/export").json()
    code, lines = verify(export)
    assert (code, lines[0]) == (0, "Events whose server dice match the seed: 1")
    faces = export["events"][5]["throws"][0]["faces"]
    faces[0] = faces[0] % 6 + 1
    code, lines = verify(resealed(export))
    assert (code, lines[-1]) == (1, "The dice do NOT match the seed in events 6.")
