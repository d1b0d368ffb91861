"""The test that types cannot make: change what a seat must not know, and require that it receives the same bytes.

A game says what is hidden as pointers into its stored state, independently of the marks that are under test.
"""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase
from unittest.mock import patch

import jsonpatch
from jsonpointer import resolve_pointer
from pydantic_core import from_json, to_json

from app.catalogue import REDUCERS
from app.http.parsing import leaves, parse
from app.http.problems import Failure, from_rules
from app.sessions.options import worded
from app.sessions.records import seen_by
from app.sessions.reducer import Reducer
from rules.core.dice import SeededDice
from rules.core.errors import RulesError
from rules.core.referee import Referee, Remark
from rules.core.wording import say
from tests.support.random_play import GM, PLAYERS, SEATS, VOICES


class Leak(AssertionError):
    pass


def assert_secrets_kept(game, setup, propose, hidden, disclosures, seed, commands=120, house_rules=None):
    """Random play as in `play_randomly`, each command also on a twin state. Gives the comparisons, counted by type.

    `game` is an id, or a reducer from `leaking`. `hidden(state, seat_id)` yields pointers to what that seat must not
    learn from this stored state. `disclosures` are patterns, such as `/view/characters/*/downed` or
    `/event/result/hits/*/hit`, for what the rules do tell: twins that differ there have rightly parted. One such
    as `/stored/teams/*` lets a command show those stored values, but only as `hidden` stops yielding them.
    """
    reducer, rng, compared = REDUCERS.get(game, game), random.Random(seed), Counter()
    state = reducer.play.start(parse(to_json(house_rules or {}), reducer.house_rules_type))
    for version, body in enumerate(setup, 1):
        state, _ = _observe(reducer, state, body, GM, GM, version, seed)
        assert state is not None, f"the set-up was refused: {body}"
    for version in range(len(setup) + 1, len(setup) + commands + 1):
        body = propose(from_json(to_json(reducer.play.view(state, GM))), rng)
        watcher = rng.choice(SEATS[1:])
        twin = _twin(reducer, state, hidden, watcher, rng)
        with_options = rng.random() < 0.25
        if twin:
            seen, twin_seen = (_before(reducer, one, watcher, with_options) for one in (state, twin))
            # No disclosure excuses a hidden value that stands in the view itself.
            for pointer in hidden(from_json(reducer.dump(state)), watcher.id):
                _same(*(resolve_pointer(one["view"], pointer, None) for one in (seen, twin_seen)), (), pointer)
            twin = twin if _same(seen, twin_seen, disclosures) else None
        for sender in (watcher if watcher in PLAYERS else rng.choice(PLAYERS), GM):
            after, seen = _observe(reducer, state, body, sender, watcher, version, seed)
            if twin:
                twin_after, twin_seen = _observe(reducer, twin, body, sender, watcher, version, seed)
                outcomes = filter(None, (after, twin_after))
                shown = any(_is_shown(reducer, hidden, disclosures, watcher, state, twin, one) for one in outcomes)
                if not shown and (sender == watcher or (after and twin_after)):
                    compared[body["type"]] += _same(seen, twin_seen, disclosures, body)
            if after:
                state = after
                break
    assert compared.total() >= commands // 4, f"too few twins could be compared: {compared}"
    return compared


def leaking(game, number):
    """The game with a planted leak: every command tells the table whether `number(state)` is odd."""
    sound = REDUCERS.get(game, game)

    def leaky(handler):
        def apply(state, command, seat, ref):
            outcome = handler.apply(state, command, seat, ref)
            with suppress(LookupError, StopIteration):  # During the set-up there may be no such number yet.
                ref.steps.append(Remark(say("term/plain", text=number(outcome.state) % 2), None))
            return outcome

        apply.__annotations__ = handler.apply.__annotations__
        return replace(handler, apply=apply)

    play = replace(sound.play, handlers=[leaky(handler) for handler in sound.play.handlers])
    return Reducer(
        sound.game, play, [handler for type, handler in sound.handlers.items() if type == "roll"], sound.notation
    )


