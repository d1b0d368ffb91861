"""The combo builder's weapons, and mending an imported sheet."""

import json

from playwright.sync_api import expect

from tests.app.playground.panels import card, effect, field, idle, press, shows

REPORT = "What was read from the sheet"
PROFILE = {"characterName": "燐", "syndrome1": "サラマンダー", "syndrome2": "キュマイラ", "baseEncroach": "33"}
PROFILE |= {"sttTotalBody": "5", "sttTotalSense": "2", "sttTotalMind": "2", "sttTotalSocial": "1"}
STRIKE = {"Lv": "3", "Timing": "メジャー", "Skill": "〈白兵〉", "Dfclty": "対決", "Target": "単体", "Range": "武器"}
STRIKE |= {"Name": "拳", "Encroach": "2", "Note": "攻撃力+[LV×2]の白兵攻撃"}
FAN = {"Name": "鉄扇", "Type": "白兵", "Acc": "-1", "Atk": "5", "Guard": "2", "Range": "至近"}


def sheet(**rows):
    return PROFILE | {prefix + column: text for prefix, row in rows.items() for column, text in row.items()}


def paste(page, values=None):
    """Import a sheet, or else the page's sample."""
    page.goto("/")
    page.get_by_text("Paste a ytsheet sheet").click()
    if values:
        page.locator("#sheet").fill(json.dumps(values))
    press(page, "Import" if values else "Try a sample")
    expect(card(page, REPORT)).to_be_visible()
    idle(page)


def tile(page, name):
    return card(page, REPORT).get_by_role("group", name=name, exact=True)


def tick_only(page, *names):
    for box in page.locator(".effect input").all():
        box.uncheck()
    for name in names:
        effect(page, name).check()
    idle(page)


def goro(page):
    page.goto("/")
    field(page, "Sheet").select_option("goro")
    return card(page, "Ruling")


def test_the_weapon_follows_the_skill(page):
    ruling = goro(page)
    # Ox Shoulder adds LV3×2 to the chain's 7 or the gun's 5.
    press(ruling, "Melee")
    shows(ruling, {"Weapon": "Anchor chain", "Attack": "+13", "Range": "Close"})
    press(ruling, "Ranged")
    shows(ruling, {"Weapon": "Harpoon gun", "Attack": "+11", "Range": "20 m"})


def test_a_weapon_joins_only_its_own_attacks_and_a_guard(page):
    others = {
        "effect2": STRIKE | {"Name": "炎", "Skill": "〈RC〉", "Range": "視界", "Note": "攻撃力+4の射撃攻撃"},
        "effect3": STRIKE | {"Name": "躱し", "Timing": "リアクション", "Target": "自身", "Note": "ドッジを行なう"},
        "effect4": {"Name": "構え", "Lv": "1", "Timing": "マイナー", "Target": "自身"},
        "effect5": {"Name": "盾", "Lv": "1", "Timing": "オート", "Target": "自身", "Note": "ガード時、ガード値+3"},
    }
    paste(page, sheet(effect1=STRIKE, weapon1=FAN, **others))
    ruling = card(page, "Ruling")
    for name, attack in {"炎": "+4", "躱し": "+0", "構え": "+0"}.items():
        tick_only(page, name)
        shows(ruling, {"Attack": attack})
        expect(ruling.locator("dt").filter(has_text="Weapon").or_(ruling.get_by_text("−1", exact=True))).to_have_count(
            0
        )
    tick_only(page, "盾")
    shows(ruling, {"Guard": "+5", "Weapon": "鉄扇"})
    tick_only(page, "拳")
    shows(ruling, {"Attack": "+11", "Total": "−1"})


