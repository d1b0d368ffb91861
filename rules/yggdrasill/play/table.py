"""The working copy of the state while one command is applied, and the checks that many commands share."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from ...core.model import Id, model
from ...core.play import Command, Decision, Seat, find, pending, require_unique, swap
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from .characters import Character
from .state import Battle, ClashKind, Phase, State


@model
class Act(Command):
    actor: Id
    """The character that does it."""


@model
class Prompted(Act):
    decision: Id | None = None
    """The pending decision that this answers, if any, so that a stale command is refused."""


@model
class Answer(Command):
    decision: Id
    """The pending decision that this answers."""


@model
class ClashResult:
    """How an attack or opposed check came out. A hidden enemy's total, and damage to it, are null for players."""

    kind: ClashKind
    """What it was."""
    actor: str
    """Who began it."""
    target: str
    """The other side."""
    success: bool
    """Whether the actor hit or won."""
    actor_total: int | None
    """The actor's total."""
    target_total: int | None
    """The target's total."""
    damage: int | None
    """The HP that the target lost; null for an opposed check."""
    decisive: bool
    """A decisive hit (会心)."""
    smash_dice: int | None
    """Damage dice from smashes (スマッシュクリティカル); null for an opposed check."""
    counter_available: bool
    """The target may now counter (カウンター)."""


class Table:
    """Each change replaces `state`, so a refusal leaves the caller's state as it was."""

    def __init__(self, state: State, seat: Seat, ref: Referee) -> None:
        self.state, self.seat, self.ref = state, seat, ref
        self.clashes: list[ClashResult] = []

    def __getitem__(self, id: str) -> Character:
        return find(self.state.characters, id, "")

    def find(self, id: str, pointer: str) -> Character:
        return find(self.state.characters, id, pointer)

    def find_all(self, ids: tuple[str, ...], pointer: str) -> list[Character]:
        require_unique(ids, pointer + "/{}")
        return [self.find(id, f"{pointer}/{index}") for index, id in enumerate(ids)]

    def actor(self, command: Act) -> Character:
        """The command's actor, which must be the sender's to play."""
        actor = self.find(command.actor, "/actor")
        self.seat.require_control(actor.seat)
        if isinstance(command, Prompted) and command.decision:
            pending(self.state.awaiting, command.decision, command)
        return actor

    def answer(self, command: Answer) -> Decision:
        decision = pending(self.state.awaiting, command.decision, command)
        self.seat.require_control(self[decision.actor].seat if decision.actor else None)
        self.update(awaiting=tuple(other for other in self.state.awaiting if other is not decision))
        return decision

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def edit(self, id: str, /, **changes: Any) -> None:
        self.update(characters=swap(self.state.characters, replace(self[id], **changes)))

    def tally(self, id: str, /, **changes: Any) -> None:
        self.edit(id, tally=replace(self[id].tally, **changes))

    def count(self, id: str, /, **amounts: int) -> None:
        """Add to counts in the tally."""
        tally = self[id].tally
        if changes := {name: getattr(tally, name) + amount for name, amount in amounts.items() if amount}:
            self.tally(id, **changes)

    def plan(self, id: str, /, **changes: Any) -> None:
        plans = self[id].plans
        if any(getattr(plans, name) != value for name, value in changes.items()):
            self.edit(id, plans=replace(plans, **changes))

    def plan_all(self, **changes: Any) -> None:
        for character in self.state.characters:
            self.plan(character.id, **changes)

    @property
    def battle(self) -> Battle:
        """Outside battle, one without fighters."""
        return self.state.battle or Battle(fighters=())

    def edit_battle(self, **changes: Any) -> None:
        self.update(battle=replace(self.battle, **changes))

    @property
    def fighters(self) -> list[Character]:
        return [character for character in self.state.characters if character.id in self.battle.fighters]

    def veil(self, id: str) -> AbstractContextManager[None]:
        """Keeps what happens inside from the players, if this character's numbers are hidden."""
        character = self[id]
        return self.ref.private(character.seat, when=character.hidden)

    def has_turn(self, id: str) -> bool:
        """Whether this character is in its pre-action."""
        battle = self.battle
        return not self.state.clash and not battle.acting and bool(battle.queue) and id in battle.queue[0]

    def timing(self, *phases: Phase) -> Iterator[Violation]:
        """Violations unless play is in one of these phases, with no action under way."""
        if self.state.phase not in phases:
            yield violation("ygg.round.action/phase", phase=say(f"ygg.term/phase_{self.state.phase}"))
        if self.state.clash or self.battle.acting:
            yield violation("ygg.round.action/busy")

    def turn(self, actor: Character) -> Iterator[Violation]:
        """Violations unless the character may act now: freely while exploring, in battle on its turn."""
        yield from self.timing("exploration", "action")
        yield from unable(actor)
        if self.battle.queue and actor.id not in self.battle.queue[0]:
            yield violation("ygg.round.initiative/not_turn", name=actor.name)


def unable(character: Character) -> Iterator[Violation]:
    name = character.name
    match character.status:
        case "fainted":
            yield violation("ygg.state.faint/unable", name=name)
        case "dying":
            yield violation("ygg.state.dying/unable", name=name)
        case "dead":
            yield violation("ygg.state.dead/unable", name=name)
    yield from gone(character)


def gone(character: Character) -> Iterator[Violation]:
    if character.lost:
        yield violation("ygg.state.dying/gone", name=character.name)


def unaffordable(character: Character, cost: int) -> Iterator[Violation]:
    if cost and character.tally.pp_owed + cost > character.gauges.pp:
        yield violation("ygg.state.fatigue/cannot_pay", name=character.name, cost=cost)
