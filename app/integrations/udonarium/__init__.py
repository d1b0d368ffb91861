"""Double Cross characters as Udonarium pieces."""

from typing import Annotated

from fastapi import APIRouter, Response

from rules.core.odds import require_budget

from ...http.dependencies import Client
from ...http.routing import JsonRoute, json_body
from ...http.rulings import HEAVY_PROBLEMS
from ..ccfolia import EXAMPLES
from ..ccfolia.export import export_work
from .export import Dx3UdonariumExport, as_token_request, export_zip

router = APIRouter(prefix="/v1/dx3", tags=["Double Cross"], route_class=JsonRoute)

_ZIP = {"description": "The piece.", "content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}


@router.post(
    "/exports/udonarium",
    operation_id="dx3ExportUdonarium",
    summary="Export a character to Udonarium",
    response_class=Response,
    responses={200: _ZIP, **HEAVY_PROBLEMS},
)
async def dx3_export_udonarium(body: Annotated[Dx3UdonariumExport, json_body(EXAMPLES)], client: Client) -> Response:
    """The answer is a zip (ユドナリウムのコマ): drop it on the table. Its chat palette follows the piece's encroachment.
    An illegal combo is left out, and the piece's memo says why.
    """
    require_budget(export_work(as_token_request(body)))
    headers = {"Content-Disposition": 'attachment; filename="character.zip"'}
    return Response(await client.in_pool(export_zip, body, client.voice), media_type="application/zip", headers=headers)
