"""A clause: when, if, to whom, what, how long."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from annotated_types import Interval, MaxLen

from ...core.errors import Invalid
from ...core.model import Named, Tagged, model, replace
from ...core.wording import Phrase
from ..formulas import Formula
from ..terms import word
from . import bonds, company, deeds, interrupts, states
from .amounts import Figures, Quantity, at
from .conditions import Condition, IfChosen
from .moments import CLOCK, ENDINGS, NO_WINDOW
from .moments import TRIGGERS as TRIGGERS
from .moments import Moment as Moment
from .parties import Situation
from .terms_of_use import Amplifies, Joins, Limited, Opposes, Pays, PicksNumber, Usable
from .words import joined, phrase

MAX_CLAUSES = 16
MAX_CONDITIONS = 6

Span = Literal["main_process", "round", "scene", "scenario"]

if TYPE_CHECKING:
    # The note reader's own type has only the three recipients that it writes.
    Recipient = Literal["user", "target", "opponent"] | Any
else:
    Recipient = Literal["user", "target", "opponent", "servant", "area"]

_TERMS = Joins | Amplifies | Limited | Pays | PicksNumber | Opposes
_NEED_NO_ACTION = (
    "under_pressure", "between_battles", "while_absent", "escape", "flight", "move_anywhere", "unblocked",
    "ignore_restriction", "own_engagement", "healing", "movement", "dash", "servants", *states.OF_THE_DECLARATION,
)  # fmt: skip
_ONLY_LASTING = states.CreatesWeapon | states.CreatesArmor | states.Marks | states.Ends

What = Annotated[
    states.Modifies | states.Forbids | states.Permits | states.RollsWith | states.Reaches | states.Wields
    | states.Aims | states.Marks | states.Ends | states.CreatesWeapon | states.CreatesArmor
    | deeds.Inflicts | deeds.Cures | deeds.Heals | deeds.Revives | deeds.Hurts | deeds.Downs | deeds.Encroaches
    | deeds.Moves | deeds.ChangesTurn | deeds.Dispels | deeds.RestoresUse | deeds.Destroys | deeds.AsksGm
    | interrupts.Covers | interrupts.Redirects | interrupts.Counters | interrupts.SetsDie | interrupts.FailsCheck
    | interrupts.Rerolls | interrupts.Cancels | interrupts.Evades | deeds.Rolls
    | bonds.Links | bonds.Ignores | bonds.ReactsWith
    | company.Summons | company.ChangesPresence | company.Learns | company.ChangesLois | company.ChangesWealth
    | company.ForcesImpulse
    | Usable | Joins | Amplifies | Limited | Pays | PicksNumber | Opposes,
    Tagged(),
    Named("Dx3What", "What a clause does."),
]  # fmt: skip


@model
class Clause:
    """One thing that an effect does (効果): when, if, to whom, what and how long."""

    when: Moment = "use"
    """When it takes effect. `use` is at once for the user and its opponents, and for a target when the effect works on
    it. Any other moment is the user's: `hit` is when the user's action hits."""
    whose: Literal["user", "target"] = "user"
    """With `target`, the clause stays on each target for as long as it `lasts`: `when` is then the target's moment, and
    an `opponent` is the target's."""
    only_if: Annotated[tuple[Condition, ...], MaxLen(MAX_CONDITIONS)] = ()
    """All of these must hold: for what stays in force, each time that it would apply."""
    to: Recipient = "user"
    """Who receives it. An `opponent` is whoever reacts to the user or attacks it; the user carries such a clause.
    `servant` is all the user's servants for what stays in force, and otherwise the one in `picks.character`. `area` is
    everybody in `picks.engagement`, and only for what happens once."""
    what: What
    """What it does."""
    lasts: Span | None = None
    """How long a modifier, ban, permission or item stays, or how long anything else goes on waiting for its `when`.
    Null is the action at hand, and in a constant effect it is always."""
    until: Moment | None = None
    """With `lasts`, it ends sooner, the next time that this moment comes for whoever has it (〜するまで)."""
    waits: Span | None = None
    """For what stays in force from a later `when`: how long it goes on waiting for that, beyond the action at hand."""
    once: bool = False
    """Whether it ends sooner, after the first action or check that it applies to (次に行なう〜)."""
    times: Formula = 1
    """With `once`, how many times it applies before it ends."""
    stacks: bool = False
    """Whether copies add up on one character (重複する)."""
    option: Annotated[int, Interval(ge=1, le=8)] | None = None
    """Where the user picks one of several things, the pick that it belongs to. The default pick is 1."""

    def __post_init__(self) -> None:
        what = self.what
        widens = "target" in what.recipients and not (what.windows or isinstance(what, Usable | bonds.Links))
        if self.to not in what.recipients and not (
            widens and self.to in ("servant", *(() if what.stays else ("area",)))
        ):
            raise Invalid("/to", "dx3.clause/bad.recipient", type=what.type, values=what.recipients)
        if not isinstance(what, Usable) and self.when not in (moments := self._moments()):
            raise Invalid("/when", "dx3.clause/bad.moment", type=what.type, values=moments)
        if self.lasts and (isinstance(what, Usable) or (not what.stays and self.when == "use")):
            raise Invalid("/lasts", "dx3.clause/bad.lasts", type=what.type)
        for name in ("once", "stacks", "until"):
            if getattr(self, name) and not self.lasts:
                raise Invalid(f"/{name}", "dx3.clause/bad.needs_lasts")
        if self.only_if and isinstance(what, Pays | PicksNumber | Opposes):
            raise Invalid("/only_if", "dx3.clause/bad.conditions", type=what.type)
        if self.until and self.until not in ENDINGS:
            raise Invalid("/until", "dx3.clause/bad.moment", type="until", values=ENDINGS)
        if what == states.WHILE_DOWNED:
            self._check_while_downed()
        self._check_waiting()

    def _check_while_downed(self) -> None:
        """Who can act is asked at every step, of the character alone."""
        if self.only_if:
            raise Invalid("/only_if", "dx3.clause/bad.conditions", type="while_downed")
        if self.to not in (recipients := ("user", "target")):
            raise Invalid("/to", "dx3.clause/bad.recipient", type="while_downed", values=recipients)
        if not self.lasts:
            raise Invalid("/lasts", "dx3.clause/bad.needs_lasts")

    def _check_waiting(self) -> None:
        what, later = self.what, self.what.stays and self.when != "use"
        if self.times != 1 and not self.once:
            raise Invalid("/times", "dx3.clause/bad.only_with", values=["once"])
        if self.waits and not later:
            raise Invalid("/waits", "dx3.clause/bad.needs_trigger")
        if not later and any(test.on_trigger for test in self.only_if):
            raise Invalid("/only_if", "dx3.clause/bad.needs_trigger")
        if self.whose == "target" and not self.lasts:
            raise Invalid("/whose", "dx3.clause/bad.needs_lasts")
        if self.whose == "target" and self.when == "use" and self.to != "opponent":
            raise Invalid("/whose", "dx3.clause/bad.needs", field="when")
        if isinstance(what, Usable) and what.also and (self.when == "use" or {*what.also} & {"use", *NO_WINDOW}):
            raise Invalid("/what/also", "dx3.clause/bad.no_window")

    @property
    def waits_on_recipient(self) -> bool:
        """Whether it is carried by whoever it goes to, for a moment that comes round for everybody."""
        return self.when in CLOCK and self.whose == "user"

    @property
    def needs_picks(self) -> bool:
        return self.when != "use" or getattr(self.what, "permission", None) == "act_from_place"

    @property
    def is_relative(self) -> bool:
        """Whether whoever carries it must remember the effect's user."""
        return isinstance(self.what, bonds.Links) or any(test.is_relative for test in self.only_if)

    @property
    def reads(self) -> list[Quantity]:
        """Its amounts that read a character's number."""
        sizes = (getattr(self.what, name) for name in self.what.sizes)
        return [size for size in sizes if isinstance(size, Quantity) and size.plus]

    def _moments(self) -> tuple[str, ...]:
        if isinstance(self.what, bonds.Links | bonds.ReactsWith):
            return ("use",)
        return ("use", *self.what.triggers) if self.what.windows or isinstance(self.what, _TERMS) else TRIGGERS

    @property
    def choice(self) -> str | None:
        """The kind of thing that the user must name for it, if any."""
        if isinstance(self.what, deeds.Destroys) and self.what.item == "chosen_weapon":
            return "weapon"
        return next((test.kind for test in self.only_if if isinstance(test, IfChosen)), None)

    def naming(self, name: str | None) -> "Clause":
        """The clause with what its user chose."""
        if not (name and self.choice):
            return self
        what, tests = self.what, (test.naming(name) if isinstance(test, IfChosen) else test for test in self.only_if)
        if isinstance(what, deeds.Destroys) and what.item == "chosen_weapon":
            what = replace(what, item="named", names=(name,))
        return replace(self, what=what, only_if=tuple(tests))

    def holds(self, situation: Situation) -> bool:
        """Whether its conditions hold, in its recipient's situation."""
        return all(condition.holds(situation) for condition in self.only_if)

    def settled(self, level: int, figures: Figures | None = None) -> "Clause":
        """The clause with plain numbers, fit to be stored. Only its dice are left to roll."""
        what, framed = self.what.settled(level, figures), self.framed(level)
        return framed if what is self.what else replace(framed, what=what)

    def framed(self, level: int) -> "Clause":
        """The clause with plain numbers in its conditions and its count."""
        tests, times = tuple(test.settled(level) for test in self.only_if), at(self.times, level)
        return self if (tests, times) == (self.only_if, self.times) else replace(self, only_if=tests, times=times)

    def says(self, level: int = 1) -> Phrase:
        """A sentence in our own words, with the numbers at this level."""
        text = self._subject(self.what.says(level))
        if self.only_if:
            tests = [test.settled(level).says() for test in self.only_if]
            text = phrase("only_if", text=text, conditions=joined(tests, "and"))
        if self.lasts:
            key = "times" if self.times != 1 else "once" if self.once else "lasts"
            text = phrase(key, text=text, span=word(self.lasts), times=at(self.times, level))
        if self.until == "main_process_end":
            text = phrase("until.own_turn", text=text)
        elif self.until:
            text = phrase("until", text=text, moment=phrase(f"moment.{self.until}", who=phrase("to.holder")))
        if self.when != "use" and not isinstance(self.what, Usable):
            text = phrase("when", text=text, moment=phrase(f"moment.{self.when}", who=phrase(f"to.{self.whose}")))
        if self.waits:
            text = phrase("waits", text=text, span=word(self.waits))
        if self.stacks:
            text = phrase("stacks", text=text)
        return phrase("sentence", text=phrase("option", text=text, option=self.option) if self.option else text)

    def _subject(self, text: Phrase) -> Phrase:
        if isinstance(self.what, Usable):
            who = phrase("to.anyone" if self.what.anyones else f"to.{self.to}")
            if self.when == "use":
                return phrase(f"usable.{self.to}")
            moments = [phrase(f"moment.{moment}", who=who) for moment in (self.when, *self.what.also)]
            return phrase("usable.at", moment=joined(moments, "or"))
        if isinstance(self.what, _TERMS | deeds.AsksGm):
            return text
        whom = "targets_opponent" if (self.to, self.whose) == ("opponent", "target") else self.to
        return phrase("to", who=phrase(f"to.{whom}"), what=text)


