"""Merging effects field by field, and recording what decided each."""

from collections.abc import Callable, Sequence
from typing import Any

from ...core.wording import say
from ..effects import Leveled
from ..terms import Count, Meters, Range, Target, family_of, field_word, name_key, word
from .legality import DECLARED_TIMINGS, named_skills, names, unchecked_partners
from .model import Combo, ComboBareHands, Layer, OpenChoice, fault
from .sums import Added as Added
from .sums import Sums
from .sums import cost_words as cost_words
from .sums import critical_value as critical_value

# A value on offer, and the effects that offer it.
Offers = dict[Any, list[str]]

_WIDTHS = {"self": 0, "single": 1, "area": 3, "area_selective": 3, "scene": 4, "scene_selective": 4}
_LENGTHS = {"close": 0, "weapon": 1, "sight": 2}
_HAND_FIELDS = ("attack", "guard", "accuracy")
_PREPARING = ("setup", "initiative", "minor", "cleanup")


def width(target: Target) -> tuple[int, int]:
    return (2, target.count) if isinstance(target, Count) else (_WIDTHS[target], 0)


def length(reach: Range) -> tuple[int, int]:
    return (1, reach.meters) if isinstance(reach, Meters) else (_LENGTHS[reach], -1)


class Merge(Sums):
    """One declaration being merged. It assumes that every conflict is absent or waived."""

    def combo(self) -> Combo:
        encroachment_dice = self._encroachment()
        self._explain_unread()
        attack_kind = self._kind("attack_kind")
        timing = self._timing()
        # A weapon's numbers belong to the attack or guard made with it (dx3.weapon.skill).
        weapon = None if timing in _PREPARING and not attack_kind else self.asked.weapon
        return Combo(
            timing=timing,
            skill=self._skill(),
            difficulty=self._written("difficulty") or self._difficulty(),
            target=self._written("target") or self._target(attacks=attack_kind is not None),
            range=self._written("range") or self._range(),
            cost=self._cost(),
            attack_kind=attack_kind,
            reaction_kind=self._kind("reaction_kind"),
            attack=self._sum("attack", "dx3.combo.attack_sum", weapon.attack if weapon else 0),
            guard=self._sum("guard", "dx3.combo.guard_sum", weapon.guard if weapon else 0),
            dice=self._sum("dice", "dx3.combo.attack_sum"),
            achievement=self._sum("achievement", "dx3.combo.attack_sum", weapon.accuracy if weapon else 0),
            damage_dice=self._sum("damage_dice", "dx3.combo.attack_sum"),
            critical_value=self._critical(),
            encroachment_dice=encroachment_dice,
            excludes_own_engagement=self._flag("excludes_own_engagement", "dx3.combo.own_engagement"),
            ignores_armor=self._flag("ignores_armor", "dx3.damage", self.added.ignoring_armor),
            bare_hands=self._bare_hands(),
        )

    def _written(self, field: str) -> Any:
        """The sheet's value for a field that is not a number, unless the GM or the user has a say in it."""
        value = getattr(self.figures, field, None)
        if value is None or getattr(self.asked.gm, field) is not None or getattr(self.asked.choices, field, None):
            return None
        # An effect added to the sheet's combo may change the field, and then the merge decides.
        added = [effect for effect in self.effects if not self.figures.counts(effect.name)]
        if any(getattr(effect, f"sets_{field}", None) for effect in added):
            return None
        self.ref.step("dx3.combo.sheet_figures/field", field=word(field), value=field_word(field, value))
        self._credit(field, "sheet", "dx3.combo.sheet_figures")
        return value

    def _offers(self, field: str, read: Callable[[Leveled, str], Any] | None = None) -> Offers:
        """What the effects print in a field. `read` works out a value that depends on the level or the weapon."""
        offers: Offers = {}
        for part in self.parts:
            if (printed := getattr(part.effect, field)) is not None:
                offers.setdefault(read(part, field) if read else printed, []).append(part.effect.name)
        return offers

    def _pick(self, field: str, rule: str, offers: Offers, layer: Layer = "effect") -> Any:
        """The GM's value, else the user's pick, else the only offer. Several offers are an open choice."""
        if (ruled := self._ruled(field)) is not None:
            return ruled
        chosen = getattr(self.asked.choices, field)
        if isinstance(chosen, Count) and chosen.count == 1:
            chosen = "single"
        if chosen is not None and chosen not in offers:
            offering = sorted({name for offer in offers.values() for name in offer})
            options = [field_word(field, option) for option in offers] or word(None)
            self.bad_choices.append(
                fault(
                    f"{rule}/not_offered", offering, field=word(field), value=field_word(field, chosen), options=options
                )
            )
            if rule not in self.asked.gm.waive:
                return None
            self._credit(field, "gm", "dx3.priority")
            return chosen
        if len(offers) > 1 and chosen is None:
            self.open_choices.append(OpenChoice(field=field, options=tuple(offers), rule=rule))
            self.ref.step(f"{rule}/open", field=word(field), options=[field_word(field, option) for option in offers])
            return None
        if not offers:
            return None
        value = next(iter(offers)) if chosen is None else chosen
        self._credit(field, "choice" if len(offers) > 1 else layer, rule, offers[value])
        if offers[value]:
            variant = "chosen" if len(offers) > 1 else "merged"
            self.ref.step(f"{rule}/{variant}", field=word(field), value=field_word(field, value), effects=offers[value])
        return value

    def _kind(self, field: str) -> Any:
        offers = self._offers(field)
        return (None if offers else self._written(field)) or self._pick(field, f"dx3.combo.{field}", offers)

    def _timing(self) -> Any:
        # After a waived clash, any effect's timing will do.
        timings = self.shared.timings or [
            timing for timing in DECLARED_TIMINGS if any(timing in effect.timings for effect in self.effects)
        ]
        offers = {timing: [e.name for e in self.effects if timing in e.timings] for timing in timings}
        return self._pick("timing", "dx3.combo.timing", offers)

    def _skill(self) -> Any:
        setters = self.shared.setters
        skills = self.shared.skills or sorted({skill for e in setters for skill in named_skills(e.skills)})
        if (chosen := self.asked.choices.skill) and family_of(chosen) in skills:
            skills = [chosen if skill == family_of(chosen) else skill for skill in skills]
        offers = {}
        for skill in skills:
            kin = (skill, family_of(skill))
            offers[skill] = sorted({e.name for e in setters if not named_skills(e.skills).isdisjoint(kin)})
        skill = self._pick("skill", "dx3.combo.skill", offers)
        if skill and (takers := [e.name for e in self.effects if "syndrome" in e.skills]):
            self.ref.step("dx3.combo.syndrome_partner/takes", effects=takers, skill=word(skill))
            if unknown := unchecked_partners(self.effects):
                self.ref.step("dx3.combo.syndrome_partner/unchecked", effects=unknown)
        return skill

    def _difficulty(self) -> Any:
        offers = self._offers("difficulty")
        if (ruled := self._ruled("difficulty")) is not None or not offers:
            return ruled
        numbers = [offer for offer in offers if isinstance(offer, int)]
        value = "opposed" if "opposed" in offers else max(numbers) if numbers else "automatic"
        self.ref.step("dx3.combo.difficulty", value=word(value), effects=offers[value])
        self._credit("difficulty", "effect", "dx3.combo.difficulty", offers[value])
        return value

    def _unlocked(self, field: str, changes: Offers) -> Offers:
        if changes and (locking := names(e for e in self.effects if field in e.locks)):
            changing = [name for offer in changes.values() for name in offer]
            self.ref.step("dx3.combo.override/locked", field=word(field), locking=locking, effects=changing)
            return {}
        return changes

    def _target(self, attacks: bool) -> Any:
        offers, changes = self._offers("target", Leveled.target), self._offers("sets_target", Leveled.target)
        if changes and "self" in offers:
            changing = [name for offer in changes.values() for name in offer]
            self.ref.step("dx3.combo.self", selves=offers["self"], effects=changing)
        elif changes := self._unlocked("target", changes):
            return self._pick(
                "target", "dx3.combo.override" if self._on_offer("target", changes) else "dx3.combo.target", changes
            )
        if attacks and not offers:
            self.ref.step("dx3.combo.target/default")
            return self._pick("target", "dx3.combo.target", {"single": []}, "rule")
        narrowest = min(map(width, offers), default=None)
        return self._pick("target", "dx3.combo.target", {t: by for t, by in offers.items() if width(t) == narrowest})

    def _on_offer(self, field: str, offers: Offers) -> bool:
        """A pick that is not on offer breaks the field's own rule, whichever rule made the offers."""
        chosen = getattr(self.asked.choices, field)
        return chosen is None or chosen in offers

    def _reach(self, part: Leveled, field: str) -> Range | None:
        weapon, reach = self.asked.weapon, part.range(field)
        return weapon.range if weapon and reach == "weapon" else reach

    def _range(self) -> Any:
        weapon, offers = self.asked.weapon, self._offers("range", self._reach)
        if weapon and any("weapon" in (effect.range, effect.sets_range) for effect in self.effects):
            self.ref.step("dx3.combo.range/weapon", value=word(weapon.range))
        if changes := self._unlocked("range", self._offers("sets_range", self._reach)):
            return self._pick(
                "range", "dx3.combo.override" if self._on_offer("range", changes) else "dx3.combo.range", changes
            )
        shortest = sorted(offers, key=length)
        # An unknown weapon's range cannot be compared with metres.
        unknown = shortest[:1] == ["weapon"] and any(isinstance(reach, Meters) for reach in offers)
        return self._pick("range", "dx3.combo.range", {r: offers[r] for r in shortest[: 2 if unknown else 1]})

    def _bare_hands(self) -> ComboBareHands | None:
        if ruled := self._ruled("bare_hands", lambda hands: say("dx3.term/hands", **vars(hands))):
            return ComboBareHands(**vars(ruled))
        parts = [part for part in self.parts if part.effect.bare_hands]
        if not parts and not any(vars(self.asked.choices.bare_hands).values()):
            return None
        hands = ComboBareHands(**{field: self._hand(field, parts) for field in _HAND_FIELDS})
        return hands if parts else None

    def _hand(self, field: str, parts: Sequence[Leveled]) -> int | None:
        rule, path = "dx3.combo.bare_hands", f"bare_hands.{field}"
        values = {part.effect.name: part.hands(field) for part in parts}
        giving = list(values)
        if chosen := getattr(self.asked.choices.bare_hands, field):
            if picked := [name for name in values if name_key(name) == name_key(chosen)]:
                giving = picked[:1]
            else:
                self.bad_choices.append(
                    fault(f"{rule}/not_offered", giving, field=word(field), value=chosen, options=giving or word(None))
                )
        if len({values[name] for name in giving}) > 1:
            self.open_choices.append(OpenChoice(field=path, options=tuple(giving), rule=rule))
            self.ref.step(f"{rule}/open", field=word(field), options=giving)
            return None
        if not giving:
            return None
        self.ref.step(rule, field=word(field), value=values[giving[0]], effects=giving)
        self._credit(path, "choice" if len(giving) < len(values) else "effect", rule, giving)
        return values[giving[0]]
