"""Large JSON is read and written in steps, with the same result as in one."""

import json

import pytest
from pydantic_core import to_json

from app.http.parsing import ONE_STEP_BYTES, read_in_steps
from app.http.replies import STEP_ITEMS, json_in_steps
from tests.support.sessions import Table


@pytest.mark.parametrize("count", [0, STEP_ITEMS, STEP_ITEMS + 1, 3 * STEP_ITEMS])
def test_a_long_list_is_written_a_few_items_at_a_time(count, monkeypatch):
    document = {"text": "出目", "rolls": [{"face": n} for n in range(count)], "after": [None]}
    most = []

    def dump(value):
        most.append(to_json(value).count(b"face"))
        return to_json(value)

    monkeypatch.setattr("app.http.replies.to_json", dump)
    written = json_in_steps(document, "rolls")
    assert written.decode() == json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    assert max(most) <= STEP_ITEMS


def test_a_long_text_is_read_whole():
    document = {"throws": [{"faces": [n], "purpose": "出目", "odds": 0.5} for n in range(ONE_STEP_BYTES // 20)]}
    assert read_in_steps(to_json(document)) == document


def test_an_event_of_many_dice_is_the_same_in_its_answer_the_log_and_an_import(client):
    table = Table(client, "broom-raid")
    answer = table.send("roll", command="x12 1000U2[3]")
    assert (len(answer.json()["rolls"]), answer.headers["etag"]) == (12_000, '"1"')
    assert table.events() == [answer.json()]
    export = table.call("GET", "/export").content
    assert len(export) > ONE_STEP_BYTES
    assert client.post("/v1/broom-raid/sessions/import", content=export).status_code == 201


def test_a_large_form_is_decoded_or_refused_as_a_small_one_is(client):
    table = "\n".join(["表", "1D1000", *(f"{n}:{'あ' * 100}" for n in range(1, 1001))])
    assert client.post("/bcdice/v2/original_table", data={"table": table}).json()["text"].endswith("あ" * 100)
    assert client.post("/bcdice/v2/original_table", content=b"table=" + b"%FF" * 300_000).status_code == 400
