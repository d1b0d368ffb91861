"""The cast: adding, assigning, revealing and adjusting characters."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, Number, model
from ...core.play import Assign, Command, Handler, RemoveCharacter, Reveal, Seat
from ...core.referee import Referee
from ...core.wording import Violation, violation
from ..attacks import MAX_TARGETS
from ..builds import validate_build, with_automatic
from ..characters import MAX_LOISES, Character, named
from ..combos.legality import unwaived
from ..combos.model import Waivers
from ..effects import MAX_EFFECTS
from ..terms import name_key
from .audit import audit_sheet
from .flow import Played, close_turn, play_on
from .state import BERSERK, EXTRA, Member, State
from .table import Table, without

MAX_CONDITIONS = 20

_KNOWN_CONDITIONS = {"暴走": BERSERK, BERSERK: BERSERK, "エキストラ": EXTRA, EXTRA: EXTRA}

Names = Annotated[tuple[Name, ...], MaxLen(MAX_CONDITIONS)]


@model
class AddCharacter(Character, Command):
    """Add a character. A PC must be a legal build, and gains the automatic effects that it lacks."""

    type: Literal["add_character"]
    waive: Waivers = ()
    """Rules whose violations are set aside."""


@model
class Adjust(Command):
    """The GM's change to a character, with what follows from it by the rules."""

    type: Literal["adjust"]
    actor: Id
    """Who is changed."""
    hp: Number = 0
    """HP gained, or lost if negative. It stays between 0 and the maximum."""
    encroachment: Number = 0
    """Encroachment (侵蝕率) gained, or lost if negative."""
    add_conditions: Names = ()
    """Conditions to record (バッドステータス), which every seat sees."""
    remove_conditions: Names = ()
    """Conditions to clear."""
    end_effects: Names = ()
    """Lasting effects to end now."""


def _condition(name: str) -> str:
    return _KNOWN_CONDITIONS.get(name_key(name), name)


def cleared(member: Member, names: Sequence[str], pointer: str) -> tuple[str, ...]:
    held = {name_key(condition): condition for condition in member.conditions}
    for index, name in enumerate(names):
        if held.pop(name_key(_condition(name)), None) is None:
            raise Invalid(f"{pointer}/{index}", "input/unknown_id", id=name)
    return tuple(held.values())


def add_character(state: State, command: AddCharacter, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    sheet = Character(**{field.name: getattr(command, field.name) for field in fields(Character)})
    if any(member.id == sheet.id for member in state.characters):
        raise Invalid("/id", "input/duplicate", id=sheet.id)
    if len(state.characters) >= MAX_TARGETS:
        raise Invalid("", "input/too_many", limit=MAX_TARGETS)
    audit_sheet(sheet, "")
    violations: list[Violation] = []
    if sheet.side == "pc":
        build = sheet.build(command.waive)
        violations += validate_build(build, ref).violations
        if len(sheet.loises) > MAX_LOISES:
            violations += unwaived([violation("dx3.titus/full", name=sheet.name, limit=MAX_LOISES)], command.waive, ref)
        sheet = replace(sheet, effects=with_automatic(sheet.effects, build.concentrate))
        if len(sheet.effects) > MAX_EFFECTS:
            raise Invalid("/effects", "input/too_many", limit=MAX_EFFECTS)
        audit_sheet(sheet, "")
    for index, combo in enumerate(sheet.combos):
        for position, name in enumerate(combo.effects):
            named(sheet.effects, name, f"/combos/{index}/effects/{position}")
        if combo.weapon:
            named(sheet.weapons, combo.weapon, f"/combos/{index}/weapon")
    refuse(violations)
    member = Member(id=sheet.id, name=sheet.name, sheet=sheet, hp=sheet.max_hp, encroachment=sheet.encroachment)
    table.set(characters=(*state.characters, member))
    ref.summarize("dx3.summary/added", name=member.name)
    return play_on(table, public=not member.hidden)


def remove_character(state: State, command: RemoveCharacter, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table[command.actor]
    refuse(table.busy())
    if state.turn and state.turn.actor == member.id:
        close_turn(table, member.id)
    table.set(
        characters=tuple(other for other in table.state.characters if other.id != member.id),
        **{ids: without(getattr(table.state, ids), member.id) for ids in ("undecided", "queue", "declared")},
    )
    ref.summarize("dx3.summary/removed", name=member.name)
    return play_on(table)


def assign(state: State, command: Assign, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.change(command.actor, seat=command.seat)
    ref.summarize("summary/assign" if command.seat else "summary/unassign", name=member.name)
    return play_on(table)


def reveal(state: State, command: Reveal, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.change(command.actor, revealed=command.revealed)
    ref.summarize("dx3.summary/concealed" if member.hidden else "dx3.summary/revealed", name=member.name)
    return play_on(table)


def adjust(state: State, command: Adjust, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table[command.actor]
    names = [
        *cleared(member, command.remove_conditions, "/remove_conditions"),
        *map(_condition, command.add_conditions),
    ]
    conditions = tuple({name_key(name): name for name in names}.values())
    if command.add_conditions and len(conditions) > MAX_CONDITIONS:
        raise Invalid("/add_conditions", "input/too_many", limit=MAX_CONDITIONS)
    lasting = member.lasting
    for index, name in enumerate(command.end_effects):
        if (left := tuple(e for e in lasting if name_key(e.name or "") != name_key(name))) == lasting:
            raise Invalid(f"/end_effects/{index}", "input/unknown_id", id=name)
        lasting = left
    table.change(member.id, conditions=conditions, lasting=lasting)
    ref.step("dx3.priority/ruled", name=member.name)
    table.set_hp(member.id, member.hp + command.hp)
    table.set_encroachment(member.id, member.encroachment + command.encroachment)
    ref.summarize("dx3.summary/adjusted", name=member.name)
    with table.private(member):
        after = table[member.id]
        ref.summarize("dx3.summary/gauges", name=member.name, hp=after.hp, encroachment=after.encroachment)
    return play_on(table, public=not (member.hidden or command.end_effects))


_AKARI = {
    "id": "akari",
    "name": "Akari",
    "syndromes": ["salamandra"],
    "abilities": {"body": 2, "sense": 2, "mind": 5, "social": 2},
    "skills": [{"skill": "rc", "level": 4}],
    "encroachment": 32,
    "effects": [
        {
            "name": "Cinder Lance",
            "syndrome": "salamandra",
            "level": 3,
            "max_level": 5,
            "timings": ["major"],
            "skills": ["rc"],
            "difficulty": "opposed",
            "range": "sight",
            "cost": 2,
            "attack_kind": "ranged",
            "modifiers": {"attack": "LV*2+2"},
        }
    ],
    "loises": [{"name": "Her old teacher"}],
}

HANDLERS = [
    Handler(add_character, _AKARI, gm_only=True),
    Handler(remove_character, {"actor": "hound"}, gm_only=True),
    Handler(assign, {"actor": "akari", "seat": None}, gm_only=True),
    Handler(reveal, {"actor": "hound", "revealed": True}, gm_only=True),
    Handler(adjust, {"actor": "akari", "hp": -4, "add_conditions": ["poisoned"]}, gm_only=True),
]
