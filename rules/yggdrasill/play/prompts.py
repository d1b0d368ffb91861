"""Who has something to decide, and by which commands."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..healing import Item
from .characters import Character
from .state import State

Question = Literal[
    "reaction", "bid", "roll", "counter", "rescue", "suppress", "release", "initiative", "end_phase", "end_round", "turn"
]  # fmt: skip

ANSWERS: dict[Question, tuple[str, ...]] = {
    "reaction": ("react", "decline"),
    "bid": ("bid", "decline"),
    "roll": ("roll_dice", "decline"),
    "counter": ("counter", "decline"),
    "rescue": ("burst", "resuscitate", "use_item", "decline"),
    "suppress": ("suppress",),
    "release": ("release_check", "decline"),
    "initiative": ("roll_initiative",),
    "end_phase": ("burst", "decline"),
    "end_round": ("end_round",),
    "turn": ("attack", "use_power", "use_item", "end_turn"),
}
_STAGES: dict[str, Question] = {"reaction": "reaction", "roll": "roll", "damage": "roll", "counter": "counter"}
ITEMS: tuple[Item, ...] = ("magnum", "magnum_ex", "magnum_z", "magnum_black")


class Prompt(NamedTuple):
    actor: str | None
    question: Question


def on_stage(state: State) -> list[Character]:
    return [one for one in state.characters if not one.offstage]


def unsettled(character: Character) -> bool:
    return character.side == "pc" and not character.lost and character.fate is None


def prompts(state: State) -> Iterator[Prompt]:
    clash, battle, cast = state.clash, state.battle, on_stage(state)
    if clash:
        yield Prompt(clash.answering.actor, _STAGES.get(clash.stage, "bid"))
    elif state.phase == "exploration":
        yield from (Prompt(one.id, "rescue") for one in cast if one.tally.tries_left)
    elif state.phase == "settlement":
        yield from (Prompt(one.id, "suppress") for one in cast if unsettled(one))
    elif battle and battle.acting:
        yield Prompt(battle.acting, "release")
    elif state.phase == "initiative":
        yield Prompt(None, "initiative")
    elif battle and state.phase == "end":
        pcs = (one for one in cast if one.side == "pc" and one.id in battle.fighters)
        yield from (Prompt(one.id, "end_phase") for one in pcs if not one.lost and one.plans.bursts is None)
        yield Prompt(None, "end_round")
    elif battle and battle.queue:
        yield from (Prompt(id, "turn") for id in battle.queue[0])


def offered(state: State, prompt: Prompt) -> tuple[str, ...]:
    """A question's answers, less those that are of no use as things stand."""
    barred = set()
    for asked in state.characters:
        if asked.id == prompt.actor:
            barred = {type for type, possible in _possible(state, asked, prompt.question).items() if not possible}
    return tuple(type for type in ANSWERS[prompt.question] if type not in barred)


def _possible(state: State, asked: Character, question: Question) -> dict[str, bool]:
    cast = [one for one in on_stage(state) if one is asked or not one.unseen]
    if question == "turn":
        anybody_dying = any(one.status == "dying" for one in cast)
        usable = ITEMS if anybody_dying else ITEMS[:-1]
        return {"use_item": any(getattr(asked.items, item) for item in usable)}
    if question == "counter":
        cost = state.house_rules.counter_cost
        return {"counter": not cost or asked.tally.pp_owed + cost <= asked.gauges.pp}
    if question == "rescue":
        helpers = [one for one in cast if one.able and one.side == asked.side]
        return {
            "burst": asked.plans.leave or asked.seat is None,
            "resuscitate": any(one.gauges.pp >= state.house_rules.resuscitation_cost for one in helpers),
            "use_item": asked.status == "dying" and any(one.items.magnum_black for one in helpers),
        }
    return {}
