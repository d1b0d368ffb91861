"""Setting a table up, talking at it, and taking it home."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.app.table.people import catch_up
from tests.support.servers import ROOT

SHEET = json.loads((ROOT / "examples" / "ytsheet.json").read_bytes())
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_player_brings_a_sheet_and_mends_what_was_not_read(gm, person):
    player = person().join(gm.open_table("dx3", sample=False).invitation(), "あかり")
    player.page.get_by_role("button", name="Bring a ytsheet").click()
    player.dialog.get_by_label("Or paste it").fill("<html>")
    expect(player.dialog.get_by_role("alert")).to_contain_text("not a sheet's JSON")

    sheet = {**SHEET, "effect2Note": "攻撃力を+[LV×2]する。GMは情報をひとつ渡す。", "weapon1Atk": "たくさん"}
    file = {"name": "rin.json", "mimeType": "application/json", "buffer": json.dumps(sheet).encode()}
    player.dialog.get_by_label("The saved file").set_input_files(file)
    effect = player.dialog.locator(".entries li", has_text="熾火の拳")
    expect(effect).to_contain_text(re.compile("Partly read.*6.*Left to the GM: GMは情報を"))

    player.button("Mend 熾火の拳").click()
    player.dialog.get_by_role("textbox").fill("攻撃力を+[LV×3]する。")
    expect(player.dialog.locator(".reading")).to_contain_text(re.compile("^Read.*9"))
    player.button("Use this text").click()
    expect(effect.locator(".tag")).to_have_text("Read")
    cell = player.dialog.get_by_label("鉄扇")
    cell.fill("７")
    cell.blur()
    expect(cell).to_have_count(0)
    catch_up(player.submit(), gm)

    expect(gm.card("灰島 燐")).to_contain_text("あかり")
    gm.button("灰島 燐", gm.card("灰島 燐")).click()
    expect(gm.dialog).to_contain_text(re.compile(r"LV×3.*鉄扇 attack 7"))
    gm.button("Mend 熾火の拳").click()
    gm.dialog.get_by_role("textbox").fill("攻撃力を+20する。")
    gm.submit()
    expect(gm.dialog).to_contain_text("攻撃力を+20する。")
    gm.close()

    player.settle(gm.version).button("灰島 燐", player.page.locator(".own-card")).click()
    player.button("Mend 熾火の拳").click()
    player.dialog.get_by_role("textbox").fill("攻撃力を+[LV×4]する。")
    catch_up(player.submit(), gm)
    expect(player.dialog).to_contain_text("攻撃力を+20する。")
    gm.button("Review the mend", gm.log).click()
    expect(gm.dialog.locator(".reading")).to_contain_text(re.compile("^Read.*12"))
    gm.submit()
    expect(player.dialog).to_contain_text("攻撃力を+[LV×4]する。")


def test_a_player_writes_in_a_team_and_a_spectator_only_watches(gm, person):
    player = person().join(gm.open_table("broom-raid", sample=False).invitation(), "あかり")
    player.page.get_by_role("button", name="New team").click()
    player.fill({"Name": "隼", "Agility": 20, "Dexterity": 9, "Perception": 8, "Luck": 7, "Attack": 30})
    for rider in ("pilot", "partner"):
        player.fill({"Criticals": "7、10", "Fumbles": 5, "HP": 25}, player.dialog.get_by_role("group", name=rider))
    catch_up(player.submit(), gm)

    gm.button("Invite").click()
    link = gm.dialog.locator("input[readonly]")
    expect(link).not_to_have_value("")
    for_players = link.input_value()
    gm.dialog.get_by_label("Invite spectators instead").check()
    expect(link).not_to_have_value(for_players)
    watcher = person().join(link.input_value(), "見物人")
    expect(watcher.card("隼")).to_contain_text("あかり")
    expect(watcher.page.locator("#moves button, .chat:visible")).to_have_count(0)


def test_the_gm_prepares_an_enemy_off_stage_then_brings_it_on_and_reveals_it(gm, person):
    player = person().join(gm.open_table("dx3", sample=False).invitation(), "あかり")
    gm.add("New enemy", {"Name": "猟犬", "Body": "five"})
    gm.dialog.locator("button[type=submit]").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Body: ")
    expect(gm.dialog.get_by_label("Body")).to_have_attribute("aria-invalid", "true")

    gm.fill({"Body": "５"})
    gm.dialog.get_by_role("button", name="Add: Effect").click()
    row = gm.dialog.get_by_role("group", name="Effect 1")
    gm.fill({"Name": "牙", "Level": 2, "Its text, in Japanese": "攻撃力を+[LV×4]する。"}, row)
    row.get_by_label("Skill").select_option("白兵")
    catch_up(gm.submit(), player)
    expect(gm.card("猟犬")).to_contain_text("Off stage")
    assert not player.knows("猟犬")

    catch_up(gm.do("bring_on"), player)
    expect(player.card("猟犬")).not_to_contain_text("HP")
    gm.do("reveal")
    # 5 body × 2 + 1 mind + 20.
    expect(player.card("猟犬")).to_contain_text("HP31/31")
    gm.move("adjust").click()
    gm.fill({"HP": "−4"})
    gm.button("Lower HP").click()
    gm.submit()
    expect(player.card("猟犬")).to_contain_text("HP26/31")
    gm.do("start_scene")


def test_slots_change_the_odds_and_why_opens_the_steps(gm):
    gm.open_table("broom-raid").move("make_judge").click()
    # The first team's agility is 20. Its fumble value, 5, comes up 4 times in 36.
    gm.dialog.get_by_role("textbox").first.fill("22")
    expect(gm.dialog.locator(".verdict")).to_contain_text("88.9%")
    gm.dialog.get_by_text("More options").click()
    gm.dialog.get_by_label("Your own dice").fill("6、3")
    entry = gm.submit().log.locator(".entry").last
    expect(entry.locator(".die")).to_have_text(["6", "3"])
    expect(entry.locator(".said")).to_contain_text("29")
    entry.get_by_text("Why?").click()
    expect(entry.locator(".steps")).to_be_visible()


def test_the_chat_line_completes_and_never_posts_a_mistyped_move(gm, seated):
    [player] = seated("kakuseihen", {"locale": "ja"})
    catch_up(gm.do("start_battle").do("start_round"), player)
    line, version = player.page.get_by_role("combobox", name="チャット入力"), player.version
    player.type("かすみぎり")
    expect(player.button("そのまま発言する")).to_be_visible()

    line.fill("霞")
    expect(player.page.get_by_role("listbox")).to_contain_text("霞斬り @")
    line.fill("霞斬り ＠路")
    for key in ("ArrowDown", "Enter"):
        line.press(key)
    expect(line).to_have_value("霞斬り ＠路地の影")
    assert player.version == version
    line.press("Enter")
    expect(gm.settle(version + 1).log.locator(".said").last).to_contain_text(re.compile("路地の影.*霞斬り"))


def test_a_line_that_could_be_anybodys_asks_whose(gm):
    gm.open_table("broom-raid").type("luck")
    gm.press(gm.page.locator(".faults").get_by_role("button", name="鵲"))
    expect(gm.log.locator(".said").last).to_contain_text("鵲")
    gm.type(":HP-1D10")
    gm.press(gm.button("燕:HP-1D10"))
    expect(gm.log.locator(".said").last).to_contain_text(re.compile(r"燕's pilot takes \d+ damage"))


def test_what_people_type_stays_text(gm, person):
    player = person().join(gm.open_table("broom-raid", sample=False).invitation(), MARKUP)
    gm.settle(player.say(MARKUP, "Say").version).add("New course", {"Name": MARKUP, "Difficulty": 3}).submit()
    expect(gm.log.locator(".talk")).to_contain_text(re.compile(f"{re.escape(MARKUP)}.*{re.escape(MARKUP)}"))
    expect(gm.page.locator(".board")).to_contain_text(MARKUP)
    assert [one.page.locator("img").count() for one in (gm, player)] == [0, 0]


def test_on_loopback_the_invitation_says_how_to_let_phones_in(gm, site):
    gm.open_table("broom-raid", sample=False).button("Invite").click()
    expect(gm.dialog).to_contain_text("saitei serve --host 0.0.0.0")
    before = gm.dialog.locator(".qr path").get_attribute("d")
    gm.dialog.get_by_label("This computer's address").fill("１９２.１６８.１.２０")
    gm.page.keyboard.press("Enter")
    link = re.compile(rf"^http://192\.168\.1\.20:{site.port}/table#join=\w+$")
    expect(gm.dialog.get_by_label("Invitation link", exact=True)).to_have_value(link)
    expect(gm.dialog.locator(".qr path")).not_to_have_attribute("d", before)


def download(gm, label):
    with gm.page.expect_download() as started:
        gm.button(label).click()
    return Path(started.value.path())


def test_a_table_with_house_rules_goes_home_as_a_replay_and_comes_back_from_its_export(gm):
    gm.page.goto("/table")
    gm.page.get_by_label("Yggdrasill").check()
    gm.page.get_by_label("Start with the sample cast").uncheck()
    gm.page.get_by_text("House rules and permissions").click()
    gm.page.get_by_label("A total equal to the target succeeds").check()
    gm.fill({"Name of the table": "金曜の卓", "PP for a counter": 2}, gm.page)
    gm.button("Open the table").click()
    gm.settle().page.locator(".board").get_by_role("button", name="Sample cast").click()
    gm.dialog.get_by_label("Keep enemies and courses off stage").check()
    gm.button("Add", gm.dialog).click()
    expect(gm.page.locator("dialog")).to_have_count(0)
    gm.settle().say("「開幕」")

    gm.button("Menu").click()
    replay = download(gm, "Download the replay").read_text("utf-8")
    assert ("「開幕」" in replay, "鉄の猟犬" in replay) == (True, False)
    assert "鉄の猟犬" in download(gm, "Download the replay with secrets").read_text("utf-8")
    export = download(gm, "Download the export")
    saved = json.loads(export.read_bytes())
    chosen = {"tie_succeeds": True, "counter_cost": 2, "fatigue_halves_damage": True}
    assert saved["state"]["house_rules"].items() >= chosen.items()
    assert set(saved["players_may"]) == {"add_character", "take_character", "adjust"}
    gm.button("Close the table").click()
    gm.button("Close the table", gm.dialog).click()
    expect(gm.page.locator(".turn")).to_contain_text("This table is closed")

    gm.page.get_by_role("link", name="All your tables").click()
    gm.page.get_by_text("Go on from an export").click()
    gm.page.get_by_label("An export").set_input_files(export)
    gm.button("Load it").click()
    expect(gm.settle().card("鉄の猟犬")).to_contain_text("Off stage")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("金曜の卓")
