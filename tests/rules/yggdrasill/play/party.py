"""Two PCs and an enemy at a table."""

from tests.support.sessions import Table

AKIRA = {
    "max_hp": 18,
    "max_pp": 30,
    "initial_runaway": 10,
    "action_value": 9,
    "accuracy": 9,
    "evasion": 8,
    "ss": 6,
    "defense": 3,
    "mental_resistance": 2,
    "power_attack": {"d6": 2, "flat": 6},
    "parameters": {"strength": 16, "endurance": 11, "spirit": 9},
    "skills": {"technique": 8, "stealth": 7, "perception": 6},
}
MIO = {
    "max_hp": 18,
    "max_pp": 20,
    "action_value": 7,
    "accuracy": 6,
    "evasion": 7,
    "defense": 2,
    "power_attack": {"d6": 1, "flat": 4},
    "skills": {"knowledge": 15},
}
HOUND = {
    "max_hp": 40,
    "max_pp": 12,
    "action_value": 8,
    "accuracy": 7,
    "evasion": 6,
    "ss": 5,
    "defense": 4,
    "mental_resistance": 1,
    "power_attack": {"d6": 2, "flat": 3},
    "skills": {"perception": 5, "technique": 9},
}
VENOM = {"id": "venom", "name": "Venom", "check": -2, "release": {"value": 9, "own_value": 7}}


class Party(Table):
    """Akira is p1's and Mio p2's. They act in the order Akira, hound, Mio."""

    def __init__(self, client, akira=None, mio=None, runaway=None, items=None, **house_rules):
        super().__init__(client, "yggdrasill", ["p1", "p2"], house_rules=house_rules)
        sheet = AKIRA | (akira or {})
        self.do("add_character", id="akira", name="Akira", sheet=sheet, runaway=runaway, items=items or {})
        self.do("add_character", id="mio", name="Mio", sheet=MIO | (mio or {}))
        self.do("add_character", id="hound", name="Hound", side="enemy", sheet=HOUND)
        self.do("assign", actor="akira", seat=self.seats["p1"])
        self.do("assign", actor="mio", seat=self.seats["p2"])

    def __getitem__(self, id):
        return next(one for one in self.state()["characters"] if one["id"] == id)

    def numbers(self, id):
        """HP, PP, runaway and factor dice."""
        one = self[id]
        return (*(one["gauges"][name] for name in ("hp", "pp", "runaway")), one["tally"]["factor_dice"])

    def waiting(self):
        return [(decision["actor"], decision["commands"][0]) for decision in self.state()["awaiting"]]

    def answer(self, actor, type, /, by="gm", faces=None, **fields):
        return self.do(type, by, faces, decision=self.decision(actor), **fields)

    def broken(self, type, /, by="gm", **fields):
        """The rules that a refused command breaks."""
        return [violation["rule"] for violation in self.refused(type, by, **fields)["violations"]]

    def fight(self):
        self.do("start_battle")
        self.do("roll_initiative", faces=[])
        return self

    def pass_turns(self):
        while (waiting := self.waiting()[0])[1] == "attack":
            self.do("end_turn", actor=waiting[0])

    def next_round(self, faces=()):
        self.pass_turns()
        self.do("end_round", faces=faces)
        self.do("roll_initiative")
