"""A session of Broom Raid: a series of races, each by any revision."""

from ...core.play import Chapter, cast_handlers, table_play
from . import cast, courses, declarations, judging, racing, resolving, supporting
from .audit import audit
from .moves import GAUGES, moves, values
from .state import start
from .table import Table
from .view import checkpoints, race_number, series

PLAY = table_play(
    Table,
    start=start,
    audit=audit,
    derived=[checkpoints, race_number, series],
    handlers=(
        *cast.HANDLERS,
        *cast_handlers(Table, "ember", reveal=False),
        *courses.HANDLERS,
        racing.START,
        *declarations.HANDLERS,
        *resolving.HANDLERS,
        *supporting.HANDLERS,
        *judging.HANDLERS,
        racing.RETIRE,
        racing.CANCEL,
        cast.REMOVAL,
        courses.REMOVAL,
    ),
    moves=moves,
    values=values,
    gauges=GAUGES,
    chapters=[Chapter("/race_number", "broom.term/race", 1), Chapter("/race/round", "replay/round", 2)],
    vocabulary="broom",
)
