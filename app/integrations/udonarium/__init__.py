"""Double Cross characters as Udonarium pieces."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from rules.core.odds import require_budget

from ...http.dependencies import Client
from ...http.routing import JsonRoute, json_body
from ...http.rulings import HEAVY_PROBLEMS, heavy_ruling, ruling_of
from ..ccfolia import EXAMPLES
from .export import Dx3UdonariumExport, UdonariumPiece, export_piece, export_zip, piece_work

router = APIRouter(prefix="/v1/dx3", tags=["Double Cross"], route_class=JsonRoute)

_ZIP = {"description": "The piece.", "content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}


@router.post(
    "/exports/udonarium",
    operation_id="dx3ExportUdonarium",
    summary="Export a character to Udonarium",
    response_model=ruling_of(UdonariumPiece),
    responses={200: _ZIP, **HEAVY_PROBLEMS},
)
async def dx3_export_udonarium(
    body: Annotated[Dx3UdonariumExport, json_body(EXAMPLES)],
    client: Client,
    format: Annotated[Literal["json", "zip"], Query(description="`zip` answers with the file alone.")] = "json",
) -> Response:
    """A piece to drop on the table (ユドナリウムのコマ). Its chat palette follows the piece's encroachment. An illegal
    combo is left out, with a step that says why.
    """
    if format == "json":
        return await heavy_ruling(export_piece, body, piece_work, client)
    require_budget(await client.in_thread(piece_work, body))
    headers = {"Content-Disposition": 'attachment; filename="character.zip"'}
    return Response(await client.in_pool(export_zip, body), media_type="application/zip", headers=headers)
