"""The game's ledger and messages, in English and Japanese."""

from ...core.wording import Messages
from . import labels, play, released, rules, summaries, terms
from .ledger import LEDGER

__all__ = ["LEDGER", "MESSAGES"]

MESSAGES: Messages = {
    key: text for part in (terms, rules, play, summaries, labels, released) for key, text in part.MESSAGES.items()
}
