"""Three characters, and a table that they sit at."""

from tests.support.rulings import rules_of
from tests.support.sessions import Table

AOI = {
    "id": "aoi",
    "name": "Aoi",
    "side": "pc",
    "fate": 14,
    "sheet": {
        "max_hp": 60,
        "max_mp": 10,
        "awakening_stage": 2,
        "movement": 12,
        "defense": 6,
        "battojutsu": True,
        "abilities": [
            {"name": "敏捷性", "value": 40},
            {"name": "dexterity", "value": 50},
            {"name": "mind", "value": 45},
        ],
        "book_evasion": {"melee": 35, "magic": 20},
        "skills": [
            {"name": "Brace", "timing": "defend", "value": 50, "guard": 10},
            {"name": "Slip", "timing": "dodge_counter", "value": 40, "base_power": 5},
            {"name": "Answer", "timing": "counter", "value": 60, "base_power": 11, "hp_cost": 2},
            {"name": "Aim", "timing": "support", "modifier": 10, "power_dice": 1},
            {"name": "Shout", "timing": "normal"},
            {"name": "Tinker", "timing": "work", "value": 50},
        ],
    },
    "weapons": [
        {
            "name": "Pistol",
            "kind": "ranged",
            "value": 50,
            "base_power": 14,
            "power_dice": 1,
            "accident_value": 70,
            "semi_auto": True,
        },
        {
            "name": "Katana",
            "value": 55,
            "base_power": 20,
            "reach": "front",
            "place": "stowed",
            "size": "medium",
            "katana": True,
        },
    ],
}
REN = {
    "id": "ren",
    "name": "Ren",
    "side": "pc",
    "sheet": {
        "max_hp": 40,
        "max_mp": 7,
        "movement": 8,
        "defense": 40,
        "skills": [
            {
                "name": "Spark",
                "kind": "magic",
                "value": 60,
                "mp_cost": 3,
                "base_power": 10,
                "power_dice": 1,
                "element": "fire",
            },
            {
                "name": "Mend",
                "timing": "normal",
                "kind": "magic",
                "value": 55,
                "mp_cost": 4,
                "base_power": 9,
                "heals": True,
            },
            {"name": "Lull", "timing": "normal", "value": 50, "area": "multiple", "side_effects": [{"name": "眠り"}]},
        ],
    },
}
GHOUL = {
    "id": "ghoul",
    "name": "Ghoul",
    "side": "enemy",
    "sheet": {
        "max_hp": 80,
        "movement": 10,
        "defense": 8,
        "affinities": [{"element": "fire", "affinity": "absorb"}],
        "book_evasion": {"melee": 30, "ranged": 30, "magic": 20},
        "skills": [{"name": "Hex", "side_effects": [{"name": "curse", "ability": "mind", "modifier": -5}]}],
    },
    "weapons": [{"name": "Claws", "value": 60, "base_power": 30, "power_dice": 1}],
}
HIT, MISS = [1, 2], [7, 8]


def but(character, sheet=None, **fields):
    return {**character, **fields, "sheet": {**character["sheet"], **(sheet or {})}}


class Party(Table):
    """p1 plays Aoi and p2 plays Ren."""

    def __init__(self, client, aoi=AOI, ren=REN, ghoul=GHOUL, **house_rules):
        super().__init__(client, "kakuseihen", ["p1", "p2"], house_rules={"fate_raise": 20, **house_rules})
        for character in (aoi, ren, ghoul):
            self.do("add_character", **character)
        self.do("assign", actor="aoi", seat=self.seats["p1"])
        self.do("assign", actor="ren", seat=self.seats["p2"])

    def fight(self, first="aoi"):
        self.do("start_battle")
        return self.turn_of(first)

    def turn_of(self, actor):
        """Pass until it is this character's turn."""
        while (active := self.state()["active"]) != actor:
            if active:
                self.do("end_turn", actor=active)
            else:
                self.do("start_round")
        return self

    def next_turn_of(self, actor):
        self.do("end_turn", actor=self.state()["active"])
        return self.turn_of(actor)

    def of(self, id, by="gm"):
        return next(character for character in self.state(by)["characters"] if character["id"] == id)

    def statuses(self, id):
        return [status["name"] for status in self.of(id)["statuses"]]

    def answer(self, type, actor, faces=None, by="gm", **fields):
        return self.do(type, by, faces, decision=self.decision(actor), **fields)

    def broken_rules(self, type, /, by="gm", **fields):
        return rules_of(self.refused(type, by, **fields)["violations"])

    def claw(self, target="aoi", faces=(*HIT, 3), **fields):
        """The ghoul attacks; by default for a power of 33."""
        return self.do("attack", faces=list(faces), actor="ghoul", targets=[target], weapon="Claws", **fields)


def value(event):
    return event["result"]["checks"][0]["check"]["effective_value"]
