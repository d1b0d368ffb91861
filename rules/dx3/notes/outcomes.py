"""Fragments on what happens to a character: statuses, HP, encroachment, moves, turns and effects."""

import re
from dataclasses import replace
from typing import Any

from ...core.model import MAX_NUMBER
from ..clauses import (
    STATUSES,
    ChangesWealth,
    Cures,
    Dispels,
    Downs,
    Encroaches,
    ForcesImpulse,
    Heals,
    Hurts,
    Inflicts,
    Quantity,
    Revives,
)
from .context import DAMAGE, STATUS, STATUS_IDS, statuses_in
from .draft import Draft, Frame, Who, require
from .grammar import DOES, Match, fragment, names_in
from .sizes import AMOUNT, NAME, formula, signed, size

_UP_TO = rf"(?:\(最大で?({AMOUNT})点?(?:まで)?\))?"
_RANK = rf"(?:\((?:ランク:?)?(?P<inside>{AMOUNT})\)|(?:ランク)?(?P<after>{AMOUNT}))?"


def _forget_scope(draft: Draft) -> None:
    """A status or healing after a lasting modifier is not limited as the modifier is."""
    if draft.frame.spent:
        draft.frame.scope, draft.frame.once = (), False


@fragment(
    rf"(?:ランク:?(?P<before>{AMOUNT})の|(?P<ranked>{AMOUNT})ランクの|(?P<of_user>あなた(?:への|に対する)(?=憎悪)))?"
    rf"(?P<status>{STATUS})(?P<user>(?<=憎悪)(?::あなた|\((?:憎悪の)?(?:対象[は:])?あなた\)))?{_RANK}"
    r"(?P<verb>[をも]?(?:すべて|同時に|それぞれ)?与え(?:られ)?る|[をも](?:すべて)?受ける|(?:状態)?に[なす]る|する|(?=[と、・&/か]|を選択して|$))と?"
)
def _inflict(draft: Draft, found: Match) -> None:
    frame, verb = draft.frame, found["verb"]
    gives = "与" in verb or "にする" in verb or frame.when in ("hit", "damage_dealt")
    require(frame.who or gives or draft.aimed_at == "user")
    require(not ("与" in verb and frame.who == "user") or draft.aimed_at == "user")
    # Alone, a status's name may be the impulse that the effect belongs to.
    listed = frame.spent and draft.aimed_at == "user" and found.string.endswith("&", 0, found.start())
    require(verb or frame.who or frame.when != "use" or found[0].endswith("と") or listed)
    rank = found["before"] or found["ranked"] or found["inside"] or found["after"]
    status: Any = STATUS_IDS[found["status"]]
    _forget_scope(draft)
    if frame.at_hand and frame.when == "use" and not draft.own_action():
        frame.scope = ()
    what = Inflicts(
        type="inflict", status=status, rank=formula(rank or "1"), hates_user=bool(found["user"] or found["of_user"])
    )
    alone = draft.aimed_at == "user" and frame.when == "use" and draft.timed("setup", "initiative", "minor")
    draft.happen(what, "target" if gives and not alone else "user")


@fragment(
    rf"(?:[こそ]の)?(?:邪毒の|邪毒(?:の|を(?:選択した|与える|与えた))場合、?(?:その)?)?ランク[はを:]?(?:このエフェクトの)?({AMOUNT})(?:に[なす]る|である|に等しい|と(?:同じ|等しい))?"
)
def _rank(draft: Draft, found: Match) -> None:
    taints = [clause for clause in draft.clauses if isinstance(clause.what, Inflicts) and clause.what.status == "taint"]
    require(len(taints) == 1)
    draft.unconditional()
    ranked = replace(taints[0], what=Inflicts(type="inflict", status="taint", rank=formula(found[1])))
    draft.clauses = tuple(ranked if clause is taints[0] else clause for clause in draft.clauses)


@fragment(
    "(?:[こそ]の)?憎悪の対象は(?:(あなた(?:に[なす]る|である|(?!が)))|(?:シーン(?:に登場している|内の)キャラクター(?:の中)?から)?あなたが(?:シーン内(?:から)?|任意に|自由に|を?ひとり){0,3}(?:選択|決定)(?:する|できる))"
)
def _hated(draft: Draft, found: Match) -> None:
    draft.amend(Inflicts, hates_user=bool(found[1]))


