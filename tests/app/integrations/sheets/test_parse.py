"""Effect rows as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.rulings import problem, ruling

PATH = "/v1/dx3/effects/parse"
NO_VALUE = ["", "-", "―", "−", "ー", "なし", "－", " ｰ "]
SPELLINGS = [
    *[
        ("timing", text, "timings", ["major"])
        for text in ("メジャー", "メジャーアクション", "Major", "ﾒｼﾞｬｰ", " メジャー　")
    ],
    ("timing", "メジャー／リア", "timings", ["major", "reaction"]),
    ("timing", "メジャーアクション/リアクション", "timings", ["major", "reaction"]),
    ("timing", "Major Action, Reaction", "timings", ["major", "reaction"]),
    ("timing", "セットアップ", "timings", ["setup"]),
    ("timing", "クリンナッププロセス", "timings", ["cleanup"]),
    ("timing", "オート", "timings", ["auto"]),
    ("timing", "常時", "timings", ["constant"]),
    *[
        ("skill", text, "skills", ["melee"])
        for text in ("白兵", "〈白兵〉", "<白兵>", "&lt;白兵&gt;", "＜白兵＞", "⟨白兵⟩")
    ],
    ("skill", "〈白兵〉〈射撃〉", "skills", ["melee", "ranged"]),
    ("skill", "〈白兵〉・〈射撃〉", "skills", ["melee", "ranged"]),
    ("skill", "白兵/RC", "skills", ["melee", "rc"]),
    ("skill", "〈ＲＣ〉", "skills", ["rc"]),
    ("skill", "【肉体】", "skills", ["body"]),
    ("skill", "〈情報:UGN〉", "skills", ["info:UGN"]),
    ("skill", "〈情報：〉", "skills", ["info"]),
    ("skill", "意思", "skills", ["will"]),
    ("skill", "シンドローム", "skills", ["syndrome"]),
    *[("skill", text, "skills", []) for text in NO_VALUE],
    *[("target", text, "target", None) for text in NO_VALUE],
    ("difficulty", "自動", "difficulty", "automatic"),
    ("difficulty", "自動成功", "difficulty", "automatic"),
    ("difficulty", "対決", "difficulty", "opposed"),
    ("difficulty", "２０", "difficulty", 20),
    ("target", "範囲(選択)", "target", "area_selective"),
    ("target", "範囲（選択）", "target", "area_selective"),
    ("target", "シーン", "target", "scene"),
    ("target", "3体", "target", {"count": 3}),
    ("target", "［LV＋1］体", "target", {"count": "LV+1"}),
    ("range", "至近", "range", "close"),
    ("range", "武器", "range", "weapon"),
    ("range", "20m", "range", {"meters": 20}),
    ("range", "1000km", "range", {"meters": 1_000_000}),
    ("range", "1,000 m", "range", {"meters": 1_000}),
    ("cost", "2", "cost", 2),
    ("cost", 2, "cost", 2),
    ("cost", "４Ｄ１０", "cost", "4D10"),
    ("cost", "3+5+3", "cost", 11),
    ("cost", "2+1d", "cost", "1D10+2"),
    ("restriction", "ピュア", "pure_only", True),
    ("restriction", "80％", "min_encroachment", 80),
    ("level", "Lv３", "level", 3),
    ("syndrome", "エンジェルハィロゥ", "syndrome", "angel_halo"),
    ("syndrome", "エンジェルハイロウ", "syndrome", "angel_halo"),
    ("syndrome", "ブラム＝ストーカー", "syndrome", "bram_stoker"),
    ("attack", "[Lv*2]", "attack", "LV*2"),
    ("attack", "Lv×3", "attack", "LV*3"),
    ("attack", "＋［LV×2＋4］", "attack", "LV*2+4"),
    ("dice", "[SL]d", "dice", "LV"),
    ("dice", "―［3―LV］", "dice", "-(3-LV)"),
]


def parsed(client, **cells):
    result = ruling(client, PATH, rows=[{"name": "熾火の拳", "timing": "メジャー", **cells}])["result"]
    return result["effects"][0], [(issue["row"], issue["field"], issue["kind"]) for issue in result["issues"]]


@pytest.mark.parametrize(("column", "text", "field", "value"), SPELLINGS)
def test_a_spelling_is_read(client, column, text, field, value):
    effect, issues = parsed(client, **{column: text})
    assert issues == []
    assert (effect | effect["modifiers"])[field] == value


@pytest.mark.parametrize(
    ("column", "text"),
    [
        *[(column, "効果参照") for column in ("skill", "difficulty", "target", "range", "cost", "restriction")],
        ("skill", "〈白兵〉〈料理〉"),
        ("attack", "[SL]d"),
        ("attack", "LV**2"),
        ("attack", "1 2"),
        ("cost", "1D6"),
        ("level", "-3"),
        ("range", "99999km"),
    ],
)
def test_an_odd_cell_is_reported_and_the_rest_is_kept(client, column, text):
    effect, issues = parsed(client, **{column: text})
    assert issues == [(1, column, "unreadable")]
    assert effect == parsed(client)[0]


@pytest.mark.parametrize(("text", "needs"), [("リミット", 0), ("Dロイス", 0), ("嫌悪、120%", 120)])
def test_a_restriction_on_learning_is_reported_as_ignored(client, text, needs):
    effect, issues = parsed(client, restriction=text)
    assert (effect["min_encroachment"], issues) == (needs, [(1, "restriction", "ignored")])


def test_rows_keep_their_places(client):
    rows = [{}, {"name": "A"}, {"timing": "オート"}, {"name": "B", "timing": "オート", "attack": 2, "guard": 3}]
    result = ruling(client, PATH, rows=rows)["result"]
    assert [effect and effect["name"] for effect in result["effects"]] == [None, None, None, "B"]
    assert [(issue["row"], issue["field"]) for issue in result["issues"]] == [(2, "timing"), (3, "name")]
    assert [result["effects"][3]["modifiers"][field] for field in ("attack", "guard")] == [2, 3]


def test_too_many_rows_are_refused(client):
    assert problem(client, PATH, rows=[{}] * 201)["errors"][0]["pointer"] == "/rows"


COLUMNS = sorted({column for column, *_ in SPELLINGS} | {"name", "max_level", "guard", "critical", "critical_floor"})
PIECES = [*"()[]+-*/:,%0129²٣ ", "LV", "D", "体", "m", "km", "&#", ";", "情報", "〈", "〉", "メジャー", "アクション"]
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0")) | st.lists(st.sampled_from(PIECES)).map("".join)


@settings(max_examples=60)
@given(st.lists(TEXT, min_size=1, max_size=5))
def test_any_text_gives_an_effect_or_an_issue_with_its_place(client, texts):
    rows = [{"name": "A", "timing": "オート", column: text} for text in texts for column in COLUMNS]
    result = ruling(client, PATH, rows=rows)["result"]
    reported = {issue["row"] for issue in result["issues"]}
    assert all(effect or row in reported for row, effect in enumerate(result["effects"], 1))
    assert all(issue["field"] in rows[issue["row"] - 1] for issue in result["issues"])
