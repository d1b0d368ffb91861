"""Lasting effects: putting them on their targets, and ending them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence

from ...core.errors import Invalid
from ...core.model import replace
from ...core.play import count_down
from ..clauses import Bearing, Clause, Forbids, Links, Modifies, Permits, RollsWith, Sum
from ..terms import name_key, word
from ..totals import added
from .figures import Numbers, numbers_of
from .labels import label
from .member import Lasting, Member, Span
from .rolling import roll_signed
from .stances import Stance, acting, asks_whether_user, bearing, opposing
from .state import Offer, State
from .table import Table
from .underway import Use

MAX_LASTING = 50
MAX_COPIES = 200
"""Of all parts and stacked copies together. The oldest then give way."""

_OCCASIONS = {
    **dict.fromkeys(("dice", "critical", "achievement", "level"), "check"),
    **dict.fromkeys(("armor", "damage_taken", "reduction", "take_damage", "reduce_damage", "be_covered"), "hit"),
    **dict.fromkeys(("dodge", "react", "reaction_effects"), "attacked"),
    **dict.fromkeys(("movement", "dash", "escape", "move_anywhere", "unblocked"), "move"),
    **{ban: ban for ban in ("take_statuses", "be_cured", "be_moved", "be_failed", "be_healed", "be_destroyed")},
    "guard": "guard",
    "cover_afar": "hit",
}


def offers_of(use: Use, user: str, targets: Sequence[str]) -> list[Offer]:
    """What a use leaves behind if it works on these targets."""
    landing = [(id, effect) for id in targets for effect in use.gives]
    landing += [(user, effect) for effect in use.keeps if targets]
    offers = [Offer(target=id, effect=for_recipient(effect, id == user)) for id, effect in landing]
    return [offer for offer in offers if offer.effect.clauses or not offer.effect.part]


def for_recipient(effect: Lasting, is_user: bool) -> Lasting:
    """Whether the recipient is the user is settled now. On its user an effect is as hidden as the user's sheet."""
    clauses = tuple(
        replace(clause, only_if=tuple(test for test in clause.only_if if not asks_whether_user(test)))
        if any(map(asks_whether_user, clause.only_if))
        else clause
        for clause in effect.clauses
        if all(is_user != test.negated for test in clause.only_if if asks_whether_user(test))
    )
    return replace(effect, clauses=clauses, hidden=effect.hidden and not is_user)


def require_room(table: Table, offers: Sequence[Offer]) -> None:
    """Checked at the declaration, so what the action under way will leave counts too."""
    for action in table.state.stack if offers else ():
        offers = [*offers, *offers_of(action.use, action.actor, [aim.id for aim in action.targets])]
    arriving = defaultdict(list)
    for offer in offers:
        arriving[offer.target].append(offer.effect)
    for id, effects in arriving.items():
        if len({name_key(e.name or "") for e in (*table[id].lasting, *effects) if not e.titus}) > MAX_LASTING:
            raise Invalid("/effects", "dx3.input/lasting", name=table[id].name, limit=MAX_LASTING)


def offer(table: Table, offers: Sequence[Offer]) -> None:
    if offers:
        added_now = (replace(one, effect=table.added(one.effect)) for one in offers)
        table.state = replace(table.state, offers=(*table.state.offers, *added_now))


def copy_on(member: Member, effect: Lasting) -> Lasting | None:
    if effect.clauses and effect.clauses[0].stacks:
        return None
    key = name_key(effect.name or "")
    copies = (old for old in member.lasting if old.part == effect.part and name_key(old.name or "") == key)
    return next((old for old in copies if not old.titus), None)


def needs_choice(table: Table, offer: Offer) -> bool:
    """There is nothing to choose between two copies that are alike, or with one that the target does not know of."""
    new, old = offer.effect, copy_on(table[offer.target], offer.effect)
    return bool(old and not old.unseen and not _alike(old, new))


