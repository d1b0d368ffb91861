"""What, of the kind that stays in force: modifiers, bans, permissions and created items."""

from typing import Annotated, ClassVar, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid
from ...core.model import Name, Named, model
from ...core.wording import Phrase
from ..formulas import Formula
from ..terms import AttackKind, Skill, WeaponRange, word
from .amounts import Size, at, has_dice, size_words
from .conditions import Status
from .piece import Piece
from .words import joined, phrase

Stat = Annotated[
    Literal[
        "dice", "critical", "achievement", "attack", "damage", "guard", "armor", "damage_taken", "reduction",
        "initiative", "movement", "max_hp", "level", "uses", "healing", "cost", "hp_price", "targets", "dash",
        "servants", "backtrack",
    ],
    Named(
        "Dx3Stat",
        "A number that a clause modifies. `damage` is added to the recipient's damage rolls and `damage_taken` to those "
        "against it. `reduction` comes off the HP that it loses, after armor and guard. `movement` is a combat move's "
        "metres, and `dash` what a dash has beyond twice that. `servants` is how many it may have, and `backtrack` its "
        "backtrack's dice. The rest belong to each of its effects that meets the clause's conditions: its `level`, "
        "which adds no uses; its `uses`, under every limit; the HP that its `healing` restores; its encroachment "
        "`cost`; the HP of its `pay` (`hp_price`); and how many `targets` it has, where it has one or a number.",
    ),
]  # fmt: skip
ROLLED_STATS = ("achievement", "attack", "damage", "guard", "damage_taken", "reduction", "healing")
OF_THE_DECLARATION = ("level", "cost", "hp_price", "targets")
"""These are settled as an effect is declared."""

Ban = Annotated[
    Literal[
        "dodge", "guard", "react", "reaction_effects", "auto_effects", "minor", "attack", "move", "cover",
        "be_covered", "deal_damage", "take_damage", "reduce_damage", "spare_hated", "use_items", "take_statuses",
        "be_cured", "be_moved", "be_failed", "be_healed", "be_destroyed", "be_dispelled", "be_retargeted",
        "be_targeted", "use_effects", "major", "escape", "fly", "shake_off",
    ],
    Named(
        "Dx3Ban",
        "What the recipient cannot do. `guard` also bars the guard value of whoever covers it. With `deal_damage` its "
        "attack has no damage roll, and with `take_damage` the HP damage that it takes is 0. With `spare_hated` its "
        "attack must include the character that it hates. With `use_items` it has only its bare hands, and no armor "
        "is worn. From `take_statuses` to `be_retargeted`, effects cannot do that to it, its items or its action, "
        "though its own still move it. With `be_targeted` no major action of another's can name it. `use_effects` bars "
        "each effect that meets the clause's conditions, and `shake_off` ending a bad status with an action.",
    ),
]  # fmt: skip
Permission = Annotated[
    Literal[
        "ignore_armor", "ignore_dice_penalties", "ignore_statuses", "guard_anyway", "escape", "under_pressure",
        "flight", "stealth", "blockade", "items_anyway", "between_battles", "while_absent", "ignore_restriction",
        "own_engagement", "move_anywhere", "unblocked", "cover_afar", "find_hidden", "overed", "act_from_place",
        "act_from_servant", "while_downed",
    ],
    Named(
        "Dx3Permission",
        "What the recipient may do. `guard_anyway` beats a ban on guarding or reacting. `escape` lets its combat moves "
        "leave enemies (離脱). `under_pressure` lets this effect be used under 重圧. `flight` (飛行状態) and `stealth` "
        "(隠密状態) are states, and `blockade` (封鎖) closes its engagement. `items_anyway` beats a ban on items. "
        "`between_battles` lets this effect be used outside a battle whatever its timing, once a scene, and "
        "`while_absent` from outside the scene. `ignore_restriction` lifts effects' encroachment 制限, and "
        "`own_engagement` their ban on engaged targets. Its moves go any distance with `move_anywhere`, and past a "
        "blockade with `unblocked`. `cover_afar` covers in any engagement, `find_hidden` beats stealth and "
        "`be_targeted`, and `overed` counts as an Overed. With `act_from_place` it may aim as if from the engagement "
        "in `picks.engagement`, and with `act_from_servant` from a servant's. With `while_downed` it acts and reacts "
        "at 0 HP.",
    ),
]  # fmt: skip


