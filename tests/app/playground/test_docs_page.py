"""`/docs` in a real browser, behind a path prefix."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def docs(page, elsewhere):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{elsewhere}/tools/saitei/docs")
    expect(page.get_by_role("heading", name="Rulings")).to_be_visible()
    yield page
    assert [url for url in asked if not url.startswith((f"{elsewhere}/tools/saitei/", "data:"))] == []


def execute(page):
    page.get_by_role("button", name="Execute").click()
    return page.locator(".live-responses-table")


def test_routes_are_found_by_path_summary_and_command(docs):
    search, links = docs.get_by_role("searchbox"), docs.locator("#routes a")
    for words, found in [
        ("/v1/dx3/combos/resolve", "Resolve a combo"),
        ("ＤＸ３ resolve a Combo", "Resolve a combo"),
        ("declare_leg", "/v1/broom-raid/sessions/{id}/commands"),
    ]:
        search.fill("no such thing")
        expect(links).to_have_count(0)
        search.fill(words)
        expect(links).to_have_count(1)
        expect(links).to_contain_text(found)


def test_a_session_is_opened_and_played_without_copying_its_id_or_token(docs):
    docs.locator("nav summary", has_text="Yggdrasill sessions").click()
    docs.get_by_role("link", name="Open a session").click()
    expect(execute(docs)).to_contain_text("gm_token")
    docs.get_by_role("link", name="Send a command").click()
    expect(execute(docs)).to_contain_text('"version": 1')
    docs.locator(".examples-select-element").first.select_option(index=1)
    expect(execute(docs)).to_contain_text('"version": 2')


def test_fields_open_to_any_depth_and_a_form_can_be_sent(docs):
    docs.goto(f"{docs.url}#dx3SendCommand")
    fields = docs.get_by_role("complementary")
    for branch in ("add_character", "Dx3Effect", "Dx3Timing"):
        fields.locator(f"summary:text-is('{branch}')").first.click()
    expect(fields).to_contain_text('"setup" | "initiative"')
    docs.goto(docs.url.replace("dx3SendCommand", "/BCDice-API/bcdiceRollForm"))
    docs.get_by_placeholder("command").first.fill("")
    docs.get_by_placeholder("command").last.fill("C(6*7)")
    expect(execute(docs)).to_contain_text("＞ 42")
