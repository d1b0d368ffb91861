"""Each command on known faces. The texts are checked at large against BCDice itself, under tests/app."""

import pytest

from tests.rules.notation.chat import DX, NW, SMT, YGG, roll


@pytest.mark.parametrize(
    ("command", "faces", "text", "total"),
    [
        ("2D6+3>=9", [2, 4], "(2D6+3>=9) ＞ 6[2,4]+3 ＞ 9 ＞ 成功", 9),
        ("4D6KH3", [5, 1, 6, 3], "(4D6KH3) ＞ 14[1,3,5,6] ＞ 14", 14),  # 3 + 5 + 6
        ("4D6DH1", [5, 1, 6, 3], "(4D6DH1) ＞ 9[1,3,5,6] ＞ 9", 9),  # 1 + 3 + 5
        ("1D6/2C", [5], "(1D6/2U) ＞ 5[5]/2U ＞ 3", 3),
        ("-1D6/2R", [5], "(-1D6/2R) ＞ -5[5]/2R ＞ -3", -3),  # -2.5 rounds away from zero
        ("C(-7/2)", [], "c(-7/2) ＞ -4", -4),
        ("3B6>=4", [4, 3, 6], "(3B6>=4) ＞ 4,3,6 ＞ 成功数2", 2),
        ("2R6[6]>=4", [6, 2, 6, 4], "(2R6[6]>=4) ＞ 6,2 + 6 + 4 ＞ 成功数3", 3),
        ("2U6[6]+1", [6, 2, 3], "(2U6[6]+1) ＞ 8[6,2],3+1 ＞ 9/12(最大/合計)", 12),  # 8 + 3 + 1
        ("D66A", [5, 2], "(D66A) ＞ 25", 25),
        ("choice2[a(1),<b>,{c}]", [2, 2], "(choice2[a(1),<b>,{c}]) ＞ <b>, {c}", None),
        ("choice(1) a,2) b) or (c,d)", [2], "(choice(1) a,2) b)) ＞ 2) b", None),
        ("x2 1D6", [3, 4], "#1\n(1D6) ＞ 3\n\n#2\n(1D6) ＞ 4", None),
    ],
)
def test_common_commands(command, faces, text, total):
    result = roll(command, faces)
    assert (result.text, result.total) == (text, total)


def test_pools_past_bcdices_limit_roll():
    assert roll("201D6", [2] * 201).total == 402
    assert roll("1000DX", [3] * 1000, DX).total == 3


@pytest.mark.parametrize(
    ("system", "command", "faces", "total", "success", "critical", "fumble"),
    [
        (DX, "3DX7+5>=19", [7, 2, 9, 4, 1], 19, True, True, False),  # 10 + 4 + 5
        (DX, "2DX+9>=0", [1, 1], 0, False, False, True),
        (DX, "(1-3)DX+9", [], 0, False, False, False),
        (DX, "2D", [10, 9], 19, None, False, False),
        (YGG, "CF10+2D6", [6, 1, 4, 2], 15, None, True, True),  # 10 + 7 - 4 + 2
        (YGG, "CFL10+1D6", [5, 5], 20, None, True, False),  # the added 5 adds no more
        (YGG, "HCFG0+1D6", [3, 6], -2, None, False, True),  # (3 - 6) / 2, rounded down
        (YGG, "GUKI", [4], 4, True, False, False),
        (YGG, "DOWN", [3, 2], 3, False, False, False),
        (SMT, "1D100<=30", [82], 82, True, False, False),  # swap reads 28
        (SMT, "1D100<=110", [99], 99, False, False, True),
        (SMT, "1D100<=-5", [100], 100, True, True, False),
        (NW, "8NW+1@7#4$1+2>=29", [3, 4, 2, 3, 3], 29, True, True, False),  # 8 + 1 + 2 + 10 + 5 + 3
        (NW, "8NW+1@7#4$1+2>=0", [1, 3], -1, False, False, True),  # 8 + 1 - 10
    ],
)
def test_game_commands_set_their_total_and_flags(system, command, faces, total, success, critical, fumble):
    result = roll(command, faces, system)
    assert (result.total, result.success, result.critical, result.fumble) == (total, success, critical, fumble)


def test_first_aid_follows_the_halved_total():
    # (19 + 4) / 2 rounds down to 11, which heals 1D6 / 2.
    text = "(HCFT19+1D6) ＞ 計【 11 】 ： 19+4[4]\n ＞ ＡＥ【応急処置】 ＞ HPが2(5[5]/2)回復"
    assert roll("HCFT19+1D6", [4, 5], YGG).text == text


def test_kakuseihen_reads_one_roll_three_ways():
    result = roll("1D100<=30", [82], SMT)
    assert result.text == "(1D100<=30) ＞ 82 ＞ スワップ(28)成功／通常(82)失敗／逆スワップ(82)失敗"
    assert result.outcomes[0].figures == {"swap": 28, "plain": 82, "reverse": 82}


@pytest.mark.parametrize(
    ("command", "faces", "text", "entries"),
    [
        ("RA50", [2, 5], "(RA50) ＞ 2 ＞ 暴走率上昇 ＞ 5[5]", ("surge",)),
        ("RA70", [5, 2, 3], "(RA70) ＞ 5 ＞ 2,3 ＞ 聴覚異常", ("symptom", "hearing")),
        ("RA90", [1, 6], "(RA90) ＞ 1,6 ＞ 何も起きない", ("nothing",)),
        ("RA120", [4, 1, 2], "(RA120) ＞ 4 ＞ HPとPPが回復 ＞ 3[1,2]", ("recovery",)),
        ("RA150", [], "(RA150) ＞ キャラロスト", ("lost",)),
    ],
)
def test_runaway_rolls(command, faces, text, entries):
    """ygg.runaway.roll, ygg.runaway.symptom"""
    [outcome] = roll(command, faces, YGG).outcomes
    assert (outcome.text, outcome.entries) == (text, entries)
