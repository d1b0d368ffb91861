"""Sets of pieces, by position. A search holds very many, so each is the bits of one integer, and `|` joins two."""

from collections.abc import Iterable
from typing import TypeAlias

PieceSet: TypeAlias = int

size = int.bit_count


def set_of(positions: Iterable[int]) -> PieceSet:
    return sum(1 << position for position in positions)


def holds(pieces: PieceSet, position: int) -> bool:
    return bool(pieces >> position & 1)


def holds_any_after(pieces: PieceSet, position: int) -> bool:
    return bool(pieces >> (position + 1))
