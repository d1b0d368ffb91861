"""HTTP and storage. No game rule lives here."""

from pathlib import Path

VERSION = "1.1.0"


def shipped(folder: str) -> Path:
    """`alembic` or `openapi`: beside this package in a checkout, and inside it in a wheel."""
    package = Path(__file__).parent
    packaged = package / "shipped" / folder
    return packaged if packaged.is_dir() else package.parent / folder
