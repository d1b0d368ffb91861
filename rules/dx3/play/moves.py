"""What a seat might do. The handlers' own checks say which of it is legal."""

from collections.abc import Iterator, Sequence
from typing import get_args

from ...core.model import replace
from ...core.play import Choice, Command, Move, Slot, plain
from ...core.play.moves import Group
from ...core.wording import say
from ..terms import ABILITY_SKILLS
from . import movement, slots
from .backtrack import BacktrackCommand, RollExtra
from .battle import DeclareIntent, Decline, EndTurn, Withdraw
from .effect_moves import EffectMoves
from .endings import NAMELESS, endable
from .figures import numbers_of
from .gm_moves import adjustments, gm_moves
from .kit import kit_of
from .labels import FIRST_ENGAGEMENT, condition_word, effect_word
from .loises import AddLois, Benefit, BenefitKind, DiscardTitus, MakeTitus
from .member import Member, known_conditions
from .places import distance, holding
from .reacting import React
from .reactions import Resume
from .resurrect import Resurrect
from .scenes import EnterScene
from .skill_checks import ImpulseCommand, MakeCheck, SpendWealth
from .stances import statuses_of
from .standing import SetStanding
from .state import PROCESSES, Prompt
from .table import UNASKED, Table
from .uses import ChooseEffect

_PASSING = ("しない", "なし", "何もしない", "decline", "no")
_USUAL_INFO = [
    f"info:{name}" for name in ("UGN", "FH", "噂話", "裏社会", "警察", "軍事", "学問", "ウェブ", "メディア", "ビジネス")
]
_CHECK_SLOTS = (slots.difficulty(), slots.integer("/bonus_dice", "bonus_dice"), slots.integer("/modifier", "modifier"))


def _move(
    member: Member, command: Command, name: str, *found: Slot, group: Group = "other", aliases: Sequence[str] = ()
) -> Move:
    return Move(command=command, label=slots.named(name), actor=member.id, group=group, slots=found, aliases=aliases)


def _answers(prompt: Prompt) -> Iterator[Move]:
    """Those that name no effect."""

    def answer(command: Command, name: str, *found: Slot, aliases: Sequence[str] = ()) -> Move:
        return Move(
            command=command, label=slots.named(name), actor=prompt.actor, group="answer", slots=found, aliases=aliases
        )

    id = prompt.id
    match prompt.kind:
        case "intent":
            yield answer(DeclareIntent(type="declare_intent", decision=id), "intent", aliases=["宣言", "あり", "yes"])
        case "declaration":
            yield answer(Withdraw(type="withdraw", decision=id), "pass", aliases=[*_PASSING, "取り下げ", "withdraw"])
        case "roll":
            yield answer(Resume(type="resume", decision=id), "resume", aliases=["再開", "resume"])
        case "ruling":
            label = say("dx3.move/ruled", text=(prompt.text or "")[:60])
            yield replace(answer(Resume(type="resume", decision=id), "resume"), label=label)
        case "stacking":
            yield answer(ChooseEffect(type="choose_effect", decision=id, keep="new"), "keep_new")
            yield answer(ChooseEffect(type="choose_effect", decision=id, keep="old"), "keep_old")
        case "backtrack":
            e_loises, command = (
                slots.boolean("/use_e_loises", "e_loises"),
                BacktrackCommand(type="backtrack", decision=id),
            )
            yield answer(command, "backtrack", e_loises, aliases=["等倍", "1倍振り"])
            yield answer(replace(command, doubled=True), "doubled", e_loises, aliases=["倍振り"])
        case "extra_roll":
            yield answer(RollExtra(type="roll_extra", decision=id), "extra_roll")
    if "decline" in prompt.commands:
        yield answer(Decline(type="decline", decision=id), "pass", aliases=_PASSING)


