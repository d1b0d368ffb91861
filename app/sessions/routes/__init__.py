"""One game's session routes. Each module adds its own, which call the service and hold no logic."""

from fastapi import APIRouter

from ..guide import Guide
from ..reducer import Reducer
from . import invitations, lifecycle, log, playing, seating
from .common import GameRoutes


def router_for(reducer: Reducer, tag: str, guide: Guide) -> APIRouter:
    game = GameRoutes(reducer, tag, guide)
    for module in (playing, lifecycle, log, seating, invitations):
        module.add_routes(game)
    return game.router
