"""One game's set of session operations, and what the docs say about each."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from starlette.responses import Response

from ..http.operations import Json, Operation, parameter
from ..http.rulings import DICE_ERRORS
from . import lifecycle, log, models, playing, seating, transfer
from .limits import MAX_EVENTS
from .reducer import Reducer
from .shapes import Shapes

SECURITY_SCHEMES = {
    "streamTicket": {"type": "apiKey", "in": "query", "name": "ticket", "description": "Opens only a stream."},
    "seatToken": {"type": "http", "scheme": "bearer", "description": "A seat's token, such as a session's `gm_token`."},
    "createKey": {
        "type": "http",
        "scheme": "bearer",
        "description": "`SAITEI_CREATE_KEY`, where the operator set one.",
    },
}

_VERSION = {"type": "integer", "minimum": 0, "maximum": MAX_EVENTS}
_SESSION = parameter("id", "path", "The session's id.")
_SEAT = parameter("seat", "path", "The seat's id.")
_ACTING = parameter("Saitei-Seat", "header", "With a GM's token: act with exactly this seat's rights and view.")
_AFTER = parameter("after", "query", "Only events after this version.", _VERSION)
_LIMIT = parameter(
    "limit", "query", "At most this many.", {"type": "integer", "minimum": 1, "maximum": log.MAX_PAGE, "default": 100}
)
_WRITING = (
    parameter(
        "Idempotency-Key",
        "header",
        "Makes a retry safe: the same key and body from the same seat gets the first answer.",
        {"type": "string", "maxLength": playing.MAX_KEY_LENGTH},
    ),
    parameter("If-Match", "header", 'Apply only at this version, quoted as in the `ETag`: `"12"`.'),
)
_RESUMING = (
    _AFTER,
    parameter("ticket", "query", "A stream ticket, in place of the `Authorization` header."),
    parameter("Last-Event-ID", "header", "Resume after this version. It beats `after`.", _VERSION),
)
_ETAG = {"ETag": "The quoted version, for `If-Match`."}
_OPEN = ("session_closed", "session_full", "newer_format")
_WRITE = (*_OPEN, "stale_version", "idempotency_mismatch")
_PLAY = ("dice_not_allowed", "decision_gone")


def operations(reducer: Reducer, tag: str) -> list[Operation]:
    shapes, base = Shapes(reducer), f"/v1/{reducer.game}/sessions"
    commands = {name: {"type": name, **handler.example} for name, handler in reducer.handlers.items()}

    def operation(
        route: str,
        handler: Callable[..., Awaitable[Response]],
        name: str,
        summary: str,
        description: str,
        parameters: Sequence[Json] = (),
        errors: Sequence[str] = (),
        **more: Any,
    ) -> Operation:
        method, _, path = route.partition(" ")
        seated = "{id}" in path
        security: list[Json] = [{"seatToken": []}] if seated else [{}, {"createKey": []}]
        if handler is log.stream:
            security.append({"streamTicket": []})
        return Operation(
            method=method,
            path=base + path,
            handler=partial(handler, reducer=reducer),
            id=reducer.prefix[0].lower() + reducer.prefix[1:] + name,
            tag=tag,
            summary=summary,
            description=description,
            parameters=(_SESSION, *parameters, _ACTING) if seated else (),
            errors=("unauthorized", "forbidden" if seated else "rate_limited", "database_unavailable", *errors),
            extra={"security": security},
            **more,
        )

    return [
        operation(
            "POST",
            partial(lifecycle.create, body=shapes.new_session),
            "CreateSession",
            "Open a session",
            "Opens a table with one GM seat. Keep `gm_token`: it is shown only here.",
            body=shapes.new_session,
            examples={"A table where the GM may roll real dice": {"name": "Friday night", "supplied_dice": "gm"}},
            answer=shapes.opened,
            status=201,
        ),
        operation(
            "POST /import",
            transfer.import_,
            "ImportSession",
            "Import a session",
            "Checks an export whole, then opens it under a new id with a new dice epoch. The first GM seat gets "
            "`gm_token`; issue tokens for the others. Undo stops at the import.",
            errors=("invalid_export", "busy"),
            body=models.SessionExport,
            examples={"A session before its first event": transfer.example(reducer)},
            answer=shapes.opened,
            status=201,
        ),
        operation(
            "GET /{id}",
            lifecycle.show,
            "GetSession",
            "Read the state",
            "The session as this seat may see it. The `ETag` is the quoted version.",
            errors=("newer_format",),
            answer=shapes.session,
            answer_headers=_ETAG,
        ),
        operation(
            "POST /{id}/commands",
            playing.command,
            "SendCommand",
            "Send a command",
            "Applies one command whole, or refuses it with every violated rule and changes nothing. "
            "`state.awaiting` lists the decisions that the table is waiting for. "
            "Most examples need characters or teams that earlier commands have added.",
            _WRITING,
            (*_WRITE, *_PLAY, "rule_violation", *DICE_ERRORS),
            body=reducer.command_type,
            examples=commands,
            answer_headers=_ETAG,
            answer=shapes.event,
        ),
        operation(
            "POST /{id}/commands/validate",
            playing.validate,
            "ValidateCommand",
            "Ask whether a command is legal",
            "Takes the body of any command. It rolls nothing and changes nothing.",
            errors=(*_OPEN, *_PLAY),
            body=reducer.command_type,
            examples={"note": commands["note"]},
            answer=models.Legality,
        ),
        operation(
            "POST /{id}/undo",
            playing.undo,
            "Undo",
            "Take back the latest command",
            "GM only. Adds an event that restores the state before that command. The dice are not rewound.",
            _WRITING,
            (*_WRITE, "undo_conflict"),
            body=models.Undo,
            examples={"The first command": {"version": 1}},
            answer=models.UndoEvent,
            answer_headers=_ETAG,
        ),
        operation(
            "GET /{id}/events",
            log.page,
            "ListEvents",
            "Read the log",
            "The events as this seat may see them, oldest first and without gaps.",
            (_AFTER, _LIMIT),
            ("invalid_request",),
            answer=shapes.page,
        ),
        operation(
            "GET /{id}/stream",
            log.stream,
            "StreamEvents",
            "Follow the log live",
            "Server-sent events: each message's `data` is one event and its `id` the version. It resumes from "
            "`Last-Event-ID`, else `after`, else now. A message named `end`, whose `reason` is `closed`, `deleted` or "
            "`revoked`, is final; after any other break, reconnect.",
            _RESUMING,
            ("invalid_request", "busy"),
            answer=shapes.event,
            media_type="text/event-stream",
        ),
        operation(
            "POST /{id}/stream-tickets",
            log.ticket,
            "CreateStreamTicket",
            "Get a ticket for the stream",
            "A browser's `EventSource` cannot send a header, and a token must never stand in a URL.",
            answer=models.StreamTicket,
            status=201,
        ),
        operation(
            "POST /{id}/seats",
            seating.add,
            "AddSeat",
            "Add a seat",
            "GM only. Hand the token to whoever sits there, then `assign` them a character or team.",
            errors=("session_full",),
            body=models.NewSeat,
            examples={"A player": {"name": "Player 1", "role": "player"}},
            answer=models.SeatToken,
            status=201,
        ),
        operation(
            "GET /{id}/seats",
            seating.show,
            "ListSeats",
            "List the seats",
            "GM only. Tokens are never listed.",
            answer=models.SeatList,
        ),
        operation(
            "DELETE /{id}/seats/{seat}",
            seating.remove,
            "RemoveSeat",
            "Remove a seat",
            "GM only. Its token and streams end at once; the GM acts for whatever it held. The last GM seat stays.",
            (_SEAT,),
            ("not_found", "last_gm"),
            status=204,
        ),
        operation(
            "POST /{id}/seats/{seat}/token",
            seating.renew_token,
            "RenewSeatToken",
            "Give a seat a new token",
            "GM only. The old token and its streams end at once.",
            (_SEAT,),
            ("not_found",),
            answer=models.SeatToken,
            status=201,
        ),
        operation(
            "GET /{id}/export",
            transfer.export,
            "ExportSession",
            "Export the session",
            "GM only. One JSON document with the state, seats and events, and without tokens or an unrevealed seed.",
            answer=models.SessionExport,
        ),
        operation(
            "POST /{id}/close",
            lifecycle.close,
            "CloseSession",
            "Close the session",
            "GM only. Ends play and reveals the dice seed, so that `saitei verify` can recheck every die.",
            errors=("newer_format",),
            answer=shapes.session,
            answer_headers=_ETAG,
        ),
        operation(
            "DELETE /{id}",
            lifecycle.delete,
            "DeleteSession",
            "Delete the session",
            "GM only. The state and the log are gone for good.",
            status=204,
        ),
    ]
