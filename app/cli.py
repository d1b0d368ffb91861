"""The `saitei` command. Each subcommand imports what it needs, since the pool's processes import this module too."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from .settings import Settings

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


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 is all of them.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="How many processes answer requests.")] = 1,
) -> None:
    """Migrate the database, then serve the API."""
    import uvicorn

    from .http.observe import log_config
    from .sessions.migrate import migrate

    with _settings() as settings:
        migrate(settings)
    typer.echo(f"Saitei: playground at http://{host}:{port}/ and API docs at http://{host}:{port}/docs")
    uvicorn.run(
        "app.main:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_config=log_config(settings.log_level),
        access_log=False,  # It would print URLs, and a stream's URL holds its ticket.
        server_header=False,
        http="app.http.connection:GuardedConnection",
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
    from .sessions.database import Database

    async def reset(settings: "Settings") -> str | None:
        async with Database(settings) as database:
            return await seating.reset_gm(database, id)

    with _settings() as settings:
        token = asyncio.run(reset(settings))
    typer.echo(token or _fail(f"There is no session {id}."))


@sessions.command()
def reseed() -> None:
    """Give every open session new dice. Run it after restoring a backup, whose coming dice have been seen."""
    from .sessions import lifecycle
    from .sessions.database import Database

    async def run(settings: "Settings") -> int:
        async with Database(settings) as database:
            return await lifecycle.reseed(database)

    with _settings() as settings:
        typer.echo(f"Sessions with a new dice epoch: {asyncio.run(run(settings))}")
