"""Dice that players can check afterwards: a seed is committed to before play and revealed on closing."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from annotated_types import MaxLen

from rules.core.dice import SeededDice
from rules.core.model import Amount, model

from ..http.parsing import adapter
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


def load(text: str) -> Epochs:
    return adapter(Epochs).validate_json(text)  # type: ignore[no-any-return]


def dump(epochs: Epochs) -> str:
    return adapter(Epochs).dump_json(epochs).decode()


def new_epoch(from_version: int) -> DiceEpoch:
    seed = secrets.token_hex(32)
    return DiceEpoch(from_version=from_version, commitment=digest(seed), seed=seed)


def published(epochs: Epochs, closed: bool) -> Epochs:
    """Earlier epochs came in by import, so any seed that they hold is public already."""
    return epochs if closed else (*epochs[:-1], replace(epochs[-1], seed=None))


def dice_of(epochs: Sequence[DiceEpoch], version: int) -> SeededDice | None:
    """The server's dice for one event, where the seed is known."""
    seed = next((epoch.seed for epoch in reversed(epochs) if epoch.from_version <= version), None)
    return SeededDice(f"{seed}:{version}") if seed else None
