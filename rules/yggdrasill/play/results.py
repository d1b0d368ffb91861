"""What a clash gives back."""

from typing import Annotated

from ...core.model import model
from ...core.play import MayBeUnseen, Public, Who, owner_of
from .state import ClashKind


@model
class TargetResult:
    """How a clash came out for one target. A hidden enemy's total, and damage to it, are null for players."""

    target: Public[Who]
    """The other side."""
    success: Public[bool]
    """Whether the actor hit or won."""
    target_total: Annotated[int | None, owner_of("target")]
    """The target's total; null if it made no roll."""
    damage: Annotated[int | None, owner_of("target")] = None
    """The HP that the target lost; null for an opposed check."""
    decisive: Public[bool] = False
    """A decisive hit (会心)."""
    counter_available: Public[bool] = False
    """The target may counter (カウンター)."""


@model
class ClashResult(MayBeUnseen, TargetResult):
    """How an attack or opposed check came out. Of several targets, the fields outside `targets` are the first's."""

    kind: Public[ClashKind]
    """What it was."""
    actor: Public[Who]
    """Who began it."""
    actor_total: Annotated[int | None, owner_of("actor")]
    """The actor's total; null for players if it is a hidden enemy's."""
    smash_dice: Annotated[int | None, owner_of("actor")] = None
    """Damage dice from smashes (スマッシュクリティカル); null for an opposed check."""
    targets: Public[tuple[TargetResult, ...]] = ()
    """Every target, in the order named."""
