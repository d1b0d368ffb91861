"""A GM and two players play each game through the screen alone, and no secret reaches the players."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.table.people import catch_up

BACKSTAGE, WHISPER, OMEN, HIDDEN_NUMBER = "袖の黒幕", "裏口は開いている", "不吉な予感", "739157"
MOST_MOVES = 150
AN_ID = re.compile(r"[a-z]+_[a-z]+|\bc[0-9a-f]{8}\b|(dx3|ygg|smt|broom)\.\w|undefined|null(?!if)|NaN|\[object")
ENGLISH = re.compile(r"[a-z]{3,}")
ENEMIES = {
    "dx3": {"Initiative modifier": -9, "Encroachment": HIDDEN_NUMBER},
    "yggdrasill": {"Max HP": HIDDEN_NUMBER, "Max PP": 5, "Attack dice (D6)": 1},
    "kakuseihen": {"Max HP": HIDDEN_NUMBER},
}
# Two PCs and an enemy of each sample cast are enough.
SPARE = {"dx3": ["詩", "灰の王"], "yggdrasill": ["錆の司祭"], "kakuseihen": ["蓮", "路地の影"]}


def assert_readable(gm, english, japanese):
    texts = [one.root.text_content() for one in (gm, english, japanese)]
    assert [found[0] for text in texts if (found := AN_ID.search(text))] == []
    assert ENGLISH.findall(texts[-1]) == []


def next_button(one, tried):
    """The likeliest move the first time that it is offered, and after that a pass, so that every bidding ends."""
    group = one.page.locator("#moves .group:has(.move.first)").first
    if not group.count():
        return one.page.locator(".running button").first
    first, way_out = group.locator(".move.first"), group.locator("[data-key^=decline-], [data-key^=end_turn-]")
    move = group.get_attribute("aria-label"), first.locator("b").first.text_content()
    if move in tried and way_out.count():
        return way_out.first
    tried.add(move)
    return first


def play_until(done, gm, *players):
    """Whoever's screen says that it is their move makes one."""
    tried, movers = set(), set()
    for _ in range(MOST_MOVES):
        catch_up(gm, *players)
        assert_readable(gm, *players)
        if done():
            assert movers == {gm, *players}
            return
        mover = next((one for one in players if one.page.locator(".turn.mine").count()), gm)
        mover.press(next_button(mover, tried))
        movers.add(mover)
    raise AssertionError("play never got that far")


def share_secrets(gm):
    gm.say(WHISPER, "To あかり")
    gm.say(f"2D6 {OMEN}", "Secret roll")


def assert_secrets_kept(gm, confidant, other):
    catch_up(gm, confidant, other)
    for one in (confidant, other):
        one.page.reload()
        one.settle()
    for secret in (BACKSTAGE, OMEN, HIDDEN_NUMBER):
        assert [one.knows(secret) for one in (gm, confidant, other)] == [True, False, False], secret
    assert [one.knows(WHISPER) for one in (gm, confidant, other)] == [True, True, False]
    assert any("ばんり" in body for body in other.heard), "the wiretap hears nothing"


def add_enemy(gm, game, name, *, offstage):
    gm.add("New enemy", {"Name": name, **ENEMIES[game]}, offstage=offstage)
    for value in gm.dialog.get_by_label("Check value").all():
        value.fill("30")
    if offstage:
        # Whatever else the form can list is accepted with little more than a name.
        for adding in gm.dialog.locator(".rows > .add").all():
            if not adding.text_content().endswith(("Ability", "Skill")):
                adding.click()
                gm.page.keyboard.type(name)
    gm.submit()


@pytest.mark.parametrize("game", ENEMIES)
def test_a_battle(game, gm, seated):
    players = seated(game, {}, {"locale": "ja"}, without=SPARE[game])
    add_enemy(gm, game, BACKSTAGE, offstage=True)
    add_enemy(gm, game, "門番", offstage=False)
    share_secrets(gm)

    gm.do("start_scene").do("start_battle")
    play_until(lambda: "Round 1" not in gm.page.locator(".turn").text_content(), gm, *players)
    if gm.page.locator("[data-key^=end_battle-]").count():
        gm.do("end_battle")

    assert_secrets_kept(gm, *players)
    for one in players:
        expect(one.card("門番")).to_have_count(1)
        assert one.log.locator(".die").count() > 0


def test_a_race(gm, seated):
    players = seated("broom-raid", {}, {"locale": "ja"})
    gm.add("New course", {"Name": BACKSTAGE, "Difficulty": 1, "Length": HIDDEN_NUMBER}, offstage=True).submit()
    gm.add("New course", {"Name": "裏庭", "Difficulty": 9, "Length": 30})
    gm.dialog.get_by_role("button", name="Add: Checkpoint").click()
    gm.fill({"From": 10, "To": 20})
    gm.submit()
    share_secrets(gm)

    gm.move("start_race").click()
    gm.dialog.get_by_label("裏庭").check()
    gm.dialog.get_by_label("からくり鴉").uncheck()
    catch_up(gm.submit(), *players)
    expect(players[0].page.locator(".track")).to_contain_text("Checkpoints 10–20")
    expect(players[0].page.locator(".move.first")).to_contain_text(re.compile(r"2D6\+13.*% success"))
    play_until(gm.page.get_by_role("heading", name="Result: 裏庭").count, gm, *players)

    assert_secrets_kept(gm, *players)
    expect(players[1].page.locator(".track tbody tr")).to_have_count(3)
    expect(players[1].page.locator(".board")).to_contain_text("総合順位")
