"""From what a command picked to a use, with every rule that it breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...core.model import replace
from ...core.wording import Violation, violation
from ..clauses import (
    Aims,
    Counters,
    Modifies,
    Opposes,
    PicksNumber,
    Reaches,
    Wields,
    at_hand,
    on_effect,
    picked,
    value_of,
)
from ..combos.altering import altered, alters_rows
from ..combos.joining import aimed
from ..combos.legality import Shared, unwaived
from ..combos.merge import Merge
from ..combos.model import Choices, Combo, Declaration, GmRuling
from ..combos.resolve import settle_merge
from ..effects import Effect, Leveled, at_level
from ..terms import word
from ..totals import declared
from ..weapons import weapon_faults
from .choosing import choice_word
from .figures import plain_use, standing
from .gear import HANDS, as_one, figures_read, is_hands, names_of, wielded_with
from .kit import is_resurrect, kit_of
from .leavings import Leavings, Role
from .member import Lasting, Member
from .picking import Picked
from .stances import Stance, bearing, bonus_of, carried, roles, situation
from .state import State
from .statuses import barred
from .table import Table
from .underway import Part, Use
from .usability import hp_price, prices, spent, unaffordable

_DOING = {
    "attack": ("attack",),
    "dodge": ("dodge", "reaction"),
    "guard": ("guard", "reaction"),
    "cover": ("cover", "guard", "reaction"),
}


@dataclass(frozen=True)
class Declared:
    """A use, with what happens the moment that it is declared."""

    member: Member
    picked: Picked
    use: Use
    takes: Sequence[Lasting] = ()
    opening: Sequence[Part] = ()
    hp: int = 0
    """The price in HP."""
    spends_turn: bool = False

    @property
    def stance(self) -> Stance:
        return Stance(self.member, self.use)

    @property
    def equipped(self) -> Stance:
        """The user as it will be once the declaration is made, for previews."""
        return Stance(replace(self.member, lasting=(*self.member.lasting, *self.takes)), self.use)


def counter_in(effects: Sequence[Effect]) -> Counters | None:
    return next((one.what for effect in effects for one in effect.clauses if isinstance(one.what, Counters)), None)


def _described(use: Use, member: Member, chosen: Picked, role: Role) -> Use:
    """With what clauses' conditions ask about."""
    combo, weapon = use.combo, chosen.weapon
    doing = [*_DOING.get(role.kind, ()), *(["effects"] if chosen.effects else [])]
    doing += [combo.timing] if combo.timing in ("major", "reaction", "auto") else []
    if role.kind == "attack":
        doing.append(f"{combo.attack_kind or (weapon.kind if weapon else 'ranged')}_attack")
        doing += ["single_target"] if combo.target in ("single", None) else []
        doing += ["area"] if combo.target in ("area", "area_selective") else []
    return replace(
        use,
        effects=tuple(effect.name for effect in chosen.effects),
        doing=tuple(dict.fromkeys(doing)),
        syndromes=tuple(dict.fromkeys(effect.syndrome for effect in chosen.effects if effect.syndrome)),
        weapon=(*names_of(member, weapon), *chosen.other_weapons) if weapon else (),
        picks=chosen.picks,
    )


def _shapes_the_merge(what: object) -> bool:
    levels = isinstance(what, Modifies) and what.stat == "level"
    return levels or isinstance(what, Reaches | Wields | Aims) or alters_rows(what)


