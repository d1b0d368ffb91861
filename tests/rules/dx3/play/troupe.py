"""Four invented ytsheets, as their players would write them, and the enemies that they meet."""

COLUMNS = ("Name", "Lv", "Timing", "Skill", "Dfclty", "Target", "Range", "Encroach", "Restrict", "Note")
SELF, AID = "―;自動成功;自身;至近", "―;自動成功;単体;視界"


def ytsheet(name, syndromes, abilities, encroachment, effects, combos, **cells):
    """An effect's row has `;` between its cells. A combo is its name, timing and effects."""
    cells |= {"characterName": name, "baseEncroach": str(encroachment)}
    cells |= {f"syndrome{n}": syndrome for n, syndrome in enumerate(syndromes.split(), 1)}
    cells |= {f"sttTotal{key}": str(n) for key, n in zip(("Body", "Sense", "Mind", "Social"), abilities, strict=True)}
    for n, row in enumerate(effects, 1):
        cells |= {f"effect{n}{key}": cell for key, cell in zip(COLUMNS, row.split(";"), strict=True)}
    for n, (combo, timing, parts) in enumerate(combos, 1):
        listed = "+".join(f"《{part}》" for part in parts.split())
        cells |= {f"combo{n}Name": combo, f"combo{n}Timing": timing, f"combo{n}Combo": listed}
    for n, lois in enumerate(("家族", "恩師", "好敵手"), 1):
        cells[f"lois{n}Name"] = lois
    return cells


def concentrate(syndrome):
    return f"コンセントレイト：{syndrome};2;メジャー;シンドローム;―;―;―;2;―;"


