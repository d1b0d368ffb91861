"""Whether a corrected or imported state can be played on."""

from ...core.errors import Invalid
from ...core.play import find, require_unique
from .decisions import wanted
from .racing import course_violations
from .state import MAX_RACES, CurrentRace, State


def _require(condition: object, pointer: str) -> None:
    if not condition:
        raise Invalid(pointer, "input/inconsistent")


def _audit_race(state: State, race: CurrentRace) -> None:
    course = find(state.courses, race.course, "/race/course")
    _require(not any(course_violations(course, race.revision)), "/race/revision")
    _require(race.round >= 1, "/race/round")
    _require(race.running, "/race/racers")
    _require(len(state.results) < MAX_RACES, "/results")
    require_unique((racer.id for racer in race.racers), "/race/racers/{}/id")
    kind, count = ("judges", 0) if race.revision == 3 else ("leg", len(course.checkpoints))
    for index, racer in enumerate(race.racers):
        at = f"/race/racers/{index}"
        find(state.teams, racer.id, f"{at}/id")
        _require(racer.distance >= 0, f"{at}/distance")
        _require(len(racer.checkpoints) == count, f"{at}/checkpoints")
        _require(racer.declaration is None or racer.declaration.type == kind, f"{at}/declaration")


def audit(state: State) -> None:
    require_unique((team.id for team in state.teams), "/teams/{}/id")
    require_unique((course.id for course in state.courses), "/courses/{}/id")
    require_unique((decision.id for decision in state.awaiting), "/awaiting/{}/id")
    if state.race:
        _audit_race(state, state.race)
    found = [(decision.actor, decision.commands) for decision in state.awaiting]
    needed = wanted(state.race)
    if len(found) != len(needed) or set(found) != set(needed):
        raise Invalid("/awaiting", "broom.input/awaiting")
