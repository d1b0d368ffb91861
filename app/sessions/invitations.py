"""Invitations: a code that seats whoever brings it. Only its hash is stored."""

import secrets
from typing import Annotated

from annotated_types import Interval, Len
from sqlalchemy import ColumnElement, delete, insert, not_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from rules.core.model import Name, model
from rules.core.play import Role
from rules.core.wording import say

from ..http.parsing import Json
from ..http.problems import Failure
from . import seating, store
from .access import Caller, Engine
from .clock import now
from .limits import MAX_SEATS
from .models import NewSeat
from .retries import Retry
from .seats import digest
from .tables import INVITATIONS, InvitationRow

MAX_INVITATIONS = 100
DAY = 86_400


@model
class NewInvitation:
    """An invitation (招待) to make."""

    role: Role = "player"
    """The role of each seat that it gives."""
    uses: Annotated[int, Interval(ge=1, le=MAX_SEATS)] = 1
    """How many people may join with it."""
    expires_in: Annotated[int, Interval(ge=1, le=365 * DAY)] = DAY
    """For how many seconds it holds."""


@model
class Invitation:
    """An invitation (招待) that can still be used."""

    id: str
    """Its id, for revoking it."""
    role: Role
    """The role of each seat that it gives."""
    uses: int
    """How many more people may join with it."""
    expires_at: str
    """When it ends, as an RFC 3339 time in UTC."""


@model
class IssuedInvitation(Invitation):
    """An invitation that has just been made."""

    code: str
    """What people join with. It is shown only this once; in a link, keep it in the fragment."""


@model
class InvitationList:
    """The invitations that can still be used."""

    items: list[Invitation]
    """Those that end soonest first."""


@model
class Redemption:
    """A request to join a session."""

    code: Annotated[str, Len(1, 200)]
    """The invitation's code."""
    name: Name
    """Who will sit there."""


@model
class Joined:
    """A new seat, and where it is."""

    game: str
    """The game's id, as in `/v1/{game}/`."""
    session: str
    """The session's id."""
    seat: str
    """The seat's id."""
    token: str
    """Its bearer token. It is shown only this once."""


def _usable() -> ColumnElement[bool]:
    return (INVITATIONS.c.uses > 0) & (INVITATIONS.c.expires_at > now())


async def _find(connection: AsyncConnection, which: ColumnElement[bool]) -> list[InvitationRow]:
    found = await connection.execute(select(INVITATIONS).where(which, _usable()).order_by(INVITATIONS.c.expires_at))
    return [InvitationRow(**row) for row in found.mappings()]


def _listed(row: InvitationRow) -> Json:
    return {"id": row.id, "role": row.role, "uses": row.uses, "expires_at": row.expires_at}


def _code(token: str) -> str:
    """Shorter than a token, and with no sign that a chat or a command line would read as its own."""
    return digest(token)[:32]


async def issue(caller: Caller, asked: NewInvitation, key: str | None) -> Json:
    # A token that has been revoked since must not get the first answer.
    sender = (await caller.look()).seat.id if key else ""
    retry = Retry(key, f"{caller.session} {sender} invitation", asked)
    answer = await retry.once(caller.engine.database, _issue(caller, asked, retry))
    code = _code(answer.pop("token"))
    return {**answer, "code": code}


async def _issue(caller: Caller, asked: NewInvitation, retry: Retry) -> Json:
    ours = INVITATIONS.c.session_id == caller.session
    row = InvitationRow(
        id=secrets.token_hex(8),
        session_id=caller.session,
        code_hash=digest(_code(retry.token())),
        role=asked.role,
        uses=asked.uses,
        expires_at=now(asked.expires_in),
    )
    answer = {**_listed(row), "token": retry.token()}
    async with caller.writing() as visit:
        await visit.connection.execute(delete(INVITATIONS).where(ours, not_(_usable())))
        if len(await _find(visit.connection, ours)) >= MAX_INVITATIONS:
            raise Failure("session_full", say("problem/full_invitations", limit=MAX_INVITATIONS))
        await visit.connection.execute(insert(INVITATIONS), row.model_dump())
        await retry.remember(visit.connection, caller.session, answer)
    return answer


async def show(caller: Caller) -> Json:
    async with caller.reading() as visit:
        rows = await _find(visit.connection, INVITATIONS.c.session_id == caller.session)
    return {"items": [_listed(row) for row in rows]}


async def revoke(caller: Caller, id: str) -> None:
    async with caller.writing() as visit:
        if id not in [row.id for row in await _find(visit.connection, INVITATIONS.c.session_id == caller.session)]:
            raise Failure("not_found")
        await visit.connection.execute(delete(INVITATIONS).where(INVITATIONS.c.id == id))


async def redeem(engine: Engine, asked: Redemption, key: str | None) -> Json:
    code = asked.code.strip()
    retry = Retry(key, code, asked.name)
    return await retry.once(engine.database, _join(engine, INVITATIONS.c.code_hash == digest(code), asked.name, retry))


async def _join(engine: Engine, this: ColumnElement[bool], name: str, retry: Retry) -> Json:
    unknown = Failure("unauthorized", say("problem/invitation"))
    # A stranger's guess costs one read, and takes no lock.
    async with engine.database.reading() as connection:
        if not (found := await _find(connection, this)):
            raise unknown
    async with engine.database.writing() as connection:
        row = await store.lock(connection, found[0].session_id)
        used = await connection.execute(update(INVITATIONS).where(this, _usable()).values(uses=INVITATIONS.c.uses - 1))
        if row is None or not used.rowcount:
            raise unknown
        seat = await seating.seat_one(connection, row, NewSeat(name=name, role=found[0].role), retry.token())
        answer = {"game": row.game, "session": row.id, "seat": seat, "token": retry.token()}
        await retry.remember(connection, row.id, answer)
    return answer
