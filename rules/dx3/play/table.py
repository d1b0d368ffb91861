"""One command being applied: the state as it changes, and what there is to report."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from ...core import play as core
from ...core.errors import Refused, refuse
from ...core.model import MAX_NUMBER, model, replace
from ...core.play import Public, Seat, Who, owner_of
from ...core.referee import Referee
from ...core.wording import Argument, Phrase, Violation, say, violation
from ..checks import CheckResult
from ..combos.legality import unwaived
from .figures import numbers_of
from .member import Member
from .stances import bonus_of
from .state import Happening, Prompt, State
from .underway import Action, Aim

UNASKED = "(unasked)"
"""The decision of a move that answers nothing, so that a line such as `ドッジ` is told why."""


@model
class RolledCheck:
    """A check that a command rolled."""

    actor: Public[Who]
    """Who rolled."""
    total: Public[int]
    """The total (達成値), which is announced even for a hidden enemy."""
    check: Annotated[CheckResult | None, owner_of("actor")]
    """The roll in full; null where it is hidden from this seat."""

    def exists_for(self, viewer: core.Viewer) -> bool:
        return viewer.knows_of(self.actor)


@model
class Hit:
    """What an action did to one target."""

    target: Public[Who]
    """The target, or whoever covered it."""
    hit: Public[bool]
    """Whether it worked (命中)."""
    damage: Annotated[int | None, owner_of("target")]
    """The HP damage; null where there is none to roll, or it is hidden from this seat."""

    def exists_for(self, viewer: core.Viewer) -> bool:
        return viewer.knows_of(self.target)


@model
class PlayResult:
    """What a command brought about, including the steps of play that followed from it unasked."""

    checks: Public[tuple[RolledCheck, ...]] = ()
    """The checks that were rolled."""
    damage_roll: Public[int | None] = None
    """The damage before armor and guard (ダメージロール), if it was rolled."""
    hits: Public[tuple[Hit, ...]] = ()
    """The targets of an action that finished."""


class Table(core.Table[State, Member, Prompt]):
    """`flow.Playing` adds how play runs on, which needs every other module of this package."""

    def __init__(self, state: State, seat: Seat, ref: Referee, secret: bool = False) -> None:
        super().__init__(state, seat, ref, secret)
        self.rules = state.house_rules
        self.earlier = state
        """As the command found it."""
        self.result = PlayResult()
        self.fallen: list[str] = []
        """Those just downed, about whom nobody has been asked yet."""
        self.events: list[Happening] | None = []
        """What has happened and has yet to set anything off. None while it does, so that no chain can form."""
        self.rulings: list[str] = []
        """The clauses that this command puts to the GM."""
        self.announced: set[str] = set()
        """The kinds of prompt that the summary has already made plain."""
        self.rounds_opened = 0
        """The rounds that this command has opened."""
        self._bonuses: dict[str, Phrase] = {}

    def answer(self, id: str, command: core.Command) -> Prompt:
        if id == UNASKED:
            raise Refused(violation("dx3.round/unasked"))
        return super().answer(id, command)

    def may_roll_for(self, member: Member) -> bool:
        """A player's own faces must not stand in for somebody else's roll."""
        return not self.own_faces or self.seat.controls(member.seat)

    def happens(self, moment: str, id: str, **details: Any) -> None:
        if self.events is not None:
            self.events.append(Happening(moment=moment, subject=id, **details))

    def forget_recent(self) -> None:
        if self.state.recent:
            self.state = replace(self.state, recent=())

    # Refusals

    def refuse(self, member: Member, violations: Iterable[Violation], waive: Sequence[str] = ()) -> None:
        with self.about(member):
            refuse(unwaived(violations, waive, self.ref))

    def busy(self) -> Iterator[Violation]:
        state = self.state
        if state.action or state.offers or (state.turn and state.turn.ending is not None):
            yield violation("dx3.round/busy")

    # Steps and sentences, each about the character whose name it takes as `name`

    def explain(self, key: str, member: Member, /, **args: Argument) -> None:
        with self.aloud(member):
            self.ref.step(key, name=member.name, **args)

    def explain_numbers(self, key: str, member: Member, /, **args: Argument) -> None:
        with self.about(member):
            self.ref.step(key, name=member.name, **args)

    def tell_of(self, key: str, member: Member, /, **args: Argument) -> None:
        self.tell(say(key, name=member.name, **args), member)

    def announce(self, key: str, member: Member, /, **args: Argument) -> None:
        """A step that is also a sentence of the summary."""
        self.explain(key, member, **args)
        self.tell_of(key, member, **args)

    def announce_numbers(self, key: str, member: Member, otherwise: str = "", /, **args: Argument) -> None:
        """The same for those who see its numbers. The others read the key `otherwise`, if there is one."""
        self.explain_numbers(key, member, **args)
        veiled = say(otherwise, name=member.name) if otherwise else None
        self.tell_numbers(say(key, name=member.name, **args), member, otherwise=veiled)

    def names(self, ids: Iterable[str]) -> list[Argument]:
        return [say("dx3.term/somebody") if self[id].unseen else self[id].name for id in ids]

    # Gauges

    def set_hp(self, id: str, hp: int, beyond_max: bool = False) -> Member:
        before = self[id]
        most = max(before.hp, numbers_of(self.state, before).max_hp) if hp > before.hp else before.hp
        after = self.put(replace(before, hp=max(0, min(hp, max(most, MAX_NUMBER) if beyond_max else most))))
        if (before.hp > 0) != (after.hp > 0):
            self.explain("dx3.downed/up" if after.hp else "dx3.downed", after)
            self.fallen += [] if after.hp else [id]
        if after.hp > before.hp:
            for moment in ("healed",) if before.hp > 0 else ("revived", "healed"):
                self.happens(moment, id)
        return after

    def set_encroachment(self, id: str, encroachment: int) -> Member:
        before = self[id]
        after = self.put(replace(before, encroachment=max(0, encroachment)))
        # A master and its servants have one encroachment between them.
        for one in self.everyone:
            if one.id != id and (one.master or one.id) == (before.master or id):
                self.put(replace(one, encroachment=after.encroachment))
        if (new := bonus_of(after, self.rules)) != bonus_of(before, self.rules):
            with self.about(after):
                self.ref.step("dx3.encroachment.bonus", encroachment=after.encroachment, dice=new.dice, level=new.level)
            gains = [say(f"dx3.term/bonus_{name}", amount=amount) for name, amount in vars(new).items() if amount]
            if gains and after.encroachment > before.encroachment:
                self._bonuses[id] = say("dx3.summary/bonus", name=after.name, encroachment=encroachment, gains=gains)
        return after

    def tell_bonuses(self) -> None:
        """Told after the action that earned them, since its own roll did not have them."""
        for member in self.everyone if self._bonuses else ():
            if sentence := self._bonuses.pop(member.id, None):
                self.tell_numbers(sentence, member)

    # The stack of actions

    @property
    def action(self) -> Action:
        """The action on top, where there is known to be one."""
        assert self.state.action
        return self.state.action

    def set_stack(self, stack: Sequence[Action]) -> None:
        self.state = replace(self.state, action=stack[-1] if stack else None, suspended=tuple(stack[:-1]))

    def put_action(self, action: Action, instead_of: Action | None = None) -> Action:
        """Store a changed action: the one on top, unless another is named."""
        old = instead_of or self.action
        self.set_stack([action if one is old else one for one in self.state.stack])
        return action

    def put_aim(self, aim: Aim) -> None:
        self.put_action(replace(self.action, targets=core.swap(self.action.targets, aim)))

    def report_check(self, member: Member, check: CheckResult) -> None:
        rolled = RolledCheck(actor=member.id, total=check.total, check=check)
        self.result = replace(self.result, checks=(*self.result.checks, rolled))


def unable(member: Member) -> Iterator[Violation]:
    """Why a character cannot act, if it cannot."""
    if not member.on_its_feet:
        yield violation("dx3.downed/cannot_act", name=member.name)
    if member.engagement is None:
        yield violation("dx3.engagement/absent", name=member.name)
    elif member.on_its_feet and not member.able:
        yield violation("dx3.warding/extra", name=member.name)


def require_phase(state: State, *phases: str) -> Iterator[Violation]:
    if state.phase not in phases:
        yield violation("dx3.round/phase", phase=say(f"dx3.term/phase_{state.phase}"))
