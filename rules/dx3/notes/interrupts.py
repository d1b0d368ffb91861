"""Fragments on stepping into another's action: covering, drawing it, countering, and changing its check."""

from dataclasses import replace

from ..clauses import (
    Counters,
    Covers,
    FailsCheck,
    Forbids,
    Redirects,
    SetsDie,
)
from .attacks import KINDS
from .draft import Draft, require
from .grammar import Match, fragment
from .numbers import recipient
from .sizes import AMOUNT, formula


@fragment(
    "(?:行動権?を?消費(?:なしで|せずに?)|行動済み?にならずに?|行動済み?でも)?(?:対象[をに])?カバーリング(?:を行う|を行える|する|可能)?"
)
def _cover(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target" and (not draft.window or draft.window.when == "before_damage"))
    draft.unconditional()
    draft.clauses = tuple(clause for clause in draft.clauses if clause is not draft.window)
    draft.declare_at("before_damage", "user", anyones=True)
    draft.add(Covers(type="cover"))


@fragment(
    "(?:このカバーリングによって、?)?(?:あなたは)?行動済み?にな(?:らず|らない)"
    "|(?:あなたが)?行動済み?でも(?:使用できる|使用可能|使用可|行える|可能|可)|行動(?:権)?(?:を消費しない|消費なし)"
)
def _free_cover(draft: Draft, found: Match) -> None:
    draft.amend(Covers)


@fragment(
    r"その攻撃の対象[をが](?:、|(?:対象:)?単体とし、)?あなた(?:ひとり|のみ)?(?:に|へと?)変更(?:する|できる|される)"
)
def _redirect(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.add(Redirects(type="redirect"))


@fragment("その攻撃では?、?あなたはカバーリングの対象にならない")
def _not_covered(draft: Draft, found: Match) -> None:
    draft.amend(Redirects)
    draft.add(Forbids(type="forbid", ban="be_covered"))


@fragment("リアクションを放棄(?:することで|し、代わりに|して)対象に(白兵|射撃)攻撃を行う")
def _strike_back(draft: Draft, found: Match) -> None:
    window = draft.window
    require(window and window.when == "attacked")
    draft.clauses = tuple(replace(clause, to="user") if clause is window else clause for clause in draft.clauses)
    draft.unconditional()
    draft.set(attack_kind=KINDS[found[1]])
    draft.add(Counters(type="counter", how="strike_back"))


@fragment(
    "(?:(?:リアクションとして)?(?:対象に)?(?:(白兵|射撃)|白兵攻撃か射撃)?攻撃を行(?:い|う)、?|^)対決に勝利した側の攻撃が命中する"
)
def _oppose(draft: Draft, found: Match) -> None:
    draft.unconditional()
    require(draft.window or not found[0].startswith("対決"))
    if not draft.window:
        draft.declare_at("attacked", "user")
    if found[1]:
        draft.set(attack_kind=KINDS[found[1]])
    draft.add(Counters(type="counter", how="oppose"))


@fragment(rf"(?:判定の)?(?:ダイス目|出目)の?(?:を?ひとつ|({AMOUNT})個)を?(10|1)に(?:変更する|変更|する)?")
def _set_die(draft: Draft, found: Match) -> None:
    to = recipient(draft, harmful=False)
    if not draft.window:
        draft.declare_at("dice_rolled", to)
    draft.unconditional()
    draft.add(SetsDie(type="set_die", face=int(found[2]), count=formula(found[1] or "1")), to=to)


@fragment("その(?:判定|攻撃)[はを](?:自動的に)?失敗(?:となる|にする|とする|する|させる)")
def _fail(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.add(FailsCheck(type="fail"), to=recipient(draft, harmful=True))
