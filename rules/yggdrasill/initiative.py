"""The order of a round (イニシアティブ)."""

from collections.abc import Sequence
from typing import Annotated, Literal

from annotated_types import Len

from ..core.model import Name, Named, Number, model
from ..core.referee import Referee
from .ae import Concentration, concentrate
from .contests import break_tie
from .house_rules import HouseRules

MAX_CHARACTERS = 64

Faction = Annotated[Literal["pc", "enemy"], Named("YggdrasillFaction", "Which side a character is on.")]


@model
class Combatant:
    """A character in the initiative phase."""

    name: Name
    """Its name."""
    side: Faction
    """Its side."""
    action_value: Number
    """Its action value (行動値)."""
    concentration: Concentration = 0
    """PP spent on concentration (コンセントレイション), +1 each, up to 25."""


@model
class Initiative:
    """An initiative phase (イニシアティブフェイズ)."""

    characters: Annotated[tuple[Combatant, ...], Len(1, MAX_CHARACTERS)]
    """Everybody who acts."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class Place:
    """A character's place in the round."""

    index: int
    """Its position in `characters`, from 0."""
    name: str
    """Its name."""
    action_value: int
    """Its action value after concentration."""
    rank: int
    """From 1. Allies who share a rank choose their order."""
    pp_cost: int
    """The PP of its concentration."""


@model
class InitiativeResult:
    """The order of a round."""

    order: tuple[Place, ...]
    """First to last."""


def rank(entries: Sequence[tuple[int, Faction]], ref: Referee) -> list[list[int]]:
    """Positions in `entries`, in groups of tied allies, fastest first. Tied sides roll a die each, the PCs first."""
    groups = []
    for value in sorted({value for value, _ in entries}, reverse=True):
        pcs, enemies = ([i for i, entry in enumerate(entries) if entry == (value, side)] for side in ("pc", "enemy"))
        groups += [enemies, pcs] if pcs and enemies and not break_tie(ref) else [pcs, enemies]
    return [group for group in groups if group]


def roll_initiative(phase: Initiative, ref: Referee) -> InitiativeResult:
    cast = phase.characters
    entries = [(concentrate(one.action_value, one.concentration, ref), one.side) for one in cast]
    order = tuple(
        Place(index=i, name=cast[i].name, action_value=entries[i][0], rank=number, pp_cost=cast[i].concentration)
        for number, group in enumerate(rank(entries, ref), 1)
        for i in group
    )
    names = [place.name for place in order]
    ref.step("ygg.round.initiative", names=names)
    ref.summarize("ygg.round.initiative", names=names)
    return InitiativeResult(order=order)
