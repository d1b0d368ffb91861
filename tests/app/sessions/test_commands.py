"""Order, idempotency, secrets, undo, corrections, dice and limits."""

import json
from hashlib import sha256

import pytest

from app.sessions import limits, log, seating
from tests.app.sessions.racing import declare, run_race, start_race, team
from tests.support.sessions import Table, patched

NOTE = {"type": "note", "text": "hello"}


def undo(table, version):
    return table.call("POST", "/undo", json={"version": version})


def test_a_repeated_key_gets_the_first_answer_before_if_match_is_checked(table):
    headers = {"Idempotency-Key": "k", "If-Match": '"0"'}
    first = table.call("POST", "/commands", headers=headers, json=NOTE)
    again = table.call("POST", "/commands", headers=headers, content='{"text": "hello",  "type": "note"}')
    assert again.json() == first.json()
    other = table.call("POST", "/commands", headers=headers, json={**NOTE, "text": "other"})
    assert other.json()["code"] == "idempotency_mismatch"
    assert table.call("POST", "/commands", by="ann", headers=headers, json=NOTE).status_code == 412
    assert table.call("POST", "/commands", by="ann", headers={"Idempotency-Key": "k"}, json=NOTE).json()["version"] == 2


def test_only_a_success_uses_up_a_key(table):
    key = {"Idempotency-Key": "k"}
    assert table.call("POST", "/commands", headers=key, json={"type": "cancel_race"}).status_code == 422
    assert table.call("POST", "/commands", headers=key, json=NOTE).json()["version"] == 1


def test_a_secret_event_is_whole_for_gm_and_sender_and_leaves_others_no_gap(table):
    sent = table.do("note", by="ann", text="psst", secret=True, client_ref="mine")
    assert sent["command"]["client_ref"] == "mine"
    assert undo(table, 1).json()["secret"] is True
    assert table.events("ann") == table.events("gm")
    assert table.events("ann")[0] == sent
    assert table.events("bob") == [{"version": n, "type": "hidden", "secret": True, "patch": []} for n in (1, 2)]


def test_each_seats_patches_rebuild_its_own_view(table):
    views = {seat: table.state(seat) for seat in ("gm", "ann", "bob")}
    start_race(table)
    declare(table)
    table.do("adjust", actor="ember", pilot_hp=-3, secret=True)
    for seat, view in views.items():
        for event in table.events(seat):
            view = patched(view, event)
        assert view == table.state(seat)
    assert table.state("ann")["race"]["racers"][0]["declaration"]["move_bonus"] == 1
    assert table.state("bob")["race"]["racers"][0]["declaration"] is None
    assert table.events("bob")[4]["command"] is None


def test_undo_walks_back_through_the_commands_still_standing(table):
    empty = table.state()
    table.do("add_team", **team("ember"))
    one_team = table.state()
    table.do("add_team", **team("gale"))
    assert undo(table, 1).json()["code"] == "undo_conflict"
    assert undo(table, 2).json().items() >= {"version": 3, "type": "undo", "undoes": 2}.items()
    assert table.state() == one_team
    assert undo(table, 3).json()["code"] == "undo_conflict"
    undo(table, 1)
    assert table.state() == empty
    assert undo(table, 1).json()["code"] == "undo_conflict"
    assert [event["type"] for event in table.events()] == ["add_team", "add_team", "undo", "undo"]


def test_an_answer_to_an_undone_decision_is_stale(table):
    start_race(table)
    stale = table.decision("ember")
    undo(table, 4)
    table.do("start_race", course="canyon", revision=3)
    problem = table.refused("declare_judges", by="ann", decision=stale)
    assert (problem["status"], problem["code"]) == (409, "decision_gone")


def test_validate_rolls_nothing_and_changes_nothing(table):
    def validate(**command):
        return table.call("POST", "/commands/validate", json=command).json()

    assert validate(type="cancel_race")["violations"][0]["rule"] == "broom.leg.finish"
    start_race(table)
    assert validate(type="resolve_race", decision=declare(table)) == {"legal": True, "violations": []}
    assert table.call("GET").json()["version"] == 5


def test_the_dice_follow_from_the_committed_seed_and_undo_does_not_rewind_them(table):
    first = run_race(table)
    undo(table, 6)
    second = table.do("resolve_race", decision=table.decision(None))
    assert table.call("GET").json()["dice_epochs"][0]["seed"] is None
    [epoch] = table.call("POST", "/close").json()["dice_epochs"]
    assert sha256(epoch["seed"].encode()).hexdigest() == epoch["commitment"]
    for event in (first, second):
        block = sha256(f"{epoch['seed']}:{event['version']}:0".encode()).digest()
        faces = [int.from_bytes(block[at : at + 4]) % 6 + 1 for at in range(0, 32, 4)]
        assert ([roll["face"] for roll in event["rolls"][:8]], event["dice_source"]) == (faces, "server")


