"""An attack after its check: its targets' answers, then its damage.

Power is rolled as soon as the check stands, so that everybody's dice fall in their own command.
"""

from ...core.model import replace
from ...core.play import find, swap
from ...core.wording import say
from ..damage import affinity_to, roll_power
from ..fate import spendable
from ..gear import Blow
from ..hits import Impact, critical_bonus, critical_power, hit_matters, impact_of, power_pool, suffer
from ..names import key
from ..reactions import Defense
from .condition import Condition, is_able
from .gauges import lose_hp, restore
from .pending import CounterChance, Exposure, OpenAttack
from .reports import HitReport, Negation
from .statuses import cure, feeling, inflict, show
from .table import Table


def launch(
    table: Table, actor: str, blow: Blow, targets: tuple[str, ...], *, advanced: int, critical: bool, offers_fate: bool
) -> None:
    with feeling(table, actor) as condition:
        blow = condition.blow(blow)
        power = roll_power(*power_pool(blow, critical, table.state.house_rules, table.ref), table.ref)
    if blow.allows_reaction:
        with table.aloud(table[actor]):
            table.ref.step("smt.attack.means", kind=say(f"smt.term/{blow.kind}"))
    attack = OpenAttack(
        id=table.ref.new_id(),
        actor=actor,
        advanced=advanced,
        critical=critical,
        targets=tuple(_expose(table, id, blow) for id in targets),
        offers_fate=offers_fate,
        decision=None,
        blow=blow,
        power=power,
    )
    attack = table.added(attack)
    table.state = replace(table.state, attacks=(*table.state.attacks, attack))
    _advance(table, attack)


def _expose(table: Table, id: str, blow: Blow) -> Exposure:
    target = table[id]
    can_react = blow.allows_reaction and is_able(table.state, target, "no_reaction")
    if blow.allows_reaction and not can_react:
        show(table, id, Condition(table.state, target, table.ref).stopped_by("no_reaction"))
        table.tell(say("smt.line/cannot_react", name=target.name), target)
    if can_react or spendable(target.fate):
        return Exposure(id=id, decision=table.ref.new_id(), can_react=can_react, defense=None)
    return Exposure(id=id, decision=None, can_react=False, defense=Defense())


def answer(table: Table, attack_id: str, target: str, defense: Defense | None) -> None:
    """Close a target's decision. With no defense yet, the attack waits for the target's check."""
    attack = find(table.state.attacks, attack_id, "/decision")
    if attack.known_to:
        table.confidants.add(attack.known_to)
    exposure = replace(find(attack.targets, target, "/decision"), decision=None, defense=defense)
    _advance(table, replace(attack, targets=swap(attack.targets, exposure)))


def _advance(table: Table, attack: OpenAttack) -> None:
    defenses = [target.defense for target in attack.targets if target.defense]
    if len(defenses) == len(attack.targets):
        if not attack.offers_fate or not spendable(table[attack.actor].fate) or all(one.avoided for one in defenses):
            land(table, attack)
            return
        attack = replace(attack, decision=table.ref.new_id())
    table.state = replace(table.state, attacks=swap(table.state.attacks, attack))


def land(table: Table, attack: OpenAttack) -> None:
    table.state = replace(table.state, attacks=tuple(one for one in table.state.attacks if one.id != attack.id))
    power = attack.power
    if any(target.defense and not target.defense.avoided for target in attack.targets):
        with table.about(table[attack.actor]):
            power = critical_power(power, attack.critical, table.state.house_rules, table.ref)
    for exposure in attack.targets:
        id, defense = exposure.id, exposure.defense or Defense()
        if defense.avoided:
            table.hits.append(HitReport(actor=attack.actor, target=id, hit=False, damage=None, impact=None))
            table.tell(say("smt.line/missed", name=table[id].name), table[id])
        else:
            _hit(table, attack, power, id, defense)
        counters = any(skill.timing == "counter" for skill in table[id].sheet.skills)
        if defense.may_counter and counters and is_able(table.state, table[id], "no_reaction"):
            chance = table.added(CounterChance(id=table.ref.new_id(), actor=id, target=attack.actor))
            table.state = replace(table.state, counters=(*table.state.counters, chance))


def _hit(table: Table, attack: OpenAttack, power: int, id: str, defense: Defense) -> None:
    attacker, target = table[attack.actor], table[id]
    blow, rules, ref = attack.blow, table.state.house_rules, table.ref
    piercing = critical_bonus(attack.critical, rules).ignores_defense
    with table.about(attacker), feeling(table, id) as condition:
        damage = suffer(blow, power, condition.protection(blow.kind), defense, piercing, ref)
    with table.aloud(target):
        impact = impact_of(blow, damage, defense, attack.advanced, target.suffers("sleep"), ref)
        defined = [key(one.name) for one in table.state.definitions]
        table.for_gm += hit_matters(impact, attack.critical, rules, ref, defined)
    _apply(table, attacker.id, id, blow, impact)
    if impact.reflected:
        # The power alone comes back, once: a second reflection only negates it.
        bare = replace(blow, side_effects=())
        with table.about(target), feeling(table, attacker.id) as condition:
            damage = suffer(bare, impact.reflected, condition.protection(blow.kind), Defense(), False, ref)
        back = impact_of(bare, replace(damage, reflected=0), Defense(), 0, False, ref)
        _apply(table, id, attacker.id, bare, back, returned=True)


def _apply(table: Table, source: str, id: str, blow: Blow, impact: Impact, *, returned: bool = False) -> None:
    target = table[id]
    affinity = affinity_to(blow.element, target.sheet.affinities)
    negated: Negation | None = None
    if affinity in ("immune", "absorb", "reflect"):
        negated = "immune" if returned and affinity == "reflect" else affinity
        table.tell(say(f"smt.line/{negated}", name=target.name), target)
        if impact.healed:
            restore(table, id, "hp", impact.healed)
    else:
        if impact.dodge_fumble:
            table.tell_numbers(say("smt.line/mark", mark=say(f"smt.term/{impact.dodge_fumble}")), target)
        if affinity != "normal":
            table.tell_numbers(say("smt.line/mark", mark=say(f"smt.term/{affinity}")), table[source], target)
        hit = say("smt.line/hit", name=target.name)
        if blow.base_power or blow.power_dice or impact.power:
            lose_hp(table, id, impact.damage, hit)
        else:
            table.tell(hit, target)
        for status in Condition(table.state, target, table.ref).defined:
            if status.ends_on_hit:
                cure(table, id, status.name)
    table.hits.append(
        HitReport(actor=source, target=id, hit=True, damage=impact.damage, impact=impact, negated=negated)
    )
    if impact.wakes:
        cure(table, id, "sleep")
    for inflicted in impact.side_effects:
        inflict(table, id, inflicted)
