"""Double Cross characters as CCFOLIA tokens."""

from typing import Annotated

from fastapi import APIRouter, Response

from ...games.examples.dx3_odds import EFFECTS
from ...http.dependencies import Client
from ...http.routing import JsonRoute, json_body
from ...http.rulings import HEAVY_PROBLEMS, heavy_ruling, ruling_of
from . import text
from .export import CcfoliaClipboard, Dx3CcfoliaExport, export_character, export_work

_CHARACTER = {
    "id": "rin",
    "name": "灰島 燐",
    "syndromes": ["salamandra", "bram_stoker"],
    "abilities": {"body": 5, "sense": 2, "mind": 2, "social": 1},
    "skills": [{"skill": "melee", "level": 4}],
    "encroachment": 33,
    "effects": EFFECTS,
    "weapons": [{"name": "鉄扇", "range": "close", "attack": 5, "accuracy": -1}],
    "combos": [{"name": "一の太刀", "effects": [effect["name"] for effect in EFFECTS], "weapon": "鉄扇"}],
}

router = APIRouter(prefix="/v1/dx3", tags=["Double Cross"], route_class=JsonRoute)


EXAMPLES = {"A character with one combo": {"character": _CHARACTER}}


@router.post(
    "/exports/ccfolia",
    operation_id="dx3ExportCcfolia",
    summary="Export a character to CCFOLIA",
    response_model=ruling_of(CcfoliaClipboard),
    responses=HEAVY_PROBLEMS,
)
async def dx3_export_ccfolia(body: Annotated[Dx3CcfoliaExport, json_body(EXAMPLES)], client: Client) -> Response:
    """The `result` is CCFOLIA's clipboard JSON (ココフォリアの駒): paste it into a room. The chat palette has each saved
    combo at each encroachment tier. An illegal combo is left out, with a step that says why.
    """
    return await heavy_ruling(export_character, body, export_work, client)


MESSAGES = text.MESSAGES
OPERATIONS = router.routes
