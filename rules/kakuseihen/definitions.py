"""Bad statuses and buffs as a table defines them."""

from typing import Annotated, Literal

from annotated_types import Interval

from ..core.model import Amount, Name, Named, Number, model

Span = Annotated[
    Literal["turn", "round", "battle", "scene", "day", "removed"],
    Named(
        "KakuseihenSpan",
        "What a status lasts until: the end of its bearer's `turn` (手番), of a `round` (ターン), `battle`, `scene` or "
        "`day`, or until it is `removed`. The end of a longer span ends it too.",
    ),
]


@model
class StatusDefinition:
    """What a bad status (BS) or a buff (強化) does. Skills, items and the GM apply it by name."""

    name: Name
    """Its name. Defining `sleep`, `curse` or `prone` adds to what the rules give them."""
    buff: bool = False
    """Whether it is welcome, so that a skill that only applies it is no attack."""
    checks: Number = 0
    """Added to every check (判定値)."""
    action_checks: Number = 0
    """Added to the checks of attacks and of skills that are no reaction."""
    reaction_checks: Number = 0
    """Added to the checks of reactions (リアクション)."""
    base_power: Number = 0
    """Added to the base power (基本威力) of its bearer's attacks."""
    power_dice: Annotated[int, Interval(ge=-100, le=100)] = 0
    """Added to their power dice (威力ダイス)."""
    defense: Number = 0
    """Added to physical defense (物理防御点)."""
    magic_defense: Number = 0
    """Added to magical defense (魔法防御点)."""
    movement: Number = 0
    """Added to movement (移動力) in the initiative."""
    no_swap: bool = False
    """The dice are read as thrown (スワップ不可), so there is no automatic success."""
    no_action: bool = False
    """Its bearer cannot act (行動不能), but may spend fate and roll to recover."""
    no_reaction: bool = False
    """Its bearer can neither react nor counter (リアクション不可)."""
    damage: Amount = 0
    """HP lost at the end of each of its bearer's turns, whatever the defense."""
    damage_dice: Annotated[int, Interval(ge=0, le=100)] = 0
    """Plain d6 added to that loss."""
    ability: Name | None = None
    """The ability whose check removes it (回復判定), unless what inflicts it names another."""
    recovery_modifier: Number = 0
    """The modifier to that check, unless what inflicts it gives another."""
    until: Span = "removed"
    """When it ends by itself."""
    spans: Annotated[int, Interval(ge=1, le=1_000)] = 1
    """How many such ends it takes, the one under way included: 3 with `round` is three rounds."""
    ends_on_hit: bool = False
    """Whether a hit that is not negated ends it."""
