"""The bursts (バースト) that are not declared with a roll."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Literal, NamedTuple

from ...core.errors import Invalid, refuse
from ...core.model import model, replace
from ...core.play import Preview, find, handler, require_unique
from ...core.wording import Phrase, Violation, say, violation
from ..gauges import healing_violations
from ..healing import Recovery, roll_revival
from .characters import Bursts, Character
from .commands import Act, Prompted
from .effects import end_effect, known_effects
from .legality import gone, unable
from .phrases import minus
from .powers import consume, no_item
from .previews import cost_preview
from .table import Table
from .vitals import heal, rise, wake

REVIVAL_COST = 3
REVIVAL_FROM_DEATH_COST = 4
WAKE_COST = 2


@model
class Burst(Bursts, Prompted):
    """Declare bursts. In the end phase they are rolled by `end_round`, and otherwise at once.

    Dice: revival, HP, PP, runaway.
    """

    type: Literal["burst"]


@model
class GrantLeave(Act):
    """Give a character leave to declare bursts while exploring this scene (GM許可), or take it back."""

    type: Literal["grant_leave"]
    granted: bool = True
    """Whether it has leave."""


class BurstPlan(NamedTuple):
    actor: str
    bursts: Bursts
    cost: int


def _moments(table: Table, actor: Character) -> set[str]:
    """Which of the moments for bursts it is, for this character."""
    if table.state.clash or table.battle.acting:
        return set()
    phase, fighting = table.state.phase, actor.id in table.battle.fighters
    moments = {
        "leave": phase == "exploration" and (table.seat.is_gm or actor.plans.leave),
        "end": fighting and phase == "end",
        "initiative": fighting and phase == "initiative",
        "pre_action": table.has_turn(actor.id),
    }
    return {moment for moment, holds in moments.items() if holds}


def _mistimed(table: Table, actor: Character, bursts: Bursts) -> Iterator[Violation]:
    now, late = _moments(table, actor), {"leave", "end"}
    if bursts.revival and not now & late:
        yield violation("ygg.burst.revival/timing")
    if bursts.wake and not now & (late if bursts.wake == actor.id else {*late, "pre_action"}):
        yield violation("ygg.burst.revival/wake_timing")
    if (bursts.recover_hp or bursts.recover_pp) and not now & late:
        yield violation("ygg.burst.recovery/timing")
    if bursts.release and not now & late:
        yield violation("ygg.burst.release/timing")
    if bursts.runaway and not now & {"leave", "initiative", "pre_action"}:
        yield violation("ygg.burst.runaway/timing")
    if table.state.phase == "end" and actor.plans.bursts:
        yield violation("ygg.round.end/declared", name=actor.name)


def _unfit_to_recover(actor: Character, bursts: Bursts) -> Iterator[Violation]:
    if bursts.black:
        yield from no_item(actor, "magnum_black")
        yield from healing_violations(actor.gauges, black=True)
    elif bursts.revival and actor.standing:
        yield violation("ygg.burst.revival/not_down")
    if bursts.recover_hp or bursts.recover_pp:
        if actor.status == "dead" and bursts.revival:
            yield violation("ygg.burst.revival/no_recovery")
        elif actor.gauges.hp <= 0 and not bursts.revival:
            yield violation("ygg.burst.recovery/down")


def _unfit_to_wake(table: Table, bursts: Bursts) -> Iterator[Violation]:
    if bursts.wake and (sleeper := table.find(bursts.wake, "/wake")).status != "fainted":
        yield violation("ygg.burst.revival/not_fainted", name=sleeper.name)


def _unfit_to_release(table: Table, actor: Character, bursts: Bursts) -> Iterator[Violation]:
    if bursts.release and actor.plans.activation_burst:
        yield violation("ygg.burst.activation/no_release")
    for index, id in enumerate(bursts.release):
        if not (effect := find(known_effects(table, actor), id, f"/release/{index}")).release:
            yield violation("ygg.round.release/fixed", effect=effect.name)


def _cost(actor: Character, bursts: Bursts) -> int:
    cost = WAKE_COST * bool(bursts.wake) + bursts.recover_hp + bursts.recover_pp + len(bursts.release) + bursts.runaway
    if bursts.revival and not bursts.black:
        cost += REVIVAL_FROM_DEATH_COST if actor.status == "dead" else REVIVAL_COST
    return cost


def check_burst(table: Table, command: Burst) -> BurstPlan:
    actor = table.actor(command.actor)
    table.expect(command)
    bursts = Bursts(**{field.name: getattr(command, field.name) for field in fields(Bursts)})
    require_unique(bursts.release, "/release/{}")
    if bursts.black and not bursts.revival:
        raise Invalid("/black", "ygg.input/black_alone")
    if bursts.runaway and not actor.tracks_runaway:
        raise Invalid("/runaway", "ygg.input/no_runaway")
    if bursts == Bursts():
        raise Invalid("", "ygg.input/no_burst")
    found = [*_mistimed(table, actor, bursts), *_unfit_to_recover(actor, bursts), *_unfit_to_wake(table, bursts)]
    found += _unfit_to_release(table, actor, bursts)
    needs_to_act = bursts.runaway or bursts.wake not in (None, actor.id)
    refuse([*found, *(unable(actor) if needs_to_act else gone(actor))])
    return BurstPlan(actor.id, bursts, _cost(actor, bursts))


def _named(bursts: Bursts) -> list[Phrase]:
    chosen = [field.name for field in fields(Bursts) if getattr(bursts, field.name) and field.name != "black"]
    return [say(f"ygg.term/burst_{name}") for name in chosen]


def burst(table: Table, plan: BurstPlan) -> None:
    id, bursts, cost = plan
    if bursts.black:
        consume(table, id, "magnum_black")
    table.charge(id, dice=cost)
    actor = table[id]
    held = actor.tally.factor_dice
    paid = [say("ygg.term/magnum_black")] if bursts.black else []
    paid += [say("ygg.say/dice_paid", dice=cost, held=minus(held))] if cost else []
    told = say("ygg.say/bursts", name=actor.name, bursts=_named(bursts), paid=paid)
    table.tell_numbers(told, actor, otherwise=say("ygg.summary/bursts", name=actor.name, bursts=_named(bursts)))
    if cost and held < 0:
        table.confide(say("ygg.factor.debt/borrowed", name=actor.name, held=held), actor)
    if table.state.phase == "end":
        table.announce(say("ygg.round.end", name=actor.name), actor)
        table.put_plans(id, replace(actor.plans, bursts=bursts))
    else:
        roll_bursts(table, id, bursts)


def preview_burst(table: Table, plan: BurstPlan) -> Preview:
    return cost_preview(0, plan.cost)


def roll_bursts(table: Table, id: str, bursts: Bursts) -> None:
    """Bursts that are paid for. What they were meant for may have changed since."""
    ref, one = table.ref, table[id]
    if bursts.revival and not one.standing:
        with table.about(one):
            hp = roll_revival(ref)
        heal(table, id, Recovery(hp=hp))
    for sleeper in table.cast:
        if sleeper.id == bursts.wake and sleeper.faint:
            wake(table, sleeper.id)
    for effect in one.effects:
        if effect.id in bursts.release:
            table.confide(say("ygg.burst.release", name=one.name), one)
            end_effect(table, id, effect)
    if (bursts.recover_hp or bursts.recover_pp) and table[id].standing:
        heal(table, id, _roll_recovery(table, one, bursts))
    if bursts.runaway:
        with table.about(one):
            ref.step("ygg.burst.runaway", name=one.name, dice=bursts.runaway)
            amount = sum(ref.roll(bursts.runaway, 6, "rise"))
        rise(table, id, amount)


def _roll_recovery(table: Table, one: Character, bursts: Bursts) -> Recovery:
    with table.about(one):
        hp = sum(table.ref.roll(bursts.recover_hp, 6, "recover_hp"))
        pp = sum(table.ref.roll(bursts.recover_pp, 6, "recover_pp"))
        gains = [
            say(f"ygg.summary/gain_{gauge}", amount=amount) for gauge, amount in (("hp", hp), ("pp", pp)) if amount
        ]
        table.ref.step("ygg.burst.recovery/gains", name=one.name, gains=gains)
    return Recovery(hp=hp, pp=pp)


def check_grant_leave(table: Table, command: GrantLeave) -> GrantLeave:
    table.actor(command.actor)
    return command


def grant_leave(table: Table, command: GrantLeave) -> None:
    actor = table[command.actor]
    table.put_plans(actor.id, replace(actor.plans, leave=command.granted))
    table.tell(say("ygg.summary/leave" if command.granted else "ygg.summary/no_leave", name=actor.name), actor)


_REVIVAL = {"actor": "akira", "revival": True, "recover_hp": 1}

HANDLERS = (
    handler(check_burst, burst, _REVIVAL, shown_to="owner", preview=preview_burst),
    handler(check_grant_leave, grant_leave, {"actor": "akira"}, shown_to="everyone", gm_only=True),
)
