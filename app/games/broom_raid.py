"""The routes of Broom Raid."""

from rules.broom_raid.judges import roll_judge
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

GAME = Game(
    id="broom-raid",
    title=router.tag,
    description="Broom Raid (ブルームレイド), a race for Night Wizard.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
)
