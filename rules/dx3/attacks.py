"""Attacks (攻撃): one check, a reaction from each target, and one damage roll."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from annotated_types import Len, MaxLen

from ..core.errors import refuse
from ..core.model import DiceCount, Named, Number, model
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .checks import CheckResult, Pool, beats, roll_pool
from .clauses import BARE_HANDS
from .combos.legality import unwaived
from .combos.model import Combo, Declaration, FromClauses, GmRuling
from .combos.resolve import settle_merge
from .combos.situation import Situated
from .defenders import Defender as Defender
from .defenders import exposed, party_of
from .effects import MAX_EFFECTS, Cost, Effect
from .encroachment import rise
from .terms import Count, Meters, word
from .weapons import unarmed_weapon, weapon_faults

MAX_TARGETS = 64

Reaction = Annotated[
    Literal["dodge", "guard", "none"], Named("Dx3Reaction", "A dodge (ドッジ), a guard (ガード), or no reaction.")
]


@model
class Attack(Declaration):
    """An attack (攻撃) on one or many targets."""

    effects: Annotated[tuple[Effect, ...], MaxLen(MAX_EFFECTS)] = ()
    """The combo's effects; none for a plain attack."""
    ability: DiceCount
    """The ability behind the skill (能力値). Effect and encroachment dice are added for you."""
    skill_level: Number = 0
    """The skill's level (技能レベル), with any other flat bonus."""
    targets: Annotated[tuple[Defender, ...], Len(1, MAX_TARGETS)]
    """The targets, each with its reaction."""


@model
class TargetResult:
    """What an attack did to one target."""

    name: str
    """The target's name."""
    reaction: Reaction
    """How it reacted."""
    dodge: CheckResult | None
    """Its dodge; null if it rolled none."""
    hit: bool
    """Whether it was hit (命中)."""
    damage: int
    """The HP that it loses (HPダメージ)."""


@model
class AttackResult:
    """How an attack came out."""

    combo: Combo
    """The merged combo."""
    check: CheckResult | None
    """The attacker's check (命中判定); null for an automatic success."""
    damage_roll: int | None
    """The damage before armor and guard (ダメージロール); null if nobody was hit, or the attack deals none."""
    targets: tuple[TargetResult, ...]
    """The targets, as sent."""
    encroachment: int
    """The attacker's encroachment after paying the cost (侵蝕率)."""


def combo_pool(combo: Combo, ability: int, skill_level: int) -> Pool:
    return Pool(
        pool=ability + combo.dice + combo.encroachment_dice,
        critical_value=combo.critical_value,
        modifier=skill_level + combo.achievement,
    )


def roll_use(combo: Combo, pool: Pool, ref: Referee) -> CheckResult | None:
    """The user's one check; none for an automatic success."""
    if combo.difficulty == "automatic":
        ref.step("dx3.use.apply/automatic")
        return None
    return roll_pool(pool, ref, combo.difficulty if isinstance(combo.difficulty, int) else None)


def works(check: CheckResult | None) -> bool:
    """Whether a use goes on to its targets (dx3.use.apply)."""
    return check is None or not (check.failed_outright or check.success is False)


def can_be_dodged(combo: Combo) -> bool:
    return combo.difficulty in ("opposed", None)


