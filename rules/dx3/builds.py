"""Builds: which effects a breed may take, and the three that every PC has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ..core.model import model
from ..core.referee import Referee
from .combos.legality import unwaived
from .combos.model import EffectViolation, Waivers, fault
from .effects import MAX_EFFECTS, Effect, Modifiers, at_level
from .house_rules import HouseRules
from .terms import Syndrome, stem_of, word

Breed = Literal["pure", "cross", "tri"]

WARDING = Effect(
    name="ワーディング", max_level=1, timings=("auto",), difficulty="automatic", target="scene", range="sight"
)
RESURRECT = Effect(
    name="リザレクト", max_level=3, timings=("auto",), difficulty="automatic", target="self", range="close"
)
_AUTOMATIC_MAX = {"warding": 1, "resurrect": 3, "concentrate": 3}
_CAP_SHIFT = {"pure": 2, "cross": 0, "tri": -1}


def concentrate(syndrome: Syndrome, level: int = 2) -> Effect:
    return Effect(
        name=f"コンセントレイト:{syndrome}",
        syndrome=syndrome,
        level=level,
        max_level=3,
        timings=("major",),
        skills=("syndrome",),
        cost=2,
        modifiers=Modifiers(critical="-LV", critical_floor=7),
    )


@model
class Build:
    """A PC's syndromes and effects."""

    syndromes: Annotated[tuple[Syndrome, ...], Len(1, 2)]
    """One for a pure breed, or two (シンドローム)."""
    optional_syndrome: Syndrome | None = None
    """A tri breed's third (オプショナルシンドローム)."""
    concentrate: Syndrome
    """The syndrome of the automatic Concentrate (コンセントレイト)."""
    effects: Annotated[tuple[Effect, ...], MaxLen(MAX_EFFECTS)] = ()
    """The effects taken. The automatic ones may be left out."""
    waive: Waivers = ()
    """Rules whose violations the GM sets aside."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""


@model
class BuildEffect(Effect):
    """An effect in a build, with its cap."""

    level_cap: int | None
    """The highest level that this breed may take; null when there is no `max_level`."""
    unchecked: bool
    """Whether its level went unchecked for want of a `max_level`."""
    automatic: bool
    """Whether it is Warding, Resurrect or Concentrate (自動取得エフェクト)."""


@model
class BuildResult:
    """Whether a build is legal."""

    breed: Breed
    """Its breed (ブリード)."""
    legal: bool
    """Whether no rule is broken."""
    violations: tuple[EffectViolation, ...]
    """Every broken rule that the GM did not waive."""
    effects: tuple[BuildEffect, ...]
    """The effects as sent, then the automatic ones that were missing."""


def breed_of(build: Build) -> Breed:
    return "tri" if build.optional_syndrome else "pure" if len(build.syndromes) == 1 else "cross"


def level_cap(effect: Effect, breed: Breed) -> int | None:
    if effect.max_level is None:
        return None
    if effect.syndrome is None:
        return effect.max_level + (max(0, _CAP_SHIFT[breed]) if effect.syndrome_unknown else 0)
    return max(1, effect.max_level + _CAP_SHIFT[breed])


def with_automatic(effects: Sequence[Effect], syndrome: Syndrome) -> tuple[Effect, ...]:
    """The effects, with what the rules fix about the automatic ones filled in, and the missing ones added."""
    filled = []
    for effect in effects:
        stem = stem_of(effect.name)
        if stem in _AUTOMATIC_MAX:
            own = (effect.syndrome or syndrome) if stem == "concentrate" else None
            effect = replace(effect, max_level=_AUTOMATIC_MAX[stem], syndrome=own, syndrome_unknown=False)
        filled.append(effect)
    held = {(stem_of(effect.name), effect.syndrome) for effect in filled}
    automatic = (WARDING, RESURRECT, concentrate(syndrome))
    return (*filled, *(effect for effect in automatic if (stem_of(effect.name), effect.syndrome) not in held))


def _violations(build: Build, effects: Sequence[Effect], breed: Breed) -> Iterator[EffectViolation]:
    own = [*build.syndromes, *([build.optional_syndrome] if build.optional_syndrome else [])]
    if len(set(own)) < len(own):
        yield fault("dx3.build.syndrome/repeated", [], syndromes=[word(syndrome) for syndrome in own])
    if build.optional_syndrome and len(build.syndromes) < 2:
        yield fault("dx3.build.syndrome/optional", [])
    if build.concentrate not in own:
        yield fault("dx3.build.automatic/syndrome", [], syndrome=word(build.concentrate))
    concentrated = set()
    for effect in effects:
        name, cap = [effect.name], level_cap(effect, breed)
        granted = stem_of(effect.name) == "concentrate" and effect.syndrome == build.concentrate
        if effect.syndrome and effect.syndrome not in own and not granted:
            yield fault("dx3.build.syndrome/foreign", name, syndrome=word(effect.syndrome))
        if cap is not None and effect.level > cap:
            yield fault("dx3.build.level", name, level=effect.level, cap=cap, breed=word(breed))
        if effect.pure_only and breed != "pure":
            yield fault("dx3.build.pure_only", name)
        if breed == "tri" and effect.min_encroachment == 100:
            yield fault("dx3.build.tri_100", name)
        if breed == "tri" and effect.min_encroachment == 80 and effect.syndrome == build.optional_syndrome:
            yield fault("dx3.build.optional_80", name)
        if granted and effect.level < 2:
            yield fault("dx3.build.automatic/level", name)
        if stem_of(effect.name) == "concentrate":
            if effect.syndrome in concentrated:
                yield fault("dx3.concentrate", name, syndrome=word(effect.syndrome))
            concentrated.add(effect.syndrome)


def validate_build(build: Build, ref: Referee) -> BuildResult:
    for index, effect in enumerate(build.effects):
        at_level(effect, 0, f"/effects/{index}").check_formulas()
    breed, effects = breed_of(build), with_automatic(build.effects, build.concentrate)
    ref.step("dx3.build.syndrome", breed=word(breed))
    if added := effects[len(build.effects) :]:
        ref.step("dx3.build.automatic", effects=[effect.name for effect in added])
    if unchecked := [effect.name for effect in effects if effect.max_level is None]:
        ref.step("dx3.build.level/unchecked", effects=unchecked)
    violations = unwaived(_violations(build, effects, breed), build.waive, ref)
    if violations:
        ref.summarize("dx3.summary/illegal", subject=word(breed), count=len(violations), first=violations[0].text)
    else:
        ref.summarize("dx3.summary/build", breed=word(breed), count=len(effects))
    listed = (
        BuildEffect(
            **vars(effect),
            level_cap=level_cap(effect, breed),
            unchecked=effect.max_level is None,
            automatic=stem_of(effect.name) in _AUTOMATIC_MAX,
        )
        for effect in effects
    )
    return BuildResult(breed=breed, legal=not violations, violations=tuple(violations), effects=tuple(listed))
