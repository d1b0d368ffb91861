"""The game's ledger and messages, in English and Japanese."""

from ...core.wording import Messages
from . import attacks, checks, labels, lines, play, released, turns
from .ledger import LEDGER

__all__ = ["LEDGER", "MESSAGES"]

MESSAGES: Messages = {
    **checks.MESSAGES,
    **attacks.MESSAGES,
    **turns.MESSAGES,
    **play.MESSAGES,
    **lines.MESSAGES,
    **labels.MESSAGES,
    **released.MESSAGES,
}
