"""The property test that every game's sessions must pass.

It drives the engine's own reducer and filter, without HTTP or a database, so that thousands of commands are quick.
"""

import json
import random
import re
from collections import Counter

import jsonpatch
from pydantic_core import from_json, to_json

from app.catalogue import MESSAGES, REDUCERS
from app.http.parsing import adapter, leaves, parse
from app.http.problems import Failure, from_rules
from app.sessions.records import EventRecord, seen_by
from rules.core.dice import SeededDice
from rules.core.errors import Refused, RulesError
from rules.core.play import Seat
from rules.core.wording import Speaker

GM = Seat("gm", "gm")
PLAYERS = [Seat("p1", "player"), Seat("p2", "player")]
SEATS = [GM, *PLAYERS, Seat("watcher", "spectator")]
VOICES = [Speaker(MESSAGES, "en"), Speaker(MESSAGES, "ja")]


def play_randomly(game, setup, propose, secrets, seed, commands=150, house_rules=None):
    """Send `setup` as the GM, then proposals from random seats. Gives the accepted commands, counted by type.

    `propose(state, rng)` makes a command from the GM's view. `secrets` must never reach a player.
    """
    table, rng = RandomTable(REDUCERS[game], secrets, seed, house_rules or {}), random.Random(seed)
    for command in setup:
        assert table.send(command, GM), f"the set-up was refused: {command}: {table.last_problem}"
    for _ in range(commands):
        command = propose(table.views[GM], rng)
        if not table.send(command, rng.choice(PLAYERS)):
            table.send(command, GM)
        if rng.random() < 0.05:
            table.detour(propose, rng)
    return table.accepted


class RandomTable:
    def __init__(self, reducer, secrets, seed, house_rules):
        self.reducer, self.seed = reducer, seed
        self.secrets = [re.compile(rf"(?<![\d.]){s}(?!\d)" if isinstance(s, int) else re.escape(s)) for s in secrets]
        self.state = reducer.play.start(parse(to_json(house_rules), reducer.house_rules_type))
        self.views = {seat: self.view(seat) for seat in SEATS}
        self.version, self.standing, self.accepted = 0, [], Counter()
        self.corrected, self.last_problem = False, None

    def view(self, seat):
        return from_json(to_json(self.reducer.play.view(self.state, seat)))

    def send(self, body, seat):
        """Whether the command was accepted. Either way, every property is checked."""
        reducer, before = self.reducer, self.reducer.dump(self.state)
        # Saving and loading changes nothing: the outcome from the reloaded state is checked against this one below.
        loaded, legal = reducer.load(before), None
        dice = f"{self.seed}:{self.version + 1}"
        try:
            command = parse(to_json(body), reducer.command_type)
            legal = not reducer.violations(self.state, command, seat)
            applied = reducer.apply(self.state, command, seat, self.version + 1, SeededDice(dice))
        except (RulesError, Failure) as error:
            assert not (legal and isinstance(error, Refused)), f"refused after a die was rolled: {body}"
            assert reducer.dump(self.state) == before, f"a refusal changed the state: {body}"
            failure = error if isinstance(error, Failure) else from_rules(error)
            self.last_problem = [failure.response(voice).body.decode() for voice in VOICES]
            self.keeps_secrets(seat, self.last_problem, sent=body)
            return False
        assert legal, f"validate refused what was then applied: {body}"
        assert reducer.apply(loaded, command, seat, self.version + 1, SeededDice(dice)).state == applied.state, body
        self.standing.append((self.state, applied))
        self.advance(applied)
        if not self.corrected:
            self.accepted[command.type] += 1
        if random.Random(dice).random() < 0.15:
            self.undo()
            self.standing.append((self.state, applied))
            self.advance(applied)
        return True

    def undo(self):
        earlier, applied = self.standing.pop()
        self.advance(self.reducer.undo(self.state, applied.record, applied.reverse, GM, self.version + 1))
        assert self.state == earlier, "undo did not restore the earlier state"

    def advance(self, applied):
        reducer = self.reducer
        self.state, self.version = applied.state, self.version + 1
        assert reducer.admit(reducer.stored_text(self.state)) == self.state, "saving and loading changed the state"
        record = parse(applied.record, EventRecord)
        assert any(summary.audience is None for summary in record.summaries), f"no public summary: {record.type}"
        for seat in SEATS:
            events = [seen_by(seat, applied.record, voice) for voice in VOICES]
            self.views[seat] = jsonpatch.apply_patch(self.views[seat], events[0]["patch"], in_place=True)
            assert self.views[seat] == self.view(seat), f"{seat.id}'s patches do not rebuild its view: {record.type}"
            for event in events:
                texts = [event.get("summary"), *(step["text"] for step in event.get("steps", ()))]
                assert not any(text in MESSAGES or text in keys_of(record) for text in texts), f"unworded: {texts}"
            self.keeps_secrets(seat, [{**event, "at": ""} for event in events], self.views[seat])
        self.matches_its_types(record)

    def matches_its_types(self, record):
        reducer, seen = self.reducer, self.views[GM]
        view = reducer.play.view(self.state, GM)
        assert adapter(reducer.view_type).dump_python(view, mode="json", warnings="error") == seen
        assert covers(seen, from_json(reducer.dump(self.state))), "the GM's view lacks a stored value at its path"
        for result in (record.result, record.shown):
            if result not in (None, True):
                adapter(reducer.handlers[record.type].result).validate_json(to_json(result), strict=True)

    def keeps_secrets(self, seat, *received, sent=None):
        """An error may echo what its sender wrote, and a correction may move a secret into the open."""
        if not seat.is_gm and not self.corrected:
            text, own = json.dumps(received, ensure_ascii=False), json.dumps(sent, ensure_ascii=False)
            for secret in self.secrets:
                found = secret.search(text)
                assert not found or secret.search(own), (
                    f"{seat.id} got {text[max(0, found.start() - 200) : found.end()]}"
                )

    def detour(self, propose, rng):
        """Whatever correction is accepted, play goes on from it; then all of it is undone."""
        depth, self.corrected = len(self.standing), True
        stored = list(leaves(from_json(self.reducer.dump(self.state))))
        path, value = rng.choice(stored)
        items = [path[: found.end()] for found in re.finditer(r"/\d+", path)]
        if items and rng.random() < 0.4:
            change = {"op": "remove", "path": rng.choice(items)}
        else:
            others = [-1, 0, 1, 200] if type(value) is int else [None, not value, "unheard-of", rng.choice(stored)[1]]
            change = {"op": "replace", "path": path, "value": rng.choice(others)}
        if self.send({"type": "correct", "changes": [change]}, GM):
            for _ in range(4):
                try:
                    command = propose(self.views[GM], rng)
                except (LookupError, StopIteration, ValueError, TypeError):
                    break  # The proposer may count on what the correction took away.
                self.send(command, GM)
        while len(self.standing) > depth:
            self.undo()
        self.corrected = False


def keys_of(record):
    return {phrase.key for phrase in (*record.steps, *record.summaries)}


def covers(view, stored):
    if isinstance(stored, dict):
        return isinstance(view, dict) and all(key in view and covers(view[key], stored[key]) for key in stored)
    if isinstance(stored, list):
        return isinstance(view, list) and len(view) == len(stored) and all(map(covers, view, stored))
    return view == stored
