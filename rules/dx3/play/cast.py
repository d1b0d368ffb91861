"""The cast: adding, removing and adjusting characters."""

from dataclasses import dataclass, fields
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, Number, model, replace
from ...core.play import Arriving, Command, RemoveCharacter, cast_handlers
from ...core.wording import Violation, say, violation
from ..attacks import MAX_TARGETS
from ..builds import validate_build, with_automatic
from ..characters import MAX_LOISES, Character, named
from ..clauses import AsksGm, CreatesWeapon
from ..combos.legality import unwaived
from ..combos.model import Waivers
from ..effects import MAX_EFFECTS
from ..terms import name_key
from .arrivals import drop
from .audit import audit_sheet
from .deeds import Cause, carry_out
from .figures import numbers_of
from .flow import Playing
from .gear import is_hands
from .handling import handles, report
from .kit import kit_of
from .lasting import end
from .member import Member
from .rounds import close_turn
from .statuses import MAX_CONDITIONS, clear, condition_key, held_conditions, inflict
from .table import Table

Names = Annotated[tuple[Name, ...], MaxLen(MAX_CONDITIONS)]


@model
class AddCharacter(Character, Arriving):
    """Add a character. A PC must be a legal build, and gains the automatic effects that it lacks."""

    type: Literal["add_character"]
    waive: Waivers = ()
    """Rules whose violations are set aside; GMs only."""


@model
class Adjust(Command):
    """A change to a character by hand, with what follows from it by the rules."""

    type: Literal["adjust"]
    actor: Id
    """Who is changed."""
    hp: Number = 0
    """HP gained, or lost if negative. It stays between 0 and the maximum."""
    encroachment: Number = 0
    """Encroachment (侵蝕率) gained, or lost if negative."""
    wealth: Number = 0
    """財産ポイント gained, or lost if negative, until the scenario ends."""
    total: Number = 0
    """A change to the total that a typed line reads as `{達成値}`."""
    add_conditions: Names = ()
    """Conditions to record. The six bad statuses (バッドステータス) take effect; any other is a label."""
    rank: Annotated[int, Interval(ge=1, le=100)] = 1
    """The rank of a 邪毒 that is added."""
    hated: Id | None = None
    """Whom a 憎悪 that is added names."""
    remove_conditions: Names = ()
    """Conditions to clear."""
    end_effects: Names = ()
    """Lasting effects to end now."""


def _legal_build(table: Table, sheet: Character, waive: Waivers) -> tuple[Character, list[Violation]]:
    build = sheet.build(waive)
    violations: list[Violation] = [*validate_build(build, table.ref).violations]
    if len(sheet.loises) > MAX_LOISES:
        violations += unwaived([violation("dx3.titus/full", name=sheet.name, limit=MAX_LOISES)], waive, table.ref)
    sheet = replace(sheet, effects=with_automatic(sheet.effects, build.concentrate))
    if len(sheet.effects) > MAX_EFFECTS:
        raise Invalid("/effects", "input/too_many", limit=MAX_EFFECTS)
    audit_sheet(sheet, "")
    return sheet, violations


def check_add(table: Table, command: AddCharacter) -> tuple[Character, AddCharacter]:
    sheet = Character(**{field.name: getattr(command, field.name) for field in fields(Character)})
    table.gm_only_if(command.waive or sheet.side != "pc")
    table.require_room(sheet.id, MAX_TARGETS, "")
    audit_sheet(sheet, "")
    violations: list[Violation] = []
    if sheet.side == "pc":
        with table.aloud():
            sheet, violations = _legal_build(table, sheet, command.waive)
    for index, combo in enumerate(sheet.combos):
        for position, name in enumerate(combo.effects):
            named(sheet.effects, name, f"/combos/{index}/effects/{position}")
        if combo.weapon and not _is_made(sheet, combo.weapon):
            named(sheet.weapons, combo.weapon, f"/combos/{index}/weapon")
    refuse(violations)
    return sheet, command


def _is_made(sheet: Character, weapon: str) -> bool:
    makers = (effect for effect in sheet.effects if any(isinstance(one.what, CreatesWeapon) for one in effect.clauses))
    return is_hands(weapon) or any(name_key(effect.name) == name_key(weapon) for effect in makers)


