"""What a seat may know of a move before making it: its dice, its cost and its exact odds."""

from functools import lru_cache

from ...core.model import replace
from ...core.play import Cost, Preview
from ...core.referee import Referee
from ...core.wording import Phrase, say
from .. import odds
from ..ae import concentrated
from ..attacks import Attack, AttackPower, smash_dice
from ..checks import Check, Side
from ..ending import Standing, is_sublimator
from ..house_rules import HouseRules
from .characters import Character
from .declarations import Declaration
from .effects import known_effects
from .phrases import signed
from .sides import attack_on, clash_side, damage_of, skill_side
from .state import Clash, Stake, Terms
from .symptoms import symptoms_of
from .table import Table

# Past these, the odds would take more than a few milliseconds.
MAX_POOL = 6
MAX_DAMAGE_DICE = 20
MAX_SUPPRESSION_DICE = 40


def _costs(pp: int, factor_dice: int) -> tuple[Cost, ...]:
    costs = {"pp": pp, "factor_dice": int(factor_dice)}
    return tuple(
        Cost(gauge=gauge, label=say(f"ygg.term/{gauge}"), fixed=fixed) for gauge, fixed in costs.items() if fixed
    )


def _formula(dice: int, flat: int) -> str:
    return f"{dice}D6{signed(flat) if flat else ''}" if dice else str(flat)


def _words(text: str) -> Phrase:
    return say("term/plain", text=text)


def cost_preview(pp: int, factor_dice: int, healing: AttackPower | None = None) -> Preview:
    costs = _costs(pp, factor_dice)
    if healing:
        text = say("ygg.label/heals", roll=_formula(healing.d6, healing.flat))
        return Preview(text=text, pool=healing.d6, modifier=healing.flat, cost=costs)
    return Preview(text=say("ygg.label/no_roll"), cost=costs)


def _as_known(table: Table, one: Character) -> Character:
    symptoms = tuple(active for active in one.symptoms if active.exists_for(table.viewer))
    return replace(one, effects=tuple(known_effects(table, one)), symptoms=symptoms)


def _is_foreseeable(table: Table, *rollers: Character) -> bool:
    """The odds leave out the dice of symptoms, so they are not given where one of those could decide."""
    return not any(symptoms_of(table, _as_known(table, one)) & {"power", "speech", "mind", "trance"} for one in rollers)


@lru_cache(maxsize=1024)
def _check_odds(side: Side, target: int | None, house_rules: HouseRules) -> tuple[float | None, float]:
    found = odds.check_odds(Check(**vars(side), target=target, house_rules=house_rules), Referee())
    return found.success, found.mean


@lru_cache(maxsize=1024)
def _attack_odds(attack: Attack) -> tuple[float, float]:
    found = odds.attack_odds(odds.AttackQuestion(**vars(attack)), Referee())
    return found.hit, found.mean


_opposed_chance = lru_cache(maxsize=1024)(odds.opposed_chance)


def _roll_preview(table: Table, declared: Declaration, side: Side, target: int | None = None) -> Preview:
    roll = _formula(side.pool, side.fixed)
    preview = Preview(
        text=say("ygg.label/halved", roll=roll) if side.fatigued or side.impaired else _words(roll),
        pool=side.pool,
        modifier=side.fixed,
        difficulty=target,
        cost=_costs(declared.pp, declared.factor_dice),
    )
    if side.pool > MAX_POOL:
        return preview
    success, mean = _check_odds(side, target, table.state.house_rules)
    sure = _is_foreseeable(table, declared.actor) or not (declared.pp or declared.technique or declared.fee is not None)
    return replace(preview, success=success if sure else None, mean_total=mean)


def check_preview(table: Table, declared: Declaration, target: int | None) -> Preview:
    return _roll_preview(table, declared, skill_side(table, _as_known(table, declared.actor), declared.stake), target)


def contest_preview(table: Table, declared: Declaration, own: Side, other: Side) -> Preview:
    preview = _roll_preview(table, declared, own)
    if max(own.pool, other.pool) > MAX_POOL or not _is_foreseeable(table, declared.actor):
        return preview
    return replace(preview, success=_opposed_chance(own, other))


def _with_pending_support(table: Table, stake: Stake) -> Stake:
    terms, plans = stake.terms or Terms(), table[stake.actor].plans
    pending = plans.support if plans.shows("support", table.viewer) else None
    return replace(stake, terms=replace(terms, support=terms.support or pending))


def clash_preview(table: Table, declared: Declaration, clash: Clash) -> Preview:
    """The declaring side's chance if nothing more is added: against the first target, or of evading."""
    clash = replace(
        clash, actor=_with_pending_support(table, clash.actor), target=_with_pending_support(table, clash.target)
    )
    acts = declared.actor.id == clash.actor.actor
    own_stake = next(stake for stake in clash.stakes if stake.actor == declared.actor.id)
    other_stake = clash.target if acts else clash.actor
    one, other = _as_known(table, declared.actor), _as_known(table, table[other_stake.actor])
    own = clash_side(table, one, own_stake, clash)
    preview, viewer = _roll_preview(table, declared, own), table.viewer
    if acts and clash.is_attack:
        damage = damage_of(table, one, own_stake)
        roll = _formula(damage.d6 + damage.bursts, concentrated(damage.flat, damage.concentration))
        preview = replace(preview, text=say("ygg.label/hit_and_damage", hit=preview.text, damage=roll))
    if not (viewer.sees_numbers(other.id) and clash.exists_for(viewer) and _is_foreseeable(table, one, other)):
        return preview
    if other_stake.has_rolled:
        return preview
    if not clash.is_attack:
        return contest_preview(table, declared, own, clash_side(table, other, other_stake, clash))
    attack = (
        attack_on(table, clash, one, other, other_stake) if acts else attack_on(table, clash, other, one, own_stake)
    )
    if max(attack.hit.pool, attack.evade.pool) > MAX_POOL or attack.damage.d6 + attack.damage.bursts > MAX_DAMAGE_DICE:
        return preview
    hit, mean = _attack_odds(attack)
    return replace(preview, success=hit if acts else 1 - hit, mean_damage=mean)


def damage_preview(table: Table, clash: Clash) -> Preview:
    """The dice that a player must pick up."""
    damage = damage_of(table, _as_known(table, table[clash.actor.actor]), clash.actor)
    decisive = any(stake.verdict and stake.verdict.decisive for stake in clash.targets)
    dice = damage.d6 + damage.bursts + decisive + smash_dice(clash.actor.rolled.criticals if clash.actor.rolled else 0)
    flat = concentrated(damage.flat, damage.concentration)
    return Preview(text=_words(_formula(dice, flat)), pool=dice, modifier=flat)


def suppression_preview(one: Character, dice: int, karma: str | None) -> Preview:
    """Its `success` is the chance of ending below 100%."""
    text = _words(_formula(dice, 0)) if dice else say("ygg.label/no_roll")
    preview, held = Preview(text=text, pool=dice, cost=_costs(0, dice)), one.tally.factor_dice
    if max(dice, -2 * held) > MAX_SUPPRESSION_DICE:
        return preview
    # The dice for clearing are in the tally already.
    standing = Standing(runaway=one.gauges.runaway, initial_runaway=one.sheet.initial_runaway)
    option = odds.suppression_option(replace(standing, factor_dice=held - standing.earned), dice)
    return replace(preview, success=option.safe_as_sublimator if is_sublimator(karma) else option.safe)
