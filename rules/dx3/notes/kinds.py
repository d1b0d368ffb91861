"""Fragments on other effects that are named by their kind: 「難易度：自動成功」のソラリスのエフェクト."""

import re
from typing import Any

from ..clauses import (
    Cancels,
    Condition,
    Dispels,
    Forbids,
    IfChosen,
    IfCombined,
    IfKind,
    IfSyndrome,
    Modifies,
    RestoresUse,
)
from .context import SPANS, SYNDROME, SYNDROMES, narrow
from .draft import USABLE, Draft, negation, require
from .grammar import DOES, NAMES, Match, fragment, names_in
from .sizes import NAME, Unclear

TIMINGS = {
    "セットアップ": "setup", "イニシアチブ": "initiative", "マイナー": "minor", "メジャー": "major", "リアクション": "reaction",
    "オート": "auto", "クリンナップ": "cleanup", "常時": "constant",
}  # fmt: skip
_ENEMY = "エネミー"
_LABELS: dict[str, Any] = {
    **{f"(?:タイミング[:が])?{word}(?:アクション|プロセス)?": timing for word, timing in TIMINGS.items()},
    **{f"{word}(?:シンドローム)?": syndrome for word, syndrome in SYNDROMES.items()},
    **{f"1{word}に(?:[0-9]|LV)回(?:まで|のみ)?使用できる": f"per_{span}" for word, span in list(SPANS.items())[1:]},
    "(?:難易度[:が])?自動成功": "automatic",
    "制限(?::-|のない)": "unrestricted",
    "HPを回復(?:する|させる)": "heals",
    "(?:HP)?ダメージを(?:軽減する|減少させる|減らす)": "reduces_damage",
    "装甲値を無視する": "ignores_armor",
    "(?:対象が行う判定の)?クリティカル値を(?:減少させる|下げる)": "lowers_critical",
    "効果をダイスで決定する": "rolls_dice",
    "対象を(?:単体から)?変更する": "retargets",
    "バッドステータスを与える": "inflicts",
    _ENEMY: _ENEMY,
}
_LABEL = re.compile("|".join(f"({words})" for words in _LABELS))
_EXAMPLE = f"(?:{NAMES}(?:など|のような)の?|効果に)?"
_KINDS = f"(?:(?:{'|'.join(_LABELS)})(?:エフェクト(?=以外|と))?(?:以外)?(?:かつ|とある|である|[のとかで、])?)"
EFFECTS = f"{_EXAMPLE}(?P<kinds>{_KINDS}{{0,4}})エフェクト"
SOME_EFFECTS = f"{_EXAMPLE}(?P<kinds>{_KINDS}{{1,4}})エフェクト"


def _labels(text: str) -> tuple[str, ...]:
    labels = list(_LABELS.values())
    return tuple(labels[(found.lastindex or 1) - 1] for found in _LABEL.finditer(text))


def _among(kinds: str | None) -> dict[str, Any]:
    """What such an effect must all be, and what it must not be."""
    but, _, among = (kinds or "").rpartition("以外")
    require(not re.search("か(?![らつ])", among) and "以外" not in but)
    return {"among": _labels(among), "but": _labels(but)}


def _test(label: Any) -> Condition:
    if label in SYNDROMES.values():
        return IfSyndrome(type="syndrome", any_of=(label,))
    return IfCombined(type="combined", any_of=(label,)) if label == _ENEMY else IfKind(type="kind", any_of=(label,))


def such_effects(kinds: str | None) -> tuple[Condition, ...]:
    """The conditions for the `kinds` that a pattern with `EFFECTS` in it has found."""
    labels = _among(kinds)
    return (*map(_test, labels["among"]), *(negation((_test(label),))[0] for label in labels["but"]))


@fragment(f"{SOME_EFFECTS}(?:[をと]組み合わせた|を使用した|による)(?=[攻判白射場])")
def _with_such_effects(draft: Draft, found: Match) -> None:
    narrow(draft, *such_effects(found["kinds"]))