Clauses = Annotated[tuple[Clause, ...], MaxLen(MAX_CLAUSES)]


def window_of(clauses: Sequence[Clause]) -> Clause | None:
    """The `usable` clause that names the moment at which an effect is declared."""
    return next((clause for clause in clauses if isinstance(clause.what, Usable) and clause.when != "use"), None)


def check_fit(clauses: Sequence[Clause], timings: Sequence[str]) -> None:
    """Raise `Invalid` for a clause that could never apply in an effect of these timings."""
    window = window_of(clauses)
    for index, clause in enumerate(clauses):
        if fault := _misfit(clause, window, set(timings)):
            field, key = fault
            raise Invalid(
                f"/clauses/{index}/{field}", f"dx3.clause/bad.{key}", type=clause.what.type, values=clause.what.windows
            )


def _misfit(clause: Clause, window: Clause | None, timings: set[str]) -> tuple[str, str] | None:
    what = clause.what
    if timings == {"constant"}:
        return _constant_misfit(clause)
    if isinstance(what, Usable) and clause.when != "use":
        if clause is not window:
            return "when", "two_windows"
        if clause.when in NO_WINDOW:
            return "when", "no_window"
        return None if timings & {"auto", "reaction"} else ("when", "window_timing")
    if what.windows and clause.when == "use" and not (window and window.when in what.windows):
        return "what", "needs_window"
    settled = isinstance(what, states.Aims) or getattr(what, "stat", None) in states.OF_THE_DECLARATION
    if settled and window and window.when == "declared" and not clause.lasts:
        return "what", "too_late"
    if what.stays and not clause.lasts and not _has_action(clause, timings):
        return "lasts", "no_action"
    return None


def _constant_misfit(clause: Clause) -> tuple[str, str] | None:
    if clause.choice:
        return "only_if", "constant"
    if isinstance(clause.what, states.Ends):
        return "what", "constant"
    if clause.whose == "target" or clause.waits:
        return "waits" if clause.waits else "whose", "constant"
    if clause.when == "use" and any(size.of == "target" for size in clause.reads):
        return "what", "constant"
    if clause.when != "use":
        return ("what", "constant") if isinstance(clause.what, Usable) else None
    if not (clause.what.stays or isinstance(clause.what, deeds.AsksGm)):
        return "what", "constant"
    if clause.lasts:
        return "lasts", "constant"
    return ("to", "constant") if clause.to == "target" else None


def _has_action(clause: Clause, timings: set[str]) -> bool:
    """Whether something that stays only for the action at hand has an action to stay for."""
    what = clause.what
    if isinstance(what, _ONLY_LASTING) or clause.when not in ("use", "hit", "attacked", "guarding", "after_check"):
        return False
    if isinstance(what, states.Permits) and what.permission in _NEED_NO_ACTION:
        return True
    if isinstance(what, states.Modifies) and what.stat in _NEED_NO_ACTION:
        return True
    return bool(timings & {"major", "reaction", "auto"})
