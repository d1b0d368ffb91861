"""Fragments that make what follows depend on something: the user's state, or the outcome of its action."""

import re
from dataclasses import replace

from ..clauses import (
    ChangesTurn,
    Condition,
    IfCombined,
    IfSkill,
    IfStanding,
    IfStatus,
    IfUnder,
    Moment,
)
from .context import ANY_DAMAGE, STATUS, STATUS_IDS, narrow
from .draft import Draft, Frame, doing, of_opponent, require
from .grammar import NAME, NAMES, Match, fragment, names_in
from .sizes import Unclear

_ANY_ROLL = IfSkill(type="skill", any_of=("body", "sense", "mind", "social"))


def suppose(draft: Draft, condition: Condition) -> None:
    narrow(draft)
    require(draft.frame.who != "target")
    draft.frame.who = None
    draft.frame.given += (condition,)


HAS_STATUS = rf"(?:(?:バッドステータスの)?({STATUS})|(?:なんらか|何らか|いずれか)のバッドステータス)"


def has_status(word: str | None) -> IfStatus:
    return IfStatus(type="status", any_of=(STATUS_IDS[word],) if word else ())


@fragment(rf"{HAS_STATUS}[中時](?:のみ|は)?")
def _while_suffering(draft: Draft, found: Match) -> None:
    suppose(draft, has_status(found[1]))


@fragment(r"\(?(隠密|飛行)(?:状態)?\)?(?:の間|の場合|の時|なら|である場合|中|時)(?:のみ|は)?")
def _while_standing(draft: Draft, found: Match) -> None:
    suppose(draft, IfStanding(type="standing", any_of=("stealth" if found[1] == "隠密" else "flight",)))


MOVED = (
    "(?:この|その)ラウンド[中に]{1,2}、?(?:あなたが)?戦闘移動、全力移動、(?:もしくは)?(?:エンゲージからの)?離脱(?:のいずれか)?"
    "を行っ(?:ていた|ている|た)場合"
)


@fragment(MOVED)
def _after_moving(draft: Draft, found: Match) -> None:
    suppose(draft, IfStanding(type="standing", any_of=("moved",)))


@fragment(
    rf"({NAME})(?:の効果中|の効果を受けている(?:間|場合|時)|の効果が持続している間|の持続中|中)(?:のみ|は|に|なら)?"
)
def _while_under(draft: Draft, found: Match) -> None:
    partners = [name for clause in draft.clauses for test in clause.only_if for name in getattr(test, "any_of", ())]
    suppose(draft, IfUnder(type="under", any_of=names_in(found[1])))
    # Declared with that effect, it lasts as long: the condition ends it.
    if names_in(found[1])[0] in partners and not draft.in_combo:
        draft.frame.span = "scene"


@fragment("組み合わせたエフェクトの効果中")
def _while_under_the_partner(draft: Draft, found: Match) -> None:
    partners = [test for clause in draft.clauses for test in clause.only_if if isinstance(test, IfCombined)]
    require(len(partners) == 1 and not draft.in_combo)
    suppose(draft, IfUnder(type="under", any_of=partners[0].any_of))
    draft.frame.span = "scene"


@fragment(rf"({NAMES})[をと]組み合わせ(?:ている|ていた|た)場合")
def _if_combined(draft: Draft, found: Match) -> None:
    suppose(draft, IfCombined(type="combined", any_of=names_in(found[1])))


def _wait_for(draft: Draft, moment: Moment) -> None:
    """What follows happens then: once, or each time within a span that has just been named."""
    frame = draft.frame
    require(not frame.pending or (frame.when == "use" and not frame.once and not (frame.span and frame.scope)))
    armed, given = (frame.span, frame.given) if frame.pending else (None, ())
    draft.frame = Frame(when=moment, armed=armed, given=given, who=frame.who if frame.pending else None, pending=True)


def _trigger(draft: Draft, moment: Moment) -> None:
    """What was said so far is about the user's action; what follows is about its outcome."""
    frame = draft.frame
    require(frame.when == "use" and not (frame.pending and frame.who == "target" and frame.span))
    require(not frame.once and frame.who != "opponent")
    armed = frame.span if frame.pending else None
    require(armed or draft.in_combo or draft.timed("constant"))
    scope = () if frame.spent else frame.scope if armed else draft.own_action()
    draft.frame = Frame(when=moment, given=(*frame.given, *scope), armed=armed, pending=True)


@fragment(
    "(?:対象に)?命中(?:した(?:場合|時|際|ら|なら)|させた(?:時|際)|時|で|すると|すれば|させた場合)[、には]?|命中した(?=対象[はにの])|(?P<who>命中したキャラクター[はにの])"
)
def _on_hit(draft: Draft, found: Match) -> None:
    _trigger(draft, "hit")
    draft.frame.who = "target" if found["who"] else None


@fragment(
    rf"(?:によって)?(?:対象に)?{ANY_DAMAGE}を?(?:与えた|通した)(?:場合|時|際|ら|なら)[には]?|{ANY_DAMAGE}(?:を?与える(?:と|たびに?|度に?)|が?通ったら|が?通れば)|1点(?:でも|以上の?)(?:HP)?ダメージで"
)
def _on_damage(draft: Draft, found: Match) -> None:
    _trigger(draft, "damage_dealt")


@fragment(f"{ANY_DAMAGE}を(?:受けた|与えた|与えられた)(?:キャラクター|対象|相手)[はにの]")
def _on_whoever_is_hurt(draft: Draft, found: Match) -> None:
    require(draft.frame.scope)
    _trigger(draft, "damage_dealt")
    draft.frame.who = "target"


