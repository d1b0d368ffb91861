"""What a view holds beyond the stored state."""

from ...core.play import Public
from ..gear import AttackKind
from .characters import Character
from .pending import OpenAttack
from .state import State


def fallen(character: Character, state: State) -> Public[bool]:
    """Whether it has no HP left, and so neither acts nor reacts (戦闘不能)."""
    return character.is_down


def kind(attack: OpenAttack, state: State) -> Public[AttackKind]:
    """Which evasion answers it (格闘, 射撃, 魔法). Its targets are always told."""
    return attack.blow.kind


DERIVED = (fallen, kind)
