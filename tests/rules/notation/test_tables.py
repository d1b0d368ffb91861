"""The players' own tables."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import SeededDice, TableDice
from rules.core.referee import Referee
from rules.notation.tables import BadTable, draw, parse_table


def test_a_table_as_people_type_it():
    table = parse_table("\ufeff天気\r\n１ｄ２\r\n\r\n１：晴れ\r\n 2 : 雨\\n{のち}:曇り \r\n")
    assert draw(table, Referee(TableDice([1]))) == "天気(1) ＞ 晴れ"
    assert draw(table, Referee(TableDice([2]))) == "天気(2) ＞ 雨\n{のち}:曇り"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("天気\n1D2", 3, "table"),
        ("天気\n1D2\n1:晴れ\n雨", 4, "table"),
        ("天気\n1D2\n1:晴れ", 2, "missing_row"),
        ("天気\n1000D1000000\n1000:晴れ", 2, "missing_row"),
        ("天気\n1D2\n1:晴れ\n\n3:雨", 5, "impossible_row"),
        ("天気\nD66A\n21:晴れ", 3, "impossible_row"),
        ("天気\n1D2\n1:晴れ\n1:雪\n2:雨", 4, "duplicate"),
        ("天気\n1D2+1\n2:晴れ\n3:雨", 2, "table_dice"),
        ("天気\n1001D2\n1:晴れ", 2, "too_many_dice"),
    ],
)
def test_a_bad_table_is_refused_by_line(text, line, cause):
    with pytest.raises(BadTable) as refusal:
        parse_table(text)
    assert (refusal.value.line, refusal.value.phrase.args["cause"].key.partition("/")[2]) == (line, cause)


LINES = st.sampled_from(["1D2", "1D1", "D66", "1:a", "2:b", "٢:c", "²:d", ""]) | st.text(max_size=5)


@given(st.lists(LINES, max_size=5).map("\n".join))
def test_any_text_gives_a_draw_or_names_a_line(text):
    try:
        assert " ＞ " in draw(parse_table("表\n" + text), Referee(SeededDice("any")))
    except BadTable as error:
        assert 1 <= error.line <= len(text.splitlines()) + 2
