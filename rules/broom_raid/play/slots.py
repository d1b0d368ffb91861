"""The parts of Broom Raid's options that may be varied."""

from collections.abc import Iterable, Iterator

from ...core.model import MAX_NUMBER, MAX_POOL
from ...core.play import Choice, Slot
from ...core.wording import Phrase, say
from ..house_rules import MAX_RANKS
from ..teams import JudgeName
from .state import SeriesTeam


def label(name: str) -> Phrase:
    return say(f"broom.slot/{name}")


def terms(names: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(value=name, label=say(f"broom.term/{name}")) for name in names)


def switch(field: str) -> Slot:
    return Slot(pointer=f"/{field}", label=label(field), kind="boolean")


def number(pointer: str, words: Phrase, limit: int = MAX_NUMBER) -> Slot:
    return Slot(pointer=pointer, label=words, kind="integer", min=-limit, max=limit)


def check_slot(riders: Iterable[str]) -> Slot:
    checking = (Choice(value=one, label=say("broom.term/checking", rider=say(f"broom.term/{one}"))) for one in riders)
    choices = Choice(value=None, label=label("nobody")), *checking
    return Slot(pointer="/check", label=label("check"), kind="one", choices=choices)


def prana_slots(team: SeriesTeam, judge: JudgeName, pointer: str, words: Phrase) -> Iterator[Slot]:
    """One slot, or none where the rider has no prana to put in."""
    rider, left = (team.partner, team.partner_prana) if judge == "attack" else (team.pilot, team.pilot_prana)
    most = min(left, MAX_POOL, MAX_POOL if rider.release_limit is None else rider.release_limit)
    if most > 0:
        yield Slot(pointer=pointer, label=words, kind="integer", min=0, max=most)


def bonus_slots(team: SeriesTeam, judges: Iterable[JudgeName]) -> list[Slot]:
    prana: list[Slot] = []
    modifiers = []
    for name in judges:
        ability = say(f"broom.term/{name}")
        prana += prana_slots(team, name, f"/bonuses/{name}/prana", say("broom.slot/prana_of", ability=ability))
        modifiers.append(number(f"/bonuses/{name}/modifier", say("broom.slot/modifier_of", ability=ability)))
    return [*prana, *modifiers]


MOVE_BONUS = Slot(pointer="/move_bonus", label=label("move_bonus"), kind="integer", min=0, max=MAX_RANKS)
SUPPORT_SLOT = Slot(
    pointer="/support_slot", label=label("support_slot"), kind="one", choices=terms(["action", "reaction"])
)
