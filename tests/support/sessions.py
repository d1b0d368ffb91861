"""Sitting at a session over HTTP."""

import json
from contextlib import contextmanager

import jsonpatch


class Table:
    """A new session. Seats are known by name: `gm`, and the players named here."""

    def __init__(self, client, game, players=(), **settings):
        self.client, self.game = client, game
        made = client.post(f"/v1/{game}/sessions", json={"name": "Test table", "supplied_dice": "players", **settings})
        assert made.status_code == 201, made.text
        self.id = made.json()["id"]
        self.url = f"/v1/{game}/sessions/{self.id}"
        self.tokens = {"gm": made.json()["gm_token"]}
        self.seats = {}
        for name in players:
            self.seat(name)

    def seat(self, name, role="player"):
        made = self.call("POST", "/seats", json={"name": name, "role": role})
        assert made.status_code == 201, made.text
        self.seats[name], self.tokens[name] = made.json()["id"], made.json()["token"]

    def call(self, method, path="", by="gm", headers=None, **options):
        headers = {"Authorization": f"Bearer {self.tokens[by]}", **(headers or {})}
        return self.client.request(method, self.url + path, headers=headers, **options)

    def send(self, type, /, by="gm", faces=None, **fields):
        dice = {} if faces is None else {"dice": {"faces": faces}}
        return self.call("POST", "/commands", by, json={"type": type, **fields, **dice})

    def do(self, type, /, by="gm", faces=None, **fields):
        """Send a command that must succeed, and give its event."""
        answer = self.send(type, by, faces, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def refused(self, type, /, by="gm", faces=None, **fields):
        """Send a command that must be refused and change nothing, and give the problem."""
        before = self.call("GET").json()
        answer = self.send(type, by, faces, **fields)
        assert 400 <= answer.status_code < 500, answer.text
        assert self.call("GET").json() == before
        return answer.json()

    def follow(self, by="gm", headers=None, client=None, **params):
        headers = {"Authorization": f"Bearer {self.tokens[by]}", **(headers or {})}
        return following(client or self.client, self.url, headers=headers, params=params)

    def state(self, by="gm"):
        return self.call("GET", by=by).json()["state"]

    def decision(self, actor):
        """The id of the first decision that waits on this character or team."""
        return next(decision["id"] for decision in self.state()["awaiting"] if decision["actor"] == actor)

    def events(self, by="gm"):
        return self.call("GET", "/events", by, params={"limit": 1000}).json()["items"]


def patched(state, event):
    return jsonpatch.apply_patch(state, event["patch"])


@contextmanager
def following(client, url, **options):
    """An open stream, as an iterator of its messages: an event, or `{"end": reason}`. Needs a real server."""

    def messages(lines):
        fields = {}
        for line in lines:
            if line:
                name, _, value = line.partition(": ")
                fields[name] = value
                continue
            if fields.get("event") == "end":
                yield {"end": json.loads(fields["data"])["reason"]}
            elif "data" in fields:
                event = json.loads(fields["data"])
                assert fields["id"] == str(event["version"])
                yield event
            fields = {}

    with client.stream("GET", url + "/stream", **options) as answer:
        assert answer.status_code == 200, answer.read()
        yield messages(answer.iter_lines())
