"""The GM's running of the table, and the numbers that typed lines read and change."""

from collections.abc import Iterator
from itertools import count
from typing import get_args

from ...core.model import replace
from ...core.play import Choice, Gauge, Move, RemoveCharacter, Reveal, Slot, cast_moves, choices_of, plain
from ...core.wording import say
from ..ending import Award
from ..runaway import ACTIVATION_DICE, ACTIVATION_LEVELS, reached
from ..techniques import Release
from ..text.terms import MESSAGES as TERMS
from .battle import EndBattle, StartBattle
from .bursts import GrantLeave
from .cast import AddEffect, Adjust, KnockOut, RemoveEffect
from .characters import Character, LastingEffect
from .exploration import StartDay, StartScene
from .prompts import unsettled
from .settlement import EndScenario, Honor
from .slots import MOST_DICE, boolean, integer, label, target_slot, terms, text
from .state import State
from .table import Table

GAUGES = (
    Gauge(("HP",), "hp", lambda one: one.gauges.hp),
    Gauge(("PP",), "pp", lambda one: one.gauges.pp),
    Gauge(("暴走率", "runaway"), "runaway", lambda one: one.gauges.runaway),
    Gauge(("因子ダイス", "factor dice"), "factor_dice", lambda one: one.tally.factor_dice),
)


def values(state: State, one: Character) -> dict[str, int]:
    """Under the names that a chat palette puts in braces."""
    sheet, gauges = one.sheet, one.gauges
    named = {
        ("最大HP", "max HP"): gauges.max_hp,
        ("最大PP", "max PP"): gauges.max_pp,
        ("行動値", "action value"): sheet.action_value,
        ("命中力", "命中", "accuracy"): sheet.accuracy,
        ("回避力", "回避", "evasion"): sheet.evasion,
        ("SS",): sheet.ss,
        ("防御力", "defense"): sheet.defense,
        ("精神抵抗", "mental resistance"): sheet.mental_resistance,
        ("活性Lv", "activation level"): reached(gauges.runaway, ACTIVATION_LEVELS),
        ("活性ダイス", "activation dice"): reached(gauges.runaway, ACTIVATION_DICE),
    }
    named |= {tuple(gauge.names): gauge.read(one) for gauge in GAUGES}
    named |= {tuple(TERMS[f"ygg.term/{skill}"]): value for skill, value in vars(sheet.skills).items()}
    named |= {tuple(TERMS[f"ygg.term/parameter_{name}"]): value for name, value in vars(sheet.parameters).items()}
    return {name: value for names, value in named.items() for name in names}


def adjustment(one: Character) -> Move:
    slots = [*(integer(f"/{field}", None) for field in ("hp", "pp", "runaway", "factor_dice")), integer("/spend_pp")]
    return Move(
        command=Adjust(type="adjust", actor=one.id), label=label("adjust"), actor=one.id, slots=slots, group="gm"
    )


def gm_moves(table: Table) -> Iterator[Move]:
    yield from (replace(move, group="gm") for move in _story(table))
    for one in table.everyone:
        yield from (
            replace(move, actor=one.id, group="gm") for move in (adjustment(one), *_effects(one), *_rulings(table, one))
        )
    yield from cast_moves(table)


def _story(table: Table) -> Iterator[Move]:
    present = [one for one in table.cast if not one.lost]

    def some(pointer: str, name: str) -> Slot:
        return Slot(pointer=pointer, label=label(name), kind="many", choices=choices_of(present), role="target")

    rises = [integer("/rise_dice", 0, MOST_DICE), integer("/rise")]
    yield Move(
        command=StartScene(type="start_scene"),
        label=label("start_scene"),
        slots=[*rises, some("/characters", "entrants"), text("/name")],
        aliases=("シーン", "scene"),
    )
    yield Move(
        command=StartBattle(type="start_battle"),
        label=label("start_battle"),
        slots=[some("/characters", "fighters")],
        aliases=("戦闘開始",),
    )
    yield Move(command=EndBattle(type="end_battle"), label=label("end_battle"), aliases=("戦闘終了",))
    yield Move(
        command=StartDay(type="start_day"),
        label=label("start_day"),
        slots=[some("/sleepers", "sleepers")],
        aliases=("睡眠", "sleep"),
    )
    honors = tuple(
        Choice(
            value=Honor(actor=one.id, award=award),
            label=say("ygg.label/honor", name=one.name, award=say(f"ygg.term/award_{award}")),
        )
        for one in filter(unsettled, present)
        for award in get_args(get_args(Award)[0])
    )
    awards = Slot(pointer="/awards", label=label("awards"), kind="many", choices=honors)
    yield Move(
        command=EndScenario(type="end_scenario"),
        label=label("end_scenario"),
        slots=[boolean("/cleared"), awards],
        aliases=("シナリオクリア",),
    )


def _effects(one: Character) -> Iterator[Move]:
    taken = {effect.id for effect in one.effects}
    id = next(id for number in count(1) if (id := f"effect-{number}") not in taken)
    slots = [
        *(
            integer(f"/effect/{figure}", None, name=f"figure_{figure}")
            for figure in ("hit", "evade", "skill", "damage", "defense")
        ),
        Slot(
            pointer="/effect/until",
            label=label("until"),
            kind="one",
            choices=terms(("round", "scene", "released"), "until_"),
        ),
        integer("/effect/spans_left", 1),
        text("/effect/name"),
    ]
    effect = LastingEffect(id=id, name="効果")
    yield Move(
        command=AddEffect(type="add_effect", actor=one.id, effect=effect), label=label("add_effect"), slots=slots
    )
    releasable = AddEffect(type="add_effect", actor=one.id, effect=replace(effect, release=Release(value=0)))
    release = [integer("/effect/release/value", None, name="release_value"), integer("/effect/release/own_value", None)]
    yield Move(command=releasable, label=label("add_releasable"), slots=[*release, *slots])
    if one.effects:
        choices = tuple(Choice(value=effect.id, label=plain(effect.name)) for effect in one.effects)
        which = Slot(pointer="/effect", label=label("effect"), kind="one", choices=choices)
        yield Move(
            command=RemoveEffect(type="remove_effect", actor=one.id, effect=one.effects[0].id),
            label=label("remove_effect"),
            slots=[which],
        )


def _rulings(table: Table, one: Character) -> Iterator[Move]:
    if not one.hidden and any(thing.unseen for thing in (*one.effects, *one.symptoms)):
        yield Move(command=Reveal(type="reveal", actor=one.id), label=label("reveal_secrets"))
    if not one.lost and table.state.phase == "exploration" and one.side == "pc":
        command = GrantLeave(type="grant_leave", actor=one.id, granted=not one.plans.leave)
        yield Move(command=command, label=label("grant_leave" if command.granted else "revoke_leave"))
    if others := sorted(
        (other for other in table.cast if other.able and other.id != one.id), key=lambda other: other.side == one.side
    ):
        knockout = KnockOut(type="knock_out", actor=one.id, target=others[0].id)
        yield Move(command=knockout, label=label("knock_out"), slots=[target_slot(others), boolean("/succeeded")])
    yield Move(command=RemoveCharacter(type="remove_character", actor=one.id), label=label("remove"))
