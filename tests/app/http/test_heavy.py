"""Heavy work runs beside the event loop, in a bounded pool."""

import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest

from app.http.heavy import HeavyPool, Metered, TooLong
from app.http.problems import Failure
from rules.core.dice import TableDice
from tests.support.servers import Server, eventually, in_process

ODDS = "/v1/yggdrasill/checks/odds"


def pool_processes(server):
    return [child for child in psutil.Process(server.process.pid).children() if "spawn_main" in str(child.cmdline())]


def test_plain_checks_are_answered_while_the_pool_is_stuck_and_full(tmp_path):
    with Server(f"sqlite:///{tmp_path}/saitei.db", heavy_queue=1) as server, ThreadPoolExecutor(3) as threads:
        assert server.client.post(ODDS, json={"value": 1}).is_success
        [worker] = pool_processes(server)
        worker.suspend()
        try:
            calls = [threads.submit(server.client.post, ODDS, json={"value": 1}) for _ in range(3)]
            [refused] = eventually(lambda: [call.result() for call in calls if call.done()])
            assert (refused.status_code, refused.json()["code"], refused.headers["retry-after"]) == (503, "busy", "1")
            assert server.client.post("/v1/yggdrasill/checks", json={"value": 1}).is_success
            too_large = {"hit": {"value": 1, "bonus_dice": 900}, "evade": {"value": 1}, "damage": {"d6": 1000}}
            assert server.client.post("/v1/yggdrasill/attacks/odds", json=too_large).json()["code"] == "work_budget"
        finally:
            worker.resume()
        assert sorted(call.result().status_code for call in calls) == [200, 200, 503]
        server.kill()
        eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_the_pool_recovers_from_a_process_that_dies():
    async def crash_then_work(pool):
        with pytest.raises(Failure, match="busy"):
            await pool.run(os._exit, 1)
        return await pool.run(time.gmtime, 0)

    pool = HeavyPool(1, 1)
    assert asyncio.run(crash_then_work(pool)).tm_year == 1970
    pool.close()


def test_too_many_heavy_calls_are_rate_limited(tmp_path):
    with in_process(f"sqlite:///{tmp_path}/saitei.db", heavy_per_minute=1) as client:
        assert [client.post(ODDS, json={"value": 1}).status_code for _ in range(2)] == [200, 429]


def test_a_roll_is_large_for_the_cpu_that_it_takes_and_not_for_being_kept_waiting(monkeypatch):
    clocks = {"wall": 0, "cpu": 0}
    monkeypatch.setattr(
        "app.http.heavy.time", SimpleNamespace(perf_counter=lambda: clocks["wall"], thread_time=lambda: clocks["cpu"])
    )
    dice = Metered(TableDice([1, 2, 3]))
    for face in (1, 2):
        clocks["wall"] += 1
        assert dice.throw(6, 1, "check") == [face]
    clocks["cpu"] += 1
    with pytest.raises(TooLong):
        dice.throw(6, 1, "check")
