"""One game's session routes. Each module adds its own, which call the service and hold no logic."""

from fastapi import APIRouter

from ..reducer import Reducer
from . import invitations, lifecycle, log, playing, seating
from .common import GameRoutes


def router_for(reducer: Reducer, tag: str) -> APIRouter:
    game = GameRoutes(reducer, tag)
    for module in (playing, lifecycle, log, seating, invitations):
        module.add_routes(game)
    return game.router
