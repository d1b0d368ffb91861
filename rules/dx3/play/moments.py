"""Which moments are open for auto actions, and who has something worth asking about at them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.model import replace
from ..clauses import Cancels, Clause, Counters, Covers, Evades, Held, Limited, Pays, Permits, Redirects, Usable
from ..effects import Effect, Modifiers, at_level
from ..terms import Meters, name_key
from .counting import servants_of
from .covering import coverable
from .figures import plain_use
from .gear import damage_due
from .kit import Window, covers_itself, has, kit_of, leaning_of
from .member import Member
from .places import distance
from .stances import Stance, acting, bearing, bonus_of, roles, situation
from .state import State
from .underway import MAX_DEPTH, Action, Aim
from .usability import available, conditions_hold

RESURRECT_BELOW = 100


class Moment(NamedTuple):
    name: str
    subject: str
    """Whose moment it is."""
    waits: bool = True
    """Whether play stops here to ask. Otherwise an effect may be used a little early or late, unasked."""


def _of_action(state: State, action: Action) -> Iterator[Moment]:
    actor, stage = action.actor, action.stage
    if stage in ("declared", "before_check"):
        yield Moment(stage, actor)
    if action.check and (stage == "after_check" or action.total_is_open):
        yield from (Moment(name, actor, stage == "after_check") for name in ("dice_rolled", "after_check"))
    if stage == "aftermath":
        yield from _aftermath(state, action)
    elif action.contested and stage in ("reactions", "before_damage", "before_hp_loss"):
        yield from _of_targets(action)


def _of_targets(action: Action) -> Iterator[Moment]:
    stage = action.stage
    for aim in action.targets:
        if stage == "reactions" and aim.reaction is None:
            yield Moment("attacked", aim.id, action.attack)
            yield Moment("before_check", aim.id, False)
        if action.attack and aim.hit:
            if aim.reaction is None or aim.guard is not None:
                yield Moment("guarding", aim.taker, False)
            yield Moment("before_hp_loss", aim.taker, stage == "before_hp_loss")
            if aim.reaction == "dodge" and stage != "before_hp_loss":
                yield Moment("dodge_failed", aim.id, stage == "before_damage")
    if action.attack and stage != "before_hp_loss":
        yield from (Moment(name, action.actor, stage == "before_damage") for name in ("hit", "before_damage"))


def _aftermath(state: State, action: Action) -> Iterator[Moment]:
    if action.struck and action.contested and not action.attack:
        yield Moment("hit", action.actor)
    if any(aim.damage for aim in action.targets):
        yield Moment("damage_dealt", action.actor)
    if any(aim.damage and state[aim.taker].hp <= 0 for aim in action.targets):
        yield Moment("felled", action.actor)
    for aim in action.targets:
        if aim.hit and action.attack:
            yield Moment("struck", aim.taker)
        if aim.damage:
            yield Moment("damage_taken", aim.taker)
        elif aim.reaction == "dodge" and not aim.hit:
            yield Moment("dodged", aim.id)


def open_moments(state: State) -> list[Moment]:
    moments = [Moment("downed", member.id, False) for member in state.present if member.hp <= 0]
    moments += [Moment(one.moment, one.subject, False) for one in state.recent]
    if state.action:
        return [*moments, *_of_action(state, state.action)]
    moments += [Moment("scene_end", member.id, False) for member in state.present if not state.round]
    moments += [
        Moment("moving", one.id, False) for one in state.present if not state.turn or state.turn.actor == one.id
    ]
    if state.turn and state.turn.ending is not None:
        moments.append(Moment("main_process_end", state.turn.actor))
    unprompted = ("before_check", "cleanup") if state.phase == "cleanup" else ("before_check",)
    return [*moments, *(Moment(name, member.id, False) for name in unprompted for member in state.present)]


def fitting(state: State, member: Member, effect: Effect, window: Window, moments: Sequence[Moment]) -> list[Moment]:
    """The open moments that are an effect's own."""
    # Changing or failing a check needs the check itself to be under way.
    steps_in = window.moment == "before_check" and any(clause.what.windows for clause in effect.clauses)
    anybodys = window.whose != "user" or window.moment == "main_process_end" or has(effect, Covers)
    return [
        moment
        for moment in moments
        if moment.name in window.moments
        and (anybodys or moment.subject == member.id)
        and (moment.waits or not steps_in)
    ]


