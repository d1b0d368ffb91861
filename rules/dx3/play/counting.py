"""A character's numbers before any clause, each worked out only when a condition or an amount asks for it."""

from collections.abc import Callable, Iterator, Mapping

from ..clauses import status_named
from ..effects import at_level, read_cost
from ..encroachment import bonus_at
from ..terms import name_key
from .member import Member
from .state import State
from .underway import Action


def servants_of(state: State, id: str) -> list[Member]:
    return [one for one in state.present if one.master == id and one.hp > 0]


def action_of(state: State, id: str) -> Action | None:
    """The latest of a character's own actions that are under way."""
    return next((action for action in reversed(state.stack) if action.actor == id), None)


def _total(state: State, member: Member) -> int:
    action = action_of(state, member.id)
    return member.last_check.total if action is None or action.total is None else action.total


def _targets(state: State, member: Member) -> int:
    return len(action.targets) if (action := action_of(state, member.id)) else 0


def _weapons(state: State, member: Member) -> int:
    action = action_of(state, member.id)
    made = {one.effect for one in member.sheet.made_weapons} | {one.name for one in member.lasting if one.bare_hands}
    return len(set(action.use.weapon) - made) if action else 0


def _hits(state: State, member: Member, field: str) -> int:
    aims = (aim for action in state.stack[-1:] for aim in action.targets if member.id in (action.actor, aim.taker))
    return sum(getattr(aim, field) or 0 for aim in aims)


def _others(state: State, member: Member, friendly: bool) -> Iterator[Member]:
    seen = (one for one in state.present if one.able and one.id != member.id and not one.unseen)
    return (one for one in seen if one.sides_with(member) == friendly)


def _loises(member: Member, state: str) -> int:
    return sum(lois.kind == "normal" and lois.state == state for lois in member.sheet.loises)


_FIGURES: dict[str, Callable[[State, Member], int]] = {
    "body": lambda state, member: member.sheet.abilities.body,
    "sense": lambda state, member: member.sheet.abilities.sense,
    "mind": lambda state, member: member.sheet.abilities.mind,
    "social": lambda state, member: member.sheet.abilities.social,
    "initiative": lambda state, member: max(0, member.sheet.initiative + sum(one.initiative for one in member.lasting)),
    "hp": lambda state, member: member.hp,
    "max_hp": lambda state, member: member.sheet.max_hp,
    "hp_missing": lambda state, member: max(0, member.sheet.max_hp - member.hp),
    "armor": lambda state, member: sum(one.armor for one in member.sheet.armor if one.name not in member.destroyed),
    "encroachment": lambda state, member: member.encroachment,
    "statuses": lambda state, member: sum(status_named(condition) is not None for condition in member.conditions),
    "loises": lambda state, member: _loises(member, "lois"),
    "tituses": lambda state, member: _loises(member, "titus"),
    "wealth": lambda state, member: member.wealth,
    "servants": lambda state, member: len(servants_of(state, member.id)),
    "unacted_servants": lambda state, member: sum(not one.acted for one in servants_of(state, member.id)),
    "engaged_foes": lambda state, member: sum(
        one.engagement == member.engagement for one in _others(state, member, False)
    ),
    "allies": lambda state, member: len([*_others(state, member, True)]),
    "round": lambda state, member: state.round,
    "damage": lambda state, member: _hits(state, member, "damage"),
    "reduced": lambda state, member: _hits(state, member, "reduced"),
    "total": _total,
    "targets": _targets,
    "weapons": _weapons,
}


class PlainFigures(Mapping[str, int]):
    """By `Quantity.own_key`."""

    def __init__(self, state: State, member: Member) -> None:
        self._state, self._member = state, member

    def __iter__(self) -> Iterator[str]:
        return iter(_FIGURES)

    def __len__(self) -> int:
        return len(_FIGURES)

    def __getitem__(self, key: str) -> int:
        figure, _, name = key.partition(":")
        return self._named(figure, name) if name else _FIGURES[figure](self._state, self._member)

    def _named(self, figure: str, name: str) -> int:
        member, sheet = self._member, self._member.sheet
        if figure == "skill":
            return sheet.skill_level(name)
        if figure == "hp_paid":
            return max((one.hp_paid or 0 for one in member.lasting if name_key(one.name or "") == name), default=0)
        effect = next((effect for effect in sheet.effects if name_key(effect.name) == name), None)
        if effect is None:
            return 0
        bonus = bonus_at(member.encroachment, sheet.origin, self._state.house_rules)
        return at_level(effect, bonus.level).level if figure == "level" else read_cost(effect.cost).fixed
