"""The listed actions that use no skill: handling gear, moving, and the full actions."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, model, replace
from ...core.play import Preview, handler
from ...core.wording import Violation, say, violation
from ..actions import ABILITY_CHECKS, ACTION_OF, CLASS_OF, Action, rule_of
from ..checks import focus_bonus
from ..initiative import WAIT_BONUS
from ..names import named, require_named
from .belongings import Belonging
from .characters import Character, Focus
from .economy import take, taking_violations
from .handling import MOVES, WEAPONS_ONLY, handle, handling_violations, thing_named, unfit
from .means import apart_violations
from .pending import ActionTask
from .previews import preview_trial
from .rolling import Rolling, Trial, attempt, check_of, require_decision_room, trial_violations
from .statuses import cure
from .table import Table, report


@model
class Act(Rolling):
    """Take an action (行動) that uses no skill. Dice: two d10, if it needs an ability check."""

    type: Literal["act"]
    actor: Id
    """Who acts."""
    action: Action
    """Any action that has no command of its own. An `other_` one is the GM's to send."""
    weapon: Name | None = None
    """The weapon (武器) handled. With neither this nor `item`, the action is only charged to the turn."""
    item: Name | None = None
    """The item (アイテム) of which one is handled."""
    target: Id | None = None
    """For `hand_over` and `wake`: the other character (対象)."""
    focus_on: Name | None = None
    """For `focus`: the name of the skill or weapon to focus on (集中の対象)."""

    def __post_init__(self) -> None:
        if self.action in ("fate_heal", *ACTION_OF.values()):
            raise Invalid("/action", "smt.input/own_command")
        for pointer, given, needed in (
            ("/target", self.target, self.action in ("hand_over", "wake")),
            ("/focus_on", self.focus_on, self.action == "focus"),
        ):
            if (given is not None) != needed:
                raise Invalid(pointer, "smt.input/needed" if needed else "smt.input/unused")
        if self.weapon and self.action not in MOVES:
            raise Invalid("/weapon", "smt.input/unused")
        if self.item and (self.weapon or self.action not in MOVES or self.action in WEAPONS_ONLY):
            raise Invalid("/item", "smt.input/unused")
        if self.fate_raise and self.action not in ABILITY_CHECKS:
            raise Invalid("/fate_raise", "smt.input/unused")


@dataclass(frozen=True)
class Deed:
    command: Act
    thing: Belonging | None
    focus: Focus | None
    trial: Trial | None
    """The ability check that it needs."""


def _violations(table: Table, action: Action, actor: Character, target: Character | None) -> Iterator[Violation]:
    if action.startswith("other_") and not table.seat.is_gm:
        yield violation("smt.turn.major/unlisted")
    if action in ("stand_up", "quick_stand_up") and not named(actor.statuses_known_to(table.viewer), "prone"):
        yield unfit(action, "not_prone", actor.name)
    if not target:
        return
    yield from apart_violations(table, actor, target)
    if target.id == actor.id or (action == "wake" and target.side != actor.side):
        yield unfit(action, "no_ally", target.name)
    if action == "wake" and not named(target.statuses_known_to(table.viewer), "sleep"):
        yield unfit(action, "awake", target.name)


def _focus(actor: Character, name: str) -> Focus:
    skills = [skill for skill in actor.sheet.skills if skill.timing in ("normal", "attack")]
    on = (named(skills, name) or require_named(actor.weapons, name, "/focus_on")).name
    return Focus(on=on, turns=actor.focus.turns + 1 if actor.focus and actor.focus.on == on else 1)


def check_act(table: Table, command: Act) -> Deed:
    actor, action = table.actor(command.actor), command.action
    thing = thing_named(actor, command.weapon, command.item)
    if action == "reload" and not thing:
        # With one gun to reload, there is no need to name it.
        guns = [one for one in actor.weapons if one.magazine and one.place == "held"]
        thing = guns[0] if len(guns) == 1 else None
    target = table.find(command.target, "/target") if command.target else None
    focus = _focus(actor, command.focus_on) if command.focus_on else None
    found = [*taking_violations(table, actor, action), *_violations(table, action, actor, target)]
    if thing:
        found += handling_violations(table, action, actor, thing, target)
    trial = None
    if needed := ABILITY_CHECKS.get(action):
        require_decision_room(table)
        ability = named(actor.sheet.abilities, needed)
        task = ActionTask(type="action", action=action, weapon=command.weapon, item=command.item)
        trial = Trial(actor, command, check_of(command, ability.value if ability else None), task)
        found += trial_violations(table, trial)
        if not ability:
            found.append(violation("smt.check.roll/no_ability", name=actor.name, ability=say(f"smt.term/{needed}")))
    refuse(found)
    return Deed(command, thing, focus, trial)


def act(table: Table, deed: Deed) -> None:
    actor, action, target = table[deed.command.actor], deed.command.action, deed.command.target
    with table.aloud(actor):
        if action in ("focus", "stance", "wait", "flee"):
            table.ref.step(rule_of(action))
        elif actor.in_battle and CLASS_OF[action] != "full":
            table.ref.step(f"{rule_of(action)}/listed", action=say(f"smt.action/{action}"))
    take(table, actor, action)
    _announce(table, actor, deed)
    if deed.trial:
        attempt(table, deed.trial)
    elif deed.thing:
        handle(table, action, actor.id, deed.thing, target)
    else:
        _perform(table, deed, table[actor.id])


def _announce(table: Table, actor: Character, deed: Deed) -> None:
    action, target = deed.command.action, table[deed.command.target].name if deed.command.target else ""
    key = "smt.does/equip" if action.startswith("equip") else f"smt.does/{action}"
    row = say("smt.term/back" if actor.row == "front" else "smt.term/front")
    veiled = say(key, name=actor.name, target=target, row=row, thing=say("smt.term/something"))
    line = say(key, name=actor.name, target=target, row=row, thing=deed.thing.name) if deed.thing else veiled
    table.tell_numbers(line, actor, otherwise=veiled)


def _perform(table: Table, deed: Deed, actor: Character) -> None:
    match deed.command.action:
        case "focus" if focus := deed.focus:
            table.put(replace(actor, focus=focus))
            with table.about(actor):
                table.ref.step("smt.turn.focus/held", on=focus.on, bonus=focus_bonus(focus.turns))
            table.tell_numbers(say("smt.line/focus", on=focus.on, bonus=focus_bonus(focus.turns)), actor)
        case "change_row":
            table.put(replace(actor, row="back" if actor.row == "front" else "front"))
        case "stand_up":
            cure(table, actor.id, "prone")
        case "wake":
            cure(table, deed.command.target or "", "sleep")
        case "stance":
            table.put(replace(actor, stance=True))
        case "wait":
            table.put(replace(actor, waits=actor.waits + 1))
            table.tell(say("smt.line/waits", bonus=WAIT_BONUS * (actor.waits + 1)), actor)
        case "flee":
            table.for_gm.append("flee")


def preview_act(table: Table, deed: Deed) -> Preview | None:
    if deed.trial:
        return preview_trial(table, deed.trial)
    in_battle = table[deed.command.actor].in_battle
    return Preview(text=say(f"smt.term/{CLASS_OF[deed.command.action]}")) if in_battle else None


_FOCUS = {"actor": "aoi", "action": "focus", "focus_on": "Old pistol"}

HANDLERS = (handler(check_act, act, _FOCUS, shown_to="owner", report=report, preview=preview_act),)
