"""Notes in the import, and the route that reads one."""

from .test_import import PATH, SHEET, effect, imported, ruling

HEX = {"effect4Note": "攻撃力+[LV*2]の白兵攻撃。命中でラウンド中、対象の判定ダイス-2個"}


def reading(result, name):
    return next(reading for reading in result["readings"] if reading["name"] == name)


def whats(result, name):
    return [clause["what"] for clause in effect(result, name)["clauses"]]


def test_every_effect_has_a_reading(client):
    result = imported(client)
    assert [one["name"] for one in result["readings"]] == [one["name"] for one in result["character"]["effects"]]
    says = "A melee attack. For the user: attack power +6."
    assert reading(result, "熾火の拳") == {"name": "熾火の拳", "status": "full", "says": says, "unread": []}
    assert (effect(result, "熾火の拳")["modifiers"]["attack"], effect(result, "熾火の拳")["unread"]) == ("LV*2", False)
    assert (reading(result, "リザレクト")["status"], reading(result, "陽炎の足")["status"]) == ("full", "none")


def test_an_unread_sentence_goes_to_the_gm_and_withholds_what_it_may_limit(client):
    result = imported(client, effect4Note="攻撃力+10。ただし夜に限る。1シーン1回")
    fist, unread = effect(result, "熾火の拳"), ["攻撃力+10。", "ただし夜に限る。"]
    assert (reading(result, "熾火の拳")["status"], reading(result, "熾火の拳")["unread"]) == ("partial", unread)
    assert (fist["unread"], fist["modifiers"]["attack"], fist["use_limit"]["per"]) == (True, 0, "scene")
    assert whats(result, "熾火の拳") == [{"type": "ask_gm", "text": "".join(unread)}]
    assert "熾火の拳" not in [one["name"] for one in result["suggestions"]]


def test_a_dodgers_penalty_is_not_the_users(client):
    result = imported(client, effect4Note="この攻撃に対するドッジのダイス-2個")
    assert effect(result, "熾火の拳")["modifiers"]["dice"] == 0
    assert [clause["to"] for clause in effect(result, "熾火の拳")["clauses"]] == ["opponent"]


def test_what_is_supplied_beats_the_note_field_by_field(client):
    result = imported(client, {"name": "熾火の拳", "modifiers": {"attack": 1}}, **HEX)
    fist = effect(result, "熾火の拳")
    assert (fist["modifiers"]["attack"], fist["attack_kind"], len(fist["clauses"])) == (1, "melee", 1)
    assert "attack power +1." in reading(result, "熾火の拳")["says"]
    assert whats(imported(client, {"name": "熾火の拳", "clauses": []}, **HEX), "熾火の拳") == []


def test_a_supplied_number_is_not_counted_again_by_a_clause(client):
    result = imported(client, {"name": "熾火の拳", "modifiers": {"dice": -2}, "duration": "round"}, **HEX)
    assert whats(result, "熾火の拳") == []


def test_sending_the_suggestions_back_changes_nothing(client):
    result = imported(client, **HEX)
    assert imported(client, *result["suggestions"], **HEX)["character"] == result["character"]


def test_the_note_settles_a_skill_of_see_text(client):
    result = imported(client, effect5Skill="効果参照", effect5Note="あらゆる判定と組み合わせ可能。ダイス+2個")
    assert (effect(result, "血潮の拍子")["unread"], len(effect(result, "血潮の拍子")["skills"])) == (False, 4)


def test_a_weapon_type_is_looked_up_on_the_sheet(client):
    note = {"effect4Note": "「種別：レリック」の武器による攻撃の攻撃力に＋7する。"}
    (clause,) = effect(imported(client, weapon1Type="白兵／レリック", **note), "熾火の拳")["clauses"]
    assert clause["only_if"][0]["any_of"] == ["鉄扇"]
    assert reading(imported(client, **note), "熾火の拳")["status"] == "none"


def test_an_illegal_clause_is_refused_by_its_pointer(client):
    parts = {"name": "熾火の拳", "clauses": [{"to": "target", "what": {"type": "pay", "hp": 1}}]}
    answer = client.post(PATH, json=SHEET | {"saitei": {"effects": [parts]}})
    assert [error["pointer"] for error in answer.json()["errors"]] == ["/saitei/effects/0/clauses/0/to"]


def test_a_supplied_clause_is_judged_by_its_rows_timing(client):
    clauses = [{"when": "downed", "what": {"type": "usable"}}, {"what": {"type": "revive", "amount": 5}}]
    assert len(whats(imported(client, {"name": "陽炎の足", "clauses": clauses}), "陽炎の足")) == 2


def test_one_note_is_read_afresh(client):
    stale = {"name": "燠の盾", "level": 2, "timings": ["auto"], "target": "self", "ignores_armor": True, "unread": True}
    result = ruling(client, "/v1/dx3/effects/read?lang=ja", effect=stale | {"notes": "ガード値+LV×4"})["result"]
    mended = result["effect"]
    assert (mended["modifiers"]["guard"], mended["ignores_armor"], mended["unread"]) == ("LV*4", False, False)
    assert result["reading"] == {
        "name": "燠の盾",
        "status": "full",
        "says": "ガード。使用者：ガード値+8。",
        "unread": [],
    }


def test_nothing_waits_on_an_effect_that_leaves_no_trace(client):
    form = {
        "effect7Name": "熊の姿",
        "effect7Timing": "マイナー",
        "effect4Note": "《熊の姿》の効果中のみ使用可能。攻撃力+4",
    }
    assert whats(imported(client, effect7Note="毛深くなる、と書いてある", **form), "熾火の拳") == []
    drawback = "シーン中、装甲値+3。ただし、持っている武器はすべて破壊される。"
    result = imported(client, effect7Note=drawback, **form)
    assert [what["type"] for what in whats(result, "熊の姿")] == ["modify", "ask_gm"]
    assert [what["type"] for what in whats(result, "熾火の拳")] == ["usable"]
