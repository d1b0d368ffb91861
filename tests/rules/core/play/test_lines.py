import pytest

from rules.core.dice import TableDice
from rules.core.errors import Forbidden, Refused
from rules.core.play import Seat
from rules.core.play.lines import AmbiguousLine, UnreadableLine
from rules.core.play.words import words
from tests.rules.core.play.test_secrecy import REDUCER, SETUP
from tests.support.options_play import OptionsTable
from tests.support.random_play import GM, VOICES

P1 = Seat("p1", "player", ("adjust",))


@pytest.fixture
def table():
    extras = [
        {"type": "add_character", "id": "h2", "name": "猟犬 ２", "enemy": True, "power": 5},
        {"type": "add_character", "id": "boss", "name": "Bishop", "enemy": True, "offstage": True},
    ]
    return OptionsTable(REDUCER, SETUP + extras, 1)


def refusal(table, text, seat=P1):
    with pytest.raises((AmbiguousLine, UnreadableLine, Refused, Forbidden)) as raised:
        table.typed(text, seat)
    return raised.value


@pytest.mark.parametrize(
    "text",
    [
        "Strike @猟犬 2",
        "ｓｔｒｉｋｅ　＠猟犬２",
        "str@猟",
        "攻撃→h2",
        "《攻撃》 -> 猟犬2",
        "\ufeffEmber: STRIKE @猟犬 ",
        "emb: 攻撃 @猟",
    ],
)
def test_a_move_is_read_in_any_width_or_case_and_by_unique_prefixes(table, text):
    command = table.typed(text, P1)
    assert (command.type, command.actor, command.target) == ("strike", "ember", "h2")


@pytest.mark.parametrize(
    "text", ["Strike @Hound bonus=3", "Strike Bonus 3 @Hound", "Strike 3 @Hound", "Strike @Ho bo+３"]
)
def test_a_slot_is_filled_by_its_label_or_by_a_bare_number(table, text):
    assert table.typed(text, P1).bonus == 3


def test_a_name_that_the_ime_left_in_hiragana_and_its_long_vowel_for_a_minus_are_read():
    table = OptionsTable(REDUCER, [*SETUP, {"type": "add_character", "id": "d2", "name": "ダガー2"}], 1)
    assert [table.typed(text, P1).target for text in ("攻撃＠だがー２", "攻撃 @ﾀﾞｶﾞｰ")] == ["d2", "d2"]
    assert [word.key for word in words("白兵ー2 修正=ー1")] == ["白兵", "-2", "修正", "=", "-1"]


def test_a_missing_target_or_actor_is_ambiguous_and_each_option_that_fits_has_a_line_of_its_own(table):
    options = refusal(table, "Strike bonus=2").options
    lines = REDUCER.menu(table.state, P1, VOICES).lines(options, VOICES[0])
    assert lines == [f"Strike @{name} Bonus=2" for name in ("Wren", "Hound", "猟犬 ２")]
    assert [table.typed(line, P1) for line in lines] == [option.move.command for option in options]
    assert [option.move.actor for option in refusal(table, "Strike @Ember", GM).options] == ["wren", "hound", "h2"]


def test_an_understood_line_that_is_illegal_gives_its_violations(table):
    assert [VOICES[0](one.text) for one in refusal(table, "Strike @Ember").violations] == ["self"]


def test_an_unreadable_line_suggests_the_nearest_names_and_knows_no_unseen_one(table):
    assert refusal(table, "Strke @Hound").suggestions == ["Strike"]
    assert refusal(table, "Strike @Huond").suggestions[0] == "Hound"
    assert "Bishop" not in refusal(table, "Strike @Bishop").suggestions
    assert refusal(table, "2D6+*3").phrase.key == "roll.input/at"


def test_braces_read_the_characters_values_and_keep_a_hidden_enemys_roll_secret(table):
    assert table.typed("({力}+1)D6+｛Power｝ 攻撃", P1).command == "(2+1)D6+2 攻撃"
    roll = table.typed("猟犬 2: {力}D6", GM)
    assert (roll.command, roll.secret) == ("5D6", True)
    assert refusal(table, "{powr}D6").suggestions == ["power"]


@pytest.mark.parametrize(
    ("text", "change"),
    [(":HP-3", -3), ("：ＨＰ＋４", 4), (":hp=20", -70), (":HPー3", -3), (":HP-5+2 罠", -3), ("Ember:HP-{力}", -2)],
)
def test_an_adjustment_is_the_games_adjust(table, text, change):
    command = table.typed(text, P1)
    assert (command.type, command.actor, command.hp) == ("adjust", "ember", change)


@pytest.mark.parametrize("text", [":HP-3 @Hound", ":HP-3＠ho", ":HP-3 →Hound"])
def test_an_adjustment_goes_to_the_character_that_it_is_aimed_at_and_never_to_the_senders_own(table, text):
    command = table.typed(text, GM)
    assert (command.actor, command.hp) == ("hound", -3)
    assert isinstance(refusal(table, text), Forbidden)


def test_a_line_for_anothers_character_is_forbidden_and_an_unseen_one_reads_as_missing(table):
    assert isinstance(refusal(table, "Hound:HP-3"), Forbidden)
    for line in ("{}:HP-3", ":HP-3 @{}"):
        unseen, missing = (refusal(table, line.format(name)) for name in ("Bishop", "Bishoq"))
        assert (type(unseen), unseen.suggestions) == (UnreadableLine, missing.suggestions)


def test_an_adjustment_rolls_its_dice_in_its_own_event(table):
    typed = REDUCER.menu(table.state, P1, VOICES).read(":HP-2D6+1")
    applied = REDUCER.apply(table.state, typed.command, P1, 9, TableDice([3, 6]), rolled_first=typed.rolled_first)
    assert applied.state.characters[0].hp == 90 - 9 + 1


def test_an_adjustment_needs_leave_a_gauge_and_an_amount(table):
    assert isinstance(refusal(table, ":HP-3", Seat("p1", "player")), Forbidden)
    assert [refusal(table, text).phrase.key for text in (":MP-3", ":HP-lots", ":HP+1000D10000")] == [
        "line/no_gauge",
        "line/amount",
        "line/amount",
    ]


@pytest.mark.parametrize("text", [":HP-1D10", ":HP-3", ":HP-{力}D6"])
def test_an_adjustment_that_could_be_anybodys_gives_each_candidates_line(table, text):
    lines = refusal(table, text, GM).suggestions
    assert lines == [name + text for name in ("Ember", "Wren", "Hound", "猟犬 ２")]
    assert [table.typed(line, GM).actor for line in lines] == ["ember", "wren", "hound", "h2"]


@pytest.mark.parametrize(("text", "key"), [(":HP-lots", "line/amount"), ("{powr}D6", "line/no_value")])
def test_a_line_that_fits_none_of_a_seats_characters_is_unreadable_and_not_ambiguous(table, text, key):
    assert refusal(table, text, GM).phrase.key == key
