"""One client against the rest, on a real server that is killed if it passes its caps on memory and time."""

import asyncio
import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import asyncpg
import psutil
import pytest

from app.sessions import limits
from tests.app.http.test_heavy import ODDS, pool_processes
from tests.support.servers import Server, eventually, in_process
from tests.support.sessions import Table

IMPORT = "/v1/broom-raid/sessions/import"
NEIGHBOUR = {"X-Forwarded-For": "192.0.2.7"}


def serve_with(module, name, value):
    """`saitei serve`, with one of a module's limits lowered."""
    return sys.executable, "-c", f"import {module}; {module}.{name} = {value}; from app.cli import cli; cli()", "serve"


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('neighbours')}/saitei.db"
    # Each SQLite connection is a thread, whose allocator keeps the room of the largest event that it has read.
    with Server(url, max_streams=40, heavy_queue=3, database_pool_size=4, database_wait_seconds=30) as server:
        yield server


@pytest.fixture
def server(shared_server):
    with shared_server.watchdog.deadline():
        yield shared_server


@pytest.fixture
def send():
    """Sends a request on a connection of its own, which reads nothing unless the test does."""
    with ExitStack() as sockets:

        def raw(server, line, body=b"", end="\r\n", **headers):
            peer = sockets.enter_context(socket.socket())
            peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            peer.settimeout(60)
            peer.connect(("127.0.0.1", server.port))
            headers = {"host": "x", "content_length": len(body), **headers}
            fields = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
            peer.sendall(f"{line} HTTP/1.1\r\n{fields}{end}".encode() + body)
            return peer

        yield raw


def bearer(table, name="gm"):
    return f"Bearer {table.tokens[name]}"


def answered(peer):
    peer.setblocking(False)
    try:
        return peer.recv(12, socket.MSG_PEEK)
    except BlockingIOError:
        return None
    finally:
        peer.settimeout(60)


def test_arrays_past_the_limit_are_refused_and_brackets_in_text_are_not_counted(server):
    def send(extra):
        sheet = {"characterName": "x", "syndrome1": "キュマイラ", "extra": extra}
        return server.client.post("/v1/dx3/imports/ytsheet", json=sheet)

    assert send([[""]] * 49_998 + [[], {}]).is_success
    assert send('\\"]}' * 100_000).is_success
    [error] = send([[""]] * 49_999).json()["errors"]
    assert error == {"pointer": "", "text": "A body may have 50000 non-empty arrays and objects."}


def test_a_long_key_over_many_values_is_refused_by_name(server):
    body = json.dumps({"k" * 520_000: [0] * 260_000, "note": "\\u0000"}, separators=(",", ":"))
    assert "256 characters" in server.client.post("/v1/dx3/imports/ytsheet", content=body).json()["detail"]


def test_a_nul_is_found_at_the_end_of_a_deep_large_sheet(server):
    sheet = [0] * 250_000 + ["\0"]
    for _ in range(150):
        sheet = {"k" * 256: sheet}
    [error] = server.client.post("/v1/dx3/imports/ytsheet", json={"characterName": "x", **sheet}).json()["errors"]
    assert error["pointer"].endswith("/250000")


def test_a_huge_correction_is_refused_by_its_cause(server):
    change = {"op": "add", "path": "/x", "value": [0] * 340_000}
    assert "/x" in Table(server.client, "broom-raid").refused("correct", changes=[change])["detail"]


@pytest.mark.parametrize("route", ["rolls", "bcdice", "session"])
def test_others_are_answered_before_a_queue_of_large_rolls(server, send, route):
    line, ours, theirs = "x60 1000U2[3]", Table(server.client, "broom-raid"), Table(server.client, "broom-raid")
    target, body = {
        "rolls": ("/v1/rolls", json.dumps({"command": line})),
        "bcdice": ("/bcdice/v2/game_system/DiceBot/roll", f"command={line}"),
        "session": (f"{theirs.url}/commands", json.dumps({"type": "roll", "command": "x20 1000U2[3]"})),
    }[route]
    peers = [send(server, f"POST {target}", body.encode(), authorization=bearer(theirs)) for _ in range(5)]
    eventually(lambda: any(map(answered, peers)))
    assert ours.do("roll", command="2D6")["version"] == 1
    assert server.client.post("/v1/rolls", json={"command": "x3 1000D6"}, headers=NEIGHBOUR).is_success
    assert not all(map(answered, peers))


def test_a_seeded_roll_that_proves_large_starts_with_the_same_faces(server):
    def faces(line):
        answer = server.client.post("/v1/rolls", json={"command": line, "dice": {"seed": "s"}})
        return [roll["face"] for roll in answer.json()["rolls"]]

    assert faces("x9 1000D6")[:1000] == faces("1000D6")


def test_abandoned_heavy_work_is_dropped_and_a_full_queue_admits_a_neighbour(server, send):
    assert server.client.post(ODDS, json={"value": 1}).is_success
    [worker] = pool_processes(server)
    worker.suspend()
    try:
        for _ in range(3):
            peers = [send(server, f"POST {ODDS}", b'{"value": 1}') for _ in range(5)]
            eventually(lambda: any(map(answered, peers)))  # noqa: B023
            for peer in peers:
                peer.close()
        eventually(lambda: 'odds",status="499"' in server.client.get("/metrics").text)
        peers = [send(server, f"POST {ODDS}", b'{"value": 1}') for _ in range(4)]
        eventually(lambda: sum(bool(answered(peer)) for peer in peers) == 1)
        neighbour = send(server, f"POST {ODDS}", b'{"value": 1}', x_forwarded_for="192.0.2.7")
        eventually(lambda: sum(bool(answered(peer)) for peer in peers) == 2)
    finally:
        worker.resume()
    assert neighbour.recv(12) == b"HTTP/1.1 200"


