"""The game's ledger and messages, in English and Japanese."""

from ...core.wording import Messages
from . import clauses, combos, notes, odds, play, rules, terms
from .ledger import LEDGER

MESSAGES: Messages = {
    **terms.MESSAGES,
    **clauses.MESSAGES,
    **rules.MESSAGES,
    **combos.MESSAGES,
    **notes.MESSAGES,
    **odds.MESSAGES,
    **play.MESSAGES,
}

__all__ = ["LEDGER", "MESSAGES"]
