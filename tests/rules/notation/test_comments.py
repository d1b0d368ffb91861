"""Where a command ends and talk begins, and the tally dice."""

import pytest

from rules.notation.errors import BadCommand

from .chat import DX, roll


@pytest.mark.parametrize("comment", ["\n- 1 item", " \r\n+3", "\n>=5", " -99%", "　－９９％", " >=100% 全力", " + 10%"])
def test_a_second_line_or_a_percentage_is_a_comment(comment):
    result = roll("2D6 + 1" + comment, [3, 4], DX)
    assert (result.total, result.success, result.comment) == (8, None, comment.strip())


@pytest.mark.parametrize(("text", "why"), [("1D100<=50 +10%", "unexpected"), ("2 1d20+3", "bare_count")])
def test_what_may_be_meant_otherwise_is_refused(text, why):
    with pytest.raises(BadCommand) as refusal:
        roll(text, [])
    assert refusal.value.cause.key == f"roll.input/{why}"


def test_tally_dice_count_each_face():
    assert roll("4TY6", [5, 2, 5, 1]).text == "(4TY6) ＞ 5,2,5,1 ＞ [1]×1, [2]×1, [5]×2"
    assert roll("(1+1)tz3", [3, 3]).outcomes[0].figures == {"1": 0, "2": 0, "3": 2}
