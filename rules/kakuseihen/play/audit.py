"""Whether a corrected or imported state can be played on."""

from ...core.errors import Invalid
from ...core.play import find, require_unique
from ..names import require_distinct
from .pending import AttackTask, ReactionTask, SkillTask
from .state import MAX_CHARACTERS, State, decisions


def _require(fits: bool, pointer: str) -> None:
    if not fits:
        raise Invalid(pointer, "input/inconsistent")


def audit(state: State) -> None:
    characters = state.characters
    if len(characters) > MAX_CHARACTERS:
        raise Invalid("/characters", "input/too_many", limit=MAX_CHARACTERS)
    require_unique((character.id for character in characters), "/characters/{}/id")
    for index, character in enumerate(characters):
        require_distinct((weapon.name for weapon in character.weapons), f"/characters/{index}/weapons/{{}}/name")
        require_distinct((status.name for status in character.statuses), f"/characters/{index}/statuses/{{}}/name")
        _require(state.in_battle or not character.in_battle, f"/characters/{index}/in_battle")
    require_unique(state.order, "/order/{}")
    for index, id in enumerate(state.order):
        _require(find(characters, id, f"/order/{index}").in_battle, f"/order/{index}")
    in_turns = state.phase == "turns"
    _require(state.active in state.order if in_turns else state.active is None and not state.order, "/active")
    _require((state.turn is not None) == in_turns, "/turn")
    _audit_pending(state)


def _audit_pending(state: State) -> None:
    characters = state.characters
    reacting = []
    for index, held in enumerate(state.held_checks):
        find(characters, held.actor, f"/held_checks/{index}/actor")
        task, at = held.attempt.task, f"/held_checks/{index}/attempt/task"
        if isinstance(task, AttackTask | SkillTask):
            require_unique(task.targets, at + "/targets/{}")
            for id in task.targets:
                find(characters, id, f"{at}/targets")
        if isinstance(task, ReactionTask):
            reacting.append((task.attack, held.actor))
    rolling = []
    require_unique((attack.id for attack in state.attacks), "/attacks/{}/id")
    for index, attack in enumerate(state.attacks):
        at = f"/attacks/{index}"
        find(characters, attack.actor, f"{at}/actor")
        require_unique((target.id for target in attack.targets), at + "/targets/{}/id")
        # An attack waits either on its targets or on its attacker.
        _require(any(target.defense is None for target in attack.targets) == (attack.decision is None), at)
        for target in attack.targets:
            find(characters, target.id, f"{at}/targets")
            _require(target.decision is None or target.defense is None, f"{at}/targets")
            if target.decision is None and target.defense is None:
                rolling.append((attack.id, target.id))
    _require(sorted(reacting) == sorted(rolling), "/held_checks")
    for index, chance in enumerate(state.counters):
        find(characters, chance.actor, f"/counters/{index}/actor")
        find(characters, chance.target, f"/counters/{index}/target")
    _require(state.awaiting == decisions(state), "/awaiting")
    require_unique((decision.id for decision in state.awaiting), "/awaiting/{}/id")