def is_muted(member: Member, effect: Effect) -> bool:
    return any(name_key(name) == name_key(effect.name) for name in member.standing.muted)


def _reaches(state: State, member: Member, effect: Effect, subject: Member) -> bool:
    if effect.target == "self":
        return subject.id == member.id
    reach = at_level(effect, bonus_of(member, state.house_rules).level).range("range")
    if isinstance(reach, Meters):
        return (distance(state, member.engagement, subject.engagement) or 0) <= reach.meters
    return reach != "close" or subject.engagement == member.engagement


def _would_apply(state: State, member: Member, effect: Effect, window: Window, subject: str) -> bool:
    """False where all that an effect does for the moment's subject is under conditions that fail."""
    doing: list[Clause] = [one for one in effect.clauses if not isinstance(one.what, Usable | Limited | Pays)]
    if effect.unread or effect.modifiers != Modifiers() or window.whose == "anyone":
        return True
    if not doing or any(one.to != window.whose or not one.only_if for one in doing):
        return True
    met = situation(state, *roles(state, subject)[:2], user=member)
    return any(one.framed(effect.level).holds(met) for one in doing)


def _will_lose_hp(state: State, id: str) -> bool:
    # Whether a hidden enemy's armor holds is not for the asking to tell.
    return state[id].hidden or damage_due(state, id) > 0


def _is_hostile(state: State, member: Member, effect: Effect, action: Action) -> bool:
    return not state[action.actor].sides_with(member) and (action.attack or has(effect, Cancels))


def _worth_it(state: State, member: Member, effect: Effect, window: Window, moment: Moment) -> bool:
    subject, action = state[moment.subject], state.action
    if covers_itself(effect):
        return bool(coverable(state, member, free=True))
    if has(effect, Covers):
        by_servant = any(isinstance(one.what, Covers) and one.to == "servant" for one in effect.clauses)
        others = servants_of(state, member.id) if by_servant else filter(member.sides_with, state.present)
        return any(coverable(state, one, free=True) for one in others if not one.unseen)
    if (has(effect, Evades) or has(effect, Cancels)) and not (action and _is_hostile(state, member, effect, action)):
        return False
    if has(effect, Redirects) and not (action and action.attack and not state[action.actor].sides_with(member)):
        return False
    if window.whose == "target":
        friendly = {1: True, -1: False}.get(leaning_of(effect), subject.sides_with(member))
        stepping_in = has(effect, Redirects) and moment.name != "attacked"
        # An effect on oneself that steps into another's action has no range to keep to.
        afar = effect.target == "self" and (has(effect, Evades) or has(effect, Cancels))
        if not (afar or _reaches(state, member, effect, subject)) or (
            friendly != subject.sides_with(member) and not stepping_in
        ):
            return False
    if action and moment.name == "before_check" and action.use.combo.difficulty == "automatic" and not action.attack:
        return False
    if moment.name == "before_hp_loss" and not _will_lose_hp(state, subject.id):
        return False
    if not conditions_hold(state, Stance(member), effect, [subject]):
        return False
    return _would_apply(state, member, effect, window, subject.id)


def _suits(effect: Effect, member: Member, action: Action) -> bool:
    """For an effect without clauses to say so, whether an attack should wait for it."""
    if not action.attack or action.stage not in ("before_check", "before_damage"):
        return False
    attacking, adds = member.id == action.actor, effect.modifiers
    targeted = member.id in (action.struck if action.stage == "before_damage" else [aim.id for aim in action.targets])
    if effect.window:
        only_for_itself = effect.target == "self" and adds != Modifiers() and not effect.unread
        return effect.window == action.stage and (attacking or targeted or not only_for_itself)
    if action.stage == "before_check":
        return attacking and bool(adds.dice or adds.achievement or adds.critical)
    return (attacking and bool(adds.attack or adds.damage_dice)) or (targeted and bool(adds.armor))


