"""Sample characters. Their effects are invented."""

from app.games.examples.dx3 import ASH_BLOOM, CINDER_LANCE, TUSK_RUSH


def on_self(name, timing, **fields):
    return {"name": name, "timings": [timing], "difficulty": "automatic", "target": "self", "range": "close", **fields}


def sheet(id, body, sense, mind, **fields):
    abilities = {"body": body, "sense": sense, "mind": mind, "social": 1}
    return {"id": id, "name": id.title(), "abilities": abilities, **fields}


def loises(*names):
    return [{"name": name} for name in names]


FLARE = on_self("Flare", "auto", cost=3, modifiers={"attack": "LV*5"}, use_limit={"per": "scenario"})
HORN = on_self("Horn", "minor", syndrome="chimaera", cost=3, bare_hands={"attack": "LV+8", "guard": 1})
SHELL = on_self("Shell", "minor", syndrome="exile", cost=2, bare_hands={"attack": 2, "guard": 6})
RALLY = {
    **on_self("Rally", "setup", cost=2, duration="round", modifiers={"dice": 1}),
    "target": "single",
    "range": "sight",
}

# HP 2×1 + 2 + 20 = 24, initiative 2×3 + 2 = 8.
AKARI = sheet(
    "akari",
    1,
    3,
    2,
    syndromes=["salamandra"],
    encroachment=80,
    skills=[{"skill": "rc", "level": 4}],
    effects=[CINDER_LANCE, ASH_BLOOM, FLARE],
    loises=loises("Mother", "Teacher", "Rival"),
    combos=[{"name": "Wildfire", "effects": ["Concentrate", "Cinder Lance", "Ash Bloom"]}],
)
# HP 27, initiative 3.
GORO = sheet(
    "goro",
    3,
    1,
    1,
    syndromes=["chimaera", "exile"],
    encroachment=30,
    skills=[{"skill": "melee", "level": 2}],
    effects=[TUSK_RUSH, HORN, SHELL],
    armor=[{"name": "Coat", "armor": 2, "dodge": -1}],
    loises=loises("Sister"),
)
# HP 24, initiative 6.
MIO = sheet(
    "mio",
    1,
    2,
    2,
    syndromes=["solaris", "orcus"],
    optional_syndrome="neumann",
    encroachment=40,
    effects=[RALLY],
    weapons=[{"name": "Pistol", "kind": "ranged", "range": {"meters": 20}, "attack": 3}],
    loises=[*loises("Cat"), {"name": "Gift", "kind": "d"}],
)
# HP 25, initiative 7.
HOUND = sheet(
    "hound",
    2,
    3,
    1,
    side="enemy",
    skills=[{"skill": "dodge", "level": 10}],
    effects=[on_self("Secret Howl", "setup", duration="scene", modifiers={"attack": 10})],
    weapons=[{"name": "Secret Fangs", "range": "close", "attack": 9}],
)
# HP 23, initiative 1.
WARDEN = sheet(
    "warden",
    1,
    0,
    1,
    side="enemy",
    armor=[{"name": "Secret Plate", "armor": 5}],
    weapons=[{"name": "Secret Shield", "range": "close", "guard": 4}],
    loises=[{"name": "Secret Hunger", "kind": "e"}],
)


def member(table, id, by="gm"):
    return next(member for member in table.state(by)["characters"] if member["id"] == id)


def waiting(table):
    return [(prompt["kind"], prompt["actor"]) for prompt in table.state()["awaiting"]]


def answer(table, type, actor, by="gm", faces=None, **fields):
    return table.do(type, by, faces, decision=table.decision(actor), **fields)


def broken(table, type, **fields):
    return [violation["rule"] for violation in table.refused(type, **fields)["violations"]]
