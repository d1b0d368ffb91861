"""The wording of malformed requests and other errors of the edge."""

from rules.core.wording import Messages, Text

MESSAGES: Messages = {
    "problem/plain": Text("{text}.", "{text}。"),
    "problem/field": Text("{pointer}: {text}", "{pointer}: {text}"),
    "problem/work_budget": Text(
        "The work is estimated at {work:,} units and the budget is {budget:,}. Ask about fewer dice or effects.",
        "計算量の見積もり{work:,}が上限{budget:,}を超えています。ダイスやエフェクトを減らしてください。",
    ),
    "problem/dice_exhausted": Text(
        "Roll {count}D{sides} more and send the longer list.",
        "あと{count}D{sides}を振り、出目を追加して送り直してください。",
    ),
    "problem/unused_faces": Text(
        "{given} faces were given and {used} used.", "出目{given}個のうち、使われたのは{used}個です。"
    ),
    "problem/face_out_of_range": Text(
        "/dice/faces/{index} is {face}, which a D{sides} cannot show.",
        "/dice/faces/{index} の{face}はD{sides}の出目ではありません。",
    ),
    "problem/dice_budget": Text(
        "One request may roll {budget:,} dice.", "1回のリクエストで振れるダイスは{budget:,}個までです。"
    ),
    "problem/body_too_large": Text("The limit is {limit:,} bytes.", "上限は{limit:,}バイトです。"),
    "input/json": Text("The body is not JSON in UTF-8: {cause}.", "本文がUTF-8のJSONではありません: {cause}。"),
    "input/countless": Text(
        "The body has {count:,} errors, too many to list.", "本文に{count:,}件の誤りがあり、列挙できません。"
    ),
    "input/many_containers": Text(
        "A body may have {limit} non-empty arrays and objects.",
        "本文の空でない配列とオブジェクトは合わせて{limit}個までです。",
    ),
    "input/long_key": Text("A key may have {limit} characters.", "キーは{limit}文字までです。"),
    "input/nul": Text("Text cannot hold the character U+0000.", "文字U+0000は使えません。"),
    "input/missing": Text("This field is required.", "この項目は必須です。"),
    "input/unknown_field": Text("There is no such field.", "この項目は存在しません。"),
    "input/integer": Text("Expected an integer.", "整数を指定してください。"),
    "input/number": Text("Expected a finite number.", "有限の数値を指定してください。"),
    "input/boolean": Text("Expected true or false.", "true か false を指定してください。"),
    "input/string": Text("Expected a string.", "文字列を指定してください。"),
    "input/array": Text("Expected an array.", "配列を指定してください。"),
    "input/object": Text("Expected an object.", "オブジェクトを指定してください。"),
    "input/one_of": Text("Expected one of: {options}.", "次のいずれかを指定してください: {options}。"),
    "input/at_least": Text("Must be at least {limit}.", "{limit}以上にしてください。"),
    "input/at_most": Text("Must be at most {limit}.", "{limit}以下にしてください。"),
    "input/too_short": Text("The length must be at least {limit}.", "長さは{limit}以上にしてください。"),
    "input/too_long": Text("The length must be at most {limit}.", "長さは{limit}以下にしてください。"),
    "input/pattern": Text("Must match {pattern}.", "{pattern} の形式にしてください。"),
    "input/other": Text("This value is not valid: {cause}.", "この値は使えません: {cause}。"),
}
