"""One attack (攻撃) from its check to its damage."""

from collections.abc import Iterator
from typing import Annotated

from annotated_types import Interval, Len

from ..core.errors import Invalid, refuse
from ..core.model import Amount, Name, Number, model
from ..core.referee import Referee
from ..core.wording import Phrase, Violation, say, violation
from .ammunition import fired
from .checks import Check, CheckResult, Mode, check_violations, describe, make_check, succeeded
from .damage import describe_damage, roll_power
from .fate import FatePoints, Stage, fate_dice
from .gear import (
    Blow,
    Bonus,
    Fire,
    Skill,
    Weapon,
    area_violations,
    attacks_in_turn,
    make_blow,
    value_of,
    weapon_violations,
    wielded,
    wrong_timing,
)
from .hits import (
    GmMatter,
    Impact,
    Protection,
    critical_bonus,
    critical_power,
    hit_matters,
    impact_of,
    power_pool,
    suffer,
)
from .house_rules import HouseRules
from .reactions import Defense, ReactionKind, dodge_is_open, evasion, reaction_penalty, settle_reaction

MAX_TARGETS = 20


@model
class Reaction:
    """A target's answer to the attack (リアクション). Give one of `value` and `book_evasion`."""

    kind: ReactionKind = "dodge"
    """A dodge without a skill is a `dodge`."""
    value: Number | None = None
    """The value to roll against (判定値), used as it is."""
    book_evasion: Number | None = None
    """For a dodge: the rulebook's evasion value (従来の回避値), of which 10 is taken off."""
    guard: Amount = 0
    """For `defend`: what a success adds to defense (防御点)."""
    modifier: Number = 0
    """Any other bonus or penalty (修正)."""
    mode: Mode = "swap"
    """How the dice are read."""
    stance: bool = False
    """The target holds a defensive stance (防御姿勢): +10."""
    fate_raise: bool = False
    """Spend a fate point (命運) to add `house_rules.fate_raise`."""

    def __post_init__(self) -> None:
        if (self.value is None) == (self.book_evasion is None) or (self.kind == "defend" and self.value is None):
            raise Invalid("/value", "smt.input/reaction_value")


@model
class Target(Protection):
    """Somebody under attack (対象)."""

    name: Name | None = None
    """A name for the summary."""
    reaction: Reaction | None = None
    """How the target reacts; null for not at all."""
    fate_cancel: bool = False
    """Spend a fate point (命運) to cancel the attack on this target."""
    cursed: bool = False
    """The target is cursed (呪い)."""
    asleep: bool = False
    """The target is asleep (眠り), and so cannot react."""


@model
class AttackQuestion:
    """One attack (攻撃) with a weapon, a skill or both."""

    weapon: Weapon | None = None
    """The weapon used."""
    skill: Skill | None = None
    """The skill used, alone or through the weapon."""
    targets: Annotated[tuple[Target, ...], Len(1, MAX_TARGETS)]
    """Who is attacked."""
    value: Number | None = None
    """The attacker's value (判定値). Left out, it is the skill's, or else the weapon's."""
    fire: Fire = "normal"
    """How a gun is fired."""
    support: Bonus | None = None
    """What a support (補助) before the attack adds."""
    mode: Mode = "swap"
    """How the attacker's dice are read."""
    modifier: Number = 0
    """Any other bonus or penalty (修正)."""
    advanced: Amount = 0
    """The penalty of an advanced technique (高度な技), positive and in steps of 10."""
    focus_turns: Annotated[int, Interval(ge=0, le=1_000)] = 0
    """Turns spent in focus (集中) on this attack."""
    with_minor: bool = False
    """The turn also holds a minor action (副行動)."""
    cursed: bool = False
    """The attacker is cursed (呪い)."""
    take_automatic: bool = False
    """Take magic's automatic success (自動成功)."""
    fate_raise: bool = False
    """Spend a fate point (命運) to add `house_rules.fate_raise`."""
    fate_points: FatePoints = 0
    """Fate points spent on more power dice, if the attack hits."""
    awakening_stage: Stage = 1
    """The attacker's awakening stage (覚醒段階)."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    def __post_init__(self) -> None:
        if not self.weapon and not self.skill:
            raise Invalid("/weapon", "smt.input/no_means")
        if self.value is None and value_of(self.weapon, self.skill) is None:
            raise Invalid("/value", "smt.input/no_value")


@model
class TargetOutcome:
    """What the attack did to one target (対象ごとの結果)."""

    name: str | None
    """The target's name, if it was given one."""
    hit: bool
    """Whether the attack hit (命中), even for no damage."""
    canceled: bool
    """Whether a fate point was spent to cancel it. None is spent on an attack that fails."""
    reaction: CheckResult | None
    """The reaction's check; null when none was rolled."""
    strikes_back: bool
    """A dodge/counter (回避/反撃) succeeded: roll its skill's damage."""
    may_counter: bool
    """A counter skill (反撃) may follow."""
    impact: Impact | None
    """What the hit does; null for a miss."""


@model
class AttackResult:
    """What came of an attack (攻撃の結果)."""

    blow: Blow
    """The weapon, skill and support taken together."""
    check: CheckResult
    """The attacker's check, with the weapon's condition afterwards."""
    targets: tuple[TargetOutcome, ...]
    """Each target, in the order sent."""
    attacks_in_turn: int
    """How many attacks this weapon makes in the turn (攻撃回数), this one included. Each is a request of its own."""
    for_gm: tuple[GmMatter, ...]
    """What is left for the GM to rule on."""
    loaded: int | None = None
    """The rounds left in the weapon (残弾); null where none are counted."""


