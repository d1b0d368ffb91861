"""What an effect will do, in our own words."""

from collections.abc import Iterator

from ...core.wording import Argument, Phrase, say
from ..clauses import AsksGm, Clause, Limited, Modifies, Quantity
from ..clauses.words import joined, phrase
from ..effects import Effect, Leveled, at_level
from ..terms import stem_of, word

_FLAGS = ("ignores_armor", "excludes_own_engagement", "fixed_level")


def summary(effect: Effect) -> Phrase:
    """Its fields that come from its text and its clauses, at its own level. What is left to the GM is not in it."""
    part = at_level(effect, 0)
    clauses = [clause for clause in (*_as_clauses(effect), *effect.clauses) if not isinstance(clause.what, AsksGm)]
    said: list[Argument] = [*_fields(part), *(clause.says(part.level) for clause in clauses)]
    if stem_of(effect.name) in ("warding", "resurrect"):
        said.append(say("dx3.note/built_in"))
    return say("dx3.note/says", text=joined(said, "then")) if said else say("dx3.note/nothing")


def _fields(part: Leveled) -> Iterator[Phrase]:
    effect = part.effect
    if kind := effect.attack_kind or effect.reaction_kind:
        yield say(f"dx3.note/{kind}")
    if effect.sets_target:
        yield say("dx3.note/sets_target", target=word(part.target("sets_target")))
    if effect.sets_range:
        yield say("dx3.note/sets_range", range=word(part.range("sets_range")))
    if effect.bare_hands:
        yield say("dx3.note/bare_hands", **{field: part.hands(field) for field in vars(effect.bare_hands)})
    if effect.locks:
        yield say("dx3.note/locks", fields=[word(field) for field in effect.locks])
    if effect.bars:
        yield say("dx3.note/bars", names=[phrase("name", name=name) for name in effect.bars])
    if not effect.combinable:
        yield say("dx3.note/alone")
    yield from (say(f"dx3.note/{flag}") for flag in _FLAGS if getattr(effect, flag))


def _as_clauses(effect: Effect) -> Iterator[Clause]:
    """Modifiers and limits are worded as the clauses that would say the same."""
    numbers = {name: value for name, value in vars(effect.modifiers).items() if value and name != "critical_floor"}
    if dice := numbers.pop("damage_dice", 0):
        numbers["damage"] = Quantity(d10=dice)
    for stat, amount in numbers.items():
        floor = effect.modifiers.critical_floor if stat == "critical" else None
        what = Modifies(type="modify", stat=stat, amount=amount, floor=floor)  # type: ignore[arg-type]
        on_others = effect.target != "self" and (
            effect.duration or not {"major", "reaction", "constant"} & {*effect.timings}
        )
        yield Clause(what=what, to="target" if on_others else "user", lasts=effect.duration)
    if limit := effect.use_limit:
        yield Clause(what=Limited(type="limit", per=limit.per, times=limit.times))
