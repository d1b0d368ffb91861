"""Fragments on other effects: being declared with one, and changing its level, uses, healing or amounts."""

from dataclasses import replace
from typing import Any

from ..clauses import Amplifies, Condition, IfCombined, Ignores, Joins, Modifies, Pays, RestoresUse
from .context import SPAN, SPANS, SYNDROME, narrow
from .draft import JOINS, USABLE, Draft, Frame, doing, require
from .grammar import DOES, NAMES, USE, Match, fragment, names_in
from .kinds import EFFECTS, SOME_EFFECTS, such_effects
from .numbers import STAT, STATS, recipient
from .sizes import AMOUNT, NAME, formula, signed, size


def _combined(text: str) -> IfCombined:
    return IfCombined(type="combined", any_of=names_in(text))


def _is_partner(draft: Draft, name: str) -> bool:
    return names_in(name)[0] in draft.partners


def _declare_with(draft: Draft, only_if: tuple[Condition, ...]) -> None:
    if draft.timed("constant"):
        require(not draft.clauses)
        draft.during += only_if
    else:
        draft.govern(JOINS if draft.timed("auto") and not draft.window else USABLE, only_if=only_if)
    draft.frame = Frame()


_AS_IT_IS_USED = "(?:を使用(?:する(?:直?前|時)|した(?:直後|時))|の?使用(?:時|直前|直後))[に、](?:同時に)?"


@fragment(
    f"(?:あなたが)?({NAMES})(?:(?:(?:の効果|の使用)?[とに](?:のみ)?(?:組み合わせて?|同時[に、]?)|を組み合わせて|({_AS_IT_IS_USED}|の直前に))(?:のみ)?{USE}|[とに](?:のみ組み合わせられる|組み合わせなければならない)|と併用(?:する)?)"
)
def _together(draft: Draft, found: Match) -> None:
    require(not found[2] or (draft.timed("auto") and not draft.window))
    _declare_with(draft, (_combined(found[1]),))


@fragment(f"あなたが{EFFECTS}を使用する(?:直?前|時)[に、]{USE}")
def _with_any_effect(draft: Draft, found: Match) -> None:
    require(draft.timed("auto") and not draft.window)
    _declare_with(draft, such_effects(found["kinds"]))


@fragment(f"{SOME_EFFECTS}と(?:同時に|組み合わせて){USE}")
def _with_such_an_effect(draft: Draft, found: Match) -> None:
    _declare_with(draft, such_effects(found["kinds"]))


@fragment(f"(?:({NAMES})|(?:取得している)?{SOME_EFFECTS})を(?:ひとつ)?使用(?:できる|する)")
def _brings(draft: Draft, found: Match) -> None:
    require(draft.timed("setup", "initiative", "minor") and not draft.row.skills)
    only_if = (_combined(found[1]),) if found[1] else such_effects(found["kinds"])
    draft.govern(Joins(type="joins", leads=True), only_if=only_if)


@fragment("タイミング:(メジャーアクション|リアクション)のエフェクトと組み合わせ(?:られる|て使用できる)")
def _brings_a_timing(draft: Draft, found: Match) -> None:
    require(draft.row.skills)
    only_if = (doing("major" if "メジャー" in found[1] else "reaction"),)
    draft.govern(Joins(type="joins", leads=True), only_if=only_if)


_THAT = "(?:その|同時に使用(?:した|する)|(?:このエフェクト[をと])?組み合わせた)?"
_BY = "(?:の効果)?(?:によって|で(?!作成)は?|は|の(?!侵蝕値)|が(?=命中))"


@fragment(
    f"{_THAT}({NAME})(?:の効果を受けたエフェクトの|を使用した(?=対象|判定)|{_BY})|その(?:エフェクト(?:ひとつ)?|効果)の(?=対象|射程)"
)
def _that_effect(draft: Draft, found: Match) -> None:
    """What follows is about the action that the two effects make."""
    require(_is_partner(draft, found[1]) if found[1] else draft.joins)
    require(draft.joins or draft.in_combo or found.string.startswith(("対象を", "射程を"), found.end()))
    narrow(draft)
    draft.frame.at_hand = True


