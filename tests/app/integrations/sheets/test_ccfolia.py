"""Exporting a character to CCFOLIA."""

import pytest

from app.integrations.ccfolia import OPERATIONS
from tests.support.rulings import problem, ruling

PATH = "/v1/dx3/exports/ccfolia"
(BODY,) = OPERATIONS[0].examples.values()
CHARACTER = BODY["character"]
(COMBO,) = CHARACTER["combos"]


def exported(client, **changes):
    return ruling(client, PATH, character=CHARACTER | changes)


def palette(client, **changes):
    return exported(client, **changes)["result"]["data"]["commands"].splitlines()


def test_the_token_has_the_clipboard_shape(client):
    result = exported(client, loises=[{"name": "姉"}, {"name": "火守り", "kind": "d"}])["result"]
    data = result["data"]
    # Initiative 2×2 + 2; HP 2×5 + 2 + 20.
    assert (result["kind"], data["name"], data["initiative"]) == ("character", "灰島 燐", 6)
    assert data["status"][:3] == [
        {"label": "HP", "value": 32, "max": 32},
        {"label": "侵蝕率", "value": 33, "max": 0},
        {"label": "ロイス", "value": 1, "max": 6},
    ]
    assert data["params"][0] == {"label": "肉体", "value": "5"}


def test_a_combo_is_listed_at_each_tier(client):
    """dx3.encroachment.bonus, dx3.combo.level"""
    lines = palette(client)
    # Body 5 + (LV 2 + 1) dice; critical 10 − 2; Melee 4 − 1 accuracy. At 100%: 3 bonus dice, and every level is +1.
    assert [line for line in lines if "【一の太刀】【白兵】" in line][:5] == [
        "8DX8+3 【一の太刀】【白兵】 0～59%",
        "9DX8+3 【一の太刀】【白兵】 60～79%",
        "10DX8+3 【一の太刀】【白兵】 80～99%",
        "12DX7+3 【一の太刀】【白兵】 100～129%",
        "13DX7+3 【一の太刀】【白兵】 130～159%",
    ]
    # The weapon's 5 + LV × 2, at levels 3, 4 and 5. The cost is 2 + 2 + 3.
    assert lines[-4:] == [
        "({達成値}/10+1)D10+11 【一の太刀】ダメージ 0～99%",
        "({達成値}/10+1)D10+13 【一の太刀】ダメージ 100～159%",
        "({達成値}/10+1)D10+15 【一の太刀】ダメージ 160%～",
        ":侵蝕率+7",
    ]


def test_a_restricted_combo_starts_at_its_restriction(client):
    effects = [*CHARACTER["effects"][:2], CHARACTER["effects"][2] | {"min_encroachment": 120}]
    assert next(line for line in palette(client, effects=effects) if "】【白兵】" in line).endswith(" 120～129%")


@pytest.mark.parametrize("name", ["一\n100D100", "一\r:HP-99", "一\u2028S1D6", "+100", "1D6", "{HP} @怒り"])
def test_a_name_stays_a_name(client, name):
    def commands(lines):
        return [line.partition("【")[0] for line in lines]

    def named(text):
        skills = [{"skill": f"info:{text}", "level": 1}]
        return {"name": text, "combos": [COMBO | {"name": text}], "skills": skills}

    lines = palette(client, **named(name))
    assert commands(lines) == commands(palette(client, **named("燐")))
    assert not any(sign in line.partition("【")[2] for line in lines for sign in "{}@")
    assert len(exported(client, name=name)["result"]["data"]["name"].splitlines()) == 1


def test_every_roll_in_the_palette_is_a_chat_command(client):
    data = exported(client)["result"]["data"]
    values = {entry["label"]: entry["value"] for entry in data["status"] + data["params"]} | {"達成値": 27}
    rolls = [line.format_map(values) for line in data["commands"].splitlines() if not line.startswith((":", "コンボ"))]
    answers = [client.post("/bcdice/v2/game_system/DoubleCross/roll", data={"command": line}).json() for line in rolls]
    assert all(answer["ok"] for answer in answers)
    # 27 ÷ 10 + 1 dice of damage.
    assert len(answers[-1]["rands"]) == 3


def test_an_illegal_combo_is_left_out_and_an_unknown_name_is_refused(client):
    answer = exported(client, combos=[{"name": "空振り", "effects": ["コンセントレイト"]}])
    assert "空振り" not in answer["result"]["data"]["commands"]
    assert "空振り" in answer["steps"][0]["text"]
    refused = problem(client, PATH, character=CHARACTER | {"combos": [COMBO | {"effects": ["幻"]}]})
    assert refused["errors"][0]["pointer"] == "/character/combos/0/effects/0"
