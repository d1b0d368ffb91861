"""A move for each answer to a pending decision."""

from collections.abc import Iterator

from ...core.play import Command, Decision, Move, Slot, plain
from ...core.wording import Phrase, say
from ..actions import ACTION_OF
from . import slots
from .answers import AddPower, CancelAttack, Decline, Reroll
from .characters import Character
from .means import usual_weapon
from .reactions import Counter, React
from .slots import ASK_FATE
from .table import UNASKED, Table

_ANSWERS = ("react", "counter", "reroll", "cancel_attack", "add_power", "decline")
_Answer = tuple[Command, Phrase, list[Slot], tuple[str, ...]]
"""A command, its label, its slots, and the other words for it."""


def answer_moves(table: Table) -> Iterator[Move]:
    asked = table.my_decisions
    others = tuple(type for type in _ANSWERS if not any(type in decision.commands for decision in asked))
    for decision in (*asked, *(Decision(id=UNASKED, actor=one.id, commands=others) for one in table.mine)):
        actor = table[decision.actor or ""]
        for command, label, varied, aliases in (*_by_skill(table, actor, decision), *_by_fate(actor, decision)):
            yield Move(command=command, label=label, actor=actor.id, group="answer", slots=varied, aliases=aliases)


def _by_skill(table: Table, actor: Character, decision: Decision) -> Iterator[_Answer]:
    id, rolling = decision.id, slots.rolling(table, actor)
    if "react" in decision.commands:
        yield React(type="react", decision=id, ask_fate=ASK_FATE), say("smt.term/dodge"), rolling, ("ドッジ", "避ける")
    for skill in actor.sheet.skills:
        if ACTION_OF[skill.timing] not in decision.commands:
            continue
        usual, armed = usual_weapon(actor, skill), skill.timing in ("counter", "dodge_counter")
        weapon, varied = usual.name if usual and armed else None, [*rolling, *(slots.weapon(actor) if armed else ())]
        aliases = {"defend": ("防御", "ガード", "guard", "defend"), "counter": ("反撃", "counter")}.get(
            skill.timing, ()
        )
        aliases = aliases if sum(one.timing == skill.timing for one in actor.sheet.skills) == 1 else ()
        command: Command = React(type="react", decision=id, skill=skill.name, weapon=weapon, ask_fate=ASK_FATE)
        if skill.timing == "counter":
            command = Counter(type="counter", decision=id, skill=skill.name, weapon=weapon, ask_fate=ASK_FATE)
            varied += [slots.boolean("/take_automatic")] if skill.kind == "magic" else []
        yield command, plain(skill.name), varied, aliases


def _by_fate(actor: Character, decision: Decision) -> Iterator[_Answer]:
    id, source = decision.id, slots.fate_source(actor)
    if "reroll" in decision.commands:
        varied = [slots.boolean("/keep"), *source]
        yield Reroll(type="reroll", decision=id), say("smt.move/reroll"), varied, ("リロール", "振り直す")
    if "cancel_attack" in decision.commands:
        yield CancelAttack(type="cancel_attack", decision=id), say("smt.move/cancel_attack"), source, ("打ち消す",)
    if "add_power" in decision.commands:
        yield AddPower(type="add_power", decision=id), say("smt.move/add_power"), slots.fate_points(actor), ()
    if "decline" in decision.commands:
        yield Decline(type="decline", decision=id), say("smt.move/decline"), [], ("確定", "しない", "decline", "keep")
