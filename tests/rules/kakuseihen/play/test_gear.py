import pytest

from tests.rules.kakuseihen.play.cast import AOI, GHOUL, HIT, REN, Party, but
from tests.support.rulings import rules_of

SALVE = {"name": "Salve", "count": 3, "heals": True, "base_power": 9}
SPEAR = {"name": "Spear", "value": 50, "hands": 2}
AUTO = {"name": "Auto", "kind": "ranged", "value": 50, "full_auto": {}, "semi_auto": True}
MAGAZINE = {"capacity": 12, "full_auto_single": 5, "full_auto_area": 10}
MISS = [6, 9]


def party(client, *weapons, items=(SALVE,), **others):
    return Party(client, but(AOI, fate=0, weapons=list(weapons), items=list(items)), **others).fight()


def act(table, action, faces=None, **fields):
    return table.do("act", "p1", faces, actor="aoi", action=action, **fields)


def items(table, id="aoi"):
    return [(item["count"], item["held"], item["dropped"]) for item in table.of(id)["items"]]


@pytest.mark.parametrize(
    ("action", "place"),
    [("equip_large", "stowed"), ("quick_equip_medium", "stowed"), ("draw_katana", "stowed"), ("pick_up", "ground")],
)
def test_nothing_is_taken_beyond_two_hands(client, action, place):
    table = party(client, SPEAR, {"name": "Blade", "place": place, "katana": True})
    assert table.broken_rules("act", actor="aoi", action=action, weapon="Blade") == ["smt.item.hands"]


def test_a_grip_and_an_item_need_a_hand_too(client):
    table = party(client, {"name": "Knife"}, {"name": "Club"}, {"name": "Fangs", "hands": 0})
    assert table.broken_rules("act", actor="aoi", action="change_grip", weapon="Knife") == ["smt.item.hands"]
    assert table.broken_rules("use_item", actor="aoi", item="Salve") == ["smt.item.hands"]
    act(table, "let_go", weapon="Club")
    act(table, "change_grip", weapon="Knife")
    table.do("use_item", "p1", actor="aoi", item="Salve")
    assert (table.of("aoi")["weapons"][0]["hands"], items(table)) == (1, [(2, 0, 0)])


def test_hands_filled_while_a_check_waits_leave_the_weapon_stowed(client):
    table = Party(client, but(AOI, items=[SALVE])).fight()
    act(table, "quick_equip_medium", HIT, weapon="Katana")
    act(table, "equip_small", item="Salve")
    table.answer("decline", "aoi")
    assert table.of("aoi")["weapons"][1]["place"] == "stowed"


def test_items_move_one_at_a_time(client):
    table = party(client, ren=but(REN, items=[SALVE]))
    act(table, "equip_small", item="salve")
    act(table, "let_go", item="Salve")
    act(table, "equip_small", item="Salve")
    assert items(table) == [(3, 1, 1)]
    act(table, "hand_over", item="Salve", target="ren")
    act(table, "pick_up", item="Salve")
    assert (items(table), items(table, "ren")) == ([(2, 1, 0)], [(4, 1, 0)])
    assert table.broken_rules("stow", "p1", actor="aoi", item="Salve") == ["smt.turn.major"]
    table.do("end_battle")
    table.do("stow", "p1", actor="aoi", item="Salve")
    assert items(table) == [(2, 0, 0)]


def test_a_larger_item_is_equipped_first_and_the_last_one_goes(client):
    table = party(client, items=[{"name": "Keg", "size": "medium", "timing": "attack", "base_power": 20}])
    keg = {"actor": "aoi", "item": "Keg", "targets": ["ghoul"]}
    assert table.broken_rules("use_item", **keg) == ["smt.item.hands"]
    assert table.broken_rules("act", actor="aoi", action="equip_small", item="Keg") == ["smt.turn.free"]
    act(table, "equip_medium", item="Keg")
    table.do("use_item", "p1", **keg)
    table.answer("decline", "ghoul")
    assert (table.of("ghoul")["hp"], items(table)) == (68, [])


def test_each_way_of_firing_takes_its_own_rounds_and_a_reload_refills(client):
    table = party(client, {**AUTO, "magazine": MAGAZINE})
    shot = {"actor": "aoi", "targets": ["ghoul"], "weapon": "Auto"}

    def loaded():
        return table.of("aoi")["weapons"][0]["magazine"]["loaded"]

    table.do("attack", "p1", MISS, **shot, fire="full_auto_area")
    assert table.next_turn_of("aoi").broken_rules("attack", **shot, fire="full_auto_single") == [
        "smt.weapon.ammunition"
    ]
    for _ in range(2):
        table.do("attack", "p1", MISS, **shot, fire="semi_auto")
    assert (loaded(), table.next_turn_of("aoi").broken_rules("attack", **shot)) == (0, ["smt.weapon.ammunition"])
    act(table, "reload")
    assert loaded() == 12


