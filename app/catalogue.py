"""Every operation and every message of the service, gathered from its parts."""

from rules.core import text as core_text
from rules.core.wording import Messages

from . import service
from .games import GAMES
from .http import text as http_text
from .http.operations import Operation

TAGS = {
    **{game.title: game.description for game in GAMES.values()},
    service.TAG: "The list of rules, health and metrics.",
}

OPERATIONS: list[Operation] = [
    *(operation for game in GAMES.values() for operation in game.operations),
    *service.OPERATIONS,
]

MESSAGES: Messages = {
    **core_text.MESSAGES,
    **http_text.MESSAGES,
    **{key: text for game in GAMES.values() for key, text in game.messages.items()},
}
