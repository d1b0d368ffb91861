"""Safe retries of the requests that issue a token: opening or importing a session, adding a seat, inviting, joining.

No token is stored. It is derived from the request's key, of which only a hash is kept, so a retry can derive it again.
"""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Awaitable
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import delete, or_, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from ..http.parsing import Json
from ..http.problems import Failure
from .clock import now
from .database import Database
from .seats import digest
from .tables import RETRIES, RetryRow

RETRY_SECONDS = 3600


class _Repeated(Exception):
    """The key has been used, so this attempt is rolled back."""


@dataclass(frozen=True)
class Retry:
    """A request, with its `Idempotency-Key` if it has one."""

    key: str | None
    scope: str
    """Whose key it is. Only a request with the same scope can get the first answer."""
    request: Any
    token_field: str = "token"
    salt: str = field(default_factory=lambda: secrets.token_hex(32))

    def token(self, salt: str | None = None) -> str:
        signed = hmac.digest((salt or self.salt).encode(), to_json([self.scope, self.key]), "sha256")
        return urlsafe_b64encode(signed).rstrip(b"=").decode()

    @property
    def _id(self) -> str:
        return digest(to_json([self.scope, self.key]).decode())

    @property
    def _fingerprint(self) -> str:
        return digest(to_json(self.request).decode())

    async def remember(self, connection: AsyncConnection, session: str, answer: Json) -> None:
        """In the transaction that makes the request's change."""
        if not self.key:
            return
        related = or_(RETRIES.c.id == self._id, RETRIES.c.session_id == session)
        await connection.execute(delete(RETRIES).where(related, RETRIES.c.expires_at <= now()))
        row = RetryRow(
            id=self._id,
            session_id=session,
            fingerprint=self._fingerprint,
            salt=self.salt,
            answer=to_json({**answer, self.token_field: None}).decode(),
            expires_at=now(RETRY_SECONDS),
        )
        insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
        if not (await connection.execute(insert(RETRIES).values(row.model_dump()).on_conflict_do_nothing())).rowcount:
            raise _Repeated

    async def once(self, database: Database, attempt: Awaitable[Json]) -> Json:
        """The attempt's answer, or the first one under this key. A repeat may also fail on what the first used up."""
        try:
            return await attempt
        except (_Repeated, Failure) as error:
            if not self.key:
                raise
            async with database.reading() as connection:
                mine = select(RETRIES).where(RETRIES.c.id == self._id, RETRIES.c.expires_at > now())
                found = (await connection.execute(mine)).mappings().first()
            if found is None:
                raise error if isinstance(error, Failure) else Failure("busy") from None
        first = RetryRow(**found)
        if first.fingerprint != self._fingerprint:
            raise Failure("idempotency_mismatch")
        return {**from_json(first.answer), self.token_field: self.token(first.salt)}
