import pytest

from app.rolls import notation_of, session_handlers
from app.sessions.reducer import Reducer
from rules.core.play import Table
from tests.rules.core.play import duel
from tests.support.options_play import assert_options_sound, play_by_options
from tests.support.secrecy import Leak, assert_secrets_kept, leaking

REDUCER = Reducer("duel", duel.PLAY, session_handlers("duel"), notation_of("duel"))
SETUP = [
    {"type": "add_character", "id": "ember", "name": "Ember", "hp": 90},
    {"type": "add_character", "id": "wren", "name": "Wren", "hp": 90},
    {"type": "add_character", "id": "hound", "name": "Hound", "enemy": True, "hp": 150},
    {"type": "assign", "actor": "ember", "seat": "p1"},
    {"type": "assign", "actor": "wren", "seat": "p2"},
]
DISCLOSURES = ["/view/characters/*/downed", "/view/characters/*/hp"]


def propose(view, rng):
    if view["awaiting"] and rng.random() < 0.8:
        return {"type": "parry", "decision": view["awaiting"][0]["id"]}
    actor, target = (rng.choice(view["characters"])["id"] for _ in range(2))
    return {"type": "strike", "actor": actor, "target": target, "bonus": rng.randrange(3)}


def hidden(state, seat):
    return ["/characters/2/hp", "/characters/2/power"]


def test_hidden_values_change_nothing_that_another_seat_receives():
    assert set(assert_secrets_kept(REDUCER, SETUP, propose, hidden, DISCLOSURES, 1, 60)) == {"strike", "parry"}


def test_a_planted_leak_is_caught(monkeypatch):
    with pytest.raises(Leak):
        assert_secrets_kept(leaking(REDUCER, lambda s: s.characters[2].power), SETUP, propose, hidden, DISCLOSURES, 1)
    monkeypatch.setattr(Table, "tell_numbers", lambda table, *_, **__: table.tell(duel.plain(str(table["hound"].hp))))
    with pytest.raises(Leak):
        assert_secrets_kept(REDUCER, SETUP, propose, hidden, DISCLOSURES, 1)


def test_options_cover_what_is_legal_and_finish_a_fight():
    assert set(assert_options_sound(REDUCER, SETUP, propose, 1)) == {"strike", "parry"}
    table = play_by_options(REDUCER, SETUP, lambda view: any(one["downed"] for one in view["characters"]), 1)
    assert table.version > 20
