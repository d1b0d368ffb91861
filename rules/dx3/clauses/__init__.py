"""What effects do, as typed data: see docs/dx3-effects.md."""

from .amounts import Figures, Quantity, Size, Sum, value_of
from .bearing import Bearing, Held, at_hand, bearing_on, effect_bonus, level_bonus, of_status, picked
from .clause import MAX_CLAUSES, TRIGGERS, Clause, Clauses, Moment, What, check_fit, window_of
from .conditions import (
    BARE_HANDS,
    Condition,
    IfAtLeast,
    IfChosen,
    IfCombined,
    IfDoing,
    IfEither,
    IfEquipped,
    IfSkill,
    IfStanding,
    IfStatus,
    IfSyndrome,
    IfTrait,
    IfUnder,
    IfWeapon,
    Status,
)
from .deeds import (
    AsksGm,
    ChangesTurn,
    Cures,
    Destroys,
    Dispels,
    Downs,
    Encroaches,
    Heals,
    Hurts,
    Inflicts,
    Moves,
    RestoresUse,
    Revives,
)
from .interrupts import Counters, Covers, FailsCheck, Redirects, SetsDie
from .parties import Party, Situation
from .states import (
    Ban,
    CreatesArmor,
    CreatesWeapon,
    Ends,
    Forbids,
    Marks,
    Modifies,
    Permission,
    Permits,
    Reaches,
    RollsWith,
    Stat,
    Wields,
)
from .statuses import STATUSES, BadStatus, status_named
from .terms_of_use import Amplifies, Joins, Limited, Pays, Usable

__all__ = [
    "BARE_HANDS", "MAX_CLAUSES", "STATUSES", "TRIGGERS", "Amplifies", "AsksGm", "BadStatus", "Ban", "Bearing",
    "ChangesTurn",
    "Clause", "Clauses", "Condition", "Counters", "Covers", "CreatesArmor", "CreatesWeapon", "Cures", "Destroys",
    "Dispels", "Downs", "Encroaches", "Ends", "FailsCheck", "Figures", "Forbids", "Heals", "Held", "Hurts", "IfAtLeast",
    "IfChosen", "IfCombined", "IfDoing", "IfEither", "IfEquipped", "IfSkill", "IfStanding", "IfStatus", "IfSyndrome",
    "IfTrait", "IfUnder", "IfWeapon", "Inflicts", "Joins", "Limited", "Marks", "Modifies", "Moment", "Moves", "Party",
    "Pays", "Permission", "Permits", "Quantity", "Reaches", "Redirects", "RestoresUse", "Revives", "RollsWith",
    "SetsDie", "Situation", "Size", "Stat", "Status", "Sum", "Usable", "What", "Wields", "at_hand", "bearing_on",
    "check_fit", "effect_bonus", "level_bonus", "of_status", "picked", "status_named", "value_of", "window_of",
]  # fmt: skip
