"""Every rule that the referee applies, in our own words."""

from ...core.wording import Rule

LEDGER: tuple[Rule, ...] = (
    Rule(
        "broom.judge.roll",
        ("base",),
        "A judge is ability + 2D6 + modifier, and succeeds by meeting its target. The passive side wins a tie.",
        "ジャッジは能力値＋2D6＋修正で、目標値以上なら成功。対抗ジャッジの同値は受動側の勝ち。",
    ),
    Rule(
        "broom.judge.critical",
        ("base",),
        "A sum that is one of the character's critical values counts 10 and is rolled again, without limit. The later rolls cannot fumble.",
        "出目がＣ値なら10と数えて振り足す。回数に上限はなく、振り足しではファンブルしない。",
    ),
    Rule(
        "broom.judge.fumble",
        ("base",),
        "A first sum that is a fumble value gives ability − 10, without modifier or prana. It is checked before a critical, and can still succeed.",
        "最初の出目がＦ値なら達成値は能力値−10となり、修正もプラーナも加えない。クリティカルより優先するが、自動失敗ではない。",
    ),
    Rule(
        "broom.judge.prana",
        ("base",),
        "Prana is declared before the roll, up to the rider's release limit. Each point adds 1, or 1D6 with the switch prana_dice.",
        "プラーナは振る前に解放力まで宣言する。1点につき＋1、スイッチ prana_dice では＋1D6。",
    ),
    Rule(
        "broom.move.table",
        ("text", "ruling"),
        "Agility maps to squares in ranks. The switch move_table gives each rank's lowest agility; without it, ranks of five are assumed. Below the first rank is move 1, and the last rank has no upper end.",
        "敏捷度はランクごとに移動力へ換算する。各ランクの最低値はスイッチ move_table で指定し、省略時は5刻みと仮定する。最初のランク未満は移動力1で、最後のランクに上限はない。",
    ),
    Rule(
        "broom.move.modifiers",
        ("text",),
        "Conditions change a move before it is decided, as darkness does, or after, as forced movement does. Magic, abilities and items may add to it.",
        "暗闇などは移動値を決める前に、強制移動は決めた後に適用する。魔法・特殊能力・アイテムの効果も加えられる。",
    ),
    Rule(
        "broom.r1.move",
        ("text",),
        "Revision 1: a normal move is the lowest agility of the broom's move, plus 7 unless the pilot also acts. A full move is an agility judge, and the pilot does nothing else.",
        "リビジョン1: 通常移動は箒の移動力にあたる最低の敏捷度＋7で、パイロットが行動するなら7を足さない。全力移動は敏捷度ジャッジの値で、パイロットはほかに行動できない。",
    ),
    Rule(
        "broom.r1.piloting",
        ("text",),
        "Revision 1: the piloting target is 10, or 15 at full move, plus 2 for each square over the course difficulty. The pilot picks dexterity, perception or luck.",
        "リビジョン1: 操縦ジャッジの目標値は10（全力移動は15）に、難易度を超えた1Sqごとに＋2。能力値は器用度・知覚力・幸運度から1つ選ぶ。",
    ),
    Rule(
        "broom.r1.support",
        ("text", "ruling"),
        "Revision 1: a tenth of the partner's attack judge comes off the penalty for excess squares, never off the base target.",
        "リビジョン1: パートナーの攻撃力ジャッジの10分の1だけ超過分の修正を減らす。基本の目標値より下にはならない。",
    ),
    Rule(
        "broom.r1.crash",
        ("text", "ruling"),
        "Revision 1: failed piloting halves the move value. If it also fumbled, the pilot takes 2D6 that nothing reduces.",
        "リビジョン1: 操縦に失敗すると移動値は半分。ファンブルでの失敗なら、パイロットは軽減できない2D6ダメージを受ける。",
    ),
    Rule(
        "broom.r2.move",
        ("text",),
        "Revision 2: a normal move is the broom's move in squares, less 1 if the pilot also acts. A full move is the rank of an agility judge, and the pilot does nothing else.",
        "リビジョン2: 通常移動は箒の移動力（Sq）で、パイロットが行動するなら−1。全力移動は敏捷度ジャッジのランクで、パイロットはほかに行動できない。",
    ),
    Rule(
        "broom.r2.piloting",
        ("text",),
        "Revision 2: the piloting target is (squares + course difficulty) × 5. The pilot uses dexterity, perception or luck, or the sum of two at normal move.",
        "リビジョン2: 操縦ジャッジの目標値は（Sq数＋難易度）×5。器用度・知覚力・幸運度から1つ、通常移動なら2つの合計を使える。",
    ),
    Rule(
        "broom.r2.support",
        ("text",),
        "Revision 2: a fifth of the partner's attack judge comes off the piloting target, which stays at least 0.",
        "リビジョン2: パートナーの攻撃力ジャッジの5分の1だけ操縦の目標値を下げる（最低0）。",
    ),
    Rule(
        "broom.r2.crash",
        ("text", "ruling"),
        "Revision 2: failed piloting halves the move. If it also fumbled, one 2D6 that nothing reduces hits both riders.",
        "リビジョン2: 操縦に失敗すると移動値は半分。ファンブルでの失敗なら、2D6を1回振り、2人とも軽減できないダメージを受ける。",
    ),
    Rule(
        "broom.leg.weapons",
        ("text",),
        "Support is 1 less, but at least 0, when the partner has only range-0 weapons or none of range 0.",
        "パートナーの武器が射程0だけ、または射程0を含まないとき、援護の軽減値は−1（最低0）。",
    ),
    Rule(
        "broom.leg.exempt",
        ("text",),
        "An exempt team passes the piloting judge unrolled at normal move, and need have and name no ability.",
        "免除されたチームは、通常移動なら操縦ジャッジを振らずに成功する。能力値を持たなくてもよい。",
    ),
    Rule(
        "broom.leg.support_timing",
        ("text",),
        "Support is chosen at the piloting judge, once the move value is known. In a session, a team's declaration asks for that decision.",
        "援護は移動値が決まったあと、操縦ジャッジの際に選ぶ。セッションでは、宣言のときに後で選ぶと伝えておく。",
    ),
    Rule(
        "broom.leg.distance",
        ("text",),
        "Moves add up from 0 in each race. A team that nears a checkpoint's span is told so.",
        "移動値はレースごとに0から積み上げる。チェックポイントの範囲に近づいたチームにはそれを知らせる。",
    ),
    Rule(
        "broom.leg.checkpoint",
        ("text",),
        "Inside a checkpoint's span, either rider's action checks it. A team that moves past it checks in passing, unless the partner gave support from either slot.",
        "範囲内ならどちらかの通常行動でチェックできる。通り過ぎたときもチェックできるが、通常枠・対抗枠を問わず援護をしていれば取り逃がす。",
    ),
    Rule(
        "broom.leg.finish",
        ("text",),
        "The race ends with the round in which a distance exceeds the course length, and all are placed by distance. Ties go to the brooms' agility in revision 1, and to opposed agility judges in revision 2.",
        "移動合計値がコース全長を超えたラウンドでレースは終わり、合計値の順に順位をつける。同値は、リビジョン1では箒の敏捷度、リビジョン2では敏捷度の対抗ジャッジで決める。",
    ),
    Rule(
        "broom.leg.score",
        ("text", "ruling"),
        "Revisions 1 and 2 score 6 − arrival round, which may be negative, then −1 for each missed checkpoint. A team still on the course arrives when its average pace would bring it in.",
        "リビジョン1・2のスコアは6−到着ラウンド（マイナスもある）から、取り逃がし1つごとに−1。未到着のチームは平均ペースで到着ラウンドを求める。",
    ),
    Rule(
        "broom.r3.total",
        ("text",),
        "Revision 3 sums five judges: the broom's agility, the pilot's dexterity, perception and luck, and the partner's attack. The highest total is first, and equals share a place.",
        "リビジョン3は箒の敏捷度、パイロットの器用度・知覚力・幸運度、パートナーの攻撃力の5ジャッジを合計する。合計の高い順に順位をつけ、同値は同順位。",
    ),
    Rule(
        "broom.r3.move_bonus",
        ("text",),
        "Revision 3: each move +1 raises the settled agility judge one rank, to that rank's lowest value.",
        "リビジョン3: 移動力＋1ごとに、確定した敏捷度ジャッジを1ランク上の最低値にする。",
    ),
    Rule(
        "broom.r3.arrival",
        ("text",),
        "Revision 3: a team arrives in round (difficulty × 40 − total) ÷ 5, at least 1. Difficulty runs from 1 to 10, higher being harder.",
        "リビジョン3: 到着ラウンドは（難易度×40−合計値）÷5で、最低1。難易度は1〜10で、大きいほど難しい。",
    ),
    Rule(
        "broom.r3.checkpoints",
        ("text",),
        "Revision 3: the four judges other than agility are checkpoints, and each fumble misses one.",
        "リビジョン3: 敏捷度以外の4ジャッジがチェックポイントで、ファンブル1回ごとに1つ取り逃がす。",
    ),
    Rule(
        "broom.r3.score",
        ("text",),
        "Revision 3 scores 11 − arrival round − missed checkpoints. Scores add up over a series.",
        "リビジョン3のスコアは11−到着ラウンド−取り逃がし数。スコアはシリーズを通して合計する。",
    ),
)
