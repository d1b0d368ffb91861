"""Every rule of the game, in our own words."""

from ...core.wording import Rule

LEDGER: tuple[Rule, ...] = (
    Rule(
        "smt.check.roll",
        ("base",),
        "Two d10 read 00–99, a face of 10 being 0, and succeed at or under the value. Swap, the default, reads the lower way; plain takes the first die as tens; reverse reads the higher way.",
        "10面ダイス2個を00～99として読み（10は0）、判定値以下なら成功。標準のスワップは小さい方、通常は1個目を十の位、逆スワップは大きい方に読む。",
    ),
    Rule(
        "smt.check.doubles",
        ("base",),
        "A successful double is a critical and a failed one a fumble. 00 is always a critical and 99 always a fumble.",
        "ゾロ目での成功は大成功、失敗は大失敗。00は常に大成功、99は常に大失敗。",
    ),
    Rule(
        "smt.check.advanced",
        ("base",),
        "With an advanced technique the attacker takes a penalty in steps of 10, and the opposing check takes the same.",
        "高度な技では攻撃側が10刻みのペナルティを受け、対抗する判定にも同じペナルティを与える。",
    ),
    Rule(
        "smt.check.automatic",
        ("text",),
        "Magic with a value over 50 may take an automatic success, but not without swap dice, not when penalties take it below 50, and not beside a minor action.",
        "判定値が50を超える魔法は自動成功にできる。スワップ不可のとき、ペナルティで50未満になるとき、副行動を伴うときは選べない。",
    ),
    Rule(
        "smt.fate.raise",
        ("text",),
        "At most one fate point raises one check, by the switch fate_raise, which has no default.",
        "1回の判定を上昇させられる命運は1点だけ。上昇量はスイッチ fate_raise で決め、既定値はない。",
    ),
    Rule(
        "smt.turn.economy",
        ("text",),
        "A turn holds at most two minors, a major and a minor in either order, or one full action. A major beside a minor takes −20 and no automatic success, so the turn is declared before its major rolls.",
        "1ターンにできるのは副行動2回、主行動と副行動（順不同）、全行動1回のいずれかまで。副行動を伴う主行動は−20で自動成功もできないため、判定の前にターンの内容を宣言する。",
    ),
    Rule(
        "smt.turn.focus",
        ("text", "base"),
        "Focus is a full action: +10 next turn on the named action, building to +50. Any other action, or a defend or counter skill, ends it; dodging does not.",
        "集中は全行動。指定した行動に次のターン+10、重ねて+50まで。ほかの行動や防御・反撃の特技で途切れるが、回避では途切れない。",
    ),
    Rule(
        "smt.turn.stance",
        ("text",),
        "The defensive stance is a full action: +10 on all reactions until one's next turn.",
        "防御姿勢は全行動。次の自分の手番が来るまで、どのリアクションにも+10。",
    ),
    Rule(
        "smt.weapon.break",
        ("text",),
        "A weapon breaks only when the reading is over its accident value and is a double.",
        "出目が事故値より大きいゾロ目のときに限り、武器が壊れる。",
    ),
    Rule(
        "smt.weapon.wear",
        ("text",),
        "A reading over the accident value that is no double lowers that value by 2D10.",
        "出目が事故値より大きくゾロ目でなければ、事故値が2D10下がる。",
    ),
    Rule(
        "smt.weapon.extra_attack",
        ("text",),
        "“Attacks +1” and semi-auto add attacks to the turn, and each may use a skill. Two semi-auto shots take −10 on every check.",
        "攻撃回数+1とセミオートはターン内の攻撃を増やし、どの攻撃にも特技を使える。セミオートで2回撃つと各判定に−10。",
    ),
    Rule(
        "smt.status.curse",
        ("text",),
        "A cursed character reads dice by reverse swap.",
        "呪われたキャラクターは出目を逆スワップで読む。",
    ),
)
