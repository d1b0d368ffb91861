"""The page works by keyboard, on a narrow phone and in the dark, and axe finds nothing."""

import pytest
from playwright.sync_api import expect

from tests.app.table.people import DESKTOP, PHONE, catch_up
from tests.support.servers import ROOT
from tests.support.tools import missing

AXE = ROOT / "tests" / "node" / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => {
  const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
TOO_WIDE = """[...document.querySelectorAll("html, .pane, dialog .content")]
  .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className)"""
MOST_TABS = 80


def assert_sound(one):
    if not AXE.exists():
        missing("axe-core (npm install --prefix tests/node)")
    if not one.page.evaluate("'axe' in window"):
        one.page.evaluate(AXE.read_text("utf-8"))
    assert one.page.evaluate(VIOLATIONS) == []
    assert one.page.evaluate(TOO_WIDE) == []


@pytest.mark.parametrize(("game", "scheme", "locale"), [("dx3", "dark", "ja"), ("broom-raid", "light", "en")])
def test_a_players_screens_on_a_phone(game, scheme, locale, gm, person):
    link = gm.open_table(game).invitation()
    player = person(PHONE, color_scheme=scheme, locale=locale)
    player.page.goto(link)
    expect(player.page.get_by_role("textbox")).to_be_visible()
    assert_sound(player)
    catch_up(player.join(link, "あ" * 60).do("assign"), gm)
    catch_up(gm.do("start_scene").do("start_battle") if game == "dx3" else gm.do("start_race"), player)
    player.say("12D10 " + "w" * 80)

    expect(player.page.locator(".turn.mine")).to_be_in_viewport()
    for part in (".own-card", ".latest .die", ".move.first", ".chat input"):
        expect(player.page.locator(part).first).to_be_in_viewport()
    for tab in ("board", "log", "play"):
        player.tab(tab)
        assert_sound(player)
    player.page.locator("#moves summary").first.click()
    for opener in ("#moves button.opens", ".own-card .cover"):
        player.page.locator(opener).first.click()
        assert_sound(player)
        player.close()

    paper = player.page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/g).map(Number)")
    assert (max(paper) < 64) == (scheme == "dark")


@pytest.mark.parametrize(
    ("game", "scheme", "device"), [("yggdrasill", "dark", DESKTOP), ("kakuseihen", "light", PHONE)]
)
def test_the_gms_screens(game, scheme, device, person):
    gm = person(device, color_scheme=scheme)
    gm.page.goto("/table")
    gm.page.get_by_text("House rules and permissions").click()
    assert_sound(gm)
    gm.open_table(game).do("start_battle").say("2D6", "Secret roll")
    gm.page.get_by_role("button", name="Undo").click() if device is DESKTOP else gm.tab("board")
    gm.settle().page.locator(".chat input").fill("a")
    assert_sound(gm)
    for opener, loaded in (("Invite", ".qr"), ("Menu", ".menu"), ("New enemy", "form")):
        gm.page.get_by_role("button", name=opener).click()
        expect(gm.dialog.locator(loaded)).to_be_visible()
        assert_sound(gm)
        gm.close()


def tab_to(one, selector):
    for _ in range(MOST_TABS):
        if one.page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return one.page.keyboard
        one.page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard never reaches {selector}")


def test_a_turn_by_keyboard_alone(gm, person):
    link = gm.open_table("broom-raid").invitation()
    player = person(DESKTOP)
    player.page.goto(link)
    expect(player.page.get_by_role("textbox")).to_be_visible()
    tab_to(player, "input").type("あかり\n")
    version = player.settle().version
    tab_to(player, "[data-key^=assign-]").press("Enter")
    catch_up(gm.settle(version + 1).do("start_race"), player)

    tab_to(player, ".move.first").press("Enter")
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".move.first")).to_be_focused()
    catch_up(gm.say("「どうぞ」"), player)
    expect(player.page.locator(".move.first")).to_be_focused()

    player.page.keyboard.press("Enter")
    tab_to(player, "dialog input[type=radio]").press("ArrowRight")
    expect(player.dialog.locator(".verdict")).to_contain_text("2D6+11")
    tab_to(player, "dialog button[type=submit]").press("Enter")
    expect(player.page.get_by_role("status")).to_contain_text("燕")
    expect(player.page.locator("#moves")).to_be_focused()
