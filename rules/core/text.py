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
    "summary/assign": Text("{name} is assigned to a seat.", "{name}の担当を割り当てました。"),
    "summary/unassign": Text("{name} is left to the GM.", "{name}はGMの担当になりました。"),
}
