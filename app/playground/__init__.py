"""The page at `/`. It is static, and uses only the public API."""

from fastapi import FastAPI


def mount(app: FastAPI) -> None:
    """Add the page's routes."""