@fragment(
    rf"(?:現在)?(?:受けている|受けた)?(?:(?P<but>{STATUS})(?:以外の|を除く)|暴走を含む)?(?:すべての|任意の)?バッドステータス(?:のうち|の中|から)?[をが]?"
    rf"(?:すべて|全|(?P<one>ひとつ)|(?P<count>{AMOUNT})[個つ](?:まで)?を?)?(?:選択して|選択し、)?(?:(?:回復|解除){DOES}|(?<=すべて)打ち消す)"
    rf"|(?:受けている)?(?P<only>(?:(?:{STATUS})[と、・]?){{1,5}})を?(?:すべて)?(?:回復|解除){DOES}"
)
def _cure(draft: Draft, found: Match) -> None:
    require(not found[0].startswith("受けた") or (draft.window and draft.window.when == "status_taken"))
    statuses = statuses_in(found["only"] or "")
    if found["but"]:
        statuses = tuple(status for status in STATUSES if status != STATUS_IDS[found["but"]])
    count = 1 if found["one"] else formula(found["count"]) if found["count"] else None
    _forget_scope(draft)
    draft.happen(Cures(type="cure", statuses=statuses, count=count), _beneficiary(draft))


@fragment(
    "(?:複数のバッドステータスを受け(?:た|ている)場合、)?(?:(?:どのバッドステータス|どれ)を回復するか|回復するバッドステータス)は(?:あなた|対象)が(?:任意に)?(?:決定|選択)(?:する|できる)"
)
def _which_statuses(draft: Draft, found: Match) -> None:
    draft.amend(Cures)


@fragment(f"({STATUS})[はを]回復(?:できない|しない|されない)")
def _but_one_status(draft: Draft, found: Match) -> None:
    require(any(isinstance(clause.what, Cures) and not clause.what.statuses for clause in draft.clauses))
    draft.amend(Cures, statuses=tuple(status for status in STATUSES if status != STATUS_IDS[found[1]]))


def _beneficiary(draft: Draft) -> Who:
    """Who is healed where the note does not say: in an attack, it is not the victim."""
    if draft.frame.when != "use" or (draft.window and draft.window.when in ("damage_dealt", "dodged")):
        return "user"
    require(draft.frame.who or draft.aimed_at == "user" or draft.row.difficulty != "opposed")
    return draft.aimed_at


@fragment(
    rf"HP[をがは]?(?:(?<=HPを)さらに)?\+?({AMOUNT})点?回復{DOES}|({AMOUNT})点?の?(?:HPを?)?回復{DOES}|HP回復:?({AMOUNT})点?"
)
def _heal(draft: Draft, found: Match) -> None:
    require(not (draft.window and draft.window.when == "downed"))
    require("さらに" not in found[0] or not draft.partners)
    draft.happen(Heals(type="heal", amount=size(found[1] or found[2] or found[3])), _beneficiary(draft))


@fragment(
    rf"戦闘不能(?:[をが]|から)?(?:回復|解除)(?:して|し|させ)?[、/]?(?:さらに|その|対象の|あなたの)?HP[をがは]?(?:({AMOUNT})点?|最大値|すべて)(?:まで|に)?(?:回復|なる)?{DOES}"
    rf"|(?:戦闘不能(?:を|から))?HP[をが]?({AMOUNT})点?(?:で|にして|まで回復し[、て])(?:復活|蘇生|戦闘不能(?:を|から)?回復|(?<=[0-9V)]で)回復){DOES}"
)
def _revive(draft: Draft, found: Match) -> None:
    to = draft.frame.who or draft.aimed_at
    require(re.search("戦闘不能|復活|蘇生", found[0]) and (found[1] or found[2] or to == "user"))
    if draft.timed("auto") and not draft.window:
        draft.declare_at("downed", to)
    draft.happen(Revives(type="revive", amount=size(found[1] or found[2] or "最大HP")), to)


