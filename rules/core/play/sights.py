"""A seat's view of a state, made so that the next state's view can reuse the characters that a command left alone."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .audiences import Viewer, Watched
from .seats import Seat

Filter = Callable[[Any, Viewer], Any]

_UNKNOWN = object()


class _Reading:
    """Stands in for a state, and notes what is read of it."""

    def __init__(self, state: Any) -> None:
        self._state = state
        self.noted: dict[str, Any] = {}

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._state, name)
        # There is no telling what a method goes on to read.
        self.noted[name] = _UNKNOWN if callable(value) else value
        return value

    def __getitem__(self, id: str) -> Any:
        return self.__getattr__("__getitem__")(id)


class _Kept(NamedTuple):
    """One character's view, and all that it was made from beside the cast's audiences."""

    piece: Any
    read: dict[str, Any]
    view: Any
    insiders: set[str]

    def holds_for(self, piece: Any, state: Any) -> bool:
        return piece is self.piece and self.read == {name: getattr(state, name) for name in self.read}


class Sight(NamedTuple):
    view: Any
    insiders: set[str]
    """The seats that would have been shown more."""
    audiences: list[tuple[str, str | None, bool, bool]]
    """What the viewer knew of each character."""
    kept: dict[str, _Kept]


class _Onlooker(Viewer):
    def __init__(self, seat: Seat, state: Any, cast: Sequence[Watched], earlier: dict[str, _Kept]) -> None:
        super().__init__(seat, state, cast)
        self.earlier = earlier
        self.kept: dict[str, _Kept] = {}


def look(project: Filter, state: Any, cast: Sequence[Watched], seat: Seat, earlier: Sight | None) -> Sight:
    """`earlier` is the same seat's sight of any other state."""
    audiences = [(piece.id, piece.seat, piece.hidden, piece.unseen) for piece in cast]
    viewer = _Onlooker(seat, state, cast, earlier.kept if earlier and earlier.audiences == audiences else {})
    return Sight(project(state, viewer), viewer.insiders, audiences, viewer.kept)


def reusing(project: Filter) -> Filter:
    """A character's filter, which under `look` gives the earlier view if nothing that went into it has changed."""

    def project_or_reuse(piece: Any, viewer: Viewer) -> Any:
        if not isinstance(viewer, _Onlooker):
            return project(piece, viewer)
        kept = viewer.earlier.get(piece.id)
        if not (kept and kept.holds_for(piece, viewer.state)):
            outer = viewer.state, viewer.insiders
            viewer.state, viewer.insiders = _Reading(viewer.state), set()
            kept = _Kept(piece, viewer.state.noted, project(piece, viewer), viewer.insiders)
            viewer.state, viewer.insiders = outer
        viewer.kept[piece.id] = kept
        viewer.insiders |= kept.insiders
        return kept.view

    return project_or_reuse
