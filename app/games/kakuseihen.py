"""The routes of Kakuseihen."""

from rules.kakuseihen.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game

router = RuleRouter("/v1/kakuseihen", "Kakuseihen")

GAME = Game(
    id="kakuseihen",
    title=router.tag,
    description="真・女神転生TRPG 覚醒篇, with one table's house rules.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
)
