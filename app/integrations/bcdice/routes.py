"""The routes of BCDice-API v2. Its clients accept only 200 and 400, so every refusal is a 400 in its format."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from rules.core.dice import SeededDice
from rules.core.errors import Invalid, RulesError
from rules.core.referee import Referee
from rules.core.wording import Phrase, say
from rules.notation.errors import BadSetting
from rules.notation.layout import arrows
from rules.notation.lines import roll_line
from rules.notation.outcome import Outcome
from rules.notation.parse import is_secret, parse
from rules.notation.tables import draw, parse_table

from ...http.operations import Json, Operation, parameter
from ...http.problems import Failure, from_rules
from ...http.replies import reply, speaker
from . import answers
from .fields import read_field
from .systems import SYSTEMS, GameSystem

_NO_STORE = {"cache-control": "no-store"}


class UnknownSystem(Exception):
    pass


def _system(request: Request) -> GameSystem:
    if system := SYSTEMS.get(request.path_params["id"]):
        return system
    raise UnknownSystem


def _refusal(request: Request, reason: str, cause: Phrase | None) -> Response:
    detail = speaker(request)(cause) if cause else ""
    return reply(request, answers.BcdiceRefusal(reason=reason, detail=detail), 400)


def _referee() -> Referee:
    return Referee(SeededDice(secrets.token_hex(16)))


def _rolled(ref: Referee, text: str, **more: Any) -> Response:
    """Plain dicts, since a pool's dice would cost more as models than to roll."""
    rands = [{"kind": "normal", "sides": sides, "value": face} for sides, faces, _, _ in ref.throws for face in faces]
    return Response(to_json({"ok": True, "text": text, **more, "rands": rands}), 200, _NO_STORE, "application/json")


async def version(request: Request) -> Response:
    return reply(request, answers.BcdiceVersion(api="3.0.0", bcdice="3.16.1"))


async def admin(request: Request) -> Response:
    settings = request.app.state.settings
    return reply(
        request, answers.BcdiceAdmin(name=settings.admin_name, url=settings.admin_url, email=settings.admin_email)
    )


async def list_systems(request: Request) -> Response:
    systems = [answers.BcdiceSystem(id=each.id, name=each.name, sort_key=each.sort_key) for each in SYSTEMS.values()]
    return reply(request, answers.BcdiceSystemList(game_system=systems))


async def describe_system(request: Request) -> Response:
    system = _system(request)
    detail = answers.BcdiceSystemDetail(
        id=system.id,
        name=system.name,
        sort_key=system.sort_key,
        command_pattern=system.pattern,
        help_message=system.help_message,
    )
    return reply(request, detail)


async def roll(request: Request) -> Response:
    system, command, ref = _system(request), await read_field(request, "command"), _referee()
    try:
        line = parse(command, system.id)
    except BadSetting as advice:
        # Most clients show nothing of a 400, so this goes to the chat, as it does with BCDice.
        text = arrows(f"({command.strip()})", request.app.state.speakers["ja"](advice.cause))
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


async def draw_table(request: Request) -> Response:
    ref = _referee()
    return _rolled(ref, draw(parse_table(await read_field(request, "table")), ref))


def _operation(method: str, path: str, handler: Callable[[Request], Awaitable[Response]], **docs: Any) -> Operation:
    async def answer(request: Request) -> Response:
        try:
            return await handler(request)
        except UnknownSystem:
            return _refusal(request, "unsupported game system", say("bcdice.input/system", systems=list(SYSTEMS)))
        except Failure as failure:
            return _refusal(request, "unsupported command", failure.detail)
        except RulesError as error:
            cause = error.phrase if isinstance(error, Invalid) else from_rules(error).detail
            return _refusal(request, "unsupported command", cause)

    return Operation(method=method, path=f"/bcdice/v2{path}", handler=answer, tag="BCDice-API", **docs)


def _form(field: Json) -> Json:
    """A query parameter that may come in the body instead."""
    described = {**field["schema"], "description": field["description"]}
    media = {"schema": {"type": "object", "properties": {field["name"]: described}}}
    return {"requestBody": {"content": {"application/x-www-form-urlencoded": media, "multipart/form-data": media}}}


_REFUSAL = {400: answers.BcdiceRefusal}
_ID = parameter("id", "path", "The game system.", {"type": "string", "enum": list(SYSTEMS)}, example="DoubleCross")
_COMMAND = parameter("command", "query", "The chat line.", example="10DX7+5>=20")
_TABLE = parameter(
    "table", "query", "A title line, a dice line, and `number:entry` lines.", example="天気\n1D2\n1:晴れ\n2:雨"
)

OPERATIONS = [
    _operation(
        "GET",
        "/game_system/{id}/roll",
        roll,
        id="bcdiceRoll",
        summary="Roll a command",
        description="The text and the order of the dice are BCDice's. In a query, write `+` as `%2B`.",
        parameters=[_ID, {**_COMMAND, "required": True}],
        answer=answers.BcdiceRoll,
        other_answers=_REFUSAL,
    ),
    _operation(
        "POST",
        "/game_system/{id}/roll",
        roll,
        id="bcdiceRollForm",
        summary="Roll a command from a form",
        description="As the GET, with `command` in a form, in multipart or in the query.",
        parameters=[_ID, _COMMAND],
        answer=answers.BcdiceRoll,
        other_answers=_REFUSAL,
        extra=_form(_COMMAND),
    ),
    _operation(
        "POST",
        "/original_table",
        draw_table,
        id="bcdiceDrawTable",
        summary="Draw from a table of your own",
        description="`table` (オリジナル表) comes in a form, in multipart or in the query. Every result needs one entry.",
        parameters=[_TABLE],
        answer=answers.BcdiceDraw,
        other_answers=_REFUSAL,
        extra=_form(_TABLE),
    ),
    _operation(
        "GET",
        "/game_system",
        list_systems,
        id="bcdiceListSystems",
        summary="List the game systems",
        description="`DiceBot`, and the system of each of the four games.",
        answer=answers.BcdiceSystemList,
    ),
    _operation(
        "GET",
        "/game_system/{id}",
        describe_system,
        id="bcdiceGetSystem",
        summary="Describe a game system",
        description="Its help, and the pattern by which a client tells commands from talk.",
        parameters=[_ID],
        answer=answers.BcdiceSystemDetail,
        other_answers=_REFUSAL,
    ),
    _operation(
        "GET",
        "/version",
        version,
        id="bcdiceGetVersion",
        summary="Get the BCDice version",
        description="Clients call this to see that an address is a BCDice-API server.",
        answer=answers.BcdiceVersion,
    ),
    _operation(
        "GET",
        "/admin",
        admin,
        id="bcdiceGetAdmin",
        summary="Get the operator's details",
        description="From `SAITEI_ADMIN_NAME`, `SAITEI_ADMIN_URL` and `SAITEI_ADMIN_EMAIL`.",
        answer=answers.BcdiceAdmin,
    ),
]
