"""Tokens, roles and seats."""

from tests.app.sessions.racing import start_race, team
from tests.support.servers import in_process
from tests.support.sessions import Table


def test_a_wrong_token_and_a_missing_session_read_alike(client, table):
    other = Table(client, "broom-raid")
    theirs, ours = ({"Authorization": f"Bearer {t.tokens['gm']}"} for t in (other, table))
    answers = [
        client.get(table.url),
        client.get(table.url, headers=theirs),
        client.get("/v1/broom-raid/sessions/" + "0" * 32, headers=ours),
        client.get("/v1/broom-raid/sessions/%00", headers=ours),
        client.get(f"/v1/kakuseihen/sessions/{table.id}", headers=ours),
        client.post(table.url + "/commands", headers=theirs, content=b"not json"),
    ]
    assert {(answer.status_code, answer.text) for answer in answers} == {(401, answers[0].text)}
    assert answers[0].headers["www-authenticate"] == "Bearer"


def test_the_state_comes_with_its_version_and_is_never_cached(table):
    table.do("note", text="hello")
    answer = table.call("GET", by="ann")
    assert (answer.headers["etag"], answer.headers["cache-control"]) == ('"1"', "no-store")
    assert (
        answer.json().items() >= {"version": 1, "closed": False, "seat": table.seats["ann"], "role": "player"}.items()
    )


def test_a_player_cannot_do_the_gms_work(table):
    start_race(table)
    seat = table.seats["bob"]
    routes = ["GET /seats", "POST /seats", f"DELETE /seats/{seat}", f"POST /seats/{seat}/token", "POST /undo"]
    for route in [*routes, "GET /export", "POST /close", "DELETE "]:
        assert table.call(*route.split(" "), by="ann", json={}).status_code == 403, route
    assert table.refused("add_team", by="ann", **team("gale"))["code"] == "forbidden"
    assert table.refused("assign", by="bob", actor="ember", seat=seat)["code"] == "forbidden"
    assert table.refused("declare_judges", by="bob", decision=table.decision("ember"))["code"] == "forbidden"


def test_a_spectator_only_reads(table):
    table.seat("eve", "spectator")
    table.do("add_team", **team("ember"))
    assert table.refused("note", by="eve", text="boo")["code"] == "forbidden"
    assert table.refused("assign", actor="ember", seat=table.seats["eve"])["errors"][0]["pointer"] == "/seat"
    assert len(table.events("eve")) == 1


def test_a_bot_acts_with_exactly_a_seats_rights_and_view(table):
    table.do("note", text="for the GM", secret=True)
    as_ann = {"Saitei-Seat": table.seats["ann"]}
    assert table.call("GET", "/events", headers=as_ann).json()["items"] == table.events("ann")
    assert table.call("GET", "/export", headers=as_ann).status_code == 403
    sent = table.call("POST", "/commands", headers=as_ann, json={"type": "note", "text": "hi"})
    assert sent.json()["seat"] == table.seats["ann"]
    assert table.call("GET", by="bob", headers=as_ann).status_code == 403
    for unknown in ("nobody", ""):
        assert table.call("GET", headers={"Saitei-Seat": unknown}).status_code == 403


def test_seats_are_listed_renewed_and_removed_without_events(table):
    listed = table.call("GET", "/seats").json()["items"]
    assert listed[1] == {"id": table.seats["ann"], "name": "ann", "role": "player", "external_id": None}
    renewed = table.call("POST", f"/seats/{table.seats['ann']}/token").json()["token"]
    assert table.call("GET", by="ann").status_code == 401
    table.tokens["ann"] = renewed
    assert table.call("DELETE", f"/seats/{table.seats['bob']}").status_code == 204
    assert table.call("GET", by="bob").status_code == 401
    assert table.call("DELETE", f"/seats/{table.seats['bob']}").status_code == 404
    assert table.call("DELETE", f"/seats/{listed[0]['id']}").json()["code"] == "last_gm"
    assert table.call("GET", by="ann").json()["version"] == 0


def test_a_closed_session_is_read_only_and_a_deleted_one_is_gone(table):
    table.do("note", text="the end")
    assert table.call("POST", "/close").json()["closed"] is True
    assert table.refused("note", text="one more")["code"] == "session_closed"
    assert table.call("POST", "/undo", json={"version": 1}).json()["code"] == "session_closed"
    assert table.call("DELETE").status_code == 204
    assert table.call("GET").status_code == 401


def test_the_operators_key_guards_opening_and_importing(database):
    with in_process(database, create_key="sesame") as client:
        for path in ("/v1/broom-raid/sessions", "/v1/broom-raid/sessions/import"):
            assert client.post(path, json={"name": "x"}).status_code == 401
            assert client.post(path, json={"name": "x"}, headers={"Authorization": "Bearer no"}).status_code == 401
        made = client.post("/v1/broom-raid/sessions", json={"name": "x"}, headers={"Authorization": "Bearer sesame"})
        assert made.status_code == 201


def test_too_many_new_sessions_are_rate_limited_but_rolls_are_not(database):
    with in_process(database, sessions_per_minute=2) as client:
        answers = [client.post("/v1/broom-raid/sessions", json={"name": "x"}) for _ in range(3)]
        assert [answer.status_code for answer in answers] == [201, 201, 429]
        assert 1 <= int(answers[2].headers["retry-after"]) <= 60
        assert all(client.post("/v1/yggdrasill/checks", json={"value": 1}).is_success for _ in range(5))


def test_closing_and_deleting_heed_if_match(table):
    table.do("note", text="one")
    for route in ("POST /close", "DELETE "):
        assert table.call(*route.split(" "), headers={"If-Match": '"0"'}).json()["code"] == "stale_version"
        assert table.call(*route.split(" "), headers={"If-Match": '"1"'}).is_success


def test_a_malformed_request_learns_first_that_it_may_not_ask(table):
    table.tokens["stranger"] = "x"
    for by, status in (("stranger", 401), ("ann", 403), ("gm", 422)):
        for content in (b"", b"[]", b"[" * 50_000):
            assert table.call("POST", "/undo", by, content=content).status_code == status
    assert table.call("GET", "/events?limit=x", "stranger").status_code == 401