def _prepared(state: State, member: Member, chosen: Picked, role: Role) -> Picked:
    """With the levels and the weapon's range that clauses change, which must be known before the merge."""
    held, level = carried(state, Stance(member)), bonus_of(member, state.house_rules).level
    clauses = [*(one.clause for one in held), *(clause for effect in chosen.effects for clause in effect.clauses)]
    if not any(_shapes_the_merge(clause.what) for clause in clauses):
        return chosen
    parts = []
    for effect in chosen.effects:
        own = [one for one in picked(effect.clauses, chosen.picks.option) if _shapes_the_merge(one.what)]
        own = [one.naming(chosen.named.get(one.choice or "")) for one in own]
        found = at_hand(effect.name, own, at_level(effect, level).level)
        parts.append(Part(name=effect.name, level=level, clauses=tuple(one.clause for one in found)))
    skills = Shared(chosen.effects).skills
    sketch = plain_use(chosen.choices.skill or (skills[0] if skills and role.skill not in skills else role.skill))
    sketch = replace(sketch, combo=replace(sketch.combo, timing=role.timing), held=tuple(parts))
    stance = Stance(member, _described(sketch, member, chosen, role))
    met, held, labels = situation(state, stance), carried(state, stance), kit_of(member.sheet).labels
    effects = tuple(
        replace(effect, level=max(1, effect.level + more))
        if (more := on_effect(effect.name, labels[effect.name], met, held).total("level").fixed)
        else effect
        for effect in chosen.effects
    )
    for effect in effects:
        # The sheet's formulas were tried only at the levels that encroachment gives.
        at_level(effect, level, "/effects").check_formulas()
    borne, weapon = bearing(state, stance), chosen.weapon
    chosen = replace(chosen, effects=aimed(altered(effects, met, held), borne), aims=tuple(borne.pieces(Aims)))
    if weapon and (count := max((value_of(one.count, 0).fixed for one in borne.pieces(Wields)), default=0)):
        weapons = wielded_with(state, member, weapon, count, chosen.picks.name, guarding=role.kind != "attack")
        weapon, chosen = as_one(weapons), replace(chosen, other_weapons=tuple(one.name for one in weapons[1:]))
    return replace(chosen, weapon=replace(weapon, range=borne.reach) if weapon and borne.reach else weapon)


def _settle_skill(
    acting: Sequence[Effect], choices: Choices, role: Role
) -> tuple[Choices, str | None, list[Violation]]:
    """The choices for the merge, and the skill to use if that leaves it open."""
    skill = role.skill
    if skill and not any(effect.skills for effect in acting):
        faults = []
        if choices.skill not in (None, skill) and not role.any_skill:
            words = {"field": word("skill"), "value": word(choices.skill), "options": word(skill)}
            faults.append(violation("dx3.combo.skill/not_offered", **words))
        return replace(choices, skill=None), choices.skill or skill, faults
    if role.kind == "check" or skill in Shared(acting).skills:
        choices = replace(choices, skill=choices.skill or skill)
    return choices, skill, []


def _weapon_faults(chosen: Picked, combo: Combo, gm: GmRuling, from_sheet: bool) -> Iterator[Violation]:
    """The sheet's author, the GM, or an effect that wields the weapon with a skill of its own may say otherwise."""
    wields = any(e.range == "weapon" and e.skills for e in chosen.effects) and combo.skill not in ("melee", "ranged")
    if not (from_sheet or gm.skill or gm.attack_kind or wields):
        yield from weapon_faults(chosen.weapon, combo)


