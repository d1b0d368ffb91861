"""The sentences of a session's summaries, and the words that go into them."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.term/hidden_effect": Text("an unknown effect", "不明なエフェクト"),
    "dx3.term/action": Text("next action", "次の行動"),
    "dx3.term/phase_between_scenes": Text("between scenes", "シーンの合間"),
    "dx3.term/phase_scene": Text("in a scene with no battle", "戦闘のないシーン中"),
    "dx3.term/phase_setup": Text("in the setup process", "セットアッププロセス中"),
    "dx3.term/phase_initiative": Text("in the initiative process", "イニシアチブプロセス中"),
    "dx3.term/phase_main": Text("in a main process", "メインプロセス中"),
    "dx3.term/phase_cleanup": Text("in the cleanup process", "クリンナッププロセス中"),
    "dx3.term/phase_backtrack": Text("during backtrack", "バックトラック中"),
    "dx3.term/effect": Text("{name}", "《{name}》"),
    "dx3.term/combo_named": Text("“{name}”", "「{name}」"),
    "dx3.term/titus_of": Text("the Titus “{name}”", "タイタス「{name}」"),
    "dx3.term/somebody": Text("somebody", "何者か"),
    "dx3.term/first_engagement": Text("main", "メイン"),
    "dx3.term/extra": Text("extra", "エキストラ"),
    "dx3.term/check": Text("check", "判定"),
    "dx3.term/pc": Text("PC", "PC"),
    "dx3.term/enemy": Text("enemy", "エネミー"),
    "dx3.term/hp": Text("HP", "HP"),
    "dx3.term/encroachment": Text("encroachment", "侵蝕率"),
    "dx3.term/ranked": Text("{status} (rank {rank})", "{status}（ランク{rank}）"),
    "dx3.term/bonus_dice": Text("dice {amount:+}", "ダイス{amount:+}個"),
    "dx3.term/bonus_level": Text("effect levels {amount:+}", "エフェクトのレベル{amount:+}"),
    "dx3.term/gain": Text("{figure} {amount:+}", "{figure}{amount:+}"),
    "dx3.term/costs": Text("encroachment +{cost}", "侵蝕率+{cost}"),
    "dx3.term/guard_of": Text("guard {value}", "ガード値{value}"),
    "dx3.term/attack_of": Text("attack {value}", "攻撃力{value}"),
    "dx3.term/heals": Text("heal {dice}", "HP{dice}回復"),
    "dx3.term/hp_change": Text("HP {before}→{after}", "HP{before}→{after}"),
    "dx3.term/encroachment_change": Text("encroachment {before}→{after}%", "侵蝕率{before}→{after}%"),
    "dx3.term/wealth_change": Text("wealth {before}→{after}", "財産ポイント{before}→{after}"),
    "dx3.term/total_change": Text("total {before}→{after}", "達成値{before}→{after}"),
    "dx3.term/stage_declared": Text("as effects are declared", "エフェクトの宣言時"),
    "dx3.term/stage_before_check": Text("before the check", "判定の直前"),
    "dx3.term/stage_after_check": Text("after the check", "判定の直後"),
    "dx3.term/stage_reactions": Text("before reactions", "リアクションの前"),
    "dx3.term/stage_before_damage": Text("before the damage roll", "ダメージロールの直前"),
    "dx3.term/stage_before_hp_loss": Text("before HP is lost", "ダメージ適用の直前"),
    "dx3.term/stage_aftermath": Text("after the action", "行動の解決後"),
    "dx3.term/stage_turn_end": Text("as the main process ends", "メインプロセスの終了時"),
    "dx3.summary/added": Text("{name} joins the session.", "{name}を追加。"),
    "dx3.summary/removed": Text("{name} is removed.", "{name}を削除。"),
    "dx3.summary/adjusted": Text("Something changes for {name}.", "{name}の状態が変わった。"),
    "dx3.summary/scene": Text("Scene {scene} begins.", "シーン{scene}開始。"),
    "dx3.summary/scene_over": Text("Scene {scene} ends.", "シーン{scene}終了。"),
    "dx3.summary/scenario_over": Text("The scenario ends.", "シナリオ終了。"),
    "dx3.summary/enters": Text("{name} enters the scene.", "{name}が登場。"),
    "dx3.summary/leaves": Text("{name} leaves the scene.", "{name}が退場。"),
    "dx3.summary/distance": Text(
        "Distance from {first} to {second}: {meters}.", "エンゲージ「{first}」と「{second}」の距離は{meters}。"
    ),
    "dx3.summary/battle": Text("The battle begins.", "戦闘開始。"),
    "dx3.summary/battle_over": Text("The battle ends.", "戦闘終了。"),
    "dx3.summary/turn_over": Text("{name}'s main process ends.", "{name}のメインプロセス終了。"),
    "dx3.summary/intent": Text("{name} means to use an effect.", "{name}がエフェクトの使用を宣言。"),
    "dx3.summary/declined": Text("{name} passes.", "{name}はパス。"),
    "dx3.summary/uses_hidden": Text("{name} uses an effect.", "{name}がエフェクトを使用。"),
    "dx3.summary/attacks": Text("{name} attacks {targets}.", "{name}が{targets}を攻撃。"),
    "dx3.summary/attack_rolled": Text(
        "{name} attacks {targets} and rolls {total}.", "{name}が{targets}を攻撃、達成値{total}。"
    ),
    "dx3.summary/chose": Text("{name} picks which copy of an effect applies.", "{name}は適用する効果を選んだ。"),
    "dx3.summary/rolled": Text("{name} rolls {total}.", "{name}の達成値は{total}。"),
    "dx3.summary/skill": Text(
        "{name} rolls {total} on {skill}: {outcome}", "{name}の〈{skill}〉は達成値{total}で{outcome}。"
    ),
    "dx3.summary/guards": Text("{name} guards.", "{name}はガード。"),
    "dx3.summary/backtrack": Text(
        "Backtrack begins. E-Loises on offer: {e_loises}.", "バックトラック開始。Eロイスは{e_loises}個。"
    ),
    "dx3.summary/still_encroached": Text(
        "{name} is still at {encroachment}%, and may take the extra roll.",
        "{name}の侵蝕率はまだ{encroachment}%。追加振りをするか選んでください。",
    ),
    "dx3.summary/returned": Text("{name} comes home at {encroachment}%.", "{name}は侵蝕率{encroachment}%で帰還した。"),
    "dx3.summary/lost": Text("{name} is lost at {encroachment}%.", "{name}は侵蝕率{encroachment}%でジャーム化した。"),
    "dx3.summary/changed": Text("{name}: {changes}.", "{name}の{changes}。"),
    "dx3.summary/bonus": Text("At {encroachment}%, {name} has {gains}.", "{name}は侵蝕率{encroachment}%で{gains}。"),
    "dx3.summary/enters_paying": Text(
        "{name} enters the scene (encroachment {before}→{after}%).", "{name}が登場（侵蝕率{before}→{after}%）。"
    ),
    "dx3.summary/moves": Text("{name} moves to {others}.", "{name}が{others}のエンゲージへ移動。"),
    "dx3.summary/moves_alone": Text("{name} moves off alone.", "{name}が誰もいない場所へ移動。"),
    "dx3.summary/escapes": Text("{name} escapes to {others}.", "{name}が離脱し、{others}のエンゲージへ移動。"),
    "dx3.summary/escapes_alone": Text("{name} escapes from the engagement.", "{name}がエンゲージから離脱。"),
    "dx3.summary/impulse_of": Text(
        "{name}'s impulse check: {outcome} (encroachment {before}→{after}%).",
        "{name}は衝動判定に{outcome}（侵蝕率{before}→{after}%）。",
    ),
    "dx3.summary/impulse_unseen": Text("{name}'s impulse check: {outcome}.", "{name}は衝動判定に{outcome}。"),
    "dx3.summary/turn": Text("It is {name}'s main process.", "次は{name}のメインプロセス。"),
    "dx3.summary/no_reaction": Text("{name} does not react.", "{name}はリアクションしない。"),
    "dx3.summary/uses": Text("{name} uses {effects}.", "{name}が{effects}を使用。"),
    "dx3.summary/uses_on": Text("{name} uses {effects} on {targets}.", "{name}が{targets}に{effects}を使用。"),
    "dx3.summary/uses_hidden_on": Text("{name} uses an effect on {targets}.", "{name}が{targets}にエフェクトを使用。"),
    "dx3.summary/attack_awaits": Text(
        "{name} attacks {targets} and rolls {total}.",
        "{name}が{targets}を攻撃、達成値{total}。{targets}はリアクションを選んでください。",
    ),
    "dx3.summary/failed": Text("{name} rolls {total} and fails.", "{name}の判定は失敗（達成値{total}）。"),
    "dx3.summary/skill_rolled": Text("{name} rolls {total} on {skill}.", "{name}の〈{skill}〉は達成値{total}。"),
    "dx3.summary/outcome": Text("Against {difficulty}, that is a {outcome}.", "難易度{difficulty}に{outcome}。"),
    "dx3.summary/dodge_won": Text(
        "{name} dodges ({total} against {against}).", "{name}はドッジに成功（達成値{total}対{against}）。"
    ),
    "dx3.summary/dodge_tied": Text(
        "{name} dodges ({total} against {against}, and the reaction wins a tie).",
        "{name}はドッジに成功（達成値{total}対{against}、同値はリアクション側の勝利）。",
    ),
    "dx3.summary/dodge_lost": Text(
        "{name} fails to dodge ({total} against {against}).", "{name}はドッジに失敗（達成値{total}対{against}）。"
    ),
    "dx3.summary/resist_won": Text(
        "{name} resists ({total} against {against}).", "{name}は対決に成功（達成値{total}対{against}）。"
    ),
    "dx3.summary/resist_tied": Text(
        "{name} resists ({total} against {against}, and the reaction wins a tie).",
        "{name}は対決に成功（達成値{total}対{against}、同値はリアクション側の勝利）。",
    ),
    "dx3.summary/resist_lost": Text(
        "{name} fails to resist ({total} against {against}).", "{name}は対決に失敗（達成値{total}対{against}）。"
    ),
    "dx3.summary/counter_won": Text(
        "{name} wins the clash ({total} against {against}).", "{name}はカウンターに成功（達成値{total}対{against}）。"
    ),
    "dx3.summary/counter_tied": Text(
        "{name} wins the clash ({total} against {against}, and the reaction wins a tie).",
        "{name}はカウンターに成功（達成値{total}対{against}、同値はリアクション側の勝利）。",
    ),
    "dx3.summary/counter_lost": Text(
        "{name} loses the clash ({total} against {against}).", "{name}はカウンターに失敗（達成値{total}対{against}）。"
    ),
    "dx3.summary/damage_roll": Text("{name} rolls {damage} damage.", "{name}のダメージロールは{damage}。"),
    "dx3.summary/takes": Text(
        "{name} takes {damage} (HP {before}→{after}).", "{name}に{damage}ダメージ（HP{before}→{after}）。"
    ),
    "dx3.summary/unhurt": Text("{name} takes no damage.", "{name}にダメージなし。"),
    "dx3.summary/struck": Text("{name} is hit.", "{name}に命中。"),
    "dx3.summary/loses": Text("{name} loses {amount} HP.", "{name}はHPを{amount}点失う。"),
    "dx3.summary/will_oppose": Text("{name} will roll against it.", "{name}はリアクションの判定を行なう。"),
    "dx3.summary/loses_hp": Text("{name} loses HP.", "{name}のHPが減った。"),
    "dx3.summary/downed": Text("{name} is downed.", "{name}は戦闘不能。"),
    "dx3.summary/next_check": Text("For the next check: {gains}.", "次の判定に{gains}。"),
    "dx3.summary/standing": Text("{name}'s standing answers are set.", "{name}の自動応答を設定。"),
    "dx3.summary/ruled": Text("The GM has ruled on it.", "GMが裁定しました。"),
    "dx3.summary/backtrack_begins": Text("Backtrack begins.", "バックトラック開始。"),
    "dx3.summary/next_gm": Text("The GM says when the damage is rolled.", "ダメージロールはGMの合図待ちです。"),
    "dx3.summary/next_intent": Text(
        "Any {process} effects, {names}?", "{names}は{process}でエフェクトを使うか選んでください。"
    ),
    "dx3.summary/next_declaration": Text(
        "{names} may declare {process} effects.", "{names}は{process}のエフェクトを選んでください。"
    ),
    "dx3.summary/next_window": Text(
        "{names} may use an auto action {moment}.", "{moment}、{names}はオートアクションを使うか選んでください。"
    ),
    "dx3.summary/next_reaction": Text("Reactions from {names}, please.", "{names}はリアクションを選んでください。"),
    "dx3.summary/next_roll": Text("{names} is to roll.", "{names}はダイスを振ってください。"),
    "dx3.summary/next_stacking": Text(
        "{names} already has that effect, and picks a copy.", "{names}は重複した効果のどちらを残すか選んでください。"
    ),
    "dx3.summary/next_downed": Text("{names} may answer the fall.", "{names}は復活の手段を使うか選んでください。"),
    "dx3.summary/next_backtrack": Text("{names}: roll, or roll doubled.", "{names}は等倍か2倍振りかを選んでください。"),
    "dx3.summary/next_extra_roll": Text(
        "{names} may take the extra roll.", "{names}は追加振りをするか選んでください。"
    ),
    "dx3.summary/doubled": Text(
        "{name} is hit too while covering {target}, so the damage after armor and guard is doubled.",
        "{name}は自身にも命中したうえで{target}をカバーリングしたため、装甲値とガード値を引いたダメージが2倍になる。",
    ),
    "dx3.summary/enemies_down": Text("Every enemy in the scene is down.", "シーンのエネミーはすべて倒れた。"),
    "dx3.summary/standstill": Text(
        "Rounds pass with no main process, so play rests here for the GM.",
        "メインプロセスのないラウンドが続いたため、進行を止めてGMの判断を待ちます。",
    ),
    "dx3.term/comes_home": Text("{chance} to come home", "生還率{chance}"),
    "dx3.term/with_extra": Text("{chance} with the extra roll", "追加振り込みで{chance}"),
}
