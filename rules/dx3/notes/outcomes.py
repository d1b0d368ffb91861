"""Fragments on what happens to a character: statuses, HP, encroachment, moves, turns and effects."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import (
    STATUSES,
    ChangesTurn,
    Cures,
    Destroys,
    Dispels,
    Encroaches,
    Heals,
    Hurts,
    Inflicts,
    Moves,
    Permits,
    Quantity,
    RestoresUse,
    Revives,
)
from .context import SPAN, SPANS, STATUS, STATUS_IDS
from .draft import Draft, Who, require
from .grammar import CAN, DOES, NAME, THIS, Match, fragment, names_in
from .numbers import recipient
from .sizes import AMOUNT, formula, signed, size

_UP_TO = rf"(?:\(最大で?({AMOUNT})点?(?:まで)?\))?"
_RANK = rf"(?:\((?:ランク:?)?(?P<inside>{AMOUNT})\)|(?:ランク)?(?P<after>{AMOUNT}))?"


def _forget_scope(draft: Draft) -> None:
    """A status or healing after a lasting modifier is not limited as the modifier is."""
    if draft.frame.spent:
        draft.frame.scope, draft.frame.once = (), False


@fragment(
    rf"(?:バッドステータスの?:?)?(?:ランク(?P<before>{AMOUNT})の)?(?P<status>{STATUS}){_RANK}"
    r"(?P<verb>を?(?:与える|与え|付与する|付与)|を受ける|を受け|になる|状態になる|する|(?=[と、・&/か]|を選んで|$))と?"
)
def _inflict(draft: Draft, found: Match) -> None:
    frame, verb = draft.frame, found["verb"]
    gives = "与" in verb or frame.when in ("hit", "damage_dealt")
    require(frame.who or gives or draft.aimed_at == "user")
    require(not ("与" in verb and frame.who == "user") or draft.aimed_at == "user")
    # Alone, a status's name may be the impulse that the effect belongs to.
    require(verb or frame.who or frame.when != "use" or found[0].endswith("と"))
    rank = found["before"] or found["inside"] or found["after"]
    status: Any = STATUS_IDS[found["status"]]
    _forget_scope(draft)
    if frame.at_hand and frame.when == "use" and not draft.own_action():
        frame.scope = ()
    draft.happen(Inflicts(type="inflict", status=status, rank=formula(rank or "1")), "target" if gives else "user")


@fragment(rf"(?:この)?(?:邪毒の)?ランク[は:]?({AMOUNT})(?:と[なす]る)?")
def _rank(draft: Draft, found: Match) -> None:
    taints = [clause for clause in draft.clauses if isinstance(clause.what, Inflicts) and clause.what.status == "taint"]
    require(len(taints) == 1)
    draft.unconditional()
    ranked = replace(taints[0], what=Inflicts(type="inflict", status="taint", rank=formula(found[1])))
    draft.clauses = tuple(ranked if clause is taints[0] else clause for clause in draft.clauses)


@fragment("憎悪の対象は(?:(あなたと[なす]る|あなた(?!が))|あなたが(?:シーン内から)?(?:ひとりを)?(?:選択|決定)する)")
def _hated(draft: Draft, found: Match) -> None:
    draft.amend(Inflicts, hates_user=bool(found[1]))


@fragment(
    rf"(?:受けている)?(?:(?P<but>{STATUS})以外の|暴走を含む)?(?:すべての)?バッドステータスを?"
    rf"(?:すべて|全|(?P<one>ひとつ)|(?P<count>{AMOUNT})個(?:まで)?)?(?:回復|解除){DOES}"
    rf"|(?:受けている)?(?:バッドステータスの)?(?P<only>(?:(?:{STATUS})[と、・]?){{1,5}})を?(?:回復|解除){DOES}"
)
def _cure(draft: Draft, found: Match) -> None:
    statuses: Any = tuple(STATUS_IDS[word] for word in re.findall(STATUS, found["only"] or ""))
    if found["but"]:
        statuses = tuple(status for status in STATUSES if status != STATUS_IDS[found["but"]])
    count = 1 if found["one"] else formula(found["count"]) if found["count"] else None
    draft.happen(Cures(type="cure", statuses=statuses, count=count), _beneficiary(draft))


@fragment(
    "(?:複数のバッドステータスを受け(?:た|ている)場合、)?どのバッドステータスを回復するかは、?あなたが(?:決定|選択)(?:する|できる)(?:こと)?"
)
def _which_statuses(draft: Draft, found: Match) -> None:
    draft.amend(Cures)


def _beneficiary(draft: Draft) -> Who:
    """Who is healed where the note does not say: in an attack, it is not the victim."""
    if draft.frame.when != "use" or (draft.window and draft.window.when in ("damage_dealt", "dodged")):
        return "user"
    require(draft.frame.who or draft.aimed_at == "user" or draft.row.difficulty != "opposed")
    return draft.aimed_at


@fragment(rf"HP[をが]?\+?({AMOUNT})点?回復{DOES}|({AMOUNT})点?の?(?:HPを?)?回復{DOES}|HP回復:?({AMOUNT})点?")
def _heal(draft: Draft, found: Match) -> None:
    require(not (draft.window and draft.window.when == "downed"))
    draft.happen(Heals(type="heal", amount=size(found[1] or found[2] or found[3])), _beneficiary(draft))


@fragment(
    rf"戦闘不能[をから]{{0,2}}回復(?:して|し|させ)?、?HP[をが]?({AMOUNT})点?(?:まで|に)?(?:回復)?{DOES}"
    rf"|HP({AMOUNT})点?で(?:復活|蘇生|戦闘不能を?回復){DOES}"
)
def _revive(draft: Draft, found: Match) -> None:
    to = draft.frame.who or draft.aimed_at
    if draft.timed("auto") and not draft.window:
        draft.declare_at("downed", to)
    draft.happen(Revives(type="revive", amount=size(found[1] or found[2])), to)


@fragment(rf"(?:({AMOUNT})点の?HP|HP[をが]?({AMOUNT})点?)を?(?:失う|失い|ロス)")
def _lose_hp(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if frame.spent:
        frame.who = "user" if draft.aimed_at == "user" or frame.who in (None, "user") else None
        require(frame.who)
    require(frame.who or frame.when not in ("hit", "damage_dealt"))
    draft.happen(Hurts(type="lose_hp", amount=size(found[1] or found[2])), "user")


@fragment(rf"({AMOUNT})点?の(?:HP)?ダメージ(?:を与える|を与え|を受ける|を受け|と(?=、?バッドステータス))")
def _direct_damage(draft: Draft, found: Match) -> None:
    require(draft.frame.who and "HP" in found[0])
    draft.happen(Hurts(type="lose_hp", amount=size(found[1])))


@fragment(rf"あなたが受けたHPダメージと同じだけ[、の]?HPダメージ{_UP_TO}を(?:受ける|与える){_UP_TO}")
def _damage_returned(draft: Draft, found: Match) -> None:
    require(draft.window and draft.window.when == "damage_taken" and draft.frame.who)
    draft.frame.who = "opponent"
    most = formula(found[1] or found[2]) if found[1] or found[2] else None
    draft.happen(Hurts(type="lose_hp", amount=Quantity(plus="damage", at_most=most)))


@fragment("その(?:HP)?ダメージを与えたキャラクターを対象とする")
def _aimed_at_the_attacker(draft: Draft, found: Match) -> None:
    require(draft.window and draft.window.when == "damage_taken")


@fragment(rf"対象が受けるHPダメージは最大で({AMOUNT})点までとする")
def _at_most(draft: Draft, found: Match) -> None:
    require(draft.clauses and draft.clauses[-1].what == Hurts(type="lose_hp", amount=Quantity(plus="damage")))
    draft.amend(Hurts, amount=Quantity(plus="damage", at_most=formula(found[1])))


@fragment("与えたHPダメージと同じだけ、?(?:あなたの)?HPを回復する")
def _drain(draft: Draft, found: Match) -> None:
    require(draft.frame.when == "damage_dealt" and draft.frame.who != "target")
    draft.happen(Heals(type="heal", amount=Quantity(plus="damage")), "user")


@fragment("HP[はが]0[とに]なる")
def _drops(draft: Draft, found: Match) -> None:
    require(draft.frame.who == "user")
    draft.happen(Hurts(type="lose_hp", amount=Quantity(plus="hp")))


@fragment(rf"侵蝕率[はをが]?(?:({AMOUNT})[点%]?上昇|([-+])({AMOUNT})[点%]?){DOES}")
def _encroach(draft: Draft, found: Match) -> None:
    require(draft.frame.who and draft.frame.pending)
    draft.happen(Encroaches(type="encroach", amount=signed(found[2] or "+", found[1] or found[3])))


@fragment("(?:この効果で)?回復したHPと同じだけ、?あなたの侵蝕[率値]が上昇する")
def _encroach_by_healing(draft: Draft, found: Match) -> None:
    require(any(isinstance(clause.what, Heals | Revives) for clause in draft.clauses))
    draft.happen(Encroaches(type="encroach", amount=Quantity(plus="healed")), "user")


@fragment(
    f"(?:イニシアチブプロセス[でに]|即座に)?(飛行状態で)?(戦闘|全力)移動(?:{CAN}|を行わせる|を行う|を行い|する|(?=$|[、(/]))"
)
def _move(draft: Draft, found: Match) -> None:
    require(not draft.timed("constant"))
    if draft.frame.spent:
        draft.frame.span = None
    to = draft.frame.who or ("user" if draft.frame.when == "dodged" else draft.aimed_at)
    require(draft.frame.who or to == "user" or not draft.in_combo)
    draft.happen(Moves(type="move", how="combat" if found[2] == "戦闘" else "dash"), to)
    if found[1]:
        draft.add(Permits(type="permit", permission="flight"), to=to)


@fragment(rf"(?:エンゲージから)?({AMOUNT})M移動(?:する|させる)")
def _push(draft: Draft, found: Match) -> None:
    require(draft.frame.who)
    draft.happen(Moves(type="move", how="meters", meters=formula(found[1])))


@fragment("対象を、?あなたのいるエンゲージ(?:へ|まで|に)移動させる")
def _pull(draft: Draft, found: Match) -> None:
    draft.frame.who = "target"
    draft.happen(Moves(type="move", how="to_user", escapes=True))


_THIS_MOVE = "(?:(?:この|その)(?:戦闘)?移動(?:では|で|は)、?)?"


@fragment(
    f"{_THIS_MOVE}離脱(?:{CAN}|を行ってもよい|を行わせてもよく|も可能|も可)"
    "|離脱(?:行動)?を行ってもよいし、元のエンゲージから離脱(?:した上で|し)あなたの(?:いる)?エンゲージに入ることもできる"
)
def _escape(draft: Draft, found: Match) -> None:
    draft.amend(Moves, escapes=True)


@fragment("移動中に他のエンゲージに接触しても移動を終える必要はなく、封鎖の影響も受けない|封鎖(?:を?無視|無効)")
def _unblocked(draft: Draft, found: Match) -> None:
    draft.amend(Moves, unblocked=True)


@fragment(rf"{_THIS_MOVE}(?:移動距離[をに]?)?\+({AMOUNT})M{DOES}")
def _further(draft: Draft, found: Match) -> None:
    draft.amend(Moves, meters=formula(found[1]))


@fragment("(?:移動先|移動|移動する方向|(?:対象が)?どう移動するか)は、?(?:対象|あなた)が決定(?:する|できる)(?:こと)?")
def _who_steers(draft: Draft, found: Match) -> None:
    draft.amend(Moves)


@fragment("戦闘移動で(?:エンゲージから)?離脱(?:できるようになる|を行える|できる|可能|可)")
def _may_escape(draft: Draft, found: Match) -> None:
    draft.stay(Permits(type="permit", permission="escape"), recipient(draft, harmful=False))


@fragment("(隠密|飛行)状態(?:と|に)な[るり]|(?:あなたの)?いるエンゲージを(封鎖)する|あなたのいるエンゲージを(封鎖)する")
def _state(draft: Draft, found: Match) -> None:
    permission: Any = {"隠密": "stealth", "飛行": "flight", None: "blockade"}[found[1]]
    if permission == "stealth" and not draft.frame.span:
        draft.frame.span = "scene"
    require(draft.frame.span or not draft.in_combo)
    draft.frame.scope = ()
    draft.stay(Permits(type="permit", permission=permission), recipient(draft, harmful=False))


@fragment(
    f"この(隠密|飛行)状態は、?(?:その|この)?({SPAN}|プロセス)(?:が終了するまで|の?終了時?まで|の間|中)、?(?:持続する|続く)"
)
def _state_until(draft: Draft, found: Match) -> None:
    state = Permits(type="permit", permission="stealth" if found[1] == "隠密" else "flight")
    require(any(clause.what == state for clause in draft.clauses))
    lasts = SPANS.get(found[2], "main_process")
    draft.clauses = tuple(replace(one, lasts=lasts) if one.what == state else one for one in draft.clauses)


@fragment("敵とエンゲージしていても、?(?:この効果で)?隠密状態になれる")
def _stealth_when_engaged(draft: Draft, found: Match) -> None:
    draft.amend(Permits)


@fragment(f"(?:イニシアチブプロセス[でに]|即座に)メインプロセス(?:{CAN}|を行う)|メインプロセスを行(?:う|える)")
def _main_process(draft: Draft, found: Match) -> None:
    require(draft.timed("initiative"))
    draft.happen(ChangesTurn(type="turn", change="main_process"))


@fragment(
    "このメインプロセスは行動済みでも行え、行っても行動済みにならない"
    f"|{THIS}対象が行動済みでも使用でき、メインプロセス後も行動済みにならない"
)
def _extra_main_process(draft: Draft, found: Match) -> None:
    draft.amend(ChangesTurn, change="extra_main_process")


@fragment("(未行動|行動済み?)(?:状態)?[とに](?:なる|する|戻す|$)")
def _turn(draft: Draft, found: Match) -> None:
    require(draft.frame.who or draft.aimed_at == "user" or found[1] == "未行動")
    draft.happen(ChangesTurn(type="turn", change="unacted" if found[1] == "未行動" else "acted"))


@fragment(
    "(?:持続している|受けている|かかって(?:いる|る))(?:任意の)?(?:タイミング:常時以外の)?エフェクト(?:の効果)?を?"
    f"(?:すべて|(ひとつ))を?解除{DOES}"
)
def _dispel(draft: Draft, found: Match) -> None:
    require(draft.frame.who)
    draft.happen(Dispels(type="dispel", one=bool(found[1])))


@fragment(f"(?:受けている)?({NAME})の効果[はを](?:解除される|解除する|終了する|失われる)")
def _ends(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target")
    draft.happen(Dispels(type="dispel", effect=names_in(found[1])[0]), "user")


@fragment(
    f"(?:(?:取得している)?エフェクト(?:のうち、使用回数制限のあるエフェクト)?ひとつ|({NAME}))の使用回数(?:制限)?を"
    f"(?:1回|ひとつ)(?:ぶん|分)?回復{DOES}"
)
def _restore_use(draft: Draft, found: Match) -> None:
    draft.happen(RestoresUse(type="restore_use", effect=names_in(found[1])[0] if found[1] else None))


@fragment("(?:(?:攻撃に)?使用した|選択した)武器は(?:すべて)?破壊される")
def _weapon_breaks(draft: Draft, found: Match) -> None:
    require(draft.frame.when == "main_process_end")
    draft.happen(Destroys(type="destroy", item="weapon"), "user")


@fragment("装備している防具をひとつ破壊する")
def _armor_breaks(draft: Draft, found: Match) -> None:
    draft.happen(Destroys(type="destroy", item="armor"))
