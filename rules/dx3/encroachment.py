"""Encroachment (侵蝕率): its bonuses, and the rolls that raise it."""

from bisect import bisect_right

from ..core.model import Amount, Number, model
from ..core.referee import Referee
from .checks import CheckResult, Pool, roll_pool
from .effects import Cost
from .house_rules import HouseRules
from .terms import word

MAX_LEVEL_BONUS = 4
IMPULSE_DIFFICULTY = 9

_DICE = {"core": (60, 80, 100, 130, 160, 200, 240, 300), "effect_archive": (60, 80, 100, 130, 190, 260, 300)}
_LEVELS = {"core": (100, 160), "effect_archive": (100, 160, 220)}
_ORIGIN_LEVELS = {"core": (80, 100, 150), "effect_archive": (80, 100, 150, 200)}


@model
class Encroachment:
    """A character's encroachment (侵蝕率)."""

    encroachment: Amount = 0
    """The current figure, in percent."""
    origin: bool = False
    """Whether the character is an Origin (起源種), who gains levels sooner and no dice."""
    fixed_encroachment: bool = False
    """Whether the figure never rises (侵蝕率固定), as with most enemies and guests."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""


@model
class Bonus:
    """What encroachment gives (侵蝕率ボーナス)."""

    dice: int
    """Dice added to every check."""
    level: int
    """Levels added to effects."""


@model
class RiseResult:
    """Encroachment after it rose."""

    gained: int
    """How much it rose."""
    encroachment: int
    """The new figure."""
    bonus: Bonus
    """The bonus at the new figure."""


@model
class ImpulseCheck(Encroachment):
    """An impulse check (衝動判定)."""

    mind: Amount
    """The Mind ability (精神). Encroachment dice are added for you."""
    will: Number = 0
    """The Will skill's level (意志), with any other flat bonus."""
    difficulty: Number = IMPULSE_DIFFICULTY
    """The total to meet (難易度)."""


@model
class ImpulseResult(RiseResult):
    """How an impulse check came out."""

    check: CheckResult
    """The Will check."""
    berserk: bool
    """Whether it failed, which gives Berserk (暴走): no reactions and no covering."""


def bonus_at(encroachment: int, origin: bool, house_rules: HouseRules) -> Bonus:
    table = house_rules.encroachment_table
    return Bonus(
        dice=0 if origin else bisect_right(_DICE[table], encroachment),
        level=bisect_right((_ORIGIN_LEVELS if origin else _LEVELS)[table], encroachment),
    )


def find_bonus(who: Encroachment, ref: Referee) -> Bonus:
    bonus = bonus_at(who.encroachment, who.origin, who.house_rules)
    ref.step("dx3.encroachment.bonus", encroachment=who.encroachment, dice=bonus.dice, level=bonus.level)
    ref.summarize("dx3.encroachment.bonus", encroachment=who.encroachment, dice=bonus.dice, level=bonus.level)
    return bonus


def roll_cost(cost: Cost, ref: Referee) -> int:
    return cost.fixed + sum(ref.roll(cost.d10, 10, "encroachment"))


def rise(who: Encroachment, cost: Cost, ref: Referee) -> int:
    """How much a cost raises a character's encroachment. For a fixed one no dice are rolled."""
    if not who.fixed_encroachment:
        return roll_cost(cost, ref)
    if cost.fixed or cost.d10:
        ref.step("dx3.encroachment.fixed", encroachment=who.encroachment)
    return 0


def enter_scene(who: Encroachment, ref: Referee) -> RiseResult:
    gained = rise(who, Cost(d10=1), ref)
    after = who.encroachment + gained
    ref.step("dx3.encroachment.scene", gained=gained, encroachment=after)
    ref.summarize("dx3.encroachment.scene", gained=gained, encroachment=after)
    return RiseResult(gained=gained, encroachment=after, bonus=bonus_at(after, who.origin, who.house_rules))


def roll_impulse(who: Encroachment, will: Pool, difficulty: int, ref: Referee) -> ImpulseResult:
    check = roll_pool(will, ref, difficulty)
    gained = rise(who, Cost(d10=2), ref)
    after, outcome = who.encroachment + gained, word("resisted" if check.success else "berserk")
    ref.step("dx3.encroachment.impulse", outcome=outcome, gained=gained, encroachment=after)
    ref.summarize("dx3.encroachment.impulse", outcome=outcome, gained=gained, encroachment=after)
    bonus = bonus_at(after, who.origin, who.house_rules)
    return ImpulseResult(gained=gained, encroachment=after, bonus=bonus, check=check, berserk=not check.success)


def check_impulse(check: ImpulseCheck, ref: Referee) -> ImpulseResult:
    will = Pool(pool=check.mind + find_bonus(check, ref).dice, modifier=check.will)
    return roll_impulse(check, will, check.difficulty, ref)
