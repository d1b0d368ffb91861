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
from .flow import Flow, HitReport
from .pending import CounterChance, Exposure, OpenAttack


def launch(
    flow: Flow, actor: str, blow: Blow, targets: tuple[str, ...], *, advanced: int, critical: bool, offers_fate: bool
) -> None:
    with flow.private(flow[actor]):
        power = roll_power(*power_pool(blow, critical, flow.state.house_rules, flow.ref), flow.ref)
    attack = OpenAttack(
        id=flow.ref.new_id(),
        actor=actor,
        advanced=advanced,
        critical=critical,
        targets=tuple(_expose(flow, flow[id], blow) for id in targets),
        offers_fate=offers_fate,
        decision=None,
        blow=blow,
        power=power,
    )
    flow.set(attacks=(*flow.state.attacks, attack))
    _advance(flow, attack)


def _expose(flow: Flow, target: Character, blow: Blow) -> Exposure:
    can_react = blow.allows_reaction and not target.suffers("sleep")
    if can_react or spendable(target.fate):
        return Exposure(id=target.id, decision=flow.ref.new_id(), can_react=can_react, defense=None)
    return Exposure(id=target.id, decision=None, can_react=False, defense=Defense())


def answer(flow: Flow, attack_id: str, target: str, defense: Defense | None) -> None:
    """Close a target's decision. With no defense yet, the attack waits for the target's check."""
    attack = find(flow.state.attacks, attack_id, "/decision")
    exposure = replace(find(attack.targets, target, "/decision"), decision=None, defense=defense)
    _advance(flow, replace(attack, targets=swap(attack.targets, exposure)))


def _advance(flow: Flow, attack: OpenAttack) -> None:
    defenses = [target.defense for target in attack.targets if target.defense]
    if len(defenses) == len(attack.targets):
        if not attack.offers_fate or not spendable(flow[attack.actor].fate) or all(one.avoided for one in defenses):
            land(flow, attack)
            return
        attack = replace(attack, decision=flow.ref.new_id())
        flow.tell(say("smt.summary/may_add_power", name=flow[attack.actor].name))
    flow.set(attacks=swap(flow.state.attacks, attack))


def land(flow: Flow, attack: OpenAttack) -> None:
    flow.set(attacks=tuple(other for other in flow.state.attacks if other.id != attack.id))
    power = attack.power
    if any(target.defense and not target.defense.avoided for target in attack.targets):
        with flow.private(flow[attack.actor]):
            power = critical_power(power, attack.critical, flow.state.house_rules, flow.ref)
    for exposure in attack.targets:
        defense = exposure.defense or Defense()
        if defense.avoided:
            flow.hits.append(HitReport(actor=attack.actor, target=exposure.id, hit=False, damage=None, impact=None))
            flow.tell(say("smt.summary/missed", name=flow[exposure.id].name))
        else:
            _hit(flow, attack, power, flow[exposure.id], defense)
        target = flow[exposure.id]
        counters = any(skill.timing == "counter" for skill in target.sheet.skills)
        if defense.may_counter and counters and not target.suffers("sleep"):
            chance = CounterChance(id=flow.ref.new_id(), actor=target.id, target=attack.actor)
            flow.set(counters=(*flow.state.counters, chance))


def _hit(flow: Flow, attack: OpenAttack, power: int, target: Character, defense: Defense) -> None:
    attacker, blow, rules, ref = flow[attack.actor], attack.blow, flow.state.house_rules, flow.ref
    with flow.private(attacker), flow.private(target):
        damage = suffer(blow, power, target.sheet, defense, critical_bonus(attack.critical, rules).ignores_defense, ref)
    impact = impact_of(blow, damage, defense, attack.advanced, target.suffers("sleep"), ref)
    flow.for_gm += hit_matters(impact, attack.critical, rules, ref)
    _apply(flow, attacker, target, impact)
    if impact.reflected:
        # The power alone comes back, once: a second reflection only negates it.
        bare = replace(blow, side_effects=())
        with flow.private(attacker), flow.private(target):
            damage = replace(suffer(bare, impact.reflected, attacker.sheet, Defense(), False, ref), reflected=0)
        _apply(flow, target, attacker, impact_of(bare, damage, Defense(), 0, False, ref))


def _apply(flow: Flow, source: Character, target: Character, impact: Impact) -> None:
    flow.hits.append(HitReport(actor=source.id, target=target.id, hit=True, damage=impact.damage, impact=impact))
    line = say("smt.summary/of", name=target.name, text=describe_damage(impact))
    # An amount absorbed or reflected is the source's power.
    flow.tell_of(
        source if source.hidden and not impact.side_effects_apply else target,
        line,
        say("smt.summary/hit", name=target.name),
    )
    flow.shift(target.id, hp=impact.healed - impact.damage)
    if impact.wakes:
        flow.cure(target.id, "sleep")
        flow.tell(say("smt.summary/wakes", name=target.name))
    for status in impact.side_effects:
        flow.inflict(target.id, status)
        flow.tell(say("smt.summary/inflicted", name=target.name, status=status.name))
