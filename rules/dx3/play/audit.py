"""Whether a corrected or imported state can be played on."""

from ...core.errors import Invalid
from ...core.play import require, require_ids, require_unique
from ..attacks import MAX_TARGETS
from ..characters import Character
from ..clauses import Clause, value_of
from ..effects import at_level
from ..encroachment import MAX_LEVEL_BONUS
from ..terms import ABILITY_OF, ABILITY_SKILLS, family_of, name_key
from .leavings import is_a_term
from .member import Lasting
from .prompts import ANSWERS, FURTHER_ANSWERS, questions
from .state import BATTLE, PROCESSES, State
from .underway import Action, Use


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


def _audit_clauses(clauses: tuple[Clause, ...], level: int, pointer: str) -> None:
    for index, clause in enumerate(clauses):
        require(not is_a_term(clause), f"{pointer}/clauses/{index}")
        try:
            clause.framed(0)
            clause.framed(1)
            for size in filter(None, (getattr(clause.what, name) for name in clause.what.sizes)):
                value_of(size, 0 if clause.what.stays and clause.when == "use" else level)
        except Invalid:
            require(False, f"{pointer}/clauses/{index}")


def _audit_lasting(effect: Lasting, pointer: str) -> None:
    _audit_clauses(effect.clauses, effect.level or 1, pointer)


def _audit_use(use: Use, pointer: str) -> None:
    skill = use.combo.skill
    require(skill is None or family_of(skill) in ABILITY_OF or skill in ABILITY_SKILLS, f"{pointer}/combo/skill")
    for field in ("held", "deeds", "opening"):
        for index, part in enumerate(getattr(use, field)):
            _audit_clauses(part.clauses, part.level, f"{pointer}/{field}/{index}")
    require(
        not any(clause.what.stays for part in (*use.deeds, *use.opening) for clause in part.clauses), f"{pointer}/deeds"
    )
    for effect in (*use.gives, *use.keeps, *use.takes):
        _audit_lasting(effect, pointer)


def _audit_action(state: State, action: Action, pointer: str, at_bottom: bool) -> None:
    require_ids(state.characters, [action.actor], f"{pointer}/actor")
    require_ids(state.characters, action.queue, pointer + "/queue/{}")
    require_ids(state.characters, (aim.id for aim in action.targets), pointer + "/targets/{}/id")
    for index, aim in enumerate(action.targets):
        if aim.covered_by is not None:
            require_ids(state.characters, [aim.covered_by], f"{pointer}/targets/{index}/covered_by")
        if aim.use:
            _audit_use(aim.use, f"{pointer}/targets/{index}/use")
    _audit_use(action.use, f"{pointer}/use")
    require(action.kind != "auto" or action.stage == "declared", f"{pointer}/stage")
    require(not at_bottom or action.kind not in ("dodge", "oppose"), f"{pointer}/kind")


def _audit_order(state: State) -> None:
    for field in ("undecided", "queue", "declared"):
        require_ids(state.characters, getattr(state, field), f"/{field}/{{}}")
        require(state.phase in PROCESSES or not getattr(state, field), f"/{field}")
    require_ids(state.characters, state.rescuers, "/rescuers/{}")
    for index, happening in enumerate(state.recent):
        require_ids(state.characters, [happening.subject], f"/recent/{index}/subject")
    require((state.phase == "main") == (state.turn is not None), "/turn")
    require(state.round > 0 if state.phase in BATTLE else state.round == 0, "/round")
    if state.turn:
        require_ids(state.characters, [state.turn.actor], "/turn/actor")
        require_ids(state.characters, state.turn.ending or (), "/turn/ending/{}")
    for index, turn in enumerate(state.next_turns):
        require_ids(state.characters, [turn.actor], f"/next_turns/{index}/actor")
        require(turn.ending is None, f"/next_turns/{index}/ending")


def audit(state: State) -> None:
    if len(state.characters) > MAX_TARGETS:
        raise Invalid("/characters", "input/too_many", limit=MAX_TARGETS)
    require_unique((member.id for member in state.characters), "/characters/{}/id")
    for index, member in enumerate(state.characters):
        audit_sheet(member.sheet, f"/characters/{index}/sheet")
        masters = (one.id for one in state.characters if not one.master)
        require(member.master is None or member.master in masters, f"/characters/{index}/master")
        for place, effect in enumerate(member.lasting):
            _audit_lasting(effect, f"/characters/{index}/lasting/{place}")
    _audit_order(state)
    require(state.action or not state.suspended, "/suspended")
    for index, action in enumerate(state.stack):
        _audit_action(state, action, "/action" if action is state.action else f"/suspended/{index}", index == 0)
    for index, offer in enumerate(state.offers):
        require_ids(state.characters, [offer.target], f"/offers/{index}/target")
        _audit_lasting(offer.effect, f"/offers/{index}/effect")
    require_unique((prompt.id for prompt in state.awaiting), "/awaiting/{}/id")
    asked = [("ruling", None), *((prompt.kind, prompt.actor) for prompt in questions(state))]
    for index, prompt in enumerate(state.awaiting):
        usual, commands = set(ANSWERS[prompt.kind]), set(prompt.commands)
        offered = usual <= commands <= {*usual, *FURTHER_ANSWERS.get(prompt.kind, ())}
        require((prompt.kind, prompt.actor) in asked and offered, f"/awaiting/{index}")
