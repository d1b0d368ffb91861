"""A character's view is reused only while nothing that went into it has changed."""

import random
from dataclasses import replace
from typing import Annotated

from rules.core.model import model
from rules.core.play import GM, SPECTATOR, Piece, Public, Seat, Viewer, Who, controller_of
from rules.core.play.projection import Projection
from rules.core.play.sights import look


@model
class Runner(Piece):
    speed: Public[int] = 1
    chasing: Public[Who | None] = None
    plan: Annotated[str | None, controller_of("id")] = "sprint"


@model
class RaceState:
    runners: Public[tuple[Runner, ...]]
    lap: Public[int] = 0
    weather: Public[str] = "dry"

    def __getitem__(self, id):
        return next(runner for runner in self.runners if runner.id == id)


def distance(runner: Runner, state: RaceState) -> Public[int]:
    return runner.speed * state.lap


def gap(runner: Runner, state: RaceState) -> Public[int]:
    return state[runner.chasing].speed - runner.speed if runner.chasing else 0


PROJECT = Projection(RaceState, [distance, gap])
START = RaceState(runners=tuple(Runner(id=id, name=id) for id in "abc"))


def sight(state, seat=SPECTATOR, earlier=None):
    return look(PROJECT, state, state.runners, seat, earlier)


def test_only_what_a_change_reaches_is_made_anew():
    first = sight(START)
    wet = sight(replace(START, weather="wet"), earlier=first)
    assert all(old is new for old, new in zip(first.view.runners, wet.view.runners, strict=True))
    assert [one.distance for one in sight(replace(START, lap=3), earlier=first).view.runners] == [3, 3, 3]


def test_a_reused_view_equals_a_fresh_one_after_any_change():
    rng, state = random.Random(7), START
    sights = dict.fromkeys([GM, SPECTATOR, Seat("ann", "player")])
    choices = {"speed": [1, 2], "chasing": [None, *"abc"], "seat": [None, "ann", "bo"], "unseen": [False, True]}
    for _ in range(500):
        changed, (field, values) = rng.choice(state.runners), rng.choice(list(choices.items()))
        runners = [replace(one, **{field: rng.choice(values)}) if one is changed else one for one in state.runners]
        state = replace(state, runners=tuple(runners), lap=state.lap + (rng.random() < 0.1))
        for seat, earlier in sights.items():
            fresh, sights[seat] = Viewer(seat, state, state.runners), sight(state, seat, earlier)
            assert (sights[seat].view, sights[seat].insiders) == (PROJECT(state, fresh), fresh.insiders)
