"""Fragments on what an action may ignore, and on what a character cannot do."""

from typing import Any

from ..clauses import (
    Ban,
    ChangesTurn,
    Counters,
    Forbids,
    Modifies,
    Permission,
    Permits,
    RollsWith,
)
from .context import SKILL
from .draft import Draft, Frame, doing, require
from .grammar import CANNOT, Match, fragment
from .numbers import recipient
from .sizes import ABILITIES


def _goes_with_what_lasts(draft: Draft) -> bool:
    """Outside a combo, a drawback with no span of its own lasts as long as what came before."""
    return bool(
        draft.timed("setup", "initiative", "minor") and draft.earlier and draft.earlier.span and not draft.frame.scope
    )


def _grant(draft: Draft, permission: Permission) -> None:
    draft.stay(Permits(type="permit", permission=permission), recipient(draft, harmful=False))


@fragment("(?:対象の)?装甲値?[をは]?無視(?:して(?:HP)?ダメージを(?:算出(?:する|し|できる)|与える)|する|できる|し)?")
def _ignores_armor(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if frame.spent and not (frame.span or frame.once):
        draft.frame = frame = Frame(given=frame.given)
    require(frame.who != "opponent")
    if frame.once and not frame.scope:
        frame.scope = (doing("attack"),)
    _grant(draft, "ignore_armor")


@fragment(
    "(?:(?:あなたが|対象が)?受けている、?)?(?:判定の)?ダイスを?(?:減少させる|減らす)効果を(?:すべて)?(?:受けない|無視する|打ち消す)|ダイス(?:ペナルティ|減少)を?(?:無効|無視)"
)
def _no_dice_penalties(draft: Draft, found: Match) -> None:
    _grant(draft, "ignore_dice_penalties")


@fragment(
    "(?:現在)?(?:受けている)?バッドステータス(とダイスを減らす効果|の効果)を(?:すべて)?(?:無視(?:する|できる)|受けない)"
)
def _no_statuses(draft: Draft, found: Match) -> None:
    require(draft.frame.span)
    _grant(draft, "ignore_statuses")
    if "ダイス" in found[1]:
        _grant(draft, "ignore_dice_penalties")


@fragment(
    "(?:(?:リアクションを行えない|ガードを行えない|ガードを行ったものとしてダメージを算出できない)[や、]?){2,3}(?:効果を持つ)?"
    "攻撃に対しても、?ガードを(?:行える|行ったり、ガード値を適用してダメージを算出できる)"
)
def _guards_anyway(draft: Draft, found: Match) -> None:
    _grant(draft, "guard_anyway")


@fragment(
    f"(?:[〈【](?:{SKILL})[〉】](?:ではなく|の代わりに))?【?(肉体|感覚|精神|社会)】?で判定(?:を行える|を行う|できる|する|可能|可)?"
)
def _other_ability(draft: Draft, found: Match) -> None:
    ability: Any = ABILITIES[found[1]]
    draft.stay(RollsWith(type="roll_with", ability=ability), recipient(draft, harmful=False))


_BANS: dict[str, Ban] = {"ドッジ": "dodge", "ガード": "guard", "リアクション": "react", "カバーリング": "be_covered"}


@fragment(
    rf"(?:攻撃のリアクションで|リアクションとして)?(ドッジ|ガード|リアクション|カバーリング)(?:(?:[と、・やも]|、?および)(ドッジ|ガード|カバーリング))?"
    rf"(?:{CANNOT}|を選択できない|(?<=カバーリング)されない)"
)
def _no_reaction(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if frame.spent and not frame.span:
        draft.frame = frame = Frame(given=frame.given)
    if any(isinstance(clause.what, Counters) for clause in draft.clauses):
        # A strike back has no reaction to begin with.
        require(found[1] == "リアクション")
        frame.pending = False
        return
    for word in filter(None, found.groups()):
        lasting = bool(frame.span or frame.once or _goes_with_what_lasts(draft)) and frame.who != "opponent"
        require(
            frame.who and word != "カバーリング" and all(test.of == "opponent" for test in frame.scope)
            if lasting
            else frame.who != "user"
        )
        require(lasting or frame.who == "opponent" or draft.timed("major"))
        draft.stay(Forbids(type="forbid", ban=_BANS[word]), (lasting and frame.who) or "opponent")


@fragment(
    "(?:与える|与えた)?(?:実|HP)?ダメージは、?(?:エフェクトの効果で|いかなる方法でも)?軽減(?:できない|されない)|軽減不可"
)
def _no_reduction(draft: Draft, found: Match) -> None:
    require(draft.in_combo and not draft.frame.span and not set(draft.own_action()) - {doing("attack")})
    draft.frame = Frame(at_hand=True, given=draft.frame.given)
    draft.stay(Forbids(type="forbid", ban="reduce_damage"), "opponent")


@fragment("このエフェクトに命中判定はなく、?対象はリアクション(?:判定)?を行えない")
def _no_check(draft: Draft, found: Match) -> None:
    require(draft.row.difficulty != "opposed")


@fragment("(?:タイミング:)?(オートアクションの)?エフェクト[をは](?:使用でき|組み合わせられ)(?:ない|なくなる)")
def _no_effects(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if found[1]:
        require((frame.span and frame.who) or frame.who == "opponent")
        draft.stay(Forbids(type="forbid", ban="auto_effects"), recipient(draft, harmful=True))
    else:
        require(frame.who == "opponent" and doing("reaction") in frame.scope)
        draft.stay(Forbids(type="forbid", ban="reaction_effects"), "opponent")


@fragment("(?:対象の)?(?:(装甲値)(?:と|、|および))?ガード値を無視(?:して(?:HP)?ダメージを算出する|する)")
def _ignores_guard(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not draft.frame.span and not draft.own_action())
    draft.frame = Frame(at_hand=True, given=draft.frame.given)
    if found[1]:
        draft.stay(Permits(type="permit", permission="ignore_armor"), "user")
    draft.stay(Modifies(type="modify", stat="guard", amount=0, fixes=True), "opponent")


@fragment("(?:通常の)?ダメージを与える代わりに")
def _in_place_of_damage(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and draft.frame.when == "hit" and not draft.frame.given)
    draft.add(Forbids(type="forbid", ban="deal_damage"))
    draft.frame.pending = True


@fragment("(?:対象に)?攻撃を行う$")
def _some_attack(draft: Draft, found: Match) -> None:
    """A counter's kind of attack is its combo's, and the next sentence says how it is opposed."""
    require(draft.timed("reaction") and draft.window and not draft.frame.scope)
    draft.unconditional()


@fragment("(?:この|その)攻撃に(?:は|対して[は、]?)?(?:対象は)?(?=ドッジ|ガード|リアクション)|対象はこの攻撃に対して")
def _against_this_attack(draft: Draft, found: Match) -> None:
    require(draft.in_combo or draft.window)
    require(not (draft.earlier and draft.earlier.span and found[0].startswith("その")))
    draft.frame = Frame(who="opponent", at_hand=True, pending=True, given=draft.frame.given)


@fragment("(?:[こそ]の攻撃に対して)?カバーリングを行った場合[も、]ガードを行ったものとしてダメージを算出できない")
def _no_guard_for_cover(draft: Draft, found: Match) -> None:
    require(any(isinstance(one.what, Forbids) and one.what.ban in ("guard", "react") for one in draft.clauses))
    draft.unconditional()


@fragment(f"(マイナーアクション|攻撃|移動|戦闘移動(?:と|、|および)全力移動(?:、離脱)?){CANNOT}")
def _lasting_ban(draft: Draft, found: Match) -> None:
    if not draft.frame.span and any(isinstance(clause.what, ChangesTurn) for clause in draft.clauses):
        draft.frame.span, draft.frame.who = "main_process", draft.aimed_at
    require(draft.frame.who and (draft.frame.span or _goes_with_what_lasts(draft)))
    ban: Ban = "minor" if "マイナー" in found[1] else "attack" if found[1] == "攻撃" else "move"
    draft.stay(Forbids(type="forbid", ban=ban), recipient(draft, harmful=True))


_SAFE_FROM: dict[str, Ban] = {
    "(?:新たに)?(?:すべての|あらゆる)?バッドステータスを受け(?:ない|ず|なくなる)": "take_statuses",
    "移動させられ(?:ない|る効果[をも]受けない)": "be_moved",
    "(?:エフェクトの効果で)失敗させることはできない": "be_failed",
    "素手(?:を除く|以外の)アイテムはすべて装備、使用不可となる": "use_items",
}


@fragment("|".join(f"({words})" for words in _SAFE_FROM))
def _own_ban(draft: Draft, found: Match) -> None:
    ban = list(_SAFE_FROM.values())[(found.lastindex or 1) - 1]
    require(draft.frame.span or draft.timed("constant") or ban == "be_failed")
    draft.stay(Forbids(type="forbid", ban=ban), recipient(draft, harmful=False))


@fragment("アイテムを通常(?:どお|通)り(?:扱うことができる|扱える|装備、使用できる)")
def _items_anyway(draft: Draft, found: Match) -> None:
    _grant(draft, "items_anyway")
