"""Exporting a character to Udonarium."""

import re
from base64 import b64decode
from io import BytesIO
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest

from tests.support.rulings import ruling

from .authors import AUTHORS


@pytest.fixture
def character(client):
    return ruling(client, "/v1/dx3/imports/ytsheet", **AUTHORS["by the book"].sheet)["result"]["character"]


def piece(client, character):
    answer = client.post("/v1/dx3/exports/udonarium?format=zip", json={"character": character})
    assert answer.headers["content-type"] == "application/zip"
    archive = ZipFile(BytesIO(answer.content))
    assert archive.namelist() == ["data.xml"]
    return fromstring(archive.read("data.xml"))


def filled_in(piece, line):
    """As Udonarium does: palette variables, then the piece's own data, until no braces are left."""
    values = {data.get("name"): data.get("currentValue", data.text) for data in piece.iter("data")}
    values |= dict(re.findall(r"^//([^=]+)=(.+)$", piece.findtext("chat-palette"), re.MULTILINE))
    while (filled := re.sub(r"[{｛]([^{}｛｝]+)[}｝]", lambda name: values[name[1]], line)) != line:
        line = filled
    return line


def test_the_piece_has_udonariums_shape(client, character):
    found = piece(client, character)
    root, palette = found
    assert (found.tag, root.get("name"), palette.get("dicebot")) == ("character", "character", "DoubleCross")
    assert [part.get("name") for part in root] == ["image", "common", "detail"]
    assert root.findtext("data[@name='common']/data[@name='name']") == "試し"
    # HP 2×6 + 2 + 20.
    hp = root.find(".//data[@name='HP']")
    assert (hp.get("type"), hp.get("currentValue"), hp.text) == ("numberResource", "34", "34")


@pytest.mark.parametrize(("encroachment", "bonus"), [(0, 0), (59, 0), (60, 1), (99, 2), (100, 3), (239, 6), (300, 8)])
def test_a_combos_dice_follow_the_encroachment_gauge(client, character, encroachment, bonus):
    """dx3.encroachment.bonus"""
    found = piece(client, character)
    found.find(".//data[@name='侵蝕率']").set("currentValue", str(encroachment))
    line = next(line for line in found.findtext("chat-palette").splitlines() if "【一撃】判定" in line)
    rolled = client.post("/bcdice/v2/game_system/DoubleCross/roll", data={"command": filled_in(found, line)}).json()
    assert rolled["text"].startswith(f"({9 + bonus}DX8+4)")


def test_the_ruling_holds_the_same_piece(client, character):
    answer = ruling(client, "/v1/dx3/exports/udonarium", character=character)
    assert (
        ZipFile(BytesIO(b64decode(answer["result"]["zip_base64"]))).read("data.xml").decode() == answer["result"]["xml"]
    )
    assert fromstring(answer["result"]["xml"]).findtext("chat-palette") == piece(client, character).findtext(
        "chat-palette"
    )
    assert [step["rule"] for step in answer["steps"]] == ["dx3.combo.sheet_figures"]


def test_names_stay_text(client, character):
    name = '</chat-palette><a b="&">｛HP｝\x01\uffff\n//肉体=99'
    found = piece(client, character | {"name": name, "combos": [character["combos"][0] | {"name": name}]})
    assert [part.tag for part in found] == ["data", "chat-palette"]
    assert filled_in(found, "{肉体}") == "6"
    assert "｛" not in found.findtext("chat-palette")
