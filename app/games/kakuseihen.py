"""The routes of Kakuseihen."""

from typing import Annotated

from fastapi import APIRouter, Response

from rules.kakuseihen.actions import CATALOGUE, Catalogue
from rules.kakuseihen.attacks import AttackQuestion, AttackResult, roll_attack
from rules.kakuseihen.checks import CheckQuestion, CheckResult, roll_check
from rules.kakuseihen.damage import DamageQuestion, DamageResult, roll_damage
from rules.kakuseihen.fate import (
    AllowanceQuestion,
    AllowanceResult,
    FateEffectQuestion,
    FateEffectResult,
    count_allowance,
    price_fate,
)
from rules.kakuseihen.initiative import InitiativeQuestion, InitiativeResult, order_initiative
from rules.kakuseihen.odds import AttackOdds, AttackOddsQuestion, CheckOdds, attack_odds, attack_work, check_odds
from rules.kakuseihen.play import PLAY
from rules.kakuseihen.reactions import EvasionQuestion, EvasionResult, count_evasion
from rules.kakuseihen.statuses import RecoveryQuestion, RecoveryResult, roll_recovery
from rules.kakuseihen.text import LEDGER, MESSAGES
from rules.kakuseihen.turns import TurnQuestion, TurnResult, validate_turn

from ..http.dependencies import Client, Voice
from ..http.replies import reply
from ..http.routing import JsonRoute, json_body
from ..http.rulings import DICE_PROBLEMS, HEAVY_PROBLEMS, RULE_PROBLEMS, dice_body, heavy_ruling, ruling, ruling_of
from .entry import Game
from .examples import kakuseihen as examples
from .examples.kakuseihen_session import GUIDE

TITLE = "Kakuseihen"
router = APIRouter(prefix="/v1/kakuseihen", tags=[TITLE], route_class=JsonRoute)


@router.post(
    "/checks",
    operation_id="kakuseihenRollCheck",
    summary="Roll a check",
    response_model=ruling_of(CheckResult),
    responses=DICE_PROBLEMS,
)
async def kakuseihen_roll_check(body: Annotated[CheckQuestion, dice_body(examples.CHECKS)], client: Client) -> Response:
    """A percentile check (判定) with its modifiers, doubles, automatic success and weapon accidents. To reroll with
    fate, send the same body again: a raised value stays raised.

    Dice: two d10, then two more if the weapon wears. An automatic success rolls none.
    """
    return await ruling(roll_check, body, client)


@router.post(
    "/checks/odds",
    operation_id="kakuseihenCheckOdds",
    summary="Get the odds of a check",
    response_model=ruling_of(CheckOdds),
    responses=RULE_PROBLEMS,
)
async def kakuseihen_check_odds(body: Annotated[CheckQuestion, json_body(examples.CHECKS)], client: Client) -> Response:
    """The exact chances of a check (判定), of a fate reroll saving it, and of a weapon accident. The distribution's
    values are the readings.
    """
    return await ruling(check_odds, body, client)


@router.post(
    "/damage",
    operation_id="kakuseihenRollDamage",
    summary="Roll damage",
    response_model=ruling_of(DamageResult),
    responses=DICE_PROBLEMS,
)
async def kakuseihen_roll_damage(
    body: Annotated[DamageQuestion, dice_body(examples.DAMAGE)], client: Client
) -> Response:
    """Power (威力) with fate and spread, through affinity, a fumbled dodge and defense.

    Dice: d6, each finishing its chain of sixes before the next.
    """
    return await ruling(roll_damage, body, client)


@router.post(
    "/attacks",
    operation_id="kakuseihenRollAttack",
    summary="Resolve an attack",
    response_model=ruling_of(AttackResult),
    responses=DICE_PROBLEMS,
)
async def kakuseihen_roll_attack(
    body: Annotated[AttackQuestion, dice_body(examples.ATTACKS)], client: Client
) -> Response:
    """One attack (攻撃): the check, weapon accidents, each target's reaction, power, affinity and side effects. A
    second semi-auto shot or an extra attack is another request, with the weapon as this one left it.

    Dice: the attacker's two d10 and any wear; on a success, two d10 for each reaction in the order of `targets`;
    then, if anybody is hit, one set of power dice for all.
    """
    return await ruling(roll_attack, body, client)


