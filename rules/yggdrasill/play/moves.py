"""What a seat might do. The handlers' checks say which of it is legal."""

from collections.abc import Iterator

from ...core.model import replace
from ...core.play import Choice, Move, Slot, plain
from ...core.play.moves import Group
from ...core.wording import say
from ..ae import MAX_CONCENTRATION
from ..care import MEDICAL_SKILLS
from ..contests import DERIVED
from ..skills import DIFFICULTIES, SKILLS, Skill
from ..techniques import summed
from .answer_moves import answer_moves, by_name, techniques_for, unasked_answers
from .battle import DeclareInitiative, EndTurn, ReleaseCheck
from .bursts import Burst
from .characters import Character
from .clashes import Attack, OpposedCheck
from .effects import known_effects
from .exploration import MakeCheck, OfferYell, Rest, RollCondition
from .gm_moves import adjustment, gm_moves
from .links import LinkBurst
from .powers import UseItem, UsePower
from .prompts import ITEMS, Question
from .settlement import TransferDice
from .slots import (
    ACTIVATION_BURST,
    DAMAGE_BURSTS,
    DAMAGE_CONCENTRATION,
    MENTAL,
    MODIFIER,
    MOST_DICE,
    OWN_DICE,
    ae_slots,
    boolean,
    check_slots,
    integer,
    label,
    skill_slot,
    target_slot,
    targets_slot,
)
from .table import Table
from .treatment import FirstAid, Resuscitate

_TARGET_NUMBER = Slot(pointer="/target", label=label("target_number"), kind="integer", role="difficulty")
_CODES = tuple(Choice(value=cell.code, label=plain(cell.code)) for cell in DIFFICULTIES)
_DIFFICULTY = Slot(pointer="/difficulty", label=label("difficulty"), kind="one", choices=_CODES, role="difficulty")


def moves(table: Table) -> Iterator[Move]:
    for decision in table.my_decisions:
        yield from answer_moves(table, decision)
    for one in table.mine:
        if not one.lost:
            for kind in (
                unasked_answers,
                _rescues,
                _attacks,
                _powers,
                _turn,
                _bursts,
                _support,
                _checks,
                _contests,
                _care,
            ):
                yield from (replace(move, actor=one.id) for move in kind(table, one))
            if not table.seat.is_gm:
                yield adjustment(one)
    if table.seat.is_gm:
        yield from gm_moves(table)


def _asked(table: Table, one: Character, *questions: Question) -> str | None:
    """The id of the character's pending decision, if it is one of these."""
    return next((d.id for d in table.awaiting if d.actor == one.id and table.question(d) in questions), None)


def _present(table: Table) -> list[Character]:
    battle = table.state.battle
    return [one for one in table.known if not one.lost and (not battle or one.id in battle.fighters)]


def _allies(table: Table, one: Character) -> list[Character]:
    return [other for other in table.known if other.side == one.side and other.id != one.id and not other.lost]


def _opponents(table: Table, one: Character) -> list[Character]:
    """Those of the other side who stand, or failing that anybody else who does. A line may name the rest."""
    others = [other for other in _present(table) if other.id != one.id and other.standing]
    return [other for other in others if other.side != one.side] or others


def _attacks(table: Table, one: Character) -> Iterator[Move]:
    if not (foes := _opponents(table, one)):
        return
    slots = [*check_slots(table, one), DAMAGE_CONCENTRATION, DAMAGE_BURSTS, ACTIVATION_BURST, MENTAL, OWN_DICE]
    slots += [boolean("/instant"), boolean("/free")] if table.seat.is_gm else []
    command = Attack(type="attack", actor=one.id, target=foes[0].id, decision=_asked(table, one, "turn"))
    group: Group = "other" if foes[0].side == one.side else "action"
    for technique in techniques_for(one, "attack"):
        named = replace(command, technique=by_name(technique))
        if (most := technique.max_targets or 1) > 1:
            named = replace(named, target=None, targets=tuple(foe.id for foe in foes[:most]))
            aim = targets_slot(foes, most)
        else:
            aim = target_slot(foes)
        yield Move(command=named, label=plain(technique.name), slots=[aim, *slots], group=group)
    yield Move(
        command=command, label=label("attack"), slots=[target_slot(foes), *slots], group=group, aliases=("通常攻撃",)
    )
    if table.seat.is_gm and table.state.battle and not table.has_turn(one.id):
        trap = replace(command, free=True)
        yield Move(command=trap, label=label("free_attack"), group="gm", slots=[target_slot(foes), *slots[:-1]])


