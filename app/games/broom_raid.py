"""The routes of Broom Raid."""

from rules.broom_raid.judges import roll_judge
from rules.broom_raid.legs import play_leg
from rules.broom_raid.odds.judges import judge_odds, judge_work
from rules.broom_raid.odds.race_work import race_work
from rules.broom_raid.odds.races import race_odds
from rules.broom_raid.play import PLAY
from rules.broom_raid.races import score_race
from rules.broom_raid.rounds import play_round
from rules.broom_raid.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game
from .examples import broom_raid as examples

router = RuleRouter("/v1/broom-raid", "Broom Raid")

router.add(
    "/judges",
    roll_judge,
    id="broomRaidRollJudge",
    summary="Roll a judge",
    description="Ability + 2D6 with the character's own critical and fumble values (ジャッジ). "
    "Dice: 2D6, 2D6 more for each critical, then any prana dice. A fumble rolls no prana dice.",
    examples=examples.JUDGES,
    rolls=True,
)
router.add(
    "/legs",
    play_leg,
    id="broomRaidPlayLeg",
    summary="Play one team's round (revisions 1 and 2)",
    description="The move, the partner's support, the piloting judge and any crash. "
    "Dice: the agility judge at full move, the support judge, the piloting judge, then 2D6 damage on a fumbled failure.",
    examples=examples.LEGS,
    rolls=True,
)
router.add(
    "/rounds",
    play_round,
    id="broomRaidPlayRound",
    summary="Play a round for all teams (revisions 1 and 2)",
    description="Every team's leg, its checkpoints and, once a team is home, places and scores. "
    "Send each team's `distance` and `checkpoints` back with the next `round`. "
    "Dice: each team's leg in the order sent; then, in revision 2, an agility judge for each tied team "
    "in that order, again for those still tied.",
    examples=examples.ROUNDS,
    rolls=True,
)
router.add(
    "/races/score",
    score_race,
    id="broomRaidScoreRace",
    summary="Score a race (revision 3)",
    description="Five judges a team give its place, arrival round and score. "
    "Dice: team by team as sent; for each, the judges of agility, dexterity, perception, luck and attack.",
    examples=examples.RACES,
    rolls=True,
)
router.add(
    "/judges/odds",
    judge_odds,
    id="broomRaidJudgeOdds",
    summary="Odds of a judge",
    description="The exact chances of success, a critical and a fumble, and the distribution of the total.",
    examples=examples.JUDGES,
    work=judge_work,
)
router.add(
    "/races/odds",
    race_odds,
    id="broomRaidRaceOdds",
    summary="Odds of a race (revision 3)",
    description="Each team's exact chance to win and its expected score, for the body of `/races/score`.",
    examples=examples.RACES,
    work=race_work,
)

GAME = Game(
    id="broom-raid",
    title=router.tag,
    description="Broom Raid (ブルームレイド), a race for Night Wizard.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
    play=PLAY,
)
