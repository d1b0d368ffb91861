"""One line of the benchmark's table."""

from typing import NamedTuple

HEADER = "| Work | Baseline | Measured | Figure | Target | |\n|---|---|---|---|---|---|"


class Row(NamedTuple):
    work: str
    baseline: str
    measured: str
    figure: float
    target: float
    at_most: bool = False
    unit: str = "×"

    @property
    def met(self) -> bool:
        return self.figure <= self.target if self.at_most else self.figure >= self.target

    def __str__(self) -> str:
        target = f"{'≤' if self.at_most else '≥'} {self.target:g}{self.unit}"
        figure = f"{self.figure:.{2 if self.figure < 50 else 0}f}{self.unit}"
        return f"| {self.work} | {self.baseline} | {self.measured} | {figure} | {target} | {'met' if self.met else 'MISSED'} |"


def rates(work: str, baseline: str, ours: float, theirs: float, target: float) -> Row:
    return Row(work, baseline, f"{ours:,.0f} and {theirs:,.0f} a second", ours / theirs, target)
