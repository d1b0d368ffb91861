"""Messages of a session."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "broom.judge.prana/short": Text(
        "{team}: the {rider} declares {prana} prana, but has {left}.",
        "{team}: {rider}はプラーナを{prana}点宣言していますが、残りは{left}点です。",
    ),
    "broom.r1.crash/hp": Text("{team}: the pilot is at {pilot} HP.", "{team}: パイロットのHPは{pilot}。"),
    "broom.r2.crash/hp": Text(
        "{team}: the pilot is at {pilot} HP, and the partner at {partner}.",
        "{team}: HPはパイロット{pilot}、パートナー{partner}。",
    ),
    "broom.leg.finish/no_race": Text("No race is under way.", "進行中のレースはありません。"),
    "broom.leg.finish/not_now": Text("That cannot be done just now. {next}", "いまはできません。{next}"),
    "broom.leg.distance/declare": Text(
        "This race goes round by round: declare a normal move or a full move.",
        "このレースはラウンドごとに進みます。「通常移動」か「全力移動」を宣言してください。",
    ),
    "broom.r3.total/declare": Text(
        "Revision 3 has five judges and no moves: just declare.",
        "リビジョン3は5つのジャッジで決まります。移動は選ばず、「宣言」してください。",
    ),
    "broom.leg.finish/under_way": Text(
        "A race is under way. Finish or cancel it first.", "レースが進行中です。先に終了するか中止してください。"
    ),
    "broom.leg.finish/no_length": Text(
        "{course} has no length, which revisions 1 and 2 need.",
        "{course}にはコース全長がありません。リビジョン1・2では必要です。",
    ),
    "broom.r3.arrival/difficulty": Text(
        "{course} has difficulty {difficulty}, but revision 3 runs from 1 to 10.",
        "{course}の難易度は{difficulty}ですが、リビジョン3では1〜10です。",
    ),
    "broom.input/length": Text(
        "A course with checkpoints needs a length.", "チェックポイントのあるコースには全長が必要です。"
    ),
    "broom.input/in_race": Text(
        "{name} is part of the race under way. Finish or cancel it first.",
        "{name}は進行中のレースに含まれています。先にレースを終了するか中止してください。",
    ),
    "broom.input/not_racing": Text("{team} is not running in this race.", "{team}はこのレースを走っていません。"),
    "broom.input/no_teams": Text(
        "Enter a team before starting a race.", "レースを始める前にチームを登録してください。"
    ),
    "broom.input/undeclared": Text("{team} has not declared.", "{team}はまだ宣言していません。"),
    "broom.input/awaiting": Text(
        "There must be one decision for each running team that has yet to declare or to choose support, or else the GM's alone.",
        "宣言か援護の選択を待つチームごとに1件、それがなければGMの1件だけが必要です。",
    ),
    "broom.summary/add_team": Text("{team} enters the series.", "{team}がシリーズに参戦しました。"),
    "broom.summary/add_offstage": Text("{team} waits offstage.", "{team}を舞台裏に用意しました。"),
    "broom.summary/remove_team": Text("{team} leaves the series.", "{team}がシリーズから外れました。"),
    "broom.summary/add_course": Text(
        "The course {course} is set up, at difficulty {difficulty}.",
        "コース「{course}」（難易度{difficulty}）を設定しました。",
    ),
    "broom.summary/remove_course": Text("The course {course} is removed.", "コース「{course}」を削除しました。"),
    "broom.summary/start_race": Text(
        "Race {number} starts on {course}, by revision {revision}.",
        "第{number}レース開始：{course}（リビジョン{revision}）。",
    ),
    "broom.summary/cancel_race": Text("The race on {course} is called off.", "{course}のレースは中止になりました。"),
    "broom.summary/retire": Text("{team} retires from the race.", "{team}がリタイアしました。"),
    "broom.summary/retire_last": Text(
        "{team} retires, and the race ends with no team left.",
        "{team}がリタイアし、走るチームがなくなったためレース終了。",
    ),
    "broom.summary/declare": Text("{team} has declared.", "{team}が宣言しました。"),
    "broom.summary/withdraw": Text("{team} takes back its declaration.", "{team}が宣言を撤回しました。"),
    "broom.judge.prana/spent": Text(
        "{team}: the {rider} spends {prana} prana, and has {left} left.",
        "{team}: {rider}はプラーナを{prana}点消費し、残り{left}点。",
    ),
    "broom.judge.roll/rolled": Text(
        "{team} has rolled its dice, so only the GM can take the declaration back.",
        "{team}はすでにダイスを振っています。宣言を撤回できるのはGMだけです。",
    ),
    "broom.move.modifiers/late": Text(
        "Moves that are already decided take no further conditions.", "決定済みの移動値に、修正は加えません。"
    ),
    "broom.leg.support_timing": Text(
        "{team} chooses support now that its move value of {value} is known.",
        "{team}: 移動値{value}が決まったので、援護するかを選びます。",
    ),
    "broom.leg.support_timing/moved": Text(
        "{team} has moved, so its declaration stands.", "{team}は移動値が決まっているため、宣言を撤回できません。"
    ),
    "broom.input/open_race": Text(
        "A race is run in the open, and {name} is still secret. Reveal it first, or start the race openly.",
        "レースは公開で行われますが、{name}はまだ非公開です。先に公開するか、シークレットにせず開始してください。",
    ),
    "broom.summary/reveal_course": Text(
        "The course {course} is revealed, at difficulty {difficulty}.",
        "コース「{course}」（難易度{difficulty}）を公開しました。",
    ),
    "broom.summary/length": Text("Its length is {length}.", "コース全長は{length}。"),
    "broom.summary/checkpoints": Text("Its checkpoints span {spans}.", "チェックポイントは{spans}。"),
    "broom.term/race": Text("Race {number}", "第{number}レース"),
    "broom.term/span": Text("{start}–{end}", "{start}〜{end}"),
    "broom.summary/hp_lost": Text(
        "{team}'s {rider} takes {amount} damage (HP {before}→{after}).",
        "{team}の{rider}に{amount}ダメージ（HP{before}→{after}）。",
    ),
    "broom.summary/hp_gained": Text(
        "{team}'s {rider} recovers {amount} HP ({before}→{after}).",
        "{team}の{rider}のHPが{amount}回復（{before}→{after}）。",
    ),
    "broom.summary/prana_lost": Text(
        "{team}'s {rider} spends {amount} prana ({before}→{after}).",
        "{team}の{rider}がプラーナを{amount}点消費（{before}→{after}）。",
    ),
    "broom.summary/prana_gained": Text(
        "{team}'s {rider} recovers {amount} prana ({before}→{after}).",
        "{team}の{rider}のプラーナが{amount}点回復（{before}→{after}）。",
    ),
    "broom.summary/unchanged": Text("{team}'s HP and prana stay as they are.", "{team}のHPとプラーナは変わりません。"),
    "broom.summary/down": Text(
        "{team}'s {rider} is at {hp} HP: the GM decides whether the team retires.",
        "{team}の{rider}はHP{hp}。リタイアするかはGMが判断します。",
    ),
    "broom.summary/declare_rolled": Text(
        "The dice count once the GM resolves.", "振った出目はGMの処理のときに使います。"
    ),
    "broom.summary/declared": Text("{team} declares: {choices}.", "{team}が宣言しました（{choices}）。"),
    "broom.summary/moved": Text(
        "{team} has a move value of {value}, for a piloting target of {target}.",
        "{team}の移動値は{value}、操縦の目標値は{target}。",
    ),
    "broom.summary/steered": Text(
        "{team} pilots with {total} against {target}, and moves {distance}.",
        "{team}は操縦に成功し（達成値{total}、目標値{target}）、{distance}前進。",
    ),
    "broom.summary/crashed": Text(
        "{team} fails to pilot with {total} against {target}, and moves only {distance}.",
        "{team}は操縦に失敗し（達成値{total}、目標値{target}）、半減して{distance}前進。",
    ),
    "broom.summary/pilot_hurt": Text(
        "The fumble deals the pilot {damage} damage.", "ファンブルで、パイロットに{damage}ダメージ。"
    ),
    "broom.summary/both_hurt": Text(
        "The fumble deals each rider {damage} damage.", "ファンブルで、2人に{damage}ダメージ。"
    ),
    "broom.r3.score/series": Text(
        "The series after race {number}: {placings}.", "第{number}レースまでの総合順位は、{placings}。"
    ),
    "broom.summary/series_leader": Text(
        "{teams} leads the series with {score}.", "総合首位は{teams}（スコア{score}）。"
    ),
    "broom.summary/series_level": Text(
        "{teams} share the lead of the series with {score}.", "総合首位は{teams}が同点（スコア{score}）。"
    ),
    "broom.summary/cruised": Text(
        "{team} needs no piloting judge, and moves {distance}.", "{team}は操縦ジャッジ免除で、{distance}前進。"
    ),
    "broom.summary/supported": Text(
        "{team}'s partner gives support worth {reduction}.", "{team}のパートナーが援護（軽減値{reduction}）。"
    ),
    "broom.summary/supported_in_vain": Text(
        "{team}'s partner gives support, to no effect.", "{team}のパートナーが援護しましたが、軽減できません。"
    ),
    "broom.summary/team_judge": Text("{team} rolls {ability}: {total}.", "{team}の{ability}ジャッジは達成値{total}。"),
    "broom.summary/team_judge_against": Text(
        "{team} rolls {ability}: {total} against {target}, a {outcome}.",
        "{team}の{ability}ジャッジは達成値{total}、目標値{target}で{outcome}。",
    ),
    "broom.summary/next_round": Text(
        "Teams, declare your moves for round {round}.", "各チームは第{round}ラウンドの移動を宣言してください。"
    ),
    "broom.summary/next_judges": Text(
        "Teams, declare what you put into your judges.", "各チームはジャッジに使うプラーナと修正を宣言してください。"
    ),
    "broom.summary/next_declare": Text("Still to declare: {teams}.", "{teams}の宣言を待っています。"),
    "broom.summary/next_support": Text(
        "{teams}: choose whether the partner gives support.", "{teams}は援護するかを選んでください。"
    ),
    "broom.summary/next_resolve_round": Text(
        "All have declared, and the GM resolves the round.", "宣言がそろいました。GMはラウンドを処理してください。"
    ),
    "broom.summary/next_resolve_race": Text(
        "All have declared, and the GM resolves the race.", "宣言がそろいました。GMはレースを処理してください。"
    ),
    "broom.summary/next_close": Text(
        "All have moved, and the GM closes the round.", "全チームの移動が終わりました。GMはラウンドを処理してください。"
    ),
    "broom.term/supporting": Text("with support", "援護あり"),
    "broom.term/asking": Text("support to be chosen", "援護は後で選ぶ"),
    "broom.term/checking": Text("{rider} checks", "{rider}がチェック"),
    "broom.term/move_bonus": Text("move +{bonus}", "移動力＋{bonus}"),
    "broom.term/spending": Text("{prana} prana", "プラーナ{prana}点"),
}
