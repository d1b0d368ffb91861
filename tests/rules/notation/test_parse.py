"""Reading a line: as people type it, where its comment begins, and what is refused."""

from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from app.catalogue import MESSAGES
from rules.core.dice import OverDiceBudget, SeededDice
from rules.core.referee import Referee
from rules.core.wording import Speaker
from rules.notation.arithmetic import span
from rules.notation.errors import BadCommand
from rules.notation.lines import roll_line
from rules.notation.parse import parse
from rules.notation.rulings import ChatRoll, roll_chat
from rules.notation.syntax import System
from tests.rules.notation.chat import DX, NW, SMT, YGG, roll


def rolled(text, system, seed="a"):
    return roll_line(parse(text, system), Referee(SeededDice(seed)))


@pytest.mark.parametrize(
    ("typed", "clean", "comment", "system"),
    [
        ("２ｄ６＋３", "2D6+3", None, "DiceBot"),
        ("２ｄ６ー１＞＝７　聞き耳（１）", "2D6-1>=7", "聞き耳（１）", "DiceBot"),
        ("\ufeff 2D6 + 3\r\n", "2D6+3", None, "DiceBot"),
        ("2D6 +3", "2D6+3", None, "DiceBot"),
        ("2D6+ 3 × 2", "2D6+3*2", None, "DiceBot"),
        ("1d100 <= 50", "1D100<=50", None, "DiceBot"),
        ("1d100≦50", "1D100<=50", None, "DiceBot"),
        ("2D6 >= ?", "2D6>=?", None, "DiceBot"),
        ("( 1 + 2 )D6 - ( 1D4 ) + D8 罠", "(1+2)D6-(1D4)+D8", "罠", "DiceBot"),
        ("2d6+3 2度目の攻撃", "2D6+3", "2度目の攻撃", "DiceBot"),
        ("2D6 + 3 2 + 2", "2D6+3", "2 + 2", "DiceBot"),
        ("2D6 - sneak attack", "2D6", "- sneak attack", "DiceBot"),
        ("2D6 <1回目>", "2D6", "<1回目>", "DiceBot"),
        ("2D6 [2回目] @1", "2D6", "[2回目] @1", "DiceBot"),
        ("2D6 #2", "2D6", "#2", "DiceBot"),
        ("2D6\n3D6", "2D6", "3D6", "DiceBot"),
        ("3U6 [5] + 1", "3U6[5]+1", None, "DiceBot"),
        ("c (1 + 2)", "C(1+2)", None, "DiceBot"),
        ("ｘ２　２ｄ６", "x2 2D6", None, "DiceBot"),
        ("ｃｈｏｉｃｅ［Ａ，ｂ、ｃ］　どれ", "choice[Ａ,ｂ,ｃ]", "どれ", "DiceBot"),
        ("choice[１－５]", "choice[1-5]", None, "DiceBot"),
        ("choice　剣　槍", "choice 剣 槍", None, "DiceBot"),
        ("１０ｄｘ ＋ ５ ＠ ７ ＞＝ ２０ 白兵", "10DX7+5>=20", "白兵", DX),
        ("cf 10 + 1d6", "CF10+1D6", None, YGG),
        ("8nw @7, 10 #4 $1 + 2", "8NW@7,10#4$1+2", None, NW),
    ],
)
def test_a_line_as_typed_rolls_as_the_clean_one(typed, clean, comment, system):
    assert rolled(typed, system).text == rolled(clean, system).text
    assert parse(typed, system).comment == comment


