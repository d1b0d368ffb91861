"""Whom a combo reaches."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.play import find, require_unique
from ...core.wording import Violation, violation
from ..attacks import Defender, aim_violations
from ..combos.model import Combo
from .state import Member, State


def distance(state: State, first: str | None, second: str | None) -> int | None:
    if first == second:
        return 0
    return next((known.meters for known in state.distances if {known.first, known.second} == {first, second}), None)


def aim(
    state: State, user: Member, combo: Combo, ids: Sequence[str], attack: bool
) -> tuple[list[Member], list[Violation]]:
    require_unique(ids, "/targets/{}")
    targets = [find(state.characters, id, f"/targets/{index}") for index, id in enumerate(ids)]
    violations = [violation("dx3.engagement/absent", name=t.name) for t in targets if t.engagement is None]
    if not targets and not attack and combo.target != "scene":
        targets = [user]
    places = {target.engagement for target in targets}
    if combo.target in ("area", "area_selective") and len(places) > 1:
        violations.append(violation("dx3.engagement/area"))
    if combo.target == "self" and any(target is not user for target in targets):
        violations.append(violation("dx3.combo.self/others"))
    if combo.target is None and attack:
        combo = replace(combo, target="single")
    violations += aim_violations(combo, [_placed(state, user, target) for target in targets])
    if combo.target in ("area", "scene"):
        # These are not selective: they take in everybody else who stands there and can be reached.
        targets += [
            other
            for other in state.characters
            if other.id != user.id and other.id not in ids and other.engagement is not None and other.hp > 0
            if combo.target == "scene" or other.engagement in places
            if not any(aim_violations(combo, [_placed(state, user, other)]))
        ]
    if attack and not targets:
        violations.append(violation("dx3.combo.target/nobody"))
    return targets, violations


def _placed(state: State, user: Member, target: Member) -> Defender:
    meters = distance(state, user.engagement, target.engagement)
    return Defender(name=target.name, engaged=target.engagement == user.engagement, distance=meters)
