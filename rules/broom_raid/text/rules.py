"""Steps, violations and summaries of judges, legs, rounds and races."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "broom.judge.roll": Text("{judge}: {sum} = {total}.", "{judge}: {sum} = {total}。"),
    "broom.judge.roll/tie": Text(
        "Both sides have {total}, so the passive side wins.", "{total}で同値のため、受動側の勝ちです。"
    ),
    "broom.judge.critical": Text(
        "{judge}: critical ×{count} at 10 each, then {last}, so the dice are worth {value}.",
        "{judge}: クリティカル{count}回（各10）のあと{last}が出て、ダイスは{value}。",
    ),
    "broom.judge.fumble": Text(
        "{judge}: {sum} is a fumble, so {ability} − 10 = {total}, without modifier or prana.",
        "{judge}: 出目{sum}はファンブル。修正とプラーナは加えず、{ability} − 10 = {total}。",
    ),
    "broom.judge.prana": Text("{judge}: {prana} prana adds {bonus}.", "{judge}: プラーナ{prana}点で＋{bonus}。"),
    "broom.judge.prana/limit": Text(
        "{judge}: {prana} prana is over the release limit of {limit}.",
        "{judge}: プラーナ{prana}点は解放力{limit}を超えています。",
    ),
    "broom.summary/judge": Text("Judge: {total}", "ジャッジ: 達成値{total}"),
    "broom.summary/judge_against": Text(
        "Judge: {total} against {target}: {outcome}", "ジャッジ: 達成値{total}、目標値{target}で{outcome}"
    ),
    "broom.move.table": Text(
        "The move table is assumed to run in ranks of five (move 4 starts at 15). Set move_table to use the rulebook's.",
        "移動力表は5刻み（移動力4は15から）と仮定しています。ルールブックの表はハウスルールで指定できます。",
    ),
    "broom.move.table/short": Text(
        "{team}: the broom's move is {move}, but move_table ends at move {last}.",
        "{team}: 箒の移動力は{move}ですが、ハウスルールの移動力表は移動力{last}までしかありません。",
    ),
    "broom.move.modifiers/after": Text(
        "{team}: conditions change the decided move by {change:+}, to {value}.",
        "{team}: 決定後の修正{change:+}で、移動値は{value}。",
    ),
    "broom.r1.move": Text(
        "{team}: move {move} starts at agility {lowest}, so a normal move is {lowest} + 7 = {value}.",
        "{team}: 移動力{move}の最低敏捷度は{lowest}。通常移動の移動値は{lowest} + 7 = {value}。",
    ),
    "broom.r1.move/acting": Text(
        "{team}: move {move} starts at agility {lowest}. The pilot also acts, so the move is {value}, without the 7.",
        "{team}: 移動力{move}の最低敏捷度は{lowest}。パイロットが行動するため7は足さず、移動値は{value}。",
    ),
    "broom.r1.move/still": Text(
        "{team}: with no squares of move, the move value is 0.", "{team}: 移動力が0のため、移動値は0。"
    ),
    "broom.r1.move/full": Text(
        "{team}: a full move on an agility judge of {total} has a move value of {value}.",
        "{team}: 全力移動。敏捷度ジャッジ{total}から、移動値は{value}。",
    ),
    "broom.r1.move/busy": Text(
        "{team}: at full move the pilot can neither act nor check.",
        "{team}: 全力移動中のパイロットは、行動もチェックもできません。",
    ),
    "broom.r1.move/unknown": Text(
        "{team}: a normal move needs the broom's move (broom.move).",
        "{team}: 通常移動には箒の移動力が必要です。",
    ),
    "broom.r1.piloting": Text(
        "{team}: squares {squares} at difficulty {difficulty}. The piloting target is {base} + {penalty} for the excess − {support} for support = {target}.",
        "{team}: 難易度{difficulty}で{squares}Sq。操縦の目標値は{base} + 超過{penalty} − 援護{support} = {target}。",
    ),
    "broom.r1.piloting/one": Text(
        "{team}: in revision 1 the piloting judge uses one ability.",
        "{team}: リビジョン1の操縦ジャッジに使える能力値は1つです。",
    ),
    "broom.r1.support": Text(
        "{team}: an attack judge of {total} ÷ 10 gives support of {reduction}.",
        "{team}: 攻撃力ジャッジ{total} ÷ 10で、援護の軽減値は{reduction}。",
    ),
    "broom.r1.crash": Text(
        "{team}: {total} misses the piloting target of {target}, so the move is halved from {value} to {distance}.",
        "{team}: {total}は目標値{target}に届かず、移動値は{value}から{distance}に半減。",
    ),
    "broom.r1.crash/damage": Text(
        "{team}: the fumble deals the pilot {damage} damage that nothing reduces.",
        "{team}: ファンブルで、パイロットに軽減できない{damage}ダメージ。",
    ),
    "broom.r2.move": Text("{team}: a normal move in squares is {value}.", "{team}: 通常移動で{value}Sq。"),
    "broom.r2.move/acting": Text(
        "{team}: the pilot also acts, so move {move} drops to {value}.",
        "{team}: パイロットが行動するため、移動力{move}から下がって{value}Sq。",
    ),
    "broom.r2.move/full": Text(
        "{team}: a full move on an agility judge of {total} is {value} in squares.",
        "{team}: 全力移動。敏捷度ジャッジ{total}から{value}Sq。",
    ),
    "broom.r2.move/busy": Text(
        "{team}: at full move the pilot can neither act nor check.",
        "{team}: 全力移動中のパイロットは、行動もチェックもできません。",
    ),
    "broom.r2.move/unknown": Text(
        "{team}: a normal move needs the broom's move (broom.move).",
        "{team}: 通常移動には箒の移動力が必要です。",
    ),
    "broom.r2.piloting": Text(
        "{team}: (squares {squares} + difficulty {difficulty}) × 5 − {support} for support gives a piloting target of {target}.",
        "{team}: （{squares}Sq + 難易度{difficulty}）× 5 − 援護{support}で、操縦の目標値は{target}。",
    ),
    "broom.r2.piloting/one": Text(
        "{team}: two abilities add up only at normal move.", "{team}: 能力値を2つ合計できるのは通常移動のときだけです。"
    ),
    "broom.r2.support": Text(
        "{team}: an attack judge of {total} ÷ 5 gives support of {reduction}.",
        "{team}: 攻撃力ジャッジ{total} ÷ 5で、援護の軽減値は{reduction}。",
    ),
    "broom.r2.crash": Text(
        "{team}: {total} misses the piloting target of {target}, so the move is halved from {value} to {distance}.",
        "{team}: {total}は目標値{target}に届かず、移動値は{value}から{distance}に半減。",
    ),
    "broom.r2.crash/damage": Text(
        "{team}: the fumble deals each rider {damage} damage that nothing reduces.",
        "{team}: ファンブルで、パイロットとパートナーに軽減できない{damage}ダメージ。",
    ),
    "broom.leg.weapons": Text(
        "{team}: the partner has {weapons}, so support is {reduction}.",
        "{team}: パートナーに{weapons}ため、軽減値は{reduction}。",
    ),
    "broom.leg.exempt": Text(
        "{team} passes the piloting judge unrolled at normal move.", "{team}: 通常移動のため、操縦ジャッジは免除。"
    ),
    "broom.leg.distance": Text(
        "{team}: distance {before} + {moved} = {distance}.", "{team}: 移動合計値は{before} + {moved} = {distance}。"
    ),
    "broom.leg.distance/near": Text(
        "{team} is nearing checkpoint {number}, which spans {start} to {end}.",
        "{team}: 第{number}チェックポイント（{start}〜{end}）が近づいています。",
    ),
    "broom.leg.distance/inside": Text(
        "{team} is inside checkpoint {number}, which spans {start} to {end}, and has yet to check it.",
        "{team}: 第{number}チェックポイント（{start}〜{end}）の範囲内ですが、まだチェックしていません。",
    ),
    "broom.leg.checkpoint": Text(
        "{team} checks checkpoint {number} with the {rider}'s action.",
        "{team}: {rider}の行動で第{number}チェックポイントをチェック。",
    ),
    "broom.leg.checkpoint/passing": Text(
        "{team} checks checkpoint {number} in passing.", "{team}: 通過しながら第{number}チェックポイントをチェック。"
    ),
    "broom.leg.checkpoint/missed": Text(
        "{team} passes checkpoint {number} while the partner gives support, and misses it.",
        "{team}: 援護中に第{number}チェックポイントを通過し、取り逃がしました。",
    ),
    "broom.leg.checkpoint/busy": Text(
        "{team}: the partner's one action cannot both support and check.",
        "{team}: パートナーの通常行動で、援護とチェックの両方はできません。",
    ),
    "broom.leg.checkpoint/reaction": Text(
        "{team}: support can come from the reaction slot only at full move.",
        "{team}: 対抗枠で援護できるのは全力移動のときだけです。",
    ),
    "broom.leg.finish": Text(
        "The race ends with round {round}. Past the length of {length}: {teams}.",
        "{teams}がコース全長{length}を超え、第{round}ラウンドでレース終了。",
    ),
    "broom.leg.finish/agility": Text(
        "{team} is tied at {distance}, and is placed by its broom's agility of {agility}.",
        "{team}: {distance}で並んだため、箒の敏捷度{agility}で順位を決めます。",
    ),
    "broom.leg.finish/opposed": Text(
        "Tied, and rolling opposed agility judges: {teams}.", "{teams}が並んだため、敏捷度の対抗ジャッジを行います。"
    ),
    "broom.leg.finish/over": Text(
        "{team} is at {distance}, past the length of {length}: the race has already ended.",
        "{team}の移動合計値{distance}はコース全長{length}を超えており、レースはすでに終わっています。",
    ),
    "broom.leg.score": Text(
        "{team}: arriving in round {arrival} is worth {points}; less {missed} for missed checkpoints, the score is {score}.",
        "{team}: 第{arrival}ラウンド到着で{points}点。取り逃がし{missed}を引いて、スコアは{score}。",
    ),
    "broom.leg.score/pace": Text(
        "{team}: at {distance} after round {round}, its pace brings it in during round {arrival}.",
        "{team}: {round}ラウンドで{distance}のペースなら、到着は第{arrival}ラウンド。",
    ),
    "broom.leg.score/never": Text(
        "{team} never moved, so arrival is worth 0; less {missed} for missed checkpoints, the score is {score}.",
        "{team}: 進んでいないため到着点は0。取り逃がし{missed}を引いて、スコアは{score}。",
    ),
    "broom.r3.total": Text(
        "{team}: the five judges ({judges}) total {total}.", "{team}: 5つのジャッジ（{judges}）の合計は{total}。"
    ),
    "broom.r3.move_bonus": Text(
        "{team}: move +{bonus} takes the agility judge from {before} to {after}.",
        "{team}: 移動力＋{bonus}で、敏捷度ジャッジは{before}から{after}に。",
    ),
    "broom.r3.arrival": Text(
        "{team}: ({difficulty} × 40 − {total}) ÷ 5, rounded down and at least 1, is arrival in round {round}.",
        "{team}: （{difficulty} × 40 − {total}）÷ 5（切り捨て、最低1）で、第{round}ラウンドに到着。",
    ),
    "broom.r3.checkpoints": Text(
        "{team} fumbled {judges}. Missed checkpoints: {missed}.",
        "{team}: {judges}のファンブルで、チェックポイントを{missed}か所取り逃がしました。",
    ),
    "broom.r3.score": Text(
        "{team}: 11 − {round} for the round − {missed} for missed checkpoints is a score of {score}.",
        "{team}: スコアは11 − 到着{round} − 取り逃がし{missed} = {score}。",
    ),
    "broom.summary/leg": Text(
        "{team}: piloting {total} against {target}: {outcome}. Moves {distance}",
        "{team}: 操縦{total}、目標値{target}で{outcome}。{distance}前進",
    ),
    "broom.summary/leg_exempt": Text(
        "{team}: exempt from piloting. Moves {distance}", "{team}: 操縦ジャッジ免除。{distance}前進"
    ),
    "broom.summary/round": Text("Round {round} ends: {distances}.", "第{round}ラウンド終了：{distances}。"),
    "broom.summary/finish": Text("{verdict} {placings}.", "{verdict}{placings}。"),
    "broom.summary/won_distance": Text(
        "{team} comes home in round {round} and wins, {margin} ahead of {second}.",
        "第{round}ラウンド、{team}が{second}に{margin}の差をつけてゴールし、優勝。",
    ),
    "broom.summary/won_agility": Text(
        "{team} comes home level with {second} in round {round}, and wins on its broom's agility.",
        "第{round}ラウンド、{team}が{second}と並んでゴールし、箒の敏捷度の差で優勝。",
    ),
    "broom.summary/won_roll_off": Text(
        "{team} comes home level with {second} in round {round}, and wins on an opposed agility judge.",
        "第{round}ラウンド、{team}が{second}と並んでゴールし、敏捷度の対抗ジャッジを制して優勝。",
    ),
    "broom.summary/won_total": Text(
        "{team} wins with a total of {total}, {margin} ahead of {second}.",
        "{team}が合計{total}で、{second}に{margin}の差をつけて優勝。",
    ),
    "broom.summary/shared_distance": Text(
        "A dead heat in round {round}: {teams} share first place.", "第{round}ラウンド、{teams}が同着で優勝。"
    ),
    "broom.summary/shared_total": Text(
        "A dead heat at a total of {total}: {teams} share first place.", "{teams}が合計{total}で並び、同着で優勝。"
    ),
    "broom.summary/alone_distance": Text(
        "{team} comes home alone in round {round}.", "第{round}ラウンド、{team}が単独でゴール。"
    ),
    "broom.summary/alone_total": Text(
        "{team} finishes alone, with a total of {total}.", "{team}が合計{total}で単独完走。"
    ),
    "broom.judge.critical/endless": Text(
        "{judge}: every sum is a critical value, so the rolling would never end.",
        "{judge}: すべての出目がＣ値のため、振り足しが終わりません。",
    ),
    "broom.move.modifiers/conditions": Text(
        "{team}: conditions change the move's squares by {change:+} before it is decided.",
        "{team}: 移動値を決める前に、状況で{change:+}Sq。",
    ),
    "broom.move.modifiers/bonus": Text(
        "{team}: the move bonus changes the move's squares by {change:+}.", "{team}: 移動力ボーナスで{change:+}Sq。"
    ),
    "broom.r1.piloting/unsupported": Text(
        "{team}: squares {squares} at difficulty {difficulty}. The piloting target is {base} + {penalty} for the excess = {target}.",
        "{team}: 難易度{difficulty}で{squares}Sq。操縦の目標値は{base} + 超過{penalty} = {target}。",
    ),
    "broom.r1.piloting/easy": Text(
        "{team}: squares {squares} is within difficulty {difficulty}, so the piloting target is {target}.",
        "{team}: {squares}Sqは難易度{difficulty}以内なので、操縦の目標値は{target}。",
    ),
    "broom.r1.piloting/none": Text(
        "{team}: name an ability for the piloting judge.", "{team}: 操縦ジャッジに使う能力値を選んでください。"
    ),
    "broom.r2.piloting/none": Text(
        "{team}: name an ability for the piloting judge.", "{team}: 操縦ジャッジに使う能力値を選んでください。"
    ),
    "broom.r2.piloting/unsupported": Text(
        "{team}: (squares {squares} + difficulty {difficulty}) × 5 gives a piloting target of {target}.",
        "{team}: （{squares}Sq + 難易度{difficulty}）× 5で、操縦の目標値は{target}。",
    ),
    "broom.leg.exempt/lacking": Text(
        "{team}: the pilot has no {abilities} to roll. Such a team flies at normal move, in revisions 1 and 2.",
        "{team}: パイロットに{abilities}がないため、ジャッジできません。能力値のないチームは、リビジョン1・2の通常移動で走ります。",
    ),
    "broom.leg.distance/total": Text("{team}: the distance is {distance}.", "{team}: 移動合計値は{distance}。"),
    "broom.leg.score/clean": Text(
        "{team}: arriving in round {arrival} scores 6 − {arrival} = {score}.",
        "{team}: 第{arrival}ラウンド到着で、スコアは6 − {arrival} = {score}。",
    ),
    "broom.leg.score/still": Text(
        "{team} never moved, and has no score.", "{team}: 進んでいないため、スコアはありません。"
    ),
    "broom.r3.score/clean": Text(
        "{team}: 11 − {round} for the round is a score of {score}.", "{team}: スコアは11 − 到着{round} = {score}。"
    ),
}
