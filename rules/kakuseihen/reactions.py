"""Answering an attack (リアクション): evasion values, and what a dodge or a defense comes to."""

from typing import Annotated, Literal

from ..core.errors import Invalid
from ..core.model import Named, Number, model
from ..core.referee import Referee
from ..core.wording import say
from .checks import CheckOutcome, succeeded
from .damage import DodgeFumble
from .gear import AttackKind
from .house_rules import HouseRules

EVASION_CUT = 10

ReactionKind = Annotated[
    Literal["dodge", "defend", "dodge_counter"],
    Named("KakuseihenReactionKind", "A reaction (リアクション): 回避, 防御 or 回避/反撃."),
]


@model
class Defense:
    """What a reaction came to (リアクションの結果)."""

    avoided: bool = False
    """Whether the attack misses."""
    dodge_fumble: DodgeFumble | None = None
    """What a fumbled dodge makes of the hit."""
    guard: int = 0
    """What a defend skill adds to defense (防御点)."""
    strikes_back: bool = False
    """A dodge/counter (回避/反撃) succeeded, so its skill strikes the attacker."""
    may_counter: bool = False
    """A dodge or a defense was made, so a counter skill (反撃) may follow."""


def evasion(kind: AttackKind, book_value: int, ref: Referee) -> int:
    ref.step("smt.reaction.evasion", kind=say(f"smt.term/{kind}"), book=book_value, value=book_value - EVASION_CUT)
    return book_value - EVASION_CUT


def reaction_penalty(kind: ReactionKind, advanced: int, ref: Referee) -> int:
    if advanced:
        ref.step("smt.reaction.advanced/defend" if kind == "defend" else "smt.reaction.advanced", penalty=advanced)
    return 0 if kind == "defend" else advanced


def dodge_is_open(critical: bool, outcome: CheckOutcome, defense: Defense, house_rules: HouseRules) -> bool:
    """A plain success avoided a critical attack, and the table has not said whether it may."""
    return critical and defense.avoided and outcome != "critical" and house_rules.critical_needs_critical_dodge is None


def settle_reaction(
    kind: ReactionKind,
    reading: int | None,
    outcome: CheckOutcome,
    guard: int,
    critical: bool,
    house_rules: HouseRules,
    ref: Referee,
) -> Defense:
    """`critical` is the attack's."""
    if kind == "defend":
        if succeeded(outcome):
            ref.step("smt.reaction.resolve/defended", guard=guard)
        return Defense(guard=guard * succeeded(outcome), may_counter=True)
    avoided = succeeded(outcome)
    if avoided and critical and outcome != "critical" and house_rules.critical_needs_critical_dodge:
        ref.step("smt.check.doubles/needs_critical")
        avoided = False
    ref.step("smt.reaction.resolve/dodged" if avoided else "smt.reaction.resolve/not_dodged")
    fumble: DodgeFumble | None = None if outcome != "fumble" else "power" if reading == 99 else "heavy"
    defense = Defense(
        avoided=avoided,
        dodge_fumble=fumble,
        strikes_back=avoided and kind == "dodge_counter",
        may_counter=kind == "dodge",
    )
    if dodge_is_open(critical, outcome, defense, house_rules):
        ref.step("smt.check.doubles/open_dodge")
    return defense


@model
class EvasionQuestion:
    """Evasion values as the rulebook computes them (従来の回避値). Give any of the three."""

    melee: Number | None = None
    """The book's melee evasion (格闘回避)."""
    ranged: Number | None = None
    """The book's ranged evasion (射撃回避)."""
    magic: Number | None = None
    """The book's magic evasion (魔法回避), which is mind (精神力)."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    def __post_init__(self) -> None:
        if self.melee is None and self.ranged is None and self.magic is None:
            raise Invalid("", "smt.input/no_evasion")


@model
class EvasionResult:
    """The values to dodge with (回避値); null where none was given."""

    melee: int | None
    """Melee evasion (格闘回避)."""
    ranged: int | None
    """Ranged evasion (射撃回避)."""
    magic: int | None
    """Magic evasion (魔法回避)."""


def count_evasion(question: EvasionQuestion, ref: Referee) -> EvasionResult:
    book: dict[AttackKind, int | None] = {"melee": question.melee, "ranged": question.ranged, "magic": question.magic}
    values = {kind: evasion(kind, value, ref) for kind, value in book.items() if value is not None}
    parts = [say("smt.summary/evasion", kind=say(f"smt.term/{kind}"), value=value) for kind, value in values.items()]
    ref.summarize("smt.summary/plain", text=parts)
    return EvasionResult(melee=values.get("melee"), ranged=values.get("ranged"), magic=values.get("magic"))
