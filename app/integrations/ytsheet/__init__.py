"""Double Cross sheets from ytsheet2."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from ...http.operations import Operation
from ...http.parsing import parse, read_bytes
from ...http.replies import json_reply, speaker
from ...http.rulings import RuleRouter, Ruling, derive, rule
from . import examples, text
from .importing import Dx3SheetImportResult, Dx3Ytsheet, import_sheet
from .rows import parse_effects, parse_work

router = RuleRouter("/v1/dx3", "Double Cross")

router.add(
    "/effects/parse",
    parse_effects,
    id="dx3ParseEffects",
    summary="Read effects as people type them",
    description="Turns rows of text, such as `メジャー／リア` and `〈白兵〉〈射撃〉`, into effects. "
    "A cell that cannot be read is reported by row and field, and the rest of its row is kept.",
    examples=examples.ROWS,
    work=parse_work,
)


async def _import(request: Request) -> Response:
    body, voice = await read_bytes(request), speaker(request)
    parse(body, Dx3Ytsheet)  # Only to check it: the model leaves out the sheet's numbered rows.
    request.app.state.heavy_rate.count(request)
    return json_reply(
        await request.app.state.heavy.run(rule, import_sheet, parse(body, dict[str, Any]), None, voice), voice
    )


OPERATIONS = [
    *router.operations,
    Operation(
        method="POST",
        path=f"{router.prefix}/imports/ytsheet",
        handler=_import,
        id="dx3ImportYtsheet",
        tag=router.tag,
        summary="Import a ytsheet2 sheet",
        description="Takes the JSON of a ytsheet2 (ゆとシートⅡ) sheet as it is, and gives a character for a session, "
        "a list of what could not be read, and a check of the sheet's own combos. Add the key `saitei` to supply "
        "what a sheet does not hold, such as an effect's syndrome and modifiers. No URL is fetched.",
        body=Dx3Ytsheet,
        examples=examples.SHEETS,
        answer=derive("Dx3SheetImportRuling", "A ruling (裁定) on a sheet.", Ruling, result=Dx3SheetImportResult),
        errors=("work_budget", "rate_limited", "busy"),
    ),
]
MESSAGES = text.MESSAGES
