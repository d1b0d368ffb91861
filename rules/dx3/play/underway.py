"""What a session stores of an action that is under way."""

from typing import Annotated, Any, ClassVar, Literal

from annotated_types import Interval

from ...core.model import Named, model
from ...core.play import WHOLE, MayBeUnseen, Public, Viewer, Who, Whole, owner_of, seen_when
from ..attacks import Reaction, can_be_dodged
from ..checks import CheckResult
from ..clauses import Clause
from ..totals import Declared
from .member import EffectLevel, Lasting
from .picks import Picks as Picks

MAX_DEPTH = 4
"""How many actions can wait for one another. One that is deeper opens no windows, and cannot be countered."""

Stage = Annotated[
    Literal["declared", "before_check", "after_check", "reactions", "before_damage", "before_hp_loss", "aftermath"],
    Named("Dx3Stage", "How far an action has come."),
]
ActionKind = Literal["use", "check", "dodge", "strike_back", "oppose", "auto"]


@model
class Part:
    """Some clauses of one declared effect."""

    name: str
    """The effect's name."""
    level: EffectLevel
    """Its level."""
    clauses: tuple[Clause, ...]
    """The clauses."""
    hp_paid: int = 0
    """The HP that was paid for it."""


@model
class Use(Declared):
    """A declared combo, fixed at the levels that it was declared at."""

    inherited_audience: ClassVar[Any] = WHOLE

    effects: Public[tuple[str, ...]]
    """The effects' names."""
    gives: Public[tuple[Lasting, ...]]
    """What it leaves on the targets that it works on."""
    keeps: Public[tuple[Lasting, ...]] = ()
    """What it leaves on its user, if it works on anybody."""
    held: Whole[tuple[Part, ...]] = ()
    """The clauses that are in force for this action alone."""
    deeds: Whole[tuple[Part, ...]] = ()
    """The clauses that take effect once it has worked."""
    doing: Public[tuple[str, ...]] = ()
    """What kind of action it is, for clauses' conditions."""
    syndromes: Public[tuple[str, ...]] = ()
    """The syndromes of its effects."""
    weapon: Public[tuple[str, ...]] = ()
    """The name of its weapon, and of the effect that made it."""
    picks: Whole[Picks] = Picks()
    """What its user decided."""
    takes: Whole[tuple[Lasting, ...]] = ()
    """What its user takes at once, while somebody may still cancel it."""
    opening: Whole[tuple[Part, ...]] = ()
    """The clauses that take effect at once, likewise."""


_TAKER = seen_when(lambda aim, viewer: viewer.sees_numbers(aim.taker))


@model
class Aim:
    """One target of an action."""

    id: Public[Who]
    """The target."""
    reaction: Public[Reaction | None] = None
    """Its reaction (リアクション); null until it has one."""
    hit: Public[bool] = False
    """Whether the action works on it (命中)."""
    guard: Annotated[int | None, _TAKER] = None
    """The guard value that applies; null with no guard, or where it is hidden from this seat."""
    covered_by: Public[Who | None] = None
    """Who takes the hit in its place (カバーリング)."""
    cover: Public[Literal["turn", "effect"] | None] = None
    """Whether that costs the coverer's `turn`, or an `effect` waives it; null where the GM redirected the hit."""
    use: Annotated[Use | None, _TAKER] = None
    """What whoever takes the hit declared against it."""
    damage: Annotated[int | None, _TAKER] = None
    """The HP damage, once it is dealt."""
    reduced: Annotated[int | None, _TAKER] = None
    """What effects took off that damage, if they took any."""

    @property
    def taker(self) -> str:
        return self.covered_by or self.id


@model
class Action(MayBeUnseen):
    """An attack, a check or another use that is under way."""

    actor: Public[Who]
    """Its user."""
    attack: Public[bool]
    """Whether it deals damage."""
    stage: Public[Stage]
    """How far it has come."""
    use: Annotated[Use, owner_of("actor")]
    """What was declared; null where it is hidden from this seat."""
    targets: Public[tuple[Aim, ...]]
    """Its targets."""
    total: Public[int | None] = None
    """The total of its check (達成値); null before it, and for an automatic success."""
    queue: Public[tuple[Who, ...]] = ()
    """Who is still to be asked for auto actions at this stage, in order."""
    hold: Public[bool] = False
    """Whether it will wait for the GM before its damage roll."""
    waits_for: Public[Literal["actor", "gm"] | None] = None
    """Who must `resume` it."""
    kind: Public[ActionKind] = "use"
    """An attack or other `use`, a plain `check`, or an answer to the action that it suspends: a `dodge`, or a counter
    that will `strike_back` or `oppose`. An `auto` action is here only while somebody may answer its declaration."""
    check: Annotated[CheckResult | None, owner_of("actor")] = None
    """Its check as rolled."""
    critical_value: Annotated[Annotated[int, Interval(ge=2)] | None, owner_of("actor")] = None
    """The critical value that its check was rolled at."""
    modifier: Annotated[int | None, owner_of("actor")] = None
    """What was added to that roll."""
    failed: Public[bool] = False
    """Whether an effect has made its check fail."""
    damage_roll: Public[int | None] = None
    """Its damage before armor and guard (ダメージロール), once it is rolled."""

    def exists_for(self, viewer: Viewer) -> bool:
        """Its targets have to know of an action that was declared in secret."""
        return (
            not self.unseen
            or viewer.sits_at(self.known_to)
            or any(viewer.controls(id) for id in (self.actor, *(aim.id for aim in self.targets)))
        )

    @property
    def struck(self) -> list[str]:
        """Who takes a hit."""
        return list(dict.fromkeys(aim.taker for aim in self.targets if aim.hit))

    @property
    def contested(self) -> bool:
        return self.attack or self.use.combo.difficulty == "opposed"

    @property
    def can_be_dodged(self) -> bool:
        return self.total is not None and can_be_dodged(self.use.combo)

    @property
    def total_is_open(self) -> bool:
        """Whether its check is rolled, and nobody has yet dodged or guarded against the total."""
        answered = any(aim.reaction in ("dodge", "guard") for aim in self.targets)
        return self.total is not None and self.stage in ("after_check", "reactions") and not answered

    def aim_at(self, id: str) -> Aim | None:
        return next((aim for aim in self.targets if aim.id == id), None)
