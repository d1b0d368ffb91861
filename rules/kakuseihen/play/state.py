"""Everything that a session remembers."""

from typing import Annotated, Literal

from ...core.model import Named, model
from ...core.play import Decision
from ..actions import Action
from ..gear import Bonus
from ..house_rules import HouseRules
from .characters import Character
from .pending import CounterChance, HeldCheck, OpenAttack

MAX_CHARACTERS = 100
MAX_AWAITING = 200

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
class State:
    """A session of Kakuseihen."""

    house_rules: HouseRules
    """The table's switches."""
    phase: Phase = "setup"
    """Where play stands."""
    day: int = 1
    """The in-game day (ゲーム内の日), counted from 1."""
    scene: int = 0
    """How many scenes (シーン) have begun."""
    round: int = 0
    """The round of the battle (ターン); 0 outside battle."""
    characters: tuple[Character, ...] = ()
    """Everybody at the table."""
    order: tuple[str, ...] = ()
    """This round's order of action (行動順)."""
    active: str | None = None
    """Whose turn it is."""
    turn: Turn | None = None
    """That turn."""
    held_checks: tuple[HeldCheck, ...] = ()
    """Checks that fate could still change."""
    attacks: tuple[OpenAttack, ...] = ()
    """Attacks that have not yet landed."""
    counters: tuple[CounterChance, ...] = ()
    """Open chances to counter (反撃)."""
    awaiting: tuple[Decision, ...] = ()
    """The decisions that those three lists wait for."""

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
