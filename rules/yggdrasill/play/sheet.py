"""What a character brings to a session."""

from typing import Annotated

from annotated_types import Interval, MaxLen

from ...core.model import Amount, DiceCount, Id, Name, Number, model
from ...core.play import require_unique
from ..ending import Aftereffect
from ..initiative import Faction
from ..rises import Power
from ..techniques import Technique, folded

MAX_RECORDS = 200
MAX_TECHNIQUES = 50


@model
class Parameters:
    """The seven parameters (パラメーター)."""

    strength: Amount = 0
    """筋力."""
    endurance: Amount = 0
    """耐久."""
    intellect: Amount = 0
    """知力."""
    spirit: Amount = 0
    """精神."""
    dexterity: Amount = 0
    """器用."""
    agility: Amount = 0
    """敏捷."""
    luck: Amount = 0
    """運."""


@model
class Skills:
    """The twelve skills (探索技能), and 能力精度."""

    intimidation: Number = 0
    """威圧."""
    knowledge: Number = 0
    """知識."""
    technique: Number = 0
    """技術."""
    nimbleness: Number = 0
    """俊敏."""
    speech: Number = 0
    """話術."""
    inspiration: Number = 0
    """閃き."""
    might: Number = 0
    """力技."""
    observation: Number = 0
    """観察眼."""
    perception: Number = 0
    """察知."""
    stealth: Number = 0
    """隠密."""
    mind_reading: Number = 0
    """読心."""
    fortune: Number = 0
    """幸運."""
    precision: Number = 0
    """能力精度. A third of it is the damage of the symptom 過負荷."""


@model
class Sheet(Power):
    """The numbers on a character sheet, without activation."""

    max_hp: Annotated[int, Interval(ge=1, le=1_000_000)]
    """Maximum HP, before any condition roll."""
    max_pp: Amount
    """Maximum PP, before any condition roll. A character at 0 PP is fatigued."""
    initial_runaway: Amount = 0
    """The initial value of runaway (暴走率の初期値)."""
    action_value: Number = 0
    """Action value (行動値)."""
    accuracy: Number = 0
    """Accuracy (命中力)."""
    evasion: Number = 0
    """Evasion (回避力)."""
    ss: Number = 0
    """SS, which both sides of a mental attack roll."""
    defense: Amount = 0
    """Defense (防御力)."""
    mental_resistance: Amount = 0
    """Mental resistance (精神抵抗)."""
    parameters: Parameters = Parameters()
    """The parameters, for replacement AE and sleep."""
    skills: Skills = Skills()
    """The skills."""
    techniques: Annotated[tuple[Technique, ...], MaxLen(MAX_TECHNIQUES)] = ()
    """Its techniques (能力応用技), weapons and territories, which a command then uses by name alone."""

    def __post_init__(self) -> None:
        require_unique((folded(technique.name) for technique in self.techniques), "/techniques/{}/name")


@model
class Items:
    """How many of each recovery item (消費アイテム) a character has."""

    magnum: Amount = 0
    """マグナムタフネス."""
    magnum_ex: Amount = 0
    """マグナムタフネスEX."""
    magnum_z: Amount = 0
    """マグナムタフネスZ."""
    magnum_black: Amount = 0
    """マグナムタフネスブラック."""


@model
class History:
    """What earlier scenarios left. The GM applies their effects."""

    karma: Annotated[tuple[Name, ...], MaxLen(MAX_RECORDS)] = ()
    """Karma (カルマ), by name."""
    aftereffects: Annotated[tuple[Aftereffect, ...], MaxLen(MAX_RECORDS)] = ()
    """Aftereffects (後遺症)."""


@model
class Arrival:
    """A character as it enters a session: the fields of `add_character`."""

    id: Id
    """An id of the caller's choice."""
    name: Name
    """Its name."""
    side: Faction = "pc"
    """Its side. An enemy's numbers are hidden from players."""
    sheet: Sheet
    """Its sheet."""
    items: Items = Items()
    """Its items."""
    runaway: Amount | None = None
    """Its starting runaway (暴走率); the sheet's initial value if left out."""
    factor_dice: DiceCount = 0
    """Factor dice (因子ダイス) carried over."""
    history: History = History()
    """Its karma and aftereffects."""
