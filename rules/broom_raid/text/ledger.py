"""Every rule that the referee applies, in our own words."""

from ...core.wording import Rule

LEDGER: tuple[Rule, ...] = (
    Rule(
        "broom.judge.roll",
        ("base",),
        "A judge is ability + 2D6 + modifier, and succeeds by meeting its target. The passive side wins a tie.",
        "ジャッジは能力値＋2D6＋修正で、目標値以上なら成功。対抗ジャッジの同値は受動側の勝ち。",
    ),
    Rule(
        "broom.judge.critical",
        ("base",),
        "A sum that is one of the character's critical values counts 10 and is rolled again, without limit. The later rolls cannot fumble.",
        "出目がＣ値なら10と数えて振り足す。回数に上限はなく、振り足しではファンブルしない。",
    ),
    Rule(
        "broom.judge.fumble",
        ("base",),
        "A first sum that is a fumble value gives ability − 10, without modifier or prana. It is checked before a critical, and can still succeed.",
        "最初の出目がＦ値なら達成値は能力値−10となり、修正もプラーナも加えない。クリティカルより優先するが、自動失敗ではない。",
    ),
    Rule(
        "broom.judge.prana",
        ("base",),
        "Prana is declared before the roll, up to the rider's release limit. Each point adds 1, or 1D6 with the switch prana_dice.",
        "プラーナは振る前に解放力まで宣言する。1点につき＋1、スイッチ prana_dice では＋1D6。",
    ),
)
