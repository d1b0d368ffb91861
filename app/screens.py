"""What a client needs to draw a table, beyond the session itself: the games' own words, and QR codes."""

from typing import Annotated

import segno
from annotated_types import Len
from fastapi import APIRouter, Response

from rules.core.model import model
from rules.core.wording import Phrase, say

from .games import GAMES
from .games.entry import Game
from .http.dependencies import Voice
from .http.problems import BODY_ERRORS, problems
from .http.replies import reply
from .http.routing import JsonRoute, json_body

TAG = "Screens"
router = APIRouter(tags=[TAG], route_class=JsonRoute)


@model
class Glossary:
    """A game's own words (用語), in the request's language."""

    terms: dict[str, Phrase]
    """By the value that they name, such as `melee`. Some kinds have a prefix, as in `phase_main` or `status.daze`."""
    purposes: dict[str, Phrase]
    """By the `purpose` of a die."""


@model
class QrText:
    """A text to show as a QR code."""

    text: Annotated[str, Len(1, 300)]
    """Such as an invitation's link. It travels in the body, so that no log of URLs holds it."""


@model
class QrCode:
    """A QR code, without its margin."""

    rows: list[str]
    """From top to bottom, with `1` for a dark module and `0` for a light one."""


def _words(game: Game, *kinds: str) -> dict[str, Phrase]:
    """Those that stand alone, which is to say without placeholders."""
    keys = [key for key, text in game.messages.items() if "{" not in text.en + text.ja]
    return {key.partition("/")[2]: say(key) for key in keys if key.partition(".")[2].startswith(kinds)}


def _add_glossary(game: Game) -> None:
    glossary = Glossary(terms=_words(game, "term/", "clause/status."), purposes=_words(game, "purpose/"))

    @router.get(
        f"/v1/{game.id}/terms",
        operation_id=f"list{game.id.title().replace('-', '')}Terms",
        summary=f"List the terms of {game.title}",
        response_model=Glossary,
    )
    async def list_terms(voice: Voice) -> Response:
        """Words for the values in a session's state and for its dice, so that a screen need show no id."""
        return reply(glossary, voice)


for _game in GAMES.values():
    _add_glossary(_game)


@router.post(
    "/v1/qr-codes",
    operation_id="makeQrCode",
    summary="Make a QR code",
    response_model=QrCode,
    responses=problems(*BODY_ERRORS),
)
def make_qr_code(
    body: Annotated[QrText, json_body({"A link": {"text": "http://192.168.1.20:8000/table#join=code"}})], voice: Voice
) -> Response:
    """For handing an invitation to a phone. Nothing is stored."""
    code = segno.make_qr(body.text, error="m", encoding="utf-8")
    rows = ["".join(map(str, row)) for row in code.matrix]
    return reply(QrCode(rows=rows), voice, headers={"cache-control": "no-store"})
