"""Every route and every message of the service, gathered from its parts."""

from fastapi import Response

from rules.core import text as core_text
from rules.core.wording import Messages

from . import rolls, screens, service
from .games import GAMES
from .http import text as http_text
from .http.routing import JsonRoute
from .integrations import bcdice, ccfolia, udonarium, ytsheet
from .sessions import routes
from .sessions import text as session_text
from .sessions.reducer import Reducer
from .sessions.routes import invitations

REDUCERS = {id: Reducer(id, game.play, rolls.session_handlers(id), rolls.notation_of(id)) for id, game in GAMES.items()}

TAGS = {
    **{game.title: game.description for game in GAMES.values()},
    "Chat commands": "Dice commands as people type them in chat, such as `10DX7+5`.",
    **{game.sessions_tag: f"A table of {game.title}: its state, seats, commands and log." for game in GAMES.values()},
    invitations.TAG: "Joining a session of any game.",
    screens.TAG: "Words and QR codes, for a client that draws a table.",
    "BCDice-API": "BCDice-API v2, for the clients that already speak it.",
    service.TAG: "The list of rules, health and metrics.",
}

ROUTERS = [
    *(game.router for game in GAMES.values()),
    rolls.router,
    *(routes.router_for(REDUCERS[id], game.sessions_tag, game.guide) for id, game in GAMES.items()),
    *(part.router for part in (ytsheet, ccfolia, udonarium, invitations, screens, bcdice, service)),
]
ROUTES = [route for router in ROUTERS for route in router.routes if isinstance(route, JsonRoute)]
_BY_ID = {route.id: route for route in ROUTES}
# Those that are called most, the cheapest first.
BUSIEST = [
    *(_BY_ID[id] for id in ("bcdiceRoll", "dx3RollCheck", "dx3ResolveCombo", "rollChatCommand")),
    *(route for route in ROUTES if route.id.endswith("SendCommand")),
]
# Those whose examples can be sent as they stand and give JSON: not a download, and not one that needs a real code.
OPERATIONS = [route for route in ROUTES if route.response_class is not Response and "/redeem" not in route.path]

_CATALOGUES = [
    *(part.MESSAGES for part in (core_text, http_text, session_text, ytsheet, ccfolia, rolls, bcdice)),
    *(game.messages for game in GAMES.values()),
]
MESSAGES: Messages = {key: text for catalogue in _CATALOGUES for key, text in catalogue.items()}
