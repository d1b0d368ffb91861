"""Fragments that qualify what an earlier sentence said: ただし、〜の場合、この効果は適用しない."""

from dataclasses import replace
from typing import Any

from ..clauses import (
    Clause,
    Condition,
    IfAtLeast,
    IfSkill,
    IfStanding,
    IfWeapon,
)
from .context import SPAN, SPANS
from .draft import Draft, doing, of_opponent, require
from .grammar import NAMES, THIS, Match, fragment, names_in
from .triggers import HAS_STATUS, MOVED, has_status


def _revise(draft: Draft, only_if: tuple[Condition, ...] = (), on_anyone: bool = False, **changes: Any) -> None:
    """A later sentence qualifies この効果. That is clear only where there is one modifier that it could mean."""
    staying = [clause for clause in draft.clauses if clause.what.stays]
    require(len({(clause.to, clause.lasts) for clause in staying}) == 1)
    require(on_anyone or not only_if or staying[0].to != "target")
    draft.unconditional()

    def revised(clause: Clause) -> Clause:
        added = of_opponent(only_if) if clause.to == "opponent" else only_if
        require(len(clause.only_if) < 5)
        return replace(clause, only_if=(*clause.only_if, *added), **changes)

    draft.clauses = tuple(revised(clause) if clause.what.stays else clause for clause in draft.clauses)


_VOID = "は?、?(?:この)?(?:エフェクトの)?(?:効果[はが])?(?:適用しない|適用されない|適用できない|受けられない|失われる|発揮されない|ない)"


@fragment(rf"(?:この|その)攻撃の対象が(?:対象:)?単体の場合{_VOID}")
def _not_on_one(draft: Draft, found: Match) -> None:
    _revise(draft, (replace(doing("single_target"), negated=True),))


@fragment("その攻撃の対象は単体でなければならない")
def _only_on_one(draft: Draft, found: Match) -> None:
    require(not draft.in_combo)
    _revise(draft, (doing("single_target"),))


@fragment(
    rf"{THIS}あなたが{HAS_STATUS}を受けている(?:間|場合)に?(?:のみ)?、?(?:適用される|適用する|効果がある|受けられる)"
)
def _only_while_suffering(draft: Draft, found: Match) -> None:
    _revise(draft, (has_status(found[1]),))


@fragment(rf"{THIS}あなたが{HAS_STATUS}を受けて(?:いる|(いない))(?:間は|場合){_VOID}")
def _not_while_suffering(draft: Draft, found: Match) -> None:
    _revise(draft, (replace(has_status(found[1]), negated=not found[2]),))


@fragment(rf"{THIS}あなたの行動値が([0-9]{{1,3}})未満の場合{_VOID}")
def _only_if_quick(draft: Draft, found: Match) -> None:
    _revise(draft, (IfAtLeast(type="at_least", figure="initiative", value=int(found[1])),))


@fragment(rf"{THIS}(?:その|この)ラウンド中、あなたが戦闘移動、全力移動、離脱を行った場合のみ効果を受けられる")
def _only_after_moving(draft: Draft, found: Match) -> None:
    _revise(draft, (IfStanding(type="standing", any_of=("moved",)),))


@fragment(rf"(?:あなたが)?[こそ]の(?:判定|攻撃)で({NAMES})で作成した武器を使用していない場合{_VOID}")
def _only_with_that_weapon(draft: Draft, found: Match) -> None:
    _revise(draft, (IfWeapon(type="weapon", any_of=names_in(found[1])),))


@fragment(rf"{THIS}(?:(?:1ラウンドに)?複数回(?:与えることで|使用した場合)、?)?(?:効果は)?(?:重複|累積)(?:する|可能|可)")
def _stacks(draft: Draft, found: Match) -> None:
    require(any(clause.lasts for clause in draft.clauses if clause.what.stays))
    draft.unconditional()
    draft.clauses = tuple(replace(one, stacks=bool(one.lasts and one.what.stays)) for one in draft.clauses)


@fragment(
    rf"{THIS}({SPAN})が終了するか、(?:対象が(?:攻撃|判定|メジャーアクション)を行う|効果[をが]適用(?:する|される))まで持続する"
)
def _until_used(draft: Draft, found: Match) -> None:
    require(any(clause.once for clause in draft.clauses))
    draft.unconditional()
    draft.clauses = tuple(replace(one, lasts=SPANS[found[1]]) if one.once else one for one in draft.clauses)


@fragment(f"対象が{MOVED}{_VOID}")
def _not_after_moving(draft: Draft, found: Match) -> None:
    _revise(draft, (IfStanding(type="standing", any_of=("moved",), negated=True),), on_anyone=True)


@fragment(
    f"{THIS}購入判定には(?:効果を発揮しない|効果がない|適用されない|適用しない|使用できない)|購入判定(?:には)?不可"
)
def _not_on_purchases(draft: Draft, found: Match) -> None:
    _revise(draft, (IfSkill(type="skill", any_of=("procure",), negated=True),), on_anyone=True)
