"""A state as the JSON that is stored."""

import weakref
from typing import Any

from ..http.parsing import writer


class StateText:
    """Sheets are most of a state and seldom change, so the JSON of each sheet and character is kept while it lives."""

    def __init__(self, state_type: type, cast_field: str) -> None:
        self._type, self._field = state_type, cast_field
        self._opening = b'{"%s":[' % cast_field.encode()
        self._kept: dict[int, bytes] = {}

    def __call__(self, state: Any) -> bytes:
        cast = [
            self._kept.get(id(piece)) or self._keep(piece, self._character(state, index, piece))
            for index, piece in enumerate(getattr(state, self._field))
        ]
        rest = writer(self._type).to_json(state, exclude={self._field})
        return b"".join([self._opening, b",".join(cast), b"],", rest.removeprefix(b"{")])

    def _character(self, state: Any, index: int, piece: Any) -> bytes:
        if not hasattr(piece, "sheet"):
            return b"{%s}" % self._fields(state, index, set(piece.__dataclass_fields__))
        sheet = self._kept.get(id(piece.sheet)) or self._keep(piece.sheet, self._fields(state, index, {"sheet"}))
        return b"{%s,%s}" % (sheet, self._fields(state, index, piece.__dataclass_fields__.keys() - {"sheet"}))

    def _fields(self, state: Any, index: int, names: set[str]) -> bytes:
        """Through the state's own serializer, since one for each kind of character would cost megabytes."""
        alone = writer(self._type).to_json(state, include={self._field: {index: names}})
        return alone.removeprefix(self._opening + b"{").removesuffix(b"}]}")

    def _keep(self, value: Any, text: bytes) -> bytes:
        self._kept[id(value)] = text
        weakref.finalize(value, self._kept.pop, id(value), None)
        return text
