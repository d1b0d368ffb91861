"""The wording of sheets and typed rows."""

from rules.core.wording import Messages, Text

MESSAGES: Messages = {
    "ytsheet.cell/word": Text(
        "“{word}” is not a value that we know here. Examples: {example}.",
        "「{word}」はこの欄の値として読み取れません。例: {example}。",
    ),
    "ytsheet.cell/integer": Text("Expected a whole number, such as 3.", "3のような整数を記入してください。"),
    "ytsheet.cell/bounds": Text("Expected a number from {low} to {high}.", "{low}～{high}の数値を記入してください。"),
    "ytsheet.cell/formula": Text(
        "Expected a number or a formula, such as [LV×2+4].", "数値か、［LV×2＋4］のような式を記入してください。"
    ),
    "ytsheet.cell/dice": Text(
        "This field takes a number or a formula in LV, and no dice.",
        "この欄には数値かLVの式だけを記入できます。ダイスは使えません。",
    ),
    "ytsheet.cell/cost": Text(
        "Expected a cost such as 2, 3+5 or 4D10.", "2、3+5、4D10のような侵蝕値を記入してください。"
    ),
    "ytsheet.cell/several": Text("A combo has only one of these.", "コンボではひとつだけを記入してください。"),
    "ytsheet.cell/see_text": Text(
        "The value is in the text, which is not read. Supply it.",
        "値は効果本文にあるため読み取れません。値を指定してください。",
    ),
    "ytsheet.row/beyond": Text(
        "{key} is {count}, so the sheet does not show this row. It is left out.",
        "{key}が{count}のため、この行はシートに表示されません。取り込みませんでした。",
    ),
    "ytsheet.row/refused": Text("The row is left out. {why}", "この行は取り込みませんでした。{why}"),
    "ytsheet.row/repeated": Text(
        "An earlier row has this name, so this one is left out.", "同じ名前の行が先にあるため、取り込みませんでした。"
    ),
    "ytsheet.effect/left_out": Text(
        "An effect needs a name and a timing, so the row is left out.",
        "エフェクトには名称とタイミングが必要なため、この行は取り込みませんでした。",
    ),
    "ytsheet.effect/learning": Text(
        "“{word}” restricts who may learn the effect, and is not checked.",
        "「{word}」は取得の制限のため、確認しません。",
    ),
    "ytsheet.combo/no_list": Text(
        "The combo does not list 1 to {limit} effects.", "組み合わせの欄に1～{limit}個のエフェクトがありません。"
    ),
    "ytsheet.combo/unknown": Text(
        "“{name}” is not among the sheet's effects.", "「{name}」はエフェクト欄にありません。"
    ),
    "ytsheet.combo/unread": Text(
        "The timing or skill of {name} could not be read.", "《{name}》のタイミングか技能を読み取れませんでした。"
    ),
    "ytsheet.combo/partner": Text(
        "A “skill: syndrome” effect needs a partner of its syndrome. Supply the syndrome of: {names}.",
        "「技能：シンドローム」のエフェクトには同じシンドロームのエフェクトが必要です。{names}のシンドロームを指定してください。",
    ),
    "ytsheet.combo/field": Text(
        "This field could not be read for: {names}.", "{names}のこの欄を読み取れませんでした。"
    ),
    "ytsheet.combo/formula": Text(
        "“{value}” does not say whose level it means.", "「{value}」がどのエフェクトのレベルを指すのか分かりません。"
    ),
    "ytsheet.combo/text": Text(
        "Effect text can bar a combination or change its target or range, and none was supplied for: {names}.",
        "効果本文による組み合わせの禁止や対象・射程の変更は未確認です。{names}の効果が指定されていません。",
    ),
    "ytsheet.combo/differs": Text(
        "The sheet says {sheet}; the effects merge to {ours}.",
        "シートの記載は{sheet}ですが、組み合わせの結果は{ours}です。",
    ),
    "ytsheet.summary/parse": Text(
        "Effects read: {effects}. Issues: {issues}.", "エフェクト{effects}件を読み取りました。注意点{issues}件。"
    ),
    "ytsheet.summary/import": Text(
        "{name}. Effects: {effects}. Combos: {combos}, illegal: {illegal}. Issues: {issues}.",
        "{name}：エフェクト{effects}件、コンボ{combos}件（うち組み合わせ不可{illegal}件）、注意点{issues}件。",
    ),
    "ytsheet.combo/not_saved": Text(
        "The combo is illegal or lacks an effect, so the character does not keep it.",
        "組み合わせできないか、エフェクトが足りないため、キャラクターには登録しませんでした。",
    ),
    "ytsheet.combo/weapon": Text(
        "The combo does not name its weapon, so it is kept without one.",
        "組み合わせの欄に武器がないため、武器なしで登録しました。",
    ),
    "ytsheet.row/too_many": Text(
        "A character holds {limit} of these, so the row is left out.",
        "上限の{limit}件を超えたため、取り込みませんでした。",
    ),
    "ytsheet.row/unnamed": Text("The row has no name, so it is left out.", "名称がないため、取り込みませんでした。"),
    "ytsheet.row/default": Text("There is no usable value; {value} is used.", "値がないため、{value}として扱います。"),
    "ytsheet.effect/syndrome": Text(
        "A sheet does not say an effect's syndrome. It counts as general until you supply one.",
        "シートにはエフェクトのシンドロームがありません。指定されるまで一般エフェクトとして扱います。",
    ),
    "ytsheet.effect/max_level": Text(
        "A sheet does not hold max levels, so the level is unchecked.",
        "シートには最大レベルがないため、レベルは未確認です。",
    ),
    "ytsheet.effect/modifiers": Text(
        "A sheet holds an effect's workings only as prose. It modifies nothing until you supply them.",
        "シートの効果欄は文章のため適用しません。指定されるまで修正なしとして扱います。",
    ),
    "ytsheet.effect/concentrate": Text(
        "The name does not say whose Concentrate this is; {syndrome} is used.",
        "名称にシンドロームがないため、{syndrome}のコンセントレイトとして扱います。",
    ),
    "ytsheet.effect/automatic": Text(
        "The sheet lacks this automatic effect, so it is added.",
        "自動取得のエフェクトがシートにないため、追加しました。",
    ),
    "ytsheet.effect/no_row": Text(
        "The sheet has no effect of this name, so what you supplied is not used.",
        "この名前のエフェクトはシートにないため、指定された内容は使いません。",
    ),
    "ytsheet.armor/initiative": Text(
        "The sheet's initiative is taken to include this armor's {value:+} already.",
        "シートの行動値には、この防具の{value:+}がすでに含まれているものとして扱います。",
    ),
    "ytsheet.armor/worn": Text(
        "The sheet does not say which armor is worn, so all of it counts.",
        "装備中の防具が分からないため、すべて合計します。",
    ),
    "ytsheet.vehicle/ignored": Text("Vehicles are not imported.", "ヴィークルは取り込みません。"),
    "ytsheet.input/syndrome": Text(
        "No syndrome can be read here. Send the JSON that a Double Cross sheet gives with &mode=json.",
        "シンドロームを読み取れません。ダブルクロスのシートに &mode=json を付けて得られるJSONを送ってください。",
    ),
}
