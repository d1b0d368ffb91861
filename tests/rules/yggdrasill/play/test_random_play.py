from collections import Counter

from rules.yggdrasill.play import PLAY
from tests.rules.yggdrasill.play import proposals
from tests.rules.yggdrasill.play.party import AKIRA, HOUND, MIO, VENOM
from tests.support.random_play import play_randomly

SECRET_SHEET = HOUND | {"max_hp": 734_561, "max_pp": 823_457, "mental_resistance": 912_349}
SECRET_POWER = {"name": "Hidden fang", "pp_cost": 1, "check": 1}
ITEMS = {"magnum": 2, "magnum_ex": 2, "magnum_z": 2, "magnum_black": 2}
SETUP = [
    {
        "type": "add_character",
        "id": "akira",
        "name": "Akira",
        "sheet": AKIRA,
        "runaway": 65,
        "items": ITEMS,
        "factor_dice": 5,
    },
    {
        "type": "add_character",
        "id": "mio",
        "name": "Mio",
        "sheet": MIO | {"activation_type": "regeneration"},
        "runaway": 45,
    },
    {"type": "add_character", "id": "hound", "name": "Hound", "side": "enemy", "sheet": SECRET_SHEET},
    {"type": "assign", "actor": "akira", "seat": "p1"},
    {"type": "assign", "actor": "mio", "seat": "p2"},
]
TYPES = [handler.type for handler in PLAY.handlers]


def propose(state, rng):
    ids = ["akira", "mio", "hound"]
    actor, target = rng.sample(ids, 2)
    type, decision = rng.choice(TYPES), None
    if state["awaiting"] and rng.random() < 0.6:
        decision = rng.choice(state["awaiting"])
        type, actor = rng.choice(decision["commands"]), decision["actor"]
        target = rng.choice([id for id in ids if id != actor])
        if actor == "akira" and rng.random() < 0.1:
            type = "link_burst"
    elif state["phase"] == "initiative" and rng.random() < 0.3:
        type = "declare_initiative"
    elif state["phase"] == "exploration" and rng.random() < 0.25:
        type = rng.choice(["start_battle", "adjust", "rest", "roll_condition"])
    if type == "end_scenario" and state["scene"] < 2:
        type = "start_scene"
    one, two = {"actor": actor}, {"actor": actor, "target": target}
    answer = {"decision": decision["id"] if decision else "none"}
    ae = rng.choice(
        [{}, {}, {"concentration": 3}, {"boosts": 1}, {"bursts": 1}, {"yells": [target]}, {"replacement": "luck"}]
    )
    power = {"technique": SECRET_POWER} if actor == "hound" and decision else {}
    own = {"own_dice": rng.random() < 0.2}
    bursts = [
        {"revival": True},
        {"wake": target},
        {"recover_hp": 1},
        {"recover_pp": 2},
        {"release": ["venom"]},
        {"runaway": 2},
    ]
    fields = {
        "add_character": {"id": "extra", "name": "Extra", "sheet": MIO},
        "remove_character": {"actor": "extra"},
        "assign": {"actor": "mio", "seat": rng.choice(["p1", "p2"])},
        "reveal": {"actor": "akira"},
        "bring_on": {"actor": "akira"},
        "adjust": {
            "actor": rng.choice(ids[:2]),
            **rng.choice([{"hp": -9}, {"hp": -18}, {"runaway": 12}, {"factor_dice": 3}]),
        },
        "add_effect": {**one, "effect": VENOM},
        "remove_effect": {**one, "effect": "venom"},
        "start_scene": {"rise_dice": 1},
        "make_check": {**one, **ae, "skill": "technique", "target": 8},
        "use_power": {**two, "name": "Mend", "pp_cost": 2, "healing": {"d6": 1}},
        "use_item": {**two, "item": rng.choice(list(ITEMS))},
        "resuscitate": {"actor": target, "target": actor},
        "declare_initiative": {**one, "concentration": 1},
        "release_check": {**one, "effect": "venom"},
        "attack": {**two, **ae, **power, "modifier": rng.choice([0, -9]), "activation_burst": rng.random() < 0.1} | own,
        "opposed_check": {**two, **ae, "kind": "ambush", "skill": "stealth"},
        "react": {**answer, **ae, **power},
        "burst": {**one, **rng.choice(bursts)},
        "link_burst": {"actor": "mio", "target": "akira", "technique": {"name": "Barrier", "pp_cost": 1, "defense": 2}},
        "transfer_dice": {"actor": "akira", "target": "mio", "count": 1},
        "suppress": {**answer, "suppression_dice": rng.randrange(3), "karma": "昇華者"},
        **dict.fromkeys(["decline", "roll_dice"], answer),
        **dict.fromkeys(["bid", "counter"], answer | ae),
        **dict.fromkeys(["knock_out", "offer_yell", "first_aid"], two),
        **dict.fromkeys(["roll_condition", "rest", "end_turn", "grant_leave"], one),
    }
    return {"type": type, **fields.get(type, {})}


def test_random_play_keeps_every_promise_of_a_session():
    accepted = Counter()
    for seed in range(8):
        secrets = ["Hidden fang", 734_561, 823_457, 912_349]
        accepted += play_randomly("yggdrasill", setup=SETUP, propose=propose, secrets=secrets, seed=seed, commands=150)
    assert [type for type in TYPES if not accepted[type]] == []


def test_random_play_with_techniques_symptoms_and_secret_commands():
    def sometimes_secret(state, rng):
        return proposals.propose(state, rng) | {"secret": rng.random() < 0.15}

    rules = {"apply_symptoms": True}
    accepted = play_randomly("yggdrasill", proposals.ON_EDGE, sometimes_secret, ["錆の鎧"], 1, 120, rules)
    assert accepted["attack"] and accepted["react"]