def _powers(table: Table, one: Character) -> Iterator[Move]:
    decision, anybody = _asked(table, one, "turn"), [one, *_allies(table, one)]
    for technique in techniques_for(one, "power"):
        command = UsePower(type="use_power", actor=one.id, name=technique.name, decision=decision)
        slots = [ACTIVATION_BURST]
        if technique.healing or any(left.on == "targets" for left in technique.leaves):
            foes = [] if technique.healing else [foe for foe in _opponents(table, one) if foe.side != one.side]
            harmful = any(min(vars(summed([left])).values()) < 0 for left in technique.leaves if left.on == "targets")
            candidates = [*foes, *anybody] if harmful else [*anybody, *foes]
            command = replace(command, targets=(candidates[0].id,)) if harmful else command
            slots.insert(0, targets_slot(candidates, technique.max_targets or 1))
        yield Move(command=command, label=plain(technique.name), slots=slots)
    for item in ITEMS:
        if getattr(one.items, item):
            use = UseItem(type="use_item", actor=one.id, item=item, decision=decision)
            yield Move(
                command=use,
                label=say(f"ygg.term/{item}"),
                slots=[target_slot(anybody), ACTIVATION_BURST],
                group="action" if decision else "other",
            )


def _turn(table: Table, one: Character) -> Iterator[Move]:
    for effect in known_effects(table, one):
        if effect.release:
            command = ReleaseCheck(
                type="release_check", actor=one.id, effect=effect.id, decision=_asked(table, one, "release")
            )
            name = say("ygg.label/release_check", effect=effect.name)
            yield Move(command=command, label=name, slots=[*ae_slots(table, one), MODIFIER])
    if not table.state.battle:
        return
    decision = _asked(table, one, "turn")
    yield Move(
        command=EndTurn(type="end_turn", actor=one.id, decision=decision),
        label=label("end_turn"),
        aliases=()
        if _asked(table, one, "reaction", "bid", "roll", "counter", "release", "end_phase")
        else ("パス", "pass"),
    )
    focus = integer("/concentration", 0, MAX_CONCENTRATION)
    declaration = DeclareInitiative(type="declare_initiative", actor=one.id)
    for territory in techniques_for(one, "territory"):
        yield Move(command=replace(declaration, territory=territory.name), label=plain(territory.name), slots=[focus])
    words = ("コンセントレイション", "コンセ", "concentration") if table.state.phase == "initiative" else ()
    yield Move(
        command=replace(declaration, concentration=1),
        label=label("hasten"),
        slots=[focus],
        group="other",
        aliases=words,
    )


def _bursts(table: Table, one: Character) -> Iterator[Move]:
    """Each kind is a move. In the end phase they are declared together, so each has the others as slots."""
    decision = _asked(table, one, "end_phase", "rescue")
    burst = Burst(type="burst", actor=one.id, decision=decision)
    fainted = [other for other in (one, *_allies(table, one)) if other.status == "fainted"]
    effects = tuple(
        Choice(value=effect.id, label=plain(effect.name)) for effect in known_effects(table, one) if effect.release
    )
    slots = {field: integer(f"/{field}", 0, MOST_DICE) for field in ("recover_hp", "recover_pp")}
    usual = {"recover_hp": replace(burst, recover_hp=1), "recover_pp": replace(burst, recover_pp=1)}
    if one.gauges.hp >= one.gauges.max_hp:
        usual = dict(reversed(usual.items()))
    if fainted:
        slots["wake"] = replace(target_slot(fainted, "/wake"), label=label("wake"))
        usual["wake"] = replace(burst, wake=fainted[0].id)
    if effects:
        slots["release"] = Slot(pointer="/release", label=label("release"), kind="many", choices=effects)
        usual["release"] = replace(burst, release=(effects[0].value,))
    if not one.standing:
        slots["black"] = boolean("/black")
    usual = {"revival": replace(burst, revival=True), **usual}
    for field, command in usual.items():
        ordered = [slots[name] for name in sorted(slots, key=lambda name: name != field)]
        yield Move(command=command, label=label(f"burst_{field}"), slots=ordered, group="other")
    if one.tracks_runaway:
        count = integer("/runaway", 1, MOST_DICE, "count")
        yield Move(
            command=replace(burst, decision=None, runaway=1), label=label("runaway_burst"), slots=[count], group="other"
        )


