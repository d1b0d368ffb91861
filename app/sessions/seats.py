"""Who sits at a session, and how a request proves which of them it is."""

import hmac
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import NotRequired, TypedDict

from itsdangerous import BadData, TimestampSigner
from pydantic_core import from_json, to_json

from rules.core.play import Role, Seat
from rules.core.wording import say

from ..http.problems import Failure

TICKET_SECONDS = 60


class StoredSeat(TypedDict):
    id: str
    name: str
    role: Role
    external_id: str | None
    token_hash: NotRequired[str]
    """Absent after an import, until the GM issues a token."""
    logged: NotRequired[tuple[int, int]]
    """How many events a player has added to the log, and their bytes."""


def load(text: str) -> list[StoredSeat]:
    return from_json(text)  # type: ignore[no-any-return]


def dump(seats: list[StoredSeat]) -> str:
    return to_json(seats).decode()


def no_seat() -> Failure:
    """One answer for a missing token, a wrong one and a missing session, so that none can be told apart."""
    return Failure("unauthorized", say("problem/no_token"))


def digest(secret: str) -> str:
    """Tokens are 256 random bits, so a fast hash is enough."""
    return sha256(secret.encode()).hexdigest()


def new_seat(name: str, role: Role, external_id: str | None = None) -> StoredSeat:
    return {"id": secrets.token_hex(6), "name": name, "role": role, "external_id": external_id}


def issue_token(seat: StoredSeat, token: str | None = None) -> str:
    """Give the seat a new token, which ends its old one."""
    token = token or secrets.token_urlsafe(32)
    seat["token_hash"] = digest(token)
    return token


def first_gm(seats: list[StoredSeat]) -> StoredSeat:
    return next(seat for seat in seats if seat["role"] == "gm")


@dataclass(frozen=True)
class Claim:
    """A token's hash, and the seat that its holder asks to act as."""

    token_hash: str
    acting: str | None

    def ticket(self, seat: Seat) -> str:
        """Signed with the token's hash: any replica can check it, and it ends with the token."""
        return _signer(self.token_hash).sign(seat.id).decode()

    def seat(self, seats: list[StoredSeat]) -> Seat:
        holder = next((s for s in seats if hmac.compare_digest(s.get("token_hash", ""), self.token_hash)), None)
        if holder is None:
            raise no_seat()
        if self.acting not in (None, holder["id"]):
            holder = next((s for s in seats if s["id"] == self.acting), None) if holder["role"] == "gm" else None
            if holder is None:
                raise Failure("forbidden")
        return Seat(holder["id"], holder["role"])


@dataclass(frozen=True)
class Ticket:
    """What a browser shows in place of a token."""

    text: str

    def claim(self, seats: list[StoredSeat]) -> Claim:
        for key in filter(None, (seat.get("token_hash") for seat in seats)):
            with suppress(BadData):
                acting, issued = _signer(key).unsign(self.text, return_timestamp=True)
                # `max_age` would also refuse a ticket from a replica whose clock is a second ahead.
                if time.time() < issued.timestamp() + TICKET_SECONDS:
                    return Claim(key, acting.decode())
        raise no_seat()


def _signer(key: str) -> TimestampSigner:
    return TimestampSigner(key, salt="stream ticket", digest_method=sha256)
