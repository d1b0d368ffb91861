"""Carrying out the clauses that happen once: statuses, HP, moves, turns and the like."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...core.model import replace
from ...core.wording import Phrase, say
from .. import clauses
from ..clauses import STATUSES, Ban, Clause, Size, value_of
from ..effects import Cost
from ..encroachment import rise
from ..terms import name_key
from . import arrivals, interrupts
from .endings import end_state
from .figures import numbers_of, standing
from .gear import figures_read
from .impulses import check_impulse_of
from .items import destroy
from .kit import leaning
from .labels import FIRST_ENGAGEMENT, effect_word
from .lasting import end, use_up
from .member import Member
from .places import breaks_out, obstacles, relocate
from .rolling import roll_signed
from .sheet_changes import change_lois, learn
from .stances import bearing_now, bonus_for, labels_known, roles, statuses_of
from .state import Turn
from .statuses import clear, condition_key, inflict
from .table import Table
from .underway import Picks

MAX_EXTRA_TURNS = 16


@dataclass
class Cause:
    """The effect, or the bad status, whose clause is carried out."""

    name: str | None
    level: int
    user: str
    picks: Picks = Picks()  # noqa: RUF009
    figures: dict[str, int] = field(default_factory=dict)
    """What has come of it so far: `hp_paid`, `damage`, `healed` and `drained`."""
    status: bool = False
    answering: bool = False
    """Whether it answers an attack on its user."""

    other: str | None = None
    """The first of those on the other side."""
    used: Sequence[str] = ()
    """The effects whose use has set it off."""

    def settle(self, table: Table, clause: Clause, recipient: str | None = None) -> Clause:
        if not (sizes := clause.reads):
            return clause.settled(self.level)
        use = roles(table.state, self.user)[0].use
        weapon = use.weapon[0] if use and use.weapon else None
        id = self.other if recipient in (None, self.user) else recipient
        figures = figures_read(
            table.state, sizes, table[self.user], table[id] if id else table[self.user], weapon, self.picks.name
        )
        return clause.settled(self.level, figures | {"picked": self.picks.amount or 0} | self.figures)


def _rolled(table: Table, cause: Cause, size: Size) -> int:
    amount = value_of(size, 0)
    return amount.fixed + roll_signed(table, table[cause.user], amount.d10)


def _resists(table: Table, id: str, ban: Ban, status: str | None = None) -> bool:
    borne = bearing_now(table.state, id)
    if resists := bool(borne.forbidden_by(ban, status)):
        table.announce("dx3.use.apply/resisted", table[id])
        use_up(table, id, [borne], [ban])
        table.happens("resisted", id)
    return resists


def _inflict(table: Table, cause: Cause, what: clauses.Inflicts, member: Member) -> None:
    hated = cause.user if what.hates_user else cause.picks.character
    known = any(one.id == hated for one in table.everyone)
    inflict(table, member.id, what.status, value_of(what.rank, 0).fixed, hated if known else None)


def _cure(table: Table, cause: Cause, what: clauses.Cures, member: Member) -> None:
    held = [ailment.condition for status, ailment in statuses_of(member) if status.id in (what.statuses or STATUSES)]
    held = [one for one in held if not _resists(table, member.id, "be_cured", condition_key(one))]
    held.sort(key=lambda condition: condition_key(condition) != condition_key(cause.picks.name or ""))
    clear(table, member.id, held if what.count is None else held[: max(0, value_of(what.count, 0).fixed)])


def _restore_hp(table: Table, cause: Cause, member: Member, amount: int, key: str, beyond: bool = False) -> None:
    after = table.set_hp(member.id, member.hp + amount, beyond)
    cause.figures["healed"] = healed = after.hp - member.hp
    # That a hidden character was unhurt is not told.
    if healed or member.hidden:
        table.announce_numbers(key, member, f"{key}_unseen", healed=healed, before=member.hp, after=after.hp)


def _heal(table: Table, cause: Cause, what: clauses.Heals, member: Member) -> None:
    if member.hp > 0:
        more = bonus_for(table.state, roles(table.state, cause.user)[0], "healing", cause.name or "")
        amount = _rolled(table, cause, what.amount) + more.fixed + roll_signed(table, table[cause.user], more.d10)
        _restore_hp(table, cause, member, max(0, amount), "dx3.use.apply/healed", what.beyond_max)


def _revive(table: Table, cause: Cause, what: clauses.Revives, member: Member) -> None:
    if member.hp <= 0:
        _restore_hp(table, cause, member, max(1, _rolled(table, cause, what.amount)), "dx3.downed/revived")


def lose_hp(table: Table, member: Member, amount: int, key: str, open_amount: bool = False) -> None:
    """`open_amount` says that the amount comes from nothing hidden, so that everybody may read it."""
    table.explain_numbers(key, member, amount=amount, before=member.hp, after=max(0, member.hp - amount))
    after = table.set_hp(member.id, member.hp - amount)
    told = say(key, name=member.name, amount=amount, before=member.hp, after=after.hp)
    veiled = say("dx3.summary/loses", name=member.name, amount=amount)
    table.tell_numbers(told, member, otherwise=veiled if open_amount else say("dx3.summary/loses_hp", name=member.name))
    if after.hp <= 0 < member.hp:
        table.tell_of("dx3.summary/downed", member)


def _hurt(table: Table, cause: Cause, what: clauses.Hurts, member: Member) -> None:
    if member.hp > 0:
        key = "dx3.counter/returned" if cause.answering and member.id != cause.user else "dx3.use.apply/loses_hp"
        key = f"{STATUSES[cause.name or ''].rule}/loses_hp" if cause.status else key
        lose_hp(
            table, member, max(0, _rolled(table, cause, what.amount)), key, cause.status or not table[cause.user].hidden
        )
        if member.id != cause.user:
            cause.figures["drained"] = cause.figures.get("drained", 0) + member.hp - table[member.id].hp


def _down(table: Table, cause: Cause, what: clauses.Downs, member: Member) -> None:
    if member.hp > 0:
        table.tell_of("dx3.summary/downed", table.set_hp(member.id, 0))


def _encroach(table: Table, cause: Cause, what: clauses.Encroaches, member: Member) -> None:
    amount = _rolled(table, cause, what.amount)
    with table.about(member):
        amount = rise(standing(member, table.rules), Cost(fixed=amount), table.ref) if amount > 0 else amount
    if amount and not member.sheet.fixed_encroachment:
        after = max(0, member.encroachment + amount)
        table.announce_numbers("dx3.use.apply/encroached", member, before=member.encroachment, after=after)
        table.set_encroachment(member.id, after)


def reach_of(table: Table, member: Member, what: clauses.Moves) -> int | None:
    """How far a settled move goes; None is anywhere."""
    meters, numbers = value_of(what.meters, 0).fixed, numbers_of(table.state, member)
    return {"combat": numbers.movement + meters, "dash": numbers.dash + meters, "meters": meters}.get(what.how)


def _destination(table: Table, cause: Cause, what: clauses.Moves, member: Member) -> str | None:
    if what.how == "back":
        return next((one.place for one in reversed(table.state.recent) if one.subject == member.id and one.place), None)
    if what.how in ("to_user", "to_target"):
        return table[cause.user if what.how == "to_user" else cause.other or member.id].engagement
    return cause.picks.engagement or (None if cause.user in (member.id, member.master) else member.id)


def _move(table: Table, cause: Cause, what: clauses.Moves, member: Member) -> None:
    """A move of the user's own that cannot be made is not made. Others are moved whoever holds them."""
    own, to = member.id == cause.user and what.how != "back", _destination(table, cause, what, member)
    if to is None or to == member.engagement or member.engagement is None:
        return
    if what.how in ("combat", "dash") and numbers_of(table.state, member).bearing.forbidden_by("move"):
        return
    escapes = what.escapes or not own or what.how in ("anywhere", "to_target")
    if any(obstacles(table, member, to, reach_of(table, member, what), escapes)):
        return
    if what.unblocked or not own or breaks_out(table, member):
        relocate(table, member.id, to, by=cause.user)