def offered(state: State, member: Member, moments: Sequence[Moment]) -> Iterator[tuple[Effect, str]]:
    """The auto actions that play should wait for at these moments, each with the character that it would be about."""
    kit = kit_of(member.sheet)
    for effect in kit.at["auto"] if member.engagement else ():
        window = kit.windows[effect.name]
        if window is None:
            subjects = [member.id] if state.action and _suits(effect, member, state.action) else []
        else:
            # A target of an attack is asked for its reaction, and answers with a counter there.
            found = (
                m for m in fitting(state, member, effect, window, moments) if m.waits and not has(effect, Counters)
            )
            subjects = [moment.subject for moment in found if _worth_it(state, member, effect, window, moment)]
        if subjects and not is_muted(member, effect) and available(state, member, effect):
            yield effect, subjects[0]


def is_asked(state: State, member: Member, moments: Sequence[Moment]) -> bool:
    covers = member.standing.offer_cover and state.action and state.action.stage == "before_damage"
    return bool(covers and coverable(state, member, free=False)) or any(offered(state, member, moments))


def window_queue(state: State) -> tuple[str, ...]:
    """Who is asked at the moments that are open: whoever acts first (dx3.use.auto_order), then its targets."""
    if len(state.stack) > MAX_DEPTH:
        return ()
    action, moments = state.action, open_moments(state)
    first = [action.actor, *(action.struck or [aim.id for aim in action.targets])] if action else []
    members = sorted(state.present, key=lambda one: (first[:1] != [one.id], one.id not in first))
    return tuple(member.id for member in members if member.able and is_asked(state, member, moments))


def _answers_anyway(effect: Effect, guard_ban: Held | None) -> bool:
    """Striking back is no reaction, and an effect can beat any ban on guarding but a bad status."""
    return any(
        (isinstance(what, Counters) and what.how == "strike_back")
        or (isinstance(what, Permits) and what.permission == "guard_anyway" and not (guard_ban and guard_ban.status))
        for what in (clause.what for clause in effect.clauses)
    )


def helpless(state: State, aim: Aim) -> bool:
    """Whether a target has no reaction to choose."""
    assert state.action
    member, action = state[aim.id], state.action
    if not member.able:
        return True
    attacker = acting(state, action)
    dodging = bearing(state, Stance(member, plain_use("dodge", "dodge", "reaction")), attacker)
    if action.can_be_dodged and not dodging.forbidden_by("dodge"):
        return False
    ban = bearing(state, Stance(member, plain_use(None, "guard", "reaction")), attacker).forbidden_by("guard")
    if not (action.attack and ban):
        return not action.attack
    kit = kit_of(member.sheet)
    effects = ((effect, timing) for timing in ("auto", "reaction") for effect in kit.at[timing])
    return not any(
        _answers_anyway(effect, ban) and not is_muted(member, effect) and available(state, member, effect, timing)
        for effect, timing in effects
    )


def revivals(state: State, member: Member) -> Iterator[tuple[Effect, str]]:
    """The effects with which a character could answer somebody's being downed, each with that character."""
    downed = [Moment("downed", one.id) for one in state.present if one.hp <= 0]
    return offered(state, member, downed) if downed else iter(())


def rescues(state: State, member: Member) -> tuple[str, ...]:
    """The commands with which it could get itself or another up (dx3.downed)."""
    commands = ["use_effects"] if any(revivals(replace(state, action=None, suspended=()), member)) else []
    if member.hp <= 0 and member.sheet.side == "pc" and member.engagement:
        resurrect = kit_of(member.sheet).resurrect
        if resurrect and member.encroachment < RESURRECT_BELOW and not is_muted(member, resurrect):
            commands.insert(0, "resurrect")
        if any(lois.kind == "normal" and lois.state != "discarded" for lois in member.sheet.loises):
            commands.append("discard_titus")
    return tuple(commands)
