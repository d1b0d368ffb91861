"""Fragments that change a number: 攻撃力を+(LV*2)する, ダイス-1個, 1D点軽減."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import (
    Clause,
    Condition,
    Forbids,
    Heals,
    IfDoing,
    Modifies,
    PicksNumber,
    Quantity,
    Size,
    Stat,
    Usable,
)
from .context import DAMAGE, narrow
from .draft import Draft, Who, doing, of_opponent, require
from .grammar import DOES, Match, fragment
from .sizes import AMOUNT, formula, signed, size

STATS: dict[str, Any] = {
    "ダイス": "dice", "クリティカル値": "critical", "達成値": "achievement",
    "攻撃力": "attack", "対象に与えるダメージ": "damage", "与えるダメージ": "damage", "与ダメージ": "damage", "ダメージロール": "damage", "ダメージ": "damage",
    "ガード値": "guard", "装甲値": "armor", "装甲": "armor", "行動値": "initiative", "最大HP": "max_hp",
    "戦闘移動で移動できる距離": "movement", "戦闘移動の移動距離": "movement", "戦闘移動の距離": "movement",
    "バックトラックのダイス": "backtrack", "バックトラックで振るダイス": "backtrack", "戦闘移動距離": "movement", "全力移動の距離": "dash", "全力移動の移動距離": "dash",
}  # fmt: skip
STAT = "|".join(STATS)
_OF_THE_BODY = ("armor", "initiative", "max_hp", "movement", "dash", "reduction", "damage_taken")
_REACTIONS = {"dodge", "guard", "reaction"}
_BOUND = rf"(?:\((?:ただし)?(下限値?|最低値?|最大値?|上限値?)[:はで]?\+?({AMOUNT})[個点]?(?:まで)?\))?"
_VERB_TO_COME = re.compile(r"[0-9V)個点DM】](?:する|される|し、|され、)")
_PICKED = re.compile(r"\((.+?)(?:以下|まで)の(?:任意の|好きな)?(?:数|値)\)")
_TAKEN = "(?:(?:受ける|適用される|与えられる)(?:すべての)?|被)"


def _kinds(scope: tuple[Condition, ...]) -> set[str]:
    return {kind for test in scope if isinstance(test, IfDoing) and test.of == "recipient" for kind in test.any_of}


def _fit_scope(draft: Draft, stat: Stat) -> None:
    """A number that follows another shares its scope only where it could belong there."""
    frame = draft.frame
    if stat == "guard" and "dodge" in _kinds(frame.scope):
        require(frame.spent)
        frame.scope = tuple(test for test in frame.scope if test != doing("dodge"))
    reacting = bool(_kinds(frame.scope) & _REACTIONS)
    alien = stat in _OF_THE_BODY or (stat in ("attack", "damage") and reacting) or (stat == "guard" and not reacting)
    if frame.spent and alien and not (stat == "guard" and not _kinds(frame.scope)):
        # What the user holds would go on being meant, and which weapon it strikes with may or may not.
        require(not any(test.type == "equipped" or (test.type, stat) == ("weapon", "guard") for test in frame.scope))
        narrow(draft)
    elif frame.spent:
        require(frame.linked or frame.once or not (frame.scope or frame.who == "opponent") or frame.at_hand)
        require(frame.linked or frame.who != "opponent")
    elif stat in ("attack", "damage"):
        require(not reacting)
    elif stat == "guard":
        require(frame.who == "opponent" or draft.timed("major") or _kinds(frame.scope) <= {*_REACTIONS, "cover"})
    elif stat in _OF_THE_BODY:
        require(all(test.of == "opponent" or isinstance(test, IfDoing) for test in frame.scope))


def recipient(draft: Draft, harmful: bool) -> Who:
    """Who gets something lasting where the note does not say."""
    frame = draft.frame
    if frame.who:
        return frame.who
    if draft.window and not (frame.span or frame.once):
        # At anybody's moment, no recipient stands for whoever it is.
        require(not getattr(draft.window.what, "anyones", False))
        return draft.window.to
    if not draft.in_combo:
        return (draft.earlier and draft.earlier.who != "opponent" and draft.earlier.who) or draft.aimed_at
    if not (frame.span or frame.once):
        return "user"
    require(harmful if frame.when != "use" else draft.aimed_at == "user" or draft.row.difficulty == "automatic")
    return draft.aimed_at


def _recipient_of(draft: Draft, stat: Stat, amount: Size) -> Who:
    frame = draft.frame
    worse = str(amount.flat or amount.d10 if isinstance(amount, Quantity) else amount).startswith("-")
    harmful = worse != (stat in ("critical", "damage_taken"))
    # In a list, what would help the victim has gone back to the user's own attack.
    struck = frame.when in ("hit", "damage_dealt") and frame.who == "target"
    require(harmful or not (struck and frame.spent and not frame.pending))
    if not draft.timed("major") or frame.span or frame.once:
        return recipient(draft, harmful)
    if stat in ("armor", "guard") or _kinds(frame.scope) & _REACTIONS:
        require((harmful or frame.who == "opponent") and frame.who != "user" and frame.when == "use")
        if frame.who != "opponent":
            # Whatever is not about the reaction was said of the user's attack.
            reaction = tuple(test for test in frame.scope if _kinds((test,)) & _REACTIONS)
            frame.scope = (*reaction, *of_opponent(tuple(test for test in frame.scope if test not in reaction)))
            frame.who = "opponent"
        return "opponent"
    require(stat not in _OF_THE_BODY)
    if not (frame.at_hand or frame.who):
        # Shorthand leaves out whose check it is. Support helps another's, and a penalty that grows is the victim's.
        require(draft.row.difficulty != "automatic" or draft.row.target == "self")
        require(not (harmful and isinstance(amount, str) and not amount.startswith(("-(", "("))))
        require(not (harmful and isinstance(amount, str) and "-LV" not in amount[1:]))
    return frame.who or "user"


def _implied_window(draft: Draft, stat: Stat, to: Who) -> None:
    """An auto action whose note names no moment has the only one that suits its number."""
    window = draft.window
    late = window and window.when in ("damage_taken", "struck") and not (draft.frame.span or draft.frame.once)
    if stat in ("reduction", "armor") and late:
        # ダメージを受けた時 is loosely said: it is not lost yet if it can still be reduced.
        require(all(isinstance(clause.what, Usable) for clause in draft.clauses))
        draft.amend_window(when="before_hp_loss")
    if not draft.timed("auto") or draft.window or draft.joins or draft.span or draft.frame.span or draft.frame.once:
        return
    if stat == "guard" and to == "user":
        draft.set(reaction_kind="guard")
    elif "reaction_kind" not in draft.fields or stat not in ("reduction", "armor"):
        moments: dict[str, Any] = {
            "dice": "before_check", "critical": "before_check", "damage": "before_damage", "guard": "guarding",
            "reduction": "before_hp_loss",
        }  # fmt: skip
        require(stat in moments and to != "opponent")
        draft.declare_at(moments[stat], to)


def modify(draft: Draft, stat: Stat, amount: Size, floor: int | str | None = None) -> None:
    require(stat != "backtrack" or draft.timed("constant"))
    _fit_scope(draft, stat)
    frame, to = draft.frame, _recipient_of(draft, stat, amount)
    # あなたに対して攻撃を行なう〜 is not the user's attack.
    require(frame.who in (None, "opponent", frame.subject) or not _kinds(frame.scope) or frame.subject is None)
    require(to != "opponent" or stat not in ("initiative", "max_hp", "movement", "dash"))
    _implied_window(draft, stat, to)
    scope = frame.scope
    implied = doing("guard") if stat == "guard" else doing("attack") if stat in ("attack", "damage") else None
    if frame.once and implied and not _kinds(scope):
        frame.scope += (implied,)
    elif not frame.once:
        frame.scope = tuple(test for test in scope if test != implied)
    draft.stay(Modifies(type="modify", stat=stat, amount=amount, floor=floor), to)
    frame.scope = scope
    if draft.earlier:
        draft.earlier.scope = scope


def _bounded(stat: Stat, amount: Size, word: str | None, bound: str | None) -> tuple[Size, int | str | None]:
    if word is None or bound is None:
        return amount, None
    if stat in ("attack", "achievement") and word.startswith(("最低", "下限")):
        # On an amount that shrinks with LV, it may be the amount's own bound.
        require(str(amount).startswith("-") and "-LV" not in str(amount)[1:])
        return amount, formula(bound)
    if stat == "dice" and word.startswith("最低") and bound == "0" and isinstance(amount, str) and "-LV" in amount[1:]:
        return Quantity(flat=amount, at_most=0), None
    if stat == "critical":
        require(not word.startswith(("最大", "上限")))
        return amount, formula(bound)
    if word.startswith(("最低", "下限")):
        # These never fall below 0 in any case. On another number it bounds the total, which no clause does.
        require(stat in ("initiative", "guard", "armor", "movement") and bound == "0")
        return amount, None
    require(word.startswith(("最大", "上限")))
    quantity = amount if isinstance(amount, Quantity) else Quantity(flat=amount)
    require(not quantity.d10 and (bound == "0") == str(quantity.flat).startswith("-"))
    return replace(quantity, at_most=formula(bound)), None


@fragment(
    rf"(?P<stats>(?:{STAT})(?:[と、・](?:ガードの|判定の|攻撃の)?(?:{STAT})){{0,3}})[をにがは:]?(?:それぞれ|さらに|常に|追加で){{0,2}}"
    rf"(?P<sign>[-+])(?P<amount>{AMOUNT})(?P<unit>個|点|M|X)?{_BOUND}(?P<verb>(?:した?(?:もの)?と)?して{DAMAGE}を(?:算出する|与える)|として{DAMAGE}を算出する|に[なす]る|である|{DOES}){_BOUND}"
)
def _change(draft: Draft, found: Match) -> None:
    for word in re.findall(STAT, found["stats"]):
        stat, text = STATS[word], found["amount"]
        # 攻撃力は+4となる is all the attack power that there is, so it must be the first word on it.
        require(not found["verb"].startswith(("に", "で")) or (stat == "attack" and has_no_attack_power(draft)))
        require(found["unit"] != "M" or stat in ("movement", "dash"))
        # Over a span, that is one target among all that the user may strike.
        require(
            not (
                word.startswith("対象に") and draft.frame.span and draft.aimed_at == "target" and not draft.frame.scope
            )
        )
        if stat == "dice":
            text = text.removesuffix("D")
        if stat == "damage" and draft.against_target:
            require(found["sign"] == "+" and not draft.frame.who)
            draft.frame.who = "target"
            modify(draft, "damage_taken", size(text))
        elif stat == "damage" and found["sign"] == "-" and "与" not in word and _reduces(draft):
            modify(draft, "reduction", size(text))
        else:
            if picked := _PICKED.fullmatch(text):
                require(not any(isinstance(clause.what, PicksNumber) for clause in draft.clauses))
                draft.clauses += (Clause(what=PicksNumber(type="pick", up_to=size(picked[1]))),)
                text = "(減らしたダイスの数)"
            bound = found[5] or found[8], found[6] or found[9]
            modify(draft, stat, *_bounded(stat, signed(found["sign"], text), *bound))
        draft.frame.linked = True
    # A list of changes may share the one verb at its end.
    draft.frame.linked = not found["verb"] and bool(_VERB_TO_COME.search(found.string, found.end(), found.end() + 80))


def has_no_attack_power(draft: Draft) -> bool:
    modified = any(getattr(clause.what, "stat", None) == "attack" for clause in draft.clauses)
    return (
        "attack_kind" in draft.fields and not modified and (draft.row.range != "weapon" or "sets_range" in draft.fields)
    )


@fragment(
    rf"(?:最大HPと(?:現在の)?HP|(?:現在の)?HPと最大HP)[をはにが]?(?:それぞれ)?\+({AMOUNT})点?{DOES}"
    rf"|最大HP[をに]\+({AMOUNT})点?し、(?:(?:現在の)?HP[をも]同じだけ、?|同じだけ、?(?:現在の)?HP[をも])(?:回復|増加|上昇){DOES}"
)
def _more_hp(draft: Draft, found: Match) -> None:
    modify(draft, "max_hp", amount := formula(found[1] or found[2]))
    draft.happen(Heals(type="heal", amount=amount), draft.clauses[-1].to)


@fragment(
    "(?:装備している|使用する)?武器の攻撃力[はを]?(?:(?:加算|適用|使用)(?:できない|しない|されない)|加え(?:られ)?ない)"
)
def _without_the_weapon(draft: Draft, found: Match) -> None:
    require(draft.timed("major"))
    draft.frame.at_hand = True
    modify(draft, "attack", Quantity(plus="weapon_attack", times=-1))


@fragment(rf"HP\+({AMOUNT})")
def _constant_hp(draft: Draft, found: Match) -> None:
    require(draft.timed("constant") and draft.frame.when == "use")
    modify(draft, "max_hp", formula(found[1]))


def _reduces(draft: Draft) -> bool:
    """Whether ダメージ-X is off the damage taken, and not off the damage dealt."""
    if draft.window or draft.defends:
        require(not (draft.defends and (draft.frame.span or draft.frame.once)))
        return draft.defends
    require(draft.in_combo or draft.frame.scope or (draft.timed("auto") and draft.aimed_at == "user"))
    return draft.timed("auto") and not draft.frame.scope


@fragment(
    rf"(?:{_TAKEN}{DAMAGE}|HPダメージ)[をにはが]?(?:常に|さらに)?-({AMOUNT})点?(?:軽減)?{DOES}"
    rf"|(?:{_TAKEN}?{DAMAGE}[をには]?(?:常に|さらに)?)?-?({AMOUNT})点?(?:の?{DAMAGE}を?)?軽減{DOES}"
    rf"|{DAMAGE}軽減:?({AMOUNT})点?"
)
def _reduction(draft: Draft, found: Match) -> None:
    # The HP damage of one's own attack is not what one takes.
    require(not found[0].startswith("HP") or draft.defends or not (draft.window or draft.frame.scope or draft.in_combo))
    _as_the_victim(draft, found)
    modify(draft, "reduction", size(found[1] or found[2] or found[3]))


def _as_the_victim(draft: Draft, found: Match) -> None:
    """In 射撃攻撃で受けるダメージ, the attack is the other side's."""
    frame = draft.frame
    if not frame.spent and found.string.endswith(
        ("攻撃で", "攻撃によって", "攻撃により", "攻撃による", "攻撃から"), 0, found.start()
    ):
        require(all(test.of == "recipient" for test in frame.scope))
        frame.scope = of_opponent(frame.scope)