@fragment(
    f"(?:{_THAT}(?P<name>{NAME})|その(?:エフェクト|効果))(?:の効果)?(?:(?:によって|で)(?:(?:上昇|増加|減少|追加)(?:する|させる|される)|得られる|得る|与える(?=HPダメージ)|作成する防具の(?=装甲値)|(?P<less>軽減(?:する|できる)))(?P<stat>{STAT}|HPダメージ)|の効果|(?<=効果))"
    rf"[をに](?:さらに)?(?P<sign>[-+])(?P<amount>{AMOUNT})[個点]?{DOES}"
)
def _amplifies(draft: Draft, found: Match) -> None:
    partners = [clause.only_if for clause in draft.clauses if clause.what in (USABLE, JOINS) and clause.only_if]
    require(_is_partner(draft, found["name"]) if found["name"] else draft.joins and len(partners) == 1)
    require((found["sign"] == "-") == ("減少" in found[0]))
    # Damage that goes down may be the damage dealt, or the damage taken.
    require(not ("減少" in found[0] and "ダメージ" in found[0]))
    stat: Any = "reduction" if found["less"] else STATS.get(found["stat"])
    what = Amplifies(type="amplify", stat=stat, amount=signed(found["sign"], found["amount"]))
    draft.govern(what, only_if=(_combined(found["name"]),) if found["name"] else partners[0])


@fragment(rf"同時に使用した{NAME}は(?:HP)?ダメージをさらに-({AMOUNT})点?する")
def _further_reduction(draft: Draft, found: Match) -> None:
    draft.stay(Modifies(type="modify", stat="reduction", amount=size(found[1])), recipient(draft, harmful=False))


@fragment(
    rf"(?:その効果で)?回復するHP[をに]\+({AMOUNT})点?{DOES}|(?:さらに(?:追加で)?HPを|HPをさらに)({AMOUNT})点回復{DOES}"
)
def _further_healing(draft: Draft, found: Match) -> None:
    partners = [clause.only_if for clause in draft.clauses if clause.what in (USABLE, JOINS) and clause.only_if]
    require(
        len(partners) == 1
        and partners[0][0].type in ("combined", "kind")
        and (found[1] or draft.frame.at_hand or draft.frame.who == "target")
    )
    draft.govern(Amplifies(type="amplify", stat="healing", amount=size(found[1] or found[2])), only_if=partners[0])


@fragment(
    f"使用する(?:({SYNDROME})の)?HPを回復するエフェクトは(?:さらに)?(?:追加で)?(?:({AMOUNT})点のHPを|HPを({AMOUNT})点)回復する"
)
def _heals_more(draft: Draft, found: Match) -> None:
    narrow(draft, *such_effects(found[1] or ""))
    draft.stay(Modifies(type="modify", stat="healing", amount=size(found[2] or found[3])), "user")


@fragment(
    f"(?:使用する|[にで]?組み合わせた|取得している)?(?:他の)?(?:すべての)?"
    f"(?:(?P<name>{NAME})|{EFFECTS}(?P<one>ひとつ)?(?:すべて)?|(?<=選択したエフェクトの))の?"
    rf"(?:(?:LV|レベル)[をにはが](?:すべて)?(?=\+)|(?P<cost>侵蝕値)[をにはが])(?P<sign>[-+])(?P<amount>{AMOUNT}){DOES}"
)
def _levels(draft: Draft, found: Match) -> None:
    frame = draft.frame
    together = "組み合わせた" in found[0] or (found["name"] and _is_partner(draft, found["name"]))
    require(frame.span or frame.once or frame.at_hand or together or draft.timed("constant"))
    require(not found["one"])
    # Players add what a constant effect costs to the other's row themselves.
    require(not (found["cost"] and draft.timed("constant")))
    tests = (_combined(found["name"]),) if found["name"] else such_effects(found["kinds"] or "")
    what = Modifies(
        type="modify", stat="cost" if found["cost"] else "level", amount=signed(found["sign"], found["amount"])
    )
    if frame.span or frame.once:
        narrow(draft, *tests)
        draft.stay(what, recipient(draft, harmful=False))
    else:
        draft.add(what, only_if=(*frame.given, *draft.own_action(), *tests))


@fragment(rf"({NAME})の(?:[こそ]の)?({SPAN})(?:中?の|での)使用回数[をに]\+({AMOUNT})回?{DOES}")
def _more_uses(draft: Draft, found: Match) -> None:
    frame = draft.frame
    what = Modifies(type="modify", stat="uses", amount=formula(found[3]))
    require(not (frame.scope or frame.armed) and (frame.when != "use" or not frame.given))
    given = (replace(test, on_trigger=True) for test in frame.given)
    draft.add(what, when=frame.when, only_if=(*given, _combined(found[1])), lasts=SPANS[found[2]], stacks=True)


