"""The routes of BCDice-API v2. Its clients accept only 200 and 400, so every refusal is a 400 in its format."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from rules.core.dice import Dice, SeededDice
from rules.core.errors import Invalid, RulesError
from rules.core.referee import Referee
from rules.core.wording import Phrase, Speaker, say
from rules.notation.errors import BadSetting
from rules.notation.layout import arrows
from rules.notation.lines import roll_line
from rules.notation.outcome import Outcome
from rules.notation.parse import is_secret, parse
from rules.notation.tables import draw, parse_table

from ...http.dependencies import Voice, speaker
from ...http.heavy import SHORT_LINE, SMALL_BODY, Requester
from ...http.parsing import Json
from ...http.problems import Failure, from_rules
from ...http.replies import json_in_steps, json_response, reply
from ...http.routing import JsonRoute
from . import answers
from .fields import read_field
from .systems import SYSTEMS, GameSystem

_NO_STORE = {"cache-control": "no-store"}


router = APIRouter(prefix="/bcdice/v2", tags=["BCDice-API"], route_class=JsonRoute)


class Refusal(Exception):
    def __init__(self, reason: str, cause: Phrase | None) -> None:
        self.reason, self.cause = reason, cause


async def _answer_refusal(request: Request, refusal: Refusal) -> Response:
    voice = await speaker(request)
    detail = voice(refusal.cause) if refusal.cause else ""
    return reply(answers.BcdiceRefusal(reason=refusal.reason, detail=detail), voice, 400)


HANDLERS = {Refusal: _answer_refusal}


@contextmanager
def _as_refusals() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise Refusal("unsupported command", failure.detail) from None
    except RulesError as error:
        cause = error.phrase if isinstance(error, Invalid) else from_rules(error).detail
        raise Refusal("unsupported command", cause) from None


def _system(request: Request) -> GameSystem:
    if system := SYSTEMS.get(request.path_params["id"]):
        return system
    raise Refusal("unsupported game system", say("bcdice.input/system", systems=list(SYSTEMS)))


def _referee() -> Referee:
    return Referee(SeededDice(secrets.token_hex(16)))


async def _with_dice(request: Request, work: Callable[[Dice], bytes], *, large: bool) -> Response:
    client, dice = Requester(request, request.app.state.speakers["ja"]), _referee().dice
    assert isinstance(dice, SeededDice)
    return await client.roll(
        lambda given: json_response(work(given), 200, _NO_STORE), lambda: SeededDice(dice.seed), large=large
    )


def _rolled(ref: Referee, text: str, **more: Any) -> bytes:
    """Plain dicts, since a pool's dice would cost more as models than to roll."""
    rands = [{"kind": "normal", "sides": sides, "value": face} for sides, faces, _, _ in ref.throws for face in faces]
    return json_in_steps({"ok": True, "text": text, **more, "rands": rands}, "rands")


def _parameter(name: str, place: str, description: str, example: str, **schema: Any) -> Json:
    """These are read by hand, since they may come in several places and an error in one must be a 400."""
    described = {"name": name, "in": place, "description": description, "example": example}
    return described | {"required": place == "path", "schema": {"type": "string", **schema}}


def _form(field: Json) -> Json:
    """A query parameter that may come in the body instead."""
    described = {**field["schema"], "description": field["description"]}
    media = {"schema": {"type": "object", "properties": {field["name"]: described}}}
    return {"content": {"application/x-www-form-urlencoded": media, "multipart/form-data": media}}


_REFUSAL: dict[int | str, Json] = {400: {"model": answers.BcdiceRefusal, "description": "Nothing was rolled."}}
_ID = _parameter("id", "path", "The game system.", "DoubleCross", enum=list(SYSTEMS))
_COMMAND = _parameter("command", "query", "The chat line.", "10DX7+5>=20")
_TABLE = _parameter("table", "query", "A title line, a dice line, and `number:entry` lines.", "天気\n1D2\n1:晴れ\n2:雨")


