"""The grammar's frame. A sentence is a run of fragments, and each fragment is a pattern and what it means.

Patterns are in the one spelling that `spelling` gives: できる for 行なえる or 可能, 時 for 際, and no comma after a particle.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ...core.errors import Invalid
from .draft import Draft, Frame, require
from .sizes import NAME, Unclear

Match = re.Match[str]
Meaning = Callable[[Draft, Match], None]

_FRAGMENTS: list[tuple[re.Pattern[str], Meaning]] = []
_GOES_ON = ("し", "して", "され")
_SECOND_THOUGHTS = 60
# After 〜した場合、…。 a sentence that adds to it, or that goes on about the target, is for the same case.
_OUTCOMES = ("hit", "damage_dealt", "felled", "dodged", "failed", "succeeded")
_CARRIES_ON = re.compile(
    "(?!.*(?:場合|このエフェクト|組み合わせ))(?:さらに|そして|その後|加えて|同時に|(?:また、?)?(?:[こそ]の(?:ラウンド|シーン)(?:の間|中)、?)?対象[がのはにを])"
)
# So is one that adds to what was said under a condition.
_ADDS_TO_IT = re.compile("(?!.*(?:場合|このエフェクト|組み合わせ))(?:さらに|加えて)")
# Where two sentences may have been joined, and what tells whether the second leans on the first.
_JOINT = re.compile("(?P<stem>し)、|(?<=[るうい])、")
_JOINTS_TRIED = 4
_SETS_A_CASE = re.compile(
    "場合|間|中|時|後|まで|なら|[すれ]ば|ると|たび|ごと|次|対(?:する|して)|への|命中|[でに]行う|[こそ]の(?:ラウンド|シーン|メイン)|[-+]"
)
_REFERS_BACK = re.compile(
    "(?:さらに|また)?、?(?:判定|ダイス|攻撃力|達成値|クリティカル|ダメージ|ガード値|装甲値|HP|侵蝕率)"
)
_NEW_TOPIC = re.compile(
    "(?:また|ただし)?、?(?:(?:邪毒の)?ランクは|この(?:武器|防具|飛行状態|隠密状態|効果は)|[こそ]の時、(?:装備|難易度)|移動先は|"
    "このエフェクト(?:には|は|に命中判定)|あなたは.{1,10}のHPを消費する$|(?:このエフェクトを組み合わせた|この)攻撃で.{0,8}ダメージを与えられない$|"
    "同じエンゲージの.{2,6}を対象にできない$)"
)

NAMES = rf"{NAME}(?:[か、やと・]?{NAME}){{0,5}}(?:の(?:いずれ|どちら|どれ)か)?"
USE = "(?:使用(?:する|できる|し)?)"
USING = "(?:を使用した|を使用して(?!い)|による|によって|で行う|での(?!み)|で(?![あなきも])|の(?!み)|(?=を使用し(?:てい|な)))"
DOES = "(?:する|される|され|させる|させられる|させ|して|し|できる)?"


def fragment(pattern: str, leads: bool = False) -> Callable[[Meaning], Meaning]:
    """Of two fragments of one length, one that `leads` is tried first."""

    def register(meaning: Meaning) -> Meaning:
        _FRAGMENTS.insert(0 if leads else len(_FRAGMENTS), (re.compile(pattern), meaning))
        return meaning

    return register


def names_in(text: str) -> tuple[str, ...]:
    return tuple(name[1:-1].strip("()").rstrip("○●~").removesuffix(":") for name in re.findall(NAME, text))


def read_sentence(draft: Draft, text: str) -> Draft:
    """The draft with this sentence added. Raises `Unclear` unless every letter of it is accounted for."""
    with suppress(Unclear):
        return _read_whole(draft, text)
    for joint in islice(_JOINT.finditer(text), _JOINTS_TRIED):
        first, rest = text[: joint.start()] + ("する" if joint["stem"] else ""), text[joint.end() :]
        if _stands_alone(first, rest):
            with suppress(Unclear):
                return _read_whole(_read_whole(draft, first), rest)
    raise Unclear


def _stands_alone(first: str, rest: str) -> bool:
    """Whether the rest of a sentence would mean the same after a full stop."""
    return bool(_NEW_TOPIC.match(rest) or not (_SETS_A_CASE.search(first) or _REFERS_BACK.match(rest)))


def _read_whole(draft: Draft, text: str) -> Draft:
    before = draft.frame
    outcome = before.when in _OUTCOMES and before.whose == "user"
    if outcome and _CARRIES_ON.match(text):
        with suppress(Unclear):
            who = before.who if before.when == "failed" else None
            frame = Frame(when=before.when, given=before.given, armed=before.armed, who=who)
            return _read_from(replace(draft, frame=frame), text)
    if before.given and before.when == "use" and _ADDS_TO_IT.match(text):
        return _read_from(replace(draft, frame=Frame(given=before.given)), text)
    after = _read_from(replace(draft, frame=Frame()), text)
    # A sentence that only gives a detail, such as a rank, does not close the case.
    return (
        replace(after, frame=before)
        if outcome and len(after.clauses) == len(draft.clauses) and after.fields == draft.fields
        else after
    )


def _read_from(draft: Draft, text: str) -> Draft:
    """Longer fragments are tried first. A dead end takes the last choice back, but only so often, so the work is linear."""
    choices = [iter([(draft, 0)])]
    for _ in range(len(text) + _SECOND_THOUGHTS):
        while choices and not (step := next(choices[-1], None)):
            choices.pop()
        if not choices or not step:
            break
        draft, position = step
        if position < len(text):
            choices.append(_next_fragments(draft, text, position))
        elif not draft.frame.pending and not draft.frame.option:
            return draft
    raise Unclear


def _next_fragments(draft: Draft, text: str, position: int) -> Iterator[tuple[Draft, int]]:
    found = [(match, meaning) for pattern, meaning in _FRAGMENTS if (match := pattern.match(text, position))]
    for match, meaning in sorted(found, key=lambda pair: -pair[0].end()):
        try:
            require(match.end() > position)
            meaning(attempt := draft.copy(), match)
        except (Unclear, Invalid):
            continue
        attempt.frame.linked |= attempt.frame.spent and match[0].endswith(_GOES_ON)
        yield attempt, match.end()
