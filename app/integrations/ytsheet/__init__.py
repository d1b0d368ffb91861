"""Double Cross sheets from ytsheet2."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response

from rules.core.referee import Referee

from ...http.dependencies import Client
from ...http.parsing import parse
from ...http.routing import JsonRoute, json_body
from ...http.rulings import HEAVY_PROBLEMS, heavy_ruling, ruling_of
from . import examples, text
from .importing import Dx3SheetImportResult, Dx3Ytsheet, import_sheet
from .notes import Dx3NoteQuestion, Dx3NoteResult, note_work, read_effect_note
from .rows import Dx3EffectParseResult, Dx3EffectRows, parse_effects, parse_work

router = APIRouter(prefix="/v1/dx3", tags=["Double Cross"], route_class=JsonRoute)


@router.post(
    "/effects/parse",
    operation_id="dx3ParseEffects",
    summary="Read effects as people type them",
    response_model=ruling_of(Dx3EffectParseResult),
    responses=HEAVY_PROBLEMS,
)
async def dx3_parse_effects(body: Annotated[Dx3EffectRows, json_body(examples.ROWS)], client: Client) -> Response:
    """Turns rows of text, such as `メジャー／リア` and `〈白兵〉〈射撃〉`, into effects. A cell that cannot be read is reported by
    row and field, and the rest of its row is kept.
    """
    return await heavy_ruling(parse_effects, body, parse_work, client)


@router.post(
    "/effects/read",
    operation_id="dx3ReadEffect",
    summary="Read an effect's note",
    response_model=ruling_of(Dx3NoteResult),
    responses=HEAVY_PROBLEMS,
)
async def dx3_read_effect(body: Annotated[Dx3NoteQuestion, json_body(examples.NOTES)], client: Client) -> Response:
    """Turns the text in an effect's `notes` into its modifiers and clauses, as the import does, and says what was read.
    Use it to try another wording of a note that was not read in full.
    """
    return await heavy_ruling(read_effect_note, body, note_work, client)


@router.post(
    "/imports/ytsheet",
    operation_id="dx3ImportYtsheet",
    summary="Import a ytsheet2 sheet",
    response_model=ruling_of(Dx3SheetImportResult),
    responses=HEAVY_PROBLEMS,
)
async def dx3_import_ytsheet(
    _: Annotated[Dx3Ytsheet, json_body(examples.SHEETS)], request: Request, client: Client
) -> Response:
    """Takes the JSON of a ytsheet2 (ゆとシートⅡ) sheet as it is, and gives a character for a session, a list of what
    could not be read, and a check of the sheet's own combos. Add the key `saitei` to supply what a sheet does not
    hold, such as an effect's syndrome and modifiers. No URL is fetched.
    """
    # The model checks the sheet, but leaves out its numbered rows.
    return await heavy_ruling(_import_body, await request.body(), lambda _: 0, client)


def _import_body(body: bytes, ref: Referee) -> Dx3SheetImportResult:
    return import_sheet(parse(body, dict[str, Any]), ref)


MESSAGES = text.MESSAGES
