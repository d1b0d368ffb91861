"""What a corrected or imported state must keep to."""

from ...core.play import require, require_ids, require_unique
from .prompts import ANSWERS, on_stage, prompts
from .state import BATTLE_PHASES, Battle, Clash, State


def _audit_battle(state: State, battle: Battle) -> None:
    require_ids(on_stage(state), battle.fighters, "/battle/fighters/{}")
    queued = [id for group in battle.queue for id in group]
    require_unique(queued, "/battle/queue")
    require(set(queued) <= set(battle.fighters) and (state.phase == "action" or not queued), "/battle/queue")
    require(battle.acting is None or (battle.acting in battle.fighters and state.phase == "action"), "/battle/acting")


def _audit_clash(state: State, clash: Clash, pointer: str) -> None:
    sides = {"actor": clash.actor, "target": clash.target}
    sides |= {f"answered/{index}": stake for index, stake in enumerate(clash.answered)}
    sides |= {f"waiting/{index}": stake for index, stake in enumerate(clash.waiting)}
    for name, stake in sides.items():
        require_ids(state.characters, [stake.actor], f"{pointer}/{name}/actor")
        require_ids(state.characters, stake.yells, f"{pointer}/{name}/yells/{{}}")
    require_unique((stake.actor for stake in clash.stakes), f"{pointer}/target/actor")
    require(clash.is_attack or (len(sides) == 2 and clash.stage != "damage"), f"{pointer}/kind")


def audit(state: State) -> None:
    require_unique((one.id for one in state.characters), "/characters/{}/id")
    for index, one in enumerate(state.characters):
        require_unique((effect.id for effect in one.effects), f"/characters/{index}/effects/{{}}/id")
        for place, symptom in enumerate(one.symptoms):
            require(symptom.threshold in (70, 90), f"/characters/{index}/symptoms/{place}/threshold")
        require_unique((f"{s.symptom} {s.threshold}" for s in one.symptoms), f"/characters/{index}/symptoms/{{}}")
        require(set(one.tally.due_symptoms) <= {"control", "overload"}, f"/characters/{index}/tally/due_symptoms")
    require((state.battle is not None) == (state.phase in BATTLE_PHASES), "/battle")
    if state.battle:
        _audit_battle(state, state.battle)
    if state.clash:
        _audit_clash(state, state.clash, "/clash")
    require(state.clash or not state.counters, "/counters")
    for index, counter in enumerate(state.counters):
        _audit_clash(state, counter, f"/counters/{index}")
    # A decision that is missing comes back with the next command; one too many could not be answered.
    require_unique((decision.id for decision in state.awaiting), "/awaiting/{}/id")
    answers = {prompt.actor: set(ANSWERS[prompt.question]) for prompt in prompts(state)}
    for index, decision in enumerate(state.awaiting):
        require(
            decision.commands and set(decision.commands) <= answers.get(decision.actor, set()), f"/awaiting/{index}"
        )
