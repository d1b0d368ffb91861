"""BCDice-API v2, as its clients call it."""

import json
import re
import shutil
import subprocess

import jsonschema_rs
import pytest
from starlette.testclient import TestClient

from app.main import create_app, openapi_document
from app.settings import Settings
from tests.support.tools import missing

V2 = "/bcdice/v2"
ROLL = f"{V2}/game_system/DiceBot/roll"
IDS = ["DiceBot", "Yggdrasill", "ShinMegamiTenseiKakuseihen", "DoubleCross", "NightWizard"]
FORM = {"content-type": "application/x-www-form-urlencoded"}
MULTIPART = {"content-type": "multipart/form-data; boundary=x"}


def conforms(answer, schema):
    document = {"$ref": f"#/components/schemas/{schema}", "components": openapi_document()["components"]}
    jsonschema_rs.validate(document, answer.json())
    return answer.json()


def examples(system):
    return [line.partition(" … ")[0] for line in system["help_message"].splitlines()]


def test_version_and_admin(client, tmp_path):
    assert client.get(f"{V2}/version").json() == {"api": "3.0.0", "bcdice": "3.16.1"}
    assert client.get(f"{V2}/admin").json() == {"name": "", "url": "", "email": ""}
    settings = Settings(database_url=f"sqlite:///{tmp_path / 'a.db'}", admin_name="卓", admin_url="u", admin_email="e")
    assert TestClient(create_app(settings)).get(f"{V2}/admin").json() == {"name": "卓", "url": "u", "email": "e"}


def test_systems_are_listed_by_sort_key(client):
    systems = client.get(f"{V2}/game_system").json()["game_system"]
    assert [system["id"] for system in systems] == IDS
    assert systems == sorted(systems, key=lambda system: system["sort_key"])


@pytest.mark.parametrize("id", IDS)
def test_each_example_in_the_help_matches_the_pattern_and_rolls(client, id):
    system = conforms(client.get(f"{V2}/game_system/{id}"), "BcdiceSystemDetail")
    assert not re.search("<[A-Za-z/!?]|&", system["help_message"])
    assert [talk for talk in ("こんにちは", "see you", "dx", "rare") if re.match(system["command_pattern"], talk)] == []
    assert examples(system)
    for command in examples(system):
        assert re.match(system["command_pattern"], command), command
        answer = conforms(client.get(f"{V2}/game_system/{id}/roll", params={"command": command}), "BcdiceRoll")
        assert answer["rands"] or answer["total"], command


def test_javascript_compiles_the_patterns(client):
    if not shutil.which("node"):
        missing("Node")
    systems = [client.get(f"{V2}/game_system/{id}").json() for id in IDS]
    pairs = [(system["command_pattern"], command) for system in systems for command in examples(system)]
    script = """const pairs = JSON.parse(require("fs").readFileSync(0, "utf8"));
        console.log(pairs.filter(([pattern, command]) => !new RegExp(pattern, "i").test(command)).length)"""
    assert subprocess.check_output(["node", "-e", script], input=json.dumps(pairs).encode()).strip() == b"0"


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("GET", {"params": {"command": "S2D1+3>=5　攻撃"}}),
        ("POST", {"params": {"command": "S2D1+3>=5　攻撃"}}),
        ("POST", {"data": {"command": "S2D1+3>=5　攻撃"}}),
        ("POST", {"files": {"command": (None, "S2D1+3>=5　攻撃")}}),
        ("POST", {"content": "command=S2D1＋3>=5　攻撃".encode(), "headers": FORM}),
    ],
)
def test_a_command_comes_in_the_query_a_form_or_multipart(client, method, options):
    answer = client.request(method, ROLL, **options)
    assert answer.headers["cache-control"] == "no-store"
    assert answer.json() == {
        "ok": True,
        "text": "(2D1+3>=5) ＞ 2[1,1]+3 ＞ 5 ＞ 成功",
        "secret": True,
        "success": True,
        "failure": False,
        "critical": False,
        "fumble": False,
        "total": 5,
        "comment": "攻撃",
        "rands": [{"kind": "normal", "sides": 1, "value": 1}] * 2,
    }


