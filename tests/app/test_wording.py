"""Every message exists in both languages, and every use of one gives the arguments that it needs."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from app.catalogue import MESSAGES
from app.games import GAMES

ROOT = Path(__file__).parents[2]
JAPANESE = re.compile("[ぁ-んァ-ヶ一-龠]")
# The position of the key among each function's arguments.
SPEAKING = {"say": 0, "step": 0, "summarize": 0, "violation": 0, "Invalid": 1, "bad_field": 1, "Damaged": 0}
# The Double Cross table's own, which fill in `name`.
NAMING = {"explain": 0, "explain_numbers": 0, "announce": 0, "announce_numbers": 0, "tell_of": 0}
RULE_IDS = {rule.id for game in GAMES.values() for rule in game.ledger}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def uses():
    for path in [*ROOT.glob("rules/**/*.py"), *ROOT.glob("app/**/*.py")]:
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                position = (SPEAKING | NAMING).get(name)
                if position is not None and len(call.args) > position:
                    key, given = (
                        call.args[position],
                        {k.arg for k in call.keywords} | ({"name"} if name in NAMING else set()),
                    )
                    for option in [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key]:
                        if isinstance(option, ast.Constant):
                            yield f"{path.name}:{call.lineno}", name, option.value, given


def test_every_message_has_both_languages_with_the_same_placeholders():
    assert [key for key, text in MESSAGES.items() if not text.en.strip() or not text.ja.strip()] == []
    assert [key for key, text in MESSAGES.items() if placeholders(text.en) != placeholders(text.ja)] == []
    sentences = {key: text for key, text in MESSAGES.items() if re.search("[a-z]{3,} [a-z]{2,}", text.en)}
    assert [key for key, text in sentences.items() if not JAPANESE.search(text.ja)] == []


def test_every_use_names_a_message_and_fills_it():
    for place, function, key, given in uses():
        assert key in MESSAGES, place
        assert None in given or placeholders(MESSAGES[key].en) <= given, place
        if function in ("step", "violation", "explain", "explain_numbers", "announce", "announce_numbers"):
            assert key.partition("/")[0] in RULE_IDS, place


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_is_listed_in_both_languages(client, game):
    english = client.get("/v1/rules", params={"game": game.id}).json()["items"]
    japanese = client.get("/v1/rules", params={"game": game.id, "lang": "ja"}).json()["items"]
    assert [item["id"] for item in english] == [item["id"] for item in japanese] == [rule.id for rule in game.ledger]
    assert all(JAPANESE.search(item["text"]) for item in japanese)
