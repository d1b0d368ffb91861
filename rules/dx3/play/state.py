"""What a session stores."""

from typing import Annotated, Literal

from ...core.model import Named, model
from ...core.play import Decision
from ..attacks import Reaction
from ..characters import Character
from ..effects import BareHands, RolledModifier
from ..house_rules import HouseRules
from ..totals import Boost, Declared

BERSERK, EXTRA = "berserk", "extra"
PROCESSES = ("setup", "initiative", "cleanup")
BATTLE = (*PROCESSES, "main")

Phase = Annotated[
    Literal["between_scenes", "scene", "setup", "initiative", "main", "cleanup", "backtrack"],
    Named("Dx3Phase", "Where play stands. `setup`, `initiative`, `main` and `cleanup` are a round's processes."),
]
Stage = Annotated[
    Literal["before_check", "reactions", "before_damage"], Named("Dx3Stage", "How far an action has come.")
]
Span = Literal["action", "main_process", "round", "scene", "scenario"]
PromptKind = Literal["intent", "declaration", "window", "reaction", "roll", "stacking", "backtrack", "extra_roll"]

ANSWERS: dict[PromptKind, tuple[str, ...]] = {
    "intent": ("declare_intent", "decline"),
    "declaration": ("use_effects", "attack", "withdraw"),
    "window": ("use_effects", "decline"),
    "reaction": ("react", "decline"),
    "roll": ("resume",),
    "stacking": ("choose_effect",),
    "backtrack": ("backtrack",),
    "extra_roll": ("roll_extra", "decline"),
}


@model
class Prompt(Decision):
    """Something that the table is waiting for (保留中の選択)."""

    kind: PromptKind
    """What is asked: whether to declare (`intent`), the `declaration` itself, an auto action (`window`), a `reaction`,
    the go-ahead for a `roll`, which copy of an effect to keep (`stacking`), a `backtrack` or its `extra_roll`."""


@model
class Lasting(Boost):
    """An effect that stays on a character (持続中の効果)."""

    until: Span
    """It expires at the end of this. `action` is the next action or check that the holder takes part in."""
    hidden: bool = False
    """Whether a hidden enemy gave it, so that only GMs see its name."""
    bare_hands: BareHands | None = None
    """What the bare hands have become (素手)."""
    rolled: RolledModifier | None = None
    """Dice that have yet to size it; null once it is applied."""


@model
class UseCount:
    """How often a limited effect has been used (使用回数)."""

    effect: str
    """The effect's name."""
    per: Span
    """The count starts again at the end of this."""
    times: int
    """Uses so far."""


@model
class Member:
    """A character at the table."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    seat: str | None = None
    """The seat that acts for it; null is the GM."""
    sheet: Character
    """Its sheet, with its Loises as they now stand."""
    revealed: bool = False
    """Whether the GM has revealed an enemy's numbers."""
    hp: int
    """Its HP."""
    encroachment: int
    """Its encroachment (侵蝕率)."""
    engagement: str | None = None
    """Its engagement (エンゲージ); null when it is not in the scene."""
    acted: bool = False
    """Whether it has had its main process this round (行動済み)."""
    conditions: tuple[str, ...] = ()
    """Named conditions. The rules know `berserk` (暴走) and `extra` (エキストラ)."""
    lasting: tuple[Lasting, ...] = ()
    """Effects that stay on it."""
    uses: tuple[UseCount, ...] = ()
    """Uses of its limited effects."""
    resting: bool = False
    """Whether its scene has just ended, so that it may use Resurrect once."""
    backtrack: Literal["due", "extra", "returned", "lost"] | None = None
    """How far its backtrack (バックトラック) has come."""

    @property
    def hidden(self) -> bool:
        return self.sheet.side == "enemy" and not self.revealed

    @property
    def able(self) -> bool:
        return self.engagement is not None and self.hp > 0 and EXTRA not in self.conditions


