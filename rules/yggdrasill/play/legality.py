"""The violations that many commands share."""

from collections.abc import Iterator, Sequence

from ...core.wording import Violation, say, violation
from ..techniques import Technique
from .characters import Character
from .state import Phase
from .table import Table


def timing(table: Table, *phases: Phase) -> Iterator[Violation]:
    """Violations unless play is in one of these phases, with no action under way."""
    if table.state.phase not in phases:
        yield violation("ygg.round.action/phase", phase=say(f"ygg.term/phase_{table.state.phase}"))
    if table.state.clash or table.battle.acting:
        yield violation("ygg.round.action/busy")


def out_of_turn(table: Table, actor: Character) -> Iterator[Violation]:
    """Violations unless the character may act: freely while exploring, in battle on its turn."""
    yield from timing(table, "exploration", "action")
    yield from unable(actor)
    if table.battle.queue and actor.id not in table.battle.queue[0]:
        yield violation("ygg.round.initiative/not_turn", name=actor.name)


def unable(character: Character) -> Iterator[Violation]:
    name = character.name
    match character.status:
        case "fainted":
            yield violation("ygg.state.faint/unable", name=name)
        case "dying":
            yield violation("ygg.state.dying/unable", name=name)
        case "dead":
            yield violation("ygg.state.dead/unable", name=name)
    yield from gone(character)


def gone(character: Character) -> Iterator[Violation]:
    if character.lost:
        key = "ygg.state.dying/gone" if character.side == "pc" else "ygg.state.dying/enemy_gone"
        yield violation(key, name=character.name)


def unaffordable(character: Character, cost: int) -> Iterator[Violation]:
    if cost and character.tally.pp_owed + cost > character.gauges.pp:
        yield violation("ygg.state.fatigue/cannot_pay", name=character.name, cost=cost)


def not_fighting(table: Table, character: Character) -> Iterator[Violation]:
    if table.state.battle and character.id not in table.battle.fighters:
        yield violation("ygg.round.action/absent", name=character.name)


def resting(table: Table, actor: Character) -> Iterator[Violation]:
    if not table.state.battle and actor.tally.rested_scene == table.state.scene:
        yield violation("ygg.heal.rest/resting", name=actor.name)


def cannot_move_on(table: Table, for_battle: bool = False) -> Iterator[Violation]:
    """The story cannot move on while a PC lies waiting for a revival, though a battle may break out over the dying."""
    yield from timing(table, "exploration")
    for one in table.known:
        if one.awaits_rescue and not (for_battle and one.status == "dying"):
            yield violation("ygg.state.dying/unsettled", name=one.name)


def scenario_over(table: Table) -> Iterator[Violation]:
    if table.state.phase in ("settlement", "finished"):
        yield violation("ygg.ending.suppression/over")


def no_activation_burst(actor: Character, countering: bool = False) -> Iterator[Violation]:
    if actor.fatigued:
        yield violation("ygg.burst.activation/fatigued")
    if countering:
        yield violation("ygg.burst.activation/countering")


def too_many_targets(technique: Technique | None, targets: Sequence[Character]) -> Iterator[Violation]:
    if technique and technique.max_targets and len(targets) > technique.max_targets:
        yield violation("ygg.attack.many_targets/limit", technique=technique.name, limit=technique.max_targets)


def misplaced_territory(technique: Technique | None) -> Iterator[Violation]:
    if technique and technique.kind == "territory":
        yield violation("ygg.round.initiative/only_then", territory=technique.name)
