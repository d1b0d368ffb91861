"""Rolling a clash once both sides have declared."""

from functools import partial
from typing import NamedTuple

from ...core.model import replace
from ...core.wording import Phrase, say
from ..attacks import Verdict, judge_hit, land_damage, roll_damage, smash_dice
from ..checks import roll_side
from ..contests import Veil, explain_derived, judge_contest
from .characters import Character
from .effects import apply_effects, leave_effects
from .phrases import aside, minus, quoted
from .results import ClashResult, TargetResult
from .sides import attack_on, clash_side, damage_of, explain_side, figure_of
from .state import Clash, Stake
from .symptoms import show_symptoms, strikes
from .table import Table
from .vitals import hurt

_MISS = Verdict(hit=False)


class _Blow(NamedTuple):
    rolled: int
    taken: int


def kind_of(clash: Clash) -> Phrase:
    return say("ygg.term/clash_mental" if clash.mental and clash.kind == "attack" else f"ygg.term/clash_{clash.kind}")


def roll_clash(table: Table, clash: Clash) -> None:
    actor, targets = table[clash.actor.actor], [table[stake.actor] for stake in clash.targets]
    names = [one.name for one in targets]
    with table.within(clash):
        table.announce(
            say("ygg.round.action/rolled", name=actor.name, targets=names, kind=kind_of(clash)), actor, *targets
        )
        if targets[1:]:
            table.announce(say("ygg.attack.many_targets", count=len(targets)), actor, *targets)
    _roll_the_rest(table, replace(clash, stage="roll"))


def roll_own(table: Table, clash: Clash) -> None:
    """The side that asked to roll for itself does so."""
    if stake := clash.next_to_roll:
        clash, one = _roll_stake(table, clash, stake), table[stake.actor]
        rolled = next(other.rolled for other in clash.stakes if other.actor == one.id)
        if clash.next_to_roll and rolled:
            with table.within(clash, one.seat):
                table.tell_numbers(say("ygg.say/rolls", name=one.name, total=minus(rolled.total)), one)
    _roll_the_rest(table, clash)


def _let_in(table: Table, clash: Clash, one: Character) -> None:
    """Whoever was asked to answer a secret clash sees its own part in it, whichever side has the last word."""
    if clash.unseen and one.seat and one.able:
        table.confidants.add(one.seat)


def _roll_stake(table: Table, clash: Clash, stake: Stake) -> Clash:
    one, figure = table[stake.actor], figure_of(clash, stake)
    _let_in(table, clash, one)
    with table.within(clash, one.seat):
        if figure == "evade" and one.able and strikes(table, one.id, "mind", stake.activation_burst):
            return clash.with_stake(replace(stake, frozen=True))
        explain_side(table, stake, figure, clash)
        purpose = figure if figure != "skill" else "check" if stake.actor == clash.actor.actor else "opposition"
        with table.about(one):
            rolled = roll_side(clash_side(table, one, stake, clash), table.ref, purpose)
    return clash.with_stake(replace(stake, rolled=rolled))


def _roll_the_rest(table: Table, clash: Clash) -> None:
    if clash.next_to_roll:
        table.put_clash(clash)
        return
    # A player's own faces last until the first dice that it may not see, so those go last.
    viewer = table.viewer
    shown = viewer.sees_numbers if clash.exists_for(viewer) else viewer.controls
    for stake in sorted(clash.stakes, key=lambda stake: not shown(stake.actor)):
        if not stake.has_rolled:
            clash = _roll_stake(table, clash, stake)
    table.put_clash(None)
    if not clash.is_attack:
        _settle_contest(table, clash)
        return
    for stake in clash.targets:
        with table.within(clash, table[stake.actor].seat):
            clash = clash.with_stake(replace(stake, verdict=_judge(table, clash, stake)))
    if clash.actor.own_dice and _struck(clash):
        table.put_clash(replace(clash, stage="damage"))
    else:
        deal_damage(table, clash)


def _veils(table: Table, actor: Character, target: Character) -> tuple[Veil, Veil]:
    return partial(table.about, actor), partial(table.about, target)


def _total(stake: Stake) -> int:
    return stake.rolled.total if stake.rolled else 0


def _struck(clash: Clash) -> list[Stake]:
    return [stake for stake in clash.targets if stake.verdict and stake.verdict.hit]


def _tell_outcome(table: Table, clash: Clash, stake: Stake, key: str) -> None:
    """With both totals for those who see both sides' numbers, and otherwise with the one that everybody sees."""
    actor, target = table[clash.actor.actor], table[stake.actor]
    own, other = minus(_total(clash.actor)), minus(_total(stake))
    technique = clash.actor.technique if clash.kind == "attack" else None

    def sentence(sees_actor: bool, sees_target: bool) -> Phrase:
        totals = []
        if sees_actor and sees_target:
            totals.append(say("ygg.say/tie" if own == other else "ygg.say/totals", own=own, other=other))
        elif sees_actor:
            totals.append(say(f"ygg.say/total_{figure_of(clash, clash.actor)}", total=own))
        elif sees_target:
            totals.append(say(f"ygg.say/total_{figure_of(clash, stake)}", total=other))
        what = quoted(technique.name) if technique and sees_actor else kind_of(clash)
        return say(key, name=actor.name, target=target.name, what=what, totals=aside(*totals))

    rolled = not stake.frozen
    veiled = sentence(not actor.hidden, rolled and not target.hidden)
    table.tell_numbers(sentence(True, rolled), actor, target, otherwise=veiled)


