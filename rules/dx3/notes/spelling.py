"""A note as sentences in one spelling, and the sentences that hold no rule."""

import re
from unicodedata import normalize

# Applied in order, to text that is already in NFKC and upper case.
_RESPELLINGS = [
    (re.compile(old), new)
    for old, new in (
        (r"(?<=[0-9])\s+(?=[0-9])", "、"),
        (r"[\s「」『』]", ""),
        (r"[‐‑‒–—―−─━]|(?<![ァ-ヶ])ー|ー(?=[0-9\[(]|LV)", "-"),
        (r"[\[{〔]", "("),
        (r"[\]}〕]", ")"),
        (r"<<|[≪«]", "《"),
        (r">>|[≫»]", "》"),
        (r"[<⟨]", "〈"),
        (r"[>⟩]", "〉"),
        (r"SL|(?<=[-+(*×])レベル|レベル(?=[-+)*×回個点D])", "LV"),
        (r"[×✕]|(?<=[0-9V)])X(?=[0-9L(【])", "*"),
        ("÷", "/"),
        (",", "、"),
        (r"D10(?![0-9])", "D"),
        ("行な|おこな", "行"),
        ("侵食", "侵蝕"),
        ("組み?合わ?せ|組みあわせ", "組み合わせ"),
        ("出来", "でき"),
        ("行うこと[がはも]でき", "行え"),
        ("(?<=[用復除動定択更備成])すること[がはも]でき", "でき"),
        ("(?<=組み合わせ)(?:ること[がはも]でき|でき)", "られ"),
        ("(?<=対象[にと])すること[がはも]でき", "でき"),
        ("対象とでき", "対象にでき"),
        ("とき(?=[、には]|$)", "時"),
        ("(?<=[るう])ものとする$", ""),
        ("よい|良い|いい$", "よい"),
        (r"\((?:[A-Z]{0,3}P[0-9]{1,3})\)", ""),
        ("(?<=[はがをにでともて])、", ""),
        ("(?<![目のら])(すべて|ひとつ)を", r"を\1"),
        ("(?<=組み合わせ)られ(?=、)", "られる"),
        (r"(?:あなたの)?最大HP-(?:あなたの)?現在の?HP", "失っているHP"),
        (r"(\([-+*0-9LV]+)M\)", r"\1)M"),
        ("(?<=[用択更])することが可能|(?<=[用択更])可能(?:である|となる)", "できる"),
        ("戦闘不能状態", "戦闘不能"),
        ("(?<=命中)しても", "した場合、"),
        ("(?<=あなた)も(?![っとし])", "は"),
        ("(?<=侵蝕率[はをがに])さらに", ""),
        ("(?<=る)ようになる$", ""),
        (r"(?<=[にを])十(?=\()", "+"),
        ("攻撃対象(?!に)", "攻撃の対象"),
        ("ふたつ|2つ|二つ", "2個"),
        ("選ぶ(?=こと|$)|指定する(?=こと|$)", "選択する"),
        ("(?<=受ける)あらゆる", "すべての"),
        ("の能力値(?=で判定|で行)", ""),
        ("(?<=】で)(?=行える|行う$)", "判定を"),
        (r"\((?:端数は?)?切り?捨て\)", ""),
        ("一回", "1回"),
        ("のぞく", "除く"),
        ("無し", "なし"),
        ("全て", "すべて"),
        ("1つ|一つ", "ひとつ"),
        ("バステ|BS", "バッドステータス"),
        ("クリティカル値?|クリ値|CT?値|(?<![A-Z])C(?=-)", "クリティカル値"),
        ("G値", "ガード値"),
        ("(白兵|射撃)攻撃力", r"\1攻撃の攻撃力"),
        ("攻撃?(?=[-+][0-9L(【])", "攻撃力"),
        ("(?<=判定)の?D(?=[-+])|(?<=ドッジ)D(?=[-+])", "ダイス"),
        (r"判定[にを]?([-+][-+*0-9LV()]+)(?:DX?|個)(?=$|[、/])", r"判定ダイス\1"),
        ("イニシアチブ(?=[でに])", "イニシアチブプロセス"),
        ("ダメ(?!ージ)", "ダメージ"),
        ("DR", "ダメージロール"),
        (r"(?<![A-Z])R(?![A-Z])", "ラウンド"),
        (r"ダメージダイス\+((?:LV|[0-9]+|\([^()]+\)))個?(?=$|[、/])", r"ダメージ+\1D"),
        (r"^([^、/]+)[(、]((?:ラウンド|シーン|メインプロセス)[中間])\)?$", r"\2\1"),
        (
            "(..値|攻撃力|ダイス)([はをに])([こそ]の(?:ラウンド|シーン|メインプロセス)(?:の間|中))、?(?=[-+0])",
            r"\3、\1\2",
        ),
        ("ダメージロールのダイス[をに]\\+(LV|[0-9]+|\\([^()]+\\))個", r"ダメージ+\1D"),
        ("暴走している", "暴走を受けている"),
        ("^を使用している(?=間)", "の効果を受けている"),
        ("ラウンド進行中", "戦闘中"),
        ("メジャー(?!アクション)", "メジャーアクション"),
        ("自分自身|あなた自身|自分|自身", "あなた"),
        (r"【(行動値|HP)】|(?<![-+*])\((行動値|HP)\)", r"\1\2"),
    )
]
_NAME = re.compile(r"(《[^《》]*》)")
_SENTENCE = re.compile(r"[^。｡]+[。｡]?")

