"""How a newcomer is led through a game's commands: examples that play in order, and errors that say what comes first."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.core.errors import DecisionGone, Invalid, Refused, RulesError
from rules.core.play import Handler
from rules.core.wording import Phrase, say

from ..http.parsing import Json
from ..http.problems import from_rules


class _Step(NamedTuple):
    type: str
    says: str
    fields: Json
    from_example: bool


@dataclass(kw_only=True)
class Guide:
    recipe: str
    """The shortest way to a played turn, for the command route's description."""
    adds: Mapping[str, Sequence[str]]
    """By command: the fields that name what it adds."""
    asks: Mapping[str, Sequence[str]]
    """By command: the answers to the decisions that it raises."""
    clears: Mapping[str, Sequence[str]]
    """By command: the violations that it ends, each by its message's key or that of a phrase within it."""
    _steps: list[_Step] = field(default_factory=list)

    def send(self, type: str, says: str, /, *faces: int, **changes: Any) -> int:
        """Add the handler's own example, with these changes. Gives its version, which begins its decisions' ids."""
        return self._add(_Step(type, says, changes, True), faces)

    def write(self, type: str, says: str, /, *faces: int, **fields: Any) -> int:
        """The same for a command with only these fields."""
        return self._add(_Step(type, says, fields, False), faces)

    def _add(self, step: _Step, faces: Sequence[int]) -> int:
        if faces:
            step.fields["dice"] = {"faces": list(faces)}
        self._steps.append(step)
        return len(self._steps)

    def examples(self, handlers: Mapping[str, Handler[Any]]) -> dict[str, Json]:
        """OpenAPI's example objects. A command that no step sends comes last, as its handler gives it."""
        unsent = [_Step(type, "", {}, True) for type in handlers if all(step.type != type for step in self._steps)]
        examples, sent = {}, Counter[str]()
        for number, (type, says, fields, from_example) in enumerate([*self._steps, *unsent], 1):
            sent[type] += 1
            examples[type if sent[type] == 1 else f"{type}_{sent[type]}"] = {
                "summary": f"{number}. {type}: {says}".removesuffix(": "),
                "value": {"type": type, **(handlers[type].example if from_example else {}), **fields},
            }
        return examples

    @contextmanager
    def advising(self, type: str) -> Iterator[None]:
        """Add `send_first` to a refusal of this type of command. It follows from the error alone, and so leaks nothing."""
        try:
            yield
        except RulesError as error:
            if not (first := [command for command in self._first(error, type) if command != type]):
                raise
            failure = from_rules(error)
            if failure.detail is None:
                failure.detail = say("problem/not_pending", commands=first)
            elif len(first) == 1:
                failure.detail = say("problem/send_first", cause=failure.detail, commands=first)
            else:
                failure.detail = say("problem/send_one_first", cause=failure.detail, commands=first)
            failure.members["send_first"] = first
            raise failure from None

    def _first(self, error: RulesError, type: str) -> list[str]:
        match error:
            case Invalid(phrase=Phrase("input/unknown_id")):
                return _listing(self.adds, error.pointer.rstrip("/0123456789").rpartition("/")[2])
            case DecisionGone():
                return _listing(self.asks, type)
            case Refused():
                text = error.violations[0].text
                return _listing(self.clears, text.key, *(a.key for a in text.args.values() if isinstance(a, Phrase)))
        return []


def _listing(table: Mapping[str, Sequence[str]], *names: str) -> list[str]:
    return [command for command, listed in table.items() if not set(names).isdisjoint(listed)]
