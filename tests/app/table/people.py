"""People at the table page. Each has a browser context of their own, and acts through the screen alone."""

import re

from playwright.sync_api import expect

from tests.app.playground.conftest import PATIENCE_MS

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1360, "height": 850}}
TITLES = {"dx3": 0, "yggdrasill": 1, "kakuseihen": 2, "broom-raid": 3}

# Keeps every answer and every message of a stream that reaches the page, across reloads.
WIRETAP = """
const keep = (text) => window.overheard(text);
const fetched = window.fetch;
window.fetch = async (...request) => {
  const response = await fetched(...request);
  keep(await response.clone().text());
  return response;
};
window.streams = [];
window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    streams.push(this);
    this.addEventListener("message", ({ data }) => keep(data));
  }
};
"""


class Person:
    def __init__(self, browser, site, device, **settings):
        chosen = {"base_url": site.url, "locale": "en-US", "reduced_motion": "reduce", **device, **settings}
        self.context = browser.new_context(**chosen)
        self.context.set_default_timeout(PATIENCE_MS)
        self.faults, self.urls, self.heard = [], [], []
        self.context.expose_function("overheard", lambda text: self.heard.append(text))
        self.context.add_init_script(WIRETAP)
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", self._on_console)
        page.on("request", lambda request: self.urls.append(request.url))
        self.root, self.log, self.dialog = page.locator(".table"), page.locator(".log"), page.locator("dialog").last

    def _on_console(self, message):
        # A refused request is logged as an error too, and is the page's to explain.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    @property
    def version(self):
        return int(self.root.get_attribute("data-version"))

    def settle(self, version=None):
        """Wait until the page is connected, idle and, if a version is given, that far."""
        reached = "" if version is None else f"[data-version='{version}']"
        self.page.locator(f".table[data-status=live][data-busy=false]{reached}").wait_for()
        return self

    def open_table(self, game, *, sample=True):
        self.page.goto("/table")
        self.page.get_by_role("radio").nth(TITLES[game]).check()
        self.page.get_by_role("textbox").first.fill("金曜の卓")
        self.page.get_by_role("checkbox").first.set_checked(sample)
        self.page.locator(".panel button[type=submit]").click()
        return self.settle()

    def invitation(self):
        self.page.locator("[data-key=invite]").click()
        link = self.dialog.locator("input[readonly]")
        expect(link).to_have_value(re.compile("#join="))
        address = link.input_value()
        self.close()
        return address

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_role("textbox").fill(name)
        self.page.keyboard.press("Enter")
        return self.settle()

    def tab(self, name):
        self.page.locator(f"[data-key='tab/{name}']").click()

    def close(self):
        self.dialog.locator("button.close").click()

    def submit(self):
        """Send the open form, and wait for its event."""
        version = self.version
        self.dialog.locator("button[type=submit]").click()
        refusal = self.page.locator("dialog .footer > div:first-child > .problem")
        refusal.or_(self.page.locator(f".table:not([data-version='{version}'])")).first.wait_for()
        assert not refusal.count(), refusal.text_content()
        return self.settle(version + 1)

    def fill(self, values, within=None):
        for label, value in values.items():
            (within or self.dialog).get_by_label(label, exact=True).first.fill(str(value))

    def move(self, command):
        """The first button for a type of command, with whatever it is folded into opened."""
        button = self.page.locator(f"#moves [data-key^='{command}-']").first
        button.wait_for(state="attached")
        for fold in button.locator("xpath=ancestor::details[not(@open)]/summary").all():
            fold.click()
        return button

    def press(self, button):
        """Make a move with the values that it comes with."""
        version = self.version
        button.click()
        if self.page.locator("dialog").count():
            self.dialog.locator("button[type=submit]").click()
        return self.settle(version + 1)

    def do(self, command):
        return self.press(self.move(command))

    def add(self, what, values, *, offstage=None):
        self.page.locator(".board").get_by_role("button", name=what).click()
        self.fill(values)
        if offstage is not None:
            self.dialog.get_by_label("Keep it off stage").set_checked(offstage)
        return self

    def add_samples(self, without):
        self.add("Sample cast", {})
        for name in without:
            self.dialog.get_by_label(name).uncheck()
        self.dialog.locator("button[type=submit]").click()
        expect(self.page.locator("dialog")).to_have_count(0)
        self.settle()

    def card(self, name):
        return self.page.locator(".board").get_by_role("article", name=name, exact=True, include_hidden=True)

    def knows(self, text):
        """Whether it is anywhere in the page, or in anything that the server has sent it."""
        return text in self.page.content() or any(text in body for body in self.heard)

    def type(self, text, mode=None):
        if mode:
            self.page.locator(".chat select").focus()
            self.page.locator(".chat select").select_option(label=mode)
        self.page.locator(".chat input").fill(text)
        self.page.locator(".chat input").press("Enter")

    def say(self, text, mode=None):
        version = self.version
        self.type(text, mode)
        return self.settle(version + 1)


def catch_up(*people):
    version = max(person.version for person in people)
    for person in people:
        person.settle(version)
