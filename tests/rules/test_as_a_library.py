"""A program may drive a game's handlers itself, with no session engine."""

import pickle

import pytest
from pydantic_core import to_json

from app.catalogue import REDUCERS
from app.http.parsing import parse
from rules.core.dice import TableDice
from rules.core.play import Seat
from rules.core.referee import Referee
from tests.rules.dx3.play.duelling import Duel, ogre, pc
from tests.support.random_play import GM


def applied(game, state, body, seat, ref):
    handler = REDUCERS[game].handlers[body["type"]]
    return handler.apply(state, parse(to_json(body), handler.command), seat, ref)


@pytest.mark.parametrize("game", REDUCERS)
def test_a_referee_serves_the_next_ruling_too_and_a_view_can_be_pickled(game):
    reducer, ref = REDUCERS[game], Referee()
    type = "add_team" if game == "broom-raid" else "add_character"
    ref.summarize("summary/note", text="before")
    start = reducer.play.start(reducer.house_rules_type())
    state = applied(game, start, {"type": type, **reducer.handlers[type].example}, GM, ref).state
    assert (ref.audience, ref.summaries[0].phrase.args) == (None, {"text": "before"})
    view = reducer.play.view(state, Seat("p1", "player"))
    assert pickle.loads(pickle.dumps(view)) == view


def test_a_referees_fixed_faces_are_not_the_players_own_and_so_roll_the_attackers_damage():
    table = Duel(pc("rin"), ogre())
    table.hit("ogre", "rin")
    decline = {"type": "decline", "decision": table.state.awaiting[0].id}
    outcome = applied("dx3", table.state, decline, Seat("rin", "player"), Referee(TableDice([7])))
    assert (outcome.result.damage_roll, outcome.state.action) == (7 + 10, None)
