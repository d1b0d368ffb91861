"""A session of Kakuseihen."""

from ...core.play import Play
from . import actions, answers, battle, calendar, cast, checks, skills
from .audit import audit
from .state import start
from .view import private_seats, view

PLAY = Play(
    start=start,
    view=view,
    private_seats=private_seats,
    audit=audit,
    handlers=(
        *cast.HANDLERS,
        *calendar.HANDLERS,
        *battle.HANDLERS,
        *actions.HANDLERS,
        *skills.HANDLERS,
        *checks.HANDLERS,
        *answers.HANDLERS,
    ),
)
