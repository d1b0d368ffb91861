"""The `saitei` command, run in this process."""

from typer.testing import CliRunner

from app.cli import cli


def saitei(url, *arguments, status=0):
    """Run it on a database, require an exit status, and give what it printed."""
    ran = CliRunner().invoke(cli, [*map(str, arguments)], env={"SAITEI_DATABASE_URL": url}, catch_exceptions=False)
    assert ran.exit_code == status, ran.output
    return ran.output
