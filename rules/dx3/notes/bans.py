"""Fragments on what an action may ignore, and on what a character cannot do."""

from typing import Any

from ..clauses import (
    Ban,
    ChangesTurn,
    Counters,
    Forbids,
    Ignores,
    Modifies,
    Permission,
    Permits,
    ReactsWith,
    RollsWith,
)
from .context import DAMAGE, SKILL, SOMEBODY, STATUS, narrow, statuses_in
from .draft import Draft, Frame, doing, of_opponent, require
from .grammar import DOES, Match, fragment
from .numbers import recipient
from .sizes import ABILITIES, SKILLS

_IGNORES = f"[をはも]?(?:すべて)?無視(?:して{DAMAGE}を(?:算出|計算|適用){DOES}|して{DAMAGE}を与え(?:られ)?る|{DOES})"


def _goes_with_what_lasts(draft: Draft) -> bool:
    """Outside a combo, a drawback with no span of its own lasts as long as what came before."""
    return bool(
        draft.timed("setup", "initiative", "minor") and draft.earlier and draft.earlier.span and not draft.frame.scope
    )


def _of_the_character(draft: Draft) -> None:
    """What holds for a character as a whole is not for the kind of action that the last clause was."""
    if draft.frame.spent and not draft.frame.once:
        narrow(draft)


def _grant(draft: Draft, permission: Permission) -> None:
    draft.stay(Permits(type="permit", permission=permission), recipient(draft, harmful=False))


@fragment(
    f"(?:対象の|相手の)?装甲値?{_IGNORES}|(?:対象の)?装甲値(?:[はを]適用(?:しない|されない|できない)|の影響を受けない|は無効(?:になる|である)?)|{DAMAGE}は装甲値(?:で|によって)は?(?:軽減|減少)(?:でき|され)ない"
)
def _ignores_armor(draft: Draft, found: Match) -> None:
    frame = draft.frame
    against_it = frame.who == "opponent" and frame.at_hand and draft.timed("major") and not draft.own_action()
    if (frame.spent or against_it) and not (frame.span or frame.once):
        draft.frame = frame = Frame(given=frame.given)
    require(frame.who != "opponent" and (frame.who != "target" or not draft.timed("major") or frame.once or frame.span))
    if frame.once and not frame.scope:
        frame.scope = (doing("attack"),)
    _grant(draft, "ignore_armor")


@fragment(
    "(?:(?:あなたが|対象が)?受けている)?(?:判定の)?ダイス(?:[をが]?(?:減少させる|減少する|減らす)効果|の?(?:ペナルティ|減少(?:効果)?))"
    f"(?:[をは]?(?:すべて)?(?:受けない|打ち消す|無効(?:にする|化する)?)|{_IGNORES})"
)
def _no_dice_penalties(draft: Draft, found: Match) -> None:
    _grant(draft, "ignore_dice_penalties")


@fragment(
    f"(?:現在)?(?:受けている)?(?:すべての)?バッドステータス(とダイスを(?:減らす|減少させる)効果|の効果|による不利な効果)(?:{_IGNORES}|を受けない)"
)
def _no_statuses(draft: Draft, found: Match) -> None:
    _of_the_character(draft)
    require(draft.frame.span or draft.timed("constant") or (draft.in_combo and draft.frame.at_hand))
    _grant(draft, "ignore_statuses")
    if "ダイス" in found[1]:
        _grant(draft, "ignore_dice_penalties")


@fragment(
    "(?:(?:リアクション|ガード|ガードを行ったものとしてダメージを算出)できない[やか、]?){1,3}(?:という)?(?:効果を持つ|効果の)?"
    "攻撃(?:に対して|であって|で|に)もガード(?:できる|を行ったり、ガード値を適用してダメージを算出できる)"
)
def _guards_anyway(draft: Draft, found: Match) -> None:
    _grant(draft, "guard_anyway")


@fragment(
    f"(?:[〈【](?:{SKILL})[〉】](?:ではなく|の代わりに)、?)?【?(肉体|感覚|精神|社会)】?(?:で|を使用して)判定(?:できる|を行う|する)?"
    "|(?:使用する)?能力値を【(肉体|感覚|精神|社会)】に変更(?:する|できる|して判定(?:できる|する|を行う))"
)
def _other_ability(draft: Draft, found: Match) -> None:
    ability: Any = ABILITIES[found[1] or found[2]]
    draft.stay(RollsWith(type="roll_with", ability=ability), recipient(draft, harmful=False))


