"""What is under way between commands: checks that fate could still change, attacks, and chances to counter."""

from typing import Annotated, Literal

from ...core.model import Named, Tagged, model
from ...core.play import MayBeUnseen, Owner, Public, Viewer, Who, owner_of
from ..actions import Action
from ..checks import CheckResult, Mode
from ..gear import Blow, Bonus
from ..reactions import Defense, ReactionKind

AskFate = Annotated[
    Literal["always", "on_failure", "never", "on_failure_or_hit"],
    Named(
        "KakuseihenAskFate",
        "When a roller who has fate (命運) to spend is asked about it. `always` offers a reroll of any check, and "
        "power dice after a hit; `on_failure_or_hit` offers those dice and the reroll of a failure; `on_failure` "
        "only that reroll; `never` lets the dice stand.",
    ),
]


@model
class CheckTask:
    """A check with no effect of its own (判定)."""

    type: Literal["check"]
    """What the check is for."""


@model
class ActionTask:
    """The ability check (能力値判定) that an action needs."""

    type: Literal["action"]
    """What the check is for."""
    action: Action
    """The action."""
    weapon: str | None
    """The weapon being readied."""
    item: str | None = None
    """The item being readied."""


@model
class SupportTask:
    """The check of a support skill (補助)."""

    type: Literal["support"]
    """What the check is for."""
    bonus: Bonus
    """What a success adds to the next action."""
    grants: tuple[str, ...] = ()
    """The statuses that a success gives its user."""


@model
class AttackTask:
    """The check of an attack, or of any skill that harms (攻撃の判定)."""

    type: Literal["attack"]
    """What the check is for."""
    blow: Blow
    """What is used."""
    targets: tuple[str, ...]
    """On whom."""
    advanced: int
    """The penalty of its advanced technique (高度な技)."""
    grants: tuple[str, ...] = ()
    """The statuses that a success gives its user."""


@model
class SkillTask:
    """The check of a skill that is no attack (特技の判定)."""

    type: Literal["skill"]
    """What the check is for."""
    healing: Blow | None
    """The power that it heals by (回復); null when it does not heal."""
    targets: tuple[str, ...]
    """On whom."""
    restores: Literal["hp", "mp"] = "hp"
    """What the healing restores."""
    grants: tuple[str, ...] = ()
    """The statuses that a success gives them."""
    cures: tuple[str, ...] = ()
    """The statuses that it removes from them."""


@model
class ReactionTask:
    """The check of a reaction (リアクション)."""

    type: Literal["reaction"]
    """What the check is for."""
    attack: str
    """The id of the attack that it answers."""
    kind: ReactionKind
    """The kind of reaction."""
    guard: int
    """What a successful defense adds (防御点)."""
    riposte: Blow | None
    """What a successful dodge/counter (回避/反撃) strikes back with."""
    grants: tuple[str, ...] = ()
    """The statuses that a success gives its user."""


@model
class RecoveryTask:
    """A check to remove a bad status (回復判定)."""

    type: Literal["recovery"]
    """What the check is for."""
    status: str
    """The status's name."""


Task = Annotated[
    CheckTask | ActionTask | SupportTask | AttackTask | SkillTask | ReactionTask | RecoveryTask,
    Tagged(),
    Named("KakuseihenTask", "What a check decides, once it stands."),
]


@model
class Attempt:
    """A check as rolled (判定), with what a reroll needs."""

    result: CheckResult
    """The latest roll. Its value includes any raise, and its weapon is not yet touched."""
    mode: Mode
    """How the dice are read."""
    weapon: str | None
    """The weapon whose accident value (事故値) the final reading meets."""
    ask_fate: AskFate
    """When the roller wants to be asked."""
    task: Task
    """What it decides."""


@model
class HeldCheck(MayBeUnseen):
    """A check that waits on its owner, who may still reroll it (振り直し待ち). A hidden enemy's is left out."""

    id: Public[str]
    """The id of the decision."""
    actor: Public[Who]
    """Who rolled."""
    attempt: Annotated[Attempt, owner_of("actor")]
    """The check."""

    def exists_for(self, viewer: Viewer) -> bool:
        return super().exists_for(viewer) and viewer.sees_numbers(self.actor)


@model
class Exposure:
    """One target of an attack under way (対象)."""

    id: Public[Who]
    """The character's id."""
    decision: Public[str | None]
    """The id of its decision, until it answers."""
    can_react: Annotated[bool, owner_of("id", otherwise=True)]
    """Whether it may react (リアクション), and not only cancel with fate. True for a hidden enemy."""
    defense: Owner[Defense | None]
    """What its answer came to; null until that stands, and where it is hidden."""


@model
class OpenAttack(MayBeUnseen):
    """An attack whose check has succeeded, and which has not yet landed (解決中の攻撃)."""

    id: Public[str]
    """Its id."""
    actor: Public[Who]
    """The attacker."""
    advanced: Public[int]
    """The penalty of its advanced technique (高度な技)."""
    critical: Public[bool]
    """Whether its check was a critical (大成功)."""
    targets: Public[tuple[Exposure, ...]]
    """Its targets."""
    offers_fate: Annotated[bool, owner_of("actor", otherwise=False)]
    """Whether the attacker is to be offered power dice for fate after a hit. False for a hidden enemy."""
    decision: Annotated[str | None, owner_of("actor")]
    """The id of that decision, while it is open."""
    blow: Annotated[Blow, owner_of("actor")]
    """What it strikes with; null for a hidden enemy's."""
    power: Annotated[int, owner_of("actor")]
    """Its power (威力) as rolled so far; null for a hidden enemy's."""

    def exists_for(self, viewer: Viewer) -> bool:
        """Whoever must answer a secret attack is shown it."""
        return super().exists_for(viewer) or any(viewer.controls(target.id) for target in self.targets)


@model
class CounterChance(MayBeUnseen):
    """A chance to use a counter skill (反撃). A hidden enemy's is left out."""

    id: Public[str]
    """The id of the decision."""
    actor: Public[Who]
    """Who may counter."""
    target: Public[Who]
    """The attacker."""

    def exists_for(self, viewer: Viewer) -> bool:
        return viewer.controls(self.actor) if self.unseen else viewer.sees_numbers(self.actor)
