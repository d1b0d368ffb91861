"""Every operation and every message of the service, gathered from its parts."""

from rules.core import text as core_text
from rules.core.wording import Messages

from . import rolls, service
from .games import GAMES, dx3_odds
from .http import text as http_text
from .http.operations import Operation
from .integrations import bcdice, ccfolia, ytsheet
from .sessions import routes
from .sessions import text as session_text
from .sessions.reducer import Reducer

REDUCERS = {id: Reducer(id, game.play, rolls.session_handlers(id)) for id, game in GAMES.items() if game.play}

TAGS = {
    **{
        tag: description
        for game in GAMES.values()
        for tag, description in (
            (game.title, game.description),
            (f"{game.title} sessions", f"A table of {game.title}: its state, seats, commands and log."),
        )
    },
    "Chat commands": "Dice commands as people type them in chat, such as `10DX7+5`.",
    "BCDice-API": "BCDice-API v2, for the clients that already speak it.",
    service.TAG: "The list of rules, health and metrics.",
}

OPERATIONS: list[Operation] = [
    *(operation for game in GAMES.values() for operation in game.operations),
    *(op for id, reducer in REDUCERS.items() for op in routes.operations(reducer, f"{GAMES[id].title} sessions")),
    *dx3_odds.OPERATIONS,
    *ytsheet.OPERATIONS,
    *ccfolia.OPERATIONS,
    *rolls.OPERATIONS,
    *bcdice.OPERATIONS,
    *service.OPERATIONS,
]

MESSAGES: Messages = {
    **core_text.MESSAGES,
    **http_text.MESSAGES,
    **session_text.MESSAGES,
    **{key: text for game in GAMES.values() for key, text in game.messages.items()},
    **dx3_odds.MESSAGES,
    **ytsheet.MESSAGES,
    **ccfolia.MESSAGES,
    **rolls.MESSAGES,
    **bcdice.MESSAGES,
}
