"""Chat dice commands, as a native route and in each game's sessions."""

from typing import Annotated, Any

from fastapi import APIRouter, Response

from rules.core.play import Handler
from rules.notation.at_table import ChatNotation
from rules.notation.rulings import ChatRoll, ChatRollResult, roll_chat, roll_handler
from rules.notation.syntax import System
from rules.notation.text import MESSAGES

from .http.dependencies import Client
from .http.heavy import SHORT_LINE
from .http.routing import JsonRoute
from .http.rulings import DICE_PROBLEMS, dice_body, ruling, ruling_of

__all__ = ["MESSAGES", "router", "session_handlers"]

# Each game's system, and a command to show for it.
_SYSTEMS: dict[str, tuple[System, str]] = {
    "dx3": ("DoubleCross", "10DX7+5>=20 白兵"),
    "yggdrasill": ("Yggdrasill", "CF10+1D6 察知"),
    "kakuseihen": ("ShinMegamiTenseiKakuseihen", "1D100<=60 回避"),
    "broom-raid": ("NightWizard", "8NW@7#5>=15 知覚"),
}

router = APIRouter(prefix="/v1", tags=["Chat commands"], route_class=JsonRoute)

_EXAMPLES = {
    "A sum with a comment": {"command": "2D6+3>=7 聞き耳"},
    "Double Cross": {"command": "10DX7+5>=20", "system": "DoubleCross"},
    "Yggdrasill first aid": {"command": "CFT8+1D6", "system": "Yggdrasill"},
    "Kakuseihen": {"command": "1D100<=60", "system": "ShinMegamiTenseiKakuseihen"},
    "Night Wizard, three times": {"command": "x3 8NW@7#5$2>=15", "system": "NightWizard"},
}


@router.post(
    "/rolls",
    operation_id="rollChatCommand",
    summary="Roll a chat command",
    response_model=ruling_of(ChatRollResult),
    responses=DICE_PROBLEMS,
)
async def roll_chat_command(body: Annotated[ChatRoll, dice_body(_EXAMPLES)], client: Client) -> Response:
    """Reads a line in BCDice's notation and rolls it by the same rules as the games' own routes. A line that cannot
    be read is `invalid_request`, with the position of the cause. Dice: term by term from the left; each `U` die
    finishes its chain before the next; a game's command rolls as its route does, except that Kakuseihen rolls
    one D100.
    """
    return await ruling(roll_chat, body, client, large=len(body.command) > SHORT_LINE)


def notation_of(game: str) -> ChatNotation:
    return ChatNotation(_SYSTEMS[game][0] if game in _SYSTEMS else "DiceBot")


def session_handlers(game: str) -> list[Handler[Any]]:
    """The `roll` command of a game's sessions. A game with no system of its own gets the common commands."""
    return [roll_handler(*_SYSTEMS.get(game, ("DiceBot", "2D6+3>=7")))]
