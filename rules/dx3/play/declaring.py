"""From the names in a command to a combo, with every rule that it breaks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import MaxLen

from ...core.model import Name, model
from ...core.play import Command
from ...core.wording import Violation, violation
from ..characters import SheetWeapon, named
from ..combos.figures import SheetFigures
from ..combos.legality import Shared, unwaived
from ..combos.merge import Merge
from ..combos.model import Choices, Combo, Declaration, GmRuling
from ..combos.resolve import settle_merge
from ..effects import MAX_EFFECTS, BareHands, Effect, Leveled, Modifiers, at_level
from ..terms import Ability, Timing, name_key, stem_of, word
from ..totals import declared
from .figures import as_lasting, bonus_of, spent, standing, times_used
from .state import Lasting, Member, Span, Use, UseCount
from .table import Table

_BARE_HANDS = ("barehands", "素手")
# With no check of their own to modify, effects at these timings modify what comes next.
_DEFAULT_SPANS: dict[str | None, Span] = {
    "auto": "action",
    "minor": "main_process",
    "setup": "round",
    "initiative": "round",
    "cleanup": "round",
}


@model
class WithEffects(Command):
    """A command that names effects from a sheet."""

    combo: Name | None = None
    """A saved combo (コンボ), whose effects, weapon and choices are used."""
    effects: Annotated[tuple[Name, ...], MaxLen(MAX_EFFECTS)] = ()
    """Effects from the sheet, besides the saved combo's. `Concentrate` alone will do where there is only one."""
    weapon: Name | None = None
    """A weapon from the sheet (武器). With none, a melee attack or a guard uses the bare hands."""
    choices: Choices = Choices()
    """The user's picks, where the rules leave a choice."""
    gm: GmRuling = GmRuling()
    """The GM's ruling (ゴールデンルール); GMs only."""

    @property
    def ruled(self) -> bool:
        return self.gm != GmRuling()


@dataclass(frozen=True)
class Picked:
    """What a command picked from the sheet."""

    effects: tuple[Effect, ...]
    weapon: SheetWeapon | None
    choices: Choices
    ability: Ability | None = None
    figures: SheetFigures | None = None

    @property
    def attacks(self) -> bool:
        return any(source and source.attack_kind for source in (*self.effects, self.figures))


def pick(member: Member, command: WithEffects) -> Picked:
    sheet, choices = member.sheet, command.choices
    effects = [named(sheet.effects, name, f"/effects/{index}") for index, name in enumerate(command.effects)]
    weapon = named(sheet.weapons, command.weapon, "/weapon") if command.weapon else None
    if command.combo:
        saved = named(sheet.combos, command.combo, "/combo")
        own = [named(sheet.effects, name, "/combo") for name in saved.effects]
        weapon = weapon or (named(sheet.weapons, saved.weapon, "/combo") if saved.weapon else None)
        choices = replace(saved.choices, **{k: v for k, v in vars(choices).items() if v != getattr(Choices(), k)})
        return Picked((*effects, *own), weapon, choices, saved.ability, sheet.figures_for(saved, own))
    return Picked(tuple(effects), weapon, choices)


def in_hand(member: Member, weapon: SheetWeapon | None) -> SheetWeapon:
    """The weapon, or the bare hands: as the latest effect left them, else as the sheet lists them, else all 0."""
    if weapon and name_key(weapon.name) not in _BARE_HANDS:
        return weapon
    replaced = next((effect.bare_hands for effect in reversed(member.lasting) if effect.bare_hands), None)
    listed = next((weapon for weapon in member.sheet.weapons if name_key(weapon.name) in _BARE_HANDS), None)
    if listed and not replaced:
        return listed
    return SheetWeapon(name=_BARE_HANDS[0], range="close", **vars(replaced or BareHands()))


def _span(effect: Effect, timing: Timing | None, contest: bool) -> Span | None:
    if effect.duration or effect.bare_hands:
        return effect.duration or "scene"
    if effect.rolled:
        return _DEFAULT_SPANS.get(timing, "action")
    return None if contest or effect.modifiers == Modifiers() else _DEFAULT_SPANS.get(timing)


