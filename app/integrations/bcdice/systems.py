"""The game systems as BCDice's clients list them: names, command patterns and help."""

import re
from typing import NamedTuple

from rules.notation.syntax import System

_WIDE = 0xFEE0
_SHORTHAND = {"#": "[0-9０-９]", "_": r"[\s　]*", "~": r"[-+(\s－＋（−ー　]*", "%": "[0-9０-９(（]"}
_COMMON = "~(?:#|D%)|C~#|CHOICE|(?:REPEAT|REP|X)#"


class GameSystem(NamedTuple):
    id: System
    name: str
    sort_key: str
    openings: str
    """How its own commands begin, in the shorthand of `pattern`."""
    help: tuple[tuple[str, str], ...]
    """Commands that work as written, each with what it does."""

    @property
    def pattern(self) -> str:
        """Clients send only the lines that match, so it admits full-width text. JavaScript and Java compile it."""

        def widen(letter: re.Match[str]) -> str:
            cases = letter[0] + letter[0].lower()
            return _SHORTHAND.get(letter[0]) or f"[{cases}{''.join(chr(ord(case) + _WIDE) for case in cases)}]"

        return re.sub("[A-Z#_~%]", widen, f"^_S?(?:{_COMMON}{self.openings})")

    @property
    def help_message(self) -> str:
        """One client inserts this as HTML, so it holds no tag and no ampersand."""
        return "".join(f"{command} … {meaning}\n" for command, meaning in self.help)


_SYSTEMS = (
    GameSystem(
        "DiceBot",
        "DiceBot",
        "*たいすほつと",
        "",
        (
            ("2D6+3>=9", "合計を目標値と比べます。四則演算と括弧が使えます"),
            ("3D6/2U", "割り算の端数は U で切り上げ、R で四捨五入、無指定か F で切り捨て"),
            ("4D6KH3", "大きい3個だけ合計。KL は小さい側を残し、DH と DL は除きます"),
            ("6B6>=5", "合計せず、条件に合う出目を数えます"),
            ("10TY6", "出目ごとの個数を数えます。TZ なら0個の出目も表示します"),
            ("4R6[6]>=4", "[ ] の条件に合った個数だけ振り足して数えます"),
            ("3U6[6]+2", "[ ] 以上が出たダイスに振り足していきます"),
            ("D66", "2個を十の位と一の位に。D66A は小さい順、D66D は大きい順"),
            ("C(25*3/2)", "ダイスを振らずに計算します"),
            ("choice[剣,槍,弓]", "1つ選びます。choice2[ ] なら2つ"),
            ("x3 2D6", "同じコマンドを繰り返します"),
            ("S1D100", "先頭に S でシークレットダイス"),
            ("２ｄ６ ＋ ３　聞き耳", "全角や演算子の前後の空白も読めます。あとに続く言葉はコメントです"),
        ),
    ),
    GameSystem(
        "Yggdrasill",
        "鋼鉄のユグドラシル",
        "こうてつのゆくとらしる",
        "|H?CF|RA(?:_%|$)|TREAT|DOWN|GUKI|COND",
        (
            ("CF9+2D6", "判定。6でダイスを足し、1でダイスを引きます"),
            ("HCF9+1D6", "達成値を半分にする判定"),
            ("CFL9+1D6", "【幸運】つき。最初の出目は5以上がクリティカル、2以下がファンブル"),
            ("CFG9+1D6", "【ギャンブル】つき。最初の出目は4以上がクリティカル、3以下がファンブル"),
            ("CFT9+1D6", "判定に続けて応急処置の回復量を出します"),
            ("TREAT13", "達成値から応急処置の回復量を出します"),
            ("RA70", "暴走ロール。50、70、90、110、120、130、140、150 が使えます"),
            ("DOWN", "気絶するかどうかと、その長さ"),
            ("GUKI", "偶数なら成功"),
            ("COND", "HPとPPのコンディションロール"),
        ),
    ),
    GameSystem(
        "ShinMegamiTenseiKakuseihen",
        "真・女神転生TRPG 覚醒篇",
        "しんめかみてんせいTRPGかくせいへん",
        "",
        (
            ("1D100<=65", "同じ出目をスワップ、通常、逆スワップの3通りに読みます。00 は常に成功、99 は常に失敗"),
            ("1D100<=65-20", "修正は判定値の側に書きます"),
            ("3U6[6]+12", "6で振り足す威力ダイス。合計の側を使います"),
        ),
    ),
    GameSystem(
        "DoubleCross",
        "ダブルクロス2nd,3rd",
        "たふるくろす2",
        "",
        (
            ("8DX+4", "ダイス8個、クリティカル値10、修正+4の判定"),
            ("8DX7+4>=20", "クリティカル値7、難易度20"),
            ("8DX+4@7", "クリティカル値は @ でも書けます"),
            ("(6+2)DX@(10-3)+4", "個数とクリティカル値は括弧の中で計算できます"),
            ("3D+12", "面数を省くと10面です"),
        ),
    ),
    GameSystem(
        "NightWizard",
        "ナイトウィザード The 2nd Edition",
        "ないとういさあと2",
        "|NW",
        (
            ("9NW", "基本値9のジャッジ。省略時はＣ値10、Ｆ値5"),
            ("9NW+2@7,10#4>=18", "@ のあとにＣ値、# のあとにＦ値。その前の修正はファンブルしても残ります"),
            ("9NW@7#4$2+3", "$ はプラーナで、1点につき1D6。プラーナと末尾の修正はファンブルすると付きません"),
            ("2R6M[9,3]C[7]F[4]>=18", "旧書式。M[ ] には、ファンブルしても残る値、残らない値の順に書きます"),
        ),
    ),
)

SYSTEMS: dict[str, GameSystem] = {system.id: system for system in _SYSTEMS}