# HP 2×6 + 2 + 20 + 10 = 44, initiative 4.
HOMURA = ytsheet(
    "焔",
    "サラマンダー キュマイラ",
    (6, 1, 2, 1),
    35,
    [
        concentrate("サラマンダー"),
        f"熾火の爪;2;マイナー;{SELF};3;―;素手変更(命中0/攻撃力LV+8/G値1/射程至近)",
        f"火走り;1;マイナー;{SELF};1;―;戦闘移動(離脱可、+Lv*3m)",
        "焦がす一撃;3;メジャー;〈白兵〉;対決;単体;武器;2;―;攻撃力+[LV×2]の白兵攻撃を行なう。",
        "獣の勘;2;メジャー;〈白兵〉;―;―;―;2;―;判定のダイス+[LV+1]個",
        "火の粉の輪;1;メジャー;〈白兵〉;対決;―;武器;3;―;対象を範囲(選択)に変更。シナリオLv回",
        "鎧溶かし;1;メジャー;〈白兵〉;対決;―;武器;3;―;装甲無視",
        f"血沸き;2;セットアップ;{SELF};3;―;R中、白兵攻撃の攻撃力＋[LV×3]。HP3点消費",
        f"追い火;2;オート;{SELF};3;―;ダメージロールの直前に使用する。ダメージ+(LV)D。シナリオ1回",
        "燃え返し;1;オート;〈白兵〉;対決;単体;至近;4;―;攻撃された時、リアクションを放棄して対象に白兵攻撃を行う。シーン1回",
        f"獣の体;2;常時;{SELF};―;―;最大HP+LV*5、侵蝕率でLVアップしない",
        f"不死の火;1;オート;{SELF};4;100%;重圧中も可。戦闘不能時HP[LV*10]で復活。シナリオ1回",
    ],
    [
        ("獣化", "マイナー", "熾火の爪 火走り"),
        ("一の爪", "メジャー", "コンセントレイト：サラマンダー 焦がす一撃 獣の勘 鎧溶かし"),
        ("火車", "メジャー", "コンセントレイト：サラマンダー 焦がす一撃 火の粉の輪"),
    ],
    skillTotalMelee="4",
)
# HP 2×4 + 1 + 20 + 20 = 49, initiative 3, armor 3 + 4.
IWAO = ytsheet(
    "巌",
    "エグザイル モルフェウス",
    (4, 1, 1, 2),
    36,
    [
        concentrate("モルフェウス"),
        f"割って入る;1;オート;{SELF};2;―;DR直前にカバーリング。行動済でも可、行動済にならない。1メインプロセス1回",
        f"岩の腕;2;オート;{SELF};2;―;ガード時、G値+[LV×3]",
        f"砂の幕;1;オート;{SELF};3;―;ガード時、G値+(LV+1)D",
        f"石英の盾;2;マイナー;{SELF};3;―;シーン中武器作成。白兵／命中-1／攻撃力Lv+2／ガード値Lv×2+2／至近",
        f"岩肌;2;常時;{SELF};―;―;装甲値+[LV×2]",
        f"大樹の幹;2;常時;{SELF};―;―;最大HP+LV*10、侵蝕率でLVアップしない",
        f"棘の返礼;2;オート;{SELF};2;―;HPダメージを受けた直後に使用する。攻撃してきた相手に[LV×3]点のHPダメージを与える。ラウンド1回",
        f"砂礫の守り;1;オート;{AID};2;―;HPダメ適用直前、1D+Lv*2点軽減。ラウンド1回",
        "石つぶて;1;メジャー;〈白兵〉;対決;単体;武器;2;―;攻撃力+[LV×2]の白兵攻撃。命中で硬直",
        f"息を整える;1;マイナー;{SELF};2;―;暴走以外のバステ全解除",
        f"動かぬ山;1;オート;{SELF};4;100%;HPダメ適用直前、20点軽減。シナリオ1回",
    ],
    [("石の拳", "メジャー", "コンセントレイト：モルフェウス 石つぶて")],
    skillTotalMelee="1",
    armor1Name="作業着",
    armor1Armor="3",
)
# HP 2×1 + 3 + 20 = 25, initiative 9.
UTA = ytsheet(
    "詩",
    "ソラリス オルクス",
    (1, 3, 3, 4),
    32,
    [
        concentrate("ソラリス"),
        "励ましの歌;2;メジャー;〈交渉〉;自動成功;単体;視界;3;―;次のメジャーのC値-1(下限6)、ダイス+LV個",
        "癒しの歌;2;メジャー;〈交渉〉;自動成功;単体;視界;2;―;HPを(Lv)D+【精神】回復",
        "清めの歌;1;メジャー;〈交渉〉;自動成功;単体;視界;2;―;暴走以外のバステ全解除",
        "合唱;1;メジャー;〈交渉〉;―;―;―;2;―;対象を[LV+2]体に変更",
        f"追い風;3;オート;{AID};3;―;判定直後、達成値+[Lvx2]。自分不可、1R1回",
        f"運命の指;2;オート;{AID};4;―;ダイス振った直後、出目1個を10に。1判定1回／シナリオLv回",
        "陣太鼓;2;セットアップ;―;自動成功;範囲（選択）;至近;2;―;装甲値+LV*2(ラウンド中)。自分以外",
        f"もう一度;1;イニシアチブ;{AID};6;―;行動済の味方を未行動に。シナリオ1回",
        "噂の網;2;メジャー;〈情報：〉;―;自身;至近;2;―;判定のダイス+[LV+1]個",
        f"顔なじみ;1;常時;{SELF};―;―;〈調達〉〈情報〉判定の達成値+[LV×2]",
        f"目覚めの歌;1;オート;{AID};5;100%;対象が戦闘不能になった時に使用する。戦闘不能を回復しHPを[LV×5]点まで回復。シナリオ1回",
    ],
    [("応援歌", "メジャー", "励ましの歌 合唱"), ("子守歌", "メジャー", "癒しの歌 清めの歌")],
    skillInfo1Name="情報:噂話",
    skillTotalInfo1="1",
    savingTotal="4",
)
# HP 2×1 + 5 + 20 = 27, initiative 11.
OBORO = ytsheet(
    "朧",
    "バロール ブラム＝ストーカー",
    (1, 3, 5, 1),
    34,
    [
        concentrate("バロール"),
        "重い霧;2;メジャー;〈RC〉;対決;単体;視界;3;―;ダメージなしの射撃攻撃。命中でラウンド中、対象の全判定ダイス－LV個＆放心",
        "血の毒;2;メジャー;〈RC〉;対決;―;視界;2;―;命中で邪毒(ランクLv)",
        "鉛の空;1;メジャー;〈RC〉;対決;―;視界;2;―;命中で重圧",
        "黒い礫;3;メジャー;〈RC〉;対決;単体;視界;2;―;攻撃力＋［ＬＶ×２＋２］の射撃攻撃。同エンゲージ不可",
        "逃さぬ目;2;メジャー;シンドローム;―;―;―;2;―;この攻撃に対するドッジのダイスを-LV個する。",
        "血を啜る;1;メジャー;〈RC〉;対決;―;―;2;―;命中時HP[LV*4]回復",
        f"足を引く;2;オート;{AID};2;―;判定直前に使用。対象の判定のダイス-[LV+1]個。ラウンド1回",
        f"止まる針;1;オート;{AID};8;80%;判定の直前に使用する。その判定は失敗となる。シナリオ1回",
        "影渡り;1;リアクション;〈RC〉;対決;自身;至近;1;―;RCでドッジ可能。ダイス+2個",
        f"泥の足;2;セットアップ;{AID};2;―;ラウンド中、対象の行動値-[LV×3]",
        f"宙に立つ;1;マイナー;{SELF};1;―;シーン中、飛行状態になる",
    ],
    [
        ("夜霧", "メジャー", "コンセントレイト：バロール 重い霧 血の毒 鉛の空 逃さぬ目"),
        ("黒雨", "メジャー", "コンセントレイト：バロール 黒い礫 血を啜る"),
    ],
    skillTotalRC="4",
)
SHEETS = {"homura": HOMURA, "iwao": IWAO, "uta": UTA, "oboro": OBORO}


