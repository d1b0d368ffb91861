"""Options, previews and typed lines."""

import re

import pytest

from app.integrations.ccfolia.palette import Palette
from rules.core.errors import Refused
from rules.core.play import Seat
from rules.core.referee import Referee
from tests.rules.dx3.play.duelling import Duel, ogre, pc
from tests.rules.dx3.play.proposing import BATTLE, SETUP, propose, propose_some_in_secret
from tests.support.options_play import OptionsTable, assert_options_sound, play_by_options
from tests.support.random_play import GM, PLAYERS, VOICES, play_randomly

# Options name the best weapon and the usual benefits, and pick the command that suits a combo.
UNCOVERED = ["*/best_weapon", "*/choices", "move/escape", "attack/combo", "use_effects/combo", "react/reaction"]


def test_random_play_with_clauses_keeps_every_promise():
    accepted = play_randomly(
        "dx3", BATTLE, propose_some_in_secret, ["灰の大鎌", "灰の壁", "終わらぬ渇き"], seed=1, commands=200
    )
    assert {"attack", "use_effects", "react", "end_turn"} <= set(accepted)


def test_options_are_accepted_and_cover_what_is_legal():
    covered = assert_options_sound("dx3", BATTLE, propose, seed=1, commands=70, uncovered=UNCOVERED)
    assert {"attack", "react", "decline"} <= set(covered)


def test_players_who_know_only_options_finish_a_battle():
    def one_side_is_down(view):
        return any(all(one["downed"] for one in view["characters"] if one["side"] == side) for side in ("pc", "enemy"))

    cast = [command for command in SETUP if not {"kage", "ogre"} & {command.get("id"), command.get("actor")}]
    entering = [{"actor": command["id"]} for command in cast if "id" in command]
    stalling = [
        "end_battle",
        "end_scene",
        "leave_scene",
        "remove_character",
        "move",
        "place",
        "impulse_check",
        "reorder",
    ]
    setup = [*cast, {"type": "start_scene", "entering": entering}, {"type": "start_battle"}]
    play_by_options("dx3", setup, one_side_is_down, seed=1, avoid=stalling).assert_no_ids_in_japanese()


def test_a_preview_has_exact_odds_only_against_known_numbers():
    def preview(revealed):
        weak = {"body": 1, "sense": 0, "mind": 0, "social": 0}
        table = Duel(
            pc("rin", abilities=weak), ogre(abilities=weak, armor=[{"name": "Hide", "armor": 4}]), revealed=revealed
        )
        return next(one for one in table.options(Seat("rin", "player")) if one["label"] == "攻撃")["preview"]

    # One die each. Ties are 9/100 of the first wave and 1/11 in all, and the rest is split evenly.
    assert preview(True)["success"] == pytest.approx((1 - 1 / 11) / 2)
    assert (preview(False)["success"], preview(False)["text"]) == (None, "1DX10、攻撃力10")


def test_a_move_out_of_turn_is_told_why():
    table = OptionsTable("dx3", BATTLE, seed=1)
    with pytest.raises(Refused) as refusal:
        table.typed("《コンセントレイト》+《石つぶて》→灰の王", PLAYERS[1])
    assert [violation.rule for violation in refusal.value.violations] == ["dx3.use.timing"]


@pytest.mark.parametrize("line", ["ドッジ", "ガード", "パス"])
def test_an_answer_to_nothing_is_told_why(line):
    with pytest.raises(Refused):
        Duel(pc("rin")).typed(line, Seat("rin", "player"))


@pytest.mark.parametrize(("line", "skill", "dice"), [("【肉体】>=8", "body", 4), ("〈情報:UGN〉>=8", "info:UGN", 1)])
def test_a_bare_ability_or_a_specialty_that_is_not_on_the_sheet_can_be_typed(line, skill, dice):
    table = Duel(pc("rin", abilities={"body": 4, "sense": 3, "mind": 2, "social": 1}))
    command = table.typed(line, Seat("rin", "player"))
    assert (command.skill, command.difficulty, table.dice("rin", skill)) == (skill, 8, dice)


@pytest.mark.parametrize("id", ["homura", "iwao", "uta"])
def test_every_roll_and_adjustment_of_the_exported_palette_can_be_typed(id):
    table = OptionsTable("dx3", BATTLE, seed=1)
    member = table.state[id]
    lines = Palette(member.sheet, table.state.house_rules, tier_lines=True).lines(Referee())
    lines = [line for line in lines if re.match(r"[:(\d]", line)]
    menu = table.reducer.menu(table.state, GM, VOICES)
    assert {menu.read(line, member).command.type for line in lines} == {"roll", "adjust"}
    assert menu.read("({肉体}+{侵蝕ダイス})DX+{白兵}", member).command.command == (
        f"({member.sheet.abilities.body}+0)DX+{member.sheet.skill_level('melee')}"
    )
