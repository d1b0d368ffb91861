"""Where characters stand: whom a combo reaches, and where one may move."""

from collections.abc import Iterator, Sequence

from ...core.model import replace
from ...core.wording import Violation, violation
from ..attacks import Defender, aim_violations
from ..checks import Pool, beats, roll_pool
from ..clauses import Held
from ..combos.model import Combo
from .counting import servants_of
from .figures import Numbers, numbers_of
from .kit import kit_of
from .labels import place_word
from .links import links, spend
from .member import Member
from .stances import Stance, bearing
from .state import State
from .table import Table
from .underway import Use


def distance(state: State, first: str | None, second: str | None) -> int | None:
    if first == second:
        return 0
    return next((known.meters for known in state.distances if {known.first, known.second} == {first, second}), None)


def placed(state: State, user: Member, target: Member) -> Defender:
    meters = distance(state, user.engagement, target.engagement)
    return Defender(name=target.name, engaged=target.engagement == user.engagement, distance=meters)


def _hiding(state: State, user: Member, target: Member, use: Use | None) -> Iterator[Violation]:
    """Stealth hides a character from foes in other engagements."""
    if not (target.lasting or kit_of(target.sheet).constants):
        return
    borne = bearing(state, Stance(target), Stance(user, use), only=_may_hide)
    apart = target.engagement != user.engagement and not target.sides_with(user)
    hidden = borne.forbidden_by("be_targeted") or (apart and borne.permits("stealth"))
    if hidden and not bearing(state, Stance(user, use), Stance(target)).permits("find_hidden"):
        yield violation("dx3.use.apply/hidden", name=target.name)


def _may_hide(held: Held) -> bool:
    what = held.clause.what
    return getattr(what, "ban", None) == "be_targeted" or getattr(what, "permission", None) == "stealth"


def vantage(state: State, user: Member, use: Use, ids: Sequence[str]) -> Member:
    """The user where it aims from: the first target's engagement, if an effect lets it act as if from there."""
    there = next((one.engagement for one in state.present if one.id in ids[:1]), None)
    if there in (None, user.engagement) or not (user.lasting or use.held or kit_of(user.sheet).constants):
        return user
    borne, places = bearing(state, Stance(user, use)), []
    if borne.permits("act_from_servant"):
        places += [one.engagement for one in servants_of(state, user.id)]
    if borne.permits("act_from_place"):
        marked = (one.picks for one in user.lasting if one.picks and one.clauses and one.clauses[0].when == "use")
        places += [picks.engagement for picks in marked] or [use.picks.engagement]
    return replace(user, engagement=there) if there in places else user


def aim(
    table: Table, user: Member, combo: Combo, ids: Sequence[str], attack: bool, use: Use | None = None
) -> tuple[list[Member], list[Violation]]:
    """The targets, with those whom a plain area or scene takes in, and what is wrong with them."""
    state = table.state
    targets = [user if one.id == user.id else one for one in table.find_all(ids, "/targets")]
    violations = [violation("dx3.engagement/absent", name=t.name) for t in targets if t.engagement is None]
    if not targets and not attack and combo.target != "scene":
        targets = [user]
    places = {target.engagement for target in targets}
    if combo.target in ("area", "area_selective") and len(places) > 1:
        violations.append(violation("dx3.engagement/area"))
    if combo.target == "self" and any(target is not user for target in targets):
        violations.append(violation("dx3.combo.self/others"))
    if combo.timing == "major" and combo.target not in ("area", "scene"):
        violations += (fault for target in targets if target is not user for fault in _hiding(state, user, target, use))
    if combo.target is None and attack:
        combo = replace(combo, target="single")
    violations += aim_violations(combo, [placed(state, user, target) for target in targets])
    if combo.target in ("area", "scene"):
        targets += [
            other
            for other in state.present
            if other.id != user.id and other.id not in ids and other.hp > 0
            # A public command shows whoever it draws in, and a secret one must not.
            if not (table.secret and other.unseen and not table.seat.controls(other.seat))
            if combo.target == "scene" or other.engagement in places
            if not any(aim_violations(combo, [placed(state, user, other)]))
        ]
    if attack and not any(map(table.viewer.knows_of, (target.id for target in targets))):
        violations.append(violation("dx3.combo.target/nobody"))
    return targets, violations


def holding(table: Table, member: Member) -> list[Member]:
    """The enemies that keep a character in its engagement (dx3.escape). Those on the ground cannot hold a flier."""
    state = table.state
    foes = [
        other
        for other in state.present
        if other.able and other.engagement == member.engagement and not (other.sides_with(member) or other.unseen)
    ]
    if foes and numbers_of(state, member).bearing.permits("flight"):
        return [foe for foe in foes if numbers_of(state, foe).bearing.permits("flight")]
    return foes if state.round else []


def obstacles(table: Table, member: Member, to: str, reach: int | None, escapes: bool) -> Iterator[Violation]:
    """What stops a move in a battle. `reach` is null for one that goes anywhere."""
    meters = distance(table.state, member.engagement, to) or 0
    borne = numbers_of(table.state, member).bearing
    if table.state.round and reach is not None and meters > reach and not borne.permits("move_anywhere"):
        yield violation("dx3.engagement/too_far_to_move", name=member.name, distance=meters, reach=reach)
    free = (escapes or borne.permits("escape")) and not borne.forbidden_by("escape")
    if table.state.round and to != member.engagement and not free and (foes := holding(table, member)):
        yield violation("dx3.escape/engaged", name=member.name, foes=[foe.name for foe in foes])


def breaks_out(table: Table, member: Member) -> bool:
    """Under a blockade (封鎖) leaving is an opposed check on initiative, against the quickest blockader."""
    foes = [numbers_of(table.state, foe) for foe in holding(table, member)]
    blockaders = [numbers for numbers in foes if numbers.bearing.permits("blockade")]
    if not blockaders or numbers_of(table.state, member).bearing.permits("unblocked"):
        return True
    rolled = []
    for numbers in (numbers_of(table.state, member), max(blockaders, key=lambda numbers: numbers.initiative)):
        pool = Numbers(table.state, Stance(numbers.member)).pool
        with table.about(numbers.member):
            check = roll_pool(Pool(pool=pool.pool + numbers.initiative, modifier=pool.modifier), table.ref)
        table.report_check(numbers.member, check)
        rolled.append(check)
    with table.aloud(member):
        won = beats(rolled[0], rolled[1], table.ref)
    key = "dx3.escape/broke_out" if won else "dx3.escape/blocked"
    table.announce(key, member, total=rolled[0].total, against=rolled[1].total)
    return won


def relocate(table: Table, id: str, to: str, key: str = "dx3.summary/moves", by: str | None = None) -> None:
    """`by` is whoever moves it, and None for the GM's placing."""
    if by:
        table.happens("moved" if by == id else "was_moved", id, by=by, place=table[id].engagement)
    member = table.put(replace(table[id], engagement=to, moved=bool(table.state.round)))
    table.explain("dx3.engagement", member, engagement=place_word(to))
    beside = [one.name for one in table.state.present if one.engagement == to and one.id != id and not one.unseen]
    table.tell_of(key if beside else f"{key}_alone", member, others=beside)
    for link in list(links(table.state, id, "moves")) if by else ():
        if table[link.bearer.id].engagement != to:
            spend(table, link)
            relocate(table, link.bearer.id, to)