@model
class Distance:
    """The distance between two engagements."""

    first: str
    """One engagement."""
    second: str
    """The other."""
    meters: int
    """How far apart they are."""


@model
class Turn:
    """A main process (メインプロセス)."""

    actor: str
    """The initiative character (イニシアチブキャラクター)."""
    used: tuple[Literal["minor", "major"], ...] = ()
    """The actions that it has taken."""


@model
class Use(Declared):
    """A declared combo, fixed at the levels that it was declared at."""

    effects: tuple[str, ...]
    """The effects' names."""
    gives: tuple[Lasting, ...]
    """What it leaves on the targets that it works on."""
    keeps: tuple[Lasting, ...] = ()
    """What it leaves on its user, if it works on anybody."""


@model
class Aim:
    """One target of an action."""

    id: str
    """The target."""
    reaction: Reaction | None = None
    """Its reaction (リアクション); null until it has one."""
    hit: bool = False
    """Whether the action works on it (命中)."""
    guard: int | None = None
    """The guard value that applies; null with no guard, or where it is hidden from this seat."""
    covered_by: str | None = None
    """Who takes the hit in its place (カバーリング)."""


@model
class Action:
    """An attack or other use that is under way."""

    actor: str
    """Its user."""
    attack: bool
    """Whether it deals damage."""
    stage: Stage
    """How far it has come."""
    use: Use
    """What was declared."""
    targets: tuple[Aim, ...]
    """Its targets."""
    total: int | None = None
    """The total of its check (達成値); null before it, and for an automatic success."""
    queue: tuple[str, ...] = ()
    """Who is still to be asked for auto actions at this stage, in order."""
    hold: bool = False
    """Whether it will wait for the GM before its damage roll."""
    waits_for: Literal["actor", "gm"] | None = None
    """Who must `resume` it."""


@model
class Offer:
    """A lasting effect on its way to a target, which may already have a copy."""

    target: str
    """The target."""
    effect: Lasting
    """The new copy."""


@model
class State:
    """A Double Cross session."""

    house_rules: HouseRules
    """The table's switches (ハウスルール)."""
    characters: tuple[Member, ...] = ()
    """PCs and enemies. Their order settles the last ties of initiative."""
    phase: Phase = "between_scenes"
    """Where play stands."""
    scene: int = 0
    """How many scenes this scenario has had."""
    round: int = 0
    """The battle's round; 0 outside one."""
    distances: tuple[Distance, ...] = ()
    """The distances that the GM gave for this scene."""
    undecided: tuple[str, ...] = ()
    """Who has yet to say whether it will declare in this process."""
    queue: tuple[str, ...] = ()
    """Who means to declare in this process, in the order of resolution."""
    declared: tuple[str, ...] = ()
    """Who has declared in this process."""
    turn: Turn | None = None
    """The main process under way."""
    action: Action | None = None
    """The action under way."""
    offers: tuple[Offer, ...] = ()
    """Lasting effects that wait on a target's choice."""
    e_loises: int = 0
    """The enemies' E-Loises (Eロイス) on offer in backtrack."""
    awaiting: tuple[Prompt, ...] = ()
    """The pending decisions."""


def questions(state: State) -> list[tuple[PromptKind, str | None]]:
    """What must be asked, and of whom, before play goes on. `awaiting` follows from this."""
    if state.offers:
        return [("stacking", state.offers[0].target)]
    if action := state.action:
        if action.queue:
            return [("window", action.queue[0])]
        if action.waits_for:
            return [("roll", action.actor if action.waits_for == "actor" else None)]
        return [("reaction", aim.id) for aim in action.targets if aim.reaction is None and action.stage == "reactions"]
    if state.undecided:
        return [("intent", id) for id in state.undecided]
    if state.queue:
        return [("declaration", state.queue[0])]
    rolling = [member for member in state.characters if member.backtrack in ("due", "extra")]
    return [("backtrack" if member.backtrack == "due" else "extra_roll", member.id) for member in rolling]
