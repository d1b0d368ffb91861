"""The state of a session."""

from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ...core.model import Amount, DiceCount, Id, Named, Number, model, replace
from ...core.play import Decision, MayBeUnseen, Public, Whole, owner_of
from ..ae import Concentration, DefenseConcentration, Parameter
from ..attacks import Verdict
from ..checks import Total
from ..house_rules import HouseRules
from ..initiative import MAX_CHARACTERS
from ..skills import Skill
from ..techniques import Technique
from .characters import MAX_EFFECTS, Character, KnownId

Ids = Annotated[tuple[KnownId, ...], MaxLen(MAX_CHARACTERS)]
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
    Literal["reaction", "actor_bid", "target_bid", "roll", "damage", "counter"],
    Named(
        "YggdrasillStage",
        "What a clash waits for: a first reaction, a side's answer to a bid, a side's own dice for its `roll` or for "
        "`damage`, or a counter.",
    ),
]


@model
class Additions:
    concentration: Public[Concentration] = 0
    """PP for concentration (コンセントレイション) on the roll."""
    boosts: Public[DiceCount] = 0
    """Boosts (ブースト): 3 PP and +1D6 each."""
    yells: Public[Ids] = ()
    """Helpers who yell (エール), for 4 PP each. Each must have offered to, or be the sender's own."""
    replacement: Public[Parameter | None] = None
    """The parameter of a replacement AE (置き換え系AE)."""
    bursts: Public[DiceCount] = 0
    """Check bursts (判定バースト): a factor die and +1D6 each."""


@model
class ClashAdditions(Additions):
    damage_concentration: Public[Concentration] = 0
    """The attacker's PP for concentration on damage."""
    defense_concentration: Public[DefenseConcentration] = 0
    """The target's PP for concentration on defense or mental resistance."""
    damage_bursts: Public[DiceCount] = 0
    """Damage bursts (ダメージバースト), in pre-action only: 2 factor dice and +1D6 each."""
    activation_burst: Public[bool] = False
    """An activation burst (発動バースト), for a factor die: no lasting effect, power's bonus or AE applies."""

    @property
    def uses_ae(self) -> bool:
        on_roll = self.concentration or self.boosts or self.yells or self.replacement
        return bool(on_roll or self.damage_concentration or self.defense_concentration)


@model
class Modified:
    modifier: Number = 0
    """The situation's modifier to the roll."""
    technique: Technique | None = None
    """A technique (能力応用技) or weapon: `{"name": …}` for one on the sheet. It cannot be added once bidding has begun."""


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

    actor: Public[KnownId]
    """Who rolls."""
    skill: Public[Skill | None] = None
    """The skill rolled; null in an attack."""
    terms: Annotated[Terms | None, owner_of("actor")] = Terms()
    """Its numbers; null where they are hidden."""
    own_dice: Public[bool] = False
    """Whether it is asked to roll for itself."""
    rolled: Annotated[Total | None, owner_of("actor")] = None
    """Its roll, while the clash waits for other dice."""
    frozen: Public[bool] = False
    """Its reaction failed through the symptom 精神異常, so it makes no roll."""
    verdict: Whole[Verdict | None] = None
    """For a target, how the hit roll fared against it, while the clash waits for the damage dice."""

    @property
    def technique(self) -> Technique | None:
        return self.terms.technique if self.terms else None

    @property
    def has_rolled(self) -> bool:
        return self.frozen or self.rolled is not None


Stakes = Annotated[tuple[Stake, ...], MaxLen(MAX_CHARACTERS)]


@model
class Clash(MayBeUnseen):
    """An attack or opposed check that is under way."""

    kind: Public[ClashKind]
    """What it is."""
    actor: Public[Stake]
    """The side that began it."""
    target: Public[Stake]
    """The other side. Of several targets, the one whose turn it is to answer."""
    stage: Public[Stage] = "reaction"
    """What it waits for."""
    mental: Public[bool] = False
    """A mental attack (精神発動)."""
    instant: Public[bool] = False
    """An instant contest (刹那対抗)."""
    ambush: Public[bool] = False
    """A target's defense is halved by an ambush (不意打ち)."""
    ambushed: Public[KnownId | None] = None
    """Of several targets, the one that was ambushed."""
    answered: Public[Stakes] = ()
    """Of several targets, those before `target`."""
    waiting: Public[Stakes] = ()
    """Of several targets, those after `target`."""
    raised: Public[bool] = False
    """Whether one of `answered` added something, which the actor may then answer."""

    @property
    def is_attack(self) -> bool:
        return self.kind in ATTACKS

    @property
    def targets(self) -> tuple[Stake, ...]:
        return (*self.answered, self.target, *self.waiting)

    @property
    def stakes(self) -> tuple[Stake, ...]:
        return (self.actor, *self.targets)

    @property
    def next_to_roll(self) -> Stake | None:
        """The first side that rolls for itself and has yet to."""
        return next((stake for stake in self.stakes if stake.own_dice and not stake.has_rolled), None)

    @property
    def answering(self) -> Stake:
        if self.stage == "roll":
            return self.next_to_roll or self.actor
        return self.actor if self.stage in ("actor_bid", "damage") else self.target

    def with_stake(self, changed: Stake) -> "Clash":
        actor, *targets = (changed if stake.actor == changed.actor else stake for stake in self.stakes)
        at = len(self.answered)
        return replace(
            self, actor=actor, answered=tuple(targets[:at]), target=targets[at], waiting=tuple(targets[at + 1 :])
        )


@model
class Battle:
    """A battle (バトル)."""

    fighters: Public[Ids]
    """Who takes part."""
    queue: Public[
        Annotated[tuple[Annotated[tuple[KnownId, ...], Len(1, MAX_CHARACTERS)], ...], MaxLen(MAX_CHARACTERS)]
    ] = ()
    """Who is still to act in this round, first to last. Allies in one group choose their order."""
    turn_open: Public[bool] = False
    """Whether the first group's turn has started."""
    acting: Public[KnownId | None] = None
    """Who has acted, and is not through its post-action."""
    releasing: Annotated[tuple[Id, ...], MaxLen(MAX_EFFECTS), owner_of("acting", otherwise=())] = ()
    """Its lasting effects that still allow a release check in this post-action; empty if it is hidden."""


@model
class State:
    """A session."""

    plain_answers = (("react", "decline"), ("bid", "decline"))

    house_rules: Whole[HouseRules]
    """The table's switches."""
    phase: Public[Phase] = "exploration"
    """The phase."""
    day: Public[int] = 1
    """The day, from 1."""
    scene: Public[int] = 1
    """The scene (シーン), from 1."""
    round: Public[int] = 0
    """The round (ラウンド); 0 outside battle."""
    battle: Public[Battle | None] = None
    """The battle under way."""
    defeated: Public[bool] = False
    """The latest battle ended with every PC down (全滅)."""
    cleared: Public[bool] = False
    """The scenario has ended, and was cleared."""
    clash: Public[Clash | None] = None
    """The attack or opposed check under way."""
    awaiting: Public[tuple[Decision, ...]] = ()
    """The pending decisions."""
    counters: Public[Annotated[tuple[Clash, ...], MaxLen(1_000)]] = ()
    """Counters that further targets of an attack may make, once `clash` is over."""
    characters: Public[Annotated[tuple[Character, ...], MaxLen(MAX_CHARACTERS)]] = ()
    """Every character."""
