"""Looking after a character: first aid, items, rest, sleep and resuscitation."""

from collections.abc import Iterator
from dataclasses import replace

from ..core.errors import refuse
from ..core.model import Amount, model
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .checks import SUCCESSES, CheckResult, Side, Total, judge, roll_side
from .contests import side_violations, skill_violations
from .gauges import Gauges, healing_violations, recovered
from .healing import FIRST_AID_COST, FIRST_AID_WAIT, Item, Recovery, roll_first_aid, roll_item, roll_rest, roll_sleep
from .house_rules import HouseRules
from .skills import Skill

MEDICAL_SKILLS: tuple[Skill, ...] = ("knowledge", "technique")
RESUSCITATION_TARGET = 18


@model
class Rest:
    """A scene of rest (休憩)."""

    gauges: Gauges | None = None
    """The gauges of the one who recovers, to have the recovery applied and checked."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class Sleep(Rest):
    """A full sleep (睡眠) across a change of day."""

    endurance: Amount
    """The sleeper's endurance (耐久)."""
    spirit: Amount
    """The sleeper's spirit (精神)."""


@model
class ItemUse(Rest):
    """The use of a recovery item (アイテム回復)."""

    item: Item
    """Which item."""


@model
class Treatment(Side):
    skill: Skill = "knowledge"
    """The skill that `value` is: knowledge (知識) or technique (技術)."""
    in_battle: bool = False
    """Whether a battle is under way, which forbids it."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class FirstAid(Treatment):
    """First aid (応急処置). The side's fields are those of the one who gives it."""

    gauges: Gauges | None = None
    """The patient's gauges, to have the healing applied and checked."""
    treated_this_scene: bool = False
    """Whether the patient has had first aid in this scene."""
    scenes_since_healed: Amount | None = None
    """Scenes since first aid last healed the patient: 1 is the scene before this one."""


@model
class Resuscitation(Treatment):
    """One try at resuscitation (蘇生). The side's fields are those of the one who tries."""

    earlier_tries: Amount = 0
    """Tries made on this PC earlier in the session, failed ones too."""
    tries_left: Amount | None = None
    """The tries left before this one. Leave out on the first, to have them rolled."""
    dead: bool = False
    """The PC is at −20 HP or less (即死状態), and so has a single try."""


@model
class RecoveryResult(Recovery):
    """What a recovery (回復) restores, before any maximum, and the gauges after it."""

    gauges: Gauges | None
    """The gauges afterwards; null when none were given."""


@model
class FirstAidResult(Total):
    """The result of first aid. Its `pp_cost` includes the 1 PP of the AE itself."""

    healed: int
    """The HP restored, before the maximum."""
    gauges: Gauges | None
    """The patient's gauges afterwards; null when none were given."""


@model
class ResuscitationResult(CheckResult):
    """The result of a try at resuscitation."""

    target: int
    """The target (目標値) of this try."""
    success: bool
    """Whether the PC is revived."""
    hp: int | None
    """Its new HP, before the maximum; null on a failure."""
    tries_left: int
    """The tries left after this one."""
    lost: bool
    """The last try failed (キャラロスト)."""


def _apply(recovery: Recovery, gauges: Gauges | None, ref: Referee) -> RecoveryResult:
    gains = [say(f"ygg.summary/gain_{gauge}", amount=amount) for gauge, amount in vars(recovery).items() if amount]
    ref.summarize("ygg.summary/gains", gains=gains)
    return RecoveryResult(**vars(recovery), gauges=gauges and recovered(gauges, recovery))


def take_rest(rest: Rest, ref: Referee) -> RecoveryResult:
    refuse(healing_violations(rest.gauges))
    return _apply(roll_rest(ref), rest.gauges, ref)


def take_sleep(sleep: Sleep, ref: Referee) -> RecoveryResult:
    refuse(healing_violations(sleep.gauges))
    return _apply(roll_sleep(sleep.endurance, sleep.spirit, ref), sleep.gauges, ref)


def take_item(use: ItemUse, ref: Referee) -> RecoveryResult:
    refuse(healing_violations(use.gauges, black=use.item == "magnum_black"))
    return _apply(roll_item(use.item, ref), use.gauges, ref)


def first_aid_violations(aid: FirstAid) -> Iterator[Violation]:
    yield from skill_violations(aid.skill, MEDICAL_SKILLS)
    if aid.in_battle:
        yield violation("ygg.heal.first_aid/battle")
    if aid.treated_this_scene or aid.scenes_since_healed == 0:
        yield violation("ygg.heal.first_aid/once")
    elif aid.scenes_since_healed is not None and aid.scenes_since_healed <= FIRST_AID_WAIT:
        yield violation("ygg.heal.first_aid/wait", scenes=FIRST_AID_WAIT + 1 - aid.scenes_since_healed)
    yield from healing_violations(aid.gauges)


def give_first_aid(aid: FirstAid, ref: Referee) -> FirstAidResult:
    refuse([*first_aid_violations(aid), *side_violations(aid)])
    rolled = roll_side(aid, ref)
    healed = roll_first_aid(rolled.total, ref).healed
    ref.summarize("ygg.summary/first_aid", total=rolled.total, healed=healed)
    rolled = replace(rolled, pp_cost=rolled.pp_cost + FIRST_AID_COST)
    return FirstAidResult(
        **vars(rolled), healed=healed, gauges=aid.gauges and recovered(aid.gauges, Recovery(hp=healed))
    )


def roll_tries(dead: bool, ref: Referee) -> int:
    tries = 1 if dead else ref.roll(1, 6, "tries")[0]
    ref.step("ygg.state.dead/tries" if dead else "ygg.state.dying/tries", tries=tries)
    return tries


def resuscitation_violations(attempt: Resuscitation) -> Iterator[Violation]:
    yield from skill_violations(attempt.skill, MEDICAL_SKILLS)
    if attempt.in_battle:
        yield violation("ygg.state.resuscitate/battle")
    if attempt.tries_left == 0:
        yield violation("ygg.state.resuscitate/no_tries")


def resuscitation_target(earlier_tries: int) -> int:
    return RESUSCITATION_TARGET + 2 * earlier_tries


def resuscitate(attempt: Resuscitation, ref: Referee) -> ResuscitationResult:
    refuse([*resuscitation_violations(attempt), *side_violations(attempt)])
    tries = roll_tries(attempt.dead, ref) if attempt.dead or attempt.tries_left is None else attempt.tries_left
    target = resuscitation_target(attempt.earlier_tries)
    ref.step("ygg.state.resuscitate/target", earlier=attempt.earlier_tries, target=target)
    check = judge(roll_side(attempt, ref), target, attempt.house_rules, ref)
    hp = sum(ref.roll(2, 6, "revival")) if check.outcome in SUCCESSES else None
    if hp:
        ref.step("ygg.state.resuscitate", hp=hp)
        ref.summarize("ygg.summary/resuscitated", total=check.total, target=target, hp=hp)
    else:
        ref.step("ygg.state.resuscitate/failed", left=tries - 1)
        ref.summarize("ygg.summary/not_resuscitated", total=check.total, target=target, left=tries - 1)
    check = replace(check, pp_cost=check.pp_cost + attempt.house_rules.resuscitation_cost)
    return ResuscitationResult(
        **vars(check), target=target, success=bool(hp), hp=hp, tries_left=tries - 1, lost=not hp and tries == 1
    )
