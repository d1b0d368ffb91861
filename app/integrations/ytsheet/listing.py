"""Which of a sheet's effects a combo declares together, and which it only mentions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rules.dx3.characters import SheetWeapon
from rules.dx3.combos.legality import shared_timings
from rules.dx3.effects import Effect
from rules.dx3.odds.work import Meter

from . import cells, recipes
from .rows import Reading
from .sheet import MAX_CELL

MAX_PARTS = 40
_IN_ORDER = ("setup", "initiative", "minor", "major")


@dataclass
class Listing:
    effects: list[Effect] = field(default_factory=list)
    """Those that are declared together."""
    beforehand: list[Effect] = field(default_factory=list)
    """Those of other timings, which the author's figures count."""
    optional: list[Effect] = field(default_factory=list)
    weapons: list[SheetWeapon] = field(default_factory=list)
    unknown: list[recipes.Part] = field(default_factory=list)
    """What is not an effect that the character has."""
    readable: bool = True

    @property
    def aside(self) -> list[Effect]:
        return [*self.optional, *self.beforehand]

    @property
    def missing(self) -> list[str]:
        return [part.text[:100] for part in self.unknown if not part.optional]


class Lister:
    """Reads the lists of one sheet, in order: a list may name an earlier combo."""

    def __init__(self, readings: Mapping[str, Reading], weapons: tuple[SheetWeapon, ...], meter: Meter) -> None:
        self._meter = meter
        self._readings, self._weapons = readings, {recipes.key(weapon.name): weapon for weapon in weapons}
        self._combos: dict[str, list[recipes.Part]] = {}
        # A row with a longer name has been left out, and no list could name it.
        self._own = [name for name in (*(weapon.name for weapon in weapons), *readings) if len(name) <= 100]
        self.index = recipes.Index(self._own)

    def read(self, name: str, recipe: str) -> Listing:
        parts = [] if cells.is_dash(recipe) or len(recipe) > MAX_CELL else list(self._parts(recipe))
        if not 0 < len(parts) <= MAX_PARTS:
            return Listing(readable=False)
        if 0 < len(name) <= 100 and not self.index.find(name):
            self._combos[name] = parts
            self.index = recipes.Index([*self._combos, *self._own])
        found = Listing()
        for part in parts:
            reading = self._readings.get(part.text)
            if reading and reading.effect:
                (found.optional if part.optional else found.effects).append(reading.effect)
            elif weapon := self._weapons.get(recipes.key(part.text)):
                found.weapons.append(weapon)
            else:
                found.unknown.append(part)
        found.effects, found.beforehand = _by_timing(found.effects)
        return found

    def _parts(self, recipe: str) -> Iterator[recipes.Part]:
        self._meter.spend(recipes.work_of(recipe) + 50 * (len(self._own) + len(self._combos)))
        for part in recipes.split(recipe, self.index):
            for inner in self._combos.get(part.text, [part]):
                yield recipes.Part(inner.text, inner.optional or part.optional)

    def mentioned(self, prose: str) -> list[Effect]:
        """The effects that a note names, by themselves or through a combo."""
        names = self.index.mentioned(prose[:MAX_CELL])
        names += [part.text for name in names for part in self._combos.get(name, ()) if not part.optional]
        return [reading.effect for name in names if (reading := self._readings.get(name)) and reading.effect]


def _by_timing(effects: list[Effect]) -> tuple[list[Effect], list[Effect]]:
    """The effects of the combo's own action, and those that come before it or beside it."""
    declared = [effect for effect in effects if not set(effect.timings) <= {"auto", "constant"}]
    declared = declared or [effect for effect in effects if "auto" in effect.timings] or effects
    if not shared_timings(declared):
        held = {timing for effect in declared for timing in effect.timings}
        earlier = [timing for timing in _IN_ORDER if timing in held][:-1]
        declared = [effect for effect in declared if not set(effect.timings) <= set(earlier)]
    return declared, [effect for effect in effects if effect not in declared]
