import icepool
import pytest

from rules.core.odds import Distribution, percent


@pytest.mark.parametrize("count", [0, 1, 2, 7, 40])
def test_a_sum_of_dice_agrees_with_icepool(count):
    ours, theirs = Distribution.die(6).times(count) + 3, count @ icepool.d6 + 3
    found = dict(ours)
    assert all(found.get(value, 0) == pytest.approx(float(theirs.probability(value)), abs=1e-12) for value in theirs)
    assert ours.mean == pytest.approx(3.5 * count + 3, abs=1e-10)


def test_a_slim_chance_is_not_shown_as_none():
    assert [percent(p) for p in (0, 1e-6, 0.4839, 0.99999, 1)] == ["0.0%", "<0.1%", "48.4%", ">99.9%", "100.0%"]