@router.post(
    "/attacks/odds",
    operation_id="kakuseihenAttackOdds",
    summary="Get the odds of an attack",
    response_model=ruling_of(AttackOdds),
    responses=HEAVY_PROBLEMS,
)
async def kakuseihen_attack_odds(
    body: Annotated[AttackOddsQuestion, json_body(examples.ATTACK_ODDS)], client: Client
) -> Response:
    """The exact chance that one attack hits one target, its damage, and the chance to take `hp`. Criticals,
    defenses, and heavy and power hits each count with their own damage.
    """
    return await heavy_ruling(attack_odds, body, attack_work, client)


@router.post(
    "/turns/validate",
    operation_id="kakuseihenValidateTurn",
    summary="Validate a turn",
    response_model=ruling_of(TurnResult),
    responses=RULE_PROBLEMS,
)
async def kakuseihen_validate_turn(
    body: Annotated[TurnQuestion, json_body(examples.TURNS)], client: Client
) -> Response:
    """Whether these actions fit in one turn (手番), with every violation and the modifiers that follow."""
    return await ruling(validate_turn, body, client)


@router.post(
    "/initiatives",
    operation_id="kakuseihenOrderInitiative",
    summary="Order the initiative",
    response_model=ruling_of(InitiativeResult),
    responses=RULE_PROBLEMS,
)
async def kakuseihen_order_initiative(
    body: Annotated[InitiativeQuestion, json_body(examples.INITIATIVE)], client: Client
) -> Response:
    """The order of action (行動順) by movement, with waiting and delaying. Ties keep the order sent."""
    return await ruling(order_initiative, body, client)


@router.post(
    "/fate/allowances",
    operation_id="kakuseihenCountFateAllowance",
    summary="Count a day's fate",
    response_model=ruling_of(AllowanceResult),
    responses=RULE_PROBLEMS,
)
async def kakuseihen_count_fate_allowance(
    body: Annotated[AllowanceQuestion, json_body(examples.FATE_ALLOWANCES)], client: Client
) -> Response:
    """How many fate points (命運) a character may still spend on an in-game day, scenario fate included."""
    return await ruling(count_allowance, body, client)


@router.post(
    "/fate/effects",
    operation_id="kakuseihenCountFateEffects",
    summary="See what fate buys",
    response_model=ruling_of(FateEffectResult),
    responses=RULE_PROBLEMS,
)
async def kakuseihen_count_fate_effects(
    body: Annotated[FateEffectQuestion, json_body(examples.FATE_EFFECTS)], client: Client
) -> Response:
    """The healing, or the power dice, that fate points (命運) buy at an awakening stage."""
    return await ruling(price_fate, body, client)


@router.post(
    "/evasions",
    operation_id="kakuseihenCountEvasion",
    summary="Count evasion values",
    response_model=ruling_of(EvasionResult),
    responses=RULE_PROBLEMS,
)
async def kakuseihen_count_evasion(
    body: Annotated[EvasionQuestion, json_body(examples.EVASIONS)], client: Client
) -> Response:
    """Melee, ranged and magic evasion (回避) from the rulebook's values."""
    return await ruling(count_evasion, body, client)


@router.post(
    "/recoveries",
    operation_id="kakuseihenRollRecovery",
    summary="Roll to recover from a status",
    response_model=ruling_of(RecoveryResult),
    responses=DICE_PROBLEMS,
)
async def kakuseihen_roll_recovery(
    body: Annotated[RecoveryQuestion, dice_body(examples.RECOVERIES)], client: Client
) -> Response:
    """A check to remove a bad status (BS), in battle or after it.

    Dice: two d10.
    """
    return await ruling(roll_recovery, body, client)


@router.get(
    "/actions", operation_id="kakuseihenListActions", summary="List actions and timings", response_model=Catalogue
)
async def kakuseihen_list_actions(voice: Voice) -> Response:
    """Every action (行動) with its class and any check that it needs, and every timing of skills."""
    return reply(CATALOGUE, voice)


GAME = Game(
    id="kakuseihen",
    title=TITLE,
    description="真・女神転生TRPG 覚醒篇, with one table's house rules.",
    ledger=LEDGER,
    messages=MESSAGES,
    router=router,
    play=PLAY,
    guide=GUIDE,
)