@pytest.mark.parametrize(
    ("text", "position", "cause", "system"),
    [
        ("hello", 1, "unexpected", "DiceBot"),
        ("   ", 1, "unfinished", "DiceBot"),
        ("10DX7", 4, "unexpected", "DiceBot"),
        ("ET", 1, "unexpected", DX),
        ("2D6攻撃", 4, "unexpected", "DiceBot"),
        ("2D6 + STR", 7, "unexpected", "DiceBot"),
        ("2D6 +3の修正", 7, "unexpected", "DiceBot"),
        ("2D6 >= {目標}", 8, "unexpected", "DiceBot"),
        ("2D6 -", 6, "unfinished", "DiceBot"),
        ("Sx2 2D6+", 9, "unfinished", "DiceBot"),
        ("x2 x2 2D6", 4, "unexpected", "DiceBot"),
        ("x101 2D6", 2, "repeats", "DiceBot"),
        ("x0 2D6", 2, "repeats", "DiceBot"),
        ("1+2", 1, "no_dice", "DiceBot"),
        ("1001D6", 5, "too_many_dice", "DiceBot"),
        ("1001DX", 5, "too_many_dice", DX),
        ("1001B6", 5, "too_many_dice", "DiceBot"),
        ("CF1+600D6+600D6", 1, "too_many_dice", YGG),
        ("1NW$1001", 2, "too_many_dice", NW),
        ("1D0", 2, "sides", "DiceBot"),
        ("1D1000001", 2, "sides", "DiceBot"),
        ("1D6/0", 4, "zero_divisor", "DiceBot"),
        ("C(1/(2-2))", 4, "zero_divisor", "DiceBot"),
        ("C(99999999*99999999)", 11, "too_large", "DiceBot"),
        ("1D6+" + "9" * 400, 5, "too_large", "DiceBot"),
        ("1D6" + "+1" * 300, 501, "too_long", "DiceBot"),
        ("1D6 " + "あ" * 10_000, 10_001, "too_long", "DiceBot"),
        ("2D6>=1D6", 7, "dice_here", "DiceBot"),
        ("10DX+1D10", 7, "dice_here", DX),
        ("10DX<=5", 3, "difficulty", DX),
        ("10DX1", 3, "critical_value", DX),
        ("2R6", 2, "reroll_condition", "DiceBot"),
        ("1R1=1", 2, "endless", "DiceBot"),
        ("2R6[5]@4", 7, "twice", "DiceBot"),
        ("3U6", 2, "threshold", "DiceBot"),
        ("3U6[1]", 2, "endless", "DiceBot"),
        ("1NW@2,3,4,5,6,7,8,9,10,11,12", 2, "endless", NW),
        ("1NW@7@8", 6, "twice", NW),
        ("CF10", 1, "cf_dice", YGG),
        ("CF10+1D10", 7, "cf_dice", YGG),
        ("CF10-1D6", 7, "cf_dice", YGG),
        ("RA60", 1, "runaway", YGG),
        ("1D100+10<=50", 2, "percentile", SMT),
        ("choice[a]", 8, "choice", "DiceBot"),
        ("choice[a,b", 11, "unfinished", "DiceBot"),
        ("choice3[a,b]", 7, "takes", "DiceBot"),
        ("choice[1-999999999]", 8, "too_many", "DiceBot"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause_and_position(text, position, cause, system):
    with pytest.raises(BadCommand) as refusal:
        rolled(text, system)
    assert (refusal.value.position, refusal.value.cause.key.partition("/")[2]) == (position, cause)


@pytest.mark.parametrize(
    ("text", "total"),
    [("(" * 248 + "1D6" + ")" * 248, 4), ("-" * 497 + "1D6", -4), ("1D6" + "+1" * 248, 252)],
    ids=["brackets", "signs", "terms"],
)
def test_the_longest_formulas_roll(text, total):
    assert roll(text, [4]).total == total


DICE = "0 1 2 6 10 66 100 1001 D D6 1D6 DX B R U C F S KH DL MAX + - * / ( ) [ ] @ # $ , ? >= <= = <>"
WORDS = "x2 choice CF HCFGT TREAT RA 70 DOWN NW 2R6M[ C[ ｄ ＋ ー ² ٣ ß 攻撃 { }"
SOUP = st.lists(st.sampled_from([*DICE.split(), *WORDS.split(), *" \n　\0"]), max_size=8).map("".join)
OPENINGS = st.sampled_from(["", "2D6", "3DX", "CF1+1D6", "4NW", "2R6", "2U6", "choice[a,", "1D100<="])


@settings(max_examples=1000)
@given(st.text() | st.builds(str.__add__, OPENINGS, SOUP), st.sampled_from(get_args(System)))
def test_any_text_gives_a_result_or_a_positioned_error(text, system):
    ref = Referee(SeededDice("any"))
    with suppress(OverDiceBudget):
        try:
            assert " ＞ " in roll_chat(ChatRoll(command=text, system=system), ref).text
            phrases = [remark.phrase for remark in ref.steps + ref.summaries]
        except BadCommand as error:
            assert 1 <= error.position <= len(text) + 1
            phrases = [error.phrase]
        assert all(Speaker(MESSAGES, language)(phrase) for phrase in phrases for language in ("en", "ja"))


def sums(operators):
    terms = st.sampled_from(["2D6", "1D4", "3D6KH2", "3D6DH1", "1D66", "0D6", "3", "12"])
    sign = st.sampled_from(operators)
    nested = st.recursive(terms, lambda inner: st.builds("({} {} {})".format, inner, sign, inner), max_leaves=6)
    return nested.map("1D6 + {}".format)


@given(sums("+-*/"), st.text("abc", min_size=1))
def test_a_sum_with_a_span_always_rolls_and_stays_inside_it(text, seed):
    try:
        low, high = span(parse(text, "DiceBot").command.expression)
    except BadCommand:
        reject()
    assert low <= rolled(text, "DiceBot", seed).overall.total <= high


@given(sums("+-*"))
def test_width_case_and_spaces_change_nothing(text):
    wide = "".join("　" if letter == " " else chr(ord(letter) + 0xFEE0) for letter in text.lower())
    assert rolled(wide, "DiceBot") == rolled(text.replace(" ", ""), "DiceBot")


@given(st.from_regex(r"[0-9]{1,3}[Dd][Xx]([2-9]|1[0-9])?([-+][0-9]{1,6})?(>=[0-9]{1,6})?", fullmatch=True))
def test_the_shortcut_for_a_plain_check_reads_as_the_grammar_does(text):
    # A trailing space takes the line off the shortcut.
    assert parse(text, DX) == parse(text + " ", DX)
