"""When: the moments of play at which a clause takes effect, or an effect is declared."""

from typing import Annotated, Literal, get_args

from ...core.model import Named

Moment = Annotated[
    Literal[
        "use", "before_check", "dice_rolled", "after_check", "attacked", "guarding", "dodged", "hit", "before_damage",
        "before_hp_loss", "damage_dealt", "damage_taken", "downed", "after_action", "main_process_end", "cleanup",
        "declared", "succeeded", "failed", "dodge_failed", "struck", "felled", "effect_used", "healed", "revived",
        "status_taken", "cured", "moving", "moved", "was_moved", "entered", "setup", "main_process_start", "scene_end",
        "resisted",
    ],
    Named(
        "Dx3Moment",
        "A moment of play. `before_check`, `dice_rolled`, `after_check`, `succeeded` and `failed` are the roller's. "
        "`hit`, `before_damage` (its damage roll), `damage_dealt` (at least 1 HP) and `felled` (its victim is downed) "
        "are the attacker's. `attacked` (before its reaction), `guarding`, `dodged`, `dodge_failed`, `before_hp_loss`, "
        "`struck` (hit, even for no damage), `damage_taken` and `downed` are the victim's. `after_action` ends an "
        "attack, check, dodge or guard of one's own. Effects are `declared` before they do anything, and "
        "`effect_used` follows that. `moving` is before a move of one's own, `moved` after it, and `was_moved` after "
        "another's effect has moved one. `entered` is on entering a scene, and `resisted` after a ban such as "
        "`take_statuses` or `be_destroyed` has kept an effect from one.",
    ),
]  # fmt: skip

_ONLY_FOR_DECLARING = (
    "before_check", "dice_rolled", "before_damage", "before_hp_loss", "declared", "dodge_failed", "moving",
)  # fmt: skip
TRIGGERS: tuple[str, ...] = tuple(one for one in get_args(get_args(Moment)[0]) if one not in _ONLY_FOR_DECLARING)
"""The moments at which a clause can take effect. The rest are only for `usable`."""

ENDINGS = tuple(one for one in TRIGGERS if one not in ("use", "effect_used"))
"""Those at which a clause can end. The other two come with the very effect that leaves it."""

NO_WINDOW = ("after_action", "succeeded", "failed", "setup")
"""No effect is declared at these."""

CLOCK = ("cleanup", "main_process_end", "main_process_start", "setup", "scene_end")
"""These come round for everybody, so a clause for one waits on its recipient."""
