"""The routes of Yggdrasill."""

from rules.yggdrasill.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game

router = RuleRouter("/v1/yggdrasill", "Yggdrasill")

GAME = Game(
    id="yggdrasill",
    title=router.tag,
    description="鋼鉄のユグドラシル.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
)
