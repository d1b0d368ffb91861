"""How a format's upgrade reaches states, undo patches, exports and the clients that are following."""

from dataclasses import replace

import jsonpatch
from pydantic_core import from_json, to_json

from app.http.parsing import parse
from app.sessions.records import seen_by
from app.sessions.reducer import Reducer
from tests.rules.core.play import duel
from tests.support.random_play import GM, VOICES


def power_follows_hp(state):
    for fighter in state["characters"]:
        fighter["power"] = fighter["hp"] // 10


REDUCER = Reducer("duel", replace(duel.PLAY, upgrades={2: power_follows_hp}))
OLD = {"house_rules": {"sides": 6}, "characters": [{"id": "a", "name": "A", "enemy": False, "hp": 30, "power": 0}]}


def test_an_older_state_is_upgraded_as_it_is_loaded_or_imported_and_a_current_one_is_not():
    loaded = [REDUCER.load(to_json(OLD), 1), REDUCER.admit(to_json(OLD), 1), REDUCER.load(to_json(OLD))]
    assert [state.characters[0].power for state in loaded] == [3, 3, 0]


def test_what_an_older_undo_patch_puts_back_is_upgraded():
    event = to_json({"version": 4, "secret": False, "insiders": ["gm"]})
    reverse = to_json([{"op": "replace", "path": "/characters/0/hp", "value": 50}])
    undone = REDUCER.undo(REDUCER.load(to_json(OLD), 1), event, reverse, GM, 5, undone_format=1)
    assert undone.state.characters[0].power == 5


def test_a_client_that_holds_the_older_view_is_brought_up_to_date_by_the_next_patch():
    curse = parse(to_json({"type": "adjust", "actor": "a", "curse": "Brand"}), REDUCER.command_type)
    applied = REDUCER.apply(REDUCER.load(to_json(OLD), 1), curse, GM, 5, None, format_version=1)
    patched = jsonpatch.apply_patch(OLD, seen_by(GM, applied.record, VOICES[0])["patch"])
    assert patched == from_json(to_json(duel.PLAY.view(applied.state, GM)))
