"""An attack: hit against evade (命中回避判定), then damage (ダメージロール)."""

from collections.abc import Iterator
from contextlib import nullcontext

from ..core.errors import refuse
from ..core.model import Amount, DiceCount, Number, model
from ..core.referee import Referee
from ..core.wording import Violation
from .ae import Concentration, DefenseConcentration, concentrate
from .checks import Side, halved, roll_side
from .contests import Veil, side_violations, wins
from .house_rules import HouseRules


@model
class AttackPower:
    """An attack roll (攻撃ロール) as the sheet gives it."""

    d6: DiceCount
    """How many dice."""
    flat: Number = 0
    """The fixed part."""


@model
class Damage(AttackPower):
    """An attack roll (攻撃ロール) and what is added to it."""

    bursts: DiceCount = 0
    """Damage bursts (ダメージバースト): 2 factor dice and +1D6 each."""
    concentration: Concentration = 0
    """PP spent on concentration (コンセントレイション), +1 each, up to a fixed part of 25."""


@model
class Attack:
    """One attack on one target."""

    hit: Side
    """The attacker's accuracy (命中力), or SS for a mental attack."""
    evade: Side
    """The target's evasion (回避力), or SS. Its `fatigued` also halves `defense`."""
    damage: Damage
    """The attack roll."""
    defense: Amount = 0
    """The target's defense (防御力) as on the sheet, or its mental resistance (精神抵抗) for a mental attack."""
    defense_concentration: DefenseConcentration = 0
    """PP that the target spends on concentration for `defense`."""
    mental: bool = False
    """A mental attack (精神発動), whose `defense` is never halved."""
    ambush: bool = False
    """The attacker won an ambush (不意打ち), which halves `defense`."""
    instant: bool = False
    """An instant contest (刹那対抗), such as a counter or a trap, which allows no AE."""
    misfire: bool = False
    """A misfire (暴発): an instant contest, whose damage the attacker's fatigue halves."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    @property
    def weakened(self) -> bool:
        return self.hit.fatigued and (self.misfire or self.house_rules.fatigue_halves_damage)


@model
class AttackResult:
    """The result of an attack."""

    hit: bool
    """Whether it hit."""
    hit_total: int
    """The attacker's total."""
    evade_total: int
    """The target's total."""
    counter_available: bool
    """The target evaded by double, and may counter (カウンター)."""
    decisive: bool
    """It hit by double (会心), for +1D6 damage."""
    smash_dice: int
    """Damage dice from every second critical (スマッシュクリティカル); 0 on a miss."""
    damage: int
    """The HP that the target loses."""
    attacker_pp_cost: int
    """The attacker's own PP, so without yells."""
    defender_pp_cost: int
    """The target's own PP."""


def double_of(loser: int) -> int:
    """The lowest total that beats this one by double (2倍差)."""
    return 2 * max(loser, 1)


def smash_dice(criticals: int) -> int:
    return criticals // 2


def damage_dealt(rolled: int, defense: int, weakened: bool) -> int:
    return max(1, (halved(rolled) if weakened else rolled) - defense)


def attack_violations(attack: Attack) -> Iterator[Violation]:
    other_ae = bool(attack.damage.concentration or attack.defense_concentration)
    return side_violations(attack.hit, attack.evade, instant=attack.instant or attack.misfire, other_ae=other_ae)


def effective_defense(attack: Attack, ref: Referee) -> int:
    defense = concentrate(attack.defense, attack.defense_concentration, ref)
    if attack.evade.fatigued and not attack.mental:
        ref.step("ygg.state.fatigue/defense", before=defense, after=halved(defense))
        defense = halved(defense)
    if attack.ambush and not attack.mental:
        ref.step("ygg.check.ambush/defense", before=defense, after=halved(defense))
        defense = halved(defense)
    return defense


def _roll_damage(attack: Attack, earned_dice: int, ref: Referee, veils: tuple[Veil, Veil]) -> int:
    with veils[0]():
        if attack.damage.bursts:
            ref.step("ygg.burst.damage", dice=attack.damage.bursts)
        flat = concentrate(attack.damage.flat, attack.damage.concentration, ref)
        dice = attack.damage.d6 + attack.damage.bursts + earned_dice
        rolled = flat + sum(ref.roll(dice, 6, "damage"))
        ref.step("ygg.attack.damage/roll", dice=dice, flat=flat, total=rolled)
        if attack.weakened:
            ref.step("ygg.state.fatigue/damage", before=rolled, after=halved(rolled))
    with veils[1]():
        defense = effective_defense(attack, ref)
        damage = damage_dealt(rolled, defense, attack.weakened)
        ref.step("ygg.attack.damage" if damage > 1 else "ygg.attack.damage/least", defense=defense, damage=damage)
    return damage


def strike(attack: Attack, ref: Referee, veils: tuple[Veil, Veil] = (nullcontext, nullcontext)) -> AttackResult:
    """Roll an attack that is known to be legal."""
    with veils[0]():
        rolled = roll_side(attack.hit, ref, "hit")
    with veils[1]():
        evade = roll_side(attack.evade, ref, "evade").total
    with veils[0](), veils[1]():
        hit = wins(rolled.total, evade, ref)
        ref.step("ygg.attack.hit" if hit else "ygg.attack.hit/evaded", hit=rolled.total, evade=evade)
    counter, decisive = evade >= double_of(rolled.total), rolled.total >= double_of(evade)
    smash = smash_dice(rolled.criticals) if hit else 0
    if counter:
        ref.step("ygg.attack.counter")
    if decisive:
        ref.step("ygg.attack.decisive")
    if smash:
        with veils[0]():
            ref.step("ygg.attack.smash", criticals=rolled.criticals, dice=smash)
    return AttackResult(
        hit=hit,
        hit_total=rolled.total,
        evade_total=evade,
        counter_available=counter,
        decisive=decisive,
        smash_dice=smash,
        damage=_roll_damage(attack, smash + decisive, ref, veils) if hit else 0,
        attacker_pp_cost=attack.hit.pp_cost + attack.damage.concentration,
        defender_pp_cost=attack.evade.pp_cost + attack.defense_concentration,
    )


def roll_attack(attack: Attack, ref: Referee) -> AttackResult:
    refuse(attack_violations(attack))
    result = strike(attack, ref)
    if result.hit:
        ref.summarize("ygg.summary/hit", hit=result.hit_total, evade=result.evade_total, damage=result.damage)
    else:
        key = "ygg.summary/counterable" if result.counter_available else "ygg.summary/evaded"
        ref.summarize(key, hit=result.hit_total, evade=result.evade_total)
    return result
