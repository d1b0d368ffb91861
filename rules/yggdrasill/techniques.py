"""Techniques (能力応用技) and the effects that they leave. The table supplies every number."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from typing import Annotated, Literal
from unicodedata import normalize

from annotated_types import Interval, MaxLen

from ..core.errors import Invalid
from ..core.model import Amount, Name, Named, Number, model
from .ae import Parameter
from .attacks import AttackPower
from .initiative import MAX_CHARACTERS

FewDice = Annotated[int, Interval(ge=0, le=100)]
Figure = Literal["hit", "evade", "skill"]
Span = Annotated[
    Literal["round", "scene", "released"],
    Named("YggdrasillSpan", "An effect lasts to the end of a `round` or `scene`, or until it is `released` (解除)."),
]
TechniqueKind = Annotated[
    Literal["attack", "reaction", "power", "skill", "support", "territory"],
    Named(
        "YggdrasillTechniqueKind",
        "What a technique is for: an `attack`, a `reaction`, a `power` that takes the turn without attacking, a "
        "`skill` check, `support` by a link burst, or a `territory` (テリトリー).",
    ),
]
Recipient = Annotated[Literal["user", "targets"], Named("YggdrasillRecipient", "Whom an effect is left on.")]
Unlinkable = Annotated[
    Literal["heavy_defense", "nullifying", "reflection", "perfect", "special_arms"],
    Named(
        "YggdrasillUnlinkable", "What no link burst carries: 重防御, 無効化系, リフレクション, パーフェクト, 特殊武装."
    ),
]


@model
class Bonus:
    """What a power or a lasting effect does to the numbers, as the table reads it."""

    check: Number = 0
    """Added to hit, evade and skill rolls alike."""
    check_dice: FewDice = 0
    """D6 added to those rolls."""
    hit: Number = 0
    """Added to hit rolls (命中) alone."""
    evade: Number = 0
    """Added to evade rolls (回避) alone."""
    skill: Number = 0
    """Added to skill rolls (技能判定) alone."""
    damage: Number = 0
    """Added to the attack roll."""
    damage_dice: FewDice = 0
    """D6 added to the attack roll."""
    defense: Number = 0
    """Added to defense or mental resistance."""


FIGURES = tuple(field.name for field in fields(Bonus))


def figures_of(bonus: Bonus) -> dict[str, int]:
    return {name: getattr(bonus, name) for name in FIGURES}


def summed(parts: Iterable[Bonus], drawbacks_only: bool = False) -> Bonus:
    totals = dict.fromkeys(FIGURES, 0)
    for part in parts:
        for name, amount in figures_of(part).items():
            totals[name] += min(amount, 0) if drawbacks_only else amount
    return Bonus(**totals)


@model
class Release:
    """The two values of a release check (解除判定)."""

    value: Number
    """The value recorded with the effect."""
    own_value: Number = 0
    """The value that the affected character rolls with."""
    parameter: Parameter | None = None
    """A parameter of the affected character's, added to `own_value`."""


@model
class LeftEffect(Bonus):
    """A lasting effect that a technique leaves. Using the technique again renews it, and does not stack it."""

    on: Recipient = "targets"
    """Who gets it. An attack's `targets` are those that it hits, and a territory's are everybody in the battle."""
    name: Name | None = None
    """Its name; the technique's if left out."""
    until: Span = "round"
    """How long it lasts. A territory's always ends with the round."""
    rounds: Annotated[int, Interval(ge=1, le=1_000)] = 1
    """For `round`: how many, counting the present one."""
    release: Release | None = None
    """How it is shaken off before that."""


@model
class Technique(Bonus):
    """A technique (能力応用技) or weapon, whose numbers are taken on trust.

    In a command, `{"name": …}` alone is the technique of that name on the user's sheet. Any other field that is given,
    and not at its default, replaces the sheet's.
    """

    name: Name
    """Its name."""
    kind: TechniqueKind | None = None
    """What it is offered for. If left out, that follows from its numbers."""
    pp_cost: Amount = 0
    """The PP that it costs."""
    attack: AttackPower | None = None
    """Its attack roll, in place of the sheet's `power_attack`."""
    mental: bool = False
    """An attack with it is a mental one (精神発動)."""
    weapon: bool = False
    """It is no power, so the symptom 能力異常 cannot make it fail."""
    max_targets: Annotated[int, Interval(ge=1, le=MAX_CHARACTERS)] | None = None
    """How many targets it may have. If left out: one on a sheet, and any number otherwise."""
    healing: AttackPower | None = None
    """The HP that it restores, as dice and a fixed part, when used by `use_power` or a link burst."""
    leaves: Annotated[tuple[LeftEffect, ...], MaxLen(5)] = ()
    """The lasting effects that it leaves."""
    traits: Annotated[tuple[Unlinkable, ...], MaxLen(5)] = ()
    """Any of these that it has, which bar it from a link burst."""

    @property
    def purpose(self) -> TechniqueKind:
        if self.kind:
            return self.kind
        if self.attack or self.mental or self.hit or self.damage or self.damage_dice:
            return "attack"
        if self.defense or self.evade:
            return "reaction"
        return "skill" if self.skill or self.check or self.check_dice else "power"


def folded(name: str) -> str:
    """A name without the width, case, spaces and brackets that differ from one typist to the next."""
    return "".join(normalize("NFKC", name).casefold().split()).strip("「」『』【】《》")


def find_technique(known: Sequence[Technique], name: str) -> Technique | None:
    wanted = folded(name)
    return next((technique for technique in known if folded(technique.name) == wanted), None)


def look_up(known: Sequence[Technique], named: Technique, pointer: str) -> Technique:
    """The technique that a command means, among those on a sheet."""
    bare = vars(Technique(name=named.name))
    given = {field: value for field, value in vars(named).items() if value != bare[field]}
    if own := find_technique(known, named.name):
        return replace(replace(own, max_targets=own.max_targets or 1), **given)
    if known and not given:
        # A name without numbers would do nothing, so it is a slip.
        raise Invalid(pointer, "ygg.input/no_technique", name=named.name, known=[one.name for one in known])
    return named


def single_use(technique: Technique) -> Technique:
    """What a link burst makes of a technique: the figures that it would leave on its targets apply once (単発化)."""
    once = summed([technique, *(left for left in technique.leaves if left.on == "targets")])
    return Technique(name=technique.name, pp_cost=technique.pp_cost, **figures_of(once))  # type: ignore[arg-type]
