"""Counting work that no estimate can know beforehand."""

from ...core.odds import require_budget


class Meter:
    """Work is spent before it is done, so a calculation stops short of the budget."""

    def __init__(self, spent: int = 0) -> None:
        self.spent = spent

    def spend(self, work: int) -> None:
        self.spent += work
        require_budget(self.spent)
