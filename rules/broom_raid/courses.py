"""Revisions 1 and 2: a course's checkpoints, and how a move checks or misses them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from annotated_types import MaxLen

from ..core.errors import Invalid
from ..core.model import Amount, Named, model
from ..core.referee import Referee
from ..core.wording import say
from .legs import LegCourse

MAX_CHECKPOINTS = 32

CheckpointStatus = Annotated[
    Literal["open", "checked", "missed"],
    Named("BroomRaidCheckpointStatus", "Whether a team has yet to check a checkpoint, has checked it, or missed it."),
]
Checker = Annotated[Literal["pilot", "partner"], Named("BroomRaidChecker", "The rider whose action checks.")]


@model
class Checkpoint:
    """The span of distances in which a checkpoint (チェックポイント) can be checked."""

    start: Amount
    """The first distance inside the span."""
    end: Amount
    """The last distance inside the span."""

    def __post_init__(self) -> None:
        if self.end < self.start:
            raise Invalid("/end", "broom.input/span", start=self.start)

    def holds(self, distance: int) -> bool:
        return self.start <= distance <= self.end


Checkpoints = Annotated[tuple[Checkpoint, ...], MaxLen(MAX_CHECKPOINTS)]


def require_on_course(checkpoints: Sequence[Checkpoint], length: int) -> None:
    for index, checkpoint in enumerate(checkpoints):
        if checkpoint.end > length:
            raise Invalid(f"/checkpoints/{index}/end", "broom.input/off_course", length=length)


@model
class RoundCourse(LegCourse):
    """A course (コース) of revision 1 or 2. Distances are in points of agility in revision 1, in squares in 2."""

    length: Amount
    """The distance to exceed (コース全長値)."""
    checkpoints: Checkpoints = ()
    """The checkpoints."""
    warning_distance: Amount | None = None
    """A team this close to a span is told so. Null means as far as the team has just moved."""

    def __post_init__(self) -> None:
        require_on_course(self.checkpoints, self.length)


def pass_checkpoints(
    course: RoundCourse,
    statuses: Sequence[CheckpointStatus],
    *,
    team: str,
    start: int,
    end: int,
    supported: bool,
    checker: Checker | None,
    ref: Referee,
) -> tuple[CheckpointStatus, ...]:
    """The statuses after a move from `start` to `end`. An action checks one span, at either end of the move."""
    after = list(statuses)
    for index, span in sorted(enumerate(course.checkpoints), key=lambda item: item[1].end):
        if after[index] != "open":
            continue
        passed = end > span.end
        if passed and not supported:
            after[index] = "checked"
            ref.step("broom.leg.checkpoint/passing", team=team, number=index + 1)
        elif checker and (span.holds(start) or span.holds(end)):
            after[index] = "checked"
            ref.step("broom.leg.checkpoint", team=team, number=index + 1, rider=say(f"broom.term/{checker}"))
            checker = None
        elif passed:
            after[index] = "missed"
            ref.step("broom.leg.checkpoint/missed", team=team, number=index + 1)
    return tuple(after)


def announce(
    course: RoundCourse, statuses: Sequence[CheckpointStatus], team: str, distance: int, moved: int, ref: Referee
) -> tuple[int, ...]:
    """Tell a team of the open checkpoints that it is near or inside, and give their positions in the course."""
    reach = distance + (moved if course.warning_distance is None else course.warning_distance)
    near = []
    for index, span in enumerate(course.checkpoints):
        if statuses[index] == "open" and span.start <= reach:
            near.append(index)
            ref.step(
                "broom.leg.distance/inside" if span.holds(distance) else "broom.leg.distance/near",
                team=team,
                number=index + 1,
                start=span.start,
                end=span.end,
            )
    return tuple(near)