_FIGURES = re.compile(r"[0-9]|LV")
_RULE_WORDS = re.compile(
    "判定|攻撃力|ダイス|ダメージ|達成値|クリティカル|装甲|ガード|ドッジ|リアクション|カバー|行動値|行動済|未行動|HP|侵蝕[率値]|"
    "バッドステータス|重圧|硬直|邪毒|放心|暴走|憎悪|戦闘不能|戦闘移動|全力移動|離脱|封鎖|エンゲージ|隠密|飛行状態|"
    "ラウンド|シナリオ|プロセス|アクション|組み合わせ|使用|ロイス|タイタス|従者|常備化|財産|対決|[《〈【]|白兵|射撃"
)
_VAGUE_RULE_WORDS = re.compile("対象|シーン|場合|選択|取得|装備|GM|不可|無効|無視|のみ|この効果|このエフェクト")
_FIGHTING_WORDS = re.compile("攻撃|戦闘|エキストラ|登場|回復|かば|庇|必中|回避|軽減|蘇生|復活|[+-]")
_DESCRIPTION = re.compile(r".*(?:エフェクト|ことを表わ?す)")
_IN_A_COMBO = re.compile(r"組み合わせた(?:判定|攻撃)|\(選択\)")
_LOOSE_WORDS = re.compile("使用")
_RULING = re.compile(
    "エフェクト|宣言|使用する|直[前後]|タイミング|難易度|打ち消|解除|変更|素手|:|だけ(?!でなく)|[時間][、にはの]|なら|[れけ]ば|条件|使え|シーン|場合|選択|取得|装備|GM|不可|無効|無視|のみ|限[りる定]|専用|ただし|このエフェクト|なければ|ならない|よい$|こと$|できる$|ない$|対象[はがにを].*(?:なる|従う|受ける)$"
)
_SHORTEST_PROSE = 12
_MUSING = re.compile(r".*(?:だろう|のだ|ものだ|ことだ|である|からだ|[的能]だ|だけだ)")
_ASIDE = re.compile(
    r"(?:GMは、?)?(?:GMが)?必要と[^、]{1,12}?、?(?:GMは)?[〈【][^〉】]{1,12}[〉】](?:で|による|の)判定(?:を行わせてもよい|を行うこと|する)?"
    r"|(?:攻撃力|ダメージ|修正|数値|データ)(?:とか|など|的な効果)?は?特?に?な[しい]"
)


def sentences(note: str) -> list[str]:
    """As they were typed."""
    return [text for found in _SENTENCE.findall(note) if (text := " ".join(found.split())).strip("。｡")]


def respell(sentence: str) -> str:
    """One spelling for what people write in many ways. Effects' names are left as they are."""
    parts = _NAME.split(normalize("NFKC", sentence).rstrip("。.! "))
    for index in range(0, len(parts), 2):
        parts[index] = parts[index].upper()
        for old, new in _RESPELLINGS:
            parts[index] = old.sub(new, parts[index])
    return "".join(parts)


def describes(text: str) -> bool:
    """Whether a respelled sentence only says what the effect looks like, as the books' first sentence does."""
    return bool(_DESCRIPTION.fullmatch(text) and not _FIGURES.search(text) and not _IN_A_COMBO.search(text))


def goes_on_describing(text: str) -> bool:
    """Whether a sentence that follows such a description belongs to it. Rules are never worded as musings."""
    ruling = _RULE_WORDS.search(text) or _VAGUE_RULE_WORDS.search(text)
    return not _FIGURES.search(text) and bool(_MUSING.fullmatch(text) or not ruling)


def only_colours(text: str) -> bool:
    """Whether a sentence ahead of the rules is prose, although it speaks of the target or of using the effect."""
    ruling = _RULE_WORDS.search(_LOOSE_WORDS.sub("", text)) or _FIGHTING_WORDS.search(text) or _RULING.search(text)
    return len(text) >= _SHORTEST_PROSE and not _FIGURES.search(text) and not ruling


def is_peaceful(text: str) -> bool:
    """Whether a sentence could belong to an effect that only the story knows of."""
    if describes(text) or _ASIDE.fullmatch(text):
        return True
    return not any(words.search(text) for words in (_FIGURES, _RULE_WORDS, _FIGHTING_WORDS))
