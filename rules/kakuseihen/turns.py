"""The action economy: what fits in one turn (手番), and what follows from it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from annotated_types import Interval, MaxLen

from ..core.model import model
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .actions import CLASS_OF, ENTRIES, ONCE_A_TURN, Action, ActionClass, ActionEntry
from .checks import MINOR_PENALTY, SEMI_AUTO_PENALTY, STANCE_BONUS
from .gear import attacks_in_turn
from .house_rules import HouseRules
from .initiative import WAIT_BONUS

MAX_ACTIONS = 100
_COSTLY: tuple[ActionClass, ...] = ("minor", "major", "full")
_TURNS = {(), ("minor",), ("major",), ("full",), ("minor", "minor"), ("minor", "major"), ("major", "minor")}

Actions = Annotated[tuple[Action, ...], MaxLen(MAX_ACTIONS)]


def costs(actions: Sequence[Action]) -> tuple[ActionClass, ...]:
    return tuple(CLASS_OF[action] for action in actions if CLASS_OF[action] in _COSTLY)


def has_minor(actions: Sequence[Action]) -> bool:
    return "minor" in costs(actions)


def room_for(actions: Sequence[Action]) -> tuple[ActionClass, ...]:
    return tuple(cost for cost in _COSTLY if (*costs(actions), cost) in _TURNS)


def order_violations(actions: Sequence[Action], *, finished: bool) -> Iterator[Violation]:
    """What is wrong with these actions as one turn. An unfinished turn may still end in a support."""
    if costs(actions) not in _TURNS:
        yield violation("smt.turn.economy/too_much", classes=[say(f"smt.term/{cost}") for cost in costs(actions)])
    for action in ONCE_A_TURN:
        if actions.count(action) > 1:
            yield violation("smt.turn.free_own/once", action=say(f"smt.action/{action}"))
    if actions.count("support") > 1:
        yield violation("smt.timing.support/once")
    for action, following in pairwise(actions):
        if action == "support" and CLASS_OF[following] in ("free", "free_own"):
            yield violation("smt.timing.support/free", action=say(f"smt.action/{following}"))
    if finished and actions and actions[-1] == "support":
        yield violation("smt.timing.support/alone")


def action_violations(action: Action, *, own_turn: bool, battojutsu: bool, hand_free: bool) -> Iterator[Violation]:
    """What is wrong with one action in battle, whatever else the turn holds."""
    cost, name = CLASS_OF[action], say(f"smt.action/{action}")
    if cost == "outside_battle":
        yield violation("smt.timing.use/in_battle", action=name)
    elif cost != "free" and not own_turn:
        yield violation("smt.turn.free_own/not_own" if cost == "free_own" else "smt.turn.free/not_own", action=name)
    if action == "draw_katana" and not battojutsu:
        yield violation("smt.turn.free_own/battojutsu")
    if action == "reload" and not hand_free:
        yield violation("smt.turn.major/hand")


@model
class TurnQuestion:
    """What a character means to do in one turn (手番の行動)."""

    actions: Actions
    """The actions, in order. All the attacks of one major action are one `attack`."""
    own_turn: bool = True
    """False to ask about acting during somebody else's turn."""
    battojutsu: bool = False
    """The character has 抜刀術, which `draw_katana` needs."""
    hand_free: bool = True
    """The character has a hand free, which `reload` needs."""
    extra_attacks: Annotated[int, Interval(ge=0, le=10)] = 0
    """Attacks that the weapon adds (攻撃回数+1)."""
    semi_auto: bool = False
    """The attack is two semi-auto shots (SA)."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class TurnResult:
    """Whether a turn is legal, and what follows from it (手番の裁定)."""

    legal: bool
    """Whether it breaks no rule."""
    violations: tuple[Violation, ...]
    """Every rule that it breaks."""
    actions: tuple[ActionEntry, ...]
    """Each action with its class and any check that it needs."""
    room_for: tuple[ActionClass, ...]
    """Which of `minor`, `major` and `full` could still be added."""
    major_modifier: int
    """The modifier to the major action's checks (主行動の修正): −20 beside a minor, −10 for semi-auto."""
    automatic_allowed: bool
    """False when a minor action rules out an automatic success (自動成功)."""
    attacks: int
    """How many attacks the turn holds (攻撃回数)."""
    reaction_modifier: int
    """The modifier to reactions until the next turn, from a defensive stance (防御姿勢)."""
    movement_bonus: int
    """What waiting (待機) adds to the next initiative, on top of earlier waits."""


def validate_turn(question: TurnQuestion, ref: Referee) -> TurnResult:
    actions = question.actions
    violations = list(order_violations(actions, finished=True))
    for action in dict.fromkeys(actions):
        violations += action_violations(
            action, own_turn=question.own_turn, battojutsu=question.battojutsu, hand_free=question.hand_free
        )
        entry = ENTRIES[action]
        if action in ("focus", "stance", "wait", "flee"):
            ref.step(entry.rule)
        elif entry.action_class in ("free", "free_own", "minor", "major"):
            ref.step(f"{entry.rule}/listed", action=entry.text)
    beside_minor = has_minor(actions) and "major" in costs(actions)
    if beside_minor:
        ref.step("smt.turn.economy")
    attacks = attacks_in_turn(question.extra_attacks, question.semi_auto, ref) if "attack" in actions else 0
    modifier = -MINOR_PENALTY * beside_minor - SEMI_AUTO_PENALTY * (question.semi_auto and attacks > 0)
    if violations:
        ref.summarize("smt.summary/illegal_turn", count=len(violations))
    else:
        ref.summarize("smt.summary/turn_penalty" if modifier else "smt.summary/legal_turn", modifier=modifier)
    return TurnResult(
        legal=not violations,
        violations=tuple(violations),
        actions=tuple(ENTRIES[action] for action in actions),
        room_for=room_for(actions) if question.own_turn else (),
        major_modifier=modifier,
        automatic_allowed=not has_minor(actions),
        attacks=attacks,
        reaction_modifier=STANCE_BONUS * ("stance" in actions),
        movement_bonus=WAIT_BONUS * ("wait" in actions),
    )
