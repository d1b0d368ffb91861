"""The steps and refusals of sessions."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "smt.check.roll/no_value": Text(
        "There is no check value on: {names}. The GM supplies it as value.",
        "{names}に判定値がありません。GMがシートに判定値を設定してください。",
    ),
    "smt.check.roll/no_ability": Text(
        "{name} has no value for {ability}. The GM supplies it in the sheet's abilities.",
        "{name}には{ability}の判定値がありません。GMがシートの能力値に設定してください。",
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
        "主行動を−20なしで判定したため、副行動は続けられません。判定の前に行動宣言をしてください。",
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
    "smt.turn.focus/held": Text("The focus on {on} is worth +{bonus}.", "{on}への集中は現在+{bonus}。"),
    "smt.turn.focus/ends": Text("{name}'s focus on {on} ends.", "{name}の{on}への集中が終わる。"),
    "smt.turn.stance/ends": Text("{name}'s defensive stance ends.", "{name}の防御姿勢が終わる。"),
    "smt.timing.use/battle_only": Text("Only in battle: {action}.", "「{action}」は戦闘中にしか行えません。"),
    "smt.reaction.resolve/cost": Text(
        "{skill} costs {cost} {gauge}, with {left} left.",
        "{skill}には{gauge}が{cost}点必要ですが、残りは{left}点です。",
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
    "smt.weapon.extra_attack/spent": Text(
        "This turn's attacks have all been made.", "このターンの攻撃回数は使い切っています。"
    ),
    "smt.weapon.extra_attack/same": Text(
        "A further attack uses the same weapon as the first, and is semi-auto only if the first was.",
        "追加の攻撃は1回目と同じ武器で行い、セミオートかどうかも1回目に合わせてください。",
    ),
    "smt.status.after_battle/gm_value": Text(
        "A check to remove {status} rolls against its ability, or against a value that the GM sends.",
        "{status}の回復判定は、指定の能力値か、GMが指定する判定値で行います。",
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
    "smt.unfit/no_room": Text("{name} carries too much", "{name}はこれ以上持てません"),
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
    "smt.reaction.resolve/waiting": Text(
        "Play waits on {names}, who must answer or pass first.",
        "{names}の選択待ちです。先に回答するかパスしてください。",
    ),
    "smt.reaction.resolve/unasked": Text(
        "That answers nothing that you are asked now.", "いまはその選択を求められていません。"
    ),
    "smt.reaction.resolve/costs": Text("{skill} costs {costs}.", "{skill}のコストは{costs}。"),
    "smt.reaction.evasion/unset": Text(
        "{name} has no evasion against this attack. The GM supplies it as {field}.",
        "{name}には{field}がありません。GMがシートに設定してください。",
    ),
    "smt.evasion/melee": Text("book_evasion.melee", "格闘回避"),
    "smt.evasion/ranged": Text("book_evasion.ranged", "射撃回避"),
    "smt.evasion/magic": Text("book_evasion.magic", "魔法回避"),
    "smt.item.hands/full": Text(
        "{name} has too few hands free: {thing} takes {hands}.",
        "{name}の手がふさがっています。{thing}には手が{hands}本必要です。",
    ),
    "smt.item.hands/not_held": Text("{item} is not in hand.", "{item}を手に持っていません。"),
    "smt.item.hands/regrip": Text(
        "The second hand comes off {weapon}, which is a free action.", "{weapon}を片手持ちに戻す（行動外）。"
    ),
    "smt.item.hands/stowed": Text(
        "{name} has no hand for {thing}, so it goes among the items.",
        "{name}の手がふさがっているため、{thing}はアイテム欄に入る。",
    ),
    "smt.item.hands/used": Text("One {item} is used up.", "{item}を1個消費。"),
    "smt.status.fallen": Text(
        "{name} has fallen, and can neither act nor react.", "{name}は倒れているため、行動もリアクションもできません。"
    ),
    "smt.status.fallen/skipped": Text("{name} has fallen, and has no turn.", "{name}は倒れているため手番なし。"),
    "smt.status.defined/check": Text("{status} gives {amount:+} to the check.", "{status}により判定値{amount:+}。"),
    "smt.status.defined/no_swap": Text("{status} allows no swap.", "{status}によりスワップ不可。"),
    "smt.status.defined/base_power": Text(
        "{status} gives {amount:+} to the base power.", "{status}により基本威力{amount:+}。"
    ),
    "smt.status.defined/power_dice": Text(
        "{status} gives {amount:+} to the power dice.", "{status}により威力ダイス{amount:+}個。"
    ),
    "smt.status.defined/defense": Text("{status} gives {amount:+} to defense.", "{status}により防御点{amount:+}。"),
    "smt.status.defined/movement": Text("{status} gives {amount:+} to movement.", "{status}により移動力{amount:+}。"),
    "smt.status.defined/damage": Text(
        "{status} takes {amount} HP at the end of the turn.", "{status}により手番終了時に{amount}ダメージ。"
    ),
    "smt.status.defined/ends": Text("{name}'s {status} has run its time.", "{name}の{status}は持続時間が終わる。"),
    "smt.status.defined/no_action": Text(
        "{name} cannot act because of {statuses}.", "{name}は{statuses}のせいで行動できません。"
    ),
    "smt.status.defined/no_reaction": Text(
        "{name} cannot react because of {statuses}.", "{name}は{statuses}のせいでリアクションできません。"
    ),
    "smt.unfit/no_grip": Text("{name} is not held in a hand", "{name}は手で持つものではありません"),
    "smt.input/count": Text(
        "More are held and dropped than there are.", "手に持っている数と足元の数の合計が、個数を超えています。"
    ),
    "smt.input/item_timing": Text(
        "An item cannot be a reaction or a counter.", "アイテムはリアクションや反撃には使えません。"
    ),
    "smt.input/weapon_or_item": Text(
        "Give exactly one of weapon and item.", "武器かアイテムのどちらか一方を指定してください。"
    ),
    "smt.input/no_gear": Text("Give at least one weapon or item.", "武器かアイテムを1つ以上指定してください。"),
}
