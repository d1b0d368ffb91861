"""The answers to each pending decision. A turn's and the end phase's are the character's own moves."""

from collections.abc import Iterator

from ...core.model import replace
from ...core.play import Decision, Move, Slot, plain
from ...core.wording import say
from ..techniques import Technique, TechniqueKind
from .answers import Bid, Counter, Decline, React, RollDice
from .battle import EndRound, RollInitiative
from .characters import Character
from .settlement import Suppress
from .slots import (
    ACTIVATION_BURST,
    BURSTS,
    DAMAGE_CONCENTRATION,
    DEFENSE_CONCENTRATION,
    MENTAL,
    MODIFIER,
    OWN_DICE,
    ae_slots,
    integer,
    label,
    text,
)
from .state import Clash
from .table import UNASKED, Table

EVADE_WORDS = ("ドッジ", "リアクション", "dodge", "react")
PASS_WORDS = ("見送る", "なし", "しない", "そのまま", "decline")


def techniques_for(one: Character, *kinds: TechniqueKind) -> list[Technique]:
    return [technique for technique in one.sheet.techniques if technique.purpose in kinds]


def by_name(technique: Technique) -> Technique:
    return Technique(name=technique.name)


def answer_moves(table: Table, decision: Decision) -> Iterator[Move]:
    question, id = table.question(decision), decision.id
    if question == "initiative":
        command = RollInitiative(type="roll_initiative", decision=id)
        yield Move(
            command=command, label=label("roll_initiative"), group="answer", aliases=("イニシアティブ", "initiative")
        )
    elif question == "end_round":
        yield Move(
            command=EndRound(type="end_round", decision=id),
            label=label("end_round"),
            group="answer",
            aliases=("次のラウンド",),
        )
    elif decision.actor:
        one = table[decision.actor]
        yield from (replace(move, actor=one.id, group="answer") for move in _own_answers(table, decision, one))


def unasked_answers(table: Table, one: Character) -> Iterator[Move]:
    """Never legal. They let a line that comes too late be told so, and not that it cannot be read."""
    if not any(decision.actor == one.id for decision in table.my_decisions):
        yield Move(command=React(type="react", decision=UNASKED), label=label("evade"), aliases=EVADE_WORDS)
        yield Move(command=Counter(type="counter", decision=UNASKED), label=label("counter"))
        if not table.state.battle:
            yield Move(command=Decline(type="decline", decision=UNASKED), label=label("pass"))


def _own_answers(table: Table, decision: Decision, one: Character) -> Iterator[Move]:
    question, id, clash = table.question(decision), decision.id, table.state.clash
    if clash and question == "reaction":
        yield from _reactions(table, id, one, clash)
    elif clash and question == "bid":
        yield from _raises(Bid(type="bid", decision=id), _bid_slots(table, one, clash))
    elif clash and question == "roll":
        name = label("roll_damage" if clash.stage == "damage" else "roll_dice")
        yield Move(command=RollDice(type="roll_dice", decision=id), label=name)
    elif question == "counter":
        yield from _counters(table, id, one)
    elif question == "suppress":
        held = max(0, one.tally.factor_dice) * table.state.cleared
        slots = [integer("/suppression_dice", 0, held), text("/karma")] if table.state.cleared else []
        yield Move(
            command=Suppress(type="suppress", decision=id, suppression_dice=held),
            label=label("suppress"),
            slots=slots,
            aliases=("抑制",),
        )
    if question == "rescue":
        # Not by the word for a pass, which is typed without thinking.
        yield Move(command=Decline(type="decline", decision=id), label=label("give_up"))
    elif "decline" in decision.commands:
        yield Move(command=Decline(type="decline", decision=id), label=label("pass"), aliases=PASS_WORDS)


def _bid_slots(table: Table, one: Character, clash: Clash) -> list[Slot]:
    if clash.instant or clash.answering.activation_burst:
        return [BURSTS, OWN_DICE]
    on_damage = DAMAGE_CONCENTRATION if clash.stage == "actor_bid" else DEFENSE_CONCENTRATION
    return [*ae_slots(table, one), *([on_damage] if clash.is_attack else []), BURSTS, OWN_DICE]


def _raises(command: React | Bid, slots: list[Slot]) -> Iterator[Move]:
    """Each starts from one of the usual additions, whose slot comes first so that `コンセ 3` and `コンセ+3` fill it."""
    usual = {
        "/concentration": replace(command, concentration=1),
        "/boosts": replace(command, boosts=1),
        "/bursts": replace(command, bursts=1),
    }
    for first in slots:
        if first.pointer in usual:
            ordered = [first, *(slot for slot in slots if slot not in (first, MODIFIER))]
            yield Move(
                command=usual[first.pointer], label=first.label, slots=ordered, aliases=_SHORT.get(first.pointer, ())
            )
    if isinstance(command, Bid):
        yield Move(command=command, label=label("bid"), slots=slots, aliases=("対抗",))


_SHORT = {"/concentration": ("コンセ",), "/bursts": ("命中バースト", "回避バースト")}


def _reactions(table: Table, id: str, one: Character, clash: Clash) -> Iterator[Move]:
    slots = [*_bid_slots(table, one, clash), MODIFIER]
    if clash.is_attack and clash.kind != "counter":
        slots.append(ACTIVATION_BURST)
    command = React(type="react", decision=id)
    for technique in techniques_for(one, "reaction" if clash.is_attack else "skill"):
        yield Move(command=replace(command, technique=by_name(technique)), label=plain(technique.name), slots=slots)
    if clash.is_attack:
        yield Move(command=command, label=label("evade"), slots=slots, aliases=EVADE_WORDS)
    else:
        yield Move(command=command, label=label("oppose"), slots=slots, aliases=("リアクション", "react"))
    yield from _raises(command, slots)


def _counters(table: Table, id: str, one: Character) -> Iterator[Move]:
    command, slots = (
        Counter(type="counter", decision=id),
        [BURSTS, MENTAL, OWN_DICE, *([MODIFIER] if table.seat.is_gm else [])],
    )
    yield Move(command=command, label=label("counter"), slots=slots, aliases=("反撃",))
    for technique in techniques_for(one, "attack"):
        name = say("ygg.label/counter_with", technique=technique.name)
        yield Move(
            command=replace(command, technique=by_name(technique)), label=name, slots=slots, aliases=(technique.name,)
        )
