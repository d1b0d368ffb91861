"""What is scarce goes to whoever has had least of it."""

import asyncio
from contextlib import ExitStack

import pytest
from starlette.requests import ClientDisconnect

from app.http.problems import Failure
from app.http.shares import FairQueue, Places


def test_a_newcomer_takes_a_place_from_the_greediest_address_session_or_seat():
    places, evicted = Places(6), []
    with ExitStack() as held:

        def take(*owner):
            held.enter_context(places.take(owner, lambda: evicted.append(owner)))

        for _ in range(6):
            take("a", "table", "greedy")
        with pytest.raises(Failure, match="busy"):
            take("a", "table", "greedy")
        for newcomer in (["b"], ["a", "other table"], ["a", "table", "friend"]):
            take(*newcomer)
        assert evicted == [("a", "table", "greedy")] * 3
    assert not places._counts


def test_equal_owners_do_not_evict_each_other():
    places = Places(2)
    with places.take(("a",), pytest.fail), places.take(("b",), pytest.fail), pytest.raises(Failure, match="busy"):
        places.require_room(("c",))


def test_the_next_turn_goes_to_whoever_has_cost_least():
    async def play():
        queue, order = FairQueue(1, 10), []

        async def work(name, seconds):
            async with queue.turn((name,)):
                order.append(name)
                await asyncio.sleep(seconds)

        await asyncio.gather(*(work("costly", 0.2) for _ in range(2)), *(work("cheap", 0) for _ in range(3)))
        return order

    assert asyncio.run(play()) == ["costly", "cheap", "cheap", "cheap", "costly"]


def test_abandoned_and_cancelled_work_leaves_the_queue():
    async def play():
        queue, left = FairQueue(1, 2), asyncio.Event()

        async def work(gone=None):
            async with queue.turn(("a",), gone):
                return "done"

        async with queue.turn(("a",)):
            abandoned, cancelled = asyncio.create_task(work(left.wait)), asyncio.create_task(work())
            await asyncio.sleep(0)
            left.set()
            cancelled.cancel()
            ends = await asyncio.gather(abandoned, cancelled, return_exceptions=True)
            later = asyncio.gather(work(), work())
            await asyncio.sleep(0)
        return [type(end) for end in ends], await later

    assert asyncio.run(play()) == ([ClientDisconnect, asyncio.CancelledError], ["done", "done"])
