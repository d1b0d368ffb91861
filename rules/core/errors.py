"""Why the rules say no. HTTP statuses are the edge's business."""

from collections.abc import Iterable

from .wording import Argument, Phrase, Violation


class RulesError(Exception):
    """The base of every refusal. Nothing has changed when one is raised."""


class Invalid(RulesError, ValueError):
    """Malformed input. `pointer` is a JSON Pointer: from the value being parsed, or else from the request's root."""

    def __init__(self, pointer: str, key: str, /, **args: Argument) -> None:
        super().__init__(pointer, key)
        self.pointer = pointer
        self.phrase = Phrase(key, args)


class Refused(RulesError):
    """An attempt to do something illegal, with every rule that it breaks."""

    def __init__(self, *violations: Violation) -> None:
        super().__init__(*violations)
        self.violations = violations


def refuse(violations: Iterable[Violation]) -> None:
    """Raise `Refused` if there are any violations."""
    if found := tuple(violations):
        raise Refused(*found)


class Forbidden(RulesError):
    """A seat acts beyond its role, or for somebody else's character."""


class DecisionGone(RulesError):
    """An answer names a decision that is not pending."""


class OverWorkBudget(RulesError):
    """The estimated work of a calculation is past the budget."""

    def __init__(self, work: int, budget: int) -> None:
        super().__init__(work, budget)
        self.work = work
        self.budget = budget
