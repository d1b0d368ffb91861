"""Playing without knowing the rules: a seat's options, and the lines that it types."""

from typing import Annotated

from annotated_types import Len

from rules.core.model import Id, model, replace
from rules.core.play import Command, SuppliedDice
from rules.core.play.lines import AmbiguousLine, UnreadableLine
from rules.core.play.menus import Typed
from rules.core.referee import Referee

from ..http.parsing import Json
from . import playing
from .access import Caller, Visit
from .options import line_failure, options_after
from .reducer import Applied
from .writing import Conditions

MAX_LINE = 10_000


@model
class Line:
    """What somebody typed in the chat (チャット入力)."""

    text: Annotated[str, Len(1, MAX_LINE)]
    """An option's name with its target, a roll such as `({肉体}+2)DX+{白兵}`, or an adjustment such as `:HP-3`."""
    actor: Id | None = None
    """Whose line it is, where the seat has several characters and nothing else settles it."""
    secret: bool = False
    """Show the event only to the GMs and the sender (シークレット)."""
    client_ref: Annotated[str, Len(1, 200)] | None = None
    """Any label of the client's own, echoed in the event's `command`."""
    dice: SuppliedDice | None = None
    """The table's own dice; leave out to have the server roll."""


async def options(caller: Caller, actor: str | None) -> Json:
    visit = await caller.look(with_state=True)
    return {"version": visit.row.version, "items": await options_after(visit, None, actor)}


async def send(caller: Caller, line: Line, conditions: Conditions, *, with_options: bool) -> Json:
    def as_sent(command: Command) -> Command:
        return replace(command, secret=command.secret or line.secret, client_ref=line.client_ref, dice=line.dice)

    async def act(visit: Visit) -> tuple[Applied, int | None]:
        command, roll = await visit.compute(_read, visit, line, large=visit.has_many_moves)

        def rolled_first(ref: Referee) -> Command:
            return as_sent(roll(ref) if roll else command)

        return await playing.apply(visit, as_sent(command), rolled_first)

    return await playing.play(caller, conditions, act, with_options=with_options)


def _read(visit: Visit, line: Line) -> Typed:
    caller = visit.caller
    menu = caller.reducer.menu(visit.state, visit.seat, caller.client.voices)
    try:
        return menu.read(line.text, menu.actor(line.actor, "/actor"))
    except (AmbiguousLine, UnreadableLine) as error:
        raise line_failure(error, menu, caller.voice) from None