@fragment(
    rf"(?:{_TAKEN}(?:攻撃(?:の|による))?|(?<=対象)(?:に対する|への)(?:すべての)?(?:攻撃の)?)ダメージ[をにはが]?(?:さらに)?\+({AMOUNT})点?{DOES}"
)
def _damage_taken(draft: Draft, found: Match) -> None:
    _as_the_victim(draft, found)
    if draft.frame.once:
        narrow(draft, *of_opponent((doing("attack"),)))
    modify(draft, "damage_taken", size(found[1]))


@fragment(
    f"{_TAKEN}?{DAMAGE}[をはが]?(?:0点?に(?:変更|なる)?{DOES}|0(?![0-9])|無効(?:化|に)?(?:する)?|打ち消す|(?<=を)受けない)"
)
def _no_damage_taken(draft: Draft, found: Match) -> None:
    require(draft.timed("auto") and not draft.frame.span)
    to = recipient(draft, harmful=False)
    _implied_window(draft, "reduction", to)
    require(draft.window and draft.window.when == "before_hp_loss")
    draft.stay(Forbids(type="forbid", ban="take_damage"), to)


@fragment(
    f"(行動値|装甲値|ガード値)[はをが]?0(?:に(?:変更|なる)?{DOES}|として(?:扱う|{DAMAGE}を算出する)|(?<=行動値0)(?=$|[、/]))"
)
def _zero(draft: Draft, found: Match) -> None:
    _fit_scope(draft, stat := STATS[found[1]])
    draft.stay(Modifies(type="modify", stat=stat, amount=0, fixes=True), _recipient_of(draft, stat, -1))


@fragment(rf"命中(?:修正|値)?[をにはが]?([-+])({AMOUNT}){DOES}")
def _accuracy(draft: Draft, found: Match) -> None:
    """Accuracy is added to the totals of attacks."""
    scope, frame = draft.frame.scope, draft.frame
    of_a_weapon = any(test.type in ("weapon", "chosen") for test in scope)
    require(not _kinds(scope) and (of_a_weapon or (not draft.item and (draft.timed("major") or frame.span))))
    frame.linked |= not scope
    draft.frame.scope += (doing("attack"),)
    modify(draft, "achievement", signed(found[1], found[2]))
    draft.frame.scope, draft.frame.linked = scope, True
