"""The figures that a sheet's author worked out for a combo, and when they stand in for ours."""

from collections.abc import Sequence
from typing import Annotated

from annotated_types import Interval, MaxLen

from ...core.model import MAX_NUMBER, Amount, Name, Number, model, replace
from ..checks import LOWEST_CRITICAL
from ..effects import MAX_EFFECTS, Cost, Effect
from ..terms import AttackKind, Difficulty, Range, Target, name_key

MAX_TIERS = 10
TIER_FIELDS = ("dice", "critical_value", "achievement", "attack", "damage_dice")


@model
class Tier:
    """A combo's figures over a span of encroachment (条件). A null figure is left to the merge."""

    min_encroachment: Amount = 0
    """Where the span starts."""
    max_encroachment: Amount | None = None
    """The highest encroachment in it; null has no end."""
    dice: Number | None = None
    """The dice (ダイス) besides the ability and the encroachment bonus."""
    critical_value: Annotated[int, Interval(ge=LOWEST_CRITICAL, le=MAX_NUMBER)] | None = None
    """The critical value (クリティカル値)."""
    achievement: Number | None = None
    """The modifier to the total (達成値修正) besides the skill, the weapon's accuracy included."""
    attack: Number | None = None
    """The whole attack power (攻撃力), the weapon's included."""
    damage_dice: Number | None = None
    """Further d10 in the damage roll."""

    def covers(self, encroachment: int) -> bool:
        highest = encroachment if self.max_encroachment is None else self.max_encroachment
        return self.min_encroachment <= encroachment <= highest


@model
class SheetFigures:
    """What a sheet says of a combo (シート記載の数値). It is used only while something in the combo is `unread`."""

    tiers: Annotated[tuple[Tier, ...], MaxLen(MAX_TIERS)] = ()
    """The figures by encroachment. Where spans overlap, the one that starts latest applies, and then the shortest."""
    includes: Annotated[tuple[Name, ...], MaxLen(3 * MAX_EFFECTS)] = ()
    """The effects that the figures already count, so that they are not added again. Empty is all that are declared.
    Constant effects are always counted, and so are a saved combo's own."""
    unread: Annotated[tuple[Name, ...], MaxLen(3 * MAX_EFFECTS)] = ()
    """What the figures count, besides the declared effects, whose own numbers are unknown."""
    difficulty: Difficulty | None = None
    """The difficulty (難易度)."""
    target: Target | None = None
    """The target (対象)."""
    range: Range | None = None
    """The range (射程)."""
    cost: Cost | None = None
    """The encroachment cost (侵蝕値) of the declared effects that the figures count."""
    attack_kind: AttackKind | None = None
    """The attack that the combo makes."""

    def counting(self, effects: Sequence[Effect], in_force: Sequence[Effect]) -> "SheetFigures":
        """With `includes` spelt out, and holding the constant effects among those in force."""
        if not in_force:
            return self
        own = self.includes or [effect.name for effect in effects]
        counted = [e for e in in_force if "constant" in e.timings or (self.includes and self.counts(e.name))]
        return replace(
            self,
            includes=(*own, *(effect.name for effect in counted)),
            unread=(*self.unread, *(effect.name for effect in counted if effect.unread)),
        )

    def counts(self, name: str) -> bool:
        return not self.includes or name_key(name) in map(name_key, self.includes)

    def unknowns(self, effects: Sequence[Effect]) -> list[str]:
        """What the figures stand in for. With nothing, the merge is complete and they are not used."""
        return [*(effect.name for effect in effects if effect.unread and self.counts(effect.name)), *self.unread]

    def tier_at(self, encroachment: int) -> Tier | None:
        """The tier that covers an encroachment, or else the nearest below it."""
        reached = [tier for tier in self.tiers if tier.min_encroachment <= encroachment]
        if covering := [tier for tier in reached if tier.covers(encroachment)]:
            return min(covering, key=lambda tier: (-tier.min_encroachment, tier.max_encroachment or MAX_NUMBER))
        return max(reached, key=lambda tier: tier.max_encroachment or 0, default=None)
