"""BCDice-API v2, under /bcdice."""

from .routes import HANDLERS, roll_router, router
from .text import MESSAGES

__all__ = ["HANDLERS", "MESSAGES", "roll_router", "router"]
