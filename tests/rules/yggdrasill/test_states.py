import pytest

from tests.support.rulings import ruling

FAINTS = "/v1/yggdrasill/faint-rolls"


@pytest.mark.parametrize(("hp", "state"), [(5, "alive"), (0, "dying"), (-19, "dying"), (-20, "dead")])
def test_hp_states_that_call_for_no_faint_roll(client, hp, state):
    """ygg.state.dying, ygg.state.dead"""
    result = ruling(client, FAINTS, [], hp_before=10, hp=hp)["result"]
    assert (result["state"], result["rolled"]) == (state, False)


@pytest.mark.parametrize(
    ("blow", "faces", "fainted", "turns"),
    [
        ({"hp_before": 5, "hp": 4}, [3, 6], True, 6),
        ({"hp_before": 2, "hp": 1}, [2], False, None),
        ({"hp_before": 4, "hp": 4}, [], False, None),
        ({"hp_before": 0, "hp": 3}, [], False, None),
        ({"hp_before": 20, "hp": 20, "knockout": True}, [5, 1], True, 1),
        ({"hp_before": 9, "hp": 1, "in_battle": False}, [1], True, None),
    ],
)
def test_only_a_fall_or_a_knockout_faints(client, blow, faces, fainted, turns):
    """ygg.state.faint"""
    result = ruling(client, FAINTS, faces, **blow)["result"]
    assert result == {"state": "alive", "rolled": bool(faces), "fainted": fainted, "turns": turns}
