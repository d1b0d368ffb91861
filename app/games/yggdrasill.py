"""The routes of Yggdrasill."""

from typing import Annotated

from fastapi import APIRouter, Response

from rules.yggdrasill import ae, attacks, care, checks, contests, ending, initiative, odds, rises, skills, states
from rules.yggdrasill.play import PLAY
from rules.yggdrasill.runaway import ConditionResult
from rules.yggdrasill.text import LEDGER, MESSAGES

from ..http.dependencies import Client
from ..http.routing import JsonRoute, json_body
from ..http.rulings import DICE_PROBLEMS, HEAVY_PROBLEMS, RULE_PROBLEMS, dice_body, heavy_ruling, ruling, ruling_of
from .entry import Game
from .examples import yggdrasill as examples
from .examples.yggdrasill_session import GUIDE

TITLE = "Yggdrasill"
router = APIRouter(prefix="/v1/yggdrasill", tags=[TITLE], route_class=JsonRoute)


@router.post(
    "/checks",
    operation_id="yggdrasillRollCheck",
    summary="Roll a check",
    response_model=ruling_of(checks.CheckResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_check(body: Annotated[checks.Check, dice_body(examples.CHECKS)], client: Client) -> Response:
    """A skill check (技能判定) with its criticals, fumbles and AE. The total must exceed the target, unless
    `house_rules.tie_succeeds` is set. Dice: all initial dice, then the fumble dice, then the critical dice wave
    by wave.
    """
    return await ruling(checks.roll_check, body, client)


@router.post(
    "/replacements",
    operation_id="yggdrasillPriceReplacement",
    summary="Price a replacement AE",
    response_model=ruling_of(ae.ReplacementResult),
    responses=RULE_PROBLEMS,
)
async def yggdrasill_price_replacement(
    body: Annotated[ae.ReplacementUse, json_body(examples.REPLACEMENTS)], client: Client
) -> Response:
    """The value and cost of a replacement AE (置き換え系AE). To roll with it, send the same fields as `replacement` in a
    check or in a side of a contest.
    """
    return await ruling(ae.price_replacement, body, client)


@router.post(
    "/faint-rolls",
    operation_id="yggdrasillRollFaint",
    summary="See where a blow leaves a character",
    response_model=ruling_of(states.FaintResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_faint(
    body: Annotated[states.Fainting, dice_body(examples.FAINT_ROLLS)], client: Client
) -> Response:
    """Dying, instant death, or a faint roll (気絶判定) if one is due. Dice: the parity die, then in battle the turns."""
    return await ruling(states.check_fainting, body, client)


@router.post(
    "/checks/odds",
    operation_id="yggdrasillCheckOdds",
    summary="Give the odds of a check",
    response_model=ruling_of(odds.GradedCheckOdds),
    responses=HEAVY_PROBLEMS,
)
async def yggdrasill_check_odds(body: Annotated[checks.Check, json_body(examples.CHECKS)], client: Client) -> Response:
    """The exact odds of a check, with every option and switch of the check route."""
    return await heavy_ruling(odds.check_odds, body, odds.check_work, client)


@router.post(
    "/opposed-checks",
    operation_id="yggdrasillRollOpposedCheck",
    summary="Roll an opposed check",
    response_model=ruling_of(contests.OpposedResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_opposed_check(
    body: Annotated[contests.OpposedCheck, dice_body(examples.OPPOSED_CHECKS)], client: Client
) -> Response:
    """The higher total wins (対抗ロール). Dice: the actor's check, the opponent's, then a die each, the actor's first,
    until a tie is broken.
    """
    return await ruling(contests.roll_opposed, body, client)


@router.post(
    "/derived-checks",
    operation_id="yggdrasillRollDerivedCheck",
    summary="Sense strength, or try an ambush",
    response_model=ruling_of(contests.DerivedResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_derived_check(
    body: Annotated[contests.DerivedCheck, dice_body(examples.DERIVED_CHECKS)], client: Client
) -> Response:
    """A derived check (派生判定): 強度感知 or 不意打ち. Any other that a table defines is a plain opposed check. Dice: as for
    an opposed check.
    """
    return await ruling(contests.roll_derived, body, client)


@router.post(
    "/difficulties",
    operation_id="yggdrasillLookUpDifficulty",
    summary="Look up the difficulty table",
    response_model=ruling_of(skills.DifficultyResult),
    responses=RULE_PROBLEMS,
)
async def yggdrasill_look_up_difficulty(
    body: Annotated[skills.DifficultyQuery, json_body(examples.DIFFICULTIES)], client: Client
) -> Response:
    """The targets (目標値) for a difficulty code, for the rank that suits a skill, or the whole table."""
    return await ruling(skills.look_up_difficulty, body, client)


@router.post(
    "/initiatives",
    operation_id="yggdrasillRollInitiative",
    summary="Order a round",
    response_model=ruling_of(initiative.InitiativeResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_initiative(
    body: Annotated[initiative.Initiative, dice_body(examples.INITIATIVES)], client: Client
) -> Response:
    """The order of action (行動順). Dice: for each action value that both sides have, highest first, a die for the PCs
    and one for the enemies until they differ.
    """
    return await ruling(initiative.roll_initiative, body, client)


@router.post(
    "/attacks",
    operation_id="yggdrasillRollAttack",
    summary="Roll an attack",
    response_model=ruling_of(attacks.AttackResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_attack(
    body: Annotated[attacks.Attack, dice_body(examples.ATTACKS)], client: Client
) -> Response:
    """Hit against evade, with smash, decisive hit and the opening for a counter, then damage. Dice: the hit check,
    the evade check, tie-breaks (the attacker's first), then on a hit all damage dice.
    """
    return await ruling(attacks.roll_attack, body, client)


@router.post(
    "/attacks/odds",
    operation_id="yggdrasillAttackOdds",
    summary="Give the odds of an attack",
    response_model=ruling_of(odds.CounterableAttackOdds),
    responses=HEAVY_PROBLEMS,
)
async def yggdrasill_attack_odds(
    body: Annotated[odds.AttackQuestion, json_body(examples.ATTACK_ODDS)], client: Client
) -> Response:
    """The exact chance to hit and distribution of damage, with the dice that smashes and decisive hits add."""
    return await heavy_ruling(odds.attack_odds, body, odds.attack_work, client)


@router.post(
    "/first-aid-checks",
    operation_id="yggdrasillRollFirstAid",
    summary="Give first aid",
    response_model=ruling_of(care.FirstAidResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_first_aid(
    body: Annotated[care.FirstAid, dice_body(examples.FIRST_AID_CHECKS)], client: Client
) -> Response:
    """First aid (応急処置) and its limits. Dice: the check, then the healing."""
    return await ruling(care.give_first_aid, body, client)


@router.post(
    "/item-uses",
    operation_id="yggdrasillUseItem",
    summary="Use a recovery item",
    response_model=ruling_of(care.RecoveryResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_use_item(body: Annotated[care.ItemUse, dice_body(examples.ITEM_USES)], client: Client) -> Response:
    """One of the four マグナムタフネス. Dice: 1D6, or 2D6 for ブラック."""
    return await ruling(care.take_item, body, client)


@router.post(
    "/rests",
    operation_id="yggdrasillRollRest",
    summary="Rest for a scene",
    response_model=ruling_of(care.RecoveryResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_rest(body: Annotated[care.Rest, dice_body(examples.RESTS)], client: Client) -> Response:
    """A scene of rest (休憩). Dice: one, for HP, PP and runaway alike."""
    return await ruling(care.take_rest, body, client)


@router.post(
    "/sleeps",
    operation_id="yggdrasillRollSleep",
    summary="Sleep for a night",
    response_model=ruling_of(care.RecoveryResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_sleep(body: Annotated[care.Sleep, dice_body(examples.SLEEPS)], client: Client) -> Response:
    """A full sleep (睡眠). Dice: 2D6 for HP and PP, then 2D6 for runaway."""
    return await ruling(care.take_sleep, body, client)


@router.post(
    "/resuscitations",
    operation_id="yggdrasillRollResuscitation",
    summary="Try to resuscitate",
    response_model=ruling_of(care.ResuscitationResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_resuscitation(
    body: Annotated[care.Resuscitation, dice_body(examples.RESUSCITATIONS)], client: Client
) -> Response:
    """One try at resuscitation (蘇生). Dice: the number of tries, unless it is given or the PC is dead; the check;
    then on a success 2D6 HP.
    """
    return await ruling(care.resuscitate, body, client)


@router.post(
    "/condition-rolls",
    operation_id="yggdrasillRollCondition",
    summary="Roll a character's condition",
    response_model=ruling_of(ConditionResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_roll_condition(
    body: Annotated[rises.ConditionRoll, dice_body(examples.CONDITION_ROLLS)], client: Client
) -> Response:
    """The condition roll (コンディションロール). Dice: 2D6 for maximum HP, then 2D6 for maximum PP and runaway."""
    return await ruling(rises.open_with_condition, body, client)


@router.post(
    "/runaway-rises",
    operation_id="yggdrasillRaiseRunaway",
    summary="Raise runaway and make the rolls that fall due",
    response_model=ruling_of(rises.RunawayRiseResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_raise_runaway(
    body: Annotated[rises.RunawayRise, dice_body(examples.RUNAWAY_RISES)], client: Client
) -> Response:
    """Activation, factor dice and every runaway roll (暴走ロール) of a rise. A misfire's attack and any faint roll are
    left to their own routes. Dice: `rise_dice`; a die for each level of a regeneration type; then threshold by
    threshold, its table's die and the dice of its effect.
    """
    return await ruling(rises.resolve_rise, body, client)


@router.post(
    "/settlements",
    operation_id="yggdrasillSettleScenario",
    summary="Settle the end of a scenario",
    response_model=ruling_of(ending.SettlementResult),
    responses=DICE_PROBLEMS,
)
async def yggdrasill_settle_scenario(
    body: Annotated[ending.Settlement, dice_body(examples.SETTLEMENTS)], client: Client
) -> Response:
    """One character's factor dice, debt, suppression (抑制ロール), karma, collapse and next start. Dice: the debt or the
    suppression, then any aftereffect.
    """
    return await ruling(ending.settle, body, client)


@router.post(
    "/settlements/odds",
    operation_id="yggdrasillSuppressionOdds",
    summary="Give the odds of suppression",
    response_model=ruling_of(odds.SuppressionOdds),
    responses=HEAVY_PROBLEMS,
)
async def yggdrasill_suppression_odds(
    body: Annotated[ending.Standing, json_body(examples.SETTLEMENT_ODDS)], client: Client
) -> Response:
    """For each number of factor dice that can be committed, the exact chance of ending below 100%, with and without
    昇華者, and where the next session starts.
    """
    return await heavy_ruling(odds.suppression_odds, body, odds.suppression_work, client)


GAME = Game(
    id="yggdrasill",
    title=TITLE,
    description="鋼鉄のユグドラシル: checks, attacks, recovery, runaway and the end of a scenario.",
    ledger=LEDGER,
    messages=MESSAGES,
    router=router,
    play=PLAY,
    guide=GUIDE,
)
