"""A newcomer who follows the document, and one who skips ahead."""

import re

import pytest

from app.catalogue import MESSAGES, REDUCERS
from app.games import GAMES
from tests.support.sessions import Table


def operation(client, game):
    return client.get(f"/openapi/{game}.json").json()["paths"][f"/v1/{game}/sessions/{{id}}/commands"]["post"]


def examples(game):
    return {key: one["value"] for key, one in GAMES[game].guide.examples(REDUCERS[game].handlers).items()}


@pytest.mark.parametrize("game", GAMES)
def test_the_examples_send_every_command_in_order_and_each_is_accepted(client, game):
    table = Table(client, game, supplied_dice="gm")
    for key, body in examples(game).items():
        answer = table.call("POST", "/commands", json=body)
        assert answer.status_code == 200, f"{key}: {answer.text}\nawaiting: {table.state()['awaiting']}"
        # Left to the server, a die could lead away from the next example.
        assert key == "roll" or "dice" in body or not answer.json()["rolls"], f"{key} needs faces"
    assert {event["type"] for event in table.events()} == REDUCERS[game].handlers.keys()


@pytest.mark.parametrize("game", GAMES)
def test_the_route_lists_them_in_that_order_and_they_begin_with_its_recipe(client, game):
    described = operation(client, game)
    listed = [one["value"] for one in described["requestBody"]["content"]["application/json"]["examples"].values()]
    assert listed == list(examples(game).values())
    recipe = re.findall(r"`(\w+)`", GAMES[game].guide.recipe)
    assert GAMES[game].guide.recipe in described["description"]
    opening = iter(body["type"] for body in listed[:12])
    assert all(type in opening for type in recipe)


@pytest.mark.parametrize(
    ("game", "sent", "skipping_to", "first"),
    [
        ("dx3", 0, "start_scene", "add_character"),
        ("dx3", 2, "start_battle", "start_scene"),
        ("dx3", 2, "attack", "start_scene enter_scene"),
        ("dx3", 3, "end_battle", "start_battle"),
        ("dx3", 4, "react", "attack"),
        ("dx3", 4, "backtrack", "start_backtrack"),
        ("yggdrasill", 1, "attack", "add_character"),
        ("yggdrasill", 2, "roll_initiative", "start_battle"),
        ("yggdrasill", 4, "attack", "roll_initiative"),
        ("yggdrasill", 5, "react", "attack"),
        ("kakuseihen", 1, "attack", "add_character"),
        ("kakuseihen", 2, "attack", "start_battle"),
        ("kakuseihen", 2, "start_round", "start_battle"),
        ("kakuseihen", 4, "attack", "start_round end_turn"),
        ("broom-raid", 0, "make_judge", "add_team"),
        ("broom-raid", 1, "start_race", "add_course"),
        ("broom-raid", 2, "declare_leg", "start_race"),
        ("broom-raid", 2, "cancel_race", "start_race"),
        ("broom-raid", 3, "resolve_round", "declare_leg"),
    ],
)
def test_a_command_that_comes_too_early_is_told_what_to_send_first(client, game, sent, skipping_to, first):
    table, bodies = Table(client, game), examples(game)
    for body in list(bodies.values())[:sent]:
        assert table.call("POST", "/commands", json=body).is_success
    for language in ("en", "ja"):
        problem = table.call("POST", "/commands", json=bodies[skipping_to], params={"lang": language}).json()
        assert problem.get("send_first") == first.split(), problem
        assert all(command in problem["detail"] for command in first.split())


def test_other_refusals_get_no_advice_and_a_missing_token_says_where_one_comes_from(client):
    table = Table(client, "dx3")
    first, again = (table.call("POST", "/commands", json=examples("dx3")["add_character"]) for _ in range(2))
    assert (first.status_code, again.status_code) == (200, 422)
    assert "send_first" not in again.json()
    assert "gm_token" in client.get(table.url).json()["detail"]


@pytest.mark.parametrize("game", GAMES)
def test_the_advice_names_real_commands_and_messages(game):
    guide = GAMES[game].guide
    answers = {answer for listed in guide.asks.values() for answer in listed}
    assert {*guide.adds, *guide.asks, *guide.clears, *answers} <= REDUCERS[game].handlers.keys()
    assert {key for keys in guide.clears.values() for key in keys} <= MESSAGES.keys()
