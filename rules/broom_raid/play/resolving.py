"""Commands by which the GM rolls what every team has declared."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import refuse
from ...core.model import Id, model
from ...core.play import Command, Handler, Outcome, Seat, find, pending, swap
from ...core.referee import Referee
from ..finish import Finisher
from ..legs import MoveModifiers
from ..races import RaceResult, Standing, race_prana, score_race
from ..rounds import RoundResult, run_round
from ..teams import MAX_TEAMS
from .decisions import with_race
from .entries import declaration_violations, part, race_of, round_of
from .racing import conclude, under_way
from .state import CurrentRace, Declaration, Placing, State


@model
class Condition(MoveModifiers):
    """A condition that changes moves in this round (移動修正). Those on one team add up."""

    target: Id | None = None
    """The id of the team that it affects; null is every team."""


@model
class ResolveRound(Command):
    """Roll the declared round of revision 1 or 2 (ラウンドの処理). Dice: as in `POST /v1/broom-raid/rounds`."""

    type: Literal["resolve_round"]
    decision: Id
    """The GM's pending decision."""
    conditions: Annotated[tuple[Condition, ...], MaxLen(2 * MAX_TEAMS)] = ()
    """Darkness, forced movement and the like."""


@model
class ResolveRace(Command):
    """Roll the declared race of revision 3 (レースの処理). Dice: as in `POST /v1/broom-raid/races/score`."""

    type: Literal["resolve_race"]
    decision: Id
    """The GM's pending decision."""


@model
class Declared:
    """A team that rolled, and what it had declared."""

    team: str
    """The team's id."""
    declaration: Declaration
    """Its declaration, now open to all."""


@model
class ResolveRoundResult(RoundResult):
    """A resolved round."""

    declarations: tuple[Declared, ...]
    """The teams that rolled, in the order of `teams`. A standing's `index` points here too."""


@model
class ResolveRaceResult(RaceResult):
    """A resolved race of revision 3."""

    declarations: tuple[Declared, ...]
    """The teams that rolled, in order. A standing's `index` points here."""


def _ready(state: State, command: ResolveRound | ResolveRace) -> CurrentRace:
    pending(state.awaiting, command.decision, command)
    race = under_way(state)
    refuse(broken for racer in race.running for broken in declaration_violations(state, race, racer))
    return race


def _declared(race: CurrentRace) -> tuple[Declared, ...]:
    return tuple(Declared(team=racer.id, declaration=racer.declaration) for racer in race.running if racer.declaration)


def _modifiers(race: CurrentRace, conditions: Sequence[Condition]) -> dict[str, MoveModifiers]:
    for index, condition in enumerate(conditions):
        if condition.target is not None:
            find(race.running, condition.target, f"/conditions/{index}/target")
    modifiers = {}
    for racer in race.running:
        own = [condition for condition in conditions if condition.target in (None, racer.id)]
        modifiers[racer.id] = MoveModifiers(before=sum(c.before for c in own), after=sum(c.after for c in own))
    return modifiers


def _charge(state: State, id: str, prana: tuple[int, int], damage: tuple[int, int], ref: Referee) -> State:
    """Take prana and HP from a team's pilot and partner."""
    if not any(prana + damage):
        return state
    team = find(state.teams, id, "")
    team = replace(
        team,
        pilot_prana=team.pilot_prana - prana[0],
        partner_prana=team.partner_prana - prana[1],
        pilot_hp=team.pilot_hp - damage[0],
        partner_hp=team.partner_hp - damage[1],
    )
    if any(prana):
        ref.step("broom.judge.prana/left", team=team.name, pilot=team.pilot_prana, partner=team.partner_prana)
    if damage[1]:
        ref.step("broom.r2.crash/hp", team=team.name, pilot=team.pilot_hp, partner=team.partner_hp)
    elif damage[0]:
        ref.step("broom.r1.crash/hp", team=team.name, pilot=team.pilot_hp)
    return replace(state, teams=swap(state.teams, team))


def _placing(race: CurrentRace, standing: Finisher | Standing) -> Placing:
    return Placing(
        team=race.running[standing.index].id,
        name=standing.name,
        place=standing.place,
        total=standing.total if isinstance(standing, Standing) else standing.distance,
        arrival_round=standing.arrival_round,
        missed_checkpoints=standing.missed_checkpoints,
        score=standing.score,
    )


def resolve_round(state: State, command: ResolveRound, seat: Seat, ref: Referee) -> Outcome[State, ResolveRoundResult]:
    race = _ready(state, command)
    played = run_round(round_of(state, race, race.running, _modifiers(race, command.conditions)), ref)
    racers, announced = race.racers, set(race.announced)
    for racer, progress in zip(race.running, played.teams, strict=True):
        leg = progress.leg
        prana, damage = (leg.pilot_prana_spent, leg.partner_prana_spent), (leg.pilot_damage, leg.partner_damage)
        state = _charge(state, racer.id, prana, damage, ref)
        moved = replace(racer, distance=progress.distance, checkpoints=progress.checkpoints, declaration=None)
        racers = swap(racers, moved)
        announced.update(progress.nearing, (at for at, status in enumerate(progress.checkpoints) if status != "open"))
    if played.standings:
        state = conclude(state, race, [_placing(race, standing) for standing in played.standings])
    else:
        next_round = replace(race, round=race.round + 1, racers=racers, announced=tuple(sorted(announced)))
        state = with_race(state, next_round, ref)
    result = ResolveRoundResult(**part(played, RoundResult), declarations=_declared(race))
    return Outcome(state, result, shown=result, show_command=True)


def resolve_race(state: State, command: ResolveRace, seat: Seat, ref: Referee) -> Outcome[State, ResolveRaceResult]:
    race = _ready(state, command)
    question = race_of(state, race, race.running)
    standings = score_race(question, ref).standings
    for racer, team in zip(race.running, question.teams, strict=True):
        state = _charge(state, racer.id, race_prana(team), (0, 0), ref)
    state = conclude(state, race, [_placing(race, standing) for standing in standings])
    result = ResolveRaceResult(standings=standings, declarations=_declared(race))
    return Outcome(state, result, shown=result, show_command=True)


HANDLERS = (
    Handler(resolve_round, {"decision": "7.1", "conditions": [{"before": -1}]}, gm_only=True),
    Handler(resolve_race, {"decision": "7.1"}, gm_only=True),
)
