"""The weapon, skill, ability or effect that an effect has its user name (選択した〜)."""

from collections.abc import Sequence

from ...core.errors import Invalid
from ...core.wording import Argument
from ..clauses import BARE_HANDS
from ..effects import Effect
from ..terms import ABILITY_OF, name_key, word
from .gear import weapons_of
from .labels import effect_word
from .member import Member
from .state import State

_SECRET = ("weapon", "effect")


def kinds_of_choice(effects: Sequence[Effect]) -> dict[str, bool]:
    """Each kind of thing that is to be named, and whether it is the target's."""
    return {one.choice: one.to == "target" for effect in effects for one in effect.clauses if one.choice}


def candidates(state: State, owner: Member, kind: str, declared: Sequence[Effect] = ()) -> list[str]:
    """The likeliest first: the strongest weapon, the best skill or ability, an effect that is declared with it."""
    sheet = owner.sheet
    if kind == "weapon":
        return [*(one.name for one in sorted(weapons_of(state, owner), key=lambda one: -one.attack)), BARE_HANDS]
    if kind == "skill":
        skills = dict.fromkeys([*(known.skill for known in sheet.skills), *ABILITY_OF])
        return sorted(skills, key=lambda skill: (-sheet.skill_level(skill), -sheet.ability_for(skill)))
    if kind == "ability":
        return sorted(vars(sheet.abilities), key=lambda ability: -getattr(sheet.abilities, ability))
    others = (effect for effect in (*declared, *reversed(sheet.effects)) if not kinds_of_choice([effect]))
    return list(dict.fromkeys(effect.name for effect in others))


def choice_word(kind: str, name: str) -> Argument:
    if kind == "effect":
        return effect_word(name)
    return name if kind == "weapon" and name != BARE_HANDS else word(name)


def chosen_by(
    state: State, user: Member, effects: Sequence[Effect], named: str | None, targets: Sequence[str]
) -> dict[str, str]:
    """By kind. What the user has not named is the likeliest."""
    target = next((one for one in state.present if one.id in targets and not (one.hidden or one.unseen)), user)
    offers = {
        kind: candidates(state, target if theirs else user, kind, effects)
        for kind, theirs in kinds_of_choice(effects).items()
    }
    if named and any(one.hidden and one.id in targets for one in state.present):
        # What a hidden character has is not for a refusal to tell.
        offers |= {kind: [named] for kind, theirs in kinds_of_choice(effects).items() if theirs and kind in _SECRET}
    matches = {kind: [one for one in names if name_key(one) == name_key(named or "")] for kind, names in offers.items()}
    if named and offers and not any(matches.values()):
        raise Invalid("/picks/name", "dx3.input/choice", options=[one for names in offers.values() for one in names])
    return {kind: (matches[kind] or names)[0] for kind, names in offers.items() if names}
