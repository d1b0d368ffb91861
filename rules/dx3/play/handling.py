"""What every Double Cross handler has in common."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, Generic, TypeVar

from ...core.errors import Refused, RulesError
from ...core.model import replace
from ...core.play import Command, Handler, Preview, handler
from ...core.play.handlers import Readers
from ...core.play.seats import Leave
from ...core.referee import Referee
from .flow import Playing, can_lapse, let_lapse
from .table import PlayResult, Table

C = TypeVar("C", bound=Command)
Plan = TypeVar("Plan")


def report(table: Table) -> PlayResult:
    return table.result


def handles(
    check: Callable[[Table, C], Plan],
    apply: Callable[[Table, Plan], None],
    example: Mapping[str, Any],
    *,
    shown_to: Readers | Callable[[Table, C], bool] = "owner",
    preview: Callable[[Table, Plan], Preview | None] | None = None,
    gm_only: bool = False,
    players_may: Leave | None = None,
) -> Handler[Any]:
    return handler(
        check,
        apply,
        example,
        shown_to=shown_to,
        report=report,
        preview=preview,
        gm_only=gm_only,
        players_may=players_may,
        table_type=Playing,
    )


@dataclass(frozen=True)
class _Checked(Generic[C, Plan]):
    command: C
    plan: Plan | None
    """None if the command is legal only once the prompts have lapsed."""


def moves_play_on(
    check: Callable[[Table, C], Plan],
    apply: Callable[[Table, Plan], None],
    example: Mapping[str, Any],
    *,
    shown_to: Readers = "owner",
    preview: Callable[[Table, Plan], Preview | None] | None = None,
) -> Handler[Any]:
    """A command that is accepted although play waits on a downed character or on a round's last initiative process.

    Those prompts then lapse, so a client that has never heard of them is not stopped. No dice may lie on the way.
    """

    @wraps(check)
    def check_or_lapse(table: Table, command: C) -> _Checked[C, Plan]:
        try:
            return _Checked(command, check(table, command))
        except Refused as refusal:
            if getattr(command, "decision", None) or not can_lapse(table.state):
                raise
            trial = Playing(table.state, table.seat, Referee(), table.secret)
            try:
                let_lapse(trial)
                check(trial, command)
            except RulesError:
                raise refusal from None
            table.ref.steps.clear()
            return _Checked(command, None)

    def lapse_and_apply(table: Table, checked: _Checked[C, Plan]) -> None:
        if checked.plan is None:
            let_lapse(table)
        apply(table, check(table, checked.command) if checked.plan is None else checked.plan)

    def previewed(table: Table, checked: _Checked[C, Plan]) -> Preview | None:
        return preview(table, checked.plan) if preview and checked.plan is not None else None

    return handles(check_or_lapse, lapse_and_apply, example, shown_to=shown_to, preview=previewed)


def pass_over_the_downed(table: Table) -> None:
    if table.state.rescuers:
        table.state = replace(table.state, rescuers=())


def drop_rulings(table: Table) -> None:
    """The GM's rulings wait until the main process or the scene ends."""
    if any(prompt.kind == "ruling" for prompt in table.awaiting):
        table.state = replace(table.state, awaiting=tuple(one for one in table.awaiting if one.kind != "ruling"))