def _unasked(member: Member, decisions: Sequence[Prompt]) -> Iterator[Move]:
    """The commonest answers, where the seat is asked nothing that they fit."""
    if not any(prompt.kind == "reaction" for prompt in decisions):
        dodge = React(type="react", decision=UNASKED, reaction="dodge")
        yield _move(member, dodge, "dodge")
        yield _move(member, replace(dodge, reaction="guard"), "guard")
    if not any({"decline", "withdraw"} & {*prompt.commands} for prompt in decisions):
        yield _move(member, Decline(type="decline", decision=UNASKED), "pass")


def _other_checks(table: Table, member: Member) -> Move:
    """A bare ability, or a specialty that is not on the sheet: one that tables often call for, or another PC's."""
    others = (known.skill for one in table.known if one.sheet.side == "pc" for known in one.sheet.skills)
    own = set(slots.skills_of(member))
    skills = [skill for skill in dict.fromkeys([*ABILITY_SKILLS, *others, *_USUAL_INFO]) if skill not in own]
    which = replace(slots.choosing("/skill", "skill", slots.skills(skills)), role="parts")
    command = MakeCheck(type="make_check", actor=member.id, skill=skills[0])
    return _move(member, command, "other_check", which, *_CHECK_SLOTS, group="check")


def _checks(member: Member) -> Iterator[Move]:
    kit = kit_of(member.sheet)
    effects = slots.effects(e for e in (*kit.at["major"], *kit.at["auto"]) if e.skills and not e.attack_kind)
    for skill in slots.skills_of(member):
        command = MakeCheck(type="make_check", actor=member.id, skill=skill)
        label = slots.skill_label(skill)
        yield Move(command=command, label=label, actor=member.id, group="check", slots=[*_CHECK_SLOTS, *effects])
    yield _move(
        member, ImpulseCommand(type="impulse_check", targets=(member.id,)), "impulse", _CHECK_SLOTS[0], group="check"
    )
    last = member.last_check
    if member.sheet.wealth or member.wealth:
        short = (last.difficulty or 0) - last.total
        spending = SpendWealth(type="spend_wealth", actor=member.id, points=short if 0 < short <= member.wealth else 1)
        points = slots.integer("/points", "points", 1, member.wealth)
        yield _move(member, spending, "spend_wealth", points, aliases=["財産", "財産点"])


def _movements(table: Table, member: Member) -> Iterator[Move]:
    places = slots.engagements(table, member)
    destination = slots.choosing("/engagement", "destination", places)
    if member.engagement is None:
        beside = FIRST_ENGAGEMENT if any(place.value == FIRST_ENGAGEMENT for place in places) else places[0].value
        entering = EnterScene(type="enter_scene", actor=member.id, engagement=beside)
        yield _move(member, entering, "enter", slots.choosing("/engagement", "engagement", places), group="action")
        return
    reach = numbers_of(table.state, member).movement

    def within(meters: int) -> str:
        near = (one.value for one in places if (distance(table.state, member.engagement, one.value) or 0) <= meters)
        return str(next(near, places[-1].value))

    command = movement.Move(type="move", actor=member.id, engagement=within(reach))
    yield _move(
        member, command, "move", destination, group="action" if table.state.round else "other", aliases=["戦闘移動"]
    )
    if table.state.round and holding(table, member):
        yield _move(member, replace(command, escape=True), "escape", destination)
    elif table.state.round:
        yield _move(
            member,
            replace(command, dash=True, engagement=within(numbers_of(table.state, member).dash)),
            "dash",
            destination,
        )
    for name, (effect, _) in endable(member, table.viewer).items():
        ending = movement.ShakeOff(type="shake_off", actor=member.id, status=name)
        label = say(
            "dx3.move/resume_own" if effect.paused else "dx3.move/end_own",
            effect=effect_word(None if name == NAMELESS else name),
        )
        yield replace(_move(member, ending, "timing"), label=label)
    known = known_conditions(member, table.viewer)
    turn = table.state.turn
    timings = [Choice(value=timing, label=say(f"dx3.term/{timing}")) for timing in ("minor", "major")]
    for status, ailment in statuses_of(member):
        if status.shaken_off and ailment.condition in known:
            timing = "major" if turn and turn.used else "minor"
            shaking = movement.ShakeOff(type="shake_off", actor=member.id, status=status.id, timing=timing)  # type: ignore[arg-type]
            label = say("dx3.move/shake_off", status=condition_word(status.id))
            yield replace(_move(member, shaking, "timing", slots.choosing("/timing", "timing", timings)), label=label)


