"""What a command reports as its result."""

from typing import Annotated, Literal

from ...core.model import Named, model
from ...core.play import Public, Viewer, Who, owner_of
from ..checks import CheckOutcome, CheckResult
from ..hits import GmMatter, Impact

Negation = Annotated[
    Literal["immune", "absorb", "reflect"],
    Named("KakuseihenNegation", "The affinity that negated an attack: 無効, 吸収 or 反射."),
]


@model
class CheckReport:
    """A check that the command rolled or let stand (判定). A hidden enemy's is left out until it stands."""

    actor: Public[Who]
    """Who rolled."""
    outcome: Public[CheckOutcome]
    """How it ended."""
    final: Public[bool]
    """False while fate could still change it."""
    check: Annotated[CheckResult | None, owner_of("actor")]
    """Its figures; null for a hidden enemy's."""

    def exists_for(self, viewer: Viewer) -> bool:
        return self.final or viewer.sees_numbers(self.actor)


@model
class HitReport:
    """An attack that came to its end at one target (命中の結果). Reflected power is one more, the other way."""

    actor: Public[Who]
    """The attacker."""
    target: Public[Who]
    """The target."""
    hit: Public[bool]
    """Whether it reached the target (命中), even for no damage or to be `negated`."""
    damage: Annotated[int | None, owner_of("target")]
    """The HP lost; null for a miss, and for a hidden target."""
    impact: Annotated[Impact | None, owner_of("actor", "target")]
    """Everything that the hit did; null for a miss, and when either of the two is hidden."""
    negated: Public[Negation | None] = None
    """The affinity that negated it, which everybody sees."""


@model
class HealReport:
    """Healing by fate, a skill or an item (回復)."""

    target: Public[Who]
    """Who is healed."""
    hp: Public[int]
    """The HP gained."""
    mp: Public[int]
    """The MP gained."""

    def exists_for(self, viewer: Viewer) -> bool:
        return viewer.sees_numbers(self.target)


@model
class PlayResult:
    """What a command set off (処理結果). One command may carry an attack from its check to its damage."""

    checks: Public[tuple[CheckReport, ...]]
    """The checks, in order."""
    hits: Public[tuple[HitReport, ...]]
    """The attacks that ended, target by target."""
    heals: Public[tuple[HealReport, ...]]
    """The healing, without a hidden enemy's."""
    for_gm: Public[tuple[GmMatter, ...]]
    """What is left for the GM to rule on."""
