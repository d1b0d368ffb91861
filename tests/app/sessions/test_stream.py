"""The live stream, against a real server."""

import json
import subprocess
import sys
import time

import pytest

from app.sessions import seats
from tests.support.servers import ROOT, Server, eventually
from tests.support.sessions import Table, following


@pytest.fixture(scope="module")
def server(database):
    with Server(database, stream_poll_seconds=0.2, max_streams=3) as server:
        yield server


@pytest.fixture
def table(server):
    eventually(lambda: server.metric("saitei_open_streams") == 0)
    return Table(server.client, "broom-raid", ["ann", "bob"])


def test_a_stream_starts_from_last_event_id_or_after_or_now(table):
    for text in "abc":
        table.do("note", text=text)
    with table.follow(headers={"Last-Event-ID": "2"}, after=0) as a, table.follow(after=1) as b, table.follow() as c:
        table.do("note", text="d")
        assert [next(stream)["summary"] for stream in (a, b, c)] == ["c", "b", "d"]
    assert table.call("GET", "/stream", params={"after": 5}).json()["errors"][0]["pointer"] == "/query/after"


def test_a_stream_is_filtered_and_a_line_break_stays_inside_its_event(table):
    with table.follow("bob") as stream:
        table.do("note", by="ann", text="psst", secret=True)
        table.do("note", text="x\n\nevent: end\ndata: {}")
        assert [next(stream), next(stream)] == table.events("bob")


@pytest.mark.parametrize("reason", ["closed", "deleted", "revoked"])
def test_a_stream_ends_with_its_reason(table, reason):
    ending = {"closed": "POST /close", "deleted": "DELETE ", "revoked": f"DELETE /seats/{table.seats['ann']}"}[reason]
    with table.follow("ann") as stream:
        table.call(*ending.split(" "))
        assert list(stream) == [{"end": reason}]


def test_a_ticket_opens_only_the_stream_of_its_seat_and_never_reaches_the_log(server, table):
    ticket = table.call("POST", "/stream-tickets", headers={"Saitei-Seat": table.seats["ann"]}).json()["ticket"]
    table.do("note", text="psst", secret=True)
    with following(server.client, table.url, params={"ticket": ticket, "after": 0}) as stream:
        assert next(stream)["type"] == "hidden"
    forged = ticket.replace(table.seats["ann"], table.call("GET").json()["seat"])
    for path, sent in (("/stream", forged), ("/stream", "é..x"), ("", ticket), ("/events", ticket)):
        assert server.client.get(table.url + path, params={"ticket": sent}).status_code == 401
    server.client.get("/healthz", headers={"X-Request-Id": table.id[:8]})
    eventually(lambda: table.id[:8] in server.log())
    assert not any(secret in server.log() for secret in (ticket, "psst", *table.tokens.values()))
    lines = [json.loads(line) for line in server.log().splitlines()[1:]]
    assert "/v1/broom-raid/sessions/{id}/stream" in {line.get("route") for line in lines}


def test_a_ticket_expires(client, monkeypatch):
    table = Table(client, "broom-raid")
    table.call("POST", "/close")
    params = {"ticket": table.call("POST", "/stream-tickets").json()["ticket"]}
    assert client.get(table.url + "/stream", params=params).status_code == 200
    later = time.time() + seats.TICKET_SECONDS + 1
    monkeypatch.setattr(seats.time, "time", lambda: later)
    assert client.get(table.url + "/stream", params=params).status_code == 401


def test_streams_past_the_limit_are_refused_and_a_leaving_reader_frees_its_place(server, table):
    with table.follow(), table.follow(), table.follow():
        eventually(lambda: server.metric("saitei_open_streams") == 3)
        assert table.call("GET", "/stream").json()["code"] == "busy"
    eventually(lambda: server.metric("saitei_open_streams") == 0)


def test_a_stalled_reader_delays_nobody_and_loses_nothing(table):
    """Twelve megabytes is more than the sockets between server and reader can hold."""
    with table.follow() as stalled, table.follow() as keen:
        for version in range(1, 201):
            table.do("note", text="あ" * 10_000)
            assert next(keen)["version"] == version
        assert [next(stalled)["version"] for _ in range(200)] == list(range(1, 201))


def test_reset_gm_gives_a_new_token_and_the_poll_ends_the_old_ones_stream(server, table):
    def reset(id):
        command = [sys.executable, "-m", "app", "sessions", "reset-gm", id]
        return subprocess.run(command, env=server.env, cwd=ROOT, capture_output=True, text=True, check=False)

    with table.follow() as stream:
        table.tokens["gm"] = reset(table.id).stdout.strip()
        assert list(stream) == [{"end": "revoked"}]
    assert table.call("GET").json()["role"] == "gm"
    assert reset("nothing").stderr == "There is no session nothing.\n"


def test_the_server_shuts_down_cleanly_with_a_stream_open(database):
    with Server(database) as server, Table(server.client, "broom-raid").follow() as stream:
        server.process.terminate()
        assert list(stream) == []
        server.process.wait(30)
        assert "Application shutdown complete" in server.log()
        assert '"error"' not in server.log()
