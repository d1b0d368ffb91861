"""A round of revision 1 or 2 as a session plays it: each team's move, then its piloting, then the round's end."""

from ...core.model import model, replace
from ...core.play import WHOLE, Whole
from ...core.referee import Referee
from ...core.wording import say
from ..legs import LegResult, MoveModifiers, decide_move, piloting_target, squares_of, steer
from ..rounds import RoundResult, advance, close_round, round_summary
from ..verdicts import distance_in_words
from .cast import spend_prana
from .entries import declared_leg, move_prana, part, prana_due, round_of, waits_for_support
from .own_dice import Recalling
from .racing import conclude
from .state import Declaration, Racer
from .table import Table


@model
class Declared:
    """A team that rolled, and what it had declared."""

    team: str
    """The team's id."""
    declaration: Declaration
    """Its declaration, now open to all."""


@model
class ResolveRoundResult(RoundResult):
    """A resolved round. Its lists are empty while it waits for a team to choose support."""

    inherited_audience = WHOLE

    declarations: Whole[tuple[Declared, ...]]
    """The teams that rolled, in the order of `teams`. A standing's `index` points here too."""


def declarations(table: Table) -> tuple[Declared, ...]:
    return tuple(Declared(team=one.id, declaration=one.declaration) for one in table.race.running if one.declaration)


def take_off(table: Table, racer: Racer, modifiers: MoveModifiers) -> None:
    """Decide a team's move, and fly it unless the team has asked to choose support first."""
    leg, ref = declared_leg(table, racer, modifiers), Recalling(racer.faces, table.ref)
    value = decide_move(leg, ref)
    spend_prana(table, racer.id, move_prana(leg), 0)
    racer = replace(racer, faces=(), move_value=value)
    if waits_for_support(racer, leg):
        ref.step("broom.leg.support_timing", team=leg.team.name, value=value)
        table.put_racer(racer)
    else:
        fly_on(table, racer, ref)


def fly_on(table: Table, racer: Racer, ref: Referee) -> LegResult:
    """Support and the piloting judge, for a team whose move is decided."""
    leg = steer(declared_leg(table, racer), racer.move_value or 0, ref)
    spend_prana(table, racer.id, *prana_due(table, racer))
    team = table[racer.id]
    team = table.put(
        replace(team, pilot_hp=team.pilot_hp - leg.pilot_damage, partner_hp=team.partner_hp - leg.partner_damage)
    )
    if leg.partner_damage:
        ref.step("broom.r2.crash/hp", team=team.name, pilot=team.pilot_hp, partner=team.partner_hp)
    elif leg.pilot_damage:
        ref.step("broom.r1.crash/hp", team=team.name, pilot=team.pilot_hp)
    table.put_racer(replace(racer, leg=leg))
    return leg


def tell_progress(table: Table, racer: Racer) -> None:
    """How far a team has got with a round that is not over."""
    name, revision, leg = table[racer.id].name, table.race.revision, racer.leg
    if leg is None:
        declared, value = declared_leg(table, racer), racer.move_value or 0
        target = piloting_target(declared, squares_of(declared, value), 0, Referee())
        table.tell(say("broom.summary/moved", team=name, value=distance_in_words(revision, value), target=target))
        return
    distance = distance_in_words(revision, leg.distance)
    if leg.piloting_total is None:
        table.tell(say("broom.summary/cruised", team=name, distance=distance))
    else:
        key = "broom.summary/steered" if leg.piloting_success else "broom.summary/crashed"
        table.tell(say(key, team=name, total=leg.piloting_total, target=leg.piloting_target, distance=distance))
    if leg.pilot_damage:
        table.tell(
            say(
                "broom.summary/both_hurt" if leg.partner_damage else "broom.summary/pilot_hurt", damage=leg.pilot_damage
            )
        )


def end_round(table: Table) -> ResolveRoundResult:
    """Once every team has flown: distances, checkpoints, and then the finish or the next round."""
    race, declared = table.race, declarations(table)
    round, legs = round_of(table, race.running), [racer.leg for racer in race.running if racer.leg]
    teams = tuple(advance(entry, round, leg, table.ref) for entry, leg in zip(round.teams, legs, strict=True))
    played = close_round(round, teams, table.ref)
    table.tell(round_summary(round, played))
    if played.standings:
        conclude(table, played.standings)
    else:
        announced = set(race.announced)
        for racer, team in zip(race.running, teams, strict=True):
            table.put_racer(replace(racer.undeclared(), distance=team.distance, checkpoints=team.checkpoints))
            announced.update(team.nearing, (at for at, status in enumerate(team.checkpoints) if status != "open"))
            _tell_of_the_fallen(table, racer.id, team.leg)
        table.put_race(replace(table.race, round=race.round + 1, announced=tuple(sorted(announced))))
        table.tell_who_is_next()
    return ResolveRoundResult(**part(played, RoundResult), declarations=declared)


def _tell_of_the_fallen(table: Table, id: str, leg: LegResult) -> None:
    team = table[id]
    for rider, damage, hp in (
        ("pilot", leg.pilot_damage, team.pilot_hp),
        ("partner", leg.partner_damage, team.partner_hp),
    ):
        if damage and hp <= 0:
            table.tell(say("broom.summary/down", team=team.name, rider=say(f"broom.term/{rider}"), hp=hp))
