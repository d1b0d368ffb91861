"""The bursts (バースト) that are not declared with a roll."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid, refuse
from ...core.model import Id, Named, model
from ...core.play import Handler, Outcome, Seat, find, require_unique
from ...core.referee import Referee
from ...core.wording import Phrase, Violation, say, violation
from ..gauges import healing_violations
from ..healing import Recovery, roll_revival
from .cast import end_effect
from .characters import Bursts, Character
from .flow import finish
from .sheet import Technique
from .state import State
from .table import Act, Prompted, Table, gone, unable, unaffordable
from .treatment import consume, no_item
from .vitals import heal, rise, wake

REVIVAL_COST = 3
REVIVAL_FROM_DEATH_COST = 4
WAKE_COST = 2

Unlinkable = Annotated[
    Literal["heavy_defense", "nullifying", "reflection", "perfect", "special_arms"],
    Named(
        "YggdrasillUnlinkable", "What no link burst carries: 重防御, 無効化系, リフレクション, パーフェクト, 特殊武装."
    ),
]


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


@model
class LinkBurst(Act):
    """Support an ally in its pre-action or first reaction (連携バースト), for a factor die and the technique's PP."""

    type: Literal["link_burst"]
    target: Id
    """The ally."""
    technique: Technique
    """The support. Its bonuses apply to that one action or reaction; it can have no `attack`."""
    traits: Annotated[tuple[Unlinkable, ...], MaxLen(5)] = ()
    """Any of these that the technique has."""


def _mistimed(table: Table, actor: Character, bursts: Bursts) -> Iterator[Violation]:
    phase, free = table.state.phase, not table.state.clash and not table.battle.acting
    exploring = free and phase == "exploration" and (table.seat.is_gm or actor.plans.leave)
    fighting = free and actor.id in table.battle.fighters
    ending, pre_action = fighting and phase == "end", table.has_turn(actor.id)
    if bursts.revival and not (exploring or ending):
        yield violation("ygg.burst.revival/timing")
    if bursts.wake and not (exploring or ending or (pre_action and bursts.wake != actor.id)):
        yield violation("ygg.burst.revival/wake_timing")
    if (bursts.recover_hp or bursts.recover_pp) and not (exploring or ending):
        yield violation("ygg.burst.recovery/timing")
    if bursts.release and not (exploring or ending):
        yield violation("ygg.burst.release/timing")
    if bursts.runaway and not (exploring or pre_action or (fighting and phase == "initiative")):
        yield violation("ygg.burst.runaway/timing")
    if phase == "end" and actor.plans.bursts:
        yield violation("ygg.round.end/declared", name=actor.name)


def _unfit(table: Table, actor: Character, bursts: Bursts) -> Iterator[Violation]:
    recovers = bursts.recover_hp or bursts.recover_pp
    if bursts.black:
        yield from no_item(actor, "magnum_black")
        yield from healing_violations(actor.gauges, black=True)
    elif bursts.revival and actor.standing:
        yield violation("ygg.burst.revival/not_down")
    if recovers and actor.status == "dead" and bursts.revival:
        yield violation("ygg.burst.revival/no_recovery")
    elif recovers and actor.gauges.hp <= 0 and not bursts.revival:
        yield violation("ygg.burst.recovery/down")
    if bursts.wake and (sleeper := table.find(bursts.wake, "/wake")).status != "fainted":
        yield violation("ygg.burst.revival/not_fainted", name=sleeper.name)
    if bursts.release and actor.plans.activation_burst:
        yield violation("ygg.burst.activation/no_release")
    for index, id in enumerate(bursts.release):
        if not (effect := find(actor.effects, id, f"/release/{index}")).release:
            yield violation("ygg.round.release/fixed", effect=effect.name)
    helps_another = bursts.wake not in (None, actor.id)
    yield from unable(actor) if helps_another or bursts.runaway else gone(actor)


def _named(bursts: Bursts) -> list[Phrase]:
    chosen = (field.name for field in fields(Bursts) if getattr(bursts, field.name) and field.name != "black")
    return [say(f"ygg.term/burst_{name}") for name in chosen]


