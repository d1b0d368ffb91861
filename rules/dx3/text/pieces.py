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
    "dx3.move/servant": Text("Servant", "従者"),
    "dx3.move/covered": Text("Who is covered", "カバーリングの対象"),
    "dx3.move/resume_own": Text("Resume {effect}", "{effect}を再開"),
    "dx3.procure/changed": Text(
        "{name}'s wealth points: {before} → {after}.", "{name}の財産ポイント：{before}→{after}。"
    ),
    "dx3.titus/restored": Text(
        "{name}'s Titus “{lois}” is a Lois again.", "{name}のタイタス「{lois}」がロイスに戻った。"
    ),
    "dx3.use.apply/borne": Text("{name} bears it for {other}.", "{name}が{other}の代わりに受ける。"),
    "dx3.use.apply/cancelled": Text("What {name} declared is cancelled.", "{name}のエフェクトは打ち消された。"),
    "dx3.use.apply/evaded": Text("The attack misses {name}.", "{name}は攻撃を回避した。"),
    "dx3.use.apply/hidden": Text("{name} cannot be targeted.", "{name}は対象にできません。"),
    "dx3.use.apply/learns": Text("{name} gains {effects}.", "{name}は{effects}を取得した。"),
    "dx3.use.apply/learns_nothing": Text("{name} finds no effect to gain.", "{name}が取得できるエフェクトはない。"),
    "dx3.use.apply/no_more_servants": Text("{name} can have no more servants.", "{name}はこれ以上従者を作れない。"),
    "dx3.use.apply/redirected_add": Text("{name} becomes a target too.", "{name}も攻撃の対象になる。"),
    "dx3.use.apply/redirected_remove": Text("{name} is no longer a target.", "{name}は攻撃の対象から外れる。"),
    "dx3.use.apply/rerolled": Text("{name} rolls again: {total}.", "{name}は振り直して達成値{total}。"),
    "dx3.use.apply/resumed": Text("{name} resumes an effect on itself.", "{name}は効果を再開した。"),
    "dx3.use.apply/summoned": Text("{name} appears, serving {master}.", "{master}の従者、{name}が登場。"),
    "dx3.use.apply/vanished": Text("{name} vanishes.", "{name}は消滅した。"),
    "dx3.titus/servant": Text(
        "{name} is a servant, and holds no Lois.", "{name}は従者のため、ロイスを取得できません。"
    ),
}