def reaction_check(reaction: Reaction, target: Target, blow: Blow, advanced: int, ref: Referee) -> Check:
    book = reaction.book_evasion
    return Check(
        value=(reaction.value or 0) if book is None else evasion(blow.kind, book, ref),
        mode=reaction.mode,
        modifier=reaction.modifier,
        advanced=reaction_penalty(reaction.kind, advanced, ref),
        stance=reaction.stance,
        cursed=target.cursed,
        fate_raise=reaction.fate_raise,
    )


def _violations(question: AttackQuestion, blow: Blow, check: Check) -> Iterator[Violation]:
    if question.skill and question.skill.timing not in ("attack", "normal", "counter"):
        yield wrong_timing(question.skill)
    if question.skill and question.skill.timing == "normal" and question.skill.heals:
        yield violation("smt.timing.use/heals", skill=question.skill.name)
    if question.skill and question.skill.timing == "counter" and question.support:
        yield violation("smt.timing.support/free", action=say("smt.action/counter"))
    yield from weapon_violations(wielded(question.weapon, question.skill), question.fire)
    yield from area_violations(blow, len(question.targets))
    yield from check_violations(check, question.house_rules)
    for number, target in enumerate(question.targets, 1):
        if target.reaction:
            if not blow.allows_reaction:
                yield violation("smt.timing.use/no_reaction", name=_name(target.name, number))
            if target.asleep:
                yield violation("smt.status.sleep/asleep", name=_name(target.name, number))
            yield from check_violations(Check(value=0, fate_raise=target.reaction.fate_raise), question.house_rules)


def prepare_attack(question: AttackQuestion, ref: Referee) -> tuple[Blow, Check]:
    """The blow and the attacker's check, or a refusal with everything that is wrong."""
    blow = make_blow(question.weapon, question.skill, question.fire, question.support, ref)
    weapon = wielded(question.weapon, question.skill)
    check = Check(
        value=(value_of(question.weapon, question.skill) or 0) if question.value is None else question.value,
        mode=question.mode,
        modifier=question.modifier + blow.modifier,
        advanced=question.advanced,
        focus_turns=question.focus_turns,
        with_minor=question.with_minor,
        semi_auto=question.fire == "semi_auto",
        cursed=question.cursed,
        magic=blow.kind == "magic",
        take_automatic=question.take_automatic,
        fate_raise=question.fate_raise,
        accident_value=weapon.accident_value if weapon else None,
    )
    refuse(_violations(question, blow, check))
    return blow, check


def _name(name: str | None, number: int) -> str | Phrase:
    return name or say("smt.term/target", number=number)


def _answer(
    question: AttackQuestion, target: Target, blow: Blow, critical: bool, ref: Referee
) -> tuple[CheckResult | None, Defense]:
    if target.fate_cancel:
        ref.step("smt.fate.cancel")
        return None, Defense(avoided=True)
    if not (reaction := target.reaction):
        return None, Defense()
    rules = question.house_rules
    roll = make_check(reaction_check(reaction, target, blow, question.advanced, ref), rules, ref, "reaction")
    return roll, settle_reaction(reaction.kind, roll.reading, roll.outcome, reaction.guard, critical, rules, ref)


def roll_attack(question: AttackQuestion, ref: Referee) -> AttackResult:
    blow, check = prepare_attack(question, ref)
    rules, weapon = question.house_rules, wielded(question.weapon, question.skill)
    magazine = fired(weapon.name, weapon.magazine, question.fire, ref) if weapon and weapon.magazine else None
    attacks = attacks_in_turn(weapon.extra_attacks if weapon else 0, check.semi_auto, ref)
    rolled = make_check(check, rules, ref, "attack")
    landed, critical = succeeded(rolled.outcome), rolled.outcome == "critical"
    if rolled.outcome == "fumble":
        ref.step("smt.attack.fumble")
    answers = [
        _answer(question, target, blow, critical, ref) if landed else (None, Defense(avoided=True))
        for target in question.targets
    ]
    power = 0
    if not all(defense.avoided for _, defense in answers):
        base, dice = power_pool(blow, critical, rules, ref)
        dice += fate_dice(question.fate_points, question.awakening_stage, ref)
        power = critical_power(roll_power(base, dice, ref), critical, rules, ref)
    outcomes, parts = [], []
    matters: list[GmMatter] = []
    for number, (target, (reaction, defense)) in enumerate(zip(question.targets, answers, strict=True), 1):
        impact = None
        if not defense.avoided:
            damage = suffer(blow, power, target, defense, critical_bonus(critical, rules).ignores_defense, ref)
            impact = impact_of(blow, damage, defense, question.advanced, target.asleep, ref)
            matters += hit_matters(impact, critical, rules, ref)
        elif reaction and dodge_is_open(critical, reaction.outcome, defense, rules):
            matters.append("critical_dodge")
        outcomes.append(
            TargetOutcome(
                name=target.name,
                hit=not defense.avoided,
                canceled=landed and target.fate_cancel,
                reaction=reaction,
                strikes_back=defense.strikes_back,
                may_counter=defense.may_counter,
                impact=impact,
            )
        )
        effect = describe_damage(impact) if impact else say("smt.summary/unhit")
        parts.append(say("smt.summary/of", name=_name(target.name, number), text=effect))
    ref.summarize("smt.summary/attack", check=describe(rolled, check.accident_value), targets=parts)
    return AttackResult(
        blow=blow,
        check=rolled,
        targets=tuple(outcomes),
        attacks_in_turn=attacks,
        for_gm=tuple(dict.fromkeys(matters)),
        loaded=magazine.left if magazine else None,
    )
