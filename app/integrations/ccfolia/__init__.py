"""Double Cross characters as CCFOLIA tokens."""

from ...games.examples.dx3_odds import EFFECTS
from ...http.rulings import RuleRouter
from . import text
from .export import export_character, export_work

_CHARACTER = {
    "id": "rin",
    "name": "灰島 燐",
    "syndromes": ["salamandra", "bram_stoker"],
    "abilities": {"body": 5, "sense": 2, "mind": 2, "social": 1},
    "skills": [{"skill": "melee", "level": 4}],
    "encroachment": 33,
    "effects": EFFECTS,
    "weapons": [{"name": "鉄扇", "range": "close", "attack": 5, "accuracy": -1}],
    "combos": [{"name": "一の太刀", "effects": [effect["name"] for effect in EFFECTS], "weapon": "鉄扇"}],
}

router = RuleRouter("/v1/dx3", "Double Cross")

router.add(
    "/exports/ccfolia",
    export_character,
    id="dx3ExportCcfolia",
    summary="Export a character to CCFOLIA",
    description="The `result` is CCFOLIA's clipboard JSON (ココフォリアの駒): paste it into a room. The chat palette "
    "has each saved combo at each encroachment tier. An illegal combo is left out, with a step that says why.",
    examples={"A character with one combo": {"character": _CHARACTER}},
    work=export_work,
)

OPERATIONS = router.operations
MESSAGES = text.MESSAGES