def _change_turn(table: Table, cause: Cause, what: clauses.ChangesTurn, member: Member) -> None:
    state = table.state
    if not state.round or (what.change == "main_process" and member.acted):
        return
    if what.change in ("extra_minor", "extra_major"):
        if not (state.turn and state.turn.actor == member.id):
            return
        table.state = replace(state, turn=state.turn.with_another("minor" if what.change == "extra_minor" else "major"))
    elif what.change in ("acted", "unacted"):
        table.put(replace(member, acted=what.change == "acted"))
        if what.change == "unacted" and state.turn and state.turn.actor == member.id:
            table.state = replace(table.state, turn=replace(state.turn, extra=True))
    elif len(state.next_turns) < MAX_EXTRA_TURNS:
        turn = Turn(actor=member.id, extra=what.change == "extra_main_process")
        table.state = replace(state, next_turns=(*state.next_turns, turn))
    table.announce(f"dx3.round/{what.change}", member)


def _dispel(table: Table, cause: Cause, what: clauses.Dispels, member: Member) -> None:
    names = [
        name_key(effect.name or "")
        for effect in member.lasting
        if not effect.titus and what.admits(labels_known(table.state, effect.name or ""))
        if not what.only
        or leaning(effect, effect.clauses, effect.level or 1) * (1 if what.only == "helpful" else -1) > 0
    ]
    if what.state:
        names = []
        end_state(table, member, what.state)
    elif what.effect:
        names = [name_key(what.effect)]
    elif what.one:
        wanted = name_key(cause.picks.name or "")
        names = [wanted] if wanted in names else names[-1:]
    end(table, member.id, lambda effect: not effect.titus and name_key(effect.name or "") in names)
    table.announce("dx3.use.apply/dispelled", member)


