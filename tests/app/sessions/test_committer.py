"""Commands of several sessions that are saved by one statement."""

import asyncio

import asyncpg
import httpx

from app.sessions import store
from tests.app.sessions.racing import team
from tests.support.servers import in_process
from tests.support.sessions import Table


def warm_tables(client, count):
    """Each has had a command, so this worker remembers its row."""
    tables = [Table(client, "broom-raid") for _ in range(count)]
    for table in tables:
        table.do("add_team", **team("ember"))
    return tables


async def send(client, table, key, **body):
    headers = {"Authorization": f"Bearer {table.tokens['gm']}", "Idempotency-Key": key}
    async with httpx.AsyncClient(transport=httpx.ASGITransport(client.app), base_url="http://test") as caller:
        return await caller.post(table.url + "/commands", headers=headers, json=body)


def test_commands_that_come_together_share_statements_and_each_is_stored_whole(postgres, monkeypatch):
    sizes, advance_all = [], store.advance_all
    monkeypatch.setattr(store, "advance_all", lambda sql, batch: sizes.append(len(batch)) or advance_all(sql, batch))
    url = postgres.new_database()
    with in_process(url) as client, in_process(url) as other:
        tables = warm_tables(client, 20)

        async def together():
            bodies = [
                {"type": "adjust", "actor": "ember", "pilot_hp": -1}
                if n % 2
                else {"type": "note", "text": f'箒{n}"\\{{'}
                for n in range(20)
            ]
            return await asyncio.gather(*(send(client, t, "k", **body) for t, body in zip(tables, bodies, strict=True)))

        answers = [answer.json() for answer in client.portal.call(together)]
        assert max(sizes) > 1
        for table, answer in zip(tables, answers, strict=True):
            headers = {"Authorization": f"Bearer {table.tokens['gm']}"}
            assert (answer["version"], table.events()[-1]) == (2, answer)
            assert other.get(table.url, headers=headers).json() == table.call("GET").json()
        hp = [table.call("GET").json()["state"]["teams"][0]["pilot_hp"] for table in tables]
        assert hp == [hp[0], hp[0] - 1] * 10


def test_a_locked_session_keeps_no_other_waiting_and_is_written_once_it_is_free(postgres):
    url = postgres.new_database()
    with in_process(url, database_wait_seconds=60) as client:
        locked, free = warm_tables(client, 2)

        async def beside_a_lock():
            blocker = await asyncpg.connect(url)
            await blocker.execute(f"BEGIN; SELECT * FROM sessions WHERE id = '{locked.url[-32:]}' FOR UPDATE")
            waiting = asyncio.create_task(send(client, locked, "k", type="note", text="late"))
            assert (await send(client, free, "k", type="note", text="now")).json()["version"] == 2
            assert not waiting.done()
            await blocker.close()
            return await waiting

        assert client.portal.call(beside_a_lock).json()["version"] == 2
        assert len(locked.events()) == 2