@pytest.mark.parametrize(("setting", "allowed"), [("nobody", []), ("gm", ["gm"]), ("players", ["gm", "ann"])])
def test_who_may_supply_dice(client, setting, allowed):
    table = Table(client, "broom-raid", ["ann"], supplied_dice=setting)
    assert [seat for seat in ("gm", "ann") if table.send("note", seat, [], text="x").is_success] == allowed


def test_supplied_dice_are_asked_for_and_marked(table):
    start_race(table)
    decision = declare(table)
    assert table.refused("resolve_race", faces=[3, 4, 3], decision=decision)["needed"]["count"] == 1
    assert table.refused("resolve_race", faces=[3, 4] * 6, decision=decision)["code"] == "unused_faces"
    seeded = table.refused("resolve_race", decision=decision, dice={"seed": "mine"})
    assert "/dice/seed" in [error["pointer"] for error in seeded["errors"]]
    event = table.do("resolve_race", faces=[3, 4] * 5, decision=decision)
    assert (event["dice_source"], event["command"]["dice"]) == ("supplied", None)


def test_the_gm_corrects_any_value_in_the_open_log(table):
    table.do("add_team", **team("ember"))
    table.do("correct", changes=[{"op": "replace", "path": "/teams/0/pilot/luck", "value": 13}], reason="Typo.")
    assert table.state()["teams"][0]["pilot"]["luck"] == 13
    seen = table.events("ann")[1]
    assert (seen["summary"], seen["command"]) == ("The GM corrected the state. Typo.", None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"op": "replace", "path": "/teams/0/pilot_hp", "value": "many"}, "/teams/0/pilot_hp"),
        ({"op": "replace", "path": "/teams/0/pilot_hp", "value": 10**30}, "/changes/1/value"),
        ({"op": "replace", "path": "/teams/7/name", "value": "x"}, "/teams/7/name"),
        ({"op": "add", "path": "/teams/0/name/x/y", "value": "x"}, "/teams/0/name/x/y"),
        ({"op": "add", "path": "/x", "value": json.loads("[" * 190 + "]" * 190)}, "nest 16 deep"),
        ({"op": "add", "path": "/x", "value": {"k" * 1_100: 1}}, "keys of up to 40"),
        ({"op": "remove", "path": "/teams/0"}, "/race"),
    ],
)
def test_a_correction_that_would_break_the_game_is_refused_whole(table, change, cause):
    start_race(table)
    fine = {"op": "replace", "path": "/teams/0/partner_hp", "value": 1}
    assert cause in table.refused("correct", changes=[fine, change])["detail"]


def test_users_text_stays_text(table):
    text = "{text} '); DROP TABLE events; -- <b>\n2D6"
    event = table.do("note", text=text)
    assert (event["command"]["text"], event["summary"]) == (text, text.replace("\n", " "))
    assert table.refused("note", text="a\0b")["errors"][0]["pointer"] == "/text"


def test_the_log_is_paged_and_worded_for_each_reader(table, monkeypatch):
    run_race(table)

    def page(**params):
        found = table.call("GET", "/events", params=params).json()
        return [event["version"] for event in found["items"]], found["next_after"]

    assert [page(limit=4), page(after=4, limit=2), page(after=9)] == [([1, 2, 3, 4], 4), ([5, 6], None), ([], None)]
    assert table.call("GET", "/events", params={"limit": 1001}).json()["errors"][0]["pointer"] == "/query/limit"
    assert "割り当て" in table.call("GET", "/events", params={"lang": "ja"}).json()["items"][1]["summary"]
    monkeypatch.setattr(log, "_PAGE_BYTES", 1)
    assert page(after=2) == ([3], 3)


@pytest.mark.parametrize(
    ("limit", "size"), [("MAX_EVENTS", 1), ("MAX_STATE_BYTES", 300), ("MAX_EVENT_BYTES", 600), ("MAX_LOG_BYTES", 900)]
)
def test_a_full_session_refuses_commands_and_still_closes_and_exports(table, monkeypatch, limit, size):
    monkeypatch.setattr(limits, limit, size)
    table.do("note", text="fits")
    problem = table.refused("add_team", **team("ember"))
    assert (problem["status"], problem["code"]) == (409, "session_full")
    assert table.call("POST", "/close").is_success
    assert len(table.call("GET", "/export").json()["events"]) == 1


def test_seats_have_a_limit(table, monkeypatch):
    monkeypatch.setattr(seating, "MAX_SEATS", 3)
    assert table.call("POST", "/seats", json={"name": "x", "role": "player"}).json()["code"] == "session_full"
