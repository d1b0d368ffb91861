"""A Double Cross session: from the first scene to backtrack."""

from ...core.play import Play
from ..house_rules import HouseRules
from . import battle, cast, loises, reactions, scenes, uses
from .audit import audit
from .state import State
from .view import private_seats, view


def start(house_rules: HouseRules) -> State:
    return State(house_rules=house_rules)


PLAY = Play(
    start=start,
    view=view,
    private_seats=private_seats,
    audit=audit,
    handlers=[handler for group in (cast, scenes, battle, uses, reactions, loises) for handler in group.HANDLERS],
)