@fragment(f"{_THAT}({NAME})[はの]使用回数(?:[をは](?:消費|減少)(?:しない|されない)|に(?:数え|含め)ない|は減らない)")
def _no_use_spent(draft: Draft, found: Match) -> None:
    require(_is_partner(draft, found[1]))
    draft.happen(RestoresUse(type="restore_use", effect=names_in(found[1])[0]), "user")


@fragment("組み合わせて使用している場合はそのすべてを変更する")
def _all_of_the_combo(draft: Draft, found: Match) -> None:
    require(draft.joins and {"sets_target", "sets_range"} & draft.fields.keys())


@fragment(
    rf"(?:使用する|取得している)?({NAME})の(?:1(?:{SPAN})(?:あたり|ごと|で)?の)?使用回数[をに]\+({AMOUNT})回?{DOES}"
)
def _always_more_uses(draft: Draft, found: Match) -> None:
    narrow(draft, _combined(found[1]))
    require(draft.timed("constant") or draft.frame.span)
    draft.stay(Modifies(type="modify", stat="uses", amount=formula(found[2])), "user")


@fragment(rf"({NAME})で回復するHP[をに]\+({AMOUNT})点?{DOES}")
def _one_effect_heals_more(draft: Draft, found: Match) -> None:
    require(draft.timed("constant") or draft.frame.span)
    narrow(draft, _combined(found[1]))
    draft.stay(Modifies(type="modify", stat="healing", amount=size(found[2])), "user")


@fragment(rf"({NAME})の使用回数を1回(?:ぶん|分)?消費{DOES}(?:\(使用回数が残っていない場合は使用できない\))?")
def _takes_a_use(draft: Draft, found: Match) -> None:
    require(not any(isinstance(clause.what, Pays) for clause in draft.clauses))
    draft.govern(Pays(type="pay", use_of=names_in(found[1])[0]))


@fragment(
    f"(?:(?:組み合わせた)?({NAMES})の効果で)(?:HP[をは]消費しない|HPの消費はない)|(?:上昇する)?侵蝕値(?:の合計)?[をは]0に(?:変更する|する|なる)"
)
def _for_nothing(draft: Draft, found: Match) -> None:
    require(found[1] or draft.frame.at_hand)
    what = Modifies(type="modify", stat="hp_price" if found[1] else "cost", amount=0, fixes=True)
    narrow(draft, *([_combined(found[1])] if found[1] else []))
    draft.stay(what, "user")


@fragment(f"({NAMES})(?:の効果)?(?:で|によって)({STAT})[がは](?:変更され|減少し|低下し)ない|({NAMES})の効果を受けない")
def _untouched(draft: Draft, found: Match) -> None:
    require(draft.frame.span or draft.timed("constant"))
    what = Ignores(type="ignore", effects=names_in(found[1] or found[3]), stat=STATS.get(found[2]))
    draft.stay(what, recipient(draft, harmful=False))


@fragment(
    rf"(?:そ(?:れら)?のエフェクトで|その効果で)?(?:作成する武器|作り出す従者)の数[をに](?:\+({AMOUNT})[個体]?{DOES}|2個に変更する)"
)
def _makes_more(draft: Draft, found: Match) -> None:
    require(draft.partners)
    what = Amplifies(type="amplify", stat="count", amount=formula(found[1] or "1"))
    draft.govern(what, only_if=(IfCombined(type="combined", any_of=draft.partners),))


@fragment(
    rf"(?:このエフェクト[をと])?組み合わせたエフェクト(?:(?:の効果)?(?:で|によって)(回復するHP)|の対象(?:の数)?)[をに]\+({AMOUNT})[点体]?{DOES}"
)
def _more_from_the_combo(draft: Draft, found: Match) -> None:
    require(draft.timed("major"))
    draft.unconditional()
    draft.add(Modifies(type="modify", stat="healing" if found[1] else "targets", amount=size(found[2])))


@fragment(f"^(?:{_THAT}({NAME})の|その)(?:本来の)?効果に加えて?")
def _besides(draft: Draft, found: Match) -> None:
    require(_is_partner(draft, found[1]) if found[1] else draft.partners)


@fragment(f"{_THAT}({NAME})の(?:効果を受けた|効果の)?(?=対象[がはのに])")
def _its_target(draft: Draft, found: Match) -> None:
    require(_is_partner(draft, found[1]) and draft.aimed_at == "target" and not draft.in_combo)
