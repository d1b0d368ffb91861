"""The rules that we implement, in our own words."""

from ...core.wording import Rule

LEDGER: tuple[Rule, ...] = (
    Rule(
        "dx3.check.roll",
        ("base",),
        "Roll the pool of d10. A wave with a critical scores 10 and its criticals roll again; the last wave scores its highest die. Add the modifier.",
        "ダイス数だけD10を振る。クリティカルがあれば10としてそのダイスを振り足し、最後は最大の出目を取って修正を加える。",
    ),
    Rule(
        "dx3.check.fumble",
        ("base",),
        "A first wave of all 1s totals 0, ignores modifiers and fails.",
        "最初の出目がすべて1ならファンブルで、修正にかかわらず達成値0の失敗になる。",
    ),
    Rule(
        "dx3.check.no_dice",
        ("base",),
        "A pool of 0 or less rolls nothing and fails with a total of 0. It is not a fumble.",
        "ダイスが0個以下なら振らずに達成値0で失敗する。ファンブルではない。",
    ),
    Rule(
        "dx3.check.success",
        ("base",),
        "Meeting the difficulty succeeds. The reacting side wins a tie.",
        "達成値が難易度以上なら成功。対決で同値ならリアクション側が勝つ。",
    ),
)
