"""Options, previews and typed lines, on the sample cast."""

import pytest

from rules.core.errors import Refused
from tests.rules.yggdrasill.play.proposals import ON_EDGE, SETUP, propose
from tests.support.options_play import OptionsTable, assert_options_sound, play_by_options
from tests.support.random_play import GM, PLAYERS

KIRIE, TOUMA = PLAYERS


@pytest.mark.parametrize(("setup", "seed"), [(SETUP, 1), (ON_EDGE, 2)])
def test_options_are_accepted_and_cover_what_is_legal(setup, seed):
    # Leave that stands already is offered only to be taken back.
    rules, uncovered = {"apply_symptoms": True}, ["grant_leave/granted"]
    covered = assert_options_sound("yggdrasill", setup, propose, seed, 60, uncovered, rules)
    assert {"attack", "decline", "roll_initiative"} <= set(covered)


def test_players_who_know_only_options_finish_a_battle():
    def finished(view):
        return view["defeated"] or all(one["status"] != "alive" for one in view["characters"] if one["side"] == "enemy")

    weak = [{"type": "adjust", "actor": "sabi", "hp": -30}, {"type": "adjust", "actor": "hound", "hp": -12}]
    avoid = ("remove_character", "end_battle", "end_scenario", "add_effect", "knock_out")
    table = play_by_options("yggdrasill", [*SETUP, *weak, {"type": "start_battle"}], finished, 1, avoid=avoid)
    table.assert_no_ids_in_japanese()


def fighting():
    return OptionsTable("yggdrasill", [*SETUP, {"type": "start_battle"}, {"type": "roll_initiative"}], 1)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("攻撃 @錆", {"type": "attack", "target": "sabi", "technique": None}),
        ("鉄華→鉄の猟犬 コンセ3 ブースト=1", {"target": "hound", "concentration": 3, "boosts": 1}),
        ("鋼の雨 @鉄の猟犬 @錆の司祭 手振り", {"targets": ("hound", "sabi"), "own_dice": True}),
        ("研ぎ澄まし", {"type": "use_power", "name": "研ぎ澄まし"}),
        ("〈察知〉>=９", {"type": "make_check", "skill": "perception", "target": 9}),
        ("知識 ＳＡ 電光石火", {"difficulty": "SA", "replacement": "agility"}),
        ("知識>=HB", {"difficulty": "HB", "target": None}),
        ("隠密＋２>=12", {"modifier": 2, "target": 12}),
        ("攻撃 @錆 -2", {"modifier": -2, "concentration": 0}),
        ("マグナムタフネス", {"item": "magnum", "target": None}),
        ("パス", {"type": "end_turn"}),
        ("CF{察知}+1D6", {"type": "roll"}),
    ],
)
def test_what_a_player_types_on_their_turn(text, fields):
    command = fighting().typed(text, KIRIE)
    assert {name: getattr(command, name) for name in fields} == fields


def test_what_a_player_types_when_attacked_and_out_of_turn():
    table = fighting()
    with pytest.raises(Refused) as refusal:
        table.typed("攻撃 @錆", TOUMA)
    assert [one.rule for one in refusal.value.violations] == ["ygg.round.initiative"]
    with pytest.raises(Refused) as refusal:
        table.typed("ドッジ", TOUMA)
    assert [one.rule for one in refusal.value.violations] == ["ygg.round.action"]
    table.send(table.typed("パス", KIRIE), KIRIE)
    table.send(table.typed("痺れ牙 @霧江", GM), GM)
    assert [table.typed(text, KIRIE).type for text in ("回避", "ドッジ", "残像", "パス")] == ["react"] * 3 + ["decline"]
    assert [table.typed(text, KIRIE).concentration for text in ("コンセ 4", "コンセ+4")] == [4, 4]
    table.send(table.typed("エール", TOUMA), TOUMA)
    assert table.typed("回避 エール", KIRIE).yells == ("touma",)
    assert table.typed("連携 光の盾 @霧江", TOUMA).type == "link_burst"


def test_a_preview_has_exact_odds_only_against_visible_numbers():
    def preview(label):
        return next(option["preview"] for option in table.options(KIRIE) if option["label"] == label)

    table = fighting()
    blade = preview("鉄華一閃")
    assert (blade["text"], blade["cost"][0]["fixed"], blade["success"]) == ("命中1D6+11、ダメージ3D6+8", 4, None)
    table.send(table.parsed({"type": "reveal", "actor": "hound"}), GM)
    table.send(
        table.parsed({"type": "add_effect", "actor": "hound", "effect": {"id": "e", "name": "E", "evade": 3}}), GM
    )
    # 10 + 1D6 on both sides, and a tie is an even roll-off.
    assert preview("攻撃")["success"] == pytest.approx(0.5)
    command = table.typed("察知>=13", KIRIE)  # 9 + 1D6 is above 13 on a 5 or a 6
    assert table.reducer.handlers["make_check"].check(
        table.state, command, KIRIE, preview=True
    ).success == pytest.approx(1 / 3)


def test_a_skills_technique_and_a_curse_are_offered_where_they_apply():
    known = [{"name": "鷹の目", "pp_cost": 1, "skill": 3}, {"name": "呪縛", "leaves": [{"evade": -2}]}]
    sheet = {"max_hp": 9, "max_pp": 9, "power_attack": {"d6": 1}, "techniques": known}
    ren = [{"type": "add_character", "id": "ren", "name": "蓮", "sheet": sheet}]
    table = OptionsTable("yggdrasill", [*SETUP, *ren, {"type": "assign", "actor": "ren", "seat": "p1"}], 1)
    assert table.typed("蓮: 観察眼 鷹の目", KIRIE).technique.name == "鷹の目"
    assert next(one["line"] for one in table.options(KIRIE) if one["label"] == "呪縛") == "蓮: 呪縛 @鉄の猟犬"
