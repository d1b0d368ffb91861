"""The clauses that bear on a combo outside a session, where the caller describes the user and nothing is remembered."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ...core.model import replace
from ...core.referee import Referee
from ..clauses import (
    BARE_HANDS,
    Aims,
    Bearing,
    Clause,
    Held,
    IfCombined,
    IfKind,
    IfSkill,
    IfSyndrome,
    Modifies,
    Party,
    Permits,
    PicksNumber,
    Quantity,
    Situation,
    Stat,
    Usable,
    at_hand,
    bearing_on,
    of_status,
    on_effect,
    picked,
    value_of,
)
from ..effects import Leveled, at_level
from ..labelling import labels_of, origins
from ..terms import family_of, name_key
from .altering import altered
from .joining import aimed
from .legality import named_skills
from .merge import Added, Merge
from .model import Combo, Declaration, EffectViolation, FromClauses, fault

# The field of a merge that each stat's flat part and its dice go to.
_FIELDS: dict[Stat, tuple[str, str | None]] = {
    "dice": ("dice", None),
    "critical": ("critical", None),
    "achievement": ("achievement", None),
    "attack": ("attack", "damage_dice"),
    "damage": ("attack", "damage_dice"),
    "guard": ("guard", None),
}
_FLAT = ("attack", "guard", "dice", "achievement", "critical", "damage_dice")


def _doing(combo: Combo, declaration: Declaration, attacks: bool) -> frozenset[str]:
    doing: set[str | None] = {combo.timing or ("major" if attacks else None), combo.reaction_kind}
    if declaration.effects:
        doing.add("effects")
    if combo.timing == "reaction" and combo.skill == "dodge":
        doing.add("dodge")
    if attacks or combo.attack_kind or (declaration.weapon and combo.timing == "major"):
        kind = combo.attack_kind or (declaration.weapon and declaration.weapon.kind)
        kind = kind or ("melee" if combo.skill in ("melee", None) else "ranged")
        doing |= {"attack", f"{kind}_attack", "single_target" if combo.target in ("single", None) else None}
        doing.add("area" if combo.target in ("area", "area_selective") else None)
    return frozenset(filter(None, doing))


def _shapes_damage(clause: Clause) -> bool:
    what = clause.what
    return isinstance(what, Permits) or (isinstance(what, Modifies) and what.stat in ("attack", "damage"))


class Situated:
    """A declaration in its situation. `attacks` says that it is an attack, whatever its effects say."""

    def __init__(self, declaration: Declaration, attacks: bool = False, opponent: Party | None = None) -> None:
        self.asked, self._attacks, self._opponent = declaration, attacks, opponent or Party()
        self.has_clauses = bool(
            declaration.in_force or declaration.user.statuses or any(effect.clauses for effect in declaration.effects)
        )

    @cached_property
    def _flat(self) -> Merge:
        """What the combo is, which clauses have no say in, comes from the effects' fields alone."""
        return Merge(self.asked, Referee())

    @cached_property
    def _figures(self) -> dict[str, int]:
        held = self.asked.weapon
        weapon = {"weapon_attack": held.attack, "weapon_guard": held.guard} if held else {}
        user, parts = self.asked.user, (*self._in_force, *self._flat.parts)
        figures = {
            "encroachment": self.asked.encroachment,
            "statuses": len(user.statuses),
            **{f"level:{name_key(part.effect.name)}": part.level for part in parts},
            **{f"target.{name}": value for name, value in self._opponent.figures.items()},
            **weapon,
            **user.numbers.figures,
        }
        for part in parts:
            for clause in part.clauses(figures):
                if isinstance(clause.what, PicksNumber):
                    figures["picked"] = clause.what.within(figures.get("picked"), 0)
        return figures

    @cached_property
    def situation(self) -> Situation:
        asked, combo = self.asked, self._flat.combo()
        weapon = asked.weapon
        own = Party(
            doing=_doing(combo, asked, self._attacks),
            skill=combo.skill or (weapon and (weapon.skill or weapon.kind)) or None,
            syndromes=frozenset(effect.syndrome for effect in asked.effects if effect.syndrome),
            effects=frozenset(effect.name for effect in asked.effects),
            labels=frozenset(label for effect in asked.effects for label in labels_of(effect)),
            weapon=frozenset([asked.user.weapon_name or ("" if weapon else BARE_HANDS), *asked.user.weapon_traits]),
            under=frozenset(name for effect in asked.in_force for name in (effect.name, *origins(effect))),
            traits=frozenset(asked.user.traits),
            equipment=frozenset(
                filter(None, [asked.user.weapon_name, *asked.user.weapon_traits, *asked.user.equipment])
            ),
            statuses=frozenset(asked.user.statuses),
            standing=frozenset(["user", "ally", "overed", *asked.user.standing]),
            figures=self._figures,
        )
        return Situation(own, self._opponent)

    def _clauses(self, part: Leveled) -> list[Clause]:
        user = self.asked.user
        return [clause.naming(user.chosen) for clause in picked(part.clauses(self._figures), user.option)]

    @cached_property
    def _in_force(self) -> list[Leveled]:
        level, reached = self._flat.bonus.level, self.asked.encroachment
        parts = (at_level(effect, level, f"/in_force/{index}") for index, effect in enumerate(self.asked.in_force))
        return [part for part in parts if part.effect.min_encroachment <= reached]

    def _held(self, parts: Sequence[Leveled]) -> list[Held]:
        held = [held for status in self.asked.user.statuses for held in of_status(status)]
        for part in parts:
            name, clauses = part.effect.name, self._clauses(part)
            held += at_hand(name, clauses, part.level)
            held += [
                Held(name, c)
                for c in clauses
                if (c.when, c.whose, c.to) == ("hit", "user", "user") and _shapes_damage(c)
            ]
        for part in self._in_force:
            held += [Held(part.effect.name, c) for c in self._clauses(part) if c.what.stays and c.when == "use"]
        return held

    @cached_property
    def _levels(self) -> dict[str, int]:
        held = self._held(self._flat.parts)
        if not any(isinstance(what := one.clause.what, Modifies) and what.stat == "level" for one in held):
            return {}
        return {
            e.name: on_effect(e.name, labels_of(e), self.situation, held).total("level").fixed
            for e in self.asked.effects
        }

    @cached_property
    def _parts(self) -> list[Leveled]:
        return Merge(self.asked, Referee(), Added(levels=self._levels)).parts

    @cached_property
    def held(self) -> list[Held]:
        """What the user carries, for itself and against its opponents."""
        return self._held(self._parts) if self.has_clauses else []

    @cached_property
    def on_hit(self) -> list[Held]:
        """What stays on a target once it is hit, and so bears on this action's damage."""
        return [
            Held(part.effect.name, clause)
            for part in (self._parts if self.has_clauses else ())
            for clause in self._clauses(part)
            if clause.to == "target" and clause.what.stays and clause.when in ("use", "hit") and not clause.once
            if clause.whose == "user"
        ]

    @cached_property
    def bearing(self) -> Bearing:
        return bearing_on(self.situation, self.held) if self.has_clauses else Bearing()

    def _terms(self) -> Iterator[tuple[str, str, int]]:
        """Each field, what adds to it, and how much."""
        for source, clause, *_ in self.bearing.held:
            if isinstance(what := clause.what, Modifies) and what.stat in _FIELDS and not what.fixes:
                fields = zip(_FIELDS[what.stat], value_of(what.amount, 0), strict=True)
                yield from ((field, source, value) for field, value in fields if field and value)
        for part in self._flat_in_force():
            heeded = (field for field in _FLAT if not self.bearing.ignores(part.effect.name, field))
            yield from ((field, part.effect.name, value) for field in heeded if (value := part.modifier(field)))

    def _flat_in_force(self) -> list[Leveled]:
        """A constant effect that names skills modifies only those."""
        skill = self.situation.own.skill or ""
        return [
            part
            for part in self._in_force
            if "constant" not in part.effect.timings
            or not (skills := named_skills(part.effect.skills))
            or skills & {skill, family_of(skill)}
        ]

    def added(self) -> Added:
        if not self.has_clauses:
            return Added()
        floors = [(p.effect.name, floor) for p in self._flat_in_force() if (floor := p.floor()) is not None]
        floors += [(held.source, floor) for held in self.bearing.held for floor in Bearing((held,)).critical_floors]
        return Added(
            terms=list(self._terms()),
            floors=floors,
            bounded=self.bearing.bounded,
            levels=self._levels,
            ignoring_armor=[held.source for held in self.bearing.held if Bearing((held,)).permits("ignore_armor")],
        )

    def from_clauses(self) -> FromClauses:
        if not self.has_clauses:
            return FromClauses()
        return FromClauses(
            achievement_dice=self.bearing.total("achievement").d10,
            guard_dice=self.bearing.total("guard").d10,
            deals_damage=not self.bearing.forbidden_by("deal_damage"),
        )

    def merge(self, ref: Referee) -> Merge:
        asked = self.asked
        if asked.weapon and (reach := self.bearing.reach):
            asked = replace(asked, weapon=replace(asked.weapon, range=reach))
        if self.bearing.pieces(Aims):
            asked = replace(asked, effects=aimed(asked.effects, self.bearing))
        if self.has_clauses:
            asked = replace(asked, effects=altered(asked.effects, self.situation, self.held))
        merge = Merge(asked, ref, self.added())
        merge.bad_choices += self._unusable()
        return merge

    def ability(self, given: int) -> int:
        """The ability that is rolled, where a clause offers a higher one."""
        return max([given, *(self._figures.get(name, 0) for name in self.bearing.abilities)])

    def _unusable(self) -> Iterator[EffectViolation]:
        """Of the conditions on using an effect, those that the declaration itself settles."""
        for part in self._parts if self.has_clauses else ():
            alone = on_effect(part.effect.name, labels_of(part.effect), self.situation, self.held)
            if ban := alone.forbidden_by("use_effects"):
                yield fault("dx3.use.restriction/condition", [part.effect.name], clause=ban.clause.says())
            for clause in self._clauses(part) if "auto" not in part.effect.timings else ():
                tests = [
                    test for test in clause.only_if if isinstance(test, IfCombined | IfKind | IfSkill | IfSyndrome)
                ]
                own = isinstance(clause.what, Usable) and clause.to == "user" and self.situation.own.skill
                if own and not all(test.holds(self.situation) for test in tests if test.of == "recipient"):
                    yield fault("dx3.use.restriction/condition", [part.effect.name], clause=clause.says(part.level))

    def explain(self, ref: Referee) -> None:
        """A step for each clause that is in no figure of the combo, and for each number that was not given."""
        if barred := self.bearing.forbidden_by("deal_damage"):
            ref.step("dx3.damage.reduction/no_damage", effects=[barred.source])
        for part in self._parts if self.has_clauses else ():
            for typed in picked(part.effect.clauses, self.asked.user.option):
                what, name = typed.what, part.effect.name
                if not (isinstance(what, Modifies) and what.stat in _FIELDS and typed.to == "user"):
                    ref.step("dx3.use.apply/clause", name=name, clause=typed.says(part.level))
                elif isinstance(size := what.amount, Quantity) and size.plus and size.key not in self._figures:
                    ref.step("dx3.use.apply/number_unknown", name=name, field=size.plus)
