"""The wording of chat commands, in English and Japanese."""

from ..core.wording import Messages, Text

MESSAGES: Messages = {
    "roll.summary/plain": Text("{formula} → {outcomes}", "{formula} → {outcomes}"),
    "roll.summary/commented": Text("{comment}: {formula} → {outcomes}", "{comment}: {formula} → {outcomes}"),
    "roll.term/noted": Text("{total} ({notes})", "{total}（{notes}）"),
    "roll.term/success": Text("success", "成功"),
    "roll.term/failure": Text("failure", "失敗"),
    "roll.term/critical": Text("critical", "クリティカル"),
    "roll.term/fumble": Text("fumble", "ファンブル"),
    "roll.term/healed": Text("heals {hp} HP", "HP{hp}回復"),
    "roll.term/condition": Text("HP +{hp}, PP +{pp}", "HP+{hp}、PP+{pp}"),
    "roll.input/at": Text("Character {position}: {cause}", "{position}文字目: {cause}"),
    "roll.input/line": Text("Line {line}: {cause}", "{line}行目: {cause}"),
    "roll.input/unexpected": Text(
        "{system} cannot read “{text}” here. A comment follows a space and does not begin with an operator.",
        "{system}では、ここの「{text}」を読めません。コメントは空白のあとに、演算子以外の文字で始めてください。",
    ),
    "roll.input/unfinished": Text("The command stops short.", "コマンドが途中で終わっています。"),
    "roll.input/too_long": Text("This is longer than {limit:,} characters.", "{limit:,}文字を超えています。"),
    "roll.input/too_large": Text("A number cannot pass {limit:,}.", "数値の上限は{limit:,}です。"),
    "roll.input/too_many_dice": Text(
        "That is {count:,} dice, and a pool holds up to {limit:,}.",
        "ダイスが{count:,}個あります。一度に振れるのは{limit:,}個までです。",
    ),
    "roll.input/sides": Text("A die has from 1 to {limit:,} sides.", "ダイスの面数は1から{limit:,}までです。"),
    "roll.input/zero_divisor": Text("The divisor is zero.", "0で割ることはできません。"),
    "roll.input/risky_divisor": Text("The divisor could be zero.", "割る数が0になる可能性があります。"),
    "roll.input/no_dice": Text(
        "There are no dice to roll. For arithmetic alone, write C(1+2).",
        "振るダイスがありません。計算だけなら C(1+2) のように書きます。",
    ),
    "roll.input/bare_count": Text(
        "To repeat a command, write x{count} before it.", "繰り返すには、コマンドの前に x{count} と書きます。"
    ),
    "roll.input/dice_here": Text("Only numbers can stand here, not dice.", "ここにはダイスではなく数値を書きます。"),
    "roll.input/twice": Text("This setting takes one value, once.", "この指定は1回だけ、1つの値で書きます。"),
    "roll.input/repeats": Text(
        "A command repeats from 1 to {limit} times.", "繰り返せるのは1回から{limit}回までです。"
    ),
    "roll.input/choice": Text(
        "List two or more items, as in choice[a,b], or a range, as in choice[1-5].",
        "choice[a,b] のように2つ以上の項目を並べるか、choice[1-5] のように範囲を書きます。",
    ),
    "roll.input/takes": Text("From 1 to {items} of these can be taken.", "選べるのは1個から{items}個までです。"),
    "roll.input/reroll_condition": Text(
        "Say which faces roll again, as in 4R6[6].", "どの出目で振り足すかを 4R6[6] のように書きます。"
    ),
    "roll.input/threshold": Text(
        "Say from which face a die goes on, as in 3U6[6].", "いくつ以上で振り足すかを 3U6[6] のように書きます。"
    ),
    "roll.input/endless": Text(
        "Every face would roll again, without end.", "どの出目でも振り足しになり、終わりません。"
    ),
    "roll.input/difficulty": Text("A difficulty is written with >=.", "難易度は >= で書きます。"),
    "roll.input/critical_value": Text("The critical value is never below 2.", "クリティカル値の下限は2です。"),
    "roll.input/cf_dice": Text(
        "CF adds six-sided dice to a value, as in CF10+1D6.", "CFには CF10+1D6 のように6面ダイスを足します。"
    ),
    "roll.input/treat": Text("Give the check's total, as in TREAT12.", "TREAT12 のように達成値を続けて書きます。"),
    "roll.input/runaway": Text("RA takes one of: {thresholds}.", "RAに続けて書ける暴走率は {thresholds} です。"),
    "roll.input/percentile": Text(
        "The dice are read as they fall. Put the modifier on the value, as in 1D100<=60-10.",
        "出目はそのまま読みます。修正は 1D100<=60-10 のように判定値の側に書きます。",
    ),
    "roll.input/table": Text(
        "A table is a title line, a dice line, and lines such as 1:entry.",
        "表は、表題の行、ダイスの行、「1:項目」の形の行の順に書きます。",
    ),
    "roll.input/table_dice": Text(
        "A table's dice are nDm or D66, with nothing else.", "表のダイスには nDm か D66 だけを書きます。"
    ),
    "roll.input/impossible_row": Text("{dice} cannot give {result}.", "{dice}で{result}は出ません。"),
    "roll.input/missing_row": Text("There is no entry for {result}.", "{result}の項目がありません。"),
}