def _twin(reducer, state, hidden, seat, rng):
    """The state with a few hidden values changed, if that is one that the game can play on."""
    stored = from_json(reducer.dump(state))
    secrets = [
        (pointer + below, value)
        for pointer in hidden(stored, seat.id)
        for below, value in leaves(resolve_pointer(stored, pointer))
        if isinstance(value, int) or (pointer + below).endswith("/name")
    ]
    for _ in range(4 if secrets else 0):
        changes = [_change(*secret, rng) for secret in rng.sample(secrets, min(len(secrets), rng.choice([1, 3, 8])))]
        items = [found[0] for one in changes if (found := re.match(r".*/\d+(?=/)", one["path"]))]
        inside = [item for item in items if any(item.startswith(f"{root}/") for root in hidden(stored, seat.id))]
        if inside and rng.random() < 0.25:
            changes.append({"op": "remove", "path": rng.choice(inside)})
        try:
            return reducer.admit(to_json(jsonpatch.apply_patch(stored, changes)))
        except Failure:
            continue
    return None


def _is_shown(reducer, hidden, disclosures, seat, *states):
    """Whether a value in which the twins differed has rightly come out of hiding."""
    if not (patterns := [one.removeprefix("/stored") for one in disclosures if one.startswith("/stored/")]):
        return False
    state, twin, after = (from_json(reducer.dump(one)) for one in states)
    still = tuple(f"{pointer}/" for pointer in hidden(after, seat.id))
    out = [pointer for pointer in _differing(state, twin) if not f"{pointer}/".startswith(still)]
    return any(fnmatchcase(pointer, pattern) for pointer in out for pattern in patterns)


def _differing(one, other):
    """Both values, by each pointer at which they differ."""
    first, second = dict(leaves(one)), dict(leaves(other))
    pointers = [pointer for pointer in {**first, **second} if first.get(pointer, ...) != second.get(pointer, ...)]
    return {pointer: (first.get(pointer), second.get(pointer)) for pointer in pointers}


def _change(pointer, value, rng):
    if isinstance(value, bool):
        changed = not value
    elif isinstance(value, int):
        changed = rng.choice([value + 1, value + 3, max(0, value - 1), 0, value + 17])
    else:
        changed = value and value + "x"
    return {"op": "replace", "path": pointer, "value": changed}


def _before(reducer, state, seat, with_options):
    seen = {"view": from_json(to_json(reducer.play.view(state, seat)))}
    if with_options:
        menu = reducer.menu(state, seat, VOICES)
        seen["options"] = worded(menu, menu.options(), VOICES[0])
    return seen


def _observe(reducer, state, body, sender, watcher, version, seed):
    """The next state, or None after a refusal, and all that the watcher receives."""
    seen = {}
    try:
        command = parse(to_json(body), reducer.command_type)
        if sender == watcher:
            seen["violations"] = [VOICES[0](one.text) for one in reducer.violations(state, command, sender)]
        with _dice_by_audience(f"{seed}:{version}", watcher):
            applied = reducer.apply(state, command, sender, version, None)
    except (RulesError, Failure) as error:
        failure = error if isinstance(error, Failure) else from_rules(error)
        return None, seen | {"problem": from_json(failure.response(VOICES[0]).body)}
    english, japanese = ({**seen_by(watcher, applied.record, voice), "at": ""} for voice in VOICES)
    view = from_json(to_json(reducer.play.view(applied.state, watcher)))
    return applied.state, seen | {"event": english, "japanese": japanese.get("summary"), "view": view}


def _dice_by_audience(seed, watcher):
    """The dice that the watcher sees have a stream of their own, so they do not shift with the number of hidden ones."""
    streams, roll = {seen: SeededDice(f"{seed}:{seen}") for seen in (True, False)}, Referee.roll

    def from_own_stream(ref, count, sides, purpose):
        ref.dice = streams[ref.audience is None or watcher.id in ref.audience]
        return roll(ref, count, sides, purpose)

    return patch.object(Referee, "roll", from_own_stream)


def _same(seen, twin_seen, disclosures, body=None):
    """True for the same bytes, False where a disclosure differs, and otherwise a leak."""
    if to_json(seen) == to_json(twin_seen):
        return True
    differing = _differing(seen, twin_seen)
    if any(fnmatchcase(pointer, pattern) for pointer in differing for pattern in disclosures):
        return False
    shown = dict(list(differing.items())[:8])
    raise Leak(f"hidden values showed, on {body}: {json.dumps(shown, ensure_ascii=False, indent=1)}")
