"""What an effect answers to besides its name, when another effect asks about it."""

from .clauses import Aims, CreatesArmor, CreatesWeapon, Heals, Inflicts, Limited, Modifies, Permits, Revives, value_of
from .clauses.amounts import has_dice
from .effects import Effect, at_level


def origins(effect: Effect) -> frozenset[str]:
    """Its syndrome and traits, which pass to what it leaves behind or creates."""
    return frozenset(filter(None, [effect.syndrome, *effect.traits]))


def labels_of(effect: Effect) -> frozenset[str]:
    """Its origins and its kinds."""
    pieces = [clause.what for clause in effect.clauses]
    modifiers = [what for what in pieces if isinstance(what, Modifies)]
    restricted = bool(effect.min_encroachment or effect.pure_only)
    criticals = [value_of(what.amount, effect.level).fixed for what in modifiers if what.stat == "critical"]
    facts = {
        "automatic": effect.difficulty == "automatic",
        "checked": effect.difficulty not in ("automatic", None),
        "restricted": restricted,
        "unrestricted": not restricted,
        "heals": any(isinstance(what, Heals | Revives) for what in pieces),
        "reduces_damage": any(what.stat == "reduction" for what in modifiers),
        "ignores_armor": effect.ignores_armor or Permits(type="permit", permission="ignore_armor") in pieces,
        "lowers_critical": min([at_level(effect, 0).modifier("critical"), *criticals]) < 0,
        "rolls_dice": bool(effect.rolled or effect.modifiers.damage_dice)
        or any(has_dice(getattr(what, name)) for what in pieces for name in what.sizes),
        "retargets": bool(effect.sets_target) or any(isinstance(what, Aims) and what.target for what in pieces),
        "inflicts": any(isinstance(what, Inflicts) for what in pieces),
        "creates": any(isinstance(what, CreatesWeapon | CreatesArmor) for what in pieces),
    }
    spans = [limit.per for limit in (effect.use_limit, *(one for one in pieces if isinstance(one, Limited))) if limit]
    return origins(effect) | {*effect.timings, *(f"per_{span}" for span in spans), *filter(facts.get, facts)}
