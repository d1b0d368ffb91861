"""The numbers of a combo: what adds up, and the figures of the GM or the sheet that stand in for it."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...core.model import replace
from ...core.referee import Referee
from ...core.wording import Argument, say
from ..checks import BASE_CRITICAL, LOWEST_CRITICAL
from ..effects import at_level, read_cost
from ..encroachment import bonus_at
from ..terms import field_word, word
from .figures import SheetFigures, Tier
from .joining import joined
from .legality import Shared
from .model import ComboCost, Declaration, EffectViolation, Layer, OpenChoice, Source

_NO_FIGURES, _NO_TIER = SheetFigures(), Tier()


def critical_value(modifier: int, floors: Sequence[int]) -> int:
    return max(BASE_CRITICAL + modifier, min(floors, default=LOWEST_CRITICAL), LOWEST_CRITICAL)


def cost_words(cost: ComboCost) -> str:
    return f"{cost.d10}D10+{cost.fixed}".removesuffix("+0") if cost.d10 else str(cost.fixed)


@dataclass(frozen=True)
class Added:
    """What clauses and the effects in force add to a merge, each with the name of its source."""

    terms: Sequence[tuple[str, str, int]] = ()
    """A field, a source and an amount."""
    floors: Sequence[tuple[str, int]] = ()
    levels: Mapping[str, int] = dataclasses.field(default_factory=dict)
    ignoring_armor: Sequence[str] = ()
    bounded: Callable[[Any, int], int] | None = None
    """Keeps a stat within its modifiers' own bounds."""


_NOTHING = Added()


