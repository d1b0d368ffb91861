"""Messages that only stored events use. They stay, with their placeholders, so that old logs can be read."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.term/struck": Text("{name} is hit", "{name}に命中"),
    "dx3.encroachment.impulse/berserk": Text(
        "{name} is Berserk, and can neither react nor cover.",
        "{name}は暴走中で、リアクションもカバーリングもできない。",
    ),
    "dx3.summary/revealed": Text("{name}'s numbers are open to all.", "{name}のデータを公開しました。"),
    "dx3.summary/concealed": Text("{name}'s numbers are hidden.", "{name}のデータを非公開にしました。"),
    "dx3.summary/gauges": Text(
        "The GM adjusts {name}: HP {hp}, encroachment {encroachment}%.",
        "GMが{name}を調整：HP{hp}、侵蝕率{encroachment}%。",
    ),
    "dx3.summary/impulse": Text("Impulse checks: {outcomes}", "衝動判定：{outcomes}"),
    "dx3.summary/dodged": Text("{name} rolls {total} and avoids it.", "{name}は達成値{total}でリアクションに成功。"),
    "dx3.summary/dodge_failed": Text(
        "{name} rolls {total} and fails to avoid it.", "{name}は達成値{total}でリアクションに失敗。"
    ),
    "dx3.summary/resumed": Text("The action goes on.", "行動を再開する。"),
    "dx3.summary/damage": Text(
        "{name}'s attack ({total}) rolls {damage} damage: {outcomes}",
        "{name}の攻撃（達成値 {total}）はダメージ{damage}：{outcomes}",
    ),
}
