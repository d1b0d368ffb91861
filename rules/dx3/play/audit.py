"""Whether a corrected or imported state can be played on."""

from collections.abc import Iterable

from ...core.errors import Invalid
from ...core.play import find, require_unique
from ..attacks import MAX_TARGETS
from ..characters import Character
from ..effects import at_level
from ..encroachment import MAX_LEVEL_BONUS
from ..terms import ABILITY_OF, family_of, name_key
from .state import ANSWERS, BATTLE, PROCESSES, Action, State, questions


def audit_sheet(sheet: Character, pointer: str) -> None:
    """Formulas are tried at every level that encroachment can reach, so that none fails in the middle of play."""
    require_unique((name_key(effect.name) for effect in sheet.effects), pointer + "/effects/{}/name")
    require_unique((name_key(combo.name) for combo in sheet.combos), pointer + "/combos/{}/name")
    for index, effect in enumerate(sheet.effects):
        for bonus in range(MAX_LEVEL_BONUS + 1):
            at_level(effect, bonus, f"{pointer}/effects/{index}").check_formulas()
    for weapon in sheet.weapons if sheet.made_weapons else ():
        for bonus in range(MAX_LEVEL_BONUS + 1):
            sheet.weapon_at(weapon, bonus)


def _require(holds: object, pointer: str) -> None:
    if not holds:
        raise Invalid(pointer, "input/inconsistent")


def _known(state: State, ids: Iterable[str], pointer: str) -> None:
    listed = list(ids)
    require_unique(listed, pointer)
    for index, id in enumerate(listed):
        find(state.characters, id, pointer.format(index))


def _audit_action(state: State, action: Action) -> None:
    _known(state, [action.actor], "/action/actor")
    _known(state, action.queue, "/action/queue/{}")
    _known(state, (aim.id for aim in action.targets), "/action/targets/{}/id")
    for index, aim in enumerate(action.targets):
        if aim.covered_by is not None:
            _known(state, [aim.covered_by], f"/action/targets/{index}/covered_by")
    skill = action.use.combo.skill
    _require(skill is None or family_of(skill) in ABILITY_OF, "/action/use/combo/skill")


def audit(state: State) -> None:
    if len(state.characters) > MAX_TARGETS:
        raise Invalid("/characters", "input/too_many", limit=MAX_TARGETS)
    require_unique((member.id for member in state.characters), "/characters/{}/id")
    for index, member in enumerate(state.characters):
        audit_sheet(member.sheet, f"/characters/{index}/sheet")
        _require(member.id, f"/characters/{index}/id")
    for field in ("undecided", "queue", "declared"):
        _known(state, getattr(state, field), f"/{field}/{{}}")
        _require(state.phase in PROCESSES or not getattr(state, field), f"/{field}")
    _require((state.phase == "main") == (state.turn is not None), "/turn")
    _require(state.round > 0 if state.phase in BATTLE else state.round == 0, "/round")
    if state.turn:
        _known(state, [state.turn.actor], "/turn/actor")
    if state.action:
        _audit_action(state, state.action)
    for index, offer in enumerate(state.offers):
        _known(state, [offer.target], f"/offers/{index}/target")
    require_unique((prompt.id for prompt in state.awaiting), "/awaiting/{}/id")
    asked = questions(state)
    for index, prompt in enumerate(state.awaiting):
        _require((prompt.kind, prompt.actor) in asked and prompt.commands == ANSWERS[prompt.kind], f"/awaiting/{index}")
