"""Every rule that is applied, in our own words."""

from ...core.wording import Rule

LEDGER: tuple[Rule, ...] = (
    Rule(
        "ygg.check.roll",
        ("text", "base"),
        "A check is its value plus 1D6 and any added dice. Each initial die can be a critical or a fumble; damage dice cannot.",
        "判定値に1D6と追加ダイスを足す。最初のダイスは1個ごとにクリティカルやファンブルになる。ダメージでは起きない。",
    ),
    Rule(
        "ygg.check.critical",
        ("text",),
        "Each 6 adds a die, and added dice chain. A 1 on an added die is just 1.",
        "6が出るたびにダイスを1個足し、連鎖する。追加ダイスの1はただの1。",
    ),
    Rule(
        "ygg.check.fumble",
        ("text", "base"),
        "An initial 1 counts, and one plain die is subtracted. A total may be negative.",
        "最初のダイスの1は数えたうえで、もう1個振って引く。達成値は負にもなる。",
    ),
    Rule(
        "ygg.check.target",
        ("text",),
        "The total must exceed the target. With the switch tie_succeeds, equalling it is enough.",
        "達成値が目標値を超えれば成功。tie_succeeds を有効にすると同値も成功になる。",
    ),
    Rule(
        "ygg.check.great_success",
        ("text",),
        "A success of twice the target or more is great, and earns a factor die on a skill check with a target of 8 or more.",
        "目標値の2倍以上での成功は大成功。目標値8以上の技能判定なら因子ダイスを1個得る。",
    ),
    Rule(
        "ygg.check.great_failure",
        ("text",),
        "A failure of half the target or less is great. The GM decides any penalty.",
        "目標値の半分以下での失敗は大失敗。不利益はGMが決める。",
    ),
    Rule(
        "ygg.ae.concentration",
        ("text", "base"),
        "1 to 10 PP add as much to a check, action value or damage, up to a fixed part of 25; up to 5 add to defense or mental resistance.",
        "PP1〜10点で判定・行動値・ダメージに同じ値を足す（固定値は25まで）。防御力と精神抵抗には5点まで。",
    ),
    Rule(
        "ygg.ae.boost",
        ("text", "base"),
        "Each 3 PP add 1D6 to a check, never to damage.",
        "PP3点ごとに判定へ1D6を足す。ダメージには使えない。",
    ),
    Rule(
        "ygg.ae.yell",
        ("text",),
        "Each helper may pay 4 PP, once, to add 1D6 to another's check, never to damage.",
        "1人1回、PP4点で他者の判定に1D6を足す。ダメージには使えない。",
    ),
    Rule(
        "ygg.ae.replace",
        ("text",),
        "For half the remaining PP, a parameter stands in for a check's value, twice a session.",
        "残りPPの半分を払い、判定値の代わりにパラメーターを使う。セッション中2回まで。",
    ),
    Rule(
        "ygg.state.dying",
        ("text",),
        "At HP 0 to −19 a character is dying, and is lost unless a revival burst or resuscitation brings it back.",
        "HPが0〜−19なら瀕死。復活バーストか蘇生で戻れなければロストする。",
    ),
    Rule(
        "ygg.state.dead",
        ("text",),
        "At HP −20 or less a character is lost unless revived at once: in that round's end phase, or outside battle by a burst or one try at resuscitation.",
        "HPが−20以下なら即死。戦闘ではそのラウンドのエンドフェイズ、探索ではその場のバーストか1回の蘇生で戻れなければロストする。",
    ),
    Rule(
        "ygg.state.fatigue",
        ("text", "base"),
        "At 0 PP, check totals, defense and a misfire's damage are halved. Mental resistance and damage to oneself from runaway are not.",
        "PPが0なら達成値・防御力・暴発のダメージが半分になる。精神抵抗と、発作・自爆・自壊のダメージは変わらない。",
    ),
    Rule(
        "ygg.state.faint",
        ("text",),
        "After a knockout, or a fall to 4 HP or less, an odd 1D6 faints: for 1D6 turns in battle, otherwise for this scene and the next.",
        "ノックアウトされるかHPが4以下に減ったら1D6を振り、奇数で気絶。戦闘では1D6ターン、探索では次のシーンまで続く。",
    ),
    Rule(
        "ygg.heal.first_aid",
        ("text",),
        "Outside battle, 1 PP and a knowledge or technique check heal by the total. A patient is treated once a scene, and not for two scenes after being healed.",
        "戦闘外でPP1点を払い、知識か技術の達成値に応じて回復する。同じ相手には1シーン1回で、回復後の2シーンは行えない。",
    ),
    Rule(
        "ygg.heal.item",
        ("text",),
        "Magnum Toughness restores 1D6 HP, EX 1D6 PP and Z 1D6 runaway. Black works as a revival burst.",
        "マグナムタフネスはHP、EXはPP、Zは暴走率を1D6回復する。ブラックは復活バーストとして働く。",
    ),
    Rule(
        "ygg.heal.rest",
        ("text",),
        "A scene spent resting restores one 1D6 of HP, PP and runaway alike.",
        "1シーン休むと、1D6の出目だけHP・PP・暴走率がそれぞれ回復する。",
    ),
    Rule(
        "ygg.heal.sleep",
        ("text",),
        "A night's sleep restores endurance ÷ 3 + 2D6 HP and PP, and spirit ÷ 3 + 2D6 runaway.",
        "一晩眠ると、HPとPPは耐久÷3＋2D6、暴走率は精神÷3＋2D6回復する。",
    ),
    Rule(
        "ygg.burst.revival",
        ("text",),
        "3 factor dice revive the dying with 2D6 HP, and 4 the dead, with no recovery burst beside it. 2 wake the fainted, and another may pay those.",
        "因子ダイス3個で瀕死から、4個で即死からHP2D6で復活する（即死では回復バースト不可）。気絶は2個で解け、他者も払える。",
    ),
    Rule(
        "ygg.burst.check",
        ("text",),
        "A factor die adds 1D6 to a hit, evade or skill roll, even in an instant contest.",
        "因子ダイス1個で命中・回避・技能判定に1D6を足す。刹那対抗でも使える。",
    ),
    Rule(
        "ygg.runaway.rise",
        ("text", "base"),
        "Runaway rises 1% for each PP spent, and as the scenario sets. A condition roll adds 2D6 to maximum HP, and 2D6 to maximum PP and runaway.",
        "暴走率はPP消費1点につき1%と、シナリオの指定で上がる。コンディションロールは最大HPに2D6、最大PPと暴走率に2D6を足す。",
    ),
    Rule(
        "ygg.runaway.roll",
        ("base",),
        "Crossing 50, 70, 90, 110, 120, 130 or 140% calls for that threshold's roll, lowest first. At 150% the character is lost.",
        "50・70・90・110・120・130・140%に達するたび、低い順にロールする。150%でロストする。",
    ),
    Rule(
        "ygg.runaway.symptom",
        ("base",),
        "One die's parity and a second die name a symptom, which lasts until runaway falls below the threshold that caused it.",
        "1個目の偶奇と2個目の出目で症状が決まる。原因となった値を暴走率が下回ると消える。",
    ),
)