def test_bare_hands_are_a_weapon_that_effects_change(page):
    ruling = goro(page)
    press(ruling, "Melee")
    # Bare hands are −5, and Badger Hands make them LV2+7. Ox Shoulder adds 6.
    for weapon, attack in {"Bare hands": "+1", "Bare hands: Badger Hands": "+15"}.items():
        field(page, "Weapon").select_option(label=weapon)
        shows(ruling, {"Weapon": weapon, "Attack": attack})
        expect(card(page, "Best combos for a budget").get_by_text(f"Weapon: {weapon}", exact=True)).to_be_visible()
    # Both levels rise at 100%.
    field(page, "Encroachment %").fill("100")
    shows(ruling, {"Attack": "+18"})
    field(page, "Weapon").select_option(label="None")
    shows(ruling, {"Weapon": "Bare hands", "Attack": "+3"})


def test_a_made_weapon_rises_with_its_effect_and_constant_effects_count(page):
    maker = {"Name": "炎の剣", "Lv": "2", "Timing": "マイナー", "Target": "自身"}
    constant = {"Name": "剛力", "Lv": "1", "Timing": "常時", "Note": "あなたの行なう白兵攻撃の攻撃力を+4する。"}
    paste(page, sheet(effect1=STRIKE, effect2=maker, effect3=constant, weapon1=FAN | {"Name": "炎の剣", "Atk": "LV+8"}))
    tick_only(page, "拳")
    shows(card(page, "Ruling"), {"Attack": "+20"})  # 3×2, 2+8 and 4
    field(page, "Encroachment %").fill("100")
    shows(card(page, "Ruling"), {"Attack": "+23"})  # 4×2, 3+8 and 4


def test_a_best_combo_is_taken_over_with_its_skill_weapon_and_odds(page):
    ruling, best = goro(page), card(page, "Best combos for a budget")
    field(best, "Skill").select_option("ranged")
    idle(page)
    _, hit, damage = best.locator("tbody tr").first.get_by_role("cell").all_text_contents()
    best.locator("tbody button").first.click()
    shows(ruling, {"Skill": "Ranged", "Weapon": "Harpoon gun"})
    expect(ruling.get_by_role("button", name="Ranged", pressed=True)).to_be_visible()
    shows(card(page, "Odds"), {"Hit": hit, "Mean damage": damage})


def test_an_unread_effect_shows_no_cost_and_its_combo_has_the_author_s_figures(page):
    with page.expect_request("**/imports/ytsheet*") as asked:
        paste(page)
    assert "saitei" not in asked.value.post_data_json
    ruling = card(page, "Ruling")
    expect(tile(page, "熾火の拳")).to_contain_text("attack power +6")
    expect(tile(page, "脈打つ朱").locator(".unread").first).to_contain_text("Not read: 血が騒ぐ")
    expect(page.locator(".effect", has_text="脈打つ朱").locator(".cost")).to_have_text("Cost ?")
    expect(page.get_by_role("button", name="一の太刀", pressed=True)).to_be_visible()
    shows(ruling, {"Bonus dice": "+3", "Attack": "+11", "Cost": "7"})
    field(page, "Encroachment %").fill("100")
    shows(ruling, {"Attack": "+13", "Critical value": "7"})

    effect(page, "コンセントレイト").uncheck()
    shows(ruling, {"Cost": "2+?"})
    expect(ruling.locator(".notice")).to_contain_text("Not read on the sheet, for 脈打つ朱: Cost.")
    press(page, "一の太刀")
    shows(ruling, {"Cost": "7"})


