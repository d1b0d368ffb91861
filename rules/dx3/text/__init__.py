"""The game's ledger and messages, in English and Japanese."""

from ...core.wording import Messages
from . import clauses, combos, moves, notes, odds, pieces, play, released, rules, summaries, terms
from .ledger import LEDGER

MESSAGES: Messages = {
    **terms.MESSAGES,
    **clauses.MESSAGES,
    **rules.MESSAGES,
    **combos.MESSAGES,
    **notes.MESSAGES,
    **odds.MESSAGES,
    **pieces.MESSAGES,
    **play.MESSAGES,
    **summaries.MESSAGES,
    **moves.MESSAGES,
    **released.MESSAGES,
}

__all__ = ["LEDGER", "MESSAGES"]
