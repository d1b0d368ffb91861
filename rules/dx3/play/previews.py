"""What a seat may know of a roll before making it: the pool, the cost and exact odds."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from ...core.model import replace
from ...core.odds import percent, probability
from ...core.play import Cost, Preview
from ...core.wording import Phrase, say
from ..attacks import can_be_dodged, damage_dice
from ..checks import Pool
from ..combos.merge import cost_words
from ..odds.attacks import sums_of_d10
from ..odds.backtrack import chance_home
from ..odds.checks import beating, standing
from ..odds.totals import waves
from ..terms import word
from .declaring import Declared
from .figures import Numbers, plain_use
from .member import Member, known_conditions
from .reacting import Reacting
from .stances import Stance
from .table import Table

MOST_WAVES = 60
MOST_DAMAGE_DICE = 80
MOST_BACKTRACK_DICE = 80

_sum_of = sums_of_d10()


class _Odds(NamedTuple):
    success: float
    mean_total: float
    mean_damage: float


def as_known(table: Table, stance: Stance) -> Stance:
    """Without what was put on the character in secret."""
    member, viewer = stance.member, table.viewer
    if viewer.is_gm or not any(one.unseen for one in (*member.lasting, *member.ailments)):
        return stance
    lasting = tuple(effect for effect in member.lasting if effect.exists_for(viewer))
    return Stance(replace(member, lasting=lasting, conditions=known_conditions(member, viewer)), stance.use)


def _mean_damage(dice: int, margin: int) -> float:
    """Of so many d10 and a flat part, never below 0."""
    if dice + margin >= 0:
        return 5.5 * dice + margin
    return fsum(max(0, faces + margin) * chance for faces, chance in _sum_of(dice))


@lru_cache(maxsize=2048)
def _odds(pool: Pool, difficulty: int | None, dodge: Pool | None, damage: tuple[int, int] | None) -> _Odds | None:
    """`damage` is the further dice, and the attack power less armor. None past a small bound on the work."""
    if any(waves(one.pool, one.critical_value) > MOST_WAVES for one in (pool, dodge) if one):
        return None
    wins, totals = beating(dodge), standing(pool)
    hits: dict[int, float] = {}
    for total, chance in totals:
        if difficulty is None or total >= difficulty:
            dice = damage_dice(total, damage[0] if damage else 0)
            hits[dice] = hits.get(dice, 0.0) + chance * wins(total)
    if damage and max(hits, default=0) > MOST_DAMAGE_DICE:
        return None
    mean = fsum(chance * _mean_damage(dice, damage[1]) for dice, chance in sorted(hits.items())) if damage else 0.0
    return _Odds(probability(fsum(hits.values())), fsum(total * chance for total, chance in totals), mean)


def _costs(declared: Declared) -> tuple[Cost, ...]:
    cost, costs = declared.use.combo.cost, []
    if (cost.fixed or cost.d10) and not declared.member.sheet.fixed_encroachment:
        dice = f"{cost.d10}D10" if cost.d10 else None
        costs.append(Cost(gauge="encroachment", label=say("dx3.term/encroachment"), fixed=cost.fixed, dice=dice))
    return (*costs, *([Cost(gauge="hp", label=say("dx3.term/hp"), fixed=declared.hp)] if declared.hp else []))


def _text(declared: Declared, *parts: Phrase) -> Phrase:
    cost = declared.use.combo.cost
    paid = [say("dx3.term/costs", cost=cost_words(cost))] if _costs(declared) and (cost.fixed or cost.d10) else []
    return say("term/plain", text=[*parts, *paid] or word("automatic"))


def _rolling(declared: Declared, pool: Pool, *parts: Phrase) -> Preview:
    dice = f"{pool.pool}DX{pool.critical_value}" + (f"{pool.modifier:+}" if pool.modifier else "")
    return Preview(
        text=_text(declared, say("term/plain", text=dice), *parts),
        pool=pool.pool,
        critical_value=pool.critical_value,
        modifier=pool.modifier,
        cost=_costs(declared),
    )


def _reads_secrets(table: Table, declared: Declared) -> bool:
    """Whether its figures may come from another's numbers that the seat does not see."""
    sizes = (size for effect in declared.picked.effects for clause in effect.clauses for size in clause.reads)
    others = declared.picked.targets or [one.id for one in table.state.present]
    return any(size.of == "target" for size in sizes) and not all(map(table.viewer.sees_numbers, others))


