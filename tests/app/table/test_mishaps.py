"""Reloads, lost connections, restarts and double taps lose nothing and repeat nothing."""

import re

from playwright.sync_api import expect

from tests.app.table.people import catch_up

OPEN_STREAMS = "streams.filter((stream) => stream.readyState !== EventSource.CLOSED).length"


def test_a_reload_keeps_the_seat_the_decision_and_the_draft(gm, seated):
    [player] = seated("broom-raid", {})
    catch_up(gm.do("start_race"), player)
    player.page.locator(".chat input").fill("書きかけ")
    assert "join" not in player.page.url

    player.page.reload()
    expect(player.page.locator(".turn")).to_contain_text("Your move: 燕")
    expect(player.page.locator(".chat input")).to_have_value("書きかけ")

    player.button("Menu").click()
    player.button("日本語").click()
    expect(player.page.locator(".turn")).to_contain_text("あなたの番です：燕")
    assert player.settle().page.evaluate(OPEN_STREAMS) == 1

    player.page.goto(gm.invitation())
    player.page.get_by_role("link", name="あかり").click()
    expect(player.settle().card("燕")).to_contain_text("You")


def test_a_dropped_connection_and_a_restart_lose_nothing(gm, seated, site):
    [player] = seated("broom-raid", {})
    player.context.set_offline(True)
    expect(player.page.locator("header")).to_contain_text("Reconnecting")
    gm.do("start_race")
    player.context.set_offline(False)
    expect(player.settle(gm.version).page.locator(".turn")).to_contain_text("Your move: 燕")

    site.kill()
    expect(player.page.locator("header")).to_contain_text("Reconnecting")
    version = player.version
    player.type("「まだいます」")
    site.start()
    for one in (gm, player):
        expect(one.settle(version + 1).log.get_by_text("「まだいます」")).to_have_count(1)
        assert one.page.evaluate(OPEN_STREAMS) == 1
    catch_up(player.do("declare_leg"), gm)
    expect(player.page.locator(".turn")).to_contain_text("Waiting for")


def test_a_command_whose_answer_is_lost_acts_once(gm):
    gm.open_table("broom-raid", sample=False)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    gm.page.route(re.compile("/lines"), lose_the_answer, times=1)
    gm.type("2D6")
    expect(gm.page.locator(".chat input")).to_have_value("")
    assert sum("/lines" in url for url in gm.urls) == 2
    gm.page.reload()
    assert gm.settle().version == 1


def test_a_double_tap_acts_once(gm, seated):
    [player] = seated("broom-raid", {})
    version = gm.do("start_race").version

    # The GM's next team slides under the pointer as soon as the first has declared.
    gm.move("declare_leg").click()
    gm.dialog.locator("button[type=submit]").dblclick()
    gm.settle(version + 1)
    gm.move("declare_leg").dispatch_event("click", {"detail": 2})
    expect(gm.page.locator("dialog")).to_have_count(0)

    # A phone may report each tap as a first one.
    player.settle(version + 1).move("declare_leg").evaluate("""(button) => {
      const tap = (target) => {
        target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
        target.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, pointerType: "touch" }));
        target.dispatchEvent(taps.shift());
      };
      const taps = [1, 2].map(() => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
      tap(button);
      tap(document.querySelector("dialog button[type=submit]"));
    }""")
    expect(player.dialog).to_be_visible()
    player.close()
    player.say("「以上」")
    assert gm.settle(version + 2).log.locator(".entry").last.text_content().endswith("「以上」")


def test_the_gm_answers_for_an_absent_player_and_takes_it_back(gm, seated):
    [player] = seated("broom-raid", {})
    catch_up(gm.do("start_race"), player)
    player.move("declare_leg").click()

    fold = gm.page.locator("details", has_text="Answer for 燕")
    fold.locator("summary").click()
    gm.press(fold.locator(".move").first)
    expect(player.page.locator("dialog")).to_have_count(0)

    gm.button("Undo", gm.log).click()
    expect(player.page.locator(".turn")).to_contain_text("Your move: 燕")
    expect(player.log.locator(".undone")).to_contain_text("燕")


def test_a_revoked_link_and_a_removed_seat_say_so(gm, seated):
    [player] = seated("broom-raid", {})
    link = gm.invitation()
    gm.button("Invite").click()
    expect(gm.dialog.locator("input[readonly]")).to_have_value(link)
    gm.button("Revoke it and make another").click()
    expect(gm.dialog.locator("input[readonly]")).not_to_have_value(link)
    gm.button("Remove").click()
    gm.button("Remove あかり").click()
    expect(player.page.locator(".turn")).to_contain_text("This seat is gone")

    player.page.goto(link)
    player.page.get_by_role("textbox").fill("あかり")
    player.button("Join").click()
    expect(player.page.get_by_role("alert")).to_contain_text("Ask the GM for a new link")
