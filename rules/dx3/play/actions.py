"""An action from its declaration to its damage, stopping wherever somebody has something to decide."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.wording import Argument, say
from ..attacks import can_be_dodged, roll_damage, roll_use, take_damage, works
from ..checks import CheckResult
from ..effects import Cost, Window
from ..encroachment import rise
from ..terms import stem_of, word
from ..totals import boosted, uncounted
from .figures import armor_of, in_force, label, pool_of, standing, suits, usable
from .lasting import offers_of
from .state import BERSERK, EXTRA, Action, Aim, Member, Use
from .table import Hit, Table


def window_queue(table: Table, actor: str, targets: Sequence[str], window: Window) -> tuple[str, ...]:
    """Those with an auto action for this moment: the attacker first (dx3.use.auto_order), then its targets."""
    members = sorted(table.state.characters, key=lambda member: (member.id != actor, member.id not in targets))
    return tuple(
        member.id
        for member in members
        if any(suits(e, window, member.id == actor, member.id in targets) for e in usable(member, "auto", table.rules))
    )


def explain_lasting(table: Table, member: Member, skill: str | None, *fields: str, use: Use | None = None) -> None:
    effects = [
        e for e in uncounted(in_force(member, table.rules, skill), fields[0], use) if any(getattr(e, f) for f in fields)
    ]
    if effects:
        table.ref.step("dx3.use.apply/in_force", name=member.name, effects=[label(effect) for effect in effects])


def roll_for(table: Table, member: Member, use: Use) -> CheckResult | None:
    """The check of a use, if it has one."""
    combo = use.combo
    if combo.skill is None and combo.difficulty is None:
        return None
    with table.private(member):
        if combo.difficulty != "automatic":
            explain_lasting(table, member, combo.skill, "dice", "achievement", "critical", use=use)
        check = roll_use(combo, pool_of(member, table.rules, combo.skill, use), table.ref)
    if check:
        table.report_check(member, check)
    return check


def pay(table: Table, id: str, use: Use) -> None:
    member = table[id]
    with table.private(member):
        if cost := rise(standing(member, table.rules), Cost(**vars(use.combo.cost)), table.ref):
            table.ref.step("dx3.use.cost_after", before=member.encroachment, after=member.encroachment + cost)
            table.set_encroachment(id, member.encroachment + cost)


def apply(table: Table, user: str, use: Use, targets: Sequence[str]) -> None:
    """What a use leaves behind on the targets that it worked on."""
    table.set(offers=(*table.state.offers, *offers_of(use, user, targets)))
    if any(stem_of(name) == "warding" for name in use.effects):
        for member in table.state.characters:
            if member.id in targets and not member.sheet.overed and EXTRA not in member.conditions:
                table.change(member.id, conditions=(*member.conditions, EXTRA))
                table.ref.step("dx3.warding", name=member.name)


def advance(table: Table, action: Action) -> bool:
    """Take the action one stage on. False if it must wait."""
    actor = table[action.actor]
    if action.stage == "before_check" and (action.queue or action.waits_for) and not actor.able:
        table.ref.step("dx3.downed/interrupted", name=actor.name)
        table.set(action=None)
        return True
    queue = tuple(id for id in action.queue if table[id].able)
    targets = (
        tuple(_unless_helpless(table, aim) for aim in action.targets) if action.stage == "reactions" else action.targets
    )
    if (queue, targets) != (action.queue, action.targets):
        table.change_action(queue=queue, targets=targets)
    elif queue or action.waits_for:
        return False
    elif action.stage == "reactions":
        if any(aim.reaction is None for aim in targets):
            return False
        _after_reactions(table, action)
    elif table.command.dice and not table.seat.controls(actor.seat):
        # A player's own faces must not stand in for somebody else's roll.
        table.change_action(waits_for="actor")
    elif action.stage == "before_check":
        _check(table, action, actor)
    else:
        _damage(table, action, actor)
    return True


def _unless_helpless(table: Table, aim: Aim) -> Aim:
    member = table[aim.id]
    if aim.reaction or (member.able and BERSERK not in member.conditions):
        return aim
    table.ref.step("dx3.encroachment.impulse/berserk" if member.able else "dx3.downed/cannot_act", name=member.name)
    return replace(aim, reaction="none")


def _check(table: Table, action: Action, actor: Member) -> None:
    combo = action.use.combo
    check = roll_for(table, actor, action.use)
    hit = works(check)
    if check:
        key = "dx3.summary/attack_rolled" if action.attack else "dx3.summary/rolled"
        table.ref.summarize(
            key, name=actor.name, total=check.total, targets=[table[aim.id].name for aim in action.targets]
        )
    if combo.timing == "major":
        pay(table, actor.id, action.use)
    contested = hit and (action.attack or combo.difficulty == "opposed")
    if contested and len(action.targets) > 1:
        table.ref.step("dx3.use.many_targets", count=len(action.targets))
    targets = tuple(
        replace(aim, hit=hit, reaction=None if contested and aim.id != actor.id else "none") for aim in action.targets
    )
    table.change_action(stage="reactions", total=check.total if check else None, targets=targets)


def may_dodge(action: Action) -> bool:
    return action.total is not None and can_be_dodged(action.use.combo)


def _after_reactions(table: Table, action: Action) -> None:
    struck = [aim.covered_by or aim.id for aim in action.targets if aim.hit]
    if action.attack and struck:
        queue = window_queue(table, action.actor, struck, "before_damage")
        table.change_action(stage="before_damage", queue=queue, waits_for="gm" if action.hold else None)
        return
    name = table[action.actor].name
    if struck:
        names = [table[id].name for id in struck]
        if struck != [action.actor]:
            table.ref.step("dx3.use.apply", name=name, targets=names)
        # With no check, the outcome was never in doubt, and the line that names the effects says more.
        if action.total is not None:
            table.ref.summarize("dx3.use.apply", name=name, targets=names)
    elif action.targets:
        table.ref.step("dx3.use.apply/nobody", name=name)
        table.ref.summarize("dx3.use.apply/nobody", name=name)
    _finish(table, action, [Hit(target=aim.id, hit=aim.hit, damage=None) for aim in action.targets])


def _damage(table: Table, action: Action, actor: Member) -> None:
    use, ref = action.use, table.ref
    combo = boosted(use, in_force(actor, table.rules, use.combo.skill))
    with table.private(actor):
        explain_lasting(table, actor, combo.skill, "attack", "damage_dice", use=use)
        rolled = roll_damage(action.total or 0, combo, ref)
    hits: list[Hit] = []
    outcomes: list[Argument] = []
    for aim in action.targets:
        member, damage = table[aim.covered_by or aim.id if aim.hit else aim.id], None
        if aim.hit:
            with table.private(member):
                damage = take_damage(member.name, rolled, armor_of(member, table.rules), aim.guard or 0, combo, ref)
            table.set_hp(member.id, member.hp - damage)
        hits.append(Hit(target=member.id, hit=aim.hit, damage=damage))
        told = "missed" if not aim.hit else "struck" if member.hidden else "takes"
        outcomes.append(say(f"dx3.term/{told}", name=member.name, damage=damage or 0))
    total = word("automatic") if action.total is None else action.total
    ref.summarize("dx3.summary/damage", name=actor.name, total=total, damage=rolled, outcomes=outcomes)
    table.result = replace(table.result, damage_roll=rolled)
    _finish(table, action, hits)


def _finish(table: Table, action: Action, hits: Sequence[Hit]) -> None:
    table.set(action=None)
    table.result = replace(table.result, hits=tuple(hits))
    if action.attack or action.total is not None:
        opposed = action.attack or action.use.combo.difficulty == "opposed"
        opposing = [*(aim.id for aim in action.targets), *(hit.target for hit in hits)] if opposed else []
        table.expire("action", only=[action.actor, *opposing])
    if action.use.combo.timing != "major":
        pay(table, action.actor, action.use)
    elif not table.state.round:
        table.expire("main_process")
    apply(table, action.actor, action.use, list(dict.fromkeys(hit.target for hit in hits if hit.hit)))
