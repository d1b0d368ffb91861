"""Each panel, driven as a user would. They share a module so that they share a browser and a server."""

import json
import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.app.playground.panels import MARKUP, card, effect, field, idle, press, shows
from tests.support.sessions import Table
from tests.support.tools import missing


def run_curl(scope, label):
    """Copy a request with its button, and run the clipboard in a shell."""
    if not shutil.which("curl"):
        missing("curl")
    scope.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    snippet = scope.locator(".curl", has=scope.page.get_by_text(label, exact=True))
    snippet.locator("details").evaluate("details => details.open = true")
    press(snippet, "Copy")
    expect(snippet.get_by_role("button")).to_have_text("Copied")
    command = scope.page.evaluate("navigator.clipboard.readText()")
    env = {"PATH": os.environ["PATH"]}
    return json.loads(
        subprocess.run(["sh", "-c", command], env=env, capture_output=True, check=True, timeout=60).stdout
    )


def test_ticking_effects_merges_them_or_shows_every_violation(page):
    page.goto("/")
    ruling = card(page, "Ruling")
    # Dice: LV2+1, and 2 for 85%. Critical: 10−LV2. Attack: LV3×2+2. Cost: 2+2+3+4.
    shows(
        ruling, {"Bonus dice": "+5", "Critical value": "8", "Attack": "+8", "Cost": "11", "Target": "Area (selective)"}
    )
    expect(card(page, "Odds").get_by_role("img", name=re.compile("^(Damage|Total): median"))).to_have_count(2)

    effect(page, "Noon at Midnight").focus()
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(ruling.locator(".violations code")).to_have_text(
        ["dx3.combo.skill", "dx3.combo.attack_kind", "dx3.use.restriction"]
    )
    expect(page.locator(".blamed", has_text="Kiln Knuckle")).to_be_visible()
    expect(card(page, "Odds").get_by_role("img")).to_have_count(0)

    page.keyboard.press("Space")
    field(page, "Encroachment %").fill("１００")
    # Every level rises by one at 100%: 4×2+2 and 3×5.
    shows(ruling, {"Attack": "+25", "Critical value": "7"})


def test_an_open_choice_is_settled_by_a_click_and_can_be_changed(page):
    page.goto("/")
    field(page, "Sheet").select_option("goro")
    ruling = card(page, "Ruling")
    expect(ruling.locator(".stamp")).to_have_text("Your pick")
    # Melee: body 6 + LV2+1 + 1 for 64%, and level 4 − 1 for the chain. Ranged: sense 3, and 1 − 1 for the gun.
    for skill, roll in {"Melee": (10, 3), "Ranged": (7, 0)}.items():
        with page.expect_request("**/dx3/checks/odds*") as asked:
            press(ruling, skill)
        assert (asked.value.post_data_json["pool"], asked.value.post_data_json["modifier"]) == roll
        shows(ruling, {"Skill": skill})
        expect(ruling.get_by_role("button", name=skill, pressed=True)).to_be_focused()


def test_the_best_combo_for_a_budget_can_be_taken_over(page):
    page.goto("/")
    best = card(page, "Best combos for a budget")
    field(page, "Cost budget").fill("2")
    # The only RC attack costs 2 by itself.
    expect(best.get_by_role("rowheader")).to_have_text(["Cinder Lance"])
    press(best, "Cinder Lance")
    expect(page.locator(".effect:has(:checked) b")).to_have_text(["Cinder Lance"])
    field(page, "Target's dodge dice").fill("")
    field(page, "Target's armor").fill("1000")
    shows(card(page, "Odds"), {"Mean damage": "0.0", "Takedown": "0.0%"})