def _narrowed(text: Phrase, statuses: tuple[Status, ...]) -> Phrase:
    names = [phrase(f"status.{status}") for status in statuses]
    return phrase("only", text=text, what=joined(names, "and")) if names else text


@model
class Modifies(Piece):
    """Add to a number (修正), or fix it."""

    stays: ClassVar = True
    sizes: ClassVar = ("amount", "floor", "ceiling")

    type: Literal["modify"]
    stat: Stat
    """Which number."""
    amount: Size
    """What is added. Only a total, attack power, damage, a guard, a reduction and healing take dice."""
    floor: Formula | None = None
    """With `critical`, the lowest critical value that it allows (下限値). With `attack` or `achievement`, the least to
    which it brings the attack power or the total (最低)."""
    ceiling: Formula | None = None
    """With `critical`, the most to which it raises the critical value."""
    fixes: bool = False
    """With `initiative`, `armor`, `guard`, `cost` or `hp_price`: the number becomes `amount`, whatever else modifies it."""

    def __post_init__(self) -> None:
        if has_dice(self.amount) and (self.fixes or self.stat not in ROLLED_STATS):
            raise Invalid("/amount/d10", "dx3.clause/bad.dice", stats=ROLLED_STATS)
        if self.floor is not None and self.stat not in (floored := ("critical", "attack", "achievement")):
            raise Invalid("/floor", "dx3.clause/bad.only_with", values=floored)
        if self.ceiling is not None and self.stat != "critical":
            raise Invalid("/ceiling", "dx3.clause/bad.only_with", values=["critical"])
        if self.fixes and self.stat not in (fixable := ("initiative", "armor", "guard", "cost", "hp_price")):
            raise Invalid("/fixes", "dx3.clause/bad.only_with", values=fixable)

    def says(self, level: int) -> Phrase:
        amount = size_words(self.amount, level, signed=not self.fixes)
        text = phrase("fixes" if self.fixes else "modify", stat=phrase(f"stat.{self.stat}"), amount=amount)
        text = text if self.ceiling is None else phrase("at_most", amount=text, bound=at(self.ceiling, level))
        return text if self.floor is None else phrase("floor", change=text, floor=at(self.floor, level))


@model
class Forbids(Piece):
    """Bar something (〜を行なえない)."""

    stays: ClassVar = True

    type: Literal["forbid"]
    ban: Ban
    """What is barred."""
    statuses: Annotated[tuple[Status, ...], MaxLen(6)] = ()
    """With `take_statuses`, `be_cured` or `shake_off`, the only bad statuses that it is about."""

    def __post_init__(self) -> None:
        if self.statuses and self.ban not in (bans := ("take_statuses", "be_cured", "shake_off")):
            raise Invalid("/statuses", "dx3.clause/bad.only_with", values=bans)

    def says(self, level: int) -> Phrase:
        return _narrowed(phrase(f"ban.{self.ban}"), self.statuses)


@model
class Permits(Piece):
    """Allow something, or give a state."""

    stays: ClassVar = True

    type: Literal["permit"]
    permission: Permission
    """What is allowed."""
    statuses: Annotated[tuple[Status, ...], MaxLen(6)] = ()
    """With `ignore_statuses`, the only bad statuses that have no effect."""

    def __post_init__(self) -> None:
        if self.statuses and self.permission != "ignore_statuses":
            raise Invalid("/statuses", "dx3.clause/bad.only_with", values=["ignore_statuses"])

    def says(self, level: int) -> Phrase:
        return _narrowed(phrase(f"permission.{self.permission}"), self.statuses)


WHILE_DOWNED = Permits(type="permit", permission="while_downed")


@model
class RollsWith(Piece):
    """Make checks with another ability, where that is higher (【精神】で判定を行なえる)."""

    stays: ClassVar = True
    recipients: ClassVar = ("user", "target")

    type: Literal["roll_with"]
    ability: Literal["body", "sense", "mind", "social"]
    """The ability (能力値)."""

    def says(self, level: int) -> Phrase:
        return phrase("roll_with", ability=word(self.ability))


@model
class Reaches(Piece):
    """Change the range of the weapon in use, such as the bare hands (射程)."""

    stays: ClassVar = True
    recipients: ClassVar = ("user", "target")

    type: Literal["reach"]
    range: WeaponRange
    """The weapon's new range."""

    def says(self, level: int) -> Phrase:
        return phrase("reach", range=word(self.range))


