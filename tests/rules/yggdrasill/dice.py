"""Calling a rule with chosen faces."""

from rules.core.dice import TableDice
from rules.core.referee import Referee


def rolled(function, *arguments, faces=()):
    """What `function(*arguments, ref)` gives. It must use every face."""
    ref = Referee(TableDice(faces))
    result = function(*arguments, ref)
    ref.dice.finish()
    return result
