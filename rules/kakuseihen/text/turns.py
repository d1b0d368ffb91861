"""What turns, actions and the initiative say."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "smt.turn.initiative": Text("Highest movement first: {names}.", "移動力の高い順：{names}。"),
    "smt.turn.initiative/tie": Text(
        "{names} tie, and go in the GM's order.", "{names}は同値のため、GMの指定した順に行動する。"
    ),
    "smt.turn.initiative/delay": Text(
        "{name} delays from {before} to {after}.", "{name}は移動力を{before}から{after}に下げて順番を遅らせる。"
    ),
    "smt.turn.initiative/too_high": Text(
        "{name} cannot act at {named} with a movement of {movement}.",
        "{name}の移動力は{movement}なので、{named}は指定できません。",
    ),
    "smt.turn.economy": Text(
        "A major action beside a minor takes −20 and no automatic success.",
        "副行動を伴う主行動は判定に−20、自動成功も選べない。",
    ),
    "smt.turn.economy/too_much": Text(
        "One turn cannot hold: {classes}.", "1ターンに{classes}の組み合わせは行えません。"
    ),
    "smt.turn.free/listed": Text("Free at any time: {action}.", "いつでも行動外：{action}。"),
    "smt.turn.free/not_own": Text("Only on one's own turn: {action}.", "「{action}」は自分の手番にしか行えません。"),
    "smt.turn.free_own/listed": Text("Free on one's own turn: {action}.", "自分の手番に行動外：{action}。"),
    "smt.turn.free_own/not_own": Text(
        "Free, but only on one's own turn: {action}.", "「{action}」は行動外ですが、自分の手番にしか行えません。"
    ),
    "smt.turn.free_own/once": Text("Only once a turn: {action}.", "「{action}」は1ターンに1回だけです。"),
    "smt.turn.free_own/battojutsu": Text(
        "Readying a katana as a free action needs 抜刀術.", "行動外で日本刀を準備するには抜刀術が必要です。"
    ),
    "smt.turn.minor/listed": Text("A minor action: {action}.", "副行動：{action}。"),
    "smt.turn.major/listed": Text("A major action: {action}.", "主行動：{action}。"),
    "smt.turn.major/hand": Text("Reloading needs a free hand.", "装填には片手が空いている必要があります。"),
    "smt.turn.focus": Text(
        "Focus takes the whole turn, for +10 next turn on the named action, building to +50.",
        "集中は全行動。指定した行動に次のターン+10（最大+50）。",
    ),
    "smt.turn.stance": Text(
        "The defensive stance takes the whole turn, for +10 on reactions until the next.",
        "防御姿勢は全行動。次の手番までリアクションに+10。",
    ),
    "smt.turn.wait": Text(
        "Waiting takes the whole turn, for +1000 in the next initiative. A focus is kept.",
        "待機は全行動。次のイニシアティブで移動力+1000。集中は途切れない。",
    ),
    "smt.turn.wait/bonus": Text(
        "{name} has waited: +{bonus} makes a movement of {movement}.",
        "{name}は待機により+{bonus}、移動力は{movement}。",
    ),
    "smt.turn.flee": Text(
        "Fleeing takes the whole turn. The GM rules on whether it works.", "逃走は全行動。成否はGMが裁定する。"
    ),
    "smt.timing.support/once": Text("Only one support may be used.", "補助は1回しか行えません。"),
    "smt.timing.support/free": Text(
        "A support cannot come before a free action: {action}.", "行動外の「{action}」に補助は行えません。"
    ),
    "smt.timing.support/alone": Text("A support needs an action after it.", "補助の後には行動が必要です。"),
    "smt.timing.use/in_battle": Text("Only outside battle: {action}.", "「{action}」は戦闘中には行えません。"),
    "smt.timing.use/normal": Text(
        "A major action. As a rule nobody can react to it.", "主行動で使う。原則としてリアクションされない。"
    ),
    "smt.timing.use/attack": Text(
        "A major action that its targets may react to.", "主行動で使う。対象はリアクションできる。"
    ),
    "smt.timing.use/dodge": Text(
        "Answers an attack. An advanced technique penalizes it.", "攻撃に応じて使う。高度な技のペナルティがかかる。"
    ),
    "smt.timing.use/defend": Text(
        "Answers an attack. An advanced technique does not penalize it.",
        "攻撃に応じて使う。高度な技のペナルティはかからない。",
    ),
    "smt.timing.use/dodge_counter": Text(
        "Answers an attack and strikes back. An advanced technique penalizes it.",
        "攻撃に応じて使い、打ち返す。高度な技のペナルティがかかる。",
    ),
    "smt.timing.use/counter": Text("Follows a dodge or a defense.", "回避か防御に続けて使う。"),
    "smt.timing.use/support": Text(
        "Once, before an action of one's own that is not free.", "行動外でない自分の行動の前に、1つだけ使う。"
    ),
    "smt.timing.use/work": Text("Outside battle, in about 10 minutes.", "戦闘外で、約10分かけて使う。"),
    "smt.timing.use/ritual": Text(
        "Outside battle, in the time that the skill states.", "戦闘外で、特技ごとの時間をかけて使う。"
    ),
    "smt.timing.use/special": Text(
        "Outside battle, in the time that the skill states.", "戦闘外で、特技ごとの時間をかけて使う。"
    ),
    "smt.summary/legal_turn": Text("The turn is legal", "この手番は適正"),
    "smt.summary/turn_penalty": Text(
        "The turn is legal; its major action takes {modifier:+}", "この手番は適正。主行動の判定に{modifier:+}"
    ),
    "smt.summary/illegal_turn": Text(
        "The turn is not legal (violations: {count})", "この手番は不適正（違反{count}件）"
    ),
    "smt.summary/order": Text("Order of action: {names}", "行動順：{names}"),
    "smt.term/minor": Text("minor", "副行動"),
    "smt.term/major": Text("major", "主行動"),
    "smt.term/full": Text("full action", "全行動"),
    "smt.term/normal": Text("normal", "通常"),
    "smt.term/attack": Text("attack", "攻撃"),
    "smt.term/dodge": Text("dodge", "回避"),
    "smt.term/defend": Text("defend", "防御"),
    "smt.term/dodge_counter": Text("dodge/counter", "回避/反撃"),
    "smt.term/counter": Text("counter", "反撃"),
    "smt.term/support": Text("support", "補助"),
    "smt.term/work": Text("work", "作業"),
    "smt.term/ritual": Text("ritual", "儀式"),
    "smt.term/special": Text("special", "特殊"),
    "smt.action/talk": Text("talk", "会話"),
    "smt.action/let_go": Text("let go of something", "手放す"),
    "smt.action/change_grip": Text("change grip", "持ち替え"),
    "smt.action/equip_small": Text("equip an item of size S or smaller", "Sサイズ以下の装備"),
    "smt.action/quick_equip_medium": Text("equip a size M item on a dexterity check", "器用さ判定でのMサイズの装備"),
    "smt.action/nock_arrow": Text("nock an arrow", "矢の準備"),
    "smt.action/toggle_laser_sight": Text("toggle a laser sight", "レーザーサイトの切り替え"),
    "smt.action/react": Text("react", "リアクション"),
    "smt.action/counter": Text("counter", "反撃"),
    "smt.action/fate_heal": Text("heal with fate", "命運での回復"),
    "smt.action/receive": Text("take what is handed over", "受け取り"),
    "smt.action/other_free": Text("something that the GM classes as free", "GMが行動外とした行動"),
    "smt.action/turn_around": Text("turn around", "方向転換"),
    "smt.action/quick_stand_up": Text("stand up on an agility check", "敏捷性判定での起き上がり"),
    "smt.action/draw_katana": Text("ready a katana on a dexterity check", "抜刀術での日本刀の準備"),
    "smt.action/change_row": Text("change row", "列の移動"),
    "smt.action/equip_medium": Text("equip a size M item", "Mサイズの装備"),
    "smt.action/quick_equip_large": Text("equip a size L item on a dexterity check", "器用さ判定でのLサイズの装備"),
    "smt.action/pick_up": Text("pick something up", "拾う"),
    "smt.action/put_down": Text("put something down", "置く"),
    "smt.action/hand_over": Text("hand something over", "手渡す"),
    "smt.action/other_minor": Text("something that the GM classes as minor", "GMが副行動とした行動"),
    "smt.action/normal": Text("use a normal skill", "通常の行動"),
    "smt.action/attack": Text("attack", "攻撃"),
    "smt.action/stand_up": Text("stand up", "起き上がり"),
    "smt.action/equip_large": Text("equip a size L item", "Lサイズの装備"),
    "smt.action/reload": Text("reload", "装填"),
    "smt.action/wake": Text("wake an ally", "仲間を起こす"),
    "smt.action/other_major": Text("something that the GM classes as major", "GMが主行動とした行動"),
    "smt.action/focus": Text("focus", "集中"),
    "smt.action/stance": Text("take a defensive stance", "防御姿勢"),
    "smt.action/wait": Text("wait", "待機"),
    "smt.action/flee": Text("flee", "逃走"),
    "smt.action/other_full": Text("something that the GM classes as a full action", "GMが全行動とした行動"),
    "smt.action/support": Text("use a support", "補助"),
    "smt.action/work": Text("do work", "作業"),
    "smt.action/ritual": Text("perform a ritual", "儀式"),
    "smt.action/special": Text("use a special skill", "特殊"),
}
