"""The odds of Double Cross, and the search for a combo."""

from rules.dx3.odds import attacks, backtrack, checks
from rules.dx3.search import combos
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
router.add(
    "/attacks/odds",
    attacks.attack_odds,
    id="dx3AttackOdds",
    summary="Give the odds of an attack",
    description="The exact chance to hit and distribution of damage for each target, with the damage dice that a "
    "higher total adds. An illegal attack is refused as the attack route refuses it.",
    examples=examples.ATTACKS,
    work=attacks.attack_work,
)
router.add(
    "/backtracks/odds",
    backtrack.backtrack_odds,
    id="dx3BacktrackOdds",
    summary="Give the odds of a backtrack",
    description="The exact chance of ending below 100% (生還率), with and without doubling and the extra roll.",
    examples=examples.BACKTRACKS,
    work=backtrack.backtrack_work,
)
router.add(
    "/combos/search",
    combos.search_combos,
    id="dx3SearchCombos",
    summary="Find the best combos",
    description="The best legal major-action attack with one skill at each cost, by expected damage or by chance to "
    "hit. The search is exact. It counts its work as it goes, and stops with `work_budget` rather than approximate.",
    examples=examples.SEARCHES,
    work=combos.search_work,
)

OPERATIONS = router.operations
MESSAGES = text.MESSAGES
