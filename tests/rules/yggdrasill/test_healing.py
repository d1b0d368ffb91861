import pytest

from rules.yggdrasill.healing import Recovery, roll_first_aid, roll_item, roll_rest, roll_sleep
from tests.rules.yggdrasill.dice import rolled


@pytest.mark.parametrize(
    ("totals", "faces", "healed"),
    [
        ((-1, 5), [], 0),
        ((6, 7), [], 1),
        ((8, 11), [5], 2),
        ((12, 14), [5], 5),
        ((15, 17), [5], 8),
        ((18, 99), [6, 1], 9),
    ],
)
def test_first_aid_at_both_ends_of_each_row(totals, faces, healed):
    """ygg.heal.first_aid"""
    assert [rolled(roll_first_aid, total, faces=faces).healed for total in totals] == [healed, healed]


def test_items():
    """ygg.heal.item, ygg.burst.revival"""
    assert rolled(roll_item, "magnum", faces=[6]) == Recovery(hp=6)
    assert rolled(roll_item, "magnum_ex", faces=[1]) == Recovery(pp=1)
    assert rolled(roll_item, "magnum_z", faces=[4]) == Recovery(runaway=4)
    assert rolled(roll_item, "magnum_black", faces=[4, 5]) == Recovery(hp=9)


def test_rest_and_sleep():
    """ygg.heal.rest, ygg.heal.sleep"""
    assert rolled(roll_rest, faces=[4]) == Recovery(hp=4, pp=4, runaway=4)
    # 11 ÷ 3 + 3, and 12 ÷ 3 + 11
    assert rolled(roll_sleep, 11, 12, faces=[1, 2, 5, 6]) == Recovery(hp=6, pp=6, runaway=15)
