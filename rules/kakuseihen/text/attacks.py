"""What attacks, damage, fate and statuses say."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "smt.check.doubles/critical_dice": Text(
        "The table's critical adds power dice: {dice}.", "卓の大成功ルールで威力ダイス+{dice}個。"
    ),
    "smt.check.doubles/critical_power": Text(
        "The table's critical multiplies the power by {multiplier}: {power}.",
        "卓の大成功ルールで威力は{multiplier}倍の{power}。",
    ),
    "smt.check.doubles/critical_defense": Text(
        "The table's critical ignores defense.", "卓の大成功ルールで防御点を無視する。"
    ),
    "smt.check.doubles/needs_critical": Text(
        "At this table only a critical dodge avoids a critical attack.",
        "この卓では、大成功の攻撃は大成功でしか回避できない。",
    ),
    "smt.check.doubles/open_attack": Text(
        "What a critical attack adds is for the GM to rule; nothing is added (house_rules.critical_hit).",
        "攻撃の大成功の効果はGMが裁定する。ここでは何も加えない。",
    ),
    "smt.check.doubles/open_dodge": Text(
        "Whether a critical attack needs a critical dodge is for the GM to rule; the dodge stands (house_rules.critical_needs_critical_dodge).",
        "大成功の攻撃に大成功の回避が必要かはGMが裁定する。ここでは回避成功とする。",
    ),
    "smt.check.roll/odds": Text(
        "Against {value}, {ways} of the 100 throws succeed.", "判定値{value}では、100通りの出目のうち{ways}通りが成功。"
    ),
    "smt.fate.power": Text(
        "Fate spent: {points}. At stage {stage} that is +{dice} to the power dice.",
        "命運{points}点、覚醒段階{stage}で威力ダイス+{dice}個。",
    ),
    "smt.fate.heal": Text(
        "Fate spent: {points}. At stage {stage} that restores {amount} HP or MP.",
        "命運{points}点、覚醒段階{stage}でHPかMPを{amount}点回復。",
    ),
    "smt.fate.limit": Text(
        "With {fate} fate, the day's limit is {limit}.", "命運{fate}なので、1日の使用回数は{limit}回。"
    ),
    "smt.fate.limit/spent": Text(
        "Own fate spent: {points}. Uses left today: {left}.", "命運を{points}点消費。本日の残り回数は{left}回。"
    ),
    "smt.fate.limit/short": Text(
        "Not enough fate for today: this takes {points}, and {left} can be spent.",
        "命運が{points}点必要ですが、本日使えるのはあと{left}点です。",
    ),
    "smt.fate.scenario": Text(
        "Scenario fate adds {points}, outside the daily limit.", "シナリオ命運{points}点は使用回数に関係なく使える。"
    ),
    "smt.fate.scenario/spent": Text(
        "Scenario fate spent: {points}, leaving {left}.", "シナリオ命運を{points}点消費。残り{left}点。"
    ),
    "smt.fate.scenario/short": Text(
        "Not enough scenario fate: this takes {points}, with {left} in hand.",
        "シナリオ命運が{points}点必要ですが、残りは{left}点です。",
    ),
    "smt.fate.cancel": Text("A fate point cancels the attack on its spender.", "命運1点で自分への攻撃を打ち消す。"),
    "smt.timing.support": Text(
        "The support gives {modifier:+} to the check, {base:+} to the base power and {dice:+} to the power dice.",
        "補助により判定値{modifier:+}、基本威力{base:+}、威力ダイス{dice:+}個。",
    ),
    "smt.timing.use/wrong": Text(
        "{skill} has the timing “{timing}” and cannot be used this way.",
        "{skill}の使用タイミングは「{timing}」なので、この使い方はできません。",
    ),
    "smt.timing.use/heals": Text("{skill} heals, and is no attack.", "{skill}は回復の特技なので、攻撃には使えません。"),
    "smt.timing.use/no_reaction": Text(
        "{name} cannot react: this action allows no reaction.",
        "この行動にはリアクションできないため、{name}はリアクションを行えません。",
    ),
    "smt.reaction.resolve/single": Text(
        "This has a single target, not {targets}.", "対象は単体です。{targets}体は指定できません。"
    ),
    "smt.reaction.resolve/dodged": Text("The dodge avoids the hit.", "回避に成功し、攻撃は命中しない。"),
    "smt.reaction.resolve/not_dodged": Text("The dodge does not avoid the hit.", "回避できず、攻撃は命中する。"),
    "smt.reaction.resolve/defended": Text(
        "The defense succeeds and adds {guard} to defense.", "防御に成功し、防御点+{guard}。"
    ),
    "smt.reaction.advanced": Text(
        "The advanced technique puts its −{penalty} on the dodge too.", "高度な技の−{penalty}は回避にもかかる。"
    ),
    "smt.reaction.advanced/defend": Text(
        "The advanced technique's −{penalty} does not touch a defense.", "高度な技の−{penalty}は防御にはかからない。"
    ),
    "smt.reaction.evasion": Text(
        "The book's {kind} evasion of {book}, less 10, is {value}.", "{kind}回避は従来の{book}から10を引いて{value}。"
    ),
    "smt.attack.fumble": Text("The attack is a fumble, and hits no ally.", "攻撃は大失敗だが、味方には命中しない。"),
    "smt.attack.dodge_fumble/heavy": Text(
        "A fumbled dodge makes a heavy hit: of {before} defense, {after} counts.",
        "回避の大失敗でヘヴィヒット。防御点{before}のうち{after}が有効。",
    ),
    "smt.attack.dodge_fumble/power": Text(
        "A dodge of 99 makes a power hit: of {before} defense, {after} counts.",
        "回避の出目99でパワーヒット。防御点{before}は無視され{after}になる。",
    ),
    "smt.weapon.break/broken": Text("{weapon} is broken.", "{weapon}は壊れています。"),
    "smt.weapon.ranged": Text(
        "{weapon} is a ranged weapon, so it is physical.", "{weapon}は射撃武器なので相性は物理。"
    ),
    "smt.weapon.ranged/shotgun": Text(
        "{weapon} is a shotgun and does not spread: one target, at full power.",
        "{weapon}はショットガンなので拡散せず、単体に威力そのままで当たる。",
    ),
    "smt.weapon.extra_attack": Text(
        "The turn holds {attacks} attacks, and each may use a skill.",
        "このターンの攻撃は{attacks}回。それぞれに特技を使える。",
    ),
    "smt.weapon.extra_attack/no_semi_auto": Text(
        "Semi-auto fire needs a semi-auto weapon.", "セミオート射撃にはSAの武器が必要です。"
    ),
    "smt.weapon.full_auto/unable": Text(
        "Full auto needs a weapon with full_auto figures.",
        "フルオート射撃にはFAのデータを持つ武器が必要です。",
    ),
    "smt.weapon.full_auto/single": Text(
        "Full auto at one target: {base:+} to the base power and {dice:+} to the power dice.",
        "フルオート（単体攻撃強化）：基本威力{base:+}、威力ダイス{dice:+}個。",
    ),
    "smt.weapon.full_auto/area": Text(
        "Full auto over an area: {base:+} to the base power and {dice:+} to the power dice.",
        "フルオート（範囲攻撃）：基本威力{base:+}、威力ダイス{dice:+}個。",
    ),
    "smt.weapon.side_effect": Text(
        "{skill} keeps the weapon's side effects: {statuses}.", "{skill}を使っても武器の副効果（{statuses}）は残る。"
    ),
    "smt.weapon.side_effect/dropped": Text(
        "{skill} says that it drops the weapon's side effects: {statuses}.",
        "{skill}の指定により、武器の副効果（{statuses}）はなくなる。",
    ),
    "smt.weapon.side_effect/replaced": Text(
        "The element or area of {skill} replaces that of {weapon}.", "{skill}の相性・範囲が{weapon}のものに優先する。"
    ),
    "smt.weapon.side_effect/inflicted": Text("The hit inflicts: {statuses}.", "命中により{statuses}を与える。"),
    "smt.damage.power": Text(
        "Power is {base} + {rolled} (from {dice}D6) = {power}.", "威力は{base}＋{rolled}（{dice}D6）＝{power}。"
    ),
    "smt.damage.power/flat": Text("Power is {power}, with no dice.", "威力ダイスはなく、威力は{power}。"),
    "smt.damage.spread": Text(
        "Spread halves the base power from {before} to {after}.", "拡散により基本威力は{before}から{after}に半減。"
    ),
    "smt.damage.affinity/weak": Text("A weakness doubles {before} to {after}.", "弱点なので{before}は2倍の{after}。"),
    "smt.damage.affinity/resist": Text(
        "Resistance halves {before} to {after}.", "耐性があるので{before}は半分の{after}。"
    ),
    "smt.damage.affinity/defense": Text(
        "{power} against a defense of {defense} is {damage} damage.",
        "{power}から防御点{defense}を引き、ダメージは{damage}。",
    ),
    "smt.damage.absorb": Text(
        "Absorbing heals {power} HP, and no MP.", "吸収によりHPを{power}点回復する。MPは回復しない。"
    ),
    "smt.damage.negated": Text(
        "The affinity is “{affinity}”: no damage, no side effect, and no drawback from the dodge.",
        "相性が{affinity}なので、ダメージも副効果も回避失敗の不利益も受けない。",
    ),
    "smt.damage.negated/reflect": Text(
        "The power of {power} goes back at the attacker.", "威力{power}が攻撃者に跳ね返る。"
    ),
    "smt.status.advanced": Text(
        "The advanced technique puts −{penalty} on recovering from the status.",
        "高度な技によるBSなので、回復判定に−{penalty}。",
    ),
    "smt.status.after_battle": Text(
        "The battle is over, which lifts −{penalty} from the recovery check.",
        "戦闘終了後なので、回復判定の−{penalty}は解除される。",
    ),
    "smt.status.sleep": Text(
        "The hit wakes the sleeper, whatever its damage.", "命中したので、ダメージにかかわらず目を覚ます。"
    ),
    "smt.status.sleep/asleep": Text("{name} is asleep.", "{name}は眠っています。"),
    "smt.input/no_evasion": Text(
        "Give at least one of melee, ranged and magic.", "melee、ranged、magic のどれかを指定してください。"
    ),
    "smt.input/reaction_value": Text(
        "Give exactly one of value and book_evasion; a defense needs value.",
        "value と book_evasion のどちらか一方を指定してください。防御には value が必要です。",
    ),
    "smt.input/no_means": Text("Give a weapon, a skill or both.", "武器か特技、またはその両方を指定してください。"),
    "smt.input/no_value": Text(
        "No check value is given here, on the skill or on the weapon.",
        "判定値がありません。ここか、特技か武器の value に指定してください。",
    ),
    "smt.input/no_target": Text(
        "Targets are counted from 0, and the number given is {count}.",
        "対象は0から数えます。指定された対象は{count}体です。",
    ),
    "smt.summary/allowance": Text("Fate that can be spent now: {points}", "いま使える命運：{points}点"),
    "smt.summary/fate_effect": Text(
        "{points} fate: {healing} HP or MP, or +{dice} to the power dice",
        "命運{points}点：HPかMPを{healing}点回復、または威力ダイス+{dice}個",
    ),
    "smt.summary/power": Text("Power {power}: {effect}", "威力{power}：{effect}"),
    "smt.summary/damage": Text("{amount} damage", "{amount}ダメージ"),
    "smt.summary/absorbed": Text("{amount} absorbed", "{amount}点吸収"),
    "smt.summary/reflected": Text("{amount} reflected", "{amount}点反射"),
    "smt.summary/negated": Text("no effect", "無効"),
    "smt.summary/unhit": Text("not hit", "命中せず"),
    "smt.summary/of": Text("{name}: {text}", "{name}：{text}"),
    "smt.summary/attack": Text("{check} → {targets}", "{check} → {targets}"),
    "smt.summary/recovered": Text("{check}; the status is gone", "{check}、BS回復"),
    "smt.summary/not_recovered": Text("{check}; the status stays", "{check}、BS継続"),
    "smt.summary/evasion": Text("{kind} evasion {value}", "{kind}回避{value}"),
    "smt.summary/check_odds": Text(
        "Success {success}, critical {critical}, fumble {fumble}", "成功{success}、大成功{critical}、大失敗{fumble}"
    ),
    "smt.summary/attack_odds": Text("Hit {hit}, mean damage {mean}", "命中{hit}、ダメージ期待値{mean}"),
    "smt.summary/takedown": Text(
        "Hit {hit}, mean damage {mean}, {hp} or more {takedown}",
        "命中{hit}、ダメージ期待値{mean}、{hp}点以上{takedown}",
    ),
    "smt.term/target": Text("target {number}", "対象{number}"),
    "smt.term/melee": Text("melee", "格闘"),
    "smt.term/ranged": Text("ranged", "射撃"),
    "smt.term/magic": Text("magic", "魔法"),
    "smt.term/immune": Text("null", "無効"),
    "smt.term/absorb": Text("absorb", "吸収"),
    "smt.term/reflect": Text("reflect", "反射"),
    "smt.attack.means": Text(
        "It is a {kind} attack, so {kind} evasion answers it.", "{kind}攻撃なので、回避には{kind}回避を使う。"
    ),
    "smt.attack.means/no_weapon": Text(
        "{skill} takes nothing from {weapon}: no power, element or side effect.",
        "{skill}には{weapon}の威力・相性・副効果は加わらない。",
    ),
    "smt.weapon.ammunition": Text(
        "{weapon} fires {rounds}, leaving {left}.", "{weapon}の弾を{rounds}発消費。残弾{left}。"
    ),
    "smt.weapon.ammunition/short": Text(
        "{weapon} has {left} loaded, and this takes {rounds}. Reload it first.",
        "弾が{rounds}発必要ですが、{weapon}の残弾は{left}です。先に装填してください。",
    ),
    "smt.weapon.ammunition/reloaded": Text("{weapon} is refilled to {left}.", "{weapon}に装填し、残弾{left}。"),
    "smt.input/overloaded": Text("The magazine holds at most {capacity}.", "装弾数は{capacity}発までです。"),
    "smt.input/full_auto_rounds": Text(
        "Give the rounds that each way of firing full auto takes.", "フルオート射撃で消費する弾数を指定してください。"
    ),
}