def _judge(table: Table, clash: Clash, stake: Stake) -> Verdict:
    actor, target, verdict = table[clash.actor.actor], table[stake.actor], Verdict(hit=True)
    if not stake.frozen:
        with table.aloud(actor, target):
            verdict = judge_hit(_total(clash.actor), _total(stake), table.ref, _veils(table, actor, target))
    # A counter is itself an AE, so an activation burst rules it out.
    if verdict.counter_available and (stake.activation_burst or not target.able):
        key = "ygg.attack.counter/activation" if target.able else "ygg.attack.counter/unable"
        table.announce(say(key, name=target.name), target)
        verdict = _MISS
    outcome = "decisive" if verdict.decisive else "hit" if verdict.hit else "evaded"
    _tell_outcome(table, clash, stake, f"ygg.say/{outcome}")
    return verdict


def deal_damage(table: Table, clash: Clash) -> None:
    """The end of an attack: damage, the effects that it leaves, and any counters."""
    table.put_clash(None)
    attacker, struck = table[clash.actor.actor], _struck(clash)
    criticals = clash.actor.rolled.criticals if clash.actor.rolled and struck else 0
    damages = _roll_damages(table, clash, struck, criticals) if struck else {}
    for id, (rolled, damage) in damages.items():
        _let_in(table, clash, table[id])
        with table.within(clash, table[id].seat):
            hurt(table, id, damage, rolled=None if attacker.hidden or attacker.unseen else rolled)
    with table.within(clash):
        leave_effects(table, clash.actor.technique, attacker, [table[id] for id in damages])
    results, counters = [], []
    for stake in clash.targets:
        verdict = stake.verdict or _MISS
        leave_effects(table, stake.technique, table[stake.actor], [])
        results.append(
            TargetResult(
                target=stake.actor,
                success=verdict.hit,
                target_total=stake.rolled.total if stake.rolled else None,
                damage=damages[stake.actor].taken if verdict.hit else 0,
                decisive=verdict.decisive,
                counter_available=verdict.counter_available,
            )
        )
        if verdict.counter_available:
            counters.append(replace(clash, stage="counter", answered=(), target=stake, waiting=()))
    table.state = replace(table.state, counters=(*counters, *table.state.counters))
    _report(table, clash, results, noticed=True, smashes=smash_dice(criticals))


def _roll_damages(table: Table, clash: Clash, struck: list[Stake], criticals: int) -> dict[str, _Blow]:
    """One attack roll for all. A decisive hit's die is thrown apart if only some targets take it."""
    attacker, ref = table[clash.actor.actor], table.ref
    decisive = [stake.actor for stake in struck if stake.verdict and stake.verdict.decisive]
    for_all = len(decisive) == len(struck)
    with table.within(clash), table.about(attacker):
        if not clash.actor.activation_burst:
            apply_effects(table, attacker.id, ("damage", "damage_dice"))
            show_symptoms(table, attacker.id, ["body"])
        rolled = roll_damage(damage_of(table, attacker, clash.actor), criticals, for_all, ref)
        extra = 0 if for_all or not decisive else ref.roll(1, 6, "decisive")[0]
        if extra:
            ref.step("ygg.attack.decisive/apart", amount=extra, names=[table[id].name for id in decisive])
    damages = {}
    for stake in struck:
        target = table[stake.actor]
        with table.within(clash, target.seat):
            if not stake.activation_burst:
                apply_effects(table, target.id, ("defense",))
            attack, total = attack_on(table, clash, attacker, target, stake), rolled + extra * (target.id in decisive)
            damages[target.id] = _Blow(total, land_damage(attack, total, ref, _veils(table, attacker, target)))
    return damages


def _settle_contest(table: Table, clash: Clash) -> None:
    actor, target, ref = table[clash.actor.actor], table[clash.target.actor], table.ref
    with table.within(clash), table.about(actor, target):
        won = judge_contest(_total(clash.actor), _total(clash.target), ref)
    # The target of a secret check learns what it was only by winning.
    with table.within(clash, None if won else target.seat):
        if clash.kind == "ambush" or clash.kind == "sense_strength":
            with table.aloud(actor, target):
                explain_derived(clash.kind, won, ref)
        _tell_outcome(table, clash, clash.target, "ygg.say/contest_won" if won else "ygg.say/contest_lost")
        if won and clash.kind != "opposed":
            table.tell(say(f"ygg.say/won_{clash.kind}", name=actor.name, target=target.name), actor, target)
        leave_effects(table, clash.actor.technique, actor, [target] if won else [])
    if won and clash.unseen:
        with table.keeping_to(target.seat):
            table.tell_numbers(say("ygg.say/rolls", name=target.name, total=minus(_total(clash.target))), target)
    leave_effects(table, clash.target.technique, target, [])
    if clash.kind == "ambush":
        actor, victim = table[actor.id], target.id if won else None
        table.put(replace(actor, stalking=victim if clash.unseen else None))
        table.put_plans(actor.id, replace(actor.plans, ambushed=None if clash.unseen else victim))
    result = TargetResult(target=target.id, success=won, target_total=_total(clash.target))
    _report(table, clash, [result], noticed=not won)


def _report(table: Table, clash: Clash, targets: list[TargetResult], noticed: bool, smashes: int | None = None) -> None:
    result = ClashResult(
        **vars(targets[0]),
        kind=clash.kind,
        actor=clash.actor.actor,
        actor_total=_total(clash.actor),
        smash_dice=smashes,
        targets=tuple(targets),
        unseen=clash.unseen and (not noticed or len(targets) > 1),
        known_to=clash.known_to,
    )
    table.clashes.append(result)
