"""A series while one command is under way, and whom its race is waiting for."""

from dataclasses import replace

from ...core import play as core
from ...core.errors import Invalid, Refused
from ...core.play import Decision, find, swap
from ...core.wording import say, violation
from .state import Course, CurrentRace, Racer, SeriesTeam, State


def wanted(race: CurrentRace | None) -> list[tuple[str | None, str]]:
    """The actor and the command of each decision that the race needs."""
    if race is None:
        return []
    declare, resolve = ("declare_judges", "resolve_race") if race.revision == 3 else ("declare_leg", "resolve_round")
    if undeclared := [racer.id for racer in race.running if racer.declaration is None]:
        return [(id, declare) for id in undeclared]
    if choosing := [racer.id for racer in race.running if racer.choosing]:
        return [(id, "choose_support") for id in choosing]
    return [(None, resolve)]


class Table(core.Table[State, SeriesTeam, Decision]):
    cast_field = "teams"

    @property
    def race(self) -> CurrentRace:
        """The race under way. Without one, the command is refused."""
        if self.state.race is None:
            raise Refused(violation("broom.leg.finish/no_race"))
        return self.state.race

    @property
    def course(self) -> Course:
        """That of the race under way."""
        return find(self.state.courses, self.race.course, "")

    def racer(self, team: SeriesTeam) -> Racer:
        for racer in self.race.running:
            if racer.id == team.id:
                return racer
        raise Invalid("/actor", "broom.input/not_racing", team=team.name)

    def put_race(self, race: CurrentRace | None) -> None:
        self.state = replace(self.state, race=race)

    def put_racer(self, racer: Racer) -> None:
        self.put_race(replace(self.race, racers=swap(self.race.racers, racer)))

    def put_course(self, course: Course) -> None:
        self.state = replace(self.state, courses=swap(self.state.courses, course))

    def run_on(self) -> None:
        self.ask(Decision(id="", actor=actor, commands=(command,)) for actor, command in wanted(self.state.race))

    def is_routine(self, decision: Decision) -> bool:
        """A race is run in the open."""
        return True

    def tell_who_is_next(self) -> None:
        race = self.race
        waiting = wanted(race)
        command, teams = waiting[0][1], [self[id].name for id, _ in waiting if id]
        if command == "choose_support":
            self.tell(say("broom.summary/next_support", teams=teams))
        elif not teams:
            flown = all(racer.leg for racer in race.running)
            self.tell(say("broom.summary/next_close" if flown else f"broom.summary/next_{command}"))
        elif len(teams) < len(race.running) or len(teams) == 1:
            self.tell(say("broom.summary/next_declare", teams=teams))
        elif race.revision == 3:
            self.tell(say("broom.summary/next_judges"))
        else:
            self.tell(say("broom.summary/next_round", round=race.round))
