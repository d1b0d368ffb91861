"""Messages of checks, attacks, encroachment and builds."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "dx3.check.roll": Text(
        "{pool}d10 at critical value {critical}: the highest die is {highest}, and {modifier:+} makes {total}.",
        "ダイス{pool}個、クリティカル値{critical}。最大の出目{highest}に修正{modifier:+}で達成値{total}。",
    ),
    "dx3.check.roll/critical": Text(
        "{pool}d10 at critical value {critical}: criticals score {tens}, the last wave {highest}, and {modifier:+} makes {total}.",
        "ダイス{pool}個、クリティカル値{critical}。クリティカルで{tens}、最後の出目{highest}、修正{modifier:+}で達成値{total}。",
    ),
    "dx3.check.fumble": Text(
        "Every die is a 1: a fumble, with a total of 0.", "出目がすべて1なのでファンブル。達成値は0。"
    ),
    "dx3.check.no_dice": Text(
        "A pool of {pool} rolls nothing and fails with a total of 0.",
        "ダイスが{pool}個なので判定できず、達成値0で失敗。",
    ),
    "dx3.check.success": Text(
        "{total} meets the difficulty of {difficulty}.", "達成値{total}は難易度{difficulty}以上なので成功。"
    ),
    "dx3.check.success/missed": Text(
        "{total} falls short of the difficulty of {difficulty}.", "達成値{total}は難易度{difficulty}に届かず失敗。"
    ),
    "dx3.check.success/action": Text(
        "{action} against {reaction}: the acting side wins.", "達成値{action}対{reaction}でアクション側の勝利。"
    ),
    "dx3.check.success/reaction": Text(
        "{action} against {reaction}: the reacting side wins.", "達成値{action}対{reaction}でリアクション側の勝利。"
    ),
    "dx3.summary/total": Text("{dice} = {total}", "{dice} → 達成値{total}"),
    "dx3.summary/check": Text(
        "{dice} = {total} against {difficulty}: {outcome}", "{dice} → 達成値{total}（難易度{difficulty}）：{outcome}"
    ),
    "dx3.summary/fumble": Text("{dice} = 0: fumble", "{dice} → 達成値0：ファンブル"),
    "dx3.summary/no_dice": Text("{dice} = 0: no dice, so it fails", "{dice} → ダイスがないため自動失敗"),
    "dx3.summary/action_failed": Text("The acting side fails outright.", "アクション側の自動失敗。"),
    "dx3.input/syndromes": Text("A PC has one or two syndromes.", "PCにはシンドロームを1つか2つ指定してください。"),
    "dx3.input/dodge_or_guard": Text(
        "Guarding gives up the dodge: give one of dodge and guard.",
        "ガードするとドッジはできません。dodge と guard はどちらか一方にしてください。",
    ),
    "dx3.encroachment.bonus": Text(
        "At {encroachment}% encroachment: dice +{dice}, effect levels +{level}.",
        "侵蝕率{encroachment}%：ダイス+{dice}個、エフェクトのレベル+{level}。",
    ),
    "dx3.encroachment.scene": Text(
        "Entering the scene adds {gained}: encroachment is {encroachment}%.",
        "シーン登場で侵蝕率が{gained}上がり、{encroachment}%になる。",
    ),
    "dx3.encroachment.impulse": Text(
        "Impulse check: {outcome}. Encroachment rises by {gained} to {encroachment}%.",
        "衝動判定：{outcome}。侵蝕率が{gained}上がり、{encroachment}%になる。",
    ),
    "dx3.build.syndrome": Text("The syndromes make a {breed}.", "シンドロームの数から{breed}になる。"),
    "dx3.build.syndrome/repeated": Text(
        "The syndromes must all differ: {syndromes}.", "シンドロームが重複しています：{syndromes}。"
    ),
    "dx3.build.syndrome/optional": Text(
        "An optional syndrome needs two main ones.",
        "オプショナルシンドロームを持つには、ほかにシンドロームが2つ必要です。",
    ),
    "dx3.build.syndrome/foreign": Text(
        "{effects} belongs to {syndrome}, which the character lacks.",
        "{effects}は{syndrome}のエフェクトですが、そのシンドロームを持っていません。",
    ),
    "dx3.build.level": Text(
        "{effects} is level {level}, above a {breed}'s cap of {cap}.",
        "{effects}はレベル{level}ですが、{breed}の上限は{cap}です。",
    ),
    "dx3.build.level/unchecked": Text(
        "With no maximum level given, these go unchecked: {effects}.",
        "最大レベルの指定がないため、レベルは未確認：{effects}。",
    ),
    "dx3.build.pure_only": Text("{effects} is for pure breeds only.", "{effects}はピュアブリード専用です。"),
    "dx3.build.tri_100": Text(
        "A tri breed cannot take {effects}, a 100% effect.", "トライブリードは制限100%の{effects}を取得できません。"
    ),
    "dx3.build.optional_80": Text(
        "{effects} is an 80% effect of the optional syndrome.",
        "{effects}はオプショナルシンドロームの制限80%のエフェクトなので取得できません。",
    ),
    "dx3.build.automatic": Text("Automatic effects are added: {effects}.", "自動取得エフェクトを補った：{effects}。"),
    "dx3.build.automatic/syndrome": Text(
        "Concentrate names {syndrome}, which the character lacks.",
        "コンセントレイトに{syndrome}が指定されていますが、そのシンドロームを持っていません。",
    ),
    "dx3.build.automatic/level": Text("{effects} starts at level 2.", "{effects}はレベル2で自動取得します。"),
    "dx3.concentrate": Text(
        "There is already a Concentrate for {syndrome}.", "{syndrome}のコンセントレイトはすでに取得しています。"
    ),
    "dx3.use.apply/automatic": Text("It succeeds automatically, with no check.", "自動成功なので判定しない。"),
    "dx3.use.timing/attack": Text(
        "An attack takes the major action. At the {timing} timing it needs an effect that makes an attack.",
        "攻撃はメジャーアクションで行ないます。{timing}のタイミングで攻撃するには、攻撃を行なうエフェクトが必要です。",
    ),
    "dx3.use.cost_after": Text(
        "The cost is paid only now: encroachment goes from {before}% to {after}%.",
        "ここで侵蝕値を加え、侵蝕率は{before}%から{after}%になる。",
    ),
    "dx3.use.many_targets": Text(
        "One check and one damage roll serve the {count} targets.",
        "判定とダメージロールは1回ずつで、{count}体の対象すべてに使う。",
    ),
    "dx3.use.many_targets/dodges": Text("{name} tries to dodge.", "{name}はドッジを試みる。"),
    "dx3.use.simultaneous": Text("By initiative, the order is: {order}.", "行動値により、順番は{order}。"),
    "dx3.damage": Text(
        "A total of {total} gives {dice}d10 = {faces}; attack power {attack:+} makes {damage}.",
        "達成値{total}でダメージは{dice}D10＝{faces}。攻撃力{attack:+}で{damage}。",
    ),
    "dx3.damage/taken": Text(
        "{name} takes {damage}: {rolled} less armor {armor} and guard {guard}.",
        "{name}は{rolled}から装甲値{armor}とガード値{guard}を引いた{damage}ダメージを受ける。",
    ),
    "dx3.engagement/close": Text(
        "{name} is in another engagement, beyond close range.",
        "{name}は別のエンゲージにいるため、至近の射程では届きません。",
    ),
    "dx3.engagement/far": Text(
        "{name} is {distance} m away, beyond the range of {range}.",
        "{name}までは{distance}mあり、射程{range}では届きません。",
    ),
    "dx3.backtrack/e_lois": Text(
        "E-Loises give {dice}d10 = {faces}: {before}% falls to {after}%.",
        "Eロイスで{dice}D10＝{faces}。侵蝕率は{before}%から{after}%へ。",
    ),
    "dx3.backtrack/backtrack": Text(
        "Loises give {dice}d10 = {faces}: {before}% falls to {after}%.",
        "ロイスで{dice}D10＝{faces}。侵蝕率は{before}%から{after}%へ。",
    ),
    "dx3.backtrack/extra": Text(
        "The extra roll gives {dice}d10 = {faces}: {before}% falls to {after}%.",
        "追加振りで{dice}D10＝{faces}。侵蝕率は{before}%から{after}%へ。",
    ),
    "dx3.backtrack/returns": Text(
        "Backtrack ends at {encroachment}%: the character comes home.",
        "バックトラックの結果は{encroachment}%で、日常に帰還する。",
    ),
    "dx3.backtrack/lost": Text(
        "Backtrack ends at {encroachment}%: the character is lost.",
        "バックトラックの結果は{encroachment}%で、ジャーム化する。",
    ),
    "dx3.summary/attack": Text("Attack ({total}): {outcomes}", "攻撃（達成値 {total}）：{outcomes}"),
    "dx3.summary/build": Text("A legal {breed} with {count} effects", "{breed}として適正（エフェクト{count}個）"),
}
