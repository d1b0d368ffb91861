"""A sheet's effects, sorted once for the questions that play asks at every step."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from weakref import finalize

from ..characters import Character
from ..clauses import (
    Cancels,
    ChangesTurn,
    Clause,
    Covers,
    Cures,
    Downs,
    Evades,
    FailsCheck,
    Figures,
    Forbids,
    ForcesImpulse,
    Heals,
    Held,
    Hurts,
    Inflicts,
    Links,
    Modifies,
    Permits,
    Redirects,
    Revives,
    SetsDie,
    Usable,
    at_hand,
    picked,
    value_of,
    window_of,
)
from ..combos.joining import joining
from ..effects import Effect, at_level
from ..encroachment import Bonus
from ..labelling import labels_of, origins
from ..terms import stem_of
from ..totals import AMOUNTS, Boost, boost_of, constant_boosts

_MOST_REMEMBERED = 200
_BETTER_LOW = ("critical", "damage_taken", "cost", "hp_price")
_PROTECTIONS = (
    "take_damage", "take_statuses", "be_moved", "be_failed", "be_destroyed", "be_dispelled", "be_retargeted",
    "be_targeted",
)  # fmt: skip
_MOMENT_OF_STAT = {
    **dict.fromkeys(("dice", "critical", "achievement"), "before_check"),
    **dict.fromkeys(("attack", "damage"), "before_damage"),
    **dict.fromkeys(("armor", "reduction"), "before_hp_loss"),
}


class Window(NamedTuple):
    """The moment at which play waits for an auto action, and whose moment it is."""

    moment: str
    whose: str
    """`user`, `target` or `anyone`."""
    binding: bool
    """Whether the effect says so itself, and cannot be used at any other time."""
    also: tuple[str, ...] = ()

    @property
    def moments(self) -> set[str]:
        return {self.moment, *self.also}


def is_resurrect(effect: Effect) -> bool:
    return stem_of(effect.name) == "resurrect"


def has(effect: Effect, kind: type) -> bool:
    return any(isinstance(clause.what, kind) for clause in effect.clauses)


def covers_itself(effect: Effect) -> bool:
    """Whether its user is the one who covers."""
    own = ("user", "target") if effect.target == "self" else ("user",)
    return any(isinstance(clause.what, Covers) and clause.to in own for clause in effect.clauses)


def window_for(effect: Effect) -> Window | None:
    """The moment that an effect's clauses name, or else the first that they suit."""
    if (named := window_of(effect.clauses)) and isinstance(named.what, Usable):
        return Window(named.when, "anyone" if named.what.anyones else named.to, True, named.what.also)
    for clause in effect.clauses if not (effect.window or effect.reaction_kind or joining(effect)) else ():
        if moment := _suited_moment(clause):
            return Window(moment, "user" if effect.target == "self" else clause.to, binding=False)
    return None


def _suited_moment(clause: Clause) -> str | None:
    if clause.when != "use" or clause.to == "opponent" or (clause.lasts and not clause.once):
        return None
    if isinstance(clause.what, Revives):
        return "downed"
    return _MOMENT_OF_STAT.get(clause.what.stat) if isinstance(clause.what, Modifies) else None


def _clause_leaning(clause: Clause, level: int) -> int:
    what = clause.what
    if isinstance(what, Modifies):
        amount = value_of(what.amount, level, defaultdict(lambda: 1))
        size = 0 if what.fixes else amount.fixed + 5 * amount.d10
        return (size > 0) - (size < 0) if what.stat not in _BETTER_LOW else (size < 0) - (size > 0)
    if isinstance(what, SetsDie):
        return 1 if what.face == 10 else -1
    if isinstance(what, ChangesTurn):
        return -1 if what.change == "acted" else 1
    if isinstance(what, Forbids):
        return 1 if what.ban in _PROTECTIONS else -1
    if isinstance(what, Evades):
        return -1 if what.everybody else 1
    if isinstance(what, Links):
        return int(what.by == "user")
    return isinstance(what, Heals | Revives | Cures | Permits | Covers) - isinstance(
        what, Hurts | Downs | Inflicts | FailsCheck | Cancels | ForcesImpulse
    )


