"""The odds of Double Cross, and the search for a combo."""

from rules.dx3.odds import checks
from rules.dx3.text import odds as text

from ..http.rulings import RuleRouter
from .examples import dx3_odds as examples

router = RuleRouter("/v1/dx3", "Double Cross")

router.add(
    "/checks/odds",
    checks.check_odds,
    id="dx3CheckOdds",
    summary="Give the odds of a check",
    description="The exact odds of a check (判定の確率). A fumble, or a pool with no dice, is listed as a total of 0.",
    examples=examples.CHECKS,
    work=checks.pool_work,
)
router.add(
    "/opposed-checks/odds",
    checks.opposed_odds,
    id="dx3OpposedCheckOdds",
    summary="Give the odds of an opposed check",
    description="The exact chance that the acting side wins an opposed check (対決).",
    examples=examples.OPPOSED_CHECKS,
    work=checks.opposed_work,
)

OPERATIONS = router.operations
MESSAGES = text.MESSAGES
