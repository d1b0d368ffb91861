"""Revision 3: a whole race in five judges a team."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, TypeVar

from annotated_types import Interval, Len

from ..core.errors import refuse
from ..core.model import model
from ..core.referee import Referee
from ..core.wording import Phrase, Violation, say
from .house_rules import HouseRules
from .move_table import note_assumed_table, shifted
from .places import places
from .teams import MAX_TEAMS, JudgeName, Team, lacking_abilities, release_violations, roll_team_judge
from .verdicts import Result, finish_line

CHECKPOINT_JUDGES: tuple[JudgeName, ...] = ("dexterity", "perception", "luck", "attack")
RACE_JUDGES: tuple[JudgeName, ...] = ("agility", *CHECKPOINT_JUDGES)
EASIEST, HARDEST = 1, 10

# A count, or its expected value.
Count = TypeVar("Count", int, float)


@model
class RaceCourse:
    """A course (コース) of revision 3."""

    difficulty: Annotated[int, Interval(ge=EASIEST, le=HARDEST)]
    """From 1 to 10, higher being harder (コース難易度)."""


@model
class Race:
    """A race (レース) by revision 3."""

    course: RaceCourse
    """The course."""
    teams: Annotated[tuple[Team, ...], Len(1, MAX_TEAMS)]
    """The teams, in the order that they roll."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class RaceJudge:
    """One of a team's five judges."""

    total: int
    """The total (達成値)."""
    criticals: int
    """How many criticals (クリティカル) were rolled."""
    fumble: bool
    """Whether it fumbled (ファンブル)."""


@model
class RaceJudges:
    """A team's five judges."""

    agility: RaceJudge
    """The broom's agility (敏捷度), including the move bonus."""
    dexterity: RaceJudge
    """The pilot's dexterity (器用度)."""
    perception: RaceJudge
    """The pilot's perception (知覚力)."""
    luck: RaceJudge
    """The pilot's luck (幸運度)."""
    attack: RaceJudge
    """The partner's attack (攻撃力)."""


@model
class Standing:
    """How one team finished a race of revision 3."""

    index: int
    """The team's position in `teams`, from 0."""
    name: str
    """The team's name."""
    place: int
    """Its place (順位). Equal totals share one."""
    total: int
    """The sum of its five judges (合計値)."""
    judges: RaceJudges
    """The judges."""
    arrival_round: int
    """The round in which it arrives (到着ラウンド数)."""
    missed_checkpoints: int
    """How many of the four checkpoints it fumbled (取り逃がし)."""
    score: int
    """Its score (スコア), which can be negative."""


@model
class RaceResult:
    """A scored race."""

    standings: tuple[Standing, ...]
    """Every team, best first."""


def race_violations(team: Team) -> Iterator[Violation]:
    yield from lacking_abilities(team, RACE_JUDGES)
    for name in RACE_JUDGES:
        yield from release_violations(team, [name])


def race_prana(team: Team) -> tuple[int, int]:
    """What the pilot and the partner spend."""
    partner = team.bonuses.attack.prana
    return sum(getattr(team.bonuses, name).prana for name in RACE_JUDGES) - partner, partner


def arrival_round(difficulty: int, total: int) -> int:
    return max(1, (difficulty * 40 - total) // 5)


def race_score(arrival: Count, missed: Count) -> Count:
    return 11 - arrival - missed


def _roll_judge(team: Team, name: JudgeName, house_rules: HouseRules, ref: Referee) -> RaceJudge:
    rolled = roll_team_judge(team, [name], house_rules, name, ref)
    total = rolled.total
    if name == "agility" and team.move_bonus:
        total = shifted(total, team.move_bonus, house_rules)
        note_assumed_table(house_rules, ref)
        ref.step("broom.r3.move_bonus", team=team.name, bonus=team.move_bonus, before=rolled.total, after=total)
    return RaceJudge(total=total, criticals=rolled.criticals, fumble=rolled.fumble)


def run_team(index: int, race: Race, ref: Referee) -> Standing:
    """One team's race, not yet placed."""
    team = race.teams[index]
    judges = {name: _roll_judge(team, name, race.house_rules, ref) for name in RACE_JUDGES}
    total = sum(judge.total for judge in judges.values())
    ref.step("broom.r3.total", team=team.name, judges=[judge.total for judge in judges.values()], total=total)
    arrival = arrival_round(race.course.difficulty, total)
    ref.step("broom.r3.arrival", team=team.name, difficulty=race.course.difficulty, total=total, round=arrival)
    missed = [say(f"broom.term/{name}") for name in CHECKPOINT_JUDGES if judges[name].fumble]
    if missed:
        ref.step("broom.r3.checkpoints", team=team.name, judges=missed, missed=len(missed))
    score = race_score(arrival, len(missed))
    ref.step(
        "broom.r3.score" if missed else "broom.r3.score/clean",
        team=team.name,
        round=arrival,
        missed=len(missed),
        score=score,
    )
    return Standing(
        index=index,
        name=team.name,
        place=1,
        total=total,
        judges=RaceJudges(**{str(name): judge for name, judge in judges.items()}),
        arrival_round=arrival,
        missed_checkpoints=len(missed),
        score=score,
    )


def place_runs(runs: Sequence[Standing]) -> tuple[Standing, ...]:
    placed = [replace(run, place=place) for run, place in zip(runs, places([(r.total,) for r in runs]), strict=True)]
    return tuple(sorted(placed, key=lambda standing: standing.place))


def race_summary(standings: Sequence[Standing]) -> Phrase:
    def result(one: Standing) -> Result:
        news = [say("broom.term/arrived", total=one.total, round=one.arrival_round)]
        return Result(one.name, one.place, one.total, news, one.missed_checkpoints, one.score)

    return finish_line([result(one) for one in standings], revision=3)


def score_race(race: Race, ref: Referee) -> RaceResult:
    refuse(broken for team in race.teams for broken in race_violations(team))
    standings = place_runs([run_team(index, race, ref) for index in range(len(race.teams))])
    summary = race_summary(standings)
    ref.summarize(summary.key, **summary.args)
    return RaceResult(standings=standings)
