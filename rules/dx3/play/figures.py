"""A character's numbers as they stand: its sheet, encroachment, and the effects and statuses that bear on it."""

from collections.abc import Callable, Sequence

from ...core.model import replace
from ..characters import Armor
from ..checks import Pool
from ..clauses import Bearing, CreatesArmor, Held, Ignores, Modifies, Stat, value_of
from ..combos.model import Combo, ComboCost
from ..encroachment import Encroachment
from ..house_rules import HouseRules
from ..totals import AMOUNTS, Boost, added, boosted, check_pool, clause_boosts
from .kit import kit_of
from .member import Member
from .stances import Stance, bearing, bonus_of
from .state import State
from .underway import Use

MOVE_BASE = 5

_NO_EFFECTS = Combo(
    timing=None, skill=None, difficulty=None, target=None, range=None, cost=ComboCost(fixed=0, d10=0), attack_kind=None,
    reaction_kind=None, attack=0, guard=0, dice=0, achievement=0, damage_dice=0, critical_value=10,
    encroachment_dice=0, excludes_own_engagement=False, ignores_armor=False, bare_hands=None,
)  # fmt: skip


def plain_use(skill: str | None, *doing: str) -> Use:
    """A check with no effects."""
    combo = replace(_NO_EFFECTS, skill=skill)
    return Use(combo=combo, critical=0, critical_floor=None, ruled=(), effects=(), gives=(), doing=doing)


def standing(member: Member, rules: HouseRules) -> Encroachment:
    return member.sheet.standing(member.encroachment, rules)


class Numbers:
    """One character's numbers in one situation."""

    def __init__(self, state: State, own: Stance, *others: Stance, only: Callable[[Held], bool] | None = None) -> None:
        self.member, self.use = member, use = own
        self.skill = use.combo.skill if use else None
        self.bonus = bonus_of(member, state.house_rules)
        self.bearing: Bearing = bearing(state, own, *others, only=only)
        constants = kit_of(member.sheet).boosts(member.sheet, member.encroachment, self.bonus, self.skill)
        self.plain: list[Boost] = [*(effect for effect in member.lasting if not effect.clauses), *constants]
        """What is in force through effects' own fields, and not through clauses."""
        if self.bearing.permits("ignore_dice_penalties"):
            self.plain = [replace(boost, dice=0) if boost.dice < 0 else boost for boost in self.plain]
        if self.bearing.held and self.bearing.pieces(Ignores):
            self.plain = [
                replace(boost, **{name: 0 for name in AMOUNTS if self.bearing.ignores(boost.name, name)})  # type: ignore[arg-type]
                if not boost.titus
                else boost
                for boost in self.plain
            ]
        self.boosts = [*self.plain, *clause_boosts(self.bearing)]

    def _unless_fixed(self, stat: Stat, value: int) -> int:
        fixed = self.bearing.fixed_at(stat) if self.bearing.held else None
        return max(0, value if fixed is None else fixed)

    @property
    def worn(self) -> Sequence[Armor]:
        """The armor that an effect made, or else the sheet's."""
        if self.bearing.held and self.bearing.forbidden_by("use_items"):
            return []
        for made in self.bearing.pieces(CreatesArmor)[-1:]:
            armor, dodge, initiative = (value_of(size, 0).fixed for size in (made.armor, made.dodge, made.initiative))
            return [Armor(name="", armor=armor, dodge=dodge, initiative=initiative)]
        return [piece for piece in self.member.sheet.armor if piece.name not in self.member.destroyed]

    @property
    def initiative(self) -> int:
        sheet = self.member.sheet
        bare = sheet.initiative - sum(piece.initiative for piece in sheet.armor)
        worn = sum(piece.initiative for piece in self.worn)
        return self._unless_fixed("initiative", bare + worn + added(self.boosts, "initiative"))

    @property
    def armor(self) -> int:
        return self._unless_fixed("armor", sum(piece.armor for piece in self.worn) + added(self.boosts, "armor"))

    @property
    def max_hp(self) -> int:
        return max(1, self.member.sheet.max_hp + self.bearing.total("max_hp").fixed)

    @property
    def movement(self) -> int:
        """The metres of a combat move."""
        return max(0, self.initiative + MOVE_BASE + self.bearing.total("movement").fixed)

    @property
    def dash(self) -> int:
        return max(0, 2 * self.movement + self.bearing.total("dash").fixed)

    def guard(self, rolled: int = 0) -> int:
        """The guard value, with what its dice came to."""
        own = self.use.combo.guard if self.use else 0
        return self._unless_fixed("guard", own + added(self.boosts, "guard", self.use) + rolled)

    @property
    def pool(self) -> Pool:
        sheet, use = self.member.sheet, self.use
        pool = check_pool(sheet, self.bonus, self.skill, self.boosts, use)
        if self.skill and (abilities := self.bearing.abilities):
            own = sheet.ability_for(self.skill, use.ability if use else None)
            pool = replace(pool, pool=pool.pool + max(0, *(getattr(sheet.abilities, one) - own for one in abilities)))
        if use and "dodge" in use.doing:
            pool = replace(pool, modifier=pool.modifier + sum(piece.dodge for piece in self.worn))
        if self.bearing.held:
            pool = replace(pool, critical_value=self.bearing.bounded("critical", pool.critical_value))
        return pool

    @property
    def combo(self) -> Combo:
        """What it declared, as its damage is rolled."""
        assert self.use
        combo = boosted(self.use, self.boosts)
        if self.bearing.held:
            combo = replace(combo, attack=self.bearing.bounded("attack", combo.attack))
        return replace(combo, ignores_armor=True) if self.bearing.permits("ignore_armor") else combo


def _matters_at_rest(held: Held) -> bool:
    what = held.clause.what
    return not isinstance(what, Modifies) or what.stat in ("initiative", "max_hp", "armor", "movement", "dash")


def numbers_of(state: State, member: Member) -> Numbers:
    """At rest, without the clauses for rolls. Every view asks this of every character, so it does little."""
    return Numbers(state, Stance(member), only=_matters_at_rest)
