"""Rechecking an export's dice. docs/dice.md says what a pass proves."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from . import fairness
from .archive import Archive, Damaged
from .fairness import DiceEpoch
from .records import EventRecord


@dataclass
class Findings:
    """Events by their versions."""

    supplied_dice: str
    rolled: dict[DiceEpoch, list[int]]
    """Those with server dice, under the epoch that covers them."""
    wrong: list[int] = field(default_factory=list)
    supplied: list[int] = field(default_factory=list)
    not_allowed: list[int] = field(default_factory=list)
    """Those with supplied dice that the session's setting would have refused."""
    spent: list[int] = field(default_factory=list)
    """Those of commands that failed after their dice were drawn."""

    def report(self) -> list[str]:
        fair = sum(len(versions) for epoch, versions in self.rolled.items() if epoch.seed) - len(self.wrong)
        return [
            f"Events whose server dice match the seed: {fair}",
            f"Events with the table's own dice, taken on trust: {len(self.supplied)}",
            f"supplied_dice is {self.supplied_dice}; own dice in events: {_runs(self.supplied)}",
            f"Dice spent by commands that failed, in events: {_runs(self.spent)}",
            *(
                f"Commitment {epoch.commitment} from event {epoch.from_version}; server dice in events: {_runs(versions)}"
                for epoch, versions in self.rolled.items()
            ),
        ]

    def faults(self, noted: Collection[str]) -> list[str]:
        """Why the export does not pass, given the commitments that somebody noted during play."""
        faults = [
            f"The export has no commitment {commitment}."
            for commitment in noted
            if all(epoch.commitment != commitment for epoch in self.rolled)
        ]
        for epoch, versions in self.rolled.items():
            if versions and noted and epoch.commitment not in noted:
                faults.append(f"Events {_runs(versions)} were rolled under a commitment that you did not give.")
            if versions and not epoch.seed:
                faults.append(
                    f"Events {versions[0]} to {versions[-1]} cannot all be checked: "
                    "their seed is revealed only by closing the session that rolled them."
                )
        if self.not_allowed:
            faults.append(f"Events {_runs(self.not_allowed)} have supplied dice that the session did not allow.")
        if self.wrong:
            faults.append(f"The dice do NOT match the seed in events {', '.join(map(str, self.wrong))}.")
        return faults


def verify(path: Path) -> Findings:
    archive = Archive(path)
    head, epochs = archive.head, archive.head.dice_epochs
    if len({epoch.from_version for epoch in epochs}) < len(epochs) or len({e.commitment for e in epochs}) < len(epochs):
        raise Damaged("export/epochs")
    found = Findings(head.supplied_dice, {epoch: [] for epoch in epochs})
    players = {seat.id for seat in head.seats if seat.role != "gm"}
    for event, _ in archive.events():
        if event.type == fairness.SPENT:
            found.spent.append(event.version)
        if event.dice_source in ("supplied", "mixed"):
            found.supplied.append(event.version)
            if head.supplied_dice == "nobody" or (head.supplied_dice == "gm" and event.seat in players):
                found.not_allowed.append(event.version)
        if event.dice_source != "supplied" and (event.dice_source or event.throws or _shows_faces(event)):
            epoch = fairness.epoch_of(epochs, event.version)
            found.rolled[epoch].append(event.version)
            if epoch.seed and not _matches(event, epoch):
                found.wrong.append(event.version)
    return found


def _shows_faces(event: EventRecord) -> bool:
    """A chat roll's result repeats its faces, so it gives away throws that were taken out."""
    outcomes = event.result.get("outcomes") if event.type == "roll" and isinstance(event.result, dict) else None
    return isinstance(outcomes, list) and any(isinstance(one, dict) and one.get("groups") for one in outcomes)


def _matches(event: EventRecord, epoch: DiceEpoch) -> bool:
    dice = fairness.dice_of([epoch], event.version)
    throws = event.throws[event.supplied_throws or 0 :] if event.dice_source == "mixed" else event.throws
    if not (dice and throws and event.dice_source):
        return False
    return all(one.faces and dice.throw(one.sides, len(one.faces), one.purpose) == one.faces for one in throws)


def _runs(versions: list[int]) -> str:
    """`1-3, 7` for 1, 2, 3 and 7."""
    runs: list[list[int]] = []
    for version in versions:
        if runs and runs[-1][1] == version - 1:
            runs[-1][1] = version
        else:
            runs.append([version, version])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs) or "none"
