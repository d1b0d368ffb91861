"""Streams share the reading and wording of events, and each still gets exactly its own."""

from contextlib import ExitStack

from app.sessions.feeds import News
from rules.core.play import Seat
from tests.app.sessions.racing import run_race
from tests.support.options_play import OptionsTable
from tests.support.random_play import VOICES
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


def test_a_player_whose_imported_id_is_gm_is_not_sent_the_gms_bytes():
    table = OptionsTable("broom-raid", [{"type": "note", "text": "open"}], 1)
    table.send(table.parsed({"type": "note", "text": "psst", "secret": True}), Seat("keeper", "gm"))
    news = News(0, 0, [record.decode() for record in table.records])
    seats = Seat("keeper", "gm"), Seat("gm", "player")
    assert [b"psst" in news.seen_by(seat, VOICES[0]) for seat in seats] == [True, False]