@fragment(
    rf"(?:({AMOUNT})点の?HP|HP[をが]?({AMOUNT})点?)を?(?:失う|失わせる|ロス|(消費する))|HP[をが]?-({AMOUNT})点?{DOES}"
)
def _lose_hp(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.who or "失わせる" not in found[0])
    # On declaring, 消費 is a price.
    require(not found[3] or (frame.when != "use" and not (frame.spent and frame.when in ("hit", "damage_dealt"))))
    if frame.spent:
        frame.who = "user" if draft.aimed_at == "user" or frame.who in (None, "user") else None
        require(frame.who)
    require(frame.who or frame.when not in ("hit", "damage_dealt"))
    # Shorthand does not say whose HP it is, and on declaring an attack it could be anybody's.
    require(not found[4] or frame.who or frame.when != "use" or draft.aimed_at == "user")
    draft.happen(Hurts(type="lose_hp", amount=size(found[1] or found[2] or found[4])), "user")


@fragment(rf"({AMOUNT})(?:点の?|の)(?:HP)?ダメージ(?:を?与える|を受ける|と(?={STATUS})|(?=$|[、/]))")
def _direct_damage(draft: Draft, found: Match) -> None:
    require(not found[0].endswith("ダメージ") or found.string.endswith("に", 0, found.start()))
    # In an attack, plain ダメージ may be a part of its roll.
    require(draft.frame.who and ("HP" in found[0] or not draft.timed("major") or draft.row.difficulty == "automatic"))
    draft.happen(Hurts(type="lose_hp", amount=size(found[1])))


@fragment(
    f"(?:(?:あなたが)?受けた|その){DAMAGE}と(?:同じだけ|同じ|等しい|同量|同じ点数|同じ値)の?、?(?:{DAMAGE}|HP){_UP_TO}を"
    f"(?P<whom>(?:攻撃者|対象)にも?)?(?:受ける|与える|失う){_UP_TO}"
)
def _damage_returned(draft: Draft, found: Match) -> None:
    require(draft.window and draft.window.when == "damage_taken" and draft.window.to == "user")
    require(found["whom"] or draft.frame.who in ("target", "opponent"))
    draft.frame.who = "opponent"
    most = formula(found[1] or found[3]) if found[1] or found[3] else None
    draft.happen(Hurts(type="lose_hp", amount=Quantity(plus="damage", at_most=most)))


@fragment("(?:その(?:HP)?ダメージを与えた|あなたを攻撃した)キャラクター(?:のみ)?を対象に(?:する|できる)")
def _aimed_at_the_attacker(draft: Draft, found: Match) -> None:
    require(draft.window and draft.window.when == "damage_taken")


@fragment(
    rf"(?:対象が受ける|この|与える)?(?:HP)?ダメージ(?:は最大で?|の上限は)({AMOUNT})点?(?:まで)?(?:に[すな]る|である)?"
)
def _at_most(draft: Draft, found: Match) -> None:
    require(draft.clauses and draft.clauses[-1].what == Hurts(type="lose_hp", amount=Quantity(plus="damage")))
    draft.amend(Hurts, amount=Quantity(plus="damage", at_most=formula(found[1])))


@fragment(
    "(?:(?:対象に)?(与えた)(?:HP)?ダメージ|(?:このエフェクトで)?対象が失った(?:HP|の))と(?:同じだけの?|等しい|同じ点数の?|同量の?)、?"
    rf"(?:あなた[のは])?HPを(?:あなたは)?(?:(回復する)|失う){_UP_TO}"
)
def _drain(draft: Draft, found: Match) -> None:
    hurts = [clause for clause in draft.clauses if isinstance(clause.what, Hurts) and clause.to == "target"]
    require(
        hurts or (found[1] and (draft.frame.when == "damage_dealt" or (draft.timed("major") and draft.frame.at_hand)))
    )
    if hurts:
        require(len(hurts) == 1 and not hurts[0].only_if and not hurts[0].lasts)
        draft.frame = Frame(when=hurts[0].when)
    elif draft.frame.when == "use":
        draft.frame = Frame(when="damage_dealt", given=(*draft.frame.given, *draft.own_action()))
    amount = Quantity(plus="drained" if hurts else "damage", at_most=formula(found[3]) if found[3] else None)
    draft.frame.who = "user"
    draft.happen(Heals(type="heal", amount=amount) if found[2] else Hurts(type="lose_hp", amount=amount))


