"""Fragments that qualify what an earlier sentence said: ただし、〜の場合、この効果は適用しない."""

from dataclasses import replace

from ..clauses import (
    Clause,
    Condition,
    IfSkill,
    IfStanding,
    IfWeapon,
    Marks,
    Modifies,
)
from .context import SPAN, SPANS
from .draft import USABLE, Draft, doing, of_opponent, require
from .grammar import NAMES, THIS, Match, fragment, names_in
from .sizes import Unclear
from .triggers import MOVED


def revise(draft: Draft, only_if: tuple[Condition, ...] = (), on_anyone: bool = False) -> None:
    """A later sentence qualifies この効果. That is clear only where there is one modifier that it could mean."""
    staying = [clause for clause in draft.clauses if clause.what.stays and not isinstance(clause.what, Marks)]
    require(len({(clause.to, clause.lasts) for clause in staying}) == 1)
    draft.unconditional()

    def revised(clause: Clause) -> Clause:
        require(len(clause.only_if) < 5)
        added = only_if if on_anyone and clause.to == "target" else draft.seen_by(clause.to, only_if)
        return replace(clause, only_if=(*clause.only_if, *added))

    draft.clauses = tuple(revised(clause) if clause in staying else clause for clause in draft.clauses)


_VOID = "は?、?(?:この)?(?:エフェクトの)?(?:効果[はが])?(?:適用しない|適用されない|適用できない|受けられない|失われる|発揮されない|ない)"


@fragment(rf"(?:この|その)攻撃の対象が(?:対象:)?単体の場合{_VOID}")
def _not_on_one(draft: Draft, found: Match) -> None:
    revise(draft, (replace(doing("single_target"), negated=True),))


@fragment(
    "その攻撃の対象は単体でなければならない|(?:対象:)?範囲のように対象以外のキャラクターを含めて攻撃する場合、この効果は適用しない"
)
def _only_on_one(draft: Draft, found: Match) -> None:
    require(not draft.in_combo)
    revise(draft, (doing("single_target"),))


@fragment(rf"{THIS}(?:その|この)ラウンド中、あなたが戦闘移動、全力移動、離脱を行った場合のみ効果を受けられる")
def _only_after_moving(draft: Draft, found: Match) -> None:
    revise(draft, (IfStanding(type="standing", any_of=("moved",)),))


@fragment(rf"(?:あなたが)?[こそ]の(?:判定|攻撃)で({NAMES})で作成した武器を使用していない場合{_VOID}")
def _only_with_that_weapon(draft: Draft, found: Match) -> None:
    revise(draft, (IfWeapon(type="weapon", any_of=names_in(found[1])),))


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
    revise(draft, (IfStanding(type="standing", any_of=("moved",), negated=True),), on_anyone=True)


@fragment(
    f"{THIS}購入判定には(?:効果を発揮しない|効果がない|適用されない|適用しない|使用できない)|購入判定(?:には)?不可"
)
def _not_on_purchases(draft: Draft, found: Match) -> None:
    revise(draft, (IfSkill(type="skill", any_of=("procure",), negated=True),), on_anyone=True)


@fragment(
    "(?:その(?:HP)?ダメージがエフェクトによるものでは?|アクション側が判定にエフェクトを使用してい)ない場合、このエフェクトは使用できない"
)
def _only_against_effects(draft: Draft, found: Match) -> None:
    window = draft.window
    if not window and (draft.timed("reaction") or "reaction_kind" in draft.fields):
        draft.govern(USABLE, only_if=of_opponent((doing("effects"),)))
        return
    if not (window and window.when == "before_hp_loss"):
        raise Unclear
    narrowed = replace(window, only_if=(*window.only_if, *of_opponent((doing("effects"),))))
    draft.clauses = tuple(narrowed if clause is window else clause for clause in draft.clauses)


@fragment(f"{THIS}(?:1回のHPダメージ|ひとつの判定|1回の判定)に複数回使用(?:した場合|でき)、効果[はが](?:重複|累積)する")
def _adds_up_in_one_action(draft: Draft, found: Match) -> None:
    """Copies add up only where they last, and these are used up by the action under way."""
    require(draft.window and draft.window.when == "before_hp_loss" and not any(one.lasts for one in draft.clauses))
    draft.clauses = tuple(
        replace(one, lasts="main_process", once=True, stacks=True) if isinstance(one.what, Modifies) else one
        for one in draft.clauses
    )