def damage_dice(total: int, extra: int = 0) -> int:
    return max(0, max(0, total) // 10 + 1 + extra)


def damage_taken(rolled: int, armor: int, guard: int, ignores_armor: bool, reduction: int = 0) -> int:
    return max(0, rolled - (0 if ignores_armor else armor) - guard - reduction)


def roll_damage(total: int, combo: Combo, ref: Referee) -> int:
    dice = damage_dice(total, combo.damage_dice)
    faces = sum(ref.roll(dice, 10, "damage"))
    ref.step("dx3.damage", total=total, dice=dice, faces=faces, attack=combo.attack, damage=faces + combo.attack)
    return faces + combo.attack


def take_damage(name: str, rolled: int, armor: int, guard: int, combo: Combo, ref: Referee) -> int:
    damage = damage_taken(rolled, armor, guard, combo.ignores_armor)
    counted = 0 if combo.ignores_armor else armor
    ref.step("dx3.damage/taken", name=name, rolled=rolled, armor=counted, guard=guard, damage=damage)
    return damage


def aim_violations(combo: Combo, targets: Sequence[Defender]) -> Iterator[Violation]:
    """The targets against the combo's count, range and own-engagement ban."""
    most = combo.target.count if isinstance(combo.target, Count) else 1 if combo.target in ("single", "self") else None
    if most is not None and len(targets) > most:
        yield violation("dx3.combo.target/too_many", target=word(combo.target), count=len(targets))
    for target in targets:
        if target.engaged and combo.excludes_own_engagement:
            yield violation("dx3.combo.own_engagement", name=target.name)
        if target.engaged is False and combo.range == "close":
            yield violation("dx3.engagement/close", name=target.name)
        if isinstance(combo.range, Meters) and (target.distance or 0) > combo.range.meters:
            yield violation(
                "dx3.engagement/far", name=target.name, distance=target.distance or 0, range=word(combo.range)
            )


def mistimed_attack(combo: Combo, gm: GmRuling) -> Iterator[Violation]:
    if combo.timing not in ("major", None) and not (combo.attack_kind or gm.timing):
        yield violation("dx3.use.timing/attack", timing=word(combo.timing))


class Planned(NamedTuple):
    """An attack before any die is rolled."""

    combo: Combo
    pool: Pool
    targets: tuple[Defender, ...]
    """As the attack's clauses leave them."""
    from_clauses: FromClauses


def _situated(attack: Attack, ref: Referee) -> Situated:
    if all("major" in effect.timings for effect in attack.effects):
        attack = replace(attack, choices=replace(attack.choices, timing=attack.choices.timing or "major"))
    if hands := unarmed_weapon(attack):
        ref.step("dx3.weapon.bare_hands/used", attack=hands.attack)
        attack = replace(attack, weapon=hands, user=replace(attack.user, weapon_name=BARE_HANDS))
    # One check serves every target, so a condition on the opponent can only be asked of a lone one.
    return Situated(attack, attacks=True, opponent=party_of(attack.targets[0]) if len(attack.targets) == 1 else None)


def declare_attack(attack: Attack, ref: Referee) -> Combo:
    return plan_attack(attack, ref).combo


def plan_attack(attack: Attack, ref: Referee) -> Planned:
    """The attack's figures, or a refusal with every broken rule."""
    situated = _situated(attack, ref)
    merge = situated.merge(ref)
    combo, violations = settle_merge(merge)
    if combo.range is None and (weapon := merge.asked.weapon):
        combo = replace(combo, range=weapon.range)
    if combo.target is None and not violations:
        combo = replace(combo, target="single")
    aim = [
        *aim_violations(combo, attack.targets),
        *mistimed_attack(combo, attack.gm),
        *weapon_faults(attack.weapon, combo),
    ]
    if combo.target == "self":
        aim.append(violation("dx3.combo.self/others"))
    refuse([*violations, *unwaived(aim, attack.gm.waive, ref)])
    situated.explain(ref)
    pool = combo_pool(combo, situated.ability(attack.ability), attack.skill_level)
    return Planned(
        combo, pool, tuple(exposed(target, situated, ref) for target in attack.targets), situated.from_clauses()
    )


def _roll_check(combo: Combo, pool: Pool, dice: int, ref: Referee) -> CheckResult | None:
    if dice and combo.difficulty != "automatic":
        amount = sum(ref.roll(abs(dice), 10, "achievement")) * (1 if dice > 0 else -1)
        ref.step("dx3.check.roll/further_dice", dice=abs(dice), amount=amount)
        pool = replace(pool, modifier=pool.modifier + amount)
    return roll_use(combo, pool, ref)


def _hurt(target: Defender, rolled: int, combo: Combo, ref: Referee) -> int:
    before = take_damage(target.name, rolled, target.armor, target.guard or 0, combo, ref)
    damage = damage_taken(rolled, target.armor, target.guard or 0, combo.ignores_armor, target.reduction)
    if damage != before:
        ref.step("dx3.damage.reduction/changed", name=target.name, before=before, damage=damage)
    return damage


def roll_attack(attack: Attack, ref: Referee) -> AttackResult:
    combo, pool, targets, extra = plan_attack(attack, ref)
    check = _roll_check(combo, pool, extra.achievement_dice, ref)
    encroachment = attack.encroachment + rise(attack, Cost(**vars(combo.cost)), ref)
    if encroachment != attack.encroachment:
        ref.step("dx3.use.cost_after", before=attack.encroachment, after=encroachment)
    if len(attack.targets) > 1:
        ref.step("dx3.use.many_targets", count=len(attack.targets))
    results = [_react(target, combo, check, ref) for target in targets]
    hurts = extra.deals_damage and any(result.hit for result in results)
    rolled = roll_damage(check.total if check else 0, combo, ref) if hurts else None
    for index, target in enumerate(targets):
        if rolled is not None and results[index].hit:
            results[index] = replace(results[index], damage=_hurt(target, rolled, combo, ref))
    outcomes = [say("dx3.term/takes" if r.hit else "dx3.term/missed", name=r.name, damage=r.damage) for r in results]
    ref.summarize("dx3.summary/attack", total=check.total if check else word("automatic"), outcomes=outcomes)
    return AttackResult(combo=combo, check=check, damage_roll=rolled, targets=tuple(results), encroachment=encroachment)


def _react(target: Defender, combo: Combo, check: CheckResult | None, ref: Referee) -> TargetResult:
    reaction: Reaction = "dodge" if target.dodge else "none" if target.guard is None else "guard"
    dodge, hit = None, works(check)
    if hit and check and target.dodge and can_be_dodged(combo):
        ref.step("dx3.use.many_targets/dodges", name=target.name)
        dodge = roll_pool(target.dodge, ref, purpose="dodge")
        hit = beats(check, dodge, ref)
    return TargetResult(name=target.name, reaction=reaction, dodge=dodge, hit=hit, damage=0)
