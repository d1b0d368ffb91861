"""A character's numbers under the names that a chat palette uses."""

from ...core.model import replace
from ...core.play import Gauge
from ..terms import ABILITY_OF, family_of
from ..text.terms import MESSAGES as WORDS
from .backtrack import remaining_loises
from .figures import numbers_of
from .member import Member
from .state import State

_HP, _ENCROACHMENT = ("HP",), ("侵蝕率", "侵蝕", "侵食率", "encroachment")
_TOTAL, _WEALTH = ("達成値", "total"), ("財産ポイント", "財産", "財産点", "wealth")

GAUGES = [
    Gauge(_HP, "hp", lambda member: member.hp),
    Gauge(_ENCROACHMENT, "encroachment", lambda member: member.encroachment),
    Gauge(_TOTAL, "total", lambda member: member.last_check.total),
    Gauge(_WEALTH, "wealth", lambda member: member.wealth),
]


def _names(term: str) -> list[str]:
    _, colon, specialty = term.partition(":")
    return [name + colon + specialty for name in WORDS[f"dx3.term/{family_of(term)}"]]


def values(state: State, member: Member) -> dict[str, int]:
    sheet = member.sheet
    numbers = numbers_of(state, replace(member, lasting=tuple(one for one in member.lasting if not one.unseen)))
    found = {
        _HP: member.hp,
        ("HP最大値", "最大HP", "max_hp"): numbers.max_hp,
        _ENCROACHMENT: member.encroachment,
        ("侵蝕ダイス", "侵蝕率ダイスボーナス", "DB", "encroachment_dice"): numbers.bonus.dice,
        ("エフェクトレベルボーナス", "EB", "level_bonus"): numbers.bonus.level,
        _TOTAL: member.last_check.total,
        _WEALTH: member.wealth,
        ("装甲値", "armor"): numbers.armor,
        ("行動値", "initiative"): numbers.initiative,
        ("ロイス", "loises"): remaining_loises(member),
    }
    skills = [*ABILITY_OF, *(known.skill for known in sheet.skills)]
    return {
        **{name: value for ability, value in vars(sheet.abilities).items() for name in _names(ability)},
        **{name: sheet.skill_level(skill) for skill in skills for name in _names(skill)},
        **{name: value for names, value in found.items() for name in names},
    }
