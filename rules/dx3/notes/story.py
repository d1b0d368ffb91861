"""Which sentences only tell the story, and so hold no rule. All of them have been respelled."""

import re

from .sizes import NAME

_FIGURES = re.compile("[0-9]|LV")
_AMOUNTS = re.compile("LV|[-+*][0-9(]|[0-9](?:[D個点%M]|回(?!までなら))")
# Prose does not use these.
_TERMS = re.compile(
    "判定|ダイス|達成値|クリティカル|装甲値|ガード値|ドッジ|リアクション|カバーリング|行動値|行動済|未行動|HP|侵蝕[率値]|"
    "バッドステータス|(?:重圧|硬直|邪毒|放心|暴走|憎悪)を(?:与え|受け|回復|解除)|戦闘不能|戦闘移動|全力移動|エンゲージ|隠密状態|飛行状態|"
    "ラウンド|シーン|シナリオ|プロセス|アクション|組み合わせ[たら]|ロイス|タイタス|常備化|財産|エキストラ|難易度|ジェネシフト|バックトラック|[《〈【:]"
)
# Prose does use these, but so do rules.
_LOOSE_TERMS = re.compile(
    "攻撃|ダメージ|装甲|ガード|重圧|硬直|邪毒|放心|暴走|憎悪|離脱|封鎖|隠密|従者|対決|白兵|射撃|使用|組み合わせ"
)
_FIGHTING = re.compile("戦闘|登場|回復|かば|庇|必中|回避|軽減|蘇生|復活|[+-]")
# The turns of phrase with which a rule says when, on whom or how.
_RULING = re.compile(
    "のみ(?!が(?!使))|限[る定]|専用|なければなら|直[前後]に?使用|(?:(?<!として)|(?:素手|白兵|射撃).*)使用(?:する|できる|できない)$|適用|対象に(?:でき|する|なら|含)|効果[はが]ない|"
    "(?:選択|取得|装備|変更|解除|無視|無効|打ち消)[すしさで化に]?.{0,3}$|場合(?![がも]あ)|(?:白兵|射撃|対象に|による)攻撃を行う$|対決|拒否|使用回数|選択し[たて]|が決定|は破壊される$|従者[がをはの].*(?:ない|できる)$|"
    "^(?:ただし、?)?(?:この|その)(?:攻撃|効果|エフェクト|武器|防具)(?:で?は|に).*(?:ない|できる|される|られる)$|GM|(?:移動|攻撃|ガード|装備|変更|回復|軽減)できない|対象[はが].*(?:移動|従う)|^対象[はがにを]"
)
_DESCRIPTION = re.compile(".*(?:エフェクト(?:である|だ|のひとつ)?|ことを(?:表わ?す|示す)|を表わ?している)")
_IN_A_COMBO = re.compile(r"組み合わせた(?:判定|攻撃)|\(選択\)")
_MUSING = re.compile(
    ".*(?:だろう|であろう|だ|である|かもしれない|(?:こと|場合|可能性|働き)[がも]ある|もいる|ではない|すぎない|いう|いえる|言える)"
)
_LEFT_TO_THE_GM = re.compile(
    "(?:[^、]{1,14}場合、)?GM[はが].*(?:できる|られる|よい)|[^、]{1,30}(?:は|については)GM(?:が|の|と)(?:任意に)?(?:決定|判断|相談).{0,8}"
)
_ASIDE = re.compile(
    "(?:GMは)?(?:GMが)?必要と[^、]{1,12}?、?(?:GMは)?[〈【][^〉】]{1,12}[〉】](?:で|による|の)判定(?:を行わせられる|を行う|する)?"
    "|(?:攻撃力|ダメージ|修正|数値|データ)(?:とか|など|的な効果)?は?特?に?な[しい]"
)
_BOOKISH = re.compile("このエフェクト|組み合わせた|あなた[がはの]|対象[がはの].*する")
# Another effect may be named in passing, but these say what is done with it.
_ABOUT_AN_EFFECT = re.compile(
    "効果|使用|組み合わせ|取得|必要|同時|前提|対象|作成|扱[ういわ]|変更|代わり|終了|解除|失|破壊|ない|でき"
)
_OUTCOME = re.compile("ダメージ|攻撃力|威力|死亡|即死|気絶|転倒|倍|半[分減]|無効")
_REFERS = re.compile("必要|条件|対象|効果|射程|範囲|ただし|不可能")
_SHORTEST_PROSE = 8


def describes(text: str, opening: bool = False) -> bool:
    """Whether a sentence only says what the effect looks like, as the books' first sentence does."""
    figures = _AMOUNTS if opening else _FIGURES
    return bool(_DESCRIPTION.fullmatch(text) and not figures.search(text) and not _IN_A_COMBO.search(text))


def is_bookish(texts: list[str]) -> bool:
    """Whether a note is in the books' wording, where the story comes before the rules."""
    return describes(texts[0], opening=True) or any(map(_BOOKISH.search, texts[1:]))


def is_prose(text: str, described: bool) -> bool:
    """Whether a sentence that comes before the rules, and that the grammar does not know, belongs to the story.

    A short one may be shorthand for a condition, unless the note has opened with a description.
    """
    if not _ABOUT_AN_EFFECT.search(text):
        text = re.sub(NAME, "それ", text)
    text = text.replace("100%の", "")
    if _MUSING.fullmatch(text):
        return not _AMOUNTS.search(text) and not re.search("のみ|必要|[《〈【:]", text)
    return (described or len(text) >= _SHORTEST_PROSE) and not any(
        words.search(text) for words in (_AMOUNTS, _TERMS, _RULING)
    )


def is_comment(text: str) -> bool:
    """Whether such a sentence holds no rule wherever it stands: it muses, or leaves the story to the GM."""
    if _FIGURES.search(text) or _TERMS.search(text):
        return False
    if _LEFT_TO_THE_GM.fullmatch(text):
        return not _OUTCOME.search(text)
    return bool(_MUSING.fullmatch(text) and not _is_ruling(text))


def _is_ruling(text: str) -> bool:
    words = (_RULING, _LOOSE_TERMS, _FIGHTING, _OUTCOME, _REFERS)
    return len(text) < _SHORTEST_PROSE * 2 or any(some.search(text) for some in words)


def is_peaceful(text: str) -> bool:
    """Whether a sentence could belong to an effect that only the story knows of."""
    if describes(text) or _ASIDE.fullmatch(text):
        return True
    plain = re.sub("シーン|:", "", text)
    return not any(words.search(plain) for words in (_FIGURES, _TERMS, _LOOSE_TERMS, _FIGHTING))
