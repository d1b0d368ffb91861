"""A combo that leaves something to its user is still an option, with a slot for it."""

from rules.core.play import Seat
from tests.rules.dx3.play.duelling import Duel, blow, effect, ogre, pc

RIN = Seat("rin", "player")


def test_a_saved_combo_between_equal_targets_offers_both():
    effects = blow("Sweep", target="area"), blow("Cull", target="area_selective")
    duel = Duel(pc("rin", *effects, combos=[{"name": "Storm", "effects": ["Sweep", "Cull"]}]), ogre())
    options = {one["label"]: one for one in duel.options(RIN)}
    for label in ("Storm", "コンボ"):
        slot = next(slot for slot in options[label]["slots"] if slot["pointer"] == "/choices/target")
        assert {choice["value"] for choice in slot["choices"]} >= {"area", "area_selective"}
    assert duel.typed("Storm 範囲（選択） @Ogre", RIN).choices.target == "area_selective"


def test_each_number_of_the_bare_hands_is_picked_from_either_effect():
    claws = effect("Claws", "minor", bare_hands={"attack": 9, "guard": 1, "accuracy": 0})
    shell = effect("Shell", "minor", bare_hands={"attack": 2, "guard": 6, "accuracy": 0})
    duel = Duel(pc("rin", claws, shell, combos=[{"name": "Beast", "effects": ["Claws", "Shell"]}]), ogre(), battle=True)
    assert "Beast" in [one["label"] for one in duel.options(RIN)]
    duel.send(duel.typed("Beast 素手のガード=Shell", RIN), RIN)
    hands = [one["bare_hands"] for one in duel["rin"]["lasting"] if one["bare_hands"]]
    assert {(one["attack"], one["guard"]) for one in hands} == {(9, 6)}
