"""The cells of a sheet as people type them, read into the wire format of an effect.

Each reader takes cleaned text that is not a dash, and raises `Unreadable` rather than guess.
"""

import html
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

from rules.core.wording import Phrase, say
from rules.dx3.terms import ABILITY_SKILLS

T = TypeVar("T")

# NFKC leaves these apart. The first is also the long vowel of メジャー, so words keep it.
_DASHES = "ー‐‑‒–—―−─━-"
_OPERATORS = str.maketrans({**dict.fromkeys(_DASHES, "-"), **dict.fromkeys("×✕X", "*"), "÷": "/", "[": "(", "]": ")"})
# Invisible, but it holds an emoji together.
_JOINER = "\u200d"
_SMALL_KANA = str.maketrans("ァィゥェォ", "アイウエオ")
# The sheet's own markup, and what is left of each: struck text is gone, and a reading (ルビ) is dropped.
_MARKUP = [
    (re.compile(pattern), left)
    for pattern, left in (
        (r"%%[^%]{1,200}%%", ""),
        (r"\[\[([^\[\]>]+)>[^\[\]]+\]\]", r"\1"),
        (r"\[([^\[\]#]+)#[a-zA-Z0-9-]+\]", r"\1"),
        (r"'{2,3}([^']+)'{2,3}", r"\1"),
        (r"__([^_]+)__", r"\1"),
        (r"\{\{([^{}]+)\}\}", r"\1"),
        (r"[|｜]([^|｜《》 ][^|｜《》]*)《[^《》]*》", r"\1"),
        (r"《《([^《》]+)》》", r"《\1》"),
    )
]


class Unreadable(Exception):
    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


