"""What sessions say."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "smt.check.roll/no_value": Text(
        "There is no check value on: {names}. The GM supplies it as value.",
        "{names}に判定値がありません。GMが value を設定してください。",
    ),
    "smt.check.roll/no_ability": Text(
        "{name} has no value for {ability}. The GM supplies it in the sheet's abilities.",
        "{name}には{ability}の判定値がありません。GMがシートの abilities に設定してください。",
    ),
    "smt.fate.limit/renewed": Text(
        "{name} has {fate} fate, so today's limit is {limit}.",
        "{name}の命運は{fate}なので、本日の使用回数は{limit}回。",
    ),
    "smt.fate.scenario/late": Text(
        "Scenario fate is given before play begins.", "シナリオ命運を配れるのはセッション開始前だけです。"
    ),
    "smt.fate.scenario/lapses": Text(
        "{name} loses the unused scenario fate: {points}.", "{name}は未使用のシナリオ命運{points}点を失う。"
    ),
    "smt.fate.reroll": Text(
        "A fate point rerolls the check, against the same value of {value}.",
        "命運1点で、同じ判定値{value}のまま振り直す。",
    ),
    "smt.turn.initiative/phase": Text(
        "This cannot be done now: the table is {phase}.", "現在は{phase}なので、この操作はできません。"
    ),
    "smt.turn.initiative/not_active": Text("It is not {name}'s turn.", "{name}の手番ではありません。"),
    "smt.turn.initiative/outside": Text("{name} is not in the battle.", "{name}は戦闘に参加していません。"),
    "smt.turn.initiative/nobody": Text("Nobody is in the battle.", "戦闘の参加者がいません。"),
    "smt.turn.economy/undeclared": Text(
        "The major action rolled without −20, so no minor may follow. Such a turn starts with declare_turn.",
        "主行動を−20なしで判定したため、副行動は続けられません。先に declare_turn で宣言してください。",
    ),
    "smt.turn.economy/too_late": Text(
        "A turn is declared before its major action rolls.", "行動の宣言は主行動の判定より前に行ってください。"
    ),
    "smt.turn.free/unfit": Text("Cannot {action}: {reason}.", "「{action}」は行えません。{reason}。"),
    "smt.turn.free_own/unfit": Text("Cannot {action}: {reason}.", "「{action}」は行えません。{reason}。"),
    "smt.turn.minor/unfit": Text("Cannot {action}: {reason}.", "「{action}」は行えません。{reason}。"),
    "smt.turn.major/unfit": Text("Cannot {action}: {reason}.", "「{action}」は行えません。{reason}。"),
    "smt.turn.major/not_held": Text("{weapon} is not in hand.", "{weapon}を手に持っていません。"),
    "smt.turn.major/unlisted": Text(
        "An unlisted action is for the GM to class and to send.", "一覧にない行動は、GMが分類して送信します。"
    ),
    "smt.turn.focus/held": Text("The focus on {on} is now worth +{bonus}.", "{on}への集中は現在+{bonus}。"),
    "smt.turn.focus/ends": Text("{name}'s focus on {on} ends.", "{name}の{on}への集中が終わる。"),
    "smt.turn.stance/ends": Text("{name}'s defensive stance ends.", "{name}の防御姿勢が終わる。"),
    "smt.timing.use/battle_only": Text("Only in battle: {action}.", "「{action}」は戦闘中にしか行えません。"),
    "smt.reaction.resolve/pending": Text(
        "Decisions are pending ({count}): answer or decline them first.",
        "保留中の選択が{count}件あります。先に回答するかパスしてください。",
    ),
    "smt.reaction.resolve/cost": Text(
        "{skill} costs {cost} {gauge}, with {left} left.",
        "{skill}には{gauge}が{cost}点必要ですが、残りは{left}点です。",
    ),
    "smt.reaction.resolve/paid": Text(
        "{skill} costs {hp} HP and {mp} MP.", "{skill}のコストとしてHP{hp}点、MP{mp}点を消費。"
    ),
    "smt.reaction.resolve/apart": Text(
        "Only one of {name} and {target} is in the battle.", "{name}と{target}の一方が戦闘に参加していません。"
    ),
    "smt.reaction.resolve/reach": Text(
        "{name} cannot reach {target}: both must be in a front row.",
        "{name}から{target}には届きません。双方が前列にいる必要があります。",
    ),
    "smt.reaction.resolve/gm_effect": Text(
        "The skill works. What it does is for the GM to say.", "特技は成功。効果はGMが裁定する。"
    ),
    "smt.reaction.evasion/unset": Text(
        "{name} has no evasion against this attack. The GM supplies it as book_evasion.{field}.",
        "{name}にはこの攻撃への回避値がありません。GMが book_evasion.{field} を設定してください。",
    ),
    "smt.weapon.extra_attack/spent": Text(
        "This turn's attacks have all been made.", "このターンの攻撃回数は使い切っています。"
    ),
    "smt.weapon.extra_attack/same": Text(
        "A further attack uses the same weapon as the first, and is semi-auto only if the first was.",
        "追加の攻撃は1回目と同じ武器で行い、セミオートかどうかも1回目に合わせてください。",
    ),
    "smt.status.after_battle/gm_value": Text(
        "A check to remove {status} rolls against its ability, or against a value that the GM sends.",
        "{status}の回復判定は、指定の能力値か、GMが送る value で行います。",
    ),
    "smt.status.after_battle/once": Text(
        "In battle, a recovery check is made on one's own turn, once for each status.",
        "戦闘中の回復判定は、自分の手番にBSごとに1回だけ行えます。",
    ),
    "smt.unfit/held": Text("{name} is already in hand", "{name}はすでに手に持っています"),
    "smt.unfit/stowed": Text("{name} is among the items", "{name}はアイテム欄にあります"),
    "smt.unfit/ground": Text("{name} is on the ground", "{name}は足元に落ちています"),
    "smt.unfit/small": Text("{name} is size S", "{name}はSサイズです"),
    "smt.unfit/medium": Text("{name} is size M", "{name}はMサイズです"),
    "smt.unfit/large": Text("{name} is size L", "{name}はLサイズです"),
    "smt.unfit/no_katana": Text("{name} is no katana", "{name}は日本刀ではありません"),
    "smt.unfit/not_prone": Text("{name} is not prone", "{name}は転倒していません"),
    "smt.unfit/no_ally": Text("{name} is not an ally", "{name}はほかの仲間ではありません"),
    "smt.unfit/awake": Text("{name} is not asleep", "{name}は眠っていません"),
    "smt.unfit/no_room": Text(
        "{name} has a weapon of that name, or too many", "{name}は同名の武器を持っているか、武器が多すぎます"
    ),
    "smt.input/unused": Text("This field has no use here.", "この項目はここでは使えません。"),
    "smt.input/needed": Text("This action needs this field.", "この行動にはこの項目が必要です。"),
    "smt.input/own_command": Text(
        "This action has a command of its own: attack, use_skill, react, counter or fate_heal.",
        "この行動には専用のコマンド（attack、use_skill、react、counter、fate_heal）を使ってください。",
    ),
    "smt.input/needs_target": Text("This skill needs a target.", "この特技には対象が必要です。"),
    "smt.input/ability_or_value": Text(
        "Give exactly one of ability and value.", "ability と value のどちらか一方を指定してください。"
    ),
    "smt.input/too_many_decisions": Text(
        "{limit} decisions are pending already.", "保留中の選択がすでに{limit}件あります。"
    ),
    "smt.input/too_many_statuses": Text(
        "{name} has {limit} statuses already.", "{name}のBSはすでに{limit}件あります。"
    ),
    "smt.summary/added": Text("{name} enters play", "{name}が登場"),
    "smt.summary/removed": Text("{name} leaves play", "{name}が退場"),
    "smt.summary/revealed": Text("{name}'s figures are open", "{name}のデータを公開"),
    "smt.summary/concealed": Text("{name}'s figures are hidden", "{name}のデータを非公開"),
    "smt.summary/adjusted": Text("{name} has {hp} HP, {mp} MP and {fate} fate", "{name}：HP{hp}、MP{mp}、命運{fate}"),
    "smt.summary/adjusted_veiled": Text("{name}'s figures change", "{name}の数値を変更"),
    "smt.summary/inflicted": Text("{name} suffers {status}", "{name}は{status}を受ける"),
    "smt.summary/cured": Text("{name} is rid of {status}", "{name}の{status}が解除"),
    "smt.summary/scenario_fate": Text("{name} has {points} scenario fate", "{name}のシナリオ命運は{points}点"),
    "smt.summary/scene": Text("Scene {scene}", "シーン{scene}"),
    "smt.summary/day": Text("Day {day}: the uses of fate are renewed", "{day}日目：命運の使用回数が回復"),
    "smt.summary/scenario_over": Text("The scenario ends", "シナリオ終了"),
    "smt.summary/battle": Text("The battle begins", "戦闘開始"),
    "smt.summary/battle_over": Text("The battle ends", "戦闘終了"),
    "smt.summary/initiative": Text("initiative for round {round}", "第{round}ターンのイニシアティブ決定"),
    "smt.summary/turn": Text("{name}'s turn", "{name}の手番"),
    "smt.summary/delays": Text("{name} will act at movement {movement}", "{name}は移動力{movement}で行動"),
    "smt.summary/delays_veiled": Text("{name} names a movement", "{name}が移動力を指定"),
    "smt.summary/declares": Text("{name} declares: {actions}", "{name}の宣言：{actions}"),
    "smt.summary/declares_veiled": Text("{name} declares the turn", "{name}が行動を宣言"),
    "smt.summary/joins": Text("{name} joins the battle", "{name}が戦闘に参加"),
    "smt.summary/leaves": Text("{name} leaves the battle", "{name}が戦闘から離脱"),
    "smt.summary/with": Text("{deed} ({means})", "{deed}（{means}）"),
    "smt.summary/attacks": Text("{name} attacks {targets}", "{name}が{targets}を攻撃"),
    "smt.summary/uses": Text("{name} uses a skill", "{name}が特技を使用"),
    "smt.summary/uses_on": Text("{name} uses a skill on {targets}", "{name}が{targets}に特技を使用"),
    "smt.summary/counters": Text("{name} counters {target}", "{name}が{target}に反撃"),
    "smt.summary/strikes_back": Text("{name} strikes back", "{name}が打ち返す"),
    "smt.summary/checks": Text("{name} makes a check", "{name}の判定"),
    "smt.summary/recovers": Text("{name} tries to shake off {status}", "{name}の{status}の回復判定"),
    "smt.summary/may_reroll": Text("fate may reroll it", "命運で振り直し可能"),
    "smt.summary/may_add_power": Text("{name} may spend fate on power", "{name}は命運で威力ダイスを追加可能"),
    "smt.summary/rerolls": Text("{name} rerolls with fate", "{name}が命運で振り直し"),
    "smt.summary/adds_power": Text("{name} spends fate on power", "{name}が命運で威力ダイスを追加"),
    "smt.summary/cancels": Text("{name} cancels the attack with fate", "{name}が命運で攻撃を打ち消す"),
    "smt.summary/keeps": Text("{name} lets the roll stand", "{name}は出目を確定"),
    "smt.summary/declines": Text("{name} passes", "{name}はパス"),
    "smt.summary/hit": Text("{name} is hit", "{name}に命中"),
    "smt.summary/missed": Text("{name} is not hit", "{name}には命中せず"),
    "smt.summary/wakes": Text("{name} wakes", "{name}が目を覚ます"),
    "smt.summary/down": Text("{name} has no HP left (the GM rules on it)", "{name}のHPが0以下（GMが裁定）"),
    "smt.summary/healed": Text("{name} regains {amount} {gauge}", "{name}の{gauge}が{amount}点回復"),
    "smt.summary/healed_veiled": Text("{name} is healed", "{name}が回復"),
    "smt.term/agility": Text("agility", "敏捷性"),
    "smt.term/dexterity": Text("dexterity", "器用さ"),
    "smt.term/setup": Text("before play", "セッション開始前"),
    "smt.term/scene": Text("outside battle", "戦闘外"),
    "smt.term/initiative": Text("in the initiative phase", "イニシアティブ決定フェイズ"),
    "smt.term/turns": Text("in the middle of a round", "手番の進行中"),
}
