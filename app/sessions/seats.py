"""Who sits at a session, and how a request proves which of them it is."""

import hmac
import secrets
import time
from dataclasses import dataclass
from hashlib import sha256
from typing import NotRequired, TypedDict

from pydantic_core import from_json, to_json
from starlette.requests import Request

from rules.core.play import Role, Seat

from ..http.problems import Failure

TICKET_SECONDS = 60


class StoredSeat(TypedDict):
    id: str
    name: str
    role: Role
    external_id: str | None
    token_hash: NotRequired[str]
    """Absent after an import, until the GM issues a token."""


def load(text: str) -> list[StoredSeat]:
    return from_json(text)  # type: ignore[no-any-return]


def dump(seats: list[StoredSeat]) -> str:
    return to_json(seats).decode()


def digest(secret: str) -> str:
    """Tokens are 256 random bits, so a fast hash is enough."""
    return sha256(secret.encode()).hexdigest()


def new_seat(name: str, role: Role, external_id: str | None = None) -> StoredSeat:
    return {"id": secrets.token_hex(6), "name": name, "role": role, "external_id": external_id}


def issue_token(seat: StoredSeat) -> str:
    """Give the seat a new token, which ends its old one."""
    token = secrets.token_urlsafe(32)
    seat["token_hash"] = digest(token)
    return token


def first_gm(seats: list[StoredSeat]) -> StoredSeat:
    return next(seat for seat in seats if seat["role"] == "gm")


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Failure("unauthorized")
    return token.strip()


@dataclass(frozen=True)
class Claim:
    """A token's hash, and the seat that its holder asks to act as."""

    token_hash: str
    acting: str | None

    @staticmethod
    def of(request: Request) -> "Claim":
        return Claim(digest(bearer(request)), request.headers.get("saitei-seat"))

    @staticmethod
    def of_ticket(ticket: str, seats: list[StoredSeat]) -> "Claim":
        signed, _, signature = ticket.rpartition(".")
        expires, _, acting = signed.partition(".")
        for key in filter(None, (seat.get("token_hash") for seat in seats)):
            if hmac.compare_digest(_sign(key, signed).encode(), signature.encode()) and time.time() < int(expires):
                return Claim(key, acting)
        raise Failure("unauthorized")

    def ticket(self, seat: Seat) -> str:
        """Signed with the token's hash: any replica can check it, and it ends with the token."""
        signed = f"{int(time.time()) + TICKET_SECONDS}.{seat.id}"
        return f"{signed}.{_sign(self.token_hash, signed)}"

    def seat(self, seats: list[StoredSeat]) -> Seat:
        holder = next((s for s in seats if hmac.compare_digest(s.get("token_hash", ""), self.token_hash)), None)
        if holder is None:
            raise Failure("unauthorized")
        if self.acting not in (None, holder["id"]):
            holder = next((s for s in seats if s["id"] == self.acting), None) if holder["role"] == "gm" else None
            if holder is None:
                raise Failure("forbidden")
        return Seat(holder["id"], holder["role"])


def _sign(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(), sha256).hexdigest()
