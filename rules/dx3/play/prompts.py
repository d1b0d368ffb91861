"""What must be asked, and of whom, before play goes on. `awaiting` follows from this."""

from .covering import coverable
from .moments import rescues
from .state import Prompt, PromptKind, State

ANSWERS: dict[PromptKind, tuple[str, ...]] = {
    "intent": ("declare_intent", "decline"),
    "declaration": ("use_effects", "attack", "withdraw"),
    "window": ("use_effects", "decline"),
    "reaction": ("react", "decline"),
    "roll": ("resume",),
    "stacking": ("choose_effect",),
    "backtrack": ("backtrack",),
    "extra_roll": ("roll_extra", "decline"),
    "downed": ("decline",),
    "ruling": ("resume",),
}
FURTHER_ANSWERS: dict[PromptKind, tuple[str, ...]] = {
    "window": ("cover",),
    "downed": ("resurrect", "use_effects", "discard_titus"),
}
"""Those that a prompt offers only to a character that has them."""


def prompt(kind: PromptKind, actor: str | None, *further: str) -> Prompt:
    commands = (*further, *ANSWERS[kind]) if kind == "downed" else (*ANSWERS[kind], *further)
    return Prompt(id="", actor=actor, commands=commands, kind=kind)


def _of_action(state: State) -> list[Prompt]:
    action = state.action
    assert action
    if action.queue:
        covers = action.stage == "before_damage" and coverable(state, state[action.queue[0]], free=True)
        return [prompt("window", action.queue[0], *(["cover"] if covers else []))]
    if action.waits_for:
        return [prompt("roll", action.actor if action.waits_for == "actor" else None)]
    return [
        prompt("reaction", aim.id) for aim in action.targets if aim.reaction is None and action.stage == "reactions"
    ]


def _of_play(state: State) -> list[Prompt]:
    if state.offers:
        return [prompt("stacking", state.offers[0].target)]
    if state.action:
        return _of_action(state)
    if state.turn and state.turn.ending:
        return [prompt("window", state.turn.ending[0])]
    if state.undecided:
        return [prompt("intent", id) for id in state.undecided]
    if state.queue:
        return [prompt("declaration", state.queue[0])]
    rolling = [member for member in state.characters if member.backtrack in ("due", "extra")]
    return [prompt("backtrack" if member.backtrack == "due" else "extra_roll", member.id) for member in rolling]


def questions(state: State) -> list[Prompt]:
    """Without ids. The GM's rulings are not among them: play does not wait for those."""
    return [*_of_play(state), *(prompt("downed", id, *rescues(state, state[id])) for id in state.rescuers)]
