"""What a search is asked, and what it answers."""

from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ...core.errors import Invalid
from ...core.model import Amount, DiceCount, Number, model
from ..checks import Pool
from ..combos.model import Combo, OpenChoice, User, Weapon
from ..effects import MAX_EFFECTS, Effect
from ..encroachment import Encroachment
from ..terms import Skill


@model
class ComboSearch(Encroachment):
    """A search for the best attack that a character's effects make (コンボの探索)."""

    effects: Annotated[tuple[Effect, ...], Len(1, MAX_EFFECTS)]
    """The character's effects (エフェクト). Those that cannot join this attack are listed as `unusable`."""
    in_force: Annotated[tuple[Effect, ...], MaxLen(MAX_EFFECTS)] = ()
    """Constant and lasting effects on the user. Their modifiers and clauses are added, and they cost nothing."""
    user: User = User()
    """What clauses may ask about the user."""
    skill: Skill
    """The skill to attack with (技能)."""
    ability: DiceCount
    """The ability behind the skill (能力値). Effect and encroachment dice are added for you."""
    skill_level: Number = 0
    """The skill's level (技能レベル), with any other flat bonus."""
    weapon: Weapon | None = None
    """The weapon (武器). Without one, a combo needs an effect with an `attack_kind`."""
    budget: Amount | None = None
    """The most encroachment to spend (侵蝕値の上限), a d10 counting as 5.5; null is no limit."""
    goal: Literal["damage", "hit"] = "damage"
    """What to make highest: the expected `damage`, or the chance to `hit`."""
    dodge: Pool | None = None
    """The target's roll, if it dodges (ドッジ)."""
    guard: Amount | None = None
    """The target's guard value, if it guards (ガード値). Guarding gives up the dodge."""
    armor: Amount = 0
    """The target's armor (装甲値)."""

    def __post_init__(self) -> None:
        if self.dodge and self.guard is not None:
            raise Invalid("/guard", "dx3.input/dodge_or_guard")


@model
class ComboOption:
    """The best attack at its cost."""

    effects: tuple[str, ...]
    """The effects' names, in the order sent; none for a plain attack with the weapon."""
    mean_cost: float
    """The expected encroachment cost (侵蝕値の期待値)."""
    hit: float
    """The chance to hit (命中率)."""
    mean_damage: float
    """The expected damage (ダメージ期待値), a miss counting as 0."""
    combo: Combo
    """The merged combo."""
    open_choices: tuple[OpenChoice, ...]
    """What the user has yet to pick. None of it changes the odds."""


@model
class ComboSearchResult:
    """The trade-off between cost and result."""

    best: ComboOption | None
    """The best attack within the budget, which is the last of `options`; null if there is none."""
    options: tuple[ComboOption, ...]
    """Cheapest first. Each costs more than the one before and does better by more than 1e-9."""
    unusable: tuple[str, ...]
    """Effects that no major-action attack with this skill can hold at this encroachment."""
