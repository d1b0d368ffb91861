"""A single judge with a team's own figures, for whatever else happens at the table."""

from typing import Annotated, Literal, NamedTuple

from ...core.errors import refuse
from ...core.model import DiceCount, Id, Named, Number, model, replace
from ...core.play import WHOLE, Command, Preview, handler
from ...core.wording import say
from ..judges import Judge, JudgeResult, make_judge, prana_violations, total_in_words
from ..teams import JudgeName, Sheet, Team, judge_label, lacking_abilities, team_judge
from .cast import spend_prana, tell_changes
from .entries import part, prana_due, prana_shortfalls
from .previews import judge_preview
from .table import Table


@model
class MakeJudge(Command):
    """Roll one judge on a team's sheet (ジャッジ). It moves nobody. Dice: as in `POST /v1/broom-raid/judges`."""

    type: Literal["make_judge"]
    actor: Id
    """The team's id."""
    ability: Annotated[JudgeName, Named("BroomRaidJudgeName", "One of a team's five judges (ジャッジ).")]
    """What is rolled. The partner rolls `attack`, and the pilot the others."""
    modifier: Number = 0
    """Added to the total unless the judge fumbles (修正)."""
    prana: DiceCount = 0
    """Prana (プラーナ) from the rider who rolls."""
    target: Number | None = None
    """The total to meet (目標値)."""
    opposed: bool = False
    """The target is the passive side's total in an opposed judge (対抗ジャッジ), so a tie fails."""


@model
class MakeJudgeResult(JudgeResult):
    """How a team's judge came out."""

    inherited_audience = WHOLE


class Attempt(NamedTuple):
    team: str
    ability: JudgeName
    judge: Judge
    prana: tuple[int, int]
    """The pilot's and the partner's."""


def check_judge(table: Table, command: MakeJudge) -> Attempt:
    team, names = table.actor(command.actor), [command.ability]
    judge = team_judge(Team(**part(team, Sheet)), names, table.state.house_rules, command.target)
    judge = replace(judge, modifier=command.modifier, prana=command.prana, opposed=command.opposed)
    pilot, partner = (0, command.prana) if command.ability == "attack" else (command.prana, 0)
    # Prana that is promised to the race cannot be spent here.
    racers = table.state.race.running if table.state.race else ()
    promised = next((prana_due(table, racer) for racer in racers if racer.id == team.id), (0, 0))
    short = prana_shortfalls(team, pilot and pilot + promised[0], partner and partner + promised[1])
    refuse([*lacking_abilities(team, names), *prana_violations(judge, judge_label(team, names)), *short])
    return Attempt(team.id, command.ability, judge, (pilot, partner))


def roll(table: Table, attempt: Attempt) -> MakeJudgeResult:
    team, target = table[attempt.team], attempt.judge.target
    with table.aloud(team):
        result = make_judge(attempt.judge, judge_label(team, [attempt.ability]), attempt.ability, table.ref)
        spend_prana(table, team.id, *attempt.prana)
    ability, total = say(f"broom.term/{attempt.ability}"), total_in_words(result)
    if target is None:
        table.tell(say("broom.summary/team_judge", team=team.name, ability=ability, total=total), team)
    else:
        key, outcome = (
            "broom.summary/team_judge_against",
            say("broom.term/success" if result.success else "broom.term/failure"),
        )
        table.tell(say(key, team=team.name, ability=ability, total=total, target=target, outcome=outcome), team)
    tell_changes(table, team, table[team.id])
    return MakeJudgeResult(**part(result, JudgeResult))


def preview(table: Table, attempt: Attempt) -> Preview:
    return judge_preview(attempt.judge, *attempt.prana)


_LOOK_OUT = {"actor": "ember", "ability": "perception", "target": 15}

HANDLERS = (handler(check_judge, roll, _LOOK_OUT, shown_to="everyone", preview=preview),)
