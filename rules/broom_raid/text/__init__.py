"""The game's ledger and messages, in English and Japanese."""

from ...core.wording import Messages
from . import odds, options, play, released, rules, terms
from .ledger import LEDGER

__all__ = ["LEDGER", "MESSAGES"]

MESSAGES: Messages = {
    **terms.MESSAGES,
    **rules.MESSAGES,
    **play.MESSAGES,
    **odds.MESSAGES,
    **options.MESSAGES,
    **released.MESSAGES,
}