class Sums:
    """The half of a merge in which the user has nothing to pick."""

    def __init__(self, declaration: Declaration, ref: Referee, added: Added = _NOTHING) -> None:
        self.asked, self.ref, self.added = declaration, ref, added
        self.bonus = bonus_at(declaration.encroachment, declaration.origin, declaration.house_rules)
        parts = [at_level(e, self.bonus.level, f"/effects/{i}") for i, e in enumerate(joined(declaration.effects))]
        if added.levels:
            parts = [replace(part, level=max(1, part.level + added.levels.get(part.effect.name, 0))) for part in parts]
        # By name, so that even the explanation is the same in whatever order the effects came.
        self.parts = sorted(parts, key=lambda part: part.effect.name)
        self.effects = [part.effect for part in self.parts]
        self.shared = Shared(self.effects)
        figures = declaration.figures and declaration.figures.counting(self.effects, declaration.in_force)
        self.unknowns = figures.unknowns(self.effects) if figures else []
        self.figures = figures if figures and self.unknowns else _NO_FIGURES
        self.tier = self.figures.tier_at(declaration.encroachment) or _NO_TIER
        self.bad_choices: list[EffectViolation] = []
        self.open_choices: list[OpenChoice] = []
        self.sources: list[Source] = []

    def _credit(self, field: str, layer: Layer, rule: str, effects: Sequence[str] = ()) -> None:
        self.sources.append(Source(field=field, layer=layer, rule=rule, effects=tuple(effects)))

    def _ruled(self, field: str, words: Callable[[Any], Argument] | None = None) -> Any:
        """The GM's value for a field, if there is one."""
        value = getattr(self.asked.gm, field)
        if value is not None:
            self.ref.step("dx3.priority", field=word(field), value=words(value) if words else field_word(field, value))
            self._credit(field, "gm", "dx3.priority")
        return value

    def _explain_unread(self) -> None:
        tier, rule = self.tier, "dx3.combo.sheet_figures"
        if tier is not _NO_TIER:
            variant = "" if tier.covers(self.asked.encroachment) else "/nearest"
            self.ref.step(rule + variant, effects=self.unknowns, encroachment=self.asked.encroachment)
        unread = [effect.name for effect in self.effects if effect.unread]
        if left := [name for name in unread if tier is _NO_TIER or not self.figures.counts(name)]:
            self.ref.step(f"{rule}/none", effects=left)

    def _encroachment(self) -> int:
        dice, level = self.bonus.dice, self.bonus.level
        if dice or level:
            self.ref.step("dx3.encroachment.bonus", encroachment=self.asked.encroachment, dice=dice, level=level)
        if (level or self.added.levels) and self.parts:
            levels = [say("dx3.term/has", name=part.effect.name, values=part.level) for part in self.parts]
            self.ref.step("dx3.combo.level", levels=levels)
        if (ruled := self._ruled("encroachment_dice")) is not None:
            return int(ruled)
        if dice:
            self._credit("encroachment_dice", "rule", "dx3.encroachment.bonus")
        return dice

    def _cost(self) -> ComboCost:
        if (ruled := self._ruled("cost", cost_words)) is not None:
            return ComboCost(fixed=ruled.fixed, d10=ruled.d10)
        paying, fixed, d10 = [], 0, 0
        if written := self.figures.cost:
            paying, fixed, d10 = (
                [e.name for e in self.effects if self.figures.counts(e.name)],
                written.fixed,
                written.d10,
            )
            self.ref.step(
                "dx3.combo.sheet_figures/field", field=word("cost"), value=cost_words(ComboCost(**vars(written)))
            )
        for effect in self.effects:
            if effect.cost and not (written and self.figures.counts(effect.name)):
                cost = read_cost(effect.cost)
                paying.append(effect.name)
                fixed, d10 = fixed + cost.fixed, d10 + cost.d10
        total = ComboCost(fixed=fixed, d10=d10)
        if paying:
            self.ref.step("dx3.combo.cost", effects=paying, total=cost_words(total))
            self._credit("cost", "effect", "dx3.combo.cost", paying)
        return total

    def _terms(self, modifier: str) -> list[tuple[str, int]]:
        return [
            (part.effect.name, value)
            for part in self.parts
            if getattr(part.effect.modifiers, modifier) and (value := part.modifier(modifier))
        ] + [(name, value) for field, name, value in self.added.terms if field == modifier]

    def _floors(self) -> list[tuple[str, int]]:
        own = [(part.effect.name, floor) for part in self.parts if (floor := part.floor()) is not None]
        return [*own, *self.added.floors]

    def _sum(self, field: str, rule: str, from_weapon: int = 0) -> int:
        terms = self._terms(field)
        if (ruled := self._ruled(field)) is not None:
            return int(ruled)
        if (written := getattr(self.tier, field, None)) is not None:
            return self._sum_onto_sheet(field, written, terms)
        if not (terms or from_weapon):
            return 0
        total = sum([value for _, value in terms]) + from_weapon
        total = self.added.bounded("attack", total) if self.added.bounded and field == "attack" else total
        listed = [say("dx3.term/adds", name=name, value=value) for name, value in terms]
        if from_weapon:
            listed.append(say("dx3.term/adds", name=word("weapon"), value=from_weapon))
        self.ref.step(rule, field=word(field), terms=listed, total=total)
        self._credit(field, "effect" if terms else "weapon", rule, [name for name, _ in terms])
        return total

    def _sum_onto_sheet(self, field: str, written: int, terms: Sequence[tuple[str, int]]) -> int:
        added = [(name, value) for name, value in terms if not self.figures.counts(name)]
        total = written + sum(value for _, value in added)
        if written or added:
            listed = [
                say("dx3.term/adds", name=name, value=value) for name, value in [(word("sheet"), written), *added]
            ]
            self.ref.step("dx3.combo.attack_sum", field=word(field), terms=listed, total=total)
        self._credit(field, "sheet", "dx3.combo.sheet_figures", [name for name, _ in added])
        return total

    def critical_terms(self) -> tuple[int, list[int]]:
        """The sum of the critical modifiers, and their floors."""
        terms, written = self._terms("critical"), self.tier.critical_value
        floors = self._floors()
        modifier, limits = sum(value for _, value in terms), [floor for _, floor in floors]
        if written is None:
            return modifier, limits
        known = sum(value for name, value in terms if self.figures.counts(name))
        if critical_value(known, [floor for name, floor in floors if self.figures.counts(name)]) == written:
            return modifier, limits
        # An unread effect has moved the value, and may have a lower floor than those that we know.
        return modifier - known + written - BASE_CRITICAL, [*limits, written] if limits else []

    def _critical(self) -> int:
        terms = self._terms("critical")
        floors = self._floors()
        if (ruled := self._ruled("critical_value")) is not None:
            return int(ruled)
        if self.tier.critical_value is not None:
            self.ref.step("dx3.combo.sheet_figures/field", field=word("critical_value"), value=self.tier.critical_value)
            self._credit("critical_value", "sheet", "dx3.combo.sheet_figures")
            return critical_value(*self.critical_terms())
        modifier = sum([value for _, value in terms])
        value, deciding = critical_value(modifier, [floor for _, floor in floors]), [name for name, _ in terms]
        value = self.added.bounded("critical", value) if self.added.bounded else value
        if value > BASE_CRITICAL + modifier:
            self.ref.step("dx3.combo.critical/floor", modifier=modifier, value=value)
            deciding = [name for name, floor in floors if floor == value]
        elif terms:
            self.ref.step("dx3.combo.critical", modifier=modifier, effects=deciding, value=value)
        else:
            return value
        self._credit("critical_value", "effect" if deciding else "rule", "dx3.combo.critical", deciding)
        return value

    def _flag(self, field: str, rule: str, also: Sequence[str] = ()) -> bool:
        if (ruled := self._ruled(field)) is not None:
            return bool(ruled)
        if having := [*(effect.name for effect in self.effects if getattr(effect, field)), *also]:
            self.ref.step(f"{rule}/kept", effects=having)
            self._credit(field, "effect", rule, having)
        return bool(having)
