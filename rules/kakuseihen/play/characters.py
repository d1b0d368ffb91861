"""A character in a session: the sheet, what is carried, and what play changes."""

from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.model import Amount, Name, Named, Number, model
from ...core.play import Expiring, Owner, Piece, Public, Viewer, seen_when
from ..definitions import Span
from ..fate import Fate, Stage
from ..gear import Skill
from ..hits import Protection
from ..names import named, require_distinct
from ..statuses import Status
from .belongings import HANDS, CarriedWeapon, Item

MAX_STATUSES = 50

Side = Annotated[Literal["pc", "enemy"], Named("KakuseihenSide", "The players' side (PC側) or the enemy's (敵側).")]
Row = Annotated[Literal["front", "back"], Named("KakuseihenRow", "The front row (前列) or the back row (後列).")]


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
class Focus:
    """A focus (集中) being held."""

    on: str
    """The name of the skill or weapon."""
    turns: int
    """How many turns it has built for: +10 each, up to +50."""


@model
class Lasting(Expiring):
    """When one of a character's statuses ends (持続時間), and whether it is a secret."""

    name: Public[Name]
    """The status's name."""
    until: Public[Span]
    """When it ends by itself."""


def _sees_every_status(character: "Character", viewer: Viewer) -> bool:
    return viewer.sees_numbers(character.id) and all(one.exists_for(viewer) for one in character.lasting)


def _statuses_shown(character: "Character", viewer: Viewer) -> tuple[Status, ...]:
    known = character.statuses_known_to(viewer)
    return known if viewer.sees_numbers(character.id) else tuple(Status(name=status.name) for status in known)


@model
class Character(Piece):
    """A character (キャラクター). A hidden enemy's sheet, gauges, gear, focus and delay are null."""

    side: Public[Side]
    """Whose side it is on."""
    revealed: Public[bool]
    """Whether an enemy's figures are open to everybody (公開)."""
    in_battle: Public[bool]
    """Whether it takes part in the battle (戦闘参加)."""
    row: Public[Row]
    """Its row (隊列)."""
    statuses: Annotated[tuple[Status, ...], seen_when(_sees_every_status, otherwise=_statuses_shown)]
    """Its bad statuses (BS) and buffs; of a hidden enemy's, only the names."""
    lasting: Public[tuple[Lasting, ...]] = ()
    """An entry for each of those that ends by itself or was given in secret."""
    stance: Public[bool]
    """Whether it holds a defensive stance (防御姿勢)."""
    waits: Public[int]
    """How many turns in a row it has just waited (待機)."""
    sheet: Owner[Sheet]
    """Its sheet."""
    hp: Owner[int]
    """Its HP."""
    mp: Owner[int]
    """Its MP."""
    fate: Owner[Fate]
    """Its fate (命運)."""
    weapons: Owner[tuple[CarriedWeapon, ...]]
    """Its weapons (武器)."""
    items: Owner[tuple[Item, ...]] = ()
    """Its other belongings (アイテム)."""
    focus: Owner[Focus | None]
    """The focus that it holds (集中)."""
    delay_to: Owner[int | None]
    """The lower movement (移動力) that it has named for the coming round."""
    fights_on: Owner[bool] = False
    """Whether the GM has ruled that it acts although it has no HP left."""

    @property
    def hidden(self) -> bool:
        return self.side == "enemy" and not self.revealed

    @property
    def is_down(self) -> bool:
        """A sheet with no maximum keeps no HP, and so never falls."""
        return self.hp <= 0 < self.sheet.max_hp and not self.fights_on

    def suffers(self, status: str) -> bool:
        return named(self.statuses, status) is not None

    def statuses_known_to(self, viewer: Viewer) -> tuple[Status, ...]:
        secret = [one for one in self.lasting if not one.exists_for(viewer)]
        return tuple(status for status in self.statuses if not named(secret, status.name))

    @property
    def hands_used(self) -> int:
        in_weapons = sum(weapon.hands for weapon in self.weapons if weapon.place == "held")
        return in_weapons + sum(item.hands * item.held for item in self.items)

    @property
    def hand_free(self) -> bool:
        return self.hands_used < HANDS

    def can_hold(self, hands: int) -> bool:
        """A second hand that was only added to a grip comes off it, which is a free action."""
        spare = sum(weapon.has_spare_hand for weapon in self.weapons)
        return hands == 0 or self.hands_used - spare + hands <= HANDS
