"""What the import says of a sheet's combos."""

from rules.core.model import model
from rules.core.wording import Phrase
from rules.dx3.combos.model import EffectViolation


@model
class Dx3ComboDifference:
    """A field where the author's merge is not ours (記載との相違)."""

    field: str
    """`timing`, `skill`, `difficulty`, `target`, `range`, `cost`, or a figure of a tier, such as `dice`."""
    sheet: str
    """What the sheet says."""
    text: Phrase
    """What the effects merge to."""


@model
class Dx3Unchecked:
    """Something about a combo that cannot be judged for lack of data (未確認)."""

    subject: str
    """A field of the combo; `effects` for its list, `syndrome` for a partner, or `text` for effect text."""
    effects: tuple[str, ...]
    """The effects whose data is lacking."""
    text: Phrase
    """What is lacking."""


@model
class Dx3ComboReport:
    """How one of a sheet's combos (コンボ) fares with the resolver."""

    row: int
    """The combo's row on the sheet."""
    name: str
    """Its name."""
    effects: tuple[str, ...]
    """The effects that were judged together."""
    aside: tuple[str, ...]
    """Effects listed with it but left out of the merge: those of other timings, and optional parts in brackets."""
    legal: bool | None
    """False if a rule is broken; null if an effect, a skill or a syndrome that decides it is unknown."""
    violations: tuple[EffectViolation, ...]
    """Every rule that is broken whatever the unknown parts are."""
    differences: tuple[Dx3ComboDifference, ...]
    """Fields where the author's merge differs from ours."""
    unchecked: tuple[Dx3Unchecked, ...]
    """What could not be judged."""