_BANS: dict[str, Ban] = {"ドッジ": "dodge", "ガード": "guard", "リアクション": "react", "カバーリング": "be_covered"}
_LASTING_BANS: dict[str, Ban] = {
    "マイナーアクション": "minor", "メジャーアクション": "major", "攻撃": "attack", "離脱": "escape", "カバーリング": "cover",
    "飛行状態に": "fly",
}  # fmt: skip
_THE_OTHER_REACTION = {"ガード": "ドッジ", "ドッジ": "ガード"}


@fragment(
    "(?:攻撃のリアクションで|リアクション(?:として|で)|他のキャラクターは(?=カバーリングできない$))?"
    "(?:(ドッジ|ガード|リアクション|カバーリング)(?:[と、・やもか](ドッジ|ガード|カバーリング))?(?:[と、・やもか](カバーリング))?"
    "(?:を選択|の?判定)?(?:できない|(?P<passive>も?されない|(?<=カバーリング)(?:の対象にも?(?:なら|でき)ない|[をも]受けられない)))|(?P<but>ガード|ドッジ)のみ(?:選択)?できる)"
)
def _no_reaction(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if frame.spent and not frame.span:
        draft.frame = frame = Frame(given=frame.given)
    said_of_an_attack = found.string.endswith("攻撃は", 0, found.start()) and frame.pending
    if said_of_an_attack and frame.span and (frame.who or draft.aimed_at) == "user":
        frame.scope, frame.who = of_opponent(frame.scope), "opponent"
    if any(isinstance(clause.what, Counters) for clause in draft.clauses):
        # A strike back has no reaction to begin with.
        require(found[1] == "リアクション")
        frame.pending = False
        return
    for word in [_THE_OTHER_REACTION[found["but"]]] if found["but"] else filter(None, found.groups()[:3]):
        lasting = bool(frame.span or frame.once or _goes_with_what_lasts(draft)) and frame.who != "opponent"
        if lasting and not (frame.who or frame.scope or draft.in_combo) and draft.aimed_at == "user":
            frame.who = "user"
        require(frame.who and all(test.of == "opponent" for test in frame.scope) if lasting else frame.who != "user")
        require(not (lasting and (found["passive"] or found[0].startswith("他の"))))
        require(lasting or frame.who == "opponent" or draft.timed("major"))
        require(doing("effects") not in frame.scope)
        # Said of a character, it cannot cover. Said of an attack, its target cannot be covered.
        ban: Ban = "cover" if lasting and word == "カバーリング" else _BANS[word]
        draft.stay(Forbids(type="forbid", ban=ban), (lasting and frame.who) or "opponent")


@fragment(
    f"(?:(?:与える|与えた|この)?実?{DAMAGE}[はを])?(?:エフェクト(?:[やと、]アイテム)?(?:など)?(?:の効果)?(?:で|によって)は?|いかなる(?:方法|効果|手段)でも)?軽減(?:できない|されない)"
    f"|(?:対象は)?(?:エフェクトによる)?{DAMAGE}の軽減できない|{DAMAGE}を軽減するエフェクト[はを]使用できない"
)
def _no_reduction(draft: Draft, found: Match) -> None:
    require(draft.in_combo and not draft.frame.span and not set(draft.own_action()) - {doing("attack")})
    require(draft.frame.who != "user")
    draft.frame = Frame(at_hand=True, given=draft.frame.given)
    draft.stay(Forbids(type="forbid", ban="reduce_damage"), "opponent")


@fragment(
    "(?:このエフェクトに|この攻撃に)?は?(?:命中)?判定[はがを](?:ない|行わない|必要ない)、対象はリアクション(?:判定)?できない"
)
def _no_check(draft: Draft, found: Match) -> None:
    require(draft.row.difficulty != "opposed")


@fragment(
    "(?:タイミング:)?(オートアクションの)?エフェクト(?:[をは]?(?:使用でき|組み合わせられ)|(?P<react>(?:を使用した|による|を組み合わせた)(?:リアクション|ドッジやガード))でき)ない"
)
def _no_effects(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if found[1]:
        require((frame.span and frame.who) or frame.who == "opponent")
        draft.stay(Forbids(type="forbid", ban="auto_effects"), recipient(draft, harmful=True))
    else:
        require(frame.who == "opponent" and (found["react"] or doing("reaction") in frame.scope))
        draft.stay(Forbids(type="forbid", ban="reaction_effects"), "opponent")


@fragment(
    f"(?:対象の)?(?:装甲値[と、や・]ガード値|ガード値(?:[と、や・]装甲値)?)(?:{_IGNORES}|[をは]適用(?:できない|しない|されない))"
    f"|{DAMAGE}は(?:装甲値[と、や・]ガード値?|ガード値?(?:[と、や・]装甲値)?)(?:で|によって)は?(?:軽減|減少)(?:でき|され)ない"
)
def _ignores_guard(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not draft.frame.span and not draft.own_action())
    draft.frame = Frame(at_hand=True, given=draft.frame.given)
    if "装甲値" in found[0]:
        draft.stay(Permits(type="permit", permission="ignore_armor"), "user")
    draft.stay(Modifies(type="modify", stat="guard", amount=0, fixes=True), "opponent")


@fragment(f"(?:通常の)?{DAMAGE}(?:を与える|の)代わりに")
def _in_place_of_damage(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and draft.frame.when == "hit" and not draft.frame.given)
    draft.add(Forbids(type="forbid", ban="deal_damage"))
    draft.frame.pending = True


@fragment("(?:対象に)?攻撃を行う$")
def _some_attack(draft: Draft, found: Match) -> None:
    """A counter's kind of attack is its combo's, and the next sentence says how it is opposed."""
    require(draft.timed("reaction") and draft.window and not draft.frame.scope)
    draft.unconditional()


@fragment(
    "(?:[こそ]の|(?:このエフェクト[をと])?組み合わせた)攻撃(?:に対して|に|の(?=対象は))は?(?:対象は)?(?=ドッジ|ガード|リアクション)|対象は[こそ]の攻撃(?:に対して|に|を)"
)
def _against_this_attack(draft: Draft, found: Match) -> None:
    require(draft.in_combo or draft.window)
    require(
        not (draft.frame.who == "user" and draft.frame.pending) and not (draft.window and draft.window.to == "target")
    )
    require(not (draft.earlier and draft.earlier.span and found[0].startswith("その")))
    draft.frame = Frame(who="opponent", at_hand=True, pending=True, given=draft.frame.given)


@fragment(
    "(?:[こそ]の攻撃に対して)?カバーリングを行った(?:場合|キャラクター)(?:[も、は]|でも)ガード(?:を行ったものとしてダメージを算出|値[をは]適用)できない"
)
def _no_guard_for_cover(draft: Draft, found: Match) -> None:
    require(any(isinstance(one.what, Forbids) and one.what.ban in ("guard", "react") for one in draft.clauses))
    draft.unconditional()


@fragment(
    "(?:エンゲージからの?(?=離脱))?(マイナーアクション|メジャーアクション|攻撃|離脱|カバーリング|飛行状態に|移動|戦闘移動[と、やか]全力移動(?:[、とやか]離脱)?)できない"
)
def _lasting_ban(draft: Draft, found: Match) -> None:
    _of_the_character(draft)
    if not draft.frame.span and any(isinstance(clause.what, ChangesTurn) for clause in draft.clauses):
        draft.frame.span, draft.frame.who = "main_process", draft.aimed_at
    require((draft.frame.who or draft.aimed_at == "user") and (draft.frame.span or _goes_with_what_lasts(draft)))
    ban = _LASTING_BANS.get(found[1], "move")
    draft.stay(Forbids(type="forbid", ban=ban), recipient(draft, harmful=True))


_SAFE_FROM: dict[str, Ban] = {
    "(?:新たに)?(?:すべての|いかなる)?バッドステータス[をも]受けない": "take_statuses",
    "HP[をはが]?回復(?:できない|しない|されない)": "be_healed",
    "(?:装備している)?(?:アイテム|武器と防具|武器や防具)[はが](?:エフェクトの効果で)?破壊されない": "be_destroyed",
    "(?:攻撃|メジャーアクション)の対象に(?:ならない|されない)": "be_targeted",
    "(?:あなた以外のキャラクターが使用する|他の)?エフェクト(?:の効果)?(?:で|によって)対象(?:[、とや]射程)?[はを]変更されない"
    r"(?:\(カバーリングできる\))?": "be_retargeted",
    "移動させられ(?:ない|る効果[をも]受けない)": "be_moved",
    "エフェクト(?:の効果)?(?:で|によって)は?失敗(?:させられない|にならない|しない)": "be_failed",
    "素手(?:を除く|以外の)(?:すべての)?アイテム[はを](?:すべて)?(?:装備[、・も]?)?使用できない": "use_items",
}


@fragment("|".join(f"({words})" for words in _SAFE_FROM))
def _own_ban(draft: Draft, found: Match) -> None:
    ban = list(_SAFE_FROM.values())[(found.lastindex or 1) - 1]
    if ban not in ("be_failed", "be_retargeted"):
        _of_the_character(draft)
    require(
        draft.frame.span
        or draft.timed("constant")
        or ban in ("be_failed", "be_retargeted")
        or _goes_with_what_lasts(draft)
    )
    draft.stay(Forbids(type="forbid", ban=ban), recipient(draft, harmful=False))


@fragment("アイテムを通常(?:どお|通)りに?(?:扱うことできる|扱える|装備、使用できる|使用できる)")
def _items_anyway(draft: Draft, found: Match) -> None:
    _grant(draft, "items_anyway")


@fragment(f"(?:(?:{STATUS})[と、やか・]?){{1,5}}[をは]受けない")
def _safe_from_some(draft: Draft, found: Match) -> None:
    _of_the_character(draft)
    require(draft.frame.span or draft.timed("constant"))
    statuses = statuses_in(found[0])
    draft.stay(Forbids(type="forbid", ban="take_statuses", statuses=statuses), recipient(draft, harmful=False))


@fragment(
    f"同じエンゲージ(?:の{SOMEBODY})?(?:も対象に|に対して(?:も)?(?:使用|攻撃)|にも(?:使用|攻撃)|も攻撃|に対しても)できる"
    f"|同じエンゲージの{SOMEBODY}(?:を対象に|に対して攻撃)できない(?:と記載された|という)?(?:エフェクト|武器)で(?:あって)?も(?:同じエンゲージに対して)?使用できる"
)
def _own_engagement_anyway(draft: Draft, found: Match) -> None:
    _grant(draft, "own_engagement")


@fragment(
    f"隠密状態の{SOMEBODY}(?:[をも]|であっても|でも)(?:(?:メジャーアクションの|攻撃の)?対象に(?:選択)?|攻撃)できる",
    leads=True,
)
def _finds_the_hidden(draft: Draft, found: Match) -> None:
    _grant(draft, "find_hidden")


@fragment(
    f"(?:[こそ]の)?カバーリングは(?:視界内の|(?:あなたと)?(?:別の|他の|異なる)エンゲージ(?:の|にいる)|同じエンゲージにいない){SOMEBODY}(?:に(?:対して)?も?|[をも]対象に)できる"
)
def _covers_afar(draft: Draft, found: Match) -> None:
    _grant(draft, "cover_afar")


@fragment(
    f"(?:あなたの〈(?:{SKILL})〉と)?対象[のは]〈({SKILL})〉(?:との?|で|による)(?:対決|リアクション)(?:を行う|する)|(?<=[はを])〈({SKILL})〉で(?:行わなければならない|判定しなければならない|(?:行う|判定する)$)"
)
def _opposed_by(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and draft.row.difficulty == "opposed" and (found[1] or draft.frame.who == "opponent"))
    require(not draft.frame.span and not draft.frame.given and draft.frame.when == "use")
    skill: Any = SKILLS[found[1] or found[2]]
    draft.frame = Frame()
    draft.add(ReactsWith(type="react_with", skill=skill), to="opponent")


@fragment(
    "(?:あなたが)?(?:(?:[こそ]の)?(?:対決|判定)に)?勝利(?:した(?:場合|時)|すると|すれば)、?(?=(?:[こそ]の(?:ラウンド|シーン)の間、)?対象)(?!.*あなた[のは])"
)
def _on_winning(draft: Draft, found: Match) -> None:
    """An opposed effect works on its target only then in any case."""
    require(any(isinstance(clause.what, ReactsWith) for clause in draft.clauses))
    draft.frame = Frame(who="target", pending=True)


@fragment(
    "制限:N%の(?:すべての)?エフェクトを(?:あなたの)?侵蝕率(?:がN%未満でも|に(?:かか|関)わらず、?)(?:組み合わせられる|使用できる)"
)
def _whatever_the_encroachment(draft: Draft, found: Match) -> None:
    _grant(draft, "ignore_restriction")


@fragment(f"(?:(?:{STATUS})[と、やか・]?){{1,5}}(?:の|による)(?:不利な)?効果(?:{_IGNORES}|[をは]受けない)")
def _no_effect_from_some(draft: Draft, found: Match) -> None:
    _of_the_character(draft)
    require(draft.frame.span or draft.timed("constant"))
    statuses = statuses_in(found[0])
    draft.stay(Permits(type="permit", permission="ignore_statuses", statuses=statuses), recipient(draft, harmful=False))


@fragment(f"(?:対象の)?エフェクト(?:の効果)?(?:で(?:得た|得ている|上昇した)|による)装甲値{_IGNORES}")
def _ignores_armor_from_effects(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(
        draft.timed("major")
        and frame.when == "use"
        and not (frame.span or frame.once or frame.given or draft.own_action())
    )
    draft.add(Ignores(type="ignore", stat="armor"), to="target")
