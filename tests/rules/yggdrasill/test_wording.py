"""No id reaches Japanese text, and every die has a name."""

import re
from pathlib import Path

import rules.yggdrasill
from rules.yggdrasill.text import LEDGER, MESSAGES

SOURCE = "".join(path.read_text("utf-8") for path in Path(rules.yggdrasill.__file__).parent.rglob("*.py"))


def test_no_japanese_message_holds_an_id():
    # An error about a request names its fields.
    texts = [text.ja for key, text in MESSAGES.items() if not key.startswith("ygg.input/")]
    texts = [re.sub(r"\{.*?\}", "", text) for text in (*texts, *(rule.ja for rule in LEDGER))]
    assert [text for text in texts if re.search("[a-z_]{3,}", text)] == []


def test_every_purpose_of_a_die_has_a_term():
    purposes = {*re.findall(r'\.roll\(.*?, "(\w+)"\)', SOURCE), "check", "opposition", "hit", "evade"}
    assert len(purposes) > 25
    assert [purpose for purpose in purposes if f"ygg.purpose/{purpose}" not in MESSAGES] == []
