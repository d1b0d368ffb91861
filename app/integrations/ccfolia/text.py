"""The wording of an export."""

from rules.core.wording import Messages, Text

MESSAGES: Messages = {
    "ccfolia.term/label": Text("{term}", "{term}"),
    "dx3.use.apply/not_exported": Text(
        "{name} is left out of the palette. {why}", "「{name}」はチャットパレットに含めませんでした。{why}"
    ),
    "dx3.combo.sheet_figures/exported": Text("{name}: {why}", "「{name}」：{why}"),
    "udonarium.summary/export": Text(
        "{name} is ready to drop on an Udonarium table, with {lines} palette lines.",
        "{name}のコマを作りました（チャットパレット{lines}行）。ユドナリウムのテーブルにドロップしてください。",
    ),
    "ccfolia.summary/export": Text(
        "{name} is ready to paste into CCFOLIA, with {lines} palette lines.",
        "{name}の駒を作りました（チャットパレット{lines}行）。ココフォリアに貼り付けてください。",
    ),
}