def _alike(old: Lasting, new: Lasting) -> bool:
    return replace(old, giver=new.giver, spans_left=new.spans_left, unseen=new.unseen, known_to=new.known_to) == new


def put_on(table: Table, id: str, effect: Lasting) -> None:
    member, old = table[id], copy_on(table[id], effect)
    if old and not old.unseen and _alike(old, effect):
        effect = replace(effect, unseen=False, known_to=None)
    with table.about(member):
        if old and not old.unseen:
            table.ref.step("dx3.use.no_stacking", name=member.name, effect=label(effect))
        if rolled := effect.rolled:
            size = sum(table.ref.roll(rolled.d10, 10, "effect"))
            table.ref.step("dx3.use.apply/sized", effect=label(effect), dice=rolled.d10, size=size)
            effect = replace(effect, rolled=None, **{rolled.modifier: getattr(effect, rolled.modifier) + size})
    if effect.until != "action" or not effect.part:
        table.explain_numbers("dx3.use.apply/lasts", member, effect=label(effect), span=word(effect.until))
    before = _settled_figures(table.state)
    others = [other for other in member.lasting if other is not old][-MAX_COPIES:]
    table.put(replace(member, lasting=(*others, effect)))
    caught_up = _catch_up(table, before)
    if not caught_up and _too_late(table.state, id, effect):
        table.put(replace(table[id], lasting=(*others, replace(effect, spans_left=2))))


def _settled_figures(state: State) -> dict[tuple[str, str], Sum]:
    """What goes into those figures of the action under way that are worked out already and can still be raised."""
    action, found = state.action, {}
    if action is None:
        return {}
    if action.total_is_open or action.stage == "before_hp_loss":
        numbers = Numbers(state, acting(state, action), *opposing(state, action))
        if action.total_is_open:
            found["total", action.actor] = Sum(numbers.pool.modifier, numbers.bearing.total("achievement").d10)
        else:
            found["damage", action.actor] = Sum(numbers.combo.attack, numbers.combo.damage_dice)
    for aim in action.targets:
        if aim.guard is not None and aim.damage is None:
            numbers = Numbers(state, Stance(state[aim.taker], aim.use), acting(state, action))
            found["guard", aim.id] = Sum(added(numbers.boosts, "guard", aim.use), numbers.bearing.total("guard").d10)
    return found


def _catch_up(table: Table, before: dict[tuple[str, str], Sum]) -> bool:
    """An effect that comes after a roll or a guard still counts in it, so that no cost is paid for nothing."""
    changed = [(key, now) for key, now in _settled_figures(table.state).items() if now != before[key]] if before else []
    for (figure, id), now in changed:
        action, old = table.action, before[figure, id]
        aim = action.aim_at(id) if figure == "guard" else None
        member = table[aim.taker if aim else id]
        change = now.fixed - old.fixed + roll_signed(table, member, now.d10 - old.d10)
        if aim:
            table.put_aim(replace(aim, guard=max(0, (aim.guard or 0) + change)))
            table.explain_numbers("dx3.combo.guard_sum/raised", member, change=change)
        elif figure == "total":
            borne = bearing(table.state, acting(table.state, action), *opposing(table.state, action))
            change = borne.bounded("achievement", (action.total or 0) + change) - (action.total or 0)
            action = table.put_action(replace(action, total=(action.total or 0) + change))
            table.announce("dx3.use.apply/total", member, change=change, total=action.total or 0)
        else:
            action = table.put_action(replace(action, damage_roll=(action.damage_roll or 0) + change))
            table.announce("dx3.damage/raised", member, change=change, damage=action.damage_roll or 0)
    return bool(changed)


def _too_late(state: State, id: str, effect: Lasting) -> bool:
    """Whether all that it modifies is a check, and its holder has none left to roll in the action under way."""
    if effect.until != "action" or effect.attack or effect.damage_dice or effect.armor or effect.guard:
        return False
    if any(_occasion(clause) != "check" for clause in effect.clauses):
        return False
    for action in reversed(state.stack):
        if action.actor == id:
            return action.stage != "before_check"
        if aim := action.aim_at(id):
            return aim.reaction is not None
    return False


