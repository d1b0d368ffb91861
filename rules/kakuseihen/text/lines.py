"""The sentences that a session's summaries are made of."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "smt.line/added": Text("{name} comes on.", "{name}が登場。"),
    "smt.line/offstage": Text("{name} waits offstage.", "{name}を舞台裏に用意。"),
    "smt.line/many_hands": Text(
        "{name} holds {hands} hands' worth, and can take nothing more in hand.",
        "{name}は手{hands}本分を持っているため、これ以上は手に取れません。",
    ),
    "smt.line/removed": Text("{name} leaves the story.", "{name}が退場。"),
    "smt.line/adjusted_veiled": Text("The GM changes {name}'s figures.", "GMが{name}のデータを調整。"),
    "smt.line/unchanged": Text("Nothing changes for {name}.", "{name}に変化なし。"),
    "smt.line/damage": Text(
        "{name} takes {amount} damage (HP {before}→{after}).", "{name}に{amount}ダメージ（HP {before}→{after}）。"
    ),
    "smt.line/unhurt": Text("{name} is hit, but unhurt.", "{name}に命中したが、ダメージなし。"),
    "smt.line/suffers": Text(
        "{status} deals {name} {amount} damage (HP {before}→{after}).",
        "{name}は{status}で{amount}ダメージ（HP {before}→{after}）。",
    ),
    "smt.line/suffers_veiled": Text("{status} hurts {name}.", "{name}は{status}でダメージを受けた。"),
    "smt.line/pays": Text(
        "It costs {amount} {gauge} ({before}→{after}).", "{gauge}を{amount}消費（{before}→{after}）。"
    ),
    "smt.line/loses": Text(
        "{name} loses {amount} {gauge} ({before}→{after}).", "{name}の{gauge}が{amount}減少（{before}→{after}）。"
    ),
    "smt.line/restored": Text(
        "{name} regains {amount} {gauge} ({before}→{after}).", "{name}の{gauge}が{amount}回復（{before}→{after}）。"
    ),
    "smt.line/not_restored": Text("{name}'s {gauge} stays at {after}.", "{name}の{gauge}は{after}のまま。"),
    "smt.line/healed_veiled": Text("{name} is healed.", "{name}が回復。"),
    "smt.line/fate": Text("{name}'s fate goes from {before} to {after}.", "{name}の命運が{before}→{after}に。"),
    "smt.line/falls": Text("{name} falls.", "{name}は倒れた。"),
    "smt.line/rises": Text("{name} can act again.", "{name}は再び行動できる。"),
    "smt.line/all_down/pc": Text("The whole party is down.", "PC側は全員倒れた。"),
    "smt.line/all_down/enemy": Text("No enemy is left standing.", "敵側は全員倒れた。"),
    "smt.line/fights_on": Text(
        "The GM rules that {name} acts with no HP left.", "GMの裁定により、{name}はHPが尽きても行動可能。"
    ),
    "smt.line/fights_no_more": Text(
        "The GM rules that {name} cannot act with no HP left.", "GMの裁定により、{name}はHPが尽きたら行動不能。"
    ),
    "smt.line/for_gm": Text("The GM rules on {matters}.", "{matters}はGMが裁定します。"),
    "smt.matter/critical_attack": Text("what the critical adds", "大成功の効果"),
    "smt.matter/critical_dodge": Text("whether a plain dodge avoids a critical", "大成功の攻撃を回避できたか"),
    "smt.matter/other_status": Text("what the status does", "BSの効果"),
    "smt.matter/death": Text("life and death", "生死"),
    "smt.matter/flee": Text("the escape", "逃走の成否"),
    "smt.matter/skill_effect": Text("what it does", "効果"),
    "smt.line/gets": Text("{name} gets {things}.", "{name}が{things}を入手。"),
    "smt.line/defined": Text("{status} is defined: {effects}.", "「{status}」を定義：{effects}。"),
    "smt.line/inflicted": Text("{name} suffers {status}.", "{name}は{status}を受けた。"),
    "smt.line/sleep": Text("{name} falls asleep.", "{name}は眠りに落ちた。"),
    "smt.line/prone": Text("{name} falls prone.", "{name}は転倒した。"),
    "smt.line/granted": Text("{name} gains {status}.", "{name}は{status}を得た。"),
    "smt.line/lasting": Text("{status} ({span})", "{status}（{span}）"),
    "smt.line/expired": Text("{name}'s {status} wears off.", "{name}の{status}が切れた。"),
    "smt.line/no_effect": Text("It does nothing for {name}.", "{name}には効果なし。"),
    "smt.cured/sleep": Text("{name} wakes.", "{name}が目を覚ました。"),
    "smt.cured/prone": Text("{name} is back up.", "{name}の転倒が解除された。"),
    "smt.cured/buff": Text("{name} loses {status}.", "{name}の{status}が消えた。"),
    "smt.cured/other": Text("{name} is rid of {status}.", "{name}の{status}が解除された。"),
    "smt.line/scenario_fate": Text("{name} gets {points} scenario fate.", "{name}にシナリオ命運{points}点を配布。"),
    "smt.line/scene": Text("Scene {scene} begins.", "シーン{scene}開始。"),
    "smt.line/day": Text(
        "Day {day} begins, and the uses of fate are renewed.", "{day}日目になり、命運の使用回数が回復。"
    ),
    "smt.line/scenario_over": Text("The scenario ends.", "シナリオ終了。"),
    "smt.line/battle": Text("The battle begins.", "戦闘開始。"),
    "smt.line/battle_over": Text("The battle ends.", "戦闘終了。"),
    "smt.line/joins": Text(
        "{name} joins the battle, and acts from the next initiative.",
        "{name}が戦闘に参加。次のイニシアティブから行動します。",
    ),
    "smt.line/leaves": Text("{name} leaves the battle.", "{name}が戦闘から離脱。"),
    "smt.line/initiative": Text(
        "Initiative for round {round}: anybody may delay, then the GM starts the round.",
        "第{round}ターンのイニシアティブ決定。行動を遅らせる人がいなければ、GMがターンを開始します。",
    ),
    "smt.line/round": Text("Round {round}, in this order: {names}.", "第{round}ターン開始。行動順は{names}。"),
    "smt.line/turn": Text("It is {name}'s turn.", "{name}の手番です。"),
    "smt.line/turn_unable": Text(
        "It is {name}'s turn, but {by} allows no action.", "{name}の手番ですが、{by}のため行動できません。"
    ),
    "smt.line/turn_over": Text("{name} is done.", "{name}の手番終了。"),
    "smt.line/delays": Text(
        "{name} delays, to act at movement {movement}.", "{name}は行動を遅らせ、移動力{movement}で行動。"
    ),
    "smt.line/no_delay": Text("{name} will not delay.", "{name}は行動を遅らせない。"),
    "smt.line/delays_veiled": Text("{name} names a movement to act at.", "{name}が行動順の移動力を指定。"),
    "smt.line/declares": Text("{name} declares: {actions}.", "{name}が行動を宣言：{actions}。"),
    "smt.line/declares_veiled": Text("{name} declares the turn.", "{name}が行動を宣言。"),
    "smt.line/with_minor": Text("The major action takes −20.", "主行動の判定は−20。"),
    "smt.line/attacks": Text(
        "{name} makes a {kind} attack on {targets} with {means}{notes}.",
        "{name}が{means}で{targets}に{kind}攻撃{notes}。",
    ),
    "smt.line/attacks_veiled": Text(
        "{name} makes a {kind} attack on {targets}{notes}.", "{name}が{targets}に{kind}攻撃{notes}。"
    ),
    "smt.line/through": Text("{skill} ({weapon})", "{weapon}の{skill}"),
    "smt.line/outcome": Text("Check: {outcome}.", "判定は{outcome}。"),
    "smt.line/aside": Text(" ({notes})", "（{notes}）"),
    "smt.line/advanced": Text("advanced technique −{penalty}", "高度な技−{penalty}"),
    "smt.line/attacks_left": Text("Attacks that {name} has left: {left}.", "{name}はあと{left}回攻撃できます。"),
    "smt.line/uses": Text("{name} uses {means}.", "{name}が{means}を使用。"),
    "smt.line/uses_on": Text("{name} uses {means} on {targets}.", "{name}が{targets}に{means}を使用。"),
    "smt.line/supported": Text("The next action gets {changes}.", "次の行動に{changes}。"),
    "smt.line/items_left": Text("{item} left: {left}.", "{item}は残り{left}個。"),
    "smt.line/last_item": Text("That was the last {item}.", "{item}を使い切った。"),
    "smt.line/rounds": Text("Ammo left: {left}.", "残弾{left}。"),
    "smt.line/empty": Text("That empties it.", "これで弾切れ。"),
    "smt.line/checks": Text("{name} makes a check.", "{name}が判定。"),
    "smt.line/checks_ability": Text("{name} checks {ability}.", "{name}が{ability}で判定。"),
    "smt.line/recovers": Text("{name} tries to shake off {status}.", "{name}が{status}の回復判定。"),
    "smt.line/raises": Text("A fate point adds {amount}.", "命運1点で判定値+{amount}。"),
    "smt.line/check": Text("{reading:02} against {value}: {outcome}.", "判定値{value}に出目{reading:02}で{outcome}。"),
    "smt.line/check_veiled": Text("{name}'s check: {outcome}.", "{name}の判定は{outcome}。"),
    "smt.line/automatic": Text("Automatic success.", "自動成功。"),
    "smt.line/broken": Text("{weapon} breaks.", "{weapon}が壊れた。"),
    "smt.line/worn": Text(
        "{weapon}'s accident value drops ({before}→{after}).", "{weapon}の事故値が低下（{before}→{after}）。"
    ),
    "smt.line/readied": Text("{thing} is in hand.", "{thing}を構えた。"),
    "smt.failed/attack": Text("It misses.", "攻撃は外れた。"),
    "smt.failed/skill": Text("Nothing comes of it.", "効果は現れない。"),
    "smt.failed/support": Text("It adds nothing.", "補助の効果は得られない。"),
    "smt.failed/action": Text("It stays among the items.", "装備できなかった。"),
    "smt.failed/stand_up": Text("Still prone.", "転倒したまま。"),
    "smt.failed/recovery": Text("{status} stays.", "{status}は続く。"),
    "smt.reacts/dodge": Text("{name} tries to dodge.", "{name}は回避を試みる。"),
    "smt.reacts/dodge_with": Text("{name} tries to dodge with {means}.", "{name}は{means}で回避を試みる。"),
    "smt.reacts/defend": Text("{name} defends.", "{name}は防御。"),
    "smt.reacts/defend_with": Text("{name} defends with {means}.", "{name}は{means}で防御。"),
    "smt.reacts/dodge_counter": Text("{name} tries to dodge and counter.", "{name}は回避/反撃を試みる。"),
    "smt.reacts/dodge_counter_with": Text(
        "{name} tries to dodge and counter with {means}.", "{name}は{means}で回避/反撃を試みる。"
    ),
    "smt.line/cannot_react": Text("{name} cannot react.", "{name}はリアクションできない。"),
    "smt.line/guarded": Text("Defense +{guard}.", "防御点+{guard}。"),
    "smt.line/needs_critical": Text(
        "Only a critical dodge avoids a critical attack.", "大成功の攻撃は、大成功でなければ回避できない。"
    ),
    "smt.line/counters": Text("{name} counters {target} with {means}.", "{name}が{means}で{target}に反撃。"),
    "smt.line/strikes_back": Text("{name} counters {target}.", "{name}が{target}に反撃。"),
    "smt.line/spends_fate": Text("{name} spends {points} fate.", "{name}が命運を{points}点消費。"),
    "smt.line/rerolls": Text("{name} rerolls with a fate point.", "{name}が命運1点で振り直し。"),
    "smt.line/cancels": Text("{name} cancels the attack with a fate point.", "{name}が命運1点で攻撃を打ち消した。"),
    "smt.line/adds_power": Text(
        "{name} spends {points} fate on power dice (power {before}→{after}).",
        "{name}が命運{points}点で威力ダイスを追加（威力{before}→{after}）。",
    ),
    "smt.line/adds_power_veiled": Text("{name} spends fate on power dice.", "{name}が命運で威力ダイスを追加。"),
    "smt.line/hit": Text("{name} is hit.", "{name}に命中。"),
    "smt.line/missed": Text("{name} is not hit.", "{name}には命中せず。"),
    "smt.line/mark": Text("{mark}!", "{mark}！"),
    "smt.line/immune": Text("{name} nullifies the attack.", "{name}は攻撃を無効化した。"),
    "smt.line/absorb": Text("{name} absorbs the attack.", "{name}は攻撃を吸収した。"),
    "smt.line/reflect": Text("{name} reflects the attack.", "{name}は攻撃を反射した。"),
    "smt.ask/react": Text("{name}, choose a reaction.", "{name}はリアクションを選んでください。"),
    "smt.ask/reroll": Text("{name}, reroll with fate or pass.", "{name}は命運で振り直すか、パスしてください。"),
    "smt.ask/cancel_attack": Text(
        "{name}, cancel it with fate or pass.", "{name}は命運で打ち消すか、パスしてください。"
    ),
    "smt.ask/add_power": Text(
        "The attack gets through. {name}, add power dice with fate or pass.",
        "攻撃は通る。{name}は命運で威力ダイスを追加するか、パスしてください。",
    ),
    "smt.ask/counter": Text("{name}, counter or pass.", "{name}は反撃するか、パスしてください。"),
    "smt.ask/unknown": Text("Play waits on {name}.", "{name}の選択待ちです。"),
    "smt.passes/react": Text("{name} does not react.", "{name}はリアクションしない。"),
    "smt.passes/reroll": Text("{name} lets the roll stand.", "{name}は出目を確定。"),
    "smt.passes/cancel_attack": Text("{name} spends no fate.", "{name}は命運を使わない。"),
    "smt.passes/add_power": Text("{name} adds no power dice.", "{name}は威力ダイスを追加しない。"),
    "smt.passes/counter": Text("{name} does not counter.", "{name}は反撃しない。"),
    "smt.passes/unknown": Text("{name} does nothing more.", "{name}はそれ以上動かない。"),
    "smt.does/talk": Text("{name} speaks.", "{name}が話す。"),
    "smt.does/let_go": Text("{name} lets go of {thing}.", "{name}が{thing}から手を放した。"),
    "smt.does/put_down": Text("{name} puts down {thing}.", "{name}が{thing}を足元に置いた。"),
    "smt.does/pick_up": Text("{name} picks up {thing}.", "{name}が{thing}を拾った。"),
    "smt.does/stow": Text("{name} puts {thing} away.", "{name}が{thing}をしまった。"),
    "smt.does/hand_over": Text("{name} hands {thing} to {target}.", "{name}が{target}に{thing}を手渡した。"),
    "smt.does/receive": Text("{name} takes {thing}.", "{name}が{thing}を受け取った。"),
    "smt.does/change_grip": Text("{name} changes grip on {thing}.", "{name}が{thing}を持ち替えた。"),
    "smt.does/equip": Text("{name} equips {thing}.", "{name}が{thing}を装備。"),
    "smt.does/quick_equip_medium": Text(
        "{name} tries to equip {thing} quickly.", "{name}が器用さ判定で{thing}の装備を試みる。"
    ),
    "smt.does/quick_equip_large": Text(
        "{name} tries to equip {thing} quickly.", "{name}が器用さ判定で{thing}の装備を試みる。"
    ),
    "smt.does/draw_katana": Text("{name} tries a quick draw.", "{name}が抜刀術を試みる。"),
    "smt.does/nock_arrow": Text("{name} nocks an arrow.", "{name}が矢をつがえた。"),
    "smt.does/toggle_laser_sight": Text("{name} toggles a laser sight.", "{name}がレーザーサイトを切り替えた。"),
    "smt.does/reload": Text("{name} reloads {thing}.", "{name}が{thing}に弾を装填。"),
    "smt.does/turn_around": Text("{name} turns around.", "{name}が向きを変えた。"),
    "smt.does/change_row": Text("{name} moves to the {row}.", "{name}が{row}に移動。"),
    "smt.does/stand_up": Text("{name} stands up.", "{name}が起き上がった。"),
    "smt.does/quick_stand_up": Text("{name} tries to spring up.", "{name}が敏捷性判定で起き上がりを試みる。"),
    "smt.does/wake": Text("{name} shakes {target}.", "{name}が{target}を起こす。"),
    "smt.does/focus": Text("{name} focuses.", "{name}は集中。"),
    "smt.does/stance": Text(
        "{name} takes a defensive stance: +10 on reactions until the next turn.",
        "{name}は防御姿勢。次の手番までリアクションに+10。",
    ),
    "smt.does/wait": Text("{name} waits.", "{name}は待機。"),
    "smt.does/flee": Text("{name} tries to flee.", "{name}が逃走を図る。"),
    "smt.does/other_free": Text("{name} takes a free action.", "{name}が行動外の行動を行う。"),
    "smt.does/other_minor": Text("{name} takes a minor action.", "{name}が副行動を行う。"),
    "smt.does/other_major": Text("{name} takes a major action.", "{name}が主行動を行う。"),
    "smt.does/other_full": Text("{name} takes a full action.", "{name}が全行動を行う。"),
    "smt.line/focus": Text("{on} gets +{bonus} next turn.", "次のターン、{on}の判定値に+{bonus}。"),
    "smt.line/waits": Text("Movement +{bonus} in the next initiative.", "次のイニシアティブで移動力+{bonus}。"),
    "smt.line/grip_1": Text("It is held in one hand.", "片手持ちになる。"),
    "smt.line/grip_2": Text("It is held in both hands.", "両手持ちになる。"),
    "smt.line/hands_full": Text(
        "{name}'s hands are full, so {thing} goes among the items.",
        "{name}の手がふさがっているため、{thing}はアイテム欄へ。",
    ),
}
