"""The routes of Double Cross."""

from rules.dx3.checks import roll_check, roll_opposed
from rules.dx3.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game
from .examples import dx3 as examples

router = RuleRouter("/v1/dx3", "Double Cross")

router.add(
    "/checks",
    roll_check,
    id="dx3RollCheck",
    summary="Roll a check",
    description="Rolls a pool of d10 in which criticals roll again (判定). Dice: wave by wave.",
    examples=examples.CHECKS,
    rolls=True,
)
router.add(
    "/opposed-checks",
    roll_opposed,
    id="dx3RollOpposedCheck",
    summary="Roll an opposed check",
    description="Rolls both sides of an opposed check (対決); the reacting side wins a tie. "
    "Dice: the action's waves, then the reaction's, unless the action fumbled or had no dice.",
    examples=examples.OPPOSED_CHECKS,
    rolls=True,
)

GAME = Game(
    id="dx3",
    title=router.tag,
    description="Double Cross The 3rd Edition (ダブルクロス The 3rd Edition).",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
)
