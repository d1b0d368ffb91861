"""What a seat might do for its teams, and the names that typed lines give to a team's numbers."""

from collections.abc import Iterator
from operator import attrgetter

from ...core.model import replace
from ...core.play import Gauge, Move, Slot
from ...core.wording import say
from ..legs import Ability
from ..legs import Move as Pace
from ..races import RACE_JUDGES
from ..teams import PILOT_ABILITIES, Bonuses, JudgeName
from .cast import Adjust
from .declarations import DeclareJudges, DeclareLeg, WithdrawDeclaration
from .entries import declaration_violations
from .gm_moves import main_gm_moves, other_gm_moves
from .judging import MakeJudge
from .slots import MOVE_BONUS, SUPPORT_SLOT, bonus_slots, check_slot, label, number, prana_slots, switch, terms
from .state import LegDeclaration, SeriesTeam, State
from .supporting import ChooseSupport
from .table import NOT_ASKED, Table

GAUGES = [
    Gauge(names, field, attrgetter(field))
    for field, names in {
        "pilot_hp": ["パイロットHP", "pilot_hp", "HP"],
        "pilot_prana": ["パイロットプラーナ", "pilot_prana", "プラーナ", "prana"],
        "partner_hp": ["パートナーHP", "partner_hp"],
        "partner_prana": ["パートナープラーナ", "partner_prana"],
    }.items()
]
_JUDGE_NAMES: dict[JudgeName, tuple[str, str]] = {
    "agility": ("敏捷度", "敏捷"),
    "dexterity": ("器用度", "器用"),
    "perception": ("知覚力", "知覚"),
    "luck": ("幸運度", "幸運"),
    "attack": ("攻撃力", "攻撃"),
}


def values(state: State, team: SeriesTeam) -> dict[str, int]:
    found = {word: team.ability(name) for name, words in _JUDGE_NAMES.items() for word in (*words, name)}
    found |= {"移動力": team.broom.move, "move": team.broom.move}
    found |= {name: gauge.read(team) for gauge in GAUGES for name in gauge.names}
    return {name: value for name, value in found.items() if value is not None}


def _best_abilities(team: SeriesTeam) -> list[Ability]:
    had = [name for name in PILOT_ABILITIES if team.ability(name) is not None]
    return sorted(had, key=lambda name: -(team.ability(name) or 0))


def _ability_slot(table: Table, team: SeriesTeam, pace: Pace) -> Slot:
    race = table.state.race
    most = 2 if race and race.revision == 2 and pace == "normal" else 1
    choices = terms(_best_abilities(team))
    return Slot(pointer="/abilities", label=label("abilities"), kind="many", choices=choices, min=1, max=most)


def _leg(table: Table, team: SeriesTeam, decision: str, pace: Pace) -> Move:
    full, best = pace == "full", _best_abilities(team)
    # A full move's value is rolled, so that is when support is worth putting off.
    command = DeclareLeg(type="declare_leg", decision=decision, move=pace, ask_support=full)
    slots: list[Slot] = []
    judges: list[JudgeName] = ["agility"] if full else []
    if full or not team.exempt_at_normal_move:
        abilities = _ability_slot(table, team, pace)
        command = replace(command, abilities=tuple(best[: abilities.max]))
        slots += [abilities, switch("support"), switch("ask_support")]
        judges += [*best, "attack"]
    slots.append(SUPPORT_SLOT if full else switch("pilot_acts"))
    if table.state.race and table.course.checkpoints:
        slots.append(check_slot(["partner"] if full else ["partner", "pilot"]))
    return Move(
        command=command,
        label=say(f"broom.option/{pace}"),
        actor=team.id,
        group="answer",
        slots=[*slots, MOVE_BONUS, *bonus_slots(team, judges)],
        aliases=["全力", "full"] if full else ["通常", "normal"],
    )


def _support(table: Table, team: SeriesTeam, decision: str, support: bool) -> Move:
    command = ChooseSupport(type="choose_support", decision=decision, support=support)
    move = Move(
        command=command,
        label=say("broom.option/support" if support else "broom.option/no_support"),
        actor=team.id,
        group="answer",
        aliases=["援護", "援護あり", "パートナー援護"] if support else ["援護なし", "パス", "pass"],
    )
    racer = None if decision == NOT_ASKED else table.racer(team)
    if racer is None or not isinstance(declared := racer.declaration, LegDeclaration):
        return move
    full, best = declared.move == "full", _best_abilities(team)
    # The reaction slot keeps a check that the partner has declared.
    slot = "reaction" if full and declared.check == "partner" else declared.support_slot if full else "action"
    chosen = replace(racer, declaration=replace(declared, support=support, support_slot=slot))
    command = replace(
        command,
        support_slot=slot if support and (full or slot != declared.support_slot) else None,
        abilities=declared.abilities or None,
        # The prana that was declared may have been taken away since.
        bonuses=Bonuses() if any(declaration_violations(table, chosen)) else declared.bonuses,
    )
    slots = [_ability_slot(table, team, declared.move), *([SUPPORT_SLOT] if support and full else [])]
    return replace(move, command=command, slots=[*slots, *bonus_slots(team, [*best, "attack"] if support else best)])


def _answers(table: Table, team: SeriesTeam) -> Iterator[Move]:
    yield _leg(table, team, table.decision_for(team.id, "declare_leg"), "normal")
    yield _leg(table, team, table.decision_for(team.id, "declare_leg"), "full")
    yield _support(table, team, table.decision_for(team.id, "choose_support"), True)
    yield _support(table, team, table.decision_for(team.id, "choose_support"), False)
    yield Move(
        command=DeclareJudges(type="declare_judges", decision=table.decision_for(team.id, "declare_judges")),
        label=say("broom.option/declare_judges"),
        actor=team.id,
        group="answer",
        slots=[MOVE_BONUS, *bonus_slots(team, RACE_JUDGES)],
        aliases=["パス", "pass"],
    )


def _judges(team: SeriesTeam) -> Iterator[Move]:
    target = replace(number("/target", label("target")), role="difficulty")
    for name, words in _JUDGE_NAMES.items():
        prana = prana_slots(team, name, "/prana", label("prana"))
        yield Move(
            command=MakeJudge(type="make_judge", actor=team.id, ability=name),
            label=say(f"broom.term/{name}"),
            actor=team.id,
            group="check",
            slots=[target, number("/modifier", label("modifier")), *prana, switch("opposed")],
            aliases=[f"{words[0]}ジャッジ"],
        )


def moves(table: Table) -> Iterator[Move]:
    if table.seat.is_gm:
        yield from main_gm_moves(table)
    for team in table.mine:
        yield from _answers(table, team)
        withdraw = WithdrawDeclaration(type="withdraw_declaration", actor=team.id)
        yield Move(command=withdraw, label=say("broom.option/withdraw"), actor=team.id, group="other", aliases=["撤回"])
        yield from _judges(team)
    if table.seat.is_gm:
        yield from other_gm_moves(table)
    for team in table.everyone if table.seat.is_gm else table.mine:
        yield Move(
            command=Adjust(type="adjust", actor=team.id),
            label=say("broom.option/adjust"),
            actor=team.id,
            group="gm" if table.seat.is_gm else "other",
            slots=[number(f"/{gauge.field}", label(gauge.field)) for gauge in GAUGES],
        )
