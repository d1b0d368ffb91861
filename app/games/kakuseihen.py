"""The routes of Kakuseihen."""

from rules.kakuseihen.checks import roll_check
from rules.kakuseihen.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game
from .examples import kakuseihen as examples

router = RuleRouter("/v1/kakuseihen", "Kakuseihen")

router.add(
    "/checks",
    roll_check,
    id="kakuseihenRollCheck",
    summary="Roll a check",
    description="A percentile check (判定) with its modifiers, doubles, automatic success and weapon accidents. "
    "To reroll with fate, send the same body again: a raised value stays raised.\n\n"
    "Dice: two d10, then two more if the weapon wears. An automatic success rolls none.",
    examples=examples.CHECKS,
    rolls=True,
)

GAME = Game(
    id="kakuseihen",
    title=router.tag,
    description="真・女神転生TRPG 覚醒篇, with one table's house rules.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
)