def preview_cost(table: Table, declared: Declared) -> Preview:
    if "guard" not in declared.use.doing or _reads_secrets(table, declared):
        return Preview(text=_text(declared), cost=_costs(declared))
    numbers = Numbers(table.state, as_known(table, declared.equipped))
    dice = numbers.bearing.total("guard").d10
    guard = say("dx3.term/guard_of", value=f"{numbers.guard()}{dice:+}D10" if dice else numbers.guard())
    return Preview(text=_text(declared, guard), cost=_costs(declared))


def _defense(table: Table, target: Member, attacker: Stance, dodged: bool) -> tuple[Pool | None, int]:
    """A plain dodge, if it can make one, and what comes off the damage."""
    numbers = Numbers(table.state, as_known(table, Stance(target, plain_use("dodge", "dodge", "reaction"))), attacker)
    dodges = dodged and target.able and not numbers.bearing.forbidden_by("dodge")
    return numbers.pool if dodges else None, numbers.armor


def preview_action(table: Table, declared: Declared, targets: Sequence[str], attack: bool) -> Preview:
    """The odds of an attack are against its first target's plain dodge and armor."""
    own, combo, viewer = as_known(table, declared.equipped), declared.use.combo, table.viewer
    if combo.difficulty == "automatic" or combo.skill is None or _reads_secrets(table, declared):
        return preview_cost(table, declared)
    opposed = attack or combo.difficulty == "opposed"
    known = [table[id] for id in targets if opposed and viewer.knows_of(id)]
    seen = [as_known(table, Stance(one)) for one in known if viewer.sees_numbers(one.id)]
    numbers = Numbers(table.state, own, *seen)
    pool, combo = numbers.pool, numbers.combo
    power = f"{combo.attack}{combo.damage_dice:+}D10" if combo.damage_dice else combo.attack
    preview = _rolling(declared, pool, *([say("dx3.term/attack_of", value=power)] if attack else []))
    difficulty = combo.difficulty if isinstance(combo.difficulty, int) else None
    dodge, damage, decided = None, None, difficulty is not None and not opposed
    if known and viewer.sees_numbers(known[0].id):
        dodge, armor = _defense(table, known[0], own, can_be_dodged(combo))
        hurts = attack and not numbers.bearing.forbidden_by("deal_damage")
        damage, decided = (
            (combo.damage_dice, combo.attack - (0 if combo.ignores_armor else armor)) if hurts else None,
            True,
        )
    odds = None if numbers.bearing.total("achievement").d10 else _odds(pool, difficulty, dodge, damage)
    return replace(
        preview,
        difficulty=difficulty,
        mean_total=odds.mean_total if odds else None,
        success=odds.success if odds and decided else None,
        mean_damage=odds.mean_damage if odds and damage else None,
    )


def preview_reaction(table: Table, plan: Reacting) -> Preview | None:
    declared, action = plan.declared, table.action
    if plan.counter:
        return replace(preview_action(table, declared, (), attack=True), difficulty=None)
    if plan.reaction != "dodge" or _reads_secrets(table, declared):
        return preview_cost(table, declared) if plan.reaction == "guard" or declared.picked.effects else None
    # What the attack does to a dodge is felt as soon as it is declared, even from a hidden enemy.
    attacker = Stance(table[action.actor], action.use)
    numbers = Numbers(table.state, as_known(table, declared.equipped), attacker)
    odds = None if numbers.bearing.total("achievement").d10 else _odds(numbers.pool, action.total, None, None)
    return replace(
        _rolling(declared, numbers.pool),
        difficulty=action.total,
        success=odds.success if odds else None,
        mean_total=odds.mean_total if odds else None,
    )


def preview_coming_home(member: Member, dice: int, extra: int = 0) -> Preview:
    """A backtrack's roll. `success` is its own, and the text adds the chance with the `extra` dice that may follow."""
    parts, success = [say("term/plain", text=f"{dice}D10")], None
    if dice + extra <= MOST_BACKTRACK_DICE:
        # Dice only ever lower it, so rolling the extra ones when needed does as well as rolling them anyway.
        success, at_best = (chance_home(member.encroachment, count) for count in (dice, dice + extra))
        parts.append(say("dx3.term/comes_home", chance=percent(success)))
        parts += [say("dx3.term/with_extra", chance=percent(at_best))] if percent(at_best) != percent(success) else []
    return Preview(text=say("term/plain", text=parts), pool=dice, success=success, mean_total=5.5 * dice)
