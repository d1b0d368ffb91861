"""The end of a scenario: factor dice (因子ダイス), suppression (抑制ロール), karma and the next start."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal
from unicodedata import normalize

from annotated_types import MaxLen

from ..core.errors import refuse
from ..core.model import Amount, DiceCount, Name, Named, Number, model
from ..core.play import require_unique
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .house_rules import HouseRules
from .rises import CriticalLevel

PP_FOR_A_DIE = 5
CLEAR_DICE = 2
DEBT_DICE = 2
MAX_KEPT = 5
COLLAPSE_AT = 100

Award = Annotated[
    Literal["extra", "exploration", "battle", "roleplay", "mvp"],
    Named("YggdrasillAward", "An award: エクストラボーナス, 探索賞, バトル賞, RP賞 (1 die each) or MVP (2)."),
]
Aftereffect = Annotated[
    Literal["hearing", "sight", "speech", "body", "mind", "memory"],
    Named("YggdrasillAftereffect", "What a collapse impairs (後遺症): 聴覚, 視覚, 言語, 身体, 精神, 記憶."),
]
_AFTEREFFECTS: tuple[Aftereffect, ...] = ("hearing", "sight", "speech", "body", "mind", "memory")


def award_dice(awards: Sequence[Award], cleared: bool) -> int:
    return CLEAR_DICE * cleared + sum(2 if award == "mvp" else 1 for award in awards)


@model
class Standing:
    """Where a character stands at the end of a scenario."""

    runaway: Amount
    """Its runaway (暴走率) before debt and suppression."""
    initial_runaway: Amount = 0
    """The initial value (初期値) on its sheet."""
    factor_dice: Number = 0
    """Factor dice not counted by the fields below: kept or received, less those spent or given. May be negative."""
    great_successes: DiceCount = 0
    """Great successes (大成功) on skill checks with a target of 8 or more."""
    critical_level: CriticalLevel = 0
    """The highest critical level (臨界Lv) reached."""
    pp_spent: Amount = 0
    """All the PP that it spent (総消費PP)."""
    awards: Annotated[tuple[Award, ...], MaxLen(5)] = ()
    """Its awards, each at most once."""
    cleared: bool = True
    """Whether the scenario was cleared. Without that there is no clear bonus, suppression or karma."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    def __post_init__(self) -> None:
        require_unique(self.awards, "/awards/{}")

    @property
    def earned(self) -> int:
        in_play = self.great_successes + self.critical_level + self.pp_spent // PP_FOR_A_DIE
        return in_play + award_dice(self.awards, self.cleared)

    @property
    def held(self) -> int:
        return self.factor_dice + self.earned


@model
class Settlement(Standing):
    """One character's settlement at the end of a scenario."""

    suppression_dice: DiceCount = 0
    """The factor dice committed to the suppression roll (抑制ロール)."""
    karma: Name | None = None
    """The karma (カルマ) taken, by name. `昇華者`, or `sublimator`, doubles the suppression."""


@model
class Fate:
    """How a character comes out of a scenario."""

    debt_rise: int
    """The runaway added for missing factor dice."""
    suppressed: int
    """The runaway removed by the suppression roll."""
    final_runaway: int
    """The final runaway (最終暴走率)."""
    collapsed: bool
    """It ended at 100% or more (暴走崩壊)."""
    aftereffect: Aftereffect | None
    """What the collapse left."""
    karma: str | None
    """The karma taken."""
    kept_dice: int
    """The factor dice carried over."""
    next_runaway: int
    """The runaway that the next session starts with."""


@model
class SettlementResult(Fate):
    """The result of a settlement."""

    factor_dice_earned: int
    """The dice from great successes, critical levels, PP, clearing and awards."""
    factor_dice: int
    """The dice held with those, before suppression; negative for a debt."""


def is_sublimator(karma: str | None) -> bool:
    return normalize("NFKC", karma or "").strip(" \t\n【】「」").casefold() in ("昇華者", "sublimator")


def suppression(rolled: int, sublimator: bool) -> int:
    return 2 * rolled if sublimator else rolled


def final_runaway(runaway: int, debt_rise: int, suppressed: int) -> int:
    return max(0, runaway + debt_rise - suppressed)


def next_start(initial: int, final: int) -> int:
    return initial + (5 * (final // 10 - 5) if 60 <= final < COLLAPSE_AT else 0)


def kept_dice(held: int, committed: int) -> int:
    return max(0, min(MAX_KEPT, held - committed))


def settlement_violations(held: int, committed: int, karma: str | None, cleared: bool) -> Iterator[Violation]:
    if committed and not cleared:
        yield violation("ygg.ending.suppression/not_cleared")
    if committed > max(held, 0):
        yield violation("ygg.ending.suppression/too_many", dice=committed, held=held)
    if karma and not cleared:
        yield violation("ygg.ending.karma/not_cleared")


def roll_fate(runaway: int, initial: int, held: int, committed: int, karma: str | None, ref: Referee) -> Fate:
    if debt := sum(ref.roll(DEBT_DICE * -held, 6, "debt")):
        ref.step("ygg.factor.debt", missing=-held, rise=debt)
    if rolled := sum(ref.roll(committed, 6, "suppression")):
        ref.step("ygg.ending.suppression", dice=committed, amount=rolled)
    suppressed = suppression(rolled, is_sublimator(karma))
    if karma:
        key = "ygg.ending.karma/sublimator" if is_sublimator(karma) else "ygg.ending.karma"
        ref.step(key, karma=karma, amount=suppressed)
    final, aftereffect = final_runaway(runaway, debt, suppressed), None
    if final >= COLLAPSE_AT:
        aftereffect = _AFTEREFFECTS[ref.roll(1, 6, "aftereffect")[0] - 1]
        ref.step("ygg.ending.collapse", final=final, aftereffect=say(f"ygg.term/aftereffect_{aftereffect}"))
    start, kept = next_start(initial, final), kept_dice(held, committed)
    ref.step("ygg.ending.next_start", final=final, start=start, kept=kept)
    return Fate(
        debt_rise=debt,
        suppressed=suppressed,
        final_runaway=final,
        collapsed=aftereffect is not None,
        aftereffect=aftereffect,
        karma=karma,
        kept_dice=kept,
        next_runaway=start,
    )


def settle(end: Settlement, ref: Referee) -> SettlementResult:
    refuse(settlement_violations(end.held, end.suppression_dice, end.karma, end.cleared))
    ref.step("ygg.factor.earn", earned=end.earned, held=end.held)
    fate = roll_fate(end.runaway, end.initial_runaway, end.held, end.suppression_dice, end.karma, ref)
    key = "ygg.summary/collapsed" if fate.collapsed else "ygg.summary/settled"
    ref.summarize(key, final=fate.final_runaway, start=fate.next_runaway)
    return SettlementResult(**vars(fate), factor_dice_earned=end.earned, factor_dice=end.held)
