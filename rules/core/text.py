"""Messages that every game may use."""

from .wording import Messages, Text

MESSAGES: Messages = {
    "input/seed_or_faces": Text(
        "Give exactly one of seed and faces.", "seed と faces のどちらか一方を指定してください。"
    ),
    "input/unknown_id": Text("There is no “{id}” here.", "「{id}」は見つかりません。"),
    "input/duplicate": Text("“{id}” is already in use.", "「{id}」は重複しています。"),
    "input/too_many": Text("There can be at most {limit}.", "上限は{limit}件です。"),
    "input/wrong_answer": Text("This decision is answered by: {commands}.", "この選択に使えるコマンド: {commands}。"),
    "input/inconsistent": Text("This does not fit the rest of the state.", "状態のほかの部分と矛盾しています。"),
    "input/offstage": Text(
        "{name} is offstage. The GM sends bring_on first.", "{name}は舞台裏にいます。先にGMが登場させてください。"
    ),
    "line/unknown": Text("“{text}” is not understood here.", "「{text}」を読み取れません。"),
    "line/no_value": Text("{name} has no value “{text}”.", "{name}に「{text}」という値はありません。"),
    "line/no_gauge": Text("“{text}” cannot be adjusted.", "「{text}」は増減できません。"),
    "line/amount": Text(
        "“{text}” is not an amount. Type it like :HP-3, :HP-1D10 or :HP=20.",
        "「{text}」は増減の量として読めません。:HP-3、:HP-1D10、:HP=20 のように入力してください。",
    ),
    "line/nobody": Text("This seat has no character for that line.", "この席には対象のキャラクターがいません。"),
    "line/ambiguous": Text(
        "The line fits more than one move or character. Pick an option, or add “name:” before it or “@target” after it.",
        "当てはまる行動やキャラクターが複数あります。候補から選ぶか、先頭に「名前:」、末尾に「@対象」を付けてください。",
    ),
    "line/nearest": Text("{cause} Did you mean: {names}?", "{cause}もしかして: {names}"),
    "replay/scene": Text("Scene {number}", "シーン{number}"),
    "replay/round": Text("Round {number}", "第{number}ラウンド"),
    "replay/secret": Text("secret", "秘匿"),
    "term/plain": Text("{text}", "{text}"),
    "term/bring_on": Text("Bring on", "登場させる"),
    "term/take": Text("Play {name}", "{name}を担当"),
    "term/reveal": Text("Reveal numbers", "データ公開"),
    "summary/then": Text("{first} {then}", "{first}{then}"),
    "summary/unseen": Text("Play moves on.", "進行しました。"),
    "summary/bring_on": Text("{name} comes on.", "{name}が登場。"),
    "summary/reveal": Text("{name}'s numbers are open to everybody.", "{name}のデータを公開。"),
    "summary/conceal": Text("{name}'s numbers are hidden.", "{name}のデータを非公開に。"),
    "summary/assign": Text("{name} is assigned to a seat.", "{name}の担当を割り当てました。"),
    "summary/unassign": Text("{name} is left to the GM.", "{name}はGMの担当になりました。"),
}
