"""Running the table, as options: scenes, battles and changes by hand."""

from collections.abc import Iterator

from ...core.model import replace
from ...core.play import Choice, Command, Move, RemoveCharacter, Slot, cast_moves, choices_of, plain
from ..clauses import STATUSES
from . import slots
from .backtrack import StartBacktrack
from .battle import EndBattle, Reorder, StartBattle
from .cast import Adjust
from .covering import can_still_cover
from .labels import condition_word
from .member import Member, known_conditions
from .movement import Place, SetDistance
from .reactions import RedirectHit
from .scenes import EndScenario, EndScene, Entrance, LeaveScene, StartScene
from .skill_checks import ImpulseCommand
from .table import Table

_GAUGES = [slots.integer(f"/{name}", name) for name in ("hp", "encroachment", "wealth")]
_STATUSES = [Choice(value=status, label=condition_word(status)) for status in STATUSES]


def _move(command: Command, name: str, *found: Slot, actor: str | None = None) -> Move:
    return Move(command=command, label=slots.named(name), actor=actor, group="gm", slots=found)


def adjustments(table: Table, member: Member) -> Iterator[Move]:
    """A player has these too, where the session lets it adjust its own."""
    if not (table.seat.is_gm or "adjust" in table.seat.may):
        return
    blank, viewer = Adjust(type="adjust", actor=member.id), table.viewer
    adding = [
        slots.choosing("/add_conditions", "status", _STATUSES, "many"),
        slots.integer("/rank", "rank", 1, 100),
        slots.choosing("/hated", "hated", choices_of(table.known)),
    ]
    found = [
        _move(blank, "adjust", *_GAUGES),
        _move(replace(blank, add_conditions=("pressure",)), "add_status", *adding),
    ]
    if conditions := known_conditions(member, viewer):
        held = slots.choosing(
            "/remove_conditions", "status", (Choice(value=c, label=condition_word(c)) for c in conditions), "many"
        )
        found.append(_move(replace(blank, remove_conditions=conditions[:1]), "clear_status", held))
    if lasting := [e.name for e in member.lasting if e.name and (viewer.is_gm or not (e.hidden or e.unseen))]:
        held = slots.choosing("/end_effects", "effects", slots.names(lasting), "many")
        found.append(_move(replace(blank, end_effects=(lasting[0],)), "end_effect", held))
    yield from (replace(move, actor=member.id, group="gm" if viewer.is_gm else "other") for move in found)


def _scenes(table: Table) -> Iterator[Move]:
    """Enemies who are there from the start stand apart from the PCs."""
    entrances = {
        member.id: Entrance(actor=member.id)
        if member.sheet.side == "pc"
        else Entrance(actor=member.id, engagement="E2")
        for member in table.cast
    }
    choices = [Choice(value=entrances[member.id], label=plain(member.name)) for member in table.cast]
    seen = tuple(entrances[member.id] for member in table.cast if not member.unseen)
    yield _move(
        StartScene(type="start_scene", entering=seen),
        "start_scene",
        slots.choosing("/entering", "entering", choices, "many"),
    )
    yield _move(StartBattle(type="start_battle"), "start_battle")
    yield _move(EndBattle(type="end_battle"), "end_battle")
    yield _move(EndScene(type="end_scene"), "end_scene")
    yield _move(StartBacktrack(type="start_backtrack"), "start_backtrack", slots.integer("/e_loises", "e_loises", 0))
    yield _move(EndScenario(type="end_scenario"), "end_scenario")


def _in_a_scene(table: Table) -> Iterator[Move]:
    state, places = table.state, slots.engagements(table)
    if pcs := tuple(member.id for member in state.present if member.sheet.side == "pc"):
        rolling = slots.choosing("/targets", "target", choices_of(state.present), "many")
        yield _move(ImpulseCommand(type="impulse_check", targets=pcs), "impulse_all", rolling, slots.difficulty())
    if state.present:
        ends = slots.choosing("/first", "first", places), slots.choosing("/second", "second", places)
        measure = SetDistance(type="set_distance", first=places[0].value, second=places[1].value, meters=10)
        yield _move(measure, "set_distance", *ends, slots.integer("/meters", "meters", 0))
    if len(queue := state.action.queue if state.action else state.queue) > 1:
        order = slots.choosing("/order", "order", choices_of(table[id] for id in queue), "many")
        yield _move(Reorder(type="reorder", order=queue), "reorder", order)
    victims = [table[aim.id] for aim in state.action.targets] if state.action and can_still_cover(state.action) else []
    for member in state.present:
        placing = Place(type="place", actor=member.id, engagement=places[0].value)
        yield _move(placing, "place", slots.choosing("/engagement", "engagement", places), actor=member.id)
        yield _move(LeaveScene(type="leave_scene", actor=member.id), "leave", actor=member.id)
        if victims:
            taking = RedirectHit(type="redirect_hit", actor=member.id, target=victims[0].id)
            found = slots.targets("/target", victims, "one"), slots.integer("/guard", "guard_value", 0)
            yield _move(taking, "redirect_hit", *found, actor=member.id)


def gm_moves(table: Table) -> Iterator[Move]:
    yield from _scenes(table)
    yield from _in_a_scene(table)
    yield from cast_moves(table)
    for member in table.everyone:
        yield _move(RemoveCharacter(type="remove_character", actor=member.id), "remove", actor=member.id)