def burst(state: State, command: Burst, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command)
    bursts = Bursts(**{field.name: getattr(command, field.name) for field in fields(Bursts)})
    require_unique(bursts.release, "/release/{}")
    if bursts.black and not bursts.revival:
        raise Invalid("/black", "ygg.input/black_alone")
    if bursts.runaway and not actor.tracks_runaway:
        raise Invalid("/runaway", "ygg.input/no_runaway")
    if bursts == Bursts():
        raise Invalid("", "ygg.input/no_burst")
    refuse([*_mistimed(table, actor, bursts), *_unfit(table, actor, bursts)])
    cost = WAKE_COST * bool(bursts.wake) + bursts.recover_hp + bursts.recover_pp + len(bursts.release) + bursts.runaway
    if bursts.black:
        consume(table, actor.id, "magnum_black")
    elif bursts.revival:
        cost += REVIVAL_FROM_DEATH_COST if actor.status == "dead" else REVIVAL_COST
    table.count(actor.id, factor_dice=-cost)
    ref.summarize("ygg.summary/bursts", name=actor.name, bursts=_named(bursts))
    if cost and (held := table[actor.id].tally.factor_dice) < 0:
        with table.veil(actor.id):
            ref.step("ygg.factor.debt/borrowed", name=actor.name, held=held)
    if state.phase == "end":
        ref.step("ygg.round.end", name=actor.name)
        table.plan(actor.id, bursts=bursts)
    else:
        roll_bursts(table, actor.id, bursts)
    return finish(table, None, not actor.hidden)


def roll_bursts(table: Table, id: str, bursts: Bursts) -> None:
    """Bursts that are paid for. What they were meant for may have changed since."""
    ref, name = table.ref, table[id].name
    if bursts.revival and not table[id].standing:
        with table.veil(id):
            hp = roll_revival(ref)
        heal(table, id, Recovery(hp=hp))
    if any(one.id == bursts.wake and one.faint for one in table.state.characters):
        wake(table, bursts.wake or id)
    for effect in table[id].effects:
        if effect.id in bursts.release:
            ref.step("ygg.burst.release", name=name)
            end_effect(table, id, effect)
    with table.veil(id):
        if (bursts.recover_hp or bursts.recover_pp) and table[id].standing:
            hp, pp = (
                sum(ref.roll(bursts.recover_hp, 6, "recover_hp")),
                sum(ref.roll(bursts.recover_pp, 6, "recover_pp")),
            )
            ref.step("ygg.burst.recovery", name=name, hp=hp, pp=pp)
            heal(table, id, Recovery(hp=hp, pp=pp))
        if bursts.runaway:
            ref.step("ygg.burst.runaway", name=name, dice=bursts.runaway)
            rise(table, id, sum(ref.roll(bursts.runaway, 6, "rise")))


def grant_leave(state: State, command: GrantLeave, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command)
    table.plan(actor.id, leave=command.granted)
    ref.summarize("ygg.summary/leave" if command.granted else "ygg.summary/no_leave", name=actor.name)
    return finish(table, None)


def link_burst(state: State, command: LinkBurst, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table, clash, cost = Table(state, seat, ref), state.clash, command.technique.pp_cost
    actor, target = table.actor(command), table.find(command.target, "/target")
    found = [*unable(actor), *unaffordable(actor, cost)]
    reacting = clash and clash.stage == "reaction" and clash.target.actor == target.id
    if actor.id not in table.battle.fighters or not (reacting or table.has_turn(target.id)):
        found.append(violation("ygg.burst.link/timing"))
    if target is actor or target.side != actor.side:
        found.append(violation("ygg.burst.link/not_ally"))
    elif target.plans.support:
        found.append(violation("ygg.burst.link/again", name=target.name))
    barred = [*(["attack"] if command.technique.attack else []), *dict.fromkeys(command.traits)]
    if barred:
        found.append(violation("ygg.burst.link/barred", traits=[say(f"ygg.term/trait_{trait}") for trait in barred]))
    refuse(found)
    table.count(actor.id, factor_dice=-1, pp_owed=cost)
    table.plan(actor.id, supporting=target.id if cost else actor.plans.supporting)
    table.plan(target.id, support=command.technique)
    ref.step("ygg.burst.link", name=actor.name, target=target.name)
    ref.summarize("ygg.burst.link", name=actor.name, target=target.name)
    return finish(table, None, not actor.hidden)


HANDLERS = (
    Handler(burst, {"actor": "akira", "revival": True, "recover_hp": 1}),
    Handler(grant_leave, {"actor": "akira"}, gm_only=True),
    Handler(
        link_burst, {"actor": "mio", "target": "akira", "technique": {"name": "Barrier", "pp_cost": 2, "defense": 4}}
    ),
)