def _occasion(clause: Clause) -> str:
    """What its holder must be doing for a clause that is in force to matter."""
    what = clause.what
    if isinstance(what, Modifies | Forbids):
        occasion = _OCCASIONS.get(what.stat if isinstance(what, Modifies) else what.ban, "attack")
        return "contest" if clause.to == "opponent" else occasion
    if isinstance(what, Permits):
        return _OCCASIONS.get(what.permission, "attack")
    return "check" if isinstance(what, RollsWith) else "link" if isinstance(what, Links) else "attack"


def use_up(table: Table, id: str, borne: Sequence[Bearing], occasions: Collection[str]) -> None:
    """End what lasts only until it has once applied (次に行なう〜)."""
    if any(effect.clauses and effect.clauses[0].once for effect in table[id].lasting):
        spent = [held.clause for one in borne for held in one.held if _occasion(held.clause) in occasions]

        def applied(clause: Clause) -> bool:
            # A clause that depends on its giver bears with its conditions settled.
            return clause.once and (clause in spent or (clause.is_relative and replace(clause, only_if=()) in spent))

        wear(table, id, lambda effect: any(map(applied, effect.clauses)))


def wear(table: Table, id: str, applied: Callable[[Lasting], object]) -> None:
    """Count one of the times for which effects last, and end those that have none left."""
    end(table, id, lambda effect: applied(effect) and not effect.worn())
    worn = ((one.worn() or one) if applied(one) else one for one in table[id].lasting)
    table.put(replace(table[id], lasting=tuple(worn)))


def end(table: Table, id: str, over: Callable[[Lasting], object]) -> None:
    lasting = table[id].lasting
    if ended := [effect for effect in lasting if over(effect)]:
        _keep(table, id, tuple(effect for effect in lasting if not over(effect)), ended)


def _keep(table: Table, id: str, kept: tuple[Lasting, ...], ended: Sequence[Lasting]) -> None:
    before = table[id]
    member = table.put(replace(before, lasting=kept))
    if lent := {name for effect in ended for name in effect.lent}:
        effects = tuple(effect for effect in member.sheet.effects if effect.name not in lent)
        member = table.put(replace(member, sheet=replace(member.sheet, effects=effects)))
    told = {e.name: label(e) for e in ended if not e.unseen and (e.until != "action" or not e.part)}
    if told:
        table.explain_numbers("dx3.use.apply/expired", member, effects=list(told.values()))
    if any(effect.clauses for effect in ended):
        most = numbers_of(table.state, member).max_hp
        if member.hp > most:
            # HP that was beyond the maximum all along is not the ended effect's.
            excess = max(0, member.hp - numbers_of(table.state, before).max_hp)
            table.put(replace(member, hp=min(member.hp, most + excess)))


def end_action(table: Table, ids: Collection[str]) -> None:
    """A Titus's benefit outlasts an action in which its holder had no check left to roll."""
    for id in dict.fromkeys(ids):
        kept, ended = count_down(table[id].lasting, lambda effect: effect.until == "action" and not effect.titus)
        if kept != table[id].lasting:
            _keep(table, id, kept, ended)


def restart_counts(table: Table, *spans: Span) -> None:
    for member in table.everyone:
        if any(count.per in spans for count in member.uses):
            table.put(replace(member, uses=tuple(count for count in member.uses if count.per not in spans)))


def expire(table: Table, *spans: Span) -> None:
    """End everybody's effects, and restart the use counts, that last for these spans."""
    for member in table.everyone:
        if member.covered and "main_process" in spans:
            table.put(replace(member, covered=False))
        end(table, member.id, lambda effect: effect.until in spans)
    restart_counts(table, *spans)
