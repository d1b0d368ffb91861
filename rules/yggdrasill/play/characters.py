"""A character in play."""

from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.model import Amount, Id, Name, Named, Number, model
from ..ae import Concentration
from ..ending import Fate
from ..gauges import Gauges
from ..initiative import Faction
from ..rises import CriticalLevel, DueRolls
from ..runaway import Symptom
from ..states import hp_state
from .sheet import Bonus, FewDice, History, Items, Sheet, Technique

MAX_EFFECTS = 20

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
class ActiveSymptom:
    """A runaway symptom (暴走症状), for the GM to apply."""

    symptom: Symptom
    """Which one."""
    threshold: int
    """It clears when runaway falls below this."""


@model
class Release:
    """The two values of a release check (解除判定)."""

    value: Number
    """The value recorded with the effect."""
    own_value: Number
    """The value that the affected character rolls with."""


@model
class LastingEffect(Bonus):
    """A lasting effect on a character."""

    id: Id
    """An id of the GM's choice, unique on this character."""
    name: Name
    """Its name."""
    release: Release | None = None
    """How it is shaken off; null when only the GM ends it."""


@model
class Bursts:
    """Bursts (バースト) that are not part of a roll, declared together."""

    revival: bool = False
    """A revival burst (復活バースト) for oneself: 3 factor dice, or 4 from instant death."""
    black: bool = False
    """Pay for `revival` with one's own マグナムタフネスブラック."""
    wake: Id | None = None
    """Wake this fainted character, oneself or another (気絶復活バースト): 2 factor dice."""
    recover_hp: FewDice = 0
    """Recovery bursts (回復バースト) for HP: a factor die and 1D6 each."""
    recover_pp: FewDice = 0
    """Recovery bursts for PP."""
    release: Annotated[tuple[Id, ...], MaxLen(MAX_EFFECTS)] = ()
    """Own lasting effects to end by release bursts (解除バースト): a factor die each."""
    runaway: FewDice = 0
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


@model
class Plans:
    """What a character has declared or been granted, and not yet used up."""

    yell_for: Id | None = None
    """The character that may call on its yell (エール) in this scene."""
    leave: bool = False
    """The GM's leave to declare bursts while exploring this scene."""
    ambushed: Id | None = None
    """The target whose defense its next attack halves (不意打ち)."""
    concentration: Concentration = 0
    """Concentration on its action value in this initiative phase."""
    territory: Name | None = None
    """The territory (テリトリー) that it declared in this battle."""
    support: Technique | None = None
    """An ally's link burst (連携バースト), for its coming action or reaction."""
    supporting: Id | None = None
    """The ally in whose post-action it pays for its own link burst."""
    activation_burst: bool = False
    """It used an activation burst (発動バースト) in this round."""
    bursts: Bursts | None = None
    """What it declared in this end phase."""


@model
class Identity:
    id: Id
    """Its id."""
    name: Name
    """Its name."""
    side: Faction
    """Its side."""
    seat: Id | None = None
    """The seat that acts for it; null for the GM."""
    revealed: bool = False
    """Whether an enemy's numbers are shown to everybody."""
    lost: bool = False
    """Whether it is lost (キャラロスト)."""


@model
class Character(Identity):
    """A character in play."""

    tracks_runaway: bool
    """Whether its runaway rises, and it earns factor dice."""
    sheet: Sheet
    """Its sheet."""
    gauges: Gauges
    """Its HP, PP and runaway."""
    items: Items
    """Its items."""
    history: History
    """Its karma and aftereffects."""
    tally: Tally
    """Its bookkeeping."""
    plans: Plans = Plans()
    """What it has declared."""
    faint: Faint | None = None
    """Its faint."""
    symptoms: Annotated[tuple[ActiveSymptom, ...], MaxLen(100)] = ()
    """Its runaway symptoms."""
    effects: Annotated[tuple[LastingEffect, ...], MaxLen(MAX_EFFECTS)] = ()
    """Its lasting effects."""
    fate: Fate | None = None
    """How it came out of the scenario."""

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
