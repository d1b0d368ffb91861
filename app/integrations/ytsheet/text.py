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
        "{name} is not learned, or its row could not be read.", "《{name}》は未取得か、行を読み取れませんでした。"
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
        "The combo is illegal, or lacks an effect and has no figures, so the character does not keep it.",
        "組み合わせできないか、エフェクトが足りず数値の記載もないため、キャラクターには登録しませんでした。",
    ),
    "ytsheet.combo/weapon": Text(
        "The combo does not name its weapon; {name} fits it best.",
        "組み合わせの欄に武器がないため、最も合う「{name}」を使います。",
    ),
    "ytsheet.combo/renamed": Text(
        "An earlier combo has this name, so this one is kept as {name}.",
        "同じ名前のコンボが先にあるため、「{name}」として登録しました。",
    ),
    "ytsheet.combo/figure": Text(
        "At {encroachment}% the sheet's {field} is {sheet}. The effects, read in full, give {ours}, which is used.",
        "侵蝕率{encroachment}%での{field}は、シートの記載が{sheet}、エフェクトからの計算が{ours}です。計算した値を使います。",
    ),
    "ytsheet.figures/first": Text(
        "{value} is used. The figure in brackets is left to the table.", "{value}を使います。括弧内の数値は使いません。"
    ),
    "ytsheet.figures/condition": Text(
        "This condition is not a span of encroachment, such as 100%未満 or 100～159, so its figures are not used.",
        "100%未満、100～159のような侵蝕率の範囲として読み取れないため、この行の数値は使いません。",
    ),
    "ytsheet.figures/repeated": Text(
        "An earlier line covers the same encroachment, so these figures are not used.",
        "同じ侵蝕率の行が先にあるため、この行の数値は使いません。",
    ),
    "ytsheet.figures/proviso": Text(
        "The combo has no plainer line, so these figures are used whether or not the condition holds.",
        "ほかに使える行がないため、条件を満たしているものとしてこの行の数値を使います。",
    ),
    "ytsheet.syndrome/named": Text(
        "Its name says that it is of {syndrome}.", "名称から、{syndrome}のエフェクトとして扱います。"
    ),
    "ytsheet.syndrome/pure": Text(
        "The character is a pure breed, so this is taken to be of {syndrome}.",
        "ピュアブリードなので、{syndrome}のエフェクトとして扱います。",
    ),
    "ytsheet.syndrome/partner": Text(
        "A combo needs it as the partner of an effect of {syndrome}, so it is taken to be of that syndrome.",
        "コンボで{syndrome}のエフェクトの組み合わせ先になっているため、同じシンドロームとして扱います。",
    ),
    "ytsheet.effect/unlearned": Text(
        "An effect at level 0 is not learned, so it is left out.", "レベル0は未取得のため、取り込みませんでした。"
    ),
    "ytsheet.effect/e_lois": Text(
        "An enemy's E-Lois is kept among its Loises. What it does is left to the GM.",
        "エネミーのEロイスはロイスとして登録します。効果はGMが適用してください。",
    ),
    "ytsheet.effect/any_timing": Text(
        "The timing is in the text, so the effect is kept as an auto action.",
        "タイミングは効果本文にあるため、オートアクションとして扱います。",
    ),
    "ytsheet.effect/any_skill": Text(
        "The skill is in the text, so any skill is allowed.",
        "技能は効果本文にあるため、どの技能でも使えるものとして扱います。",
    ),
    "ytsheet.weapon/level": Text(
        "LV is taken to be the level of {effect}: {level}, and more with encroachment.",
        "LVは{effect}のレベル（{level}、侵蝕率で上昇）として扱います。",
    ),
    "ytsheet.enemy/fixed": Text(
        "An enemy's encroachment is taken to be fixed.", "エネミーの侵蝕率は固定として扱います。"
    ),
    "ytsheet.row/too_many": Text(
        "A character holds {limit} of these, so the row is left out.",
        "上限の{limit}件を超えたため、取り込みませんでした。",
    ),
    "ytsheet.row/unnamed": Text("The row has no name, so it is left out.", "名称がないため、取り込みませんでした。"),
    "ytsheet.row/default": Text("There is no usable value; {value} is used.", "値がないため、{value}として扱います。"),
    "ytsheet.effect/syndrome": Text(
        "A sheet does not say an effect's syndrome. Rules that depend on it are unchecked until you supply one.",
        "シートにはエフェクトのシンドロームがありません。指定されるまで、シンドロームに関するルールは確認しません。",
    ),
    "ytsheet.effect/max_level": Text(
        "A sheet does not hold max levels, so the level is unchecked.",
        "シートには最大レベルがないため、レベルは未確認です。",
    ),
    "ytsheet.effect/modifiers": Text(
        "The effect's note is not read in full: see readings. Reword it, or supply the effect's fields.",
        "効果欄に読み取れない部分があります（readings を参照）。書き直すか、エフェクトの項目を指定してください。",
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
        "The sheet has no row of this name, so what you supplied is not used.",
        "この名前の行はシートにないため、指定された内容は使いません。",
    ),
    "ytsheet.armor/initiative": Text(
        "The sheet's initiative is taken to leave out the armor's {value:+}, which is added.",
        "シートの行動値には防具の{value:+}が含まれていないものとして、加算します。",
    ),
    "ytsheet.armor/spare": Text(
        "One main armor is worn, besides auxiliary pieces: {name}.", "補助以外の防具はひとつだけ装備します：{name}。"
    ),
    "ytsheet.vehicle/ignored": Text("Vehicles are not imported.", "ヴィークルは取り込みません。"),
    "ytsheet.item/ignored": Text("Items are not imported.", "一般アイテムは取り込みません。"),
    "ytsheet.magic/ignored": Text("Spells are not imported.", "術式は取り込みません。"),
    "ytsheet.attack/ignored": Text(
        "A Mythos enemy's attacks are not imported.", "Mエネミーの攻撃方法は取り込みません。"
    ),
    "ytsheet.input/syndrome": Text(
        "No syndrome can be read here. Send the JSON that a Double Cross sheet gives with &mode=json.",
        "シンドロームを読み取れません。ダブルクロスのシートに &mode=json を付けて得られるJSONを送ってください。",
    ),
}
