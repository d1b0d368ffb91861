"""A real Chromium and a real server on loopback, and people to sit at the table."""

import json

import pytest

from tests.app.playground.conftest import browser  # noqa: F401
from tests.app.table.people import DESKTOP, PHONE, Person
from tests.support.servers import Server


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('table') / 'saitei.db'}") as server:
        yield server


@pytest.fixture
def person(browser, site):  # noqa: F811
    """Nobody may end with a script error, a request to another host, or a token or code in a URL."""
    people = []

    def make(device=PHONE, **settings):
        people.append(Person(browser, site, device, **settings))
        return people[-1]

    yield make
    stored = [origin["localStorage"] for one in people for origin in one.context.storage_state()["origins"]]
    seats = [json.loads(item["value"]) for items in stored for item in items if item["name"].startswith("saitei.seat.")]
    secrets = [seat[key] for seat in seats for key in ("token", "code") if key in seat]
    urls = [url.partition("#")[0] for one in people for url in one.urls]
    for one in people:
        one.context.close()
    assert [fault for one in people for fault in one.faults] == []
    assert [url for url in urls if not url.removeprefix("blob:").startswith(site.url)] == []
    assert [url for url in urls if any(secret in url for secret in secrets)] == []


@pytest.fixture
def gm(person):
    return person(DESKTOP)


@pytest.fixture
def seated(gm, person):
    """Opens a table with its sample cast, and seats players who each take the first free character."""

    def open_table(game, *players, without=()):
        gm.open_table(game, sample=not without)
        if without:
            gm.add_samples(without)
        link = gm.invitation()
        people = [person(**settings) for settings in players]
        for name, one in zip(("あかり", "ばんり"), people, strict=False):
            one.join(link, name).do("assign")
        for one in (gm, *people):
            one.settle(people[-1].version)
        return people

    return open_table
