"""The routes that play: commands, asking about one, and undo."""

from typing import Annotated

from fastapi import Response

from rules.core.play import Command

from ...http.problems import BODY_ERRORS, DICE_ERRORS
from ...http.replies import reply
from ...http.routing import json_body
from .. import models, playing
from ..access import Caller
from ..dependencies import WriteConditions
from .common import NO_STORE, GameRoutes, private_reply, seat_problems

OPEN_ERRORS = (*BODY_ERRORS, "session_closed", "session_full", "newer_format")
WRITE_ERRORS = (*OPEN_ERRORS, "stale_version", "idempotency_mismatch")
PLAY_ERRORS = ("dice_not_allowed", "decision_gone")


def add_routes(game: GameRoutes) -> None:
    router, reducer = game.router, game.reducer
    examples = {name: {"type": name, **handler.example} for name, handler in reducer.handlers.items()}

    @router.post(
        "/{id}/commands",
        operation_id=game.id("SendCommand"),
        summary="Send a command",
        response_model=game.shapes.event,
        responses=seat_problems(*WRITE_ERRORS, *PLAY_ERRORS, "rule_violation", *DICE_ERRORS, etag=True),
    )
    async def send_command(
        caller: Annotated[Caller, game.actor],
        command: Annotated[Command, json_body(examples, lambda _: reducer.command_type)],
        conditions: WriteConditions,
    ) -> Response:
        """Applies one command whole, or refuses it with every violated rule and changes nothing. `state.awaiting`
        lists the decisions that the table is waiting for. Most examples need characters or teams that earlier
        commands have added.
        """
        return private_reply(await playing.command(caller, command, conditions), caller.voice)

    @router.post(
        "/{id}/commands/validate",
        operation_id=game.id("ValidateCommand"),
        summary="Ask whether a command is legal",
        response_model=models.Legality,
        responses=seat_problems(*OPEN_ERRORS, *PLAY_ERRORS),
    )
    async def validate_command(
        caller: Annotated[Caller, game.actor],
        command: Annotated[Command, json_body({"note": examples["note"]}, lambda _: reducer.command_type)],
    ) -> Response:
        """Takes the body of any command. It rolls nothing and changes nothing."""
        return reply(await playing.validate(caller, command), caller.voice, headers=NO_STORE)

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
        """GM only. Adds an event that restores the state before that command. The dice are not rewound."""
        return private_reply(await playing.undo(caller, body.version, conditions), caller.voice)
