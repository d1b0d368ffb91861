"""Every operation and every message of the service, gathered from its parts."""

from rules.core import text as core_text
from rules.core.wording import Messages

from . import rolls, service
from .games import GAMES, dx3_odds
from .http import text as http_text
from .http.operations import Operation
from .integrations import bcdice, ccfolia, ytsheet

TAGS = {
    **{game.title: game.description for game in GAMES.values()},
    "Chat commands": "Dice commands as people type them in chat, such as `10DX7+5`.",
    "BCDice-API": "BCDice-API v2, for the clients that already speak it.",
    service.TAG: "The list of rules, health and metrics.",
}

OPERATIONS: list[Operation] = [
    *(operation for game in GAMES.values() for operation in game.operations),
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
    **{key: text for game in GAMES.values() for key, text in game.messages.items()},
    **dx3_odds.MESSAGES,
    **ytsheet.MESSAGES,
    **ccfolia.MESSAGES,
    **rolls.MESSAGES,
    **bcdice.MESSAGES,
}
