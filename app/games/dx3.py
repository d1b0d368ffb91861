"""The routes of Double Cross."""

from rules.dx3.attacks import roll_attack
from rules.dx3.backtrack import roll_backtrack
from rules.dx3.builds import validate_build
from rules.dx3.checks import roll_check, roll_opposed
from rules.dx3.combos.resolve import resolve_combo
from rules.dx3.encroachment import check_impulse, enter_scene, find_bonus
from rules.dx3.odds.attacks import attack_odds, attack_work
from rules.dx3.odds.backtrack import backtrack_odds, backtrack_work
from rules.dx3.odds.checks import check_odds, opposed_odds, opposed_work, pool_work
from rules.dx3.order import order_declarations
from rules.dx3.play import PLAY
from rules.dx3.search.combos import search_combos, search_work
from rules.dx3.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game
from .examples import dx3 as examples
from .examples import dx3_odds as odds_examples

router = RuleRouter("/v1/dx3", "Double Cross")

router.add(
    "/combos/resolve",
    resolve_combo,
    id="dx3ResolveCombo",
    summary="Resolve a combo",
    description="Says whether effects combine (組み合わせ) and merges them. An illegal combo gets every violation at once. "
    "A legal one gets the choices still open to its user, and in `decided_by` what decided each field.",
    examples=examples.COMBOS,
)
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
router.add(
    "/builds/validate",
    validate_build,
    id="dx3ValidateBuild",
    summary="Validate a build",
    description="Checks a PC's effects against its breed (ブリード), adds the automatic effects and gives each level cap.",
    examples=examples.BUILDS,
)
router.add(
    "/attacks",
    roll_attack,
    id="dx3RollAttack",
    summary="Roll an attack",
    description="An attack (攻撃) by a combo on one or many targets: one check, each target's reaction, one damage roll. "
    "An illegal combo, an open choice or a target out of reach is refused. "
    "Dice: the check, any dice in the cost, each dodge in the order of `targets`, then damage if anyone is hit.",
    examples=examples.ATTACKS,
    rolls=True,
)
router.add(
    "/declarations/order",
    order_declarations,
    id="dx3OrderDeclarations",
    summary="Order simultaneous declarations",
    description="Orders the characters who declare at one timing: by initiative (行動値), then PCs first, then as sent.",
    examples=examples.DECLARATIONS,
)
router.add(
    "/encroachment-bonuses",
    find_bonus,
    id="dx3FindEncroachmentBonus",
    summary="Find the encroachment bonus",
    description="Gives the dice and effect levels that an encroachment (侵蝕率) adds.",
    examples=examples.BONUSES,
)
router.add(
    "/scene-entries",
    enter_scene,
    id="dx3EnterScene",
    summary="Enter a scene",
    description="Raises encroachment for entering a scene (登場侵蝕). Dice: one d10.",
    examples=examples.SCENE_ENTRIES,
    rolls=True,
)
router.add(
    "/impulse-checks",
    check_impulse,
    id="dx3RollImpulseCheck",
    summary="Roll an impulse check",
    description="Rolls Will against an impulse (衝動判定). Dice: the check's waves, then 2d10 of encroachment.",
    examples=examples.IMPULSE_CHECKS,
    rolls=True,
)
router.add(
    "/backtracks",
    roll_backtrack,
    id="dx3RollBacktrack",
    summary="Roll a backtrack",
    description="Lowers encroachment at a scenario's end (バックトラック). "
    "Dice: the E-Loises, the Loises, then the extra roll if it is asked for and needed.",
    examples=examples.BACKTRACKS,
    rolls=True,
)
router.add(
    "/checks/odds",
    check_odds,
    id="dx3CheckOdds",
    summary="Give the odds of a check",
    description="The exact odds of a check (判定の確率). A fumble, or a pool with no dice, is listed as a total of 0.",
    examples=odds_examples.CHECKS,
    work=pool_work,
)
router.add(
    "/opposed-checks/odds",
    opposed_odds,
    id="dx3OpposedCheckOdds",
    summary="Give the odds of an opposed check",
    description="The exact chance that the acting side wins an opposed check (対決).",
    examples=odds_examples.OPPOSED_CHECKS,
    work=opposed_work,
)
router.add(
    "/attacks/odds",
    attack_odds,
    id="dx3AttackOdds",
    summary="Give the odds of an attack",
    description="The exact chance to hit and distribution of damage for each target, with the damage dice that a "
    "higher total adds. An illegal attack is refused as the attack route refuses it.",
    examples=odds_examples.ATTACKS,
    work=attack_work,
)
router.add(
    "/backtracks/odds",
    backtrack_odds,
    id="dx3BacktrackOdds",
    summary="Give the odds of a backtrack",
    description="The exact chance of ending below 100% (生還率), with and without doubling and the extra roll.",
    examples=odds_examples.BACKTRACKS,
    work=backtrack_work,
)
router.add(
    "/combos/search",
    search_combos,
    id="dx3SearchCombos",
    summary="Find the best combos",
    description="The best legal major-action attack with one skill at each cost, by expected damage or by chance to "
    "hit. The search is exact. It counts its work as it goes, and stops with `work_budget` rather than approximate.",
    examples=odds_examples.SEARCHES,
    work=search_work,
)

GAME = Game(
    id="dx3",
    title=router.tag,
    description="Double Cross The 3rd Edition (ダブルクロス The 3rd Edition).",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
    play=PLAY,
)