def test_mending_updates_the_report_and_the_builder_and_outlives_a_reload(page):
    paste(page)
    ruling, red, combo = card(page, "Ruling"), tile(page, "脈打つ朱"), tile(page, "一の太刀")
    expect(combo.locator(".tag")).to_have_text("unchecked")
    field(page, "熾火の拳: Syndrome").select_option("salamandra")
    expect(combo.locator(".tag")).to_have_text("legal")
    field(page, "脈打つ朱: Cost").fill("３")
    note = red.get_by_role("textbox", name="Note")
    note.fill("判定のダイスを+[LV+1]個する。")
    expect(red.locator(".tag")).to_have_text("read")
    expect(note).to_be_focused()
    expect(red.locator(".unread")).to_have_count(0)
    expect(page.get_by_text("Every note and cell was read.")).to_be_visible()
    field(page, "熾火の拳: Max level").fill("2")
    expect(card(page, REPORT).locator(".violations code")).to_have_text(["dx3.build.level"])
    field(page, "熾火の拳: Max level").fill("five")
    field(page, "Encroachment %").fill("60")
    # LV2+1, and 1 for 60%. The costs are 2, 2 and 3.
    figures = {"Bonus dice": "+4", "Cost": "7", "Attack": "+11"}
    shows(ruling, figures)

    page.reload()
    expect(field(page, "Sheet").locator(":checked")).to_have_text("灰島 燐")
    shows(ruling, figures)
    expect(field(page, "脈打つ朱: Cost")).to_have_value("３")
    expect(page.get_by_role("alert")).to_contain_text("熾火の拳: Max level: ")
    expect(field(page, "熾火の拳: Max level")).to_have_attribute("aria-invalid", "true")
    field(page, "熾火の拳: Max level").fill("5")
    expect(card(page, REPORT).locator(".violations, [role=alert]")).to_have_count(0)


def test_numbers_can_be_given_for_a_note_that_is_not_read(page):
    paste(page, sheet(effect1=STRIKE | {"Note": "すごい一撃"}, weapon1=FAN))
    tick_only(page, "拳")
    page.get_by_text("Or give its numbers").click()
    field(page, "拳: Attack").fill("LV*4")
    shows(card(page, "Ruling"), {"Attack": "+17"})
    expect(page.locator(".effect .tag")).to_have_count(0)


def test_every_cell_that_cannot_be_read_can_be_typed_again(page):
    right = sheet(
        effect1=STRIKE | {"Restrict": "80%"},
        weapon1=FAN | {"Skill": "白兵"},
        armor1={"Name": "外套", "Armor": "3", "Dodge": "-1", "Initiative": "0"},
        lois1={"Name": "姉", "State": "タイタス"},
        combo1={"Name": "一撃", "Combo": "コンセントレイト＋拳＋鉄扇", "Encroach": "4", "Target": "単体", "Stt": "肉体"}
        | {"DiceAdd1": "0", "Crit1": "8", "FixedAdd1": "-1", "Atk1": "11"},
        skill={"TotalMelee": "4", "Info1Name": "情報:UGN", "TotalInfo1": "2", "Info1": "2"},
    )
    right |= {"maxHpTotal": "32", "initiativeTotal": "6", "savingTotal": "4"}
    sound = ("Name", "Note", "Type", "Combo", "syndrome1", "skillInfo1")
    spoilt = [key for key in right if not key.endswith(sound)]
    paste(page, right | dict.fromkeys(spoilt, "あれ"))
    # A combo's figures are read only once its effect is, so their controls appear along the way.
    for key in spoilt:
        page.locator(f"[data-pointer='/{key}']").fill(right[key])
    idle(page)
    with page.expect_request("**/imports/ytsheet*") as asked:
        page.reload()
    assert asked.value.post_data_json == right
    expect(page.get_by_text("Every note and cell was read.")).to_be_visible()


def test_the_api_decides_whether_a_weapon_suits_a_skill(page):
    refusal = {"violations": [{"rule": "dx3.weapon.skill", "text": "No."}]}

    def refuse_melee_weapons(route):
        if route.request.post_data_json["weapon"]["kind"] == "melee":
            return route.fulfill(status=422, json=refusal)
        return route.continue_()

    page.route("**/v1/dx3/attacks?*", refuse_melee_weapons)
    ruling = goro(page)
    press(ruling, "Melee")
    # Ox Shoulder's LV3×2 alone.
    shows(ruling, {"Attack": "+6"})
