"""Revisions 1 and 2: one team's move, support and piloting judge in one round."""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import Interval, Len

from ..core.errors import refuse
from ..core.model import Amount, Named, Number, model
from ..core.play import require_unique
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .house_rules import MAX_RANKS, HouseRules
from .move_table import lowest_of, note_assumed_table, rank_of, shifted
from .teams import JudgeName, Team, release_violations, roll_team_judge

ANY_SEVEN = 7

LegRevision = Annotated[int, Interval(ge=1, le=2)]
Move = Annotated[
    Literal["normal", "full"], Named("BroomRaidMove", "A normal move (通常移動) or a full one (全力移動).")
]
Ability = Annotated[
    Literal["dexterity", "perception", "luck"],
    Named("BroomRaidAbility", "An ability of the pilot's: dexterity (器用度), perception (知覚力) or luck (幸運度)."),
]
SupportSlot = Annotated[
    Literal["action", "reaction"],
    Named("BroomRaidSupportSlot", "The partner's action (通常枠), or the reaction slot (対抗枠)."),
]


@model
class LegCourse:
    """A course (コース) of revision 1 or 2, as far as one move needs it."""

    difficulty: Amount
    """The course difficulty (難易度). Lower is harder in revision 1, and higher in revision 2."""


@model
class MoveModifiers:
    """Conditions that change a move (移動修正)."""

    before: Annotated[int, Interval(ge=-MAX_RANKS, le=MAX_RANKS)] = 0
    """Squares added before the move value is decided, such as −1 for darkness (暗闇)."""
    after: Number = 0
    """Added to the move value once it is decided, such as forced movement (強制移動)."""


@model
class Maneuver:
    """How a team flies one round."""

    move: Move
    """The kind of move."""
    pilot_acts: bool = False
    """The pilot also takes an action (通常行動), which slows a normal move and rules out a full one."""
    support: bool = False
    """The partner rolls an attack judge to ease the piloting judge (パートナー援護)."""
    support_slot: SupportSlot = "action"
    """What the support uses up. The reaction slot, open at full move only, leaves the partner's action free."""
    abilities: Annotated[tuple[Ability, ...], Len(1, 2)]
    """The ability for the piloting judge (操縦ジャッジ), or two to add up at a normal move in revision 2."""

    def __post_init__(self) -> None:
        require_unique(self.abilities, "/abilities/{}")


@model
class Leg(Maneuver):
    """One team's round by revision 1 or 2."""

    revision: LegRevision
    """The revision of the rules: 1 or 2."""
    course: LegCourse
    """The course."""
    team: Team
    """The team."""
    modifiers: MoveModifiers = MoveModifiers()
    """Conditions that change the move."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    @property
    def exempt(self) -> bool:
        return self.team.exempt_at_normal_move and self.move == "normal"


@model
class LegResult:
    """How one team's round came out."""

    move_value: int
    """The move before any halving (移動値): in points of agility in revision 1, in squares in revision 2."""
    squares: int
    """The move in squares (移動Sq数)."""
    support_reduction: int
    """What the partner's support is worth (軽減値), before the target's floor."""
    piloting_target: int
    """The piloting judge's target (目標値), after support."""
    piloting_total: int | None
    """The piloting judge's total (達成値); null for an exempt team."""
    piloting_success: bool
    """Whether the piloting judge was passed."""
    distance: int
    """How far the team went this round, in the move value's unit."""
    pilot_damage: int
    """Damage to the pilot, which nothing reduces."""
    partner_damage: int
    """Damage to the partner, which nothing reduces."""
    pilot_prana_spent: int
    """Prana (プラーナ) that the pilot put into judges, fumbled or not."""
    partner_prana_spent: int
    """Prana that the partner put into support, fumbled or not."""


def _pilot_judges(leg: Leg) -> list[tuple[JudgeName, ...]]:
    judges: list[tuple[JudgeName, ...]] = [("agility",)] if leg.move == "full" else []
    return judges if leg.exempt else [*judges, leg.abilities]


def leg_prana(leg: Leg) -> tuple[int, int]:
    """What the pilot and the partner spend. Prana declared for a judge that is not rolled is kept."""
    bonuses = leg.team.bonuses
    pilot = sum(getattr(bonuses, name).prana for names in _pilot_judges(leg) for name in names)
    return pilot, bonuses.attack.prana if leg.support else 0


def leg_violations(leg: Leg) -> Iterator[Violation]:
    team, first = leg.team, leg.revision == 1
    if leg.move == "full" and leg.pilot_acts:
        yield violation("broom.r1.move/busy" if first else "broom.r2.move/busy", team=team.name)
    if leg.move == "normal":
        table = leg.house_rules.move_table
        if team.broom.move is None:
            yield violation("broom.r1.move/unknown" if first else "broom.r2.move/unknown", team=team.name)
        elif first and table and team.broom.move > len(table):
            yield violation("broom.move.table/short", team=team.name, move=team.broom.move, last=len(table))
        if leg.support and leg.support_slot == "reaction":
            yield violation("broom.leg.checkpoint/reaction", team=team.name)
    if len(leg.abilities) > 1 and (first or leg.move == "full"):
        yield violation("broom.r1.piloting/one" if first else "broom.r2.piloting/one", team=team.name)
    for names in _pilot_judges(leg):
        yield from release_violations(team, names)
    if leg.support:
        yield from release_violations(team, ["attack"])


