"""What is under way between commands: checks that fate could still change, attacks, and chances to counter."""

from typing import Annotated, Literal

from ...core.model import Named, Tagged, model
from ..actions import Action
from ..checks import CheckResult, Mode
from ..gear import Blow, Bonus
from ..reactions import Defense, ReactionKind

AskFate = Annotated[
    Literal["always", "on_failure", "never"],
    Named(
        "KakuseihenAskFate",
        "When a roller who has fate (命運) to spend is asked about it. `always` offers a reroll of any check, and "
        "power dice after a hit; `on_failure` offers only the reroll of a failure; `never` lets the dice stand.",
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


@model
class SupportTask:
    """The check of a support skill (補助)."""

    type: Literal["support"]
    """What the check is for."""
    bonus: Bonus
    """What a success adds to the next action."""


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


@model
class SkillTask:
    """The check of a skill that is no attack (特技の判定)."""

    type: Literal["skill"]
    """What the check is for."""
    healing: Blow | None
    """The power that it heals by (回復); null when its effect is the GM's to say."""
    targets: tuple[str, ...]
    """On whom."""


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
class HeldCheck:
    """A check that waits on its owner, who may still reroll it (振り直し待ち)."""

    id: str
    """The id of the decision."""
    actor: str
    """Who rolled."""
    attempt: Attempt
    """The check."""


@model
class Exposure:
    """One target of an attack under way (対象)."""

    id: str
    """The character's id."""
    decision: str | None
    """The id of its decision, until it answers."""
    can_react: bool
    """Whether it may react (リアクション), and not only cancel with fate."""
    defense: Defense | None
    """What its answer came to; null until that stands, and where it is hidden."""


@model
class OpenAttack:
    """An attack whose check has succeeded, and which has not yet landed (解決中の攻撃)."""

    id: str
    """Its id."""
    actor: str
    """The attacker."""
    advanced: int
    """The penalty of its advanced technique (高度な技)."""
    critical: bool
    """Whether its check was a critical (大成功)."""
    targets: tuple[Exposure, ...]
    """Its targets."""
    offers_fate: bool
    """Whether the attacker is to be offered power dice for fate after a hit."""
    decision: str | None
    """The id of that decision, while it is open."""
    blow: Blow
    """What it strikes with."""
    power: int
    """Its power (威力) as rolled so far."""


@model
class CounterChance:
    """A chance to use a counter skill (反撃)."""

    id: str
    """The id of the decision."""
    actor: str
    """Who may counter."""
    target: str
    """The attacker."""
