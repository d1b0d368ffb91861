"""What every declaration of effects goes through, whether it is an action, a reaction, a cover or a check."""

from collections.abc import Iterator, Sequence

from ...core.model import replace
from ...core.wording import Violation, say, violation
from ..clauses import Moves
from ..combos.joining import leads
from ..effects import Effect
from .declaring import Declared
from .deeds import Cause, lose_hp, reach_of
from .figures import numbers_of
from .kit import kit_of
from .labels import effect_word
from .links import bearer_of
from .member import Member
from .moments import Moment, fitting, open_moments
from .places import obstacles
from .stances import bearing, bearing_now, roles
from .statuses import barred
from .table import Table
from .triggers import begin
from .usability import count_uses, under_pressure, unmet


def moments_of(table: Table, member: Member, effect: Effect) -> list[Moment] | None:
    """The open moments that an effect is for; None if it names none."""
    window = kit_of(member.sheet).windows[effect.name]
    return window and fitting(table.state, member, effect, window, open_moments(table.state))


def _is_led(effect: Effect, declared: Declared) -> bool:
    """Whether another effect brings it to its own moment."""
    return any(leads(other, effect) for other in declared.picked.effects)


def term_faults(
    table: Table, declared: Declared, targets: Sequence[Member], also_open: Sequence[str] = ()
) -> Iterator[Violation]:
    """The effects' moments and conditions, and the bans on using them. `also_open` are the user's own moments."""
    member, use, state = declared.member, declared.use, table.state
    for effect in (effect for effect in declared.picked.effects if effect.clauses):
        window, subjects = kit_of(member.sheet).windows[effect.name], targets
        if window and window.binding and window.moments.isdisjoint(also_open) and not _is_led(effect, declared):
            whose = [state[moment.subject] for moment in moments_of(table, member, effect) or ()]
            if window.whose == "target" and not (use.combo.target == "self" or effect.target == "self"):
                whose = [one for one in whose if any(one.id == target.id for target in targets)]
            if not whose:
                moment = say(f"dx3.clause/moment.{window.moment}", who=say(f"dx3.clause/to.{window.whose}"))
                yield violation("dx3.use.timing/moment", effect=effect_word(effect.name), moment=moment)
                continue
            subjects = whose[:1] if window.whose == "anyone" else whose if window.whose == "target" else targets
        for clause in unmet(state, declared.stance, effect, subjects, table.viewer):
            yield violation("dx3.use.restriction/condition", effects=effect_word(effect.name), clause=clause.says())
    if declared.picked.effects and use.combo.timing == "auto":
        yield from under_pressure(member, declared.picked.effects, bearing_now(state, member.id))
    if declared.picked.effects and "reaction" in use.doing:
        yield from barred(member, bearing(state, declared.stance, *roles(state, member.id)[1:]), "reaction_effects")


def own_move(table: Table, declared: Declared) -> tuple[Member, list[Violation]]:
    """The user where its effects' move takes it, which is where it aims from, and what is wrong with that move."""
    member, to = declared.member, declared.use.picks.engagement
    for part in declared.opening:
        for clause in part.clauses:
            what = Cause(part.name, part.level, member.id).settle(table, clause).what if to else None
            if isinstance(clause.what, Moves) and clause.to == "user" and clause.what.how == "to_target":
                aimed = (one for one in table.known if one.id in declared.picked.targets[:1] and one.engagement)
                return replace(member, engagement=next(aimed, member).engagement), []
            if to and isinstance(what, Moves) and clause.to == "user" and what.how != "back":
                equipped = declared.equipped.member
                escapes = what.escapes or what.how == "anywhere"
                faults = list(obstacles(table, equipped, to, reach_of(table, equipped, what), escapes))
                if what.how in ("combat", "dash"):
                    faults += barred(member, numbers_of(table.state, equipped).bearing, "move")
                return replace(member, engagement=to), faults
    return member, []


def announce(table: Table, declared: Declared, targets: Sequence[str] = ()) -> None:
    """Name the effects, and those whom they are used on unless that is the user or is told with the attack."""
    member, chosen = declared.member, declared.picked
    if declared.use.ruled and member.hidden:
        table.explain("dx3.priority/ruled", member)
    if chosen.effects:
        effects = [effect_word(effect.name) for effect in chosen.effects]
        what = say("dx3.term/combo_named", name=chosen.combo) if chosen.combo else effects
        on, others = "_on" if set(targets) - {member.id} else "", table.names(targets)
        told = say(f"dx3.summary/uses{on}", name=member.name, effects=what, targets=others)
        table.tell_numbers(
            told, member, otherwise=say(f"dx3.summary/uses_hidden{on}", name=member.name, targets=others)
        )


def commit(table: Table, declared: Declared, targets: Sequence[str] = ()) -> None:
    charge(table, declared)
    begin(table, declared.member.id, declared.use, declared.takes, declared.opening, targets)


def charge(table: Table, declared: Declared) -> None:
    """Count the uses and pay the prices."""
    id = declared.member.id
    count_uses(table, id, declared.picked.effects)
    if declared.hp:
        lose_hp(table, bearer_of(table, id, "hp_price", declared.use), declared.hp, "dx3.use.restriction/paid")
    if declared.spends_turn and table.state.round:
        table.announce("dx3.round/acted", table.put(replace(table[id], acted=True)))
