"""The sentences of a session's summaries, and the parts that they are made of."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "ygg.say/aside": Text(" ({parts})", "（{parts}）"),
    "ygg.say/quoted": Text("“{text}”", "「{text}」"),
    "ygg.say/figure_check": Text("checks {amount}", "判定{amount}"),
    "ygg.say/figure_check_dice": Text("checks {amount}D6", "判定{amount}D6"),
    "ygg.say/figure_hit": Text("hit {amount}", "命中{amount}"),
    "ygg.say/figure_evade": Text("evade {amount}", "回避{amount}"),
    "ygg.say/figure_skill": Text("skills {amount}", "技能{amount}"),
    "ygg.say/figure_damage": Text("damage {amount}", "ダメージ{amount}"),
    "ygg.say/figure_damage_dice": Text("damage {amount}D6", "ダメージ{amount}D6"),
    "ygg.say/figure_defense": Text("defense {amount}", "防御{amount}"),
    "ygg.say/added_concentration": Text("concentration {count}", "コンセントレイション{count}"),
    "ygg.say/added_boosts": Text("boost ×{count}", "ブースト×{count}"),
    "ygg.say/added_damage_concentration": Text(
        "concentration {count} on damage", "ダメージにコンセントレイション{count}"
    ),
    "ygg.say/added_defense_concentration": Text(
        "concentration {count} on defense", "防御にコンセントレイション{count}"
    ),
    "ygg.say/added_bursts": Text("check burst ×{count}", "判定バースト×{count}"),
    "ygg.say/added_damage_bursts": Text("damage burst ×{count}", "ダメージバースト×{count}"),
    "ygg.say/added_yell": Text("{name}'s yell", "{name}のエール"),
    "ygg.say/added_replacement": Text("replacement by {parameter}", "{parameter}への置き換え"),
    "ygg.say/until_round": Text("this round", "ラウンド終了まで"),
    "ygg.say/until_rounds": Text("{count} rounds", "{count}ラウンド"),
    "ygg.say/until_scene": Text("this scene", "シーン終了まで"),
    "ygg.say/until_scenes": Text("{count} scenes", "{count}シーン"),
    "ygg.say/until_released": Text("until released", "解除まで"),
    "ygg.say/effect": Text("“{effect}” is on {names}{details}.", "{names}に「{effect}」{details}。"),
    "ygg.say/affected": Text("Something takes effect on {names}.", "{names}に何らかの効果。"),
    "ygg.say/released": Text("{name} is rid of “{effect}”.", "{name}の「{effect}」は解除。"),
    "ygg.say/expired": Text("“{effect}” ends for {names}.", "{names}の「{effect}」は効果終了。"),
    "ygg.say/joins": Text("{name} joins.", "{name}が参加。"),
    "ygg.say/appears": Text("{name} appears.", "{name}が登場。"),
    "ygg.say/offstage": Text("{name} waits offstage.", "{name}を舞台裏に用意。"),
    "ygg.say/leaves": Text("{name} leaves.", "{name}が退場。"),
    "ygg.say/adjusted": Text("{name}'s numbers are updated.", "{name}の数値を更新。"),
    "ygg.say/damage": Text("{name} takes {damage} damage (HP {hp}).", "{name}に{damage}ダメージ（HP{hp}）。"),
    "ygg.say/wounded": Text("{name} is wounded.", "{name}にダメージ。"),
    "ygg.say/wounded_by": Text("{name} is wounded (attack roll {rolled}).", "{name}にダメージ（攻撃ロール{rolled}）。"),
    "ygg.say/felled": Text(
        "{name} takes {damage} damage (HP {hp}), and is {state}.", "{name}に{damage}ダメージ（HP{hp}）、{state}。"
    ),
    "ygg.say/falls": Text("{name} falls.", "{name}は倒れた。"),
    "ygg.say/enemies_down": Text("Every enemy is down.", "敵は全員倒れた。"),
    "ygg.say/stays_awake": Text("{name} stays conscious.", "{name}は気絶をまぬがれた。"),
    "ygg.say/faints": Text("{name} faints (turns to miss: {turns}).", "{name}は{turns}ターンの間、気絶。"),
    "ygg.say/faints_for_scenes": Text(
        "{name} faints until the end of the next scene.", "{name}は次のシーンの終わりまで気絶。"
    ),
    "ygg.say/fatigued": Text("{name} is fatigued.", "{name}は疲労状態。"),
    "ygg.say/loses_pp": Text("{name}'s PP fall ({before}→{after}).", "{name}のPPが減少（{before}→{after}）。"),
    "ygg.say/recovered_hp": Text("{amount} HP ({before}→{after})", "HPが{amount}回復（{before}→{after}）"),
    "ygg.say/recovered_pp": Text("{amount} PP ({before}→{after})", "PPが{amount}回復（{before}→{after}）"),
    "ygg.say/recovered_runaway": Text(
        "{amount}% of runaway ({before}→{after}%)", "暴走率が{amount}低下（{before}→{after}%）"
    ),
    "ygg.say/recovers": Text("{name} recovers {gains}.", "{name}の{gains}。"),
    "ygg.say/own_recovery": Text("Recovered: {gains}.", "{gains}。"),
    "ygg.say/nothing_to_recover": Text("{name} has nothing to recover.", "{name}はこれ以上回復しない。"),
    "ygg.say/revived": Text("{name} is revived with {hp} HP.", "{name}はHP{hp}で復活。"),
    "ygg.say/lost": Text(
        "{name} is {state}, is not revived, and is lost.", "{name}は{state}から復活できず、キャラロスト。"
    ),
    "ygg.say/lost_to_runaway": Text(
        "{name}'s runaway reaches 150%: the character is lost.", "{name}は暴走率が150%に達し、キャラロスト。"
    ),
    "ygg.say/tries_left": Text("Tries left to resuscitate {name}: {left}.", "{name}の蘇生は残り{left}回。"),
    "ygg.say/last_chance": Text(
        "{name} is dead, and is lost unless a revival burst is declared in this phase.",
        "{name}は即死状態。ここで復活バーストを宣言しなければキャラロスト。",
    ),
    "ygg.say/earns": Text("{name}'s factor dice +{dice}.", "{name}の因子ダイス+{dice}。"),
    "ygg.say/dice_changed": Text(
        "{name}'s factor dice {change} (making {held}).", "{name}の因子ダイス{change}（計{held}個）。"
    ),
    "ygg.say/item_count": Text("{item} ×{count}", "{item}×{count}"),
    "ygg.say/items": Text("{name} has {items}.", "{name}の所持品は{items}。"),
    "ygg.say/no_items": Text("{name} has no items.", "{name}の所持品はなし。"),
    "ygg.say/rises": Text("{name}'s runaway {before}→{after}%{details}.", "{name}の暴走率{before}→{after}%{details}。"),
    "ygg.say/runaway": Text("runaway {runaway}%", "暴走率{runaway}%"),
    "ygg.say/activation": Text("activation level {count}", "活性Lv{count}"),
    "ygg.say/activation_dice": Text("activation dice +{count}D6", "活性ダイス+{count}D6"),
    "ygg.say/regenerated": Text("regenerating to {hp} HP and {pp} PP", "活性でHP{hp}・PP{pp}に回復"),
    "ygg.say/critical": Text("critical level {level}, factor dice +{dice}", "臨界Lv{level}で因子ダイス+{dice}"),
    "ygg.say/factor_dice": Text("factor dice +{dice}", "因子ダイス+{dice}"),
    "ygg.say/pp_left": Text("{left} left", "残り{left}"),
    "ygg.say/pays": Text("{name} spends {cost} PP{details}.", "{name}はPPを{cost}消費{details}。"),
    "ygg.say/runaway_roll": Text(
        "{name}'s runaway roll for {threshold}%: {outcome}.", "{name}の暴走ロール（{threshold}%）：{outcome}。"
    ),
    "ygg.say/new_symptom": Text("the onset of {symptom}", "{symptom}を発症"),
    "ygg.say/misfires": Text("{name}'s power misfires at {target}.", "{name}の暴発が{target}を襲う。"),
    "ygg.say/misfires_inward": Text("{name}'s power misfires on its owner.", "{name}の暴発は自分自身を襲う。"),
    "ygg.say/symptom_strikes": Text("{name}'s {symptom} strikes: {outcome}.", "{name}は{symptom}で{outcome}。"),
    "ygg.say/mishap": Text("For {name}, {outcome}.", "{name}は{outcome}。"),
    "ygg.say/struck_power": Text("the power fails", "能力の発動に失敗"),
    "ygg.say/struck_speech": Text("the AE fails", "AEに失敗"),
    "ygg.say/struck_mind": Text("the reaction fails", "リアクションに失敗"),
    "ygg.say/struck_trance": Text("the turn is lost", "ターンを失った"),
    "ygg.say/struck_control": Text("a misfire is coming", "能力を抑えきれない"),
    "ygg.say/overload": Text("{name} suffers overload.", "{name}を過負荷が襲う。"),
    "ygg.say/scene": Text("Scene {scene} begins.", "シーン{scene}開始。"),
    "ygg.say/named_scene": Text("Scene {scene} begins: {name}.", "シーン{scene}「{name}」開始。"),
    "ygg.say/day": Text("Day {day}: scene {scene} begins.", "{day}日目、シーン{scene}開始。"),
    "ygg.say/condition": Text(
        "{name}'s condition roll: maximum HP +{hp}, maximum PP +{pp}.",
        "{name}のコンディションロール：最大HP+{hp}、最大PP+{pp}。",
    ),
    "ygg.say/check": Text(
        "{name} rolls {skill}{added}: {total} against {target}, {outcome}.",
        "{name}の{skill}判定{added}：目標値{target}に達成値{total}で{outcome}。",
    ),
    "ygg.say/check_total": Text("{name} rolls {skill}{added}: {total}.", "{name}の{skill}判定{added}：達成値{total}。"),
    "ygg.say/coded_target": Text("{target} ({code})", "{target}（{code}）"),
    "ygg.say/rests": Text("{name} rests.", "{name}は休憩。"),
    "ygg.say/knockout": Text("{name}'s knockout on {target} succeeds.", "{name}が{target}へのノックアウトに成功。"),
    "ygg.say/knockout_fails": Text("{name}'s knockout on {target} fails.", "{name}は{target}へのノックアウトに失敗。"),
    "ygg.say/uses": Text("{name} uses {what} on {targets}.", "{name}が{targets}に{what}を使用。"),
    "ygg.say/uses_self": Text("{name} uses {what}.", "{name}が{what}を使用。"),
    "ygg.say/uses_power": Text("{name} uses a power.", "{name}が能力を使用。"),
    "ygg.say/activation_burst": Text("{name} declares an activation burst.", "{name}が発動バーストを宣言。"),
    "ygg.say/treats": Text("{name} gives {target} first aid.", "{name}が{target}に応急処置。"),
    "ygg.say/treats_self": Text("{name} uses first aid.", "{name}が自分に応急処置。"),
    "ygg.say/total": Text("The total is {total}.", "達成値{total}。"),
    "ygg.say/heals_nothing": Text("The total is {total}, and it heals nothing.", "達成値{total}で、回復せず。"),
    "ygg.say/resuscitates": Text("{name} tries to resuscitate {target}.", "{name}が{target}の蘇生を試みる。"),
    "ygg.say/against": Text("{total} against {target}: {outcome}.", "目標値{target}に達成値{total}で{outcome}。"),
    "ygg.say/battle": Text("A battle begins: {names}.", "バトル開始（{names}）。"),
    "ygg.say/hastens": Text(
        "{name} concentrates for +{count} action value.", "{name}がコンセントレイションで行動値+{count}。"
    ),
    "ygg.say/territory": Text("{name} opens the territory “{territory}”.", "{name}がテリトリー「{territory}」を展開。"),
    "ygg.say/order": Text("Order: {names}.", "行動順は{names}。"),
    "ygg.say/ends_turn": Text("{name} ends the turn.", "{name}はターンを終了。"),
    "ygg.say/release_check": Text(
        "{name}'s release check for “{effect}”: {own} against {other}, {outcome}.",
        "{name}の解除判定（{effect}）：{own}対{other}で{outcome}。",
    ),
    "ygg.say/no_release": Text("{name} makes no release check.", "{name}は解除判定を見送り。"),
    "ygg.say/end_phase": Text("The end phase begins.", "エンドフェイズ。"),
    "ygg.say/no_bursts": Text("{name} declares no burst.", "{name}はバーストなし。"),
    "ygg.say/bursts": Text("{name} declares {bursts} ({paid}).", "{name}が{bursts}を宣言（{paid}）。"),
    "ygg.say/dice_paid": Text("factor dice −{dice}, leaving {held}", "因子ダイス−{dice}、残り{held}個"),
    "ygg.say/links": Text(
        "{name} supports {target} with “{technique}” by a link burst{details}.",
        "{name}が連携バースト「{technique}」で{target}を支援{details}。",
    ),
    "ygg.say/round": Text("Round {round} begins.", "第{round}ラウンド開始。"),
    "ygg.say/wipe": Text("Every PC is down: the battle is lost.", "PCは全滅し、バトルは敗北に終わった。"),
    "ygg.say/declares": Text(
        "{name}'s {kind} against {targets} is declared{added}.", "{name}が{targets}に{kind}{added}。"
    ),
    "ygg.say/by_skill": Text("{kind} by {skill}", "{skill}で{kind}"),
    "ygg.say/by_technique": Text("{kind} with {technique}", "{technique}で{kind}"),
    "ygg.say/adds": Text("{name} declares {added}.", "{name}は{added}を宣言。"),
    "ygg.say/adds_nothing": Text("{name} adds nothing.", "{name}は追加なし。"),
    "ygg.say/no_counter": Text("{name} does not counter.", "{name}はカウンターを見送り。"),
    "ygg.say/rolls": Text("{name} rolls {total}.", "{name}の達成値は{total}。"),
    "ygg.say/totals": Text("{own} against {other}", "{own}対{other}"),
    "ygg.say/tie": Text("{own} against {other}, settled by a roll-off", "{own}対{other}、同値のため振り合い"),
    "ygg.say/total_hit": Text("hit roll {total}", "命中判定{total}"),
    "ygg.say/total_evade": Text("evade roll {total}", "回避判定{total}"),
    "ygg.say/total_skill": Text("total {total}", "達成値{total}"),
    "ygg.say/hit": Text("{name}'s {what} against {target}: a hit{totals}.", "{name}の{what}が{target}に命中{totals}。"),
    "ygg.say/decisive": Text(
        "{name}'s {what} against {target}: a decisive hit{totals}.", "{name}の{what}が{target}に会心の命中{totals}。"
    ),
    "ygg.say/evaded": Text(
        "{name}'s {what} against {target}: evaded{totals}.", "{target}は{name}の{what}を回避{totals}。"
    ),
    "ygg.say/contest_won": Text(
        "{name}'s {what} against {target}: success{totals}.", "{name}は{target}への{what}に成功{totals}。"
    ),
    "ygg.say/contest_lost": Text(
        "{name}'s {what} against {target}: failure{totals}.", "{name}は{target}への{what}に失敗{totals}。"
    ),
    "ygg.say/won_ambush": Text(
        "{target}'s defense is halved against {name}'s next attack.", "{name}の次の攻撃は{target}の防御力を半減する。"
    ),
    "ygg.say/won_sense_strength": Text(
        "The GM tells {name} something of {target}'s strength.", "GMは{name}に{target}の強さを伝えてください。"
    ),
    "ygg.say/ask_turn": Text("Next to act: {names}.", "{names}のターンです。"),
    "ygg.say/ask_reaction": Text("{names} chooses a reaction.", "{names}はリアクションを選んでください。"),
    "ygg.say/ask_bid": Text("{names} may answer with AE, or pass.", "{names}は対抗宣言かパスを選んでください。"),
    "ygg.say/ask_roll": Text("{names} rolls the dice.", "{names}はダイスを振ってください。"),
    "ygg.say/ask_damage": Text("{names} rolls the damage.", "{names}はダメージを振ってください。"),
    "ygg.say/ask_counter": Text("{names} may counter.", "{names}はカウンターできます。"),
    "ygg.say/ask_release": Text("{names} may make a release check.", "{names}は解除判定ができます。"),
    "ygg.say/ask_rescue": Text(
        "It takes a resuscitation, or with the GM's leave a revival burst.",
        "蘇生か、GMの許可を得ての復活バーストが必要です。",
    ),
    "ygg.say/ask_gm": Text("Play waits for the GM.", "GMの処理待ちです。"),
    "ygg.say/ask_initiative": Text(
        "Any declarations for initiative?",
        "イニシアティブの宣言をどうぞ。",
    ),
    "ygg.say/ask_end_phase": Text("To declare bursts or pass: {names}.", "{names}はバーストかパスを選んでください。"),
    "ygg.say/ask_end_round": Text("The GM ends the round.", "GMはラウンドを終了してください。"),
    "ygg.say/ask_suppress": Text("To make a suppression roll: {names}.", "{names}は抑制ロールを行ってください。"),
    "ygg.say/held": Text("making {held}", "計{held}個"),
    "ygg.say/awarded": Text("{name}'s factor dice +{dice}{details}.", "{name}は因子ダイス+{dice}{details}。"),
    "ygg.say/debt": Text("+{amount}% for missing factor dice", "因子ダイスの不足で+{amount}%"),
    "ygg.say/suppressed": Text("−{amount}% by suppression", "抑制ロールで−{amount}%"),
    "ygg.say/karma": Text("karma “{karma}”", "カルマ「{karma}」"),
    "ygg.say/settles": Text("{name} ends at {final}% runaway{causes}.", "{name}の最終暴走率は{final}%{causes}。"),
    "ygg.say/collapses": Text(
        "That is a collapse, with an aftereffect on {aftereffect}.", "暴走崩壊し、{aftereffect}に後遺症が残る。"
    ),
    "ygg.say/next_start": Text("The next session starts at {start}%.", "次回は{start}%から。"),
    "ygg.say/next_start_with_dice": Text(
        "The next session starts at {start}%, with factor dice: {kept}.",
        "次回は{start}%から、因子ダイス{kept}個を持ち越し。",
    ),
    "ygg.say/finished": Text("The scenario is over.", "シナリオ終了。"),
}
