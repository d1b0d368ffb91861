"""A character's numbers under the names that chat palettes use."""

from ...core.play import Gauge
from ...core.referee import Referee
from ..gear import AttackKind
from ..names import key
from ..reactions import evasion
from .characters import Character
from .state import State

GAUGES = (
    Gauge(("HP",), "hp", lambda character: character.hp),
    Gauge(("MP",), "mp", lambda character: character.mp),
    Gauge(("命運", "fate"), "fate", lambda character: character.fate.points),
)
_KINDS: dict[AttackKind, str] = {"melee": "格闘", "ranged": "射撃", "magic": "魔法"}
_ABILITIES = {"agility": "敏捷性", "dexterity": "器用さ"}


def values(state: State, character: Character) -> dict[str, int]:
    """The sheet's own figures, which no status changes."""
    sheet = character.sheet
    found = {one.name: one.value for one in character.weapons if one.value is not None}
    found |= {one.name: one.value for one in sheet.skills if one.value is not None}
    for ability in sheet.abilities:
        english = key(ability.name)
        found |= dict.fromkeys((ability.name, english, _ABILITIES.get(english, english)), ability.value)
    for kind, japanese in _KINDS.items():
        if (book := getattr(sheet.book_evasion, kind)) is not None:
            found |= dict.fromkeys((f"{japanese}回避", f"{kind} evasion"), evasion(kind, book, Referee()))
    for names, value in (
        *((gauge.names, gauge.read(character)) for gauge in GAUGES),
        (("最大HP", "max HP"), sheet.max_hp),
        (("最大MP", "max MP"), sheet.max_mp),
        (("シナリオ命運", "scenario fate"), character.fate.scenario),
        (("覚醒段階", "awakening stage"), sheet.awakening_stage),
        (("移動力", "movement"), sheet.movement),
        (("防御点", "物理防御点", "defense"), sheet.defense),
        (("魔法防御点", "magic defense"), sheet.magic_defense),
    ):
        found |= dict.fromkeys(names, value)
    return found
