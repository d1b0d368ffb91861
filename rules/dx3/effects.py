"""Effects (エフェクト) as the caller describes them, and their numbers at a level."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from ..core.errors import Invalid
from ..core.formula import evaluate, tidy
from ..core.model import MAX_POOL, Amount, Checked, DiceCount, Name, Named, Number, Prose, model
from .clauses import Clause, Clauses, Figures, check_fit
from .formulas import Formula as Formula
from .terms import (
    AttackKind,
    Count,
    Difficulty,
    EffectSkill,
    Meters,
    Range,
    RangeWord,
    ReactionKind,
    Syndrome,
    Target,
    TargetWord,
    Timing,
)

MAX_EFFECTS = 100

Level = Annotated[int, Interval(ge=1, le=100)]
Duration = Annotated[
    Literal["main_process", "round", "scene", "scenario"], Named("Dx3Duration", "How long an effect lasts (持続時間).")
]
Window = Annotated[
    Literal["before_check", "before_damage"],
    Named("Dx3Window", "A moment in an attack for auto actions: before its check (判定の直前) or its damage roll."),
]


@model
class Cost:
    """An encroachment cost (侵蝕値)."""

    fixed: Amount = 0
    """The flat part."""
    d10: Annotated[int, Interval(ge=0, le=MAX_POOL * MAX_EFFECTS)] = 0
    """How many d10 are added."""


@lru_cache(maxsize=1024)
def read_cost(cost: int | str) -> Cost:
    if isinstance(cost, int):
        return Cost(fixed=cost)
    found = re.fullmatch(r"([0-9]{1,4}) ?D ?10(?: ?\+ ?([0-9]{1,6}))?", " ".join(tidy(cost).upper().split()))
    if not found or int(found[1]) > MAX_POOL:
        raise Invalid("", "dx3.input/cost", limit=MAX_POOL)
    return Cost(fixed=int(found[2] or 0), d10=int(found[1]))


def _dice_cost(text: str) -> str:
    read_cost(text)
    return text


EffectCost = Annotated[
    Amount | Annotated[str, MaxLen(40), Checked(_dice_cost)],
    Named("Dx3EffectCost", "An encroachment cost (侵蝕値): an integer, or dice such as `4D10` or `1D10+2`."),
]


@model
class CountFormula:
    """A number of targets (n体) that may depend on the level."""

    count: Formula
    """How many at most; at least 1."""


@model
class MetersFormula:
    """A range in metres that may depend on the level."""

    meters: Formula
    """How far at most."""


EffectTarget = Annotated[TargetWord | CountFormula, Named("Dx3EffectTarget", "Whom an effect affects (対象).")]
EffectRange = Annotated[RangeWord | MetersFormula, Named("Dx3EffectRange", "How far an effect reaches (射程).")]


@model
class Modifiers:
    """What an effect adds."""

    attack: Formula = 0
    """Attack power (攻撃力)."""
    guard: Formula = 0
    """Guard value (ガード値)."""
    dice: Formula = 0
    """Dice in the check (ダイス)."""
    achievement: Formula = 0
    """The check's total (達成値)."""
    critical: Formula = 0
    """The critical value (クリティカル値); negative is better."""
    critical_floor: Formula | None = None
    """The lowest critical value that this effect allows (下限値)."""
    damage_dice: Formula = 0
    """Further d10 in the damage roll (ダメージロール)."""
    armor: Formula = 0
    """Armor (装甲値), while the effect lasts in a session."""
    initiative: Formula = 0
    """Initiative (行動値), while the effect lasts in a session."""


@model
class BareHandsFormula:
    """What an effect turns the bare hands (素手) into."""

    attack: Formula = 0
    """Attack power (攻撃力)."""
    guard: Formula = 0
    """Guard value (ガード値)."""
    accuracy: Formula = 0
    """Accuracy (命中)."""


@model
class BareHands:
    """The bare hands (素手) as a weapon."""

    attack: Number = 0
    """Attack power (攻撃力)."""
    guard: Number = 0
    """Guard value (ガード値)."""
    accuracy: Number = 0
    """Accuracy (命中)."""


@model
class UseLimit:
    """How often an effect may be used (使用回数)."""

    per: Literal["round", "scene", "scenario"]
    """The span in which uses are counted."""
    times: Formula = 1
    """How many uses in that span."""


@model
class RolledModifier:
    """A lasting modifier whose size is rolled when the effect is applied."""

    modifier: Literal["attack", "guard", "dice", "achievement", "armor", "initiative"]
    """What the roll is added to."""
    d10: DiceCount
    """How many d10."""