@fragment(f"オーヴァードに{ANY_DAMAGE}を与えた(?:場合|時|際)に?")
def _on_damage_to_an_overed(draft: Draft, found: Match) -> None:
    narrow(draft, *of_opponent((IfStanding(type="standing", any_of=("overed",)),)))
    _trigger(draft, "damage_dealt")


@fragment("(?:この判定で)?ドッジに(?:勝利|成功)した場合|ドッジ成功(?:時|で)")
def _on_dodge(draft: Draft, found: Match) -> None:
    require(draft.timed("reaction"))
    draft.set(reaction_kind="dodge")
    _trigger(draft, "dodged")


@fragment(
    "(?:このエフェクトを使用した|この攻撃を行った|その|この)?メインプロセス(?:の?終了(?:時|後)|が終了した(?:時|際))に?|(?:攻撃|判定|使用)の?(?:終了)?後に?|このエフェクトを使用した後"
)
def _afterwards(draft: Draft, found: Match) -> None:
    attacks = draft.window and draft.window.when in ("before_check", "after_check", "before_damage")
    require(draft.timed("major") or "メインプロセス" in found[0] or (attacks and "使用" not in found[0]))
    _wait_for(draft, "main_process_end")
    if any(isinstance(clause.what, ChangesTurn) and "process" in clause.what.change for clause in draft.clauses):
        # It is the process that the effect gives, and not the one that it is used in.
        require(draft.aimed_at == "user")
        draft.frame.armed, draft.frame.only_once = "round", True


@fragment("(?:このエフェクト[のを])?使用(?:した)?後に?")
def _after_use(draft: Draft, found: Match) -> None:
    require(not draft.timed("major"))
    draft.unconditional()
    # An item that breaks must first count in the damage.
    waits = draft.window and draft.window.when in ("before_damage", "before_hp_loss")
    draft.frame = Frame(when="main_process_end" if waits else "use")


@fragment("を(?:行った(?:場合|後に?)|行う(?:たび|度|ごと)に?)|(?<=武器[はを])使用すると")
def _after_each(draft: Draft, found: Match) -> None:
    frame, earlier = draft.frame, draft.earlier
    require(frame.pending and frame.scope and frame.who != "target")
    if not (frame.span or draft.in_combo) and earlier and earlier.who == "user" and "行った" not in found[0]:
        frame.span = earlier.span
    _trigger(draft, "after_action")


@fragment("この効果を適用した(?=判定|攻撃)")
def _where_it_applied(draft: Draft, found: Match) -> None:
    if not (draft.earlier and draft.earlier.who == "user"):
        raise Unclear
    draft.frame = replace(draft.earlier, spent=False, pending=True, scope=draft.earlier.scope or (_ANY_ROLL,))


@fragment("(?:に対して)?(?:対象がガードを行った|ガードが行われた|ガードされた)場合")
def _on_a_guard(draft: Draft, found: Match) -> None:
    require(draft.timed("major"))
    _trigger(draft, "hit")
    draft.frame.given += of_opponent((doing("guard"),))


@fragment(
    f"(?:攻撃(?:によって|で))?{ANY_DAMAGE}を受けた(?:場合|時|際)に?(?!使用|宣言)|{ANY_DAMAGE}を受ける(?:たび|度)に?"
)
def _on_being_hurt(draft: Draft, found: Match) -> None:
    require(draft.frame.who == "user" and not draft.frame.scope and not draft.in_combo)
    _trigger(draft, "damage_taken")


@fragment("(?:毎ラウンドの?)?クリンナッププロセス(?:ごとに|のたびに|の度に|[でに]|時に)")
def _at_each_cleanup(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if not frame.pending and draft.earlier and re.search("毎|ごと|たび|度", found[0]):
        frame.span, frame.who, frame.pending, frame.scope = draft.earlier.span, None, True, ()
    require((frame.pending and frame.span) or draft.timed("constant"))
    _wait_for(draft, "cleanup")


@fragment("(?:この)?効果(?:の|が)?終了(?:時|後|した時)に")
def _when_it_ends(draft: Draft, found: Match) -> None:
    span = draft.earlier and draft.earlier.span
    require(span in ("round", "main_process"))
    _wait_for(draft, "cleanup" if span == "round" else "main_process_end")


@fragment("(?:攻撃|判定)の?(?:直前|前)に(?=戦闘移動|全力移動)")
def _beforehand(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not draft.frame.span)
    draft.frame = Frame(who="user", given=draft.frame.given, pending=True)


@fragment("(?:その|この)ラウンドの(?:クリンナッププロセス[でに]|終了時に)|(?<=ただし、)ラウンドの終了時に")
def _at_cleanup(draft: Draft, found: Match) -> None:
    _wait_for(draft, "cleanup")


@fragment("か、?|または")
def _either(draft: Draft, found: Match) -> None:
    require(draft.frame.spent and not draft.frame.pending and not draft.frame.option)
    require(draft.clauses and not any(clause.option for clause in draft.clauses))
    draft.clauses = (*draft.clauses[:-1], replace(draft.clauses[-1], option=1))
    draft.frame.option = 2


@fragment("の(?:どちら|どっち|いずれ)かを?(?:選ぶ|選択する|選択)?|を選んで与える")
def _or(draft: Draft, found: Match) -> None:
    require(draft.frame.option and draft.clauses[-1].option == 2)
    draft.frame.option = None
