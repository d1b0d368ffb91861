"""The GM's hand on statuses: defining them, giving them and taking them off."""

from typing import Literal

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, model, replace
from ...core.play import Command, handler
from ...core.wording import Phrase, say
from ..checks import advanced_violations
from ..definitions import StatusDefinition
from ..names import named, require_named, spoken
from ..statuses import Status
from . import statuses
from .characters import MAX_STATUSES
from .previews import dice_text
from .state import MAX_DEFINITIONS, DefinedStatus
from .table import Table

NUMBERS = (
    "checks",
    "action_checks",
    "reaction_checks",
    "base_power",
    "power_dice",
    "defense",
    "magic_defense",
    "movement",
)
SWITCHES = ("no_swap", "no_action", "no_reaction", "ends_on_hit")


@model
class DefineStatus(Command):
    """Say what a bad status or a buff does at this table (BS・強化の定義)."""

    type: Literal["define_status"]
    status: StatusDefinition
    """It replaces a definition of the same name. Whoever bears the status keeps the time that it has left."""


@model
class Inflict(Command):
    """Give a character a bad status or a buff (BS付与)."""

    type: Literal["inflict"]
    actor: Id
    """Who suffers it."""
    status: Status
    """The status. It replaces one of the same name."""


@model
class Cure(Command):
    """Remove a bad status (BS解除) without a check."""

    type: Literal["cure"]
    actor: Id
    """Who is cured."""
    status: Name
    """The name of the status."""


def check_define(table: Table, command: DefineStatus) -> StatusDefinition:
    definitions = table.state.definitions
    if len(definitions) >= MAX_DEFINITIONS and not named(definitions, command.status.name):
        raise Invalid("/status", "input/too_many", limit=MAX_DEFINITIONS)
    return command.status


def define(table: Table, status: StatusDefinition) -> None:
    old = named(table.state.definitions, status.name)
    others = (one for one in table.state.definitions if one is not old)
    table.state = replace(table.state, definitions=(*others, table.added(DefinedStatus(status=status))))
    effects = _effects(status) or [say("smt.change/none")]
    table.tell(say("smt.line/defined", status=spoken(status.name), effects=effects))


def _effects(status: StatusDefinition) -> list[Phrase]:
    effects = [say(f"smt.change/{field}", amount=getattr(status, field)) for field in NUMBERS if getattr(status, field)]
    effects += [say(f"smt.field/{field}") for field in SWITCHES if getattr(status, field)]
    if amount := dice_text(status.damage, status.damage_dice):
        effects.append(say("smt.change/damage", amount=amount))
    if status.ability:
        effects.append(say("smt.change/ability", ability=spoken(status.ability)))
    return [*effects, statuses.how_long(status)] if status.until != "removed" else effects


def check_inflict(table: Table, command: Inflict) -> Inflict:
    if len(table.actor(command.actor, offstage=True).statuses) >= MAX_STATUSES:
        raise Invalid("/status", "input/too_many", limit=MAX_STATUSES)
    refuse(advanced_violations(command.status.advanced))
    return command


def inflict(table: Table, command: Inflict) -> None:
    statuses.inflict(table, command.actor, command.status)


def check_cure(table: Table, command: Cure) -> Cure:
    actor = table.find(command.actor, "/actor", offstage=True)
    lasting = named(actor.lasting, require_named(actor.statuses, command.status, "/status").name)
    table.secret |= bool(lasting and lasting.unseen)
    return command


def cure(table: Table, command: Cure) -> None:
    statuses.cure(table, command.actor, command.status)


_POISON = {"name": "Poison", "checks": -10, "damage": 3, "ability": "精神力", "until": "scene"}
_SLEEP = {"name": "sleep", "ability": "精神力"}

HANDLERS = (
    handler(check_define, define, {"status": _POISON}, shown_to="everyone", gm_only=True),
    handler(check_inflict, inflict, {"actor": "aoi", "status": _SLEEP}, shown_to="owner", gm_only=True),
    handler(check_cure, cure, {"actor": "aoi", "status": "sleep"}, shown_to="everyone", gm_only=True),
)