def plain(text: str) -> str:
    """Without entities, line breaks, invisible characters and the sheet's markup."""
    text = re.sub(r"<br\s*/?>", " ", html.unescape(re.sub(r"&#\d{9,};?", "\ufffd", text)))
    text = " ".join(text.split())
    for markup, left in _MARKUP:
        text = markup.sub(left, text)
    return "".join(c for c in text if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf")).strip()


def clean(text: str) -> str:
    return unicodedata.normalize("NFKC", plain(text)).replace("⟨", "〈").replace("⟩", "〉").strip()


def fold(text: str) -> str:
    """What is left of a word when spelling habits are taken away."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SMALL_KANA)
    return re.sub(rf"[\s_=゠・《》〈〉<>【】「」『』«»≪≫{_JOINER}{_DASHES}]", "", text)


def is_dash(text: str) -> bool:
    return not text.strip(_DASHES + " ") or fold(text) in ("なし", "無し", "none")


def is_on(text: str) -> bool:
    """Whether a check box is ticked."""
    return text not in ("", "0", "false")


def minus_signs(text: str) -> str:
    return re.sub(f"[{_DASHES}]", "-", text)


def is_see_text(text: str) -> bool:
    return fold(text) in ("効果参照", "解説参照", "本文参照", "参照", "seetext")


def _spellings(**words: str) -> dict[str, str]:
    return {fold(spelling): word for word, spellings in words.items() for spelling in (word, *spellings.split())}


_TIMINGS = _spellings(
    setup="セットアップ セット",
    initiative="イニシアチブ イニシアティブ イニシアチヴ イニシアティヴ イニシ イニチ イニ",
    minor="マイナー",
    major="メジャー",
    reaction="リアクション リア",
    auto="オート",
    cleanup="クリンナップ クリーンナップ クリンアップ クリーンアップ クリン",
    constant="常時 常備",
)
SKILLS = _spellings(
    melee="白兵",
    dodge="回避",
    ride="運転",
    ranged="射撃",
    perception="知覚",
    art="芸術",
    rc="",
    will="意志 意思",
    knowledge="知識",
    negotiation="交渉",
    procure="調達",
    info="情報",
    body="肉体",
    sense="感覚",
    mind="精神",
    social="社会",
    syndrome="シンドローム",
)
_SYNDROMES = _spellings(
    angel_halo="エンジェルハイロウ エンジェルハイロー エンハイ",
    balor="バロール",
    black_dog="ブラックドッグ ブラックドック",
    bram_stoker="ブラム=ストーカー",
    chimaera="キュマイラ キマイラ chimera",
    exile="エグザイル",
    hanuman="ハヌマーン",
    morpheus="モルフェウス",
    neumann="ノイマン",
    orcus="オルクス",
    salamandra="サラマンダー salamander",
    solaris="ソラリス",
    ouroboros="ウロボロス",
    azathoth="アザトース",
    mistilteinn="ミストルティン",
    gleipnir="グレイプニル",
)
_NICKNAMES = _spellings(
    angel_halo="AH エンハロ", black_dog="BD ブラドグ ブラドッグ ブラドク 黒犬", bram_stoker="BS ブラスト ブラムス"
)
_GENERAL = _spellings(general="一般 共通 レネゲイドビーイング RB エネミー")
_DIFFICULTIES = _spellings(automatic="自動成功 自動 auto", opposed="対決")
_TARGETS = _spellings(
    self="自身 自分",
    single="単体",
    area="範囲",
    area_selective="範囲(選択) 範囲選択 範囲(選) area(selective)",
    scene="シーン",
    scene_selective="シーン(選択) シーン選択 シーン(選) scene(selective)",
)
_RANGES = _spellings(close="至近", weapon="武器", sight="視界")
# Restrictions on learning an effect, which say nothing about using it: the impulses are among them.
_ON_LEARNING = _spellings(
    learning="リミット limit Dロイス D Eロイス エネミー RB レネゲイドビーイング 従者専用 "
    "解放 吸血 飢餓 殺戮 破壊 加虐 嫌悪 闘争 妄想 自傷 恐怖 憎悪"
)
_PURE = _spellings(pure="ピュア ピュアブリード purebreed")


def _word(words: Mapping[str, T], text: str, example: str) -> T:
    if fold(text) not in words:
        raise Unreadable(say("ytsheet.cell/word", word=text.strip(), example=example))
    return words[fold(text)]


def _parts(text: str, separators: str = "") -> list[str]:
    parts = [part for part in re.split(rf"[/,、・|&+\s{separators}]+|\bor\b", text) if part]
    return parts or [text]


def integer(text: str) -> int:
    signed = re.sub(rf"^[{_DASHES}]", "-", re.sub(r"^[+±]", "", text))
    if not (found := re.fullmatch(r"(-?)\s*([0-9]{1,7})(?:\.0+)?", signed)):
        raise Unreadable(say("ytsheet.cell/integer"))
    return int(found[1] + found[2])


def total(text: str) -> int:
    """A number, or a sum that its author left undone, such as `8+2`."""
    terms = re.split(r"(?<=[0-9])\s*(?=[+-])", minus_signs(text))
    return sum(map(integer, terms))


def level(text: str) -> int:
    # A star marks an effect that has one level only.
    return 1 if text in ("★", "☆") else integer(re.sub(r"(?i)^(lv|sl)\.?\s*|\s*(lv|レベル)$", "", text))


def formula(text: str) -> int | str:
    """`［LV×2＋4］` is `LV*2+4`. Whether it is well formed is for the rules to say."""
    text = re.sub("レベル|SL", "LV", text.upper())
    if re.search(r"[0-9V\])]\s*D", text):
        raise Unreadable(say("ytsheet.cell/dice"))
    # Closing up `1 2` would make it twelve.
    if re.search(r"[0-9]\s+[0-9]", text):
        raise Unreadable(say("ytsheet.cell/formula"))
    text = "".join(text.split()).translate(_OPERATORS).lstrip("+±")
    if not re.fullmatch(r"(LV|[0-9+*/()-])+", text):
        raise Unreadable(say("ytsheet.cell/formula"))
    text = re.sub(r"^\(([^()]*)\)$", r"\1", text)
    return int(text) if re.fullmatch(r"-?[0-9]{1,7}", text) else text


def dice_formula(text: str) -> int | str:
    """A number of dice added to a check: `[SL]d` and `+LV個` are both `LV`."""
    return formula(re.sub(r"(?i)(dx|d10|d|個)$", "", text))


def timings(text: str) -> list[str]:
    text = re.sub(r"(?i)(?<!リ)アクション|プロセス|(?<!re)action|process", "", text)
    text = re.sub(r"(?i)(set|clean) up", r"\1up", re.sub("→|⇒|-?>|の?後", "/", text))
    return list(dict.fromkeys(_word(_TIMINGS, part, "メジャー／リア") for part in _parts(text)))


def skill(text: str) -> str:
    name, _, specialty = text.strip("〈〉<>【】《》[] ").partition(":")
    found = _word(SKILLS, name, "〈白兵〉〈情報:UGN〉")
    return f"{found}:{specialty.strip()}" if specialty.strip() else found


def skills(text: str) -> list[str]:
    # A specialty may hold a space or a dot, so only its bracket, a slash or a comma ends it.
    parts = []
    for group in re.split(r"[〈〉<>【】《》\[\]/,、]", re.sub(r"\s*:\s*", ":", text)):
        head, colon, specialty = group.partition(":")
        if re.search(r"[^\s・|&+]", group) and group.strip() != "or":
            *others, last = _parts(head)
            parts += [*others, last + colon + specialty]
    return list(dict.fromkeys(map(skill, parts or [text])))


def syndrome(text: str) -> str | None:
    return None if fold(text) in _GENERAL else _word(_SYNDROMES, text, "キュマイラ")


def syndrome_by_start(text: str) -> str | None:
    """The one syndrome that a name or its abbreviation, such as `キュマ`, stands for."""
    start = fold(text)
    found = {name for spelt, name in _SYNDROMES.items() if len(start) > 1 and spelt.startswith(start)}
    return _NICKNAMES.get(start) or (found.pop() if len(found) == 1 else None)


def ability(text: str) -> str:
    return _word({spelt: name for spelt, name in SKILLS.items() if name in ABILITY_SKILLS}, text, "肉体, 精神")


def difficulty(text: str) -> str | int:
    return integer(text) if text[0].isdigit() else _word(_DIFFICULTIES, text, "対決, 自動成功, 20")


def target(text: str) -> Any:
    if fold(text) not in _TARGETS and text.endswith(("体", "人")):
        return {"count": formula(text[:-1])}
    return _word(_TARGETS, text.replace("[", "(").replace("]", ")"), "単体, 範囲(選択), [LV+1]体")


def range_(text: str) -> Any:
    if not (found := re.fullmatch(r"(?i)(.+?)(km|m|メートル)", text)):
        return _word(_RANGES, text, "至近, 武器, 視界, 20m")
    meters = formula(re.sub(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", "", found[1]))
    if found[2].lower() == "km":
        meters = meters * 1000 if isinstance(meters, int) else f"({meters})*1000"
    return {"meters": meters}


def cost_parts(text: str) -> tuple[int, int]:
    """The fixed part and the number of d10 in `3+5+3` or `4D10+2`."""
    fixed = d10 = 0
    for term in text.removeprefix("+").split("+"):
        if not (found := re.fullmatch(r"(?i)([0-9]{1,7})\s*(?:(d10|d)|%|点)?", term.strip())):
            raise Unreadable(say("ytsheet.cell/cost"))
        fixed, d10 = (fixed, d10 + int(found[1])) if found[2] else (fixed + int(found[1]), d10)
    return fixed, d10


def cost(text: str) -> int | str:
    fixed, d10 = cost_parts(text)
    return f"{d10}D10+{fixed}".removesuffix("+0") if d10 else fixed


def restriction(text: str) -> tuple[dict[str, Any], list[str]]:
    """The fields that a restriction sets, and its words that no rule of ours uses."""
    fields: dict[str, Any] = {}
    others = []
    for part in _parts(re.sub(r"\s+(?=%|以上|↑)|侵[蝕食]率", "", text)):
        if found := re.fullmatch(r"([0-9]{1,4})%?(?:以上|↑|~|〜)?", part):
            fields["min_encroachment"] = max(int(found[1]), fields.get("min_encroachment", 0))
        elif fold(part) in _PURE:
            fields["pure_only"] = True
        else:
            others.append(part)
    return fields, others


def is_about_learning(word: str) -> bool:
    return fold(word) in _ON_LEARNING
