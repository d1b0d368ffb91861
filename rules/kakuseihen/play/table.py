"""One command under way: the state so far, and what will be reported to whom."""

from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from ...core.model import model
from ...core.play import Command, Outcome, Seat, find, pending, swap
from ...core.referee import Referee
from ...core.wording import Phrase, say
from ..checks import CheckOutcome, CheckResult
from ..fate import FateSource, spend
from ..hits import GmMatter, Impact
from ..names import key
from ..statuses import Status
from .characters import Character
from .state import State, decisions


@model
class CheckReport:
    """A check that the command rolled or let stand (判定)."""

    actor: str
    """Who rolled."""
    outcome: CheckOutcome
    """How it ended."""
    final: bool
    """False while fate could still change it."""
    check: CheckResult | None
    """Its figures; null for a hidden enemy's."""


@model
class HitReport:
    """An attack that came to its end at one target (命中の結果). Reflected power is one more, the other way."""

    actor: str
    """The attacker."""
    target: str
    """The target."""
    hit: bool
    """Whether it hit (命中), even for no damage."""
    damage: int | None
    """The HP lost; null for a miss, and for a hidden target."""
    impact: Impact | None
    """Everything that the hit did; null for a miss, and when either of the two is hidden."""


@model
class HealReport:
    """Healing by fate or a skill (回復)."""

    target: str
    """Who is healed."""
    hp: int
    """The HP gained."""
    mp: int
    """The MP gained."""


@model
class PlayResult:
    """What a command set off (処理結果). One command may carry an attack from its check to its damage."""

    checks: tuple[CheckReport, ...]
    """The checks, in order."""
    hits: tuple[HitReport, ...]
    """The attacks that ended, target by target."""
    heals: tuple[HealReport, ...]
    """The healing, without a hidden enemy's."""
    for_gm: tuple[GmMatter, ...]
    """What is left for the GM to rule on."""


class Table:
    """Characters are passed around by id wherever an earlier step may have changed them."""

    def __init__(self, state: State, seat: Seat, ref: Referee) -> None:
        self.state, self.seat, self.ref = state, seat, ref
        self.checks: list[CheckReport] = []
        self.hits: list[HitReport] = []
        self.heals: list[HealReport] = []
        self.for_gm: list[GmMatter] = []
        self._open_lines: list[Phrase] = []
        self._all_lines: list[Phrase] = []
        self._show_command = True

    def __getitem__(self, id: str) -> Character:
        return self.find(id, "/actor")

    def find(self, id: str, pointer: str) -> Character:
        return find(self.state.characters, id, pointer)

    def actor(self, id: str) -> Character:
        """The character that the command acts for."""
        character = self[id]
        self.seat.require_control(character.seat)
        self._show_command = not character.hidden
        return character

    def answering(self, decision: str, command: Command) -> Character:
        return self.actor(pending(self.state.awaiting, decision, command).actor or "")

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change(self, id: str, **changes: Any) -> None:
        self.set(characters=swap(self.state.characters, replace(self[id], **changes)))

    def change_turn(self, **changes: Any) -> None:
        if self.state.turn:
            self.set(turn=replace(self.state.turn, **changes))

    def change_weapon(self, id: str, name: str, **changes: Any) -> None:
        weapons = self[id].weapons
        self.change(id, weapons=tuple(replace(one, **changes) if one.name == name else one for one in weapons))

    def cure(self, id: str, name: str) -> None:
        self.change(id, statuses=tuple(status for status in self[id].statuses if key(status.name) != key(name)))

    def inflict(self, id: str, status: Status) -> None:
        """A status that is inflicted again replaces the old one."""
        self.cure(id, status.name)
        self.change(id, statuses=(*self[id].statuses, status))

    def spend_fate(self, id: str, points: int, source: FateSource | None) -> None:
        with self.private(self[id]):
            self.change(id, fate=spend(self[id].fate, points, source, self.ref))

    def shift(self, id: str, hp: int = 0, mp: int = 0) -> HealReport:
        """Gains stop at the maximum. MP stops at 0; HP has no floor, since death is the GM's to rule on."""
        character = self[id]
        hp = min(hp, max(0, character.sheet.max_hp - character.hp))
        mp = max(min(mp, max(0, character.sheet.max_mp - character.mp)), -max(0, character.mp))
        self.change(id, hp=character.hp + hp, mp=character.mp + mp)
        if hp < 0 and character.hp + hp <= 0:
            self.for_gm.append("death")
            self.tell(say("smt.summary/down", name=character.name))
        return HealReport(target=id, hp=hp, mp=mp)

    def private(self, character: Character) -> AbstractContextManager[None]:
        """For dice and steps that show this character's figures."""
        return self.ref.private(character.seat, when=character.hidden)

    def tell(self, line: Phrase) -> None:
        self._open_lines.append(line)
        self._all_lines.append(line)

    def tell_of(self, character: Character, line: Phrase, veiled: Phrase) -> None:
        """A part of the summary that shows this character's figures, and what stands for it when they are hidden."""
        self._open_lines.append(veiled if character.hidden else line)
        self._all_lines.append(line)

    def _finish(self) -> State:
        self.ref.summarize("smt.summary/plain", text=self._open_lines)
        if self._all_lines != self._open_lines:
            with self.ref.private():
                self.ref.summarize("smt.summary/plain", text=self._all_lines)
        awaiting = decisions(self.state)
        return self.state if awaiting == self.state.awaiting else replace(self.state, awaiting=awaiting)

    def done(self, *, show_command: bool = True) -> Outcome[State, None]:
        return Outcome(self._finish(), None, show_command=show_command and self._show_command)

    def report(self) -> Outcome[State, PlayResult]:
        hidden = {character.id for character in self.state.characters if character.hidden}
        for_gm = tuple(dict.fromkeys(self.for_gm))
        result = PlayResult(checks=tuple(self.checks), hits=tuple(self.hits), heals=tuple(self.heals), for_gm=for_gm)
        shown = PlayResult(
            checks=tuple(replace(check, check=None) if check.actor in hidden else check for check in self.checks),
            hits=tuple(
                replace(hit, impact=None, damage=None if hit.target in hidden else hit.damage)
                if hit.actor in hidden or hit.target in hidden
                else hit
                for hit in self.hits
            ),
            heals=tuple(heal for heal in self.heals if heal.target not in hidden),
            for_gm=for_gm,
        )
        return Outcome(self._finish(), result, shown, self._show_command)
