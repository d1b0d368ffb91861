"""The routes of Yggdrasill."""

from rules.yggdrasill import ae, checks, states
from rules.yggdrasill.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game
from .examples import yggdrasill as examples

router = RuleRouter("/v1/yggdrasill", "Yggdrasill")

CHECK_DICE = "all initial dice, then the fumble dice, then the critical dice wave by wave"

router.add(
    "/checks",
    checks.roll_check,
    id="yggdrasillRollCheck",
    summary="Roll a check",
    description="A skill check (技能判定) with its criticals, fumbles and AE. The total must exceed the target, "
    f"unless `house_rules.tie_succeeds` is set. Dice: {CHECK_DICE}.",
    examples=examples.CHECKS,
    rolls=True,
)
router.add(
    "/replacements",
    ae.price_replacement,
    id="yggdrasillPriceReplacement",
    summary="Price a replacement AE",
    description="The value and cost of a replacement AE (置き換え系AE). To roll with it, send the same fields as "
    "`replacement` in a check or in a side of a contest.",
    examples=examples.REPLACEMENTS,
)
router.add(
    "/faint-rolls",
    states.check_fainting,
    id="yggdrasillRollFaint",
    summary="See where a blow leaves a character",
    description="Dying, instant death, or a faint roll (気絶判定) if one is due. Dice: the parity die, then in "
    "battle the turns.",
    examples=examples.FAINT_ROLLS,
    rolls=True,
)

GAME = Game(
    id="yggdrasill",
    title=router.tag,
    description="鋼鉄のユグドラシル.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
)
