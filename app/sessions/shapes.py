"""The session models narrowed to one game, so that integrators get its own commands, events and state."""

from typing import Annotated, Any, Literal, Union

from rules.core.model import MayBeAbsent, Named, Tagged, model

from ..http.rulings import derive
from . import models
from .options import OptionList, SeatOption
from .reducer import Reducer


class Shapes:
    def __init__(self, reducer: Reducer) -> None:
        prefix = reducer.prefix

        def narrow(base: type, **fields: Any) -> type:
            return derive(prefix + base.__name__, base.__doc__, base, **fields)

        members = {
            "__annotations__": {"house_rules": reducer.house_rules_type},
            "__doc__": models.NewSession.__doc__,
            "__module__": __name__,
            "house_rules": reducer.house_rules_type(),
        }
        self.new_session: Any = model(type(f"{prefix}NewSession", (models.NewSession,), members))
        self.session = narrow(models.Session, state=reducer.view_type)
        self.opened = narrow(models.OpenedSession, state=reducer.view_type)
        option = narrow(SeatOption, command=reducer.command_type)
        self.options = narrow(OptionList, items=list[option])  # type: ignore[valid-type]
        events = [
            derive(
                f"{prefix}{name.title().replace('_', '')}Event",
                f"What a `{name}` command did.",
                models.CommandEvent,
                options=Annotated[list[option] | None, MayBeAbsent()],  # type: ignore[valid-type]
                type=Literal[name],
                command=handler.command | None,
                result=Union[handler.result, None],  # noqa: UP007
            )
            for name, handler in reducer.handlers.items()
        ]
        kinds = Union[(*events, models.UndoEvent, models.DiceSpentEvent, models.HiddenEvent)]  # type: ignore[valid-type]
        self.event: Any = Annotated[kinds, Tagged(), Named(f"{prefix}Event", "An event, told apart by its `type`.")]
        self.page = narrow(models.EventPage, items=list[self.event])  # type: ignore[name-defined]