def _restore_use(table: Table, cause: Cause, what: clauses.RestoresUse, member: Member) -> None:
    """With none named, the effect whose count lasts longest. Never the restoring effect itself."""
    member = table[member.master or member.id]
    counts = [count for count in member.uses if name_key(count.effect) != name_key(cause.name or "")]
    counts = [count for count in counts if what.admits(labels_known(table.state, count.effect))]
    counts.sort(key=lambda count: (count.per != "scenario", count.per != "scene"))
    named = [count for count in counts if name_key(count.effect) == name_key(what.effect or cause.picks.name or "")]
    if restored := next((count.effect for count in (named if what.effect else named or counts)), None):
        uses = (replace(count, times=count.times - 1) if count.effect == restored else count for count in member.uses)
        table.put(replace(member, uses=tuple(count for count in uses if count.times > 0)))
        table.announce_numbers("dx3.use.restriction/restored", member, effect=effect_word(restored))


def _change_presence(table: Table, cause: Cause, what: clauses.ChangesPresence, member: Member) -> None:
    if what.change == "leave" and member.engagement:
        arrivals.leave(table, member)
    elif what.change == "enter" and not member.engagement:
        arrivals.enter(table, member.id, cause.picks.engagement or table[cause.user].engagement or FIRST_ENGAGEMENT)


def _learn(table: Table, cause: Cause, what: clauses.Learns, member: Member) -> None:
    source = (cause.other or member.id) if member.id == cause.user else cause.user

    learn(table, member, table[source], what, cause.name, cause.picks.name)


def _change_lois(table: Table, cause: Cause, what: clauses.ChangesLois, member: Member) -> None:
    other = cause.other if member.id == cause.user else cause.user
    change_lois(table, member, what, cause.picks.name, table[other].name if other and not table[other].unseen else None)


def _change_wealth(table: Table, cause: Cause, what: clauses.ChangesWealth, member: Member) -> None:
    gained = max(_rolled(table, cause, what.amount), -member.wealth)
    after = table.put(replace(member, wealth_spent=member.wealth_spent - gained))
    table.announce_numbers("dx3.procure/changed", member, before=member.wealth, after=after.wealth)


def _force_impulse(table: Table, cause: Cause, what: clauses.ForcesImpulse, member: Member) -> None:
    check_impulse_of(table, member, _rolled(table, cause, what.difficulty))


def _roll(table: Table, cause: Cause, what: clauses.Rolls, member: Member) -> None:
    cause.figures["rolled"] = _rolled(table, cause, what.amount)


def _ask_gm(table: Table, cause: Cause, what: clauses.AsksGm, member: Member) -> None:
    user, effect = table[cause.user], effect_word(cause.name)
    table.rulings.append(f"{user.name} / {cause.name} / {member.name}: {what.text}")
    table.ref.step("dx3.use.apply/ask_gm", name=user.name, effect=effect, text=what.text)
    told: Phrase = say("dx3.use.apply/ask_gm", name=user.name, effect=effect, text=what.text)
    table.tell_numbers(told, user)


_DEEDS: dict[type, Callable[[Table, Cause, Any, Member], None]] = {
    clauses.Inflicts: _inflict,
    clauses.Cures: _cure,
    clauses.Heals: _heal,
    clauses.Revives: _revive,
    clauses.Hurts: _hurt,
    clauses.Encroaches: _encroach,
    clauses.Moves: _move,
    clauses.ChangesTurn: _change_turn,
    clauses.Dispels: _dispel,
    clauses.RestoresUse: _restore_use,
    clauses.Destroys: lambda table, cause, what, member: destroy(table, member, what, cause.picks.name),
    clauses.Downs: _down,
    clauses.Rolls: _roll,
    clauses.Summons: lambda table, cause, what, member: arrivals.summon(table, member, what, cause.picks.engagement),
    clauses.ChangesPresence: _change_presence,
    clauses.Learns: _learn,
    clauses.ChangesLois: _change_lois,
    clauses.ChangesWealth: _change_wealth,
    clauses.ForcesImpulse: _force_impulse,
    clauses.Cancels: lambda table, cause, what, member: interrupts.cancel(table),
    clauses.Evades: lambda table, cause, what, member: interrupts.evade(table, member, what),
    clauses.Rerolls: lambda table, cause, what, member: interrupts.reroll(table, member),
    clauses.AsksGm: _ask_gm,
    clauses.Covers: lambda table, cause, what, member: interrupts.cover(table, member, cause.picks),
    clauses.Redirects: lambda table, cause, what, member: interrupts.redirect(table, member, what),
    clauses.FailsCheck: lambda table, cause, what, member: interrupts.fail(table, member),
    clauses.SetsDie: lambda table, cause, what, member: interrupts.set_dice(table, member, what),
    # A counter is an action of its own, which its declaration puts on the stack.
    clauses.Counters: lambda table, cause, what, member: None,
}


def carry_out(table: Table, cause: Cause, clause: Clause, recipient: str) -> None:
    ban: Any = clause.what.barred_by
    own = ban in ("be_moved", "be_dispelled") and recipient == cause.user
    if own or not (ban and _resists(table, recipient, ban, getattr(clause.what, "status", None))):
        _DEEDS[type(clause.what)](table, cause, cause.settle(table, clause, recipient).what, table[recipient])
