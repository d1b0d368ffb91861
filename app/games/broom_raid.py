"""The routes of Broom Raid."""

from typing import Annotated

from fastapi import APIRouter, Response

from rules.broom_raid.judges import Judge, JudgeResult, roll_judge
from rules.broom_raid.legs import Leg, LegResult, play_leg
from rules.broom_raid.odds.judges import judge_odds, judge_work
from rules.broom_raid.odds.race_work import race_work
from rules.broom_raid.odds.races import RaceOdds, race_odds
from rules.broom_raid.play import PLAY
from rules.broom_raid.races import Race, RaceResult, score_race
from rules.broom_raid.rounds import Round, RoundResult, play_round
from rules.broom_raid.text import LEDGER, MESSAGES
from rules.core.odds import CheckOdds

from ..http.dependencies import Client
from ..http.routing import JsonRoute, json_body
from ..http.rulings import DICE_PROBLEMS, HEAVY_PROBLEMS, dice_body, heavy_ruling, ruling, ruling_of
from .entry import Game
from .examples import broom_raid as examples
from .examples.broom_raid_session import GUIDE

TITLE = "Broom Raid"
router = APIRouter(prefix="/v1/broom-raid", tags=[TITLE], route_class=JsonRoute)


@router.post(
    "/judges",
    operation_id="broomRaidRollJudge",
    summary="Roll a judge",
    response_model=ruling_of(JudgeResult),
    responses=DICE_PROBLEMS,
)
async def broom_raid_roll_judge(body: Annotated[Judge, dice_body(examples.JUDGES)], client: Client) -> Response:
    """Ability + 2D6 with the character's own critical and fumble values (ジャッジ). Dice: 2D6, 2D6 more for each
    critical, then any prana dice. A fumble rolls no prana dice.
    """
    return await ruling(roll_judge, body, client)


@router.post(
    "/legs",
    operation_id="broomRaidPlayLeg",
    summary="Play one team's round (revisions 1 and 2)",
    response_model=ruling_of(LegResult),
    responses=DICE_PROBLEMS,
)
async def broom_raid_play_leg(body: Annotated[Leg, dice_body(examples.LEGS)], client: Client) -> Response:
    """The move, the partner's support, the piloting judge and any crash. Dice: the agility judge at full move, the
    support judge, the piloting judge, then 2D6 damage on a fumbled failure.
    """
    return await ruling(play_leg, body, client)


@router.post(
    "/rounds",
    operation_id="broomRaidPlayRound",
    summary="Play a round for all teams (revisions 1 and 2)",
    response_model=ruling_of(RoundResult),
    responses=DICE_PROBLEMS,
)
async def broom_raid_play_round(body: Annotated[Round, dice_body(examples.ROUNDS)], client: Client) -> Response:
    """Every team's leg, its checkpoints and, once a team is home, places and scores. Send each team's `distance`
    and `checkpoints` back with the next `round`. Dice: each team's leg in the order sent; then, in revision 2,
    an agility judge for each tied team in that order, again for those still tied.
    """
    return await ruling(play_round, body, client)


@router.post(
    "/races/score",
    operation_id="broomRaidScoreRace",
    summary="Score a race (revision 3)",
    response_model=ruling_of(RaceResult),
    responses=DICE_PROBLEMS,
)
async def broom_raid_score_race(body: Annotated[Race, dice_body(examples.RACES)], client: Client) -> Response:
    """Five judges a team give its place, arrival round and score. Dice: team by team as sent; for each, the judges
    of agility, dexterity, perception, luck and attack.
    """
    return await ruling(score_race, body, client)


@router.post(
    "/judges/odds",
    operation_id="broomRaidJudgeOdds",
    summary="Odds of a judge",
    response_model=ruling_of(CheckOdds),
    responses=HEAVY_PROBLEMS,
)
async def broom_raid_judge_odds(body: Annotated[Judge, json_body(examples.JUDGES)], client: Client) -> Response:
    """The exact chances of success, a critical and a fumble, and the distribution of the total."""
    return await heavy_ruling(judge_odds, body, judge_work, client)


@router.post(
    "/races/odds",
    operation_id="broomRaidRaceOdds",
    summary="Odds of a race (revision 3)",
    response_model=ruling_of(RaceOdds),
    responses=HEAVY_PROBLEMS,
)
async def broom_raid_race_odds(body: Annotated[Race, json_body(examples.RACES)], client: Client) -> Response:
    """Each team's exact chance to win and its expected score, for the body of `/races/score`."""
    return await heavy_ruling(race_odds, body, race_work, client)


GAME = Game(
    id="broom-raid",
    title=TITLE,
    description="Broom Raid (ブルームレイド), a race for Night Wizard.",
    ledger=LEDGER,
    messages=MESSAGES,
    router=router,
    play=PLAY,
    guide=GUIDE,
)