def test_a_pasted_sheet_becomes_the_character_and_its_names_stay_text(page):
    escaped = MARKUP.replace("<", "&lt;").replace(">", "&gt;")
    row = {"Name": escaped, "Lv": "3", "Timing": "メジャー", "Skill": "〈白兵〉", "Dfclty": "対決", "Target": "単体"}
    row |= {"Range": "至近", "Encroach": "2", "Note": "攻撃力+[LV*2]の白兵攻撃"}
    sheet = {"characterName": escaped, "syndrome1": "キュマイラ", "sttTotalBody": "6", "baseEncroach": "30"}
    sheet |= {"syndrome2": "エグザイル", "effect2Name": "コンセントレイト：キュマイラ", "effect2Lv": "2"}
    sheet |= {"effect2Timing": "メジャー", "effect2Skill": "シンドローム", "effect2Encroach": "2"}
    sheet |= {f"effect1{column}": text for column, text in row.items()}
    page.goto("/")
    page.get_by_text("Paste a ytsheet sheet").click()
    page.locator("textarea").fill("https://sheets.example/?id=1")
    press(page, "Import")
    expect(page.get_by_role("alert")).to_contain_text("not a JSON object")

    page.locator("textarea").fill(json.dumps(sheet))
    press(page, "Import")
    expect(field(page, "Sheet").locator(":checked")).to_have_text(MARKUP)
    effect(page, MARKUP).check()
    shows(card(page, "Ruling"), {"Attack": "+6", "Cost": "2", "Skill": "Melee"})
    effect(page, "コンセントレイト").check()
    expect(card(page, "Ruling").locator(".notice")).to_contain_text("syndrome")
    field(page, f"{MARKUP}: Syndrome").select_option("exile")
    expect(page.locator(".violations code")).to_have_text(["dx3.combo.syndrome_partner"])
    field(page, f"{MARKUP}: Syndrome").select_option("chimaera")
    shows(card(page, "Ruling"), {"Critical value": "8", "Cost": "4"})
    expect(card(page, "Best combos for a budget").get_by_role("rowheader").first).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)


def test_each_game_s_check_shows_its_odds_dice_and_steps(page):
    checks = {
        # One die at critical value 11 reaches 8 on an 8, 9 or 10.
        "Double Cross": (
            {"Dice": "1", "Critical value": "11", "Modifier": "0", "Difficulty": "8"},
            {"Success": "30.0%"},
        ),
        # A boost makes it 2D6, with at least one 6 in 11/36.
        "Yggdrasill": ({"Boosts": "1"}, {"Critical": "30.6%"}),
        # A swap reads 9 or less when either die is a 0: 19/100.
        "Kakuseihen": ({"Value": "　９"}, {"Success": "19.0%"}),
        # A 7 or a 12 on 2D6: 7/36.
        "Broom Raid": ({"Critical values": "７、１２"}, {"Critical": "19.4%"}),
    }
    page.goto("/#check")
    rolled, odds = card(page, "The roll"), card(page, "Odds")
    for game, (typed, figures) in checks.items():
        field(page, game).check()
        for label, text in typed.items():
            field(page, label).fill(text)
        shows(odds, figures)
        with page.expect_response(re.compile(r"/(checks|judges)\?")) as answered:
            page.keyboard.press("Enter")
        ruling = answered.value.json()
        expect(rolled.locator(".die")).to_have_text([str(roll["face"]) for roll in ruling["rolls"]])
        expect(rolled.locator(".steps span")).to_have_text([step["text"] for step in ruling["steps"]])
        expect(odds.locator(".marked")).to_have_text(f"rolled {rolled.locator('.total').inner_text()}")


def test_a_chart_lights_what_succeeds_and_has_a_table(page):
    page.goto("/#check")
    for label, text in {"Dice": "1", "Critical value": "11", "Modifier": "−2", "Difficulty": "6"}.items():
        field(page, label).fill(text)
    expect(page.locator(".chart .lit")).to_have_text(["6: 10.0%", "7: 10.0%", "8: 10.0%"])
    page.get_by_text("As a table").click()
    expect(page.get_by_role("row", name="7 20.0%")).to_be_visible()


def test_bad_input_is_named_by_its_label(page):
    page.goto("/#check")
    field(page, "Critical value").fill("seven")
    expect(page.get_by_role("alert")).to_contain_text("Critical value: ")
    expect(field(page, "Critical value")).to_have_attribute("aria-invalid", "true")
    field(page, "Critical value").fill("7")
    expect(page.locator("[aria-invalid], [role=alert]")).to_have_count(0)