def test_a_weapon_without_a_magazine_never_runs_dry(client):
    table = party(client, AUTO)
    event = table.do("attack", "p1", MISS, actor="aoi", targets=["ghoul"], weapon="Auto", fire="full_auto_area")
    assert "smt.weapon.ammunition" not in rules_of(event["steps"])
    assert table.of("aoi")["weapons"][0]["magazine"] is None


def test_the_stateless_attack_counts_rounds_and_asks_for_what_is_missing(client):
    def ask(magazine):
        body = {"weapon": {**AUTO, "magazine": magazine}, "fire": "full_auto_single", "targets": [{}]}
        return client.post("/v1/kakuseihen/attacks", json={**body, "dice": {"faces": MISS}}).json()

    assert ask(MAGAZINE)["result"]["loaded"] == 7
    assert rules_of(ask({**MAGAZINE, "loaded": 4})["violations"]) == ["smt.weapon.ammunition"]
    assert ask({"capacity": 12})["errors"][0]["pointer"] == "/weapon/magazine/full_auto_single"


def test_a_spell_takes_nothing_from_a_gun(client):
    gun = {**AUTO, "base_power": 14, "extra_attacks": 1, "magazine": MAGAZINE, "side_effects": [{"name": "sleep"}]}
    table = Party(client, ren=but(REN, weapons=[gun]), ghoul=but(GHOUL, {"affinities": []})).fight("ren")
    cast = {"actor": "ren", "targets": ["ghoul"], "skill": "Spark", "weapon": "Auto", "take_automatic": True}
    assert table.broken_rules("attack", **cast, fire="semi_auto") == ["smt.weapon.extra_attack"]
    assert "smt.attack.means" in rules_of(table.do("attack", "p2", [2], **cast)["steps"])
    table.answer("decline", "ghoul")
    assert (table.of("ghoul")["hp"], table.statuses("ghoul")) == (68, [])  # 80 - (10 + 2)
    assert table.of("ren")["weapons"][0]["magazine"]["loaded"] == 12
    assert table.broken_rules("attack", **cast) == ["smt.weapon.extra_attack"]
    body = {"weapon": gun, "skill": REN["sheet"]["skills"][0], "take_automatic": True, "targets": [{}]}
    result = client.post("/v1/kakuseihen/attacks", json={**body, "dice": {"faces": [2]}}).json()["result"]
    assert (result["targets"][0]["impact"]["damage"], result["attacks_in_turn"]) == (12, 1)


@pytest.mark.parametrize(
    ("affinity", "verb"), [("immune", "nullifies"), ("absorb", "absorbs"), ("reflect", "reflects")]
)
def test_a_negated_attack_does_not_read_as_a_hit(client, affinity, verb):
    table = Party(client, ghoul=but(GHOUL, {"affinities": [{"element": "fire", "affinity": affinity}]})).fight("ren")
    table.do("attack", "p2", [2], actor="ren", targets=["ghoul"], skill="Spark", take_automatic=True)
    table.answer("decline", "ghoul")
    seen = table.events("p1")[-1]
    back = " Ren takes 12 damage (HP 40→28)." if affinity == "reflect" else ""
    assert seen["summary"] == f"Ghoul does not react. Ghoul {verb} the attack.{back}"
    assert seen["result"]["hits"][0]["negated"] == affinity


def test_the_gm_gives_loot_and_repairs(client):
    table = party(client, {**SPEAR, "broken": True})
    table.do("give_gear", actor="aoi", weapons=[SPEAR, {"name": "Knife"}], items=[SALVE])
    weapons = [(one["name"], one["broken"], one["place"]) for one in table.of("aoi")["weapons"]]
    assert (weapons, items(table)) == ([("Spear", False, "held"), ("Knife", False, "stowed")], [(6, 0, 0)])


def test_full_auto_and_a_skill_keep_the_guns_side_effect(client):
    gun = {**AUTO, "base_power": 10, "full_auto": {"single": {"base_power": 8}}, "side_effects": [{"name": "curse"}]}
    aoi = but(AOI, {"skills": [{"name": "Burst", "element": "ice", "weapon": "Auto"}]}, fate=0, weapons=[gun])
    table = Party(client, aoi).fight()
    event = table.do("attack", "p1", HIT, actor="aoi", targets=["ghoul"], skill="Burst", fire="full_auto_single")
    assert {"smt.weapon.full_auto", "smt.weapon.side_effect"} <= set(rules_of(event["steps"]))
    event = table.answer("react", "ghoul", [2, 1])
    assert ("smt.reaction.evasion" in rules_of(event["steps"]), event["result"]["hits"][0]["hit"]) == (True, False)
    table.next_turn_of("aoi").do(
        "attack", "p1", HIT, actor="aoi", targets=["ghoul"], skill="Burst", fire="full_auto_single"
    )
    table.answer("react", "ghoul", [3, 2])  # 23, against 30 - 10.
    assert (table.of("ghoul")["hp"], table.statuses("ghoul")) == (70, ["curse"])  # 80 - (10 + 8 - 8)
