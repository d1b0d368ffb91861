"""The catalogue of actions (行動) and of the timings of skills."""

from typing import Annotated, Literal

from ..core.model import Named, model
from ..core.wording import Phrase, say
from .gear import Timing

ActionClass = Annotated[
    Literal["free", "free_own", "minor", "major", "full", "support", "outside_battle"],
    Named(
        "KakuseihenActionClass",
        "What an action costs: nothing (行動外), at any time or on one's own turn; a minor (副行動), major (主行動) or "
        "full action (全行動); a support (補助) before another action; or more time than a battle has.",
    ),
]
Action = Annotated[
    Literal[
        "talk", "let_go", "change_grip", "equip_small", "quick_equip_medium", "nock_arrow", "toggle_laser_sight",
        "react", "counter", "fate_heal", "receive", "other_free",
        "turn_around", "quick_stand_up", "draw_katana",
        "change_row", "equip_medium", "quick_equip_large", "pick_up", "put_down", "hand_over", "other_minor",
        "normal", "attack", "stand_up", "equip_large", "reload", "wake", "other_major",
        "focus", "stance", "wait", "flee", "other_full",
        "support", "work", "ritual", "special",
    ],
    Named(
        "KakuseihenAction",
        "An action (行動), as listed by `GET /v1/kakuseihen/actions`. A `quick_` one is a class cheaper and needs a "
        "check; an `other_` one is anything unlisted, as the GM classes it.",
    ),
]  # fmt: skip

_BY_CLASS: dict[ActionClass, tuple[Action, ...]] = {
    "free": (
        "talk", "let_go", "change_grip", "equip_small", "quick_equip_medium", "nock_arrow", "toggle_laser_sight",
        "react", "counter", "fate_heal", "receive", "other_free",
    ),
    "free_own": ("turn_around", "quick_stand_up", "draw_katana"),
    "minor": ("change_row", "equip_medium", "quick_equip_large", "pick_up", "put_down", "hand_over", "other_minor"),
    "major": ("normal", "attack", "stand_up", "equip_large", "reload", "wake", "other_major"),
    "full": ("focus", "stance", "wait", "flee", "other_full"),
    "support": ("support",),
    "outside_battle": ("work", "ritual", "special"),
}  # fmt: skip
CLASS_OF: dict[Action, ActionClass] = {action: cost for cost, actions in _BY_CLASS.items() for action in actions}
ABILITY_CHECKS: dict[Action, Literal["agility", "dexterity"]] = {
    "quick_equip_medium": "dexterity",
    "quick_equip_large": "dexterity",
    "draw_katana": "dexterity",
    "quick_stand_up": "agility",
}
ONCE_A_TURN: tuple[Action, ...] = ("quick_stand_up", "draw_katana")
ACTION_OF: dict[Timing, Action] = {
    "normal": "normal",
    "attack": "attack",
    "dodge": "react",
    "defend": "react",
    "dodge_counter": "react",
    "counter": "counter",
    "support": "support",
    "work": "work",
    "ritual": "ritual",
    "special": "special",
}


def rule_of(action: Action) -> str:
    if action in ("focus", "stance", "wait", "flee"):
        return f"smt.turn.{action}"
    special = {"support": "smt.timing.support", "outside_battle": "smt.timing.use", "full": "smt.turn.economy"}
    return special.get(CLASS_OF[action], f"smt.turn.{CLASS_OF[action]}")


@model
class ActionEntry:
    """One action (行動)."""

    action: Action
    """Its id."""
    text: Phrase
    """What it is."""
    action_class: ActionClass
    """What it costs."""
    check: Literal["agility", "dexterity"] | None
    """The ability check that it needs (敏捷性, 器用さ)."""
    once_a_turn: bool
    """Whether it may be tried only once a turn."""
    rule: str
    """The id of the rule that lists it."""


@model
class TimingEntry:
    """One timing of skills (使用タイミング)."""

    timing: Timing
    """Its id."""
    text: Phrase
    """When such a skill is used."""
    action: Action
    """The action that using such a skill is."""
    action_class: ActionClass
    """What that costs."""


@model
class Catalogue:
    """Every action and timing (行動と使用タイミングの一覧)."""

    actions: tuple[ActionEntry, ...]
    """The actions, cheapest first."""
    timings: tuple[TimingEntry, ...]
    """The timings."""


ENTRIES = {
    action: ActionEntry(
        action=action,
        text=say(f"smt.action/{action}"),
        action_class=cost,
        check=ABILITY_CHECKS.get(action),
        once_a_turn=action in (*ONCE_A_TURN, "support"),
        rule=rule_of(action),
    )
    for action, cost in CLASS_OF.items()
}
CATALOGUE = Catalogue(
    actions=tuple(ENTRIES.values()),
    timings=tuple(
        TimingEntry(timing=timing, text=say(f"smt.timing.use/{timing}"), action=action, action_class=CLASS_OF[action])
        for timing, action in ACTION_OF.items()
    ),
)
