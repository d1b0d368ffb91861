"""What checks say."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "smt.check.roll/swap": Text(
        "Swap reads {first} and {second} as {reading:02}, against {value}: {outcome}.",
        "出目{first}・{second}をスワップで{reading:02}と読み、判定値{value}に対して{outcome}。",
    ),
    "smt.check.roll/plain": Text(
        "{first} and {second} read as thrown are {reading:02}, against {value}: {outcome}.",
        "出目{first}・{second}をそのまま{reading:02}と読み、判定値{value}に対して{outcome}。",
    ),
    "smt.check.roll/reverse": Text(
        "Reverse swap reads {first} and {second} as {reading:02}, against {value}: {outcome}.",
        "出目{first}・{second}を逆スワップで{reading:02}と読み、判定値{value}に対して{outcome}。",
    ),
    "smt.check.roll/modifier": Text(
        "A modifier of {amount:+} makes the value {value}.", "修正{amount:+}で判定値は{value}。"
    ),
    "smt.check.doubles": Text(
        "{reading:02} is a double, so it is a {outcome}.", "{reading:02}はゾロ目なので{outcome}。"
    ),
    "smt.check.doubles/always": Text(
        "{reading:02} is a {outcome} whatever the value.", "{reading:02}は判定値にかかわらず{outcome}。"
    ),
    "smt.check.advanced": Text(
        "The advanced technique gives {amount:+}: the value is {value}.", "高度な技の修正{amount:+}で判定値は{value}。"
    ),
    "smt.check.advanced/steps": Text(
        "An advanced technique goes in steps of 10, which {advanced} is not.",
        "高度な技の修正は10刻みです。{advanced}は指定できません。",
    ),
    "smt.check.automatic": Text(
        "Magic at {value} takes the automatic success.", "判定値{value}の魔法で自動成功を選択。"
    ),
    "smt.check.automatic/not_magic": Text(
        "Only magic may take an automatic success.", "自動成功を選べるのは魔法だけです。"
    ),
    "smt.check.automatic/no_swap": Text(
        "There is no automatic success without swap dice.", "スワップダイスを使えないため、自動成功は選べません。"
    ),
    "smt.check.automatic/with_minor": Text(
        "There is no automatic success beside a minor action.", "副行動と同じターンには自動成功を選べません。"
    ),
    "smt.check.automatic/low": Text(
        "An automatic success needs a value over 50, and this is {value}.",
        "自動成功には50を超える判定値が必要です（現在{value}）。",
    ),
    "smt.check.automatic/penalized": Text(
        "Penalties take the value to {value}; below 50 there is no automatic success.",
        "ペナルティで判定値が{value}となり50を下回るため、自動成功は選べません。",
    ),
    "smt.fate.raise": Text(
        "A fate point gives {amount:+}: the value is {value}.", "命運1点で{amount:+}、判定値は{value}。"
    ),
    "smt.fate.raise/unset": Text(
        "The rules do not say what a fate point adds to a check. Set house_rules.fate_raise.",
        "命運による判定値の上昇量はルールに定めがありません。house_rules.fate_raise を指定してください。",
    ),
    "smt.turn.focus/bonus": Text(
        "Focus gives {amount:+}: the value is {value}.", "集中の修正{amount:+}で判定値は{value}。"
    ),
    "smt.turn.stance/bonus": Text(
        "The defensive stance gives {amount:+}: the value is {value}.", "防御姿勢の修正{amount:+}で判定値は{value}。"
    ),
    "smt.turn.economy/penalty": Text(
        "A major action beside a minor takes {amount:+}: the value is {value}.",
        "副行動を伴う主行動は{amount:+}、判定値は{value}。",
    ),
    "smt.weapon.extra_attack/penalty": Text(
        "Each of two semi-auto shots takes {amount:+}: the value is {value}.",
        "セミオートの2回攻撃は{amount:+}、判定値は{value}。",
    ),
    "smt.weapon.break": Text(
        "{reading:02} is a double over the accident value of {accident_value}: the weapon breaks.",
        "{reading:02}は事故値{accident_value}を超えるゾロ目なので、武器が壊れる。",
    ),
    "smt.weapon.wear": Text(
        "{reading:02} is over the accident value of {before}, which drops by {wear} to {after}.",
        "{reading:02}が事故値{before}を超えたため、事故値は{wear}下がって{after}。",
    ),
    "smt.status.curse": Text("The curse makes the dice read by reverse swap.", "呪いのため、出目は逆スワップで読む。"),
    "smt.summary/plain": Text("{text}", "{text}"),
    "smt.summary/check": Text(
        "{reading:02} against {value}: {outcome}", "判定値{value}に対して{reading:02}：{outcome}"
    ),
    "smt.summary/automatic": Text("Automatic success at {value}", "判定値{value}：自動成功"),
    "smt.summary/broken": Text("{check}; the weapon breaks", "{check}、武器破壊"),
    "smt.summary/worn": Text(
        "{check}; the accident value drops to {accident_value}", "{check}、事故値は{accident_value}に低下"
    ),
    "smt.term/critical": Text("critical", "大成功"),
    "smt.term/success": Text("success", "成功"),
    "smt.term/failure": Text("failure", "失敗"),
    "smt.term/fumble": Text("fumble", "大失敗"),
    "smt.term/automatic_success": Text("automatic success", "自動成功"),
}
