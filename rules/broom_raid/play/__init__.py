"""A session of Broom Raid: a series of races, each by any revision."""

from ...core.play import Play
from . import cast, declarations, racing, resolving
from .audit import audit
from .state import start
from .view import private_seats, view

PLAY = Play(
    start=start,
    view=view,
    private_seats=private_seats,
    audit=audit,
    handlers=(*cast.HANDLERS, *racing.HANDLERS, *declarations.HANDLERS, *resolving.HANDLERS),
)
