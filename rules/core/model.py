"""Frozen values that double as wire models, without importing the framework that parses them.

Bounds and markers hold for parsed input only: building a model in Python checks nothing but `__post_init__`.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, dataclass_transform

from annotated_types import Interval, Len

T = TypeVar("T")

MAX_POOL = 1_000
MAX_NUMBER = 1_000_000

_GAME_PREFIXES = {"dx3": "Dx3", "yggdrasill": "Yggdrasill", "kakuseihen": "Kakuseihen", "broom_raid": "BroomRaid"}


def schema_name(cls: type) -> str:
    """The name that integrators see: `Effect` in `rules.dx3` is `Dx3Effect`."""
    package, _, rest = cls.__module__.partition(".")
    game = rest.partition(".")[0] if package == "rules" else ""
    return _GAME_PREFIXES.get(game, "") + cls.__name__


def _shown(value: Any) -> str:
    """A dataclass's usual repr. One compiled for each model would add megabytes to a worker."""
    fields = ", ".join(f"{one.name}={getattr(value, one.name)!r}" for one in dataclasses.fields(value))
    return f"{type(value).__qualname__}({fields})"


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def model(cls: type[T]) -> type[T]:
    """Make a frozen, keyword-only dataclass that refuses unknown fields. Its docstrings are its API docs."""
    config = {"extra": "forbid", "title": schema_name(cls), "allow_inf_nan": False}
    cls.__pydantic_config__ = config  # type: ignore[attr-defined]
    cls.__repr__ = _shown  # type: ignore[method-assign]
    return dataclass(frozen=True, kw_only=True, repr=False)(cls)


@cache
def _field_names(kind: type) -> set[str]:
    return {one.name for one in dataclasses.fields(kind)}


if TYPE_CHECKING:
    # Type checkers know this one, and check its keywords against the model's fields.
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        """`dataclasses.replace` at a tenth of its cost, for play, where every step copies the state."""
        values = getattr(value, "__dict__", {}) | changes
        if values.keys() != _field_names(type(value)):
            # A misspelt field, slots, or a cached property that must not be copied.
            return dataclasses.replace(value, **changes)
        changed = object.__new__(type(value))
        object.__setattr__(changed, "__dict__", values)
        if hasattr(changed, "__post_init__"):
            changed.__post_init__()
        return changed


@dataclass(frozen=True)
class Named:
    """Give a union or a set of literals a schema of its own. Every union on the wire needs one."""

    name: str
    description: str

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return {"x-named": {**handler(schema), "title": self.name, "description": self.description}}


@dataclass(frozen=True)
class Tagged:
    """Tell the members of a union of models apart by their required `type` literal."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        members = {member.__annotations__["type"].__args__[0]: member for member in source.__args__}
        choices = {tag: handler.generate_schema(member) for tag, member in members.items()}
        return {"type": "tagged-union", "discriminator": "type", "choices": choices}


@dataclass(frozen=True)
class Checked:
    """Pass parsed input through a function, which returns the value to keep or raises `Invalid`."""

    function: Callable[[Any], Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        function = {"type": "no-info", "function": self.function}
        return {"type": "function-after", "function": function, "schema": handler(source)}


@dataclass(frozen=True)
class Pattern:
    """A string must match this regular expression."""

    pattern: str

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return {**handler(source), "pattern": self.pattern}


@dataclass(frozen=True)
class MayBeAbsent:
    """A field of an answer that can be left out. Every other field of an answer is always sent."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return {**handler(schema), "x-optional": True}


Number = Annotated[int, Interval(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Amount = Annotated[int, Interval(ge=0, le=MAX_NUMBER)]
DiceCount = Annotated[int, Interval(ge=0, le=MAX_POOL)]
Name = Annotated[str, Len(1, 100)]
Prose = Annotated[str, Len(0, 10_000)]
Id = Annotated[str, Len(1, 64)]
