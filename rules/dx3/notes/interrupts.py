"""Fragments on stepping into another's action: covering, drawing it, countering, and changing its check."""

from dataclasses import replace

from ..clauses import (
    Counters,
    Covers,
    Evades,
    FailsCheck,
    Forbids,
    Opposes,
    Redirects,
    Rerolls,
    SetsDie,
)
from .attacks import KINDS
from .draft import Draft, require
from .grammar import Match, fragment
from .numbers import recipient
from .sizes import AMOUNT, formula


@fragment(
    "(?:行動権?を?消費(?:なしで|しない、)|行動済みにならない、|行動済みでも)?(?:対象(?:[をに]|に対して))?カバーリング(?:を行う|できる|する)?"
)
def _cover(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target" and (not draft.window or draft.window.when == "before_damage"))
    draft.unconditional()
    if any(isinstance(clause.what, Covers) for clause in draft.clauses):
        return
    draft.clauses = tuple(clause for clause in draft.clauses if clause is not draft.window)
    draft.declare_at("before_damage", "user", anyones=True)
    draft.add(Covers(type="cover"))


@fragment(
    "(?:このカバーリング(?:によって|で|を行っても|は)は?)?(?:あなた[はが])?"
    "(?:行動済みには?ならない|行動済みで(?:あって)?も(?:使用|カバーリング)?できる|行動権?(?:[をは]消費しない|消費なし))"
)
def _free_cover(draft: Draft, found: Match) -> None:
    draft.amend(Covers)


@fragment(
    "(?:その)?攻撃の対象[をがは](?:(?:対象:)?単体に(?:する|変更し)、)?あなた(?:ひとり|のみ|1体){0,2}(?:(?:に|へと?)変更(?:する|できる|される)|に[すな]る)"
)
def _redirect(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.add(Redirects(type="redirect"))


@fragment("(?:[こそ]の攻撃(?:で|に対して)は?)?あなたはカバーリング(?:の対象にならない|されない|を受けられない)")
def _not_covered(draft: Draft, found: Match) -> None:
    draft.amend(Redirects)
    draft.add(Forbids(type="forbid", ban="be_covered"))


@fragment("リアクションを放棄(?:することで|し、(?:代わりに)?|して)(?:対象に)?(白兵|射撃)攻撃を行う")
def _strike_back(draft: Draft, found: Match) -> None:
    window = draft.window
    require(window and window.when == "attacked")
    draft.clauses = tuple(replace(clause, to="user") if clause is window else clause for clause in draft.clauses)
    draft.unconditional()
    draft.set(attack_kind=KINDS[found[1]])
    draft.add(Counters(type="counter", how="strike_back"))


@fragment(
    "(?:(?:リアクションとして)?(?:対象に)?(?:(白兵|射撃)|白兵攻撃か射撃)?攻撃を行う、?|^)対決に勝利した側の攻撃が命中する"
)
def _oppose(draft: Draft, found: Match) -> None:
    draft.unconditional()
    require(draft.window or not found[0].startswith("対決"))
    if not draft.window:
        draft.declare_at("attacked", "user")
    if found[1]:
        draft.set(attack_kind=KINDS[found[1]])
    draft.add(Counters(type="counter", how="oppose"))


@fragment(
    rf"(?:判定の)?(?:ダイスの?目|出目|ダイス)(?:のうち|から|の)?を?(?:ひとつ|({AMOUNT})個)(?:まで)?(?:の(?:出目|目))?を?(?:選択して|選択し、)?(10|1)に(?:変更)?(?:する|できる)?"
)
def _set_die(draft: Draft, found: Match) -> None:
    require(not draft.partners)
    to = recipient(draft, harmful=False)
    if not draft.window:
        draft.declare_at("dice_rolled", to)
    draft.unconditional()
    draft.add(SetsDie(type="set_die", face=int(found[2]), count=formula(found[1] or "1")), to=to)


@fragment("その(?:判定|攻撃|ドッジ|リアクション)[はを](?:自動的に|自動)?失敗(?:に[なす]る|する|させる)")
def _fail(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.add(FailsCheck(type="fail"), to=recipient(draft, harmful=True))


@fragment(
    "(?:その)?(?:(?:ドッジの?|命中)?判定(?:のダイス)?|ドッジ|ダイス)を(?:すべて)?(?:もう1回|1回のみ|1回)?(?:振り直|やり直)(?:す|させる|せる|すことできる)|(?:その)?判定を再度行う"
)
def _reroll(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.add(Rerolls(type="reroll"), to=recipient(draft, harmful=False))


@fragment(
    "その(?:攻撃の)?(?:判定の)?達成値を難易度(?:として|にする、|にして)(?:このエフェクトを組み合わせた)?判定を行う"
    "|あなたは対象の代わりに(?:リアクションとして)?ドッジを行う"
)
def _parry(draft: Draft, found: Match) -> None:
    require(draft.row.skills)
    draft.govern(Opposes(type="oppose"))


@fragment(
    "(?:これに|判定に)?成功(?:した場合|すれば|すると)、?(?:(?P<all>(?:その)?攻撃は失敗になる)|対象がドッジに成功したかのように回避する)"
)
def _parried(draft: Draft, found: Match) -> None:
    draft.amend(Opposes)
    draft.add(Evades(type="evade", everybody=bool(found["all"])), to="user" if found["all"] else "target")


@fragment(
    "その攻撃を(?:自動的に)?回避(?:する|できる)|その攻撃は(?:あなたに|対象に)?命中しない|ドッジに(?:自動的に)?成功(?:する|したものとして扱う)"
)
def _evade(draft: Draft, found: Match) -> None:
    require(draft.defends and draft.window)
    draft.unconditional()
    draft.add(Evades(type="evade"), to=recipient(draft, harmful=False))


@fragment("振り直した(?:結果|出目)[はを](?:常に)?(?:適用|使用|採用)(?:する|しなければならない)")
def _the_new_roll_stands(draft: Draft, found: Match) -> None:
    draft.amend(Rerolls)


@fragment("その攻撃の対象(?:に(あなた|対象)を(?:加える|追加する)|から(あなた|対象)を(?:外す|除外する))")
def _one_target_more_or_less(draft: Draft, found: Match) -> None:
    draft.unconditional()
    to = "user" if "あなた" in found[0] else draft.aimed_at
    draft.add(Redirects(type="redirect", how="add" if found[1] else "remove"), to=to)
