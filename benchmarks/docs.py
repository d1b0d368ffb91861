"""The CPU time of `/docs`, against the same page when the API has only the route that is opened."""

import json
from collections.abc import Iterator
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from app.docs.slices import reachable
from tests.support.servers import Server

from .browsing import Tab, chromium
from .report import Row

TARGET = 1.5
_TRIES = 5
_ROUTES = {"a check": "/v1/dx3/checks", "the largest route": "/v1/dx3/sessions/{id}/commands"}
_STAGES = ("Loading `/docs`", "Typing a search for {}", "Opening {}", "Typing in the body of {}")


def _only(whole: dict[str, Any], path: str) -> dict[str, Any]:
    paths, schemas = {path: whole["paths"][path]}, whole["components"]["schemas"]
    kept = {name: schemas[name] for name in reachable(paths, schemas)}
    return whole | {"paths": paths, "components": whole["components"] | {"schemas": kept}}


def _visit(browser: Browser, server: str, document: dict[str, Any], path: str) -> list[float]:
    """The seconds of each stage."""
    tab = Tab(browser, server, {"/openapi.json": json.dumps(document, ensure_ascii=False).encode()})
    operation = document["paths"][path]["post"]
    with tab.page as page:

        def load() -> None:
            page.goto("/docs")
            page.locator(".information-container h3").first.wait_for()

        def search() -> None:
            page.locator("nav input").press_sequentially(path, delay=60)

        def open_it() -> None:
            page.click(f'a[href="#{operation["operationId"]}"]')
            page.locator("textarea").wait_for()

        def type_in() -> None:
            page.locator("textarea").press_sequentially('"name": "Friday night", ', delay=60)

        return [tab.cost(stage) for stage in (load, search, open_it, type_in)]


def measure(server: Server) -> Iterator[Row]:
    whole = server.client.get("/openapi.json").json()
    with chromium() as browser:
        for name, path in _ROUTES.items():
            documents = (whole, _only(whole, path))
            tries = [[_visit(browser, server.url, one, path) for one in documents] for _ in range(_TRIES)]
            for index, stage in enumerate(_STAGES):
                # Loading is compared once, with the smaller document.
                if index or name == "a check":
                    ours, alone = (median(pair[side][index] for pair in tries) for side in (0, 1))
                    measured = f"{ours * 1000:.0f} and {alone * 1000:.0f} ms of CPU"
                    yield Row(stage.format(name), "The page with one route", measured, ours / alone, TARGET, True)