def _normal_move(leg: Leg, extra: int, ref: Referee) -> int:
    name, squares = leg.team.name, max(0, (leg.team.broom.move or 0) + extra)
    if leg.revision == 2:
        value = max(0, squares - leg.pilot_acts)
        ref.step("broom.r2.move/acting" if leg.pilot_acts else "broom.r2.move", team=name, move=squares, value=value)
        return value
    if not squares:
        ref.step("broom.r1.move/still", team=name)
        return 0
    lowest = lowest_of(squares, leg.house_rules)
    value = lowest if leg.pilot_acts else lowest + ANY_SEVEN
    ref.step(
        "broom.r1.move/acting" if leg.pilot_acts else "broom.r1.move",
        team=name,
        move=squares,
        lowest=lowest,
        value=value,
    )
    return value


def _full_move(leg: Leg, extra: int, ref: Referee) -> int:
    total = roll_team_judge(leg.team, ["agility"], leg.house_rules, "agility", ref).total
    if leg.revision == 1:
        value = max(0, shifted(total, extra, leg.house_rules))
        ref.step("broom.r1.move/full", team=leg.team.name, total=total, value=value)
    else:
        value = max(0, rank_of(total, leg.house_rules) + extra)
        ref.step("broom.r2.move/full", team=leg.team.name, total=total, value=value)
    return value


def _move_value(leg: Leg, ref: Referee) -> int:
    team, before, after = leg.team, leg.modifiers.before, leg.modifiers.after
    if leg.revision == 1 or leg.move == "full":
        note_assumed_table(leg.house_rules, ref)
    if before or team.move_bonus:
        ref.step("broom.move.modifiers/before", team=team.name, conditions=before, bonus=team.move_bonus)
    value = (_full_move if leg.move == "full" else _normal_move)(leg, before + team.move_bonus, ref)
    if after:
        value = max(0, value + after)
        ref.step("broom.move.modifiers/after", team=team.name, change=after, value=value)
    return value


def _support(leg: Leg, ref: Referee) -> int:
    team, first = leg.team, leg.revision == 1
    total = roll_team_judge(team, ["attack"], leg.house_rules, "support", ref).total
    reduction = max(0, total // (10 if first else 5))
    ref.step("broom.r1.support" if first else "broom.r2.support", team=team.name, total=total, reduction=reduction)
    if team.partner.weapons != "both":
        reduction = max(0, reduction - 1)
        weapons = say(f"broom.term/{team.partner.weapons}")
        ref.step("broom.leg.weapons", team=team.name, weapons=weapons, reduction=reduction)
    return reduction


def _piloting_target(leg: Leg, squares: int, support: int, ref: Referee) -> int:
    name, difficulty = leg.team.name, leg.course.difficulty
    if leg.revision == 2:
        target = max(0, (squares + difficulty) * 5 - support)
        ref.step("broom.r2.piloting", team=name, squares=squares, difficulty=difficulty, support=support, target=target)
        return target
    base, penalty = 15 if leg.move == "full" else 10, 2 * max(0, squares - difficulty)
    target = base + max(0, penalty - support)
    ref.step(
        "broom.r1.piloting",
        team=name,
        squares=squares,
        difficulty=difficulty,
        base=base,
        penalty=penalty,
        support=min(support, penalty),
        target=target,
    )
    return target


def fly(leg: Leg, ref: Referee) -> LegResult:
    """Play a leg already known to be legal."""
    name, first = leg.team.name, leg.revision == 1
    distance = value = _move_value(leg, ref)
    squares = rank_of(value, leg.house_rules) if first else value
    support = _support(leg, ref) if leg.support else 0
    target = _piloting_target(leg, squares, support, ref)
    piloting, damage = None, 0
    if leg.exempt:
        ref.step("broom.leg.exempt", team=name)
    else:
        piloting = roll_team_judge(leg.team, leg.abilities, leg.house_rules, "piloting", ref, target)
        if not piloting.success:
            distance = value // 2
            ref.step(
                "broom.r1.crash" if first else "broom.r2.crash",
                team=name,
                total=piloting.total,
                target=target,
                value=value,
                distance=distance,
            )
            if piloting.fumble:
                damage = sum(ref.roll(2, 6, "damage"))
                ref.step("broom.r1.crash/damage" if first else "broom.r2.crash/damage", team=name, damage=damage)
    pilot_prana, partner_prana = leg_prana(leg)
    return LegResult(
        move_value=value,
        squares=squares,
        support_reduction=support,
        piloting_target=target,
        piloting_total=piloting.total if piloting else None,
        piloting_success=piloting is None or bool(piloting.success),
        distance=distance,
        pilot_damage=damage,
        partner_damage=0 if first else damage,
        pilot_prana_spent=pilot_prana,
        partner_prana_spent=partner_prana,
    )


def play_leg(leg: Leg, ref: Referee) -> LegResult:
    refuse(leg_violations(leg))
    result = fly(leg, ref)
    name, target, distance = leg.team.name, result.piloting_target, result.distance
    if result.piloting_total is None:
        ref.summarize("broom.summary/leg_exempt", team=name, distance=distance)
    else:
        outcome = say("broom.term/success" if result.piloting_success else "broom.term/failure")
        if result.pilot_damage:
            outcome = say("broom.term/crash", damage=result.pilot_damage)
        total = result.piloting_total
        ref.summarize("broom.summary/leg", team=name, total=total, target=target, outcome=outcome, distance=distance)
    return result
