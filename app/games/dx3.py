"""The routes of Double Cross."""

from rules.dx3.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game

router = RuleRouter("/v1/dx3", "Double Cross")

GAME = Game(
    id="dx3",
    title=router.tag,
    description="Double Cross The 3rd Edition (ダブルクロス The 3rd Edition).",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
)
