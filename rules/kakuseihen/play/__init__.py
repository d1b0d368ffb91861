"""A session of Kakuseihen."""

from ...core.play import Chapter, table_play
from . import actions, answers, battle, calendar, cast, checks, handling, reactions, rounds, skills, status_commands
from .audit import audit
from .moves import moves
from .state import start
from .table import Table
from .values import GAUGES, values
from .view import DERIVED

PLAY = table_play(
    Table,
    start=start,
    audit=audit,
    derived=DERIVED,
    handlers=(
        *cast.HANDLERS,
        *status_commands.HANDLERS,
        *calendar.HANDLERS,
        *battle.HANDLERS,
        *rounds.HANDLERS,
        *actions.HANDLERS,
        *skills.HANDLERS,
        *handling.HANDLERS,
        *checks.HANDLERS,
        *reactions.HANDLERS,
        *answers.HANDLERS,
    ),
    moves=moves,
    values=values,
    gauges=GAUGES,
    chapters=(Chapter("/scene", "replay/scene", 1), Chapter("/round", "smt.term/round_number", 2)),
    vocabulary="smt",
)
