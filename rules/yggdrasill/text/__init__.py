"""The game's ledger and messages, in English and Japanese."""

from ...core.wording import Messages, Rule

LEDGER: tuple[Rule, ...] = ()
MESSAGES: Messages = {}
