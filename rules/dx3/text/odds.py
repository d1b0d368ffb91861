"""Messages of odds and of the search for a combo."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.check.roll/odds": Text(
        "{pool}d10 at critical value {critical}: the chance of a critical is {chance}.",
        "ダイス{pool}個、クリティカル値{critical}。クリティカルする確率は{chance}。",
    ),
    "dx3.check.fumble/odds": Text(
        "The chance of a fumble, which totals 0 and fails, is {chance}.",
        "ファンブル（達成値0で失敗）の確率は{chance}。",
    ),
    "dx3.check.success/odds": Text(
        "The acting side wins {chance} of the time; a tie goes to the reaction.",
        "アクション側が勝つ確率は{chance}（同値はリアクション側の勝利）。",
    ),
    "dx3.summary/check_odds": Text("The total averages {mean:.1f}.", "達成値の期待値は{mean:.1f}。"),
    "dx3.summary/success_odds": Text(
        "{chance} to meet {difficulty}; the total averages {mean:.1f}.",
        "難易度{difficulty}の成功率は{chance}、達成値の期待値は{mean:.1f}。",
    ),
    "dx3.damage/odds": Text(
        "Against {name}: {hit} to hit, and {mean:.1f} damage on average.",
        "{name}への命中率は{hit}、ダメージの期待値は{mean:.1f}。",
    ),
    "dx3.backtrack/odds": Text("{way}: {chance} to come back.", "{way}：生還率{chance}。"),
    "dx3.odds/plain": Text("A plain roll", "通常振り"),
    "dx3.odds/extra": Text("A plain roll, then the extra one", "通常振り＋追加振り"),
    "dx3.odds/doubled": Text("A doubled roll", "2倍振り"),
    "dx3.odds/doubled_extra": Text("A doubled roll, then the extra one", "2倍振り＋追加振り"),
    "dx3.odds/no_effects": Text("A plain attack", "エフェクトなしの攻撃"),
    "dx3.combo.cost/entangled": Text(
        "What {effects} adds depends on the rest of the combo, so it was tried on the best of the others. Each option's "
        "odds are exact, but a better one may exist.",
        "{effects}の効果は組み合わせによって変わるため、ほかの最良の組み合わせに加えて試した。各候補の確率は正確だが、より良い候補がある可能性は残る。",
    ),
    "dx3.combo.cost/option": Text(
        "{effects}, at a cost of {cost}: {hit} to hit, and {mean:.1f} damage on average.",
        "{effects}（侵蝕値{cost}）：命中率{hit}、ダメージの期待値{mean:.1f}。",
    ),
    "dx3.summary/no_combo": Text(
        "No legal attack uses this skill within the budget.", "この技能で予算内に収まる攻撃はありません。"
    ),
}
