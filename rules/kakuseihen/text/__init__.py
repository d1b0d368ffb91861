"""The game's ledger and messages, in English and Japanese."""

from ...core.wording import Messages
from . import attacks, checks, play, turns
from .ledger import LEDGER

__all__ = ["LEDGER", "MESSAGES"]

MESSAGES: Messages = {**checks.MESSAGES, **attacks.MESSAGES, **turns.MESSAGES, **play.MESSAGES}
