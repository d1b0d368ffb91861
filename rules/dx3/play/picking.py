"""From the names in a command to the effects and the weapon on a sheet."""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import MaxLen

from ...core.errors import Invalid
from ...core.model import Name, model, replace
from ...core.play import Command, find
from ..characters import SheetWeapon, named
from ..clauses import Aims, Covers, Inflicts
from ..combos.figures import SheetFigures
from ..combos.joining import joined
from ..combos.legality import Shared
from ..combos.model import Choices, GmRuling
from ..effects import MAX_EFFECTS, Effect
from ..terms import Ability
from .choosing import chosen_by
from .counting import servants_of
from .gear import HANDS, bare_hands, best_for_attack, created_weapons, is_hands, may_use_items, skill_of, weapons_of
from .member import Member
from .state import State
from .underway import Picks

_NO_RULING, _NO_CHOICES = GmRuling(), Choices()


@model
class WithEffects(Command):
    """A command that names effects from a sheet."""

    combo: Name | None = None
    """A saved combo (コンボ), whose effects, weapon and choices are used."""
    effects: Annotated[tuple[Name, ...], MaxLen(MAX_EFFECTS)] = ()
    """Effects from the sheet, besides the saved combo's. `Concentrate` alone will do where there is only one."""
    weapon: Name | None = None
    """A weapon from the sheet (武器), or the effect that made one. With none, an attack or a guard uses a weapon that a
    clause has made, or else the bare hands."""
    best_weapon: bool = False
    """Whether, with no weapon named, to use the best one that suits."""
    choices: Choices = Choices()
    """The user's picks, where the rules leave a choice."""
    picks: Picks = Picks()
    """The user's picks, where its effects' clauses leave one."""
    gm: GmRuling = GmRuling()
    """The GM's ruling (ゴールデンルール); GMs only."""

    @property
    def ruled(self) -> bool:
        return self.gm != _NO_RULING


@dataclass(frozen=True)
class Picked:
    """What a command picked from the sheet."""

    effects: tuple[Effect, ...]
    weapon: SheetWeapon | None
    choices: Choices
    picks: Picks
    best_weapon: bool = False
    combo: str | None = None
    ability: Ability | None = None
    figures: SheetFigures | None = None
    named: dict[str, str] = field(default_factory=dict)
    """What its effects had the user choose, by kind."""
    aims: tuple[Aims, ...] = ()
    """What changes its target or range, for an action with no effect to carry the change."""
    other_weapons: tuple[str, ...] = ()
    """Those whose numbers are added into `weapon`."""
    targets: tuple[str, ...] = ()
    """Those whom the command names."""

    @property
    def attacks(self) -> bool:
        return any(source and source.attack_kind for source in (*self.effects, self.figures))


def _weapon(state: State, member: Member, name: str, pointer: str) -> SheetWeapon:
    if is_hands(name):
        return HANDS
    if name in member.destroyed:
        raise Invalid(pointer, "dx3.input/destroyed", name=name)
    return named(weapons_of(state, member), name, pointer)


def pick(state: State, member: Member, command: WithEffects) -> Picked:
    picked = _from_the_sheet(state, member, command)
    if not any(effect.clauses for effect in picked.effects):
        return picked
    _check_servant(state, member, picked)
    targets = getattr(command, "targets", ())
    chosen = chosen_by(state, member, picked.effects, command.picks.name, targets)
    return replace(picked, effects=joined(picked.effects), named=chosen, targets=targets)


def _check_servant(state: State, member: Member, picked: Picked) -> None:
    """A mistaken id must not use up another servant than the one that was meant."""
    clauses = [clause for effect in picked.effects for clause in effect.clauses]
    id, names_another = picked.picks.character, any(isinstance(one.what, Inflicts | Covers) for one in clauses)
    if id and not names_another and any(one.to == "servant" and not one.what.stays for one in clauses):
        find(servants_of(state, member.id), id, "/picks/character")


def _from_the_sheet(state: State, member: Member, command: WithEffects) -> Picked:
    sheet, choices = member.sheet, command.choices
    effects = [named(sheet.effects, name, f"/effects/{index}") for index, name in enumerate(command.effects)]
    weapon = _weapon(state, member, command.weapon, "/weapon") if command.weapon else None
    if not command.combo:
        return Picked(tuple(effects), weapon, choices, command.picks, command.best_weapon)
    saved = named(sheet.combos, command.combo, "/combo")
    own = [named(sheet.effects, name, "/combo") for name in saved.effects]
    weapon = weapon or (_weapon(state, member, saved.weapon, "/combo") if saved.weapon else None)
    choices = replace(saved.choices, **{k: v for k, v in vars(choices).items() if v != getattr(_NO_CHOICES, k)})
    figures = sheet.figures_for(saved, own)
    return Picked(
        (*effects, *own), weapon, choices, command.picks, command.best_weapon, saved.name, saved.ability, figures
    )


def _to_hand(state: State, member: Member, picked: Picked) -> list[SheetWeapon]:
    if not may_use_items(state, member):
        return []
    return weapons_of(state, member) if picked.best_weapon else created_weapons(state, member)


def armed(state: State, member: Member, picked: Picked) -> tuple[Picked, str]:
    """An attack's weapon, and the skill that goes with it. An RC attack, say, uses no hands."""
    weapon, effects = picked.weapon, picked.effects
    if weapon and not is_hands(weapon.name):
        return picked, skill_of(weapon)
    hands = bare_hands(state, member, effects)
    if not weapon:
        skills = [picked.choices.skill] if picked.choices.skill else Shared(effects).skills
        kind = next((effect.attack_kind for effect in effects if effect.attack_kind), None)
        weapon = best_for_attack([*_to_hand(state, member, picked), hands], skills, kind)
        if weapon is None:
            return picked, "ranged"
        # An effect with a range of its own strikes by itself, so the bare hands' weakness does not come into it.
        if weapon is HANDS and effects and all(effect.range not in ("weapon", None) for effect in effects):
            weapon = replace(HANDS, attack=0)
        return replace(picked, weapon=weapon), skill_of(weapon)
    return replace(picked, weapon=hands), skill_of(hands)


def guarding(state: State, member: Member, picked: Picked) -> Picked:
    """With the weapon that a guard uses."""
    if picked.weapon and not is_hands(picked.weapon.name):
        return picked
    weapons = [bare_hands(state, member), *([] if picked.weapon else _to_hand(state, member, picked))]
    return replace(picked, weapon=max(weapons, key=lambda weapon: weapon.guard))
