"""The schema. It knows no game, so a new game needs no migration."""

from sqlalchemy import BigInteger, Index, String, Text, text
from sqlmodel import Field, SQLModel

from rules.core.play import Role

# The newest migration, and the newest shape of stored state and events, that this release knows.
SCHEMA_REVISION = "0002"
FORMAT_VERSION = 2


class StoredSession(SQLModel):
    """A session's row. JSON is kept as text: it is only ever read whole, and JSONB would reorder it."""

    id: str = Field(primary_key=True)
    game: str
    name: str
    supplied_dice: str
    created_at: str
    format_version: int
    version: int
    closed: bool
    state: str = Field(sa_type=Text)
    # Seats share the row so that one locked read both orders a writer and authenticates it.
    seats: str = Field(sa_type=Text)
    epochs: str = Field(sa_type=Text)
    # Counts the changes that are not events (seats, closing), so that streams notice them.
    revision: int
    # The latest command still standing.
    undoable: int | None
    log_bytes: int = Field(sa_type=BigInteger)
    # What the players may do beyond their role, parted by spaces.
    players_may: str = Field(default="", sa_column_kwargs={"server_default": ""})


class StoredEvent(SQLModel):
    """An event's row."""

    session_id: str = Field(primary_key=True, foreign_key="sessions.id", ondelete="CASCADE")
    version: int = Field(primary_key=True)
    seat: str
    format_version: int
    record: str = Field(sa_type=Text)
    # The bytes of log before this event, which let a page be cut by size before it is read.
    position: int = Field(sa_type=BigInteger)
    # What undoing needs: the patch back to the earlier state, and the command that stood before.
    reverse: str | None = Field(default=None, sa_type=Text)
    previous: int | None = None
    idempotency_key: str | None = None
    fingerprint: str | None = None


# The rows above are plain values, which cost far less to make than the ORM's tracked objects.
class SessionRow(StoredSession, table=True):
    __tablename__ = "sessions"


class EventRow(StoredEvent, table=True):
    __tablename__ = "events"
    __table_args__ = (
        Index(
            "events_idempotency",
            "session_id",
            "seat",
            "idempotency_key",
            unique=True,
            postgresql_where=text("idempotency_key IS NOT NULL"),
            sqlite_where=text("idempotency_key IS NOT NULL"),
        ),
    )


class InvitationRow(SQLModel, table=True):
    __tablename__ = "invitations"

    id: str = Field(primary_key=True)
    session_id: str = Field(foreign_key="sessions.id", ondelete="CASCADE", index=True)
    code_hash: str = Field(unique=True)
    role: Role = Field(sa_type=String)
    # How many are left.
    uses: int
    expires_at: str


class RetryRow(SQLModel, table=True):
    """The first answer to a request that issued a token, without the token."""

    __tablename__ = "retries"

    id: str = Field(primary_key=True)
    session_id: str = Field(foreign_key="sessions.id", ondelete="CASCADE", index=True)
    fingerprint: str
    salt: str
    answer: str = Field(sa_type=Text)
    expires_at: str


SESSIONS = SQLModel.metadata.tables["sessions"]
EVENTS = SQLModel.metadata.tables["events"]
INVITATIONS = SQLModel.metadata.tables["invitations"]
RETRIES = SQLModel.metadata.tables["retries"]
