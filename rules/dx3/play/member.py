"""What a session stores of one character."""

from typing import Annotated, Any, ClassVar, Literal

from annotated_types import Interval

from ...core.model import Amount, model, replace
from ...core.play import (
    WHOLE,
    Expiring,
    MayBeUnseen,
    Owner,
    Piece,
    Public,
    Viewer,
    Who,
    Whole,
    seen_when,
)
from ..attacks import Reaction
from ..characters import Character
from ..clauses import Clause, value_of
from ..clauses.states import WHILE_DOWNED
from ..effects import BareHands, RolledModifier
from ..totals import Boost
from .picks import Picks

EXTRA = "extra"

Span = Literal["action", "main_process", "round", "scene", "scenario"]
EffectLevel = Annotated[int, Interval(ge=0)]


def _plain_clauses(effect: "Lasting", viewer: Viewer) -> tuple[Clause, ...]:
    """Of a hidden enemy's effect, what its victim feels at once."""
    return tuple(one for one in effect.clauses if one.what.stays and one.when == "use" and not one.only_if)


def _from_an_open_giver(effect: "Lasting", viewer: Viewer) -> bool:
    return not effect.hidden


@model
class Lasting(Boost, Expiring):
    """An effect that stays on a character (持続中の効果)."""

    inherited_audience: ClassVar[Any] = WHOLE

    name: Annotated[str | None, seen_when(_from_an_open_giver)]
    """The effect's name, or the discarded Titus's; null where it is hidden from this seat."""
    until: Public[Span]
    """It expires at the end of this. `action` is the next action or check that the holder takes part in."""
    hidden: Public[bool] = False
    """Whether a hidden enemy gave it, so that only GMs see its name."""
    bare_hands: Whole[BareHands | None] = None
    """What the bare hands have become (素手)."""
    rolled: Whole[RolledModifier | None] = None
    """Dice that have yet to size it; null once it is applied."""
    clauses: Annotated[tuple[Clause, ...], seen_when(_from_an_open_giver, otherwise=_plain_clauses)] = ()
    """Its clauses: those in force, with plain numbers, or those that wait for their moment."""
    part: Public[int] = 0
    """Which part of its effect it is: 0 for the effect's own fields, else the place of its first clause, from 1."""
    level: Annotated[EffectLevel | None, seen_when(_from_an_open_giver)] = None
    """The level at which its waiting clauses will take effect."""
    giver: Public[Who | None] = None
    """Whose numbers its waiting clauses read."""
    hp_paid: Annotated[Amount | None, seen_when(_from_an_open_giver)] = None
    """The HP that was paid for it."""
    picks: Annotated[Picks | None, seen_when(_from_an_open_giver)] = None
    """What its user decided, for its waiting clauses."""
    paused: Public[bool] = False
    """Whether its holder has switched it off."""
    lent: Annotated[tuple[str, ...], seen_when(_from_an_open_giver, otherwise=())] = ()
    """The effects that are on its holder's sheet only for as long as it lasts."""

    def worn(self) -> "Lasting | None":
        """After one of the times for which it lasts; None after the last."""
        left = value_of(self.clauses[0].times, 0).fixed - 1
        return replace(self, clauses=tuple(replace(one, times=left) for one in self.clauses)) if left > 0 else None


@model
class UseCount:
    """How often a limited effect has been used (使用回数)."""

    effect: Public[str]
    """The effect's name."""
    per: Public[Span]
    """The count starts again at the end of this."""
    times: Public[int]
    """Uses so far."""


@model
class Ailment(MayBeUnseen):
    """What there is to say of a condition beyond its name."""

    condition: Public[str]
    """The condition, as `conditions` has it."""
    rank: Public[Annotated[int, Interval(ge=1, le=100_000)]] = 1
    """The rank of 邪毒."""
    hated: Public[Who | None] = None
    """Whom 憎悪 names."""


