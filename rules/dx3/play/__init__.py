"""A Double Cross session: from the first scene to backtrack. docs/games/dx3.md says how it is played.

What is stored is in `state`, `member` and `underway`. `stances` and `figures` work out a character's numbers from it.
A declaration goes through `picking`, `declaring` and `using` onto the stack, which `actions` takes stage by stage.
`triggers` and `deeds` carry out clauses, `moments` says who is asked, and `flow` plays on until somebody must decide.
"""

from ...core.play import table_play
from ..house_rules import HouseRules
from . import backtrack, battle, cast, loises, movement, reactions, resurrect, scenes, skill_checks, standing, uses
from .audit import audit
from .flow import Playing
from .moves import moves
from .state import State
from .values import GAUGES, values
from .view import DERIVED

_COMMANDS = (cast, scenes, battle, movement, uses, skill_checks, reactions, standing, resurrect, loises, backtrack)


def start(house_rules: HouseRules) -> State:
    return State(house_rules=house_rules)


PLAY = table_play(
    Playing,
    start=start,
    audit=audit,
    derived=DERIVED,
    handlers=[handler for module in _COMMANDS for handler in module.HANDLERS],
    moves=moves,
    values=values,
    gauges=GAUGES,
    vocabulary="dx3",
)
