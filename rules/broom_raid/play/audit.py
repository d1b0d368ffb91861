"""Whether a corrected or imported state can be played on."""

from ...core.errors import Invalid
from ...core.play import find, require, require_ids, require_unique
from .racing import course_violations, entry_violations
from .state import MAX_RACES, CurrentRace, State
from .table import wanted


def _audit_race(state: State, race: CurrentRace) -> None:
    course = find(state.courses, race.course, "/race/course")
    require(not course.unseen, "/race/course")
    require(not any(course_violations(course, race.revision)), "/race/revision")
    require(race.round >= 1, "/race/round")
    require(race.running, "/race/racers")
    require(len(state.results) < MAX_RACES, "/results")
    require_ids(state.teams, (racer.id for racer in race.racers), "/race/racers/{}/id")
    kind, count = ("judges", 0) if race.revision == 3 else ("leg", len(course.checkpoints))
    for index, racer in enumerate(race.racers):
        at, team = f"/race/racers/{index}", find(state.teams, racer.id, "")
        declared = racer.declaration and racer.declaration.type
        require(not (team.unseen or team.offstage or any(entry_violations(team, race.revision))), f"{at}/id")
        require(racer.distance >= 0, f"{at}/distance")
        require(len(racer.checkpoints) == count, f"{at}/checkpoints")
        require(declared in (None, kind), f"{at}/declaration")
        require(declared or not racer.faces, f"{at}/faces")
        require(racer.move_value is None or (declared == "leg" and racer.move_value >= 0), f"{at}/move_value")
        require(racer.leg is None or (racer.move_value is not None and racer.leg.distance >= 0), f"{at}/leg")


def audit(state: State) -> None:
    require_unique((team.id for team in state.teams), "/teams/{}/id")
    require_unique((course.id for course in state.courses), "/courses/{}/id")
    require_unique((decision.id for decision in state.awaiting), "/awaiting/{}/id")
    if state.race:
        _audit_race(state, state.race)
    found = [(decision.actor, *decision.commands) for decision in state.awaiting]
    needed = wanted(state.race)
    if len(found) != len(needed) or set(found) != set(needed):
        raise Invalid("/awaiting", "broom.input/awaiting")
