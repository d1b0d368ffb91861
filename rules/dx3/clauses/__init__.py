"""What effects do, as typed data: see docs/dx3-effects.md."""

from .amounts import Figures, Quantity, Size, Sum, value_of
from .bearing import Bearing, Held, at_hand, bearing_on, level_bonus, of_status, picked
from .clause import MAX_CLAUSES, TRIGGERS, Clause, Clauses, Moment, What, check_fit, window_of
from .conditions import (
    BARE_HANDS,
    Condition,
    IfAtLeast,
    IfCombined,
    IfDoing,
    IfSkill,
    IfStanding,
    IfStatus,
    IfSyndrome,
    IfUnder,
    IfWeapon,
    Party,
    Situation,
    Status,
)
from .deeds import (
    AsksGm,
    ChangesTurn,
    Counters,
    Covers,
    Cures,
    Destroys,
    Dispels,
    Encroaches,
    FailsCheck,
    Heals,
    Hurts,
    Inflicts,
    Moves,
    Redirects,
    RestoresUse,
    Revives,
    SetsDie,
)
from .states import Ban, CreatesArmor, CreatesWeapon, Forbids, Modifies, Permission, Permits, Reaches, RollsWith, Stat
from .statuses import STATUSES, BadStatus, status_named
from .terms_of_use import Limited, Pays, Usable

__all__ = [
    "BARE_HANDS", "MAX_CLAUSES", "STATUSES", "TRIGGERS", "AsksGm", "BadStatus", "Ban", "Bearing", "ChangesTurn",
    "Clause", "Clauses", "Condition", "Counters", "Covers", "CreatesArmor", "CreatesWeapon", "Cures", "Destroys",
    "Dispels", "Encroaches", "FailsCheck", "Figures", "Forbids", "Heals", "Held", "Hurts", "IfAtLeast", "IfCombined",
    "IfDoing", "IfSkill", "IfStanding", "IfStatus", "IfSyndrome", "IfUnder", "IfWeapon", "Inflicts", "Limited",
    "Modifies", "Moment", "Moves", "Party", "Pays", "Permission", "Permits", "Quantity", "Reaches", "Redirects",
    "RestoresUse", "Revives", "RollsWith", "SetsDie", "Situation", "Size", "Stat", "Status", "Sum", "Usable", "What",
    "at_hand", "bearing_on", "check_fit", "level_bonus", "of_status", "picked", "status_named", "value_of", "window_of",
]  # fmt: skip
