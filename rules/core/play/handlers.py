"""From a game's table, checks and marks to the protocol that the session engine drives."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar, get_type_hints

from ..referee import Referee
from ..wording import say
from .audiences import Viewer
from .commands import Arriving, Assign, Command
from .moves import Gauge, Move, Preview
from .projection import Derived, Projection, Unmarked
from .protocol import SCENES_AND_ROUNDS, Chapter, Handler, Outcome, Play
from .seats import SPECTATOR, Leave, Seat
from .sights import Filter, Sight, look
from .table import Table

S = TypeVar("S")
T = TypeVar("T", bound=Table[Any, Any, Any])
C = TypeVar("C", bound=Command)
Plan = TypeVar("Plan")

Readers = Literal["gm", "owner", "everyone"]


def handler(
    check: Callable[[T, C], Plan],
    apply: Callable[[T, Plan], Any],
    example: Mapping[str, Any],
    *,
    shown_to: Readers | Callable[[T, C], bool] = "gm",
    report: Callable[[T], Any] | None = None,
    plain_result: bool = False,
    preview: Callable[[T, Plan], Preview | None] | None = None,
    gm_only: bool = False,
    players_may: Leave | None = None,
    table_type: type[T] | None = None,
) -> Handler[Any]:
    """One type of command. The annotations give its table, its command and its result.

    `check` rolls and changes nothing, and returns a plan or raises every violation. `apply` never refuses. The result
    is what `apply` returns, or else what `report` finds once play has run on. `shown_to` is who reads the command
    beside the GMs and its sender: with `owner`, everybody unless it acts for a character whose numbers are hidden.
    A `plain_result` is an unmarked value of the stateless rules, for those who see the numbers of whoever acts.
    """
    hinted_table, command_type, *_ = get_type_hints(check).values()
    new_table: type[T] = table_type or hinted_table
    result_type = get_type_hints(report or apply)["return"]
    project = Projection(result_type, whole=plain_result)
    if project.view_type != result_type:
        raise Unmarked(f"{result_type} is sent as it is, so each field that can be hidden must be nullable")

    def checked(state: Any, command: C, seat: Seat, ref: Referee) -> tuple[T, Plan]:
        table = new_table(state, seat, ref, command.secret)
        table.own_faces, thrown = command.dice is not None, len(ref.throws)
        table.gm_only_if(isinstance(command, Arriving) and command.offstage)
        plan = check(table, command)
        assert table.state is state and len(ref.throws) == thrown, f"{command.type}'s check rolled or changed something"
        return table, plan

    def dry_run(state: Any, command: C, seat: Seat, previewing: bool) -> Preview | None:
        table, plan = checked(state, command, seat, Referee())
        return preview(table, plan) if preview and previewing else None

    def run(state: Any, command: C, seat: Seat, ref: Referee) -> Outcome[Any, Any]:
        with ref.private():
            table, plan = checked(state, command, seat, ref)
            table.begin()
            result = apply(table, plan)
            table.run_on()
        table.sum_up()
        show_command = shown_to(table, command) if callable(shown_to) else _is_shown(table, shown_to)

        def seen(result: Any, viewer: Viewer) -> Any:
            return None if plain_result and not all(map(viewer.sees_numbers, table.acting)) else project(result, viewer)

        return _outcome(table, report(table) if report else result, seen, show_command)

    run.__annotations__ = {"command": command_type, "return": Outcome[Any, result_type]}  # type: ignore[valid-type]
    return Handler(run, example, gm_only, players_may, dry_run)


def _is_shown(table: Table[Any, Any, Any], readers: Readers) -> bool:
    if readers == "owner":
        return not any(piece.hidden for piece in table.everyone if piece.id in table.acting)
    return readers == "everyone"


def _outcome(table: Table[Any, Any, Any], result: Any, project: Filter, show_command: bool) -> Outcome[Any, Any]:
    cast = table.everyone
    public = Viewer(SPECTATOR, table.state, cast)
    shown = project(result, public)
    own = {seat: project(result, Viewer(Seat(seat, "player"), table.state, cast)) for seat in sorted(public.insiders)}
    answering = table.answered.actor if table.answered and table.answered.secret else None
    return Outcome(
        table.state,
        result,
        result if shown == result else shown,
        show_command,
        secret=table.secret or any(piece.unseen for piece in cast if piece.id in table.named),
        shown_to={seat: seen for seat, seen in own.items() if seen != shown},
        insiders=[piece.seat for piece in cast if piece.id == answering and piece.seat] + sorted(table.confidants),
    )


def table_play(
    table_type: type[T],
    *,
    start: Callable[[Any], S],
    audit: Callable[[S], None],
    handlers: Sequence[Handler[S]],
    derived: Iterable[Derived] = (),
    moves: Callable[[T], Iterable[Move]] = lambda table: (),
    values: Callable[[S, Any], Mapping[str, int]] = lambda state, piece: {},
    gauges: Sequence[Gauge] = (),
    upgrades: Mapping[int, Callable[[dict[str, Any]], None]] | None = None,
    chapters: Sequence[Chapter] = SCENES_AND_ROUNDS,
    vocabulary: str = "",
) -> Play[S]:
    """A game whose view follows from the marks on its state, with the `derived` fields added."""
    project, cast_field = Projection(get_type_hints(start)["return"], derived), table_type.cast_field

    def view(state: S, seat: Seat) -> Any:
        return project(state, Viewer(seat, state, getattr(state, cast_field)))

    def sight(state: S, seat: Seat, earlier: Sight | None = None) -> Sight:
        return look(project, state, getattr(state, cast_field), seat, earlier)

    def moves_of(state: S, seat: Seat) -> Iterable[Move]:
        table = table_type(state, seat, Referee())
        yield from moves(table)
        for piece in table.cast if "take_character" in seat.may and not seat.is_gm else ():
            if piece.is_free:
                command = Assign(type="assign", actor=piece.id, seat=seat.id)
                yield Move(command=command, label=say("term/take", name=piece.name), group="other")

    view.__annotations__ = {"return": project.view_type}
    return Play(
        start,
        view,
        lambda state: sight(state, SPECTATOR).insiders,
        audit,
        handlers,
        cast_field=cast_field,
        moves=moves_of,
        values=values,
        gauges=gauges,
        upgrades=upgrades or {},
        chapters=chapters,
        vocabulary=vocabulary,
        sight=sight,
    )
