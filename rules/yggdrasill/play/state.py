"""The state of a session."""

from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ...core.model import Amount, DiceCount, Id, Named, Number, model
from ...core.play import Decision
from ..ae import Concentration, DefenseConcentration, Parameter
from ..house_rules import HouseRules
from ..initiative import MAX_CHARACTERS
from ..skills import Skill
from .characters import MAX_EFFECTS, Character
from .sheet import Technique

Ids = Annotated[tuple[Id, ...], MaxLen(MAX_CHARACTERS)]
Phase = Annotated[
    Literal["exploration", "initiative", "action", "end", "settlement", "finished"],
    Named("YggdrasillPhase", "Exploration, a round's three phases, the settlement of a scenario, and after it."),
]
BATTLE_PHASES: tuple[Phase, ...] = ("initiative", "action", "end")
ClashKind = Annotated[
    Literal["attack", "counter", "misfire", "opposed", "sense_strength", "ambush"],
    Named("YggdrasillClashKind", "An attack, カウンター or 暴発; or an opposed check, 強度感知 or 不意打ち."),
]
ATTACKS = ("attack", "counter", "misfire")
Stage = Annotated[
    Literal["reaction", "actor_bid", "target_bid", "counter"],
    Named("YggdrasillStage", "What a clash waits for: the first reaction, a side's answer to a bid, or a counter."),
]


@model
class Additions:
    concentration: Concentration = 0
    """PP for concentration (コンセントレイション) on the roll."""
    boosts: DiceCount = 0
    """Boosts (ブースト): 3 PP and +1D6 each."""
    yells: Ids = ()
    """Helpers who yell (エール), for 4 PP each. Each must have offered to, or be the sender's own."""
    replacement: Parameter | None = None
    """The parameter of a replacement AE (置き換え系AE)."""
    bursts: DiceCount = 0
    """Check bursts (判定バースト): a factor die and +1D6 each."""


@model
class ClashAdditions(Additions):
    damage_concentration: Concentration = 0
    """The attacker's PP for concentration on damage."""
    defense_concentration: DefenseConcentration = 0
    """The target's PP for concentration on defense or mental resistance."""
    damage_bursts: DiceCount = 0
    """Damage bursts (ダメージバースト), in pre-action only: 2 factor dice and +1D6 each."""
    activation_burst: bool = False
    """An activation burst (発動バースト), for a factor die: no lasting effect, power's bonus or AE applies."""

    @property
    def uses_ae(self) -> bool:
        on_roll = self.concentration or self.boosts or self.yells or self.replacement
        return bool(on_roll or self.damage_concentration or self.defense_concentration)


@model
class Modified:
    modifier: Number = 0
    """The situation's modifier to the roll, such as a symptom's."""
    technique: Technique | None = None
    """A technique (能力応用技) or weapon. It cannot be added once bidding has begun."""


@model
class Terms(Modified):
    """The numbers behind one side's declaration."""

    support: Technique | None = None
    """An ally's link burst (連携バースト)."""
    replacement_pp: Amount = 0
    """The PP of which its replacement AE costs half."""


@model
class Stake(ClashAdditions):
    """All that one side has declared for a roll."""

    actor: Id
    """Who rolls."""
    skill: Skill | None = None
    """The skill rolled; null in an attack."""
    terms: Terms | None = Terms()
    """Its numbers; null where they are hidden."""


@model
class Clash:
    """An attack or opposed check that is under way."""

    kind: ClashKind
    """What it is."""
    actor: Stake
    """The side that began it."""
    target: Stake
    """The other side."""
    stage: Stage = "reaction"
    """What it waits for."""
    mental: bool = False
    """A mental attack (精神発動)."""
    instant: bool = False
    """An instant contest (刹那対抗)."""
    ambush: bool = False
    """The target's defense is halved by an ambush (不意打ち)."""

    @property
    def answering(self) -> Stake:
        return self.actor if self.stage == "actor_bid" else self.target


@model
class Battle:
    """A battle (バトル)."""

    fighters: Ids
    """Who takes part."""
    queue: Annotated[tuple[Annotated[tuple[Id, ...], Len(1, MAX_CHARACTERS)], ...], MaxLen(MAX_CHARACTERS)] = ()
    """Who is still to act in this round, first to last. Allies in one group choose their order."""
    turn_open: bool = False
    """Whether the first group's turn has started."""
    acting: Id | None = None
    """Who has acted, and is not through its post-action."""
    releasing: Annotated[tuple[Id, ...], MaxLen(MAX_EFFECTS)] = ()
    """Its lasting effects that still allow a release check in this post-action; empty if it is hidden."""


@model
class Progress:
    house_rules: HouseRules
    """The table's switches."""
    phase: Phase = "exploration"
    """The phase."""
    day: int = 1
    """The day, from 1."""
    scene: int = 1
    """The scene (シーン), from 1."""
    round: int = 0
    """The round (ラウンド); 0 outside battle."""
    battle: Battle | None = None
    """The battle under way."""
    defeated: bool = False
    """The latest battle ended with every PC down (全滅)."""
    cleared: bool = False
    """The scenario has ended, and was cleared."""
    clash: Clash | None = None
    """The attack or opposed check under way."""
    awaiting: tuple[Decision, ...] = ()
    """The pending decisions."""


@model
class State(Progress):
    """A session as it is stored."""

    characters: Annotated[tuple[Character, ...], MaxLen(MAX_CHARACTERS)] = ()
    """Every character."""