def test_each_roll_has_fresh_dice(client):
    assert len({client.get(ROLL, params={"command": "10D1000"}).json()["text"] for _ in range(3)}) == 3


@pytest.mark.parametrize("place", ["params", "data"])
def test_a_table_comes_in_the_query_or_a_form(client, place):
    answer = client.post(f"{V2}/original_table", **{place: {"table": "天気\n1D1\n1:晴れ"}})
    rands = [{"kind": "normal", "sides": 1, "value": 1}]
    assert conforms(answer, "BcdiceDraw") == {"ok": True, "text": "天気(1) ＞ 晴れ", "rands": rands}


def test_an_unplayable_setting_gets_advice_in_the_chat(client):
    answer = client.get(f"{V2}/game_system/DoubleCross/roll", params={"command": "S10DX1"}).json()
    assert (answer["text"], answer["secret"], answer["rands"]) == (
        "(S10DX1) ＞ クリティカル値の下限は2です。",
        True,
        [],
    )


@pytest.mark.parametrize("path", ["/game_system/Cthulhu", "/game_system/Cthulhu/roll?command=1D6"])
def test_an_unknown_system_is_refused(client, path):
    answer = client.get(V2 + path)
    assert (answer.status_code, answer.json()["ok"], answer.json()["reason"]) == (400, False, "unsupported game system")


def part(body, headers=b""):
    return b'--x\r\nContent-Disposition: form-data; name="command"' + headers + b"\r\n\r\n" + body + b"\r\n--x--\r\n"


@pytest.mark.parametrize(
    ("path", "options", "cause"),
    [
        (ROLL, {}, "Send “command”"),
        (ROLL, {"json": {"command": "1D6"}}, "Send “command”"),
        (ROLL, {"data": {"command": "1D6/0"}}, "Character 4: The divisor is zero."),
        (f"{ROLL}?lang=ja", {"data": {"command": "1001D6"}}, "5文字目: ダイスが1,001個"),
        (ROLL, {"data": {"command": "x100 1000D6+1D6"}}, "100,000 dice"),
        (f"{ROLL}?command=%FF", {}, "UTF-8"),
        (ROLL, {"content": b"command=\x82\xa0", "headers": FORM}, "UTF-8"),
        (ROLL, {"content": b"command=" + b"1" * 2**20, "headers": FORM}, "1,048,576 bytes"),
        (ROLL, {"content": part(b"1" * 2**20), "headers": MULTIPART}, "1,048,576 bytes"),
        (ROLL, {"content": b"not multipart", "headers": MULTIPART}, "malformed"),
        (ROLL, {"content": part(b"1D6"), "headers": {"content-type": "multipart/form-data"}}, "malformed"),
        (ROLL, {"content": part(b"1D6", b'; filename="a"'), "headers": MULTIPART}, "malformed"),
        (f"{V2}/original_table", {}, "Send “table”"),
        (f"{V2}/original_table", {"data": {"table": "天気\n1D2\n1:晴れ"}}, "Line 2: There is no entry for 2."),
    ],
)
def test_every_refusal_is_a_400_in_bcdices_format_with_its_cause(client, path, options, cause):
    answer = client.post(path, **options)
    refusal = conforms(answer, "BcdiceRefusal")
    assert (answer.status_code, refusal["ok"], refusal["reason"]) == (400, False, "unsupported command")
    assert cause in refusal["detail"]


def test_a_browser_may_call_from_another_origin(client):
    origin = {"Origin": "http://localhost:30000"}
    preflight = client.options(ROLL, headers={**origin, "Access-Control-Request-Method": "POST"})
    assert preflight.status_code == 200
    assert client.get(ROLL, headers=origin).headers["access-control-allow-origin"] == "*"


def test_an_unknown_path_is_answered_in_bcdices_shape(client):
    answer = client.get("/bcdice/v2/nothing")
    assert (answer.status_code, answer.json()) == (404, {"ok": False, "reason": "not found"})
