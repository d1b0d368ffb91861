"""A character in play."""

from typing import Annotated, Literal, get_args

from annotated_types import Len, MaxLen

from ...core.model import Amount, Id, Name, Named, model
from ...core.play import WHOLE, Expiring, MayBeUnseen, Owner, Piece, Public, Who, Whole, controller_of
from ...core.play.audiences import Mark, Viewer, seen_when
from ..ae import Concentration
from ..ending import Fate
from ..gauges import Gauges
from ..initiative import Faction
from ..rises import CriticalLevel, DueRolls
from ..runaway import Symptom
from ..states import hp_state
from ..techniques import Bonus, FewDice, Release, Span, Technique
from .sheet import History, Items, Sheet

MAX_EFFECTS = 20

KnownId = Annotated[Who, Len(1, 64)]
Status = Annotated[
    Literal["alive", "fainted", "dying", "dead", "lost"],
    Named("YggdrasillStatus", "Only the `alive` can act. The others are 気絶, 瀕死, 即死 and キャラロスト."),
]


@model
class Faint:
    """How long a faint (気絶状態) lasts."""

    turns: int | None = None
    """Own turns still to miss; null for a faint outside battle."""
    last_scene: int | None = None
    """The last scene of a faint outside battle."""


@model
class ActiveSymptom(MayBeUnseen):
    """A runaway symptom (暴走症状). It takes effect under the switch `apply_symptoms`."""

    symptom: Public[Symptom]
    """Which one."""
    threshold: Public[int]
    """It clears when runaway falls below this."""


@model
class LastingEffect(Expiring, Bonus):
    """A lasting effect on a character."""

    inherited_audience = WHOLE

    id: Public[Id]
    """An id of the GM's choice, unique on this character. A technique's effect takes the technique's name."""
    name: Public[Name]
    """Its name."""
    release: Whole[Release | None] = None
    """How it is shaken off; null when no release check or burst ends it."""
    until: Public[Span] = "released"
    """How long it lasts otherwise. A round's effect also ends with the battle or the scene."""


@model
class Bursts:
    """Bursts (バースト) that are not part of a roll, declared together."""

    revival: Public[bool] = False
    """A revival burst (復活バースト) for oneself: 3 factor dice, or 4 from instant death."""
    black: Public[bool] = False
    """Pay for `revival` with one's own マグナムタフネスブラック."""
    wake: Public[KnownId | None] = None
    """Wake this fainted character, oneself or another (気絶復活バースト): 2 factor dice."""
    recover_hp: Public[FewDice] = 0
    """Recovery bursts (回復バースト) for HP: a factor die and 1D6 each."""
    recover_pp: Public[FewDice] = 0
    """Recovery bursts for PP."""
    release: Public[Annotated[tuple[Id, ...], MaxLen(MAX_EFFECTS)]] = ()
    """Own lasting effects to end by release bursts (解除バースト): a factor die each."""
    runaway: Public[FewDice] = 0
    """Runaway bursts (暴走バースト): a factor die and +1D6% each."""


@model
class Tally:
    """A character's bookkeeping."""

    factor_dice: int = 0
    """Factor dice (因子ダイス) held; negative for a debt."""
    pp_spent: int = 0
    """All PP spent in this session (総消費PP)."""
    pp_owed: int = 0
    """PP declared, to be paid in the post-action."""
    turn_pp: Amount = 0
    """PP at the start of its latest turn, or of the battle: the price base of a replacement AE."""
    replacements_used: int = 0
    """Replacement AE used in this session."""
    critical_level: CriticalLevel = 0
    """The highest critical level (臨界Lv) reached."""
    due_rolls: DueRolls = ()
    """Thresholds whose runaway rolls are waiting, as for a revival."""
    due_symptoms: Annotated[tuple[Symptom, ...], MaxLen(100)] = ()
    """Symptoms that strike in the post-action: 過負荷 with its damage, and 制御異常 with a misfire."""
    resuscitations: int = 0
    """Tries at resuscitation (蘇生) made on it in this session."""
    tries_left: Amount | None = None
    """Tries left while it is down outside battle."""
    treated_scene: int | None = None
    """The last scene in which it had first aid."""
    healed_scene: int | None = None
    """The last scene in which first aid healed it."""
    active_scene: int | None = None
    """The last scene in which it explored or fought."""
    rested_scene: int | None = None
    """The last scene that it spent resting."""
    condition_rolled: bool = False
    """Whether it has made its condition roll."""


PlanName = Annotated[
    Literal[
        "yell_for", "leave", "ambushed", "concentration", "territory", "support", "supporting", "activation_burst",
        "bursts",
    ],
    Named("YggdrasillPlanName", "A field of a character's `plans`."),
]  # fmt: skip
PLAN_NAMES: tuple[PlanName, ...] = get_args(get_args(PlanName)[0])