def _loises(member: Member, asked: str | None) -> Iterator[Move]:
    """`asked` is the decision on getting up, if there is one."""
    if kit_of(member.sheet).resurrect:
        command = Resurrect(type="resurrect", actor=member.id, decision=asked)
        yield _move(member, command, "resurrect", group="answer" if asked else "other")
    held = [lois for lois in member.sheet.loises if lois.kind == "normal" and lois.state != "discarded"]
    held.sort(key=lambda lois: lois.state != "titus")
    which = slots.choosing("/lois", "lois", slots.names(lois.name for lois in held))
    for kind in get_args(BenefitKind) if held else ():
        decision = asked if kind == "revive" else None
        discard = DiscardTitus(
            type="discard_titus", actor=member.id, lois=held[0].name, benefit=Benefit(kind=kind), decision=decision
        )
        yield _move(member, discard, f"titus_{kind}", which, group="answer" if decision else "other")
    if whole := [lois.name for lois in held if lois.state == "lois"]:
        making = MakeTitus(type="make_titus", actor=member.id, lois=whole[0])
        yield _move(member, making, "make_titus", slots.choosing("/lois", "lois", slots.names(whole)))
    if member.sheet.side == "pc":
        adding = AddLois(type="add_lois", actor=member.id, lois=f"ロイス{len(member.sheet.loises) + 1}")
        yield _move(member, adding, "add_lois", Slot(pointer="/lois", label=slots.named("name"), kind="text"))


def _standing_answers(member: Member) -> Iterator[Move]:
    kit, answers = kit_of(member.sheet), member.standing
    blank = SetStanding(type="set_standing", actor=member.id)
    reactions = [Choice(value=one, label=slots.named(f"always_{one}")) for one in ("guard", "dodge", "none", "ask")]
    command = replace(blank, reaction="ask" if answers.reaction else "guard")
    effects = slots.effects((*kit.at["reaction"], *kit.at["auto"]))
    yield _move(member, command, "standing", slots.choosing("/reaction", "reaction", reactions), *effects)
    yield _move(
        member,
        replace(blank, offer_cover=not answers.offer_cover),
        "unoffer_cover" if answers.offer_cover else "offer_cover",
    )
    if asked_about := [effect.name for timing in ("auto", *PROCESSES) for effect in kit.at[timing]]:
        choices = [Choice(value=name, label=plain(name)) for name in dict.fromkeys([*answers.muted, *asked_about])]
        yield _move(
            member, replace(blank, muted=answers.muted), "mute", slots.choosing("/muted", "effects", choices, "many")
        )


def moves(table: Table) -> Iterator[Move]:
    decisions = table.my_decisions
    for member in table.mine:
        prompts = [prompt for prompt in decisions if prompt.actor == member.id]
        yield from EffectMoves(table, member, prompts)
        yield from _loises(member, next((prompt.id for prompt in prompts if prompt.kind == "downed"), None))
        yield from _movements(table, member)
        ending = EndTurn(type="end_turn", actor=member.id)
        yield _move(member, ending, "end_turn", group="action", aliases=["行動終了", "ターン終了", "以上"])
        yield from _checks(member)
        yield _other_checks(table, member)
        yield from _unasked(member, decisions)
        yield from _standing_answers(member)
        yield from adjustments(table, member)
    for prompt in decisions:
        yield from _answers(prompt)
    yield from gm_moves(table) if table.seat.is_gm else ()