def add_character(table: Table, plan: tuple[Character, AddCharacter]) -> None:
    sheet, command = plan
    member = Member(id=sheet.id, name=sheet.name, sheet=sheet, hp=sheet.max_hp, encroachment=sheet.encroachment)
    member = table.arrive(replace(member, hp=numbers_of(table.state, member).max_hp), command)
    table.tell_of("dx3.summary/added", member)
    # A constant effect has no moment but this one.
    for effect in kit_of(sheet).constants:
        for clause in effect.clauses:
            if isinstance(clause.what, AsksGm) and clause.when == "use":
                carry_out(table, Cause(effect.name, effect.level, member.id), clause, member.id)


def check_remove(table: Table, command: RemoveCharacter) -> Member:
    member = table.find(command.actor, "/actor", offstage=True)
    table.secret |= member.unseen
    refuse(table.busy())
    return member


def remove_character(table: Table, member: Member) -> None:
    if table.state.turn and member.id in (table.state.turn.actor, table[table.state.turn.actor].master):
        close_turn(table, table.state.turn)
    table.tell_of("dx3.summary/removed", member)
    for one in table.everyone:
        if member.id in (one.id, one.master):
            drop(table, one.id)


@dataclass(frozen=True)
class Adjusting:
    command: Adjust
    cleared: list[str]


def check_adjust(table: Table, command: Adjust) -> Adjusting:
    member, viewer = table.actor(command.actor, offstage=True), table.viewer
    cleared = held_conditions(table, member, command.remove_conditions, "/remove_conditions")
    kept = [condition for condition in member.conditions if condition not in cleared]
    if command.add_conditions and len(set(map(condition_key, [*kept, *command.add_conditions]))) > MAX_CONDITIONS:
        raise Invalid("/add_conditions", "input/too_many", limit=MAX_CONDITIONS)
    if command.hated:
        table.find(command.hated, "/hated")
    known = [one for one in member.lasting if viewer.is_gm or (one.exists_for(viewer) and not one.hidden)]
    for index, name in enumerate(command.end_effects):
        if not any(name_key(effect.name or "") == name_key(name) for effect in known):
            raise Invalid(f"/end_effects/{index}", "input/unknown_id", id=name)
    return Adjusting(command, cleared)


def adjust(table: Table, plan: Adjusting) -> None:
    command, before = plan.command, table[plan.command.actor]
    id, ended = before.id, {name_key(name) for name in command.end_effects}
    table.explain("dx3.priority/ruled" if table.seat.is_gm else "dx3.priority/adjusted", before)
    last = replace(before.last_check, total=before.last_check.total + command.total)
    table.put(replace(before, last_check=last, wealth_spent=before.wealth_spent - max(command.wealth, -before.wealth)))
    end(table, id, lambda effect: name_key(effect.name or "") in ended)
    after = table.set_hp(id, table[id].hp + command.hp)
    gauges = {
        "hp": (before.hp, after.hp),
        "encroachment": (before.encroachment, max(0, before.encroachment + command.encroachment)),
        "wealth": (before.wealth, after.wealth),
        "total": (before.last_check.total, last.total),
    }
    changes = [
        say(f"dx3.term/{name}_change", before=old, after=new) for name, (old, new) in gauges.items() if old != new
    ]
    vague = say("dx3.summary/adjusted", name=before.name)
    if (
        command.hp
        or command.encroachment
        or command.wealth
        or command.total
        or not (plan.cleared or command.add_conditions)
    ):
        told = say("dx3.summary/changed", name=before.name, changes=changes) if changes else vague
        table.tell_numbers(told, before, otherwise=vague)
    if after.hp <= 0 < before.hp:
        table.tell_of("dx3.summary/downed", after)
    table.set_encroachment(id, gauges["encroachment"][1])
    clear(table, id, plan.cleared)
    for name in command.add_conditions:
        inflict(table, id, name, command.rank, command.hated)


def _adjustment_is_open(table: Table, command: Adjust) -> bool:
    return not (table[command.actor].hidden or command.end_effects or command.remove_conditions)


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
    handles(check_add, add_character, _AKARI, gm_only=True, players_may="add_character"),
    handles(check_remove, remove_character, {"actor": "hound"}, gm_only=True),
    *cast_handlers(Playing, "akari", report=report),
    handles(
        check_adjust,
        adjust,
        {"actor": "akari", "hp": -4, "add_conditions": ["taint"], "rank": 2},
        shown_to=_adjustment_is_open,
        gm_only=True,
        players_may="adjust",
    ),
]
