"""Fragments on declaring the effect: its moment, limits, price and requirements, and what needs nothing done."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import (
    BARE_HANDS,
    Condition,
    IfAtLeast,
    IfStanding,
    IfUnder,
    IfWeapon,
    Limited,
    Moment,
    Pays,
    Permits,
)
from ..clauses.conditions import Standing
from ..effects import UseLimit
from ..terms import ABILITY_SKILLS
from .context import ANY_DAMAGE, SKILL, SKILLS, SPAN, SPANS
from .draft import USABLE, Draft, Frame, Who, doing, of_opponent, require
from .grammar import NAME, NAMES, THIS, USE, Match, fragment, names_in
from .sizes import AMOUNT, formula
from .triggers import HAS_STATUS, MOVED, has_status
from .weapons import WEAPON_TYPE, weapons_of_type

_AT_100 = IfAtLeast(type="at_least", figure="encroachment", value=100)
_BEFORE, _AFTER = "(?:の?直前|の?前|際|時)", "(?:の?直後|後)"
_WHEN = "(?:時|際|直後|瞬間|タイミング)"


def _standing(standing: Standing, negated: bool = False) -> IfStanding:
    return IfStanding(type="standing", any_of=(standing,), negated=negated)


def _window(moment: Moment, pattern: str, *conditions: Condition) -> None:
    @fragment(rf"(?:{pattern})[にで]?{USE}?")
    def declare(draft: Draft, found: Match) -> None:
        frame = draft.frame
        require(not frame.span and not frame.once and frame.when == "use")
        if frame.who == "opponent" and moment in ("before_check", "after_check") and frame.targeting:
            frame.who, frame.scope = "target", (*frame.scope, _standing("targeting_user"))
        elif frame.who == "opponent":
            # 白兵攻撃に対するガード is the user's, and the attack is the other side's already.
            require(moment in ("guarding", "dodged") and frame.scope)
            frame.who = draft.aimed_at if draft.row.target == "self" else "user"
        to: Who = frame.who or ("user" if moment == "damage_dealt" else draft.aimed_at)
        if frame.given:
            draft.add(USABLE, only_if=frame.given)
        # The attack that one is the victim of is the other side's.
        scope = of_opponent(frame.scope) if moment in ("attacked", "damage_taken", "before_hp_loss") else frame.scope
        if moment == "guarding" and to == "user" and not (frame.scope or conditions):
            # That is what a guard effect is, and it is declared with the guard.
            require(draft.timed("auto", "reaction"))
            draft.set(reaction_kind="guard")
        elif moment == "guarding" and to == "user":
            draft.set(reaction_kind="guard")
            draft.add(USABLE, only_if=(*scope, *conditions))
        else:
            draft.declare_at(moment, to, tuple(dict.fromkeys((*scope, *conditions))), frame.anyones)
        draft.frame = Frame()


_window("before_check", f"(?:なんらかの|何らかの)?判定(?:を行う|が行われる|する)?{_BEFORE}")
_window("before_check", f"命中判定(?:を行う|が行われる)?{_BEFORE}|攻撃を行う{_BEFORE}|攻撃を行った時", doing("attack"))
_window("before_check", f"ドッジ(?:の?判定)?を行う{_BEFORE}", doing("dodge"))
_window("after_check", f"ドッジ(?:の判定)?を行った{_AFTER}", doing("dodge"))
_window("after_check", f"攻撃の判定、?(?:または|か)ドッジ(?:の判定)?を行った{_AFTER}", doing("attack", "dodge"))
_window("before_check", f"メジャーアクション(?:の判定)?を行う{_BEFORE}", doing("major"))
_window("dice_rolled", f"(?:判定の)?ダイスを?振った{_AFTER}")
_window("after_check", f"判定(?:を行った|が行われた|した)?{_AFTER}")
_window("after_check", f"命中判定(?:を行った|が行われた)?{_AFTER}", doing("attack"))
_window(
    "attacked",
    "(?:対象からあなたに)?攻撃が行われた(?:際|時)(?:、リアクションの直前)?|リアクション(?:を行う|の)?直前|攻撃された(?:時|際)"
    "|攻撃の対象[とに](?:なった|された)(?:時|際|直後|タイミング)|攻撃を(?:受けた|行ってきた)(?:時|際)(?:、リアクションの直前|にリアクションとして)?",
)
_window("guarding", f"ガード(?:を行う|する)?{_BEFORE}|ガードを行った{_WHEN}")
_window("guarding", f"カバーリングを行う{_BEFORE}", doing("cover"))
_window("dodged", f"ドッジ(?:の?判定)?に?(?:成功|勝利)(?:した)?{_WHEN}")
_window(
    "before_damage",
    "(?:によ[るり])?ダメージロール(?:ステップ)?(?:を行う|が行われる)?(?:の?直前|の?前|の?時|の?際|(?=で使用))",
)
_window("hit", f"(?:対象に)?命中(?:した|させた){_WHEN}(?=に?(?:使用|宣言))")
_window(
    "before_hp_loss",
    "(?:への|に対する|する)?(?:HP)?ダメージ(?:[がを]?適用(?:される|する)?(?:の?直前|の?前|時)|[がを]?算出(?:された|した)?の?直?後"
    "|を求めるタイミング|を受ける(?:直前|際|時))",
)
_window("damage_dealt", f"(?:攻撃で)?{ANY_DAMAGE}を?(?:与えた|通した){_WHEN}")
_window("damage_dealt", f"オーヴァードに{ANY_DAMAGE}を与えた{_WHEN}", *of_opponent((_standing("overed"),)))
_window("damage_taken", f"(?:攻撃(?:によって|で))?{ANY_DAMAGE}(?:を受けた|[がを]適用(?:された|した)){_WHEN}")
_window(
    "downed",
    f"戦闘不能(?:[とに]なった|(?:か|、もしくは|、または)死亡(?:した|[とに]なった))?{_WHEN}|HPが0[とに]なった{_WHEN}",
)
_window(
    "main_process_end",
    f"メインプロセス(?:を行った|が終了した|を終了した){_AFTER}|メインプロセスの?終了(?:時|直後)(?=に(?:使用|宣言))",
)


@fragment("誰かが")
def _anybody(draft: Draft, found: Match) -> None:
    draft.frame = Frame(who="user", anyones=True, pending=True)


@fragment(f"({NAME})の効果を受けている(?:キャラクター|対象)[がにの]")
def _somebody_under(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target")
    draft.govern(USABLE, to="target", only_if=(IfUnder(type="under", any_of=names_in(found[1])),))
    draft.frame = Frame(who="target", pending=True)


@fragment("あなた以外の(?:対象|キャラクター|味方)[がにの]")
def _somebody_else(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target")
    draft.govern(USABLE, to="target", only_if=(_standing("user", negated=True),))
    draft.frame = Frame(who="target", pending=True)


_PER: dict[str, Any] = {**SPANS, "判定": "check", "攻撃": "check", "ダメージロール": "check"}


@fragment(
    rf"{THIS}(?:1回の|ひとつの|1)?(?P<per>{SPAN}|判定|(?<=1回の)(?:攻撃|ダメージロール))(?:につき|ごとに|中に?|に|で|/|:)?(?P<times>{AMOUNT})回(?:(?:まで)?しか使用でき(?:ない|ず)|(?:まで|のみ|だけ)?{USE}?)"
    rf"|(?P<times2>{AMOUNT})回/1?(?P<per2>{SPAN}|判定)"
)
def _limit(draft: Draft, found: Match) -> None:
    per, times = _PER[found["per"] or found["per2"]], formula(found["times"] or found["times2"])
    if per in ("check", "main_process") or "use_limit" in draft.fields:
        draft.govern(Limited(type="limit", per=per, times=times))
    else:
        draft.unconditional()
        draft.set(use_limit=UseLimit(per=per, times=times))


@fragment(
    rf"(?:({AMOUNT})点の?HP|HP[をが]?({AMOUNT})点?)を?消費(?:すること|する|して|し)?"
    rf"|(?:このエフェクトを組み合わせた時に)?({AMOUNT})点?(?:まで|以下)の(?:任意の)?(?:点数の)?HPを消費(?:すること|する|し)"
    rf"|(?:HPを|任意の(?:点数の)?HP\(最大で?)({AMOUNT})点(?:まで(?:任意に)?|(?:まで)?\)を)消費(?:すること|する|できる|し)"
)
def _price(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target" or not draft.frame.pending)
    hp = formula(found[1] or found[2] or found[3] or found[4])
    require(not any(isinstance(clause.what, Pays) for clause in draft.clauses))
    draft.govern(Pays(type="pay", hp=hp, up_to=bool(found[3] or found[4])))
    draft.frame = Frame(span=draft.frame.span)


@fragment(
    f"{THIS}(?:あなたが)?未行動(?:で|時に?|の時に?|の場合)?(?:のみ使用でき|でなければ使用できず)、使用(?:後に?|すると|した場合、?)(?:あなたは)?行動済み[とに]なる"
)
def _price_of_a_turn(draft: Draft, found: Match) -> None:
    draft.govern(Pays(type="pay", turn=True))


@fragment(f"{THIS}(?:バッドステータスの)?重圧(?:を受けていても|中でも|中も|下でも|でも|中)(?:使用)?(?:可能|できる|可)")
def _under_pressure(draft: Draft, found: Match) -> None:
    draft.govern(Permits(type="permit", permission="under_pressure"))


_ONLY = "(?:(?:のみ|に?だけ)?、?(?:使用できる|使用可能|使用可)|しか使用できない|のみ(?![、\\w])|限定|、?使用できる)"


@fragment(
    f"{THIS}(?:あなたが)?({NAMES})(?:の効果中|の効果を受けている(?:間|時)|の効果が持続している間|の持続中|中){_ONLY}"
)
def _only_under(draft: Draft, found: Match) -> None:
    draft.govern(USABLE, only_if=(IfUnder(type="under", any_of=names_in(found[1])),))


@fragment(f"{THIS}(?:あなたが)?{HAS_STATUS}(?:を受けている間|中|時){_ONLY}")
def _only_suffering(draft: Draft, found: Match) -> None:
    draft.govern(USABLE, only_if=(has_status(found[1]),))


@fragment("戦闘中では?ない場合、(?:このエフェクトは)?1シーンに1回(?:まで)?使用できる")
def _between_battles(draft: Draft, found: Match) -> None:
    require(draft.timed("setup", "initiative", "cleanup"))
    draft.govern(Permits(type="permit", permission="between_battles"))


def _requirement(pattern: str, condition: Condition, to: Who = "user") -> None:
    @fragment(f"{THIS}(?:{pattern})")
    def demand(draft: Draft, found: Match) -> None:
        draft.govern(USABLE, to=to, only_if=(condition,))


_requirement(f"(?:あなたが)?隠密(?:状態の間|状態の時|状態で|中|時){_ONLY}", _standing("stealth"))
_requirement(f"(?:あなたが)?飛行(?:状態の間|状態の時|状態で|中|時){_ONLY}", _standing("flight"))
_requirement("(?:ラウンド進行の、)?最初のラウンドにのみ使用できる", _standing("first_round"))
_requirement(f"戦闘中{_ONLY}", _standing("in_battle"))
_requirement("戦闘中[はに]{0,2}(?:使用でき(?:ない|ず)|使用不可|不可)", _standing("in_battle", negated=True))
_requirement(f"(?:あなたが)?{MOVED}、このエフェクトは使用できない", _standing("moved", negated=True))
_requirement(f"(?:あなたが)?未行動(?:でないと使用できない|(?:の時|時|で){_ONLY})", _standing("acted", negated=True))
_requirement("(?:あなたの)?侵蝕率が?100%以上では使用できない", replace(_AT_100, negated=True))
_requirement("あなたのHPが最大値の時は使用できない", _standing("unhurt", negated=True))
_requirement(
    "(?:あなた[をは]対象に(?:は?できない|できず|ならない)|あなたには(?:使用でき(?:ない|ず)|効果がない)|あなた(?:には|に|は)?(?:使用|対象)?不可|あなた以外(?![のに]))",
    _standing("user", True),
    "target",
)


@fragment(f"(?:この|その)?(?:白兵)?攻撃は素手(?:か({NAME}))?によるものでなければならない|素手(?:のみ|限定)")
def _only_bare_handed(draft: Draft, found: Match) -> None:
    require(draft.timed("major"))
    draft.govern(USABLE, only_if=(IfWeapon(type="weapon", any_of=(BARE_HANDS, *names_in(found[1] or ""))),))


@fragment(
    f"{THIS}{WEAPON_TYPE}(?:による|の|を使用した)攻撃に(?:のみ組み合わせ(?:可能|られる)|組み合わせて使用する|のみ適用される)"
)
def _only_with_such_a_weapon(draft: Draft, found: Match) -> None:
    draft.govern(USABLE, only_if=(weapons_of_type(draft, found[1]),))


@fragment("行動済み?の(?=味方|対象)")
def _on_one_who_acted(draft: Draft, found: Match) -> None:
    draft.govern(USABLE, to="target", only_if=(_standing("acted"),))


@fragment("(?:この|その)?攻撃(?:の対象は単体でなければならない|は単体しか対象にできない)")
def _on_one_target(draft: Draft, found: Match) -> None:
    require(draft.timed("major"))
    draft.govern(USABLE, only_if=(doing("single_target"),))


def _flag(pattern: str, **fields: Any) -> None:
    @fragment(f"{THIS}(?:{pattern})")
    def raise_flag(draft: Draft, found: Match) -> None:
        draft.unconditional()
        draft.set(**fields)


_BY_EFFECTS = "(?:(?:他の)?エフェクト(?:の効果)?(?:で|によって))?"

_flag("侵蝕率(?:で|によって|による|では)?(?:レベル|LV)(?:アップ|UP|上昇)(?:しない|せず|なし)", fixed_level=True)
_flag("(?:他の?エフェクトと)?組み合わせ(?:は?不可|られない|て使用できない)", combinable=False)
_flag(
    f"(?:このエフェクトの)?(?:対象(?:[、と]|、?および)射程|射程(?:[、と]|、?および)対象)は{_BY_EFFECTS}変更(?:できない|できず|されない|不可)",
    locks=("target", "range"),
)
_flag(f"このエフェクトの対象は{_BY_EFFECTS}(?:(?:対象:)?単体から)?変更でき(?:ない|ず)|対象変更不可", locks=("target",))
_flag(f"このエフェクトの射程は{_BY_EFFECTS}(?:至近から)?変更でき(?:ない|ず)|射程変更不可", locks=("range",))


@fragment(
    rf"(?:このエフェクトを組み合わせた判定には、?|このエフェクト[はに]{{1,2}}、?)?({NAMES}|コンセントレイト|コンセ)"
    r"(?:[をと]は?組み合わせ(?:られない|不可)|不可)"
)
def _bars(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.set(bars=names_in(found[1]) or ("コンセントレイト",))


_ANYTHING = "(?:命中判定|能力値判定|技能判定|判定|攻撃|技能|ドッジ|リアクション|メジャーアクション)"
_COMBINES = "[とに]、?組み合わせ(?:られる|可能|可)"


@fragment(
    f"{THIS}(?:あなたがエフェクトを使用して行う、?)?(?:あらゆる|すべての|(?=ドッジ))(?:{_ANYTHING}(?:の|、?および|と|、)?){{1,4}}{_COMBINES}"
)
def _any_skill(draft: Draft, found: Match) -> None:
    draft.unconditional()
    if "ドッジ" in found[0]:
        draft.set(reaction_kind="dodge")
    if not draft.row.skills:
        draft.set(skills=tuple(ABILITY_SKILLS))


@fragment(f"{THIS}(?:すべての)?((?:〈(?:{SKILL}):?〉、?){{1,12}})(?:の?判定)?{_COMBINES}")
def _these_skills(draft: Draft, found: Match) -> None:
    draft.unconditional()
    if not draft.row.skills:
        draft.set(skills=tuple(SKILLS[word] for word in re.findall(SKILL, found[1])))
