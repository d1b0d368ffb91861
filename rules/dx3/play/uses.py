"""Using effects and attacking."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid
from ...core.model import Id, model, replace
from ...core.play import Command, Preview
from ...core.wording import Violation
from ..attacks import MAX_TARGETS, mistimed_attack
from ..combos.legality import shared_timings, unwaived
from ..combos.model import GmRuling
from ..terms import Timing
from . import actions
from .declaring import Declared, counter_in, declare
from .handling import handles, moves_play_on, pass_over_the_downed
from .kit import kit_of
from .labels import label
from .lasting import offers_of, put_on, require_room
from .leavings import Role
from .member import Member
from .picking import Picked, WithEffects, armed, pick
from .places import aim, vantage
from .previews import preview_action, preview_reaction
from .reacting import Reacting, plan_reaction, react
from .rounds import mistimed, open_timings, take_timing
from .stances import bearing, roles, statuses_of
from .state import State
from .statuses import barred
from .table import Table, unable
from .underway import MAX_DEPTH, Action, Aim
from .usability import is_between_battles, works_while_absent, works_while_downed
from .using import announce, charge, commit, moments_of, own_move, term_faults


@model
class Declares(WithEffects):
    """A declaration (宣言)."""

    actor: Id
    """The user."""
    targets: Annotated[tuple[Id, ...], MaxLen(MAX_TARGETS)] = ()
    """The targets (対象). None is the user, or whoever an effect's moment is about, except in an attack. A plain area or
    scene adds everybody else there."""
    decision: Id | None = None
    """The decision that this answers. Leave it out of an auto action to keep a window open for another."""


@model
class UseEffects(Declares):
    """Use an effect or a combo at any timing but a reaction (エフェクトの使用). Attack effects make it an attack."""

    type: Literal["use_effects"]


@model
class AttackCommand(Declares):
    """Attack (攻撃), with or without effects."""

    type: Literal["attack"]
    hold: bool = False
    """Wait for the GM's `resume` before the damage roll, to leave room for covering or a ruling."""


@model
class ChooseEffect(Command):
    """Pick which copy of an effect applies (効果の重複), before any dice size the new one."""

    type: Literal["choose_effect"]
    decision: Id
    """The decision that this answers."""
    keep: Literal["old", "new"]
    """The copy to keep."""


@dataclass(frozen=True)
class Using:
    declared: Declared
    targets: Sequence[str]
    attack: bool
    at_once: bool
    """Whether it is an auto action that nobody opposes, and so never waits."""
    hold: bool = False


def _timing(state: State, actor: str, chosen: Picked, window: bool) -> Timing | None:
    if chosen.choices.timing or not chosen.effects:
        return chosen.choices.timing or "major"
    shared = shared_timings(chosen.effects)
    likely: list[Timing] = ["auto"] if window or state.action else [*open_timings(state, actor), "auto"]
    return next((timing for timing in (*likely, *shared) if timing in shared), None)


def _implied_targets(table: Table, member: Member, chosen: Picked) -> Sequence[str]:
    """An effect for a moment is used on whoever's moment it is, or else against the user's opponent in it."""
    for effect in chosen.effects:
        window = kit_of(member.sheet).windows[effect.name]
        if window and effect.target != "self" and (moments := moments_of(table, member, effect)):
            subjects = [moment.subject for moment in moments if table.viewer.knows_of(moment.subject)]
            answers = any(one.moment in window.moments for one in table.state.recent)
            if window.whose == "target" and (table.state.action or window.moment == "downed" or answers):
                return [member.id] if member.id in subjects else subjects[:1]
            if window.binding and (
                chosen.attacks or window.moment in ("hit", "damage_dealt", "damage_taken", "dodged", "struck", "felled")
            ):
                return [stance.member.id for stance in roles(table.state, member.id)[1:2]]
    return ()


def _spares_the_hated(state: State, member: Member, targets: Sequence[Member]) -> bool:
    hated = {ailment.hated for _, ailment in statuses_of(member)} & {one.id for one in state.present if one.hp > 0}
    return bool(hated) and hated.isdisjoint(target.id for target in targets)


def _action_faults(table: Table, plan: Using, targets: Sequence[Member], gm: GmRuling) -> Iterator[Violation]:
    state, declared = table.state, plan.declared
    member, combo, effects = declared.member, declared.use.combo, declared.picked.effects
    downed = member.hp <= 0 and member.engagement and all(works_while_downed(member, e) for e in effects)
    absent = member.hp > 0 and not member.engagement and all(works_while_absent(state, e) for e in effects)
    if not (effects and (downed or absent)):
        yield from unable(member)
    if combo.timing and not (effects and all(is_between_battles(state, effect) for effect in effects)):
        yield from mistimed(state, member, combo.timing)
    windows = (kit_of(member.sheet).windows[effect.name] for effect in effects)
    nests = combo.timing == "auto" and any(w and w.binding for w in windows) and len(state.stack) < MAX_DEPTH
    if state.offers or not (plan.at_once or nests):
        yield from table.busy()
    yield from term_faults(table, declared, targets)
    if plan.attack or combo.timing == "minor":
        borne = bearing(state, declared.equipped if plan.attack else declared.stance)
        yield from barred(member, borne, "attack" if plan.attack else "minor")
        if plan.attack and _spares_the_hated(state, member, targets):
            yield from barred(member, borne, "spare_hated")
    if combo.timing == "major" and member.lasting:
        yield from barred(member, bearing(state, declared.stance), "major")
    if plan.attack:
        yield from mistimed_attack(combo, gm)


