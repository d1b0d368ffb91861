"""A note while it is being read: what it has said so far, and the context that the next words fall in."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ..clauses import (
    MAX_CLAUSES,
    Clause,
    Condition,
    IfCombined,
    IfDoing,
    Joins,
    Modifies,
    Moment,
    Permits,
    Usable,
    What,
    window_of,
)
from ..clauses.clause import MAX_CONDITIONS
from ..clauses.conditions import Doing
from ..effects import Duration, Effect
from .sizes import Unclear

Who = Literal["user", "target", "opponent", "servant", "area"]
WeaponTypes = Callable[[str, tuple[str, ...]], tuple[str, ...]]
"""The names of a sheet's items of a type (種別), among its `weapon`s, its `armor` or both. With no sheet, an item is
taken to go by its type."""

USABLE, JOINS = Usable(type="usable"), Joins(type="joins")


def require(clear: object) -> None:
    if not clear:
        raise Unclear


def doing(*kinds: Doing) -> IfDoing:
    return IfDoing(type="doing", any_of=kinds)


def of_opponent(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    """The same conditions, as the other side sees them."""
    return tuple(replace(test, of="recipient" if test.of == "opponent" else "opponent") for test in conditions)


def negation(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    require(len(conditions) == 1)
    return (replace(conditions[0], negated=not conditions[0].negated),)


def _needs_a_hit(what: What) -> bool:
    """Whether it counts only on a hit in any case, so that 命中した場合 adds nothing."""
    more_damage = isinstance(what, Modifies) and what.stat == "damage" and "-" not in str(what.amount)
    return more_damage or what == Permits(type="permit", permission="ignore_armor")


@dataclass
class Frame:
    """What the words so far say about whatever comes next in the sentence."""

    when: Moment = "use"
    span: Duration | None = None
    until: tuple[Who, Moment] | None = None
    """Whose next moment ends it, within the span."""
    once: bool = False
    times: int | str = 1
    who: Who | None = None
    subject: Who | None = None
    """Who does it. That is not `who` where the words go on to whom it is done to (あなたが対象に)."""
    both: bool = False
    """Whether the user gets it as well as the target (あなたと対象)."""
    scope: tuple[Condition, ...] = ()
    """The kind of action that is meant, such as あなたが行なう白兵攻撃."""
    given: tuple[Condition, ...] = ()
    """What must be true of the user, such as 暴走を受けている間."""
    armed: Duration | None = None
    """For how long the user goes on waiting for `when`."""
    whose: Literal["user", "target"] = "user"
    """Whose moment `when` is."""
    only_once: bool = False
    """Whether it stops waiting after the first time."""
    at_hand: bool = False
    """Whether the words name the effect's own action (組み合わせた攻撃)."""
    anyones: bool = False
    """Whether the moment is anybody's (誰かが)."""
    targeting: bool = False
    """Whether the action meant is one that has the user among its targets."""
    one_foe: bool = False
    """Whether `opponent` is the one at hand (攻撃者), on whom no clause can stay."""
    supposed: Literal["own", "other"] | None = None
    """Whose action it is that the words are about to suppose something of (その攻撃が〜の場合)."""
    option: int | None = None
    pending: bool = False
    """Whether some of this has yet to be used. A sentence that ends so was not understood."""
    spent: bool = False
    """Whether a clause has used the scope, so that new words start another."""
    spanned: bool = False
    """Whether a clause has used the span, so that what happens once may follow it."""
    linked: bool = False
    """Whether that clause ended in 〜し, so that the next shares its scope."""


