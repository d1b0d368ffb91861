"""Fragments that go back to a modifier: to bound it, or to give it another amount in some case."""

from dataclasses import replace
from typing import Any

from ..clauses import Clause, Modifies, Stat
from .draft import Draft, negation, require
from .grammar import DOES, Match, fragment
from .numbers import STAT, STATS
from .sizes import AMOUNT, Unclear, formula, signed, size


@fragment(
    rf"(?:このエフェクト(?:による|の|での)|この効果による)?(?:クリティカル値の)?下限値?[はを:]?({AMOUNT})(?:に[なす]る|である)?"
)
def _floor(draft: Draft, found: Match) -> None:
    _bound(draft, "critical", floor=formula(found[1]))


def _bound(draft: Draft, stat: Stat, **bound: Any) -> None:
    changes = [one for one in draft.clauses if isinstance(one.what, Modifies) and one.what.stat == stat]
    require(len(changes) == 1)
    draft.unconditional()
    draft.clauses = tuple(
        replace(one, what=replace(one.what, **bound)) if one in changes else one for one in draft.clauses
    )


@fragment(
    "(クリティカル値|攻撃力|達成値)[はがを]([0-9]{1,2})(?:(?P<most>を上回|を超え|より大きくな)|未満にな|を下回|より小さくな|(?P<even>以下にな))"
    "(?:ることはない|らない|ない)"
)
def _never_past(draft: Draft, found: Match) -> None:
    _bound(draft, STATS[found[1]], **{"ceiling" if found["most"] else "floor": int(found[2]) + bool(found["even"])})


@fragment("現在のHPは(?:変化|増加|回復)しない")
def _only_the_maximum(draft: Draft, found: Match) -> None:
    require(draft.clauses and getattr(draft.clauses[-1].what, "stat", None) == "max_hp")


@fragment("全力移動には(?:影響しない|適用されない|効果がない)")
def _but_not_a_dash(draft: Draft, found: Match) -> None:
    last = draft.clauses[-1] if draft.clauses else None
    if not (last and isinstance(last.what, Modifies) and last.what.stat == "movement"):
        raise Unclear
    # A dash is twice a combat move, so that twice the change is undone.
    draft.unconditional()
    draft.clauses += (replace(last, what=Modifies(type="modify", stat="dash", amount=f"-2*({last.what.amount})")),)


def _last_modifier(draft: Draft, word: str | None) -> tuple[Clause, Modifies]:
    """The one that a sentence with a condition and a bare amount goes on from."""
    frame, last = draft.frame, draft.clauses[-1] if draft.clauses else None
    if not (last and isinstance(last.what, Modifies) and (not word or last.what.stat == STATS[word])):
        raise Unclear
    require(frame.pending and frame.given and not frame.span and not draft.own_action())
    require(word or sum(isinstance(clause.what, Modifies) for clause in draft.clauses) == 1)
    return last, last.what


def _add_like(draft: Draft, last: Clause, what: Modifies) -> None:
    only_if = (*last.only_if, *draft.seen_by(last.to, draft.frame.given))
    draft.add(what, when=last.when, to=last.to, only_if=only_if, lasts=last.lasts, once=last.once)


@fragment(
    rf"(?:({STAT})[をに]\+{AMOUNT}[個点]?ではなく|代わりに(?:({STAT})[をに])?|(?:({STAT})への|この)?修正値?[はを]|(?:この効果は)?({STAT})[をに](?=.*に変更)|この効果は)"
    rf"\+({AMOUNT})[個点]?(?:(?:する)?に変更{DOES}|に[なす]る|{DOES})"
)
def _instead(draft: Draft, found: Match) -> None:
    """Under one condition, another amount takes the place of the last."""
    last, what = _last_modifier(draft, found[1] or found[2] or found[3] or found[4])
    otherwise = draft.seen_by(last.to, negation(draft.frame.given))
    draft.clauses = (*draft.clauses[:-1], replace(last, only_if=(*last.only_if, *otherwise)))
    _add_like(draft, last, replace(what, amount=size(found[5])))


@fragment(rf"さらに([-+])({AMOUNT})[個点]?{DOES}")
def _further(draft: Draft, found: Match) -> None:
    last, what = _last_modifier(draft, None)
    require(what.stat != "reduction" or found[1] == "-")
    _add_like(
        draft, last, replace(what, amount=size(found[2]) if what.stat == "reduction" else signed(*found.groups()))
    )
