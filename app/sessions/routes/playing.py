"""The routes that play: commands, asking about one, and undo."""

from typing import Annotated

from fastapi import Query, Response

from rules.core.play import Command

from ...http.problems import BODY_ERRORS, DICE_ERRORS
from ...http.routing import json_body
from .. import lines, models, playing
from ..access import Caller
from ..dependencies import WriteConditions
from .common import GameRoutes, event_reply, private_reply, seat_problems

OPEN_ERRORS = (*BODY_ERRORS, "session_closed", "session_full", "newer_format")
WRITE_ERRORS = (*OPEN_ERRORS, "stale_version", "idempotency_mismatch")
PLAY_ERRORS = ("dice_not_allowed", "decision_gone")
LINE_ERRORS = ("rule_violation", "ambiguous_line", "unreadable_line")

_SENDING = """Applies one command whole, or refuses it with every violated rule and changes nothing.

To play a first turn, open a session and send {recipe}. An answer's `decision` is the `id` of an entry in `awaiting`.

The examples play a whole scenario: send them in order to a new session, with the GM's token. They bring their own
`dice`, so that each finds what it needs; leave that out and the server rolls."""

WithOptions = Annotated[bool, Query(description="Add this seat's next `options` to the answer.")]


def add_routes(game: GameRoutes) -> None:
    router, reducer = game.router, game.reducer
    examples = game.guide.examples(reducer.handlers)
    any_command = json_body({}, lambda _: reducer.command_type)
    any_command.openapi_examples = examples

    @router.post(
        "/{id}/commands",
        operation_id=game.id("SendCommand"),
        summary="Send a command",
        description=_SENDING.format(recipe=game.guide.recipe),
        response_model=game.shapes.event,
        responses=seat_problems(*WRITE_ERRORS, *PLAY_ERRORS, "rule_violation", *DICE_ERRORS, etag=True),
    )
    async def send_command(
        caller: Annotated[Caller, game.actor],
        command: Annotated[Command, any_command],
        conditions: WriteConditions,
        options: WithOptions = False,
    ) -> Response:
        with game.guide.advising(command.type):
            event = await playing.command(caller, command, conditions, with_options=options)
        return await event_reply(event, caller.voice)

    @router.post(
        "/{id}/lines",
        operation_id=game.id("SendLine"),
        summary="Send a typed line",
        response_model=game.shapes.event,
        responses=seat_problems(*WRITE_ERRORS, *PLAY_ERRORS, *LINE_ERRORS, *DICE_ERRORS, etag=True),
    )
    async def send_line(
        caller: Annotated[Caller, game.actor],
        line: Annotated[lines.Line, json_body({"A roll": {"text": "2D6+3 聞き耳"}})],
        conditions: WriteConditions,
        options: WithOptions = False,
    ) -> Response:
        """Takes what people type in a chat, in Japanese or English and in any width or case: an option's name with
        `@target`, a roll whose braces read the character's values, or an adjustment such as `:HP-1D10`. Names match
        by unique prefix. It answers as a command does. A line that is ambiguous, illegal or unreadable changes nothing.
        """
        return await event_reply(await lines.send(caller, line, conditions, with_options=options), caller.voice)

    @router.get(
        "/{id}/options",
        operation_id=game.id("ListOptions"),
        summary="List what this seat can do",
        response_model=game.shapes.options,
        responses=seat_problems("invalid_request", "newer_format", "busy", etag=True),
    )
    async def list_options(
        caller: Annotated[Caller, game.anyone],
        actor: Annotated[str | None, Query(max_length=64, description="Only this character's or team's.")] = None,
    ) -> Response:
        """Each legal move with a label, a ready command, a typed line, the parts that may be varied, and its cost
        and odds. A client that shows these and sends one back needs to know no rule.
        """
        return private_reply(await lines.options(caller, actor), caller.voice)

    @router.post(
        "/{id}/commands/validate",
        operation_id=game.id("ValidateCommand"),
        summary="Ask whether a command is legal",
        response_model=models.Legality,
        responses=seat_problems(*OPEN_ERRORS, *PLAY_ERRORS),
    )
    async def validate_command(
        caller: Annotated[Caller, game.actor],
        command: Annotated[Command, json_body({"note": examples["note"]["value"]}, lambda _: reducer.command_type)],
    ) -> Response:
        """Takes the body of any command, and gives its `preview` too. It rolls nothing and changes nothing."""
        with game.guide.advising(command.type):
            return private_reply(await playing.validate(caller, command), caller.voice)

    @router.post(
        "/{id}/undo",
        operation_id=game.id("Undo"),
        summary="Take back the latest command",
        response_model=models.UndoEvent,
        responses=seat_problems(*WRITE_ERRORS, "undo_conflict", etag=True),
    )
    async def undo(
        caller: Annotated[Caller, game.gm],
        body: Annotated[models.Undo, json_body({"The first command": {"version": 1}})],
        conditions: WriteConditions,
    ) -> Response:
        """GM only. Adds an event that restores the state before that command. Later events that changed no
        state, such as notes and plain rolls, are passed over and stay. The dice are not rewound.
        """
        return private_reply(await playing.undo(caller, body.version, conditions), caller.voice)
