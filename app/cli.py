"""The `saitei` command."""

import typer
import uvicorn

cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@cli.callback()
def main() -> None:
    """A referee for Japanese tabletop RPGs."""


@cli.command()
def serve(host: str = "127.0.0.1", port: int = 8000, workers: int = 1) -> None:
    """Serve the API."""
    uvicorn.run("app.main:create_app", factory=True, host=host, port=port, workers=workers)
