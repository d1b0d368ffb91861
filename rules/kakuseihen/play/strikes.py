"""An attack after its check: its targets' answers, then its damage.

Power is rolled as soon as the check stands, so that everybody's dice fall in their own command.
"""

from dataclasses import replace

from ...core.play import find, swap
from ...core.wording import say
from ..damage import describe_damage, roll_power
from ..fate import spendable
from ..gear import Blow
from ..hits import Impact, critical_bonus, critical_power, hit_matters, impact_of, power_pool, suffer
from ..reactions import Defense
from .characters import Character
from .pending import CounterChance, Exposure, OpenAttack
from .table import HitReport, Table


def launch(
    table: Table, actor: str, blow: Blow, targets: tuple[str, ...], *, advanced: int, critical: bool, offers_fate: bool
) -> None:
    with table.private(table[actor]):
        power = roll_power(*power_pool(blow, critical, table.state.house_rules, table.ref), table.ref)
    attack = OpenAttack(
        id=table.ref.new_id(),
        actor=actor,
        advanced=advanced,
        critical=critical,
        targets=tuple(_expose(table, table[id], blow) for id in targets),
        offers_fate=offers_fate,
        decision=None,
        blow=blow,
        power=power,
    )
    table.set(attacks=(*table.state.attacks, attack))
    _advance(table, attack)


def _expose(table: Table, target: Character, blow: Blow) -> Exposure:
    can_react = blow.allows_reaction and not target.suffers("sleep")
    if can_react or spendable(target.fate):
        return Exposure(id=target.id, decision=table.ref.new_id(), can_react=can_react, defense=None)
    return Exposure(id=target.id, decision=None, can_react=False, defense=Defense())


def answer(table: Table, attack_id: str, target: str, defense: Defense | None) -> None:
    """Close a target's decision. With no defense yet, the attack waits for the target's check."""
    attack = find(table.state.attacks, attack_id, "/decision")
    exposure = replace(find(attack.targets, target, "/decision"), decision=None, defense=defense)
    _advance(table, replace(attack, targets=swap(attack.targets, exposure)))


def _advance(table: Table, attack: OpenAttack) -> None:
    defenses = [target.defense for target in attack.targets if target.defense]
    if len(defenses) == len(attack.targets):
        if not attack.offers_fate or not spendable(table[attack.actor].fate) or all(one.avoided for one in defenses):
            land(table, attack)
            return
        attack = replace(attack, decision=table.ref.new_id())
        table.tell(say("smt.summary/may_add_power", name=table[attack.actor].name))
    table.set(attacks=swap(table.state.attacks, attack))


def land(table: Table, attack: OpenAttack) -> None:
    table.set(attacks=tuple(other for other in table.state.attacks if other.id != attack.id))
    power = attack.power
    if any(target.defense and not target.defense.avoided for target in attack.targets):
        with table.private(table[attack.actor]):
            power = critical_power(power, attack.critical, table.state.house_rules, table.ref)
    for exposure in attack.targets:
        defense = exposure.defense or Defense()
        if defense.avoided:
            table.hits.append(HitReport(actor=attack.actor, target=exposure.id, hit=False, damage=None, impact=None))
            table.tell(say("smt.summary/missed", name=table[exposure.id].name))
        else:
            _hit(table, attack, power, table[exposure.id], defense)
        target = table[exposure.id]
        counters = any(skill.timing == "counter" for skill in target.sheet.skills)
        if defense.may_counter and counters and not target.suffers("sleep"):
            chance = CounterChance(id=table.ref.new_id(), actor=target.id, target=attack.actor)
            table.set(counters=(*table.state.counters, chance))


def _hit(table: Table, attack: OpenAttack, power: int, target: Character, defense: Defense) -> None:
    attacker, blow, rules, ref = table[attack.actor], attack.blow, table.state.house_rules, table.ref
    with table.private(attacker), table.private(target):
        damage = suffer(blow, power, target.sheet, defense, critical_bonus(attack.critical, rules).ignores_defense, ref)
    impact = impact_of(blow, damage, defense, attack.advanced, target.suffers("sleep"), ref)
    table.for_gm += hit_matters(impact, attack.critical, rules, ref)
    _apply(table, attacker, target, impact)
    if impact.reflected:
        # The power alone comes back, once: a second reflection only negates it.
        bare = replace(blow, side_effects=())
        with table.private(attacker), table.private(target):
            damage = replace(suffer(bare, impact.reflected, attacker.sheet, Defense(), False, ref), reflected=0)
        _apply(table, target, attacker, impact_of(bare, damage, Defense(), 0, False, ref))


def _apply(table: Table, source: Character, target: Character, impact: Impact) -> None:
    table.hits.append(HitReport(actor=source.id, target=target.id, hit=True, damage=impact.damage, impact=impact))
    line = say("smt.summary/of", name=target.name, text=describe_damage(impact))
    # An amount absorbed or reflected is the source's power.
    table.tell_of(
        source if source.hidden and not impact.side_effects_apply else target,
        line,
        say("smt.summary/hit", name=target.name),
    )
    table.shift(target.id, hp=impact.healed - impact.damage)
    if impact.wakes:
        table.cure(target.id, "sleep")
        table.tell(say("smt.summary/wakes", name=target.name))
    for status in impact.side_effects:
        table.inflict(target.id, status)
        table.tell(say("smt.summary/inflicted", name=target.name, status=status.name))
