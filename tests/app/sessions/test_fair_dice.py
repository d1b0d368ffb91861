"""Nobody can foresee the server's dice, and `saitei verify` tells a forged export from a true one."""

import json
from hashlib import sha256

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.sessions import limits
from rules.core.dice import SeededDice
from tests.app.sessions.test_transfer import IMPORT, move_to, resealed
from tests.support.sessions import Table

OVER_BUDGET = "x100 1000U6[2]"


@pytest.fixture
def table(client):
    return Table(client, "broom-raid", ["ann"], supplied_dice="nobody")


@pytest.fixture
def verify(tmp_path):
    def run(export, *commitments):
        (tmp_path / "export.json").write_text(json.dumps(resealed(export)), encoding="utf-8")
        ran = CliRunner().invoke(cli, ["verify", str(tmp_path / "export.json"), *commitments])
        return ran.exit_code, ran.output

    return run


def closed(table):
    table.call("POST", "/close")
    return table.call("GET", "/export").json()


@pytest.mark.parametrize(("line", "code"), [(OVER_BUDGET, "dice_budget"), ("1000D6", "session_full")])
def test_a_refusal_that_the_dice_decided_spends_them(table, monkeypatch, verify, line, code):
    monkeypatch.setattr(limits, "MAX_EVENT_BYTES", 3_000)
    table.do("note", text="first")
    key = {"Idempotency-Key": "once"}
    assert table.call("POST", "/commands", "ann", key, json={"type": "roll", "command": line}).json()["code"] == code
    spent = table.events()[1]
    assert (spent["type"], spent["seat"], spent["patch"]) == ("dice_spent", table.seats["ann"], [])
    assert table.call("POST", "/commands", "ann", key, json={"type": "roll", "command": "1D100"}).json()["version"] == 3
    assert table.call("POST", "/undo", json={"version": 3}).is_success
    assert table.call("POST", "/undo", json={"version": 1}).is_success
    status, output = verify(closed(table))
    assert (status, "failed, in events: 2\n" in output) == (0, True)


def test_a_refusal_before_the_first_die_spends_nothing(table):
    assert table.refused("roll", by="ann", command="no such command")["code"] == "invalid_request"


def test_a_secret_command_spends_its_dice_in_secret(table):
    table.send("roll", command=OVER_BUDGET, secret=True)
    assert [event["type"] for event in table.events("ann")] == ["hidden"]


def test_a_whispered_roll_spends_its_dice_in_secret(table):
    table.seat("bob")
    table.send("roll", command=OVER_BUDGET, to=[table.seats["bob"]])
    assert [event["type"] for event in table.events("ann")] == ["hidden"]


def test_a_roll_that_proves_large_keeps_its_dice(table):
    faces = [roll["face"] for roll in table.do("roll", command="x5 1000D6")["rolls"]]
    seed = closed(table)["dice_epochs"][0]["seed"]
    assert faces == SeededDice(f"{seed}:1").throw(6, 5_000, "")


def with_a_chosen_seed(export):
    export["dice_epochs"].append({"from_version": 2, "commitment": sha256(b"mine").hexdigest(), "seed": "mine"})
    export["events"][1]["throws"][0]["faces"] = SeededDice("mine:2").throw(100, 1, "")


FORGERIES = {
    "a commitment that you did not give": with_a_chosen_seed,
    "did not allow": lambda export: export["events"][1].update(dice_source="supplied"),
    "the session did not allow": lambda export: export["events"][1].update(dice_source="mixed", supplied_throws=1),
    "NOT match": lambda export: export["events"][1].update(throws=[]),
    "do NOT match": lambda export: export["events"][1].update(throws=[], dice_source=None),
    "dice do NOT match": lambda export: export["events"][1]["throws"][0].update(faces=[]),
    "out of order": lambda export: export["dice_epochs"].append(export["dice_epochs"][0]),
}


@pytest.mark.parametrize("reason", FORGERIES)
def test_verify_fails_a_forgery_with_a_right_checksum(table, verify, reason):
    noted = table.call("GET", by="ann").json()["dice_epochs"][0]["commitment"]
    for _ in range(2):
        table.do("roll", command="1D100")
    export = closed(table)
    status, output = verify(export, noted)
    assert (status, f"Commitment {noted} from event 1; server dice in events: 1-2" in output) == (0, True)
    FORGERIES[reason](export)
    status, output = verify(export, noted)
    assert (status, reason in output) == (1, True)


def test_verify_takes_each_commitment_of_an_imported_session(client, table, verify):
    table.do("roll", command="1D100")
    move_to(table, client.post(IMPORT, json=closed(table)))
    table.do("roll", command="1D100")
    export = closed(table)
    noted = [epoch["commitment"] for epoch in export["dice_epochs"]]
    assert [verify(export, *given)[0] for given in (noted, noted[:1], [*noted, "0" * 64])] == [0, 1, 1]
    assert "proves nothing unless" in verify(export)[1]


def test_reseeding_gives_new_dice_and_keeps_the_old_seed_until_closing(table, database, verify):
    table.do("roll", command="1D100")
    for _ in range(2):
        assert CliRunner().invoke(cli, ["sessions", "reseed"], env={"SAITEI_DATABASE_URL": database}).exit_code == 0
    table.do("roll", command="1D100")
    for shown in (table.call("GET", by="ann"), table.call("GET", "/export")):
        assert [(epoch["from_version"], epoch["seed"]) for epoch in shown.json()["dice_epochs"]] == [
            (1, None),
            (2, None),
        ]
    export = closed(table)
    assert verify(export, *{epoch["commitment"] for epoch in export["dice_epochs"]})[0] == 0
