"""A real Chromium, a real server, and a second origin, all on loopback."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import Server
from tests.support.tools import missing

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE_MS = 60_000


@pytest.fixture(scope="module")
def browser():
    """Not wider than a module: Playwright keeps an event loop running, and other tests call `asyncio.run`."""
    if not (program := shutil.which("chromium")):
        missing("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=QUIET) as browser:
        yield browser


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('playground') / 'saitei.db'}") as server:
        yield server


@pytest.fixture
def page(browser, site):
    """A tab that must end with no script error, no breach of the content policy and no request off loopback."""
    faults = []

    def on_console(message):
        # A refused request is logged as an error too, and is the page's to explain.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def on_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:")):
            faults.append(request.url)

    with browser.new_context(base_url=site.url, locale="en-US", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", on_console)
        page.on("request", on_request)
        yield page
    assert faults == []


@pytest.fixture
def elsewhere(site):
    """Another origin's URL. It has an empty page, and passes `/tools/saitei/…` on to the server, as a proxy would."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            status, kind, body = 200, "text/html", b"<!doctype html><title>A virtual tabletop</title>"
            if (path := self.path.removeprefix("/tools/saitei")) != self.path:
                content = self.rfile.read(int(self.headers.get("content-length", 0)))
                passed = site.client.request(self.command, path, content=content, headers=dict(self.headers))
                status, kind, body = passed.status_code, passed.headers["content-type"], passed.content
            self.send_response(status)
            self.send_header("content-type", kind)
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
