"""The one way from a marked value to what a seat sees of it, and from its type to the type of that view."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import field, fields, is_dataclass
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from ..model import model
from .audiences import Mark, NamesCharacter, Viewer
from .cast import Piece
from .sights import Filter, reusing

Derived = Callable[[Any, Any], Any]
"""`def downed(member: Member, state: State) -> Public[bool]` adds that field, with its docstring, to `Member`'s view."""

_ABSENT = object()


class Unmarked(TypeError):
    """A field could reach a seat without naming its audience."""


class _Shape(NamedTuple):
    view_type: Any
    filter: Filter | None
    """None where every seat sees the value as it is. A filter gives `_ABSENT` for what a seat must not know of."""


class _Field(NamedTuple):
    name: str
    mark: Mark
    filter: Filter | None
    derive: Derived | None


class Projection:
    """Building one checks every mark, so a game with an unmarked field fails at import."""

    def __init__(self, kind: Any, derived: Iterable[Derived] = (), *, whole: bool = False) -> None:
        self._derived: dict[type, list[Derived]] = {}
        for function in derived:
            self._derived.setdefault(next(iter(get_type_hints(function).values())), []).append(function)
        self._models: dict[type, _Shape] = {}
        self.view_type, self._filter = self._shape(kind, whole)

    def __call__(self, value: Any, viewer: Viewer) -> Any:
        seen = self._filter(value, viewer) if self._filter else value
        return None if seen is _ABSENT else seen

    def _shape(self, kind: Any, whole: bool) -> _Shape:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            if NamesCharacter() in parts[1:]:
                return _Shape(kind, lambda id, viewer: id if viewer.knows_of(id) else _ABSENT)
            inner = self._shape(parts[0], whole)
            return _Shape(kind if inner.view_type == parts[0] else Annotated[inner.view_type, *parts[1:]], inner.filter)
        if origin in (Union, UnionType):
            return self._union(kind, whole)
        if origin is tuple and parts[-1] is ...:
            return self._tuple(kind, whole)
        if isinstance(kind, type) and is_dataclass(kind):
            if whole and not _has_marks(kind) and kind not in self._derived:
                return _Shape(kind, None)
            if kind not in self._models:
                self._models[kind] = self._model(kind)
            return self._models[kind]
        if origin and any(self._shape(part, whole).filter for part in parts):
            raise Unmarked(f"{kind} holds secrets, and only tuples, unions and models can be filtered")
        return _Shape(kind, None)

    def _tuple(self, kind: Any, whole: bool) -> _Shape:
        item_type, item_filter = self._shape(get_args(kind)[0], whole)
        if item_filter is None:
            return _Shape(kind, None)

        def each(items: tuple[Any, ...], viewer: Viewer) -> tuple[Any, ...]:
            return items and tuple([seen for item in items if (seen := item_filter(item, viewer)) is not _ABSENT])

        return _Shape(tuple[item_type, ...], each)  # type: ignore[valid-type]

    def _union(self, kind: Any, whole: bool) -> _Shape:
        shapes = {member: self._shape(member, whole) for member in get_args(kind) if member is not NoneType}
        if not any(shape.filter for shape in shapes.values()):
            return _Shape(kind, None)
        nullable = NoneType in get_args(kind)
        only = next(iter(shapes.values())) if len(shapes) == 1 else None

        def one(value: Any, viewer: Viewer) -> Any:
            if value is None or (member := (only or shapes[type(value)]).filter) is None:
                return value
            seen = member(value, viewer)
            return None if nullable and seen is _ABSENT else seen

        members = [shape.view_type for shape in shapes.values()] + [NoneType] * nullable
        return _Shape(Union[*members], one)

    def _model(self, kind: type) -> _Shape:
        stored = {one.name: one.type for one in fields(kind)}
        derived = {function.__name__: function for function in self._derived.get(kind, ())}
        hints = stored | {name: get_type_hints(f, include_extras=True)["return"] for name, f in derived.items()}
        view_hints, filtered = {}, []
        for name, hint in hints.items():
            mark = _mark(kind, name, hint)
            view_hints[name], inner = self._shape(hint, mark.whole)
            if mark.admits and mark.otherwise is None and not _nullable(hint):
                view_hints[name] = view_hints[name] | None
            if mark.admits or inner or name in derived:
                filtered.append(_Field(name, mark, inner, derived.get(name)))
        view_type = kind if view_hints == stored else _view_class(kind, view_hints, derived)
        exists_for = getattr(kind, "exists_for", None)
        if not (filtered or exists_for):
            return _Shape(view_type, None)
        project = _model_filter(view_type, filtered, exists_for)
        return _Shape(view_type, reusing(project) if issubclass(kind, Piece) else project)


def _model_filter(view_type: type, filtered: list[_Field], exists_for: Callable[[Any, Viewer], bool] | None) -> Filter:
    def project(holder: Any, viewer: Viewer) -> Any:
        gm = viewer.is_gm
        if exists_for and not gm and not exists_for(holder, viewer):
            return _ABSENT
        # Past the constructor, whose checks are for whole values.
        view: Any = object.__new__(view_type)
        values = view.__dict__
        values.update(holder.__dict__)
        for name, mark, inner, derive in filtered:
            if not gm and mark.admits and not mark.admits(holder, viewer):
                values[name] = mark.otherwise(holder, viewer) if callable(mark.otherwise) else mark.otherwise
                continue
            value = derive(holder, viewer.state) if derive else values[name]
            if inner and (value := inner(value, viewer)) is _ABSENT:
                value = "?"
            values[name] = value
        return view

    return project


def _marks(hint: Any) -> list[Mark]:
    return [mark for mark in getattr(hint, "__metadata__", ()) if isinstance(mark, Mark)]


def _has_marks(kind: type) -> bool:
    return any(_marks(one.type) for one in fields(kind))


def _mark(kind: type, name: str, hint: Any) -> Mark:
    """A field that comes from a model of the stateless rules takes the class's `inherited_audience`."""
    if marks := _marks(hint):
        return marks[-1]
    owner = next((base for base in kind.__mro__ if name in vars(base).get("__annotations__", ())), kind)
    inherited: Mark | None = getattr(kind, "inherited_audience", None)
    if inherited and ".play" not in owner.__module__:
        return inherited
    raise Unmarked(f"{kind.__module__}.{kind.__name__}.{name} does not name its audience")


def _nullable(hint: Any) -> bool:
    return NoneType in get_args(get_args(hint)[0] if get_origin(hint) is Annotated else hint)


def _view_class(kind: type, hints: dict[str, Any], derived: dict[str, Derived]) -> type:
    """A subclass, so that its fields keep their descriptions. `State` gives `View`, and `Member` gives `MemberView`."""
    described = {name: field(metadata={"description": cleandoc(f.__doc__ or "")}) for name, f in derived.items()}
    members = {
        "__annotations__": hints,
        "__doc__": kind.__doc__,
        "__module__": kind.__module__,
        "__post_init__": lambda self: None,
        **described,
    }
    view_class: type = model(type(kind.__name__.removesuffix("State") + "View", (kind,), members))
    for name in derived:
        # A property of the same name would otherwise be worked out again, from a view that lacks its inputs.
        setattr(view_class, name, None)
    # Where pickle looks for it.
    vars(sys.modules[kind.__module__]).setdefault(view_class.__name__, view_class)
    return view_class
