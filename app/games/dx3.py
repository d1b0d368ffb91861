"""The routes of Double Cross."""

from typing import Annotated

from fastapi import APIRouter, Response

from rules.core.odds import CheckOdds
from rules.dx3.attacks import Attack, AttackResult, roll_attack
from rules.dx3.backtrack import Backtrack, BacktrackResult, roll_backtrack
from rules.dx3.builds import Build, BuildResult, validate_build
from rules.dx3.checks import Check, CheckResult, OpposedCheck, OpposedCheckResult, roll_check, roll_opposed
from rules.dx3.combos.model import ComboResult, Declaration
from rules.dx3.combos.resolve import resolve_combo
from rules.dx3.encroachment import (
    Bonus,
    Encroachment,
    ImpulseCheck,
    ImpulseResult,
    RiseResult,
    check_impulse,
    enter_scene,
    find_bonus,
)
from rules.dx3.odds.attacks import AttackOddsResult, AttackQuestion, attack_odds, attack_work
from rules.dx3.odds.backtrack import BacktrackOdds, backtrack_odds, backtrack_work
from rules.dx3.odds.checks import OpposedOdds, check_odds, opposed_odds, opposed_work, pool_work
from rules.dx3.order import Declarers, OrderResult, order_declarations
from rules.dx3.play import PLAY
from rules.dx3.search.combos import search_combos, search_work
from rules.dx3.search.model import ComboSearch, ComboSearchResult
from rules.dx3.text import LEDGER, MESSAGES

from ..http.dependencies import Client
from ..http.routing import JsonRoute, json_body
from ..http.rulings import DICE_PROBLEMS, HEAVY_PROBLEMS, RULE_PROBLEMS, dice_body, heavy_ruling, ruling, ruling_of
from .entry import Game
from .examples import dx3 as examples
from .examples import dx3_odds as odds_examples
from .examples.dx3_session import GUIDE

TITLE = "Double Cross"
router = APIRouter(prefix="/v1/dx3", tags=[TITLE], route_class=JsonRoute)


@router.post(
    "/checks",
    operation_id="dx3RollCheck",
    summary="Roll a check",
    response_model=ruling_of(CheckResult),
    responses=DICE_PROBLEMS,
)
async def dx3_roll_check(body: Annotated[Check, dice_body(examples.CHECKS)], client: Client) -> Response:
    """Rolls a pool of d10 in which criticals roll again (判定). Dice: wave by wave."""
    return await ruling(roll_check, body, client)


@router.post(
    "/combos/resolve",
    operation_id="dx3ResolveCombo",
    summary="Resolve a combo",
    response_model=ruling_of(ComboResult),
    responses=RULE_PROBLEMS,
)
async def dx3_resolve_combo(body: Annotated[Declaration, json_body(examples.COMBOS)], client: Client) -> Response:
    """Says whether effects combine (組み合わせ) and merges them. An illegal combo gets every violation at once. A legal
    one gets the choices still open to its user, and in `decided_by` what decided each field.
    """
    return await ruling(resolve_combo, body, client)


@router.post(
    "/opposed-checks",
    operation_id="dx3RollOpposedCheck",
    summary="Roll an opposed check",
    response_model=ruling_of(OpposedCheckResult),
    responses=DICE_PROBLEMS,
)
async def dx3_roll_opposed_check(
    body: Annotated[OpposedCheck, dice_body(examples.OPPOSED_CHECKS)], client: Client
) -> Response:
    """Rolls both sides of an opposed check (対決); the reacting side wins a tie. Dice: the action's waves, then the
    reaction's, unless the action fumbled or had no dice.
    """
    return await ruling(roll_opposed, body, client)


@router.post(
    "/builds/validate",
    operation_id="dx3ValidateBuild",
    summary="Validate a build",
    response_model=ruling_of(BuildResult),
    responses=RULE_PROBLEMS,
)
async def dx3_validate_build(body: Annotated[Build, json_body(examples.BUILDS)], client: Client) -> Response:
    """Checks a PC's effects against its breed (ブリード), adds the automatic effects and gives each level cap."""
    return await ruling(validate_build, body, client)


@router.post(
    "/attacks",
    operation_id="dx3RollAttack",
    summary="Roll an attack",
    response_model=ruling_of(AttackResult),
    responses=DICE_PROBLEMS,
)
async def dx3_roll_attack(body: Annotated[Attack, dice_body(examples.ATTACKS)], client: Client) -> Response:
    """An attack (攻撃) by a combo on one or many targets: one check, each target's reaction, one damage roll. An
    illegal combo, an open choice or a target out of reach is refused. Dice: the check, any dice in the cost,
    each dodge in the order of `targets`, then damage if anyone is hit.
    """
    return await ruling(roll_attack, body, client)


@router.post(
    "/declarations/order",
    operation_id="dx3OrderDeclarations",
    summary="Order simultaneous declarations",
    response_model=ruling_of(OrderResult),
    responses=RULE_PROBLEMS,
)
async def dx3_order_declarations(
    body: Annotated[Declarers, json_body(examples.DECLARATIONS)], client: Client
) -> Response:
    """Orders the characters who declare at one timing: by initiative (行動値), then PCs first, then as sent."""
    return await ruling(order_declarations, body, client)


