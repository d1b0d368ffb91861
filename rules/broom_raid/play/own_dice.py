"""A team's own dice: thrown and logged with its declaration, and played when the GM resolves."""

from collections import deque
from collections.abc import Iterable

from ...core.referee import Referee
from ..legs import roll_crash
from ..races import RACE_JUDGES
from ..teams import roll_team_judge
from .entries import declared_leg, team_of, waits_for_support
from .state import Racer
from .table import Table


def roll_ahead(table: Table, racer: Racer) -> None:
    """Throw every die that the declaration calls for, so that faces that do not fit it are refused at once."""
    team, house_rules, ref = team_of(table, racer), table.state.house_rules, table.ref
    if table.race.revision == 3:
        for name in RACE_JUDGES:
            roll_team_judge(team, [name], house_rules, name, ref)
        return
    leg = declared_leg(table, racer)
    if leg.move == "full":
        roll_team_judge(team, ["agility"], house_rules, "agility", ref)
    if leg.support:
        roll_team_judge(team, ["attack"], house_rules, "support", ref)
    if leg.exempt or waits_for_support(racer, leg):
        return
    # The GM's conditions are not known yet, so any fumble might turn out to be a crash.
    if roll_team_judge(team, leg.abilities, house_rules, "piloting", ref).fumble:
        roll_crash(ref)


class Recalling(Referee):
    """Plays faces that an earlier event logged, without logging them again. Its steps are those of `ref`."""

    def __init__(self, faces: Iterable[int], ref: Referee) -> None:
        super().__init__()
        self.steps, self.audience = ref.steps, ref.audience
        self._faces, self._ref = deque(faces), ref

    def roll(self, count: int, sides: int, purpose: str) -> list[int]:
        if len(self._faces) < count:
            return self._ref.roll(count, sides, purpose)
        return [self._faces.popleft() for _ in range(count)]
