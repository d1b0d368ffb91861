from typing import Annotated

import pytest
from pydantic_core import from_json, to_json

from app.catalogue import MESSAGES
from app.http.parsing import parse
from app.http.problems import Failure
from app.sessions.records import seen_by
from app.sessions.reducer import Reducer
from rules.core.dice import TableDice
from rules.core.errors import DecisionGone, Forbidden, Invalid
from rules.core.model import model
from rules.core.play import Gm, Public, Seat, Whole
from rules.core.play.projection import Projection, Unmarked
from rules.core.wording import Speaker
from tests.rules.core.play import duel

REDUCER = Reducer("duel", duel.PLAY)
GM, P1, P2 = Seat("gm", "gm"), Seat("p1", "player"), Seat("p2", "player")
VOICE = Speaker(MESSAGES, "en")


class Game:
    def __init__(self):
        self.state, self.version = duel.start(duel.HouseRules()), 0
        self.send(GM, "add_character", id="ember", name="Ember")
        self.send(GM, "assign", actor="ember", seat="p1")
        self.send(GM, "add_character", id="hound", name="Hound", enemy=True, hp=77, power=3)

    def send(self, seat, type, server=(), /, **fields):
        command = parse(to_json({"type": type, **fields}), REDUCER.command_type)
        applied = REDUCER.apply(self.state, command, seat, self.version + 1, TableDice(server))
        self.state, self.version, self.record = applied.state, self.version + 1, applied.record

    def event(self, seat):
        return seen_by(seat, self.record, VOICE)

    def view(self, seat):
        return from_json(to_json(duel.PLAY.view(self.state, seat)))

    def names(self, seat):
        return [one["name"] for one in self.view(seat)["characters"]]


@pytest.fixture
def game():
    return Game()


def test_a_field_without_an_audience_is_refused_wherever_it_could_reach_a_seat():
    @model
    class Inner:
        trap: int

    for mark, refused in (Public, True), (Whole, False), (Gm, False):
        outer = model(type("Outer", (), {"__annotations__": {"inner": mark[tuple[Inner, ...]]}}))
        if refused:
            with pytest.raises(Unmarked, match=r"Inner\.trap"):
                Projection(outer)
        else:
            Projection(outer)
    with pytest.raises(Unmarked, match="bare"):
        Projection(model(type("Outer", (), {"__annotations__": {"bare": Annotated[int, "a note"]}})))


def test_an_enemys_numbers_are_null_until_revealed_and_derived_fields_follow_their_marks(game):
    hound = game.view(P1)["characters"][1]
    assert (hound["hp"], hound["power"], hound["downed"]) == (None, None, False)
    game.send(GM, "reveal", actor="hound")
    assert game.view(P1)["characters"][1]["hp"] == 77


def test_each_seat_gets_its_own_dice_result_and_summary(game):
    game.send(P1, "strike", [4], actor="ember", target="hound")
    assert [roll["face"] for roll in game.event(P2)["rolls"]] == [4]
    assert [one["commands"] for seat in (P1, GM) for one in game.event(seat)["awaiting"]] == [[], ["parry"]]
    game.send(GM, "parry", [1, 2], decision=game.state.awaiting[0].id)
    seen, whole = game.event(P1), game.event(GM)
    assert (seen["summary"], seen["result"]["damage"], seen["command"]) == ("Hound is hit.", None, None)
    assert [roll["purpose"] for roll in seen["rolls"]] == ["press"]
    assert (whole["summary"], whole["result"]["damage"]) == ("Hound takes 7.", 4 + 2 + 2 - 1)


def test_the_seat_that_plays_a_hidden_enemy_sees_its_numbers(game):
    game.send(GM, "assign", actor="hound", seat="p2")
    game.send(P1, "strike", [4], actor="ember", target="hound")
    game.send(P2, "parry", [1, 2], decision=game.state.awaiting[0].id)
    assert [game.event(seat)["result"]["damage"] for seat in (P1, P2)] == [None, 7]
    assert game.event(P2)["summary"] == "Hound takes 7."


