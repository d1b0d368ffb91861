"""What every game's options and lines must keep to, in seeded random play."""

import random
import re
from collections import Counter

from pydantic_core import from_json, to_json

from app.catalogue import REDUCERS
from app.http.parsing import leaves, parse
from app.http.problems import Failure
from app.sessions.options import worded
from app.sessions.records import seen_by
from rules.core.dice import SeededDice
from rules.core.errors import RulesError
from tests.support.random_play import GM, PLAYERS, VOICES

# Dice notation and the games' own abbreviations are not ids.
_ID_LIKE = re.compile(r"(?<![A-Za-z0-9])[a-z][a-z_]{2,}(?![A-Za-z0-9])")


class OptionsTable:
    def __init__(self, game, setup, seed, house_rules=None):
        self.reducer, self.seed, self.version = REDUCERS.get(game, game), seed, 0
        self.state = self.reducer.play.start(parse(to_json(house_rules or {}), self.reducer.house_rules_type))
        self.names = {word for at, text in leaves(setup) if at.endswith("name") for word in _ID_LIKE.findall(str(text))}
        self.records = []
        for body in setup:
            self.send(self.parsed(body), GM)

    def parsed(self, body):
        return parse(to_json(body), self.reducer.command_type)

    def view(self, seat=GM):
        return from_json(to_json(self.reducer.play.view(self.state, seat)))

    def tried(self, command, seat):
        return self.reducer.apply(
            self.state, command, seat, self.version + 1, SeededDice(f"{self.seed}:{self.version}")
        )

    def send(self, command, seat):
        applied = self.tried(command, seat)
        self.state, self.version = applied.state, self.version + 1
        self.records.append(applied.record)

    def options(self, seat, voice=VOICES[1]):
        menu = self.reducer.menu(self.state, seat, VOICES)
        return worded(menu, menu.options(), voice)

    def typed(self, text, seat):
        """The command that a line gives."""
        return self.reducer.menu(self.state, seat, VOICES).read(text).command

    def check_options(self, seat, rng, sample=6):
        """An awaited seat has an option. A listed command is accepted, and its line gives it."""
        options = self.options(seat, rng.choice(VOICES))
        assert len({option["id"] for option in options}) == len(options)
        view = self.view(seat)
        mine = {one["id"] for one in view[self.reducer.play.cast_field] if seat.controls(one["seat"])}
        for decision in view["awaiting"]:
            if seat.is_gm or decision["actor"] in mine:
                answers = [
                    o
                    for o in options
                    if o["actor"] == decision["actor"] and o["command"]["type"] in decision["commands"]
                ]
                assert answers, f"{seat.id} is awaited and has no option: {decision}"
        for option in rng.sample(options, min(sample, len(options))):
            command = self.parsed(option["command"])
            self.tried(command, seat)
            assert self.typed(option["line"], seat) == command, f"another command comes of {option['line']!r}"
            assert option["id"].isascii() and len(option["id"]) <= 64
        return options

    def assert_no_ids_in_japanese(self):
        """In the log so far and in today's options, from the GM's seat and a player's. Users' own names aside."""
        texts = []
        for seat in (GM, PLAYERS[0]):
            for event in (seen_by(seat, record, VOICES[1]) for record in self.records):
                texts += [event.get("summary", ""), *(step["text"] for step in event.get("steps", ()))]
            texts += [text for at, text in leaves(self.options(seat)) if at.endswith(("/label", "/preview/text"))]
        found = {word: text for text in texts for word in _ID_LIKE.findall(text) if word not in self.names}
        assert not found, f"ids in Japanese text: {found}"


def assert_options_sound(game, setup, propose, seed, commands=60, uncovered=(), house_rules=None):
    """Random play as in `play_randomly`, checking options at every step. Gives the covered commands, by type.

    Every proposal that is legal must be some option with its slots changed. `uncovered` names the set-up commands
    that need no option, and as `type/field` the fields that none need offer, such as a GM's overrides.
    """
    table, rng, covered = OptionsTable(game, setup, seed, house_rules), random.Random(seed), Counter()
    uncovered = {"note", "roll", "correct", "assign", "*/secret", "*/client_ref", "*/dice", "*/decision", *uncovered}
    for _ in range(commands):
        body, player = propose(table.view(), rng), rng.choice(PLAYERS)
        for seat in (player, GM):
            try:
                command = table.parsed(body)
                table.tried(command, seat)
            except (RulesError, Failure):
                continue
            options = table.check_options(seat, rng)
            if command.type not in uncovered:
                assert any(_covers(table, one, command, uncovered) for one in options), f"no option covers {body}"
                covered[command.type] += 1
            table.send(command, seat)
            break
        else:
            table.check_options(player, rng, sample=2)
    return covered


def _covers(table, option, command, uncovered):
    if option["command"]["type"] != command.type:
        return False
    offered, wanted = (from_json(to_json(one)) for one in (table.parsed(option["command"]), command))
    free = {slot["pointer"].split("/")[1] for slot in option["slots"]}
    return all(
        offered[name] == value or name in free or {f"{command.type}/{name}", f"*/{name}"} & uncovered
        for name, value in wanted.items()
    )


def play_by_options(game, setup, finished, seed, limit=1500, avoid=(), house_rules=None):
    """Players who know only options play until `finished(the GM's view)`. Gives the table.

    `avoid` names the types of command that would only undo or stall play, such as calling off a race.
    """
    table, rng = OptionsTable(game, setup, seed, house_rules), random.Random(seed)
    weights = {"answer": 30, "action": 10, "check": 0.1, "other": 1, "gm": 3}
    while not finished(table.view()):
        assert table.version < limit, f"play did not finish: {table.view()['awaiting']}"
        for seat in (*rng.sample(PLAYERS, 2), GM):
            options = [one for one in table.options(seat) if one["command"]["type"] not in ("adjust", *avoid)]
            if seat.is_gm or (any(one["group"] in ("answer", "action") for one in options) and rng.random() < 0.8):
                assert options, f"nobody can do anything: {table.view()['awaiting']}"
                option = rng.choices(options, [weights[one["group"]] for one in options])[0]
                table.send(table.typed(option["line"], seat), seat)
                break
    return table
