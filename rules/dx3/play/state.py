"""What a session stores."""

from typing import Annotated, Literal

from ...core.model import Named, model, replace
from ...core.play import Decision, Gm, Public, Viewer, Who, Whole, find, seen_when
from ..house_rules import HouseRules
from .member import Lasting, Member
from .underway import Action

Process = Literal["setup", "initiative", "cleanup"]
PROCESSES: tuple[Process, ...] = ("setup", "initiative", "cleanup")
BATTLE = (*PROCESSES, "main")

Phase = Annotated[
    Literal["between_scenes", "scene", "setup", "initiative", "main", "cleanup", "backtrack"],
    Named("Dx3Phase", "Where play stands. `setup`, `initiative`, `main` and `cleanup` are a round's processes."),
]
PromptKind = Literal[
    "intent", "declaration", "window", "reaction", "roll", "stacking", "backtrack", "extra_roll", "downed", "ruling"
]


@model
class Prompt(Decision):
    """Something that the table is waiting for (保留中の選択)."""

    kind: Public[PromptKind]
    """What is asked: whether to declare (`intent`), the `declaration` itself, an auto action (`window`), a `reaction`,
    the go-ahead for a `roll`, which copy of an effect to keep (`stacking`), a `backtrack` or its `extra_roll`, whether
    to get a `downed` character up, or the GM's `ruling` on a clause. The last two lapse when play goes on."""
    text: Gm[str | None] = None
    """The clause that the GM is to rule on."""


@model
class Distance:
    """The distance between two engagements."""

    first: Public[str]
    """One engagement."""
    second: Public[str]
    """The other."""
    meters: Public[int]
    """How far apart they are."""


@model
class Turn:
    """A main process (メインプロセス)."""

    actor: Public[Who]
    """The initiative character (イニシアチブキャラクター)."""
    used: Public[tuple[Literal["minor", "major"], ...]] = ()
    """The actions that it has taken."""
    extra: Public[bool] = False
    """Whether an effect gave it, so that it neither needs nor uses the character's turn."""
    ending: Public[tuple[Who, ...] | None] = None
    """Once it is ending, who is still to be asked for auto actions."""
    spare: Public[tuple[Literal["minor", "major"], ...]] = ()
    """The further actions that effects have given it."""

    def with_another(self, action: Literal["minor", "major"]) -> "Turn":
        if action not in self.used:
            return replace(self, spare=(*self.spare, action))
        # The minor action comes first, so a major action that is given back does not bring it back.
        return replace(self, used=("minor",) if action == "major" else tuple(one for one in self.used if one != action))

    def having_used(self, action: Literal["minor", "major"]) -> "Turn":
        if action not in self.spare:
            return replace(self, used=(*self.used, action))
        spare = list(self.spare)
        spare.remove(action)
        return replace(self, spare=tuple(spare), used=("minor",) if action == "major" else self.used)


@model
class Offer:
    """A lasting effect on its way to a target, which may already have a copy."""

    target: Public[Who]
    """The target."""
    effect: Public[Lasting]
    """The new copy."""

    def exists_for(self, viewer: Viewer) -> bool:
        return viewer.sees_numbers(self.target) and self.effect.exists_for(viewer)


@model
class Unasked:
    """A character that a process did not wait for, and that may still declare until the main process gets going."""

    actor: str
    """The character."""
    timing: Process
    """The process."""


@model
class Happening:
    """Something that has just happened to a character, and that an auto action can still answer."""

    moment: str
    """What it was."""
    subject: str
    """To whom."""
    by: str | None = None
    """Who brought it about."""
    effects: tuple[str, ...] = ()
    """The effects that were used."""
    place: str | None = None
    """The engagement that a move left."""


@model
class State:
    """A Double Cross session."""

    plain_answers = (
        ("react", "decline"),
        ("declare_intent", "decline"),
        ("use_effects", "attack", "withdraw"),
        ("resume",),
        ("choose_effect",),
    )

    house_rules: Whole[HouseRules]
    """The table's switches (ハウスルール)."""
    characters: Public[tuple[Member, ...]] = ()
    """PCs and enemies. Their order settles the last ties of initiative."""
    phase: Public[Phase] = "between_scenes"
    """Where play stands."""
    scene: Public[int] = 0
    """How many scenes this scenario has had."""
    round: Public[int] = 0
    """The battle's round; 0 outside one."""
    distances: Public[tuple[Distance, ...]] = ()
    """The distances that the GM gave for this scene."""
    undecided: Public[tuple[Who, ...]] = ()
    """Who has yet to say whether it will declare in this process."""
    queue: Public[tuple[Who, ...]] = ()
    """Who means to declare in this process, in the order of resolution."""
    declared: Public[tuple[Who, ...]] = ()
    """Who has declared in this process."""
    unasked: Annotated[tuple[Unasked, ...], seen_when(lambda state, viewer: False, otherwise=())] = ()
    """Who was passed over, having only effects that are muted or already in force. Only GMs see it."""
    recent: Annotated[tuple[Happening, ...], seen_when(lambda state, viewer: False, otherwise=())] = ()
    """What auto actions can still answer, until the next action or the end of the main process. Only GMs see it."""
    turn: Public[Turn | None] = None
    """The main process under way."""
    next_turns: Public[tuple[Turn, ...]] = ()
    """Main processes that effects have given, which come before the order of initiative."""
    cleaned_up: Public[bool] = False
    """Whether this round's cleanup has taken effect, so that only somebody downed by it holds up the next."""
    action: Public[Action | None] = None
    """The action under way: the one on top, if several wait for one another."""
    suspended: Public[tuple[Action, ...]] = ()
    """The actions that wait for it to finish, the earliest first."""
    offers: Public[tuple[Offer, ...]] = ()
    """Lasting effects that wait on a target's choice, except those for hidden enemies."""
    rescuers: Public[tuple[Who, ...]] = ()
    """Who is being asked whether to get a downed character up."""
    e_loises: Public[int] = 0
    """The enemies' E-Loises (Eロイス) on offer in backtrack."""
    awaiting: Public[tuple[Prompt, ...]] = ()
    """The pending decisions."""

    def __getitem__(self, id: str) -> Member:
        return find(self.characters, id, "/actor")

    @property
    def stack(self) -> tuple[Action, ...]:
        """Every action under way, the earliest first."""
        return (*self.suspended, self.action) if self.action else ()

    @property
    def present(self) -> list[Member]:
        """Everybody who is in the scene."""
        return [member for member in self.characters if member.engagement is not None and not member.offstage]
