"""The `saitei` command. Each subcommand imports what it needs, since the pool's processes import this module too."""

import asyncio
import os
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, NoReturn, TypeVar

import typer

if TYPE_CHECKING:
    from .sessions.database import Database
    from .sessions.pruning import Listed
    from .settings import Settings

T = TypeVar("T")

cli = typer.Typer(help="A referee for Japanese tabletop RPGs.", no_args_is_help=True, add_completion=False)
cli.pretty_exceptions_enable = False
sessions = typer.Typer(help="Look after stored sessions.", no_args_is_help=True)
cli.add_typer(sessions, name="sessions")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def _settings() -> Iterator["Settings"]:
    """The settings, for a block whose trouble with them or with the database becomes a plain message."""
    from pydantic import ValidationError

    from .http.problems import Failure
    from .sessions.backup import BadBackup
    from .sessions.database import Unusable
    from .settings import Settings

    try:
        settings = Settings()
    except ValidationError as error:
        _fail("\n".join(f"SAITEI_{str(bad['loc'][0]).upper()}: {bad['msg']}" for bad in error.errors()))
    try:
        yield settings
    except (Failure, OSError) as error:
        cause = error.__cause__ or error
        _fail(f"The database in SAITEI_DATABASE_URL cannot be used: {getattr(cause, 'orig', cause)!r}")
    except Unusable as cause:
        _fail(f"The database in SAITEI_DATABASE_URL cannot be used: {cause}")
    except BadBackup as cause:
        _fail(str(cause))


def _on_database(work: Callable[["Database"], Awaitable[T]]) -> T:
    from .sessions.database import Database

    async def run(settings: "Settings") -> T:
        async with Database(settings, patient=True) as database:
            return await work(database)

    with _settings() as settings:
        return asyncio.run(run(settings))


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 is all of them.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="How many processes answer requests.")] = 1,
) -> None:
    """Migrate the database, then serve the API."""
    import uvicorn

    from .http.connection import GuardedConnection
    from .http.observe import log_config
    from .sessions.migrate import migrate

    with _settings() as settings:
        migrate(settings)
    at = f"http://{host}:{port}"
    typer.echo(f"Saitei: the table at {at}/table, playground at {at}/ and API docs at {at}/docs")
    with ExitStack() as held:
        if workers > 1 and not settings.metrics_folder:
            os.environ["SAITEI_METRICS_FOLDER"] = held.enter_context(TemporaryDirectory(prefix="saitei-metrics-"))
        uvicorn.run(
            "app.main:create_app",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            log_config=log_config(settings.log_level),
            access_log=False,  # It would print URLs, and a stream's URL holds its ticket.
            server_header=False,
            http=GuardedConnection,
            ws="none",
            timeout_graceful_shutdown=5,
        )


@cli.command()
def migrate() -> None:
    """Bring the database up to this release's schema."""
    from .sessions.migrate import migrate

    with _settings() as settings:
        migrate(settings)
    typer.echo("The database is up to date.")


@cli.command()
def backup(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="Where to write it.")],
    replace: Annotated[bool, typer.Option("--replace", help="Write over a file that is there.")] = False,
) -> None:
    """Copy every session into one file. The servers may keep running."""
    from .sessions.backup import back_up

    if file.exists() and not replace:
        _fail(f"{file} exists. Give --replace to write over it.")
    typer.echo(f"Sessions in {file}: {_on_database(lambda database: back_up(database, file))}")


@cli.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup, or a SQLite database.")],
    replace: Annotated[bool, typer.Option("--replace", help="Delete the sessions that the database holds.")] = False,
) -> None:
    """Fill the database from a backup, with new dice for its open sessions. Stop the servers first."""
    from .sessions import backup
    from .sessions.database import sqlite_file
    from .sessions.migrate import migrate

    with _settings() as settings:
        live = sqlite_file(settings)
        backup.check(file, live)
        if replace and live and (aside := backup.set_aside_if_damaged(live)):
            typer.echo(f"The database was damaged, and is kept as {aside}")
        migrate(settings)
    count = _on_database(lambda database: backup.restore(database, file, replace=replace))
    typer.echo(f"Sessions restored: {count}. The open ones have a new dice epoch.")


@cli.command()
def verify(
    export: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A session's export.")],
    commitments: Annotated[list[str] | None, typer.Argument(help="Those that you noted during play.")] = None,
) -> None:
    """Recheck every die that the server rolled in a closed session."""
    from rules.core.wording import Speaker

    from .catalogue import MESSAGES
    from .sessions import archive, verifying

    try:
        findings = verifying.verify(export)
    except archive.Damaged as damage:
        _fail(Speaker(MESSAGES, "en")(damage.phrase))
    typer.echo("\n".join(findings.report()))
    if faults := findings.faults([commitment.strip().lower() for commitment in commitments or ()]):
        _fail("\n".join(faults))
    if not commitments:
        typer.echo("No commitment was given: this proves nothing unless each one above is one that you saw in play.")


@cli.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    import json

    from .main import openapi_document

    typer.echo(json.dumps(openapi_document(), ensure_ascii=False, indent=1).encode())


@sessions.command()
def reset_gm(id: Annotated[str, typer.Argument(help="The session's id.")]) -> None:
    """Print a new token for the session's first GM seat. Its old token stops working."""
    from .sessions import seating

    typer.echo(_on_database(lambda database: seating.reset_gm(database, id)) or _fail(f"There is no session {id}."))


@sessions.command()
def reseed() -> None:
    """Give every open session new dice. Run it after restoring with another tool than `saitei restore`."""
    from .sessions import lifecycle

    typer.echo(f"Sessions with a new dice epoch: {_on_database(lifecycle.reseed)}")


IdleDays = Annotated[int, typer.Option(min=0, max=36_500, help="Only sessions with no event for so many days.")]
OnlyClosed = Annotated[bool, typer.Option("--closed", help="Only closed sessions.")]


@sessions.command("list")
def list_sessions(idle_days: IdleDays = 0, closed: OnlyClosed = False) -> None:
    """Print the sessions, one a line, with tabs between the columns."""
    from .sessions import pruning

    async def show(database: "Database") -> None:
        typer.echo("id\tgame\tstatus\tevents\tlog_bytes\topened\tlast_played\tname")
        async for session in pruning.listed(database, idle_days, only_closed=closed):
            typer.echo(_line(session))

    _on_database(show)


@sessions.command()
def prune(
    idle_days: IdleDays,
    closed: OnlyClosed = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print them, and delete nothing.")] = False,
) -> None:
    """Delete idle sessions for good, and print each."""
    from .sessions import pruning

    async def delete(database: "Database") -> int:
        count = 0
        async for session in pruning.listed(database, idle_days, only_closed=closed):
            if dry_run or await pruning.remove(database, session):
                typer.echo(_line(session))
                count += 1
        return count

    typer.echo(f"Sessions {'to delete' if dry_run else 'deleted'}: {_on_database(delete)}")


def _line(session: "Listed") -> bytes:
    status = "importing" if not session.game else "closed" if session.closed else "open"
    times = (f"{time:%Y-%m-%dT%H:%MZ}" for time in (session.created_at, session.last_played))
    # A name is a user's text, and must not steer the terminal or forge a line.
    name = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", " ", session.name)
    columns = (session.id, session.game, status, session.version, session.log_bytes, *times, name)
    return "\t".join(map(str, columns)).encode()