@router.post(
    "/game_system/{id}/roll",
    operation_id="bcdiceRollForm",
    summary="Roll a command from a form",
    description="As the GET, with `command` in a form, in multipart or in the query.",
    response_model=answers.BcdiceRoll,
    responses=_REFUSAL,
    openapi_extra={"parameters": [_ID, _COMMAND], "requestBody": _form(_COMMAND)},
)
@router.get(
    "/game_system/{id}/roll",
    operation_id="bcdiceRoll",
    summary="Roll a command",
    response_model=answers.BcdiceRoll,
    responses=_REFUSAL,
    openapi_extra={"parameters": [_ID, {**_COMMAND, "required": True}]},
)
async def roll(request: Request) -> Response:
    """The text and the order of the dice are BCDice's. In a query, write `+` as `%2B`."""
    with _as_refusals():
        system, command = _system(request), await read_field(request, "command")
        work = partial(_roll, system, command, request.app.state.speakers["ja"])
        return await _with_dice(request, work, large=len(command) > SHORT_LINE)


def _roll(system: GameSystem, command: str, japanese: Speaker, dice: Dice) -> bytes:
    ref = Referee(dice)
    try:
        line = parse(command, system.id)
    except BadSetting as advice:
        # Most clients show nothing of a 400, so this goes to the chat, as it does with BCDice.
        text = arrows(f"({command.strip()})", japanese(advice.cause))
        outcome, secret, comment = Outcome(None), is_secret(command), None
    else:
        text, outcome, _ = roll_line(line, ref)
        secret, comment = line.secret, line.comment
    return _rolled(
        ref,
        text,
        secret=secret,
        success=outcome.success is True,
        failure=outcome.success is False,
        critical=outcome.critical,
        fumble=outcome.fumble,
        total=outcome.total,
        comment=comment,
    )


@router.post(
    "/original_table",
    operation_id="bcdiceDrawTable",
    summary="Draw from a table of your own",
    response_model=answers.BcdiceDraw,
    responses=_REFUSAL,
    openapi_extra={"parameters": [_TABLE], "requestBody": _form(_TABLE)},
)
async def draw_table(request: Request) -> Response:
    """`table` (オリジナル表) comes in a form, in multipart or in the query. Every result needs one entry."""
    with _as_refusals():
        table = await read_field(request, "table")
        return await _with_dice(request, partial(_draw, table), large=len(table) > SMALL_BODY)


def _draw(table: str, dice: Dice) -> bytes:
    ref = Referee(dice)
    return _rolled(ref, draw(parse_table(table), ref))


@router.get(
    "/game_system",
    operation_id="bcdiceListSystems",
    summary="List the game systems",
    response_model=answers.BcdiceSystemList,
)
async def list_systems(voice: Voice) -> Response:
    """`DiceBot`, and the system of each of the four games."""
    systems = [answers.BcdiceSystem(id=each.id, name=each.name, sort_key=each.sort_key) for each in SYSTEMS.values()]
    return reply(answers.BcdiceSystemList(game_system=systems), voice)


@router.get(
    "/game_system/{id}",
    operation_id="bcdiceGetSystem",
    summary="Describe a game system",
    response_model=answers.BcdiceSystemDetail,
    responses=_REFUSAL,
    openapi_extra={"parameters": [_ID]},
)
async def describe_system(request: Request, voice: Voice) -> Response:
    """Its help, and the pattern by which a client tells commands from talk."""
    system = _system(request)
    detail = answers.BcdiceSystemDetail(
        id=system.id,
        name=system.name,
        sort_key=system.sort_key,
        command_pattern=system.pattern,
        help_message=system.help_message,
    )
    return reply(detail, voice)


@router.get(
    "/version", operation_id="bcdiceGetVersion", summary="Get the BCDice version", response_model=answers.BcdiceVersion
)
async def version(voice: Voice) -> Response:
    """Clients call this to see that an address is a BCDice-API server."""
    return reply(answers.BcdiceVersion(api="3.0.0", bcdice="3.16.1"), voice)


@router.get(
    "/admin", operation_id="bcdiceGetAdmin", summary="Get the operator's details", response_model=answers.BcdiceAdmin
)
async def admin(request: Request, voice: Voice) -> Response:
    """From `SAITEI_ADMIN_NAME`, `SAITEI_ADMIN_URL` and `SAITEI_ADMIN_EMAIL`."""
    settings = request.app.state.settings
    details = answers.BcdiceAdmin(name=settings.admin_name, url=settings.admin_url, email=settings.admin_email)
    return reply(details, voice)
