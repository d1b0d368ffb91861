"""What a Broom Raid session keeps."""

from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from ...core.dice import DICE_BUDGET
from ...core.errors import Invalid
from ...core.model import Amount, Id, Name, Named, Tagged, model, replace
from ...core.play import WHOLE, Decision, Gm, MayBeUnseen, Piece, Public, Whole, seen_when
from ...core.play.audiences import Mark
from ..courses import Checkpoints, CheckpointStatus, require_on_course
from ..house_rules import HouseRules
from ..legs import LegResult
from ..rounds import Plan
from ..teams import MAX_TEAMS, Boosts, Sheet

MAX_COURSES = 50
MAX_RACES = 50

Revision = Annotated[int, Interval(ge=1, le=3)]


@model
class SeriesTeam(Piece, Sheet):
    """A team (チーム) entered in the series."""

    inherited_audience = WHOLE

    pilot_hp: Public[int]
    """The pilot's HP. Nothing happens at 0: the GM decides when a team retires."""
    pilot_prana: Public[int]
    """The pilot's prana (プラーナ)."""
    partner_hp: Public[int]
    """The partner's HP."""
    partner_prana: Public[int]
    """The partner's prana."""


@model
class CourseLayout:
    id: Public[Id]
    """The course's id, of the caller's choosing."""
    name: Public[Name]
    """The course's name (コース名)."""
    difficulty: Public[Amount]
    """Its difficulty (難易度). Lower is harder in revision 1; higher in 2, and in 3, where it runs from 1 to 10."""
    length: Public[Amount | None] = None
    """The distance to exceed (コース全長値), in points of agility for revision 1 or squares for 2. Revision 3 needs none."""
    checkpoints: Gm[Checkpoints] = ()
    """The checkpoints (チェックポイント) for revisions 1 and 2."""
    warning_distance: Public[Amount | None] = None
    """A team this close to a span is told so. Null means as far as the team has just moved."""
    hide_checkpoints: Public[bool] = False
    """Keep each span from the players until a team nears or passes it."""

    def __post_init__(self) -> None:
        if self.length is not None:
            require_on_course(self.checkpoints, self.length)
        elif self.checkpoints:
            raise Invalid("/length", "broom.input/length")


@model
class Course(MayBeUnseen, CourseLayout):
    """A course (コース) that races can be run on."""


@model
class LegChoices(Plan, Boosts):
    ask_support: bool = False
    """Choose support once the move value is known, with `choose_support`. A team that sets `support` is not asked."""


@model
class LegDeclaration(LegChoices):
    """What a team declared for a round of revision 1 or 2."""

    type: Literal["leg"]


@model
class JudgesDeclaration(Boosts):
    """What a team declared for a race of revision 3."""

    type: Literal["judges"]


Declaration = Annotated[
    LegDeclaration | JudgesDeclaration,
    Tagged(),
    Named("BroomRaidDeclaration", "What a team declared (宣言) for the round or race under way."),
]


def _until_resolved(otherwise: object) -> Mark:
    return seen_when(lambda racer, viewer: racer.declaration is None or viewer.controls(racer.id), otherwise)


_Faces = Annotated[tuple[Annotated[int, Interval(ge=1, le=6)], ...], MaxLen(DICE_BUDGET)]


@model
class Racer:
    """A team in the race under way."""

    id: Public[str]
    """The team's id."""
    distance: Public[int]
    """Its distance in this race (移動合計値)."""
    checkpoints: Public[tuple[CheckpointStatus, ...]]
    """Its status at each of the course's checkpoints; empty in revision 3."""
    retired: Public[bool]
    """Whether the GM has taken it out of this race (リタイア)."""
    declaration: Annotated[Declaration | None, _until_resolved(None)]
    """What it has declared; null until it has, and to rival seats."""
    faces: Annotated[_Faces, _until_resolved(())] = ()
    """Its own dice (出目), sent with its declaration and not yet played; empty to rival seats."""
    move_value: Public[int | None] = None
    """Its move value (移動値), while the round waits for some team to choose support."""
    leg: Whole[LegResult | None] = None
    """Its leg, if it has flown while the round waits. `distance` does not count it yet."""

    @property
    def choosing(self) -> bool:
        """Whether it has moved, and has yet to choose support."""
        return self.move_value is not None and self.leg is None

    def undeclared(self) -> "Racer":
        """The team as it stands before it declares."""
        return replace(self, declaration=None, faces=(), move_value=None, leg=None)


@model
class CurrentRace:
    """The race under way."""

    course: Public[str]
    """The course's id."""
    revision: Public[Revision]
    """The revision of the rules: 1, 2 or 3."""
    round: Public[int]
    """The round being declared, from 1. Revision 3 has only one."""
    racers: Public[Annotated[tuple[Racer, ...], MaxLen(MAX_TEAMS)]]
    """The teams in the race, in the order that they roll."""
    announced: Public[tuple[int, ...]]
    """The checkpoints that some team has neared or passed, as positions in the course's list, from 0."""

    @property
    def running(self) -> list[Racer]:
        return [racer for racer in self.racers if not racer.retired]


@model
class Placing:
    """How one team did in a finished race."""

    team: str
    """The team's id."""
    name: str
    """Its name at the time."""
    place: int | None
    """Its place (順位); null if it retired."""
    total: int
    """Its distance in revisions 1 and 2, or the sum of its judges in 3."""
    arrival_round: int | None
    """The round in which it arrived, or would have (到着ラウンド数); null if it retired or never moved."""
    missed_checkpoints: int
    """How many checkpoints it missed."""
    score: int
    """Its score (スコア); 0 if it retired."""


@model
class RaceRecord:
    """A finished race."""

    course_name: str
    """The course's name."""
    revision: Revision
    """The revision that it was run by."""
    placings: Annotated[tuple[Placing, ...], MaxLen(MAX_TEAMS)]
    """Every team that started, best first and retired teams last."""


@model
class State:
    """A series of Broom Raid races."""

    house_rules: Whole[HouseRules]
    """The table's switches."""
    teams: Public[Annotated[tuple[SeriesTeam, ...], MaxLen(MAX_TEAMS)]] = ()
    """The teams entered."""
    courses: Public[Annotated[tuple[Course, ...], MaxLen(MAX_COURSES)]] = ()
    """The courses set up."""
    race: Public[CurrentRace | None] = None
    """The race under way; null between races."""
    results: Whole[Annotated[tuple[RaceRecord, ...], MaxLen(MAX_RACES)]] = ()
    """The finished races, oldest first."""
    awaiting: Public[tuple[Decision, ...]] = ()
    """Each team that has yet to declare or to choose support; once none is left, the GM's call to resolve."""


def start(house_rules: HouseRules) -> State:
    return State(house_rules=house_rules)
