"""What each seat sees."""

from collections.abc import Iterator
from dataclasses import fields, replace

from ...core.model import model
from ...core.play import Seat
from ..ending import Fate
from ..gauges import Gauges
from ..runaway import ACTIVATION_DICE, ACTIVATION_LEVELS, reached
from .characters import ActiveSymptom, Character, Faint, Identity, LastingEffect, Plans, Status, Tally
from .sheet import Arrival, History, Items, Sheet
from .state import ClashAdditions, Progress, Stake, State


@model
class CharacterView(Identity):
    """A character. Of a hidden enemy, every field after `status` is null."""

    status: Status
    """Whether it can act, and why not."""
    tracks_runaway: bool | None = None
    """Whether its runaway rises, and it earns factor dice."""
    sheet: Sheet | None = None
    """Its sheet."""
    gauges: Gauges | None = None
    """Its HP, PP and runaway."""
    fatigued: bool | None = None
    """Whether it is at 0 PP (疲労状態)."""
    activation_level: int | None = None
    """Its activation level (活性Lv), 0 to 3."""
    activation_dice: int | None = None
    """The dice added to its checks (活性ダイス), 0 to 2."""
    items: Items | None = None
    """Its items."""
    history: History | None = None
    """The karma and aftereffects that it arrived with."""
    tally: Tally | None = None
    """Its bookkeeping, factor dice included."""
    plans: Plans | None = None
    """What it has declared."""
    faint: Faint | None = None
    """Its faint, if it has fainted."""
    symptoms: tuple[ActiveSymptom, ...] | None = None
    """Its runaway symptoms."""
    effects: tuple[LastingEffect, ...] | None = None
    """Its lasting effects."""
    fate: Fate | None = None
    """How it came out of the scenario, once it has settled."""
    carry_over: Arrival | None = None
    """Once it has settled, the fields to send with `add_character` in its next session."""


@model
class View(Progress):
    """A session as one seat sees it."""

    characters: tuple[CharacterView, ...]
    """Every character."""


def _carry_over(one: Character, fate: Fate) -> Arrival:
    history = History(
        karma=(*one.history.karma, *filter(None, [fate.karma])),
        aftereffects=(*one.history.aftereffects, *filter(None, [fate.aftereffect])),
    )
    return Arrival(
        id=one.id,
        name=one.name,
        side=one.side,
        sheet=one.sheet,
        items=one.items,
        runaway=fate.next_runaway,
        factor_dice=fate.kept_dice,
        history=history,
    )


def _character(one: Character, shown: bool) -> CharacterView:
    if not shown:
        return CharacterView(
            id=one.id, name=one.name, side=one.side, seat=one.seat, revealed=False, lost=one.lost, status=one.status
        )
    return CharacterView(
        **vars(one),
        status=one.status,
        fatigued=one.fatigued,
        activation_level=reached(one.gauges.runaway, ACTIVATION_LEVELS),
        activation_dice=reached(one.gauges.runaway, ACTIVATION_DICE),
        carry_over=_carry_over(one, one.fate) if one.fate else None,
    )


def _stake(stake: Stake, shown: bool) -> Stake:
    """AE and bursts are declared aloud, so that the other side can answer them."""
    if shown:
        return stake
    aloud = {field.name: getattr(stake, field.name) for field in fields(ClashAdditions)}
    return Stake(**aloud, actor=stake.actor, skill=stake.skill, terms=None)


def view(state: State, seat: Seat) -> View:
    shown = {one.id: not one.hidden or seat.controls(one.seat) for one in state.characters}
    if clash := state.clash:
        actor, target = (_stake(stake, shown[stake.actor]) for stake in (clash.actor, clash.target))
        clash = replace(clash, actor=actor, target=target)
    if (battle := state.battle) and battle.acting and not shown[battle.acting]:
        battle = replace(battle, releasing=())
    return View(
        house_rules=state.house_rules,
        phase=state.phase,
        day=state.day,
        scene=state.scene,
        round=state.round,
        battle=battle,
        defeated=state.defeated,
        cleared=state.cleared,
        clash=clash,
        awaiting=state.awaiting,
        characters=tuple(_character(one, shown[one.id]) for one in state.characters),
    )


def private_seats(state: State) -> Iterator[str]:
    return (one.seat for one in state.characters if one.hidden and one.seat)
