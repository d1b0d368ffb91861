"""Steps and violations of a session."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "ygg.check.skills": Text("{name} rolls {skill}.", "{name}の{skill}判定。"),
    "ygg.ae.concentration/limit": Text(
        "That makes {total} concentration, and the limit is {limit}.",
        "コンセントレイションが合計{total}になります。上限は{limit}です。",
    ),
    "ygg.ae.concentration/no_damage": Text(
        "Only an attacker can concentrate on damage.", "ダメージにコンセントレイションを使えるのは攻撃側だけです。"
    ),
    "ygg.ae.concentration/no_defense": Text(
        "Only the target of an attack can concentrate on defense.",
        "防御にコンセントレイションを使えるのは攻撃の対象だけです。",
    ),
    "ygg.ae.replace/again": Text(
        "This roll's value is already replaced.", "この判定の判定値はすでに置き換えています。"
    ),
    "ygg.ae.yell/self": Text("A yell is for another's check.", "エールは他者の判定にしか使えません。"),
    "ygg.ae.yell/again": Text(
        "{name} has already yelled for this roll.", "{name}はこの判定にすでにエールを送っています。"
    ),
    "ygg.ae.yell/not_offered": Text(
        "{name} has not offered this character a yell.", "{name}はこのキャラクターへのエールを申し出ていません。"
    ),
    "ygg.round.initiative/territory": Text(
        "{name} declares the territory “{territory}”.", "{name}がテリトリー「{territory}」を宣言する。"
    ),
    "ygg.round.initiative/not_turn": Text("It is not {name}'s turn.", "{name}のターンではありません。"),
    "ygg.round.initiative/nobody": Text(
        "A battle needs somebody who can act.", "バトルには行動できるキャラクターが必要です。"
    ),
    "ygg.round.action/phase": Text("This cannot be done in {phase}.", "{phase}には行えません。"),
    "ygg.round.action/busy": Text(
        "An action is still under way: answer its pending decision first.",
        "処理中の行動があります。先に保留中の選択に答えてください。",
    ),
    "ygg.round.action/unasked": Text(
        "Nothing is waiting for that answer.", "いまはその宣言を待っている場面ではありません。"
    ),
    "ygg.round.action/absent": Text("{name} is not in this battle.", "{name}はこのバトルに参加していません。"),
    "ygg.round.action/self": Text("A character cannot target itself.", "自分自身は対象にできません。"),
    "ygg.round.bidding": Text(
        "{name} adds to the roll, and {other} may answer.", "{name}が宣言を追加。{other}は対抗宣言できる。"
    ),
    "ygg.round.bidding/over": Text(
        "{name} adds nothing, so the declarations are closed.", "{name}は何も追加せず、宣言を締め切る。"
    ),
    "ygg.round.bidding/technique": Text(
        "No technique or modifier can be added once the bidding has begun.", "AE対抗の途中で技や修正は追加できません。"
    ),
    "ygg.round.post_action": Text(
        "{name} spends {cost} PP, and has {left} left.", "{name}はPPを{cost}消費し、残り{left}。"
    ),
    "ygg.round.post_action/release": Text(
        "In battle, each effect allows one release check, in the post-action of one's own turn.",
        "バトル中の解除判定は、自分のターンのポストアクションに効果1つにつき1回です。",
    ),
    "ygg.round.release": Text("“{effect}” ends for {name}.", "{name}の「{effect}」が解除された。"),
    "ygg.round.release/fixed": Text(
        "“{effect}” has no release check; only the GM can end it.",
        "「{effect}」には解除判定がなく、GMだけが解除できます。",
    ),
    "ygg.round.end": Text(
        "{name}'s bursts wait until the end phase is closed.",
        "{name}のバーストはエンドフェイズの締め切り後に処理する。",
    ),
    "ygg.round.end/opens": Text("The end phase of round {round} begins.", "第{round}ラウンドのエンドフェイズに入る。"),
    "ygg.round.end/declared": Text(
        "{name} has declared for this end phase, and can add nothing.",
        "{name}はこのエンドフェイズの宣言を終えており、追加はできません。",
    ),
    "ygg.round.wipe": Text(
        "Every PC is down before the end phase: the battle is lost.",
        "エンドフェイズの前にPCが全滅し、バトルは敗北で終わる。",
    ),
    "ygg.attack.counter/modifier": Text("The GM sets a counter's modifier.", "カウンターの修正はGMが決めます。"),
    "ygg.attack.counter/unable": Text(
        "But {name} cannot act, so no counter follows.", "ただし{name}は行動できないため、カウンターは起きない。"
    ),
    "ygg.attack.counter/activation": Text(
        "But {name}'s activation burst allows no AE, so no counter follows.",
        "ただし{name}は発動バースト中でAEを使えないため、カウンターは起きない。",
    ),
    "ygg.attack.damage/taken": Text(
        "{name}'s HP fall from {before} to {after}.", "{name}のHPは{before}から{after}になる。"
    ),
    "ygg.state.dying/falls": Text("{name} is dying.", "{name}は瀕死状態になった。"),
    "ygg.state.dying/unable": Text("{name} is dying, and cannot act.", "{name}は瀕死状態で行動できません。"),
    "ygg.state.dying/lost": Text("{name} is lost.", "{name}はキャラロストした。"),
    "ygg.state.dying/gone": Text("{name} has been lost.", "{name}はキャラロストしています。"),
    "ygg.state.dying/unsettled": Text(
        "{name} is still down: revive the PC, or give it up.",
        "{name}が倒れたままです。復活させるか、蘇生を諦めてください。",
    ),
    "ygg.state.dead/falls": Text("{name} is killed outright.", "{name}は即死状態になった。"),
    "ygg.state.dead/unable": Text("{name} is dead, and cannot act.", "{name}は即死状態で行動できません。"),
    "ygg.state.dead/lost": Text(
        "{name} is not brought back from death, and is lost.", "{name}は即死状態から戻れず、キャラロストした。"
    ),
    "ygg.state.resuscitate/needed": Text("{name} needs a revival or resuscitation.", "{name}には復活か蘇生が必要。"),
    "ygg.state.resuscitate/delayed": Text(
        "That action costs {name} a try at resuscitation. Tries left: {left}.",
        "この行動で{name}の蘇生可能回数が減り、残り{left}回。",
    ),
    "ygg.state.resuscitate/not_down": Text(
        "{name} is not a PC waiting for resuscitation.", "{name}は蘇生を待っているPCではありません。"
    ),
    "ygg.state.fatigue": Text("{name} is out of PP, and fatigued.", "{name}はPPが0になり、疲労状態。"),
    "ygg.state.fatigue/cannot_pay": Text(
        "{name} cannot pay {cost} more PP.", "{name}はPPをさらに{cost}払うことができません。"
    ),
    "ygg.state.faint/falls": Text("{name} faints.", "{name}は気絶した。"),
    "ygg.state.faint/wakes": Text("{name} comes to.", "{name}は気絶から回復した。"),
    "ygg.state.faint/misses": Text("{name} has fainted, and misses a turn.", "{name}は気絶していてターンを失う。"),
    "ygg.state.faint/unable": Text("{name} has fainted, and cannot act.", "{name}は気絶状態で行動できません。"),
    "ygg.heal.power": Text("“{power}” restores {amount} HP.", "「{power}」でHPを{amount}回復。"),
    "ygg.heal.power/pp": Text("No power can restore PP.", "能力でPPは回復できません。"),
    "ygg.heal.item/none": Text("{name} has no {item}.", "{name}は{item}を持っていません。"),
    "ygg.heal.rest/resting": Text(
        "{name} is already spending this scene at rest.", "{name}はこのシーンを休憩に使っています。"
    ),
    "ygg.heal.rest/active": Text(
        "{name} has explored or fought in this scene, and cannot rest in it.",
        "{name}はこのシーンで探索かバトルをしたため、休憩できません。",
    ),
    "ygg.heal.sleep/who": Text("{name} sleeps.", "{name}は睡眠を取る。"),
    "ygg.burst.revival/back": Text("{name} is back on their feet.", "{name}は復活した。"),
    "ygg.burst.revival/timing": Text(
        "A revival burst is declared in the end phase, or in exploration with the GM's leave.",
        "復活バーストはエンドフェイズか、GMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.revival/wake_timing": Text(
        "Waking is declared in the end phase, in another's pre-action, or in exploration with the GM's leave.",
        "気絶復活バーストはエンドフェイズ、他者のプリアクション、またはGMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.revival/no_recovery": Text(
        "No recovery burst can go with a revival from instant death.",
        "即死状態からの復活に回復バーストは併用できません。",
    ),
    "ygg.burst.revival/not_fainted": Text("{name} has not fainted.", "{name}は気絶していません。"),
    "ygg.burst.damage/timing": Text(
        "A damage burst is declared in the attacker's pre-action.",
        "ダメージバーストは攻撃側のプリアクションで宣言します。",
    ),
    "ygg.burst.activation": Text(
        "{name}'s activation burst ignores ill effects and symptoms, without AE or bonuses from powers.",
        "{name}は発動バーストで不利な効果と症状を無視する。AEと能力の補正は乗らない。",
    ),
    "ygg.burst.activation/fatigued": Text(
        "A fatigued character cannot use an activation burst.", "疲労状態では発動バーストを宣言できません。"
    ),
    "ygg.burst.activation/countering": Text(
        "An activation burst cannot be used in a counter.", "カウンター時は発動バーストを宣言できません。"
    ),
    "ygg.burst.activation/no_ae": Text("No AE can go with an activation burst.", "発動バーストとAEは併用できません。"),
    "ygg.burst.activation/no_release": Text(
        "Nothing can be released in the round of an activation burst.",
        "発動バーストを宣言したラウンドは、解除判定も解除バーストも行えません。",
    ),
    "ygg.burst.activation/timing": Text(
        "An activation burst is declared in pre-action, or in the first reaction to an attack.",
        "発動バーストはプリアクションか、攻撃への最初のリアクションで宣言します。",
    ),
    "ygg.burst.runaway": Text("{name}'s runaway burst adds {dice}D6.", "{name}の暴走バーストで暴走率+{dice}D6。"),
    "ygg.burst.runaway/timing": Text(
        "A runaway burst is declared in initiative, in one's pre-action, or in exploration with the GM's leave.",
        "暴走バーストはイニシアティブ、自分のプリアクション、またはGMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.release": Text(
        "{name}'s release burst succeeds without a roll.", "{name}は解除バーストで解除判定に自動成功する。"
    ),
    "ygg.burst.release/timing": Text(
        "A release burst is declared in the end phase, or in exploration with the GM's leave.",
        "解除バーストはエンドフェイズか、GMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.link": Text("{name} supports {target} with a link burst.", "{name}が連携バーストで{target}を支援する。"),
    "ygg.burst.link/timing": Text(
        "A link burst is declared in battle, in the ally's pre-action or first reaction.",
        "連携バーストはバトル中、味方のプリアクションか最初のリアクションで宣言します。",
    ),
    "ygg.burst.link/not_ally": Text(
        "A link burst supports another character of one's own side.",
        "連携バーストで支援できるのは自分以外の味方だけです。",
    ),
    "ygg.burst.link/again": Text("{name} already has a supporter.", "{name}はすでに連携を受けています。"),
    "ygg.burst.link/barred": Text("A link burst cannot carry: {traits}.", "連携できない効果です：{traits}。"),
    "ygg.burst.check/release": Text(
        "A check burst adds to hit, evade and skill rolls, not to a release check.",
        "判定バーストは命中・回避・技能判定用で、解除判定には使えません。",
    ),
    "ygg.burst.recovery/timing": Text(
        "A recovery burst is declared in the end phase, or in exploration with the GM's leave.",
        "回復バーストはエンドフェイズか、GMの許可を得た探索中に宣言します。",
    ),
    "ygg.burst.recovery/down": Text(
        "At 0 HP or less, a recovery burst needs a revival before it.",
        "HPが0以下では、復活なしに回復バーストは宣言できません。",
    ),
    "ygg.runaway.rise/enters": Text("{name} enters the scene.", "{name}がシーンに登場する。"),
    "ygg.runaway.rise/late": Text(
        "A condition roll is made once, before the character has explored or fought.",
        "コンディションロールは、探索やバトルの前に1回だけ行えます。",
    ),
    "ygg.runaway.roll/who": Text("{name} has crossed {threshold}%.", "{name}の暴走率が{threshold}%に達した。"),
    "ygg.runaway.roll/misfire": Text(
        "Among {among}, {name}'s misfire goes for {target}.", "{name}の暴発は、{among}のうち{target}に向かう。"
    ),
    "ygg.runaway.symptom/cleared": Text("{name}'s {symptom} clears.", "{name}の{symptom}が治まった。"),
    "ygg.factor.earn/spending": Text(
        "{total} PP spent in all: factor dice +{dice}.", "総消費PPが{total}になり、因子ダイス+{dice}。"
    ),
    "ygg.factor.earn/ending": Text(
        "{name}'s factor dice: +{dice} for clearing and awards, making {held}.",
        "{name}はクリアと各賞で因子ダイス+{dice}、所持数は{held}個。",
    ),
    "ygg.factor.earn/not_pc": Text(
        "{name} is not a surviving PC, and can take no award.", "{name}は生還したPCではないため、賞を受け取れません。"
    ),
    "ygg.factor.transfer": Text(
        "{name} hands factor dice to {target}: {count}.", "{name}が{target}に因子ダイスを{count}個渡す。"
    ),
    "ygg.factor.transfer/not_companion": Text(
        "Factor dice go to another character of one's own side.", "因子ダイスを渡せるのは自分以外の仲間だけです。"
    ),
    "ygg.factor.transfer/too_many": Text(
        "Too many factor dice to hand over: {count}, with {held} held.",
        "因子ダイスの所持数は{held}個で、{count}個は渡せません。",
    ),
    "ygg.factor.transfer/settled": Text("{name} has already settled.", "{name}はすでに抑制ロールを終えています。"),
    "ygg.factor.debt/borrowed": Text(
        "{name}'s factor dice stand at {held}. Each one missing at the end adds 2D6%.",
        "{name}の因子ダイスは{held}個。終了時の不足1個につき暴走率が2D6%上がる。",
    ),
    "ygg.ending.suppression/over": Text("The scenario has ended.", "シナリオはすでに終了しています。"),
    "ygg.input/no_runaway": Text(
        "This character's runaway is not tracked.", "このキャラクターの暴走率は管理していません。"
    ),
    "ygg.input/black_alone": Text(
        "Set revival too: the item pays for it.", "このアイテムは復活バーストの代わりです。revival も指定してください。"
    ),
    "ygg.input/no_burst": Text("Name at least one burst.", "バーストを1つ以上指定してください。"),
    "ygg.summary/rolls_condition": Text("{name} makes a condition roll.", "{name}のコンディションロール。"),
    "ygg.summary/yell_offered": Text("{name} offers {target} a yell.", "{name}が{target}へのエールを申し出た。"),
    "ygg.summary/yell_withdrawn": Text("{name} withdraws the offer of a yell.", "{name}はエールの申し出を取り下げた。"),
    "ygg.summary/acts": Text("{name} acts.", "{name}が行動した。"),
    "ygg.summary/declares": Text("{name} declares for initiative.", "{name}がイニシアティブの宣言をした。"),
    "ygg.summary/battle_over": Text("The battle is over.", "バトル終了。"),
    "ygg.summary/bursts": Text("{name} declares {bursts}.", "{name}が{bursts}を宣言。"),
    "ygg.summary/leave": Text(
        "{name} may declare bursts in this scene.", "{name}はこのシーンでバーストを宣言できます。"
    ),
    "ygg.summary/no_leave": Text(
        "{name} no longer has leave to declare bursts.", "{name}へのバーストの許可を取り消しました。"
    ),
    "ygg.summary/cleared": Text("The scenario is cleared.", "シナリオクリア。"),
    "ygg.summary/not_cleared": Text("The scenario ends without being cleared.", "シナリオはクリアされずに終了した。"),
    "ygg.check.difficulty/target": Text(
        "Difficulty {code} sets a target of {target}.", "難易度{code}なので目標値は{target}。"
    ),
    "ygg.check.difficulty/outside": Text(
        "Difficulty {code} has targets of {targets}, and {target} is not among them.",
        "難易度{code}の目標値は{targets}で、{target}は範囲外です。",
    ),
    "ygg.round.action/rolled": Text(
        "{name}'s {kind} against {targets} is rolled.", "{name}から{targets}への{kind}を判定する。"
    ),
    "ygg.round.initiative/only_then": Text(
        "The territory “{territory}” is declared in the initiative phase.",
        "テリトリー「{territory}」はイニシアティブフェイズに宣言します。",
    ),
    "ygg.round.initiative/no_territory": Text(
        "“{technique}” is not a territory.", "「{technique}」はテリトリーではありません。"
    ),
    "ygg.attack.hit/needed": Text(
        "“{technique}” is an attack, and needs a hit roll.", "「{technique}」は攻撃なので、命中判定が必要です。"
    ),
    "ygg.attack.many_targets": Text(
        "All {count} targets face one hit roll and one damage roll, paid for once.",
        "対象{count}体に、命中判定・ダメージロール・PP消費は1回ずつ。",
    ),
    "ygg.attack.many_targets/limit": Text(
        "“{technique}” has too many targets: the limit is {limit}.", "「{technique}」の対象は{limit}体までです。"
    ),
    "ygg.attack.decisive/apart": Text(
        "The decisive die adds {amount} against {names}.", "会心のダイスで、{names}へのダメージ+{amount}。"
    ),
    "ygg.effect.lasting": Text("{name} is under “{effect}”{details}.", "{name}は「{effect}」を受ける{details}。"),
    "ygg.effect.lasting/applies": Text("“{effect}” on {name}: {changes}.", "{name}の「{effect}」で{changes}。"),
    "ygg.effect.lasting/ends": Text("“{effect}” runs out for {name}.", "{name}の「{effect}」は持続時間が終わった。"),
    "ygg.effect.lasting/full": Text(
        "{name} has {limit} lasting effects already, so “{effect}” is not added.",
        "{name}の持続効果は上限の{limit}個のため、「{effect}」は付かない。",
    ),
    "ygg.burst.recovery/gains": Text("{name}'s recovery bursts: {gains}.", "{name}の回復バーストで{gains}。"),
    "ygg.state.dying/enemy_gone": Text("{name} has been destroyed.", "{name}はすでに撃破されています。"),
    "ygg.state.dead/destroyed": Text("{name} is destroyed.", "{name}は撃破された。"),
    "ygg.runaway.symptom_effects": Text(
        "The die for {name}'s {symptom} is {face}, odd: it strikes.",
        "{name}の{symptom}の判定は{face}で奇数。症状が出る。",
    ),
    "ygg.runaway.symptom_effects/even": Text(
        "The die for {name}'s {symptom} is {face}, even: nothing happens.",
        "{name}の{symptom}の判定は{face}で偶数。症状は出ない。",
    ),
    "ygg.runaway.symptom_effects/value": Text(
        "Sight disorder halves {name}'s value of {before} to {after}.",
        "視覚異常のため{name}の判定値{before}は半減して{after}。",
    ),
    "ygg.runaway.symptom_effects/rise": Text(
        "Power disorder adds {amount}% to {name}'s runaway.", "能力異常のため{name}の暴走率+{amount}%。"
    ),
    "ygg.runaway.symptom_effects/overload": Text(
        "Overload deals {name} a third of a power precision of {precision}: {damage}, past defense.",
        "過負荷で{name}は能力精度{precision}÷3の{damage}ダメージを、防御力を無視して受ける。",
    ),
    "ygg.runaway.symptom_effects/no_precision": Text(
        "Overload deals a third of power precision, which {name}'s sheet does not give.",
        "過負荷のダメージは能力精度÷3だが、{name}のシートには能力精度がない。",
    ),
    "ygg.input/no_technique": Text(
        "The sheet has no “{name}”. It has: {known}. A technique that is not on it needs its numbers.",
        "シートに「{name}」はありません（あるのは{known}）。シートにない技は数値も指定してください。",
    ),
    "ygg.input/target_or_targets": Text(
        "Give either target or targets.", "target と targets のどちらか一方を指定してください。"
    ),
}