def _check(table: Table, command: Declares, attack: bool, hold: bool = False) -> Using | Reacting:
    member, gm = table.actor(command.actor), command.gm
    table.gm_only_if(command.ruled)
    prompt = table.answer(command.decision, command) if command.decision else None
    if prompt and prompt.actor != member.id:
        raise Invalid("/actor", "dx3.input/other_decision")
    state, chosen, skill = table.state, pick(table.state, member, command), None
    if not (attack or chosen.effects):
        raise Invalid("/effects", "input/too_short", limit=1)
    if state.action and counter_in(chosen.effects):
        return plan_reaction(table, member, chosen, gm, "none")
    timing = _timing(state, member.id, chosen, window=bool(prompt and prompt.kind in ("window", "downed")))
    if attack := attack or chosen.attacks:
        chosen, skill = armed(state, member, chosen)
    declared, violations = declare(table, member, chosen, gm, Role(timing, "attack" if attack else "use", skill))
    combo = declared.use.combo
    moved, faults = own_move(table, declared)
    named = command.targets or _implied_targets(table, member, chosen)
    targets, off_target = aim(table, vantage(state, moved, declared.use, named), combo, named, attack, declared.use)
    at_once = combo.timing == "auto" and not attack and combo.difficulty != "opposed"
    plan = Using(declared, [target.id for target in targets], attack, at_once, hold)
    with table.about(member):
        violations += unwaived([*faults, *off_target, *_action_faults(table, plan, targets, gm)], gm.waive, table.ref)
    table.refuse(member, violations)
    require_room(table, offers_of(declared.use, member.id, plan.targets))
    return plan


def check_use(table: Table, command: UseEffects) -> Using | Reacting:
    return _check(table, command, attack=False)


def check_attack(table: Table, command: AttackCommand) -> Using | Reacting:
    return _check(table, command, attack=True, hold=command.hold)


def _answer(table: Table, id: str, timing: Timing | None) -> None:
    """Use up the decision or the timing that a declaration takes."""
    kind = table.answered.kind if table.answered else None
    if kind == "window":
        actions.leave_window(table, id)
    elif kind == "downed":
        table.state = replace(table.state, rescuers=tuple(other for other in table.state.rescuers if other != id))
    take_timing(table, id, "cleanup" if kind == "declaration" and table.state.phase == "cleanup" else timing)


def _may_be_answered(state: State) -> bool:
    """Whether anybody has an effect for the moment of a declaration."""
    return len(state.stack) < MAX_DEPTH and any("declared" in kit_of(one.sheet).watches for one in state.present)


def use(table: Table, plan: Using | Reacting) -> None:
    if isinstance(plan, Reacting):
        react(table, plan)
        return
    declared, targets = plan.declared, plan.targets
    id, used = declared.member.id, declared.use
    for target in targets:
        table.bring_on(target)
    announce(table, declared, () if plan.attack else targets)
    if not plan.at_once:
        pass_over_the_downed(table)
        _answer(table, id, used.combo.timing)
    aims = tuple(Aim(id=target) for target in targets)
    action = Action(actor=id, attack=plan.attack, stage="before_check", use=used, targets=aims, hold=plan.hold)
    if used.effects and _may_be_answered(table.state):
        charge(table, declared)
        if plan.at_once:
            _answer(table, id, "auto")
        waiting = replace(used, takes=tuple(declared.takes), opening=tuple(declared.opening))
        actions.push(table, replace(action, stage="declared", use=waiting, kind="auto" if plan.at_once else "use"))
    elif plan.at_once:
        commit(table, declared, targets)
        actions.resolve_at_once(table, id, used, targets)
        _answer(table, id, "auto")
        return
    else:
        commit(table, declared, targets)
        actions.push(table, action)
    if plan.attack and (table.action.queue or used.combo.difficulty == "automatic"):
        table.tell_of("dx3.summary/attacks", table[id], targets=table.names(targets))


def preview_use(table: Table, plan: Using | Reacting) -> Preview | None:
    if isinstance(plan, Reacting):
        return preview_reaction(table, plan)
    return preview_action(table, plan.declared, plan.targets, plan.attack)


def check_choice(table: Table, command: ChooseEffect) -> ChooseEffect:
    table.answer(command.decision, command)
    return command


def choose_effect(table: Table, command: ChooseEffect) -> None:
    offer, *later = table.state.offers
    table.state = replace(table.state, offers=tuple(later))
    table.tell_of("dx3.summary/chose", table[offer.target])
    if command.keep == "new":
        put_on(table, offer.target, offer.effect)
    else:
        table.explain_numbers("dx3.use.no_stacking/old", table[offer.target], effect=label(offer.effect))


_LANCE = {"actor": "akari", "effects": ["Concentrate", "Cinder Lance"], "targets": ["hound"]}

HANDLERS = [
    moves_play_on(check_use, use, {"actor": "akari", "effects": ["Heat Haze"]}, preview=preview_use),
    moves_play_on(check_attack, use, _LANCE, preview=preview_use),
    handles(check_choice, choose_effect, {"decision": "14.1", "keep": "new"}, shown_to="everyone"),
]
