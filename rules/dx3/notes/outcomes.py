"""Fragments on what happens to a character: statuses, HP, encroachment, moves, turns and effects."""

import re
from dataclasses import replace
from typing import Any

from ...core.model import MAX_NUMBER
from ..clauses import (
    STATUSES,
    Cures,
    Dispels,
    Downs,
    Encroaches,
    Heals,
    Hurts,
    Inflicts,
    Quantity,
    RestoresUse,
    Revives,
)
from .context import STATUS, STATUS_IDS
from .draft import Draft, Frame, Who, require
from .grammar import DOES, NAME, Match, fragment, names_in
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
    "(?:複数のバッドステータスを受け(?:た|ている)場合、)?(?:どのバッドステータス|どれ)を回復するかは、?(?:あなた|対象)が(?:決定|選択)(?:する|できる)(?:こと)?"
)
def _which_statuses(draft: Draft, found: Match) -> None:
    draft.amend(Cures)


def _beneficiary(draft: Draft) -> Who:
    """Who is healed where the note does not say: in an attack, it is not the victim."""
    if draft.frame.when != "use" or (draft.window and draft.window.when in ("damage_dealt", "dodged")):
        return "user"
    require(draft.frame.who or draft.aimed_at == "user" or draft.row.difficulty != "opposed")
    return draft.aimed_at


@fragment(rf"HP[をがは]?\+?({AMOUNT})点?回復{DOES}|({AMOUNT})点?の?(?:HPを?)?回復{DOES}|HP回復:?({AMOUNT})点?")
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


@fragment(rf"(?:({AMOUNT})点の?HP|HP[をが]?({AMOUNT})点?)を?(?:失う|失い|ロス|(消費する))")
def _lose_hp(draft: Draft, found: Match) -> None:
    frame = draft.frame
    # On declaring, 消費 is a price.
    require(not found[3] or frame.when != "use")
    if frame.spent:
        frame.who = "user" if draft.aimed_at == "user" or frame.who in (None, "user") else None
        require(frame.who)
    require(frame.who or frame.when not in ("hit", "damage_dealt"))
    draft.happen(Hurts(type="lose_hp", amount=size(found[1] or found[2])), "user")


@fragment(rf"({AMOUNT})点?の(?:HP)?ダメージ(?:を与える|を与え|を受ける|を受け|と(?=、?バッドステータス))")
def _direct_damage(draft: Draft, found: Match) -> None:
    require(draft.frame.who and "HP" in found[0])
    draft.happen(Hurts(type="lose_hp", amount=size(found[1])))


@fragment(rf"あなたが受けたHPダメージと同じだけの?、?HPダメージ{_UP_TO}を(?:受ける|与える){_UP_TO}")
def _damage_returned(draft: Draft, found: Match) -> None:
    require(draft.window and draft.window.when == "damage_taken" and draft.frame.who)
    draft.frame.who = "opponent"
    most = formula(found[1] or found[2]) if found[1] or found[2] else None
    draft.happen(Hurts(type="lose_hp", amount=Quantity(plus="damage", at_most=most)))


@fragment("その(?:HP)?ダメージを与えたキャラクターを対象とする")
def _aimed_at_the_attacker(draft: Draft, found: Match) -> None:
    require(draft.window and draft.window.when == "damage_taken")


@fragment(rf"(?:対象が受ける|この|与える)?(?:HP)?ダメージ(?:は最大で?|の上限は)({AMOUNT})点?(?:まで)?と[すな]る")
def _at_most(draft: Draft, found: Match) -> None:
    require(draft.clauses and draft.clauses[-1].what == Hurts(type="lose_hp", amount=Quantity(plus="damage")))
    draft.amend(Hurts, amount=Quantity(plus="damage", at_most=formula(found[1])))


@fragment(
    "(?:これによって|このエフェクトで|この効果で)?(?:(?:対象に)?(与えた)(?:HP)?ダメージ|対象が失った(?:HP|の))と(?:同じだけの?|等しい)、?"
    "(?:あなた[のは])?HPを(?:あなたは)?(?:(回復する)|失う)"
)
def _drain(draft: Draft, found: Match) -> None:
    hurts = [clause for clause in draft.clauses if isinstance(clause.what, Hurts) and clause.to == "target"]
    require(hurts or (found[1] and draft.frame.when == "damage_dealt"))
    if hurts:
        require(len(hurts) == 1 and not hurts[0].only_if and not hurts[0].lasts)
        draft.frame = Frame(when=hurts[0].when)
    amount = Quantity(plus="drained" if hurts else "damage")
    draft.frame.who = "user"
    draft.happen(Heals(type="heal", amount=amount) if found[2] else Hurts(type="lose_hp", amount=amount))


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


@fragment("この効果で戦闘不能[はを]回復できない|戦闘不能のキャラクターには(?:効果がない|使用できない)")
def _as_any_healing(draft: Draft, found: Match) -> None:
    draft.amend(Heals)


@fragment(
    f"(?:バッドステータスの)?((?:(?:{STATUS})[、か]?){{2,6}})の(?:いずれ|どちら|どれ)かを?(?:ひとつ)?(?:あなたが)?(?:選んで|選択して)?与える"
)
def _one_of_several_statuses(draft: Draft, found: Match) -> None:
    require(not any(clause.option for clause in draft.clauses) and draft.frame.who != "user")
    for option, word in enumerate(re.findall(STATUS, found[1]), 1):
        status: Any = STATUS_IDS[word]
        draft.frame.option = option
        draft.happen(Inflicts(type="inflict", status=status), "target")
    draft.frame.option = None


@fragment("戦闘不能[とに](?:する|なる)")
def _down(draft: Draft, found: Match) -> None:
    require(draft.frame.who and draft.frame.pending)
    draft.happen(Downs(type="down"))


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
    "(?:持続している|受けている|適用されている|かかって(?:いる|る))、?(?:任意の)?(?:タイミング:常時以外の)?エフェクト(?:の効果)?を?"
    f"(?:すべて|(ひとつ))を?解除{DOES}"
)
def _dispel(draft: Draft, found: Match) -> None:
    require(draft.frame.who)
    draft.happen(Dispels(type="dispel", one=bool(found[1])))


@fragment(f"(?:受けている)?({NAME})の効果[はをが](?:解除される|解除する|終了する|失われる)")
def _ends(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target")
    draft.happen(Dispels(type="dispel", effect=names_in(found[1])[0]), "user")


@fragment(
    f"(?:(?:取得している)?エフェクト(?:のうち、使用回数制限のあるエフェクト)?ひとつ|({NAME}))の使用回数(?:制限)?を"
    f"(?:1回|ひとつ)(?:ぶん|分)?回復{DOES}"
)
def _restore_use(draft: Draft, found: Match) -> None:
    draft.happen(RestoresUse(type="restore_use", effect=names_in(found[1])[0] if found[1] else None))


@fragment(f"(飛行|隠密)状態[をは]解除{DOES}")
def _ends_a_state(draft: Draft, found: Match) -> None:
    require(draft.frame.who and draft.frame.pending)
    draft.happen(Dispels(type="dispel", state="flight" if found[1] == "飛行" else "stealth"))
