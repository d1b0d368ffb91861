"""The GM's running of the table, as moves."""

from collections.abc import Iterator, Sequence
from typing import get_args

from ...core.play import Choice, Command, Move, RemoveCharacter, Slot, cast_moves, choices_of
from ...core.wording import say
from ..definitions import Span, StatusDefinition
from ..names import key
from ..statuses import Status
from . import slots
from .actions import Act
from .battle import EndBattle, JoinBattle, LeaveBattle, StartBattle
from .belongings import Item
from .calendar import EndScenario, GiveScenarioFate, StartDay, StartScene
from .cast import Adjust
from .characters import Character
from .handling import GiveGear
from .rounds import StartRound
from .status_commands import NUMBERS, SWITCHES, Cure, DefineStatus, Inflict
from .table import Table


def _move(command: Command, actor: Character | None = None, varied: Sequence[Slot] = (), name: str = "") -> Move:
    label = say(f"smt.move/{name or command.type}")
    return Move(command=command, label=label, actor=actor.id if actor else None, group="gm", slots=varied)


def adjust_move(character: Character) -> Move:
    varied = [slots.integer(pointer) for pointer in ("/hp", "/mp", "/fate")]
    return _move(Adjust(type="adjust", actor=character.id), character, varied)


def gm_moves(table: Table) -> Iterator[Move]:
    fighters = choices_of(one for one in table.cast if one.in_battle)
    yield _move(StartRound(type="start_round"), varied=[slots.any_of("/ties", fighters)])
    yield _move(StartScene(type="start_scene"))
    if everybody := choices_of(table.cast):
        start = StartBattle(type="start_battle", characters=tuple(one.value for one in everybody))
        yield _move(start, varied=[slots.any_of("/characters", everybody)])
    yield _move(EndBattle(type="end_battle"))
    yield _move(StartDay(type="start_day"))
    if table.state.phase != "setup":
        yield _move(EndScenario(type="end_scenario"))
    yield from cast_moves(table)
    for character in table.everyone:
        yield from _figures(table, character)
        yield from _presence(table, character)
    yield _move(DefineStatus(type="define_status", status=StatusDefinition(name="BS")), varied=_definition_slots(table))


def _abilities(characters: Sequence[Character]) -> list[Choice]:
    abilities = {key(one.name): one for character in characters for one in character.sheet.abilities}
    return [Choice(value=None, label=say("smt.term/none")), *slots.names_of(abilities.values())]


def _definition_slots(table: Table) -> list[Slot]:
    return [
        slots.text("/status/name"),
        slots.boolean("/status/buff"),
        *(slots.integer(f"/status/{field}", -100, 100) for field in NUMBERS),
        slots.integer("/status/damage", 0),
        slots.integer("/status/damage_dice", 0, 100),
        *(slots.boolean(f"/status/{field}") for field in SWITCHES),
        slots.one_of("/status/ability", _abilities(table.everyone)),
        slots.integer("/status/recovery_modifier"),
        slots.one_of("/status/until", slots.terms("smt.lasts/", *get_args(get_args(Span)[0]))),
        slots.integer("/status/spans", 1, 1_000),
    ]


def _figures(table: Table, character: Character) -> Iterator[Move]:
    id = character.id
    yield adjust_move(character)
    names = [*(one.name for one in table.state.definitions), "sleep", "curse", "prone"]
    statuses = list({key(name): Status(name=name) for name in reversed(names)}.values())[::-1]
    varied = [
        slots.one_of("/status/name", slots.names_of(statuses)),
        slots.one_of("/status/ability", _abilities([character])),
        slots.integer("/status/modifier"),
    ]
    yield _move(Inflict(type="inflict", actor=id, status=statuses[0]), character, varied)
    if character.statuses:
        cure = Cure(type="cure", actor=id, status=character.statuses[0].name)
        yield _move(cure, character, [slots.one_of("/status", slots.names_of(character.statuses))])
    if character.is_down or character.fights_on:
        ruling = Adjust(type="adjust", actor=id, fights_on=character.is_down)
        yield _move(ruling, character, name="fights_on" if character.is_down else "fights_no_more")
    yield _move(
        GiveScenarioFate(type="give_scenario_fate", actor=id, points=1), character, [slots.integer("/points", 1, 3)]
    )
    varied = [
        slots.text("/items/0/name"),
        slots.integer("/items/0/count", 1),
        slots.one_of("/items/0/size", slots.terms("smt.term/", "small", "medium", "large")),
        slots.boolean("/items/0/heals"),
        slots.integer("/items/0/base_power", 0),
        slots.integer("/items/0/power_dice", 0, 100),
    ]
    yield _move(GiveGear(type="give_gear", actor=id, items=(Item(name="アイテム"),)), character, varied)


def _presence(table: Table, character: Character) -> Iterator[Move]:
    id = character.id
    if character.in_battle:
        yield _move(LeaveBattle(type="leave_battle", actor=id), character)
    else:
        yield _move(JoinBattle(type="join_battle", actor=id), character)
        yield _move(RemoveCharacter(type="remove_character", actor=id), character)
    if table.state.active == id:
        classes = [
            Choice(value=f"other_{cost}", label=say(f"smt.term/{cost}")) for cost in ("minor", "major", "full", "free")
        ]
        unlisted = Act(type="act", actor=id, action="other_minor")
        yield _move(unlisted, character, [slots.one_of("/action", classes)], name="unlisted")
