"""What a session and a palette each roll for a combo."""

import re

from tests.support.rulings import ruling
from tests.support.sessions import Table

DUMMY = {"id": "dummy", "name": "Dummy", "side": "enemy", "abilities": {"body": 0, "sense": 0, "mind": 0, "social": 0}}


def in_session(client, character, combo, encroachment, house_rules=None, before=()):
    """Attack a dummy: dice, critical value, modifier, attack power and further damage dice, then the cost paid."""
    table = Table(client, "dx3", house_rules=house_rules or {})
    actor, fixed = character["id"], character.get("fixed_encroachment")
    table.do("add_character", **character | {"encroachment": encroachment - (0 if fixed else 1)})
    table.do("add_character", **DUMMY, hp_bonus=1000)
    table.do("start_scene", faces=None if fixed else [1], entering=[{"actor": actor}, {"actor": "dummy"}])
    for effect in before:
        table.do("use_effects", actor=actor, effects=[effect])
    start = table.state()["characters"][0]["encroachment"]

    def rolled(type, faces):
        """Send a command with these faces, and 2s for as many more as it asks for."""
        while "needed" in (answer := table.send(type, faces=faces, **command).json()):
            faces = [*faces, *[2] * answer["needed"]["count"]]
        assert "result" in answer, answer
        return answer

    # The first wave counts up from 2, so the size of the second tells the critical value.
    command = {"actor": actor, "combo": combo, "targets": ["dummy"]}
    pool = table.send("attack", faces=[], **command).json()["needed"]["count"]
    first = [10 - index % 9 for index in range(pool)]
    [check] = [check["check"] for check in rolled("attack", first)["result"]["checks"]]
    again = len(check["waves"][1])
    criticals = {value for value in range(2, 11) if sum(face >= value for face in first) == again}
    command = {"decision": table.decision("dummy"), "reaction": "none"}
    event = rolled("react", [2])
    dice = len(event["rolls"])
    assert event["result"]["hits"][0]["hit"]
    power, extra = event["result"]["damage_roll"] - 2 * dice, dice - (max(0, check["total"]) // 10 + 1)
    paid = table.state()["characters"][0]["encroachment"] - start
    return (pool, max(criticals), check["total"] - 12, power, extra), paid


def _covers(line, encroachment):
    low, high = re.search(r" (\d+)%?～(\d*)%?$", line).groups()
    return int(low) <= encroachment <= int(high or 9999)


def in_palette(client, character, combo, encroachment, house_rules=None):
    """The same figures from the token, whose line with a variable and line in numbers must agree."""
    body = {"character": character | {"encroachment": encroachment}, "house_rules": house_rules or {}}
    token = ruling(client, "/v1/dx3/exports/ccfolia", **body)["result"]["data"]
    values = {gauge["label"]: gauge["value"] for gauge in token["status"]}
    lines = [line for line in token["commands"].splitlines() if f" 【{combo}】" in line and _covers(line, encroachment)]
    following, fixed, damage = lines
    base, critical, modifier = map(int, re.match(r"\((-?\d+)\+\{侵蝕ダイス\}\)DX(\d+)([-+]\d+) ", following).groups())
    assert fixed.startswith(f"{base + values['侵蝕ダイス']}DX{critical}{modifier:+} ")
    extra, power = map(int, re.match(r"\(\{達成値\}/10([-+]\d+)\)D10([-+]\d+) ", damage).groups())
    return base + values["侵蝕ダイス"], critical, modifier, power, extra - 1
