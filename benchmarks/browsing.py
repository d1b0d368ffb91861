"""A tab whose main-thread CPU time can be read, and that reaches nothing but the files given to it and one server."""

import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from mimetypes import guess_type

from playwright.sync_api import Browser, Route, sync_playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_IDLE_MS, _IDLE_SECONDS_OF_CPU = 400, 0.01


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as tool, tool.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET) as one:
        yield one


class Tab:
    """With an empty cache. `files` are answered in the server's place, by path."""

    def __init__(self, browser: Browser, server: str, files: Mapping[str, bytes]) -> None:
        def answer(route: Route) -> None:
            path = route.request.url.removeprefix(server)
            if path in files:
                route.fulfill(body=files[path], content_type=f"{guess_type(path)[0]}; charset=utf-8")
            elif path.startswith("/"):
                route.continue_()
            else:
                route.abort()

        self.page = browser.new_page(base_url=server, viewport={"width": 1400, "height": 900})
        self.page.set_default_timeout(180_000)
        self.page.route("**/*", answer)
        self._tools = self.page.context.new_cdp_session(self.page)
        self._tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def _spent(self) -> float:
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    def cost(self, action: Callable[[], object]) -> float:
        """Seconds of CPU, from the action's start until the page is idle."""
        start = self._spent()
        action()
        while True:
            before = self._spent()
            self.page.wait_for_timeout(_IDLE_MS)
            if (after := self._spent()) - before < _IDLE_SECONDS_OF_CPU:
                return after - start
