"""Revisions 1 and 2: one team's move, support and piloting judge in one round."""

from collections.abc import Iterator

from ..core.errors import refuse
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .maneuvers import Ability, Leg, LegCourse, LegResult, LegRevision, Maneuver, Move, MoveModifiers, SupportSlot
from .move_table import lowest_of, note_assumed_table, rank_of, shifted
from .teams import PILOT_ABILITIES, JudgeName, judge_violations, lacking_abilities, roll_team_judge

__all__ = [
    "Ability",
    "Leg",
    "LegCourse",
    "LegResult",
    "LegRevision",
    "Maneuver",
    "Move",
    "MoveModifiers",
    "SupportSlot",
    "decide_move",
    "fly",
    "halved",
    "leg_prana",
    "leg_violations",
    "move_value",
    "pilot_judges",
    "piloting_target",
    "play_leg",
    "roll_crash",
    "squares_of",
    "steer",
    "support_worth",
]

ANY_SEVEN = 7


def pilot_judges(leg: Leg) -> list[tuple[JudgeName, ...]]:
    judges: list[tuple[JudgeName, ...]] = [("agility",)] if leg.move == "full" else []
    return judges if leg.exempt else [*judges, leg.abilities]


def leg_prana(leg: Leg) -> tuple[int, int]:
    """What the pilot and the partner spend. Prana declared for a judge that is not rolled is kept."""
    bonuses = leg.team.bonuses
    pilot = sum(getattr(bonuses, name).prana for names in pilot_judges(leg) for name in names)
    return pilot, bonuses.attack.prana if leg.support else 0


def _no_ability(leg: Leg) -> Iterator[Violation]:
    if all(leg.team.ability(name) is None for name in PILOT_ABILITIES):
        yield from lacking_abilities(leg.team, PILOT_ABILITIES)
    else:
        yield violation("broom.r1.piloting/none" if leg.revision == 1 else "broom.r2.piloting/none", team=leg.team.name)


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
    if not leg.abilities and not leg.exempt:
        yield from _no_ability(leg)
    for names in pilot_judges(leg):
        yield from judge_violations(team, names)
    if leg.support:
        yield from judge_violations(team, ["attack"])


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


def _full_move(leg: Leg, total: int, extra: int, ref: Referee) -> int:
    if leg.revision == 1:
        value = max(0, shifted(total, extra, leg.house_rules))
        ref.step("broom.r1.move/full", team=leg.team.name, total=total, value=value)
    else:
        value = max(0, rank_of(total, leg.house_rules) + extra)
        ref.step("broom.r2.move/full", team=leg.team.name, total=total, value=value)
    return value


def move_value(leg: Leg, agility: int | None, ref: Referee) -> int:
    """The move value, given the total of a full move's agility judge."""
    extra, after = leg.modifiers.before + leg.team.move_bonus, leg.modifiers.after
    value = _normal_move(leg, extra, ref) if agility is None else _full_move(leg, agility, extra, ref)
    if after:
        value = max(0, value + after)
        ref.step("broom.move.modifiers/after", team=leg.team.name, change=after, value=value)
    return value


def decide_move(leg: Leg, ref: Referee) -> int:
    """The first half of a leg, which gives the move value."""
    team, full = leg.team, leg.move == "full"
    if leg.revision == 1 or full:
        note_assumed_table(leg.house_rules, ref)
    if leg.modifiers.before:
        ref.step("broom.move.modifiers/conditions", team=team.name, change=leg.modifiers.before)
    if team.move_bonus:
        ref.step("broom.move.modifiers/bonus", team=team.name, change=team.move_bonus)
    agility = roll_team_judge(team, ["agility"], leg.house_rules, "agility", ref).total if full else None
    return move_value(leg, agility, ref)


def squares_of(leg: Leg, value: int) -> int:
    return rank_of(value, leg.house_rules) if leg.revision == 1 else value


def support_worth(leg: Leg, attack: int, ref: Referee) -> int:
    """What support takes off, given the total of the partner's attack judge."""
    team, first = leg.team, leg.revision == 1
    reduction = max(0, attack // (10 if first else 5))
    ref.step("broom.r1.support" if first else "broom.r2.support", team=team.name, total=attack, reduction=reduction)
    if team.partner.weapons != "both":
        reduction = max(0, reduction - 1)
        weapons = say(f"broom.term/{team.partner.weapons}")
        ref.step("broom.leg.weapons", team=team.name, weapons=weapons, reduction=reduction)
    return reduction


def piloting_target(leg: Leg, squares: int, support: int, ref: Referee) -> int:
    name, difficulty = leg.team.name, leg.course.difficulty
    if leg.revision == 2:
        target = max(0, (squares + difficulty) * 5 - support)
        key = "broom.r2.piloting" if support else "broom.r2.piloting/unsupported"
        ref.step(key, team=name, squares=squares, difficulty=difficulty, support=support, target=target)
        return target
    base, penalty = 15 if leg.move == "full" else 10, 2 * max(0, squares - difficulty)
    support = min(support, penalty)
    target = base + penalty - support
    ref.step(
        "broom.r1.piloting" if support else "broom.r1.piloting/unsupported" if penalty else "broom.r1.piloting/easy",
        team=name,
        squares=squares,
        difficulty=difficulty,
        base=base,
        penalty=penalty,
        support=support,
        target=target,
    )
    return target


def halved(value: int) -> int:
    """What failed piloting leaves of a move."""
    return value // 2


def roll_crash(ref: Referee) -> int:
    return sum(ref.roll(2, 6, "damage"))


def steer(leg: Leg, value: int, ref: Referee) -> LegResult:
    """The second half of a leg, once the move value is known: support, the piloting judge and any crash."""
    team, first = leg.team, leg.revision == 1
    squares, support = squares_of(leg, value), 0
    if leg.support:
        support = support_worth(leg, roll_team_judge(team, ["attack"], leg.house_rules, "support", ref).total, ref)
    target = piloting_target(leg, squares, support, ref)
    piloting, distance, damage = None, value, 0
    if leg.exempt:
        ref.step("broom.leg.exempt", team=team.name)
    else:
        piloting = roll_team_judge(team, leg.abilities, leg.house_rules, "piloting", ref, target)
        if not piloting.success:
            distance, crash = halved(value), "broom.r1.crash" if first else "broom.r2.crash"
            ref.step(crash, team=team.name, total=piloting.total, target=target, value=value, distance=distance)
            if piloting.fumble:
                damage = roll_crash(ref)
                ref.step("broom.r1.crash/damage" if first else "broom.r2.crash/damage", team=team.name, damage=damage)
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


def fly(leg: Leg, ref: Referee) -> LegResult:
    """Play a leg already known to be legal."""
    return steer(leg, decide_move(leg, ref), ref)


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
