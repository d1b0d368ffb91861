"""The rarer fields of the forms reach the character."""

from playwright.sync_api import expect


def add_row(gm, title, values, *, more=False):
    gm.dialog.get_by_role("button", name=f"Add: {title}").click()
    row = gm.dialog.get_by_role("group", name=f"{title} 1")
    if more:
        row.get_by_text("More", exact=True).click()
    gm.fill(values, row)
    return row


def added(gm):
    """The command that the form sends, which the server must take."""
    with gm.page.expect_request("**/commands*") as sent:
        gm.submit()
    return sent.value.post_data_json


def test_a_machine_gun_and_an_item_that_is_not_used_up(gm):
    gm.open_table("kakuseihen", sample=False).add("New PC", {"Name": "蓮", "Max HP": 30})
    for value in gm.dialog.get_by_label("Check value").all():
        value.fill("30")
    gun = {"Name": "機関銃", "Check value": 50, "Magazine": 30, "Full auto at one: power dice": 2}
    gun |= {"Full auto at one: rounds fired": 5, "Full auto over an area: rounds fired": 10}
    add_row(gm, "Weapon", gun, more=True).get_by_label("Kind").select_option("ranged")
    charm = add_row(gm, "Item", {"Name": "護符", "Base power": 5}, more=True)
    for label in ("Its power heals", "Not used up"):
        charm.get_by_label(label).check()
    charm.get_by_label("It restores").select_option("mp")
    command = added(gm)
    [weapon], [item] = command["weapons"], command["items"]
    assert weapon["full_auto"] == {"single": {"power_dice": 2}}
    assert weapon["magazine"] == {"capacity": 30, "full_auto_single": 5, "full_auto_area": 10}
    assert (item["consumable"], item["restores"]) == (False, "mp")


def test_a_pc_who_returns_with_dice_karma_and_a_poison_that_can_be_shaken_off(gm):
    gm.open_table("yggdrasill", sample=False)
    gm.add("New PC", {"Name": "霧江", "Max HP": 30, "Max PP": 20, "Attack dice (D6)": 2})
    gm.dialog.get_by_text("From earlier sessions").click()
    gm.fill({"Starting runaway": 35, "Factor dice carried over": 3, "Karma": "昇華者"})
    add_row(gm, "Technique", {"Name": "毒針", "Healing dice (D6)": 1, "Healing bonus": 2}, more=True)
    poison = {"The technique that leaves it": "毒針", "Release value": 9, "The bearer's value to release it": 7}
    add_row(gm, "Lasting effect", poison, more=True)
    command = added(gm)
    [technique] = command["sheet"]["techniques"]
    assert (technique["healing"], technique["leaves"][0]["release"]) == (
        {"d6": 1, "flat": 2},
        {"value": 9, "own_value": 7},
    )
    assert command["history"] == {"karma": ["昇華者"]}
    expect(gm.card("霧江")).to_contain_text("35%factor dice 3")


def test_a_boss_with_a_rifle_a_costly_effect_and_an_e_lois(gm):
    gm.open_table("dx3", sample=False).add("New enemy", {"Name": "灰の王"}, offstage=False)
    gm.dialog.get_by_label("Its encroachment never rises").check()
    add_row(gm, "Weapon", {"Name": "長銃", "Or a range in meters": 200})
    add_row(gm, "Effect", {"Name": "灰の雨", "Encroachment cost": "4D10"})
    add_row(gm, "E-Lois", {"Name": "渇き"})
    command = added(gm)
    assert (command["weapons"][0]["range"], command["effects"][0]["cost"]) == ({"meters": 200}, "4D10")
    assert (command["fixed_encroachment"], command["loises"]) == (True, [{"name": "渇き", "kind": "e"}])
