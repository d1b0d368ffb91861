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
    "term/plain": Text("{text}", "{text}"),
    "term/bring_on": Text("Bring on", "登場させる"),
    "term/reveal": Text("Reveal numbers", "データ公開"),
    "summary/then": Text("{first} {then}", "{first}{then}"),
    "summary/unseen": Text("Play moves on.", "進行しました。"),
    "summary/bring_on": Text("{name} comes on.", "{name}が登場。"),
    "summary/reveal": Text("{name}'s numbers are open to everybody.", "{name}のデータを公開。"),
    "summary/conceal": Text("{name}'s numbers are hidden.", "{name}のデータを非公開に。"),
    "summary/assign": Text("{name} is assigned to a seat.", "{name}の担当を割り当てました。"),
    "summary/unassign": Text("{name} is left to the GM.", "{name}はGMの担当になりました。"),
}