@router.post(
    "/encroachment-bonuses",
    operation_id="dx3FindEncroachmentBonus",
    summary="Find the encroachment bonus",
    response_model=ruling_of(Bonus),
    responses=RULE_PROBLEMS,
)
async def dx3_find_encroachment_bonus(
    body: Annotated[Encroachment, json_body(examples.BONUSES)], client: Client
) -> Response:
    """Gives the dice and effect levels that an encroachment (侵蝕率) adds."""
    return await ruling(find_bonus, body, client)


@router.post(
    "/scene-entries",
    operation_id="dx3EnterScene",
    summary="Enter a scene",
    response_model=ruling_of(RiseResult),
    responses=DICE_PROBLEMS,
)
async def dx3_enter_scene(body: Annotated[Encroachment, dice_body(examples.SCENE_ENTRIES)], client: Client) -> Response:
    """Raises encroachment for entering a scene (登場侵蝕). Dice: one d10."""
    return await ruling(enter_scene, body, client)


@router.post(
    "/impulse-checks",
    operation_id="dx3RollImpulseCheck",
    summary="Roll an impulse check",
    response_model=ruling_of(ImpulseResult),
    responses=DICE_PROBLEMS,
)
async def dx3_roll_impulse_check(
    body: Annotated[ImpulseCheck, dice_body(examples.IMPULSE_CHECKS)], client: Client
) -> Response:
    """Rolls Will against an impulse (衝動判定). Dice: the check's waves, then 2d10 of encroachment."""
    return await ruling(check_impulse, body, client)


@router.post(
    "/backtracks",
    operation_id="dx3RollBacktrack",
    summary="Roll a backtrack",
    response_model=ruling_of(BacktrackResult),
    responses=DICE_PROBLEMS,
)
async def dx3_roll_backtrack(body: Annotated[Backtrack, dice_body(examples.BACKTRACKS)], client: Client) -> Response:
    """Lowers encroachment at a scenario's end (バックトラック). Dice: the E-Loises, the Loises, then the extra roll if it
    is asked for and needed.
    """
    return await ruling(roll_backtrack, body, client)


@router.post(
    "/checks/odds",
    operation_id="dx3CheckOdds",
    summary="Give the odds of a check",
    response_model=ruling_of(CheckOdds),
    responses=HEAVY_PROBLEMS,
)
async def dx3_check_odds(body: Annotated[Check, json_body(odds_examples.CHECKS)], client: Client) -> Response:
    """The exact odds of a check (判定の確率). A fumble, or a pool with no dice, is listed as a total of 0."""
    return await heavy_ruling(check_odds, body, pool_work, client)


@router.post(
    "/opposed-checks/odds",
    operation_id="dx3OpposedCheckOdds",
    summary="Give the odds of an opposed check",
    response_model=ruling_of(OpposedOdds),
    responses=HEAVY_PROBLEMS,
)
async def dx3_opposed_check_odds(
    body: Annotated[OpposedCheck, json_body(odds_examples.OPPOSED_CHECKS)], client: Client
) -> Response:
    """The exact chance that the acting side wins an opposed check (対決)."""
    return await heavy_ruling(opposed_odds, body, opposed_work, client)


@router.post(
    "/attacks/odds",
    operation_id="dx3AttackOdds",
    summary="Give the odds of an attack",
    response_model=ruling_of(AttackOddsResult),
    responses=HEAVY_PROBLEMS,
)
async def dx3_attack_odds(
    body: Annotated[AttackQuestion, json_body(odds_examples.ATTACKS)], client: Client
) -> Response:
    """The exact chance to hit and distribution of damage for each target, with the damage dice that a higher total
    adds. An illegal attack is refused as the attack route refuses it.
    """
    return await heavy_ruling(attack_odds, body, attack_work, client)


@router.post(
    "/backtracks/odds",
    operation_id="dx3BacktrackOdds",
    summary="Give the odds of a backtrack",
    response_model=ruling_of(BacktrackOdds),
    responses=HEAVY_PROBLEMS,
)
async def dx3_backtrack_odds(
    body: Annotated[Backtrack, json_body(odds_examples.BACKTRACKS)], client: Client
) -> Response:
    """The exact chance of ending below 100% (生還率), with and without doubling and the extra roll."""
    return await heavy_ruling(backtrack_odds, body, backtrack_work, client)


@router.post(
    "/combos/search",
    operation_id="dx3SearchCombos",
    summary="Find the best combos",
    response_model=ruling_of(ComboSearchResult),
    responses=HEAVY_PROBLEMS,
)
async def dx3_search_combos(
    body: Annotated[ComboSearch, json_body(odds_examples.SEARCHES)], client: Client
) -> Response:
    """The best legal major-action attack with one skill at each cost, by expected damage or by chance to hit. The
    search is exact. It counts its work as it goes, and stops with `work_budget` rather than approximate.
    """
    return await heavy_ruling(search_combos, body, search_work, client)


GAME = Game(
    id="dx3",
    title=TITLE,
    description="Double Cross The 3rd Edition (ダブルクロス The 3rd Edition).",
    ledger=LEDGER,
    messages=MESSAGES,
    router=router,
    play=PLAY,
    guide=GUIDE,
)