@model
class Aims(Piece):
    """Change the target or the range of the recipient's later actions, unless an effect locks it (対象を変更)."""

    stays: ClassVar = True
    recipients: ClassVar = ("user", "target")

    type: Literal["aim"]
    target: Literal["single", "area", "area_selective", "scene", "scene_selective"] | None = None
    """The new target (対象). A target of self stays."""
    range: WeaponRange | None = None
    """The new range (射程)."""

    def __post_init__(self) -> None:
        if (self.target is None) == (self.range is None):
            raise Invalid("/target", "dx3.clause/bad.aim")

    def says(self, level: int) -> Phrase:
        return phrase("aim.target" if self.target else "aim.range", value=word(self.target or self.range))


@model
class Wields(Piece):
    """Use several weapons of one skill as one (武器の攻撃力を合計): their numbers add, and the shortest range holds."""

    stays: ClassVar = True
    recipients: ClassVar = ("user",)
    sizes: ClassVar = ("count",)

    type: Literal["wield"]
    count: Formula = 2
    """How many at most: the one in use, one that the user names, and then the strongest."""

    def says(self, level: int) -> Phrase:
        return phrase("wield", count=at(self.count, level))


@model
class Marks(Piece):
    """Put the recipient under this effect, for the `under` conditions of other clauses."""

    stays: ClassVar = True
    recipients: ClassVar = ("user", "target")

    type: Literal["mark"]
    trait: Name | None = None
    """A trait that it has meanwhile, for `trait` conditions: a state of the book's that the rules do not know."""

    def says(self, level: int) -> Phrase:
        return phrase("mark.trait", name=self.trait) if self.trait else phrase("mark")


@model
class Ends(Piece):
    """Let the recipient end what this effect has put on it (効果の解除), with the command `shake_off`."""

    stays: ClassVar = True
    recipients: ClassVar = ("user", "target")

    sizes: ClassVar = ("encroach",)

    type: Literal["ends"]
    by: Literal["minor", "major", "auto"]
    """By spending a minor or major action, or at any time."""
    encroach: Formula = 0
    """The encroachment that it costs."""
    pauses: Literal["all", "flight", "stealth", "blockade"] | None = None
    """If given, the command switches that state, or all that is in force, off and on again, and ends nothing."""

    def says(self, level: int) -> Phrase:
        text = phrase(f"ends.{self.by}")
        text = phrase("ends.costs", text=text, amount=at(self.encroach, level)) if self.encroach else text
        if self.pauses not in ("all", None):
            text = phrase("only", text=text, what=phrase(f"permission.{self.pauses}"))
        return phrase("ends.pauses", text=text) if self.pauses else text


@model
class CreatesWeapon(Piece):
    """Create and equip a weapon (武器の作成), which goes by the effect's name."""

    stays: ClassVar = True
    recipients: ClassVar = ("user", "target")
    sizes: ClassVar = ("attack", "guard", "accuracy", "count")

    type: Literal["weapon"]
    kind: AttackKind = "melee"
    """The attack that it makes (種別)."""
    skill: Skill | None = None
    """Its skill (技能); null is the skill that `kind` names."""
    attack: Formula = 0
    """Its attack power (攻撃力)."""
    guard: Formula = 0
    """Its guard value (ガード値)."""
    accuracy: Formula = 0
    """Its accuracy (命中)."""
    range: WeaponRange = "close"
    """Its range (射程)."""
    count: Formula = 1
    """How many, up to 8. The second has `:2` after its name, and so on."""

    def says(self, level: int) -> Phrase:
        numbers = {name: at(getattr(self, name), level) for name in self.sizes}
        count = numbers.pop("count")
        skill = word(self.skill or self.kind)
        text = phrase("creates_weapon", kind=word(self.kind), skill=skill, range=word(self.range), **numbers)
        return text if count == 1 else phrase("copies", text=text, count=count)


@model
class CreatesArmor(Piece):
    """Create armor (防具の作成), which is worn in place of the sheet's."""

    stays: ClassVar = True
    recipients: ClassVar = ("user", "target")
    sizes: ClassVar = ("armor", "dodge", "initiative")

    type: Literal["armor"]
    armor: Formula = 0
    """Its armor value (装甲値)."""
    dodge: Formula = 0
    """Its modifier to the total of a dodge (ドッジ)."""
    initiative: Formula = 0
    """Its modifier to initiative (行動)."""

    def says(self, level: int) -> Phrase:
        return phrase("creates_armor", **{name: at(getattr(self, name), level) for name in self.sizes})