def declare(table: Table, member: Member, chosen: Picked, gm: GmRuling, role: Role) -> tuple[Declared, list[Violation]]:
    state, level = table.state, bonus_of(member, table.rules).level
    chosen = _with_its_number(state, member, chosen, level)
    prepared, left = _prepared(state, member, chosen, role), Leavings(member, role)
    parts: list[Leveled] = [at_level(effect, level) for effect in prepared.effects]
    acting = [left.add_fields(part) for part in parts]
    choices, skill, faults = _settle_skill(acting, replace(chosen.choices, timing=role.timing), role)
    weapon = prepared.weapon
    if weapon and role.kind not in ("attack", "guard", "cover"):
        weapon = replace(weapon, attack=0, guard=0, accuracy=0)
    asked = Declaration(
        effects=tuple(acting),
        **vars(standing(member, table.rules)),
        figures=chosen.figures,
        weapon=weapon,
        choices=choices,
        gm=gm,
    )
    merge = Merge(asked, table.ref)
    with table.about(member):
        combo, violations = settle_merge(merge)
        combo = replace(combo, timing=combo.timing or role.timing, skill=combo.skill or skill)
        if role.kind == "attack":
            combo = replace(combo, range=combo.range or (weapon.range if weapon else None))
        for aim in () if chosen.effects else prepared.aims:
            combo = replace(
                combo, target=gm.target or aim.target or combo.target, range=gm.range or aim.range or combo.range
            )
        if state.action and any(isinstance(one.what, Opposes) for effect in chosen.effects for one in effect.clauses):
            combo, left.opposes = replace(combo, difficulty=state.action.total or 0), True
        merged = declared(merge, combo, chosen.ability)
        if role.kind == "attack" and not faults:
            faults += _weapon_faults(chosen, combo, gm, bool(merged.from_sheet))
            if chosen.weapon is HANDS and "attack" not in merged.from_sheet:
                table.ref.step("dx3.weapon.bare_hands/used", attack=HANDS.attack)
        if weapon and not (is_hands(weapon.name) or merged.from_sheet):
            faults += barred(member, bearing(state, Stance(member)), "use_items")
        _explain_choices(table, member, prepared)
        faults += (fault for effect in chosen.effects for fault in spent(state, member, effect))
        sketch = _described(replace(plain_use(None), combo=combo), member, prepared, role)
        faults += unaffordable(state, member, chosen.effects, chosen.picks, sketch)
        violations += unwaived(faults, gm.waive, table.ref)
    if any(map(is_resurrect, acting)):
        violations.append(violation("dx3.resurrect/command"))
    left.set_hands(combo)
    hp = _add_clauses(state, left, parts, replace(chosen, other_weapons=prepared.other_weapons))
    use = Use(
        **vars(merged),
        effects=(),
        gives=tuple(left.gives),
        keeps=tuple(left.keeps),
        held=tuple(left.held),
        deeds=tuple(left.deeds),
    )
    turn = any(price.turn for effect in chosen.effects for price in prices(effect, chosen.picks.option))
    return Declared(
        member, chosen, _described(use, member, prepared, role), left.takes, left.opening, hp, turn
    ), violations


def _explain_choices(table: Table, member: Member, chosen: Picked) -> None:
    for kind, name in chosen.named.items():
        table.ref.step("dx3.use.apply/chosen", name=member.name, choice=choice_word(kind, name))
    if chosen.weapon and chosen.other_weapons:
        weapons = [choice_word("weapon", name) for name in (chosen.weapon.name, *chosen.other_weapons)]
        table.ref.step("dx3.weapon.skill/wielded", name=member.name, weapons=weapons)


def _figures(state: State, member: Member, chosen: Picked, effect: Effect) -> dict[str, int]:
    """The numbers that an effect's amounts read."""
    sizes = [size for clause in effect.clauses for size in clause.reads]
    if not sizes:
        return {}
    # With no target named, it is whoever is on the other side of the action under way.
    others = [
        *(one for one in state.present if one.id in chosen.targets[:1]),
        *(one.member for one in roles(state, member.id)[1:]),
    ]
    others += [state[state.action.actor]] if state.action else []
    weapon = chosen.named.get("weapon") or (chosen.weapon.name if chosen.weapon else None)
    figures = figures_read(state, sizes, member, next(iter(others), None), weapon, chosen.picks.name)
    counts = {"targets": len(chosen.targets), "weapons": 1 + len(chosen.other_weapons) if chosen.weapon else 0}
    return figures | {name: count for name, count in counts.items() if count} | {"picked": chosen.picks.amount or 0}


def _with_its_number(state: State, member: Member, chosen: Picked, bonus: int) -> Picked:
    """With `picks.amount` kept within what the effects allow."""
    for effect in chosen.effects:
        for clause in effect.clauses:
            if isinstance(clause.what, PicksNumber):
                figures = _figures(state, member, chosen, effect)
                amount = clause.what.within(chosen.picks.amount, at_level(effect, bonus).level, figures)
                chosen = replace(chosen, picks=replace(chosen.picks, amount=amount))
    return chosen


def _add_clauses(state: State, left: Leavings, parts: Sequence[Leveled], chosen: Picked) -> int:
    """Gives the HP that the effects cost."""
    member, total = left.member, 0

    for part in parts:
        if part.effect.clauses:
            paid = hp_price(state, member, part.effect, chosen.picks, chosen.effects)
            figures = _figures(state, member, chosen, part.effect) | {"hp_paid": paid}
            left.add_clauses(part, chosen.picks, figures, chosen.named)
            total += paid
    return total
