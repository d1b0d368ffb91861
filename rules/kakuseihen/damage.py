"""Power (威力), and what affinity and defense make of it."""

from collections.abc import Iterable
from typing import Annotated, Literal

from ..core.model import Amount, DiceCount, Name, Named, model
from ..core.referee import Referee
from ..core.wording import Phrase, say
from .fate import FatePoints, Stage, fate_dice
from .house_rules import HouseRules
from .names import key

Affinity = Annotated[
    Literal["normal", "weak", "resist", "immune", "absorb", "reflect"],
    Named("KakuseihenAffinity", "How a target takes an element (相性): 通常, 弱点, 耐性, 無効, 吸収 or 反射."),
]
DodgeFumble = Annotated[
    Literal["heavy", "power"],
    Named(
        "KakuseihenDodgeFumble", "A `heavy` hit (ヘヴィヒット) halves defense; a `power` hit (パワーヒット) ignores it."
    ),
]


@model
class ElementAffinity:
    """How a character takes one element (相性)."""

    element: Name
    """The element, by the table's own name for it. `physical`, 物 and 物理 are the same."""
    affinity: Affinity
    """How it is taken."""


@model
class DamageQuestion:
    """A hit whose damage (ダメージ) is to be rolled."""

    base_power: Amount
    """The base power (基本威力)."""
    power_dice: DiceCount = 0
    """The power dice (威力ダイス)."""
    fate_points: FatePoints = 0
    """Fate points (命運) spent on more power dice."""
    awakening_stage: Stage = 1
    """The attacker's awakening stage (覚醒段階): the dice that each point adds."""
    spread: bool = False
    """Whether the attack spreads (拡散), which halves the base power."""
    affinity: Affinity = "normal"
    """The target's affinity to the attack."""
    defense: Amount = 0
    """The target's physical or magical defense (防御点), whichever applies."""
    dodge_fumble: DodgeFumble | None = None
    """What the target's fumbled dodge made of the hit."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class DamageResult:
    """What a hit does (ダメージ適用)."""

    power: int
    """The power (威力) after spread and before affinity."""
    damage: int
    """HP that the target loses."""
    healed: int
    """HP that the target absorbs (吸収)."""
    reflected: int
    """Power sent back at the attacker (反射)."""
    side_effects_apply: bool
    """False when the affinity cancels side effects (副効果)."""


def affinity_to(element: str | None, affinities: Iterable[ElementAffinity]) -> Affinity:
    wanted = element and key(element)
    return next((entry.affinity for entry in affinities if key(entry.element) == wanted), "normal")


def spread_base(base_power: int, spread: bool, ref: Referee) -> int:
    if not spread:
        return base_power
    ref.step("smt.damage.spread", before=base_power, after=base_power // 2)
    return base_power // 2


def roll_power(base_power: int, dice: int, ref: Referee) -> int:
    """Each die finishes its chain of sixes before the next is thrown."""
    rolled = 0
    for _ in range(dice):
        face = 6
        while face == 6:
            (face,) = ref.roll(1, 6, "power")
            rolled += face
    if dice:
        ref.step("smt.damage.power", base=base_power, dice=dice, rolled=rolled, power=base_power + rolled)
    else:
        ref.step("smt.damage.power/flat", power=base_power)
    return base_power + rolled


def apply_power(
    power: int, affinity: Affinity, defense: int, dodge_fumble: DodgeFumble | None, ref: Referee
) -> DamageResult:
    if affinity in ("immune", "absorb", "reflect"):
        healed, reflected = power * (affinity == "absorb"), power * (affinity == "reflect")
        ref.step("smt.damage.negated", affinity=say(f"smt.term/{affinity}"))
        if affinity == "absorb":
            ref.step("smt.damage.absorb", power=power)
        if affinity == "reflect":
            ref.step("smt.damage.negated/reflect", power=power)
        return DamageResult(power=power, damage=0, healed=healed, reflected=reflected, side_effects_apply=False)
    felt = {"normal": power, "weak": power * 2, "resist": power // 2}[affinity]
    if affinity != "normal":
        ref.step(f"smt.damage.affinity/{affinity}", before=power, after=felt)
    if dodge_fumble:
        counted = defense // 2 if dodge_fumble == "heavy" else 0
        ref.step(f"smt.attack.dodge_fumble/{dodge_fumble}", before=defense, after=counted)
        defense = counted
    damage = max(0, felt - defense)
    ref.step("smt.damage.affinity/defense", power=felt, defense=defense, damage=damage)
    return DamageResult(power=power, damage=damage, healed=0, reflected=0, side_effects_apply=True)


def describe_damage(result: DamageResult) -> Phrase:
    if result.healed:
        return say("smt.summary/absorbed", amount=result.healed)
    if result.reflected:
        return say("smt.summary/reflected", amount=result.reflected)
    return say("smt.summary/damage", amount=result.damage) if result.side_effects_apply else say("smt.summary/negated")


def roll_damage(question: DamageQuestion, ref: Referee) -> DamageResult:
    base = spread_base(question.base_power, question.spread, ref)
    power = roll_power(base, question.power_dice + fate_dice(question.fate_points, question.awakening_stage, ref), ref)
    result = apply_power(power, question.affinity, question.defense, question.dodge_fumble, ref)
    ref.summarize("smt.summary/power", power=power, effect=describe_damage(result))
    return result