@dataclass
class Draft:
    row: Effect
    weapon_types: WeaponTypes | None = None
    clauses: tuple[Clause, ...] = ()
    fields: dict[str, Any] = field(default_factory=dict)
    item: dict[str, Any] = field(default_factory=dict)
    """The numbers of the weapon, armor or bare hands that the note is making."""
    frame: Frame = field(default_factory=Frame)
    earlier: Frame | None = None
    """The frame of the last modifier, which その攻撃 refers to."""
    choice: Condition | None = None
    """What 選択した〜 stands for."""
    chosen_among: tuple[Condition, ...] = ()
    """What else it must be."""
    skills: tuple[str, ...] = ()
    """The skills of which one was chosen on learning the effect."""
    span: Duration | None = None
    """How long the whole effect lasts, where a sentence of its own says so."""
    during: tuple[Condition, ...] = ()
    """What must stay true for it to last."""
    awaited: Literal["area", "effect"] | None = None
    """What a sentence has had the user pick, and a later one must use: an engagement, or an effect of the target's."""
    picked_at: Moment = "use"
    against_target: bool = False
    """Whether it is declared at anybody's damage roll against its target."""

    def copy(self) -> "Draft":
        return replace(self, fields={**self.fields}, item={**self.item}, frame=replace(self.frame))

    def timed(self, *timings: str) -> bool:
        """Whether the row has no timings but these."""
        return set(self.row.timings) <= set(timings)

    @property
    def in_combo(self) -> bool:
        return self.timed("major", "reaction")

    @property
    def window(self) -> Clause | None:
        return window_of(self.clauses)

    @property
    def joins(self) -> bool:
        """Whether it is an auto action that is declared with another effect."""
        return self.timed("auto") and any(isinstance(clause.what, Joins) for clause in self.clauses)

    @property
    def defends(self) -> bool:
        """Whether it answers an attack, so that その攻撃 is the other side's."""
        moments = ("attacked", "guarding", "dodged", "dodge_failed", "struck", "before_hp_loss", "damage_taken")
        return bool(
            self.timed("reaction") or "reaction_kind" in self.fields or (self.window and self.window.when in moments)
        )

    @property
    def partners(self) -> tuple[str, ...]:
        """The effects that it is declared with."""
        tests = (test for clause in self.clauses if clause.what in (USABLE, JOINS) for test in clause.only_if)
        return tuple(
            name for test in tests if isinstance(test, IfCombined) and not test.negated for name in test.any_of
        )

    @property
    def aimed_at(self) -> Who:
        """Whom the row's target stands for."""
        return "user" if self.row.target == "self" or self.timed("constant") else "target"

    def add(self, what: What, **parts: Any) -> None:
        require(not self.frame.supposed)
        clause = Clause(what=what, option=self.frame.option, **parts)
        # Room is left for a question to the GM.
        require(len(self.clauses) < MAX_CLAUSES - 2 and len(clause.only_if) <= MAX_CONDITIONS)
        self.clauses += (clause,)
        if self.frame.both:
            require(clause.to == "target" and not self.frame.given)
            self.clauses += (replace(clause, to="user"),)
        self.frame.pending, self.frame.spent, self.frame.linked = False, True, False

    def amend(self, kind: type, **changes: Any) -> None:
        """Change the latest piece of a kind, as 邪毒のランクは3とする does."""
        index = max((i for i, clause in enumerate(self.clauses) if isinstance(clause.what, kind)), default=None)
        if index is None:
            raise Unclear
        clause = replace(self.clauses[index], what=replace(self.clauses[index].what, **changes))
        self.clauses = (*self.clauses[:index], clause, *self.clauses[index + 1 :])
        self.unconditional()

    def amend_window(self, **changes: Any) -> None:
        """Change the clause that says when the effect is declared."""
        window = self.window
        self.clauses = tuple(replace(clause, **changes) if clause is window else clause for clause in self.clauses)

    def unconditional(self) -> None:
        """What comes next is true of the effect as a whole, so no context may be waiting for it."""
        frame = self.frame
        require(not (frame.given or frame.option or frame.supposed))
        require(not frame.pending or not (frame.span or frame.once or frame.scope or frame.when != "use"))
        frame.pending = False

    def set(self, **fields: Any) -> None:
        require(all(self.fields.get(name, value) == value for name, value in fields.items()))
        self.fields |= fields

    def govern(self, what: What, **parts: Any) -> None:
        """Add a limit, a price or a requirement."""
        self.unconditional()
        require(not self.timed("constant"))
        self.add(what, **parts)

    def declare_at(self, moment: Moment, to: Who, only_if: tuple[Condition, ...] = (), anyones: bool = False) -> None:
        require(self.timed("auto", "reaction") and not self.window)
        # With a moment of its own, it only needs the other effect to be in the action.
        self.clauses = tuple(replace(c, what=USABLE) if c.what == JOINS else c for c in self.clauses)
        self.add(Usable(type="usable", anyones=anyones), when=moment, to=to, only_if=only_if)

    def own_action(self) -> tuple[Condition, ...]:
        """The frame's scope, less what the effect's own combo makes true anyway."""
        scope = self.frame.scope
        if not self.in_combo:
            return scope
        implied: list[Condition] = [IfCombined(type="combined", any_of=self.partners)] if self.partners else []
        if self.timed("major"):
            implied += [doing("attack"), doing("major")]
            for kind in ("melee", "ranged"):
                named = doing("melee_attack" if kind == "melee" else "ranged_attack")
                if named in scope and "syndrome" not in self.row.skills and len(self.row.skills) == 1:
                    self.set(attack_kind=kind)
                    implied.append(named)
        elif self.timed("reaction"):
            implied += [doing("reaction"), doing("dodge")]
            if doing("dodge") in scope:
                self.set(reaction_kind="dodge")
        return tuple(test for test in scope if test not in implied and test not in of_opponent(tuple(implied)))

    def happen(self, what: What, default: Who | None = None) -> None:
        """Add something that happens once, such as healing."""
        frame = self.frame
        to = frame.who or default or self.aimed_at
        require(not (frame.pending and (frame.scope or frame.once or (frame.span and not frame.spanned))))
        # At a target's own moment, it is only the target that anything is known of.
        require(frame.whose == "user" or to == "target")
        self.add(
            what,
            when=frame.when,
            to=to,
            only_if=frame.given if frame.whose == "target" else self.seen_by(to, frame.given, once=True),
            lasts=frame.armed,
            whose=frame.whose,
            once=frame.only_once,
        )

    def seen_by(self, to: Who, given: tuple[Condition, ...], once: bool = False) -> tuple[Condition, ...]:
        """Conditions on the user and on the other side, as a clause for this recipient has them."""
        sides = {test.of for test in given}
        require(to not in ("servant", "area") or not given)
        # What stays on a target cannot look back at the user, and a friend is nobody's other side.
        require(to != "target" or once or "recipient" not in sides)
        friendly = self.aimed_at == "target" and self.row.difficulty == "automatic" and self.row.target
        require(to != "user" or once or "opponent" not in sides or not friendly or self.window)
        return given if to == "user" else of_opponent(given)

    def stay(self, what: What, to: Who) -> None:
        """Add something that stays in force, such as a modifier."""
        frame = self.frame
        require(frame.whose == "user" or (to == "opponent" and frame.when == "use"))
        require(not frame.only_once and (not frame.armed or frame.span or frame.once))
        if (
            frame.when == "hit"
            and to == "user"
            and not (frame.span or frame.once or frame.armed)
            and _needs_a_hit(what)
        ):
            self.add(what, only_if=frame.given)
            return
        lasts, later = self._lasts(to), frame.when != "use"
        over = self.window and self.window.when in ("damage_dealt", "damage_taken", "struck", "dodged")
        require(not (to == "opponent" and frame.one_foe and (lasts or over)))
        require(not frame.until or frame.until[0] == to)
        scope = frame.scope if lasts else self.own_action()
        given = self.seen_by(to, (*frame.given, *self.during), once=later)
        given = tuple(replace(test, on_trigger=later) for test in given)
        self.add(
            what,
            when=frame.when,
            to=to,
            only_if=(*given, *scope),
            lasts=lasts,
            once=frame.once,
            waits=frame.armed,
            times=frame.times if frame.once else 1,
            until=frame.until[1] if frame.until else None,
            whose=frame.whose,
        )
        frame.spanned = True
        self.earlier = replace(frame, who=to, span=lasts)

    def _lasts(self, to: Who) -> Duration | None:
        frame = self.frame
        if self.timed("constant") and frame.when == "use":
            require(not frame.span and not frame.once)
            return None
        if frame.span or frame.once:
            return frame.span or self.span or "scene"
        if self.span and not frame.at_hand:
            return self.span
        if self.in_combo or self.timed("auto"):
            # After a sentence about something lasting, one with no span of its own could mean either.
            require(frame.at_hand or not (self.earlier and self.earlier.span))
            require(frame.when == "use" and (to != "target" or self.timed("auto")))
            return None
        if not (self.earlier and self.earlier.span):
            raise Unclear
        # 《X》の効果中 was the span, and any other condition may or may not go on.
        require(frame.given or all(test.type in ("under", "equipped") for test in self.earlier.given))
        frame.given = frame.given or self.earlier.given
        return self.earlier.span
