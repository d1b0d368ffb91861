"""A series while one command is under way, and whom its race is waiting for."""

from ...core import play as core
from ...core.errors import Invalid, Refused
from ...core.model import replace
from ...core.play import Command, Decision, find, swap
from ...core.wording import Phrase, say, violation
from .state import Course, CurrentRace, Racer, SeriesTeam, State

NOT_ASKED = "-"
"""Stands for the decision in a move that nobody is asked for, so that a line that names the move is told why."""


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

    def decision_for(self, actor: str | None, command: str) -> str:
        return next((one.id for one in self.awaiting if one.actor == actor and command in one.commands), NOT_ASKED)

    def answer(self, id: str, command: Command) -> Decision:
        if id != NOT_ASKED:
            return super().answer(id, command)
        if command.type == ("declare_leg" if self.race.revision == 3 else "declare_judges"):
            raise Refused(
                violation("broom.r3.total/declare" if self.race.revision == 3 else "broom.leg.distance/declare")
            )
        raise Refused(violation("broom.leg.finish/not_now", next=self._who_is_next()))

    def tell_who_is_next(self) -> None:
        self.tell(self._who_is_next())

    def _who_is_next(self) -> Phrase:
        race = self.race
        waiting = wanted(race)
        command, teams = waiting[0][1], [self[id].name for id, _ in waiting if id]
        if command == "choose_support":
            return say("broom.summary/next_support", teams=teams)
        if not teams:
            flown = all(racer.leg for racer in race.running)
            return say("broom.summary/next_close" if flown else f"broom.summary/next_{command}")
        if len(teams) < len(race.running) or len(teams) == 1:
            return say("broom.summary/next_declare", teams=teams)
        return say("broom.summary/next_judges" if race.revision == 3 else "broom.summary/next_round", round=race.round)
