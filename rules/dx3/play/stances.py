"""Which clauses bear on a character, given what it is doing and against whom."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ...core.model import replace
from ..characters import Armor, SheetWeapon
from ..clauses import (
    BadStatus,
    Bearing,
    Condition,
    CreatesArmor,
    CreatesWeapon,
    Ends,
    Held,
    IfStanding,
    Marks,
    Modifies,
    Party,
    Permits,
    Situation,
    Stat,
    Sum,
    bearing_on,
    of_status,
    on_effect,
    status_named,
)
from ..encroachment import Bonus, bonus_at
from ..house_rules import HouseRules
from ..terms import name_key
from .counting import PlainFigures
from .kit import kit_of
from .member import Ailment, Lasting, Member
from .state import State
from .underway import Action, Use

_NOTHING = Bearing()
_AT_REST: dict[str, tuple[State, Member, Bearing]] = {}
UNNAMED = ""
"""The source of a clause whose effect's name the holder may not know."""


class Stance(NamedTuple):
    """A character, with what it has declared."""

    member: Member
    use: Use | None = None


def bonus_of(member: Member, rules: HouseRules) -> Bonus:
    return bonus_at(member.encroachment, member.sheet.origin, rules)


def statuses_of(member: Member) -> Iterator[tuple[BadStatus, Ailment]]:
    for condition in member.conditions:
        if status := status_named(condition):
            noted = (ailment for ailment in member.ailments if ailment.condition == condition)
            yield status, next(noted, None) or Ailment(condition=condition)


def held_in(effect: Lasting) -> list[Held]:
    source = UNNAMED if effect.hidden or effect.unseen else effect.name or UNNAMED
    held = [
        Held(source, clause, giver=effect.giver, veiled=effect.name)
        for clause in effect.clauses
        if clause.when == "use"
    ]
    if not effect.paused:
        return held
    off = {clause.what.pauses for clause in effect.clauses if isinstance(clause.what, Ends)}
    return [one for one in held if "all" not in off and getattr(one.clause.what, "permission", "") not in off]


def carried(state: State, stance: Stance) -> list[Held]:
    """Its constant effects, lasting ones and bad statuses, and the clauses of what it has declared."""
    member, kit = stance.member, kit_of(stance.member.sheet)
    figures = {key: PlainFigures(state, member).get(key, 0) for key in kit.reads} if kit.reads else None
    held = [*kit.held(member.encroachment, bonus_of(member, state.house_rules), figures)] if kit.constants else []
    for effect in member.lasting:
        held += held_in(effect) if effect.clauses else ()
    for status, ailment in statuses_of(member):
        held += of_status(status.id, ailment.rank)
    for master in (one for one in state.characters if one.id == member.master) if member.master else ():
        theirs = (one for one in carried(state, Stance(replace(master, master=None))) if one.clause.to == "servant")
        held += [one._replace(clause=replace(one.clause, to="user"), giver=master.id) for one in theirs]
    if stance.use:
        held += [Held(part.name, clause) for part in stance.use.held for clause in part.clauses]
    return held


def _with_origins(state: State, member: Member, names: Iterable[str]) -> frozenset[str]:
    """The names of effects or items, with their traits and the syndromes that they come from."""
    found, sheet = set(names), member.sheet
    if not found:
        return frozenset()
    items: tuple[SheetWeapon | Armor, ...] = (*sheet.weapons, *sheet.armor)
    found.update([name.rpartition(":")[0] for name in found if name[-2:-1] == ":"])
    found.update([made.effect for made in sheet.made_weapons if made.weapon in found])
    origins = [kit_of(one.sheet).origins.get(name, ()) for one in state.characters for name in found]
    return frozenset(found.union(*origins, *(item.traits for item in items if item.name in found)))


def using(party: Party, member: Member, effects: Sequence[str]) -> Party:
    """As it is with these of its effects in its action."""
    known = kit_of(member.sheet).labels
    labels = frozenset().union(*(known.get(name, ()) for name in effects))
    return replace(party, effects=frozenset(effects), labels=labels, syndromes=labels)


def _towards(state: State, member: Member, user: Member) -> dict[str, bool]:
    return {
        "user": member.id == user.id,
        "ally": member.sides_with(user),
        "servant": member.master == user.id,
        "lois": any(
            lois.state != "discarded" and name_key(lois.name) == name_key(member.name) for lois in user.sheet.loises
        ),
        "targeting_user": any(action.actor == member.id and action.aim_at(user.id) for action in state.stack),
    }


