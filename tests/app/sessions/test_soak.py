"""All four games on two replicas that are killed in turn. `make soak` runs it for longer."""

import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from app.games import GAMES
from tests.support.servers import Server, eventually
from tests.support.sessions import Table, patched

KILLS = int(os.environ.get("SOAK_KILLS", "2"))
COMMANDS_BETWEEN_KILLS = 200
MOST_COMMANDS_AT_A_TABLE = 20_000


def play(table, replicas, seed, acknowledged, stop):
    """Each request goes to either replica, and is retried, under one key, until it gets a verdict."""
    game, rng = import_module(f"tests.rules.{table.game.replace('-', '_')}.play.test_random_play"), random.Random(seed)
    headers = {"Authorization": f"Bearer {table.tokens['gm']}"}

    def send(key, command):
        body, keyed = {**command, "client_ref": key}, {**headers, "Idempotency-Key": key}
        answer = rng.choice(replicas).client.post(table.url + "/commands", headers=keyed, json=body)
        assert answer.status_code != 500, answer.text
        return answer.status_code != 503 and answer

    view, setup = table.first_state, [command for command in game.SETUP if command["type"] != "assign"]
    for number in range(MOST_COMMANDS_AT_A_TABLE):
        if stop.is_set():
            break
        command = setup[number] if number < len(setup) else game.propose(view, rng)
        if (answer := eventually(lambda: send(f"key-{number}", command))).is_success:  # noqa: B023
            acknowledged.append((table.id, answer.json()))
            view = patched(view, answer.json())
    return view


def whole_log(table):
    events, after = [], 0
    while after is not None:
        page = table.call("GET", "/events", params={"after": after, "limit": 1000}).json()
        events, after = events + page["items"], page["next_after"]
    return events


def test_every_acknowledged_command_is_there_once(postgres):
    url, acknowledged, stop = postgres.new_database(), [], threading.Event()
    with Server(url) as one, Server(url) as two, ThreadPoolExecutor(8) as pool:
        tables = [Table(one.client, game) for game in GAMES for _ in range(2)]
        for table in tables:
            table.first_state = table.state()
        players = [pool.submit(play, table, (one, two), n, acknowledged, stop) for n, table in enumerate(tables)]
        try:
            for kill in range(KILLS):
                goal = len(acknowledged) + COMMANDS_BETWEEN_KILLS
                eventually(lambda: len(acknowledged) >= goal or any(player.done() for player in players))  # noqa: B023
                (one, two)[kill % 2].restart()
        finally:
            stop.set()
        for table, player in zip(tables, players, strict=True):
            assert player.result() == table.state()
            assert whole_log(table) == [event for id, event in acknowledged if id == table.id] != []
    print(f"{len(acknowledged):,} acknowledged commands through {KILLS} kills")