@fragment("(?:HPを消費したHPと同じだけ|消費したHPと同じだけ、?(?:(対象)の)?HPを)回復(?:する|させる)")
def _heals_what_was_paid(draft: Draft, found: Match) -> None:
    require(found[1] or draft.frame.who == "target")
    draft.frame.who = "target"
    draft.happen(Heals(type="heal", amount=Quantity(plus="hp_paid")))


@fragment(f"HPを(?:すべて|最大値まで|全)回復{DOES}")
def _heal_fully(draft: Draft, found: Match) -> None:
    require(not (draft.window and draft.window.when == "downed"))
    draft.happen(Heals(type="heal", amount=MAX_NUMBER), _beneficiary(draft))


@fragment("(?:回復したHPと)?同じだけの?、?(?:あなたは)?HPを失う")
def _lose_what_was_healed(draft: Draft, found: Match) -> None:
    require(draft.clauses and isinstance(draft.clauses[-1].what, Heals | Revives) and draft.clauses[-1].to == "target")
    require(draft.row.target == "single" and (draft.frame.who == "user" or "あなた" in found[0]))
    draft.frame.who = "user"
    draft.happen(Hurts(type="lose_hp", amount=Quantity(plus="healed")))


@fragment(
    "戦闘不能[はを]回復(?:できない|しない)|戦闘不能(?:の|になった|になっている)(?:キャラクター|対象|時|間|場合)[にはを、]{1,2}(?:効果がない|使用できない|対象にできない)"
)
def _as_any_healing(draft: Draft, found: Match) -> None:
    draft.amend(Heals)


@fragment(
    f"((?:(?:{STATUS})[、か・]?){{2,6}})(?:の(?:いずれ|どちら|どれ)か|の(?:中|うち)(?:から)?|から)を?(?:ひとつ)?(?:あなたが)?(?:選択し[て、])?与える"
    "|任意のバッドステータスをひとつ(?:選択し[て、])?与える"
)
def _one_of_several_statuses(draft: Draft, found: Match) -> None:
    require(not any(clause.option for clause in draft.clauses) and draft.frame.who != "user")
    for option, word in enumerate(re.findall(STATUS, found[1] or STATUS), 1):
        status: Any = STATUS_IDS[word]
        draft.frame.option = option
        draft.happen(Inflicts(type="inflict", status=status), "target")
    draft.frame.option = None


@fragment("戦闘不能に(?:する|なる|できる)")
def _down(draft: Draft, found: Match) -> None:
    require(draft.frame.who and draft.frame.pending)
    draft.happen(Downs(type="down"))


@fragment("HP[はがを](?:残り)?([01])点?に[なす]る")
def _drops(draft: Draft, found: Match) -> None:
    require(draft.frame.who == "user" and not (draft.window and draft.window.when == "downed"))
    left = Quantity(plus="hp", flat=-1, at_least=0) if found[1] == "1" else Quantity(plus="hp")
    draft.happen(Hurts(type="lose_hp", amount=left))


@fragment(rf"侵蝕率[はをがに]?(?:さらに|追加で)?(?:({AMOUNT})[点%]?上昇|([-+])({AMOUNT})[点%]?){DOES}")
def _encroach(draft: Draft, found: Match) -> None:
    struck = draft.frame.who == "target" and draft.frame.subject == "target"
    require(
        (draft.frame.who and draft.frame.pending)
        or struck
        or (draft.row.target == "self" and draft.frame.when != "hit")
    )
    draft.happen(Encroaches(type="encroach", amount=signed(found[2] or "+", found[1] or found[3])))


_AS_HEALED = "(?:この効果で|このエフェクトで)?(?:回復|増加)(?:したHP(?:と同じだけ|と等しいのみ|の?分(?:のみ)?)|(?:した|するHP)?分(?:のみ)?)、?"


@fragment(f"(?:{_AS_HEALED}(?:あなたの)?侵蝕[率値]?[がをは]?|あなたの侵蝕率[がをは]{_AS_HEALED})(?:上昇|増加){DOES}")
def _encroach_by_healing(draft: Draft, found: Match) -> None:
    require(any(isinstance(clause.what, Heals | Revives) for clause in draft.clauses))
    require("あなた" in found[0] or draft.aimed_at == "user")
    draft.frame.who = "user"
    draft.happen(Encroaches(type="encroach", amount=Quantity(plus="healed")))


