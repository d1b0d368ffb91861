"""What a session would roll for a character, asked without one. Exports and imports get their figures here."""

from dataclasses import dataclass, replace

from ..core.play import Seat
from ..core.referee import Referee
from ..core.wording import Violation
from .builds import with_automatic
from .characters import Character, SavedCombo, named
from .checks import Pool
from .combos.legality import Shared, shared_timings
from .combos.model import Combo, GmRuling
from .effects import Effect
from .house_rules import HouseRules
from .play.declaring import WithEffects, declare, pick
from .play.figures import armor_of, in_force, initiative_of, pool_of
from .play.state import Member, State
from .play.table import Table
from .play.uses import _armed
from .totals import boosted


@dataclass(frozen=True)
class Rehearsed:
    """A saved combo as it would be used with one skill."""

    combo: Combo
    """With the constant effects' attack power and damage dice."""
    check: Pool | None
    """None if nothing is rolled."""
    attacks: bool
    violations: tuple[Violation, ...]
    """Choices that are still open are not among them."""


class Rehearsal:
    """A character at an encroachment, with its constant effects and nothing else in force."""

    def __init__(self, character: Character, encroachment: int, house_rules: HouseRules) -> None:
        if character.side == "pc":
            character = replace(character, effects=with_automatic(character.effects, character.build().concentrate))
        self.character, self.rules = character, house_rules
        self.member = Member(
            id=character.id, name=character.name, sheet=character, hp=character.max_hp, encroachment=encroachment
        )

    @property
    def initiative(self) -> int:
        return initiative_of(self.member, self.rules)

    @property
    def armor(self) -> int:
        return armor_of(self.member, self.rules)

    def check(self, skill: str) -> Pool:
        return self._dodging(pool_of(self.member, self.rules, skill), skill)

    def _dodging(self, pool: Pool, skill: str | None) -> Pool:
        worn = sum(piece.dodge for piece in self.character.armor) if skill == "dodge" else 0
        return replace(pool, modifier=pool.modifier + worn)

    def effects_of(self, saved: SavedCombo, pointer: str) -> list[Effect]:
        return [named(self.character.effects, name, f"{pointer}/effects/{i}") for i, name in enumerate(saved.effects)]

    def skills_of(self, saved: SavedCombo) -> list[str | None]:
        """The skills that the user may pick from."""
        return [saved.choices.skill] if saved.choices.skill else [*Shared(self.effects_of(saved, "")).skills] or [None]

    def use(self, saved: SavedCombo, skill: str | None, ref: Referee) -> Rehearsed:
        saved = replace(saved, choices=replace(saved.choices, skill=skill))
        member = replace(self.member, sheet=replace(self.character, combos=(saved,)))
        command = WithEffects(type="use_effects", combo=saved.name)
        picked = pick(member, command)
        timings = shared_timings(picked.effects)
        timing = saved.choices.timing or next(iter(timings), None)
        contested = "dodge" if timing == "reaction" else None
        if attacks := picked.attacks or (timing == "major" and saved.weapon is not None):
            picked, contested = _armed(member, picked)
        table = Table(State(house_rules=self.rules, characters=(member,)), command, Seat("", "gm"), ref)
        use, violations = declare(table, member, picked, GmRuling(), timing, contested)
        combo = boosted(use, in_force(member, self.rules, use.combo.skill))
        rolls = combo.difficulty != "automatic" and combo.skill is not None
        return Rehearsed(
            combo=combo,
            check=self._dodging(pool_of(member, self.rules, combo.skill, use), combo.skill) if rolls else None,
            attacks=attacks,
            violations=tuple(found for found in violations if not found.text.key.endswith("/unsettled")),
        )
