"""A character in a session: the sheet, what is carried, and what play changes."""

from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from ...core.model import Amount, Id, Name, Named, Number, model
from ..fate import Fate, Stage
from ..gear import Skill, Weapon
from ..hits import Protection
from ..names import named, require_distinct
from ..statuses import Status

MAX_WEAPONS = 50
MAX_STATUSES = 50

Side = Annotated[Literal["pc", "enemy"], Named("KakuseihenSide", "The players' side (PC側) or the enemy's (敵側).")]
Row = Annotated[Literal["front", "back"], Named("KakuseihenRow", "The front row (前列) or the back row (後列).")]
WeaponPlace = Annotated[
    Literal["held", "stowed", "ground"],
    Named("KakuseihenWeaponPlace", "In hand (装備欄), among the items (アイテム欄), or at its owner's feet (足元)."),
]


@model
class Ability:
    """An ability (能力値) that can be checked."""

    name: Name
    """Its name. The rules ask for `agility` (敏捷性) and `dexterity` (器用さ)."""
    value: Number
    """The value that its check rolls against (判定値)."""


@model
class BookEvasion:
    """Evasion values as the rulebook computes them (従来の回避値). A dodge takes 10 off."""

    melee: Number | None = None
    """Melee evasion (格闘回避)."""
    ranged: Number | None = None
    """Ranged evasion (射撃回避)."""
    magic: Number | None = None
    """Magic evasion (魔法回避), which is mind (精神力)."""


@model
class Sheet(Protection):
    """The figures that play does not change (キャラクターシート)."""

    max_hp: Amount
    """Maximum HP (最大HP)."""
    max_mp: Amount = 0
    """Maximum MP (最大MP)."""
    awakening_stage: Stage = 1
    """The awakening stage (覚醒段階)."""
    movement: Number = 0
    """Movement (移動力), which orders the initiative."""
    abilities: Annotated[tuple[Ability, ...], MaxLen(50)] = ()
    """The abilities (能力値)."""
    book_evasion: BookEvasion = BookEvasion()
    """The rulebook's evasion values (回避)."""
    skills: Annotated[tuple[Skill, ...], MaxLen(100)] = ()
    """The skills and spells (特技)."""
    battojutsu: bool = False
    """Whether the character has 抜刀術."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_distinct((ability.name for ability in self.abilities), "/abilities/{}/name")
        require_distinct((skill.name for skill in self.skills), "/skills/{}/name")


@model
class CarriedWeapon(Weapon):
    """A character's weapon (所持武器), and where it is."""

    place: WeaponPlace = "held"
    """Only a held weapon can be used."""
    hands: Annotated[int, Interval(ge=1, le=2)] = 1
    """How many hands hold it (持ち手)."""
    size: Literal["small", "medium", "large"] | None = None
    """Its size (S, M, L), which decides the action that equips it. Left out, any of them does."""
    katana: bool = False
    """Whether it is a katana (日本刀)."""


@model
class Focus:
    """A focus (集中) being held."""

    on: str
    """The name of the skill or weapon."""
    turns: int
    """How many turns it has built for: +10 each, up to +50."""


@model
class Character:
    """A character at the table (キャラクター)."""

    id: Id
    """The id that commands name it by."""
    name: Name
    """Its name."""
    seat: Id | None
    """The seat that acts for it; null for the GM."""
    side: Side
    """Whose side it is on."""
    revealed: bool
    """Whether an enemy's figures are open to everybody (公開)."""
    in_battle: bool
    """Whether it takes part in the battle (戦闘参加)."""
    row: Row
    """Its row (隊列)."""
    statuses: tuple[Status, ...]
    """Its bad statuses (BS)."""
    stance: bool
    """Whether it holds a defensive stance (防御姿勢)."""
    waits: int
    """How many turns in a row it has just waited (待機)."""
    sheet: Sheet
    """Its sheet."""
    hp: int
    """Its HP."""
    mp: int
    """Its MP."""
    fate: Fate
    """Its fate (命運)."""
    weapons: tuple[CarriedWeapon, ...]
    """Its weapons (武器)."""
    focus: Focus | None
    """The focus that it holds (集中)."""
    delay_to: int | None
    """The lower movement (移動力) that it has named for the coming round."""

    @property
    def hidden(self) -> bool:
        return self.side == "enemy" and not self.revealed

    def suffers(self, status: str) -> bool:
        return named(self.statuses, status) is not None

    @property
    def hand_free(self) -> bool:
        return sum(weapon.hands for weapon in self.weapons if weapon.place == "held") < 2