@fragment(
    f"{SOME_EFFECTS}(?:[とをに]は?(?:組み合わせられ|使用でき)|には効果が)ない|(?:すべての)?エフェクト[をは]使用できない"
)
def _not_such_effects(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if frame.span:
        require(frame.who and not frame.scope)
        narrow(draft, *such_effects(found["kinds"]))
        draft.stay(Forbids(type="forbid", ban="use_effects"), frame.who or "user")
    else:
        require(found["kinds"] and not draft.window and not frame.who and not found[0].endswith("を使用できない"))
        draft.govern(USABLE, only_if=negation(such_effects(found["kinds"])))


@fragment("(?:このエフェクトには)?難易度:自動成功のエフェクトと?のみ組み合わせられる")
def _only_without_a_check(draft: Draft, found: Match) -> None:
    draft.govern(USABLE, only_if=(IfKind(type="kind", any_of=("checked",), negated=True),))


@fragment(
    f"(?:現在)?(?:持続している|受けている|適用されている|かかってい?る)(?P<any>任意の)?(?:すべての)?(?P<only>不利な|有利な)?{EFFECTS}(?:の効果)?を?"
    f"(?:すべて|(?P<one>ひとつ)(?:の効果)?)?を?(?:選択して|選択し、)?解除{DOES}"
)
def _dispel(draft: Draft, found: Match) -> None:
    require(draft.frame.who and ("すべて" in found[0] or found["one"]))
    labels = _among(found["kinds"])
    # Constant effects are never dispelled.
    labels["but"] = tuple(label for label in labels["but"] if label != "constant")
    only: Any = {"不利な": "harmful", "有利な": "helpful", None: None}[found["only"]]
    if found["any"] and not (only or found["one"]):
        # Whoever may pick among its own keeps those that help.
        require(draft.frame.who == "user")
        only = "harmful"
    draft.happen(Dispels(type="dispel", one=bool(found["one"]), only=only, **labels))


@fragment(
    "(?:どの(?:エフェクト|効果)を解除するか|解除する(?:エフェクト|効果))はあなたが(?:任意に)?(?:決定|選択)(?:する|できる)|バッドステータス[をは](?:回復|解除)できない"
)
def _which_effects(draft: Draft, found: Match) -> None:
    draft.amend(Dispels)


@fragment(
    f"(?:(?:取得している)?(?:(?P<of>{SYNDROME})の)?(?:エフェクトのうち、)?(?:使用回数に?(?:制限)?[のが]ある|任意の)?{EFFECTS}(?:ひとつ)?"
    f"|(?P<chosen>その|選択した)エフェクト|(?P<name>{NAME}))の使用回数(?:制限)?を(?:1回|ひとつ|1)(?:ぶん|分)?回復{DOES}"
)
def _restore_use(draft: Draft, found: Match) -> None:
    if found["chosen"]:
        require(draft.choice == IfChosen(type="chosen", kind="effect"))
        draft.choice = None
    labels = _among(found["kinds"])
    labels["among"] += _labels(found["of"] or "")
    draft.happen(
        RestoresUse(type="restore_use", effect=names_in(found["name"])[0] if found["name"] else None, **labels)
    )


@fragment(
    "(?:その|対象が使用した)エフェクト(?:の効果)?[をは](?:打ち消(?:す|せる|される)|無効(?:にする|にできる|化する|化される|になる)|失敗(?:させる|になる|する)|効果を発揮しない)"
)
def _cancel(draft: Draft, found: Match) -> None:
    window = draft.window
    require(window and window.when in ("declared", "effect_used") and window.to == "target")
    # What has already been done could not be cancelled.
    draft.amend_window(when="declared")
    draft.unconditional()
    draft.add(Cancels(type="cancel"), to="target")


@fragment(
    f"(?:(?P<enemy>{_KINDS}{{1,3}}エフェクト[と、や](?=.*(?:打ち消せ|でき|効果が)ない$))|{SOME_EFFECTS}[はをに]は?(?:打ち消せ|打ち消すことでき|使用でき|効果が)ない)"
)
def _not_against_such_effects(draft: Draft, found: Match) -> None:
    window = draft.window
    if not (window and window.when in ("declared", "effect_used")):
        raise Unclear
    draft.amend_window(only_if=(*window.only_if, *negation(such_effects(found["enemy"] or found["kinds"]))))
    draft.unconditional()


@fragment(f"(?:効果が)?{SOME_EFFECTS}を(?P<count>ひとつ|すべて)、?1(?P<per>ラウンド|シーン)に2回(?:まで)?使用できる")
def _twice_as_often(draft: Draft, found: Match) -> None:
    require(draft.frame.span and re.search(f"1{found['per']}に1回", found["kinds"]) and not draft.frame.scope)
    chosen = (IfChosen(type="chosen", kind="effect"),) if found["count"] == "ひとつ" else ()
    narrow(draft, *such_effects(found["kinds"]), *chosen)
    draft.stay(Modifies(type="modify", stat="uses", amount=1), draft.aimed_at)


@fragment("どのエフェクト(?:にする|を選択する)かはあなたが(?:決定|選択)(?:する|できる)")
def _which_effect(draft: Draft, found: Match) -> None:
    require(any(clause.choice == "effect" for clause in draft.clauses))
