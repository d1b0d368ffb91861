"""Rolling a clash once both sides have declared."""

from dataclasses import replace
from functools import partial

from ...core.wording import Argument, say
from ..attacks import Attack, Damage, strike
from ..contests import Veil, contest, explain_derived
from ..rises import activation_bonus
from .stakes import bonus_of, side_of, skill_side
from .state import ATTACKS, Clash
from .table import ClashResult, Table
from .vitals import hurt


def resolve(table: Table, clash: Clash) -> None:
    table.update(clash=None)
    actor, target, ref = table[clash.actor.actor], table[clash.target.actor], table.ref
    veils = (partial(table.veil, actor.id), partial(table.veil, target.id))
    names: dict[str, Argument] = {
        "name": actor.name,
        "target": target.name,
        "kind": say(f"ygg.term/clash_{clash.kind}"),
    }
    ref.step("ygg.round.action", **names)
    result = _attack(table, clash, veils) if clash.kind in ATTACKS else _contest(table, clash, veils)
    table.clashes.append(result)
    if clash.kind in ATTACKS:
        outcome = "hit" if result.success else "counterable" if result.counter_available else "evaded"
    else:
        outcome = "success" if result.success else "failure"
    ref.summarize("ygg.summary/clash", **names, outcome=say(f"ygg.term/{outcome}"))
    if result.damage:
        with table.veil(target.id):
            ref.summarize("ygg.summary/clash_damage", **names, damage=result.damage)


def as_shown(table: Table, result: ClashResult) -> ClashResult:
    if table[result.actor].hidden:
        result = replace(result, actor_total=None, smash_dice=None)
    return replace(result, target_total=None, damage=None) if table[result.target].hidden else result


def _contest(table: Table, clash: Clash, veils: tuple[Veil, Veil]) -> ClashResult:
    rolled = contest(skill_side(table, clash.actor), skill_side(table, clash.target), table.ref, veils)
    if clash.kind == "ambush" or clash.kind == "sense_strength":
        explain_derived(clash.kind, rolled.success, table.ref)
    if clash.kind == "ambush":
        table.plan(clash.actor.actor, ambushed=clash.target.actor if rolled.success else None)
    return ClashResult(
        kind=clash.kind,
        actor=clash.actor.actor,
        target=clash.target.actor,
        success=rolled.success,
        actor_total=rolled.actor.total,
        target_total=rolled.opponent.total,
        damage=None,
        decisive=False,
        smash_dice=None,
        counter_available=False,
    )


def _attack_of(table: Table, clash: Clash) -> Attack:
    attacker, target, mental = table[clash.actor.actor], table[clash.target.actor], clash.mental
    own, other = bonus_of(attacker, clash.actor), bonus_of(target, clash.target)
    technique = clash.actor.terms.technique if clash.actor.terms else None
    power = technique.attack if technique and technique.attack else attacker.sheet.power_attack
    stronger, tougher = (activation_bonus(one.sheet, one.gauges.runaway, "enhancement") for one in (attacker, target))
    defense = target.sheet.mental_resistance if mental else target.sheet.defense + tougher
    return Attack(
        hit=side_of(attacker, clash.actor, attacker.sheet.ss if mental else attacker.sheet.accuracy, "reaction", own),
        evade=side_of(target, clash.target, target.sheet.ss if mental else target.sheet.evasion, "reaction", other),
        damage=Damage(
            d6=power.d6 + own.damage_dice,
            flat=power.flat + own.damage + stronger,
            bursts=clash.actor.damage_bursts,
            concentration=clash.actor.damage_concentration,
        ),
        defense=max(0, defense + other.defense),
        defense_concentration=clash.target.defense_concentration,
        mental=mental,
        ambush=clash.ambush,
        instant=clash.instant,
        misfire=clash.kind == "misfire",
        house_rules=table.state.house_rules,
    )


def _attack(table: Table, clash: Clash, veils: tuple[Veil, Veil]) -> ClashResult:
    rolled, target = strike(_attack_of(table, clash), table.ref, veils), table[clash.target.actor]
    if rolled.hit:
        hurt(table, target.id, rolled.damage)
    # A counter is itself an AE, so an activation burst rules it out.
    counter = rolled.counter_available and target.able and not clash.target.activation_burst
    if counter:
        table.update(clash=replace(clash, stage="counter"))
    elif rolled.counter_available:
        table.ref.step(
            "ygg.attack.counter/activation" if target.able else "ygg.attack.counter/unable", name=target.name
        )
    return ClashResult(
        kind=clash.kind,
        actor=clash.actor.actor,
        target=target.id,
        success=rolled.hit,
        actor_total=rolled.hit_total,
        target_total=rolled.evade_total,
        damage=rolled.damage,
        decisive=rolled.decisive,
        smash_dice=rolled.smash_dice,
        counter_available=counter,
    )