def leaning(boost: Boost, clauses: Sequence[Clause], level: int = 1) -> int:
    """1 for what helps whoever receives it, -1 for what harms, and 0 where we cannot tell."""
    signs = {_clause_leaning(clause, level) for clause in clauses}
    for name in AMOUNTS:
        amount = -boost.critical if name == "critical" else getattr(boost, name)
        signs.add((amount > 0) - (amount < 0))
    return sum(signs)


def leaning_of(effect: Effect) -> int:
    """Whether an effect is meant for friends (1) or foes (-1)."""
    if effect.attack_kind:
        return -1
    aimed = [clause for clause in effect.clauses if clause.to == "target"]
    return 1 if has(effect, Redirects) else leaning(boost_of(at_level(effect, 0)), aimed, effect.level)


class Kit:
    """It holds no reference to its sheet, so that it goes when the sheet does."""

    def __init__(self, sheet: Character) -> None:
        self.constants = [effect for effect in sheet.effects if "constant" in effect.timings]
        self.joins = any(map(joining, sheet.effects))
        self.resurrect = next(filter(is_resurrect, sheet.effects), None)
        self.windows = {effect.name: window_for(effect) for effect in sheet.effects}
        self.at: dict[str, list[Effect]] = defaultdict(list)
        """What can be declared, by timing."""
        for effect in sheet.effects:
            window = self.windows[effect.name]
            for timing in (*effect.timings, *(["cleanup"] if window and window.moment == "cleanup" else [])):
                if effect is not self.resurrect and effect not in self.at[timing][-1:]:
                    self.at[timing].append(effect)
        self.triggers = [
            (effect, clause) for effect in self.constants for clause in picked(effect.clauses) if clause.when != "use"
        ]
        self.reads = {size.key for effect in self.constants for clause in effect.clauses for size in clause.reads}
        """The numbers that its constant effects read."""
        self.watches = {moment for window in self.windows.values() if window for moment in window.moments}
        self.effects = {effect.name: effect for effect in sheet.effects}
        self.origins = {effect.name: origins(effect) for effect in sheet.effects}
        self._thresholds = sorted({effect.min_encroachment for effect in self.constants})
        self._boosts: dict[object, list[Boost]] = {}
        self._held: dict[object, list[Held]] = {}

    @cached_property
    def labels(self) -> dict[str, frozenset[str]]:
        return {name: labels_of(effect) for name, effect in self.effects.items()}

    def _tier(self, encroachment: int, bonus: Bonus) -> tuple[int, int]:
        return bonus.level, sum(needed <= encroachment for needed in self._thresholds)

    def boosts(self, sheet: Character, encroachment: int, bonus: Bonus, skill: str | None) -> list[Boost]:
        """What the constant effects' own fields add."""
        if not self.constants:
            return []
        if (key := (self._tier(encroachment, bonus), skill)) not in self._boosts:
            if len(self._boosts) > _MOST_REMEMBERED:
                self._boosts = {}
            found = constant_boosts(sheet, encroachment, bonus, skill)
            self._boosts[key] = [boost for boost in found if boost != Boost(name=boost.name)]
        return self._boosts[key]

    def held(self, encroachment: int, bonus: Bonus, figures: Figures | None) -> list[Held]:
        """The constant effects' clauses that are in force."""
        if not self.constants:
            return []
        if (key := (self._tier(encroachment, bonus), figures and tuple(figures.values()))) not in self._held:
            if len(self._held) > _MOST_REMEMBERED:
                self._held = {}
            self._held[key] = [
                held
                for effect in self.constants
                if effect.min_encroachment <= encroachment
                for held in at_hand(effect.name, picked(effect.clauses), at_level(effect, bonus.level).level, figures)
            ]
        return self._held[key]


_KITS: dict[int, Kit] = {}


def kit_of(sheet: Character) -> Kit:
    """Kept by identity, since hashing a whole sheet would cost more than sorting it again."""
    if (kit := _KITS.get(id(sheet))) is None:
        kit = _KITS[id(sheet)] = Kit(sheet)
        finalize(sheet, _KITS.pop, id(sheet), None)
    return kit
