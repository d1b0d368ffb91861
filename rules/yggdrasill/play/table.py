"""One command under way: the game's own ways of reading and changing the state."""

from collections.abc import Iterable
from contextlib import AbstractContextManager

from ...core import play as core
from ...core.errors import Invalid, Refused
from ...core.model import replace
from ...core.play import Command, Decision, Seat, pending
from ...core.referee import Referee
from ...core.wording import Phrase, violation
from .characters import PLAN_NAMES, Character, Plans, SecretPlans, Tally
from .commands import Aimed, Expected
from .prompts import ANSWERS, Question, prompts
from .results import ClashResult
from .state import Battle, Clash, State

UNASKED = "(unasked)"
"""The decision of a move that answers nothing, so that a line such as `回避` is told why."""


class Table(core.Table[State, Character, Decision]):
    def __init__(self, state: State, seat: Seat, ref: Referee, secret: bool = False) -> None:
        super().__init__(state, seat, ref, secret)
        self.before = state
        """The state as the command found it."""
        self.clashes: list[ClashResult] = []
        """Those that the command rolled."""

    # Reading

    @property
    def battle(self) -> Battle:
        """Outside battle, one without fighters."""
        return self.state.battle or Battle(fighters=())

    @property
    def fighters(self) -> list[Character]:
        fighting = self.battle.fighters
        return [character for character in self.cast if character.id in fighting]

    def has_turn(self, id: str) -> bool:
        """Whether this character may declare its action."""
        battle = self.battle
        return not self.state.clash and not battle.acting and bool(battle.queue) and id in battle.queue[0]

    def question(self, decision: Decision) -> Question | None:
        """What a decision that was pending when the command came is about."""
        return next((prompt.question for prompt in prompts(self.before) if prompt.actor == decision.actor), None)

    def answer(self, id: str, command: Command) -> Decision:
        if id == UNASKED:
            raise Refused(violation("ygg.round.action/unasked"))
        return super().answer(id, command)

    def expect(self, command: Expected) -> None:
        """Refuse a stale command. It need not be the asked seat's: anybody may resuscitate a fallen PC."""
        if command.decision:
            viewer = self.viewer
            seen = (one for one in self.awaiting if one.exists_for(viewer))
            open_to_all = [replace(one, commands=ANSWERS[asked]) for one in seen if (asked := self.question(one))]
            pending(open_to_all, command.decision, command)

    def aimed_at(self, command: Aimed) -> list[Character]:
        if command.target and command.targets:
            raise Invalid("/targets", "ygg.input/target_or_targets")
        return [self.find(command.target, "/target")] if command.target else self.find_all(command.targets, "/targets")

    # Changing

    def put_tally(self, id: str, tally: Tally) -> None:
        if tally != self[id].tally:
            self.put(replace(self[id], tally=tally))

    def put_plans(self, id: str, plans: Plans) -> None:
        """A plan is as secret as the command that last changed it."""
        if plans == (before := self[id].plans):
            return
        kept = before.secret.names if before.secret else ()
        names = tuple(
            name
            for name in PLAN_NAMES
            if getattr(plans, name) and (name in kept if getattr(plans, name) == getattr(before, name) else self.secret)
        )
        secret = SecretPlans(actor=id, names=names) if names else None
        self.put(replace(self[id], plans=replace(plans, secret=secret)))

    def drop_ambush(self, id: str) -> None:
        self.put(replace(self[id], stalking=None))
        self.put_plans(id, replace(self[id].plans, ambushed=None))

    def put_battle(self, battle: Battle) -> None:
        self.state = replace(self.state, battle=battle)

    def put_clash(self, clash: Clash | None) -> None:
        self.state = replace(self.state, clash=clash)

    def charge(self, id: str, *, pp: int = 0, dice: int = 0) -> None:
        """Factor dice are spent at once, and PP are owed until the post-action."""
        tally = self[id].tally
        self.put_tally(id, replace(tally, pp_owed=tally.pp_owed + pp, factor_dice=tally.factor_dice - dice))

    def give_dice(self, id: str, count: int) -> None:
        self.charge(id, dice=-count)

    def mark_active(self, id: str) -> None:
        self.put_tally(id, replace(self[id].tally, active_scene=self.state.scene))

    def join_battle(self, id: str) -> None:
        """A latecomer acts from the next initiative."""
        if self.state.battle and id not in self.battle.fighters:
            self.put_battle(replace(self.battle, fighters=(*self.battle.fighters, id)))
            self.mark_active(id)

    def bring_on(self, id: str) -> Character:
        if self[id].offstage:
            self.join_battle(id)
        return super().bring_on(id)

    def draw_in(self, characters: Iterable[Character]) -> list[Character]:
        return [self.bring_on(one.id) for one in characters]

    # Telling

    def announce(self, step: Phrase, *named: Character) -> None:
        """A step for everybody who knows of these characters."""
        with self.aloud(*named):
            self.ref.step(step.key, **step.args)

    def confide(self, step: Phrase, *whose: Character) -> None:
        """A step for those who see these characters' numbers."""
        with self.about(*whose):
            self.ref.step(step.key, **step.args)

    def within(self, clash: Clash, *seats: str | None) -> AbstractContextManager[None]:
        """What is done inside of a secret clash reaches only whoever began it, and these seats."""
        if clash.unseen and clash.known_to:
            self.confidants.add(clash.known_to)
        return self.keeping_to(clash.known_to, *seats, when=clash.unseen)

    # The course of a command

    def is_routine(self, decision: Decision) -> bool:
        return not (self.state.clash and self.state.clash.unseen)

    def run_on(self) -> None:
        from .flow import run_on  # The flow is written in terms of this class.

        run_on(self)