@model
class StandingAnswers:
    """What a character answers without being asked (自動応答)."""

    reaction: Public[Reaction | None] = None
    """Its reaction whenever that is legal, a guard being with its best weapon; null asks each time."""
    effects: Public[tuple[str, ...]] = ()
    """The effects that go with that reaction."""
    muted: Public[tuple[str, ...]] = ()
    """The effects that play never waits for. They can still be used."""
    offer_cover: Public[bool] = False
    """Whether attacks wait for it whenever it could cover at the price of its turn."""


@model
class LastCheck:
    """A character's latest check."""

    total: Public[int] = 0
    """Its total (達成値)."""
    skill: Public[str | None] = None
    """Its skill, for as long as 財産ポイント can be added to it."""
    difficulty: Public[int | None] = None
    """The total that it had to meet."""


def _nothing_in_secret(member: "Member", viewer: Viewer) -> bool:
    return not any(ailment.unseen for ailment in member.ailments)


def known_conditions(member: "Member", viewer: Viewer) -> tuple[str, ...]:
    secret = {ailment.condition for ailment in member.ailments if not ailment.exists_for(viewer)}
    return tuple(condition for condition in member.conditions if condition not in secret)


@model
class Member(Piece):
    """A character at the table. A hidden enemy's sheet, numbers and effects are null."""

    sheet: Owner[Character]
    """Its sheet, with its Loises as they now stand."""
    revealed: Public[bool] = False
    """Whether the GM has revealed an enemy's numbers."""
    hp: Owner[int]
    """Its HP."""
    encroachment: Owner[int]
    """Its encroachment (侵蝕率)."""
    engagement: Public[str | None] = None
    """Its engagement (エンゲージ); null when it is not in the scene."""
    acted: Public[bool] = False
    """Whether it has had its main process this round (行動済み)."""
    conditions: Annotated[tuple[str, ...], seen_when(_nothing_in_secret, otherwise=known_conditions)] = ()
    """Named conditions. The rules know the six bad statuses, by id or Japanese name, and `extra` (エキストラ)."""
    ailments: Public[tuple[Ailment, ...]] = ()
    """Ranks and names for those conditions that have one."""
    lasting: Owner[tuple[Lasting, ...]] = ()
    """Effects that stay on it."""
    uses: Owner[tuple[UseCount, ...]] = ()
    """Uses of its limited effects."""
    moved: Public[bool] = False
    """Whether it has moved this round."""
    covered: Public[bool] = False
    """Whether it has covered somebody in this main process."""
    destroyed: Owner[tuple[str, ...]] = ()
    """The weapons and armor on its sheet that are destroyed, until the scenario ends."""
    wealth_spent: Owner[int] = 0
    """The 財産ポイント that it has spent in this scenario."""
    last_check: Owner[LastCheck] = LastCheck()
    """Its latest check."""
    standing: Owner[StandingAnswers] = StandingAnswers()
    """Its standing answers."""
    master: Public[Who | None] = None
    """Whose servant (従者) it is."""
    resting: Public[bool] = False
    """Whether its scene has just ended, so that it may use Resurrect once."""
    backtrack: Public[Literal["due", "extra", "returned", "lost"] | None] = None
    """How far its backtrack (バックトラック) has come."""

    @property
    def hidden(self) -> bool:
        return self.sheet.side == "enemy" and not self.revealed

    @property
    def on_its_feet(self) -> bool:
        """Not downed, or kept going by an effect."""
        in_force = (one for effect in self.lasting if not effect.paused for one in effect.clauses if one.when == "use")
        return self.hp > 0 or any(clause.what == WHILE_DOWNED for clause in in_force)

    @property
    def able(self) -> bool:
        return self.engagement is not None and self.on_its_feet and EXTRA not in self.conditions

    @property
    def wealth(self) -> int:
        return self.sheet.wealth - self.wealth_spent

    def sides_with(self, other: "Member") -> bool:
        return self.sheet.side == other.sheet.side