def test_a_character_added_in_secret_is_missing_until_a_public_command_uses_it(game):
    game.send(GM, "add_character", id="boss", name="Bishop", enemy=True, secret=True)
    assert game.event(P1)["patch"] == []
    with pytest.raises(Invalid) as refusal:
        game.send(P1, "strike", [1], actor="ember", target="boss")
    assert refusal.value.phrase.key == "input/unknown_id"
    game.send(GM, "strike", [1], actor="boss", target="ember")
    assert game.names(P1) == ["Ember", "Hound", "Bishop"]


def test_an_offstage_character_stays_secret_and_out_of_play_until_it_is_brought_on(game):
    game.send(GM, "add_character", id="boss", name="Bishop", enemy=True, offstage=True)
    assert game.event(P1)["type"] == "hidden"
    game.send(GM, "adjust", actor="boss", hp=5)
    assert game.event(P1)["type"] == "hidden"
    with pytest.raises(Invalid) as refusal:
        game.send(GM, "strike", [1], actor="boss", target="ember")
    assert refusal.value.phrase.key == "input/offstage"
    game.send(GM, "bring_on", actor="boss")
    assert (game.names(P1)[-1], game.event(P1)["summary"]) == ("Bishop", "Bishop comes on.")


def test_a_secret_decision_is_its_actors_alone_and_so_is_the_answer(game):
    game.send(GM, "add_character", id="boss", name="Bishop", enemy=True, secret=True)
    game.send(GM, "strike", [1], actor="boss", target="ember", secret=True)
    decision = game.state.awaiting[0].id
    assert [len(game.view(seat)["awaiting"]) for seat in (P1, P2)] == [1, 0]
    assert game.view(P1)["blow"]["actor"] == "?"
    with pytest.raises(DecisionGone):
        game.send(P2, "parry", decision=decision)
    game.send(GM, "parry", [1, 1], decision=decision)
    assert [game.event(seat)["type"] for seat in (P1, P2)] == ["parry", "hidden"]


def test_a_secret_effect_is_unseen_until_revealed_and_counts_down(game):
    game.send(GM, "adjust", actor="ember", curse="Brand", secret=True)
    assert game.view(P1)["characters"][0]["curses"] == []
    game.send(GM, "reveal", actor="ember")
    left = []
    for _ in range(2):
        game.send(P1, "strike", [1], actor="ember", target="hound")
        game.send(GM, "parry", [1, 1], decision=game.state.awaiting[0].id)
        left.append([curse["spans_left"] for curse in game.view(P2)["characters"][0]["curses"]])
    assert left == [[1], []]


def test_players_add_and_adjust_their_own_only_with_the_sessions_leave(game):
    allowed = Seat("p2", "player", ("add_character", "adjust"))
    with pytest.raises(Forbidden):
        game.send(P2, "add_character", id="wren", name="Wren")
    game.send(allowed, "add_character", id="wren", name="Wren")
    game.send(allowed, "adjust", actor="wren", hp=-3)
    assert (game.state.characters[-1].seat, game.state.characters[-1].hp) == ("p2", 17)
    for type, fields in ("adjust", {"actor": "ember"}), ("add_character", {"id": "x", "name": "X", "enemy": True}):
        with pytest.raises(Forbidden):
            game.send(allowed, type, **fields)


def test_the_server_rolls_hidden_dice_after_a_players_own_but_takes_no_face_for_them(game):
    game.send(GM, "strike", [4], actor="hound", target="ember")
    decision = game.state.awaiting[0].id
    with pytest.raises(Failure, match="dice_not_allowed"):
        game.send(P1, "parry", [2], decision=decision, dice={"faces": [5, 6]})
    game.send(P1, "parry", [2], decision=decision, dice={"faces": [5]})
    assert (game.event(P1)["dice_source"], game.state.characters[0].hp) == ("mixed", 20 - (4 + 3 + 2 - 5))
