"""What one roll of a command gave, before it is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(slots=True)
class Outcome:
    """`ChatOutcome` describes the fields."""

    total: int | None
    groups: Sequence[Sequence[int]] = ()
    success: bool | None = None
    critical: bool = False
    fumble: bool = False
    figures: dict[str, int] = field(default_factory=dict)
    entries: Sequence[str] = ()