def test_a_race_is_scored_and_its_curl_repeats_it(page):
    names = [MARKUP, 'it\'s "$(echo no)" `echo no` \\ $HOME !! 箒']
    page.goto("/#race")
    page.get_by_role("button", name="Remove").last.click()
    for index, name in enumerate(names):
        field(page, "Name").nth(index).fill(name)
    field(page, "Agility").nth(1).fill("500")
    expect(card(page, "Chances").get_by_role("rowheader")).to_have_text(names)
    with page.expect_response("**/races/score*") as answered:
        press(page, "Run the race")
    standings = page.get_by_role("table", name="Standings")
    expect(standings.get_by_role("rowheader")).to_have_text([f"1 {names[1]}", f"2 {names[0]}"])
    expect(page.locator("img")).to_have_count(0)
    assert run_curl(card(page, "Standings"), "POST /v1/broom-raid/races/score") == answered.value.json()


def rolling(page, faces):
    """Have the next races roll these dice."""

    def supply(route):
        route.continue_(post_data=json.dumps({**route.request.post_data_json, "dice": {"faces": faces}}))

    page.route("**/races/score*", supply)


def test_a_race_explains_its_ties_and_places(page):
    page.goto("/#race")
    expect(card(page, "How places and scores are decided")).to_contain_text("equals share a place")
    # The abilities add up to 77, 76 and 76. A 12 is nobody's critical or fumble, so each judge adds 12.
    rolling(page, [6] * 30)
    press(page, "Run the race")
    standings = card(page, "Standings")
    expect(standings.locator(".place")).to_have_text(["1", "2", "2"])
    # (160 − 137) ÷ 5 and (160 − 136) ÷ 5 are both round 4, so all three score 7.
    expect(standings.locator(".notice")).to_have_text(
        [
            "Gale and Moonlit Post share place 2, each with a total of 136.",
            "The places follow the total, not the score.",
        ]
    )


def test_every_setting_of_a_team_bears_on_the_race(page):
    page.goto("/#race")
    team = page.get_by_role("group", name="Team 1")
    team.locator("summary").click()
    chances = card(page, "Chances").locator("tbody")
    controls = team.locator("input, select").all()
    assert len(controls) == 11
    idle(page)
    before = chances.text_content()
    for control in controls:
        typed = control.input_value()
        control.fill("6")
        idle(page)
        assert chances.text_content() != before, control.get_attribute("id")
        control.fill(typed)


def test_a_reload_keeps_the_race_and_the_check(page):
    page.goto("/#race")
    press(page, "Add a team")
    field(page, "Name").last.fill(MARKUP)
    field(page, "Course difficulty").fill("6")
    press(page, "Run the race")
    standings = page.get_by_role("table", name="Standings")
    ran = standings.text_content()
    page.get_by_role("link", name="Checks").click()
    field(page, "Kakuseihen").check()
    field(page, "Value").fill("62")
    press(page, "Roll")
    rolled = page.locator(".verdict").text_content()

    page.reload()
    expect(field(page, "Value")).to_have_value("62")
    expect(page.locator(".verdict")).to_have_text(rolled)
    page.get_by_role("link", name="Race").click()
    expect(field(page, "Name").nth(3)).to_have_value(MARKUP)
    expect(standings).to_have_text(ran)


def test_back_and_forward_change_the_panel_and_keep_the_chosen_language(page):
    page.goto("/")
    page.get_by_role("link", name="Checks").click()
    page.get_by_role("link", name="Race").click()
    press(page, "日本語")
    title = page.get_by_role("heading", level=1)
    for go, name in ((page.go_back, "判定を振る"), (page.go_back, "コンボを組む"), (page.go_forward, "判定を振る")):
        go()
        expect(title).to_have_text(name)
    page.reload()
    expect(title).to_have_text("判定を振る")


def test_the_page_is_at_its_own_name_too_and_leads_to_the_table(page, site, elsewhere):
    for path in ("/playground", "/playground/"):
        page.goto("about:blank")
        page.goto(f"{path}?lang=ja#race")
        expect(page.get_by_role("heading", level=1)).to_have_text("レースを採点する")
        assert page.url == f"{site.url}/?lang=ja#race"
    page.route("**/table?*", lambda route: route.fulfill(body="The table"))
    page.get_by_role("link", name="卓で遊ぶ").click()
    expect(page).to_have_url(f"{site.url}/table?lang=ja")
    page.goto(f"{elsewhere}/tools/saitei/#session", wait_until="commit")
    expect(page).to_have_url(f"{elsewhere}/tools/saitei/table?lang=en")


