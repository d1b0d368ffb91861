"""What each seat sees."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from ...core.model import model
from ...core.play import Seat
from ..characters import Character
from ..encroachment import Bonus
from ..house_rules import HouseRules
from ..terms import Side
from .figures import bonus_of, initiative_of
from .state import Action, Aim, Distance, Lasting, Member, Offer, Phase, Prompt, Stage, State, Turn, Use, UseCount


@model
class MemberView:
    """A character at the table. A hidden enemy's sheet, numbers and effects are null."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    seat: str | None
    """The seat that acts for it; null is the GM."""
    sheet: Character | None
    """Its sheet, with its Loises as they now stand."""
    revealed: bool
    """Whether the GM has revealed an enemy's numbers."""
    hp: int | None
    """Its HP."""
    encroachment: int | None
    """Its encroachment (侵蝕率)."""
    engagement: str | None
    """Its engagement (エンゲージ); null when it is not in the scene."""
    acted: bool
    """Whether it has had its main process this round (行動済み)."""
    conditions: tuple[str, ...]
    """Named conditions. The rules know `berserk` (暴走) and `extra` (エキストラ)."""
    lasting: tuple[Lasting, ...] | None
    """Effects that stay on it."""
    uses: tuple[UseCount, ...] | None
    """Uses of its limited effects."""
    resting: bool
    """Whether its scene has just ended, so that it may use Resurrect once."""
    backtrack: Literal["due", "extra", "returned", "lost"] | None
    """How far its backtrack (バックトラック) has come."""
    side: Side
    """Whether it is a PC or an enemy."""
    downed: bool
    """Whether it is at 0 HP (戦闘不能)."""
    max_hp: int | None
    """Its maximum HP (HP最大値)."""
    initiative: int | None
    """Its initiative as it now stands (行動値)."""
    bonus: Bonus | None
    """What its encroachment gives (侵蝕率ボーナス)."""


@model
class ActionView:
    """An attack or other use that is under way."""

    actor: str
    """Its user."""
    attack: bool
    """Whether it deals damage."""
    stage: Stage
    """How far it has come."""
    use: Use | None
    """What was declared; null where it is hidden from this seat."""
    targets: tuple[Aim, ...]
    """Its targets."""
    total: int | None
    """The total of its check (達成値); null before it, and for an automatic success."""
    queue: tuple[str, ...]
    """Who is still to be asked for auto actions at this stage, in order."""
    hold: bool
    """Whether it will wait for the GM before its damage roll."""
    waits_for: Literal["actor", "gm"] | None
    """Who must `resume` it."""


@model
class View:
    """A Double Cross session, as one seat may see it."""

    house_rules: HouseRules
    """The table's switches (ハウスルール)."""
    characters: tuple[MemberView, ...]
    """PCs and enemies. Their order settles the last ties of initiative."""
    phase: Phase
    """Where play stands."""
    scene: int
    """How many scenes this scenario has had."""
    round: int
    """The battle's round; 0 outside one."""
    distances: tuple[Distance, ...]
    """The distances that the GM gave for this scene."""
    undecided: tuple[str, ...]
    """Who has yet to say whether it will declare in this process."""
    queue: tuple[str, ...]
    """Who means to declare in this process, in the order of resolution."""
    declared: tuple[str, ...]
    """Who has declared in this process."""
    turn: Turn | None
    """The main process under way."""
    action: ActionView | None
    """The action under way."""
    offers: tuple[Offer, ...]
    """Lasting effects that wait on a target's choice, except those for hidden enemies."""
    e_loises: int
    """The enemies' E-Loises (Eロイス) on offer in backtrack."""
    awaiting: tuple[Prompt, ...]
    """The pending decisions."""


def _unnamed(effect: Lasting, seat: Seat) -> Lasting:
    return replace(effect, name=None) if effect.hidden and not seat.is_gm else effect


def _member(member: Member, seat: Seat, sees: bool, rules: HouseRules) -> MemberView:
    return MemberView(
        id=member.id,
        name=member.name,
        seat=member.seat,
        side=member.sheet.side,
        revealed=member.revealed,
        engagement=member.engagement,
        acted=member.acted,
        conditions=member.conditions,
        resting=member.resting,
        backtrack=member.backtrack,
        downed=member.hp <= 0,
        sheet=member.sheet if sees else None,
        hp=member.hp if sees else None,
        max_hp=member.sheet.max_hp if sees else None,
        encroachment=member.encroachment if sees else None,
        initiative=initiative_of(member, rules) if sees else None,
        bonus=bonus_of(member, rules) if sees else None,
        lasting=tuple([_unnamed(effect, seat) for effect in member.lasting]) if sees else None,
        uses=member.uses if sees else None,
    )


def _action(action: Action, seen: set[str]) -> ActionView:
    return ActionView(
        actor=action.actor,
        attack=action.attack,
        stage=action.stage,
        use=action.use if action.actor in seen else None,
        targets=tuple(
            aim if (aim.covered_by or aim.id) in seen else replace(aim, guard=None) for aim in action.targets
        ),
        total=action.total,
        queue=action.queue,
        hold=action.hold,
        waits_for=action.waits_for,
    )


def view(state: State, seat: Seat) -> View:
    seen = {member.id for member in state.characters if not member.hidden or seat.controls(member.seat)}
    return View(
        house_rules=state.house_rules,
        characters=tuple([_member(member, seat, member.id in seen, state.house_rules) for member in state.characters]),
        phase=state.phase,
        scene=state.scene,
        round=state.round,
        distances=state.distances,
        undecided=state.undecided,
        queue=state.queue,
        declared=state.declared,
        turn=state.turn,
        action=_action(state.action, seen) if state.action else None,
        offers=tuple(replace(o, effect=_unnamed(o.effect, seat)) for o in state.offers if o.target in seen),
        e_loises=state.e_loises,
        awaiting=state.awaiting,
    )


def private_seats(state: State) -> Iterator[str]:
    return (member.seat for member in state.characters if member.seat and member.hidden)
