"""Dice that players can check afterwards: a seed is committed to before play and revealed on closing."""

import secrets
from bisect import bisect_right
from collections.abc import Sequence
from typing import Annotated

from annotated_types import MaxLen
from pydantic_core import to_json

from rules.core.dice import SeededDice
from rules.core.model import Amount, model

from ..http.parsing import reader
from .seats import digest


@model
class DiceEpoch:
    """A run of events whose dice come from one secret seed."""

    from_version: Amount
    """The first event that it covers."""
    commitment: Annotated[str, MaxLen(64)]
    """The SHA-256 of the seed, in hex."""
    seed: Annotated[str, MaxLen(64)] | None = None
    """The seed; null until the session is closed."""


Epochs = tuple[DiceEpoch, ...]

# The type of the event that a command leaves when it fails after its dice were drawn.
SPENT = "dice_spent"


@model
class _StoredEpoch(DiceEpoch):
    cut_short: bool = False
    """A restore ended it. Its seed gives this session's hidden dice, so it stays secret until closing."""


def load(text: str) -> Epochs:
    return reader(tuple[_StoredEpoch, ...]).validate_json(text)  # type: ignore[no-any-return]


def dump(epochs: Epochs) -> str:
    stored = [{key: value for key, value in vars(epoch).items() if value is not False} for epoch in epochs]
    return to_json(stored).decode()


def new_epoch(from_version: int) -> DiceEpoch:
    seed = secrets.token_hex(32)
    return DiceEpoch(from_version=from_version, commitment=digest(seed), seed=seed)


def reseeded(epochs: Epochs, version: int) -> Epochs:
    """With a new seed for the events after this version."""
    old = epochs[-1]
    last = _StoredEpoch(from_version=old.from_version, commitment=old.commitment, seed=old.seed, cut_short=True)
    return (*epochs[:-1], *([last] if last.from_version <= version else []), new_epoch(version + 1))


def published(epochs: Epochs, closed: bool) -> Epochs:
    """A seed that came in by import is public already."""

    def shown(epoch: DiceEpoch) -> DiceEpoch:
        secret = not closed and (epoch is epochs[-1] or getattr(epoch, "cut_short", False))
        seed = None if secret else epoch.seed
        return DiceEpoch(from_version=epoch.from_version, commitment=epoch.commitment, seed=seed)

    return tuple(map(shown, epochs))


def epoch_of(epochs: Sequence[DiceEpoch], version: int) -> DiceEpoch:
    return epochs[bisect_right(epochs, version, key=lambda epoch: epoch.from_version) - 1]


def dice_of(epochs: Sequence[DiceEpoch], version: int) -> SeededDice | None:
    """The server's dice for one event, where the seed is known."""
    seed = epoch_of(epochs, version).seed
    return SeededDice(f"{seed}:{version}") if seed else None
