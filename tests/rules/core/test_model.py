"""Our `replace` does what the standard one does."""

import dataclasses
from functools import cached_property

import pytest

from rules.core.dice import DiceChoice
from rules.core.errors import Invalid
from rules.core.model import model, replace
from rules.core.wording import Phrase


@model
class Square:
    side: int
    name: str = ""

    @cached_property
    def area(self):
        return self.side**2


def test_a_copy_is_equal_frozen_and_apart_from_the_original():
    square = Square(side=2, name="a")
    copy = replace(square, side=3)
    assert (copy, hash(copy), square.side) == (Square(side=3, name="a"), hash(Square(side=3, name="a")), 2)
    with pytest.raises(dataclasses.FrozenInstanceError):
        copy.side = 4


def test_a_cached_value_is_not_copied():
    square = Square(side=2)
    assert (square.area, replace(square, side=3).area) == (4, 9)


def test_a_misspelt_field_and_a_broken_check_are_refused():
    with pytest.raises(TypeError):
        replace(Square(side=2), sides=3)
    with pytest.raises(Invalid):
        replace(DiceChoice(seed="a"), faces=(1,))


def test_a_class_with_slots_is_copied_too():
    assert replace(Phrase("a", {"n": 1}), key="b") == Phrase("b", {"n": 1})


def test_a_model_shows_itself_as_a_dataclass_does():
    def kind():
        return type("Lois", (), {"__annotations__": {"name": str, "titus": bool}})

    values = {"name": "it's", "titus": False}
    assert repr(model(kind())(**values)) == repr(dataclasses.dataclass(kind())(**values))
