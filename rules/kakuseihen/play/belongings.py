"""What a character carries, and where each thing is."""

from typing import Annotated, Literal, TypeVar

from annotated_types import Interval

from ...core.errors import Invalid
from ...core.model import MAX_NUMBER, Amount, Named, model, replace
from ..actions import ACTION_OF
from ..gear import Skill, Timing, Weapon

HANDS = 2
MAX_WEAPONS = 50
MAX_ITEMS = 100

WeaponPlace = Annotated[
    Literal["held", "stowed", "ground"],
    Named("KakuseihenWeaponPlace", "In hand (装備欄), among the items (アイテム欄), or at its owner's feet (足元)."),
]
Size = Literal["small", "medium", "large"]
Hands = Annotated[int, Interval(ge=0, le=HANDS)]


@model
class CarriedWeapon(Weapon):
    """A character's weapon (所持武器), and where it is."""

    place: WeaponPlace = "held"
    """Only a held weapon can be used."""
    hands: Hands = 1
    """How many hands hold it (持ち手); 0 for fangs, or for what is worn."""
    size: Size | None = None
    """Its size (S, M, L), which decides the action that equips it. Left out, any of them does."""
    katana: bool = False
    """Whether it is a katana (日本刀)."""
    regripped: bool = False
    """Whether `change_grip` has left it in another number of hands than it came with."""

    @property
    def has_spare_hand(self) -> bool:
        return self.place == "held" and self.regripped and self.hands == HANDS


@model
class Item(Skill):
    """Things of one kind that a character carries (アイテム). Using one works as a skill with these figures does."""

    timing: Timing = "normal"
    """When it is used. It cannot be a reaction or a counter."""
    size: Size = "small"
    """Its size (S or smaller, M, L), which decides the action that equips it."""
    hands: Hands = 1
    """How many hands hold one (持ち手)."""
    count: Annotated[int, Interval(ge=1, le=MAX_NUMBER)] = 1
    """How many there are (個数), wherever they lie."""
    held: Amount = 0
    """How many of them are in hand (装備欄)."""
    dropped: Amount = 0
    """How many of them lie at their owner's feet (足元)."""
    consumable: bool = True
    """Whether using one uses it up (消耗品)."""

    def __post_init__(self) -> None:
        if self.held + self.dropped > self.count:
            raise Invalid("/count", "smt.input/count")
        if ACTION_OF[self.timing] in ("react", "counter"):
            raise Invalid("/timing", "smt.input/item_timing")


Belonging = CarriedWeapon | Item
Carried = TypeVar("Carried", bound=Belonging)


def places_of(thing: Belonging) -> list[WeaponPlace]:
    """Items of one kind can be in several places at once."""
    if isinstance(thing, CarriedWeapon):
        return [thing.place]
    stowed = thing.count - thing.held - thing.dropped
    counts: dict[WeaponPlace, int] = {"held": thing.held, "stowed": stowed, "ground": thing.dropped}
    return [place for place, count in counts.items() if count]


def moved(thing: Belonging, source: WeaponPlace, to: WeaponPlace) -> Belonging:
    """The weapon, or one of the items, in another place."""
    if isinstance(thing, CarriedWeapon):
        return replace(thing, place=to)
    held = thing.held + (to == "held") - (source == "held")
    return replace(thing, held=held, dropped=thing.dropped + (to == "ground") - (source == "ground"))


def regrip(weapon: CarriedWeapon) -> CarriedWeapon:
    return replace(weapon, hands=1 if weapon.hands == HANDS else HANDS, regripped=not weapon.regripped)


def filled(weapon: CarriedWeapon) -> CarriedWeapon:
    """The weapon with its rounds written out, so that a client need not know that null is full."""
    magazine = weapon.magazine
    return replace(weapon, magazine=replace(magazine, loaded=magazine.left)) if magazine else weapon


def with_one(things: tuple[Carried, ...], changed: Carried) -> tuple[Carried, ...]:
    """The things, with `changed` in place of the one that has its name, or else after them."""
    if any(thing.name == changed.name for thing in things):
        return tuple(changed if thing.name == changed.name else thing for thing in things)
    return (*things, changed)
