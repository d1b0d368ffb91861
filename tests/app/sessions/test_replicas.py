"""Several servers on one Postgres, and what survives their failures and its own."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import asyncpg
import httpx
import pytest

from tests.app.sessions.racing import team
from tests.support.postgres import Postgres
from tests.support.servers import Server, eventually, in_process
from tests.support.sessions import Table, patched

WRITERS = 16


def heal(server, table, key):
    """One more HP for Ember. Gives the event, or None where the answer was lost or the database away."""
    headers = {"Authorization": f"Bearer {table.tokens['gm']}", "Idempotency-Key": key}
    body = {"type": "adjust", "actor": "ember", "pilot_hp": 1, "client_ref": key}
    try:
        answer = server.client.post(table.url + "/commands", headers=headers, json=body)
    except httpx.TransportError:
        return None
    assert answer.status_code in (200, 503), answer.text
    return answer.json() if answer.is_success else None


def table_with_ember(server):
    table = Table(server.client, "broom-raid")
    table.do("add_team", **team("ember"))
    return table, table.state()


def assert_each_happened_once(table, view, acknowledged):
    events = table.events()[1:]
    assert events == sorted(acknowledged, key=lambda event: event["version"])
    assert [event["version"] for event in events] == list(range(2, len(events) + 2))
    assert len({event["command"]["client_ref"] for event in events}) == len(events)
    for event in events:
        view = patched(view, event)
    assert view == table.state()
    assert view["teams"][0]["pilot_hp"] == 28 + len(events)


def test_sixteen_writers_sending_everything_twice_give_each_event_once(new_database):
    url = new_database()
    # On Postgres the poll is out of reach, so only LISTEN/NOTIFY can wake the stream.
    settings = {"database_wait_seconds": 30, "stream_poll_seconds": 0.2 if url.startswith("sqlite") else 3600}
    with Server(url, **settings) as one, Server(url, **settings) as two, ThreadPoolExecutor(WRITERS) as pool:
        table, view = table_with_ember(one)
        keys = [f"key-{number}" for number in range(WRITERS * 8)]
        with table.follow(client=two.client) as stream:
            pairs = [[pool.submit(heal, server, table, key) for server in (one, two)] for key in keys]
            assert all(first.result() == second.result() for first, second in pairs)
            acknowledged = [first.result() for first, _ in pairs] + [heal(one, table, "only on the first")]
            assert list(islice(stream, len(acknowledged))) == table.events()[1:]
        assert_each_happened_once(table, view, acknowledged)


def write_through(server, failure):
    """Writers retry each command with its key until it is acknowledged, while `failure` strikes."""
    table, view = table_with_ember(server)
    with ThreadPoolExecutor(8) as pool:
        sent = [pool.submit(eventually, lambda n=n: heal(server, table, f"key-{n}")) for n in range(200)]
        sent[30].result()
        failure(table)
        acknowledged = [command.result() for command in sent]
    assert_each_happened_once(table, view, acknowledged)


def test_killing_a_server_in_mid_write_loses_no_acknowledged_command(new_database):
    with Server(new_database()) as server:
        write_through(server, lambda table: server.restart())


@pytest.mark.usefixtures("postgres")
def test_the_service_rides_out_a_crash_of_postgres():
    with Postgres() as cluster, Server(cluster.new_database(), stream_poll_seconds=0.2) as server:

        def crash(table):
            cluster.stop()
            for answer in (table.call("GET"), table.send("note", text="x"), server.client.get("/readyz")):
                assert (answer.status_code, answer.json()["code"]) == (503, "database_unavailable")
                assert answer.headers["retry-after"]
            assert server.client.get("/healthz").is_success
            assert server.client.post("/v1/yggdrasill/checks", json={"value": 5}).is_success
            cluster.start()

        watched = Table(server.client, "broom-raid")
        with watched.follow() as stream:
            write_through(server, crash)
            assert watched.do("note", text="back") == next(stream)
        assert server.client.get("/readyz").is_success


def test_an_exhausted_pool_is_a_503_and_not_a_hang(postgres):
    url = postgres.new_database()
    with Server(url, database_pool_size=1, database_wait_seconds=0.3) as server:
        table = Table(server.client, "broom-raid")

        async def send_while_locked():
            blocker = await asyncpg.connect(url)
            await blocker.execute("BEGIN; SELECT * FROM sessions FOR UPDATE")
            answers = await asyncio.gather(*(asyncio.to_thread(table.send, "note", text="x") for _ in range(4)))
            await blocker.close()
            return [answer.status_code for answer in answers]

        assert asyncio.run(send_while_locked()) == [503] * 4
        assert table.do("note", text="x")["version"] == 1


def test_a_replica_that_wrote_last_still_heeds_what_another_did_since(postgres):
    url = postgres.new_database()
    with in_process(url) as one, in_process(url) as two:
        table = Table(one, "broom-raid", ["ann"])

        def elsewhere(*route, **options):
            table.do("note", "ann", text="so that this replica wrote last")
            headers = {"Authorization": f"Bearer {table.tokens['gm']}"}
            assert two.request(route[0], table.url + route[1], headers=headers, **options).is_success

        elsewhere("POST", "/commands", json={"type": "add_team", **team("ember")})
        assert table.do("adjust", actor="ember", pilot_hp=1)["version"] == 3
        keyed = {"headers": {"Idempotency-Key": "k"}, "json": {"type": "roll", "command": "9D100"}}
        assert table.call("POST", "/commands", **keyed).json() == table.call("POST", "/commands", **keyed).json()
        elsewhere("DELETE", f"/seats/{table.seats['ann']}")
        assert table.send("note", "ann", text="revoked").status_code == 401
        table.seat("ann")
        elsewhere("POST", "/close")
        assert table.send("note", text="late").json()["code"] == "session_closed"
        assert len(table.events()) == 6