@model
class SecretPlans:
    """Plans that were made by secret commands."""

    actor: Id
    """Whose they are."""
    names: Annotated[tuple[PlanName, ...], MaxLen(len(PLAN_NAMES))]
    """Which they are."""


def _unless_secret(name: PlanName, otherwise: object = None) -> Mark:
    return seen_when(lambda plans, viewer: plans.shows(name, viewer), otherwise)


@model
class Plans:
    """What a character has declared or been granted, and not yet used up."""

    yell_for: Annotated[KnownId | None, _unless_secret("yell_for")] = None
    """The character that may call on its yell (エール) in this scene."""
    leave: Annotated[bool, _unless_secret("leave", False)] = False
    """The GM's leave to declare bursts while exploring this scene."""
    ambushed: Annotated[KnownId | None, _unless_secret("ambushed")] = None
    """The target whose defense its next attack halves (不意打ち)."""
    concentration: Annotated[Concentration, _unless_secret("concentration", 0)] = 0
    """Concentration on its action value in this initiative phase."""
    territory: Annotated[Name | None, _unless_secret("territory")] = None
    """The territory (テリトリー) that it declared in this battle."""
    support: Annotated[Technique | None, _unless_secret("support")] = None
    """An ally's link burst (連携バースト), for its coming action or reaction."""
    supporting: Annotated[KnownId | None, _unless_secret("supporting")] = None
    """The ally in whose post-action it pays for its own link burst."""
    activation_burst: Annotated[bool, _unless_secret("activation_burst", False)] = False
    """It used an activation burst (発動バースト) in this round."""
    bursts: Annotated[Bursts | None, _unless_secret("bursts")] = None
    """What it declared in this end phase."""
    secret: Annotated[SecretPlans | None, seen_when(lambda plans, viewer: plans.is_open_to(viewer))] = None
    """Those of these that only its own seat sees. To the others they are as if never made."""

    def is_open_to(self, viewer: Viewer) -> bool:
        return not self.secret or viewer.controls(self.secret.actor)

    def shows(self, name: PlanName, viewer: Viewer) -> bool:
        if not self.secret or name not in self.secret.names or self.is_open_to(viewer):
            return True
        # An offer is of no use to somebody who does not know of it.
        return name == "yell_for" and viewer.controls(self.yell_for)


@model
class Character(Piece):
    """A character in play. Of a hidden enemy, players get null for all but who it is and its `status`."""

    side: Public[Faction]
    """Its side."""
    revealed: Public[bool] = False
    """Whether an enemy's numbers are shown to everybody."""
    lost: Public[bool] = False
    """Whether it is out for good: a PC lost (キャラロスト), or an enemy destroyed."""
    tracks_runaway: Owner[bool]
    """Whether its runaway rises, and it earns factor dice."""
    sheet: Owner[Sheet]
    """Its sheet."""
    gauges: Owner[Gauges]
    """Its HP, PP and runaway."""
    items: Owner[Items]
    """Its items."""
    history: Owner[History]
    """Its karma and aftereffects."""
    tally: Owner[Tally]
    """Its bookkeeping."""
    plans: Owner[Plans] = Plans()
    """What it has declared."""
    faint: Owner[Faint | None] = None
    """Its faint."""
    symptoms: Owner[Annotated[tuple[ActiveSymptom, ...], MaxLen(100)]] = ()
    """Its runaway symptoms."""
    effects: Owner[Annotated[tuple[LastingEffect, ...], MaxLen(MAX_EFFECTS)]] = ()
    """Its lasting effects."""
    fate: Owner[Fate | None] = None
    """How it came out of the scenario."""
    stalking: Annotated[KnownId | None, controller_of("id")] = None
    """The target of an ambush that it won in secret, in place of `plans.ambushed`. Only its own seat sees this."""

    @property
    def status(self) -> Status:
        if self.lost:
            return "lost"
        return "fainted" if self.faint and self.gauges.hp > 0 else hp_state(self.gauges.hp)

    @property
    def able(self) -> bool:
        return self.status == "alive"

    @property
    def standing(self) -> bool:
        """Above 0 HP, awake or not."""
        return not self.lost and self.gauges.hp > 0

    @property
    def awaits_rescue(self) -> bool:
        """Down with tries at resuscitation left. A correction of its HP may have left the count behind."""
        return bool(self.tally.tries_left) and self.status in ("dying", "dead")

    @property
    def fatigued(self) -> bool:
        return self.gauges.pp == 0

    @property
    def hidden(self) -> bool:
        return self.side == "enemy" and not self.revealed