def test_stalled_imports_keep_nobody_out(server, send):
    export = Table(server.client, "broom-raid").call("GET", "/export").content
    large = b" " * 2 * limits.MIB
    stalled = [send(server, f"POST {IMPORT}", large, content_length=10**8) for _ in range(5)]
    eventually(lambda: any(map(answered, stalled)))
    assert server.client.post(IMPORT, content=export).status_code == 201
    assert server.client.post(IMPORT, content=export + large, headers=NEIGHBOUR).status_code == 201


def test_a_seat_that_holds_every_stream_gives_way_and_stalled_ones_hold_little(server, send):
    table = Table(server.client, "broom-raid", ["ann", "bob"])
    for _ in range(40):
        send(server, f"GET {table.url}/stream", authorization=bearer(table, "ann"))
    eventually(lambda: server.metric("saitei_open_streams") == 40)
    assert table.call("GET", "/stream", "ann").json()["code"] == "busy"
    with table.follow("bob") as stream:
        table.do("roll", command="x100 1000D1000000")
        assert len(next(stream)["rolls"]) == 100_000
    # This seat's page queues behind its streams, so they have all had their turns.
    assert table.call("GET", "/events", "ann").is_success
    assert server.process.poll() is None


@pytest.mark.parametrize(("size", "status"), [(100_000, b"200"), (140_000, b"431"), (5_000_000, b"431")])
def test_a_head_has_a_limit(server, size, status):
    with socket.create_connection(("127.0.0.1", server.port), 60) as peer:
        with suppress(OSError):
            peer.sendall(b"GET /healthz HTTP/1.1\r\nhost: x\r\nx: " + b"x" * size + b"\r\n\r\n")
        assert peer.recv(12)[9:] == status


def test_a_client_that_stalls_is_cut_off_and_a_quiet_stream_is_not(tmp_path, send):
    impatient = serve_with("app.http.connection", "STALL_SECONDS", 1.5)
    with Server(f"sqlite:///{tmp_path}/saitei.db", impatient) as server, server.watchdog.deadline():
        table, worker = Table(server.client, "broom-raid"), psutil.Process(server.process.pid)
        with table.follow() as stream:
            peers = [
                send(server, "GET /healthz", end=""),
                send(server, "POST /v1/rolls", b"{", content_length=9),
                send(server, f"POST {IMPORT}", b"{", content_length=9),
                send(server, "POST /v1/rolls", b'{"command": "x100 1000D1000000"}'),
            ]
            eventually(lambda: answered(peers[-1]))
            ports = {peer.getsockname()[1] for peer in peers}
            eventually(lambda: not any(c.raddr and c.raddr.port in ports for c in worker.net_connections()))
            assert table.do("note", text="still here") == next(stream)


def test_writers_on_a_locked_session_leave_the_pool_to_the_others(postgres):
    url = postgres.new_database()
    server = Server(url, database_pool_size=3, database_wait_seconds=30)
    with server, server.watchdog.deadline(), ThreadPoolExecutor(20) as threads:
        locked, other = Table(server.client, "broom-raid", ["ann"]), Table(server.client, "broom-raid")

        async def write_while_locked():
            blocker = await asyncpg.connect(url)
            await blocker.execute(f"BEGIN; SELECT * FROM sessions WHERE id = '{locked.id}' FOR UPDATE")
            waiting = [threads.submit(locked.do, "note", by, text="x") for by in ("gm", "ann") * 10]
            await asyncio.sleep(0.5)
            await asyncio.to_thread(other.do, "note", text="x")
            assert not any(writer.done() for writer in waiting)
            await blocker.close()
            return waiting

        assert sorted(writer.result()["version"] for writer in asyncio.run(write_while_locked())) == [*range(1, 21)]


@pytest.mark.parametrize(("limit", "size"), [("MAX_EVENTS", 20), ("MAX_LOG_BYTES", 20_000)])
def test_players_cannot_fill_a_session_for_each_other_or_the_gm(tmp_path, limit, size):
    small = serve_with("app.sessions.limits", limit, size)
    with Server(f"sqlite:///{tmp_path}/saitei.db", small) as server, server.watchdog.deadline():
        table = Table(server.client, "broom-raid", ["ann", "bob"])
        for name in ("ann", "bob"):
            accepted = [table.send("note", name, text="x").is_success for _ in range(25)]
            assert accepted[0] and not accepted[-1]
            assert "its share" in table.refused("note", name, text="x")["detail"]
        assert table.call("POST", "/undo", json={"version": table.do("note", text="on we go")["version"]}).is_success
        assert server.client.post(IMPORT, content=table.call("GET", "/export").content).status_code == 201


def test_requests_without_the_create_key_do_not_use_up_its_rate(tmp_path):
    with in_process(f"sqlite:///{tmp_path}/saitei.db", create_key="sesame", sessions_per_minute=1) as client:
        keys = ["", "wrong", "wrong", "sesame", "sesame"]
        answers = [
            client.post("/v1/dx3/sessions", json={"name": "x"}, headers={"Authorization": f"Bearer {key}"})
            for key in keys
        ]
        assert [answer.status_code for answer in answers] == [401, 401, 401, 201, 429]
