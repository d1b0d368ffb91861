"""Whom a race is waiting for."""

from dataclasses import replace

from ...core.play import Decision
from ...core.referee import Referee
from .state import CurrentRace, State


def wanted(race: CurrentRace | None) -> list[tuple[str | None, tuple[str, ...]]]:
    """The actor and the commands of each decision that the race needs."""
    if race is None:
        return []
    declare, resolve = ("declare_judges", "resolve_race") if race.revision == 3 else ("declare_leg", "resolve_round")
    undeclared = [racer.id for racer in race.running if racer.declaration is None]
    return [(id, (declare,)) for id in undeclared] if undeclared else [(None, (resolve,))]


def with_race(state: State, race: CurrentRace | None, ref: Referee) -> State:
    """The state with this race and its decisions. One that was already pending keeps its id."""
    known = {(decision.actor, decision.commands): decision for decision in state.awaiting}
    awaiting = tuple(
        known.get((actor, commands)) or Decision(id=ref.new_id(), actor=actor, commands=commands)
        for actor, commands in wanted(race)
    )
    return replace(state, race=race, awaiting=awaiting)
