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
    impaired: bool = False
    """The symptom 身体異常 halves the roll, as well as any fatigue."""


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
class Verdict:
    """How a hit roll fared against one target."""

    hit: bool
    """Whether it hit."""
    decisive: bool = False
    """It hit by double (会心)."""
    counter_available: bool = False
    """The target evaded by double."""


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


def judge_hit(hit: int, evade: int, ref: Referee, veils: tuple[Veil, Veil]) -> Verdict:
    with veils[0](), veils[1]():
        struck = wins(hit, evade, ref)
        ref.step("ygg.attack.hit" if struck else "ygg.attack.hit/evaded", hit=hit, evade=evade)
    verdict = Verdict(hit=struck, decisive=hit >= double_of(evade), counter_available=evade >= double_of(hit))
    if verdict.counter_available:
        ref.step("ygg.attack.counter")
    if verdict.decisive:
        ref.step("ygg.attack.decisive")
    return verdict


def roll_damage(damage: Damage, criticals: int, decisive: bool, ref: Referee) -> int:
    """The attack roll, with the dice that the hit roll earned."""
    if smash := smash_dice(criticals):
        ref.step("ygg.attack.smash", criticals=criticals, dice=smash)
    if damage.bursts:
        ref.step("ygg.burst.damage", dice=damage.bursts)
    flat = concentrate(damage.flat, damage.concentration, ref)
    dice = damage.d6 + damage.bursts + smash + decisive
    rolled = flat + sum(ref.roll(dice, 6, "damage"))
    ref.step("ygg.attack.damage/roll" if flat else "ygg.attack.damage/dice", dice=dice, flat=flat, total=rolled)
    return rolled


def land_damage(attack: Attack, rolled: int, ref: Referee, veils: tuple[Veil, Veil]) -> int:
    """The HP that an attack roll takes from the target."""
    with veils[0]():
        if attack.damage.impaired:
            ref.step("ygg.runaway.symptom_effects/damage", before=rolled, after=halved(rolled))
            rolled = halved(rolled)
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
    verdict, damage = judge_hit(rolled.total, evade, ref, veils), 0
    if verdict.hit:
        with veils[0]():
            damage = roll_damage(attack.damage, rolled.criticals, verdict.decisive, ref)
        damage = land_damage(attack, damage, ref, veils)
    return AttackResult(
        **vars(verdict),
        hit_total=rolled.total,
        evade_total=evade,
        smash_dice=smash_dice(rolled.criticals) if verdict.hit else 0,
        damage=damage,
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
