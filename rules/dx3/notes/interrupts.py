"""Fragments on stepping into another's action: covering, drawing it, countering, and changing its check."""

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
    Usable,
)
from .attacks import KINDS
from .context import SKILL
from .draft import Draft, doing, require
from .grammar import Match, fragment
from .numbers import recipient
from .sizes import AMOUNT, SKILLS, formula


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
    "(?:[こそ]の)?攻撃の対象[をがは](?:(?:対象:)?単体に(?:する|変更し)、)?あなた(?:ひとり|のみ|1体){0,2}(?:(?:に|へと?)変更(?:する|できる|される|し)|に[すな]る)"
)
def _redirect(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.add(Redirects(type="redirect"))


@fragment("(?:[こそ]の攻撃(?:で|に対して)は?)?あなたはカバーリング(?:の対象にならない|されない|を受けられない)")
def _not_covered(draft: Draft, found: Match) -> None:
    draft.amend(Redirects)
    draft.add(Forbids(type="forbid", ban="be_covered"))


@fragment(
    "リアクションを放棄(?:することで|し、(?:代わりに)?|して)(?:対象に|攻撃者に)?(?:対して)?(白兵|射撃)攻撃(?:を行う|できる)"
)
def _strike_back(draft: Draft, found: Match) -> None:
    window = draft.window
    require(window and window.when == "attacked")
    draft.amend_window(to="user")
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
    rf"(?:判定の)?(?:ダイスの?(?:出目|目)|出目|ダイス)(?:のうち|から|の)?を?(?:ひとつ|({AMOUNT})個)(?:まで)?(?:の(?:出目|目))?を?(?:選択して|選択し、)?(?:その(?:出目|目)を)?(10|1)(?:の目)?に(?:変更)?(?:する|できる)?"
)
def _set_die(draft: Draft, found: Match) -> None:
    require(not draft.partners)
    to = recipient(draft, harmful=False)
    if not draft.window:
        draft.declare_at("dice_rolled", to)
    draft.unconditional()
    draft.add(SetsDie(type="set_die", face=int(found[2]), count=formula(found[1] or "1")), to=to)


def _after_a_check(draft: Draft, found: Match) -> None:
    """Where the note names no moment, there is only the one."""
    if not draft.window and draft.timed("auto") and not (draft.frame.span or draft.frame.once or draft.joins):
        require(found[0].startswith(("判定", "その判定")))
        draft.declare_at("after_check", draft.frame.who or draft.aimed_at, draft.frame.scope)


@fragment(
    "(?:[こそ]の(?:判定|攻撃|ドッジ|リアクション)|判定)[はを]?(?:自動的に|自動|強制)?失敗(?:に[なす]る|する|させる|化)"
)
def _fail(draft: Draft, found: Match) -> None:
    _after_a_check(draft, found)
    draft.unconditional()
    draft.add(FailsCheck(type="fail"), to=recipient(draft, harmful=True))


@fragment(
    "(?:その)?(?:(?:ドッジの?|命中)?判定(?:のダイス)?|ドッジ|ダイス)を?(?:すべて)?(?:もう1回|1回のみ|1回)?(?:振り直|やり直)(?:す|させる|せる|すことできる|し(?:できる)?)"
    "|(?:その)?(?:ドッジの?|命中)?判定を(?:再度|もう1回)(?:行う|できる|行わせる)"
)
def _reroll(draft: Draft, found: Match) -> None:
    _after_a_check(draft, found)
    draft.unconditional()
    draft.add(Rerolls(type="reroll"), to=recipient(draft, harmful=False))


@fragment(
    "(?:その(?:攻撃の)?(?:判定の)?|対象の)達成値を難易度(?:として|にする、|にして|にした)(?:あなたは)?"
    f"(?:このエフェクト[をと]組み合わせた|〈(?P<skill>{SKILL})〉(?:で|の|による))?判定を行う"
    f"|(?:あなたは)?(?:対象と)?〈(?P<against>{SKILL})〉(?:で|による)(?:その攻撃と|対象と)?対決(?:を行う|する)"
    "|(?:あなた[はが]対象の代わりに|対象の代わりにあなたが)(?:リアクションとして)?(?P<dodge>ドッジ)(?:の?判定)?(?:を行う|できる)"
)
def _parry(draft: Draft, found: Match) -> None:
    skill = "dodge" if found["dodge"] else SKILLS.get(found["skill"] or found["against"])
    require(draft.window and (draft.row.skills or skill))
    if not draft.row.skills:
        draft.set(skills=(skill,))
    draft.govern(Opposes(type="oppose"))


@fragment(
    "(?:あなたが)?(?:これに|(?:[こそ]の)?(?:判定|ドッジ|対決)に)?(?:成功|勝利)(?:した(?:場合|時)|すれば|すると)、?"
    "(?:(?P<all>(?:その|対象の)?攻撃(?:は失敗(?:になる|する)|を失敗させる))|対象[がは](?:ドッジに成功した(?:かのように回避する|ものとして扱う|ことになる)?|その攻撃を回避する))"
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


@fragment("[こそ]の攻撃(?:の対象)?を(?:対象:)?単体に(?:変更する|する)$")
def _narrows_an_area(draft: Draft, found: Match) -> None:
    """The effect is then declared on the target that remains, and not on the attacker."""
    window = draft.window
    require(window and (window.when, window.to) == ("before_check", "target") and doing("area") in window.only_if)
    draft.amend_window(to="user", what=Usable(type="usable", anyones=True))
    draft.unconditional()
    draft.add(Redirects(type="redirect"), to="target")


@fragment("(?:攻撃の)?対象は(?:あらためて|改めて)選択(?:させる|する)")
def _picked_anew(draft: Draft, found: Match) -> None:
    draft.amend(Redirects)
