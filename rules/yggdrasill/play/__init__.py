"""A session of Yggdrasill."""

from ...core.play import table_play
from ..house_rules import HouseRules
from . import answers, battle, bursts, cast, clashes, exploration, links, powers, settlement, treatment
from .audit import audit
from .gm_moves import GAUGES, values
from .moves import moves
from .state import State
from .table import Table
from .view import DERIVED


def start(house_rules: HouseRules) -> State:
    return State(house_rules=house_rules)


_PARTS = (cast, exploration, powers, treatment, battle, clashes, answers, bursts, links, settlement)

PLAY = table_play(
    Table,
    start=start,
    audit=audit,
    handlers=[handler for part in _PARTS for handler in part.HANDLERS],
    derived=DERIVED,
    moves=moves,
    values=values,
    gauges=GAUGES,
    vocabulary="ygg",
)
