"""Invitations, what players may do, whispers, and retries of the requests that issue a token."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from app.catalogue import REDUCERS
from app.sessions import clock, invitations
from tests.app.sessions.racing import team
from tests.support.sessions import Table

SESSIONS = "/v1/broom-raid/sessions"


def invite(table, **fields):
    made = table.call("POST", "/invitations", json=fields)
    assert made.status_code == 201, made.text
    return made.json()


def redeem(client, code, name="Chika", **options):
    return client.post("/v1/invitations/redeem", json={"code": code, "name": name}, **options)


def keyed():
    return {"Idempotency-Key": str(uuid4())}


def test_an_invitation_seats_as_many_as_its_uses_in_its_role(client, table):
    code = invite(table, role="spectator", uses=2)["code"]
    joined = redeem(client, f" {code}\n").json()
    assert (joined["game"], joined["session"]) == ("broom-raid", table.id)
    table.tokens["chika"] = joined["token"]
    seen = table.call("GET", by="chika").json()
    assert (seen["seat"], seen["role"]) == (joined["seat"], "spectator")
    listed = table.call("GET", "/invitations")
    assert [one["uses"] for one in listed.json()["items"]] == [1] and code not in listed.text
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda _: redeem(client, code).status_code, range(4))) == [201, 401, 401, 401]
    assert table.call("GET", "/invitations").json() == {"items": []}


def test_an_expired_revoked_or_unknown_code_gets_the_same_answer(client, table, monkeypatch):
    brief, revoked = invite(table, expires_in=60), invite(table)
    assert table.call("DELETE", f"/invitations/{revoked['id']}").status_code == 204
    monkeypatch.setattr(invitations, "now", lambda plus=0: clock.now(61 + plus))
    answers = [redeem(client, code) for code in (brief["code"], revoked["code"], "guess")]
    assert {(one.status_code, one.text) for one in answers} == {(401, answers[0].text)}


def test_only_a_gm_manages_invitations_and_only_those_of_the_session(client, table):
    other = invite(Table(client, "broom-raid"))
    assert table.call("POST", "/invitations", "ann", json={}).status_code == 403
    assert table.call("GET", "/invitations", "ann").status_code == 403
    assert table.call("DELETE", f"/invitations/{other['id']}").status_code == 404


def test_no_code_or_token_is_stored_or_exported(client, table, database):
    code = table.call("POST", "/invitations", json={}, headers=keyed()).json()["code"]
    token = redeem(client, code, headers=keyed()).json()["token"]
    stored = table.call("GET", "/export").content
    if database.startswith("sqlite"):
        # In another process, since closing the file in this one would drop the server's SQLite locks.
        file = database.removeprefix("sqlite:///")
        stored += subprocess.check_output(["cat", file, f"{file}-wal"])
    assert code.encode() not in stored and token.encode() not in stored


@pytest.mark.parametrize("kind", ["open", "import", "seat", "redeem"])
def test_a_retry_gets_the_first_answer_and_makes_nothing_more(client, table, kind):
    headers, code, export = keyed(), invite(table)["code"], table.call("GET", "/export").content
    send = {
        "open": lambda: client.post(SESSIONS, json={"name": "Friday"}, headers=headers),
        "import": lambda: client.post(f"{SESSIONS}/import", content=export, headers=headers),
        "seat": lambda: table.call("POST", "/seats", headers=headers, json={"name": "Chika", "role": "player"}),
        "redeem": lambda: redeem(client, code, headers=headers),
    }[kind]
    with ThreadPoolExecutor(3) as pool:
        answers = [*pool.map(lambda _: send(), range(3)), send()]
    assert {one.status_code for one in answers} == {201}
    first = answers[0].json()
    assert all(one.json() == first for one in answers)
    url, token = (
        (f"{SESSIONS}/{first['id']}", first["gm_token"]) if "gm_token" in first else (table.url, first["token"])
    )
    assert client.get(url, headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert len(table.call("GET", "/seats").json()["items"]) == 3 + (kind in ("seat", "redeem"))


def test_a_retried_invitation_is_made_once_and_its_code_works(client, table):
    headers = keyed()

    def send(by="gm", uses=1):
        return table.call("POST", "/invitations", by, headers=headers, json={"uses": uses})

    with ThreadPoolExecutor(3) as pool:
        first, *repeats = [*pool.map(lambda _: send().json(), range(3)), send().json()]
    assert repeats == [first] * 3
    assert [one["id"] for one in table.call("GET", "/invitations").json()["items"]] == [first["id"]]
    assert send(uses=2).json()["code"] == "idempotency_mismatch"
    assert send("ann").status_code == 403
    assert [redeem(client, first["code"]).status_code for _ in range(2)] == [201, 401]


def test_a_key_with_another_body_is_refused_and_no_key_is_no_retry(client):
    headers = keyed()
    client.post(SESSIONS, json={"name": "Friday"}, headers=headers)
    assert client.post(SESSIONS, json={"name": "Saturday"}, headers=headers).json()["code"] == "idempotency_mismatch"
    assert len({client.post(SESSIONS, json={"name": "Friday"}).json()["gm_token"] for _ in range(2)}) == 2


def test_with_leave_a_player_brings_a_team_and_adjusts_only_that(client, table):
    assert table.refused("add_team", "ann", **team("swift"))["status"] == 403
    free = Table(client, "broom-raid", ["ann", "bob"], players_may=["add_character", "adjust"])
    free.do("add_team", "ann", **team("swift"))
    assert free.state()["teams"][0]["seat"] == free.seats["ann"]
    free.do("adjust", "ann", actor="swift", pilot_hp=-1)
    assert free.refused("adjust", "bob", actor="swift", pilot_hp=-1)["status"] == 403
    imported = client.post(f"{SESSIONS}/import", content=free.call("GET", "/export").content)
    assert imported.json()["players_may"] == ["add_character", "adjust"]


def test_with_leave_a_player_takes_a_free_character_for_their_own_seat(client):
    table = Table(client, "broom-raid", ["ann", "bob"], players_may=["take_character"])
    table.do("add_team", **team("swift"))
    assert table.refused("assign", "ann", actor="swift", seat=table.seats["bob"])["status"] == 403
    assert table.call("POST", "/lines", "ann", json={"text": "Swiftを担当"}).json()["type"] == "assign"
    assert table.state()["teams"][0]["seat"] == table.seats["ann"]
    assert table.refused("assign", "bob", actor="swift", seat=table.seats["bob"])["status"] == 403


@pytest.mark.parametrize("command", [{"type": "note", "text": "A handout"}, {"type": "roll", "command": "2D6"}])
def test_a_whisper_reaches_the_named_seats_alone_and_so_does_its_undo(table, command):
    sent = table.call("POST", "/commands", json={**command, "to": [table.seats["ann"]]}).json()
    table.call("POST", "/undo", json={"version": 1})
    assert table.events("ann") == table.events("gm") and sent["secret"]
    assert [event["type"] for event in table.events("bob")] == ["hidden", "hidden"]
    assert table.refused("note", text="x", to=["nobody"])["errors"][0]["pointer"] == "/to/0"


def test_undo_passes_over_notes_and_rolls_but_over_no_change_of_state(table):
    table.do("add_team", **team("swift"))
    table.do("add_team", **team("crane"))
    table.do("note", "ann", text="wait!")
    table.do("roll", "bob", command="2D6")
    assert table.call("POST", "/undo", json={"version": 1}).json()["code"] == "undo_conflict"
    assert table.call("POST", "/undo", json={"version": 2}).json()["undoes"] == 2
    assert table.call("POST", "/undo", json={"version": 2}).status_code == 409
    assert table.call("POST", "/undo", json={"version": 1}).is_success
    assert table.state()["teams"] == []


@pytest.mark.parametrize("game", REDUCERS)
def test_a_player_who_may_add_a_character_may_not_put_it_offstage(client, game):
    table = Table(client, game, ["ann"], players_may=["add_character"])
    type = "add_team" if game == "broom-raid" else "add_character"
    example = REDUCERS[game].handlers[type].example
    assert table.refused(type, "ann", **example, offstage=True)["code"] == "forbidden"
    table.do(type, "ann", **example)
