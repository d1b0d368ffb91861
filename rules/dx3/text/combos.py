"""Messages of formulas and combos."""

from ...core.wording import Messages, Text

_CHOOSING = ("timing", "skill", "target", "range", "override", "attack_kind", "reaction_kind", "bare_hands")
_CHOICES = {
    "open": Text("The user picks the {field} from: {options}.", "{field}は使用者が次から選ぶ：{options}。"),
    "chosen": Text(
        "The user picks {value} as the {field}, from {effects}.", "使用者は{field}に{effects}の「{value}」を選んだ。"
    ),
    "not_offered": Text(
        "“{value}” is not on offer as the {field}. On offer: {options}.",
        "{field}に「{value}」は選べません。選べるもの：{options}。",
    ),
    "unsettled": Text(
        "Set choices.{field} to one of: {options}.", "choices.{field} に次のいずれかを指定してください：{options}。"
    ),
}

MESSAGES: Messages = {
    "formula/length": Text("A formula has at most {limit} characters.", "式は{limit}文字までです。"),
    "formula/symbols": Text(
        "A formula has at most {limit} numbers and signs.", "式に使える数値と記号は合わせて{limit}個までです。"
    ),
    "formula/depth": Text("Brackets in a formula nest at most {limit} deep.", "式の括弧の入れ子は{limit}段までです。"),
    "formula/syntax": Text(
        "The formula cannot have “{found}” at position {position}. Use integers, LV, + - * / and brackets.",
        "式の{position}文字目の「{found}」は使えません。整数、LV、+ - * /、括弧で書いてください。",
    ),
    "formula/unfinished": Text(
        "The formula ends too early, at position {position}.", "式が{position}文字目で途切れています。"
    ),
    "formula/zero_divisor": Text(
        "The formula divides by zero at level {level}.", "レベル{level}のとき、式が0で割ることになります。"
    ),
    "formula/size": Text(
        "The formula passes ±{limit} at level {level}.", "レベル{level}のとき、式の値が±{limit}を超えます。"
    ),
    "dx3.input/skill": Text(
        "Give one of: {options}. Only {specialized} take a specialty, as in info:UGN.",
        "次のいずれかを指定してください：{options}。info:UGN のように分野を付けられるのは {specialized} だけです。",
    ),
    "dx3.input/cost": Text(
        "A cost is an integer, or up to {limit} dice written as 4D10 or 1D10+2.",
        "侵蝕値は整数か、4D10 や 1D10+2 の形のダイス（{limit}個まで）で指定してください。",
    ),
    "dx3.priority": Text("The GM rules on the {field}: {value}.", "GMの裁定により、{field}は{value}。"),
    "dx3.priority/waived": Text("The GM waives this: {violation}", "GMの裁定により、次の違反を免除：{violation}"),
    "dx3.combo.timing": Text("The effects share no timing: {listed}.", "共通のタイミングがありません：{listed}。"),
    "dx3.combo.timing/constant": Text(
        "A constant effect is never declared: {effects}.", "{effects}は常時のエフェクトなので宣言できません。"
    ),
    "dx3.combo.skill": Text("The effects share no skill: {listed}.", "共通の技能がありません：{listed}。"),
    "dx3.combo.syndrome_partner": Text(
        "{effects} needs a partner from {syndrome} that names a skill or an ability.",
        "{effects}には、技能か能力値が決まっている{syndrome}のエフェクトを組み合わせる必要があります。",
    ),
    "dx3.combo.syndrome_partner/general": Text(
        "{effects} needs a partner of its own syndrome, but has no syndrome.",
        "{effects}には同じシンドロームの相方が必要ですが、シンドロームが指定されていません。",
    ),
    "dx3.combo.syndrome_partner/takes": Text(
        "The combo's skill, {skill}, also serves for {effects}.", "{effects}の技能は、組み合わせ先の{skill}になる。"
    ),
    "dx3.combo.syndrome_partner/alone": Text(
        "{effects} needs a partner of its own syndrome that names a skill or an ability.",
        "{effects}には、技能か能力値が決まっている同じシンドロームのエフェクトを組み合わせる必要があります。",
    ),
    "dx3.combo.syndrome_partner/unchecked": Text(
        "The syndrome of {effects} is unknown, so the partner is not checked.",
        "{effects}のシンドロームが不明なので、組み合わせ先の条件は確認しない。",
    ),
    "dx3.combo.sheet_figures": Text(
        "Not read in full: {effects}. The figures are the sheet's, for {encroachment}%.",
        "{effects}の効果を読み切れていないので、シートに記載された侵蝕率{encroachment}%での数値を使う。",
    ),
    "dx3.combo.sheet_figures/nearest": Text(
        "Not read in full: {effects}. The sheet has no figures for {encroachment}%, so its nearest below are used.",
        "{effects}の効果を読み切れていない。シートに侵蝕率{encroachment}%での記載がないので、その下で最も近い数値を使う。",
    ),
    "dx3.combo.sheet_figures/field": Text("The {field} is the sheet's: {value}.", "{field}はシート記載の「{value}」。"),
    "dx3.combo.sheet_figures/none": Text(
        "Not read in full, and with no figures on the sheet: {effects}. The GM applies the rest.",
        "{effects}の効果は読み切れておらず、シートに数値の記載もない。残りはGMが適用する。",
    ),
    "dx3.encroachment.fixed": Text(
        "Encroachment is fixed at {encroachment}% and does not rise.", "侵蝕率は{encroachment}%で固定なので上がらない。"
    ),
    "dx3.use.apply/clause": Text("{name}: {clause}", "{name}：{clause}"),
    "dx3.use.apply/number_unknown": Text(
        "{name} adds a number that is not given, so it counts as 0. Set user.numbers.{field}.",
        "{name}が参照する数値が指定されていないので0として扱う。user.numbers.{field} を指定してください。",
    ),
    "dx3.use.apply/opposing": Text(
        "The reaction or defenses of {name} are changed by {effects}.",
        "{effects}により、{name}のリアクションや防御が変わる。",
    ),
    "dx3.use.restriction/condition": Text(
        "{effects} cannot be used here. {clause}", "{effects}は使用できません。{clause}"
    ),
    "dx3.check.roll/further_dice": Text(
        "{dice}D10 change the total by {amount:+}.", "{dice}D10により、達成値を{amount:+}する。"
    ),
    "dx3.weapon.bare_hands/used": Text(
        "With no weapon, the attack is made with bare hands of attack power {attack}.",
        "武器がないので、攻撃力{attack}の素手で攻撃する。",
    ),
    "dx3.weapon.skill/other_skill": Text(
        "The weapon is used with {own}, not {skill}.", "この武器の技能は{own}なので、{skill}では使えません。"
    ),
    "dx3.weapon.skill/other_kind": Text(
        "The weapon makes a {own} attack, not a {kind} one.",
        "この武器で行なうのは{own}攻撃で、{kind}攻撃ではありません。",
    ),
    "dx3.damage.reduction/changed": Text(
        "Effects change the damage to {name} from {before} to {damage}.",
        "エフェクトにより、{name}へのダメージは{before}から{damage}になる。",
    ),
    "dx3.damage.reduction/no_damage": Text(
        "The attack deals no damage, from {effects}.", "{effects}により、この攻撃はダメージを与えない。"
    ),
    "dx3.combo.uncombinable": Text(
        "{effects} cannot be combined with anything.", "{effects}はほかのエフェクトと組み合わせられません。"
    ),
    "dx3.combo.uncombinable/bars": Text(
        "{name} cannot be combined with {barred}.", "{name}は{barred}と組み合わせられません。"
    ),
    "dx3.combo.duplicate": Text(
        "{effects} appears {times} times; once is the limit.",
        "{effects}が{times}回入っています。同じエフェクトは1回までです。",
    ),
    "dx3.combo.attack_kind": Text(
        "A melee attack ({melee}) does not combine with a ranged one ({ranged}).",
        "白兵攻撃（{melee}）と射撃攻撃（{ranged}）は組み合わせられません。",
    ),
    "dx3.combo.reaction_kind": Text(
        "A dodge ({dodge}) does not combine with a guard ({guard}).",
        "ドッジ（{dodge}）とガード（{guard}）は組み合わせられません。",
    ),
    "dx3.combo.attack_sum": Text("The {field} comes to {total}: {terms}.", "{field}は合計{total}（{terms}）。"),
    "dx3.combo.guard_sum": Text("The guard value comes to {total}: {terms}.", "ガード値は合計{total}（{terms}）。"),
    "dx3.combo.timing/merged": Text("The shared timing is {value}.", "共通のタイミングは{value}。"),
    "dx3.combo.skill/merged": Text(
        "The shared skill is {value}, from {effects}.", "共通の技能は{value}（{effects}）。"
    ),
    "dx3.combo.attack_kind/merged": Text(
        "It is a {value} attack, from {effects}.", "{effects}により{value}攻撃になる。"
    ),
    "dx3.combo.reaction_kind/merged": Text(
        "The reaction is {value}, from {effects}.", "{effects}により、リアクションは{value}になる。"
    ),
    "dx3.combo.target/merged": Text(
        "The narrowest target is {value}, from {effects}.", "最も狭い対象は{effects}の「{value}」。"
    ),
    "dx3.combo.target/default": Text(
        "No effect names a target, so the attack hits a single one.",
        "対象を持つエフェクトがないので、攻撃の対象は単体。",
    ),
    "dx3.combo.target/too_many": Text(
        "The target is {target}, but {count} are named.", "対象は「{target}」ですが、{count}体が指定されています。"
    ),
    "dx3.combo.self": Text(
        "The target of {selves} is self, so the change by {effects} is ignored.",
        "{selves}の対象は自身なので、{effects}による変更は働かない。",
    ),
    "dx3.combo.self/others": Text(
        "A target of self reaches nobody else.", "対象が自身なので、ほかのキャラクターは対象にできません。"
    ),
    "dx3.combo.range/merged": Text(
        "The shortest range is {value}, from {effects}.", "最も短い射程は{effects}の「{value}」。"
    ),
    "dx3.combo.range/weapon": Text(
        "“Weapon” stands for the weapon's range: {value}.", "射程「武器」は武器の射程（{value}）に置き換える。"
    ),
    "dx3.combo.override/merged": Text(
        "The text of {effects} beats the merge: the {field} becomes {value}.",
        "{effects}の効果が優先し、{field}は「{value}」になる。",
    ),
    "dx3.combo.override/locked": Text(
        "The {field} is locked by {locking}, so the change by {effects} is ignored.",
        "{locking}の{field}は変更できないので、{effects}による変更は働かない。",
    ),
    "dx3.combo.difficulty": Text("The difficulty is {value}, from {effects}.", "難易度は{effects}の「{value}」。"),
    "dx3.combo.cost": Text("The cost of {effects} comes to {total}.", "{effects}の侵蝕値は合計{total}。"),
    "dx3.combo.bare_hands": Text(
        "The bare hands take {field} {value} from {effects}.", "素手の{field}は{effects}の{value}。"
    ),
    "dx3.combo.own_engagement": Text(
        "{name} is in the user's own engagement, which this combo cannot target.",
        "{name}は同じエンゲージにいるため、このコンボの対象にできません。",
    ),
    "dx3.combo.own_engagement/kept": Text(
        "The ban on the user's own engagement stays, from {effects}.",
        "{effects}の「同じエンゲージは対象にできない」制限は残る。",
    ),
    "dx3.combo.critical": Text(
        "The critical value is 10 {modifier:+} = {value}, from {effects}.",
        "{effects}により、クリティカル値は10{modifier:+}で{value}。",
    ),
    "dx3.combo.critical/floor": Text(
        "The critical value of 10 {modifier:+} stops at its floor of {value}.",
        "クリティカル値は10{modifier:+}だが、下限の{value}で止まる。",
    ),
    "dx3.combo.level": Text("Levels with the encroachment bonus: {levels}.", "侵蝕率ボーナス込みのレベル：{levels}。"),
    "dx3.use.restriction": Text(
        "{effects} needs {needed}% encroachment, and the user has {encroachment}%.",
        "{effects}には侵蝕率{needed}%が必要ですが、現在は{encroachment}%です。",
    ),
    "dx3.damage/kept": Text("Armor is ignored, from {effects}.", "{effects}により装甲値を無視する。"),
    "dx3.summary/illegal": Text(
        "{subject}: illegal. {first} (Violations: {count})", "{subject}：不可。{first}（違反{count}件）"
    ),
    "dx3.summary/open_combo": Text(
        "{effects}: legal; still to choose: {fields}", "{effects}：使用可能。未選択：{fields}"
    ),
    "dx3.summary/combo": Text(
        "{effects}: {timing}, skill {skill}, target {target}, range {range}, dice {dice:+}, critical {critical}, attack {attack:+}, cost {cost}",
        "{effects}：{timing}／技能 {skill}／対象 {target}／射程 {range}／ダイス{dice:+}／C値{critical}／攻撃力{attack:+}／侵蝕値{cost}",
    ),
    **{f"dx3.combo.{rule}/{variant}": text for rule in _CHOOSING for variant, text in _CHOICES.items()},
}
