"""BCDice-API v2, under /bcdice."""

from .routes import HANDLERS, router
from .text import MESSAGES

__all__ = ["HANDLERS", "MESSAGES", "router"]