def _support(table: Table, one: Character) -> Iterator[Move]:
    if allies := _allies(table, one):
        aim, first = target_slot(allies), allies[0].id
        for technique in techniques_for(one, "support", "reaction", "power", "skill") if table.state.battle else ():
            link = LinkBurst(type="link_burst", actor=one.id, target=first, technique=by_name(technique))
            words = (technique.name,) if technique.purpose == "support" else ()
            yield Move(
                command=link,
                label=say("ygg.label/link", technique=technique.name),
                slots=[aim],
                group="other",
                aliases=words,
            )
        yield Move(
            command=OfferYell(type="offer_yell", actor=one.id, target=first),
            label=label("yell"),
            slots=[aim],
            group="other",
        )
        transfer = TransferDice(type="transfer_dice", actor=one.id, target=first, count=1)
        yield Move(
            command=transfer,
            label=label("transfer"),
            slots=[aim, integer("/count", 1, max(1, one.tally.factor_dice))],
            group="other",
            aliases=("譲渡",),
        )
    if one.plans.yell_for:
        yield Move(
            command=OfferYell(type="offer_yell", actor=one.id, target=None), label=label("withdraw_yell"), group="other"
        )


def _checks(table: Table, one: Character) -> Iterator[Move]:
    slots = [_TARGET_NUMBER, _DIFFICULTY, *check_slots(table, one)]
    if aids := tuple(Choice(value=by_name(aid), label=plain(aid.name)) for aid in techniques_for(one, "skill")):
        slots.append(Slot(pointer="/technique", label=label("technique"), kind="one", choices=aids))
    for skill in SKILLS:
        command = MakeCheck(type="make_check", actor=one.id, skill=skill)
        yield Move(command=command, label=say(f"ygg.term/{skill}"), slots=slots, group="check")


def _contests(table: Table, one: Character) -> Iterator[Move]:
    if not (foes := _opponents(table, one)):
        return
    slots = [*check_slots(table, one), OWN_DICE, *([boolean("/instant")] if table.seat.is_gm else [])]
    command = OpposedCheck(type="opposed_check", actor=one.id, target=foes[0].id, skill="might")
    for kind, pairing in DERIVED.items():
        best = max(pairing.own, key=lambda skill: int(getattr(one.sheet.skills, skill)))
        choice = [skill_slot(pairing.own)] if pairing.own[1:] else []
        derived = replace(command, kind=kind, skill=best)
        yield Move(command=derived, label=label(kind), slots=[target_slot(foes), *choice, *slots], group="other")
    skills = [skill_slot(SKILLS), skill_slot(SKILLS, "/opposing_skill")]
    yield Move(command=command, label=label("opposed_check"), slots=[target_slot(foes), *skills, *slots], group="other")


def _best_medical_skill(one: Character) -> Skill:
    return max(MEDICAL_SKILLS, key=lambda skill: int(getattr(one.sheet.skills, skill)))


def _rescues(table: Table, one: Character) -> Iterator[Move]:
    if fallen := [ally for ally in _allies(table, one) if ally.side == "pc" and not ally.standing]:
        command = Resuscitate(type="resuscitate", actor=one.id, target=fallen[0].id, skill=_best_medical_skill(one))
        slots = [target_slot(fallen), *check_slots(table, one), skill_slot(MEDICAL_SKILLS)]
        yield Move(command=command, label=label("resuscitate"), slots=slots)


def _care(table: Table, one: Character) -> Iterator[Move]:
    party = sorted([one, *_allies(table, one)], key=lambda other: _unwounded(table, other))
    aid = FirstAid(type="first_aid", actor=one.id, target=party[0].id, skill=_best_medical_skill(one))
    slots = [target_slot(party), *check_slots(table, one), skill_slot(MEDICAL_SKILLS)]
    yield Move(command=aid, label=label("first_aid"), slots=slots, group="other")
    yield Move(command=Rest(type="rest", actor=one.id), label=label("rest"), group="other")
    yield Move(command=RollCondition(type="roll_condition", actor=one.id), label=label("roll_condition"), group="other")


def _unwounded(table: Table, one: Character) -> bool:
    return not table.viewer.sees_numbers(one.id) or one.gauges.hp >= one.gauges.max_hp
