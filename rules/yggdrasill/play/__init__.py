"""A session of Yggdrasill."""

from ...core.play import Play
from ..house_rules import HouseRules
from . import battle, bursts, cast, clashes, exploration, settlement, treatment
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
    handlers=[
        handler
        for part in (cast, exploration, treatment, battle, clashes, bursts, settlement)
        for handler in part.HANDLERS
    ],
)
