"""BCDice-API v2, under /bcdice."""

from .routes import OPERATIONS
from .text import MESSAGES

__all__ = ["MESSAGES", "OPERATIONS"]
