"""What a corrected or imported state must keep to."""

from ...core.errors import Invalid
from ...core.play import find, require_unique
from .flow import prompts
from .state import BATTLE_PHASES, Battle, State


def _require(fits: object, pointer: str) -> None:
    if not fits:
        raise Invalid(pointer, "input/inconsistent")


def _audit_battle(state: State, battle: Battle) -> None:
    require_unique(battle.fighters, "/battle/fighters/{}")
    for index, id in enumerate(battle.fighters):
        find(state.characters, id, f"/battle/fighters/{index}")
    queued = [id for group in battle.queue for id in group]
    require_unique(queued, "/battle/queue")
    _require(set(queued) <= set(battle.fighters) and (state.phase == "action" or not queued), "/battle/queue")
    _require(battle.acting is None or (battle.acting in battle.fighters and state.phase == "action"), "/battle/acting")


def audit(state: State) -> None:
    require_unique((one.id for one in state.characters), "/characters/{}/id")
    for index, one in enumerate(state.characters):
        require_unique((effect.id for effect in one.effects), f"/characters/{index}/effects/{{}}/id")
        for place, symptom in enumerate(one.symptoms):
            _require(symptom.threshold in (70, 90), f"/characters/{index}/symptoms/{place}/threshold")
        require_unique((f"{s.symptom} {s.threshold}" for s in one.symptoms), f"/characters/{index}/symptoms/{{}}")
    _require((state.battle is not None) == (state.phase in BATTLE_PHASES), "/battle")
    if state.battle:
        _audit_battle(state, state.battle)
    if state.clash:
        for name, stake in (("actor", state.clash.actor), ("target", state.clash.target)):
            find(state.characters, stake.actor, f"/clash/{name}/actor")
            require_unique(stake.yells, f"/clash/{name}/yells/{{}}")
            for index, id in enumerate(stake.yells):
                find(state.characters, id, f"/clash/{name}/yells/{index}")
    # A decision that is missing comes back with the next command; one too many could not be answered.
    require_unique((decision.id for decision in state.awaiting), "/awaiting/{}/id")
    open_prompts = set(prompts(state))
    for index, decision in enumerate(state.awaiting):
        _require((decision.actor, decision.commands) in open_prompts, f"/awaiting/{index}")