def _for_user(effect: Effect) -> bool:
    """Whether what an effect leaves goes to its user, whomever the combo is aimed at (dx3.combo.self)."""
    return effect.target == "self" or (effect.target is None and effect.bare_hands is not None)


def _gives(member: Member, parts: Iterable[tuple[Leveled, Span]], combo: Combo) -> tuple[Lasting, ...]:
    hands = BareHands(**{k: v or 0 for k, v in vars(combo.bare_hands).items()}) if combo.bare_hands else None
    return tuple(
        replace(
            as_lasting(part, span),
            hidden=member.hidden,
            rolled=part.effect.rolled,
            bare_hands=hands if part.effect.bare_hands else None,
        )
        for part, span in parts
    )


def declare(
    table: Table,
    member: Member,
    picked: Picked,
    gm: GmRuling,
    timing: Timing | None,
    skill: str | None = None,
    any_skill: bool = False,
) -> tuple[Use, list[Violation]]:
    """`skill` is given for an attack or a reaction: it is used where the effects leave the skill open.

    With `any_skill`, the user may name another in its place.
    """
    level = bonus_of(member, table.rules).level
    spans = [_span(effect, timing, contest=skill is not None) for effect in picked.effects]
    # What lasts goes to the targets, and so takes no part in the user's own check.
    acting = [replace(e, modifiers=Modifiers()) if span else e for e, span in zip(picked.effects, spans, strict=True)]
    choices, offered = replace(picked.choices, timing=timing), Shared(acting).skills
    faults = list(spent(member, picked.effects, table.rules))
    if skill and not any(effect.skills for effect in acting):
        if choices.skill not in (None, skill) and not any_skill:
            faults.append(
                violation(
                    "dx3.combo.skill/not_offered", field=word("skill"), value=word(choices.skill), options=word(skill)
                )
            )
        skill, choices = choices.skill or skill, replace(choices, skill=None)
    elif skill in offered:
        choices = replace(choices, skill=choices.skill or skill)
    declaration = Declaration(
        effects=tuple(acting),
        **vars(standing(member, table.rules)),
        figures=picked.figures,
        weapon=picked.weapon and member.sheet.weapon_at(picked.weapon, level),
        choices=choices,
        gm=gm,
    )
    merge = Merge(declaration, table.ref)
    with table.private(member):
        combo, violations = settle_merge(merge)
        violations += unwaived(faults, gm.waive, table.ref)
    if any(stem_of(effect.name) == "resurrect" for effect in acting):
        violations.append(violation("dx3.resurrect/command"))
    parts = [at_level(effect, level) for effect in acting]
    lasting = [(at_level(e, level), span) for e, span in zip(picked.effects, spans, strict=True) if span]
    # A combo has no armor of its own, so a reaction's stays on its user until the damage is taken.
    armor = [(part, part.modifier("armor")) for part in parts if timing in ("reaction", "auto")]
    braced = [Lasting(name=part.effect.name, until="action", armor=value) for part, value in armor if value]
    timed = replace(combo, timing=combo.timing or timing, skill=combo.skill or skill)
    use = Use(
        **vars(declared(merge, timed, picked.ability)),
        effects=tuple(effect.name for effect in acting),
        gives=_gives(member, (pair for pair in lasting if not _for_user(pair[0].effect)), combo),
        keeps=(*_gives(member, (pair for pair in lasting if _for_user(pair[0].effect)), combo), *braced),
    )
    return use, violations


def count_uses(table: Table, id: str, effects: Iterable[Effect]) -> None:
    for effect in effects:
        # Outside a battle there is no round to count in.
        if effect.use_limit and (table.state.round or effect.use_limit.per != "round"):
            member = table[id]
            count = UseCount(effect=effect.name, per=effect.use_limit.per, times=times_used(member, effect) + 1)
            others = (other for other in member.uses if name_key(other.effect) != name_key(effect.name))
            table.change(id, uses=(*others, count))
