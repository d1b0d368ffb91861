"""The commands that attack, or use a skill or an item."""

from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ...core.errors import Invalid
from ...core.model import Id, Name, model
from ...core.play import handler
from ..actions import ACTION_OF
from ..attacks import MAX_TARGETS
from ..gear import Fire, wrong_timing
from ..names import require_named
from .means import Means, means_of
from .previews import preview_use
from .table import Table, report
from .uses import Aiming, Use, plan_use, use


@model
class Using(Aiming):
    """A command that may use a weapon."""

    weapon: Name | None = None
    """The name of the weapon (武器) used. A spell uses none."""


@model
class Attack(Using):
    """Attack (攻撃) with a weapon, a skill or both. Send it again for each further attack that the weapon gives.

    Dice: two d10; once the check stands, any wear, and on a success the power dice.
    """

    type: Literal["attack"]
    targets: Annotated[tuple[Id, ...], Len(1, MAX_TARGETS)]
    """Who is attacked (対象)."""
    skill: Name | None = None
    """The name of the attack skill (特技) used."""
    fire: Fire = "normal"
    """How a gun is fired."""


@model
class UseSkill(Using):
    """Use a normal skill (通常) or a support (補助), or outside battle a work, ritual or special skill.

    Dice: as for `attack`. A skill with no value rolls no check.
    """

    type: Literal["use_skill"]
    skill: Name
    """The name of the skill (特技)."""
    targets: Annotated[tuple[Id, ...], MaxLen(MAX_TARGETS)] = ()
    """On whom (対象). Left out, a skill that helps is for its user."""


@model
class UseItem(Aiming):
    """Use an item that is in hand (アイテム使用). A small one is taken out on the way, if a hand is free.

    Dice: as for `attack`. An item with no value rolls no check.
    """

    type: Literal["use_item"]
    item: Name
    """The name of the item."""
    targets: Annotated[tuple[Id, ...], MaxLen(MAX_TARGETS)] = ()
    """On whom (対象). Left out, an item that helps is for its user."""


def check_attack(table: Table, command: Attack) -> Use:
    if not command.weapon and not command.skill:
        raise Invalid("/weapon", "smt.input/no_means")
    means = means_of(table.actor(command.actor), command.weapon, command.skill, command.fire)
    mistimed = [wrong_timing(means.skill)] if means.skill and means.skill.timing != "attack" else []
    return plan_use(table, command, "attack", means, command.targets, *mistimed)


def check_use_skill(table: Table, command: UseSkill) -> Use:
    actor = table.actor(command.actor)
    means = means_of(actor, command.weapon, command.skill)
    skill = require_named(actor.sheet.skills, command.skill, "/skill")
    action = ACTION_OF[skill.timing]
    mistimed = [wrong_timing(skill)] if action in ("attack", "react", "counter") else []
    return plan_use(table, command, action, means, command.targets, *mistimed)


def check_use_item(table: Table, command: UseItem) -> Use:
    item = require_named(table.actor(command.actor).items, command.item, "/item")
    return plan_use(table, command, ACTION_OF[item.timing], Means(skill=item), command.targets)


HANDLERS = tuple(
    handler(check, use, example, shown_to="owner", report=report, preview=preview_use)
    for check, example in (
        (check_attack, {"actor": "aoi", "targets": ["ghoul"], "weapon": "Old pistol", "ask_fate": "on_failure"}),
        (check_use_skill, {"actor": "aoi", "skill": "Mending light", "targets": ["aoi"], "take_automatic": True}),
        (check_use_item, {"actor": "aoi", "item": "Salve"}),
    )
)
