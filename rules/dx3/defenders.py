"""The target of an attack, and how an attack's clauses leave it."""

from dataclasses import replace
from typing import Annotated

from annotated_types import MaxLen

from ..core.errors import Invalid
from ..core.model import Amount, Name, model
from ..core.referee import Referee
from .checks import LOWEST_CRITICAL, Pool
from .clauses import STATUSES, Bearing, Party, Situation, Status, bearing_on, of_status
from .clauses.conditions import Standing
from .combos.model import UserNumbers
from .combos.situation import Situated


@model
class Defender:
    """A target of an attack (対象)."""

    name: Name
    """Its name."""
    dodge: Pool | None = None
    """Its roll, if it dodges (ドッジ)."""
    guard: Amount | None = None
    """Its guard value, if it guards (ガード値). Guarding gives up the dodge."""
    armor: Amount = 0
    """Its armor (装甲値)."""
    reduction: Amount = 0
    """What its effects take off the damage, after armor and guard (ダメージ軽減)."""
    statuses: Annotated[tuple[Status, ...], MaxLen(6)] = ()
    """Its bad statuses (バッドステータス), which `dodge` does not count yet."""
    engaged: bool | None = None
    """Whether it is in the attacker's engagement (エンゲージ); null is not checked."""
    distance: Amount | None = None
    """How many metres away it is; null is not checked."""
    standing: Annotated[tuple[Standing, ...], MaxLen(10)] = ()
    """What else is true of it, such as `overed`, for clauses that ask."""
    traits: Annotated[tuple[Name, ...], MaxLen(8)] = ()
    """What it is (種別)."""
    numbers: UserNumbers = UserNumbers()
    """Its numbers, for clauses that read one."""

    def __post_init__(self) -> None:
        if self.dodge and self.guard is not None:
            raise Invalid("/guard", "dx3.input/dodge_or_guard")


def party_of(target: Defender) -> Party:
    doing = ("reaction", "dodge") if target.dodge else () if target.guard is None else ("reaction", "guard")
    return Party(
        doing=frozenset(doing),
        skill="dodge" if target.dodge else None,
        statuses=frozenset(target.statuses),
        standing=frozenset([*target.standing, *(["engaged"] if target.engaged else [])]),
        traits=frozenset(target.traits),
        figures={"armor": target.armor, "statuses": len(target.statuses), **target.numbers.figures},
    )


def _dodge(pool: Pool, bearing: Bearing) -> Pool:
    critical = bearing.bounded("critical", pool.critical_value + bearing.total("critical").fixed)
    return Pool(
        pool=pool.pool + bearing.total("dice").fixed,
        critical_value=max(critical, LOWEST_CRITICAL),
        modifier=pool.modifier + bearing.total("achievement").fixed,
    )


def exposed(target: Defender, attack: Situated, ref: Referee) -> Defender:
    """With its reaction barred or weakened, and all that changes the damage that it takes in `reduction`."""
    if not (attack.has_clauses or target.statuses):
        return target
    situation = Situation(party_of(target), attack.situation.own)
    own = [held for status in target.statuses for held in of_status(status)]
    reacting, struck = (bearing_on(situation, held, attack.held) for held in (own, [*own, *attack.on_hit]))
    dodge = None if not target.dodge or reacting.forbidden_by("dodge") else _dodge(target.dodge, reacting)
    guard = None if target.guard is None or reacting.forbidden_by("guard") else struck.modified("guard", target.guard)
    reduction = 0 if struck.forbidden_by("reduce_damage") else struck.modified("reduction", target.reduction)
    left = replace(
        target,
        dodge=dodge,
        guard=guard,
        armor=struck.modified("armor", target.armor),
        reduction=reduction - struck.total("damage_taken").fixed,
    )
    if left != target:
        sources = {held.source: held.status for held in struck.held}
        named = [STATUSES[source].word if status else source for source, status in sources.items()]
        ref.step("dx3.use.apply/opposing", name=target.name, effects=named)
    return left