@model
class Effect:
    """An effect (エフェクト), with its data as printed in your book."""

    name: Name
    """Its name. Width, case and spaces do not count when names are compared."""
    syndrome: Syndrome | None = None
    """Its syndrome; null for a general effect (一般エフェクト)."""
    syndrome_unknown: bool = False
    """Whether a null `syndrome` means that nobody has said, rather than general. Rules on it are then unchecked."""
    level: Level = 1
    """The level taken (レベル), without the encroachment bonus."""
    max_level: Level | None = None
    """The printed maximum level (最大レベル)."""
    timings: Annotated[tuple[Timing, ...], Len(1, 8)]
    """When it may be declared (タイミング)."""
    skills: Annotated[tuple[EffectSkill, ...], MaxLen(20)] = ()
    """Its skills (技能): skills such as `melee` or `info:UGN`, abilities such as `body`, or `syndrome`. Empty is the dash."""
    difficulty: Difficulty | None = None
    """Its difficulty (難易度); null is the dash."""
    target: EffectTarget | None = None
    """Its target (対象); null is the dash."""
    sets_target: EffectTarget | None = None
    """The target that its text changes the combo's to (対象の変更)."""
    range: EffectRange | None = None
    """Its range (射程); null is the dash."""
    sets_range: EffectRange | None = None
    """The range that its text changes the combo's to (射程の変更)."""
    locks: Annotated[tuple[Literal["target", "range"], ...], MaxLen(2)] = ()
    """What no effect may change (変更不可)."""
    cost: EffectCost = 0
    """Its encroachment cost (侵蝕値)."""
    min_encroachment: Amount = 0
    """The encroachment that it needs (制限), such as 80, 100 or 120."""
    pure_only: bool = False
    """Whether only a pure breed may take it (制限:ピュアブリード)."""
    fixed_level: bool = False
    """Whether encroachment leaves its level alone (侵蝕率でレベルアップしない)."""
    combinable: bool = True
    """False if it must be used alone (組み合わせ不可)."""
    bars: Annotated[tuple[Name, ...], MaxLen(20)] = ()
    """Effects that it refuses to combine with. A name also covers that name followed by a colon and anything."""
    attack_kind: AttackKind | None = None
    """The attack that it makes (白兵攻撃, 射撃攻撃)."""
    reaction_kind: ReactionKind | None = None
    """The reaction that it makes (ドッジ, ガード)."""
    modifiers: Modifiers = Modifiers()
    """What it adds (修正)."""
    excludes_own_engagement: bool = False
    """Whether it cannot target anyone in the user's engagement (同エンゲージ不可)."""
    ignores_armor: bool = False
    """Whether its damage ignores armor (装甲無視)."""
    bare_hands: BareHandsFormula | None = None
    """What it turns the bare hands into (素手変更): for the scene, unless `duration` says otherwise."""
    use_limit: UseLimit | None = None
    """How often a session lets it be used (使用回数)."""
    duration: Duration | None = None
    """In a session, how long its modifiers stay on its targets (持続時間). Null modifies only the action at hand."""
    rolled: RolledModifier | None = None
    """In a session, a modifier that dice size when the effect is put on its targets."""
    window: Window | None = None
    """The moment at which a session's attacks wait for this auto action. Null is inferred from its modifiers."""
    traits: Annotated[tuple[Name, ...], MaxLen(4)] = ()
    """What other effects' texts call it, such as `エネミー`. A condition that names effects also matches these."""
    unread: bool = False
    """Whether its text may say more than these fields do (未読). A sheet's own figures for a combo then apply."""
    clauses: Clauses = ()
    """What else it does (効果). Clauses add to the fields above and never restate them, so a number goes in one or the
    other. `duration` does not govern them, and a `usable` clause's moment beats `window`."""
    notes: Prose = ""
    """Free text for people (効果); never read by the rules."""

    def __post_init__(self) -> None:
        if self.clauses:
            check_fit(self.clauses, self.timings)


@dataclass(slots=True)
class Leveled:
    """An effect at the level in force. Its methods raise `Invalid` for a formula that fails at this level."""

    effect: Effect
    level: int
    pointer: str = ""

    def value(self, formula: int | str, path: str, least: int | None = None) -> int:
        try:
            value = formula if isinstance(formula, int) else evaluate(formula, self.level)
        except Invalid as error:
            raise Invalid(self.pointer + path, error.phrase.key, **error.phrase.args) from None
        if least is not None and value < least:
            raise Invalid(self.pointer + path, "input/at_least", limit=least)
        return value

    def modifier(self, name: str) -> int:
        formula = getattr(self.effect.modifiers, name)
        return self.value(formula, f"/modifiers/{name}") if formula else 0

    def floor(self) -> int | None:
        return None if self.effect.modifiers.critical_floor is None else self.modifier("critical_floor")

    def target(self, field: str) -> Target | None:
        target: EffectTarget | None = getattr(self.effect, field)
        if not isinstance(target, CountFormula):
            return target
        count = self.value(target.count, f"/{field}/count", least=1)
        return "single" if count == 1 else Count(count=count)

    def range(self, field: str) -> Range | None:
        reach: EffectRange | None = getattr(self.effect, field)
        if not isinstance(reach, MetersFormula):
            return reach
        return Meters(meters=self.value(reach.meters, f"/{field}/meters", least=0))

    def hands(self, field: str) -> int:
        return self.value(getattr(self.effect.bare_hands, field), f"/bare_hands/{field}")

    def uses(self) -> int | None:
        limit = self.effect.use_limit
        return self.value(limit.times, "/use_limit/times") if limit else None

    def clauses(self, figures: Figures | None = None) -> list[Clause]:
        """Its clauses with plain numbers, given its user's."""
        settled = []
        for index, clause in enumerate(self.effect.clauses):
            try:
                settled.append(clause.settled(self.level, figures))
            except Invalid as error:
                raise Invalid(f"{self.pointer}/clauses/{index}/what", error.phrase.key, **error.phrase.args) from None
        return settled

    def check_formulas(self) -> None:
        self.clauses()
        for name in vars(self.effect.modifiers):
            self.modifier(name)
        for prefix in ("", "sets_"):
            self.target(prefix + "target")
            self.range(prefix + "range")
        for field in vars(self.effect.bare_hands) if self.effect.bare_hands else ():
            self.hands(field)
        self.uses()


def at_level(effect: Effect, bonus: int, pointer: str = "") -> Leveled:
    """The effect with the encroachment level bonus, which may pass its maximum (dx3.combo.level)."""
    return Leveled(effect, effect.level if effect.fixed_level else effect.level + bonus, pointer)
