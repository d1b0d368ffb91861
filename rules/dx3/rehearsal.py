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
from .play.declaring import declare
from .play.figures import Numbers, numbers_of, plain_use
from .play.lasting import offers_of
from .play.leavings import Role
from .play.member import Member
from .play.picking import WithEffects, armed, pick
from .play.stances import Stance
from .play.state import State
from .play.table import Table
from .terms import name_key


@dataclass(frozen=True)
class Rehearsed:
    """A saved combo as it would be used with one skill."""

    combo: Combo
    """With the constant effects' attack power and damage dice."""
    check: Pool | None
    """None if nothing is rolled."""
    attacks: bool
    """Whether it has a damage roll."""
    violations: tuple[Violation, ...]
    """Choices that are still open are not among them."""


class Rehearsal:
    """A character at an encroachment, with its constant effects and, for a combo, what the sheet lists with it."""

    def __init__(self, character: Character, encroachment: int, house_rules: HouseRules) -> None:
        if character.side == "pc":
            character = replace(character, effects=with_automatic(character.effects, character.build().concentrate))
        self.character, self.rules = character, house_rules
        self.member = Member(
            id=character.id, name=character.name, sheet=character, hp=character.max_hp, encroachment=encroachment
        )
        self.state = State(house_rules=house_rules, characters=(self.member,))

    @property
    def initiative(self) -> int:
        return numbers_of(self.state, self.member).initiative

    @property
    def armor(self) -> int:
        return numbers_of(self.state, self.member).armor

    @property
    def max_hp(self) -> int:
        return numbers_of(self.state, self.member).max_hp

    def check(self, skill: str) -> Pool:
        doing = ("dodge", "reaction") if skill == "dodge" else ()
        return Numbers(self.state, Stance(self.member, plain_use(skill, *doing))).pool

    def effects_of(self, saved: SavedCombo, pointer: str) -> list[Effect]:
        return [named(self.character.effects, name, f"{pointer}/effects/{i}") for i, name in enumerate(saved.effects)]

    def skills_of(self, saved: SavedCombo) -> list[str | None]:
        """The skills that the user may pick from."""
        return [saved.choices.skill] if saved.choices.skill else [*Shared(self.effects_of(saved, "")).skills] or [None]

    def _prepared(self, member: Member, saved: SavedCombo) -> Member:
        """After the other actions that the sheet lists with a combo, each used on the character itself."""
        listed = {name_key(name) for name in (saved.figures.includes if saved.figures else ())}
        listed -= {name_key(name) for name in saved.effects}
        for effect in member.sheet.effects:
            if name_key(effect.name) in listed and "constant" not in effect.timings:
                table = Table(replace(self.state, characters=(member,)), Seat("", "gm"), Referee())
                picked = pick(table.state, member, WithEffects(type="use_effects", effects=(effect.name,)))
                done, violations = declare(table, member, picked, GmRuling(), Role(effect.timings[0]))
                if not violations and effect.difficulty != "opposed":
                    left = [offer.effect for offer in offers_of(done.use, member.id, [member.id])]
                    member = replace(member, lasting=(*member.lasting, *done.takes, *left))
        return member

    def use(self, saved: SavedCombo, skill: str | None, ref: Referee) -> Rehearsed:
        saved = replace(saved, choices=replace(saved.choices, skill=skill))
        member = self._prepared(replace(self.member, sheet=replace(self.character, combos=(saved,))), saved)
        picked = pick(self.state, member, WithEffects(type="use_effects", combo=saved.name))
        timing = saved.choices.timing or next(iter(shared_timings(picked.effects)), None)
        role = Role(timing, "dodge", "dodge") if timing == "reaction" else Role(timing)
        if attacks := picked.attacks or (timing == "major" and saved.weapon is not None):
            picked, wielded_with = armed(self.state, member, picked)
            role = Role(timing, "attack", wielded_with)
        table = Table(replace(self.state, characters=(member,)), Seat("", "gm"), ref)
        declared, violations = declare(table, member, picked, GmRuling(), role)
        numbers = Numbers(table.state, declared.equipped)
        combo = numbers.combo
        return Rehearsed(
            combo=combo,
            check=numbers.pool if combo.difficulty != "automatic" and combo.skill is not None else None,
            attacks=attacks and not numbers.bearing.forbidden_by("deal_damage"),
            violations=tuple(found for found in violations if not found.text.key.endswith("/unsettled")),
        )