@pytest.mark.parametrize(
    ("panel", "path", "name", "buttons"),
    [
        ("combo", "combos/resolve", "Ruling", []),
        ("combo", "checks/odds", "Odds", []),
        ("combo", "combos/search", "Best combos for a budget", []),
        ("combo", "imports/ytsheet", "Character", ["Paste a ytsheet sheet", "Try a sample"]),
        ("check", "checks/odds", "Odds", []),
        ("check", "checks", "The roll", ["Roll"]),
        ("race", "races/odds", "Chances", []),
        ("race", "races/score", "Standings", ["Run the race"]),
    ],
)
def test_a_slow_call_shows_that_its_card_is_busy_until_it_ends(page, panel, path, name, buttons):
    held = []
    page.route(f"**/{path}?*", lambda route: held.append(route))
    with page.expect_request(f"**/{path}?*"):
        page.goto(f"/#{panel}")
        for button in buttons:
            page.get_by_text(button, exact=True).click()
    busy = card(page, name)
    expect(busy.locator("[aria-busy=true]")).to_have_count(1)
    assert busy.evaluate("card => getComputedStyle(card, '::after').content") == '"Working…"'
    held[0].abort()
    expect(busy.get_by_role("alert")).to_have_text("The server did not answer.")
    idle(page)


def test_japanese_keeps_the_roll_and_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("/#check")
    press(page, "Roll")
    page.locator(".die").first.wait_for()
    faces = page.locator(".die").all_inner_texts()
    press(page, "日本語")
    expect(card(page, "判定結果").locator(".die")).to_have_text(faces)
    expect(page.locator(".verdict p")).to_contain_text(re.compile("成功|失敗"))
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    for tab, text in {"コンボ": "撃破率", "レース": "平均スコア", "判定": "成功率"}.items():
        page.get_by_role("link", name=tab, exact=True).click()
        expect(page.get_by_text(text, exact=True)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, tab


def test_the_page_works_behind_a_path_prefix(page, elsewhere):
    page.goto(f"{elsewhere}/tools/saitei/")
    shows(card(page, "Ruling"), {"Cost": "11"})
    expect(card(page, "Ruling").locator("pre")).to_contain_text(f"{elsewhere}/tools/saitei/v1/dx3/combos/resolve")


def test_another_origin_can_play_and_follow_a_session(page, site, elsewhere):
    table = Table(site.client, "kakuseihen")
    page.goto(elsewhere)
    seen = page.evaluate(
        """async ([session, token]) => {
          const call = (path, more, body) => fetch(session + path, {
            method: body && "POST", body: JSON.stringify(body),
            headers: {Authorization: `Bearer ${token}`, "Content-Type": "application/json", ...more},
          });
          const etag = (await call("")).headers.get("ETag");
          const note = (key) => call("/commands", {"If-Match": etag, "Idempotency-Key": key}, {type: "note", text: "Hello"});
          const statuses = [(await note("a")).status, (await note("b")).status];
          const {ticket} = await (await call("/stream-tickets", {}, {})).json();
          const stream = new EventSource(`${session}/stream?after=0&ticket=${ticket}`);
          const {data} = await new Promise((resolve, reject) => Object.assign(stream, {onmessage: resolve, onerror: reject}));
          return {etag, statuses, streamed: JSON.parse(data).command.text};
        }""",
        [site.url + table.url, table.tokens["gm"]],
    )
    assert seen == {"etag": '"0"', "statuses": [200, 412], "streamed": "Hello"}


def test_the_api_docs_render_offline(page):
    page.goto("/")
    page.get_by_role("link", name="API docs").click()
    expect(page.get_by_text("/v1/dx3/combos/resolve").first).to_be_visible()
    expect(page.locator(".errors-wrapper")).to_have_count(0)
