"""The facts that conditions are tested against."""

from dataclasses import dataclass, field

from .amounts import Figures


@dataclass(frozen=True, kw_only=True)
class Party:
    """One character in a situation. Names may be given as they are written."""

    doing: frozenset[str] = frozenset()
    skill: str | None = None
    syndromes: frozenset[str] = frozenset()
    """Of the effects in its action."""
    effects: frozenset[str] = frozenset()
    """The names of the effects in its action."""
    labels: frozenset[str] = frozenset()
    """Their kinds, syndromes and traits."""
    weapon: frozenset[str] = frozenset()
    """What the weapon in use goes by: its name, or `BARE_HANDS`, and the effect that made it."""
    under: frozenset[str] = frozenset()
    """The names of the effects that are in force on it."""
    traits: frozenset[str] = frozenset()
    """What it is: its sheet's traits and syndromes, and the labels among its conditions."""
    equipment: frozenset[str] = frozenset()
    """The names of its weapons and armor."""
    statuses: frozenset[str] = frozenset()
    standing: frozenset[str] = frozenset()
    figures: Figures = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Situation:
    """A moment as one character meets it. The `opponent` reacts to it or attacks it; with none, nothing is true of one."""

    own: Party = Party()
    opponent: Party = Party()

    def swapped(self) -> "Situation":
        return Situation(self.opponent, self.own)
