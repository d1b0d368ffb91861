"""A clause: when, if, to whom, what, how long."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from ...core.errors import Invalid
from ...core.model import Named, Tagged, model
from ...core.wording import Phrase
from ..terms import word
from . import deeds, interrupts, states
from .amounts import Figures
from .conditions import Condition, IfChosen, IfStanding
from .parties import Situation
from .terms_of_use import Amplifies, Joins, Limited, Pays, Usable
from .words import joined, phrase

MAX_CLAUSES = 16
MAX_CONDITIONS = 6

_TERMS = Joins | Amplifies | Limited | Pays
_ONLY_LASTING = states.CreatesWeapon | states.CreatesArmor | states.Marks | states.Ends

Moment = Annotated[
    Literal[
        "use", "before_check", "dice_rolled", "after_check", "attacked", "guarding", "dodged", "hit", "before_damage",
        "before_hp_loss", "damage_dealt", "damage_taken", "downed", "after_action", "main_process_end", "cleanup",
    ],
    Named(
        "Dx3Moment",
        "A moment of play. `before_check`, `dice_rolled` and `after_check` are the roller's. `hit`, `before_damage` "
        "(its damage roll) and `damage_dealt` (at least 1 HP) are the attacker's. `attacked` (before its reaction), "
        "`guarding`, `dodged` (successfully), `before_hp_loss`, `damage_taken` and `downed` are the victim's. "
        "`after_action` ends an attack, check, dodge or guard of one's own.",
    ),
]  # fmt: skip
TRIGGERS = (
    "use",
    "dodged",
    "hit",
    "damage_dealt",
    "damage_taken",
    "downed",
    "after_action",
    "main_process_end",
    "cleanup",
)
"""The moments at which a clause can take effect. The rest are only for `usable`."""

What = Annotated[
    states.Modifies | states.Forbids | states.Permits | states.RollsWith | states.Reaches | states.Wields
    | states.Aims | states.Marks | states.Ends | states.CreatesWeapon | states.CreatesArmor
    | deeds.Inflicts | deeds.Cures | deeds.Heals | deeds.Revives | deeds.Hurts | deeds.Downs | deeds.Encroaches
    | deeds.Moves | deeds.ChangesTurn | deeds.Dispels | deeds.RestoresUse | deeds.Destroys | deeds.AsksGm
    | interrupts.Covers | interrupts.Redirects | interrupts.Counters | interrupts.SetsDie | interrupts.FailsCheck
    | Usable | Joins | Amplifies | Limited | Pays,
    Tagged(),
    Named("Dx3What", "What a clause does."),
]  # fmt: skip


@model
class Clause:
    """One thing that an effect does (効果): when, if, to whom, what and how long."""

    when: Moment = "use"
    """When it takes effect. `use` is at once for the user and its opponents, and for a target when the effect works on
    it. Any other moment is the user's: `hit` is when the user's action hits."""
    only_if: Annotated[tuple[Condition, ...], MaxLen(MAX_CONDITIONS)] = ()
    """All of these must hold: for what stays in force, each time that it would apply."""
    to: Literal["user", "target", "opponent"] = "user"
    """Who receives it. An `opponent` is whoever reacts to the user or attacks it; the user carries such a clause."""
    what: What
    """What it does."""
    lasts: Literal["main_process", "round", "scene", "scenario"] | None = None
    """How long a modifier, ban, permission or item stays, or how long anything else goes on waiting for its `when`.
    Null is the action at hand, and in a constant effect it is always."""
    once: bool = False
    """Whether it ends sooner, after the first action or check that it applies to (次に行なう〜)."""
    stacks: bool = False
    """Whether copies add up on one character (重複する)."""
    option: Annotated[int, Interval(ge=1, le=8)] | None = None
    """Where the user picks one of several things, the pick that it belongs to. The default pick is 1."""

    def __post_init__(self) -> None:
        what = self.what
        if self.to not in what.recipients:
            raise Invalid("/to", "dx3.clause/bad.recipient", type=what.type, values=what.recipients)
        if not isinstance(what, Usable) and self.when not in (moments := self._moments()):
            raise Invalid("/when", "dx3.clause/bad.moment", type=what.type, values=moments)
        if self.lasts and (isinstance(what, Usable) or (not what.stays and self.when == "use")):
            raise Invalid("/lasts", "dx3.clause/bad.lasts", type=what.type)
        for name in ("once", "stacks"):
            if getattr(self, name) and not self.lasts:
                raise Invalid(f"/{name}", "dx3.clause/bad.needs_lasts")
        if self.only_if and isinstance(what, Limited | Pays):
            raise Invalid("/only_if", "dx3.clause/bad.conditions", type=what.type)
        if not isinstance(what, Usable) and any(map(_asks_whom_it_targets, self.only_if)):
            raise Invalid("/only_if", "dx3.clause/bad.only_with", values=["usable"])

    def _moments(self) -> tuple[str, ...]:
        return ("use",) if self.what.windows or isinstance(self.what, _TERMS) else TRIGGERS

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
        what = self.what.settled(level, figures)
        return self if what is self.what else replace(self, what=what)

    def says(self, level: int = 1) -> Phrase:
        """A sentence in our own words, with the numbers at this level."""
        text = self._subject(self.what.says(level))
        if self.only_if:
            text = phrase("only_if", text=text, conditions=joined([test.says() for test in self.only_if], "and"))
        if self.lasts:
            text = phrase("once" if self.once else "lasts", text=text, span=word(self.lasts))
        if self.when != "use" and not isinstance(self.what, Usable):
            text = phrase("when", text=text, moment=phrase(f"moment.{self.when}", who=phrase("to.user")))
        if self.stacks:
            text = phrase("stacks", text=text)
        return phrase("sentence", text=phrase("option", text=text, option=self.option) if self.option else text)

    def _subject(self, text: Phrase) -> Phrase:
        if isinstance(self.what, Usable):
            who = phrase("to.anyone" if self.what.anyones else f"to.{self.to}")
            if self.when == "use":
                return phrase(f"usable.{self.to}")
            return phrase("usable.at", moment=phrase(f"moment.{self.when}", who=who))
        if isinstance(self.what, _TERMS | deeds.AsksGm):
            return text
        return phrase("to", who=phrase(f"to.{self.to}"), what=text)


def _asks_whom_it_targets(test: Condition) -> bool:
    facts = getattr(test, "facts", (test,))
    return any(isinstance(fact, IfStanding) and "targeting_user" in fact.any_of for fact in facts)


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
        if clause.when == "after_action":
            return "when", "no_window"
        return None if timings & {"auto", "reaction"} else ("when", "window_timing")
    if what.windows and not (window and window.when in what.windows):
        return "what", "needs_window"
    if what.stays and not clause.lasts and not _has_action(clause, timings):
        return "lasts", "no_action"
    return None


def _constant_misfit(clause: Clause) -> tuple[str, str] | None:
    if clause.choice:
        return "only_if", "constant"
    if isinstance(clause.what, states.Ends):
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
    if isinstance(what, _ONLY_LASTING) or clause.when not in ("use", "hit"):
        return False
    if isinstance(what, states.Permits) and what.permission in (
        "under_pressure",
        "between_battles",
        "escape",
        "flight",
    ):
        return True
    if isinstance(what, states.Modifies) and what.stat in ("level", "healing", "movement"):
        return True
    return bool(timings & {"major", "reaction", "auto"})
