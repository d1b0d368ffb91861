"""The routes of Broom Raid."""

from rules.broom_raid.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game

router = RuleRouter("/v1/broom-raid", "Broom Raid")

GAME = Game(
    id="broom-raid",
    title=router.tag,
    description="Broom Raid (ブルームレイド), a race for Night Wizard.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
)
