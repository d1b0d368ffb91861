"""What a character might do on its turn, and at other times."""

from collections.abc import Iterator

from ...core.model import replace
from ...core.play import Move
from ...core.wording import say
from ..actions import ABILITY_CHECKS, CLASS_OF, Action
from ..names import key, named, spoken
from . import slots
from .actions import Act
from .answer_moves import answer_moves
from .belongings import Belonging
from .characters import Character
from .checks import FateHeal, MakeCheck, Recover
from .condition import known_condition
from .economy import own_turn
from .gear_moves import gear_moves
from .gm_moves import adjust_move, gm_moves
from .rounds import DeclareTurn, Delay, EndTurn, mover
from .slots import ASK_FATE
from .statuses import definition_of
from .table import Table
from .use_moves import use_moves

_DECLARABLE = [action for action, cost in CLASS_OF.items() if cost in ("minor", "major") and "other" not in action]
_ALIASES: dict[Action, tuple[str, ...]] = {
    "change_row": ("移動", "move"),
    "stance": ("stance",),
    "flee": ("逃げる",),
    "stand_up": ("立ち上がる",),
}


def moves(table: Table) -> Iterator[Move]:
    yield from answer_moves(table)
    # Whoever has the turn comes first, for a GM who runs many.
    for character in sorted(table.mine, key=lambda one: one.id != table.state.active):
        yield from use_moves(table, character)
        yield from _turn(table, character)
        yield from _checks(table, character)
        yield from _plain_actions(table, character)
        things: tuple[Belonging, ...] = (*character.weapons, *character.items)
        for thing in things:
            yield from gear_moves(table, character, thing)
        if not table.seat.is_gm:
            yield replace(adjust_move(character), group="other")
    if table.seat.is_gm:
        yield from gm_moves(table)


def _turn(table: Table, character: Character) -> Iterator[Move]:
    id, active = character.id, table.state.active == character.id
    if active or not character.is_down:
        aliases = ("ターンエンド", "終了", "end", "done")
        yield Move(
            command=EndTurn(type="end_turn", actor=id), label=say("smt.move/end_turn"), actor=id, aliases=aliases
        )
    actions = slots.any_of("/actions", slots.terms("smt.action/", *_DECLARABLE))
    declare = DeclareTurn(type="declare_turn", actor=id, actions=("attack", "change_row"))
    if (turn := own_turn(table.state, character)) and turn.with_minor:
        declare = replace(declare, actions=("attack",))
    yield Move(command=declare, label=say("smt.move/declare_turn"), actor=id, group="other", slots=[actions])
    movement = mover(character, known_condition(table, character), None).movement
    yield Move(
        command=Delay(type="delay", actor=id, movement=min(0, movement)),
        label=say("smt.move/delay"),
        actor=id,
        group="other",
        slots=[slots.integer("/movement")],
        aliases=("遅らせる",),
    )


def _checks(table: Table, character: Character) -> Iterator[Move]:
    id, varied = character.id, slots.rolling(table, character)
    known = character.statuses_known_to(table.viewer)
    ailments = [one for one in known if not ((rules := definition_of(table.state, one.name)) and rules.buff)]
    # Standing up has actions of its own.
    ailments = [one for one in ailments if one.ability or key(one.name) != "prone"]
    for status in ailments:
        # The GM gives the value for a status that no ability removes.
        by_gm = table.seat.is_gm and not named(character.sheet.abilities, status.ability or "")
        yield Move(
            command=Recover(
                type="recover", actor=id, status=status.name, value=50 if by_gm else None, ask_fate=ASK_FATE
            ),
            label=say("smt.move/recover", status=spoken(status.name)),
            actor=id,
            group="gm" if by_gm else "action",
            slots=[slots.integer("/value"), *varied] if by_gm else varied,
            aliases=("回復判定", "recover") if len(ailments) == 1 else (),
        )
    for ability in character.sheet.abilities:
        check = MakeCheck(type="make_check", actor=id, ability=ability.name, ask_fate=ASK_FATE)
        aliases = (ability.name, f"{ability.name}判定")
        yield Move(
            command=check, label=slots.label_of(ability.name), actor=id, group="check", slots=varied, aliases=aliases
        )
    check = MakeCheck(type="make_check", actor=id, value=50, ask_fate=ASK_FATE)
    value = replace(slots.integer("/value"), role="difficulty")
    yield Move(command=check, label=say("smt.move/make_check"), actor=id, group="check", slots=[value, *varied])
    for heal in (FateHeal(type="fate_heal", actor=id, gauge="hp"), FateHeal(type="fate_heal", actor=id, gauge="mp")):
        label = say("smt.move/fate_heal", gauge=heal.gauge.upper())
        yield Move(command=heal, label=label, actor=id, group="other", slots=slots.fate_points(character))


def _act(table: Table, character: Character, action: Action) -> Move:
    checked = action in ABILITY_CHECKS
    return Move(
        command=Act(type="act", actor=character.id, action=action, ask_fate=ASK_FATE if checked else "always"),
        label=say(f"smt.action/{action}"),
        actor=character.id,
        group="other",
        slots=slots.rolling(table, character) if checked else (),
        aliases=_ALIASES.get(action, ()),
    )


def _plain_actions(table: Table, character: Character) -> Iterator[Move]:
    id = character.id
    for action in ("stand_up", "quick_stand_up", "stance", "wait", "change_row", "flee"):
        yield _act(table, character, action)
    if own_turn(table.state, character):
        yield _act(table, character, "turn_around")
    skills = [skill for skill in character.sheet.skills if skill.timing in ("normal", "attack")]
    if choices := slots.names_of([*character.weapons, *skills]):
        focus = Act(
            type="act", actor=id, action="focus", focus_on=character.focus.on if character.focus else choices[0].value
        )
        varied = [slots.one_of("/focus_on", choices)]
        yield Move(command=focus, label=say("smt.action/focus"), actor=id, group="other", slots=varied)
    viewer = table.viewer
    if asleep := [one for one in slots.around(table, character) if named(one.statuses_known_to(viewer), "sleep")]:
        wake = Act(type="act", actor=id, action="wake", target=asleep[0].id)
        varied = [slots.target(asleep)]
        yield Move(command=wake, label=say("smt.action/wake"), actor=id, slots=varied, aliases=("起こす", "wake"))
