"""One command being applied: the state as it changes, and what there is to report."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from ...core.errors import Forbidden, refuse
from ...core.model import model
from ...core.play import Command, Seat, find, pending, swap
from ...core.referee import Referee
from ...core.wording import Violation, violation
from ..checks import CheckResult
from ..combos.legality import unwaived
from ..encroachment import bonus_at
from .figures import label
from .state import Lasting, Member, Prompt, Span, State


@model
class RolledCheck:
    """A check that a command rolled."""

    actor: str
    """Who rolled."""
    total: int
    """The total (達成値), which is announced even for a hidden enemy."""
    check: CheckResult | None
    """The roll in full; null where it is hidden from this seat."""


@model
class Hit:
    """What an action did to one target."""

    target: str
    """The target, or whoever covered it."""
    hit: bool
    """Whether it worked (命中)."""
    damage: int | None
    """The HP damage; null where there is none to roll, or it is hidden from this seat."""


@model
class PlayResult:
    """What a command brought about, including the steps of play that followed from it unasked."""

    checks: tuple[RolledCheck, ...] = ()
    """The checks that were rolled."""
    damage_roll: int | None = None
    """The damage before armor and guard (ダメージロール), if it was rolled."""
    hits: tuple[Hit, ...] = ()
    """The targets of an action that finished."""


class Table:
    def __init__(self, state: State, command: Command, seat: Seat, ref: Referee) -> None:
        self.state, self.command, self.seat, self.ref = state, command, seat, ref
        self.rules = state.house_rules
        self.result = PlayResult()

    def __getitem__(self, id: str) -> Member:
        return find(self.state.characters, id, "/actor")

    def own(self, id: str, ruling: bool = False) -> Member:
        """A character that the sender acts for. Only a GM's command may carry a ruling."""
        member = self[id]
        self.seat.require_control(member.seat)
        if ruling and not self.seat.is_gm:
            raise Forbidden
        return member

    def prompt(self, decision: str) -> Prompt:
        """The decision that the command answers, which is then no longer pending."""
        pending(self.state.awaiting, decision, self.command)
        prompt = find(self.state.awaiting, decision, "/decision")
        self.seat.require_control(self[prompt.actor].seat if prompt.actor else None)
        self.set(awaiting=tuple(other for other in self.state.awaiting if other is not prompt))
        return prompt

    def answerer(self, decision: str, ruling: bool = False) -> Member:
        return self.own(self.prompt(decision).actor or "", ruling)

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change(self, id: str, **changes: Any) -> Member:
        member = replace(self[id], **changes)
        self.set(characters=swap(self.state.characters, member))
        return member

    def change_action(self, **changes: Any) -> None:
        assert self.state.action
        self.set(action=replace(self.state.action, **changes))

    def private(self, member: Member) -> AbstractContextManager[None]:
        return self.ref.private(member.seat, when=member.hidden)

    def refuse(self, member: Member, violations: Sequence[Violation], waive: Sequence[str]) -> None:
        with self.private(member):
            refuse(unwaived(violations, waive, self.ref))

    def busy(self) -> Iterator[Violation]:
        if self.state.action or self.state.offers:
            yield violation("dx3.round/busy")

    def report_check(self, member: Member, check: CheckResult) -> None:
        """Record a check, which uses up the benefits of its roller's Tituses."""
        rolled = RolledCheck(actor=member.id, total=check.total, check=check)
        self.result = replace(self.result, checks=(*self.result.checks, rolled))
        self._end(self[member.id], lambda effect: effect.titus)

    def set_hp(self, id: str, hp: int) -> None:
        before = self[id]
        after = self.change(id, hp=max(0, min(hp, max(before.hp, before.sheet.max_hp))))
        if (before.hp > 0) != (after.hp > 0):
            self.ref.step("dx3.downed/up" if after.hp else "dx3.downed", name=after.name)

    def set_encroachment(self, id: str, encroachment: int) -> None:
        before = self[id]
        after = self.change(id, encroachment=max(0, encroachment))
        old, new = (bonus_at(member.encroachment, member.sheet.origin, self.rules) for member in (before, after))
        if old != new:
            with self.private(after):
                self.ref.step("dx3.encroachment.bonus", encroachment=after.encroachment, dice=new.dice, level=new.level)

    def _end(self, member: Member, over: Callable[[Lasting], bool]) -> None:
        if ended := [effect for effect in member.lasting if over(effect)]:
            self.change(member.id, lasting=tuple(effect for effect in member.lasting if not over(effect)))
            with self.private(member):
                self.ref.step("dx3.use.apply/expired", name=member.name, effects=[label(e) for e in ended])

    def expire(self, *spans: Span, only: Sequence[str] | None = None) -> None:
        """End the effects, and restart the use counts, that last for these spans."""
        for member in self.state.characters:
            if only is not None and member.id not in only:
                continue
            # A Titus's benefit outlasts an action in which its holder had no check left to roll.
            self._end(member, lambda effect: effect.until in spans and not (effect.titus and only))
            if any(count.per in spans for count in member.uses):
                self.change(member.id, uses=tuple(count for count in member.uses if count.per not in spans))


def unable(member: Member) -> Iterator[Violation]:
    """Why a character cannot act, if it cannot."""
    if member.hp <= 0:
        yield violation("dx3.downed/cannot_act", name=member.name)
    if member.engagement is None:
        yield violation("dx3.engagement/absent", name=member.name)
    elif member.hp > 0 and not member.able:
        yield violation("dx3.warding/extra", name=member.name)


def without(ids: Sequence[str], id: str | None) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id)
