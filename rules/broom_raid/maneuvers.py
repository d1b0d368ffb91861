"""Revisions 1 and 2: what a team does in one round, and what comes of it. `legs` has the rules."""

from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from ..core.model import Amount, Named, Number, model
from ..core.play import require_unique
from .house_rules import MAX_RANKS, HouseRules
from .teams import Team

LegRevision = Annotated[int, Interval(ge=1, le=2)]
Move = Annotated[
    Literal["normal", "full"], Named("BroomRaidMove", "A normal move (通常移動) or a full one (全力移動).")
]
Ability = Annotated[
    Literal["dexterity", "perception", "luck"],
    Named("BroomRaidAbility", "An ability of the pilot's: dexterity (器用度), perception (知覚力) or luck (幸運度)."),
]
SupportSlot = Annotated[
    Literal["action", "reaction"],
    Named("BroomRaidSupportSlot", "The partner's action (通常枠), or the reaction slot (対抗枠)."),
]


@model
class LegCourse:
    """A course (コース) of revision 1 or 2, as far as one move needs it."""

    difficulty: Amount
    """The course difficulty (難易度). Lower is harder in revision 1, and higher in revision 2."""


@model
class MoveModifiers:
    """Conditions that change a move (移動修正)."""

    before: Annotated[int, Interval(ge=-MAX_RANKS, le=MAX_RANKS)] = 0
    """Squares added before the move value is decided, such as −1 for darkness (暗闇)."""
    after: Number = 0
    """Added to the move value once it is decided, such as forced movement (強制移動)."""


@model
class Maneuver:
    """How a team flies one round."""

    move: Move
    """The kind of move."""
    pilot_acts: bool = False
    """The pilot also takes an action (通常行動), which slows a normal move and rules out a full one."""
    support: bool = False
    """The partner rolls an attack judge to ease the piloting judge (パートナー援護)."""
    support_slot: SupportSlot = "action"
    """What the support uses up. The reaction slot, open at full move only, leaves the partner's action free."""
    abilities: Annotated[tuple[Ability, ...], MaxLen(2)] = ()
    """The ability for the piloting judge (操縦ジャッジ), or two to add up at a normal move in revision 2. An exempt team
    names none at a normal move.
    """

    def __post_init__(self) -> None:
        require_unique(self.abilities, "/abilities/{}")


@model
class Leg(Maneuver):
    """One team's round by revision 1 or 2."""

    revision: LegRevision
    """The revision of the rules: 1 or 2."""
    course: LegCourse
    """The course."""
    team: Team
    """The team."""
    modifiers: MoveModifiers = MoveModifiers()
    """Conditions that change the move."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    @property
    def exempt(self) -> bool:
        return self.team.exempt_at_normal_move and self.move == "normal"


@model
class LegResult:
    """How one team's round came out."""

    move_value: int
    """The move before any halving (移動値): in points of agility in revision 1, in squares in revision 2."""
    squares: int
    """The move in squares (移動Sq数)."""
    support_reduction: int
    """What the partner's support is worth (軽減値), before the target's floor."""
    piloting_target: int
    """The piloting judge's target (目標値), after support."""
    piloting_total: int | None
    """The piloting judge's total (達成値); null for an exempt team."""
    piloting_success: bool
    """Whether the piloting judge was passed."""
    distance: int
    """How far the team went this round, in the move value's unit."""
    pilot_damage: int
    """Damage to the pilot, which nothing reduces."""
    partner_damage: int
    """Damage to the partner, which nothing reduces."""
    pilot_prana_spent: int
    """Prana (プラーナ) that the pilot put into judges, fumbled or not."""
    partner_prana_spent: int
    """Prana that the partner put into support, fumbled or not."""
