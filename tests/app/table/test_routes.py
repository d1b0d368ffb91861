"""The page's address, and the small routes that a screen needs."""

import re

import pytest

from app.games import GAMES
from tests.support.sessions import Table


def test_the_page_is_served_under_the_playgrounds_policy(client):
    page, playground = client.get("/table"), client.get("/")
    assert "table/main.js" in page.text
    assert page.headers["content-security-policy"] == playground.headers["content-security-policy"]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_sample_cast(client, game):
    assert client.get(f"/playground/samples/{game}.json").json()["commands"]


@pytest.mark.parametrize("game", GAMES)
def test_terms_are_whole_words_in_both_languages(client, game):
    english, japanese = (client.get(f"/v1/{game}/terms", params={"lang": lang}).json() for lang in ("en", "ja"))
    for kind in ("terms", "purposes"):
        assert english[kind].keys() == japanese[kind].keys() != set()
        assert [word for word in japanese[kind].values() if re.search("[{}_]", word)] == []


def test_terms_name_values_statuses_and_dice(client):
    words = client.get("/v1/dx3/terms", params={"lang": "ja"}).json()
    assert (words["terms"]["melee"], words["terms"]["status.pressure"]) == ("白兵", "重圧")
    assert words["purposes"]["damage"] == "ダメージ"


def test_a_qr_code_is_a_square_with_three_finders(client):
    rows = client.post("/v1/qr-codes", json={"text": "http://192.168.1.20:8000/table#join=" + "a" * 64}).json()["rows"]
    finder = ["1111111", "1000001", "1011101", "1011101", "1011101", "1000001", "1111111"]
    assert {len(row) for row in rows} == {len(rows)}
    assert [row[:7] for row in rows[:7]] == [row[-7:] for row in rows[:7]] == [row[:7] for row in rows[-7:]] == finder


@pytest.mark.parametrize(("text", "status"), [("🎲" * 300, 200), ("a" * 301, 422), ("", 422)])
def test_a_qr_codes_text_is_bounded(client, text, status):
    assert client.post("/v1/qr-codes", json={"text": text}).status_code == status


def test_any_seat_sees_names_and_roles_and_nothing_more(client):
    table = Table(client, "broom-raid")
    url, gm = f"/v1/broom-raid/sessions/{table.id}", {"Authorization": f"Bearer {table.tokens['gm']}"}
    seat = client.post(
        f"{url}/seats", json={"name": "見物人", "role": "spectator", "external_id": "x"}, headers=gm
    ).json()
    roster = client.get(f"{url}/roster", headers={"Authorization": f"Bearer {seat['token']}"}).json()["items"]
    assert (roster[0]["role"], roster[-1]) == ("gm", {"id": seat["id"], "name": "見物人", "role": "spectator"})
    assert client.get(f"{url}/roster").status_code == 401