@fragment(f"(?:受けている)?({NAME})(?:の効果)?[はをが](?:解除される|解除する|終了する|失われる|失う)")
def _ends(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target")
    draft.happen(Dispels(type="dispel", effect=names_in(found[1])[0]), "user")


@fragment(f"(?:(?:飛行|隠密)状態[とや、]?){{1,2}}[をはが]?(?:解除{DOES}|失う|失われる|失わせる)")
def _ends_a_state(draft: Draft, found: Match) -> None:
    require(draft.frame.who or draft.frame.when in ("hit", "damage_dealt"))
    require(draft.frame.pending or draft.frame.when != "use")
    for word in re.findall("飛行|隠密", found[0]):
        draft.happen(Dispels(type="dispel", state="flight" if word == "飛行" else "stealth"))


@fragment(rf"(?:現在の)?HP[をに]\+({AMOUNT})点?{DOES}")
def _gains_hp(draft: Draft, found: Match) -> None:
    require(draft.frame.who and not draft.frame.span and not draft.timed("constant"))
    draft.happen(Heals(type="heal", amount=size(found[1])), _beneficiary(draft))


@fragment("(?:(?:HPの)?(?:上限|最大値)|最大HP)を[超越]え(?:られる|て回復できる|て回復する)")
def _beyond_the_maximum(draft: Draft, found: Match) -> None:
    draft.amend(Heals, beyond_max=True)


@fragment("(?:(?:HPの)?(?:上限|最大値)|最大HP)を[超越]え(?:て回復しない|て回復できない|られない|ない)")
def _up_to_the_maximum(draft: Draft, found: Match) -> None:
    draft.amend(Heals, beyond_max=False)


@fragment("(?:増加した|最大値を超えた)HPはダメージで失われるかシナリオ(?:の?終了|が終了する)まで持続する")
def _until_it_is_lost(draft: Draft, found: Match) -> None:
    require(any(getattr(clause.what, "beyond_max", False) for clause in draft.clauses))


@fragment(f"(?:難易度:?({AMOUNT})の)?衝動判定(?:が発生する|を発生させる|を行わせる|を行う$)")
def _impulse(draft: Draft, found: Match) -> None:
    draft.happen(ForcesImpulse(type="impulse", difficulty=size(found[1] or "9")))


@fragment(f"(?:[こそ]の)?(?:衝動判定の)?難易度は({AMOUNT})(?:に[なす]る|である)?")
def _impulse_difficulty(draft: Draft, found: Match) -> None:
    draft.amend(ForcesImpulse, difficulty=size(found[1]))


@fragment(
    f"財産ポイントを({AMOUNT})点?(?:得る|獲得する|取得する)|({AMOUNT})点の財産ポイントを(?:得る|獲得する|取得する)"
    rf"|財産ポイント[をに]\+({AMOUNT})点?{DOES}"
)
def _wealth(draft: Draft, found: Match) -> None:
    require(not draft.timed("constant"))
    draft.happen(ChangesWealth(type="wealth", amount=size(found[1] or found[2] or found[3])))


@fragment("戦闘不能(?:を|から)回復する$")
def _revive_with_hp_to_come(draft: Draft, found: Match) -> None:
    """The next sentence gives the HP, and `reading` checks that it has."""
    require(draft.window or not draft.timed("auto"))
    draft.happen(Revives(type="revive", amount=0))


@fragment(f"HP[はを]?({AMOUNT})点?(?:まで回復{DOES}|に[なす]る)", leads=True)
def _hp_on_getting_up(draft: Draft, found: Match) -> None:
    if draft.clauses and draft.clauses[-1].what == Revives(type="revive", amount=0):
        require(draft.frame.who in (None, draft.clauses[-1].to))
        draft.amend(Revives, amount=size(found[1]))
    else:
        require(draft.window and draft.window.when == "downed" and found[1] != "0")
        require(
            draft.window
            and (draft.frame.who or draft.aimed_at) == draft.window.to
            and draft.clauses[-1] is draft.window
        )
        draft.happen(Revives(type="revive", amount=size(found[1])))
