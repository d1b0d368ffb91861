"""What a character's statuses come to: its numbers as they stand, and what it cannot do."""

from collections.abc import Callable, Iterator
from typing import Literal

from ...core.model import replace
from ...core.play import Viewer
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..checks import Check
from ..definitions import StatusDefinition
from ..gear import AttackKind, Blow
from ..hits import Protection
from ..names import named, spoken
from .characters import Character
from .pending import RecoveryTask, Task
from .state import State
from .table import Table

Ban = Literal["no_action", "no_reaction"]


class Condition:
    """With a viewer, it counts only the statuses which that seat knows of. Each one that matters makes a step."""

    def __init__(self, state: State, character: Character, ref: Referee, viewer: Viewer | None = None) -> None:
        self._character, self._ref = character, ref
        self._statuses = character.statuses_known_to(viewer) if viewer else character.statuses
        self.defined = [
            defined.status
            for defined in state.definitions
            if named(self._statuses, defined.name) and (not viewer or defined.exists_for(viewer))
        ]
        self.felt: list[str] = []
        """The statuses that have mattered so far."""

    def _total(self, what: str, amount_of: Callable[[StatusDefinition], int]) -> int:
        total = 0
        for status in self.defined:
            if amount := amount_of(status):
                self._ref.step(f"smt.status.defined/{what}", status=spoken(status.name), amount=amount)
                self.felt.append(status.name)
                total += amount
        return total

    def reading(self, check: Check) -> Check:
        """The check, with its dice read as the statuses allow."""
        if cursed := named(self._statuses, "curse"):
            self.felt.append(cursed.name)
        no_swap = check.mode == "swap" and self._total("no_swap", lambda status: status.no_swap)
        return replace(check, cursed=cursed is not None, mode="plain" if no_swap else check.mode)

    def check(self, check: Check, task: Task) -> Check:
        shaken_off = named(self._statuses, task.status) if isinstance(task, RecoveryTask) else None
        after_battle = shaken_off and shaken_off.ability and not self._character.in_battle

        def change(status: StatusDefinition) -> int:
            amount = status.checks + status.reaction_checks * (task.type == "reaction")
            amount += status.action_checks * (task.type in ("attack", "skill", "support"))
            return max(0, amount) if after_battle else amount

        return self.reading(replace(check, modifier=check.modifier + self._total("check", change)))

    def blow(self, blow: Blow) -> Blow:
        """A blow that has no power, and only inflicts a status, gains none."""
        if not (blow.base_power or blow.power_dice):
            return blow
        base = blow.base_power + self._total("base_power", lambda status: status.base_power)
        dice = blow.power_dice + self._total("power_dice", lambda status: status.power_dice)
        return replace(blow, base_power=max(0, base), power_dice=max(0, dice))

    def protection(self, kind: AttackKind) -> Protection:
        """What meets an attack of this kind."""
        sheet, magic = self._character.sheet, kind == "magic"
        change = self._total("defense", lambda status: status.magic_defense if magic else status.defense)
        defense = max(0, (sheet.magic_defense if magic else sheet.defense) + change)
        return Protection(defense=defense, magic_defense=defense, affinities=sheet.affinities)

    def movement(self) -> int:
        return self._character.sheet.movement + self._total("movement", lambda status: status.movement)

    def stopped_by(self, ban: Ban) -> list[str]:
        """The statuses that forbid acting, or reacting."""
        names = [status.name for status in self.defined if getattr(status, ban)]
        return ["sleep"] if named(self._statuses, "sleep") else names


def known_condition(table: Table, character: Character) -> Condition:
    """For refusals and previews, which must not give a secret status away."""
    return Condition(table.state, character, Referee(), table.viewer if character.statuses else None)


def is_able(state: State, character: Character, ban: Ban) -> bool:
    return not character.is_down and not Condition(state, character, Referee()).stopped_by(ban)


def unable_violations(table: Table, character: Character, ban: Ban) -> Iterator[Violation]:
    """A secret status stops its bearer too, but is not named."""
    if character.is_down:
        yield violation("smt.status.fallen", name=character.name)
    elif not is_able(table.state, character, ban):
        known = known_condition(table, character).stopped_by(ban)
        if known == ["sleep"]:
            yield violation("smt.status.sleep/asleep", name=character.name)
        else:
            statuses = [spoken(name) for name in known] or [say("smt.term/something")]
            yield violation(f"smt.status.defined/{ban}", name=character.name, statuses=statuses)