def _enemy(id, name, abilities, **fields):
    abilities = dict(zip(("body", "sense", "mind", "social"), abilities, strict=True))
    return {"id": id, "name": name, "side": "enemy", "fixed_encroachment": True, "abilities": abilities, **fields}


def _on_self(name, timing, *clauses, **fields):
    return {
        "name": name,
        "timings": [timing],
        "difficulty": "automatic",
        "target": "self",
        "clauses": clauses,
        **fields,
    }


_BLOW = {"timings": ["major"], "skills": ["melee"], "difficulty": "opposed", "range": "weapon", "attack_kind": "melee"}

# HP 2×5 + 3 + 20 + 47 = 80, initiative 7.
BOSS = _enemy(
    "boss",
    "灰の王",
    (5, 2, 3, 1),
    hp_bonus=47,
    encroachment=50,
    skills=[{"skill": "melee", "level": 4}],
    weapons=[{"name": "灰の大鎌", "range": "close", "attack": 12, "guard": 4}],
    armor=[{"name": "灰の外套", "armor": 6}],
    loises=[{"name": "終わらぬ渇き", "kind": "e"}],
    effects=[
        {"name": "薙ぎ払う灰", **_BLOW, "target": "area_selective", "modifiers": {"attack": 8}},
        {
            "name": "灰の毒",
            **_BLOW,
            "clauses": [{"when": "damage_dealt", "to": "target", "what": {"type": "inflict", "status": "taint"}}],
        },
        _on_self("灰の壁", "auto", reaction_kind="guard", modifiers={"guard": 5}),
        _on_self(
            "灰より立つ",
            "auto",
            {"when": "downed", "what": {"type": "usable"}},
            {"what": {"type": "revive", "amount": 6}},
            use_limit={"per": "scenario"},
        ),
    ],
    combos=[{"name": "灰燼", "effects": ["薙ぎ払う灰", "灰の毒"], "weapon": "灰の大鎌"}],
)
_FANGS = [{"name": "灰の牙", "range": "close", "attack": 8}]
# HP 2×3 + 0 + 20 - 11 = 15; initiative 2, and 12 for the second.
MINIONS = [
    _enemy("ash", "灰の猟犬", (3, 1, 0, 0), hp_bonus=-11, weapons=_FANGS),
    _enemy("soot", "煤の猟犬", (3, 1, 0, 0), hp_bonus=-11, weapons=_FANGS, initiative_bonus=10),
]
