"""Everything that a session remembers."""

from typing import Annotated, Literal

from ...core.model import Named, model
from ...core.play import Decision, MayBeUnseen, Public, Who, Whole, owner_of
from ..actions import Action
from ..definitions import StatusDefinition
from ..gear import Bonus
from ..house_rules import HouseRules
from .characters import Character
from .pending import CounterChance, HeldCheck, OpenAttack

MAX_CHARACTERS = 100
MAX_AWAITING = 200
MAX_DEFINITIONS = 200

Phase = Annotated[
    Literal["setup", "scene", "initiative", "turns"],
    Named(
        "KakuseihenPhase",
        "Before play (セッション開始前), outside battle, a round's initiative (イニシアティブ決定フェイズ), or its turns.",
    ),
]


@model
class Volley:
    """The attacks of one major action (攻撃回数)."""

    weapon: str | None
    """The weapon that gives them."""
    semi_auto: bool
    """Whether they are fired semi-auto (SA)."""
    left: int
    """How many are still to come."""


@model
class Turn:
    """The turn under way (手番)."""

    declared: tuple[Action, ...] = ()
    """The actions last declared (宣言)."""
    taken: tuple[Action, ...] = ()
    """The actions taken, without those that are free and unlimited."""
    with_minor: bool = False
    """Whether a minor action (副行動) is taken or declared, so that the major takes −20."""
    major_rolled: bool = False
    """Whether a check of the major action (主行動) has been made, which fixes `with_minor`."""
    support: Bonus | None = None
    """What a support (補助) adds to the next action."""
    volley: Volley | None = None
    """The major action's attacks, once the first is made."""
    recoveries: tuple[str, ...] = ()
    """The statuses whose recovery check (回復判定) has been tried."""


@model
class DefinedStatus(MayBeUnseen):
    """A status that the table has defined (定義済みのBS・強化)."""

    status: Whole[StatusDefinition]
    """What it does."""

    @property
    def name(self) -> str:
        return self.status.name


@model
class State:
    """A session of Kakuseihen."""

    house_rules: Whole[HouseRules]
    """The table's switches."""
    phase: Public[Phase] = "setup"
    """Where play stands."""
    day: Public[int] = 1
    """The in-game day (ゲーム内の日), counted from 1."""
    scene: Public[int] = 0
    """How many scenes (シーン) have begun."""
    round: Public[int] = 0
    """The round of the battle (ターン); 0 outside battle."""
    characters: Public[tuple[Character, ...]] = ()
    """Everybody at the table."""
    order: Public[tuple[Who, ...]] = ()
    """This round's order of action (行動順)."""
    active: Public[Who | None] = None
    """Whose turn it is."""
    turn: Annotated[Turn | None, owner_of("active")] = None
    """That turn; null for a hidden enemy's."""
    held_checks: Public[tuple[HeldCheck, ...]] = ()
    """Checks that fate could still change."""
    attacks: Public[tuple[OpenAttack, ...]] = ()
    """Attacks that have not yet landed."""
    counters: Public[tuple[CounterChance, ...]] = ()
    """Open chances to counter (反撃)."""
    awaiting: Public[tuple[Decision, ...]] = ()
    """The decisions that those three lists wait for."""
    definitions: Public[tuple[DefinedStatus, ...]] = ()
    """The bad statuses and buffs that the table has defined."""

    @property
    def in_battle(self) -> bool:
        return self.phase in ("initiative", "turns")


def start(house_rules: HouseRules) -> State:
    return State(house_rules=house_rules)


def decisions(state: State) -> tuple[Decision, ...]:
    """What `awaiting` must hold."""
    found = []
    for held in state.held_checks:
        cancel = ("cancel_attack",) if held.attempt.task.type == "reaction" else ()
        found.append(Decision(id=held.id, actor=held.actor, commands=("reroll", *cancel, "decline")))
    for attack in state.attacks:
        for target in attack.targets:
            if target.decision is not None:
                react = ("react",) if target.can_react else ()
                found.append(
                    Decision(id=target.decision, actor=target.id, commands=(*react, "cancel_attack", "decline"))
                )
        if attack.decision is not None:
            found.append(Decision(id=attack.decision, actor=attack.actor, commands=("add_power", "decline")))
    found += (Decision(id=chance.id, actor=chance.actor, commands=("counter", "decline")) for chance in state.counters)
    return tuple(found)


def attack_awaiting(state: State, decision: str) -> OpenAttack:
    """The attack that waits for this decision, of a target or of its attacker."""
    return next(
        attack
        for attack in state.attacks
        if decision in (attack.decision, *(target.decision for target in attack.targets))
    )
