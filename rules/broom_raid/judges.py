"""The judge (ジャッジ): ability + 2D6, with each character's own critical and fumble values."""

from collections.abc import Collection, Iterator
from typing import Annotated, NamedTuple

from annotated_types import Interval, MaxLen

from ..core.errors import refuse
from ..core.model import Amount, DiceCount, Number, model
from ..core.referee import Referee
from ..core.wording import Phrase, Violation, say, violation
from .house_rules import HouseRules

CRITICAL_WORTH = 10
FUMBLE_WORTH = -10
ALL_SUMS = range(2, 13)

Sums = Annotated[tuple[Annotated[int, Interval(ge=2, le=12)], ...], MaxLen(11)]


class Chain(NamedTuple):
    """The dice of one judge."""

    throws: tuple[tuple[int, int], ...]
    """Each 2D6 in order: the criticals, then the throw that ended the chain."""
    criticals: int
    fumble: bool
    value: int
    """What the dice are worth: -10 on a fumble, else 10 for each critical plus the last throw."""


def roll_chain(
    critical_values: Collection[int], fumble_values: Collection[int], ref: Referee, purpose: str = "judge"
) -> Chain:
    """Roll 2D6 until the sum is not a critical. Only the first throw can fumble. It records no steps."""
    first, second = ref.roll(2, 6, purpose)
    throws = [(first, second)]
    if first + second in fumble_values:
        return Chain(tuple(throws), 0, True, FUMBLE_WORTH)
    while first + second in critical_values:
        first, second = ref.roll(2, 6, "critical")
        throws.append((first, second))
    criticals = len(throws) - 1
    return Chain(tuple(throws), criticals, False, CRITICAL_WORTH * criticals + first + second)


@model
class Judge:
    """A judge (ジャッジ) to roll."""

    ability: Number
    """The ability or combat value (能力値・戦闘値) that the judge starts from."""
    critical_values: Sums
    """The sums of 2D6 that are this character's criticals (Ｃ値)."""
    fumble_values: Sums
    """The sums of 2D6 that are this character's fumbles (Ｆ値)."""
    modifier: Number = 0
    """Added to the total unless the judge fumbles (修正)."""
    prana: DiceCount = 0
    """Prana (プラーナ) declared before the roll."""
    release_limit: Amount | None = None
    """The most prana that the character may put into one judge (解放力); null leaves it unchecked."""
    target: Number | None = None
    """The total to meet (目標値)."""
    opposed: bool = False
    """The target is the passive side's total in an opposed judge (対抗ジャッジ), so a tie fails."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    def succeeds(self, total: int) -> bool | None:
        if self.target is None:
            return None
        return total > self.target if self.opposed else total >= self.target


@model
class JudgeResult:
    """How a judge came out."""

    total: int
    """The total (達成値)."""
    criticals: int
    """How many criticals (クリティカル) were rolled."""
    fumble: bool
    """Whether the first throw was a fumble (ファンブル)."""
    success: bool | None
    """Whether the total met the target; null with no target."""


def prana_violations(judge: Judge, label: Phrase) -> Iterator[Violation]:
    if judge.release_limit is not None and judge.prana > judge.release_limit:
        yield violation("broom.judge.prana/limit", judge=label, prana=judge.prana, limit=judge.release_limit)


def endless_violations(
    critical_values: Collection[int], fumble_values: Collection[int], label: Phrase
) -> Iterator[Violation]:
    """For callers that cannot leave an endless chain to the dice budget."""
    if all(total in critical_values for total in ALL_SUMS) and any(total not in fumble_values for total in ALL_SUMS):
        yield violation("broom.judge.critical/endless", judge=label)


def make_judge(judge: Judge, label: Phrase, purpose: str, ref: Referee) -> JudgeResult:
    """Roll a judge already known to be legal. `label` names it in the steps."""
    chain = roll_chain(judge.critical_values, judge.fumble_values, ref, purpose)
    total = judge.ability + chain.value
    if chain.fumble:
        ref.step("broom.judge.fumble", judge=label, sum=sum(chain.throws[0]), ability=judge.ability, total=total)
    else:
        if chain.criticals:
            last = sum(chain.throws[-1])
            ref.step("broom.judge.critical", judge=label, count=chain.criticals, last=last, value=chain.value)
        prana = judge.prana
        if prana:
            if judge.house_rules.prana_dice:
                prana = sum(ref.roll(judge.prana, 6, "prana"))
            ref.step("broom.judge.prana", judge=label, prana=judge.prana, bonus=prana)
        total += judge.modifier + prana
        extras = "".join(f" {'+' if term > 0 else '−'} {abs(term)}" for term in (judge.modifier, prana) if term)
        ability = f"{judge.ability} + " if judge.ability else ""
        ref.step("broom.judge.roll", judge=label, sum=f"{ability}{chain.value}{extras}", total=total)
    if judge.opposed and total == judge.target:
        ref.step("broom.judge.roll/tie", total=total)
    return JudgeResult(total=total, criticals=chain.criticals, fumble=chain.fumble, success=judge.succeeds(total))


def total_in_words(result: JudgeResult) -> Phrase | int:
    if result.fumble:
        return say("broom.term/fumbled", total=result.total)
    return say("broom.term/critical", total=result.total, count=result.criticals) if result.criticals else result.total


def roll_judge(judge: Judge, ref: Referee) -> JudgeResult:
    label = say("broom.term/judge")
    refuse(prana_violations(judge, label))
    result = make_judge(judge, label, "judge", ref)
    total = total_in_words(result)
    if judge.target is None:
        ref.summarize("broom.summary/judge", total=total)
        return result
    outcome = say("broom.term/success" if result.success else "broom.term/failure")
    ref.summarize("broom.summary/judge_against", total=total, target=judge.target, outcome=outcome)
    return result
