"""Which clauses bear on a situation, and what they come to. Sessions, resolvers, odds and exports all ask here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ...core.model import replace
from ..terms import Syndrome, WeaponRange
from .amounts import Figures, Sum, value_of
from .bonds import Ignores
from .clause import Clause
from .parties import Situation
from .states import Ban, Forbids, Modifies, Permission, Permits, Reaches, RollsWith, Stat
from .statuses import STATUSES

Kind = TypeVar("Kind")

_EXEMPTIONS: dict[Ban, Permission] = {"guard": "guard_anyway", "use_items": "items_anyway"}
_FLIGHT = Permits(type="permit", permission="flight")


class Held(NamedTuple):
    """A settled clause on a character."""

    source: str
    """The effect's name, or a bad status's id."""
    clause: Clause
    status: bool = False
    giver: str | None = None
    """The effect's user, where that matters and is somebody else."""
    veiled: str | None = None
    """The effect's name, where `source` withholds it. Rules go by it, and no step may tell it."""


def picked(clauses: Iterable[Clause], option: int = 1) -> list[Clause]:
    """The clauses that apply with this pick."""
    return [clause for clause in clauses if clause.option in (None, option)]


def at_hand(name: str, clauses: Iterable[Clause], level: int, figures: Figures | None = None) -> list[Held]:
    """What an effect puts in force on its user for its own action, or always if it is constant.

    Left out is whatever waits for a later moment, goes to a target, or is used up by a later action.
    """
    return [
        Held(name, clause.settled(level, figures))
        for clause in clauses
        if clause.what.stays and clause.when == "use" and clause.to != "target"
        if clause.whose == "user" and not clause.once
    ]


def of_status(status: str, rank: int = 1) -> list[Held]:
    return [Held(status, clause.settled(rank), status=True) for clause in STATUSES[status].clauses]


@dataclass(frozen=True)
class Bearing:
    """The clauses that bear on one character in one situation."""

    held: tuple[Held, ...] = ()

    def pieces(self, kind: type[Kind]) -> list[Kind]:
        return [held.clause.what for held in self.held if isinstance(held.clause.what, kind)]

    def total(self, stat: Stat) -> Sum:
        """What is added to a number."""
        sums = [value_of(what.amount, 0) for what in self.pieces(Modifies) if what.stat == stat and not what.fixes]
        return Sum(sum(part.fixed for part in sums), sum(part.d10 for part in sums))

    def fixed_at(self, stat: Stat) -> int | None:
        """What a number becomes whatever modifies it; of several, the lowest."""
        fixing = [what for what in self.pieces(Modifies) if what.stat == stat and what.fixes]
        return min((value_of(what.amount, 0).fixed for what in fixing), default=None)

    def sources(self, *stats: Stat) -> list[str]:
        """What modifies any of these numbers, for a step to name."""
        names = (h.source for h in self.held if isinstance(h.clause.what, Modifies) and h.clause.what.stat in stats)
        return list(dict.fromkeys(names))

    @property
    def critical_floors(self) -> list[int]:
        critical = (what for what in self.pieces(Modifies) if what.stat == "critical")
        return [value_of(what.floor, 0).fixed for what in critical if what.floor is not None]

    def bounded(self, stat: Stat, value: int) -> int:
        """A modified number, with no modifier taking it past that modifier's own bound."""
        for what in (what for what in self.pieces(Modifies) if what.stat == stat):
            without = value - value_of(what.amount, 0).fixed
            if what.ceiling is not None:
                value = min(value, max(value_of(what.ceiling, 0).fixed, without))
            elif what.floor is not None and stat != "critical":
                value = max(value, min(value_of(what.floor, 0).fixed, without))
        return value

    def modified(self, stat: Stat, value: int) -> int:
        """A number that is never below 0, as these clauses leave it."""
        fixed = self.fixed_at(stat)
        return max(0, value + self.total(stat).fixed if fixed is None else fixed)

    def ignores(self, source: str | None, stat: str | None) -> bool:
        """Whether what an effect does, to this number if to any, is ignored."""
        return any(what.covers(source, stat) for what in self.pieces(Ignores))

    @property
    def abilities(self) -> list[str]:
        """Abilities that may stand in for the skill's own."""
        return [what.ability for what in self.pieces(RollsWith)]

    @property
    def reach(self) -> WeaponRange | None:
        """The weapon's range, as the latest clause left it."""
        return next((what.range for what in reversed(self.pieces(Reaches))), None)

    def permits(self, permission: Permission) -> bool:
        return any(what.permission == permission for what in self.pieces(Permits))

    def ignores_status(self, status: str) -> bool:
        permits = (what for what in self.pieces(Permits) if what.permission == "ignore_statuses")
        return any(not what.statuses or status in what.statuses for what in permits)

    def forbidden_by(self, ban: Ban, status: str | None = None) -> Held | None:
        """What bars this, if anything does. A ban on reacting bars dodging and guarding too."""
        bans = (ban, "react") if ban in ("dodge", "guard") else (ban,)
        anyway = ban in _EXEMPTIONS and self.permits(_EXEMPTIONS[ban])
        barring = (
            held
            for held in self.held
            if isinstance(what := held.clause.what, Forbids) and what.ban in bans
            if not what.statuses or status in what.statuses
        )
        return next((held for held in barring if held.status or not anyway), None)


def bearing_on(situation: Situation, own: Iterable[Held], opposing: Iterable[Held] = ()) -> Bearing:
    """`own` is what the character carries, and `opposing` what its opponent does."""
    reaching = [held for held in own if held.clause.to not in ("opponent", "servant")]
    reaching += [held for held in opposing if held.clause.to == "opponent"]
    found = Bearing(tuple(held for held in reaching if held.clause.what.stays and held.clause.holds(situation)))
    if not found.held:
        return found
    if found.pieces(Ignores):
        found = Bearing(tuple(held for held in found.held if not _is_ignored(held, found)))
    if found.permits("flight") and found.forbidden_by("fly"):
        found = Bearing(tuple(held for held in found.held if held.clause.what != _FLIGHT))
    if found.permits("ignore_statuses"):
        found = Bearing(tuple(held for held in found.held if not (held.status and found.ignores_status(held.source))))
    if found.permits("ignore_dice_penalties"):
        found = Bearing(tuple(held for held in found.held if not _takes_dice(held.clause)))
    return found


def _is_ignored(held: Held, bearing: Bearing) -> bool:
    stat = held.clause.what.stat if isinstance(held.clause.what, Modifies) else None
    return not held.status and bearing.ignores(held.veiled or held.source, stat)


def _takes_dice(clause: Clause) -> bool:
    return isinstance(what := clause.what, Modifies) and what.stat == "dice" and value_of(what.amount, 0).fixed < 0


def on_effect(
    name: str, labels: frozenset[str], situation: Situation, own: Sequence[Held], itself: bool = False
) -> Bearing:
    """What bears on one effect, whose conditions are asked of it alone. Its own clauses count only with `itself`."""
    alone = replace(situation.own, effects=frozenset({name}), syndromes=labels, labels=labels)
    return bearing_on(Situation(alone, situation.opponent), [held for held in own if itself or held.source != name])


def effect_bonus(stat: Stat, name: str, syndrome: Syndrome | None, situation: Situation, own: Sequence[Held]) -> Sum:
    """What clauses add to a number of an effect of which only the name and the syndrome are known."""
    return on_effect(name, frozenset(filter(None, [syndrome])), situation, own).total(stat)


def level_bonus(name: str, syndrome: Syndrome | None, situation: Situation, own: Sequence[Held]) -> int:
    return effect_bonus("level", name, syndrome, situation, own).fixed
