"""Streams share the reading and wording of events, and each still gets exactly its own."""

from contextlib import ExitStack

from tests.app.sessions.racing import run_race
from tests.support.servers import Server
from tests.support.sessions import Table


def test_every_listener_gets_its_own_log_in_its_own_language(database):
    with Server(database) as server, ExitStack() as opened:
        table = Table(server.client, "broom-raid", ["ann", "bob", "cy"])
        table.seat("eve", "spectator")
        listeners = [(by, lang) for by in table.tokens for lang in ("en", "ja")]
        streams = [opened.enter_context(table.follow(by, lang=lang)) for by, lang in listeners]
        run_race(table)
        table.do("note", by="ann", text="psst", secret=True, to=[table.seats["bob"]])
        table.seat("late")
        table.do("roll", command="x20 1000D6")
        table.do("note", by="cy", text="mine", secret=True)
        table.call("POST", "/close")
        for (by, lang), stream in zip(listeners, streams, strict=True):
            log = table.call("GET", "/events", by, params={"lang": lang}).json()["items"]
            assert list(stream) == [*log, {"end": "closed"}]
