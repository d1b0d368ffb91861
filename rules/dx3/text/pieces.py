"""How sessions tell what clauses did: choices, further actions, and effects that are ended or resisted."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.combo.timing/alone": Text(
        "{effects} must be declared with an effect that it goes with.",
        "{effects}は、対応するエフェクトと同時に宣言してください。",
    ),
    "dx3.input/choice": Text("Name one of: {options}.", "次のいずれかを指定してください: {options}。"),
    "dx3.move/end_own": Text("End {effect}", "{effect}を解除"),
    "dx3.round/extra_major": Text(
        "{name} gains a further major action.", "{name}はメジャーアクションをもう1回行なえる。"
    ),
    "dx3.round/extra_minor": Text(
        "{name} gains a further minor action.", "{name}はマイナーアクションをもう1回行なえる。"
    ),
    "dx3.use.apply/chosen": Text("{name} chooses {choice}.", "{name}は{choice}を選択。"),
    "dx3.use.apply/resisted": Text(
        "An effect keeps it from {name}.", "エフェクトの効果により、{name}には適用されない。"
    ),
    "dx3.use.apply/shaken_off": Text("{name} ends an effect on itself.", "{name}は受けている効果を解除した。"),
    "dx3.weapon.skill/wielded": Text("{name} uses {weapons} as one.", "{name}は{weapons}を合計して使用。"),
    "dx3.move/amount": Text("How much", "数値"),
}
