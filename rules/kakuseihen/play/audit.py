"""Whether a corrected or imported state can be played on."""

from ...core.errors import Invalid
from ...core.model import replace
from ...core.play import find, require, require_ids, require_unique
from ..names import named, require_distinct
from .pending import AttackTask, ReactionTask, SkillTask
from .state import MAX_CHARACTERS, State, decisions


def audit(state: State) -> None:
    characters = state.characters
    if len(characters) > MAX_CHARACTERS:
        raise Invalid("/characters", "input/too_many", limit=MAX_CHARACTERS)
    require_unique((character.id for character in characters), "/characters/{}/id")
    for index, character in enumerate(characters):
        at = f"/characters/{index}"
        for field in ("weapons", "items", "statuses", "lasting"):
            require_distinct((thing.name for thing in getattr(character, field)), f"{at}/{field}/{{}}/name")
        require(all(named(character.statuses, one.name) for one in character.lasting), f"{at}/lasting")
        require(not character.in_battle or (state.in_battle and not character.offstage), f"{at}/in_battle")
    require_distinct((defined.name for defined in state.definitions), "/definitions/{}/status/name")
    require_unique(state.order, "/order/{}")
    for index, id in enumerate(state.order):
        require(find(characters, id, f"/order/{index}").in_battle, f"/order/{index}")
    in_turns = state.phase == "turns"
    require(state.active in state.order if in_turns else state.active is None and not state.order, "/active")
    require((state.turn is not None) == in_turns, "/turn")
    _audit_pending(state)


def _audit_pending(state: State) -> None:
    characters = state.characters
    reacting = []
    for index, held in enumerate(state.held_checks):
        find(characters, held.actor, f"/held_checks/{index}/actor")
        task, at = held.attempt.task, f"/held_checks/{index}/attempt/task"
        if isinstance(task, AttackTask | SkillTask):
            require_ids(characters, task.targets, at + "/targets/{}")
        if isinstance(task, ReactionTask):
            reacting.append((task.attack, held.actor))
    rolling = []
    require_unique((attack.id for attack in state.attacks), "/attacks/{}/id")
    for index, attack in enumerate(state.attacks):
        at = f"/attacks/{index}"
        find(characters, attack.actor, f"{at}/actor")
        require_unique((target.id for target in attack.targets), at + "/targets/{}/id")
        # An attack waits either on its targets or on its attacker.
        require(any(target.defense is None for target in attack.targets) == (attack.decision is None), at)
        for target in attack.targets:
            find(characters, target.id, f"{at}/targets")
            require(target.decision is None or target.defense is None, f"{at}/targets")
            if target.decision is None and target.defense is None:
                rolling.append((attack.id, target.id))
    require(sorted(reacting) == sorted(rolling), "/held_checks")
    for index, chance in enumerate(state.counters):
        find(characters, chance.actor, f"/counters/{index}/actor")
        find(characters, chance.target, f"/counters/{index}/target")
    require(tuple(replace(one, secret=False) for one in state.awaiting) == decisions(state), "/awaiting")
    require_unique((decision.id for decision in state.awaiting), "/awaiting/{}/id")
