"""Messages that only stored events use."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "ygg.round.action": Text(
        "{name}'s {kind} against {target} is rolled, {name} first.",
        "{name}から{target}への{kind}を、{name}から順に判定する。",
    ),
    "ygg.burst.recovery": Text(
        "{name}'s recovery bursts restore {hp} HP and {pp} PP.", "{name}は回復バーストでHPを{hp}、PPを{pp}回復する。"
    ),
    "ygg.summary/added": Text("{name} joins.", "{name}が参加しました。"),
    "ygg.summary/removed": Text("{name} leaves.", "{name}が退場しました。"),
    "ygg.summary/revealed": Text("{name}'s numbers are revealed.", "{name}のデータを公開しました。"),
    "ygg.summary/concealed": Text("{name}'s numbers are no longer revealed.", "{name}のデータの公開をやめました。"),
    "ygg.summary/adjusted": Text("The GM updates {name}.", "GMが{name}の状態を変更しました。"),
    "ygg.summary/effect_added": Text("{name} is under “{effect}”.", "{name}は「{effect}」を受けた。"),
    "ygg.summary/knocked_out": Text("{name} knocks {target} out.", "{name}は{target}を気絶させた。"),
    "ygg.summary/not_knocked_out": Text(
        "{name} fails to knock {target} out.", "{name}は{target}を気絶させられなかった。"
    ),
    "ygg.summary/scene": Text("Scene {scene}", "シーン{scene}"),
    "ygg.summary/named_scene": Text("Scene {scene}: {name}", "シーン{scene}：{name}"),
    "ygg.summary/day": Text("Day {day}, scene {scene}", "{day}日目、シーン{scene}"),
    "ygg.summary/skill_total": Text("{name} rolls {skill}: {total}", "{name}の{skill}判定：{total}"),
    "ygg.summary/skill_check": Text(
        "{name} rolls {skill}: {total}, {outcome}", "{name}の{skill}判定：{total}で{outcome}"
    ),
    "ygg.summary/rests": Text("{name} rests.", "{name}は休憩する。"),
    "ygg.summary/uses": Text("{name} uses {what} on {target}.", "{name}が{target}に{what}を使う。"),
    "ygg.summary/uses_self": Text("{name} uses {what}.", "{name}が{what}を使う。"),
    "ygg.summary/treats_self": Text("{name} uses first aid: HP +{healed}", "{name}の応急処置：HP+{healed}"),
    "ygg.summary/treats": Text(
        "{name} gives {target} first aid: HP +{healed}", "{name}から{target}への応急処置：HP+{healed}"
    ),
    "ygg.summary/resuscitates": Text(
        "{name} tries to resuscitate {target}: {outcome}", "{name}から{target}への蘇生：{outcome}"
    ),
    "ygg.summary/battle": Text("A battle begins: {names}", "バトル開始：{names}"),
    "ygg.summary/ends_turn": Text("{name} ends the turn.", "{name}はターンを終える。"),
    "ygg.summary/release": Text(
        "{name} tries to shake off “{effect}”: {outcome}", "{name}の「{effect}」の解除判定：{outcome}"
    ),
    "ygg.summary/round": Text("Round {round}", "第{round}ラウンド"),
    "ygg.summary/declared": Text("{name}'s {kind} against {target} is declared", "{name}が{target}への{kind}を宣言"),
    "ygg.summary/clash": Text("{name}'s {kind} against {target}: {outcome}", "{name}から{target}への{kind}：{outcome}"),
    "ygg.summary/clash_damage": Text(
        "{name}'s {kind} against {target}: {damage} damage", "{name}から{target}への{kind}：{damage}ダメージ"
    ),
    "ygg.summary/declines": Text("{name} passes.", "{name}は見送る。"),
    "ygg.summary/settles": Text(
        "{name} ends at {final}%, and starts the next session at {start}%.",
        "{name}の最終暴走率は{final}%、次回は{start}%から。",
    ),
    "ygg.summary/collapses": Text(
        "{name} collapses at {final}%, and starts the next session at {start}%.",
        "{name}は最終暴走率{final}%で崩壊、次回は{start}%から。",
    ),
    "ygg.summary/recovery": Text("HP +{hp}, PP +{pp}, runaway −{runaway}%", "HP+{hp}、PP+{pp}、暴走率−{runaway}%"),
}
