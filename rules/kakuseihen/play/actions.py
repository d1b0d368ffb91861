"""The listed actions that use no skill: handling gear, moving, and the full actions."""

from collections.abc import Iterator
from typing import Literal

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, model
from ...core.play import Handler, Outcome, Seat
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..actions import ABILITY_CHECKS, ACTION_OF, CLASS_OF, Action, rule_of
from ..checks import focus_bonus
from ..names import named, require_named
from .characters import MAX_WEAPONS, CarriedWeapon, Character, Focus, WeaponPlace
from .economy import take, taking_violations
from .means import announce, apart_violations
from .pending import ActionTask
from .rolling import Rolling, attempt, check_of, require_room, rolling_violations
from .state import State
from .table import PlayResult, Table

# Where a weapon must be, and where the action leaves it.
_MOVES: dict[Action, tuple[WeaponPlace, WeaponPlace]] = {
    "let_go": ("held", "ground"),
    "put_down": ("held", "ground"),
    "pick_up": ("ground", "held"),
    "change_grip": ("held", "held"),
    "nock_arrow": ("held", "held"),
    "toggle_laser_sight": ("held", "held"),
    "reload": ("held", "held"),
    "hand_over": ("held", "held"),
    "equip_small": ("stowed", "held"),
    "quick_equip_medium": ("stowed", "held"),
    "equip_medium": ("stowed", "held"),
    "quick_equip_large": ("stowed", "held"),
    "equip_large": ("stowed", "held"),
    "draw_katana": ("stowed", "held"),
}


@model
class Act(Rolling):
    """Take an action (行動) that uses no skill. Dice: two d10, if it needs an ability check."""

    type: Literal["act"]
    actor: Id
    """Who acts."""
    action: Action
    """Any action that has no command of its own. An `other_` one is the GM's to send."""
    weapon: Name | None = None
    """The weapon (武器) handled. Leave it out for any other item, which the session does not track."""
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
        if self.weapon and self.action not in _MOVES:
            raise Invalid("/weapon", "smt.input/unused")
        if self.fate_raise and self.action not in ABILITY_CHECKS:
            raise Invalid("/fate_raise", "smt.input/unused")


def _unfit(action: Action, reason: str, name: str) -> Violation:
    why = say(f"smt.unfit/{reason}", name=name)
    return violation(f"{rule_of(action)}/unfit", action=say(f"smt.action/{action}"), reason=why)


def _violations(
    action: Action, actor: Character, weapon: CarriedWeapon | None, target: Character | None
) -> Iterator[Violation]:
    if weapon and weapon.place != _MOVES[action][0]:
        yield _unfit(action, weapon.place, weapon.name)
    if weapon and weapon.size and "equip" in action and not action.endswith(weapon.size):
        yield _unfit(action, weapon.size, weapon.name)
    if weapon and action == "draw_katana" and not weapon.katana:
        yield _unfit(action, "no_katana", weapon.name)
    if action in ("stand_up", "quick_stand_up") and not actor.suffers("prone"):
        yield _unfit(action, "not_prone", actor.name)
    if target:
        yield from apart_violations(actor, target)
    if target and (target.id == actor.id or (action == "wake" and target.side != actor.side)):
        yield _unfit(action, "no_ally", target.name)
    if target and action == "wake" and not target.suffers("sleep"):
        yield _unfit(action, "awake", target.name)
    if target and weapon and (named(target.weapons, weapon.name) or len(target.weapons) >= MAX_WEAPONS):
        yield _unfit(action, "no_room", target.name)


def _focus(actor: Character, name: str) -> Focus:
    skills = [skill for skill in actor.sheet.skills if skill.timing in ("normal", "attack")]
    on = (named(skills, name) or require_named(actor.weapons, name, "/focus_on")).name
    return Focus(on=on, turns=actor.focus.turns + 1 if actor.focus and actor.focus.on == on else 1)


def _handle(table: Table, action: Action, actor: Character, weapon: CarriedWeapon, target: Character | None) -> None:
    if target:
        table.change(actor.id, weapons=tuple(other for other in actor.weapons if other is not weapon))
        table.change(target.id, weapons=(*target.weapons, weapon))
    elif action == "change_grip":
        table.change_weapon(actor.id, weapon.name, hands=3 - weapon.hands)
    else:
        table.change_weapon(actor.id, weapon.name, place=_MOVES[action][1])


def _perform(table: Table, action: Action, actor: Character, target: Character | None, focus: Focus | None) -> None:
    if focus:
        table.change(actor.id, focus=focus)
        with table.private(actor):
            table.ref.step("smt.turn.focus/held", on=focus.on, bonus=focus_bonus(focus.turns))
    elif action == "change_row":
        table.change(actor.id, row="back" if actor.row == "front" else "front")
    elif action == "stand_up":
        table.cure(actor.id, "prone")
    elif action == "wake" and target:
        table.cure(target.id, "sleep")
        table.tell(say("smt.summary/wakes", name=target.name))
    elif action == "stance":
        table.change(actor.id, stance=True)
    elif action == "wait":
        table.change(actor.id, waits=actor.waits + 1)
    elif action == "flee":
        table.for_gm.append("flee")


def act(state: State, command: Act, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor, action = table.actor(command.actor), command.action
    weapon = require_named(actor.weapons, command.weapon, "/weapon") if command.weapon else None
    target = table.find(command.target, "/target") if command.target else None
    focus = _focus(actor, command.focus_on) if command.focus_on else None
    found = [*taking_violations(state, actor, action), *_violations(action, actor, weapon, target)]
    if action.startswith("other_") and not seat.is_gm:
        found.append(violation("smt.turn.major/unlisted"))
    check = None
    if needed := ABILITY_CHECKS.get(action):
        require_room(table)
        ability = named(actor.sheet.abilities, needed)
        check = check_of(actor, command, ability.value if ability else 0)
        found += rolling_violations(table, actor, command, check)
        if not ability:
            found.append(violation("smt.check.roll/no_ability", name=actor.name, ability=say(f"smt.term/{needed}")))
    refuse(found)

    name = say(f"smt.action/{action}")
    if action in ("focus", "stance", "wait", "flee"):
        ref.step(rule_of(action))
    elif actor.in_battle and CLASS_OF[action] != "full":
        ref.step(f"{rule_of(action)}/listed", action=name)
    take(table, actor, action)
    announce(table, actor, say("smt.summary/of", name=actor.name, text=name), weapon)
    if check:
        attempt(
            table,
            actor.id,
            command,
            check,
            ActionTask(type="action", action=action, weapon=weapon.name if weapon else None),
        )
    elif weapon:
        _handle(table, action, actor, weapon, target)
    else:
        _perform(table, action, actor, target, focus)
    return table.report()


HANDLERS = (Handler(act, {"actor": "aoi", "action": "focus", "focus_on": "Old pistol"}),)
