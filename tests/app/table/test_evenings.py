"""A GM and two players play each game through the screen alone, and no secret reaches the players."""

import re
from collections import defaultdict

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
HOUNDS = {"dx3": "灰の猟犬", "yggdrasill": "鉄の猟犬", "kakuseihen": "泥の犬"}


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


def round_of(one):
    return re.findall(r"Round \d+", one.page.locator(".turn").text_content())


def play_until(done, gm, *players):
    """Whoever's screen says that it is their move makes one. Gives those who moved."""
    tried, movers = defaultdict(set), set()
    for _ in range(MOST_MOVES):
        catch_up(gm, *players)
        assert_readable(gm, *players)
        if done():
            return movers
        mover = next((one for one in players if one.page.locator(".turn.mine").count()), gm)
        mover.press(next_button(mover, tried[str(round_of(gm))]))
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


def banner(one):
    return one.page.locator(".turn h2")


def is_cued(gm, text):
    return lambda: banner(gm).text_content() == text


def follow_the_cue(gm, *players):
    catch_up(gm.press(gm.page.locator(".cued .move.first")), *players)


def backtrack(gm, *players):
    gm.say("焔:侵蝕率=300")
    gm.do("end_scene").do("start_backtrack")
    assert play_until(is_cued(gm, "Backtrack is over"), gm, *players) == set(players)
    # Three Loises, rolled twice, take off 60 at most.
    expect(players[0].card("焔")).to_contain_text("Lost")
    expect(players[1].card("巌")).to_contain_text("生還")
    follow_the_cue(gm, *players)


def suppress(gm, *players):
    gm.do("end_scenario")
    assert play_until(is_cued(gm, "The scenario is over"), gm, *players) == set(players)
    expect(players[1].page.locator(".own-card")).to_contain_text(re.compile(r"次回は\d+%から"))
    gm.button("Save the replay, and close the table").click()
    expect(gm.dialog).to_contain_text("Download the replay")
    gm.close()


ENDINGS = {"dx3": backtrack, "yggdrasill": suppress, "kakuseihen": lambda gm, *players: gm.do("end_scenario")}


def close_the_table(gm, english, japanese):
    gm.button("Menu").click()
    for _ in ("in the menu", "to confirm"):
        gm.button("Close the table", gm.dialog).click()
    expect(banner(english)).to_have_text("This table is closed")
    expect(japanese.page.locator("#moves button")).to_have_count(0)


@pytest.mark.parametrize("game", ENEMIES)
def test_a_battle_to_its_end_and_the_scenario_to_its_close(game, gm, seated):
    players = seated(game, {}, {"locale": "ja"}, without=SPARE[game])
    add_enemy(gm, game, BACKSTAGE, offstage=True)
    add_enemy(gm, game, "門番", offstage=False)
    share_secrets(gm)

    gm.do("start_scene").do("start_battle")
    assert play_until(lambda: round_of(gm) != ["Round 1"], gm, *players) == {gm, *players}

    # To keep the battle short, the GM leaves one enemy standing, with one HP.
    gm.say("門番:HP=1")
    if not re.search("Down|dying|dead|fallen", gm.card(HOUNDS[game]).text_content()):
        gm.say(f"{HOUNDS[game]}:HP=0")
    play_until(is_cued(gm, "Every enemy is down"), gm, *players)
    expect(banner(players[1])).to_have_text("敵は全員倒れました。GMを待っています")
    follow_the_cue(gm, *players)
    assert round_of(gm) == []
    ENDINGS[game](gm, *players)

    assert_secrets_kept(gm, *players)
    for one in players:
        expect(one.card("門番")).to_have_count(1)
        assert one.log.locator(".die").count() > 0
    close_the_table(gm, *players)


def test_the_end_phase_waits_for_the_players_before_the_gm_is_called(gm, seated):
    [player] = seated("yggdrasill", {}, without=["灯真", "錆の司祭"])
    gm.do("start_battle").do("roll_initiative").say("霧江: ターン終了").say("鉄の猟犬: ターン終了")
    expect(banner(gm)).to_have_text("Waiting for 霧江")
    expect(gm.page.locator(".move.first")).to_have_count(0)
    # Her HP is full.
    expect(player.settle(gm.version).page.locator(".move.first")).to_contain_text("Recovery burst (PP)")
    player.do("decline")
    expect(gm.page.locator(".move.first")).to_have_text("End the round")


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
    assert play_until(gm.page.get_by_role("heading", name="Result: 裏庭").count, gm, *players) == {gm, *players}
    expect(players[1].log.locator(".said").last).to_contain_text(re.compile("優勝。1位"))

    assert_secrets_kept(gm, *players)
    expect(players[1].page.locator(".track tbody tr")).to_have_count(3)
    expect(players[1].page.locator(".board")).to_contain_text("総合順位")
    close_the_table(gm, *players)