def _party(state: State, stance: Stance, other: Stance | None, held: Sequence[Held], user: Member) -> Party:
    member, use = stance
    labels = kit_of(member.sheet).labels if use and use.effects else {}
    beside = [other.member] if other else [one for one in state.present if one.able and not one.sides_with(member)]
    facts = {
        **_towards(state, member, user),
        "summoned": member.master is not None,
        "downed": member.hp <= 0,
        "overed": member.sheet.overed,
        "acted": member.acted,
        "moved": member.moved,
        "unhurt": member.hp >= member.sheet.max_hp,
        "engaged": any(one.engagement == member.engagement and not one.unseen for one in beside),
        "in_battle": state.round > 0,
        "first_round": state.round == 1,
    }
    # A state that depends on a condition would depend on itself.
    own = [one.what for _, one, *_ in held if not one.only_if and one.to != "servant"]
    states = {what.permission for what in own if isinstance(what, Permits)}
    states -= {"flight"} if any(getattr(what, "ban", None) == "fly" for what in own) else set()
    marks = [what.trait for what in own if isinstance(what, Marks)]
    constants = (e.name for e in kit_of(member.sheet).constants if e.min_encroachment <= member.encroachment)
    sheet, made = member.sheet, {h.source for h in held if isinstance(h.clause.what, CreatesWeapon | CreatesArmor)}
    items: tuple[SheetWeapon | Armor, ...] = (*sheet.weapons, *sheet.armor)
    return Party(
        doing=frozenset(use.doing if use else ()),
        skill=use.combo.skill if use else None,
        syndromes=frozenset(use.syndromes if use else ()),
        effects=frozenset(use.effects if use else ()),
        labels=frozenset().union(*(labels.get(name, ()) for name in (use.effects if use else ()))),
        weapon=_with_origins(state, member, use.weapon if use else ()),
        under=_with_origins(state, member, (one.name or "" for one in member.lasting if not one.titus)).union(
            constants
        ),
        traits=frozenset(
            filter(None, [*sheet.traits, *sheet.syndromes, sheet.optional_syndrome, *member.conditions, *marks])
        ),
        equipment=_with_origins(state, member, made).union(
            *((item.name, *item.traits) for item in items if item.name not in member.destroyed)
        ),
        statuses=frozenset(status.id for status, _ in statuses_of(member)),
        standing=frozenset([*(fact for fact, holds in facts.items() if holds), *states]),
        figures=PlainFigures(state, member),
    )


def situation(state: State, own: Stance, other: Stance | None = None, *, user: Member | None = None) -> Situation:
    """`user` is the user of the effect that asks, if that is somebody else."""
    user = user or own.member
    party = _party(state, own, other, carried(state, own), user)
    return Situation(party, _party(state, other, own, carried(state, other), user)) if other else Situation(party)


def _as_its_giver_meant(state: State, held: Sequence[Held], own: Stance, other: Stance | None) -> Iterator[Held]:
    """Conditions that depend on who gave a clause are settled apart from the rest."""
    for one in held:
        if not (one.giver and one.clause.is_relative):
            yield one
            continue
        giver = next((member for member in state.characters if member.id == one.giver), None)
        if giver and one.clause.holds(situation(state, own, other, user=giver)):
            yield one._replace(clause=replace(one.clause, only_if=()))


def bearing(state: State, own: Stance, *others: Stance, only: Callable[[Held], bool] | None = None) -> Bearing:
    """What bears on a character. Its opponents all bring their clauses, and conditions look at the first of them."""
    if own.use or others or only:
        return _bearing(state, own, others, only)
    # Listing a seat's options asks this of one character a score of times.
    last = _AT_REST.get("last")
    if not (last and last[0] is state and last[1] is own.member):
        last = _AT_REST["last"] = state, own.member, _bearing(state, own, (), None)
    return last[2]


def _bearing(state: State, own: Stance, others: Sequence[Stance], only: Callable[[Held], bool] | None) -> Bearing:
    held, opposing = list(filter(only, carried(state, own))), []
    for other in others:
        theirs = (
            one._replace(giver=one.giver or other.member.id)
            for one in carried(state, other)
            if one.clause.to == "opponent"
        )
        opposing += [
            one._replace(source=UNNAMED, veiled=one.veiled or one.source) if other.member.hidden else one
            for one in theirs
        ]
    if not (held or opposing):
        return _NOTHING
    conditional = any(one.clause.only_if for one in (*held, *opposing))
    if not conditional:
        return bearing_on(Situation(), held, opposing)
    first = others[0] if others else None
    mine, against = (_as_its_giver_meant(state, clauses, own, first) for clauses in (held, opposing))
    return bearing_on(situation(state, own, first), mine, against)


def bonus_for(state: State, own: Stance, stat: Stat, effect: str) -> Sum:
    """What a character's other effects add to the uses or the healing of one of them."""
    held = carried(state, own)
    if not any(isinstance(what := one.clause.what, Modifies) and what.stat == stat for one in held):
        return Sum()
    labels = kit_of(own.member.sheet).labels.get(effect, frozenset())
    return on_effect(effect, labels, situation(state, own), held).total(stat)


def labels_known(state: State, name: str) -> frozenset[str]:
    """An effect's name, with its labels on whichever sheet has it."""
    return frozenset({name}).union(*(kit_of(one.sheet).labels.get(name, ()) for one in state.characters))


def asks_whether_user(condition: Condition) -> bool:
    return isinstance(condition, IfStanding) and condition.any_of == ("user",) and condition.of == "recipient"


def acting(state: State, action: Action) -> Stance:
    return Stance(state[action.actor], action.use)


def opposing(state: State, action: Action) -> list[Stance]:
    """Those on the other side of an action."""
    if action.kind == "dodge":
        return [acting(state, below) for below in state.stack if below.aim_at(action.actor)][-1:]
    aims = action.targets if action.contested else ()
    return [Stance(state[aim.taker], aim.use) for aim in aims if aim.taker != action.actor]


def roles(state: State, id: str) -> list[Stance]:
    """A character's stance in the latest action that it is part of, and then its opponents'."""
    for action in reversed(state.stack):
        if action.actor == id:
            return [acting(state, action), *opposing(state, action)]
        aims = [aim for aim in action.targets if id in (aim.id, aim.covered_by)]
        if aims and action.contested:
            use = next((aim.use for aim in aims if aim.taker == id and aim.use), None)
            return [Stance(state[id], use), acting(state, action)]
    return [Stance(state[id])]


def bearing_now(state: State, id: str) -> Bearing:
    return bearing(state, *roles(state, id))
